/* flow.c: read the traits that describe control flow. */
#include "ir/traits/flow.h"
#include "ir/expr/expr.h"
#include "ir/ops/interface.h"

static bool span_holds(Span span, size_t index)
{
    return index >= span.first && index - span.first < span.count;
}

static size_t region_index(const Region *region)
{
    return (size_t)(region - op_region(region->op, 0));
}

static bool says_what_it_yields(const Op *op)
{
    return op_has(op, TRAIT_YIELDS) || op_has(op, TRAIT_RETURN_LIKE);
}

bool op_has_flow(const Op *op)
{
    if (!op_has(op, TRAIT_ENTERS))
        return false;
    for_each_region(region, op)
        for_each_block(block, region) {
            const Op *last = block->last;
            if (!last || !(last->successor_count || op_has(last, TRAIT_TERMINATOR)))
                return false;
            if (!last->successor_count && last->operand_count && !says_what_it_yields(last))
                return false;
        }
    return true;
}

bool op_leaves_region(const Op *op)
{
    return says_what_it_yields(op) && !op->successor_count && op_parent(op) &&
           op_has(op_parent(op), TRAIT_ENTERS);
}

static Span argument_span(const Op *op, const TraitUse *use, size_t argument)
{
    return argument < use->count ? op_span(op, use->arguments[argument].slot) : (Span){0, 0};
}

Span yielded_operands(const Op *terminator)
{
    if (op_parent(terminator) && op_has(op_parent(terminator), TRAIT_COMBINES))
        return (Span){0, 0};
    if (op_has(terminator, TRAIT_YIELDS))
        return argument_span(terminator, op_trait(terminator, TRAIT_YIELDS), 0);
    return (Span){0, terminator->operand_count};
}

/* Selection */

typedef struct Constants {
    const Attr *items;
    bool missed; /* an operand was read that is not constant */
} Constants;

static Datum read_constant(Eval *eval, const Slot *slot)
{
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    Constants *constants = eval->subject;
    Span span = op_span(eval->op, slot);
    Datum *items = eval_new_items(eval, span.count + 1);
    for (size_t i = 0; i < span.count; i++) {
        items[i] = datum_attr(constants->items[span.first + i]);
        constants->missed |= !attr_is(items[i].attr, ATTR_INTEGER);
    }
    return slot->arity >= ARITY_MANY ? datum_list(items, span.count) : items[0];
}

enum { SELECTS_UNKNOWN = -2, SELECTS_RESULTS = -1 };

/* What the trait Selects says for these constant operands: the index of a Branch's successor, of
 * the region that an op enters, or of the region that a terminator passes to. */
static int64_t op_selects(Context *ctx, Arena *arena, const Op *op, const Attr *constants)
{
    if (!constants || !op_has(op, TRAIT_SELECTS))
        return SELECTS_UNKNOWN;
    Constants known = {constants, false};
    Eval eval = {
        .ctx = ctx, .arena = arena, .op = op, .read_slot = read_constant, .subject = &known};
    Datum choice = expr_eval(&eval, op_trait(op, TRAIT_SELECTS)->arguments[0].expr);
    int64_t index;
    if (known.missed || !datum_as_int(choice, &index) || index < SELECTS_RESULTS)
        return SELECTS_UNKNOWN;
    return index;
}

Edge *branch_taken(Context *ctx, Arena *arena, const Op *op, const Attr *constants)
{
    if (op->successor_count == 1 && op_has(op, TRAIT_BRANCH))
        return op_edges(op);
    int64_t index = op_selects(ctx, arena, op, constants);
    return index >= 0 && index < op->successor_count ? &op_edges(op)[index] : NULL;
}

const Attr *operand_constants(Arena *arena, const Op *op)
{
    Attr *constants = arena_array(arena, Attr, op->operand_count + 1);
    for (size_t i = 0; i < op->operand_count; i++)
        constants[i] = constant_for(op, op_operand(op, i));
    return constants;
}

/* Edges */

