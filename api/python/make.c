/* make.c: make types, attributes and locations. pith/_values.py does so for plain values. */
#include "api/python/binding.h"

static PyObject *make_with(Context *context, Work *work, Job job)
{
    return context_enter(context) ? attr_made(context, perform(context, work, job)) : NULL;
}

WORK_FOR_POINTER(parse, pith_attr_parse(job->context, job->text))

PyObject *context_parse_attr(Context *self, PyObject *given)
{
    OWNED_TEXT Text text = {0};
    return read_name(given, &text) ? make_with(self, parse, (Job){.text = text.data}) : NULL;
}

WORK_FOR_POINTER(find_enum, pith_attr_enum(job->context, job->name, job->text))

PyObject *context_enum(Context *self, PyObject *args)
{
    OWNED_TEXT Text name = {0}, keyword = {0};
    if (!PyArg_ParseTuple(args, "O&O&:enum", read_name, &name, read_name, &keyword))
        return NULL;
    return make_with(self, find_enum, (Job){.name = name.data, .text = keyword.data});
}

WORK_FOR_POINTER(round_float, pith_attr_float(job->context, job->attr, *(const double *)job->data))

PyObject *make_float(UNUSED PyObject *package, PyObject *args)
{
    Attr *type;
    double value;
    if (!PyArg_ParseTuple(args, "O!d", attr_type, &type, &value))
        return NULL;
    return make_with(type->context, round_float, (Job){.attr = type->pointer, .data = &value});
}

/* From plain values */

PyObject *context_attr(Context *self, PyObject *args, PyObject *keywords)
{
    PyObject *value, *type = Py_None;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O|O:attr", KEYWORDS("", "type"), &value,
                                     &type))
        return NULL;
    OWNED PyObject *known = type == Py_None ? Py_NewRef(type) : to_type(self, type);
    OWNED PyObject *attr = known ? call_support("attr_of", "(OOO)", self, value, known) : NULL;
    return attr && context_enter(self) && attr_argument(self, attr) ? Py_NewRef(attr) : NULL;
}

PyObject *to_attr(Context *context, PyObject *value)
{
    if (Py_IS_TYPE(value, attr_type))
        return Py_NewRef(value);
    return call_support("attr_of", "(OO)", context, value);
}

PyObject *to_optional_attr(Context *context, PyObject *value)
{
    return value == Py_None ? Py_NewRef(value) : to_attr(context, value);
}

PyObject *to_type(Context *context, PyObject *value)
{
    if (PyUnicode_Check(value))
        return context_parse_attr(context, value);
    return require_type(value, attr_type) ? Py_NewRef(value) : NULL;
}

/* A tuple of what `convert` gives for each value. */
static PyObject *convert_all(Context *context, PyObject *values,
                             PyObject *(*convert)(Context *context, PyObject *value))
{
    if (PyUnicode_Check(values))
        return refuse(PyExc_TypeError, "expected a sequence, not a single str");
    OWNED PyObject *tuple = PySequence_Tuple(values);
    OWNED PyObject *list = tuple ? list_new() : NULL;
    for (Py_ssize_t i = 0; list && i < PyTuple_Size(tuple); i++)
        if (!list_add(list, convert(context, PyTuple_GetItem(tuple, i))))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

PyObject *to_types(Context *context, PyObject *values)
{
    return convert_all(context, values, to_type);
}

/* From parts */

/* The array is for OWNED_ARRAY. `given` may be NULL for no numbers. */
static int64_t *read_numbers(PyObject *given, size_t *count)
{
    OWNED PyObject *tuple = given ? PySequence_Tuple(given) : PyTuple_New(0);
    if (!tuple)
        return NULL;
    *count = PyTuple_Size(tuple);
    int64_t *numbers = array_new(*count, sizeof *numbers);
    for (size_t i = 0; numbers && i < *count; i++) {
        numbers[i] = PyLong_AsLongLong(PyTuple_GetItem(tuple, (Py_ssize_t)i));
        if (PyErr_Occurred()) {
            PyMem_Free(numbers);
            return NULL;
        }
    }
    return numbers;
}

static bool read_fixed_numbers(PyObject *given, pith_parts *parts)
{
    size_t count;
    OWNED_ARRAY int64_t *numbers = read_numbers(given, &count);
    if (!numbers)
        return false;
    if (count * sizeof *numbers > sizeof parts->numbers)
        return refuse(PyExc_ValueError, "there are too many numbers");
    memcpy(parts->numbers, numbers, count * sizeof *numbers);
    return true;
}

WORK_FOR_POINTER(make, pith_attr_make(job->context, job->data))

/* `given` may be NULL for no items. */
static PyObject *make_with_items(Context *self, pith_parts parts, PyObject *given)
{
    OWNED PyObject *tuple = given ? convert_all(self, given, to_optional_attr) : PyTuple_New(0);
    OWNED_ARRAY const pith_attr **items = tuple ? attr_arguments(self, tuple) : NULL;
    if (!items)
        return NULL;
    parts.items = items;
    parts.count = PyTuple_Size(tuple);
    return make_with(self, make, (Job){.data = &parts});
}

PyObject *context_make(Context *self, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0}, data = {0};
    PyObject *numbers = NULL, *items = NULL, *given_sizes = NULL;
    int kind;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "i|O&OOOO&:make",
                                     KEYWORDS("kind", "name", "numbers", "items", "sizes", "data"),
                                     &kind, read_optional_name, &name, &numbers, &items,
                                     &given_sizes, read_text, &data))
        return NULL;
    pith_parts parts = {(pith_kind)kind, name.data, .rank = PITH_UNRANKED, .data = data.data,
                        .size = data.size};
    bool is_ranked = given_sizes != Py_None;
    OWNED_ARRAY int64_t *sizes = is_ranked ? read_numbers(given_sizes, &parts.rank) : NULL;
    if ((is_ranked && !sizes) || !read_fixed_numbers(numbers, &parts))
        return NULL;
    parts.sizes = sizes;
    return make_with_items(self, parts, items);
}
