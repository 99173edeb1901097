/* refinement.c: compare and merge types that know more or less about a shape.
 *
 * Recursion follows nested tuples and subtypes, whose depth is bounded. */
#include "ir/traits/refinement.h"

/* The dense array of an encoding with the trait Bounds, or NULL. */
static Attr bounds_of(Type type)
{
    Attr encoding = type->kind == TYPE_TENSOR ? tensor_encoding(type) : NULL;
    const TermDef *def = term_def(encoding);
    if (!def || !trait_set_has(&def->traits, TRAIT_BOUNDS) || def->layout.all.count != 1)
        return NULL;
    Attr bounds = encoding->children[0];
    return attr_is(bounds, ATTR_DENSE_ARRAY) && type_is_signless(bounds->children[0], 64) ? bounds
                                                                                          : NULL;
}

const char *bounds_problem(Arena *arena, Type tensor)
{
    Attr bounds = bounds_of(tensor);
    Ints shape = type_shape(tensor);
    if (bounds && int_array_count(bounds) != shape.count)
        return arena_format(arena, "a tensor of rank %zu needs as many bounds, but has %zu",
                            shape.count, int_array_count(bounds));
    for (size_t i = 0; bounds && i < shape.count; i++)
        if (shape.items[i] != DYNAMIC && int_array_at(bounds, i) != DYNAMIC)
            return arena_format(arena, "dimension %zu is static, so its bound must be '?'", i);
    return NULL;
}

/* The encoding that a tensor keeps when it takes a more precise shape. NULL if no bound is left. */
static Attr remaining_bounds(Context *ctx, Arena *scratch, Type tensor, Ints shape)
{
    Attr bounds = bounds_of(tensor);
    int64_t *kept = arena_array(scratch, int64_t, shape.count);
    bool has_any = false;
    for (size_t i = 0; i < shape.count; i++) {
        bool stays = shape.items[i] == DYNAMIC && i < int_array_count(bounds);
        kept[i] = stays ? int_array_at(bounds, i) : DYNAMIC;
        has_any |= kept[i] != DYNAMIC;
    }
    bounds = attr_int_array(ctx, common(ctx)->i64, (Ints){kept, shape.count});
    return has_any ? attr_declared(ctx, term_def(tensor_encoding(tensor)), &bounds) : NULL;
}

/* Whether both are the same kind of type with the trait Subtypes. */
static bool are_like_handles(Type a, Type b)
{
    const TermDef *def = term_def(a);
    return def && def == term_def(b) && trait_set_has(&def->traits, TRAIT_SUBTYPES) &&
           def->layout.all.count == 1;
}

/* Empty if they are unknown. */
static Types subtypes_of(Type handle)
{
    Attr list = handle->children[0];
    for (size_t i = 0; attr_is(list, ATTR_ARRAY) && i < list->count; i++)
        if (!attr_is(list->children[i], TYPE_TENSOR))
            return (Types){0};
    return attr_is(list, ATTR_ARRAY) ? (Types){list->children, list->count} : (Types){0};
}

static Type with_subtypes(Context *ctx, Type handle, Types subtypes)
{
    Attr list = subtypes.count ? attr_array(ctx, subtypes) : NULL;
    return attr_declared(ctx, term_def(handle), &list);
}

static bool memrefs_agree(Type a, Type b)
{
    return memref_space(a) == memref_space(b) &&
           (!type_is_ranked(a) || !type_is_ranked(b) || memref_layout(a) == memref_layout(b));
}

static Types items_of(Type tuple)
{
    return (Types){tuple->children, tuple->count};
}

static bool all_compatible(Types a, Types b)
{
    for (size_t i = 0; a.count == b.count && i < a.count; i++)
        if (!types_compatible(a.items[i], b.items[i]))
            return false;
    return a.count == b.count;
}

static bool elements_compatible(Type a, Type b)
{
    if (a == b || !are_like_handles(a, b))
        return a == b;
    Types left = subtypes_of(a), right = subtypes_of(b);
    return !left.count || !right.count || all_compatible(left, right);
}

