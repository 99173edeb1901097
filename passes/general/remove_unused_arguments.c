/* remove_unused_arguments.c: drop the arguments that a private function ignores, and the results
 * that only hand an argument back.
 *
 * One round, as in TensorFlow: every function is judged before any call changes, so an argument
 * that only feeds one removed here stays until the next run.
 *
 * drop-equivalent-buffer-results drops only such results, and looks through casts of buffers. */
#include "ir/traits/effect.h"
#include "ir/traits/signature.h"
#include "passes/analysis/call_graph.h"
#include "passes/manager/pass.h"

typedef struct Plan {
    Callable *function;
    bool is_for_buffers;
    OpVec returns;
    uint32_t *sources;         /* for each result that goes, the argument that it hands back */
    const Value **returned;    /* and what the first return gave for it */
    bool *arguments, *results; /* which go */
    bool changes;
} Plan;

/* False if the function may also hand values back in a way that is not understood. */
static bool find_returns(Arena *arena, const Op *function, OpVec *returns)
{
    size_t result_count = function_results(function_type(function)).count;
    for_each_block(block, op_region(function, 0)) {
        Op *last = block->last;
        if (!last || last->successor_count || !last->operand_count)
            continue;
        if (!op_has(last, TRAIT_RETURN_LIKE) || last->operand_count != result_count)
            return false;
        vec_push(arena, returns, last);
    }
    return returns->count > 0;
}

/* The cast moves to the callers, so it may do nothing else. */
static bool casts_buffer(const Op *op)
{
    return op && op_has(op, TRAIT_CASTS_BUFFER) && op_has(op, TRAIT_NO_EFFECT) &&
           !op_is_altered(op);
}

static const Op *cast_of(const Plan *plan, const Value *value)
{
    const Op *op = value_op(value);
    return plan->is_for_buffers && casts_buffer(op) ? op : NULL;
}

/* The limit is for unreachable code, where casts may form a cycle. */
static const Value *returned_value(const Plan *plan, const Op *exit, size_t result)
{
    enum { MOST_CASTS = 16 };
    const Value *value = op_operand(exit, result);
    for (int i = 0; i < MOST_CASTS && cast_of(plan, value); i++)
        value = op_operand(value_op(value), 0);
    return value;
}

static bool is_passed_through(const Plan *plan, size_t result)
{
    const Value *value = returned_value(plan, plan->returns.items[0], result);
    if (!value->is_argument || value_block(value) != function_entry(plan->function->op))
        return false;
    for_each_item(exit, &plan->returns)
        if (returned_value(plan, *exit, result) != value)
            return false;
    Type returned = op_operand(plan->returns.items[0], result)->type;
    for_each_item(call, &plan->function->calls) {
        /* Some calls, such as TensorFlow's, need not have the types of their callee. */
        Type given = values_at(call_arguments(*call), value->index)->type,
             taken = op_result(*call, result)->type;
        if (plan->is_for_buffers ? given != value->type || taken != returned
                                 : !dialect_can_cast((*call)->def->dialect, given, taken))
            return false;
    }
    return true;
}

static bool has_at_most(const Value *value, size_t use_count)
{
    for_each_use(use, value)
        if (!use_count--)
            return false;
    return true;
}

static Plan make_plan(Arena *arena, Callable *function, bool is_for_buffers)
{
    Values arguments = block_arguments(function_entry(function->op));
    size_t result_count = function_results(function_type(function->op)).count;
    Plan plan = {.function = function,
                 .is_for_buffers = is_for_buffers,
                 .sources = arena_array(arena, uint32_t, result_count),
                 .returned = arena_array(arena, const Value *, result_count),
                 .arguments = arena_array(arena, bool, arguments.count),
                 .results = arena_array(arena, bool, result_count)};
    uint32_t *times_returned = arena_array(arena, uint32_t, arguments.count);
    if (!find_returns(arena, function->op, &plan.returns))
        plan.returns.count = 0;
    for (size_t i = 0; plan.returns.count && i < result_count; i++)
        if (is_passed_through(&plan, i)) {
            plan.sources[i] = returned_value(&plan, plan.returns.items[0], i)->index;
            plan.returned[i] = op_operand(plan.returns.items[0], i);
            times_returned[plan.sources[i]]++;
            plan.changes = plan.results[i] = true;
        }
    for (size_t i = 0; !is_for_buffers && i < arguments.count; i++) {
        plan.arguments[i] = has_at_most(values_at(arguments, i), times_returned[i]);
        plan.changes |= plan.arguments[i];
    }
    return plan;
}

