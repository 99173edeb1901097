/* op.c: make, move and erase ops, blocks and regions, keeping use lists consistent. */
#include "ir/ops/definition.h"
#include "ir/support/limits.h"

/* Gaps between the `order` of neighbours leave room to insert without counting again. */
enum { APPEND_GAP = 64, WIDEST_GAP = 1 << 16 };

static void link_use(Use *use, Value *value)
{
    use->value = value;
    if (!value)
        return;
    use->next = value->uses;
    use->link = &value->uses;
    if (use->next)
        use->next->link = &use->next;
    value->uses = use;
}

void use_set(Use *use, Value *value)
{
    if (use->value) {
        *use->link = use->next;
        if (use->next)
            use->next->link = use->link;
    }
    link_use(use, value);
}

void edge_set(Edge *edge, Block *target)
{
    if (edge->target) {
        *edge->link = edge->next;
        if (edge->next)
            edge->next->link = edge->link;
    }
    edge->target = target;
    if (!target)
        return;
    edge->next = target->predecessors;
    edge->link = &target->predecessors;
    if (edge->next)
        edge->next->link = &edge->next;
    target->predecessors = edge;
}

void value_replace_uses(Value *old, Value *replacement)
{
    while (old != replacement && old->uses)
        use_set(old->uses, replacement);
}

void value_prepend_uses(Value *from, Value *to)
{
    if (!from->uses)
        return;
    Use **tail = &from->uses;
    for (; *tail; tail = &(*tail)->next)
        (*tail)->value = to;
    *tail = to->uses;
    if (to->uses)
        to->uses->link = tail;
    to->uses = from->uses;
    to->uses->link = &to->uses;
    from->uses = NULL;
}

void block_replace_uses(Block *old, Block *replacement)
{
    while (old != replacement && old->predecessors)
        edge_set(old->predecessors, replacement);
}

static void link_operands(Op *op, Values operands)
{
    op->operand_count = operands.count;
    for (size_t i = 0; i < operands.count; i++) {
        op->operands[i].owner = op;
        link_use(&op->operands[i], values_at(operands, i));
    }
}

Op *op_create(Context *ctx, const OpSpec *spec)
{
    if (unlikely((spec->results.count | spec->region_count | spec->successor_count) > LIMIT_LIST))
        fail_at(ctx, spec->loc, "a list exceeds the limit of %d items", LIMIT_LIST);
    size_t before = spec->results.count * sizeof(Value);
    size_t after = spec->region_count * sizeof(Region) + spec->successor_count * sizeof(Edge);
    size_t size = before + sizeof(Op) + after + spec->operands.count * sizeof(Use);
    /* A module's functions are often walked without their bodies, which would lie between them. */
    bool is_function = spec->region_count && trait_set_has(&spec->def->traits, TRAIT_ISOLATED);
    char *memory =
        is_function ? arena_alloc_aside(ctx->ir, size) : arena_alloc_recycled(ctx->ir, size);
    Op *op = (Op *)(memory + before);
    *op = (Op){.def = spec->def,
               .loc = spec->loc,
               .properties = spec->properties,
               .attributes = dictionary_count(spec->attributes) ? spec->attributes : NULL,
               .operands = (Use *)((char *)(op + 1) + after),
               .result_count = (uint32_t)spec->results.count,
               .region_count = (uint32_t)spec->region_count,
               .successor_count = (uint32_t)spec->successor_count};
    if (unlikely(!op->def->is_used))
        ((OpDef *)op->def)->is_used = true;
    if (!spec->is_sorted_out && op->def->registered &&
        (op->attributes || op->properties != op->def->default_properties))
        op_sort_out_properties(ctx, op);
    for (uint32_t i = 0; i < op->result_count; i++)
        *op_result(op, i) = (Value){.type = spec->results.items[i], .index = i};
    for_each_region(region, op)
        *region = (Region){.op = op};
    for (size_t i = 0; i < op->successor_count; i++) {
        op_edges(op)[i] = (Edge){.owner = op};
        edge_set(&op_edges(op)[i], spec->successors[i]);
    }
    link_operands(op, spec->operands);
    return op;
}

