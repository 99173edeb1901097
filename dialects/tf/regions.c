/* regions.c: stop passing values through TensorFlow's ops with regions.
 *
 * These rewrites edit an op in place, and keep its attributes that describe each result in step. */
#include "ir/expr/hook.h"
#include "ir/traits/signature.h"
#include "passes/tf/carried.h"

static Value *yielded(const Region *region, size_t index)
{
    return op_operand(region->first->last, index);
}

static bool regions_agree(const Op *op, size_t index)
{
    for_each_region(region, op)
        if (yielded(region, index) != yielded(op_region(op, 0), index))
            return false;
    return true;
}

/* A result for which each region yields the same outer value is that value. As in TensorFlow, the
 * op stays whole if its first region yields an outer value that another does not. */
static bool forward_outer_values(Rewriter *r, Op *op)
{
    bool *erased = arena_array(r->scratch, bool, op->result_count), any = false;
    for (size_t i = 0; i < op->result_count; i++) {
        Value *value = yielded(op_region(op, 0), i);
        if (value_is_inside(value, op) || value_op(value) == op)
            continue;
        if (!regions_agree(op, i))
            return false;
        erased[i] = value->type == op_result(op, i)->type;
        any |= erased[i];
    }
    if (!any)
        return false;
    for (size_t i = 0; i < op->result_count; i++)
        if (erased[i])
            rewriter_replace_uses(r, op_result(op, i), yielded(op_region(op, 0), i));
    op_erase_signature_attrs(r->ctx, op, NULL, erased);
    for_each_region(region, op)
        rewriter_erase_operands(r, region->first->last, erased);
    rewriter_erase_results(r, op, erased);
    return true;
}

const Hook tf_region_hooks[] = {
    {"tf.forward_outer_values", .rewrite = forward_outer_values},
    {"tf.drop_invariant_values", .rewrite = drop_invariant_values},
    {0},
};
