/* region_flow.c: rewrites for any op that declares its control flow (see ir/traits/flow.h).
 *
 * An input is a region argument or a result that edges give a value. The first two rewrites leave
 * needless inputs unused, and the third erases those. */
#include "dialects/common/rewrite.h"
#include "ir/traits/flow.h"

typedef bool InputsTest(Values inputs);

static bool some_target_passes(Context *ctx, const Op *op, InputsTest *test)
{
    for_each_region(region, op)
        if (test(flow_inputs(ctx, op, region)))
            return true;
    return test(flow_inputs(ctx, op, NULL));
}

/* None unless the inputs of some target pass the test, which is far quicker than finding edges. */
static FlowEdges edges_with_values(Rewriter *r, const Op *op, InputsTest *test)
{
    FlowEdges kept = {0};
    if (op_has(op, TRAIT_ISOLATED) || !op_has_flow(op) || !some_target_passes(r->ctx, op, test))
        return kept;
    FlowEdges edges = flow_edges(r->ctx, r->scratch, op);
    for_each_item(edge, &edges)
        if (edge->inputs.count)
            vec_push(r->scratch, &kept, *edge);
    return kept;
}

/* Inputs that only ever get one value from outside */

typedef struct Input {
    Value *value;
    Value *origin; /* NULL while none is known */
    bool varies;
    Vec(struct Input *) feeds;
} Input;
typedef Vec(Input *) InputVec;

/* True if the input has changed, which happens at most twice. */
static bool add_origin(Input *input, Value *origin, bool varies)
{
    if (input->varies || (!varies && input->origin == origin))
        return false;
    input->varies = varies || input->origin;
    input->origin = origin;
    return true;
}

static void trace_origins(Arena *arena, const FlowEdges *edges, const Map *inputs)
{
    InputVec changed = {0};
    for_each_item(edge, edges)
        for (size_t i = 0; i < edge->inputs.count; i++) {
            Value *passed = flow_operand(edge, i)->value;
            Input *from = map_get(inputs, passed);
            Input *to = map_get(inputs, values_at(edge->inputs, i));
            if (from)
                vec_push(arena, &from->feeds, to);
            else if (add_origin(to, passed, false))
                vec_push(arena, &changed, to);
        }
    while (changed.count) {
        const Input *from = vec_pop(&changed);
        for_each_item(to, &from->feeds)
            if (add_origin(*to, from->origin, from->varies))
                vec_push(arena, &changed, *to);
    }
}

static bool has_any(Values inputs)
{
    return inputs.count;
}

static bool forward_invariant_inputs(Rewriter *r, Op *op)
{
    FlowEdges edges = edges_with_values(r, op, has_any);
    InputVec inputs = {0};
    Map by_value = {0};
    for_each_item(edge, &edges)
        for (size_t i = 0; i < edge->inputs.count; i++) {
            void **known = map_slot(r->scratch, &by_value, values_at(edge->inputs, i));
            if (*known)
                break;
            Input *input = *known = arena_new(r->scratch, Input);
            vec_push(r->scratch, &inputs, input);
            input->value = values_at(edge->inputs, i);
        }
    trace_origins(r->scratch, &edges, &by_value);
    bool changed = false;
    for_each_item(item, &inputs) {
        const Input *input = *item;
        if (!input->value->uses || input->varies || !input->origin ||
            value_is_inside(input->origin, op))
            continue;
        rewriter_replace_uses(r, input->value, input->origin);
        changed = true;
    }
    return changed;
}

/* Inputs that get the same values on every edge */

static size_t target_number(const Op *op, const FlowEdge *edge)
{
    return edge->target ? (size_t)(edge->target - op_region(op, 0)) : op->region_count;
}

/* `edges` are all the edges to one target. */
static bool merge_inputs(Rewriter *r, const FlowEdges *edges)
{
    Values inputs = edges->items->inputs;
    Table first_with_sources = {0};
    Value **sources = arena_array(r->scratch, Value *, edges->count);
    bool changed = false;
    for (size_t i = 0; i < inputs.count; i++) {
        for (size_t j = 0; j < edges->count; j++)
            sources[j] = flow_operand(&edges->items[j], i)->value;
        Str key = {(const char *)sources, edges->count * sizeof(Value *)};
        void **first = table_slot(r->scratch, &first_with_sources, key);
        if (!*first) {
            *first = values_at(inputs, i);
        } else if (values_at(inputs, i)->uses) {
            rewriter_replace_uses(r, values_at(inputs, i), *first);
            changed = true;
        }
    }
    return changed;
}

static bool has_several(Values inputs)
{
    return inputs.count > 1;
}

static bool merge_equal_inputs(Rewriter *r, Op *op)
{
    FlowEdges edges = edges_with_values(r, op, has_several);
    FlowEdges *by_target = arena_array(r->scratch, FlowEdges, op->region_count + 1);
    for_each_item(edge, &edges)
        if (has_several(edge->inputs))
            vec_push(r->scratch, &by_target[target_number(op, edge)], *edge);
    bool changed = false;
    for (size_t i = 0; i <= op->region_count; i++)
        changed |= by_target[i].count && merge_inputs(r, &by_target[i]);
    return changed;
}

/* Unused inputs */

