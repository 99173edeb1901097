/* builtin_attrs.c: the functions of expressions that turn lists into attributes, and back. */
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

/* A complex number is an array of its two parts. */
static bool is_element_of(Attr attr, Type element)
{
    if (element->kind != TYPE_COMPLEX)
        return (attr_is(attr, ATTR_INTEGER) || attr_is(attr, ATTR_FLOAT)) &&
               attr_type(attr) == element;
    return attr_is(attr, ATTR_ARRAY) && attr->count == 2 &&
           attr_type(attr->children[0]) == element->children[0] &&
           attr_type(attr->children[1]) == element->children[0];
}

/* dense(type, elements), in row-major order. A single element makes a splat. */
static Datum dense(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr, element = type_element(type);
    Datum list = arguments[1];
    bool is_number = element->kind <= TYPE_FLOAT;
    if (type->kind == TYPE_MEMREF || !type_is_ranked(type) || !type_has_static_shape(type) ||
        !(is_number || element->kind == TYPE_COMPLEX) ||
        (type_element_count(type) != list.count && list.count != 1))
        return NO_DATUM;
    Attr *elements = arena_array(eval->arena, Attr, list.count);
    for (size_t i = 0; i < list.count; i++) {
        Datum item = list.items[i];
        bool is_plain = is_number && (item.kind == DATUM_INT || item.kind == DATUM_BOOL);
        elements[i] =
            is_plain ? constant_of_int(eval->ctx, element, item.number) : datum_as_attr(item);
        if (!is_element_of(elements[i], element))
            return NO_DATUM;
    }
    size_t count = type_element_count(type) ? list.count : 0;
    return datum_attr(attr_dense_of(eval->ctx, type, (Attrs){elements, count}));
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

const RunFunction attr_run_functions[] = {
    {"mixed", TAKES(ARG_LIST, ARG_LIST), .function = mixed},
    {"dictionary", TAKES(ARG_LIST), .function = dictionary},
    {"dense", TAKES(ARG_TYPE, ARG_LIST), .function = dense},
    {"characters", TAKES(ARG_STRING), .function = characters},
    {0},
};
