/* func_runner.c: the memref functions and the clock of MLIR's runner libraries.
 *
 * func.meanings leads the names of the libraries here. */
#include "dialects/common/output.h"
#include <inttypes.h>

/* without_prefix(name, prefix) */
static Datum without_prefix(Eval *eval, const Datum *arguments)
{
    Str name = attr_str(arguments[0].attr), prefix = attr_str(arguments[1].attr);
    size_t skipped = str_starts_with(name, prefix.data) ? strlen(prefix.data) : 0;
    return datum_string(eval, (Str){name.data + skipped, name.size - skipped});
}

/* The libraries read the bytes as the type in a function's name, whatever the program declares. */
static Array *read_as(Array *a, Type element)
{
    if (array_element(a) == element)
        return a;
    if (!type_is_number(element) || element_size(element) != a->item_size)
        machine_stop(a->machine, RUN_UNSUPPORTED, "elements of type '%s' are read as '%s'",
                     attr_text(a->machine->ctx, array_element(a)),
                     attr_text(a->machine->ctx, element));
    Array *view = array_view(a, array_sizes(a));
    memcpy(view->strides, a->strides, a->rank * sizeof *a->strides);
    view->value.element = element;
    return view;
}

/* Printing */

static void output_list(Machine *m, const char *name, Ints numbers)
{
    Buffer *out = output_for(m, 16 * (numbers.count + 1));
    put_format(out, " %s = [", name);
    for (size_t d = 0; d < numbers.count; d++)
        put_format(out, "%s%" PRId64, d ? ", " : "", numbers.items[d]);
    put_char(out, ']');
}

/* Every memref has the same address, so that the output of a program never varies. */
static void output_layout(const Array *a)
{
    put_format(output_for(a->machine, 64), "base@ = 0x10000000 rank = %zu offset = %" PRId64,
               a->rank, a->offset);
    output_list(a->machine, "sizes", array_sizes(a));
    output_list(a->machine, "strides", (Ints){a->strides, a->rank});
}

/* An element of type vector<4x4xf32>, with the uneven spaces of the library. */
static void output_tile(const Array *a, int64_t at)
{
    static const char *const before_row[] = {"((", "),   (", "),   (", "),  ("};
    Array *lanes = array_view(a, (Ints){0});
    lanes->value.element = type_element(array_element(a));
    lanes->item_size = element_size(array_element(lanes));
    for (size_t i = 0; i < 16; i++) {
        output_text(a->machine, i % 4 ? ", " : before_row[i / 4]);
        output_element(lanes, at + (int64_t)(i * lanes->item_size));
    }
    output_text(a->machine, "))");
}

static void output_item(const Array *a, int64_t at)
{
    Type element = array_element(a);
    if (element->kind == TYPE_VECTOR && type_element_count(element) == 16)
        output_tile(a, at);
    else if (type_is_signless(element, 8) && !array_is_poison_at(a, at))
        put_char(output_for(a->machine, 1), a->storage->data[at]); /* as C++ prints an int8_t */
    else
        output_element(a, at);
}

static void output_rows(Arena *arena, const Array *a)
{
    Machine *m = a->machine;
    int64_t *point = arena_array(arena, int64_t, a->rank);
    size_t depth = a->rank ? a->rank : 1;
    output_repeated(m, "[", depth);
    for (int64_t left = array_check(a); left > 0; left--) {
        output_item(a, array_locate(a, point, false));
        size_t ended = advance_point(point, array_sizes(a));
        if (left == 1)
            break;
        output_repeated(m, "]", ended);
        output_text(m, ended ? ", \n" : ", ");
        output_repeated(m, " ", a->rank - ended);
        output_repeated(m, "[", ended);
    }
    output_repeated(m, "]", depth);
}

/* print_layout(array) */
static Datum print_layout(UNUSED Execution *x, const Datum *arguments)
{
    output_layout(array_argument(arguments[0]));
    return datum_bool(true);
}

/* print_rows(array, element type) */
static Datum print_rows(Execution *x, const Datum *arguments)
{
    output_rows(x->eval.arena, read_as(array_argument(arguments[0]), arguments[1].attr));
    return datum_bool(true);
}

/* Comparing */

/* same_layout(a, b) */
static Datum same_layout(UNUSED Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]), *b = array_argument(arguments[1]);
    return datum_bool(ints_equal(array_sizes(a), array_sizes(b)) && a->offset == b->offset &&
                      ints_equal((Ints){a->strides, a->rank}, (Ints){b->strides, b->rank}));
}

/* count_true(array), which may not hold poison. */
static Datum count_true(Execution *x, const Datum *arguments)
{
    const Array *a = array_packed(array_argument(arguments[0]));
    int64_t count = array_check(a), found = 0, flag;
    machine_spend(x->m, 4 * (uint64_t)count);
    for (int64_t i = 0; i < count; i++) {
        if (!array_int_at(a, array_start(a) + i * (int64_t)a->item_size, &flag))
            return NO_DATUM;
        found += flag != 0;
    }
    return datum_int(found);
}

/* The clock */

static Datum steps_used(Execution *x, UNUSED const Datum *arguments)
{
    Machine *m = x->m;
    uint64_t limit = m->options.limits.steps < INT64_MAX ? m->options.limits.steps : INT64_MAX;
    if (m->options.lenient)
        machine_stop(m, RUN_UNDEFINED, "it reads the clock");
    return datum_int((int64_t)limit - m->run.steps_left);
}

const RunFunction func_run_functions[] = {
    {"func.without_prefix", TAKES(ARG_STRING, ARG_STRING), .function = without_prefix},
    {"func.print_layout", TAKES(ARG_ARRAY), .run = print_layout},
    {"func.print_rows", TAKES(ARG_ARRAY, ARG_TYPE), .run = print_rows},
    {"func.same_layout", TAKES(ARG_ARRAY, ARG_ARRAY), .run = same_layout},
    {"func.count_true", TAKES(ARG_ARRAY), .run = count_true},
    {"func.steps_used", .run = steps_used},
    {0},
};
