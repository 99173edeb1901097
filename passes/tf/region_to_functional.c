/* region_to_functional.c: turn the regions of TensorFlow's control flow into functions.
 *
 * Regions that only call a function are replaced by its name. Others are outlined, inner ones
 * first, and what they use from outside becomes an operand. Functions get the names that TensorFlow
 * gives them, which is why they are visited last to first. */
#include "ir/traits/effect.h"
#include "passes/tf/executor.h"
#include "passes/tf/function_names.h"
#include "passes/tf/outline.h"

/* Regions that only call a function */

static bool same_values(Values a, Values b)
{
    for (size_t i = 0; i < a.count && a.count == b.count; i++)
        if (values_at(a, i) != values_at(b, i))
            return false;
    return a.count == b.count;
}

static bool only_changes_shape(const Op *op)
{
    return op_is_bundled(op, "tf.Cast") &&
           type_element(op_operand(op, 0)->type) == type_element(op_result(op, 0)->type);
}

/* The chain may be very long, or a cycle in unreachable code. */
static Value *without_casts(Value *value)
{
    enum { MOST_CASTS = 16 };
    for (int i = 0; i < MOST_CASTS && only_changes_shape(value_op(value)); i++)
        value = op_operand(value_op(value), 0);
    return value;
}

static bool is_to_bool(const Op *op)
{
    return op_is_bundled(op, "tf.ToBool") && op->operand_count == 1 && op->result_count == 1 &&
           !op_reads_reference(op);
}

/* The call whose results the region yields, if it holds nothing else but casts. Otherwise NULL. */
static Op *only_call(const Op *op, size_t region)
{
    Op *yield = op_region(op, region)->first->last, *call = yield->previous;
    Values yielded = op_operands(yield);
    if (region == 0 && op_is_bundled(op, "tf.WhileRegion")) {
        yielded = values_slice(yielded, 0, 1);
        if (is_to_bool(call) && same_values(op_results(call), op_operands(yield))) {
            yielded = op_operands(call);
            call = call->previous;
        }
    }
    if (!op_is_bundled(call, "func.call") || !same_values(op_results(call), yielded))
        return NULL;
    for (const Op *earlier = call->previous; earlier; earlier = earlier->previous)
        if (!only_changes_shape(earlier))
            return NULL;
    return call;
}

static ValueVec arguments_of(Arena *arena, const Op *call)
{
    ValueVec arguments = {0};
    for (size_t i = 0; call && i < call->operand_count; i++)
        vec_push(arena, &arguments, without_casts(op_operand(call, i)));
    return arguments;
}

/* The function that the region calls on just these values, or NULL. */
static Attr callee_on(Arena *arena, const Op *op, size_t region, Values wanted)
{
    const Op *call = only_call(op, region);
    ValueVec arguments = arguments_of(arena, call);
    return call && same_values(values_of(&arguments), wanted) ? op_attr(call, "callee") : NULL;
}

static Attr callee_on_arguments(Arena *arena, const Op *op, size_t region)
{
    return callee_on(arena, op, region, block_arguments(op_region(op, region)->first));
}

/* Outlining */

/* The functions of one op, which all take what any of them uses from outside. */
typedef struct Outlined {
    OpVec functions;
    ValueVec inputs;
    Map is_input;
} Outlined;

