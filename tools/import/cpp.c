/* cpp.c: tidy, split and match snippets of C++. Nothing here knows what they mean. */
#include "tools/import/cpp.h"
#include <ctype.h>

/* A longer snippet is cut, and so means nothing. This bounds the recursion over one. */
enum { LONGEST_SNIPPET = 2000 };

static const char TEMPLATES[] = "isa cast dyn_cast static_cast isa_and_nonnull isa_and_present "
                                "ArrayRef SmallVector optional equal_to getType getAttr hasTrait";

/* What follows the string, or else the character, that starts here. */
static const char *after_token(const char *at)
{
    if (*at++ != '"')
        return at;
    while (*at && *at != '"')
        at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == '"');
}

static const char *word_before(const char *start, const char *end)
{
    const char *at = end;
    while (at > start && is_word_part(at[-1]))
        at--;
    return text_between(at, end);
}

static const char *compact(const char *code)
{
    char *whole = keep(NULL, strlen(code) + 1), *out = whole;
    for (int templates = 0; *code;) {
        const char *next = after_token(code);
        if (starts_with(code, "/*") && strstr(code + 2, "*/")) {
            next = strstr(code + 2, "*/") + 2;
        } else if (starts_with(code, "::") && (out == whole || !is_word_part(out[-1]))) {
            next = code + 2;
        } else if (*code == '<' && (templates || is_among(word_before(whole, out), TEMPLATES))) {
            *out++ = '[';
            templates++;
        } else if (*code == '>' && templates) {
            *out++ = ']';
            templates--;
        } else if (!isspace((unsigned char)*code)) {
            out = mempcpy(out, code, (size_t)(next - code));
        }
        code = next;
    }
    return whole;
}

const char *cpp_tidy(const char *code)
{
    static const char *const spellings[][2] = {
        {"llvm::", ""},
        {"mlir::isa[", "isa["},
        {"mlir::cast[", "cast["},
        {"mlir::ArrayRef[", "ArrayRef["},
        {"mlir::getElementTypeOrSelf(", "getElementTypeOrSelf("},
        {"$_self.getContext()", "$_ctxt"},
        {"$_builder.getContext()", "$_ctxt"},
        {"($_ctxt,", "("},
        {"($_ctxt)", "()"},
    };
    code = compact(code);
    if (strlen(code) > LONGEST_SNIPPET)
        return text("%.40s...", code);
    for (size_t i = 0; i < countof(spellings); i++)
        code = replaced(code, spellings[i][0], spellings[i][1]);
    return code;
}

/* What follows the token, or the whole bracket, that starts here. NULL at the end of either. */
static const char *after_unit(const char *at)
{
    int depth = 0;
    do {
        depth +=
            (*at == '(' || *at == '[' || *at == '{') - (*at == ')' || *at == ']' || *at == '}');
        if (!*at || depth < 0)
            return NULL;
        at = after_token(at);
    } while (depth);
    return at;
}

const char *cpp_bare(const char *code)
{
    const char *end = strchr(code, '\0');
    while (*code == '(' && after_unit(code) == end)
        code++, end--;
    return text_between(code, end);
}

List cpp_split(const char *code, const char *separator)
{
    List parts = {0};
    for (const char *at = code; at;) {
        if (at > code && starts_with(at, separator)) {
            list_add(&parts, text_between(code, at));
            at = code = at + strlen(separator);
        } else {
            at = after_unit(at);
        }
    }
    if (*code || parts.count)
        list_add(&parts, code);
    return parts;
}

bool cpp_is_plain_string(const char *code)
{
    return *code == '"' && equal(code + 1 + strcspn(code + 1, "\"\\\n"), "\"");
}

/* The next place where a hole of that kind could end, or NULL. */
static const char *longer(char hole, const char *end)
{
    if (hole == '@')
        return is_word_part(*end) || *end == ':' || *end == '-' ? end + 1 : NULL;
    return hole == '%' && *end == ',' ? NULL : after_unit(end);
}

bool cpp_match(const char *code, const char *pattern, const char **holes)
{
    for (; *pattern && !strchr("%*@", *pattern); pattern++, code++)
        if (*code != *pattern)
            return false;
    if (!*pattern)
        return !*code;
    const char *end = *pattern == '*' ? code : longer(*pattern, code);
    while (end && !cpp_match(end, pattern + 1, holes + 1))
        end = longer(*pattern, end);
    if (end)
        holes[0] = text_between(code, end);
    return end;
}
