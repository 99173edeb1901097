/* attr.c: make and read builtin attributes. Numbers are stored little-endian, as on the host. */
#include "ir/terms/attr.h"
#include <stdlib.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "pith needs a little-endian host");
_Static_assert(sizeof(NamedAttr) == 2 * sizeof(Attr), "entries are interned as children");

static size_t word_count(Type type)
{
    return type_width(type) ? (type_width(type) + 63) / 64 : 1;
}

/* Clears the unused bits in place. */
static Attr intern_scalar(Context *ctx, Type type, uint64_t *words)
{
    size_t count = word_count(type), unused = 64 * count - type_width(type);
    words[count - 1] = unused < 64 ? words[count - 1] << unused >> unused : 0;
    TermKind kind = type->kind == TYPE_FLOAT ? ATTR_FLOAT : ATTR_INTEGER;
    return term_intern(ctx, &(TermKey){kind, 0, &type, 1, words, count * sizeof(uint64_t)});
}

/* The words after the `given` ones are `fill`. */
static Attr scalar_from(Context *ctx, Type type, const uint64_t *words, size_t given, uint64_t fill)
{
    size_t count = word_count(type);
    if (count == 1)
        return intern_scalar(ctx, type, &(uint64_t){words[0]});
    Arena *scratch = scratch_open(ctx);
    uint64_t *copy = arena_alloc(scratch, count * sizeof(uint64_t));
    for (size_t i = 0; i < count; i++)
        copy[i] = i < given ? words[i] : fill;
    Attr attr = intern_scalar(ctx, type, copy);
    scratch_close(scratch);
    return attr;
}

Attr attr_scalar(Context *ctx, Type type, const uint64_t *words)
{
    return scalar_from(ctx, type, words, SIZE_MAX, 0);
}

Attr attr_integer(Context *ctx, Type type, int64_t value)
{
    return scalar_from(ctx, type, &(uint64_t){(uint64_t)value}, 1, value < 0 ? UINT64_MAX : 0);
}

static int64_t extend(uint64_t bits, Type type)
{
    uint32_t width = type_width(type);
    if (width >= 64 || !width || type_signedness(type) == UNSIGNED || type_is_signless(type, 1))
        return (int64_t)bits;
    return (int64_t)(bits << (64 - width)) >> (64 - width);
}

int64_t attr_int(Attr integer)
{
    return extend(attr_words(integer)[0], integer->children[0]);
}

Attr attr_bool(Context *ctx, bool value)
{
    return value ? common(ctx)->yes : common(ctx)->no;
}

Attr attr_string(Context *ctx, Str text)
{
    return term_intern(ctx, &(TermKey){.kind = ATTR_STRING, .data = text.data, .size = text.size});
}

Attr attr_typed_string(Context *ctx, Str text, Type type)
{
    size_t count = type && type->kind != TYPE_NONE;
    return term_intern(ctx, &(TermKey){ATTR_STRING, 0, &type, count, text.data, text.size});
}

Attr attr_symbol(Context *ctx, Attr name)
{
    assert(name->kind == ATTR_STRING);
    return attr_nested_symbol(ctx, (Attrs){&name, 1});
}

Attr attr_nested_symbol(Context *ctx, Attrs names)
{
    return term_intern(ctx, &(TermKey){ATTR_SYMBOL, 0, names.items, names.count, NULL, 0});
}

Attr attr_array(Context *ctx, Attrs items)
{
    return term_intern(ctx, &(TermKey){ATTR_ARRAY, 0, items.items, items.count, NULL, 0});
}

Attr attr_int_array(Context *ctx, Type element, Ints values)
{
    Arena *scratch = scratch_open(ctx);
    uint32_t width = type_width(element);
    size_t item_size = (width + 7) / 8, size = values.count * item_size;
    /* Each item is stored as a whole word, and the next one covers what is too much. */
    char *data = arena_alloc(scratch, size + sizeof(int64_t));
    for (size_t i = 0; i < values.count; i++) {
        int64_t value = width == 1 ? values.items[i] != 0 : values.items[i];
        memcpy(data + i * item_size, &value, sizeof value);
    }
    TermKey key = {ATTR_DENSE_ARRAY, (int64_t)values.count, &element, 1, data, size};
    Attr array = term_intern(ctx, &key);
    scratch_close(scratch);
    return array;
}

int64_t other_int_array_at(Attr array, size_t index)
{
    Type element = array->children[0];
    size_t item_size = (type_width(element) + 7) / 8;
    uint64_t bits = 0;
    memcpy(&bits, array->data + index * item_size, item_size < 8 ? item_size : 8);
    return extend(bits, element);
}

Ints attr_ints(Arena *arena, Attr array)
{
    bool dense = attr_is(array, ATTR_DENSE_ARRAY);
    if (!dense && !attr_is(array, ATTR_ARRAY))
        return (Ints){NULL, 0};
    size_t count = dense ? int_array_count(array) : array->count;
    if (dense && type_width(array->children[0]) == 64)
        return (Ints){(const int64_t *)(const void *)array->data, count};
    int64_t *items = arena_array(arena, int64_t, count);
    for (size_t i = 0; i < count; i++)
        if (dense)
            items[i] = int_array_at(array, i);
        else if (attr_is(array->children[i], ATTR_INTEGER))
            items[i] = attr_int(array->children[i]);
    return (Ints){items, count};
}

Attr attr_strided(Context *ctx, Ints strides, int64_t offset)
{
    size_t size = strides.count * sizeof(int64_t);
    return term_intern(ctx, &(TermKey){ATTR_STRIDED, offset, NULL, 0, strides.items, size});
}

