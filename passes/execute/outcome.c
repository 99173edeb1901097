/* outcome.c: observe a run, and compare two. */
#include "passes/execute/outcome.h"
#include "ir/ops/interface.h"

/* Observing */

static void observe(Outcome *o, Observation item)
{
    Machine *m = o->version->machine;
    if (item.value.kind == DATUM_LIST && item.type->kind == TYPE_TUPLE) {
        for (size_t i = 0; i < item.value.count; i++)
            observe(o, (Observation){item.what, item.index, item.type->children[i],
                                     item.value.items[i]});
        return;
    }
    const Array *a = item.value.kind == DATUM_RUNTIME ? (const Array *)item.value.runtime : NULL;
    if (a && a != m->poison)
        item.value = a->storage->is_freed ? NO_DATUM : datum_array(array_copy(a));
    vec_push(o->arena, &o->seen, item);
}

Datum outcome_inputs(const Outcome *o)
{
    return generate_inputs(o->version->machine, o->arena, o->trial->landmarks,
                           function_inputs(function_type(o->trial->old)),
                           function_inputs(function_type(o->function)), o->trial->number);
}

static void call_and_observe(Machine *m, void *data)
{
    Outcome *o = data;
    Types inputs = function_inputs(function_type(o->trial->old));
    Types outputs = function_results(function_type(o->function));
    m->run.op = o->function;
    Datum arguments = outcome_inputs(o),
          results = machine_call(m, o->arena, o->function, arguments);
    if (results.count != outputs.count)
        machine_stop(m, RUN_UNSUPPORTED, "it gives the wrong number of results");
    for (size_t i = 0; i < results.count; i++)
        observe(o, (Observation){"result", i, outputs.items[i], results.items[i]});
    for (size_t i = 0; i < inputs.count; i++)
        if (inputs.items[i]->kind == TYPE_MEMREF)
            observe(o, (Observation){"argument", i, inputs.items[i], arguments.items[i]});
}

static void observe_global(Machine *m, void *data)
{
    Outcome *o = data;
    Array *value = machine_global(m, o->global)->value;
    Type type = type_unranked_tensor(m->ctx, array_element(value));
    const char *name = arena_format(o->arena, "'@%s'", symbol_name(o->global)->data);
    observe(o, (Observation){name, SIZE_MAX, type, datum_array(value)});
}

typedef struct QuietJob {
    Outcome *outcome;
    void (*job)(Machine *m, void *data);
} QuietJob;

static void start_quietly(UNUSED Context *ctx, void *data)
{
    const QuietJob *quiet = data;
    quiet->outcome->ending =
        machine_run(quiet->outcome->version->machine, quiet->job, quiet->outcome);
}

/* An error other than a lack of memory is a limit on expressions, and no fault of the pass. */
void outcome_run(Outcome *o, void (*job)(Machine *m, void *data))
{
    Context *ctx = o->arena->ctx;
    size_t failed_allocations = ctx->failed_allocations;
    if (!protect_quietly(ctx, start_quietly, &(QuietJob){o, job}))
        o->ending = RUN_PAST_LIMIT;
    if (ctx->failed_allocations != failed_allocations)
        fail_out_of_memory(ctx);
}

Outcome outcome_start(Arena *arena, const Trial *trial, Version *version, const Op *function,
                      uint64_t steps)
{
    version->machine->options.limits.steps = steps;
    version->printed.next = version->printed.start;
    machine_reset(version->machine);
    return (Outcome){trial, version, function, .arena = arena};
}

Outcome outcome_of(Arena *arena, const Trial *trial, Version *version, const Op *function,
                   uint64_t steps)
{
    Outcome o = outcome_start(arena, trial, version, function, steps);
    outcome_run(&o, call_and_observe);
    return o;
}

/* NULL if the other version lacks it. A symbol outside the root belongs to both. */
static const Op *twin_of(const Version *version, const Op *symbol)
{
    return op_contains(version->root, symbol) ? map_get(&version->twins, symbol) : symbol;
}

