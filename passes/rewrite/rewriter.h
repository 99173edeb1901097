/* rewriter.h: the one way in which passes, rules and hooks change IR.
 *
 * It records that something changed, and tells a listener such as the greedy driver what. */
#ifndef PITH_PASSES_REWRITE_REWRITER_H
#define PITH_PASSES_REWRITE_REWRITER_H

#include "ir/ops/interface.h"

typedef struct Listener {
    /* The op is new, has moved, or was changed in place. */
    void (*touched)(struct Listener *listener, Op *op);
    /* The op is about to be erased or to lose its operands, and still has them. */
    void (*erasing)(struct Listener *listener, Op *op);
} Listener;

typedef struct Rewriter {
    Context *ctx;
    Arena *scratch; /* lasts as long as the pass, or one rewrite under the greedy driver */
    Block *block;   /* new ops go in this block, */
    Op *next;       /* before this op, or last if it is NULL */
    bool changed;   /* set it by hand after an edit that has no function here */
    /* If the first is set, the IR will be verified afterwards. A driver may then verify each
     * isolated op that it has changed while that is in the cache, and set the second if all are
     * valid. */
    bool will_verify, has_verified_parts;
    Listener *listener;
    struct Symbols *symbols; /* for rules; may be NULL */
} Rewriter;

void rewriter_before(Rewriter *r, Op *op);
void rewriter_after(Rewriter *r, Op *op);
void rewriter_at_start(Rewriter *r, Block *block);
void rewriter_at_end(Rewriter *r, Block *block);

/* An op that C code makes by name. It is an error if a user's file has declared it otherwise. */
UNWINDS const OpDef *bundled_op(Context *ctx, const char *name);

/* These put the new op at the insertion point. */
Op *rewriter_create(Rewriter *r, const OpSpec *spec);
UNWINDS Op *rewriter_build(Rewriter *r, const char *name, Loc loc, Values operands, Types results,
                           Attr attributes);
/* A branch that passes all its operands to its one successor. */
void rewriter_jump(Rewriter *r, const OpDef *def, Loc loc, Block *target, Values arguments);
Op *rewriter_clone(Rewriter *r, const Op *op, Map *mapping);
/* The first of the dialect's ConstantOps that can hold this value; NULL if none can. */
const OpDef *constant_op_for(Context *ctx, const Dialect *dialect, Attr value, Type type);
/* `def` is such an op. The first leaves it out of any block, and the second inserts it. */
Op *constant_op_create(Context *ctx, const OpDef *def, Attr value, Type type, Loc loc);
Op *rewriter_constant_op(Rewriter *r, const OpDef *def, Attr value, Type type, Loc loc);

/* Equal types need no cast. Others must be tensors, and the dialect must have the trait CastOp. */
bool dialect_can_cast(const Dialect *dialect, Type from, Type to);
Value *rewriter_dialect_cast(Rewriter *r, const Dialect *dialect, Loc loc, Value *value, Type type);
/* `value` as a `type`. If it has another, the CastOp of the call's dialect is inserted. */
Value *rewriter_cast(Rewriter *r, const Op *call, Value *value, Type type);

/* Call it after changing an op in place. */
void rewriter_modified(Rewriter *r, Op *op);
void rewriter_set_operand(Rewriter *r, Use *use, Value *value);
void rewriter_set_attr(Rewriter *r, Op *op, const char *name, Attr value);
void rewriter_set_signature(Rewriter *r, Op *function, Type signature);
void rewriter_replace_uses(Rewriter *r, Value *old, Value *replacement);
/* Replaces the uses of each result with the value at its position, and erases the op. */
void rewriter_replace(Rewriter *r, Op *op, Values replacements);
/* Nothing outside the op may use its results. */
void rewriter_erase(Rewriter *r, Op *op);
/* For an op that may still have uses, such as a member of a dead cycle, or a function or terminator
 * to which a user's dialect gives results. The verifier reports a use that is left. */
void rewriter_erase_unchecked(Rewriter *r, Op *op);
void rewriter_move(Rewriter *r, Op *op, Block *block, Op *next);
/* The op's properties, with the sizes of segments that it has once each operand and result has
 * become that many. Either array may be NULL for no change. */
Attr resized_properties(Rewriter *r, const Op *op, const size_t *inputs, const size_t *outputs);
/* Removes the flagged operands, and keeps segment sizes right. */
void rewriter_erase_operands(Rewriter *r, Op *op, const bool *erased);
/* Inserts a new op before `op`, and moves the regions of `op` into it. */
Op *rewriter_remake(Rewriter *r, Op *op, const OpSpec *spec);
/* Replaces the op with a copy that lacks the flagged results, which must be unused. */
Op *rewriter_erase_results(Rewriter *r, Op *op, const bool *erased);

/* Moves all blocks of `from` to before `next` in `to`. */
void rewriter_move_blocks(Rewriter *r, Region *from, Region *to, Block *next);
void rewriter_erase_block(Rewriter *r, Block *block);
/* Moves the ops of `source` to before `next` in `block`, with `arguments` in place of its own, and
 * erases it. */
void rewriter_inline_block(Rewriter *r, Block *source, Block *block, Op *next, Values arguments);
/* Moves `first` and the ops after it to a new block that follows theirs. */
Block *rewriter_split_block(Rewriter *r, Op *first);

#endif
