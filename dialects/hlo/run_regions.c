/* run_regions.c: for meanings, the loops around a region that `sweep` cannot say.
 *
 * The meanings work out all index arithmetic, and pass flat arrays. Each access is still checked,
 * since the op may be invalid. */
#include "ir/run/execution.h"

enum { STEPS_PER_ELEMENT = 8 };

/* Calling a body on single elements */

static void expect_numbers(Machine *m, Registers registers, Array *const *arrays, size_t count)
{
    for (size_t k = 0; k < count; k++)
        if (registers.count != count || registers.items[k].holding != HOLDS_NUMBER ||
            type_element(registers.items[k].type) != array_element(arrays[k]))
            machine_stop(m, RUN_UNSUPPORTED, "its body does not take and give single elements");
}

static void load_argument(const Body *body, size_t argument, const Array *a, const int64_t *point)
{
    char *cells = a->machine->run.cells;
    machine_spend(a->machine, STEPS_PER_ELEMENT);
    array_load(a, array_locate(a, point, false), cell_at(body->arguments.items[argument].offset));
}

static Registers run_body(Machine *m, const Body *body)
{
    code_run(m, body->entry);
    return *(const Exit *)m->run.exit->data;
}

static bool run_predicate(Machine *m, const Body *body)
{
    Registers yielded = run_body(m, body);
    if (yielded.count != 1 || yielded.items->holding != HOLDS_NUMBER)
        machine_stop(m, RUN_UNSUPPORTED, "its body does not give a single boolean");
    char *cells = m->run.cells;
    const Cell *answer = cell_at(yielded.items->offset);
    if (answer->poison)
        machine_stop(m, RUN_UNDEFINED, "it depends on poison");
    return answer->bits;
}

/* The body of an op that compares two elements of each array. */
static const Body *comparator(Execution *x, const Region *region, Arrays arrays)
{
    const Body *body = body_of(x->m, region);
    Array **twice = arena_array(x->eval.arena, Array *, 2 * arrays.count);
    for (size_t k = 0; k < 2 * arrays.count; k++)
        twice[k] = arrays.items[k / 2];
    expect_numbers(x->m, body->arguments, twice, 2 * arrays.count);
    return body;
}

static int64_t int_at(const Array *a, const int64_t *point)
{
    int64_t number;
    if (!array_int_at(a, array_locate(a, point, false), &number))
        machine_stop(a->machine, RUN_UNSUPPORTED, "an index is no integer of 64 bits");
    return number;
}

static bool have_rank(Arrays arrays, size_t rank)
{
    for (size_t k = 0; k < arrays.count; k++)
        if (arrays.items[k]->rank != rank)
            return false;
    return true;
}

static Array *new_indices(Machine *m, Ints sizes)
{
    return array_new(m, common(m->ctx)->index, sizes);
}

static int64_t *indices_of(const Array *fresh)
{
    return (int64_t *)(void *)fresh->storage->data;
}

/* Scattering */

static void combine_one(Machine *m, const Body *body, Arrays targets, int64_t position,
                        Arrays updates, int64_t source)
{
    for (size_t k = 0; k < targets.count; k++) {
        load_argument(body, k, targets.items[k], &position);
        load_argument(body, targets.count + k, updates.items[k], &source);
    }
    Registers yielded = run_body(m, body);
    expect_numbers(m, yielded, targets.items, targets.count);
    char *cells = m->run.cells;
    for (size_t k = 0; k < targets.count; k++)
        array_store(targets.items[k], array_locate(targets.items[k], &position, true),
                    cell_at(yielded.items[k].offset));
}

/* combine_at(body, targets, positions, updates). The body combines each update in turn with the
 * element of the target at its position, unless that is negative. All have one dimension. */