int64_t new_distinct_origin(Context *ctx)
{
    return ctx->shared->distinct_count++;
}

Attr attr_distinct_from(Context *ctx, int64_t origin, uint64_t number, Attr referenced)
{
    return term_intern(ctx,
                       &(TermKey){ATTR_DISTINCT, origin, &referenced, 1, &number, sizeof number});
}

Attr attr_distinct(Context *ctx, Attr referenced)
{
    return attr_distinct_from(ctx, new_distinct_origin(ctx), 0, referenced);
}

Attr attr_opaque(Context *ctx, Str dialect, Str body, Type type)
{
    Attr children[] = {attr_string(ctx, dialect), attr_is(type, TYPE_NONE) ? NULL : type};
    return term_intern(ctx, &(TermKey){ATTR_OPAQUE, 0, children, 2, body.data, body.size});
}

Type attr_type(Attr attr)
{
    switch (attr ? attr->kind : ATTR_UNIT) {
    case ATTR_INTEGER:
    case ATTR_FLOAT:
    case ATTR_STRING:
    case ATTR_DENSE:
    case ATTR_DENSE_STRINGS:
    case ATTR_DENSE_RESOURCE:
    case ATTR_SPARSE: return attr->count ? attr->children[0] : NULL;
    case ATTR_OPAQUE: return attr->children[1];
    case ATTR_DIALECT: {
        int32_t child = term_header(attr)->type_child;
        return child < 0 ? NULL : attr->children[child];
    }
    default: return NULL;
    }
}

static int compare_entries(const void *a, const void *b)
{
    return str_compare(attr_str(((const NamedAttr *)a)->name),
                       attr_str(((const NamedAttr *)b)->name));
}

/* Most dictionaries are short, and many are sorted already. */
static void sort_entries(NamedAttr *entries, size_t count)
{
    if (count > SHORT_DICTIONARY) {
        qsort(entries, count, sizeof *entries, compare_entries);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        NamedAttr entry = entries[i];
        size_t place = i;
        for (; place && compare_entries(&entries[place - 1], &entry) > 0; place--)
            entries[place] = entries[place - 1];
        entries[place] = entry;
    }
}

Attr attr_dictionary(Context *ctx, NamedAttr *entries, size_t count)
{
    sort_entries(entries, count);
    const Attr *children = (const Attr *)(const void *)entries;
    return term_intern(ctx, &(TermKey){ATTR_DICTIONARY, 0, children, 2 * count, NULL, 0});
}

Attr dictionary_bisect(Attr dictionary, Str name)
{
    for (size_t low = 0, high = dictionary_count(dictionary); low < high;) {
        size_t middle = (low + high) / 2;
        int order = str_compare(name, attr_str(dictionary_at(dictionary, middle).name));
        if (!order)
            return dictionary_at(dictionary, middle).value;
        low = order > 0 ? middle + 1 : low;
        high = order < 0 ? middle : high;
    }
    return NULL;
}

Attr dictionary_search(Attr dictionary, Str name)
{
    size_t count = dictionary_count(dictionary);
    if (count > SHORT_DICTIONARY)
        return dictionary_bisect(dictionary, name);
    for (size_t i = 0; i < count; i++)
        if (str_equal(name, attr_str(dictionary_at(dictionary, i).name)))
            return dictionary_at(dictionary, i).value;
    return NULL;
}

Attr dictionary_with(Context *ctx, Attr dictionary, Attr name, Attr value)
{
    if (dictionary && dictionary_find(dictionary, name) == value)
        return dictionary;
    if (!dictionary && value)
        return attr_dictionary(ctx, &(NamedAttr){name, value}, 1);
    Arena *scratch = scratch_open(ctx);
    NamedAttrVec entries = {0};
    for (size_t i = 0; i < dictionary_count(dictionary); i++)
        if (dictionary_at(dictionary, i).name != name)
            vec_push(scratch, &entries, dictionary_at(dictionary, i));
    if (value)
        vec_push(scratch, &entries, (NamedAttr){name, value});
    Attr result = attr_dictionary(ctx, entries.items, entries.count);
    scratch_close(scratch);
    return result;
}

Integer integer_of_attr(Attr scalar)
{
    uint32_t width = type_width(scalar->children[0]);
    if (width <= INLINE_WIDTH)
        return integer_load(NULL, width, scalar->data);
    return (Integer){width, .wide = (uint64_t *)attr_words(scalar)};
}

Attr attr_of_bits(Context *ctx, Type type, Integer bits)
{
    return attr_scalar(ctx, type, integer_words(&bits));
}

Float float_of_attr(Attr scalar)
{
    return float_from_bits(type_float_kind(scalar->children[0]),
                           integer_low(integer_of_attr(scalar)));
}

Attr dictionary_merged(Context *ctx, Attr older, Attr newer)
{
    if (!older || !newer)
        return older ? older : newer;
    Arena *scratch = scratch_open(ctx);
    NamedAttrVec entries = {0};
    for (size_t i = 0; i < dictionary_count(older); i++)
        if (!dictionary_find(newer, dictionary_at(older, i).name))
            vec_push(scratch, &entries, dictionary_at(older, i));
    for (size_t i = 0; i < dictionary_count(newer); i++)
        vec_push(scratch, &entries, dictionary_at(newer, i));
    Attr merged = attr_dictionary(ctx, entries.items, entries.count);
    scratch_close(scratch);
    return merged;
}
