/* text.c: strings, lists and maps that last until the program ends. */
#include "tools/import/text.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct Kept {
    struct Kept *earlier;
    max_align_t data[];
} Kept;

void *keep(const void *data, size_t size)
{
    static Kept *latest;
    Kept *kept = tool_allocate(sizeof *kept + size);
    kept->earlier = latest;
    latest = kept;
    return data ? memcpy(kept->data, data, size) : kept->data;
}

/* A list is full whenever its count is a power of two. */
void list_add(List *list, const void *item)
{
    if (!(list->count & (list->count - 1))) {
        void **items = keep(NULL, (list->count ? 2 * list->count : 1) * sizeof *items);
        list->items = list->count ? memcpy(items, list->items, list->count * sizeof *items) : items;
    }
    list->items[list->count++] = (void *)item;
}

bool list_has_text(List list, const char *wanted)
{
    for_each_in(const char, item, list)
        if (equal(item, wanted))
            return true;
    return false;
}

void list_add_text(List *list, const char *item)
{
    if (!list_has_text(*list, item))
        list_add(list, item);
}

struct MapEntry {
    void *value;
    UT_hash_handle hh;
};

void **map_slot(Map *map, const char *key)
{
    struct MapEntry *entry;
    HASH_FIND(hh, *map, key, strlen(key), entry);
    if (!entry) {
        entry = keep(NULL, sizeof *entry);
        key = text("%s", key);
        HASH_ADD_KEYPTR(hh, *map, key, strlen(key), entry);
    }
    return &entry->value;
}

const char *text(const char *format, ...)
{
    char *made;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&made, format, arguments);
    va_end(arguments);
    if (size < 0)
        tool_fail("out of memory");
    const char *kept = keep(made, (size_t)size + 1);
    free(made);
    return kept;
}

const char *text_between(const char *start, const char *end)
{
    return memcpy(keep(NULL, (size_t)(end - start) + 1), start, (size_t)(end - start));
}

const char *joined(List texts, const char *separator)
{
    size_t size = 1;
    for_each_in(const char, item, texts)
        size += strlen(item) + strlen(separator);
    char *whole = keep(NULL, size), *out = whole;
    for_each_in(const char, item, texts)
        out = stpcpy(stpcpy(out, item_index ? separator : ""), item);
    return whole;
}

const char *replaced(const char *whole, const char *part, const char *replacement)
{
    List pieces = {0};
    for (const char *found; (found = strstr(whole, part)); whole = found + strlen(part))
        list_add(&pieces, text_between(whole, found));
    if (!pieces.count)
        return whole;
    list_add(&pieces, whole);
    return joined(pieces, replacement);
}

const char *last_part(const char *whole, const char *separator)
{
    for (const char *found; (found = strstr(whole, separator));)
        whole = found + strlen(separator);
    return whole;
}

const char *one_line(const char *prose)
{
    const char *end = prose + strlen(prose), *printable = prose;
    char *line = keep(NULL, (size_t)(end - prose) + 1), *out = line;
    for (const char *next = prose; next < end; next++) {
        if (next >= printable)
            printable = next + pith_printable_size(next, (size_t)(end - next));
        if (next < printable && !isspace((unsigned char)*next))
            *out++ = *next;
        else if (out > line && out[-1] != ' ')
            *out++ = ' ';
    }
    if (out > line && out[-1] == ' ')
        out[-1] = '\0';
    return line;
}

const char *camel_case(const char *name)
{
    char *camel = keep(NULL, strlen(name) + 1), *out = camel;
    for (bool starts_word = true; *name; starts_word = !isalnum((unsigned char)*name++))
        if (isalnum((unsigned char)*name))
            *out++ = (char)(starts_word ? toupper(*name) : *name);
    return camel;
}

const char *snake_case(const char *name)
{
    char *snake = keep(NULL, 2 * strlen(name) + 1), *out = snake;
    for (; *name; name++) {
        if (isupper((unsigned char)*name) && out > snake)
            *out++ = '_';
        *out++ = (char)tolower((unsigned char)*name);
    }
    return snake;
}

const char *quoted(const char *prose)
{
    const char *escaped = replaced(replaced(prose, "\\", "\\\\"), "\"", "\\\"");
    return text("\"%s\"", replaced(replaced(escaped, "{", "\\{"), "\n", "\\n"));
}

const char *spelt_name(const char *name)
{
    return is_identifier(name) ? name : quoted(name);
}

bool is_name(const char *name)
{
    return *name && !strpbrk(name, "\"\\{") && equal(name, one_line(name));
}

bool is_word_part(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

bool is_identifier(const char *name)
{
    const char *end = name;
    while (is_word_part(*end))
        end++;
    return end > name && !*end && !isdigit((unsigned char)*name);
}

bool is_integer(const char *word)
{
    word += *word == '-';
    return *word && !word[strspn(word, "0123456789")];
}

bool starts_with(const char *whole, const char *prefix)
{
    return strncmp(whole, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *whole, const char *suffix)
{
    return strlen(whole) >= strlen(suffix) && equal(whole + strlen(whole) - strlen(suffix), suffix);
}

bool is_among(const char *word, const char *words)
{
    size_t size = strlen(word);
    for (const char *at = words; size && (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (!at[size] || at[size] == ' '))
            return true;
    return false;
}
