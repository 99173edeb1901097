/* type.h: the builtin types. Constructors check nothing: type_problem says what is invalid. */
#ifndef PITH_IR_TERMS_TYPE_H
#define PITH_IR_TERMS_TYPE_H

#include "ir/numbers/float.h"
#include "ir/terms/term.h"

#define DYNAMIC INT64_MIN /* a size, stride or offset written as `?` */
enum { UNRANKED = -1, INDEX_WIDTH = 64 };

typedef enum { SIGNLESS, SIGNED, UNSIGNED } Signedness;

Type type_integer(Context *ctx, uint32_t width, Signedness signedness);
Type type_float(Context *ctx, FloatKind kind);
Type type_complex(Context *ctx, Type element);
Type type_tuple(Context *ctx, Types elements);
Type type_function(Context *ctx, Types inputs, Types results);
Type type_tensor(Context *ctx, Ints shape, Type element, Attr encoding);
Type type_unranked_tensor(Context *ctx, Type element);
/* An identity layout and the memory space 0 are stored as NULL. */
Type type_memref(Context *ctx, Ints shape, Type element, Attr layout, Attr space);
Type type_unranked_memref(Context *ctx, Type element, Attr space);
/* `scalable` may be NULL. */
Type type_vector(Context *ctx, Ints shape, Type element, const bool *scalable);
Type type_opaque(Context *ctx, Str dialect, Str body);

/* The same container around another element type; a scalar is just replaced. */
Type type_with_element(Context *ctx, Type type, Type element);
/* The same kind of container with another shape. */
Type type_with_shape(Context *ctx, Type type, Ints shape);

/* Why a container (TYPE_COMPLEX, _TENSOR, _MEMREF or _VECTOR) cannot hold this, or NULL. */
const char *type_problem(TermKind container, Type element);
/* Likewise for the layout of a memref. */
const char *layout_problem(Arena *arena, Attr layout, size_t rank);
bool attr_is_memory_space(Attr attr);

const char *float_kind_name(FloatKind kind);
/* Of an integer, index or float type; otherwise 0. */
uint32_t type_width(Type type);

static inline FloatKind type_float_kind(Type type)
{
    assert(type->kind == TYPE_FLOAT);
    return (FloatKind)type->number;
}

static inline Signedness type_signedness(Type type)
{
    return type->kind == TYPE_INTEGER ? (Signedness)(type->number >> 32) : SIGNLESS;
}

static inline bool type_is_signless(Type type, uint32_t width)
{
    return attr_is(type, TYPE_INTEGER) && type->number == width;
}

static inline bool type_is_int_or_index(Type type)
{
    return attr_is(type, TYPE_INTEGER) || attr_is(type, TYPE_INDEX);
}

static inline bool type_is_shaped(Type type)
{
    return type && type->kind >= TYPE_TENSOR && type->kind <= TYPE_VECTOR;
}

static inline bool type_is_ranked(Type type)
{
    return type_is_shaped(type) && type->number != UNRANKED;
}

/* Of a shaped type; any other type is its own element type. */
static inline Type type_element(Type type)
{
    return type_is_shaped(type) ? type->children[0] : type;
}

/* Empty unless the type is ranked. */
static inline Ints type_shape(Type type)
{
    if (!type_is_ranked(type))
        return (Ints){NULL, 0};
    return (Ints){(const int64_t *)(const void *)type->data, (size_t)type->number};
}

static inline size_t type_rank(Type type)
{
    return type_shape(type).count;
}

static inline const bool *vector_scalable(Type vector)
{
    assert(vector->kind == TYPE_VECTOR);
    return (const bool *)(vector->data + type_rank(vector) * sizeof(int64_t));
}

static inline Attr tensor_encoding(Type tensor)
{
    assert(tensor->kind == TYPE_TENSOR);
    return tensor->children[1];
}

static inline Attr memref_layout(Type memref)
{
    assert(memref->kind == TYPE_MEMREF);
    return memref->children[1];
}

static inline Attr memref_space(Type memref)
{
    assert(memref->kind == TYPE_MEMREF);
    return memref->children[2];
}

static inline Types function_inputs(Type function)
{
    assert(function->kind == TYPE_FUNCTION);
    return (Types){function->children, (size_t)function->number};
}

static inline Types function_results(Type function)
{
    assert(function->kind == TYPE_FUNCTION);
    size_t inputs = (size_t)function->number;
    return (Types){function->children + inputs, function->count - inputs};
}

bool type_has_static_shape(Type type);
/* -1 unless the shape is static and the product fits. */
int64_t type_element_count(Type type);
/* Both are scalars, or both are shaped and could be equal at run time. */
bool shapes_compatible(Type a, Type b);
/* NumPy's broadcast of two shapes, which may have dynamic sizes. False if there is none. */
bool shapes_broadcast(Arena *arena, Ints a, Ints b, IntVec *result);
bool ints_equal(Ints a, Ints b);
/* `1, 2, 3`, for a message. */
const char *ints_text(Arena *arena, Ints values);

#endif
