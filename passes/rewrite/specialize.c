/* specialize.c: refine a module from its entry, through calls.
 *
 * A function is copied for each list of argument types and constants that it is called with, and
 * the copy is refined. In the end one copy takes the place of each function that is no longer
 * named. */
#include "ir/traits/effect.h"
#include "ir/traits/refinement.h"
#include "ir/traits/signature.h"
#include "passes/rewrite/refine.h"
#include "passes/rewrite/regions.h"

enum {
    BUDGET_BASE = 100000,
    BUDGET_FACTOR = 16, /* ops that may be copied for each op of the input */
};

typedef struct Original {
    OpVec copies;
    bool is_active; /* it, or a copy, is being refined */
    bool is_entry;
    Op *heir;
} Original;

static Original *original_of(Refiner *r, const Op *function)
{
    void **slot = map_slot(r->arena, &r->functions, function);
    return *slot = *slot ? *slot : arena_new(r->arena, Original);
}

/* NULL unless the op is a call that passes on all its operands. */
static Attr callee_name(Refiner *r, const Op *op)
{
    if (op_has(op, TRAIT_CALL))
        return call_arguments(op).count == op->operand_count ? call_callee(op) : NULL;
    bool may_call = op_mentions_symbols(op) && !op->region_count;
    Attr name = may_call ? datum_as_attr(role_of(r, op, ROLE_CALL)) : NULL;
    return attr_is(name, ATTR_SYMBOL) ? name : NULL;
}

Op *callee_of(Refiner *r, const Op *call)
{
    Attr name = callee_name(r, call);
    Op *callee = name ? symbols_resolve(r->environment.symbols, call, name) : NULL;
    if (!callee || !op_has(callee, TRAIT_FUNCTION) || op_parent(callee) != r->graph->root)
        return NULL;
    Type type = function_type(callee);
    bool fits = function_inputs(type).count == call->operand_count &&
                function_results(type).count == call->result_count;
    return fits && !op_has(callee, TRAIT_LOCAL_ARGUMENTS) ? callee : NULL;
}

/* Functions */

static Type result_type(Refiner *r, OpVec returns, size_t index, Type declared)
{
    Type type = returns.count ? op_operand(returns.items[0], index)->type : NULL;
    for_each_item(op, &returns)
        type = type_common(r->ctx, type, op_operand(*op, index)->type);
    Type refined = type ? more_precise(r, declared, type) : NULL;
    return refined ? refined : declared;
}

void settle_signature(Refiner *r, Op *function, bool results_may_change)
{
    OpVec returns = returns_of(r->rewriter.scratch, function);
    Types declared = function_results(function_type(function));
    Type *results = arena_array(r->rewriter.scratch, Type, declared.count);
    for_each_item(op, &returns)
        results_may_change &= (*op)->operand_count == declared.count;
    for (size_t i = 0; i < declared.count; i++)
        results[i] =
            results_may_change ? result_type(r, returns, i, declared.items[i]) : declared.items[i];
    for_each_item(op, &returns)
        for (size_t i = 0; i < declared.count && i < (*op)->operand_count; i++)
            fit_operand(r, &(*op)->operands[i], results[i]);
    Types inputs = values_types(r->rewriter.scratch, block_arguments(function_entry(function)));
    inputs.count = function_inputs(function_type(function)).count; /* not its LocalArguments */
    Type type = type_function(r->ctx, inputs, (Types){results, declared.count});
    if (type != function_type(function))
        rewriter_set_signature(&r->rewriter, function, type);
}

/* Dead constants go before the live ones are gathered, which leaves those in MLIR's order. */
UNWINDS static void refine_function(Refiner *r, Op *function, bool results_may_change)
{
    refine_region(r, op_region(function, 0));
    settle_signature(r, function, results_may_change);
    simplify_regions(&r->rewriter, op_region(function, 0), false);
    if (!rewrite_greedily(&r->rewriter, function, r->options))
        context_unwind(r->ctx);
}

static bool is_pure(Refiner *r, const Op *function)
{
    for_each_nested_op(op, function) {
        const Op *callee = op_has(op, TRAIT_CALL) ? callee_of(r, op) : NULL;
        bool only_holds = op_has(op, TRAIT_RECURSIVE_EFFECTS) && !op->def->effects.count;
        if (callee ? !map_get(&r->pure, callee)
                   : !only_holds && (op_effects(r->ctx, op) || op->successor_count))
            return false;
    }
    return true;
}

/* Copies */

/* For each argument, whether it is a constant that the pass wants inside the callee. */
static bool *constant_arguments(Refiner *r, const Op *call)
{
    Datum wanted = role_of(r, call, ROLE_SPECIALIZE);
    bool *flags = arena_array(r->arena, bool, call->operand_count + 1);
    for (size_t i = 0; i < call->operand_count; i++)
        flags[i] = value_constant(op_operand(call, i)) &&
                   (wanted.kind == DATUM_LIST ? i < wanted.count && datum_holds(wanted.items[i])
                                              : datum_holds(wanted));
    return flags;
}

