/* type.c: make builtin types, and compare shapes. */
#include "ir/support/buffer.h"
#include "ir/terms/affine.h"
#include "ir/terms/attr.h"

#define FLOAT_ROW(enumerator, spelling, width) {spelling, width},
static const struct {
    const char *name;
    uint32_t width;
} float_kinds[] = {FLOAT_KINDS(FLOAT_ROW)};

Type type_integer(Context *ctx, uint32_t width, Signedness signedness)
{
    int64_t number = width | (int64_t)signedness << 32;
    return term_intern(ctx, &(TermKey){.kind = TYPE_INTEGER, .number = number});
}

Type type_float(Context *ctx, FloatKind kind)
{
    return term_intern(ctx, &(TermKey){.kind = TYPE_FLOAT, .number = kind});
}

Type type_complex(Context *ctx, Type element)
{
    return term_intern(ctx, &(TermKey){.kind = TYPE_COMPLEX, .children = &element, .count = 1});
}

Type type_tuple(Context *ctx, Types elements)
{
    return term_intern(ctx, &(TermKey){TYPE_TUPLE, 0, elements.items, elements.count, NULL, 0});
}

Type type_function(Context *ctx, Types inputs, Types results)
{
    Arena *scratch = scratch_open(ctx);
    size_t count = inputs.count + results.count;
    Type *all = arena_alloc(scratch, count * sizeof(Type));
    for (size_t i = 0; i < count; i++)
        all[i] = i < inputs.count ? inputs.items[i] : results.items[i - inputs.count];
    TermKey key = {TYPE_FUNCTION, (int64_t)inputs.count, all, count, NULL, 0};
    Type type = term_intern(ctx, &key);
    scratch_close(scratch);
    return type;
}

static Type ranked(Context *ctx, TermKind kind, Ints shape, Attrs children)
{
    return term_intern(ctx, &(TermKey){kind, (int64_t)shape.count, children.items, children.count,
                                       shape.items, shape.count * sizeof(int64_t)});
}

Type type_tensor(Context *ctx, Ints shape, Type element, Attr encoding)
{
    return ranked(ctx, TYPE_TENSOR, shape, (Attrs){(Attr[]){element, encoding}, 2});
}

Type type_unranked_tensor(Context *ctx, Type element)
{
    return term_intern(ctx, &(TermKey){TYPE_TENSOR, UNRANKED, (Attr[]){element, NULL}, 2, NULL, 0});
}

static Attr unless_default_space(Attr space)
{
    return attr_is(space, ATTR_INTEGER) && attr_int(space) == 0 ? NULL : space;
}

Type type_memref(Context *ctx, Ints shape, Type element, Attr layout, Attr space)
{
    if (attr_is(layout, ATTR_AFFINE_MAP) && affine_map_is_identity(layout))
        layout = NULL;
    Attr children[] = {element, layout, unless_default_space(space)};
    return ranked(ctx, TYPE_MEMREF, shape, (Attrs){children, 3});
}

Type type_unranked_memref(Context *ctx, Type element, Attr space)
{
    Attr children[] = {element, NULL, unless_default_space(space)};
    return term_intern(ctx, &(TermKey){TYPE_MEMREF, UNRANKED, children, 3, NULL, 0});
}

Type type_vector(Context *ctx, Ints shape, Type element, const bool *scalable)
{
    Arena *scratch = scratch_open(ctx);
    size_t size = shape.count * (sizeof(int64_t) + sizeof(bool));
    int64_t *sizes = arena_zeroed(scratch, size, 1);
    bool *flags = (bool *)(sizes + shape.count);
    for (size_t i = 0; i < shape.count; i++) {
        sizes[i] = shape.items[i];
        flags[i] = scalable && scalable[i];
    }
    TermKey key = {TYPE_VECTOR, (int64_t)shape.count, &element, 1, sizes, size};
    Type type = term_intern(ctx, &key);
    scratch_close(scratch);
    return type;
}

Type type_opaque(Context *ctx, Str dialect, Str body)
{
    Attr name = attr_string(ctx, dialect);
    return term_intern(ctx, &(TermKey){TYPE_OPAQUE, 0, &name, 1, body.data, body.size});
}

Type type_with_element(Context *ctx, Type type, Type element)
{
    if (!type_is_shaped(type))
        return element;
    Attr children[3] = {element};
    for (size_t i = 1; i < type->count; i++)
        children[i] = type->children[i];
    return term_with_children(ctx, type, children);
}

