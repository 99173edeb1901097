/* sweep.c: run a body at each point of some arrays.
 *
 * Every op that computes on many elements comes here: its operands are views with a dimension for
 * each of its loops. A reduction is a result whose stride is 0 in some of them. The plain way takes
 * one point at a time. Where that cannot show, points are taken in batches along a dimension that
 * no result reduces, and a sum of products has a loop of its own. */
#include "ir/run/batch.h"
#include "ir/run/execution.h"
#include "ir/run/nest.h"
#include <stdlib.h>

/* Fewer points do not pay for planning a batch. */
enum { FEWEST_BATCHED = 16 };

typedef struct Sweep {
    Machine *m;
    Arena *arena;
    const Body *body;
    Arrays all; /* the arguments, then the results */
    size_t argument_count;
    int64_t point_count;
} Sweep;

/* One point at a time */

static void expect_elements(Machine *m, Registers registers, Array *const *arrays, size_t count)
{
    bool suit = registers.count == count;
    for (size_t k = 0; suit && k < count; k++)
        suit = array_element(arrays[k]) == (registers.items[k].holding == HOLDS_NUMBER
                                                ? type_element(registers.items[k].type)
                                                : registers.items[k].type);
    if (!suit)
        machine_stop(m, RUN_UNSUPPORTED, "its body does not take and give single elements");
}

static void expect_results(const Sweep *s, const Exit *exit)
{
    expect_elements(s->m, *exit, s->all.items + s->argument_count,
                    s->all.count - s->argument_count);
}

/* An element that is a vector is an array to the body. */
NOT_INLINED static void load_vector(const Array *a, int64_t at, Register to)
{
    Machine *m = a->machine;
    size_t temporaries = m->run.temporaries.count;
    register_write(m, m->run.cells, to, datum_array(array_copy(array_element_at(a, at))));
    release_temporaries(m, temporaries);
}

NOT_INLINED static void store_vector(const Array *a, int64_t at, Register from)
{
    Machine *m = a->machine;
    size_t temporaries = m->run.temporaries.count;
    array_assign(array_element_at(a, at),
                 expect_array(m, register_read(m, NULL, m->run.cells, from), NULL));
    release_temporaries(m, temporaries);
}

static void run_point(const Sweep *s, const int64_t *at, const Exit **checked)
{
    Machine *m = s->m;
    char *cells = m->run.cells;
    for (size_t k = 0; k < s->argument_count; k++) {
        const Register *to = &s->body->arguments.items[k];
        if (likely(to->holding == HOLDS_NUMBER))
            array_load(s->all.items[k], at[k], cell_at(to->offset));
        else
            load_vector(s->all.items[k], at[k], *to);
    }
    size_t frees = m->run.free_count;
    code_run(m, s->body->entry);
    for (size_t k = 0; unlikely(frees != m->run.free_count) && k < s->all.count; k++)
        array_check(s->all.items[k]);
    const Exit *exit = m->run.exit->data;
    if (unlikely(exit != *checked))
        expect_results(s, *checked = exit);
    for (size_t k = s->argument_count; k < s->all.count; k++) {
        const Register *from = &exit->items[k - s->argument_count];
        if (likely(from->holding == HOLDS_NUMBER))
            array_store(s->all.items[k], at[k], cell_at(from->offset));
        else
            store_vector(s->all.items[k], at[k], *from);
    }
}

static void sweep_points(const Sweep *s)
{
    Nest nest = nest_open(s->arena, s->all);
    Ints outer_point = s->m->run.point;
    const Exit *checked = NULL;
    s->m->run.point = (Ints){nest.point, nest.depth};
    machine_spend(s->m, (uint64_t)s->point_count * 2 * s->all.count);
    do
        run_point(s, nest.at, &checked);
    while (nest_next(&nest));
    s->m->run.point = outer_point;
}

/* Whether the order of points can show */

static bool are_same_view(const Array *a, const Array *b)
{
    return array_start(a) == array_start(b) && a->item_size == b->item_size &&
           ints_equal((Ints){a->strides, a->rank}, (Ints){b->strides, b->rank});
}

