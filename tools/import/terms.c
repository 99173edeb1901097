/* terms.c: declare types and attributes.
 *
 * One whose syntax takes any C++ is declared without its parameters, and keeps its text. */
#include "tools/import/terms.h"
#include "tools/import/constraints.h"
#include "tools/import/cpp.h"
#include "tools/import/formats.h"
#include "tools/import/predicates.h"

const char *declaration_start(const char *kind, const char *name)
{
    List words = cpp_split(name, ".");
    bool is_path = words.count;
    for_each_in(const char, word, words)
        is_path &= is_identifier(word);
    return text("%s %s", kind, is_path ? name : quoted(name));
}

/* Parameters */

static const char *enum_parameter(Dialect *dialect, const Record *enumeration)
{
    return enum_has_syntax(enumeration) ? enum_name(dialect, enumeration) : NULL;
}

/* What a parameter of that C++ class holds, as MLIR's FieldParser reads it. NULL if not known. */
static const char *class_constraint(Dialect *dialect, const char *class)
{
    static const char *const classes[][2] = {
        {"bool", "BoolAttr"},
        {"int8_t", "I8Attr"},
        {"uint8_t", "Number<ui8>"},
        {"int16_t", "I16Attr"},
        {"uint16_t", "Number<ui16>"},
        {"int int32_t", "I32Attr"},
        {"unsigned unsignedint uint32_t", "UI32Attr"},
        {"int64_t", "I64Attr"},
        {"uint64_t size_t", "UI64Attr"},
        {"StringRef std::string", "StrAttr"},
        {"TypedAttr mlir::TypedAttr", "AnyAttr"},
        {"ShapedType mlir::ShapedType", "AnyType"},
    };
    for (size_t i = 0; i < countof(classes); i++)
        if (is_among(class, classes[i][0]))
            return classes[i][1];
    Holes h;
    if (cpp_match(class, "ArrayRef[%]", h) || cpp_match(class, "SmallVector[%]", h)) {
        const char *item = class_constraint(dialect, h[0]);
        return item ? text("ListOf<%s>", item) : NULL;
    }
    const Definition *own = catalog_find(dialect, class);
    if (!own || own->kind == DEFINES_OP)
        return builtin_constraint(builtin_class(dialect, class));
    switch (own->kind) {
    case DEFINES_ENUM: return enum_parameter(dialect, own->record);
    case DEFINES_ENUM_ATTR: return "APIntAttr";
    case DEFINES_TYPE_INTERFACE: return "AnyType";
    case DEFINES_ATTR_INTERFACE: return "AnyAttr";
    default: return term_name(dialect, own);
    }
}

static bool has_own_syntax(const Record *parameter)
{
    return (*field_text(parameter, "parser") || *field_text(parameter, "printer")) &&
           !record_is(parameter, "EnumParameter") && !record_is(parameter, "StringRefParameter");
}

static bool is_null(const char *code, const char *class)
{
    return is_among(code, "nullptr std::nullopt {}") || equal(code, text("%s()", class)) ||
           equal(code, text("%s{}", class));
}

static bool has_zero(const Record *enumeration)
{
    List cases = field_records(enumeration, "enumerants");
    for_each_record(item, cases)
        if (!field_number(item, "value"))
            return true;
    return false;
}

/* The parameter with its default value, or as optional if that is a null. */
static const char *with_default(Dialect *dialect, const char *name, const char *constraint,
                                const char *class, const char *code)
{
    const Definition *own = catalog_find(dialect, class);
    const Record *enumeration = own ? enum_within(own->record) : NULL;
    bool is_number = is_among(constraint, "I8Attr I16Attr I32Attr I64Attr UI32Attr UI64Attr") ||
                     starts_with(constraint, "Number<") ||
                     (own && own->kind == DEFINES_ENUM && has_zero(enumeration));
    const char *value = NULL;
    if (starts_with(constraint, "ListOf<") && (is_null(code, class) || ends_with(code, "]()")))
        value = "[]";
    else if (!is_null(code, class))
        value = default_of(code, enumeration);
    else if (equal(class, "bool"))
        value = "false";
    else if (is_number)
        value = "0";
    else
        return text("%s?: %s", name, constraint);
    return value ? text("%s: %s = %s", name, constraint, value) : NULL;
}

/* To pith, an attribute's parameter `type` that holds a type is the one after its colon. */
static bool is_taken_for_own_type(const Definition *term, const char *name, const char *class)
{
    const Definition *own = catalog_find(term->dialect, class);
    return term->kind == DEFINES_ATTR && equal(name, "type") &&
           (own ? own->kind == DEFINES_TYPE || own->kind == DEFINES_TYPE_INTERFACE
                : ends_with(class, "Type"));
}