Op *op_create_like(Context *ctx, const Op *op)
{
    size_t before = op->result_count * sizeof(Value);
    size_t after = op->region_count * sizeof(Region) + op->successor_count * sizeof(Edge);
    char *memory =
        arena_alloc(ctx->ir, before + sizeof(Op) + after + op->operand_count * sizeof(Use));
    Op *copy = (Op *)(memory + before);
    *copy = *op;
    copy->previous = copy->next = NULL;
    copy->block = NULL;
    copy->operands = (Use *)((char *)(copy + 1) + after);
    for (uint32_t i = 0; i < op->result_count; i++)
        *op_result(copy, i) = (Value){.type = op_result(op, i)->type, .index = i};
    for_each_region(region, copy)
        *region = (Region){.op = copy};
    for (size_t i = 0; i < op->successor_count; i++)
        op_edges(copy)[i] = (Edge){.owner = copy};
    for (size_t i = 0; i < op->operand_count; i++)
        copy->operands[i] = (Use){.owner = copy};
    return copy;
}

OpSpec op_spec(Arena *arena, const Op *op)
{
    Block **successors = arena_array(arena, Block *, op->successor_count);
    for (size_t i = 0; i < op->successor_count; i++)
        successors[i] = op_successor(op, i);
    return (OpSpec){.def = op->def,
                    .loc = op->loc,
                    .operands = op_operands(op),
                    .results = values_types(arena, op_results(op)),
                    .properties = op->properties,
                    .attributes = op->attributes,
                    .successors = successors,
                    .successor_count = op->successor_count,
                    .region_count = op->region_count};
}

/* Operands that have outgrown their op get room for a power of two, so that they can grow again. */
static size_t room_for_operands(size_t count)
{
    return count > 1 ? (size_t)2 << (63 - __builtin_clzll(count - 1)) : count;
}

static bool has_operands_inside(const Op *op)
{
    return op->operands == (Use *)(op_edges(op) + op->successor_count);
}

static bool has_room_for(const Op *op, size_t count)
{
    return count <=
           (has_operands_inside(op) ? op->operand_count : room_for_operands(op->operand_count));
}

/* `operands` may be a view of the op's own, so they are copied first. */
void op_set_operands(Context *ctx, Op *op, Values operands)
{
    Arena *scratch = scratch_open(ctx);
    ValueVec copy = {0};
    values_append(scratch, &copy, operands);
    Use *storage = has_room_for(op, copy.count)
                       ? op->operands
                       : arena_alloc(ctx->ir, room_for_operands(copy.count) * sizeof(Use));
    for (size_t i = 0; i < op->operand_count; i++)
        use_set(&op->operands[i], NULL);
    op->operands = storage;
    link_operands(op, values_of(&copy));
    scratch_close(scratch);
}

void op_insert_operands(Context *ctx, Op *op, size_t index, Values values)
{
    assert(index <= op->operand_count && values.kind != VALUES_OPERANDS);
    if (index == op->operand_count && has_room_for(op, index + values.count)) {
        for (size_t i = 0; i < values.count; i++) {
            Use *use = &op->operands[op->operand_count++];
            use->owner = op;
            link_use(use, values_at(values, i));
        }
        return;
    }
    Arena *scratch = scratch_open(ctx);
    ValueVec all = {0};
    values_append(scratch, &all, values_slice(op_operands(op), 0, index));
    values_append(scratch, &all, values);
    values_append(scratch, &all, values_from(op_operands(op), index));
    op_set_operands(ctx, op, values_of(&all));
    scratch_close(scratch);
}

static void place_in_order(Op *op)
{
    uint64_t low = op->previous ? op->previous->order : 0;
    uint64_t high = op->next ? op->next->order : low + 2 * (uint64_t)APPEND_GAP;
    op->order = (uint32_t)((low + high) / 2);
    if (high - low < 2 || high > UINT32_MAX)
        op->block->ordered = false;
}

NOT_INLINED static void count_order(Block *block)
{
    uint32_t count = 1, order = 0;
    for_each_op(op, block)
        count++;
    uint32_t gap = INT32_MAX / count < WIDEST_GAP ? INT32_MAX / count : WIDEST_GAP;
    for_each_op(op, block)
        op->order = order += gap;
    block->ordered = true;
}

void block_order_ops(Block *block)
{
    if (unlikely(!block->ordered))
        count_order(block);
}

bool op_is_before(const Op *a, const Op *b)
{
    assert(a->block && a->block == b->block);
    block_order_ops(a->block);
    return a->order < b->order;
}

void op_detach(Op *op)
{
    if (!op->block)
        return;
    *(op->previous ? &op->previous->next : &op->block->first) = op->next;
    *(op->next ? &op->next->previous : &op->block->last) = op->previous;
    op->previous = op->next = NULL;
    op->block = NULL;
}