/* Whether two points share an element only if they differ where the stride is 0. It holds if each
 * other stride is longer than the reach of all shorter ones. */
static bool is_projection(const Array *a)
{
    for (size_t d = 0; d < a->rank; d++) {
        int64_t stride = a->sizes[d] > 1 ? llabs(a->strides[d]) : 0, reach = 0;
        for (size_t e = 0; stride && e < a->rank; e++)
            if (e != d && a->sizes[e] > 1 && llabs(a->strides[e]) <= stride)
                reach += llabs(a->strides[e]) * (a->sizes[e] - 1);
        if (stride && reach >= stride)
            return false;
    }
    return true;
}

static bool may_reorder(const Sweep *s)
{
    enum { MOST_ARRAYS = 64 };
    if (s->all.count > MOST_ARRAYS)
        return false;
    for (size_t r = s->argument_count; r < s->all.count; r++) {
        const Array *result = s->all.items[r];
        for (size_t k = 0; k < s->all.count; k++)
            if (s->all.items[k]->storage == result->storage &&
                !are_same_view(s->all.items[k], result))
                return false;
        if (!is_projection(result))
            return false;
    }
    return true;
}

/* In batches */

static bool is_parallel(const Sweep *s, const Loop *loop)
{
    for (size_t k = s->argument_count; k < s->all.count; k++)
        if (!loop->steps[k])
            return false;
    return true;
}

/* The last one that is long enough, or else the longest; -1 if none is worth it. */
static ptrdiff_t loop_to_batch(const Sweep *s, const Nest *nest)
{
    ptrdiff_t best = -1;
    int64_t longest = 3;
    for (size_t level = nest->depth; level-- > 0 && longest < BATCH_SIZE / 4;)
        if (nest->loops[level].size > longest && is_parallel(s, &nest->loops[level])) {
            best = (ptrdiff_t)level;
            longest = nest->loops[level].size;
        }
    return best;
}

static void store_row(const Array *a, const uint64_t *row, int64_t at, int64_t step, size_t count)
{
    static const uint64_t clear[BATCH_SIZE];
    lanes_store(row, a->storage->data + at, step, count, a->item_size);
    if (a->storage->shadow)
        lanes_store(clear, a->storage->shadow + at, step, count, a->item_size);
}

/* False, with nothing stored, if some result is undefined. */
static bool run_batch(const Sweep *s, const Batch *batch, const int64_t *at, const int64_t *steps,
                      size_t count)
{
    for (size_t k = 0; k < s->argument_count; k++)
        if (batch->arguments[k])
            lanes_load(batch->arguments[k], s->all.items[k]->storage->data + at[k], steps[k], count,
                       s->all.items[k]->item_size);
    if (!batch_run(batch, count))
        return false;
    for (size_t k = s->argument_count; k < s->all.count; k++)
        store_row(s->all.items[k], batch->results[k - s->argument_count], at[k], steps[k], count);
    return true;
}

static void run_row_by_points(const Sweep *s, int64_t *at, const int64_t *steps, size_t count)
{
    const Exit *checked = NULL;
    for (size_t lane = 0; lane < count; lane++) {
        run_point(s, at, &checked);
        for (size_t k = 0; k < s->all.count; k++)
            at[k] += steps[k];
    }
}

/* The loop at `level` now counts batches. Once one has given poison, a later one may read it, so
 * the rest go point by point. */
static void sweep_batches(const Sweep *s, const Batch *batch, Nest *nest, size_t level)
{
    Loop row = nest->loops[level];
    int64_t *at = arena_array(s->arena, int64_t, s->all.count);
    nest->loops[level] = (Loop){(row.size + BATCH_SIZE - 1) / BATCH_SIZE,
                                arena_array(s->arena, int64_t, s->all.count)};
    for (size_t k = 0; k < s->all.count; k++)
        nest->loops[level].steps[k] = row.steps[k] * BATCH_SIZE;
    machine_spend(s->m, (uint64_t)s->point_count * (batch->steps.count + 1));
    bool is_clean = true;
    do {
        int64_t left = row.size - nest->point[level] * BATCH_SIZE;
        size_t count = left < BATCH_SIZE ? (size_t)left : BATCH_SIZE;
        is_clean = is_clean && run_batch(s, batch, nest->at, row.steps, count);
        if (!is_clean)
            run_row_by_points(s, memcpy(at, nest->at, s->all.count * sizeof *at), row.steps, count);
    } while (nest_next(nest));
}