/* NULL if it takes C++ to read. */
static const char *parameter_text(Dialect *dialect, const Definition *term,
                                  const Argument *parameter)
{
    const Record *record = parameter->record;
    const char *class = cpp_tidy(record ? field_text(record, "cppType") : parameter->text);
    const char *name = spelt_name(parameter->name);
    const char *code = cpp_tidy(field_text(record, "defaultValue"));
    if (record_is(record, "AttributeSelfTypeParameter"))
        return "type: AnyType";
    Holes h;
    bool is_optional = cpp_match(class, "std::optional[%]", h);
    const char *constraint = class_constraint(dialect, is_optional ? h[0] : class);
    if (record_is(record, "EnumParameter") && enum_within(term->record))
        constraint = enum_parameter(dialect, enum_within(term->record));
    if (constraint && record_is(record, "TypeConstraint"))
        constraint =
            constraint_of(dialect, record, text("%s%s", camel_case(term->name), camel_case(name)))
                .text;
    if (!constraint || has_own_syntax(record) || is_taken_for_own_type(term, name, class))
        return NULL;
    if (is_optional && (!*code || is_null(code, class)))
        return text("%s?: %s", name, constraint);
    return *code ? with_default(dialect, name, constraint, class, code)
                 : text("%s: %s", name, constraint);
}

/* Declarations */

static bool has_self_type(List parameters)
{
    for_each_in(const Argument, parameter, parameters)
        if (record_is(parameter->record, "AttributeSelfTypeParameter"))
            return true;
    return false;
}

static void declare_term(Dialect *dialect, Definition *term)
{
    const Record *record = term->record;
    bool is_type = term->kind == DEFINES_TYPE;
    const char *start = declaration_start(is_type ? "type" : "attr", term->name), *missing;
    const char *format = format_statement(record, &missing);
    List parameters = field_arguments(record, "parameters"), texts = {0};
    bool is_typed = has_trait(record_traits(record), "TypedAttr") || has_self_type(parameters);
    if (!missing && !format && parameters.count > has_self_type(parameters))
        missing = "its syntax";
    for_each_in(const Argument, parameter, parameters) {
        const char *declared = missing ? "" : parameter_text(dialect, term, parameter);
        missing = declared ? missing : text("its syntax, for the parameter %s", parameter->name);
        list_add(&texts, declared);
    }
    if (is_typed && !has_self_type(parameters))
        list_add(&texts, "type?: AnyType");
    Declaration *declaration = term->declaration =
        file_declare(&dialect->file, is_type ? TYPES : ATTRIBUTES, field_text(record, "summary"));
    const char *alias = field_number(record, "genMnemonicAlias") ? " alias;" : "";
    const char *body = text("%s%s", is_typed ? " property type?: AnyType;" : "", alias);
    declaration->fallback = text("%s : KeptAsText%s", start, *body ? text(" {%s }", body) : "");
    if (field_number(record, "genVerifyDecl"))
        leave_out(declaration, OMIT_CHECK, "its verifier");
    if (missing) {
        fall_back(declaration, missing);
        return;
    }
    declaration->head.text = texts.count ? text("%s(%s)", start, joined(texts, ", ")) : start;
    if (format)
        add_statement(declaration, OMIT_SYNTAX, format);
    if (*alias)
        add_statement(declaration, OMIT_SYNTAX, "alias");
}

/* Where TableGen writes the dialect's parser, it reads only what the records declare. */
static bool declares_all(const Dialect *dialect, DefinitionKind kind, const char *field)
{
    bool has_any = false;
    for_each_in(const Definition, term, dialect->terms)
        has_any |= term->kind == kind;
    return has_any && field_number(dialect->record, field) &&
           !field_number(dialect->record, "isExtensible");
}

void declare_terms(Dialect *dialect)
{
    if (field_number(dialect->record, "isExtensible"))
        list_add(&dialect->file.traits, "AllowsUnknownOps");
    if (!declares_all(dialect, DEFINES_TYPE, "useDefaultTypePrinterParser"))
        list_add(&dialect->file.traits, "AllowsUnknownTypes");
    if (!declares_all(dialect, DEFINES_ATTR, "useDefaultAttributePrinterParser"))
        list_add(&dialect->file.traits, "AllowsUnknownAttributes");
    if (json_is_integer(json_object_get(dialect->record, "usePropertiesForAttributes")) &&
        !field_number(dialect->record, "usePropertiesForAttributes"))
        list_add(&dialect->file.traits, "PropertiesAsAttributes");
    for_each_in(const Definition, term, dialect->terms)
        *map_slot(&dialect->names, term->name) = (void *)term->name;
    for_each_in(const Definition, enumeration, dialect->catalog->enums)
        if (equal(cpp_tidy(field_text(enumeration->record, "cppNamespace")), dialect->namespace))
            enum_name(dialect, enumeration->record);
    for_each_in(Definition, term, dialect->terms)
        if (is_name(term->name))
            declare_term(dialect, term);
}
