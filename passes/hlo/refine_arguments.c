/* refine_arguments.c: give the arguments of a module's entry function more precise types.
 *
 * Each passes through a custom call that has the old type, so the body stays valid until
 * --stablehlo-refine-shapes carries the new types on. */
#include "grammar/parse/parser.h"
#include "ir/terms/elements.h"
#include "ir/traits/refinement.h"
#include "passes/manager/pass.h"

static Status prepare(Pass *pass)
{
    const char *text = arena_format(pass->scratch, "tuple<%s>", pass_string(pass, "types"));
    Source source = {.name = str("<types>"), .text = str(text)};
    pass->state = (void *)parse_attr_source(pass->ctx, &source);
    return true;
}

/* The function called `main`, or else the only one. */
static Op *find_entry(const Op *module)
{
    Op *found = NULL;
    size_t count = 0;
    for_each_op(op, op_region(module, 0)->first) {
        if (!op_has(op, TRAIT_FUNCTION) || !function_entry(op))
            continue;
        if (attr_is_text(symbol_name(op), "main"))
            return op;
        found = op;
        count++;
    }
    return count == 1 ? found : NULL;
}

/* NULL if the new type only adds to the old one. */
static const char *problem_with(Context *ctx, Type old, Type type)
{
    if (old == type)
        return NULL;
    if (old->kind != TYPE_TENSOR || type->kind != TYPE_TENSOR)
        return "must be a tensor";
    if (type_element(old) != type_element(type))
        return "element types must match";
    if (!type_is_ranked(type))
        return "must be ranked";
    if (type_is_ranked(old) && type_rank(old) != type_rank(type))
        return "rank must match operand rank";
    return type_refined(ctx, type, old) == type
               ? NULL
               : "dimension sizes must match for static dimensions";
}

static Status check_types(Context *ctx, const Op *function, Types types)
{
    Types old = function_inputs(function_type(function));
    if (old.count != types.count)
        return op_error(ctx, function,
                        "number of refinements must match number of op operands %zu vs %zu",
                        (size_t)types.count, (size_t)old.count);
    for (size_t i = 0; i < old.count; i++) {
        const char *problem = problem_with(ctx, old.items[i], types.items[i]);
        if (problem)
            return op_error(ctx, function,
                            "invalid refinement for argument %zu, refinement %s in %s -> %s", i,
                            problem, attr_text(ctx, old.items[i]), attr_text(ctx, types.items[i]));
    }
    return true;
}

static Attr vector_of(Context *ctx, Ints numbers)
{
    int64_t count = (int64_t)numbers.count;
    Type type = type_tensor(ctx, (Ints){&count, 1}, common(ctx)->i64, NULL);
    return attr_dense(ctx, type, numbers.items, numbers.count * sizeof(int64_t));
}

UNWINDS static void wrap_argument(Rewriter *r, Value *argument, Type type)
{
    Context *ctx = r->ctx;
    Loc loc = value_loc(argument);
    Attr sizes = vector_of(ctx, type_shape(type));
    Op *shape = rewriter_constant_op(r, bundled_op(ctx, "stablehlo.constant"), sizes,
                                     attr_type(sizes), loc);
    Attr target = attr_string(ctx, str("stablehlo.shape_refinement_operand_wrapper"));
    Op *wrapper = rewriter_build(
        r, "stablehlo.custom_call", loc, values_listed(argument, op_result(shape, 0)),
        (Types){&argument->type, 1},
        dictionary_with(ctx, NULL, attr_string(ctx, str("call_target_name")), target));
    op_set_attr(ctx, wrapper, "indices_of_shape_operands",
                vector_of(ctx, (Ints){&(int64_t){1}, 1}));
    rewriter_replace_uses(r, argument, op_result(wrapper, 0));
    use_set(&wrapper->operands[0], argument);
    argument->type = type;
}

static Status run(Pass *pass, Op *module)
{
    Type tuple = pass->state;
    Types types = {tuple->children, tuple->count};
    Op *function = find_entry(module);
    if (!function)
        return error_at(pass->ctx, module->loc,
                        "the module needs a function called '@main', or just one function");
    if (!check_types(pass->ctx, function, types))
        return false;
    Block *entry = function_entry(function);
    rewriter_at_start(pass->rewriter, entry);
    for (size_t i = 0; i < types.count; i++)
        if (block_argument(entry, i)->type != types.items[i])
            wrap_argument(pass->rewriter, block_argument(entry, i), types.items[i]);
    rewriter_set_signature(
        pass->rewriter, function,
        type_function(pass->ctx, types, function_results(function_type(function))));
    return true;
}

static const PassOption options[] = {
    {"types", OPTION_STRING, "", "The type of each argument, between commas"},
    {0},
};

const PassInfo pass_stablehlo_refine_arguments = {
    .name = "stablehlo-refine-arguments",
    .title = "StablehloRefineArgumentsPass",
    .summary = "Give the arguments of the main function more precise types",
    .anchor = "builtin.module",
    .options = options,
    .prepare = prepare,
    .run = run,
};
