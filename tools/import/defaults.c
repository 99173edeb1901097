/* defaults.c: the default values that are C++ literals, or attributes made of those. */
#include "tools/import/cpp.h"
#include "tools/import/values.h"
#include <errno.h>

static const char *keyword_of(const char *code, const Record *enumeration)
{
    List cases = field_records(enumeration, "enumerants");
    for_each_record(item, cases)
        if (equal(field_text(item, "symbol"), last_part(code, "::")))
            return spelt_name(field_text(item, "str"));
    return NULL;
}

static const char *number_of(const char *code)
{
    char *end;
    errno = 0;
    long long integer = strtoll(code, &end, 0);
    if (end > code && !end[strspn(end, "uUlL")])
        return errno ? NULL : text("%lld", integer);
    Holes h;
    code = ends_with(code, "f") ? text_between(code, strchr(code, '\0') - 1) : code;
    strtod(code, &end);
    if (end == code || *end || strpbrk(code, "inxINX"))
        return NULL;
    /* A float of pith has digits on both sides of its point. */
    if (cpp_match(code, "*e*", h))
        return text("%s%se%s", h[0], strchr(h[0], '.') ? "" : ".0", h[1]);
    return ends_with(code, ".") ? text("%s0", code) : code;
}

static const char *defaults_of(List parts, const char *separator, const Record *enumeration)
{
    for (size_t i = 0; i < parts.count; i++)
        if (!(parts.items[i] = (void *)default_of(parts.items[i], enumeration)))
            return NULL;
    return joined(parts, separator);
}

/* Whether the class is one whose `get` makes an attribute of its argument and nothing else. */
static bool only_wraps(const char *class, const Record *enumeration)
{
    const char *name = last_part(class, "::");
    return is_among(name, "BoolAttr StringAttr") ||
           (enumeration && equal(name, text("%sAttr", field_text(enumeration, "className"))));
}

const char *default_of(const char *code, const Record *enumeration)
{
    Holes h;
    code = cpp_bare(code);
    if (enumeration && cpp_split(code, "|").count > 1)
        return defaults_of(cpp_split(code, "|"), " | ", enumeration);
    if (is_among(code, "true false"))
        return code;
    if (*code == '"')
        return cpp_is_plain_string(code) ? code : NULL;
    if (cpp_match(code, "static_cast[@](%)", h) || cpp_match(code, "$_builder.get@Attr(%)", h) ||
        (cpp_match(code, "@::get(%)", h) && only_wraps(h[0], enumeration)))
        return default_of(h[1], enumeration);
    if (cpp_match(code, "@::get(@::get(@),%)", h) && ends_with(h[0], "IntegerAttr") &&
        ends_with(h[1], "IntegerType") && is_integer(h[2]) && is_integer(h[3]))
        return text("`%s : i%s`", h[3], h[2]);
    if (cpp_match(code, "@[%]{*}", h) || cpp_match(code, "@[%]({*})", h) ||
        cpp_match(code, "@[%](*)", h))
        return is_among(h[0], "ArrayRef SmallVector") ? default_of(text("{%s}", h[2]), NULL) : NULL;
    if (cpp_match(code, "{*}", h)) {
        const char *items = defaults_of(cpp_split(h[0], ","), ", ", enumeration);
        return items ? text("[%s]", items) : NULL;
    }
    const char *keyword = cpp_match(code, "@", h) ? keyword_of(code, enumeration) : NULL;
    return keyword ? keyword : number_of(code);
}
