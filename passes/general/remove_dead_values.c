/* remove_dead_values.c: erase what no effect and no public result depends on.
 *
 * Everything starts as dead, and liveness propagates backwards from ops with effects, so values
 * that only feed each other in a loop or a recursion are erased in one run. An operand that is only
 * passed on, to a block, a region, a function or its callers, has a *receiver*, and is live only if
 * that is. A value's mark is the index of its cell, and an op's mark says that it is live. */
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "ir/traits/signature.h"
#include "passes/analysis/call_graph.h"
#include "passes/manager/pass.h"
#include "passes/rewrite/regions.h"

typedef struct LiveCell {
    Value *value; /* NULL for a result of a function */
    bool is_live;
    bool is_removable; /* it is a receiver, and its owner can do without it */
    struct Need *needs;
} LiveCell;

typedef struct Need {
    LiveCell *cell;
    struct Need *next;
} Need;

typedef struct ValueLiveness {
    Context *ctx;
    Arena *arena;
    CallGraph *graph;
    bool follows_regions;
    LiveCell *cells;
    LiveCell **returned; /* by function, a cell for each result; NULL if its signature is fixed */
    Map receivers;       /* from a Use to a LiveCell */
    Vec(LiveCell *) new_cells;
    OpVec new_ops, forwarders;
} ValueLiveness;

static LiveCell *cell_of(const ValueLiveness *l, const Value *value)
{
    return &l->cells[value->mark];
}

static void keep_op(ValueLiveness *l, Op *op)
{
    if (op && !op->mark) {
        op->mark = 1;
        vec_push(l->arena, &l->new_ops, op);
    }
}

static void keep_cell(ValueLiveness *l, LiveCell *cell)
{
    if (!cell->is_live) {
        cell->is_live = true;
        vec_push(l->arena, &l->new_cells, cell);
    }
}

static void add_need(ValueLiveness *l, LiveCell *cell, LiveCell *needed)
{
    if (cell->is_live)
        keep_cell(l, needed);
    else
        cell->needs = arena_copy(l->arena, &(Need){needed, cell->needs}, sizeof(Need));
}

/* An operand may have several receivers, such as a loop's argument and its result. */
static void add_receiver(ValueLiveness *l, const Use *use, LiveCell *receiver)
{
    receiver->is_removable = true;
    void **first = map_slot(l->arena, &l->receivers, use);
    if (*first) {
        add_need(l, *first, receiver);
        add_need(l, receiver, *first);
    } else {
        *first = receiver;
    }
}

static void add_receivers(ValueLiveness *l, const Op *op, Span operands, Values receivers)
{
    for (size_t i = 0; i < operands.count; i++)
        add_receiver(l, &op->operands[operands.first + i], cell_of(l, values_at(receivers, i)));
}

/* Who receives what */

static void link_flow(ValueLiveness *l, const Op *op)
{
    FlowEdges edges = flow_edges(l->ctx, l->arena, op);
    for_each_item(edge, &edges)
        if (edge->operands.count != edge->inputs.count)
            return;
    for_each_item(edge, &edges)
        add_receivers(l, edge->source, edge->operands, edge->inputs);
}

static void link_branches(ValueLiveness *l, const Block *block)
{
    if (!block->arguments.count || !block_has_plain_predecessors(block))
        return;
    for_each_predecessor(edge, block)
        add_receivers(l, edge->owner, branch_operands(edge->owner, edge_index(edge)).span,
                      block_arguments(block));
}

static bool has_plain_returns(const Op *function, size_t count)
{
    for_each_block(block, op_region(function, 0)) {
        const Op *last = block->last;
        if (!last || (!last->successor_count &&
                      (!op_has(last, TRAIT_RETURN_LIKE) || last->operand_count != count)))
            return false;
    }
    return true;
}