static Datum combine_at(Execution *x, const Datum *arguments)
{
    const Body *body = body_of(x->m, arguments[0].region);
    Arrays targets = arrays_argument(x, arguments[1]), updates = arrays_argument(x, arguments[3]);
    const Array *positions = array_argument(arguments[2]);
    size_t count = targets.count;
    if (updates.count != count || body->arguments.count != 2 * count || positions->rank != 1 ||
        !have_rank(targets, 1) || !have_rank(updates, 1))
        return NO_DATUM;
    expect_numbers(x->m, (Registers){body->arguments.items, count}, targets.items, count);
    expect_numbers(x->m, (Registers){body->arguments.items + count, count}, updates.items, count);
    machine_spend(x->m, (uint64_t)positions->sizes[0]);
    for (int64_t source = 0; source < positions->sizes[0]; source++) {
        int64_t position = int_at(positions, &source);
        if (position >= 0)
            combine_one(x->m, body, targets, position, updates, source);
    }
    return datum_bool(true);
}

static int64_t select_in_row(const Body *body, const Array *values, const Array *rows, int64_t row)
{
    int64_t chosen = -1;
    for (int64_t k = 0; k < rows->sizes[1]; k++) {
        int64_t rival = int_at(rows, (int64_t[]){row, k});
        if (rival >= 0 && chosen >= 0) {
            load_argument(body, 0, values, &chosen);
            load_argument(body, 1, values, &rival);
            chosen = run_predicate(values->machine, body) ? chosen : rival;
        } else if (rival >= 0) {
            chosen = rival;
        }
    }
    return chosen;
}

/* select_among(body, values, rows). Each row has positions in `values`, of which it gives one: the
 * body says whether the choice so far stays. Negative ones are passed over. */
static Datum select_among(Execution *x, const Datum *arguments)
{
    Array *values = array_argument(arguments[1]), *rows = array_argument(arguments[2]);
    if (values->rank != 1 || rows->rank != 2)
        return NO_DATUM;
    const Body *body = comparator(x, arguments[0].region, (Arrays){&values, 1});
    machine_spend(x->m, (uint64_t)(array_check(rows) + rows->sizes[0]));
    Array *chosen = new_indices(x->m, (Ints){rows->sizes, 1});
    for (int64_t row = 0; row < rows->sizes[0]; row++)
        indices_of(chosen)[row] = select_in_row(body, values, rows, row);
    return datum_array(chosen);
}

/* Sorting. A merge sort is stable, and stays in bounds whatever the comparator says. */

typedef struct Sorter {
    const Body *body; /* NULL to compare the integers of the first array */
    Arrays arrays;    /* as rows */
    int64_t row;
} Sorter;

static bool goes_before(const Sorter *s, int64_t a, int64_t b)
{
    const Array *first = s->arrays.items[0];
    int64_t left[] = {s->row, a}, right[] = {s->row, b};
    if (!s->body)
        return int_at(first, left) < int_at(first, right);
    for (size_t k = 0; k < s->arrays.count; k++) {
        load_argument(s->body, 2 * k, s->arrays.items[k], left);
        load_argument(s->body, 2 * k + 1, s->arrays.items[k], right);
    }
    return run_predicate(first->machine, s->body);
}

static void merge_sort(const Sorter *s, int64_t *order, int64_t *spare, int64_t count)
{
    int64_t half = count / 2;
    if (!half)
        return;
    machine_spend(s->arrays.items[0]->machine, (uint64_t)count * STEPS_PER_ELEMENT);
    merge_sort(s, order, spare, half);
    merge_sort(s, order + half, spare, count - half);
    memcpy(spare, order, (size_t)half * sizeof *order);
    for (int64_t left = 0, right = half; left < half;) {
        int64_t *next = &order[left + right - half];
        *next = right < count && goes_before(s, order[right], spare[left]) ? order[right++]
                                                                           : spare[left++];
    }
}

/* sorting_order(arrays, body?) gives the indices along the last dimension in sorted order. */
static Datum sorting_order(Execution *x, const Datum *arguments)
{
    Arrays given = arrays_argument(x, arguments[0]);
    if (!given.count || !given.items[0]->rank)
        return NO_DATUM;
    Ints sizes = array_sizes(given.items[0]);
    int64_t length = sizes.items[sizes.count - 1], count = array_check(given.items[0]);
    machine_spend(x->m, (uint64_t)count);
    Array *order = new_indices(x->m, sizes);
    if (!count)
        return datum_array(order);
    Array *spare = new_indices(x->m, (Ints){&length, 1});
    Array **rows = arena_array(x->eval.arena, Array *, given.count);
    for (size_t k = 0; k < given.count; k++)
        rows[k] = array_reshape(given.items[k], (Ints){(int64_t[]){count / length, length}, 2});
    Sorter s = {arguments[1].kind ? comparator(x, arguments[1].region, given) : NULL,
                {rows, given.count},
                0};
    for (int64_t k = 0; k < count; k++)
        indices_of(order)[k] = k % length;
    for (; s.row < count / length; s.row++)
        merge_sort(&s, indices_of(order) + s.row * length, indices_of(spare), length);
    return datum_array(order);
}