/* How many of the first `total` arguments or results the trait Produces claims for the op. */
static size_t produced_count(Context *ctx, const Op *op, const Region *target, size_t total)
{
    for_each_item(use, &op->def->trait_uses) {
        if (use->kind != TRAIT_PRODUCES)
            continue;
        const Slot *slot = use->arguments[0].slot;
        Span span = op_span(op, slot);
        if (target ? slot->kind != SLOT_REGION || !span_holds(span, region_index(target))
                   : slot->kind != SLOT_RESULT)
            continue;
        int64_t count = target ? (int64_t)total : span.first + span.count;
        if (use->count > 1 && use->arguments[1].expr->kind == EXPR_CONSTANT) {
            datum_as_int(use->arguments[1].expr->constant, &count);
        } else if (use->count > 1) {
            Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
            datum_as_int(expr_eval(&eval, use->arguments[1].expr), &count);
            scratch_close(eval.arena);
        }
        return (uint64_t)count < total ? (size_t)count : total;
    }
    return 0;
}

Values flow_inputs(Context *ctx, const Op *op, const Region *target)
{
    if (target && !target->first)
        return (Values){0};
    Values all = target ? block_arguments(target->first) : op_results(op);
    size_t produced = op_has(op, TRAIT_PRODUCES) ? produced_count(ctx, op, target, all.count) : 0;
    return produced ? values_from(all, produced) : all;
}

typedef struct Finder {
    Context *ctx;
    Arena *arena;
    const Op *op, *source;
    int64_t selected;
    FlowEdges edges;
} Finder;

/* An empty region leads straight on to the results. */
static void add_edge(Finder *f, int64_t index, Span operands)
{
    if (f->selected != SELECTS_UNKNOWN && f->selected != index)
        return;
    Region *target = index == SELECTS_RESULTS ? NULL : op_region(f->op, (size_t)index);
    if (target && !target->first)
        target = NULL;
    vec_push(
        f->arena, &f->edges,
        (FlowEdge){(Op *)f->source, target, operands, flow_inputs(f->ctx, f->op, target), index});
}

static void add_edges(Finder *f, Span regions, Span operands)
{
    if (f->selected >= 0 && span_holds(regions, (size_t)f->selected))
        regions = (Span){(uint32_t)f->selected, 1};
    for (size_t i = 0; i < regions.count; i++)
        add_edge(f, regions.first + i, operands);
}

static void find_entry_edges(Finder *f)
{
    f->source = f->op;
    for_each_item(use, &f->op->def->trait_uses)
        if (use->kind == TRAIT_ENTERS)
            add_edges(f, argument_span(f->op, use, 0), argument_span(f->op, use, 1));
        else if (use->kind == TRAIT_SKIPS)
            add_edge(f, SELECTS_RESULTS, argument_span(f->op, use, 0));
}

static bool names_region(const TraitUse *use, const Region *region)
{
    for (size_t i = 0; i < (use->kind == TRAIT_EXITS ? use->count : 1); i++)
        if (span_holds(argument_span(region->op, use, i), region_index(region)))
            return true;
    return false;
}

static void find_exit_edges(Finder *f, const Op *terminator)
{
    const Region *region = op_parent_region(terminator);
    Span operands = yielded_operands(terminator);
    f->source = terminator;
    for_each_item(use, &f->op->def->trait_uses)
        if (use->kind == TRAIT_PASSES && names_region(use, region))
            add_edges(f, argument_span(f->op, use, 1), operands);
        else if (use->kind == TRAIT_EXITS && names_region(use, region))
            add_edge(f, SELECTS_RESULTS, operands);
}

FlowEdges flow_entry_edges(Context *ctx, Arena *arena, const Op *op, const Attr *constants)
{
    Finder f = {ctx, arena, op, .selected = op_selects(ctx, arena, op, constants)};
    find_entry_edges(&f);
    return f.edges;
}

FlowEdges flow_exit_edges(Context *ctx, Arena *arena, const Op *terminator, const Attr *constants)
{
    Finder f = {ctx, arena, op_parent(terminator),
                .selected = op_selects(ctx, arena, terminator, constants)};
    find_exit_edges(&f, terminator);
    return f.edges;
}