void op_insert(Op *op, Block *block, Op *next)
{
    assert(!op_is_erased(op) && (!next || next->block == block));
    if (op == next)
        return;
    op_detach(op);
    op->block = block;
    op->next = next;
    op->previous = next ? next->previous : block->last;
    *(op->previous ? &op->previous->next : &block->first) = op;
    *(next ? &next->previous : &block->last) = op;
    place_in_order(op);
}

void ops_move_tail(Op *first, Block *block, Op *next)
{
    FOR_EACH_SAFE(Op, op, first, next)
        op_insert(op, block, next);
}

OpRun ops_link_run(Block *from, Block *to)
{
    assert(from->first);
    OpRun run = {from->first, from->last, to->last ? to->last->order : 0};
    bool overflows = __builtin_add_overflow(run.last->order, run.order_shift, &run.last->order);
    to->ordered = to->ordered && from->ordered && !overflows;
    run.first->previous = to->last;
    *(to->last ? &to->last->next : &to->first) = run.first;
    to->last = run.last;
    run.last->block = to;
    from->first = from->last = NULL;
    return run;
}

void ops_settle_run(OpRun run)
{
    for (Op *op = run.first; op != run.last; op = op_step(op)) {
        op->block = run.last->block;
        op->order += run.order_shift;
    }
}

static void retire(Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        use_set(&op->operands[i], NULL);
    for (size_t i = 0; i < op->successor_count; i++)
        edge_set(&op_edges(op)[i], NULL);
    op_detach(op);
    op->next = op;
}

void op_erase(Op *op)
{
    assert(!op_is_erased(op));
    if (op->region_count)
        for_each_nested_op_post(inner, op)
            retire(inner);
    retire(op);
}

void op_recycle(Context *ctx, Op *op)
{
    assert(op_is_erased(op) && !op->region_count);
    char *start = (char *)op - op->result_count * sizeof(Value);
    char *end = has_operands_inside(op) ? (char *)(op->operands + op->operand_count)
                                        : (char *)(op_edges(op) + op->successor_count);
    arena_recycle(ctx->ir, start, (size_t)(end - start));
}

Block *block_create(Context *ctx)
{
    Block *block = arena_new(ctx->ir, Block);
    block->ordered = true;
    return block;
}

/* The old list may be in another thread's arena, so it is left there. */
void block_reserve_arguments(Context *ctx, Block *block, size_t count)
{
    ValueVec *arguments = &block->arguments;
    if (count <= arguments->capacity)
        return;
    Value **items = arena_alloc(ctx->ir, count * sizeof *items);
    for (size_t i = 0; i < arguments->count; i++)
        items[i] = arguments->items[i];
    *arguments = (ValueVec){items, arguments->count, (uint32_t)count};
}

Value *block_add_argument(Context *ctx, Block *block, Type type, Loc loc)
{
    ValueVec *arguments = &block->arguments;
    if (unlikely(arguments->count == LIMIT_LIST))
        fail_at(ctx, ctx->blame, "a list exceeds the limit of %d items", LIMIT_LIST);
    if (arguments->count == arguments->capacity)
        block_reserve_arguments(ctx, block, 2 * (size_t)arguments->count + 1);
    Argument *argument = arena_alloc(ctx->ir, sizeof(Argument));
    *argument = (Argument){{.type = type, .index = arguments->count, .is_argument = 1}, block, loc};
    return arguments->items[arguments->count++] = &argument->value;
}

void block_erase_arguments(Block *block, const bool *erased)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < block->arguments.count; i++)
        if (!erased[i]) {
            block_argument(block, i)->index = kept;
            block->arguments.items[kept++] = block_argument(block, i);
        }
    block->arguments.count = kept;
}

void block_detach(Block *block)
{
    if (!block->region)
        return;
    *(block->previous ? &block->previous->next : &block->region->first) = block->next;
    *(block->next ? &block->next->previous : &block->region->last) = block->previous;
    block->previous = block->next = NULL;
    block->region = NULL;
}

void block_insert(Block *block, Region *region, Block *next)
{
    assert(!next || next->region == region);
    if (block == next)
        return;
    block_detach(block);
    block->region = region;
    block->next = next;
    block->previous = next ? next->previous : region->last;
    *(block->previous ? &block->previous->next : &region->first) = block;
    *(next ? &next->previous : &region->last) = block;
}

void block_erase(Block *block)
{
    while (block->last)
        op_erase(block->last);
    block_detach(block);
}

Region *region_create(Context *ctx)
{
    return arena_new(ctx->ir, Region);
}

void region_move_blocks(Region *from, Region *to, Block *next)
{
    while (from != to && from->first)
        block_insert(from->first, to, next);
}
