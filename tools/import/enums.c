/* enums.c: declare enums. One belongs to no dialect, so each file that uses it has its own. */
#include "tools/import/constraints.h"

const Record *enum_within(const Record *constraint)
{
    while (constraint && !field_records(constraint, "enumerants").count) {
        const Record *inner = field_record(constraint, "enum");
        inner = inner ? inner : field_record(constraint, "baseAttr");
        constraint = inner ? inner : field_record(constraint, "baseProperty");
    }
    return constraint;
}

bool enum_has_syntax(const Record *enumeration)
{
    List cases = field_records(enumeration, "enumerants");
    Map *owners = keep(NULL, sizeof *owners);
    for_each_record(item, cases) {
        void **owner = map_slot(owners, field_text(item, "str"));
        if (!is_name(field_text(item, "str")) || (*owner && *owner != item))
            return false;
        *owner = item;
    }
    return true;
}

static const char *case_list(const Record *enumeration, bool is_flags)
{
    List cases = field_records(enumeration, "enumerants"), texts = {0};
    long long implied = 0;
    for_each_record(item, cases) {
        const char *keyword = spelt_name(field_text(item, "str"));
        long long value = field_number(item, "value");
        bool is_implied = !is_flags && value == implied;
        list_add_text(&texts, is_implied ? keyword : text("%s = %lld", keyword, value));
        implied = (long long)((unsigned long long)value + 1);
    }
    return joined(texts, ", ");
}

const char *enum_name(Dialect *dialect, const Record *enumeration)
{
    const char *class = field_text(enumeration, "className");
    const char *separator = field_text(enumeration, "separator");
    const char *summary = one_line(field_text(enumeration, "summary"));
    const char *cases = case_list(enumeration, *separator);
    void **known = map_slot(&dialect->declared, text("enum %s %s", class, cases));
    if (*known)
        return *known;
    const char *name = fresh_name(dialect, class);
    const char *storage = field_text(enumeration, "underlyingType");
    long width = strtol(storage + strcspn(storage, "123456789"), NULL, 10);
    const char *type = unhidden(dialect, text("i%ld", width));
    Declaration *declaration = file_declare(&dialect->file, ENUMS, "");
    declaration->head.text = text(
        "%s %s : %s { %s } %s", *separator ? "flags" : "enum", name, type, cases,
        *separator ? text("%s separator %s", quoted(summary), quoted(separator)) : quoted(summary));
    declaration->fallback = text("constraint %s = Number<%s>", name, type);
    if (!enum_has_syntax(enumeration))
        fall_back(declaration, "its keywords, as one is repeated or is no name");
    return *known = (void *)name;
}
