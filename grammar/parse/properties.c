/* properties.c: check the `<{...}>` of an op, as MLIR does while it reads. */
#include "grammar/parse/parser.h"
#include "ir/expr/constraint.h"

static const char *segments_problem(Arena *arena, const OpDef *def, Attr sizes, SlotKind kind)
{
    uint32_t wanted = def->layout.of[kind].count;
    if (sizes->kind != ATTR_DENSE_ARRAY || !type_is_signless(sizes->children[0], 32))
        return "expected DenseI32ArrayAttr for key `value`";
    if (int_array_count(sizes) == wanted)
        return NULL;
    return arena_format(arena, "size mismatch in attribute conversion: %zu vs %u",
                        int_array_count(sizes), wanted);
}

static const char *property_problem(Arena *arena, const OpDef *def, const Slot *slot, Attr attr)
{
    if (slot == def->operand_segments)
        return segments_problem(arena, def, attr, SLOT_OPERAND);
    if (slot == def->result_segments)
        return segments_problem(arena, def, attr, SLOT_RESULT);
    if (constraint_allows_sort(arena->ctx, slot->constraint, attr))
        return NULL;
    return arena_format(arena, "Invalid attribute `%s` in property conversion: %s",
                        slot->name->data, attr_text(arena->ctx, attr));
}

static const char *properties_problem(Arena *arena, const OpDef *def, Attr properties)
{
    const Slots *slots = &def->layout.of[SLOT_PROPERTY];
    if (!attr_is(properties, ATTR_DICTIONARY))
        return "expected DictionaryAttr to set properties";
    if (dictionary_count(properties) && !slots->count)
        return "this operation does not support properties";
    for_each_item(slot, slots) {
        Attr attr = dictionary_find(properties, slot->name);
        const char *problem = attr ? property_problem(arena, def, slot, attr) : NULL;
        if (problem)
            return problem;
    }
    return NULL;
}

/* A native enum may also be given as any integer, or as the attribute that wraps it. */
static Attr native_value(Context *ctx, const EnumDef *wanted, Attr given)
{
    if (attr_is(given, ATTR_INTEGER))
        return attr_integer(ctx, wanted->type, attr_int(given));
    const Constraint *inner =
        term_def(given) && given->count == 1 ? term_def(given)->layout.all.items->constraint : NULL;
    return inner && inner->enumeration == wanted ? given->children[0] : given;
}

static Attr with_native_values(Arena *arena, const OpDef *def, Attr properties)
{
    if (!trait_set_has(&def->traits, TRAIT_NATIVE_PROPERTY) ||
        !attr_is(properties, ATTR_DICTIONARY))
        return properties;
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY]) {
        Attr given = slot->is_native ? dictionary_find(properties, slot->name) : NULL;
        Attr value = given ? native_value(arena->ctx, slot->constraint->enumeration, given) : NULL;
        if (value != given)
            properties = dictionary_with(arena->ctx, properties, slot->name, value);
    }
    return properties;
}

Attr checked_properties(Arena *arena, const OpDef *def, Loc loc, Attr properties)
{
    properties = with_native_values(arena, def, properties);
    const char *problem = properties ? properties_problem(arena, def, properties) : NULL;
    if (problem)
        fail_at(arena->ctx, loc, "invalid properties %s for op %s: %s",
                attr_text(arena->ctx, properties), def->name->data, problem);
    return properties;
}
