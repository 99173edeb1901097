/* sccp.c: sparse conditional constant propagation, across branches, regions and calls.
 *
 * Every block starts as never running and every value as unset. Ops that can run are evaluated
 * until nothing changes; a value only goes from unset to constant to varying, so that is linear.
 * A value that is only passed on, as to a block argument, follows a link from cell to cell, so that
 * a change to one operand of a wide op does not cost a visit to all the others.
 * A value's mark is the index of its cell, and a block's mark says that it can run. */
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "passes/analysis/call_graph.h"
#include "passes/manager/pass.h"
#include "passes/rewrite/fold.h"

enum { QUEUED = 1, HAS_FLOW = 2 }; /* in the mark of an op */
/* An op with this many operands is visited only when no narrower op is waiting. */
enum { WIDE = THRESHOLD(32, 3) };

typedef struct LatticeCell {
    enum { UNSET, CONSTANT, VARYING } state;
    Attr constant;
    const Dialect *dialect; /* that can make the constant */
    const Value *value;     /* NULL for what a function returns */
    struct Link *links;
} LatticeCell;

/* The target holds whatever the cell with this link holds. */
typedef struct Link {
    LatticeCell *target;
    struct Link *next;
} Link;

typedef struct Queue {
    OpVec ops;
    size_t next;
} Queue;

typedef struct Solver {
    Context *ctx;
    Arena *arena, *scratch;
    Op *root;
    RuleSet *rules;
    CallGraph *graph;
    LatticeCell **returned; /* by function, a cell for each result */
    Vec(LatticeCell) cells;
    Vec(LatticeCell *) changed; /* cells whose links are still to be followed */
    Queue narrow, wide;
    OpVec in_graphs;
    bool calls_are_hidden; /* by an op that may be a symbol table */
} Solver;

static const LatticeCell varying = {.state = VARYING};

static LatticeCell *cell_of(const Solver *s, const Value *value)
{
    assert(value->mark < s->cells.count && s->cells.items[value->mark].value == value);
    return &s->cells.items[value->mark];
}

static void enqueue(Solver *s, Op *op)
{
    if (!op->block->mark || op->mark & QUEUED)
        return;
    op->mark |= QUEUED;
    Queue *queue = op->operand_count < WIDE ? &s->narrow : &s->wide;
    vec_push(s->arena, &queue->ops, op);
}

/* NULL if it is empty. */
static Op *dequeue(Queue *queue)
{
    if (queue->next < queue->ops.count)
        return queue->ops.items[queue->next++];
    queue->next = queue->ops.count = 0;
    return NULL;
}

static void join(Solver *s, LatticeCell *cell, const LatticeCell *other)
{
    if (cell->state == VARYING || other->state == UNSET ||
        (cell->state == CONSTANT && cell->constant == other->constant))
        return;
    if (cell->state == CONSTANT)
        other = &varying;
    *cell = (LatticeCell){other->state, other->constant, other->dialect, cell->value, cell->links};
    if (cell->links)
        vec_push(s->arena, &s->changed, cell);
    if (cell->value)
        for_each_use(use, cell->value)
            enqueue(s, use->owner);
}

/* The target takes what the source holds, now and after each change. */
static void link_cells(Solver *s, LatticeCell *source, LatticeCell *target)
{
    join(s, target, source);
    if (source->state != VARYING && target->state != VARYING)
        source->links = arena_copy(s->arena, &(Link){target, source->links}, sizeof(Link));
}

static void follow_links(Solver *s)
{
    while (s->changed.count) {
        const LatticeCell *cell = vec_pop(&s->changed);
        for (const Link *link = cell->links; link; link = link->next)
            join(s, link->target, cell);
    }
}

static void mark_varying(Solver *s, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        join(s, cell_of(s, values_at(values, i)), &varying);
}

/* Links `sources` to the last of the `targets`. The targets before those are varying. */
static void pass_on(Solver *s, Values sources, Values targets)
{
    if (sources.count > targets.count)
        sources.count = 0;
    size_t produced = targets.count - sources.count;
    mark_varying(s, values_slice(targets, 0, produced));
    for (size_t i = 0; i < sources.count; i++)
        link_cells(s, cell_of(s, values_at(sources, i)),
                   cell_of(s, values_at(targets, produced + i)));
}

static void enter(Solver *s, Block *block, Values arguments)
{
    if (!block->mark) {
        block->mark = 1;
        for_each_op(op, block)
            enqueue(s, op);
    }
    pass_on(s, arguments, block_arguments(block));
}

static void enter_regions(Solver *s, Op *op)
{
    for_each_region(region, op)
        if (region->first)
            enter(s, region->first, (Values){0});
}