/* Replaces a result of the call with the operand that the callee hands back. Users of the call's
 * own dialect accept either type. Others get a cast. So do all users of a reference, which must
 * still be read where the call read it. */
static void forward(Rewriter *r, Op *call, Value *result, Value *operand)
{
    rewriter_before(r, call);
    /* Only a graph region or unreachable code can pass a call its own result. The value is then
     * undefined, and a cast with no operands stands for it. */
    if (operand == result) {
        Op *undefined = rewriter_build(r, "builtin.unrealized_conversion_cast", call->loc,
                                       (Values){0}, (Types){&result->type, 1}, NULL);
        operand = op_result(undefined, 0);
    }
    Value *cast = NULL;
    for_each_use_safe(use, result) {
        bool direct =
            use->owner->def->dialect == call->def->dialect && !type_is_reference(operand->type);
        if (!direct && !cast)
            cast = rewriter_cast(r, call, operand, result->type);
        rewriter_set_operand(r, use, direct ? operand : cast);
    }
}

/* The operand, through the casts that the callee makes to give `returned`. */
static Value *cast_like(Rewriter *r, const Plan *plan, const Value *returned, Value *operand)
{
    const Op *cast = cast_of(plan, returned);
    if (returned->type == operand->type)
        return operand;
    Value *source = cast_like(r, plan, op_operand(cast, 0), operand);
    OpSpec spec = {cast->def, cast->loc, values_array(&source, 1), (Types){&returned->type, 1},
                   .properties = cast->properties};
    return op_result(rewriter_create(r, &spec), 0);
}

static void update_call(Pass *pass, const Plan *plan, Op *call)
{
    Rewriter *r = pass->rewriter;
    Span arguments = op_span(call, call_argument_slot(call));
    bool any_result = false;
    rewriter_after(r, call);
    for (size_t i = 0; i < call->result_count; i++) {
        if (!plan->results[i])
            continue;
        Value *result = op_result(call, i);
        Value *operand = op_operand(call, arguments.first + plan->sources[i]);
        if (plan->is_for_buffers && operand != result)
            rewriter_replace_uses(r, result, cast_like(r, plan, plan->returned[i], operand));
        else
            forward(r, call, result, operand);
        any_result = true;
    }
    op_erase_signature_attrs(pass->ctx, call, plan->arguments, plan->results);
    bool *operands = arena_array(pass->scratch, bool, call->operand_count);
    memcpy(operands + arguments.first, plan->arguments, arguments.count * sizeof(bool));
    rewriter_erase_operands(r, call, operands);
    if (any_result)
        rewriter_erase_results(r, call, plan->results);
}

static void update_function(Pass *pass, const Plan *plan)
{
    for_each_item(exit, &plan->returns)
        rewriter_erase_operands(pass->rewriter, *exit, plan->results);
    function_erase_signature(pass->ctx, plan->function->op, plan->arguments, plan->results);
    rewriter_modified(pass->rewriter, plan->function->op);
}

static Status remove_from_all(Pass *pass, Op *root, bool is_for_buffers)
{
    CallGraph *graph = call_graph_build(pass->scratch, root);
    Vec(Plan) plans = {0};
    for_each_item(function, &graph->all)
        if (callable_has_only_known_calls(*function) &&
            symbol_visibility((*function)->op) == VISIBILITY_PRIVATE) {
            Plan plan = make_plan(pass->scratch, *function, is_for_buffers);
            if (plan.changes)
                vec_push(pass->scratch, &plans, plan);
        }
    for_each_item(plan, &plans)
        update_function(pass, plan);
    for_each_item(plan, &plans)
        for_each_item(call, &plan->function->calls)
            update_call(pass, plan, *call);
    return true;
}

static Status run(Pass *pass, Op *root)
{
    return remove_from_all(pass, root, false);
}

static Status run_for_buffers(Pass *pass, Op *root)
{
    return remove_from_all(pass, root, true);
}

const PassInfo pass_remove_unused_arguments = {
    .name = "remove-unused-arguments",
    .other_name = "tf-remove-unused-arguments",
    .title = "RemoveUnusedArgumentsPass",
    .summary = "Remove unused arguments and handed-back results from private functions",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .uses_callers = true,
    .run = run,
};

const PassInfo pass_drop_equivalent_buffer_results = {
    .name = "drop-equivalent-buffer-results",
    .title = "DropEquivalentBufferResultsPass",
    .summary = "Remove the results of private functions that are one of their arguments",
    .anchor = "builtin.module",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .uses_callers = true,
    .run = run_for_buffers,
};