void observe_globals(Outcome *first, Outcome *second)
{
    const Machine *m = first->version->machine;
    for (size_t i = 0; i < m->run.globals.count && !first->ending && !second->ending; i++) {
        first->global = m->run.globals.items[i]->op;
        second->global = twin_of(first->version, first->global);
        if (second->global) {
            outcome_run(first, observe_global);
            outcome_run(second, observe_global);
        }
    }
}

/* Comparing */

static bool is_nan_at(Type real, const char *bytes)
{
    return real->kind == TYPE_FLOAT &&
           float_from_bits(type_float_kind(real),
                           integer_low(integer_load(NULL, type_width(real), bytes)))
                   .category == FLOAT_NAN;
}

static bool is_poison_at(const Storage *storage, size_t at, size_t size)
{
    for (size_t i = 0; storage->shadow && i < size; i++)
        if (storage->shadow[at + i])
            return true;
    return false;
}

int64_t first_difference(const Array *old, const Array *new)
{
    const Storage *a = old->storage, *b = new->storage;
    Type real = type_element(array_element(old));
    real = real->kind == TYPE_COMPLEX ? real->children[0] : real;
    size_t size = element_size(real);
    if (!a->size || (!b->shadow && memcmp(a->data, b->data, a->size) == 0))
        return -1;
    for (size_t at = 0; at < a->size; at += size) {
        if (is_poison_at(a, at, size))
            continue;
        bool is_same = memcmp(a->data + at, b->data + at, size) == 0 ||
                       (is_nan_at(real, a->data + at) && is_nan_at(real, b->data + at));
        if (!is_same || is_poison_at(b, at, size))
            return (int64_t)(at / old->item_size);
    }
    return -1;
}

static bool is_all_poison(const Observation *item)
{
    const Array *a = observed_array(item);
    if (!a || !a->storage)
        return a || !item->value.kind;
    return a->storage->shadow && !memchr(a->storage->shadow, 0, a->storage->size);
}

bool have_one_form(const Array *old, const Array *new)
{
    return old && new && old->storage &&new->storage &&array_element(old) == array_element(new) &&
           ints_equal(array_sizes(old), array_sizes(new));
}

/* A pass may rename a function, or merge it with its like, so any two references count as equal. */
static bool refines(const Observation *old, const Observation *new)
{
    Attr a = datum_as_attr(old->value), b = datum_as_attr(new->value);
    if (a)
        return a == b || (attr_is(a, ATTR_SYMBOL) && attr_is(b, ATTR_SYMBOL));
    if (have_one_form(observed_array(old), observed_array(new)))
        return first_difference(observed_array(old), observed_array(new)) < 0;
    const Array *whole = observed_array(old);
    return !whole || !whole->storage ||
           (observed_array(new) && !observed_array(new)->storage && is_all_poison(old));
}

ptrdiff_t find_difference(Outcome *old, Outcome *new)
{
    if (old->ending != new->ending)
        return IN_ENDING;
    if (!str_equal(buffer_text(&old->version->printed), buffer_text(&new->version->printed)))
        return IN_PRINTED_TEXT;
    /* A tuple that is poison as a whole is one observation, and leaves the rest unmatched. */
    if (old->ending != RUN_FINISHED || old->seen.count != new->seen.count)
        return old->seen.count > new->seen.count && !old->ending ? IN_ENDING : NO_DIFFERENCE;
    for (size_t i = 0; i < old->seen.count; i++)
        if (!refines(&old->seen.items[i], &new->seen.items[i]))
            return (ptrdiff_t)i;
    return NO_DIFFERENCE;
}

bool shows_something(const Outcome *o)
{
    bool shows = !o->seen.count || o->version->printed.next != o->version->printed.start;
    for_each_item(item, &o->seen)
        shows |= !is_all_poison(item);
    return shows && o->ending == RUN_FINISHED;
}
