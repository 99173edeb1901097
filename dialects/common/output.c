/* output.c: print text and numbers for a running program.
 *
 * A lenient run stops at whatever a correct compiler may print otherwise. */
#include "dialects/common/output.h"

enum { STEPS_PER_NUMBER = 100 };

Buffer *output_for(Machine *m, uint64_t size)
{
    machine_spend(m, 10 + 4 * size);
    return m->options.output;
}

void output_text(Machine *m, const char *text)
{
    put_text(output_for(m, strlen(text)), text);
}

void output_repeated(Machine *m, const char *text, size_t count)
{
    while (count--)
        output_text(m, text);
}

static void output_float(Machine *m, Type type, const char *bytes)
{
    Integer bits = integer_load(NULL, type_width(type), bytes);
    Float value = float_from_bits(type_float_kind(type), integer_low(bits));
    if (value.category != FLOAT_NAN)
        put_c_float(m->options.output, "%g", float_to_double(value));
    else if (m->options.lenient)
        machine_stop(m, RUN_UNDEFINED, "it prints a NaN, whose sign is open");
    else
        put_text(m->options.output, value.negative ? "-nan" : "nan");
}

static void output_complex(Machine *m, Type part, const char *bytes)
{
    output_text(m, "(");
    output_float(m, part, bytes);
    output_text(m, ",");
    output_float(m, part, bytes + element_size(part));
    output_text(m, ")");
}

static void output_integer(const Array *a, int64_t at)
{
    Machine *m = a->machine;
    Type type = array_element(a);
    bool is_signed =
        type->kind != TYPE_INDEX && type_width(type) > 1 && type_signedness(type) != UNSIGNED;
    Arena *scratch = scratch_open(m->ctx);
    put_integer(m->ctx, output_for(m, a->item_size * 3), array_bits_at(scratch, a, at), is_signed);
    scratch_close(scratch);
}

void output_element(const Array *a, int64_t at)
{
    Machine *m = a->machine;
    Type type = array_element(a);
    machine_spend(m, STEPS_PER_NUMBER);
    if (array_is_poison_at(a, at) && m->options.lenient)
        machine_stop(m, RUN_UNDEFINED, "it prints poison");
    else if (array_is_poison_at(a, at))
        output_text(m, "poison");
    else if (type_is_int_or_index(type))
        output_integer(a, at);
    else if (type->kind == TYPE_FLOAT)
        output_float(m, type, a->storage->data + at);
    else if (type->kind == TYPE_COMPLEX && type->children[0]->kind == TYPE_FLOAT)
        output_complex(m, type->children[0], a->storage->data + at);
    else
        machine_stop(m, RUN_UNSUPPORTED, "it prints elements of type '%s'",
                     attr_text(m->ctx, type));
}

size_t advance_point(int64_t *point, Ints sizes)
{
    size_t d = sizes.count;
    while (d > 0 && ++point[d - 1] == sizes.items[d - 1])
        point[--d] = 0;
    return sizes.count - d;
}

/* A NUL ends the text, as it does in C. */
static Datum print_text(Execution *x, const Datum *arguments)
{
    output_text(x->m, arguments[0].attr->data);
    return datum_bool(true);
}

static Datum print_numbers(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    int64_t *point = arena_array(x->eval.arena, int64_t, a->rank);
    size_t ended = a->rank;
    for (int64_t left = array_check(a); left > 0; left--) {
        output_repeated(x->m, "( ", ended);
        output_element(a, array_locate(a, point, false));
        ended = advance_point(point, array_sizes(a));
        output_repeated(x->m, " )", ended);
        output_repeated(x->m, ", ", left > 1);
    }
    return datum_bool(true);
}

const RunFunction output_run_functions[] = {
    {"print_text", TAKES(ARG_STRING), .run = print_text},
    {"print_numbers", TAKES(ARG_ARRAY), .run = print_numbers},
    {0},
};
