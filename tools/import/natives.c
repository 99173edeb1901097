/* natives.c: the properties that MLIR holds as C++ values, and not as attributes.
 *
 * Each is declared as the attribute that the generic form shows. */
#include "tools/import/constraints.h"
#include "tools/import/cpp.h"
#include "tools/import/ops.h"
#include "tools/import/terms.h"

#define UNIT "UnitAttr | BoolAttr"

const char *native_constraint(Dialect *dialect, const Record *property)
{
    const Record *base = field_record(property, "baseProperty");
    const char *storage = cpp_tidy(field_text(property, "storageType"));
    if (record_is(property, "OptionalProp") || record_is(property, "OptionalProperty"))
        return "ArrayAttr";
    if (base)
        return native_constraint(dialect, base);
    if (enum_within(property))
        return field_number(property, "storeInCustomAttribute")
                   ? "AnyAttr"
                   : enum_name(dialect, enum_within(property));
    if (record_is(property, "_cls_UnitProp"))
        return UNIT;
    if (record_is(property, "_cls_StringProp"))
        return "StrAttr";
    if (!record_is(property, "IntProp") || !is_among(storage, "bool int32_t int64_t"))
        return "AnyAttr";
    return equal(storage, "bool") ? "BoolAttr" : equal(storage, "int32_t") ? "I32Attr" : "I64Attr";
}

bool native_has_syntax(const Slot *slot)
{
    return !is_among(slot->constraint.text, "AnyAttr ArrayAttr") &&
           !equal(slot->constraint.text, UNIT) && !*field_text(slot->record, "mnemonic");
}

/* As a field of an `encoding`. NULL if that cannot say how MLIR writes it. */
static const char *field_of(const Slot *slot)
{
    const char *name = spelt_name(slot->name), *constraint = slot->constraint.text;
    if (!record_is(slot->record, "Property"))
        return text("%s%s", name,
                    *slot->mark || *field_text(slot->record, "defaultValue") ? "?" : "");
    if (equal(constraint, "BoolAttr") || equal(constraint, UNIT))
        return text("%s: Byte", name);
    return is_among(constraint, "AnyAttr ArrayAttr StrAttr") ? NULL : text("%s: Varint", name);
}

void declare_natives(Op *op)
{
    List properties = slots_of(op, PROPERTY), fields = {0};
    bool is_known = !field_number(op->record, "useCustomPropertiesEncoding"), has_others = false;
    for_each_in(const Slot, slot, properties) {
        const char *field = field_of(slot);
        list_add(&fields, field);
        is_known &= field != NULL;
        if (!record_is(slot->record, "Property"))
            continue;
        if (field && enum_within(slot->record) && enum_has_syntax(enum_within(slot->record)))
            add_trait(op, text("NativeProperty(%s)", slot->name));
        else
            has_others = true;
    }
    if (!is_known) {
        add_trait(op, "OwnEncoding");
    } else if (has_others) {
        Declaration *encoding = file_declare(&op->scope.dialect->file, ENCODINGS, "");
        encoding->head.text =
            text("%s(%s)", declaration_start("encoding op", op->name), joined(fields, ", "));
        encoding->fallback = "";
    }
}
