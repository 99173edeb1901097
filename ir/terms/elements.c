/* elements.c: dense constants, stored so that equal ones are the same term. */
#include "ir/terms/elements.h"
#include "ir/numbers/integer.h"
#include "ir/support/buffer.h"

size_t element_size(Type element)
{
    if (attr_is(element, TYPE_COMPLEX))
        return 2 * element_size(element->children[0]);
    return (type_width(element) + 7) / 8;
}

Type number_part(Type type)
{
    Type element = type_element(type);
    if (attr_is(element, TYPE_COMPLEX))
        element = element->children[0];
    return type_is_int_or_index(element) || attr_is(element, TYPE_FLOAT) ? element : NULL;
}

static TermKey dense_key(const Type *type, const char *data, size_t size)
{
    size_t one = element_size(type_element(*type));
    bool is_splat = size && memcmp(data, data + one, size - one) == 0;
    return (TermKey){ATTR_DENSE, is_splat, type, 1, data, is_splat ? one : size};
}

Attr attr_dense(Context *ctx, Type type, const void *data, size_t size)
{
    return attr_dense_as(ctx, type, (Str){data, size}, DATA_TO_COPY);
}

Attr attr_dense_as(Context *ctx, Type type, Str bytes, DataKind kind)
{
    TermKey key = dense_key(&type, bytes.data, bytes.size);
    return term_intern_as(ctx, &key, key.size == bytes.size ? kind : DATA_TO_COPY);
}

/* MLIR 22 packs one-bit elements eight to a byte, and jaxlib 0.10 gives each a byte. The size tells
 * which, except that a lone 01 for two to eight elements could be packed or a splat. It is taken
 * as packed, because no writer gives a splat that form. */
static Attr dense_booleans(Context *ctx, Type type, Str bytes)
{
    int64_t count = type_element_count(type);
    const char *data = bytes.data;
    if (bytes.size == 1 &&
        (*data == 0 || *data == (char)0xFF || count == 1 || (*data == 1 && count > 8)))
        return attr_dense(ctx, type, &(char){*data != 0}, 1);
    bool is_packed = bytes.size == ((size_t)count + 7) / 8;
    if (count < 0 || (!is_packed && bytes.size != (size_t)count))
        return NULL;
    Arena *scratch = scratch_open(ctx);
    bool *flags = arena_alloc(scratch, (size_t)count);
    for (size_t i = 0; i < (size_t)count; i++)
        flags[i] = is_packed ? data[i / 8] >> i % 8 & 1 : data[i];
    Attr dense = attr_dense(ctx, type, flags, (size_t)count);
    scratch_close(scratch);
    return dense;
}

Attr attr_dense_raw(Context *ctx, Type type, Str bytes, DataKind kind)
{
    if (type_width(type_element(type)) == 1)
        return dense_booleans(ctx, type, bytes);
    int64_t count = type_element_count(type);
    size_t one = element_size(type_element(type));
    if (bytes.size != one && (count < 0 || bytes.size != (Uint128)count * one))
        return NULL;
    return attr_dense_as(ctx, type, bytes, kind);
}

Attr attr_dense_resource(Context *ctx, Type type, const Resource *resource)
{
    return term_intern(ctx, &(TermKey){ATTR_DENSE_RESOURCE, (intptr_t)resource, &type, 1, NULL, 0});
}

static Str string_among(const char *text, const int64_t *ends, size_t index)
{
    return str_between(text + (index ? ends[index - 1] : 0), text + ends[index]);
}

/* The strings are no terms, since to intern a vocabulary takes longer than to read it. */
Attr attr_dense_text(Context *ctx, Type type, Str text, Ints ends)
{
    size_t same = 0;
    while (same < ends.count && str_equal(string_among(text.data, ends.items, same),
                                          string_among(text.data, ends.items, 0)))
        same++;
    bool is_splat = same && same == ends.count;
    int64_t count = is_splat ? 1 : (int64_t)ends.count;
    size_t ends_size = (size_t)count * sizeof *ends.items;
    text.size = is_splat ? (size_t)ends.items[0] : text.size;
    size_t size = sizeof count + ends_size + text.size;
    char *data = term_reserve_data(ctx, size);
    memcpy(data, &count, sizeof count);
    if (count)
        memcpy(mempcpy(data + sizeof count, ends.items, ends_size), text.data, text.size);
    return term_intern_as(ctx, &(TermKey){ATTR_DENSE_STRINGS, is_splat, &type, 1, data, size},
                          DATA_RESERVED);
}