/* Constants are copied into the function. Returns a reference to it. */
static Attr outline_region(Namer *namer, Outlined *outlined, Region *region, const char *name)
{
    Pass *pass = namer->pass;
    rewriter_at_start(pass->rewriter, op_body(namer->module));
    Op *function = outline_begin(pass, name_for_function(namer, name), region->op->loc);
    symbol_set_visibility(pass->ctx, function, VISIBILITY_PRIVATE);
    rewriter_move_blocks(pass->rewriter, region, op_region(function, 0), NULL);
    vec_push(pass->scratch, &outlined->functions, function);

    ValueVec captured = captured_values(pass->scratch, function), constants = {0}, copies = {0};
    for_each_item(value, &captured) {
        const Op *definer = value_op(*value);
        if (definer && op_has(definer, TRAIT_CONSTANT)) {
            rewriter_at_start(pass->rewriter, function_entry(function));
            vec_push(pass->scratch, &constants, *value);
            vec_push(pass->scratch, &copies,
                     op_result(rewriter_clone(pass->rewriter, definer, NULL), (*value)->index));
        } else if (map_add(pass->scratch, &outlined->is_input, *value)) {
            vec_push(pass->scratch, &outlined->inputs, *value);
        }
    }
    replace_captured(pass->scratch, function, values_of(&constants), values_of(&copies));
    return attr_symbol(pass->ctx, symbol_name(function));
}

/* A loop's body hands the inputs on, and its condition gives only its verdict. */
static void finish_functions(Pass *pass, const Outlined *outlined, bool is_loop)
{
    for (size_t i = 0; i < outlined->functions.count; i++) {
        Op *function = outlined->functions.items[i], *yield = function_entry(function)->last;
        Values inputs = outline_add_inputs(pass, function, values_of(&outlined->inputs));
        ValueVec returned = {0};
        values_append(pass->scratch, &returned, op_operands(yield));
        if (is_loop && i == 0)
            returned.count = 1;
        else if (is_loop)
            values_append(pass->scratch, &returned, inputs);
        outline_end(pass, function, values_of(&returned), yield->loc);
        rewriter_erase(pass->rewriter, yield);
    }
}

/* The new ops */

static void copy_entries(Context *ctx, Attr dictionary, Op *to, bool are_properties)
{
    for (size_t i = 0; i < dictionary_count(dictionary); i++) {
        NamedAttr entry = dictionary_at(dictionary, i);
        if (are_properties || entry.name->data[0] == '_' || attr_is_text(entry.name, "device"))
            op_set_attr(ctx, to, entry.name->data, entry.value);
    }
}

/* Replaces the op with one that has the inputs after its operands. */
static Op *replace_op(Pass *pass, Op *op, const char *name, Values inputs, bool returns_inputs)
{
    ValueVec operands = {0}, results = {0};
    values_append(pass->scratch, &operands, op_operands(op));
    values_append(pass->scratch, &operands, inputs);
    values_append(pass->scratch, &results, op_results(op));
    if (returns_inputs)
        values_append(pass->scratch, &results, inputs);
    rewriter_before(pass->rewriter, op);
    Op *functional = rewriter_build(pass->rewriter, name, op->loc, values_of(&operands),
                                    values_types(pass->scratch, values_of(&results)), NULL);
    copy_entries(pass->ctx, op->properties, functional, true);
    copy_entries(pass->ctx, op->attributes, functional, false);
    /* XLA needs to see the constants that a region could use directly. */
    if (!op_is_bundled(op, "tf.GeneratorDatasetRegion"))
        op_set_attr(pass->ctx, functional, "_xla_propagate_compile_time_consts",
                    attr_bool(pass->ctx, true));
    rewriter_replace(pass->rewriter, op, values_slice(op_results(functional), 0, op->result_count));
    return functional;
}

static bool only_read_by(Context *ctx, const OpVec *functions, size_t argument)
{
    for_each_item(function, functions)
        for_each_use(use, block_argument(function_entry(*function), argument))
            if (op_effects(ctx, use->owner) != MAY_READ)
                return false;
    return functions->count;
}

/* The list numbers the operands that the op had before it had regions. An entry stays if it still
 * numbers what the first region passed to its function, or a variable that is plainly only read. */