bool types_compatible(Type a, Type b)
{
    if (a == b || a->kind != b->kind)
        return a == b;
    if (a->kind == TYPE_TUPLE)
        return all_compatible(items_of(a), items_of(b));
    return (a->kind == TYPE_TENSOR || (a->kind == TYPE_MEMREF && memrefs_agree(a, b))) &&
           elements_compatible(type_element(a), type_element(b)) && shapes_compatible(a, b);
}

static Type merge_shapes(Context *ctx, Arena *scratch, Type a, Type b)
{
    if (!type_is_ranked(a) || !type_is_ranked(b))
        return type_is_ranked(a) ? a : b;
    Ints left = type_shape(a), right = type_shape(b);
    int64_t *sizes = arena_array(scratch, int64_t, left.count);
    for (size_t i = 0; i < left.count; i++)
        sizes[i] = left.items[i] == DYNAMIC ? right.items[i] : left.items[i];
    Ints shape = {sizes, left.count};
    if (!bounds_of(a) || ints_equal(shape, left))
        return type_with_shape(ctx, a, shape);
    return type_tensor(ctx, shape, type_element(a), remaining_bounds(ctx, scratch, a, shape));
}

static Type merge(Context *ctx, Arena *scratch, Type a, Type b);

static Types merge_all(Context *ctx, Arena *scratch, Types a, Types b)
{
    if (!a.count || !b.count)
        return a.count ? a : b;
    Type *items = arena_array(scratch, Type, a.count);
    for (size_t i = 0; i < a.count; i++)
        items[i] = merge(ctx, scratch, a.items[i], b.items[i]);
    return (Types){items, a.count};
}

static Type merge(Context *ctx, Arena *scratch, Type a, Type b)
{
    if (a == b)
        return a;
    if (a->kind == TYPE_TUPLE)
        return type_tuple(ctx, merge_all(ctx, scratch, items_of(a), items_of(b)));
    Type shaped = merge_shapes(ctx, scratch, a, b), left = type_element(a), right = type_element(b);
    if (left == right)
        return shaped;
    Types subtypes = merge_all(ctx, scratch, subtypes_of(left), subtypes_of(right));
    return type_with_element(ctx, shaped, with_subtypes(ctx, left, subtypes));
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

static Type common_element(Context *ctx, Arena *scratch, Type a, Type b)
{
    if (a == b || !are_like_handles(a, b))
        return a == b ? a : NULL;
    Types left = subtypes_of(a), right = subtypes_of(b);
    Type *items = arena_array(scratch, Type, left.count);
    bool agree = left.count == right.count;
    for (size_t i = 0; agree && i < left.count; i++)
        agree = (items[i] = type_common(ctx, left.items[i], right.items[i])) != NULL;
    return with_subtypes(ctx, a, (Types){items, agree ? left.count : 0});
}

static Type common_shape(Context *ctx, Arena *scratch, Type a, Type b, Type element)
{
    if (!type_is_ranked(a) || !type_is_ranked(b) || type_rank(a) != type_rank(b))
        return type_unranked_tensor(ctx, element);
    Ints left = type_shape(a), right = type_shape(b);
    int64_t *sizes = arena_array(scratch, int64_t, left.count);
    for (size_t i = 0; i < left.count; i++)
        sizes[i] = left.items[i] == right.items[i] ? left.items[i] : DYNAMIC;
    return type_tensor(ctx, (Ints){sizes, left.count}, element, NULL);
}

Type type_common(Context *ctx, Type a, Type b)
{
    if (a == b || !attr_is(a, TYPE_TENSOR) || !attr_is(b, TYPE_TENSOR))
        return a == b ? a : NULL;
    Arena *scratch = scratch_open(ctx);
    Type element = common_element(ctx, scratch, type_element(a), type_element(b));
    Type common = element ? common_shape(ctx, scratch, a, b, element) : NULL;
    scratch_close(scratch);
    return common;
}
