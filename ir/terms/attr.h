/* attr.h: the builtin attributes, apart from elements.h, affine.h and location.h. */
#ifndef PITH_IR_TERMS_ATTR_H
#define PITH_IR_TERMS_ATTR_H

#include "ir/terms/type.h"

/* An integer or a float, by the type, from its bits. Bits above the width are ignored. */
Attr attr_scalar(Context *ctx, Type type, const uint64_t *words);
/* Wraps to the type's width, or sign-extends to it. */
Attr attr_integer(Context *ctx, Type type, int64_t value);
Attr attr_bool(Context *ctx, bool value);
Attr attr_string(Context *ctx, Str text);
Attr attr_typed_string(Context *ctx, Str text, Type type);
/* `@name`, from a string attribute. */
Attr attr_symbol(Context *ctx, Attr name);
Attr attr_nested_symbol(Context *ctx, Attrs names);
Attr attr_array(Context *ctx, Attrs items);
/* `array<i32: ...>` for a type of 1, 8, 16, 32 or 64 bits. A float is given as its bits. */
Attr attr_int_array(Context *ctx, Type element, Ints values);
Attr attr_strided(Context *ctx, Ints strides, int64_t offset);
/* Differs from every other attribute. */
Attr attr_distinct(Context *ctx, Attr referenced);
/* Those of one file have one origin, so that any thread that reads a number gets the same term. */
int64_t new_distinct_origin(Context *ctx);
Attr attr_distinct_from(Context *ctx, int64_t origin, uint64_t number, Attr referenced);
Attr attr_opaque(Context *ctx, Str dialect, Str body, Type type);

/* The type of a number, of elements or of another typed attribute; otherwise NULL. */
Type attr_type(Attr attr);

static inline const uint64_t *attr_words(Attr scalar)
{
    assert(scalar->kind == ATTR_INTEGER || scalar->kind == ATTR_FLOAT);
    return (const uint64_t *)(const void *)scalar->data;
}

/* The low 64 bits, sign-extended unless the type is unsigned or i1. */
int64_t attr_int(Attr integer);

/* The bits of an integer or float attribute. */
Integer integer_of_attr(Attr scalar);
Attr attr_of_bits(Context *ctx, Type type, Integer bits);
Float float_of_attr(Attr scalar);

static inline bool attr_is_bool(Attr attr)
{
    return attr_is(attr, ATTR_INTEGER) && type_is_signless(attr->children[0], 1);
}

/* False for NULL and for anything but a boolean. */
static inline bool attr_is_true(Attr attr)
{
    return attr_is_bool(attr) && attr_words(attr)[0];
}

static inline Str attr_str(Attr string)
{
    return (Str){string->data, string->size};
}

static inline bool attr_is_text(Attr attr, const char *text)
{
    return attr_is(attr, ATTR_STRING) && str_is(attr_str(attr), text);
}

/* The item count of a dense array, and an item of one that holds integers. */
static inline size_t int_array_count(Attr array)
{
    return (size_t)array->number;
}

int64_t other_int_array_at(Attr array, size_t index);

static inline int64_t int_array_at(Attr array, size_t index)
{
    assert(array->kind == ATTR_DENSE_ARRAY && index < int_array_count(array));
    if (type_is_signless(array->children[0], 32))
        return ((const int32_t *)(const void *)array->data)[index];
    if (type_is_signless(array->children[0], 64))
        return ((const int64_t *)(const void *)array->data)[index];
    return other_int_array_at(array, index);
}

/* The items of a dense array of i64; none for any other attribute. */
static inline Ints attr_plain_ints(Attr attr)
{
    bool is_plain = attr->kind == ATTR_DENSE_ARRAY && type_is_signless(attr->children[0], 64);
    return (Ints){(const int64_t *)(const void *)attr->data, is_plain ? int_array_count(attr) : 0};
}

/* The integers of a dense array or of an array of integers; none for NULL. May use the arena. */
Ints attr_ints(Arena *arena, Attr array);

static inline Ints strided_strides(Attr strided)
{
    return (Ints){(const int64_t *)(const void *)strided->data, strided->size / sizeof(int64_t)};
}

/* Dictionaries. Wherever one is read, NULL counts as empty. */

typedef struct NamedAttr {
    Attr name, value;
} NamedAttr;
typedef Vec(NamedAttr) NamedAttrVec;

enum { SHORT_DICTIONARY = 12 };

/* Sorts `entries` in place. If a name may repeat, the caller checks the result and drops it. */
Attr attr_dictionary(Context *ctx, NamedAttr *entries, size_t count);

static inline size_t dictionary_count(Attr dictionary)
{
    return dictionary ? dictionary->count / 2 : 0;
}

static inline NamedAttr dictionary_at(Attr dictionary, size_t index)
{
    assert(dictionary->kind == ATTR_DICTIONARY && index < dictionary_count(dictionary));
    return (NamedAttr){dictionary->children[2 * index], dictionary->children[2 * index + 1]};
}

/* These give NULL if the name is absent. The first is for a dictionary that is not short. */
Attr dictionary_bisect(Attr dictionary, Str name);
Attr dictionary_search(Attr dictionary, Str name);

/* Also NULL if the dictionary is not short. */
static inline Attr short_dictionary_find(Attr dictionary, Attr name)
{
    if (!dictionary || unlikely(dictionary->count > 2 * SHORT_DICTIONARY))
        return NULL;
    for (const Attr *entry = dictionary->children; entry < dictionary->children + dictionary->count;
         entry += 2)
        if (entry[0] == name)
            return entry[1];
    return NULL;
}

/* The quickest: its name is a string attribute. */
static inline Attr dictionary_find(Attr dictionary, Attr name)
{
    if (unlikely(dictionary_count(dictionary) > SHORT_DICTIONARY))
        return dictionary_bisect(dictionary, attr_str(name));
    return short_dictionary_find(dictionary, name);
}

static inline Attr dictionary_get(Attr dictionary, const char *name)
{
    return dictionary_search(dictionary, str(name));
}

/* With the entry set, or without it if `value` is NULL. */
Attr dictionary_with(Context *ctx, Attr dictionary, Attr name, Attr value);
/* The entries of both, and of `newer` where both have a name. NULL if both are. */
Attr dictionary_merged(Context *ctx, Attr older, Attr newer);

#endif