static bool step_is(const BatchStep *step, Operator operation, const uint64_t *a, const uint64_t *b)
{
    const Primitive *primitive = &((const Operation *)step->instr->data)->primitive;
    return primitive->operation == operation && !(primitive->flags & ALL_PROMISES) &&
           ((step->from[0] == a && step->from[1] == b) ||
            (step->from[0] == b && step->from[1] == a));
}

/* Whether it adds the product of its first two arguments to the third, which is its result. */
static bool is_contraction(const Sweep *s, const Batch *batch)
{
    const BatchStep *steps = batch->steps.items;
    Array *const *arrays = s->all.items;
    return s->argument_count == 3 && s->all.count == 4 && batch->steps.count == 2 &&
           step_is(&steps[0], BINARY_MULTIPLY, batch->arguments[0], batch->arguments[1]) &&
           step_is(&steps[1], BINARY_ADD, batch->arguments[2], steps[0].to) &&
           batch->results[0] == steps[1].to && arrays[2]->storage == arrays[3]->storage &&
           arrays[0]->storage != arrays[3]->storage && arrays[1]->storage != arrays[3]->storage &&
           array_element(arrays[0]) == array_element(arrays[3]) &&
           array_element(arrays[1]) == array_element(arrays[3]) &&
           ((const Operation *)steps[0].instr->data)->primitive.result ==
               array_element(arrays[3]) &&
           ((const Operation *)steps[1].instr->data)->primitive.result == array_element(arrays[3]);
}

static const Exit *exit_of(const Body *body, const Batch *batch)
{
    return (batch->steps.count ? instr_after(vec_last(&batch->steps).instr) : body->entry)->data;
}

static bool has_vectors(Arrays arrays)
{
    for (size_t k = 0; k < arrays.count; k++)
        if (array_element(arrays.items[k])->kind == TYPE_VECTOR)
            return true;
    return false;
}

static bool sweep_quickly(const Sweep *s)
{
    Batch batch;
    if (s->point_count < FEWEST_BATCHED || has_vectors(s->all) ||
        !batch_plan(s->m, s->arena, s->body, &batch) || !may_reorder(s))
        return false;
    expect_results(s, exit_of(s->body, &batch));
    for (size_t k = 0; k < s->argument_count; k++)
        if (batch.arguments[k] && array_has_poison(s->all.items[k]))
            return false;
    if (is_contraction(s, &batch) &&
        contract_quickly(s->all.items[3], s->all.items[0], s->all.items[1]))
        return true;
    Nest nest = nest_open(s->arena, s->all);
    nest_merge(s->arena, &nest);
    ptrdiff_t level = loop_to_batch(s, &nest);
    if (level >= 0)
        sweep_batches(s, &batch, &nest, (size_t)level);
    return level >= 0;
}

void sweep(Machine *m, const Body *body, Arrays arguments, Arrays results)
{
    Arena *scratch = scratch_open(m->ctx);
    size_t count = arguments.count + results.count;
    Array **all = arena_array(scratch, Array *, count);
    Sweep s = {m, scratch, body, {all, count}, arguments.count, 0};
    for (size_t k = 0; k < count; k++) {
        all[k] = k < arguments.count ? arguments.items[k] : results.items[k - arguments.count];
        if (!ints_equal(array_sizes(all[k]), array_sizes(all[0])))
            machine_stop(m, RUN_UNDEFINED, "the sizes %s and %s differ",
                         sizes_text(m, array_sizes(all[0])), sizes_text(m, array_sizes(all[k])));
        s.point_count = k < arguments.count ? array_check(all[k]) : array_check_writable(all[k]);
    }
    expect_elements(m, body->arguments, arguments.items, arguments.count);
    if (s.point_count && !sweep_quickly(&s))
        sweep_points(&s);
    scratch_close(scratch);
}