/* Scanning */

/* The elements at one index of the first dimension, without that dimension. */
static Array *step_of(const Array *a, int64_t step)
{
    if (!a->rank || step >= a->sizes[0])
        machine_stop(a->machine, RUN_UNDEFINED, "its operands differ in length");
    Array *view = array_view(a, (Ints){a->sizes + 1, a->rank - 1});
    memcpy(view->strides, a->strides + 1, view->rank * sizeof *view->strides);
    view->offset += step * a->strides[0];
    return view;
}

/* The new carries may be views of the old, so all are copied before any is replaced. */
static void scan_step(Machine *m, const Body *body, int64_t step, Arrays inputs, Arrays outputs,
                      Arrays carries)
{
    Arena *scratch = scratch_open(m->ctx);
    size_t count = inputs.count + carries.count;
    Datum *given = arena_array(scratch, Datum, count);
    Array **next = arena_array(scratch, Array *, carries.count);
    for (size_t k = 0; k < count; k++)
        given[k] = datum_array(k < inputs.count ? step_of(inputs.items[k], step)
                                                : carries.items[k - inputs.count]);
    Datum yielded = body_call(m, scratch, body, datum_list(given, count));
    if (yielded.count != outputs.count + carries.count)
        machine_stop(m, RUN_UNSUPPORTED, "its body does not give a value for each result");
    for (size_t k = 0; k < outputs.count; k++)
        array_assign(step_of(outputs.items[k], step), expect_array(m, yielded.items[k], NULL));
    for (size_t k = 0; k < carries.count; k++)
        next[k] = array_copy(expect_array(m, yielded.items[outputs.count + k], NULL));
    for (size_t k = 0; k < carries.count; k++)
        array_assign(carries.items[k], next[k]);
    scratch_close(scratch);
}

/* scan(body, count, inputs, outputs, inits) steps along the first dimension. It fills the outputs,
 * and gives the last carries. */
static Datum scan(Execution *x, const Datum *arguments)
{
    enum { STEPS_PER_ROUND = 100 };
    const Body *body = body_of(x->m, arguments[0].region);
    Arrays inputs = arrays_argument(x, arguments[2]), outputs = arrays_argument(x, arguments[3]);
    Arrays inits = arrays_argument(x, arguments[4]);
    Array **carries = arena_array(x->eval.arena, Array *, inits.count);
    for (size_t k = 0; k < inits.count; k++)
        carries[k] = array_copy(inits.items[k]);
    size_t temporaries = x->m->run.temporaries.count;
    for (int64_t step = 0; step < arguments[1].number; step++) {
        machine_spend(x->m, STEPS_PER_ROUND * (1 + inputs.count + outputs.count + inits.count));
        scan_step(x->m, body, step, inputs, outputs, (Arrays){carries, inits.count});
        release_temporaries(x->m, temporaries);
    }
    return datum_arrays(x, (Arrays){carries, inits.count});
}

const RunFunction hlo_region_run_functions[] = {
    {"hlo.combine_at", TAKES(ARG_REGION, ARG_ARRAYS, ARG_ARRAY, ARG_ARRAYS), .run = combine_at},
    {"hlo.select_among", TAKES(ARG_REGION, ARG_ARRAY, ARG_ARRAY), .run = select_among},
    {"hlo.sorting_order", TAKES(ARG_ARRAYS, ARG_REGION | ARG_OPTIONAL), .run = sorting_order},
    {"hlo.scan", TAKES(ARG_REGION, ARG_INT, ARG_ARRAYS, ARG_ARRAYS, ARG_ARRAYS), .run = scan},
    {0},
};
