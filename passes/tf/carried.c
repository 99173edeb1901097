/* carried.c: stop carrying the values that a tf.WhileRegion never changes. */
#include "passes/tf/carried.h"
#include "ir/traits/signature.h"

bool is_plain_loop(const Op *op)
{
    return op_is_bundled(op, "tf.WhileRegion") && op_region(op, 0)->first->last->operand_count == 1;
}

Carried carried_at(const Op *loop, size_t index)
{
    Block *condition = op_region(loop, 0)->first, *body = op_region(loop, 1)->first;
    return (Carried){op_operand(loop, index), block_argument(condition, index),
                     block_argument(body, index), op_result(loop, index),
                     &body->last->operands[index]};
}

static bool is_invariant(Carried carried)
{
    Value *next = carried.next->value;
    Op *copy = value_op(next);
    if (op_is_bundled(copy, "tf.Identity") && copy->operand_count == 1)
        next = op_operand(copy, 0);
    return next == carried.in_body || next == carried.initial;
}

static bool read_from_outside(Rewriter *r, Carried carried)
{
    Value *aliases[] = {carried.in_condition, carried.in_body, carried.result};
    bool changed = false;
    for (size_t i = 0; i < countof(aliases); i++)
        if (aliases[i]->uses && aliases[i]->type == carried.initial->type) {
            rewriter_replace_uses(r, aliases[i], carried.initial);
            changed = true;
        }
    return changed;
}

static bool is_unused(Carried carried)
{
    Use *uses = carried.in_body->uses;
    bool only_handed_on = uses == carried.next && !uses->next;
    return (!uses || only_handed_on) && !carried.in_condition->uses && !carried.result->uses;
}

bool drop_invariant_values(Rewriter *r, Op *loop)
{
    if (!is_plain_loop(loop))
        return false;
    bool *erased = arena_array(r->scratch, bool, loop->operand_count);
    bool changed = false, any = false;
    for (size_t i = 0; i < loop->operand_count; i++) {
        if (is_invariant(carried_at(loop, i)))
            changed |= read_from_outside(r, carried_at(loop, i));
        erased[i] = is_unused(carried_at(loop, i));
        any |= erased[i];
    }
    if (!any)
        return changed;
    op_erase_signature_attrs(r->ctx, loop, erased, erased);
    rewriter_erase_operands(r, op_region(loop, 1)->first->last, erased);
    for_each_region(region, loop)
        block_erase_arguments(region->first, erased);
    rewriter_erase_operands(r, loop, erased);
    rewriter_erase_results(r, loop, erased);
    return true;
}
