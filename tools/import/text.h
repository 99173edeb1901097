/* text.h: strings, lists and maps that last until the program ends. */
#ifndef PITH_TOOLS_IMPORT_TEXT_H
#define PITH_TOOLS_IMPORT_TEXT_H

#include "tools/common/tool.h"
#include <string.h>

#define countof(array) (sizeof(array) / sizeof *(array))

/* A copy of the bytes, or zeros if `data` is NULL. */
void *keep(const void *data, size_t size);
#define keep_new(T, ...) ((T *)keep(&(T){__VA_ARGS__}, sizeof(T)))

typedef struct List {
    void **items;
    size_t count;
} List;

void list_add(List *list, const void *item);
bool list_has_text(List list, const char *wanted);
/* Unless the list has it already. */
void list_add_text(List *list, const char *item);

/* `item` is a `T *` to each item in turn. The list may grow meanwhile. */
#define for_each_in(T, item, list)                                                                 \
    for (size_t item##_index = 0, item##_more = 1; item##_more && item##_index < (list).count;     \
         item##_index++)                                                                           \
        for (T *item = (item##_more = 0, (list).items[item##_index]); !item##_more; item##_more = 1)

typedef struct MapEntry *Map;

/* The place of the key's value, which is NULL at first. */
void **map_slot(Map *map, const char *key);

const char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *text_between(const char *start, const char *end);
const char *joined(List texts, const char *separator);
const char *replaced(const char *whole, const char *part, const char *replacement);
/* What follows the last separator, or all if there is none. */
const char *last_part(const char *whole, const char *separator);
/* With one space for each run of blanks and unprintable bytes, and none at the ends. */
const char *one_line(const char *prose);
/* `snake_case` or `camelCase` as `CamelCase`. */
const char *camel_case(const char *name);
const char *snake_case(const char *name);
/* As a string in a dialect file. */
const char *quoted(const char *prose);
/* In quotes, unless it is an identifier. */
const char *spelt_name(const char *name);

bool is_identifier(const char *name);
/* Whether a dialect file can have it as a name, in quotes if need be. */
bool is_name(const char *name);
bool is_word_part(char c);
bool is_integer(const char *word);
bool starts_with(const char *whole, const char *prefix);
bool ends_with(const char *whole, const char *suffix);
/* Whether the word is one of those between the spaces of `words`. */
bool is_among(const char *word, const char *words);

static inline bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

#endif