FlowEdges flow_edges(Context *ctx, Arena *arena, const Op *op)
{
    Finder f = {ctx, arena, op, .selected = SELECTS_UNKNOWN};
    find_entry_edges(&f);
    for_each_region(region, op)
        for_each_block(block, region)
            if (block->last && op_leaves_region(block->last))
                find_exit_edges(&f, block->last);
    return f.edges;
}

/* How often regions run */

/* Whether Passes edges lead from one region slot to another. `visited` has a bit for each slot. */
static bool slot_reaches(const OpDef *def, const Slot *from, const Slot *to, uint64_t *visited)
{
    for_each_item(use, &def->trait_uses) {
        if (use->kind != TRAIT_PASSES || use->arguments[0].slot != from)
            continue;
        const Slot *next = use->arguments[1].slot;
        if (next == to || next->index >= 64)
            return true;
        if (*visited >> next->index & 1)
            continue;
        *visited |= (uint64_t)1 << next->index;
        if (slot_reaches(def, next, to, visited))
            return true;
    }
    return false;
}

static const Slot *slot_of(const Region *region)
{
    const Slot *slot = region->op->def->layout.of[SLOT_REGION].items;
    while (!span_holds(op_span(region->op, slot), region_index(region)))
        slot++;
    return slot;
}

/* Whether the op enters this region, and has no other way to start unless `may_skip`. */
static bool is_only_entry(const Region *region, bool may_skip)
{
    const Op *op = region->op;
    size_t ways = 0;
    bool entered = false;
    for_each_item(use, &op->def->trait_uses) {
        ways += use->kind == TRAIT_ENTERS ? argument_span(op, use, 0).count
                                          : use->kind == TRAIT_SKIPS && !may_skip;
        entered |= use->kind == TRAIT_ENTERS && use->arguments[0].slot == slot_of(region);
    }
    return entered && ways == 1;
}

Runs region_runs(const Region *region)
{
    const Op *op = region->op;
    if (!op || !op_has(op, TRAIT_ENTERS))
        return RUNS_UNKNOWN;
    if (slot_reaches(op->def, slot_of(region), slot_of(region), &(uint64_t){0}))
        return RUNS_IN_LOOP;
    return is_only_entry(region, false) ? RUNS_ONCE : RUNS_AT_MOST_ONCE;
}

bool region_surely_runs(Context *ctx, const Region *region)
{
    const TraitUse *condition = op_trait(region->op, TRAIT_RUNS_IF);
    return is_only_entry(region,
                         condition && op_satisfies(ctx, region->op, condition->arguments[0].expr));
}

/* Verification */

static Status report_edge(Context *ctx, Arena *arena, const Op *op, const FlowEdge *edge,
                          const char *problem)
{
    const char *from =
        edge->source == op ? "parent" : arena_format(arena, "Operation %s", op_name(edge->source));
    const char *to =
        edge->target ? arena_format(arena, "Region #%zu", region_index(edge->target)) : "parent";
    op_error(ctx, op, "along control flow edge from %s to %s: %s", from, to, problem);
    return note_at(ctx, edge->source->loc, "region branch point");
}

/* NULL if the operands suit the inputs. */
static const char *edge_problem(Context *ctx, Arena *arena, const FlowEdge *edge)
{
    if (edge->operands.count != edge->inputs.count)
        return arena_format(
            arena, "region branch point has %u operands, but region successor needs %u inputs",
            edge->operands.count, edge->inputs.count);
    for (size_t i = 0; i < edge->inputs.count; i++) {
        Type passed = flow_operand(edge, i)->value->type, wanted = values_at(edge->inputs, i)->type;
        if (passed != wanted)
            return arena_format(
                arena,
                "successor operand type #%zu '%s' should match successor input type #%zu '%s'", i,
                attr_text(ctx, passed), i, attr_text(ctx, wanted));
    }
    return NULL;
}

Status verify_flow(Context *ctx, Arena *arena, const Op *op)
{
    FlowEdges edges = flow_edges(ctx, arena, op);
    for_each_item(edge, &edges) {
        const char *problem = edge_problem(ctx, arena, edge);
        if (problem)
            return report_edge(ctx, arena, op, edge, problem);
    }
    return true;
}
