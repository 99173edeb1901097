/* alias_set.c: merge the sets of tensors that may share a buffer, and find their conflicts. */
#include "passes/bufferize/alias_set.h"
#include "ir/traits/effect.h"
#include "passes/analysis/equivalence.h"

/* Conflicts between two accesses */

enum { MOST_NESTED_SLICES = 64 };

/* Two ops of one block that have no effects give the same for the same operands. */
static bool are_twins(Context *ctx, const Value *a, const Value *b)
{
    const Op *first = value_op(a), *second = value_op(b);
    return first && second && first->block == second->block && first->result_count == 1 &&
           !first->region_count && !op_effects(ctx, first) && ops_equivalent(ctx, first, second);
}

static bool parts_equal(Eval *eval, Datum a, Datum b)
{
    if (a.kind == DATUM_VALUE && b.kind == DATUM_VALUE)
        return a.value == b.value || are_twins(eval->ctx, a.value, b.value);
    if (a.kind != DATUM_LIST || b.kind != DATUM_LIST || a.count != b.count)
        return datum_equal(eval, a, b);
    for (size_t i = 0; i < a.count; i++)
        if (!parts_equal(eval, a.items[i], b.items[i]))
            return false;
    return true;
}

/* Whether the tensor lies in the very part that this access of an op overwrites. */
static bool lies_in_part(Model *m, const Tensor *tensor, const Access *destination)
{
    const Place *insertion = destination->place;
    Eval eval = {.ctx = m->ctx, .arena = m->arena};
    if (!insertion->inserted || !destination->writes || !insertion->part.kind)
        return false;
    const Tensor *slice = tensor->slice;
    for (int depth = 0; slice && depth < MOST_NESTED_SLICES; depth++) {
        const Tensor *source = slice->sources.items[0]->tensor;
        if (source == destination->tensor)
            return parts_equal(&eval, slice->place->part, insertion->part);
        slice = source->slice;
    }
    return false;
}

/* Whether they are in two regions of an op that runs just one. */
static bool exclude_each_other(const Place *a, const Place *b)
{
    while (a->parent && !place_holds(a->parent, b))
        a = a->parent;
    const Place *choice = a->parent;
    if (!choice || choice == b || !op_has(choice->op, TRAIT_ENTERS) ||
        op_has(choice->op, TRAIT_PASSES))
        return false;
    while (b->parent != choice)
        b = b->parent;
    return op_parent_region(a->op) != op_parent_region(b->op);
}

static bool are_in_step(const Access *read, const Access *write)
{
    return read->place == write->place && read->is_in_step && write->is_in_step &&
           read->tensor->whole == write->tensor->whole;
}

/* For a write within the time for which the read needs its elements. */
static bool spoils(Model *m, const Access *write, const Access *read)
{
    const Tensor *definition = read->tensor->definition;
    const Access *inserted = write->place->inserted;
    if (write->alias == definition ||
        (write->place->enter > definition->block_time && write->place->leave < definition->time))
        return false;
    /* A slice that goes back where it is already changes nothing. */
    if (inserted && inserted->tensor == read->tensor && lies_in_part(m, read->tensor, write))
        return false;
    if (read->loop && place_holds(read->loop, write->place))
        return true;
    return read != write && !are_in_step(read, write) && !lies_in_part(m, write->tensor, read) &&
           !exclude_each_other(read->place, write->place);
}

/* Interval trees. Each is a treap, in the order of `from`. */

typedef struct Interval {
    struct Interval *before, *after;
    const Access *access;
    uint32_t from, to;
    uint32_t latest; /* the greatest `to` in this subtree */
    uint32_t priority;
    bool is_write;
} Interval;

static Interval *update_latest(Interval *node)
{
    node->latest = node->to;
    if (node->before && node->before->latest > node->latest)
        node->latest = node->before->latest;
    if (node->after && node->after->latest > node->latest)
        node->latest = node->after->latest;
    return node;
}

static void split(Interval *tree, uint32_t time, Interval **before, Interval **after)
{
    if (!tree) {
        *before = *after = NULL;
        return;
    }
    if (tree->from < time) {
        split(tree->after, time, &tree->after, after);
        *before = update_latest(tree);
    } else {
        split(tree->before, time, before, &tree->before);
        *after = update_latest(tree);
    }
}

static Interval *insert(Interval *tree, Interval *node)
{
    if (!tree || node->priority > tree->priority) {
        split(tree, node->from, &node->before, &node->after);
        return update_latest(node);
    }
    Interval **side = node->from <= tree->from ? &tree->before : &tree->after;
    *side = insert(*side, node);
    return update_latest(tree);
}

static Interval *insert_all(Interval *tree, Interval *other)
{
    if (!other)
        return tree;
    tree = insert_all(insert_all(tree, other->before), other->after);
    return insert(tree, other);
}