Type type_with_shape(Context *ctx, Type type, Ints shape)
{
    bool same_rank = shape.count == type_rank(type);
    Type element = type_element(type);
    if (type->kind == TYPE_VECTOR)
        return type_vector(ctx, shape, element, same_rank ? vector_scalable(type) : NULL);
    if (type->kind == TYPE_MEMREF)
        return type_memref(ctx, shape, element, same_rank ? memref_layout(type) : NULL,
                           memref_space(type));
    return type_tensor(ctx, shape, element,
                       type->kind == TYPE_TENSOR ? tensor_encoding(type) : NULL);
}

/* A type that a dialect declares may be an element of any shaped type. */
const char *type_problem(TermKind container, Type element)
{
    bool number = element->kind == TYPE_INTEGER || element->kind == TYPE_FLOAT;
    bool scalar = number || element->kind == TYPE_INDEX || element->kind == TYPE_DIALECT;
    bool small = scalar || element->kind == TYPE_COMPLEX || element->kind == TYPE_VECTOR ||
                 element->kind == TYPE_OPAQUE;
    switch (container) {
    case TYPE_COMPLEX: return number ? NULL : "invalid element type for complex";
    case TYPE_VECTOR:
        return scalar || element->kind == TYPE_OPAQUE
                   ? NULL
                   : "failed to verify 'elementType': VectorElementTypeInterface instance";
    case TYPE_TENSOR: return small ? NULL : "invalid tensor element type";
    default: return small || element->kind == TYPE_MEMREF ? NULL : "invalid memref element type";
    }
}

bool attr_is_memory_space(Attr attr)
{
    return attr->kind == ATTR_INTEGER || attr->kind == ATTR_STRING ||
           attr->kind == ATTR_DICTIONARY || attr->kind == ATTR_DIALECT || attr->kind == ATTR_OPAQUE;
}

const char *float_kind_name(FloatKind kind)
{
    return float_kinds[kind].name;
}

uint32_t type_width(Type type)
{
    switch (type->kind) {
    case TYPE_INTEGER: return (uint32_t)type->number;
    case TYPE_INDEX: return INDEX_WIDTH;
    case TYPE_FLOAT: return float_kinds[type->number].width;
    default: return 0;
    }
}

static bool shape_has(Ints shape, int64_t size)
{
    for (size_t i = 0; i < shape.count; i++)
        if (shape.items[i] == size)
            return true;
    return false;
}

bool type_has_static_shape(Type type)
{
    return type_is_ranked(type) && !shape_has(type_shape(type), DYNAMIC);
}

int64_t type_element_count(Type type)
{
    if (!type_has_static_shape(type))
        return -1;
    Ints shape = type_shape(type);
    int64_t count = !shape_has(shape, 0);
    for (size_t i = 0; i < shape.count; i++)
        if (__builtin_mul_overflow(count, shape.items[i], &count))
            return -1;
    return count;
}

bool shapes_compatible(Type a, Type b)
{
    if (!type_is_ranked(a) || !type_is_ranked(b))
        return type_is_shaped(a) == type_is_shaped(b);
    Ints left = type_shape(a), right = type_shape(b);
    if (left.count != right.count)
        return false;
    for (size_t i = 0; i < left.count; i++)
        if (left.items[i] != right.items[i] && left.items[i] != DYNAMIC &&
            right.items[i] != DYNAMIC)
            return false;
    return true;
}

bool shapes_broadcast(Arena *arena, Ints a, Ints b, IntVec *result)
{
    result->count = 0;
    for (size_t back = a.count > b.count ? a.count : b.count; back > 0; back--) {
        int64_t left = back <= a.count ? a.items[a.count - back] : 1;
        int64_t right = back <= b.count ? b.items[b.count - back] : 1;
        bool take_right = left == 1 || (left == DYNAMIC && right != 1);
        if (!take_right && right != left && right != 1 && right != DYNAMIC)
            return false;
        vec_push(arena, result, take_right ? right : left);
    }
    return true;
}

bool ints_equal(Ints a, Ints b)
{
    return a.count == b.count && (!a.count || !memcmp(a.items, b.items, a.count * sizeof(int64_t)));
}

const char *ints_text(Arena *arena, Ints values)
{
    Buffer text = buffer_growing(arena);
    for (size_t i = 0; i < values.count; i++)
        put_format(&text, "%s%lld", i ? ", " : "", (long long)values.items[i]);
    return buffer_text(&text).data;
}

const char *layout_problem(Arena *arena, Attr layout, size_t rank)
{
    if (layout->kind == ATTR_STRIDED)
        return strided_strides(layout).count == rank
                   ? NULL
                   : "expected the number of strides to match the rank";
    if (layout->kind != ATTR_AFFINE_MAP)
        return "expected an affine map or strides as the layout of a memref";
    return affine_dim_count(layout) == rank
               ? NULL
               : arena_format(arena,
                              "memref layout mismatch between rank and affine map: %zu != %u", rank,
                              affine_dim_count(layout));
}
