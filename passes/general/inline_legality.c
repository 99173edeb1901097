/* inline_legality.c: whether the call, the op around it and each op of the callee allow
 * inlining. */
#include "ir/expr/constraint.h"
#include "ir/expr/hook.h"
#include "ir/support/limits.h"
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "passes/general/inline_call.h"

static bool op_or_dialect_has(const Op *op, TraitKind trait)
{
    return op_has(op, trait) || trait_set_has(&op->def->dialect->traits, trait);
}

const Inlining *inlining_of(const Op *op)
{
    static const Inlining no_opinion;
    const TraitUse *use = dialect_trait(op->def->dialect, TRAIT_INLINING);
    return use && use->arguments[0].hook->inlining ? use->arguments[0].hook->inlining : &no_opinion;
}

/* An unregistered op is inlined only if its dialect has an `allows_op` that says so. */
static bool op_agrees(Context *ctx, const Op *op, const Op *call, bool copied)
{
    if (op_or_dialect_has(op, TRAIT_NEVER_INLINED))
        return false;
    const Inlining *rules = inlining_of(op);
    return rules->allows_op ? rules->allows_op(ctx, op, call, copied) : op->def->registered;
}

static bool body_agrees(Context *ctx, const Op *parent, const Op *call, bool copied, size_t depth)
{
    if (depth >= LIMIT_NESTING)
        return false;
    for (const Op *op = walk_next(parent, parent); op; op = walk_skip(op, parent))
        if (!op_agrees(ctx, op, call, copied) ||
            (op->region_count && !body_agrees(ctx, op, call, copied, depth + 1)))
            return false;
    return true;
}

static bool returns_fit(const Op *callee)
{
    Types results = function_results(function_type(callee));
    for_each_block(block, op_region(callee, 0))
        if (!block->last || (op_has(block->last, TRAIT_RETURN_LIKE) &&
                             !values_have_types(op_operands(block->last), results)))
            return false;
    return true;
}

/* Whether the region may have several blocks. Any constraint on it is taken to forbid that. */
static bool region_may_branch(const Region *region)
{
    const Op *owner = region->op;
    size_t index = (size_t)(region - op_region(owner, 0));
    for_each_item(slot, &owner->def->layout.of[SLOT_REGION]) {
        Span span = op_span(owner, slot);
        if (index - span.first < span.count && slot->constraint &&
            !attr_is_text(slot->constraint->description, "any region"))
            return false;
    }
    return !op_has(owner, TRAIT_SINGLE_BLOCK) && !op_has(owner, TRAIT_GRAPH_REGIONS);
}

static bool place_agrees(Context *ctx, const Op *call, const Op *callee, Verifier *caller)
{
    const Op *parent = op_parent(call);
    if (!parent->def->registered || op_or_dialect_has(parent, TRAIT_REFUSES_INLINING) ||
        op_has(parent, TRAIT_SYMBOL_TABLE))
        return false;
    if (!body_is_straight(callee) && (!dialect_trait(callee->def->dialect, TRAIT_JUMP_OP) ||
                                      !region_may_branch(op_parent_region(call))))
        return false;
    const Inlining *rules = inlining_of(parent);
    return !rules->accepts_body || rules->accepts_body(ctx, call, callee, caller);
}

static bool types_agree(const Op *call, const Op *callee)
{
    const Dialect *dialect = call->def->dialect;
    Types inputs = function_inputs(function_type(callee));
    Types results = function_results(function_type(callee));
    Values arguments = call_arguments(call);
    for (size_t i = 0; i < inputs.count; i++)
        if (!dialect_can_cast(dialect, values_at(arguments, i)->type, inputs.items[i]))
            return false;
    for (size_t i = 0; i < results.count; i++)
        if (!dialect_can_cast(dialect, results.items[i], op_result(call, i)->type))
            return false;
    return true;
}

static bool call_agrees(Context *ctx, const Op *call, const Op *callee)
{
    if (op_has(call, TRAIT_TERMINATOR) || op_has(call, TRAIT_NEVER_INLINED) ||
        op_attr(call, "no_inline") || op_attr(callee, "no_inline") || !types_agree(call, callee))
        return false;
    const Inlining *rules = inlining_of(call);
    return !rules->allows_call || rules->allows_call(ctx, call, callee);
}

/* The symbols that a body names must mean the same where it lands. */
static bool symbols_stay_in_reach(const Op *call, const Op *callee)
{
    if (symbol_scope(call) == symbol_scope(callee))
        return true;
    for_each_nested_op(op, callee)
        if (op_mentions_symbols(op))
            return false;
    return true;
}

/* A long search gives up and says yes, so that many calls in one huge region take linear time. */
static bool may_be_on_cycle(Context *ctx, const Block *block)
{
    enum { LONGEST_SEARCH = 1024 };
    Arena *arena = scratch_open(ctx);
    Vec(const Block *) pending = {0};
    Map seen = {0};
    size_t steps = 0;
    vec_push(arena, &pending, block);
    while (block->predecessors && pending.count && steps < LONGEST_SEARCH) {
        const Block *from = vec_pop(&pending);
        for (size_t i = 0; i < block_successor_count(from) && ++steps < LONGEST_SEARCH; i++)
            if (map_add(arena, &seen, op_successor(from->last, i)))
                vec_push(arena, &pending, op_successor(from->last, i));
    }
    bool found = steps >= LONGEST_SEARCH || map_get(&seen, block);
    scratch_close(arena);
    return found;
}

static bool may_repeat_in_one_frame(Context *ctx, const Op *op)
{
    for (; op_parent(op) && !may_be_on_cycle(ctx, op->block); op = op_parent(op)) {
        if (op_releases_stack(op_parent(op)))
            return false;
        Runs runs = region_runs(op_parent_region(op));
        if (runs != RUNS_ONCE && runs != RUNS_AT_MOST_ONCE)
            break;
    }
    return true;
}

/* A callee frees its stack allocations when it returns. Inlined into a loop, they would pile up. */
static bool stack_stays_bounded(Context *ctx, const Op *call, const Op *callee)
{
    bool (*is_bounded)(const Op *) = inlining_of(call)->bounds_allocation;
    for (const Op *op = walk_next(callee, callee); op; op = walk_skip(op, callee))
        if (op_may_grow_stack(op) && !(is_bounded && is_bounded(op)))
            return !may_repeat_in_one_frame(ctx, call);
    return true;
}

bool can_inline_call(Context *ctx, const Op *call, const Op *callee, bool copied, Verifier *caller)
{
    size_t depth = 0;
    for (const Op *outer = op_parent(call); outer; outer = op_parent(outer), depth++)
        if (outer == callee)
            return false;
    return call_agrees(ctx, call, callee) && !op_has(callee, TRAIT_GRAPH_REGIONS) &&
           returns_fit(callee) && place_agrees(ctx, call, callee, caller) &&
           symbols_stay_in_reach(call, callee) && body_agrees(ctx, callee, call, copied, depth) &&
           stack_stays_bounded(ctx, call, callee);
}
