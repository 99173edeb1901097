/* strides.c: read strides from a layout. */
#include "ir/terms/strides.h"
#include "ir/terms/affine.h"

/* A sum or a product is DYNAMIC if an operand is, or if it overflows. */
static int64_t add_sizes(int64_t a, int64_t b)
{
    int64_t sum;
    return a == DYNAMIC || b == DYNAMIC || __builtin_add_overflow(a, b, &sum) ? DYNAMIC : sum;
}

static int64_t multiply_sizes(int64_t a, int64_t b)
{
    int64_t product = 0;
    bool unknown = a == DYNAMIC || b == DYNAMIC || __builtin_mul_overflow(a, b, &product);
    return unknown ? DYNAMIC : product;
}

static int64_t size_of_symbolic(Attr expr)
{
    return expr->kind == AFFINE_CONSTANT ? expr->number : DYNAMIC;
}

/* Adds `expr * factor` to the strides and the offset. A product has its symbolic part last. */
static bool add_terms(Attr expr, int64_t factor, int64_t *strides, int64_t *offset)
{
    if (expr->kind == AFFINE_ADD)
        return add_terms(expr->children[0], factor, strides, offset) &&
               add_terms(expr->children[1], factor, strides, offset);
    if (expr->kind == AFFINE_MUL)
        return add_terms(expr->children[0],
                         multiply_sizes(factor, size_of_symbolic(expr->children[1])), strides,
                         offset);
    if (expr->kind == AFFINE_DIM)
        strides[expr->number] = add_sizes(strides[expr->number], factor);
    else
        *offset = add_sizes(*offset, multiply_sizes(factor, size_of_symbolic(expr)));
    return !affine_is_binary(expr);
}

bool memref_strides(Arena *arena, Type memref, Strides *result)
{
    if (!attr_is(memref, TYPE_MEMREF) || !type_is_ranked(memref))
        return false;
    Attr layout = memref_layout(memref);
    if (attr_is(layout, ATTR_STRIDED)) {
        *result = (Strides){strided_strides(layout), layout->number};
        return true;
    }
    Ints shape = type_shape(memref);
    int64_t *strides = arena_array(arena, int64_t, shape.count);
    *result = (Strides){{strides, shape.count}, 0};
    if (layout)
        return layout->kind == ATTR_AFFINE_MAP && layout->count == 1 &&
               affine_dim_count(layout) == shape.count &&
               add_terms(layout->children[0], 1, strides, &result->offset);
    int64_t stride = 1;
    for (size_t i = shape.count; i-- > 0;) {
        strides[i] = stride;
        stride = shape.items[i] > 0 ? multiply_sizes(stride, shape.items[i]) : DYNAMIC;
    }
    return true;
}
