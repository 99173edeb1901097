/* refinement.c: compare and merge types that know more or less about a shape.
 *
 * Recursion follows nested tuples, whose depth is bounded. */
#include "ir/traits/refinement.h"

static bool memrefs_agree(Type a, Type b)
{
    return memref_space(a) == memref_space(b) &&
           (!type_is_ranked(a) || !type_is_ranked(b) || memref_layout(a) == memref_layout(b));
}

static bool tuples_compatible(Type a, Type b)
{
    for (size_t i = 0; a->count == b->count && i < a->count; i++)
        if (!types_compatible(a->children[i], b->children[i]))
            return false;
    return a->count == b->count;
}

bool types_compatible(Type a, Type b)
{
    if (a == b || a->kind != b->kind)
        return a == b;
    if (a->kind == TYPE_TUPLE)
        return tuples_compatible(a, b);
    return (a->kind == TYPE_TENSOR || (a->kind == TYPE_MEMREF && memrefs_agree(a, b))) &&
           type_element(a) == type_element(b) && shapes_compatible(a, b);
}

static Type merge_shapes(Context *ctx, Arena *scratch, Type a, Type b)
{
    if (!type_is_ranked(a) || !type_is_ranked(b))
        return type_is_ranked(a) ? a : b;
    Ints left = type_shape(a), right = type_shape(b);
    int64_t *sizes = arena_array(scratch, int64_t, left.count);
    for (size_t i = 0; i < left.count; i++)
        sizes[i] = left.items[i] == DYNAMIC ? right.items[i] : left.items[i];
    return type_with_shape(ctx, a, (Ints){sizes, left.count});
}

static Type merge(Context *ctx, Arena *scratch, Type a, Type b)
{
    if (a == b)
        return a;
    if (a->kind != TYPE_TUPLE)
        return merge_shapes(ctx, scratch, a, b);
    Type *items = arena_array(scratch, Type, a->count);
    for (size_t i = 0; i < a->count; i++)
        items[i] = merge(ctx, scratch, a->children[i], b->children[i]);
    return type_tuple(ctx, (Types){items, a->count});
}

Type type_refined(Context *ctx, Type a, Type b)
{
    if (!types_compatible(a, b))
        return NULL;
    Arena *scratch = scratch_open(ctx);
    Type refined = merge(ctx, scratch, a, b);
    scratch_close(scratch);
    return refined;
}
