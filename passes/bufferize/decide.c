/* decide.c: choose the operands that are used in place.
 *
 * Ops are taken from the last to the first, as by MLIR. An operand is used in place unless that
 * conflicts with what has been decided so far. */
#include "ir/traits/flow.h"
#include "passes/bufferize/alias_set.h"

/* Comparisons of two accesses: to start with, and for each operand. */
enum { FIRST_CREDIT = 1 << 16, CREDIT_FOR_EACH = 128 };

/* What is not open */

/* A callee may return one buffer as several results. */
static void join_results(Model *m, const Op *call, const Signature *callee)
{
    for (size_t i = 0; i < call->result_count; i++)
        if (callee->results[i].first != i)
            alias_sets_merge(alias_set_of(tensor_of(m, op_result(call, i))),
                             alias_set_of(tensor_of(m, op_result(call, callee->results[i].first))));
}

static void join_what_is_passed_on(Model *m, const Place *place)
{
    const Op *op = place->op;
    if (place->takes_part && op_has(op, TRAIT_CALL))
        join_results(m, op, signature_for(m->bufferizer, op));
    for_each_item(access, &place->accesses)
        if ((*access)->is_pinned && !(*access)->writes)
            use_in_place(m, *access);
}

/* An op with no result, such as one thread's insertion, has no other tensor to offer. */
static void pin_writes(Model *m, const Place *place)
{
    for_each_item(access, &place->accesses) {
        if (!(*access)->is_pinned || !(*access)->writes)
            continue;
        m->credit += CREDIT_FOR_EACH;
        const char *problem = (*access)->alias ? in_place_problem(m, *access) : NULL;
        if (problem)
            fail_at(m->ctx, place->op->loc,
                    "'%s' op not bufferizable under the given constraints: %s", op_name(place->op),
                    problem);
        use_in_place(m, *access);
    }
}

/* Operands */

static void decide_operands(Model *m, const Place *place)
{
    for_each_item(item, &place->accesses) {
        Access *access = *item;
        if (access->is_pinned || (!access->writes && !access->alias))
            continue;
        m->credit += CREDIT_FOR_EACH;
        access->is_copied = in_place_problem(m, access);
        if (!access->is_copied)
            use_in_place(m, access);
    }
}

/* Loops */

static const Tensor *same_buffer(const Tensor *tensor)
{
    return tensor->same ? tensor->same : tensor;
}

static bool ends_round(const Place *place)
{
    return place->takes_part && op_leaves_region(place->op) &&
           op_has(place->parent->op, TRAIT_PASSES);
}

/* What the round began with in the place of this operand of its terminator, or NULL. */
static const Tensor *input_for(Model *m, const Access *yielded)
{
    const Op *terminator = yielded->place->op;
    Values inputs = flow_inputs(m->ctx, op_parent(terminator), op_parent_region(terminator));
    size_t index = use_index(yielded->use) - yielded_operands(terminator).first;
    return index < inputs.count ? map_get(&m->by_value, values_at(inputs, index)) : NULL;
}

/* The next round may write to each buffer that it is given. So that must not be one from outside
 * the loop, nor one that it also gets in another place. */
static void separate_carried_buffers(Model *m, const Place *terminator)
{
    const Block *entry = op_parent_region(terminator->op)->first;
    Map owners = {0};
    for_each_item(argument, &entry->arguments) {
        const Tensor *tensor = is_tensor((*argument)->type) ? tensor_of(m, *argument) : NULL;
        void **owner = tensor ? map_slot(m->arena, &owners, alias_set_of(tensor)) : NULL;
        if (owner)
            *owner = *owner ? (void *)terminator : (void *)tensor;
    }
    for_each_item(item, &terminator->accesses) {
        Access *yielded = *item;
        const AliasSet *set = alias_set_of(yielded->tensor);
        void **owner = map_slot(m->arena, &owners, set);
        const Tensor *input = input_for(m, yielded);
        bool is_shared = set->first < terminator->parent->enter || set->is_read_only ||
                         (*owner && *owner != input);
        yielded->is_copied = yielded->target && is_shared && same_buffer(yielded->tensor) != input;
        if (!yielded->is_copied && !*owner)
            *owner = yielded;
    }
}

/* Whether it goes to the next round, or leaves the loop, in the buffer that it came in. */
static bool keeps_buffer(Model *m, const Access *yielded)
{
    const Tensor *input = input_for(m, yielded);
    return input && !yielded->is_copied && same_buffer(yielded->tensor) == input;
}

