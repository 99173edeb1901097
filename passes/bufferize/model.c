/* model.c: walk some ops, and note the time of each op and tensor.
 *
 * Blocks are taken in an order that has each definition before its uses. If no branch goes back,
 * whatever may run before an op also has an earlier time. */
#include "passes/bufferize/model.h"
#include "ir/ops/dominance.h"
#include <stdlib.h>

static bool any_tensor(Values values)
{
    for (size_t i = 0; i < values.count; i++)
        if (is_tensor(values_at(values, i)->type))
            return true;
    return false;
}

/* A symbol such as a global has its type as a property. */
bool has_tensors(const Op *op)
{
    Attr own = op_has(op, TRAIT_SYMBOL) ? op_attr(op, "type") : NULL;
    if (own && is_tensor(own))
        return true;
    for_each_region(region, op)
        for_each_block(block, region)
            if (any_tensor(block_arguments(block)))
                return true;
    return any_tensor(op_operands(op)) || any_tensor(op_results(op));
}

Tensor *tensor_of(Model *m, Value *value)
{
    Tensor **tensor = (Tensor **)map_slot(m->arena, &m->by_value, value);
    if (!*tensor) {
        *tensor = arena_new(m->arena, Tensor);
        (*tensor)->value = value;
    }
    return *tensor;
}

static void define(Model *m, const Place *place, Values values, uint32_t block_time)
{
    for (size_t i = 0; i < values.count; i++) {
        if (!is_tensor(values_at(values, i)->type))
            continue;
        Tensor *tensor = tensor_of(m, values_at(values, i));
        tensor->place = place;
        tensor->time = m->clock;
        tensor->block_time = block_time;
        tensor->is_read_only = !place->takes_part;
        vec_push(m->arena, &m->tensors, tensor);
    }
}

/* An op that keeps its tensors gets each as it was when it was defined, so it may come first. */
static void add_accesses(Model *m, Place *place)
{
    Op *op = place->op;
    for (Use *use = op->operands; use < op->operands + op->operand_count; use++) {
        Tensor *tensor = is_tensor(use->value->type) ? tensor_of(m, use->value) : NULL;
        if (tensor && !tensor->place && place->takes_part)
            fail_at(m->ctx, op->loc,
                    "cannot bufferize an op that uses a tensor before its definition");
        if (!tensor || !tensor->place)
            continue;
        Access *access = arena_new(m->arena, Access);
        *access = (Access){use, place, tensor, .reads = true};
        vec_push(m->arena, &place->accesses, access);
    }
}

/* Blocks */

typedef struct Ranked {
    Block *block;
    uint64_t rank;
} Ranked;

static int compare_ranks(const void *a, const void *b)
{
    uint64_t first = ((const Ranked *)a)->rank, second = ((const Ranked *)b)->rank;
    return (first > second) - (first < second);
}

static bool branches_back(Arena *arena, const Region *region)
{
    Map seen = {0};
    for_each_block(block, region) {
        map_add(arena, &seen, block);
        for (size_t i = 0; i < block_successor_count(block); i++)
            if (map_get(&seen, op_successor(block->last, i)))
                return true;
    }
    return false;
}

static void visit_block(Model *m, Place *parent, Block *block);

/* Blocks that cannot be reached come last. */
static void visit_by_dominance(Model *m, Place *parent, const Region *region)
{
    Dominance dominance = {.arena = m->arena};
    Vec(Ranked) blocks = {0};
    for_each_block(block, region) {
        const DomNode *node = dominance_node(&dominance, block);
        vec_push(m->arena, &blocks,
                 (Ranked){block, node ? node->enter : (uint64_t)UINT32_MAX + blocks.count});
    }
    if (blocks.count)
        qsort(blocks.items, blocks.count, sizeof *blocks.items, compare_ranks);
    map_add(m->arena, &m->cyclic, region);
    for_each_item(ranked, &blocks)
        visit_block(m, parent, ranked->block);
}

static void visit_regions(Model *m, Place *place)
{
    for_each_region(region, place->op) {
        if (region->first != region->last && branches_back(m->arena, region))
            visit_by_dominance(m, place, region);
        else
            for_each_block(block, region)
                visit_block(m, place, block);
    }
}

/* Ops */

static bool must_take_part(const Bufferizer *b, const Op *op)
{
    return !b->allows_unknown_ops && is_allowed(b, op) && has_tensors(op) &&
           !op_has(op, TRAIT_TERMINATOR) && (op_has_uses(op) || !op_has(op, TRAIT_NO_EFFECT));
}

static void visit(Model *m, Place *parent, Op *op, uint32_t block_time)
{
    if (!op->region_count && !has_tensors(op))
        return;
    Place *place = arena_new(m->arena, Place);
    *place = (Place){op, parent, ++m->clock, .takes_part = takes_part(m->bufferizer, op)};
    if (parent)
        place->threads =
            op_has(parent->op, TRAIT_RUNS_IN_PARALLEL) ? parent->enter : parent->threads;
    if (!place->takes_part && must_take_part(m->bufferizer, op))
        fail_at(m->ctx, op->loc, "op was not bufferized: '%s' has no buffer form", op_name(op));
    add_accesses(m, place);
    visit_regions(m, place);
    place->leave = ++m->clock;
    define(m, place, op_results(op), block_time);
    vec_push(m->arena, &m->places, place);
    describe(m, place);
}

static void visit_block(Model *m, Place *parent, Block *block)
{
    uint32_t start = ++m->clock;
    define(m, parent, block_arguments(block), start);
    for_each_op(op, block)
        visit(m, parent, op, start);
}

void model_add(Model *m, Op *op)
{
    visit(m, NULL, op, 0);
}
