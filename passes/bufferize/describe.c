/* describe.c: read from an op's traits what it does to each of its tensors.
 *
 * Unless a trait says otherwise, an op reads each operand, writes none, and makes new tensors. */
#include "ir/traits/flow.h"
#include "passes/bufferize/model.h"

/* Those of the operands in a span. They are in the order of the operands. */
static AccessVec accesses_in(const Place *place, Span span)
{
    if (!place->accesses.count)
        return place->accesses;
    Access **first = place->accesses.items, **end = first + place->accesses.count;
    for (Access **limit = end; first < limit;) {
        Access **middle = first + (limit - first) / 2;
        if (use_index((*middle)->use) < span.first)
            first = middle + 1;
        else
            limit = middle;
    }
    uint32_t count = 0;
    while (first + count < end && use_index(first[count]->use) < span.first + span.count)
        count++;
    return (AccessVec){first, count, count};
}

static void add_alias(Model *m, Access *access, Value *value, Aliasing aliasing)
{
    if (access->alias || !is_tensor(value->type))
        return;
    access->alias = tensor_of(m, value);
    access->aliasing = aliasing;
    vec_push(m->arena, &access->alias->sources, access);
}

static void add_feed(Model *m, Access *access, Value *value)
{
    if (!is_tensor(value->type))
        return;
    access->target = tensor_of(m, value);
    vec_push(m->arena, &access->target->feeds, access);
}

static void pass_on(Model *m, Access *access, Value *value, Aliasing aliasing)
{
    add_alias(m, access, value, aliasing);
    add_feed(m, access, value);
}

/* Traits of operands */

static Datum argument_of(Model *m, const Op *op, const TraitUse *use, size_t index)
{
    Eval eval = {m->ctx, m->arena, .op = op};
    return index < use->count ? expr_eval(&eval, use->arguments[index].expr) : datum_bool(true);
}

/* A list has an item for each operand of the slot. */
static bool holds_for(Datum condition, size_t index)
{
    if (condition.kind != DATUM_LIST)
        return datum_holds(condition);
    return index < condition.count && datum_holds(condition.items[index]);
}

static void apply_trait(Model *m, Access *access, const TraitUse *use, Datum argument)
{
    Place *place = access->place;
    switch (use->kind) {
    case TRAIT_UPDATES: access->writes = true; break;
    case TRAIT_IGNORES: access->reads = false; break;
    case TRAIT_IN_PLACE: access->is_pinned = true; break;
    case TRAIT_IN_STEP: access->is_in_step = true; break;
    case TRAIT_INSERTS:
        place->inserted = access;
        place->part = argument;
        break;
    default:
        access->reads = false;
        place->part = use->count > 1 ? argument : NO_DATUM;
        pass_on(m, access, op_result(place->op, 0), use->count > 1 ? ALIAS_PART : ALIAS_WHOLE);
    }
}

static void apply_traits(Model *m, Place *place)
{
    for_each_item(use, &place->op->def->trait_uses) {
        if (use->kind < TRAIT_UPDATES || use->kind > TRAIT_IN_STEP)
            continue;
        Span span = op_span(place->op, use->arguments[0].slot);
        AccessVec accesses = accesses_in(place, span);
        Datum argument = accesses.count ? argument_of(m, place->op, use, 1) : NO_DATUM;
        bool is_part = use->kind == TRAIT_VIEWS || use->kind == TRAIT_INSERTS;
        for_each_item(access, &accesses)
            if (is_part || holds_for(argument, use_index((*access)->use) - span.first))
                apply_trait(m, *access, use, argument);
    }
}

static ValueVec tensors_among(Arena *arena, Values values)
{
    ValueVec tensors = {0};
    for (size_t i = 0; i < values.count; i++)
        if (is_tensor(values_at(values, i)->type))
            vec_push(arena, &tensors, values_at(values, i));
    return tensors;
}

/* The results are the updated operands in turn, and so are the arguments of its region. */
static void pair_updates(Model *m, Place *place)
{
    const Op *op = place->op;
    const Block *body = op->region_count ? op_region(op, 0)->first : NULL;
    ValueVec results = tensors_among(m->arena, op_results(op));
    ValueVec arguments = tensors_among(m->arena, body ? block_arguments(body) : (Values){0});
    size_t count = 0;
    for_each_item(access, &place->accesses) {
        if (!(*access)->writes)
            continue;
        if (count < arguments.count)
            add_feed(m, *access, arguments.items[count]);
        if (count < results.count)
            pass_on(m, *access, results.items[count], ALIAS_WHOLE);
        count++;
    }
}

/* Traits of results */

static bool has_trait_that_holds(Model *m, const Op *op, TraitKind kind)
{
    return op_has(op, kind) && datum_holds(argument_of(m, op, op_trait(op, kind), 0));
}

static void describe_results(Model *m, const Op *op)
{
    bool is_undefined = has_trait_that_holds(m, op, TRAIT_UNINITIALIZED);
    bool is_read_only = has_trait_that_holds(m, op, TRAIT_READ_ONLY);
    for (size_t i = 0; (is_undefined || is_read_only) && i < op->result_count; i++) {
        tensor_of(m, op_result(op, i))->is_undefined = is_undefined;
        tensor_of(m, op_result(op, i))->is_read_only = is_read_only;
    }
}