static Op **copy_slot(Refiner *r, const Op *call, const Op *callee, const bool *is_constant)
{
    size_t count = 2 * (size_t)call->operand_count + 1;
    const void **key = arena_array(r->rewriter.scratch, const void *, count);
    for (size_t i = 0; i < call->operand_count; i++) {
        key[2 * i] = op_operand(call, i)->type;
        key[2 * i + 1] = is_constant[i] ? value_constant(op_operand(call, i)) : NULL;
    }
    key[count - 1] = callee;
    return (Op **)table_slot(r->arena, &r->copies, (Str){(const char *)key, count * sizeof *key});
}

static void bind_argument(Refiner *r, Value *argument, Value *given, bool is_constant)
{
    refine_value(r, argument, given->type);
    if (!is_constant)
        return;
    rewriter_at_start(&r->rewriter, value_block(argument));
    Value *constant = op_result(rewriter_clone(&r->rewriter, value_op(given), NULL), 0);
    for_each_use_safe(use, argument) {
        use_set(use, constant);
        fit_operand(r, use, argument->type);
    }
}

static Op *copy_for(Refiner *r, const Op *call, Op *callee, const bool *is_constant)
{
    Symbols *symbols = r->environment.symbols;
    Attr name = symbols_free_name(symbols, r->graph->root, attr_str(symbol_name(callee)));
    OpVec *copies = &original_of(r, callee)->copies;
    rewriter_after(&r->rewriter, copies->count ? vec_last(copies) : callee);
    Op *copy = rewriter_clone(&r->rewriter, callee, NULL);
    vec_push(r->arena, copies, copy);
    op_set_attr(r->ctx, copy, "sym_name", name);
    symbol_set_visibility(r->ctx, copy, VISIBILITY_PRIVATE);
    symbols_add(symbols, copy);
    for (size_t i = 0; i < call->operand_count; i++)
        bind_argument(r, block_argument(function_entry(copy), i), op_operand(call, i),
                      is_constant[i]);
    function_erase_signature(r->ctx, copy, is_constant, NULL);
    return copy;
}

/* NULL for a declaration, for a recursive call, and past the limits. */
UNWINDS static Op *specialized(Refiner *r, const Op *call, Op *callee, const bool *is_constant)
{
    Original *original = original_of(r, callee);
    if (!function_entry(callee) || original->is_active || !call_graph_find(r->graph, callee))
        return NULL;
    Op *copy = *copy_slot(r, call, callee, is_constant);
    if (copy || r->depth > MOST_DEPTH || !afford_copy(r, callee))
        return copy;
    copy = copy_for(r, call, callee, is_constant);
    *copy_slot(r, call, callee, is_constant) = copy;
    original->is_active = true;
    refine_function(r, copy, true);
    original->is_active = false;
    if (is_pure(r, copy))
        map_add(r->arena, &r->pure, copy);
    return copy;
}

/* Calls */

static void set_callee(Refiner *r, Op *call, Attr name)
{
    Attr old = callee_name(r, call), properties = call->properties;
    for (size_t i = 0; attr_is(properties, ATTR_DICTIONARY) && i < dictionary_count(properties);
         i++)
        if (dictionary_at(properties, i).value == old)
            rewriter_set_attr(&r->rewriter, call, dictionary_at(properties, i).name->data,
                              attr_symbol(r->ctx, name));
}

static OpVec *calls_of(Refiner *r, const Op *copy)
{
    void **slot = map_slot(r->arena, &r->calls, copy);
    return *slot = *slot ? *slot : arena_new(r->arena, OpVec);
}

/* Integers that the callee has worked out may be sizes. */
static void forward_constants(Refiner *r, Op *call, const Op *callee)
{
    OpVec returns = returns_of(r->rewriter.scratch, callee);
    if (returns.count != 1 || returns.items[0]->operand_count != call->result_count)
        return;
    rewriter_before(&r->rewriter, call);
    for (size_t i = 0; i < call->result_count; i++) {
        Value *result = op_result(call, i), *value = op_operand(returns.items[0], i);
        if (result->uses && value_constant(value) && value->type == result->type &&
            type_is_int_or_index(type_element(value->type)))
            rewriter_replace_uses(
                &r->rewriter, result,
                op_result(rewriter_clone(&r->rewriter, value_op(value), NULL), 0));
    }
}

void refine_call(Refiner *r, Op *call, Op *callee)
{
    const bool *is_constant = constant_arguments(r, call);
    Op *copy = specialized(r, call, callee, is_constant);
    if (copy) {
        op_erase_signature_attrs(r->ctx, call, is_constant, NULL);
        rewriter_erase_operands(&r->rewriter, call, is_constant);
        set_callee(r, call, symbol_name(copy));
        OpVec *calls = calls_of(r, copy);
        vec_push(r->arena, calls, call);
    }
    Type type = function_type(copy ? copy : callee);
    if (!datum_holds(role_of(r, call, ROLE_REFINE)))
        for (size_t i = 0; i < call->operand_count; i++)
            fit_operand(r, &call->operands[i], function_inputs(type).items[i]);
    for (size_t i = 0; i < call->result_count; i++)
        refine_value(r, op_result(call, i), function_results(type).items[i]);
    if (!copy || !op_has(call, TRAIT_CALL))
        return;
    forward_constants(r, call, copy);
    if (map_get(&r->pure, copy) && !op_has_uses(call))
        rewriter_erase(&r->rewriter, call);
}

