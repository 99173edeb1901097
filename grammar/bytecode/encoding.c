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
    if (left->kind == STORED_NUMBER)
        return (int)left->slot->index - (int)right->slot->index;
    return str_compare(attr_str(left->name), attr_str(right->name));
}

static StoredProperty stored(const OpDef *def, const Slot *slot, bool is_optional, unsigned version)
{
    StoredProperty property = {slot->name, slot, is_optional ? STORED_OPTIONAL : STORED_ATTR};
    if (slot == def->operand_segments || slot == def->result_segments)
        property.kind = version >= WITH_NATIVE_SEGMENTS ? STORED_SEGMENTS : STORED_ATTR;
    else if (slot->is_native)
        property.kind = STORED_NUMBER;
    return property;
}

StoredProperties stored_properties(Arena *arena, const OpDef *def, const Encoding *encoding,
                                   unsigned version)
{
    StoredProperties list = {0};
    for (size_t i = 0; encoding && i < encoding->fields.count; i++) {
        const EncodedField *field = &encoding->fields.items[i];
        const Slot *slot = layout_find(&def->layout, attr_str(field->name));
        bool is_optional = field->wire->kind == WIRE_OPTIONAL;
        if (slot && slot->kind == SLOT_PROPERTY)
            vec_push(arena, &list, stored(def, slot, is_optional, version));
        else
            vec_push(arena, &list,
                     (StoredProperty){field->name, NULL, is_optional ? STORED_OPTIONAL : STORED_ATTR});
    }
    const Slots *slots = &def->layout.of[SLOT_PROPERTY];
    for (size_t i = 0; !encoding && i < slots->count - def->added_property_count; i++) {
        const Slot *slot = &slots->items[i];
        vec_push(arena, &list,
                 stored(def, slot, slot->arity == ARITY_OPTIONAL || slot->default_value, version));
    }
    if (list.count)
        qsort(list.items, list.count, sizeof *list.items, by_storage);
    return list;
}
