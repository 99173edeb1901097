/* outline.c: move ops into a function or a region of their own. */
#include "passes/tf/outline.h"

Op *outline_begin(Pass *pass, Attr name, Loc loc)
{
    OpSpec spec = {bundled_op(pass->ctx, "func.func"), loc, .region_count = 1};
    Op *function = rewriter_create(pass->rewriter, &spec);
    op_set_attr(pass->ctx, function, "sym_name", name);
    symbols_add(pass_symbols(pass), function);
    return function;
}

Values outline_add_inputs(Pass *pass, Op *function, Values inputs)
{
    Block *entry = function_entry(function);
    size_t first = entry->arguments.count;
    for (size_t i = 0; i < inputs.count; i++)
        block_add_argument(pass->ctx, entry, values_at(inputs, i)->type, function->loc);
    Values arguments = values_from(block_arguments(entry), first);
    replace_captured(pass->scratch, function, inputs, arguments);
    return arguments;
}

void outline_end(Pass *pass, Op *function, Values returned, Loc loc)
{
    Block *entry = function_entry(function);
    function_set_type(pass->ctx, function,
                      type_function(pass->ctx, values_types(pass->scratch, block_arguments(entry)),
                                    values_types(pass->scratch, returned)));
    rewriter_at_end(pass->rewriter, entry);
    rewriter_build(pass->rewriter, "func.return", loc, returned, (Types){0}, NULL);
}

ValueVec captured_values(Arena *arena, const Op *holder)
{
    ValueVec captured = {0};
    Map seen = {0};
    for_each_nested_op_post(user, holder)
        for (size_t i = 0; i < user->operand_count; i++) {
            Value *value = op_operand(user, i);
            if (!value_is_inside(value, holder) && map_add(arena, &seen, value))
                vec_push(arena, &captured, value);
        }
    return captured;
}

/* It walks the ops, since a value may have a great many uses elsewhere. */
void replace_captured(Arena *arena, Op *holder, Values old, Values replacements)
{
    if (!old.count)
        return;
    Map mapping = {0};
    for (size_t i = 0; i < old.count; i++)
        map_put(arena, &mapping, values_at(old, i), values_at(replacements, i));
    for_each_nested_op_post(user, holder)
        for (size_t i = 0; i < user->operand_count; i++) {
            Value *replacement = map_get(&mapping, op_operand(user, i));
            if (replacement)
                use_set(&user->operands[i], replacement);
        }
}

static bool escapes(const Use *use)
{
    return !region_contains(value_block(use->value)->region, use->owner->block);
}

static bool has_escaping_use(const Value *value)
{
    for_each_use(use, value)
        if (escapes(use))
            return true;
    return false;
}

ValueVec escaping_values(Arena *arena, const Block *block)
{
    ValueVec values = {0};
    for_each_op(op, block)
        for (size_t i = 0; i < op->result_count; i++)
            if (has_escaping_use(op_result(op, i)))
                vec_push(arena, &values, op_result(op, i));
    return values;
}

void replace_escaping(Rewriter *r, Values old, Values replacements)
{
    for (size_t i = 0; i < old.count; i++)
        for_each_use_safe(use, values_at(old, i))
            if (escapes(use))
                rewriter_set_operand(r, use, values_at(replacements, i));
}
