/* ops.c: declare an op's slots and its syntax. */
#include "tools/import/ops.h"
#include "tools/import/constraints.h"
#include "tools/import/cpp.h"
#include "tools/import/formats.h"
#include "tools/import/terms.h"

const Slot *slot_named(const Op *op, const char *name)
{
    for_each_in(const Slot, slot, op->slots)
        if (equal(slot->name, name))
            return slot;
    return NULL;
}

List slots_of(const Op *op, SlotKind kind)
{
    List slots = {0};
    for_each_in(const Slot, slot, op->slots)
        if (slot->kind == kind)
            list_add(&slots, slot);
    return slots;
}

/* Slots */

static const char *mark_of(const Record *constraint)
{
    if (record_is(constraint, "VariadicOfVariadic"))
        return "**";
    if (record_is(constraint, "Variadic") || record_is(constraint, "VariadicRegion") ||
        record_is(constraint, "VariadicSuccessor"))
        return "*";
    bool is_unit = ends_with(cpp_tidy(field_text(constraint, "storageType")), "mlir::UnitAttr");
    return record_is(constraint, "Optional") || field_number(constraint, "isOptional") || is_unit
               ? "?"
               : "";
}

static const char *name_for(const Op *op, SlotKind kind)
{
    static const char *const stems[] = {"operand", "result", "property", "body", "target"};
    const char *name = stems[kind];
    for (int i = 1; slot_named(op, name) || format_mentions(op->record, name); i++)
        name = text("%s_%d", stems[kind], i);
    return name;
}

static Test slot_constraint(const Op *op, const Slot *slot)
{
    Dialect *dialect = op->scope.dialect;
    if (slot->kind == SUCCESSOR || !slot->record)
        return (Test){TEST_IS, .text = slot->kind == PROPERTY ? "AnyAttr" : NULL};
    if (record_is(slot->record, "Property"))
        return (Test){TEST_IS, .text = native_constraint(dialect, slot->record)};
    if (record_is(slot->record, "SizedRegion"))
        return (Test){TEST_IS,
                      .text = text("SizedRegion<%lld>", field_number(slot->record, "blocks"))};
    const char *name = text("%s%s", camel_case(op->name), camel_case(slot->name));
    return constraint_of(dialect, slot->record, name);
}

static void add_slots(Op *op, const char *field, SlotKind kind)
{
    List arguments = field_arguments(op->record, field);
    for_each_in(const Argument, argument, arguments) {
        Slot *slot = keep_new(Slot, kind, argument->name, .record = argument->record);
        if (record_is(slot->record, "OpVariable")) {
            slot->effects = field_records(slot->record, "decorators");
            slot->record = field_record(slot->record, "constraint");
        }
        if (kind == OPERAND && !record_is(slot->record, "TypeConstraint"))
            slot->kind = PROPERTY;
        slot->name = *slot->name ? slot->name : name_for(op, slot->kind);
        slot->mark = mark_of(slot->record);
        slot->constraint = slot_constraint(op, slot);
        list_add(&op->slots, slot);
    }
}

static void fill_scope(Op *op)
{
    List partial = {0};
    op->scope.shapes_are_builtin = true;
    for_each_in(const Slot, slot, op->slots) {
        if (!*slot->mark && is_identifier(slot->name) && !equal(slot->name, "self"))
            list_add(&op->scope.slots, slot->name);
        if (slot->kind <= RESULT && slot->constraint.may_be_foreign)
            op->scope.shapes_are_builtin = false;
        if (slot->constraint.unknowns.count)
            list_add(&partial, slot->name);
    }
    if (partial.count)
        leave_out(op->declaration, OMIT_CHECK, text("checks of %s", joined(partial, ", ")));
}

static const char *slot_text(const Slot *slot, const char *mark, bool with_constraint)
{
    const char *constraint = with_constraint ? slot->constraint.text : NULL;
    const char *start = text("%s%s", spelt_name(slot->name), mark);
    return constraint && !equal(constraint, "AnyRegion") ? text("%s: %s", start, constraint)
                                                         : start;
}

static const char *slot_list(const Op *op, SlotKind kind, bool with_constraints)
{
    List slots = slots_of(op, kind), texts = {0};
    for_each_in(const Slot, slot, slots)
        list_add(&texts, slot_text(slot, slot->mark, with_constraints));
    return joined(texts, ", ");
}

static const char *head_text(const Op *op, bool with_constraints)
{
    const char *operands = slot_list(op, OPERAND, with_constraints);
    const char *results = slot_list(op, RESULT, with_constraints);
    return text("%s%s%s", declaration_start("op", op->name),
                *operands ? text("(%s)", operands) : "", *results ? text(" -> (%s)", results) : "");
}

static const char *default_value(const Slot *slot, const char *code)
{
    const char *storage = cpp_tidy(field_text(slot->record, "storageType"));
    if (record_is(slot->record, "Property") && equal(code, "std::nullopt"))
        return "[]";
    if (equal(code, "{}") && ends_with(storage, "StringAttr"))
        return "\"\"";
    if (equal(code, "{}") && ends_with(storage, "DictionaryAttr"))
        return "`{}`";
    if (equal(code, "{}") && (ends_with(storage, "IntegerAttr") || enum_within(slot->record)))
        return "0";
    return default_of(code, enum_within(slot->record));
}