/* Kinds of ops */

static void visit_branch(Solver *s, Op *op, const Attr *constants)
{
    const Edge *taken = branch_taken(s->ctx, s->scratch, op, constants);
    for (size_t i = 0; i < op->successor_count; i++) {
        Block *successor = op_successor(op, i);
        if (!taken || taken == &op_edges(op)[i])
            enter(s, successor, successor->arguments.count ? branch_arguments(op, i) : (Values){0});
    }
}

static void follow(Solver *s, Op *op, FlowEdges edges)
{
    for_each_item(edge, &edges) {
        Values passed =
            values_slice(op_operands(edge->source), edge->operands.first,
                         edge->operands.count == edge->inputs.count ? edge->inputs.count : 0);
        if (edge->target)
            enter(s, edge->target->first, passed);
        else
            pass_on(s, passed, op_results(op));
    }
}

static void visit_call(Solver *s, Op *call, const Callable *callee)
{
    enter(s, function_entry(callee->op), call_arguments(call));
    for (size_t i = 0; i < call->result_count; i++)
        link_cells(s, &s->returned[callee->index][i], cell_of(s, op_result(call, i)));
}

static void visit_return(Solver *s, const Op *op, const Callable *function)
{
    size_t count = function_results(function_type(function->op)).count;
    bool is_plain = op_has(op, TRAIT_RETURN_LIKE) && op->operand_count == count;
    LatticeCell *returned = s->returned[function->index];
    for (size_t i = 0; i < count; i++)
        if (is_plain)
            link_cells(s, cell_of(s, op_operand(op, i)), &returned[i]);
        else
            join(s, &returned[i], &varying);
}

static void visit_exit(Solver *s, const Op *op, const Attr *constants)
{
    Op *parent = op_parent(op);
    const Callable *function = call_graph_find(s->graph, parent);
    if (function)
        visit_return(s, op, function);
    else if (parent->mark & HAS_FLOW)
        follow(s, parent, flow_exit_edges(s->ctx, s->scratch, op, constants));
}

static bool is_operand(const Op *op, const Value *value)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) == value)
            return true;
    return false;
}

/* A fold may give another value instead of a constant, and its cell can still change. A change to
 * an operand folds the op again, perhaps to something better. Any other value has to be linked, and
 * so are the operands of a wide op, which would take long to search. */
static void take_value(Solver *s, const Op *op, const Value *value, LatticeCell *result)
{
    if (op->operand_count < WIDE && is_operand(op, value))
        join(s, result, cell_of(s, value));
    else
        link_cells(s, cell_of(s, value), result);
}

static void evaluate(Solver *s, Op *op, const Attr *constants)
{
    Folded *results = arena_array(s->scratch, Folded, op->result_count);
    if (op->region_count || !op_fold(s->ctx, s->scratch, s->rules, op, constants, results)) {
        mark_varying(s, op_results(op));
        return;
    }
    for (size_t i = 0; i < op->result_count; i++)
        if (results[i].value)
            take_value(s, op, results[i].value, cell_of(s, op_result(op, i)));
        else
            join(s, cell_of(s, op_result(op, i)),
                 &(LatticeCell){CONSTANT, results[i].constant, .dialect = op->def->dialect});
}

/* NULL while an operand is unset. */
static const Attr *known_constants(Solver *s, const Op *op)
{
    Attr *constants = arena_array(s->scratch, Attr, op->operand_count + 1);
    for (size_t i = 0; i < op->operand_count; i++) {
        const LatticeCell *cell = cell_of(s, op_operand(op, i));
        if (cell->state == UNSET)
            return NULL;
        if (cell->dialect == op->def->dialect || constant_suits(cell->constant, op_operand(op, i)))
            constants[i] = cell->constant;
    }
    return constants;
}

static void visit(Solver *s, Op *op)
{
    const Callable *callee = op_has(op, TRAIT_CALL) ? call_graph_callee(s->graph, op) : NULL;
    bool is_known_call = callee && function_entry(callee->op);
    if (is_known_call)
        visit_call(s, op, callee);
    if (!(op->mark & HAS_FLOW) && !op_has(op, TRAIT_FUNCTION))
        enter_regions(s, op);
    const Attr *constants = known_constants(s, op);
    if (!constants)
        return;
    if (op->mark & HAS_FLOW)
        follow(s, op, flow_entry_edges(s->ctx, s->scratch, op, constants));
    else if (op->result_count && !is_known_call)
        evaluate(s, op, constants);
    if (op->successor_count)
        visit_branch(s, op, constants);
    else if (!op->next)
        visit_exit(s, op, constants);
}

