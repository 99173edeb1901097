/* contents.c: work out which tensors are read, and where the elements of each come from.
 *
 * None of this depends on what is decided later, so a pair of accesses is compared only once. */
#include "ir/traits/flow.h"
#include "passes/bufferize/model.h"

/* Reads */

typedef Vec(Tensor *) TensorVec;

static void note_read(Model *m, Access *access, TensorVec *stack)
{
    access->reads = true;
    if (!access->tensor->is_read)
        vec_push(m->arena, stack, access->tensor);
    access->tensor->is_read = true;
}

/* An op that only passes a tensor on reads it if the receiver is read: a copy made there would
 * need the elements. */
static void spread_reads(Model *m)
{
    TensorVec stack = {0};
    for_each_item(place, &m->places)
        for_each_item(access, &(*place)->accesses)
            if ((*access)->reads)
                note_read(m, *access, &stack);
    while (stack.count) {
        const Tensor *tensor = vec_pop(&stack);
        for_each_item(source, &tensor->sources)
            if (!(*source)->writes)
                note_read(m, *source, &stack);
        if (tensor->value->is_argument)
            for_each_item(feed, &tensor->feeds)
                note_read(m, *feed, &stack);
    }
}

/* Origins */

static void trace_result(Tensor *tensor)
{
    const Access *first = tensor->sources.items[0];
    tensor->slice = first->tensor->slice;
    tensor->is_undefined = true;
    for_each_item(source, &tensor->sources) {
        if ((*source)->tensor->slice != tensor->slice)
            tensor->slice = NULL;
        tensor->is_undefined &= (*source)->tensor->is_undefined && !(*source)->writes &&
                                (*source)->aliasing != ALIAS_MAYBE;
    }
    if (tensor->sources.count > 1)
        return;
    if (first->aliasing == ALIAS_WHOLE)
        tensor->whole = first->tensor->whole;
    if (first->aliasing == ALIAS_PART)
        tensor->slice = tensor;
    if (first->aliasing != ALIAS_MAYBE && !first->writes && first->place == tensor->place)
        tensor->definition = first->tensor->definition;
}

/* Repetition */

static bool may_repeat(const Model *m, const Region *region)
{
    Runs runs = op_has(region->op, TRAIT_MASKS) ? RUNS_ONCE : region_runs(region);
    return runs == RUNS_IN_LOOP || runs == RUNS_UNKNOWN || map_get(&m->cyclic, region);
}

static const Place *repeating_op(const Model *m, const Access *read)
{
    const Block *home = value_block(read->tensor->definition->value);
    const Place *place = read->place, *loop = NULL;
    for (; place->parent && op_parent_region(place->op) != home->region; place = place->parent)
        if (may_repeat(m, op_parent_region(place->op)))
            loop = place->parent;
    return place->op->block != home && map_get(&m->cyclic, home->region) ? place->parent : loop;
}

void trace_contents(Model *m)
{
    spread_reads(m);
    for_each_item(item, &m->tensors) {
        Tensor *tensor = *item;
        tensor->whole = tensor->definition = tensor;
        if (tensor->sources.count && !tensor->value->is_argument)
            trace_result(tensor);
    }
    for_each_item(place, &m->places)
        for_each_item(access, &(*place)->accesses)
            if ((*access)->reads)
                (*access)->loop = repeating_op(m, *access);
}
