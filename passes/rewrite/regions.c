/* regions.c: erase unreachable blocks, dead ops, and dead or redundant block arguments. */
#include "passes/rewrite/regions.h"
#include "ir/ops/marks.h"
#include "ir/traits/effect.h"

typedef bool RegionStep(Rewriter *r, Region *region);

/* Runs a step on each region that has several blocks, outer ones first. */
static bool for_each_branching_region(Rewriter *r, Region *region, RegionStep *step)
{
    bool changed = region->first != region->last && step(r, region);
    for_each_block(block, region)
        for_each_op(op, block)
            for_each_region(inner, op)
                changed |= for_each_branching_region(r, inner, step);
    return changed;
}

/* Unreachable blocks */

static void mark_reachable(Arena *arena, Region *region)
{
    for_each_block(block, region)
        block->mark = block_is_entry(block);
    BlockVec pending = {0};
    vec_push(arena, &pending, region->first);
    while (pending.count) {
        Block *block = vec_pop(&pending);
        for (size_t i = 0; i < block_successor_count(block); i++) {
            Block *successor = op_successor(block->last, i);
            if (!successor->mark++)
                vec_push(arena, &pending, successor);
        }
    }
}

bool erase_unreachable_blocks(Rewriter *r, Region *region)
{
    assert(r->ctx->reserved_marks & MARKS_OF_BLOCKS);
    bool changed = false;
    mark_reachable(r->scratch, region);
    for_each_block_safe(block, region)
        if (!block->mark) {
            rewriter_erase_block(r, block);
            changed = true;
        }
    return changed;
}

/* Block arguments */

static bool is_plain(const Edge *edge)
{
    BranchOperands passed = branch_operands(edge->owner, edge_index(edge));
    return passed.slot && passed.span.count == edge->target->arguments.count;
}

bool block_has_plain_predecessors(const Block *block)
{
    for_each_predecessor(edge, block)
        if (!is_plain(edge))
            return false;
    return true;
}

static Value *passed_value(const Edge *edge, size_t argument)
{
    return values_at(branch_arguments(edge->owner, edge_index(edge)), argument);
}

static void erase_unmarked_operands(Rewriter *r, Op *branch)
{
    bool *erased = NULL;
    for (size_t i = 0; i < branch->successor_count; i++)
        for_each_item(argument, &op_successor(branch, i)->arguments) {
            if ((*argument)->mark)
                continue;
            if (!erased)
                erased = arena_array(r->scratch, bool, branch->operand_count);
            erased[branch_operands(branch, i).span.first + (*argument)->index] = true;
        }
    if (erased)
        rewriter_erase_operands(r, branch, erased);
}

/* Erases the block arguments whose mark is 0, and the operands that branches pass for them. */
static bool erase_unmarked_arguments(Rewriter *r, Region *region)
{
    assert(r->ctx->reserved_marks & MARKS_OF_VALUES);
    bool changed = false;
    for_each_block(block, region)
        if (block->last)
            erase_unmarked_operands(r, block->last);
    for (Block *block = region->first->next; block; block = block->next) {
        bool *erased = arena_array(r->scratch, bool, block->arguments.count);
        for (size_t i = 0; i < block->arguments.count; i++) {
            erased[i] = !block_argument(block, i)->mark;
            changed |= erased[i];
        }
        block_erase_arguments(block, erased);
    }
    r->changed |= changed;
    return changed;
}

/* What every branch passes for the argument; NULL if they differ. */
static Value *agreed_value(const Block *block, size_t argument)
{
    Value *agreed = passed_value(block->predecessors, argument);
    for_each_predecessor(edge, block)
        if (passed_value(edge, argument) != agreed)
            return NULL;
    return agreed;
}

static bool drop_redundant_arguments(Rewriter *r, Region *region)
{
    for (Block *block = region->first->next; block; block = block->next) {
        bool known = block->predecessors && block_has_plain_predecessors(block);
        for_each_item(argument, &block->arguments) {
            Value *agreed = known ? agreed_value(block, (*argument)->index) : NULL;
            (*argument)->mark = !agreed;
            if (agreed)
                rewriter_replace_uses(r, *argument, agreed);
        }
    }
    return erase_unmarked_arguments(r, region);
}