/* Without its default, a property has to be optional. */
static void declare_property(Op *op, Slot *slot)
{
    const char *code = cpp_tidy(field_text(slot->record, "defaultValue"));
    if (equal(slot->constraint.text, "UnitAttr") || (*slot->mark && equal(code, "nullptr")))
        code = "";
    const char *value = *code ? default_value(slot, code) : NULL;
    slot->lacks_default = *code && !value && !*slot->mark;
    if (*code && !value)
        leave_out(op->declaration, OMIT_DEFAULT, text("the default of %s, %s", slot->name, code));
    const char *plain = text("property %s", slot_text(slot, *code ? "?" : slot->mark, true));
    const char *full =
        value ? text("property %s = %s", slot_text(slot, slot->mark, true), value) : plain;
    add_statement(op->declaration, value ? OMIT_DEFAULT : OMIT_CHECK, full)->weaker =
        value ? plain : text("property %s?", spelt_name(slot->name));
}

static void declare_slots(Op *op)
{
    op->declaration->head.text = head_text(op, true);
    op->declaration->head.weaker = head_text(op, false);
    op->declaration->fallback =
        text("%s { traits Unregistered; }", declaration_start("op", op->name));
    List properties = slots_of(op, PROPERTY);
    for_each_in(Slot, slot, properties)
        declare_property(op, slot);
    if (slots_of(op, REGION).count)
        add_statement(op->declaration, OMIT_CHECK, text("region %s", slot_list(op, REGION, true)))
            ->weaker = text("region %s", slot_list(op, REGION, false));
    if (slots_of(op, SUCCESSOR).count)
        add_statement(op->declaration, OMIT_CHECK,
                      text("successor %s", slot_list(op, SUCCESSOR, true)));
}

/* Syntax */

/* Whether pith's format writes the slot as MLIR's does. */
static bool has_syntax(const Slot *slot)
{
    return enum_has_syntax(enum_within(slot->record)) &&
           (!record_is(slot->record, "Property") || native_has_syntax(slot));
}

/* pith finds the one type that a constraint allows by itself, but not that which C++ builds. */
static void infer_built_type(Op *op, const Slot *slot)
{
    const Record *type = *slot->mark ? field_record(slot->record, "baseType") : slot->record;
    const char *builder = replaced(cpp_tidy(field_text(type, "builderCall")), ";", "");
    if (!*builder || slot->constraint.is_single || !format_omits_type(op->record, slot->name))
        return;
    const char *built = value_of(&op->scope, builder);
    if (built)
        add_statement(op->declaration, OMIT_CHECK,
                      text("infer %s = %s", spelt_name(slot->name), built));
}

static void declare_syntax(Op *op)
{
    const char *missing, *format = format_statement(op->record, &missing);
    for_each_in(const Slot, slot, op->slots)
        if (format && !has_syntax(slot) && format_mentions(op->record, slot->name))
            missing = text("its syntax, for the property %s", slot->name);
    if (missing)
        leave_out(op->declaration, OMIT_SYNTAX, missing);
    if (missing || !format)
        return;
    List needed = {0};
    for_each_in(const Slot, slot, op->slots) {
        if (slot->kind <= RESULT)
            infer_built_type(op, slot);
        if (slot->lacks_default && format_mentions(op->record, slot->name) &&
            !strstr(format, text("$%s^", slot->name)))
            list_add(&needed, text("%s != none", slot->name));
    }
    if (needed.count)
        add_statement(op->declaration, OMIT_SYNTAX,
                      text("traits CustomFormIf(%s)", joined(needed, " && ")));
    add_statement(op->declaration, OMIT_SYNTAX, format);
}

/* MLIR names several results after their slots, unless the op has C++ for that. */
static void name_results(Op *op)
{
    List results = field_arguments(op->record, "results"), named = {0};
    if (results.count < 2 || has_trait(op->traits, "OpAsmOpInterface"))
        return;
    for_each_in(const Argument, result, results)
        if (*result->name)
            list_add(&named, text("name %s = %s", spelt_name(result->name), quoted(result->name)));
    if (named.count == results.count)
        add_statement(op->declaration, OMIT_SYNTAX, "name results");
    else
        for_each_in(const char, statement, named)
            add_statement(op->declaration, OMIT_SYNTAX, statement);
}

static void note_code(Op *op)
{
    const Record *record = op->record;
    if (field_number(record, "hasVerifier") || field_number(record, "hasRegionVerifier"))
        leave_out(op->declaration, OMIT_CHECK, "its verifier");
    if (field_number(record, "hasFolder") || field_number(record, "hasCanonicalizer") ||
        field_number(record, "hasCanonicalizeMethod"))
        leave_out(op->declaration, OMIT_FOLD, "its folds");
}

void declare_ops(Dialect *dialect)
{
    for_each_in(const Definition, definition, dialect->ops) {
        const Record *record = definition->record;
        if (!is_name(definition->name)) {
            tool_warn("skipped the op %s, as a dialect file cannot hold its name",
                      one_line(record_name(record)));
            continue;
        }
        Op op = {record,
                 definition->name,
                 {.dialect = dialect},
                 .traits = record_traits(record),
                 .declaration = file_declare(&dialect->file, OPS, field_text(record, "summary"))};
        add_slots(&op, "arguments", OPERAND);
        add_slots(&op, "results", RESULT);
        add_slots(&op, "regions", REGION);
        add_slots(&op, "successors", SUCCESSOR);
        fill_scope(&op);
        note_code(&op);
        declare_slots(&op);
        declare_traits(&op);
        declare_natives(&op);
        name_results(&op);
        declare_syntax(&op);
    }
}