/* Solving */

static void add_cells(Solver *s, Values values)
{
    for (size_t i = 0; i < values.count; i++) {
        values_at(values, i)->mark = s->cells.count;
        vec_push(s->arena, &s->cells, (LatticeCell){.value = values_at(values, i)});
    }
}

static void prepare_ops(Solver *s)
{
    for (Op *op = s->root; op; op = walk_next(op, s->root)) {
        op->mark = op != s->root && op->region_count && op_has_flow(op) ? HAS_FLOW : 0;
        s->calls_are_hidden |= op_may_be_symbol_table(op);
        if (op != s->root)
            add_cells(s, op_results(op));
        if (op != s->root && op->result_count && region_is_graph(op_parent_region(op)))
            vec_push(s->arena, &s->in_graphs, op);
        for_each_region(region, op)
            for_each_block(block, region) {
                block->mark = 0;
                add_cells(s, block_arguments(block));
            }
    }
}

static void prepare_functions(Solver *s)
{
    s->returned = arena_array(s->arena, LatticeCell *, s->graph->all.count);
    for_each_item(item, &s->graph->all) {
        const Callable *function = *item;
        size_t count = function_results(function_type(function->op)).count;
        s->returned[function->index] = arena_array(s->arena, LatticeCell, count);
        if (s->calls_are_hidden || !callable_has_only_known_calls(function))
            enter_regions(s, function->op);
    }
}

static Op *next_op(Solver *s)
{
    follow_links(s);
    Op *op = dequeue(&s->narrow);
    return op ? op : dequeue(&s->wide);
}

static void drain(Solver *s)
{
    for (Op *op = next_op(s); op; op = next_op(s)) {
        op->mark &= ~(uint32_t)QUEUED;
        s->ctx->blame = op->loc;
        visit(s, op);
        arena_reset(s->scratch);
    }
}

/* In a graph region, values that depend on each other would stay unset. They do have some value at
 * run time, so they are made varying. */
static void solve(Solver *s)
{
    prepare_ops(s);
    prepare_functions(s);
    enter_regions(s, s->root);
    drain(s);
    while (s->in_graphs.count) {
        Op *op = vec_pop(&s->in_graphs);
        if (op->block->mark && cell_of(s, op_result(op, 0))->state == UNSET)
            mark_varying(s, op_results(op));
        drain(s);
    }
}

/* Rewriting */

/* True if each of the values is constant. */
static bool replace_values(Solver *s, Rewriter *r, ConstantPool *constants, Values values)
{
    bool all = values.count != 0;
    for (size_t i = 0; i < values.count; i++) {
        Value *value = values_at(values, i), *constant = NULL;
        const LatticeCell *cell = cell_of(s, value);
        if (cell->state == CONSTANT)
            constant = constants_get(constants, r, value_block(value), cell->dialect,
                                     cell->constant, value->type);
        if (constant)
            rewriter_replace_uses(r, value, constant);
        all &= constant != NULL;
    }
    return all;
}

static void push_blocks(Solver *s, BlockVec *pending, const Op *op)
{
    for_each_region(region, op)
        for_each_block_reverse(block, region)
            if (block->mark)
                vec_push(s->arena, pending, block);
}

/* New constants go to the top of a block that this walk has already entered, so it never visits
 * them. They have no cells. */
static void rewrite(Solver *s, Rewriter *r)
{
    ConstantPool constants = {.arena = s->arena};
    BlockVec pending = {0};
    push_blocks(s, &pending, s->root);
    while (pending.count) {
        Block *block = vec_pop(&pending);
        for_each_op_safe(op, block) {
            if (replace_values(s, r, &constants, op_results(op)) && op_is_removable(s->ctx, op))
                rewriter_erase(r, op);
            else
                push_blocks(s, &pending, op);
        }
        replace_values(s, r, &constants, block_arguments(block));
    }
}

static Status run(Pass *pass, Op *root)
{
    Solver solver = {.ctx = pass->ctx,
                     .arena = pass->scratch,
                     .scratch = scratch_open(pass->ctx),
                     .root = root,
                     .rules = rules_of_dialects(pass->ctx),
                     .graph = call_graph_build(pass->scratch, root)};
    solve(&solver);
    rewrite(&solver, pass->rewriter);
    scratch_close(solver.scratch);
    return true;
}

const PassInfo pass_sccp = {
    .name = "sccp",
    .title = "SCCP",
    .summary = "Replace values that are constant on every path that can run",
    .marks = ALL_MARKS,
    .uses_callers = true,
    .run = run,
};