/* Control flow */

static bool is_loop(const Op *op)
{
    return op_has(op, TRAIT_PASSES);
}

/* A loop takes over the buffers that it starts with, and may write to them. Its arguments are
 * analysed as tensors of their own, and decide.c sees to it that each has a buffer to itself. */
static void enter_loop(Model *m, Access *access, const FlowEdge *edge, size_t index)
{
    const Op *op = access->place->op;
    Values results = flow_inputs(m->ctx, op, NULL);
    access->writes = true;
    access->reads = !edge->target || !region_surely_runs(m->ctx, edge->target);
    if (index < results.count)
        add_alias(m, access, values_at(results, index), ALIAS_MAYBE);
}

/* The edge to a region is taken last, so that it is the one that an operand is known to feed. */
static void follow_edges(Model *m, Place *place, const Op *owner, FlowEdges edges)
{
    for (int enters = 0; enters < 2; enters++)
        for_each_item(edge, &edges) {
            AccessVec accesses = accesses_in(place, edge->operands);
            if ((edge->target != NULL) != enters)
                continue;
            for_each_item(access, &accesses) {
                size_t index = use_index((*access)->use) - edge->operands.first;
                add_feed(m, *access, values_at(edge->inputs, index));
                if (is_loop(owner) && owner == place->op)
                    enter_loop(m, *access, edge, index);
                else if (!is_loop(owner))
                    add_alias(m, *access, values_at(edge->inputs, index), ALIAS_WHOLE);
                (*access)->is_pinned = !is_loop(owner);
            }
        }
}

static void follow_branch(Model *m, Place *place)
{
    const Op *op = place->op;
    for (size_t i = 0; i < op->successor_count; i++) {
        Span span = branch_operands(op, i).span;
        AccessVec accesses = accesses_in(place, span);
        for_each_item(access, &accesses) {
            size_t index = use_index((*access)->use) - span.first;
            (*access)->reads = false;
            pass_on(m, *access, block_argument(op_successor(op, i), index), ALIAS_WHOLE);
        }
    }
}

/* What is under a mask gives its results to the op that masks it. */
static void leave_mask(Model *m, Place *place, const Op *mask)
{
    for_each_item(access, &place->accesses)
        if (use_index((*access)->use) < mask->result_count) {
            (*access)->is_pinned = true;
            pass_on(m, *access, op_result(mask, use_index((*access)->use)), ALIAS_WHOLE);
        }
}

static void describe_call(Model *m, Place *place, const Signature *callee)
{
    const Op *op = place->op;
    Span arguments = op_span(op, call_argument_slot(op));
    AccessVec accesses = accesses_in(place, arguments);
    for_each_item(access, &accesses) {
        const Parameter *parameter =
            &callee->parameters[use_index((*access)->use) - arguments.first];
        (*access)->reads = parameter->is_read;
        (*access)->writes = parameter->is_written;
        if (parameter->result >= 0)
            add_alias(m, *access, op_result(op, (size_t)parameter->result),
                      parameter->is_result ? ALIAS_WHOLE : ALIAS_MAYBE);
    }
    for (size_t i = 0; i < op->result_count; i++)
        tensor_of(m, op_result(op, i))->is_read_only = callee->results[i].is_read_only;
}

static void describe_function(Model *m, const Op *function, const Signature *signature)
{
    const Block *entry = function_entry(function);
    for (size_t i = 0; entry && i < entry->arguments.count; i++)
        tensor_of(m, block_argument(entry, i))->is_read_only =
            signature->parameters[i].is_read_only;
}

/* An op that keeps its tensors may one day write to them. That holds nothing up if it has tensors
 * of its own, which nobody may write to, since it would then need copies anyway. */
static void describe_unknown(Model *m, Place *place)
{
    bool defines_none = !tensors_among(m->arena, op_results(place->op)).count;
    for_each_item(access, &place->accesses)
        (*access)->writes = defines_none;
}

void describe(Model *m, Place *place)
{
    const Op *op = place->op, *parent = op_parent(op);
    const Signature *signature = place->takes_part ? signature_for(m->bufferizer, op) : NULL;
    if (!place->takes_part)
        describe_unknown(m, place);
    else if (signature && op_has(op, TRAIT_FUNCTION))
        describe_function(m, op, signature);
    else if (signature)
        describe_call(m, place, signature);
    else if (op->successor_count)
        follow_branch(m, place);
    else if (op_leaves_region(op))
        follow_edges(m, place, parent, flow_exit_edges(m->ctx, m->arena, op, NULL));
    else if (op_has(op, TRAIT_TERMINATOR) && op_has(parent, TRAIT_MASKS))
        leave_mask(m, place, parent);
    else if (op_has(op, TRAIT_ENTERS) && !op_has(op, TRAIT_UPDATES))
        follow_edges(m, place, op, flow_entry_edges(m->ctx, m->arena, op, NULL));
    else {
        apply_traits(m, place);
        if (op_has(op, TRAIT_UPDATES))
            pair_updates(m, place);
        describe_results(m, op);
    }
}