static Interval interval_of(const Access *access, bool is_write)
{
    const Place *place = access->place, *span = !is_write && access->loop ? access->loop : place;
    uint32_t defined = is_write ? place->enter : access->tensor->definition->time;
    uint64_t hash = hash_mix(hash_mix(0, place->enter), use_index(access->use));
    return (Interval){.access = access,
                      .from = defined < span->enter ? defined : span->enter,
                      .to = span->leave,
                      .latest = span->leave,
                      .priority = (uint32_t)hash,
                      .is_write = is_write};
}

/* Two writes overlap only if one op makes both, or holds the other. It may then read what it has
 * written, which no operand shows. */
static bool conflict(Model *m, const Interval *a, const Interval *b)
{
    if (a->is_write && b->is_write)
        return true;
    return a->is_write ? spoils(m, a->access, b->access) : spoils(m, b->access, a->access);
}

/* Without credit the answer is yes, which costs a copy and keeps the time near linear. */
static bool any_conflict(Model *m, const Interval *tree, const Interval *one)
{
    if (!tree || tree->latest < one->from)
        return false;
    if (any_conflict(m, tree->before, one))
        return true;
    if (tree->from > one->to)
        return false;
    if (tree->to >= one->from && (!m->credit || (m->credit--, conflict(m, tree, one))))
        return true;
    return any_conflict(m, tree->after, one);
}

static bool conflicts_with_set(Model *m, const Interval *tree, const AliasSet *set)
{
    if (!tree)
        return false;
    if (!m->credit)
        return true;
    m->credit--;
    return any_conflict(m, set->writes, tree) ||
           (tree->is_write && any_conflict(m, set->reads, tree)) ||
           conflicts_with_set(m, tree->before, set) || conflicts_with_set(m, tree->after, set);
}

/* Sets */

static void add_interval(Model *m, AliasSet *set, const Access *access, bool is_write)
{
    Interval interval = interval_of(access, is_write);
    Interval **tree = is_write ? &set->writes : &set->reads;
    *tree = insert(*tree, arena_copy(m->arena, &interval, sizeof interval));
    set->size++;
}

void alias_sets_start(Model *m)
{
    for_each_item(item, &m->tensors) {
        Tensor *tensor = *item;
        tensor->set = arena_new(m->arena, AliasSet);
        *tensor->set = (AliasSet){.size = 1,
                                  .first = tensor->definition->time,
                                  .is_read = tensor->is_read,
                                  .is_read_only = tensor->is_read_only};
    }
    for_each_item(place, &m->places)
        for_each_item(access, &(*place)->accesses)
            if ((*access)->reads && !(*access)->tensor->is_undefined)
                add_interval(m, (*access)->tensor->set, *access, false);
}

AliasSet *alias_set_of(const Tensor *tensor)
{
    AliasSet *set = tensor->set;
    while (set->merged)
        set = set->merged;
    return set;
}

static AliasSet joint_facts(const AliasSet *a, const AliasSet *b)
{
    return (AliasSet){.size = a->size + b->size,
                      .first = a->first < b->first ? a->first : b->first,
                      .threads = a->threads > b->threads ? a->threads : b->threads,
                      .is_read = a->is_read || b->is_read,
                      .is_read_only = a->is_read_only || b->is_read_only};
}

AliasSet *alias_sets_merge(AliasSet *a, AliasSet *b)
{
    if (a == b)
        return a;
    AliasSet *large = a->size < b->size ? b : a, *small = large == a ? b : a;
    AliasSet joint = joint_facts(a, b);
    joint.reads = insert_all(large->reads, small->reads);
    joint.writes = insert_all(large->writes, small->writes);
    *large = joint;
    return small->merged = large;
}

static bool sets_conflict(Model *m, const AliasSet *a, const AliasSet *b)
{
    const AliasSet *large = a->size < b->size ? b : a, *small = large == a ? b : a;
    return a != b && (conflicts_with_set(m, small->writes, large) ||
                      (large->writes && conflicts_with_set(m, small->reads, large)));
}

const char *in_place_problem(Model *m, const Access *access)
{
    const AliasSet *a = alias_set_of(access->tensor);
    const AliasSet *b = access->alias ? alias_set_of(access->alias) : a;
    AliasSet joint = joint_facts(a, b);
    Interval write = interval_of(access, true);
    if (access->writes && access->place->threads > joint.threads)
        joint.threads = access->place->threads;
    if (joint.is_read_only && (access->writes || a->writes || b->writes))
        return "would write to read-only buffer";
    if (m->bufferizer->checks_threads && joint.is_read && joint.first < joint.threads)
        return "threads would share a buffer that they write to";
    bool write_conflicts = access->writes && (conflicts_with_set(m, &write, a) ||
                                              (a != b && conflicts_with_set(m, &write, b)));
    return write_conflicts || sets_conflict(m, a, b) ? "cannot avoid RaW conflict" : NULL;
}

void use_in_place(Model *m, const Access *access)
{
    AliasSet *set = alias_set_of(access->tensor);
    if (access->alias)
        set = alias_sets_merge(set, alias_set_of(access->alias));
    if (!access->writes)
        return;
    add_interval(m, set, access, true);
    if (access->place->threads > set->threads)
        set->threads = access->place->threads;
}
