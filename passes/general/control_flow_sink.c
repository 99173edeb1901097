/* control_flow_sink.c: move ops with no effects into the one conditional region that uses them. */
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "passes/manager/pass.h"

/* How far the uses of an op are known to lie in the region. Uses only ever move into it, so a
 * search goes on from where the last one stopped. */
typedef struct UseCursor {
    uint32_t result;
    const Use *use;
} UseCursor;

typedef struct Sinker {
    Pass *pass;
    Arena *arena;
    Region *region;
    Map cursors;
    OpVec pending;
} Sinker;

static bool is_used_only_inside(Sinker *s, const Op *op)
{
    UseCursor **slot = (UseCursor **)map_slot(s->arena, &s->cursors, op);
    if (!*slot)
        *slot = arena_copy(s->arena, &(UseCursor){0, op_result(op, 0)->uses}, sizeof(UseCursor));
    for (UseCursor *at = *slot;; at->use = op_result(op, ++at->result)->uses) {
        for (; at->use; at->use = at->use->next)
            if (!region_contains(s->region, at->use->owner->block))
                return false;
        if (at->result + 1 == op->result_count)
            return true;
    }
}

static void sink_producers(Sinker *s, const Op *user)
{
    Block *entry = s->region->first;
    for (size_t i = 0; i < user->operand_count; i++) {
        Op *op = value_op(op_operand(user, i));
        if (!op || op_parent_region(op) == s->region || op_contains(op, s->region->op) ||
            !is_used_only_inside(s, op) || !op_can_sink(s->pass->ctx, op))
            continue;
        rewriter_move(s->pass->rewriter, op, entry, entry->first);
        vec_push(s->arena, &s->pending, op);
    }
}

static void sink_into(Pass *pass, Region *region)
{
    Sinker s = {.pass = pass, .arena = scratch_open(pass->ctx), .region = region};
    for_each_block(block, region)
        for_each_op(op, block)
            vec_push(s.arena, &s.pending, op);
    while (s.pending.count)
        sink_producers(&s, vec_pop(&s.pending));
    scratch_close(s.arena);
}

/* As in MLIR, ops sink only into ops that declare how they choose a region. */
static Status run(Pass *pass, Op *root)
{
    for_each_nested_op_post(op, root)
        for_each_region(region, op)
            if (region->first && op_has(op, TRAIT_SELECTS) &&
                region_runs(region) == RUNS_AT_MOST_ONCE)
                sink_into(pass, region);
    return true;
}

static bool only_enters(UNUSED Pass *pass, const Op *op)
{
    return !op_has(op, TRAIT_SELECTS);
}

const PassInfo pass_control_flow_sink = {
    .name = "control-flow-sink",
    .title = "ControlFlowSink",
    .summary = "Move ops with no effects into the conditional region that uses them",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .run = run,
    .only_enters = only_enters,
};
