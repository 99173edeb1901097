/* encoding.c: what reading and writing must agree on about fields and properties. */
#include "grammar/bytecode/encoding.h"
#include "grammar/bytecode/numbers.h"
#include <stdlib.h>

bool means_absent(const EncodedField *field, Datum value)
{
    if (field->parameter->arity != ARITY_OPTIONAL || field->wire->kind == WIRE_OPTIONAL ||
        field->wire->kind <= WIRE_TYPE)
        return false;
    return attr_is(datum_as_attr(value), ATTR_STRING) ? !value.attr->size : !datum_holds(value);
}

static int rank_of(const StoredProperty *property)
{
    return property->kind <= STORED_OPTIONAL ? 0 : (int)property->kind;
}

static int by_storage(const void *a, const void *b)
{
    const StoredProperty *left = a, *right = b;
    if (rank_of(left) != rank_of(right))
        return rank_of(left) - rank_of(right);
    if (left->kind == STORED_NATIVE)
        return (int)left->position - (int)right->position;
    return str_compare(attr_str(left->name), attr_str(right->name));
}

static bool holds_segment_sizes(const OpDef *def, const Slot *slot)
{
    return slot && (slot == def->operand_segments || slot == def->result_segments);
}

static StoredProperty stored_slot(const OpDef *def, const Slot *slot, unsigned version)
{
    Storage kind =
        slot->arity == ARITY_OPTIONAL || slot->default_value ? STORED_OPTIONAL : STORED_ATTR;
    if (holds_segment_sizes(def, slot))
        kind = version >= WITH_NATIVE_SEGMENTS ? STORED_SEGMENTS : STORED_ATTR;
    return (StoredProperty){slot->name, slot, slot->is_native ? STORED_NATIVE : kind, WIRE_VARINT,
                            slot->index};
}

static StoredProperty stored_field(const OpDef *def, const EncodedField *field, uint32_t position)
{
    const Slot *slot = layout_find(&def->layout, attr_str(field->name));
    WireKind wire = field->wire->kind;
    Storage kind = wire == WIRE_ATTR       ? STORED_ATTR
                   : wire == WIRE_OPTIONAL ? STORED_OPTIONAL
                                           : STORED_NATIVE;
    return (StoredProperty){field->name, slot && slot->kind == SLOT_PROPERTY ? slot : NULL, kind,
                            wire, position};
}

StoredProperties stored_properties(Arena *arena, const OpDef *def, const Encoding *encoding,
                                   unsigned version)
{
    StoredProperties list = {0};
    for (uint32_t i = 0; encoding && i < encoding->fields.count; i++) {
        StoredProperty field = stored_field(def, &encoding->fields.items[i], i);
        if (!holds_segment_sizes(def, field.slot))
            vec_push(arena, &list, field);
    }
    const Slots *slots = &def->layout.of[SLOT_PROPERTY];
    for (size_t i = 0; i < slots->count; i++)
        if (holds_segment_sizes(def, &slots->items[i]) ||
            (!encoding && i < slots->count - def->added_property_count))
            vec_push(arena, &list, stored_slot(def, &slots->items[i], version));
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, by_storage);
    return list;
}