Attr attr_dense_strings(Context *ctx, Type type, Attrs strings)
{
    Buffer text = buffer_growing(scratch_open(ctx));
    IntVec ends = {0};
    for_each_item(string, &strings) {
        put_str(&text, attr_str(*string));
        vec_push(text.arena, &ends, text.next - text.start);
    }
    Attr dense = attr_dense_text(ctx, type, buffer_text(&text), ints_of(&ends));
    scratch_close(text.arena);
    return dense;
}

static size_t stored_count(Attr dense)
{
    return (size_t)(*(const int64_t *)dense->data);
}

Str dense_string_at(Attr dense, size_t index)
{
    index = dense_is_splat(dense) ? 0 : index;
    assert(dense->kind == ATTR_DENSE_STRINGS && index < stored_count(dense));
    const int64_t *ends = (const int64_t *)dense->data + 1;
    return string_among((const char *)(ends + stored_count(dense)), ends, index);
}

Attrs dense_string_items(Context *ctx, Attr dense)
{
    Arena *scratch = scratch_open(ctx);
    AttrVec items = {0};
    vec_push(scratch, &items, attr_type(dense));
    for (size_t i = 0, count = stored_count(dense); i < count; i++)
        vec_push(scratch, &items, dense_at(ctx, dense, i));
    Attr array = attr_array(ctx, attrs_of(&items));
    scratch_close(scratch);
    return term_children(array);
}

static void store_element(char *to, Attr element, size_t size)
{
    if (attr_is(element, ATTR_ARRAY)) {
        store_element(to, element->children[0], size / 2);
        store_element(to + size / 2, element->children[1], size / 2);
    } else {
        memcpy(to, element->data, size);
    }
}

Attr attr_dense_of(Context *ctx, Type type, Attrs elements)
{
    if (elements.count && attr_is(elements.items[0], ATTR_STRING))
        return attr_dense_strings(ctx, type, elements);
    size_t size = element_size(type_element(type));
    Arena *scratch = scratch_open(ctx);
    char *data = arena_zeroed(scratch, elements.count, size);
    for (size_t i = 0; i < elements.count; i++)
        store_element(data + i * size, elements.items[i], size);
    Attr dense = attr_dense(ctx, type, data, elements.count * size);
    scratch_close(scratch);
    return dense;
}

Attr attr_splat(Context *ctx, Type type, Attr scalar)
{
    if (!scalar || !type_is_shaped(type))
        return scalar;
    return type_has_static_shape(type) ? attr_dense_of(ctx, type, (Attrs){&scalar, 1}) : NULL;
}

static Attr load_element(Context *ctx, Type type, const char *bytes)
{
    if (attr_is(type, TYPE_COMPLEX)) {
        Type part = type->children[0];
        Attr parts[] = {load_element(ctx, part, bytes),
                        load_element(ctx, part, bytes + element_size(part))};
        return attr_array(ctx, (Attrs){parts, 2});
    }
    Arena *scratch = scratch_open(ctx);
    Attr scalar = attr_of_bits(ctx, type, integer_load(scratch, type_width(type), bytes));
    scratch_close(scratch);
    return scalar;
}

static const char *element_bytes(Attr dense, size_t index)
{
    Type element = type_element(dense->children[0]);
    return dense->data + (dense_is_splat(dense) ? 0 : index * element_size(element));
}

Attr dense_at(Context *ctx, Attr dense, size_t index)
{
    assert(dense_is_splat(dense) || (int64_t)index < type_element_count(attr_type(dense)));
    if (attr_is(dense, ATTR_DENSE_STRINGS))
        return attr_string(ctx, dense_string_at(dense, index));
    return load_element(ctx, type_element(dense->children[0]), element_bytes(dense, index));
}