/* Liveness. Ops are taken from last to first, so that most are known to be alive before their turn
 * and their effects need no look. A block argument's mark says that it is alive. */

enum { UNTAKEN, ALIVE, UNNEEDED }; /* the marks of ops */

typedef struct Liveness {
    Rewriter *r;
    OpVec all;
    RegionVec branching;
    OpVec unneeded; /* in their turn; a branch back or a cycle of uses may yet revive them */
    OpVec revived;  /* with operands still to mark */
    ValueVec arguments;
    bool changed;
} Liveness;

static void mark_value(Liveness *live, Value *value)
{
    Op *op = value_op(value);
    if (op) {
        if (op->mark == UNNEEDED)
            vec_push(live->r->scratch, &live->revived, op);
        op->mark = ALIVE;
    } else if (!value->mark) {
        value->mark = 1;
        vec_push(live->r->scratch, &live->arguments, value);
    }
}

/* An operand that a branch passes to a block is live only if the block's argument is. That holds
 * for blocks whose mark is set, which says that branches alone define their arguments. */
static void mark_operands(Liveness *live, Op *op)
{
    bool *passed =
        op->successor_count ? arena_array(live->r->scratch, bool, op->operand_count) : NULL;
    for (size_t i = 0; i < op->successor_count; i++)
        if (op_successor(op, i)->mark) {
            Span span = branch_operands(op, i).span;
            memset(passed + span.first, true, span.count);
        }
    for (size_t i = 0; i < op->operand_count; i++)
        if (!passed || !passed[i])
            mark_value(live, op_operand(op, i));
}

static void list_reachable_ops(Liveness *live, Region *region)
{
    if (region->first != region->last) {
        live->changed |= erase_unreachable_blocks(live->r, region);
        vec_push(live->r->scratch, &live->branching, region);
    }
    for_each_block(block, region) {
        block->mark =
            !block_is_entry(block) && block->arguments.count && block_has_plain_predecessors(block);
        for_each_item(argument, &block->arguments)
            (*argument)->mark = !block->mark;
        for_each_op(op, block) {
            op->mark = UNTAKEN;
            vec_push(live->r->scratch, &live->all, op);
            for_each_region(inner, op)
                list_reachable_ops(live, inner);
        }
    }
}

static void propagate(Liveness *live)
{
    while (live->revived.count || live->arguments.count) {
        if (live->revived.count) {
            mark_operands(live, vec_pop(&live->revived));
            continue;
        }
        Value *argument = vec_pop(&live->arguments);
        for_each_predecessor(edge, value_block(argument))
            mark_value(live, passed_value(edge, argument->index));
    }
}

static void mark_live_ops(Liveness *live)
{
    enum { AHEAD = 16 };
    for (size_t i = live->all.count; i-- > 0;) {
        Op *op = live->all.items[i];
        if (i >= AHEAD)
            prefetch_op(live->all.items[i - AHEAD]);
        if (op->mark == UNTAKEN && op_is_removable(live->r->ctx, op)) {
            op->mark = UNNEEDED;
            vec_push(live->r->scratch, &live->unneeded, op);
        } else {
            op->mark = ALIVE;
            mark_operands(live, op);
            propagate(live);
        }
    }
}

/* An op comes after those inside it among the unneeded, so none is erased twice. */
static bool erase_dead_code(Rewriter *r, Region *region)
{
    assert(r->ctx->reserved_marks == ALL_MARKS);
    Liveness live = {.r = r};
    list_reachable_ops(&live, region);
    mark_live_ops(&live);
    for_each_item(branching, &live.branching)
        live.changed |= erase_unmarked_arguments(r, *branching);
    for_each_item(op, &live.unneeded)
        if ((*op)->mark == UNNEEDED) {
            rewriter_erase_unchecked(r, *op);
            live.changed = true;
        }
    return live.changed;
}

bool simplify_regions(Rewriter *r, Region *region, bool aggressive)
{
    marks_reserve(r->ctx, ALL_MARKS);
    bool changed = erase_dead_code(r, region);
    if (aggressive) {
        changed |= for_each_branching_region(r, region, merge_identical_blocks);
        changed |= for_each_branching_region(r, region, drop_redundant_arguments);
    }
    marks_release(r->ctx, ALL_MARKS);
    return changed;
}
