/* builder.h: build the result of a rule without changing the IR.
 *
 * New ops go into a staging region. A region that the rule takes from the IR is only marked there,
 * by a stand-in for each block, and other edits wait in a list. So a rule that fails at any point
 * leaves no trace, and one that succeeds is committed in time that does not grow with what is
 * nested in the regions that it moves. */
#ifndef PITH_PASSES_REWRITE_BUILDER_H
#define PITH_PASSES_REWRITE_BUILDER_H

#include "passes/rewrite/match.h"

typedef struct Builder {
    Match *match;
    Eval *eval;
    Context *ctx;
    Arena *arena;
    Op *root; /* NULL when it builds a body that an op implies */
    Loc loc;
    bool has_loc;
    const char *failure; /* the first; once it is set, nothing more is built */

    Region region;
    Block first;            /* of `region` */
    Block *cursor;          /* new ops go at its end */
    OpVec made;             /* an op comes before those in its regions */
    Vec(Region *) literals; /* regions written in the rule that no op has taken yet */
    Map taken;              /* regions of the IR, to TAKEN_BY_MOVE or TAKEN_BY_COPY */
    Map signatures;         /* from one that moves, to the Types for each of its arguments */
    Vec(struct RegionMove) moves;
    Vec(struct StandIn) stand_ins;
    Vec(struct Join) joins;
    Vec(struct Edit) edits;
    Vec(struct Placement) placements;
    Vec(struct Annotation) annotations;
    BlockVec last_blocks; /* they go to the end of their region */
    OpVec declarations;
    OpVec unwanted; /* staged, and to be erased unless something has come to use them */
} Builder;

#define TAKEN_BY_MOVE ((void *)1)
#define TAKEN_BY_COPY ((void *)2)

typedef struct RegionMove {
    Region *from, *to;
} RegionMove;

typedef struct StandIn {
    Block *stand_in, *block;
} StandIn;

/* The ops of `block` go on at the end of the block before it. */
typedef struct Join {
    Block *block;
    ValueVec arguments;
    bool drops_terminator; /* of the block before */
    bool is_outermost;     /* it is not in a region of a new op */
} Join;

/* An op besides the root that the rule replaces or erases. */
typedef struct Edit {
    Op *op;
    ValueVec values;
    bool erases;
    Value *only; /* if set, the op stays, and only the uses of this value are replaced */
} Edit;

/* A new op that goes before `next`, which is the root or comes before it. */
typedef struct Placement {
    Op *op, *next;
} Placement;

/* An op that is to have these attributes too. */
typedef struct Annotation {
    Op *op;
    Attr attributes;
} Annotation;

/* stage.c */

/* The Builder must not move afterwards. */
void builder_start(Builder *b, Match *m);
/* Notes the first failure, and returns `none`. `part` may be NULL. */
Datum builder_fail(Builder *b, const struct Word *part, const char *why);
Loc builder_loc(Builder *b);
/* Adds an op at the cursor, and to `made` at a place that builder_reserve has given. */
size_t builder_reserve(Builder *b);
Op *builder_add(Builder *b, Op *op, size_t place);
/* Whether the rule has made it. It takes time for each region around it. */
bool is_staged(const Block *block);

/* `Eval.build`. */
Datum build_expression(Eval *eval, const Expr *expr);
/* Fills a region of a new op from one that the rule has written or matched, or leaves it empty. */
bool fill_region(Builder *b, Region *region, Datum source);
/* The block of a target, which gets arguments for these values if it is a label with none yet. A
 * region that the rule has written becomes blocks of the current one. NULL after a failure. */
Block *target_block(Builder *b, Datum target, Values arguments);
/* For the regions that target_block has been given, in the order in which they were written. */
void place_target_regions(Builder *b);
/* Puts the region's ops at the cursor, or copies of them, with these values for its arguments. Each
 * terminator that leaves it is replaced by what the function `leave` builds from its operands.
 * Without one there must be just one such terminator, whose operands are returned. */
Datum builder_inline(Builder *b, Region *region, ValueVec arguments, Datum leave, bool copies);

/* Drops all that has been built. */
void builder_discard(Builder *b);

/* commit.c */

/* Whether `values` can take the place of `old`: each has the same type, or its converted types. */
bool can_replace(const Builder *b, Values old, Values values);
/* Puts what has been built before the root, and makes the other edits. Then, unless `values` is
 * NULL, replaces the root. */
UNWINDS void builder_commit(Builder *b, Rewriter *r, const ValueVec *values);

/* make.c */

/* A value or a list of them, or the op itself if it has no results; `none` after a failure.
 * `wanted` are the types that it takes if it states none and `is_inner` is false. */
Datum build_tree(Builder *b, const RuleTree *tree, Types wanted, bool is_inner);
/* Appends the values in a datum, which may be lists in lists. A number or an attribute becomes a
 * constant, of `type` if that is not NULL. */
bool append_values(Builder *b, ValueVec *values, const RuleTree *tree, Datum datum, Type type);
/* The attribute for a constant of `type`, which is NULL if the type is not known. */
Attr constant_value(Context *ctx, bool is_float, Datum datum, Type type);

static inline bool suits_slots(const Slots *slots, size_t count)
{
    size_t fixed = slots->count - slots->variable_count;
    return slots->variable_count ? count >= fixed : count == fixed;
}

/* The parts of a new op, or the new parts of the root. */
typedef struct OpParts {
    ValueVec operands;
    BlockVec successors;
    NamedAttrVec entries; /* with properties and the sizes of segments; NULL for an absent one */
    Datum *regions;       /* for each region slot */
} OpParts;

bool build_operands(Builder *b, const RuleTree *tree, Types results, OpParts *parts);
bool build_entries(Builder *b, const RuleTree *tree, Types results, OpParts *parts);
/* Adds the entries of a dictionary or a record, as `..` does. */
bool spread_entries(Builder *b, const OpDef *def, Datum entries, OpParts *parts);
/* Makes the op at the cursor. If `types` is NULL they are inferred. */
Datum make_op(Builder *b, const RuleTree *tree, OpParts *parts, const Types *types, size_t place);

/* safety.c */

/* Whether `user` could have the value as an operand. */
bool is_in_scope_at(Arena *arena, const Value *value, const Op *user);
/* Whether the op is the root, holds it, or runs before it on every path. */
bool comes_before_root(const Builder *b, const Op *op);
/* Whether each region that a user's rule moves belongs to an op that goes. It fails if not. */
bool rule_may_take_regions(Builder *b);
/* That each block of a new op ends as it must. */
Status verify_blocks_end(Context *ctx, const Op *op);

/* build.c */

/* Evaluates an expression outside any rule, with the ops that it makes going to the end of `block`.
 * It may take no region from the IR. `eval` says what its names mean. Gives `none`, with nothing
 * added and the reason in `*why`, if it fails. */
Datum build_into_block(const Eval *eval, const Expr *expr, Block *block, Loc loc, const char **why);

#endif
