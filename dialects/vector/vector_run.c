/* vector_run.c: what vector.meanings cannot say in text: reductions with no region, and other
 * readings of the same bytes. */
#include "ir/run/execution.h"

/* Reductions */

static const struct {
    const char *keyword;
    Operator operation;
    unsigned flags;
} combining_kinds[] = {
    {"add", BINARY_ADD, 0},
    {"mul", BINARY_MULTIPLY, 0},
    {"minsi", BINARY_MIN, 0},
    {"maxsi", BINARY_MAX, 0},
    {"minui", BINARY_MIN, CONSTANT_UNSIGNED},
    {"maxui", BINARY_MAX, CONSTANT_UNSIGNED},
    {"minimumf", BINARY_MIN, 0},
    {"maximumf", BINARY_MAX, 0},
    {"minnumf", BINARY_MIN_NUMBER, 0},
    {"maxnumf", BINARY_MAX_NUMBER, 0},
    {"and", BINARY_AND, 0},
    {"or", BINARY_OR, 0},
    {"xor", BINARY_XOR, 0},
};

/* accumulate(keyword, sum, terms, mask?) combines the terms into `sum`, in row-major order. A sum
 * that is a broadcast view reduces them. */
static Datum accumulate(Execution *x, const Datum *arguments)
{
    for (size_t k = 0; k < countof(combining_kinds); k++) {
        Primitive primitive = {combining_kinds[k].operation, .flags = combining_kinds[k].flags};
        if (attr_is_text(arguments[0].attr, combining_kinds[k].keyword) &&
            array_accumulate(primitive, array_argument(arguments[1]), array_argument(arguments[2]),
                             array_argument(arguments[3])))
            return datum_bool(true);
    }
    machine_stop(x->m, RUN_UNSUPPORTED, "'%s' is not defined on such elements",
                 arguments[0].attr->data);
}

/* Arrays of vectors */

/* A view that starts where `a` does, in row-major order. */
static Array *view_as(const Array *a, Type element, Ints sizes)
{
    Array *view = array_view(a, sizes);
    view->value.element = element;
    view->item_size = (size_t)count_elements(a->machine, type_shape(element)) *
                      element_size(type_element(element));
    view->origin = array_start(a);
    view->offset = 0;
    uint64_t stride = 1;
    for (size_t d = view->rank; d-- > 0; stride *= (uint64_t)view->sizes[d])
        view->strides[d] = (int64_t)stride;
    return view;
}

/* lanes(array) is a view of its numbers. The dimensions of elements that are vectors come last. */
static Datum lanes(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    if (array_element(a)->kind != TYPE_VECTOR)
        return arguments[0];
    Ints inner = type_shape(array_element(a));
    int64_t *sizes = arena_array(x->eval.arena, int64_t, a->rank + inner.count);
    for (size_t d = 0; d < a->rank + inner.count; d++)
        sizes[d] = d < a->rank ? a->sizes[d] : inner.items[d - a->rank];
    Array *view = view_as(a, type_element(array_element(a)), (Ints){sizes, a->rank + inner.count});
    for (size_t d = 0; d < a->rank; d++)
        view->strides[d] = (int64_t)((uint64_t)a->strides[d] * (a->item_size / view->item_size));
    return datum_array(view);
}

/* retyped(array, memref type) is a view of the same bytes. */
static Datum retyped(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    Type type = arguments[1].attr;
    if (!type_has_static_shape(type) || !is_element_type(type_element(type)))
        return NO_DATUM;
    if (array_check(a) && !array_is_contiguous(a))
        machine_stop(x->m, RUN_UNDEFINED, "the memref is not contiguous");
    return datum_array(view_as(a, type_element(type), type_shape(type)));
}

/* Bits */

/* In bytes from the start of a contiguous array, the element that holds a bit of its sequence. */
static int64_t element_with_bit(const Array *a, uint64_t bit)
{
    return array_start(a) + (int64_t)(bit / number_width(array_element(a)) * a->item_size);
}

static void gather_bits(const Array *a, uint64_t first, uint32_t count, Cell *cell)
{
    for (uint32_t k = 0; k < count; k++) {
        int64_t at = element_with_bit(a, first + k);
        int64_t place = (int64_t)((first + k) % number_width(array_element(a)));
        cell_bytes(cell)[k / 8] |=
            (char)((a->storage->data[at + place / 8] >> place % 8 & 1) << k % 8);
        cell->poison |= array_is_poison_at(a, at);
    }
}

/* repacked(array, vector type) has the same sequence of bits, with no gaps between elements and the
 * lowest bit first. An element with any bit from poison is poison. */
static Datum repacked(Execution *x, const Datum *arguments)
{
    const Array *a = array_packed(array_argument(arguments[0]));
    Type type = arguments[1].attr;
    if (!type_is_number(array_element(a)) || !type_is_number(type_element(type)))
        return NO_DATUM;
    Array *result = array_new(x->m, type_element(type), type_shape(type));
    uint32_t width = number_width(array_element(result));
    uint64_t count = (uint64_t)array_check(result);
    if (count * width != (uint64_t)array_check(a) * number_width(array_element(a)))
        return NO_DATUM;
    machine_spend(x->m, count * (width + 1));
    Cell *cell = arena_alloc(x->eval.arena, cell_size(result->item_size));
    for (uint64_t i = 0; i < count; i++) {
        memset(cell, 0, cell_size(result->item_size));
        gather_bits(a, i * width, width, cell);
        array_store(result, (int64_t)(i * result->item_size), cell);
    }
    return datum_array(result);
}

const RunFunction vector_run_functions[] = {
    {"vector.accumulate", TAKES(ARG_STRING, ARG_ARRAY, ARG_ARRAY, ARG_ARRAY | ARG_OPTIONAL),
     .run = accumulate},
    {"vector.lanes", TAKES(ARG_ARRAY), .run = lanes},
    {"vector.retyped", TAKES(ARG_ARRAY, ARG_TYPE), .run = retyped},
    {"vector.repacked", TAKES(ARG_ARRAY, ARG_TYPE), .run = repacked},
    {0},
};