static void trim_read_only_inputs(Pass *pass, Op *choice, ValueVec passed, const Outlined *outlined)
{
    Attr numbers = op_attr(choice, "_read_only_resource_inputs");
    if (!attr_is(numbers, ATTR_ARRAY))
        return;
    AttrVec kept = {0};
    for (size_t i = 0; i < numbers->count; i++) {
        Attr number = numbers->children[i];
        size_t input = attr_is(number, ATTR_INTEGER) ? (size_t)attr_int(number) - 1 : SIZE_MAX;
        if (input >= outlined->inputs.count)
            continue;
        if ((input < passed.count &&
             passed.items[input] == without_casts(outlined->inputs.items[input])) ||
            only_read_by(pass->ctx, &outlined->functions, input))
            vec_push(pass->scratch, &kept, number);
    }
    op_set_attr(pass->ctx, choice, "_read_only_resource_inputs",
                attr_array(pass->ctx, attrs_of(&kept)));
}

/* A tf.If takes any tensor for its condition. */
static void skip_to_bool(Rewriter *r, Op *choice)
{
    Op *to_bool = value_op(op_operand(choice, 0));
    if (!is_to_bool(to_bool))
        return;
    rewriter_set_operand(r, &choice->operands[0], op_operand(to_bool, 0));
    if (!op_has_uses(to_bool))
        rewriter_erase(r, to_bool);
}

static void outline_branches(Namer *namer, Outlined *outlined, Op *op, Attr *callees)
{
    static const char *const kinds[] = {"then", "else"};
    const char *stem = NULL;
    for (size_t i = 0; i < countof(kinds); i++) {
        Attr old = op_attr(op, arena_format(namer->pass->scratch, "_%s_func_name", kinds[i]));
        bool has_name = attr_is(old, ATTR_STRING) && old->size;
        if (!has_name && !stem)
            stem = name_of_node(namer, op);
        callees[i] =
            outline_region(namer, outlined, op_region(op, i),
                           has_name ? name_numbered(namer, old->data)
                                    : arena_format(namer->pass->scratch, "%s_%s", stem, kinds[i]));
    }
    finish_functions(namer->pass, outlined, false);
}

static Status convert_if(Namer *namer, Op *op)
{
    Pass *pass = namer->pass;
    ValueVec passed = arguments_of(pass->scratch, only_call(op, 0));
    Attr callees[] = {callee_on(pass->scratch, op, 0, values_of(&passed)),
                      callee_on(pass->scratch, op, 1, values_of(&passed))};
    Outlined outlined = {0};
    if (callees[0] && callees[1])
        outlined.inputs = passed;
    else
        outline_branches(namer, &outlined, op, callees);
    Op *choice = replace_op(pass, op, "tf.If", values_of(&outlined.inputs), false);
    op_set_attr(pass->ctx, choice, "then_branch", callees[0]);
    op_set_attr(pass->ctx, choice, "else_branch", callees[1]);
    trim_read_only_inputs(pass, choice, passed, &outlined);
    skip_to_bool(pass->rewriter, choice);
    return true;
}

static Status convert_case(Namer *namer, Op *op)
{
    Pass *pass = namer->pass;
    ValueVec passed = arguments_of(pass->scratch, only_call(op, 0));
    const char *stem = name_of_node(namer, op);
    Outlined outlined = {0};
    AttrVec callees = {0};
    for (size_t i = 0; i < op->region_count; i++)
        vec_push(pass->scratch, &callees,
                 outline_region(namer, &outlined, op_region(op, i),
                                arena_format(pass->scratch, "%s_branch%zu", stem, i)));
    finish_functions(pass, &outlined, false);
    Op *choice = replace_op(pass, op, "tf.Case", values_of(&outlined.inputs), false);
    op_set_attr(pass->ctx, choice, "branches", attr_array(pass->ctx, attrs_of(&callees)));
    trim_read_only_inputs(pass, choice, passed, &outlined);
    return true;
}

