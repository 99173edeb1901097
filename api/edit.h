/* edit.h: change IR on behalf of the host.
 *
 * A pass of pith's own is trusted to keep lists and uses whole. The host is not: each edit first
 * checks what would otherwise corrupt memory later, and leaves the rest to the verifier. */
#ifndef PITH_API_EDIT_H
#define PITH_API_EDIT_H

#include "api/analysis.h"

/* The arguments of any edit. An edit that makes an op, block or value returns it in that field. */
typedef struct Edit {
    UNWINDS void (*apply)(struct Edit *edit);
    pith_module *module;
    Context *ctx;
    Rewriter *rewriter;
    const Op *root;
    Op *op, *next;
    Block *block;
    Region *region;
    Value *value, *replacement;
    Values values;
    size_t index;
    const char *name;
    Attr attr;
    const void *details; /* what only this kind of edit has */
    bool follows_failed_parse;
} Edit;

Status run_edit(pith_module *module, Edit *edit);

_Noreturn void refuse_edit(const Edit *edit, const char *problem);

static inline void require(const Edit *edit, bool condition, const char *problem)
{
    if (unlikely(!condition))
        refuse_edit(edit, problem);
}

/* These require the root or something inside it. They return how many ops lie around the op, or
 * around the block's parent. */
size_t require_op(const Edit *edit, const Op *op);
size_t require_block(const Edit *edit, const Block *block);
void require_inner_op(const Edit *edit);
void require_value(const Edit *edit, const Value *value);
void require_values(const Edit *edit, Values values);
Loc required_location(const Edit *edit, Attr location);
/* The text of an op of unknown syntax has a hole for each operand and entry argument, and no place
 * for anything new. */
void require_known_syntax(const Edit *edit, const Op *op);

/* How many levels of regions the op holds. */
size_t op_height(const Op *op);
/* Requires that ops of that height may go in a region of `owner`. */
void require_room(const Edit *edit, const Op *owner, size_t height);
/* The same for the place before `next` in `block`, to which it points the rewriter. */
void require_place(const Edit *edit, size_t height);

/* Whether the op is in what the edit erases: its block if it has one, else its op. */
bool will_be_erased(const Edit *edit, const Op *op);
/* These require that nothing else uses the values, or what the regions or the block define. */
void require_no_outside_use(const Edit *edit, Values values);
void require_unused_regions(const Edit *edit, const Op *op);
void require_unused_block(const Edit *edit, const Block *block);

/* `count` flags, of which only that at `edit->index` is set. */
UNWINDS bool *select_index(const Edit *edit, size_t count);

#endif
