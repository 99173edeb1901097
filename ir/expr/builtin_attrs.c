/* builtin_attrs.c: the functions of expressions that put attributes together, and read elements. */
#include "ir/expr/constraint.h"
#include "ir/expr/meaning.h"
#include "ir/terms/constant.h"
#include "ir/terms/elements.h"

/* mixed(numbers, values) has the next value in the place of each `dynamic`. */
static Datum mixed(Eval *eval, const Datum *arguments)
{
    Datum numbers = arguments[0], values = arguments[1];
    Datum *items = eval_new_items(eval, numbers.count);
    size_t taken = 0;
    for (size_t k = 0; k < numbers.count; k++) {
        bool is_dynamic = numbers.items[k].kind == DATUM_INT && numbers.items[k].number == DYNAMIC;
        if (is_dynamic && taken == values.count)
            return NO_DATUM;
        items[k] = is_dynamic ? values.items[taken++] : numbers.items[k];
    }
    return datum_list(items, numbers.count);
}

/* dictionary([[name, value], ...]) */
static Datum dictionary(Eval *eval, const Datum *arguments)
{
    Datum pairs = arguments[0];
    Datum *fields = eval_new_items(eval, 2 * (size_t)pairs.count);
    for (size_t i = 0; i < pairs.count; i++) {
        Datum pair = pairs.items[i];
        if (pair.kind != DATUM_LIST || pair.count != 2 ||
            !attr_is(datum_as_attr(pair.items[0]), ATTR_STRING))
            return NO_DATUM;
        memcpy(&fields[2 * i], pair.items, 2 * sizeof(Datum));
    }
    Datum record = {.kind = DATUM_RECORD, .count = pairs.count, .items = fields};
    return datum_attr(constraint_convert(eval, NULL, record));
}

/* Constant tensors */

static bool is_dense(Attr attr)
{
    return attr_is(attr, ATTR_DENSE) || attr_is(attr, ATTR_DENSE_STRINGS);
}

/* The same elements under another shape. A splat fills any number of them. */
static Attr reshaped(Context *ctx, Type type, Attr dense)
{
    Type old = attr_type(dense);
    if (!dense_is_splat(dense) && type_element_count(old) != type_element_count(type))
        return NULL;
    size_t count = type_element_count(type) != 0;
    if (dense->kind == ATTR_DENSE_STRINGS)
        return count ? term_with_children(ctx, dense, &type)
                     : attr_dense_strings(ctx, type, (Attrs){0});
    return attr_dense(ctx, type, dense->data, count * dense->size);
}

static bool is_element_of(Attr attr, Type type)
{
    if (type->kind == TYPE_COMPLEX)
        return attr_is(attr, ATTR_ARRAY) && attr->count == 2 &&
               is_element_of(attr->children[0], type->children[0]) &&
               is_element_of(attr->children[1], type->children[0]);
    return (attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT)) && attr_type(attr) == type;
}

static Attr dense_of_list(Eval *eval, Type type, Datum list)
{
    Type element = type_element(type);
    if (list.kind != DATUM_LIST || (type_element_count(type) != list.count && list.count != 1) ||
        (element->kind > TYPE_FLOAT && element->kind != TYPE_COMPLEX))
        return NULL;
    Attr *elements = arena_array(eval->arena, Attr, list.count);
    for (size_t i = 0; i < list.count; i++) {
        Datum item = list.items[i];
        bool is_plain =
            (item.kind == DATUM_INT || item.kind == DATUM_BOOL) && element->kind != TYPE_COMPLEX;
        elements[i] =
            is_plain ? constant_of_int(eval->ctx, element, item.number) : datum_as_attr(item);
        if (!is_element_of(elements[i], element))
            return NULL;
    }
    return attr_dense_of(eval->ctx, type,
                         (Attrs){elements, type_element_count(type) ? list.count : 0});
}

/* dense(type, elements), in row-major order. They are a list, or another constant. A single element
 * makes a splat. */