static void find_same_buffer(Tensor *tensor, const Map *changing_loops)
{
    const Tensor *same = NULL;
    for_each_item(item, &tensor->sources) {
        const Access *source = *item;
        bool is_carried =
            op_has(source->place->op, TRAIT_PASSES) && !map_get(changing_loops, source->target);
        if (source->is_copied || (source->aliasing != ALIAS_WHOLE && !is_carried) ||
            (same && same != same_buffer(source->tensor)))
            return;
        same = same_buffer(source->tensor);
    }
    tensor->same = same;
}

static void check_round(Model *m, const Place *terminator, Map *changing)
{
    separate_carried_buffers(m, terminator);
    for_each_item(item, &terminator->accesses) {
        const Access *yielded = *item;
        if (!yielded->target || keeps_buffer(m, yielded))
            continue;
        if (!m->bufferizer->allows_new_buffers_from_loops)
            fail_at(m->ctx, terminator->op->loc,
                    "Yield operand #%zu is not equivalent to the corresponding iter bbArg; the "
                    "option allow-return-allocs-from-loops permits that",
                    use_index(yielded->use) - yielded_operands(terminator->op).first);
        map_add(m->arena, changing, yielded->target);
        if (input_for(m, yielded))
            map_add(m->arena, changing, input_for(m, yielded));
    }
}

/* A block argument counts as a buffer of its own, so inner ops are settled before outer ones. */
static void settle_loops(Model *m)
{
    Map changing = {0};
    for_each_item(place, &m->places) {
        const Op *op = (*place)->op;
        if (ends_round(*place))
            check_round(m, *place, &changing);
        for (size_t i = 0; i < op->result_count; i++)
            if (is_tensor(op_result(op, i)->type))
                find_same_buffer(tensor_of(m, op_result(op, i)), &changing);
    }
}

void decide_by_analysis(Model *m)
{
    m->credit = FIRST_CREDIT;
    alias_sets_start(m);
    for_each_item(place, &m->places)
        join_what_is_passed_on(m, *place);
    for_each_item(place, &m->places)
        pin_writes(m, *place);
    for (size_t i = 0; i < m->places.count; i++)
        decide_operands(m,
                        m->places.items[m->bufferizer->is_top_down ? i : m->places.count - 1 - i]);
    settle_loops(m);
}

/* An op that only hands out the buffer is trusted, as by MLIR. */
void decide_to_copy_each_write(Model *m)
{
    for_each_item(place, &m->places)
        for_each_item(access, &(*place)->accesses) {
            bool hands_out = op_has((*place)->op, TRAIT_UPDATES) && !(*access)->alias;
            (*access)->is_copied = (*access)->writes && !(*access)->is_pinned && !hands_out;
        }
}

/* Functions */

/* With several returns, a result may lie in any of their buffers, so those count as one. */
static Tensor *returned(Model *m, const OpVec *returns, size_t index, const Tensor **same)
{
    Tensor *first = tensor_of(m, op_operand(returns->items[0], index));
    *same = same_buffer(first);
    for_each_item(op, returns) {
        const Tensor *other = tensor_of(m, op_operand(*op, index));
        alias_sets_merge(alias_set_of(first), alias_set_of(other));
        *same = same_buffer(other) == *same ? *same : NULL;
    }
    return first;
}

void summarize(Model *m, const Op *function, Signature *signature)
{
    const Block *entry = function_entry(function);
    OpVec returns = returns_of(m->arena, function);
    size_t count = returns.count ? function_results(signature->type).count : 0;
    const Tensor **results = arena_array(m->arena, const Tensor *, count);
    const Tensor **same = arena_array(m->arena, const Tensor *, count);
    Map firsts = {0};
    for (size_t i = 0; i < count; i++)
        if (is_tensor(op_operand(returns.items[0], i)->type))
            results[i] = returned(m, &returns, i, &same[i]);
    for (size_t i = 0; i < count; i++) {
        if (!results[i])
            continue;
        const AliasSet *set = alias_set_of(results[i]);
        const Tensor ***first = (const Tensor ***)map_slot(m->arena, &firsts, set);
        *first = *first ? *first : &results[i];
        signature->results[i] = (Returned){(uint32_t)(*first - results), set->is_read_only};
    }
    for (size_t i = 0; i < entry->arguments.count; i++) {
        if (!is_tensor(block_argument(entry, i)->type))
            continue;
        const Tensor *argument = tensor_of(m, block_argument(entry, i));
        const Tensor **result = map_get(&firsts, alias_set_of(argument));
        Parameter *parameter = &signature->parameters[i];
        parameter->is_read = argument->is_read;
        parameter->is_written = alias_set_of(argument)->writes;
        parameter->result = result ? (int32_t)(result - results) : -1;
        parameter->is_result = result && same[result - results] == argument;
    }
}
