/* walk.c: walks that go on when the host erases the current op.
 *
 * An erased op keeps its memory and has no neighbours, so its `previous` field is free. It is set
 * to a record of the ops at which walks go on. */
#include "api/walk.h"
#include "api/handles.h"

typedef struct Resumption {
    const Op *outer_first, *inner_first; /* the next op in each order */
    const Op *first_inside;              /* see was_first_inside_erased_op */
} Resumption;

/* NULL if a pass erased the op. */
static const Resumption *resumption_of(const Op *erased)
{
    return (const Resumption *)(const void *)erased->previous;
}

void erase_and_redirect(Rewriter *r, Op *op, Block *block, const Op *root)
{
    const Op *last = block ? block->last : op;
    Resumption *next = arena_new(r->ctx->ir, Resumption);
    if (last)
        *next = (Resumption){walk_skip(last, root), walk_next_post(last, root), NULL};
    OpVec erased = {0};
    for (Op *gone = block ? block->first : op; gone && gone != next->outer_first;
         gone = walk_next(gone, root))
        vec_push(r->scratch, &erased, gone);
    if (block)
        rewriter_erase_block(r, block);
    else
        rewriter_erase(r, op);
    for_each_item(gone, &erased) {
        assert(op_is_erased(*gone));
        (*gone)->previous = (Op *)(void *)next;
    }
    if (!block && erased.count > 1)
        next->first_inside = erased.items[1];
}

bool was_first_inside_erased_op(const Op *op)
{
    return op && op_is_erased(op) && resumption_of(op) && resumption_of(op)->first_inside == op;
}

static const Op *next_after_erased(const Op *op, const Op *root, bool inner_first)
{
    while (op && op_is_erased(op)) {
        const Resumption *next = resumption_of(op);
        op = !next ? NULL : inner_first ? next->inner_first : next->outer_first;
    }
    return op && op != root && op_contains(root, op) ? op : NULL;
}

/* The host may have moved the op out of `root`. The walk then ends with the block that it is in. */
static pith_op *step(const Op *op, const Op *root, Op *(*next)(const Op *op, const Op *root))
{
    if (!op || !root)
        return NULL;
    if (op_is_erased(op))
        return (pith_op *)next_after_erased(op, root, next == walk_next_post);
    if (op == root && next == walk_next_post)
        return (pith_op *)walk_first_post(root);
    return op->next || op_contains(root, op) ? (pith_op *)next(op, root) : NULL;
}

pith_op *pith_walk(const pith_op *op, const pith_op *root)
{
    return step(as_op(op), as_op(root), walk_next);
}

pith_op *pith_walk_skip(const pith_op *op, const pith_op *root)
{
    return step(as_op(op), as_op(root), walk_skip);
}

pith_op *pith_walk_post(const pith_op *op, const pith_op *root)
{
    return step(as_op(op), as_op(root), walk_next_post);
}
