/* run_checks.c: for meanings, say where the check in a test program fails. */
#include "ir/run/execution.h"

static const char *element_text(Execution *x, Array *a, Ints point)
{
    int64_t *ones = arena_array(x->eval.arena, int64_t, point.count);
    for (size_t d = 0; d < point.count; d++)
        ones[d] = 1;
    Array *one = array_slice(a, point, (Ints){ones, point.count}, (Ints){0});
    return array_text(x->eval.arena, array_reshape(one, (Ints){0}), array_element(a), 1);
}

static Ints point_at(Execution *x, const Array *a, int64_t position)
{
    int64_t *point = arena_array(x->eval.arena, int64_t, a->rank);
    for (size_t d = a->rank; d-- > 0; position /= a->sizes[d])
        point[d] = position % a->sizes[d];
    return (Ints){point, a->rank};
}

/* expect(holds, actual, expected, name) fails at the first point where `holds` does not. */
static Datum expect(Execution *x, const Datum *arguments)
{
    Array *holds = array_packed(array_argument(arguments[0]));
    int64_t count = array_check(holds), flag;
    machine_spend(x->m, (uint64_t)count);
    for (int64_t k = 0; k < count; k++) {
        if (!array_int_at(holds, array_start(holds) + k * (int64_t)holds->item_size, &flag))
            return NO_DATUM;
        if (flag)
            continue;
        Ints point = point_at(x, holds, k);
        const char *actual = element_text(x, array_argument(arguments[1]), point);
        const char *expected = element_text(x, array_argument(arguments[2]), point);
        machine_stop(x->m, RUN_FAILED, "assertion failed: @%s finds %s at %s, but expects %s",
                     arguments[3].attr->data, actual, sizes_text(x->m, point), expected);
    }
    return datum_list(NULL, 0);
}

const RunFunction hlo_check_run_functions[] = {
    {"hlo.expect", TAKES(ARG_ARRAY, ARG_ARRAY, ARG_ARRAY, ARG_STRING), .run = expect},
    {0},
};
