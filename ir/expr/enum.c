/* enum.c: between the values of an enum and its keywords. */
#include "ir/expr/enum.h"

const EnumCase *enum_case_named(const EnumDef *enumeration, Str name)
{
    for_each_item(item, &enumeration->cases)
        if (str_equal(attr_str(item->name), name))
            return item;
    return NULL;
}

const EnumCase *enum_case_of(const EnumDef *def, uint64_t bits)
{
    uint64_t mask = type_width(def->type) < 64 ? ((uint64_t)1 << type_width(def->type)) - 1 : ~0ull;
    for_each_item(item, &def->cases)
        if ((item->value & mask) == bits)
            return item;
    return NULL;
}

static Str trimmed(Str text)
{
    while (text.size && text.data[0] == ' ')
        text.data++, text.size--;
    while (text.size && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

char enum_separator(const EnumDef *def)
{
    return def->separator && strchr(def->separator->data, '|') ? '|' : ',';
}

bool enum_add_text(const EnumDef *def, Str text, uint64_t *value)
{
    for (const char *start = text.data, *end = start + text.size;;) {
        const char *mark =
            def->separator ? memchr(start, enum_separator(def), (size_t)(end - start)) : NULL;
        const EnumCase *item = enum_case_named(def, trimmed(str_between(start, mark ? mark : end)));
        if (!item)
            return false;
        *value |= item->value;
        if (!mark)
            return true;
        start = mark + 1;
    }
}

/* As in MLIR, the cases that stand for several flags come first, in reverse order of declaration.
 * The single flags that are left follow in order. */
void put_enum_flags(Buffer *out, const EnumDef *def, uint64_t value)
{
    const char *separator = "";
    for (size_t count = def->cases.count, i = 0; i < 2 * count; i++) {
        bool wants_group = i < count;
        const EnumCase *item = &def->cases.items[wants_group ? count - 1 - i : i - count];
        bool is_group = item->value & (item->value - 1);
        if (is_group != wants_group || !item->value || (item->value & ~value))
            continue;
        put_format(out, "%s%s", separator, item->name->data);
        separator = def->separator->data;
        value &= ~item->value;
    }
}
