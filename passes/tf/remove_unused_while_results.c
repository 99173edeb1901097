/* remove_unused_while_results.c: stop carrying values that nothing reads around a tf.WhileRegion.
 *
 * A value whose only purpose is to compute its own next value is first made invariant. Invariant
 * values are then read from outside the loop, and those that are left unused go. */
#include "passes/manager/pass.h"
#include "passes/rewrite/greedy.h"
#include "passes/tf/carried.h"
#include "passes/tf/side_effects.h"

static bool feeds_only_itself(Context *ctx, Carried carried)
{
    Op *update = value_op(carried.next->value);
    if (carried.result->uses || carried.in_condition->uses || !update ||
        !value_has_one_use(carried.next->value))
        return false;
    for_each_use(use, carried.in_body)
        if (use->owner != update)
            return false;
    for (size_t i = 0; i < update->result_count; i++)
        if (op_result(update, i) != carried.next->value && op_result(update, i)->uses)
            return false;
    return op_is_stateless(ctx, update);
}

static void erase_update(Rewriter *r, Carried carried)
{
    Op *update = value_op(carried.next->value);
    rewriter_set_operand(r, carried.next, carried.in_body);
    rewriter_erase(r, update);
}

static void simplify_loop(Pass *pass, Op *loop)
{
    for (size_t i = 0; i < loop->operand_count; i++)
        if (feeds_only_itself(pass->ctx, carried_at(loop, i)))
            erase_update(pass->rewriter, carried_at(loop, i));
    drop_invariant_values(pass->rewriter, loop);
}

static Status run(Pass *pass, Op *function)
{
    OpVec loops = {0};
    for_each_nested_op_post(op, function)
        if (is_plain_loop(op))
            vec_push(pass->scratch, &loops, op);
    for_each_item(loop, &loops)
        if (!op_is_erased(*loop) && op_contains(function, *loop))
            simplify_loop(pass, *loop);
    Greedy cleanup = greedy_defaults(NULL);
    return rewrite_greedily(pass->rewriter, function, &cleanup);
}

const PassInfo pass_remove_unused_while_results = {
    .name = "remove-unused-while-results",
    .other_name = "tf-remove-unused-while-results",
    .title = "RemoveUnusedWhileResultsPass",
    .summary = "Stop carrying values that nothing reads around a tf.WhileRegion",
    .anchor = "func.func",
    .run = run,
};
