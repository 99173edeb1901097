/* program.c: lower what has no meaning, call a function, and make constants of its results. */
#include "passes/execute/program.h"
#include "ir/run/execution.h"
#include "ir/verify/verifier.h"
#include "passes/rewrite/convert.h"
#include "passes/rewrite/fold.h"
#include "passes/rewrite/greedy.h"

/* Rules as meanings */

bool fold_by_rules(Arena *arena, const Op *op, const Attr *constants, Folded *results)
{
    Context *ctx = arena->ctx;
    RuleSets sets = rules_of_users(ctx, arena);
    vec_push(arena, &sets, rules_of_dialects(ctx));
    for_each_item(set, &sets)
        if (op_fold(ctx, arena, *set, (Op *)op, constants, results))
            return true;
    return false;
}

static bool lacks_meaning(Context *ctx, const Op *op)
{
    return !op_def_can_run(ctx, op->def);
}

static bool is_needed(Context *ctx, const PassDef *pass, const Op *root)
{
    for_each_nested_op(op, root) {
        const OpRules *rules = rules_for(ctx, pass->rules, op->def);
        if ((rules->folds.count || rules->rewrites.count) && lacks_meaning(ctx, op))
            return true;
    }
    return false;
}

static Attr default_options(Context *ctx, Arena *arena, const PassDef *pass)
{
    Eval eval = {.ctx = ctx, .arena = arena};
    Attr options = NULL;
    for_each_item(option, &pass->options)
        options = dictionary_with(ctx, options, option->name,
                                  constraint_convert(&eval, NULL, option->default_value));
    return options;
}

UNWINDS static Status rewrite_unrunnable(Rewriter *rewriter, Op *root, Greedy greedy)
{
    greedy.simplify = SIMPLIFY_DISABLED;
    greedy.wants = lacks_meaning;
    return rewrite_greedily(rewriter, root, &greedy);
}

UNWINDS static Status lower_by_pass(Rewriter *rewriter, Op *root, const PassDef *pass)
{
    if (pass->extends || !is_needed(rewriter->ctx, pass, root))
        return true;
    Greedy greedy = greedy_of_pass(pass);
    greedy.option_values = default_options(rewriter->ctx, rewriter->scratch, pass);
    return is_conversion(pass) ? convert(rewriter, root, pass, greedy.option_values)
                               : rewrite_unrunnable(rewriter, root, greedy);
}

UNWINDS static Status lower_by_file(Rewriter *rewriter, Op *root, RuleSet *file)
{
    if (!rewrite_unrunnable(rewriter, root, greedy_until_settled(file)))
        return false;
    for_each_item(pass, rules_passes(file))
        if (!lower_by_pass(rewriter, root, *pass))
            return false;
    return true;
}

/* A rule of one file may make an op that another lowers. */
UNWINDS static void lower_by_rules(Context *ctx, Arena *arena, Op *root, const RuleSets *sets)
{
    bool changed = true;
    for (size_t round = 0; round < sets->count && changed; round++) {
        Symbols symbols = {.arena = arena};
        Rewriter rewriter = {ctx, arena, .symbols = &symbols};
        for_each_item(set, sets)
            if (!lower_by_file(&rewriter, root, *set))
                context_unwind(ctx);
        changed = rewriter.changed;
    }
    if (!verify(ctx, root))
        context_unwind(ctx);
}

static RuleSets lowering_files(Context *ctx, Arena *arena)
{
    RuleSets sets = rules_of_users(ctx, arena), owned = rules_beside_dialects(ctx, arena);
    for_each_item(set, &owned)
        vec_push(arena, &sets, *set);
    return sets;
}

/* Calling */

const Op *find_entry_point(Context *ctx, const Op *root, Str name)
{
    Suggestion suggestion = {.wanted = name};
    const Op *first = op_has(root, TRAIT_FUNCTION) ? root : walk_next(root, root);
    for (const Op *op = first; op; op = op == root ? NULL : walk_skip(op, root)) {
        if (!op_has(op, TRAIT_FUNCTION) || !symbol_name(op))
            continue;
        if (str_equal(attr_str(symbol_name(op)), name))
            return op;
        suggestion_consider(&suggestion, attr_str(symbol_name(op)));
    }
    Arena *scratch = scratch_open(ctx);
    error_at(ctx, root->loc, "there is no function '%.*s'%s", STR_ARGS(name),
             suggestion_text(scratch, &suggestion));
    scratch_close(scratch);
    return NULL;
}

static bool suits(Attr constant, Type type)
{
    if (type->kind == TYPE_TUPLE) {
        bool all_suit = attr_is(constant, ATTR_ARRAY) && constant->count == type->count;
        for (size_t i = 0; all_suit && i < type->count; i++)
            all_suit = suits(constant->children[i], type->children[i]);
        return all_suit;
    }
    if (type->kind == TYPE_COMPLEX)
        return attr_is(constant, ATTR_ARRAY) && constant->count == 2 &&
               suits(constant->children[0], type->children[0]) &&
               suits(constant->children[1], type->children[0]);
    Type given = attr_type(constant);
    return holding_of(type) == HOLDS_ATTR ||
           (given && type_element(given) == type_element(type) && shapes_compatible(given, type));
}