static Datum dense(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr;
    Attr other = datum_as_attr(arguments[1]);
    if (type->kind == TYPE_MEMREF || !type_is_ranked(type) || !type_has_static_shape(type))
        return NO_DATUM;
    if (is_dense(other) && type_element(attr_type(other)) == type_element(type))
        return datum_attr(reshaped(eval->ctx, type, other));
    return datum_attr(dense_of_list(eval, type, datum_as_list(eval, arguments[1])));
}

static Datum is_splat(UNUSED Eval *eval, const Datum *arguments)
{
    Attr attr = datum_as_attr(arguments[0]);
    return datum_bool(is_dense(attr) && dense_is_splat(attr));
}

static Attr zero_element(Eval *eval, Type element)
{
    if (element->kind > TYPE_FLOAT && element->kind != TYPE_COMPLEX)
        return NULL;
    size_t size = element_size(element);
    Type type = type_tensor(eval->ctx, (Ints){0}, element, NULL);
    return dense_at(eval->ctx,
                    attr_dense(eval->ctx, type, arena_zeroed(eval->arena, 1, size), size), 0);
}

static Attr sparse_at(Eval *eval, Attr sparse, Ints point)
{
    Attr indices = sparse->children[1], values = sparse->children[2];
    if (!attr_is(indices, ATTR_DENSE) || !is_dense(values))
        return NULL;
    size_t count = (size_t)type_element_count(attr_type(values));
    for (size_t i = 0; i < count; i++) {
        eval_spend(eval, 1);
        size_t d = 0;
        while (d < point.count && dense_int_at(indices, i * point.count + d) == point.items[d])
            d++;
        if (d == point.count)
            return dense_at(eval->ctx, values, i);
    }
    return zero_element(eval, type_element(attr_type(sparse)));
}

/* element_at(constant, indices). A splat needs no indices. */
static Datum element_at(Eval *eval, const Datum *arguments)
{
    Attr attr = arguments[0].attr;
    Ints point;
    if (is_dense(attr) && dense_is_splat(attr))
        return datum_attr(dense_at(eval->ctx, attr, 0));
    if ((!is_dense(attr) && attr->kind != ATTR_SPARSE) ||
        !datum_as_ints(eval, arguments[1], &point) || point.count != type_rank(attr_type(attr)))
        return NO_DATUM;
    Ints shape = type_shape(attr_type(attr));
    size_t position = 0;
    for (size_t d = 0; d < point.count; d++) {
        if (point.items[d] < 0 || point.items[d] >= shape.items[d])
            return NO_DATUM;
        position = position * (size_t)shape.items[d] + (size_t)point.items[d];
    }
    return datum_attr(is_dense(attr) ? dense_at(eval->ctx, attr, position)
                                     : sparse_at(eval, attr, point));
}

/* characters(string), each a string of one byte. */
static Datum characters(Eval *eval, const Datum *arguments)
{
    Str text = attr_str(arguments[0].attr);
    Datum *items = eval_new_items(eval, text.size);
    for (size_t i = 0; i < text.size; i++)
        items[i] = datum_string(eval, (Str){text.data + i, 1});
    return datum_list(items, text.size);
}

static Datum byte_values(Eval *eval, const Datum *arguments)
{
    Str text = attr_str(arguments[0].attr);
    Datum *items = eval_new_items(eval, text.size);
    for (size_t i = 0; i < text.size; i++)
        items[i] = datum_int((int8_t)text.data[i]);
    return datum_list(items, text.size);
}

static Datum reference(Eval *eval, const Datum *arguments)
{
    return datum_attr(attr_symbol(eval->ctx, arguments[0].attr));
}

const RunFunction attr_run_functions[] = {
    {"mixed", TAKES(ARG_LIST, ARG_LIST), .function = mixed},
    {"dictionary", TAKES(ARG_LIST), .function = dictionary},
    {"dense", TAKES(ARG_TYPE, ARG_ANY), .function = dense},
    {"is_splat", TAKES(ARG_ANY), .function = is_splat},
    {"element_at", TAKES(ARG_ATTR, ARG_ANY | ARG_OPTIONAL), .function = element_at},
    {"characters", TAKES(ARG_STRING), .function = characters},
    {"byte_values", TAKES(ARG_STRING), .function = byte_values},
    {"reference", TAKES(ARG_STRING), .function = reference},
    {0},
};
