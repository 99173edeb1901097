/* program.c: lower what has no meaning, call a function, and make constants or data of its
 * results. */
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

/* An array stands for a tuple too. */
static bool is_tuple_of(Data data, size_t count)
{
    if (data.constant)
        return attr_is(data.constant, ATTR_ARRAY) && data.constant->count == count;
    return !data.type && data.count == count;
}

static Data item_of(Data tuple, size_t index)
{
    return tuple.constant ? (Data){.constant = tuple.constant->children[index]}
                          : tuple.items[index];
}

static Type type_of(Data data)
{
    return data.constant ? attr_type(data.constant) : data.type;
}

static bool suits(Data data, Type type)
{
    if (type->kind == TYPE_TUPLE) {
        bool all_suit = is_tuple_of(data, type->count);
        for (size_t i = 0; all_suit && i < type->count; i++)
            all_suit = suits(item_of(data, i), type->children[i]);
        return all_suit;
    }
    if (type->kind == TYPE_COMPLEX && !data.type)
        return data.constant && is_tuple_of(data, 2) &&
               suits(item_of(data, 0), type->children[0]) &&
               suits(item_of(data, 1), type->children[0]);
    Type given = type_of(data);
    return (data.constant && holding_of(type) == HOLDS_ATTR) ||
           (given && type_element(given) == type_element(type) && shapes_compatible(given, type));
}

static Status check_arguments(Context *ctx, const Op *function, Data arguments)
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
                type_of(arguments.items[i]) ? ", but has the type " : "",
                type_of(arguments.items[i]) ? attr_text(ctx, type_of(arguments.items[i])) : "");
    return true;
}

static Datum borrowed(Machine *m, Data data)
{
    Type element = type_element(data.type);
    if (!is_element_type(element))
        machine_stop(m, RUN_UNSUPPORTED, "elements of type '%s'", attr_text(m->ctx, element));
    return datum_array(array_borrow(m, element, type_shape(data.type), data.bytes,
                                    data.size == element_size(element)));
}

static Datum value_of(Machine *m, Arena *arena, Data data, Type type)
{
    if (type->kind == TYPE_TUPLE) {
        Datum *items = arena_array(arena, Datum, type->count);
        for (size_t i = 0; i < type->count; i++)
            items[i] = value_of(m, arena, item_of(data, i), type->children[i]);
        return datum_list(items, type->count);
    }
    Datum value = data.type ? borrowed(m, data) : datum_attr(data.constant);
    if (type->kind != TYPE_MEMREF)
        return value;
    const Array *elements = expect_array(m, value, NULL);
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

/* The bytes are on the machine's heap. Those of an argument or a constant are copied there. */
static Data data_of(Machine *m, Datum value, Type type)
{
    if (value.kind == DATUM_LIST) {
        Data *items = arena_array(m->heap, Data, value.count);
        for (size_t i = 0; i < value.count; i++)
            items[i] = data_of(m, value.items[i], type->children[i]);
        return (Data){.items = items, .count = value.count};
    }
    Array *a = holding_of(type) == HOLDS_ATTR ? NULL : array_of_datum(m, value, NULL);
    if (!a || array_has_poison(a) || !type_is_number(array_element(a)))
        return (Data){.constant = constant_of(m, m->heap, value, type)};
    a = array_packed(a);
    size_t size = (size_t)array_check(a) * a->item_size;
    const char *bytes = size ? a->storage->data + array_start(a) : "";
    return (Data){type_of_constant(a, type),
                  a->storage->is_borrowed ? arena_copy(m->heap, bytes, size) : bytes, .size = size};
}

typedef struct EntryCall {
    Data arguments;
    Arena *keeper; /* of the results; NULL if they are to be a constant */
    const Op *function;
    Data results;
} EntryCall;

static void call_entry(Machine *m, void *data)
{
    EntryCall *call = data;
    Context *ctx = m->ctx;
    Arena *arena = scratch_open(ctx);
    Type type = function_type(call->function);
    m->run.op = call->function;
    Datum arguments = value_of(m, arena, call->arguments, type_tuple(ctx, function_inputs(type)));
    Datum results = machine_call(m, arena, call->function, arguments);
    if (function_entry(call->function))
        m->run.op = m->run.exit->op;
    if (results.count != function_results(type).count)
        machine_stop(m, RUN_UNDEFINED, "the function gives the wrong number of results");
    Type tuple = type_tuple(ctx, function_results(type));
    call->results = call->keeper ? data_of(m, results, tuple)
                                 : (Data){.constant = constant_of(m, arena, results, tuple)};
    scratch_close(arena);
}

UNWINDS static Status run_in(Arena *arena, const Op *root, const Invocation *invocation,
                             EntryCall *call)
{
    Context *ctx = arena->ctx;
    call->function = find_entry_point(ctx, root, invocation->name);
    if (!call->function || !check_arguments(ctx, call->function, call->arguments))
        return false;
    Machine *m = machine_open(
        ctx, &(MachineOptions){invocation->limits, .output = invocation->output,
                               .symbols = &(Symbols){.arena = arena}, .fold = fold_by_rules});
    Ending ending = machine_run(m, call_entry, call);
    buffer_flush(invocation->output);
    if (ending != RUN_FINISHED)
        machine_report(m);
    else if (call->keeper)
        arena_absorb(call->keeper, m->heap);
    machine_close(m);
    return ending == RUN_FINISHED;
}

UNWINDS static Status lower_and_run(Context *ctx, const Module *module,
                                    const Invocation *invocation, EntryCall *call)
{
    Arena *scratch = scratch_open(ctx), *outer_ir = ctx->ir;
    RuleSets sets = lowering_files(ctx, scratch);
    Module lowered = sets.count ? module_clone(ctx, module) : *module;
    if (sets.count)
        lower_by_rules(ctx, scratch, lowered.root, &sets);
    Status succeeded = run_in(scratch, lowered.root, invocation, call);
    if (sets.count)
        module_close(&lowered);
    ctx->ir = outer_ir;
    scratch_close(scratch);
    return succeeded;
}

Attr program_run(Context *ctx, const Module *module, const Invocation *invocation)
{
    Arena *scratch = scratch_open(ctx);
    Data *items = arena_array(scratch, Data, invocation->arguments.count);
    for (size_t i = 0; i < invocation->arguments.count; i++)
        items[i].constant = invocation->arguments.items[i];
    EntryCall call = {.arguments = {.items = items, .count = invocation->arguments.count}};
    lower_and_run(ctx, module, invocation, &call);
    scratch_close(scratch);
    return call.results.constant;
}

const Data *program_run_data(Arena *arena, const Module *module, const Invocation *invocation,
                             Data arguments)
{
    EntryCall call = {arguments, .keeper = arena};
    if (!lower_and_run(arena->ctx, module, invocation, &call))
        return NULL;
    return arena_copy(arena, &call.results, sizeof call.results);
}