/* Tidying up. `graph` is that of the module with its copies. */

static void erase_function(Refiner *r, CallGraph *graph, Op *function)
{
    CallableVec named = {0};
    for (const Op *op = function; op; op = walk_next(op, function))
        if (op_mentions_symbols(op))
            call_graph_references(graph, r->arena, op, &named);
    for_each_item(callable, &named)
        (*callable)->mentions--;
    rewriter_erase(&r->rewriter, function);
}

static bool is_named(const CallGraph *graph, const Op *function)
{
    return call_graph_find(graph, function)->mentions;
}

static Op *choose_heir(const CallGraph *graph, const Original *original)
{
    for_each_item(copy, &original->copies)
        if (is_named(graph, *copy))
            return *copy;
    return original->copies.count ? original->copies.items[0] : NULL;
}

static void erase_spares(Refiner *r, CallGraph *graph, Op *function)
{
    Original *original = original_of(r, function);
    if (!original->is_entry && !is_named(graph, function))
        original->heir = choose_heir(graph, original);
    for_each_item(copy, &original->copies)
        if (*copy != original->heir && !is_named(graph, *copy))
            erase_function(r, graph, *copy);
    if (original->heir)
        erase_function(r, graph, function);
}

static void inherit_name(Refiner *r, const Op *function, Op *heir)
{
    op_set_attr(r->ctx, heir, "sym_name", symbol_name(function));
    op_set_attr(r->ctx, heir, "sym_visibility", op_common_attr(function, NAME_VISIBILITY));
    const OpVec *calls = calls_of(r, heir);
    for_each_item(call, calls)
        if (op_contains(r->graph->root, *call))
            set_callee(r, *call, symbol_name(function));
}

/* Callers go first, since erasing one may leave its callees unnamed. */
static void tidy_up(Refiner *r, ComponentVec components)
{
    CallGraph *graph = call_graph_build(r->arena, r->graph->root);
    for (size_t i = components.count; i-- > 0;)
        for_each_item(member, &components.items[i].members)
            erase_spares(r, graph, (*member)->op);
    for_each_item(callable, &r->graph->all) {
        Op *heir = original_of(r, (*callable)->op)->heir;
        if (heir)
            inherit_name(r, (*callable)->op, heir);
    }
}

/* Entries */

static Status find_entries(Refiner *r, Attr name, CallableVec *entries)
{
    CallableVec defined = {0};
    for_each_item(callable, &r->graph->all) {
        const Op *op = (*callable)->op;
        if (op_parent(op) != r->graph->root || !function_entry(op))
            continue;
        vec_push(r->arena, &defined, *callable);
        if (name ? symbol_name(op) == name : !(*callable)->hidden)
            vec_push(r->arena, entries, *callable);
    }
    if (!name || entries->count)
        return true;
    *entries = defined;
    return defined.count <= 1 ||
           error_at(r->ctx, r->graph->root->loc,
                    "the module has several functions, and none is '@%s'", name->data);
}

UNWINDS static void refine_entry(Refiner *r, const Callable *entry)
{
    Original *original = original_of(r, entry->op);
    original->is_entry = original->is_active = true;
    refine_function(r, entry->op, !entry->mentions);
}

UNWINDS static Status specialize(Refiner *r)
{
    ComponentVec components = call_graph_components(r->graph);
    CallableVec entries = {0};
    Status has_entries = find_entries(r, r->options->pass->entry, &entries);
    for (size_t i = 0; has_entries && i < entries.count; i++)
        refine_entry(r, entries.items[i]);
    tidy_up(r, components);
    return has_entries;
}

Status refine_module(Rewriter *rewriter, Op *module, const Greedy *options)
{
    Context *ctx = rewriter->ctx;
    Refiner r = {ctx, scratch_open(ctx), .options = options};
    Symbols symbols = {.arena = r.arena, .root = module};
    r.rewriter = (Rewriter){.ctx = ctx, .scratch = scratch_open(ctx), .symbols = &symbols};
    r.environment = (RuleEnvironment){&symbols, module, options->option_values, .refiner = &r};
    r.attempt = (Attempt){&r.rewriter, .explained = &r.explained, r.arena};
    r.graph = call_graph_build(r.arena, module);
    r.budget = BUDGET_BASE + BUDGET_FACTOR * (int64_t)r.graph->op_count;
    Datum sweeps = role_of(&r, module, ROLE_IN_PLACE);
    Status status = sweeps.kind ? refine_in_place(&r, sweeps) : specialize(&r);
    rewriter->changed |= r.rewriter.changed;
    scratch_close(r.rewriter.scratch);
    scratch_close(r.arena);
    return status;
}