static Status convert_while(Namer *namer, Op *op)
{
    Pass *pass = namer->pass;
    Values forwarded = values_from(op_operands(op_body(op)->last), 1);
    if (forwarded.count && !same_values(forwarded, block_arguments(op_body(op))))
        return op_error(
            pass->ctx, op,
            "has no functional form, as its condition changes the values that it forwards");
    Attr condition = callee_on_arguments(pass->scratch, op, 0);
    Attr body = callee_on_arguments(pass->scratch, op, 1);
    Outlined outlined = {0};
    if (!condition || !body) {
        const char *stem = name_of_node(namer, op);
        condition = outline_region(namer, &outlined, op_region(op, 0),
                                   arena_format(pass->scratch, "%s_cond", stem));
        body = outline_region(namer, &outlined, op_region(op, 1),
                              arena_format(pass->scratch, "%s_body", stem));
        finish_functions(pass, &outlined, true);
    }
    Op *loop = replace_op(pass, op, "tf.While", values_of(&outlined.inputs), true);
    op_set_attr(pass->ctx, loop, "cond", condition);
    op_set_attr(pass->ctx, loop, "body", body);
    if (!op_attr(loop, "parallel_iterations"))
        op_set_attr(pass->ctx, loop, "parallel_iterations",
                    attr_integer(pass->ctx, common(pass->ctx)->i64, 10));
    return true;
}

static Status convert_generator(Namer *namer, Op *op)
{
    static const char *const kinds[] = {"init", "next", "finalize"};
    Pass *pass = namer->pass;
    ValueVec captured = captured_values(pass->scratch, op);
    for_each_item(value, &captured)
        if (!value_op(*value) || !op_has(value_op(*value), TRAIT_CONSTANT))
            return op_error(pass->ctx, op,
                            "has no functional form, as it uses a value from outside");
    const char *stem = name_of_node(namer, op);
    Outlined outlined = {0};
    Attr callees[countof(kinds)];
    for (size_t i = 0; i < countof(kinds); i++) {
        callees[i] = callee_on_arguments(pass->scratch, op, i);
        if (!callees[i])
            callees[i] = outline_region(namer, &outlined, op_region(op, i),
                                        arena_format(pass->scratch, "%s_%s", stem, kinds[i]));
    }
    finish_functions(pass, &outlined, false);
    Op *dataset = replace_op(pass, op, "tf.GeneratorDataset", (Values){0}, false);
    for (size_t i = 0; i < countof(kinds); i++)
        op_set_attr(pass->ctx, dataset, arena_format(pass->scratch, "%s_func", kinds[i]),
                    callees[i]);
    return true;
}

static const struct {
    const char *name;
    Status (*convert)(Namer *namer, Op *op);
} conversions[] = {
    {"tf.IfRegion", convert_if},
    {"tf.CaseRegion", convert_case},
    {"tf.WhileRegion", convert_while},
    {"tf.GeneratorDatasetRegion", convert_generator},
};

static Status convert_op(Namer *namer, Op *op)
{
    for (size_t i = 0; i < countof(conversions); i++) {
        if (!op_is_bundled(op, conversions[i].name))
            continue;
        if (symbol_scope(op) != namer->module)
            return op_error(namer->pass->ctx, op,
                            "is where the module's functions cannot be named");
        return conversions[i].convert(namer, op);
    }
    return true;
}

static Status run(Pass *pass, Op *module)
{
    OpVec ops = {0};
    for_each_op_reverse(function, op_body(module))
        if (op_is_bundled(function, "func.func"))
            for_each_nested_op_post(op, function)
                if (op->region_count)
                    vec_push(pass->scratch, &ops, op);
    Namer namer = {.pass = pass, .module = module};
    for_each_item(op, &ops)
        if (!convert_op(&namer, *op))
            return false;
    return true;
}

const PassInfo pass_region_to_functional = {
    .name = "region-control-flow-to-functional",
    .other_name = "tf-region-control-flow-to-functional",
    .title = "RegionControlFlowToFunctionalPass",
    .summary = "Turn the regions of TensorFlow's control flow into functions",
    .anchor = "builtin.module",
    .run = run,
};
