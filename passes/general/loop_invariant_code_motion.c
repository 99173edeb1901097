/* loop_invariant_code_motion.c: hoist pure ops out of the loops that they do not depend on.
 *
 * Inner loops come first, so an op moves out as far as it can. An op that is undefined for some
 * operands moves only if the loop is sure to reach it. */
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "passes/manager/pass.h"

/* A value is defined in a region around its user, so only those of the loop's own region vary. */
static bool is_invariant(const Op *op, const Region *body)
{
    for (const Op *user = op; user; user = walk_next(user, op))
        for (size_t i = 0; i < user->operand_count; i++)
            if (value_block(op_operand(user, i))->region == body)
                return false;
    return true;
}

/* An op of the entry block such that the first iteration is sure to run all ops before it. NULL if
 * the loop may not run at all. */
static const Op *end_of_reach(Context *ctx, const Region *body)
{
    if (!body->first || !region_surely_runs(ctx, body))
        return NULL;
    for_each_op(op, body->first)
        if (effects_may_guard(op_effects(ctx, op)))
            return op;
    return body->first->last;
}

static bool can_hoist(Context *ctx, const Op *op, const Region *body, const Op *end)
{
    return op_parent_region(op) == body && is_invariant(op, body) &&
           op_can_hoist(ctx, op, end && op->block == end->block && op_is_before(op, end));
}

/* An op's mark says that it is in the queue. The users of a hoisted op are queued again, since
 * blocks need not be listed in the order that they run. */
static void hoist_from(Pass *pass, Region *body)
{
    const Op *end = end_of_reach(pass->ctx, body);
    OpVec queue = {0};
    for_each_block(block, body)
        for_each_op(op, block) {
            op->mark = 1;
            vec_push(pass->scratch, &queue, op);
        }
    for (size_t next = 0; next < queue.count; next++) {
        Op *op = queue.items[next];
        op->mark = 0;
        if (!can_hoist(pass->ctx, op, body, end))
            continue;
        rewriter_move(pass->rewriter, op, body->op->block, body->op);
        for (size_t i = 0; i < op->result_count; i++)
            for_each_use(use, op_result(op, i))
                if (op_parent_region(use->owner) == body && !use->owner->mark++)
                    vec_push(pass->scratch, &queue, use->owner);
    }
}

static bool is_loop_body(const Region *region)
{
    return !op_has(region->op, TRAIT_ISOLATED) && region_runs(region) == RUNS_IN_LOOP;
}

static Status run(Pass *pass, Op *root)
{
    for_each_nested_op_post(op, root)
        for_each_region(region, op)
            if (is_loop_body(region))
                hoist_from(pass, region);
    return true;
}

static bool only_enters(UNUSED Pass *pass, const Op *op)
{
    for_each_region(region, op)
        if (is_loop_body(region))
            return false;
    return true;
}

const PassInfo pass_loop_invariant_code_motion = {
    .name = "loop-invariant-code-motion",
    .title = "LoopInvariantCodeMotion",
    .summary = "Move pure ops out of the loops that they do not depend on",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .marks = MARKS_OF_OPS,
    .run = run,
    .only_enters = only_enters,
};