static void link_function(ValueLiveness *l, const Callable *function)
{
    Type type = function_type(function->op);
    size_t count = function_results(type).count;
    const Block *entry = function_entry(function->op);
    if (!callable_has_only_known_calls(function) || !has_plain_returns(function->op, count))
        return;
    LiveCell *returned = l->returned[function->index] = arena_array(l->arena, LiveCell, count + 1);
    for_each_item(argument, &entry->arguments)
        cell_of(l, *argument)->is_removable = true;
    for_each_block(block, entry->region)
        for (size_t i = 0; i < count && !block->last->successor_count; i++)
            add_receiver(l, &block->last->operands[i], &returned[i]);
    for_each_item(call, &function->calls) {
        add_receivers(l, *call, op_span(*call, call_argument_slot(*call)), block_arguments(entry));
        for (size_t i = 0; i < count; i++)
            add_need(l, cell_of(l, op_result(*call, i)), &returned[i]);
    }
}

/* Propagating liveness */

static void visit_op(ValueLiveness *l, Op *op)
{
    keep_op(l, op_parent(op));
    for_each_region(region, op)
        for_each_block(block, region)
            if (block->last && op_might_have(block->last, TRAIT_TERMINATOR))
                keep_op(l, block->last);
    bool may_pass = !op->next || op->region_count || op_has(op, TRAIT_CALL);
    for (size_t i = 0; i < op->operand_count; i++) {
        LiveCell *receiver = may_pass ? map_get(&l->receivers, &op->operands[i]) : NULL;
        if (receiver)
            add_need(l, receiver, cell_of(l, op_operand(op, i)));
        else
            keep_cell(l, cell_of(l, op_operand(op, i)));
    }
    if (may_pass)
        vec_push(l->arena, &l->forwarders, op);
}

static void propagate(ValueLiveness *l)
{
    while (l->new_ops.count || l->new_cells.count) {
        if (l->new_ops.count) {
            visit_op(l, vec_pop(&l->new_ops));
            continue;
        }
        const LiveCell *cell = vec_pop(&l->new_cells);
        if (cell->value)
            keep_op(l, value_op(cell->value));
        for (const Need *need = cell->needs; need; need = need->next)
            keep_cell(l, need->cell);
    }
}

static void add_cells(ValueLiveness *l, ValueVec *all, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        values_at(values, i)->mark = all->count + (uint32_t)i;
    values_append(l->arena, all, values);
}

static void number_values(ValueLiveness *l, Op *root)
{
    ValueVec all = {0};
    for (Op *op = root; op; op = walk_next(op, root)) {
        op->mark = op == root;
        if (op != root)
            add_cells(l, &all, op_results(op));
        for_each_region(region, op)
            for_each_block(block, region)
                add_cells(l, &all, block_arguments(block));
    }
    l->cells = arena_array(l->arena, LiveCell, all.count);
    for (size_t i = 0; i < all.count; i++)
        l->cells[i].value = all.items[i];
}

/* A terminator with no effects is live only if the op around it is. */
static bool must_stay(Context *ctx, const Op *op, const Op *root)
{
    if (op_has(op, TRAIT_TERMINATOR))
        return op_parent(op) == root || op_effects(ctx, op);
    return !op_is_removable(ctx, op);
}

static void analyse(ValueLiveness *l, Op *root)
{
    number_values(l, root);
    l->returned = arena_array(l->arena, LiveCell *, l->graph->all.count);
    for_each_item(function, &l->graph->all)
        link_function(l, *function);
    for_each_nested_op(op, root) {
        if (!op->previous && !block_is_entry(op->block))
            link_branches(l, op->block);
        if (l->follows_regions && op->region_count && op_has_flow(op))
            link_flow(l, op);
        if (must_stay(l->ctx, op, root))
            keep_op(l, op);
    }
    propagate(l);
}

/* Erasing */

static bool is_dead(const LiveCell *cell)
{
    return cell && cell->is_removable && !cell->is_live;
}

/* The array is made when its first flag is set, so NULL means that none is. */
static void set_flag(ValueLiveness *l, bool **flags, size_t count, size_t index)
{
    if (!*flags)
        *flags = arena_array(l->arena, bool, count);
    (*flags)[index] = true;
}

/* A flag for each value that goes; NULL if none does. */
static bool *dead_among(ValueLiveness *l, Values values)
{
    bool *flags = NULL;
    for (size_t i = 0; i < values.count; i++)
        if (is_dead(cell_of(l, values_at(values, i))))
            set_flag(l, &flags, values.count, i);
    return flags;
}

