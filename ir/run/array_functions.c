/* array_functions.c: the functions by which a meaning makes, views and fills arrays. */
#include "ir/run/execution.h"

#define ARRAY(index) array_argument(arguments[index])
#define INTS(index) ints_argument(x, arguments[index])

/* Looking */

static Datum sizes(Execution *x, const Datum *arguments)
{
    return datum_ints(&x->eval, array_sizes(ARRAY(0)));
}

static Datum trace_sizes(Execution *x, const Datum *arguments)
{
    Register from;
    if (!traced_register(x, arguments[0], NULL, &from) ||
        (type_is_shaped(from.type) && !type_has_static_shape(from.type)))
        return NO_DATUM;
    return datum_ints(&x->eval, type_shape(from.type));
}

/* The argument has been converted already. */
static Datum ints(UNUSED Execution *x, const Datum *arguments)
{
    return arguments[0];
}

/* Making and filling */

/* allocate(type, sizes, lifetime?) */
static Datum allocate(Execution *x, const Datum *arguments)
{
    Type type = arguments[0].attr;
    Array *a = array_poison(x->m, type_element(type), INTS(1));
    if (attr_is_text(arguments[2].attr, "stack"))
        storage_put_on_stack(x->m, a->storage);
    else if (attr_is_text(arguments[2].attr, "heap"))
        a->storage->lifetime = STORAGE_HEAP;
    else if (arguments[2].kind)
        return NO_DATUM;
    return datum_array(a);
}

static Datum copy(UNUSED Execution *x, const Datum *arguments)
{
    return datum_array(array_copy(ARRAY(0)));
}

/* assign(target, source, whole?) gives `whole`, or else the target. A single number fills it. */
static Datum assign(Execution *x, const Datum *arguments)
{
    Array *target = ARRAY(0), *source = expect_array(x->m, arguments[1], array_element(target));
    array_assign(target, source->rank ? source : array_broadcast(source, array_sizes(target)));
    return arguments[arguments[2].kind ? 2 : 0];
}

__extension__ typedef __int128 Int128;

/* Where the elements of one dimension go in a padded array. */
typedef struct Padded {
    int64_t size;
    int64_t first, count; /* those of the source that are not cut off */
    int64_t start, stride;
} Padded;

static Padded pad_dimension(Machine *m, int64_t size, int64_t low, int64_t high, int64_t interior)
{
    enum { MOST_BITS = 46 };
    Int128 stride = (Int128)interior + 1;
    Int128 whole = (Int128)low + high + (size ? (size - 1) * stride + 1 : 0);
    if (interior < 0 || whole < 0)
        machine_stop(m, RUN_UNDEFINED, "the padding gives a negative size");
    if (whole >> MOST_BITS || stride >> MOST_BITS)
        machine_stop(m, RUN_PAST_LIMIT, "the padding exceeds the limit of 2^46 elements");
    Int128 first = low < 0 ? (stride - 1 - low) / stride : 0;
    Int128 end = whole > low ? (whole - low + stride - 1) / stride : 0;
    end = end < size ? end : size;
    if (first >= end)
        return (Padded){(int64_t)whole, .stride = 1};
    return (Padded){(int64_t)whole, (int64_t)first, (int64_t)(end - first),
                    (int64_t)(low + first * stride), (int64_t)stride};
}

/* pad(array, value, low, high, interior?). Negative edges cut. */
static Datum pad(Execution *x, const Datum *arguments)
{
    Array *a = ARRAY(0);
    Ints low = INTS(2), high = INTS(3), interior = INTS(4);
    size_t rank = a->rank;
    if (low.count != rank || high.count != rank || (arguments[4].kind && interior.count != rank))
        return NO_DATUM;
    int64_t *whole = arena_array(x->eval.arena, int64_t, 5 * rank), *first = whole + rank;
    int64_t *count = first + rank, *start = count + rank, *stride = start + rank;
    bool changes = false;
    for (size_t d = 0; d < rank; d++) {
        Padded p = pad_dimension(x->m, a->sizes[d], low.items[d], high.items[d],
                                 interior.count ? interior.items[d] : 0);
        whole[d] = p.size, first[d] = p.first, count[d] = p.count;
        start[d] = p.start, stride[d] = p.stride;
        changes |= p.size != p.count;
    }
    Array *kept = array_slice(a, (Ints){first, rank}, (Ints){count, rank}, (Ints){0});
    if (!changes)
        return datum_array(kept);
    Array *value = expect_array(x->m, arguments[1], array_element(a));
    Array *padded = array_copy(array_broadcast(value, (Ints){whole, rank}));
    array_assign(
        array_slice(padded, (Ints){start, rank}, (Ints){count, rank}, (Ints){stride, rank}), kept);
    return datum_array(padded);
}

