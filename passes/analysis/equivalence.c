/* equivalence.c: compare ops by first pairing up everything inside them, then their operands.
 * Two steps, since a use may come before its definition. */
#include "passes/analysis/equivalence.h"
#include "ir/ops/marks.h"
#include <stdlib.h>

typedef struct Pair {
    const Op *left, *right;
} Pair;

typedef struct Pairing {
    Arena *arena;
    Map partners; /* from the values and blocks of the left side */
    Vec(Pair) ops;
    bool keeps_order; /* of the operands of a commutative op */
} Pairing;

bool values_equal(Values a, Values b)
{
    if (a.count != b.count)
        return false;
    for (size_t i = 0; i < a.count; i++)
        if (values_at(a, i) != values_at(b, i))
            return false;
    return true;
}

static const void *partner(const Pairing *pairing, const void *left)
{
    const void *right = map_get(&pairing->partners, left);
    return right ? right : left;
}

static bool same_shape(const Op *a, const Op *b)
{
    if (a->def != b->def || a->properties != b->properties || a->attributes != b->attributes ||
        a->operand_count != b->operand_count || a->result_count != b->result_count ||
        a->region_count != b->region_count || a->successor_count != b->successor_count)
        return false;
    for (size_t i = 0; i < a->result_count; i++)
        if (op_result(a, i)->type != op_result(b, i)->type)
            return false;
    return true;
}

static bool pair_values(Pairing *pairing, Values a, Values b)
{
    for (size_t i = 0; i < a.count && i < b.count; i++) {
        if (values_at(a, i)->type != values_at(b, i)->type)
            return false;
        map_put(pairing->arena, &pairing->partners, values_at(a, i), values_at(b, i));
    }
    return a.count == b.count;
}

static bool pair_regions(Pairing *pairing, const Region *a, const Region *b);

static bool pair_ops(Pairing *pairing, const Op *a, const Op *b)
{
    if (!same_shape(a, b))
        return false;
    vec_push(pairing->arena, &pairing->ops, (Pair){a, b});
    for (size_t i = 0; i < a->region_count; i++)
        if (!pair_regions(pairing, op_region(a, i), op_region(b, i)))
            return false;
    return true;
}

static bool pair_blocks(Pairing *pairing, const Block *a, const Block *b)
{
    map_put(pairing->arena, &pairing->partners, a, b);
    if (!pair_values(pairing, block_arguments(a), block_arguments(b)))
        return false;
    const Op *left = a->first, *right = b->first;
    for (; left && right; left = left->next, right = right->next)
        if (!pair_ops(pairing, left, right) ||
            !pair_values(pairing, op_results(left), op_results(right)))
            return false;
    return !left && !right;
}

static bool pair_regions(Pairing *pairing, const Region *a, const Region *b)
{
    const Block *left = a->first, *right = b->first;
    for (; left && right; left = left->next, right = right->next)
        if (!pair_blocks(pairing, left, right))
            return false;
    return !left && !right;
}

static int compare_addresses(const void *a, const void *b)
{
    uintptr_t left = *(const uintptr_t *)a, right = *(const uintptr_t *)b;
    return (left > right) - (left < right);
}

static bool operands_permuted(Pairing *pairing, const Op *a, const Op *b)
{
    size_t count = a->operand_count;
    uintptr_t *left = arena_array(pairing->arena, uintptr_t, 2 * count), *right = left + count;
    for (size_t i = 0; i < count; i++) {
        left[i] = (uintptr_t)partner(pairing, op_operand(a, i));
        right[i] = (uintptr_t)op_operand(b, i);
    }
    qsort(left, count, sizeof *left, compare_addresses);
    qsort(right, count, sizeof *right, compare_addresses);
    return memcmp(left, right, count * sizeof *left) == 0;
}

static bool same_inputs(Pairing *pairing, const Op *a, const Op *b)
{
    for (size_t i = 0; i < a->successor_count; i++)
        if (partner(pairing, op_successor(a, i)) != op_successor(b, i))
            return false;
    for (size_t i = 0; i < a->operand_count; i++)
        if (partner(pairing, op_operand(a, i)) != op_operand(b, i))
            return !pairing->keeps_order && op_commutes(a) && operands_permuted(pairing, a, b);
    return true;
}

static bool conclude(Pairing *pairing, bool paired)
{
    for_each_item(pair, &pairing->ops)
        paired = paired && same_inputs(pairing, pair->left, pair->right);
    scratch_close(pairing->arena);
    return paired;
}