static bool *dead_results(ValueLiveness *l, const Callable *function)
{
    size_t count = function_results(function_type(function->op)).count;
    bool *flags = NULL;
    for (size_t i = 0; i < count; i++)
        if (!l->returned[function->index][i].is_live)
            set_flag(l, &flags, count, i);
    return flags;
}

static void erase_passed_operands(ValueLiveness *l, Rewriter *r, Op *op)
{
    bool *flags = NULL;
    for (size_t i = 0; i < op->operand_count; i++)
        if (is_dead(map_get(&l->receivers, &op->operands[i])))
            set_flag(l, &flags, op->operand_count, i);
    if (flags)
        rewriter_erase_operands(r, op, flags);
}

/* The arguments of a function's entry block are left to erase_signature. */
static void erase_arguments(ValueLiveness *l, const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region) {
            const bool *flags = dead_among(l, block_arguments(block));
            if (flags && !(block_is_entry(block) && op_has(op, TRAIT_FUNCTION)))
                block_erase_arguments(block, flags);
        }
}

static void erase_receivers(ValueLiveness *l, Rewriter *r, Op *op)
{
    erase_arguments(l, op);
    const bool *flags = op->region_count ? dead_among(l, op_results(op)) : NULL;
    if (flags)
        rewriter_erase_results(r, op, flags);
}

/* The calls have lost their operands already. */
static void erase_signature(ValueLiveness *l, Rewriter *r, const Callable *function)
{
    const bool *arguments = dead_among(l, block_arguments(function_entry(function->op)));
    const bool *results = dead_results(l, function);
    if (!arguments && !results)
        return;
    for_each_item(call, &function->calls)
        if (results && !op_is_erased(*call))
            rewriter_erase_results(r, *call, results);
    function_erase_signature(l->ctx, function->op, arguments, results);
    r->changed = true;
}

static void erase_call_attrs(ValueLiveness *l, const Callable *function)
{
    const bool *arguments = dead_among(l, block_arguments(function_entry(function->op)));
    const bool *results = dead_results(l, function);
    for_each_item(call, &function->calls)
        op_erase_signature_attrs(l->ctx, *call, arguments, results);
}

/* Their results are used only by other ops with no mark. */
static void erase_unmarked_ops(Rewriter *r, Region *region)
{
    for_each_block(block, region)
        for_each_op_reverse_safe(op, block) {
            if (!op->mark)
                rewriter_erase_unchecked(r, op);
            else
                for_each_region(inner, op)
                    erase_unmarked_ops(r, inner);
        }
}

/* The order of the steps erases each use before the value that it uses. */
static void erase(ValueLiveness *l, Rewriter *r, Op *root)
{
    for_each_item(function, &l->graph->all)
        if (l->returned[(*function)->index])
            erase_call_attrs(l, *function);
    for_each_item(op, &l->forwarders)
        erase_passed_operands(l, r, *op);
    for_each_region(region, root)
        erase_unmarked_ops(r, region);
    erase_arguments(l, root);
    for_each_item(op, &l->forwarders)
        erase_receivers(l, r, *op);
    for_each_item(function, &l->graph->all)
        if (l->returned[(*function)->index])
            erase_signature(l, r, *function);
}

static Status run(Pass *pass, Op *root)
{
    ValueLiveness liveness = {.ctx = pass->ctx,
                              .arena = pass->scratch,
                              .graph = call_graph_build(pass->scratch, root),
                              .follows_regions = pass_bool(pass, "canonicalize")};
    analyse(&liveness, root);
    erase(&liveness, pass->rewriter, root);
    return true;
}

static const PassOption options[] = {
    {"canonicalize", OPTION_BOOL, "true", "Also erase the dead values of loops and conditionals"},
    {0},
};

const PassInfo pass_remove_dead_values = {
    .name = "remove-dead-values",
    .title = "RemoveDeadValues",
    .summary = "Erase dead ops, arguments, results and loop-carried values",
    .options = options,
    .marks = MARKS_OF_OPS | MARKS_OF_VALUES,
    .uses_callers = true,
    .run = run,
};
