/* clone.c: copy ops and regions.
 *
 * Operands may be set in a second step, since a use may come before its definition. Until then a
 * copy has none, so the original's use lists are never touched, and it may be read by other
 * threads meanwhile. */
#include "ir/ops/marks.h"

typedef struct Copied {
    const Op *original;
    Op *copy;
} Copied;

typedef struct CopiedValue {
    const Value *original;
    Value *copy;
} CopiedValue;

typedef struct Cloner {
    Context *ctx;
    Arena *arena, *scratch;
    Map *mapping;
    Vec(Copied) ops;
    bool uses_marks; /* a value's mark is its index in `values`, and it is not in `mapping` */
    Vec(CopiedValue) values;
} Cloner;

static void *mapped(const Cloner *cloner, void *old)
{
    void *copy = map_get(cloner->mapping, old);
    return copy ? copy : old;
}

static void map_value(Cloner *cloner, Value *old, Value *copy)
{
    if (cloner->uses_marks) {
        old->mark = cloner->values.count;
        vec_push(cloner->scratch, &cloner->values, (CopiedValue){old, copy});
    } else {
        map_put(cloner->arena, cloner->mapping, old, copy);
    }
}

/* NULL unless marks are in use and the value has been copied. */
static Value *marked_copy(const Cloner *cloner, const Value *old)
{
    bool is_marked =
        old && old->mark < cloner->values.count && cloner->values.items[old->mark].original == old;
    return is_marked ? cloner->values.items[old->mark].copy : NULL;
}

static void set_operands(const Cloner *cloner, const Op *op, Op *copy)
{
    for (size_t i = 0; i < copy->operand_count; i++) {
        Value *marked = marked_copy(cloner, op_operand(op, i));
        use_set(&copy->operands[i], marked ? marked : mapped(cloner, op_operand(op, i)));
    }
}

/* Doing so while the op is in the cache is faster. Once one op has had to wait, all later ones do,
 * so that lists of uses have the same order either way. */
static bool can_set_operands_now(const Cloner *cloner, const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (cloner->ops.count || !marked_copy(cloner, op_operand(op, i)))
            return false;
    return true;
}

static void copy_blocks(Cloner *cloner, const Region *from, Region *to, size_t given);

static Op *copy_op(Cloner *cloner, const Op *op)
{
    Op *copy = op_create_like(cloner->ctx, op);
    for (size_t i = 0; i < op->successor_count; i++)
        edge_set(&op_edges(copy)[i], mapped(cloner, op_successor(op, i)));
    for (size_t i = 0; i < op->result_count; i++)
        map_value(cloner, op_result(op, i), op_result(copy, i));
    if (can_set_operands_now(cloner, op))
        set_operands(cloner, op, copy);
    else
        vec_push(cloner->scratch, &cloner->ops, (Copied){op, copy});
    for (size_t i = 0; i < op->region_count; i++)
        copy_blocks(cloner, op_region(op, i), op_region(copy, i), 0);
    return copy;
}

static Block *copy_header(Cloner *cloner, const Block *block, size_t given)
{
    Block *copy = block_create(cloner->ctx);
    map_put(cloner->arena, cloner->mapping, block, copy);
    block_reserve_arguments(cloner->ctx, copy, block->arguments.count - given);
    for (size_t i = given; i < block->arguments.count; i++) {
        Value *old = block_argument(block, i);
        map_value(cloner, old, block_add_argument(cloner->ctx, copy, old->type, value_loc(old)));
    }
    return copy;
}

/* The first `given` arguments of the entry block are mapped already, and get no copies. */
static void copy_blocks(Cloner *cloner, const Region *from, Region *to, size_t given)
{
    assert(!to->first);
    for_each_block(block, from)
        block_insert(copy_header(cloner, block, block_is_entry(block) ? given : 0), to, NULL);
    Block *copy = to->first;
    for (const Block *block = from->first; block && copy; block = block->next, copy = copy->next)
        for_each_op(op, block)
            op_insert(copy_op(cloner, op), copy, NULL);
}

static void finish(Cloner *cloner)
{
    for_each_item(pair, &cloner->ops)
        set_operands(cloner, pair->original, pair->copy);
    scratch_close(cloner->scratch);
}

Op *op_clone(Context *ctx, const Op *op, Arena *arena, Map *mapping)
{
    Cloner cloner = {ctx, arena, scratch_open(ctx), .mapping = mapping};
    Op *copy = copy_op(&cloner, op);
    finish(&cloner);
    return copy;
}

/* Marks take less time than a map, above all one too large for the processor's cache. */
static Cloner open_cloner(Context *ctx, bool may_mark)
{
    Arena *scratch = scratch_open(ctx);
    return (Cloner){ctx, scratch, scratch, arena_new(scratch, Map),
                    .uses_marks = may_mark && !(ctx->reserved_marks & MARKS_OF_VALUES)};
}

Op *op_clone_whole(Context *ctx, Op *root)
{
    Cloner cloner = open_cloner(ctx, true);
    Op *copy = copy_op(&cloner, root);
    finish(&cloner);
    return copy;
}

void region_clone(Context *ctx, const Region *from, Region *to)
{
    Cloner cloner = open_cloner(ctx, false);
    copy_blocks(&cloner, from, to, 0);
    finish(&cloner);
}

void region_clone_whole(Context *ctx, Region *from, Region *to, Values arguments)
{
    Cloner cloner = open_cloner(ctx, true);
    for (size_t i = 0; i < arguments.count; i++)
        map_value(&cloner, block_argument(from->first, i), values_at(arguments, i));
    copy_blocks(&cloner, from, to, arguments.count);
    finish(&cloner);
}