int64_t dense_int_at(Attr dense, size_t index)
{
    Type element = type_element(dense->children[0]);
    uint32_t width = type_width(element) < 64 ? type_width(element) : 64;
    bool is_signed = type_signedness(element) != UNSIGNED && !type_is_signless(element, 1);
    Integer low = integer_load(NULL, width, element_bytes(dense, index));
    return (int64_t)integer_resize(NULL, low, 64, is_signed).small[0];
}

Attr attr_splat_value(Context *ctx, Attr attr)
{
    if (attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT))
        return attr;
    return attr_is(attr, ATTR_DENSE) && dense_is_splat(attr) ? dense_at(ctx, attr, 0) : NULL;
}

const char *array_element_problem(Arena *arena, Type element)
{
    if (!attr_is(element, TYPE_INTEGER) && !attr_is(element, TYPE_FLOAT))
        return arena_format(arena, "expected integer or float type, got: '%s'",
                            attr_text(arena->ctx, element));
    bool fills_bytes = type_width(element) == 1 || type_width(element) % 8 == 0;
    return fills_bytes ? NULL : "element type bitwidth must be a multiple of 8";
}

static const char *sparse_index_problem(Arena *arena, Type type, Attr indices)
{
    Ints shape = type_shape(type);
    size_t count = (size_t)type_shape(attr_type(indices)).items[0];
    int64_t *index = arena_array(arena, int64_t, shape.count);
    for (size_t i = 0; shape.count && i < count && (!i || !dense_is_splat(indices)); i++) {
        bool inside = true;
        for (size_t d = 0; d < shape.count; d++) {
            index[d] = dense_int_at(indices, i * shape.count + d);
            inside &= index[d] >= 0 && index[d] < shape.items[d];
        }
        if (!inside)
            return arena_format(arena,
                                "sparse index #%zu is not contained within the value shape, with "
                                "index=[%s], and type='%s'",
                                i, ints_text(arena, (Ints){index, shape.count}),
                                attr_text(arena->ctx, type));
    }
    return NULL;
}

const char *sparse_problem(Arena *arena, Type type, Attr indices, Attr values)
{
    Ints places = type_shape(attr_type(indices)), items = type_shape(attr_type(values));
    if (items.count != 1)
        return "expected 1-d tensor for sparse element values";
    int64_t rank = (int64_t)type_rank(type);
    bool suits = places.count == 2 ? places.items[1] == rank : places.count == 1 && rank == 1;
    if (suits && places.items[0] == items.items[0])
        return sparse_index_problem(arena, type, indices);
    return arena_format(arena,
                        "expected shape ([%s]); inferred shape of indices literal ([%s]); inferred "
                        "shape of values literal ([%s])",
                        ints_text(arena, type_shape(type)), ints_text(arena, places),
                        ints_text(arena, items));
}

const char *sparse_parts_problem(Arena *arena, Type type, Attr indices, Attr values)
{
    if (indices->kind != ATTR_DENSE || !type_is_signless(type_element(attr_type(indices)), 64) ||
        (values->kind != ATTR_DENSE && values->kind != ATTR_DENSE_STRINGS) ||
        type_element(attr_type(values)) != type_element(type))
        return "expected indices of i64, and dense values of the element type";
    return sparse_problem(arena, type, indices, values);
}

void require_distinct_names(Context *ctx, const Resource *const *resources, size_t count)
{
    Arena *scratch = scratch_open(ctx);
    Map named = {0};
    for (size_t i = 0; i < count; i++) {
        const Resource *resource = resources[i], *other = map_get(&named, resource->name);
        if (other &&
            (!other->blob.data != !resource->blob.data || !str_equal(other->blob, resource->blob)))
            fail_at(ctx, LOC_NONE, "two different resources are named '%s'", resource->name->data);
        map_put(scratch, &named, resource->name, resource);
    }
    scratch_close(scratch);
}