static Status check_arguments(Context *ctx, const Op *function, Attrs arguments)
{
    Types inputs = function_inputs(function_type(function));
    if (inputs.count != arguments.count)
        return error_at(ctx, function->loc, "'@%s' takes %zu argument%s, but got %zu",
                        symbol_name(function)->data, inputs.count, inputs.count == 1 ? "" : "s",
                        arguments.count);
    for (size_t i = 0; i < inputs.count; i++)
        if (!suits(arguments.items[i], inputs.items[i]))
            return error_at(
                ctx, function->loc, "argument #%zu must be a constant for '%s'%s%s", i,
                attr_text(ctx, inputs.items[i]),
                attr_type(arguments.items[i]) ? ", but has the type " : "",
                attr_type(arguments.items[i]) ? attr_text(ctx, attr_type(arguments.items[i])) : "");
    return true;
}

static Datum value_of(Machine *m, Arena *arena, Attr constant, Type type)
{
    if (type->kind == TYPE_TUPLE) {
        Datum *items = arena_array(arena, Datum, type->count);
        for (size_t i = 0; i < type->count; i++)
            items[i] = value_of(m, arena, constant->children[i], type->children[i]);
        return datum_list(items, type->count);
    }
    if (type->kind != TYPE_MEMREF)
        return datum_attr(constant);
    const Array *elements = expect_array(m, datum_attr(constant), NULL);
    Array *memory = array_laid_out(m, type, array_sizes(elements), false);
    array_assign(memory, elements);
    return datum_array(memory);
}

static Attr constant_of(Machine *m, Arena *arena, Datum value, Type type)
{
    if (value.kind == DATUM_LIST) {
        Attr *items = arena_array(arena, Attr, value.count);
        for (size_t i = 0; i < value.count; i++)
            items[i] = constant_of(m, arena, value.items[i], type->children[i]);
        return attr_array(m->ctx, (Attrs){items, value.count});
    }
    if (value.kind == DATUM_ATTR)
        return value.attr;
    Array *a = array_of_datum(m, value, NULL);
    Attr constant = a ? array_to_attr(a, type) : NULL;
    if (!constant)
        machine_stop(m, RUN_FAILED, "a result is poison%s%s", a && a->rank ? ": " : "",
                     a && a->rank ? array_text(m->heap, a, type, 64) : "");
    return constant;
}

typedef struct EntryCall {
    const Op *function;
    Attrs arguments;
    Attr results;
} EntryCall;

static void call_entry(Machine *m, void *data)
{
    EntryCall *call = data;
    Context *ctx = m->ctx;
    Arena *arena = scratch_open(ctx);
    Type type = function_type(call->function);
    m->run.op = call->function;
    Datum arguments = value_of(m, arena, attr_array(ctx, call->arguments),
                               type_tuple(ctx, function_inputs(type)));
    Datum results = machine_call(m, arena, call->function, arguments);
    if (function_entry(call->function))
        m->run.op = m->run.exit->op;
    if (results.count != function_results(type).count)
        machine_stop(m, RUN_UNDEFINED, "the function gives the wrong number of results");
    call->results = constant_of(m, arena, results, type_tuple(ctx, function_results(type)));
    scratch_close(arena);
}

UNWINDS static Attr run_in(Context *ctx, Arena *arena, const Op *root, const Invocation *invocation)
{
    EntryCall call = {find_entry_point(ctx, root, invocation->name), invocation->arguments, NULL};
    if (!call.function || !check_arguments(ctx, call.function, call.arguments))
        return NULL;
    Machine *m = machine_open(
        ctx, &(MachineOptions){invocation->limits, .output = invocation->output,
                               .symbols = &(Symbols){.arena = arena}, .fold = fold_by_rules});
    Ending ending = machine_run(m, call_entry, &call);
    buffer_flush(invocation->output);
    if (ending != RUN_FINISHED)
        machine_report(m);
    machine_close(m);
    return call.results;
}

Attr program_run(Context *ctx, const Module *module, const Invocation *invocation)
{
    Arena *scratch = scratch_open(ctx), *outer_ir = ctx->ir;
    RuleSets sets = lowering_files(ctx, scratch);
    Module lowered = sets.count ? module_clone(ctx, module) : *module;
    if (sets.count)
        lower_by_rules(ctx, scratch, lowered.root, &sets);
    Attr results = run_in(ctx, scratch, lowered.root, invocation);
    if (sets.count)
        module_close(&lowered);
    ctx->ir = outer_ir;
    scratch_close(scratch);
    return results;
}