/* Targets that share operands are tied: they can only lose an input together. */
typedef struct FlowTarget {
    struct FlowTarget *tied; /* NULL for the one that stands for them all */
    Values inputs;
    bool *used;
} FlowTarget;

static FlowTarget *leader(FlowTarget *target)
{
    for (; target->tied; target = target->tied)
        if (target->tied->tied)
            target->tied = target->tied->tied; /* halves the path for the next search */
    return target;
}

static FlowTarget *tie_targets(Arena *arena, const Op *op, const FlowEdges *edges)
{
    FlowTarget *targets = arena_array(arena, FlowTarget, op->region_count + 1);
    Map by_operand = {0};
    for_each_item(edge, edges) {
        FlowTarget *target = &targets[target_number(op, edge)];
        void **other = map_slot(arena, &by_operand, flow_operand(edge, 0));
        target->inputs = edge->inputs;
        if (!*other)
            *other = target;
        else if (leader(*other) != leader(target))
            leader(target)->tied = leader(*other);
    }
    return targets;
}

/* True if some input is unused in all targets that are tied to its own. */
static bool find_used(Arena *arena, FlowTarget *targets, size_t count)
{
    for (FlowTarget *target = targets; target < targets + count; target++) {
        FlowTarget *all = leader(target);
        if (!all->used)
            all->used = arena_array(arena, bool, target->inputs.count);
        target->used = all->used;
        for (size_t i = 0; i < target->inputs.count; i++)
            all->used[i] |= values_at(target->inputs, i)->uses != NULL;
    }
    for (FlowTarget *target = targets; target < targets + count; target++)
        if (memchr(target->used, false, target->inputs.count))
            return true;
    return false;
}

/* Sets the flags of the target's unused inputs, which start at `first`. True if it has any. */
static bool flag_unused(const FlowTarget *target, bool *flags, size_t first)
{
    for (size_t i = 0; i < target->inputs.count; i++)
        flags[first + i] = !target->used[i];
    return memchr(flags + first, true, target->inputs.count);
}

/* The edges of one source are adjacent in the list, so each source is edited once. */
static void erase_passed_operands(Rewriter *r, const Op *op, const FlowEdges *edges,
                                  const FlowTarget *targets)
{
    for (const FlowEdge *edge = edges->items, *end = edge + edges->count; edge < end;) {
        Op *source = edge->source;
        bool *erased = arena_array(r->scratch, bool, source->operand_count), any = false;
        for (; edge < end && edge->source == source; edge++)
            any |= flag_unused(&targets[target_number(op, edge)], erased, edge->operands.first);
        if (any)
            rewriter_erase_operands(r, source, erased);
    }
}

static bool has_unused(Values inputs)
{
    for (size_t i = 0; i < inputs.count; i++)
        if (!values_at(inputs, i)->uses)
            return true;
    return false;
}

static bool erase_unused_inputs(Rewriter *r, Op *op)
{
    FlowEdges edges = edges_with_values(r, op, has_unused);
    FlowTarget *targets = edges.count ? tie_targets(r->scratch, op, &edges) : NULL;
    if (!targets || !find_used(r->scratch, targets, op->region_count + 1))
        return false;
    erase_passed_operands(r, op, &edges, targets);
    for (size_t i = 0; i <= op->region_count; i++) {
        Block *entry = i < op->region_count ? op_region(op, i)->first : NULL;
        size_t count = entry ? entry->arguments.count : op->result_count;
        bool *erased = arena_array(r->scratch, bool, count);
        if (!flag_unused(&targets[i], erased, count - targets[i].inputs.count))
            continue;
        if (entry)
            block_erase_arguments(entry, erased);
        else
            rewriter_erase_results(r, op, erased);
    }
    return true;
}

/* Ops whose path is known */

/* The op must run one region of one block and then end, or else run none. */
static bool inline_taken_region(Rewriter *r, Op *op)
{
    if (op_attr(op, "no_inline") || !op_has_flow(op))
        return false;
    FlowEdges entries = flow_entry_edges(r->ctx, r->scratch, op, operand_constants(r->scratch, op));
    if (entries.count != 1 || flow_inputs(r->ctx, op, NULL).count != op->result_count)
        return false;
    const FlowEdge *entry = entries.items;
    Values passed = values_slice(op_operands(op), entry->operands.first, entry->operands.count);
    if (!entry->target) {
        rewriter_replace(r, op, values_slice(passed, 0, op->result_count));
        return true;
    }
    Block *block = entry->target->first;
    if (block->next || block->arguments.count != passed.count || !op_leaves_region(block->last))
        return false;
    FlowEdges exits = flow_exit_edges(r->ctx, r->scratch, block->last, NULL);
    if (exits.count != 1 || exits.items->target)
        return false;
    replace_with_block(r, op, block, passed);
    return true;
}

const Hook region_flow_hooks[] = {
    {"forward_invariant_inputs", .rewrite = forward_invariant_inputs, .for_any_op = true},
    {"merge_equal_inputs", .rewrite = merge_equal_inputs, .for_any_op = true},
    {"erase_unused_inputs", .rewrite = erase_unused_inputs, .for_any_op = true},
    {"inline_taken_region", .rewrite = inline_taken_region, .for_any_op = true},
    {0},
};
