/* retype.c: give the ops that only pass values along the converted types.
 *
 * They are known by their traits, so a pass needs no rule for functions, calls, returns, branches,
 * and ops such as loops. */
#include "ir/traits/flow.h"
#include "passes/rewrite/converter.h"

/* How many values each of `values` becomes. */
static size_t *counts_of(Converter *c, Arena *arena, Types types)
{
    size_t *counts = arena_array(arena, size_t, types.count);
    for (size_t i = 0; i < types.count; i++)
        counts[i] = converted_type(c, types.items[i]).count;
    return counts;
}

/* Each value that an argument or a result becomes gets its attributes. */
static void repeat_attrs(Rewriter *r, Op *op, const char *name, const size_t *counts, size_t count)
{
    Attr list = op_attr(op, name);
    AttrVec repeated = {0};
    if (!attr_is(list, ATTR_ARRAY) || list->count != count)
        return;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < counts[i]; k++)
            vec_push(r->scratch, &repeated, list->children[i]);
    op_set_attr(r->ctx, op, name, repeated.count ? attr_array(r->ctx, attrs_of(&repeated)) : NULL);
}

static bool convert_regions(Converter *c, Op *op)
{
    bool changes = false;
    for_each_region(region, op)
        for_each_block(block, region) {
            changes |= !has_converted_types(c, block_arguments(block));
            converter_convert_block(c, block);
        }
    return changes;
}

static Op *retype_function(Converter *c, Rewriter *r, Op *function)
{
    Type type = function_type(function);
    Types inputs = function_inputs(type), outputs = function_results(type);
    Type new = type_function(r->ctx, converted_types(c, r->scratch, inputs),
                             converted_types(c, r->scratch, outputs));
    if (!convert_regions(c, function) && new == type)
        return NULL;
    function_set_type(r->ctx, function, new);
    repeat_attrs(r, function, "arg_attrs", counts_of(c, r->scratch, inputs), inputs.count);
    repeat_attrs(r, function, "res_attrs", counts_of(c, r->scratch, outputs), outputs.count);
    return function;
}

static bool regions_are_converted(Converter *c, const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region)
            if (!has_converted_types(c, block_arguments(block)))
                return false;
    return true;
}

static bool types_stay(Converter *c, Arena *arena, Types types)
{
    Types converted = converted_types(c, arena, types);
    return converted.count == types.count &&
           (!types.count || memcmp(converted.items, types.items, types.count * sizeof(Type)) == 0);
}

/* Whether what it passes its operands to has the converted types. */
static bool may_follow(Converter *c, Arena *arena, const Op *op)
{
    const Op *parent = op_parent(op);
    for (size_t i = 0; i < op->successor_count; i++)
        if (!has_converted_types(c, block_arguments(op_successor(op, i))))
            return false;
    if (op->successor_count)
        return op_has(op, TRAIT_BRANCH);
    if (op_has(op, TRAIT_RETURN_LIKE) && op_has(parent, TRAIT_FUNCTION))
        return types_stay(c, arena, function_results(function_type(parent)));
    return op_leaves_region(op) && has_converted_types(c, op_results(parent)) &&
           regions_are_converted(c, parent);
}

/* A callee outside the pass's root keeps its type. */
static bool passes_values_along(Converter *c, Arena *arena, const Op *op)
{
    if (op_has(op, TRAIT_TERMINATOR))
        return !has_converted_types(c, op_operands(op)) && may_follow(c, arena, op);
    bool is_call = op_has(op, TRAIT_CALL) && op_has(c->environment->root, TRAIT_SYMBOL_TABLE);
    bool names_function = op_has(op, TRAIT_CONSTANT) && attr_is(op_constant(op), ATTR_SYMBOL) &&
                          op_has(c->environment->root, TRAIT_SYMBOL_TABLE);
    if (!is_call && !names_function && !op_has(op, TRAIT_ENTERS))
        return false;
    return !has_converted_types(c, op_operands(op)) || !has_converted_types(c, op_results(op)) ||
           !regions_are_converted(c, op);
}

static Op *retype(Converter *c, Rewriter *r, Op *op)
{
    OpSpec spec = op_spec(r->scratch, op);
    const size_t *inputs = counts_of(c, r->scratch, values_types(r->scratch, spec.operands));
    const size_t *outputs = counts_of(c, r->scratch, spec.results);
    ValueVec operands = {0};
    for (size_t i = 0; i < op->operand_count; i++)
        values_append(r->scratch, &operands, converted_value(c, &(Value *){op_operand(op, i)}));
    spec.properties = resized_properties(r, op, inputs, outputs);
    spec.operands = values_of(&operands);
    spec.results = converted_types(c, r->scratch, spec.results);
    Op *remade = rewriter_remake(r, op, &spec);
    if (op_has(op, TRAIT_CALL)) {
        Span arguments = op_span(op, call_argument_slot(op));
        repeat_attrs(r, remade, "arg_attrs", inputs + arguments.first, arguments.count);
        repeat_attrs(r, remade, "res_attrs", outputs, op->result_count);
    }
    convert_regions(c, remade);
    converter_replace(c, op_results(op), op_results(remade));
    converter_erase(c, op);
    return remade;
}

Op *retype_by_traits(Converter *c, Rewriter *r, Op *op)
{
    if (!c->pass->types.count || c->pass->has_only_rules)
        return NULL;
    Op *retyped = op_has(op, TRAIT_FUNCTION)               ? retype_function(c, r, op)
                  : passes_values_along(c, r->scratch, op) ? retype(c, r, op)
                                                           : NULL;
    r->changed |= retyped != NULL;
    return retyped;
}