/* concat(arrays, dimension) */
static Datum concat(Execution *x, const Datum *arguments)
{
    Arrays parts = arrays_argument(x, arguments[0]);
    uint64_t along = (uint64_t)arguments[1].number;
    if (!parts.count || along >= parts.items[0]->rank)
        return NO_DATUM;
    size_t rank = parts.items[0]->rank;
    int64_t *sizes = arena_copy(x->eval.arena, parts.items[0]->sizes, rank * sizeof *sizes);
    int64_t *offsets = arena_array(x->eval.arena, int64_t, rank);
    for (size_t k = 1; k < parts.count; k++)
        if (parts.items[k]->rank != rank ||
            __builtin_add_overflow(sizes[along], parts.items[k]->sizes[along], &sizes[along]))
            return NO_DATUM;
    Array *whole = array_new(x->m, array_element(parts.items[0]), (Ints){sizes, rank});
    for (size_t k = 0; k < parts.count; k++) {
        sizes[along] = parts.items[k]->sizes[along];
        array_assign(array_slice(whole, (Ints){offsets, rank}, (Ints){sizes, rank}, (Ints){0}),
                     parts.items[k]);
        offsets[along] += sizes[along];
    }
    return datum_array(whole);
}

/* Views */

static Datum slice(Execution *x, const Datum *arguments)
{
    return datum_array(array_slice(ARRAY(0), INTS(1), INTS(2), INTS(3)));
}

static Datum permute(Execution *x, const Datum *arguments)
{
    return datum_array(array_permute(ARRAY(0), INTS(1)));
}

static Datum expand(Execution *x, const Datum *arguments)
{
    return datum_array(arguments[2].kind ? array_expand(ARRAY(0), INTS(1), INTS(2))
                                         : array_broadcast(ARRAY(0), INTS(1)));
}

static Datum reshape(Execution *x, const Datum *arguments)
{
    return datum_array(array_reshape(ARRAY(0), INTS(1)));
}

static Datum regroup(Execution *x, const Datum *arguments)
{
    Array *view = array_regroup(ARRAY(0), INTS(1));
    if (!view)
        machine_stop(x->m, RUN_UNDEFINED, "dimensions that are joined are not contiguous");
    return datum_array(view);
}

static Datum windows(Execution *x, const Datum *arguments)
{
    return datum_array(array_windows(ARRAY(0), INTS(1), INTS(2), INTS(3)));
}

/* Computing */

/* sweep(body, arguments, results, value?) gives `value`, or else the results. */
static Datum sweep_region(Execution *x, const Datum *arguments)
{
    sweep(x->m, body_of(x->m, arguments[0].region), arrays_argument(x, arguments[1]),
          arrays_argument(x, arguments[2]));
    return arguments[arguments[3].kind ? 3 : 2];
}

/* contract(sum, a, b, whole?) gives `whole`, or else the sum. */
static Datum contract(UNUSED Execution *x, const Datum *arguments)
{
    array_contract(ARRAY(0), ARRAY(1), ARRAY(2));
    return arguments[arguments[3].kind ? 3 : 0];
}

#define MAYBE(kind) ((kind) | ARG_OPTIONAL)

const RunFunction array_run_functions[] = {
    {"sizes", TAKES(ARG_ARRAY), .run = sizes, .trace = trace_sizes},
    {"ints", TAKES(ARG_INTS), .run = ints},
    {"allocate", TAKES(ARG_TYPE, ARG_INTS, MAYBE(ARG_STRING)), .run = allocate},
    {"copy", TAKES(ARG_ARRAY), .run = copy},
    {"assign", TAKES(ARG_ARRAY, ARG_ANY, MAYBE(ARG_ANY)), .run = assign},
    {"pad", TAKES(ARG_ARRAY, ARG_ANY, ARG_INTS, ARG_INTS, MAYBE(ARG_INTS)), .run = pad},
    {"concat", TAKES(ARG_ARRAYS, ARG_INT), .run = concat},
    {"slice", TAKES(ARG_ARRAY, ARG_INTS, ARG_INTS, MAYBE(ARG_INTS)), .run = slice},
    {"permute", TAKES(ARG_ARRAY, ARG_INTS), .run = permute},
    {"expand", TAKES(ARG_ARRAY, ARG_INTS, MAYBE(ARG_INTS)), .run = expand},
    {"reshape", TAKES(ARG_ARRAY, ARG_INTS), .run = reshape},
    {"regroup", TAKES(ARG_ARRAY, ARG_INTS), .run = regroup},
    {"windows", TAKES(ARG_ARRAY, ARG_INTS, ARG_INTS, ARG_INTS), .run = windows},
    {"sweep", TAKES(ARG_REGION, ARG_ARRAYS, ARG_ARRAYS, MAYBE(ARG_ANY)), .run = sweep_region},
    {"contract", TAKES(ARG_ARRAY, ARG_ARRAY, ARG_ARRAY, MAYBE(ARG_ANY)), .run = contract},
    {0},
};
