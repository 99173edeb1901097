/* formats.c: carry over a format. The notation is the same, apart from the directives in C++.
 *
 * A directive is known only if MLIR's library defines it. A dialect's own may share its name with
 * one of pith's and still differ. */
#include "tools/import/formats.h"
#include "tools/import/cpp.h"

static const char *brackets_of(const char *delimiter)
{
    return ends_with(delimiter, "Delimiter::Square\"")  ? ""
           : ends_with(delimiter, "Delimiter::Paren\"") ? ", '()'"
                                                        : NULL;
}

/* `$values, $integers`, then maybe `$scalable` or "{}", `type($values)`, and a delimiter. */
static const char *index_list(List arguments)
{
    const char *name = "DynamicIndexList", *brackets = "";
    List kept = {0};
    for_each_in(const char, argument, arguments) {
        if (equal(argument, "\"{}\""))
            continue;
        if (*argument == '"') {
            brackets = brackets_of(argument);
            continue;
        }
        if (kept.count >= 2)
            name = *argument == '$' ? "ScalableIndexList" : "TypedIndexList";
        list_add(&kept, argument);
    }
    if (!brackets || kept.count > 3)
        return NULL;
    return text("custom<%s>(%s%s)", name, joined(kept, ", "), brackets);
}

/* What follows the parenthesis that closes the first one. */
static const char *after_arguments(const char *at)
{
    int depth = 0;
    for (at = strchrnul(at, '('); *at; at++)
        if (!(depth += (*at == '(') - (*at == ')')))
            return at + 1;
    return at;
}

static const char *next_directive(const char *at)
{
    for (; *at; at++) {
        if (*at == '`' && strchr(at + 1, '`'))
            at = strchr(at + 1, '`');
        else if (starts_with(at, "custom<") || starts_with(at, "custom <"))
            break;
    }
    return at;
}

const char *format_statement(const Record *record, const char **missing)
{
    const char *rest = one_line(replaced(field_text(record, "assemblyFormat"), "`\n`", "`\\n`"));
    List pieces = {0}, unknown = {0};
    *missing = !*rest && field_number(record, "hasCustomAssemblyFormat") ? "its syntax" : NULL;
    for (const char *start; *(start = next_directive(rest));) {
        list_add(&pieces, text_between(rest, start));
        rest = after_arguments(start);
        Holes h = {"?"};
        bool is_list = cpp_match(cpp_tidy(text_between(start, rest)), "custom<@>(*)", h) &&
                       equal(h[0], "DynamicIndexList");
        const char *directive = is_list ? index_list(cpp_split(h[1], ",")) : NULL;
        if (directive)
            list_add(&pieces, directive);
        else
            list_add_text(&unknown, text("custom<%s>", h[0]));
    }
    list_add(&pieces, rest);
    if (unknown.count)
        *missing = text("its syntax, for %s", joined(unknown, ", "));
    const char *format = joined(pieces, "");
    return *missing || !*format ? NULL : text("format \"%s\"", replaced(format, "\"", "\\\""));
}

bool format_mentions(const Record *op, const char *slot)
{
    const char *variable = text("$%s", slot);
    for (const char *at = field_text(op, "assemblyFormat"); (at = strstr(at, variable)); at++)
        if (!is_word_part(at[strlen(variable)]))
            return true;
    return false;
}

bool format_omits_type(const Record *op, const char *slot)
{
    const char *format = replaced(one_line(field_text(op, "assemblyFormat")), " ", "");
    return *format && !strstr(format, text("type($%s)", slot)) &&
           !strstr(format, text("type($%s,", slot)) && !strstr(format, text(",$%s)", slot)) &&
           !strstr(format, "type(operands") && !strstr(format, "results)");
}
