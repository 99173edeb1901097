/* encoding.c: what reading and writing must agree on about fields and properties. */
#include "grammar/bytecode/encoding.h"
#include "grammar/bytecode/numbers.h"
#include <stdlib.h>

bool means_absent(const EncodedField *field, Datum value)
{
    if (field->parameter->arity != ARITY_OPTIONAL || field->wire->kind == WIRE_OPTIONAL ||
        field->wire->kind == WIRE_FLAGGED || field->wire->kind <= WIRE_TYPE)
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

/* An op that does not tell its segments apart says how many there are by a default. */
static bool holds_segment_sizes(const OpDef *def, const Slot *slot)
{
    return slot && (slot == def->operand_segments || slot == def->result_segments ||
                    (attr_is(slot->default_value, ATTR_DENSE_ARRAY) &&
                     str_is(attr_str(slot->name), "operandSegmentSizes")));
}

size_t segment_count(const OpDef *def, const Slot *sizes)
{
    if (sizes == def->operand_segments || sizes == def->result_segments)
        return def->layout.of[sizes == def->operand_segments ? SLOT_OPERAND : SLOT_RESULT].count;
    return int_array_count(sizes->default_value);
}

static StoredProperty stored_slot(const OpDef *def, const Slot *slot, unsigned version)
{
    bool is_optional = slot->arity == ARITY_OPTIONAL || slot->default_value;
    StoredKind kind = is_optional && !slot->is_expected ? STORED_OPTIONAL : STORED_ATTR;
    if (holds_segment_sizes(def, slot))
        kind = version >= WITH_NATIVE_SEGMENTS ? STORED_SEGMENTS : STORED_ATTR;
    return (StoredProperty){slot->name, slot, slot->is_native ? STORED_NATIVE : kind, WIRE_VARINT,
                            slot->index};
}

static StoredProperty stored_field(const OpDef *def, const EncodedField *field, uint32_t position)
{
    const Slot *slot = layout_find(&def->layout, attr_str(field->name));
    WireKind wire = field->wire->kind;
    StoredKind kind = wire == WIRE_ATTR       ? STORED_ATTR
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
            (!encoding && !slots->items[i].is_later &&
             i < slots->count - def->added_property_count))
            vec_push(arena, &list, stored_slot(def, &slots->items[i], version));
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, by_storage);
    return list;
}