bool ops_equivalent(Context *ctx, const Op *a, const Op *b)
{
    Pairing pairing = {.arena = scratch_open(ctx)};
    if (!a->region_count)
        return conclude(&pairing, same_shape(a, b) && same_inputs(&pairing, a, b));
    return conclude(&pairing, pair_ops(&pairing, a, b));
}

bool regions_equivalent(Context *ctx, const Region *a, const Region *b)
{
    Pairing pairing = {.arena = scratch_open(ctx)};
    return conclude(&pairing, pair_regions(&pairing, a, b));
}

bool ops_identical(Context *ctx, const Op *a, const Op *b)
{
    Pairing pairing = {.arena = scratch_open(ctx), .keeps_order = true};
    return conclude(&pairing, pair_ops(&pairing, a, b));
}

/* A value defined inside `scope` is hashed by its number, since the value that it corresponds to in
 * an equivalent op has another address. */
static uint64_t hash_within(const Op *op, const Region *scope)
{
    uint64_t hash = hash_mix((uintptr_t)op->def, (uintptr_t)op->properties), operands = 0;
    hash = hash_mix(hash, (uintptr_t)op->attributes);
    for (size_t i = 0; i < op->result_count; i++)
        hash = hash_mix(hash, (uintptr_t)op_result(op, i)->type);
    bool commutes = op_commutes(op);
    for (size_t i = 0; i < op->operand_count; i++) {
        const Value *value = op_operand(op, i);
        bool inside = scope && region_contains(scope, value_block(value));
        operands += hash_mix(commutes ? 0 : i << 48, inside ? value->mark : (uintptr_t)value);
    }
    return hash_mix(hash, operands);
}

static void number_values(Values values, uint32_t *count)
{
    for (size_t i = 0; i < values.count; i++)
        values_at(values, i)->mark = (*count)++;
}

/* Numbers the blocks and values in `region`, and in `levels` more levels of nested regions. */
static void number_levels(const Region *region, size_t levels, uint32_t *count)
{
    for_each_block(block, region) {
        block->mark = (*count)++;
        number_values(block_arguments(block), count);
        for_each_op(op, block) {
            number_values(op_results(op), count);
            for (size_t i = 0; levels && i < op->region_count; i++)
                number_levels(op_region(op, i), levels - 1, count);
        }
    }
}

static uint64_t hash_levels(const Region *region, const Region *scope, size_t levels)
{
    uint64_t hash = 0;
    for_each_block(block, region) {
        hash = hash_mix(hash, block->mark);
        for_each_item(argument, &block->arguments)
            hash = hash_mix(hash, (uintptr_t)(*argument)->type);
        for_each_op(op, block) {
            hash = hash_mix(hash, hash_within(op, scope));
            for (size_t i = 0; i < op->successor_count; i++)
                hash = hash_mix(hash, op_successor(op, i)->mark);
            for (size_t i = 0; levels && i < op->region_count; i++)
                hash = hash_mix(hash, hash_levels(op_region(op, i), scope, levels - 1));
        }
    }
    return hash;
}

static uint64_t hash_region(const Region *region, size_t levels)
{
    number_levels(region, levels, &(uint32_t){0});
    return hash_levels(region, region, levels);
}

/* The order of operands counts even for a commutative op, as in MLIR. */
uint64_t function_hash(Context *ctx, const Op *function)
{
    assert(op_has(function, TRAIT_ISOLATED));
    marks_reserve(ctx, MARKS_OF_VALUES | MARKS_OF_BLOCKS);
    uint64_t hash = hash_region(op_region(function, 0), SIZE_MAX);
    for_each_nested_op(op, function)
        for (size_t i = 0; i < op->operand_count; i++)
            hash = hash_mix(hash + 1, op_operand(op, i)->mark);
    marks_release(ctx, MARKS_OF_VALUES | MARKS_OF_BLOCKS);
    return hash;
}

/* Very deep ops are left out, or a nest of regions would be hashed once for each level. */
uint64_t op_hash(Context *ctx, const Op *op)
{
    enum { LEVELS = 8 };
    uint64_t hash = hash_within(op, NULL);
    marks_reserve(ctx, MARKS_OF_VALUES | MARKS_OF_BLOCKS);
    for_each_region(region, op)
        hash = hash_mix(hash, hash_region(region, LEVELS));
    marks_release(ctx, MARKS_OF_VALUES | MARKS_OF_BLOCKS);
    return hash;
}

Op *previous_cast(const Op *cast)
{
    Op *previous = cast->operand_count ? value_op(op_operand(cast, 0)) : NULL;
    bool continues = previous && op_has(previous, TRAIT_UNREALIZED_CAST) &&
                     values_equal(op_operands(cast), op_results(previous));
    return continues ? previous : NULL;
}
