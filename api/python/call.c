/* call.c: run a function on data that the context does not keep.
 *
 * Arguments and results pass to and from pith/_values.py as flat lists, so that deep tuples take no
 * C stack. Each value has two entries: a type and its bytes, a constant and None, or the length of
 * a tuple and None. The first value is the tuple of all, and the others follow level by level. */
#include "api/python/binding.h"

typedef struct Arguments {
    pith_data *values;
    Py_buffer *views; /* one for each value; it has no object unless the value has bytes */
    size_t count;
} Arguments;

static void drop_arguments(Arguments *arguments)
{
    for (size_t i = 0; arguments->views && i < arguments->count; i++)
        PyBuffer_Release(&arguments->views[i]);
    PyMem_Free(arguments->views);
    PyMem_Free(arguments->values);
}

/* `listed` counts the values that the tuples so far have as items. */
static bool read_tuple(Arguments *arguments, size_t index, PyObject *length, size_t *listed)
{
    size_t count = PyLong_AsSize_t(length);
    if (PyErr_Occurred())
        return false;
    if (index >= *listed || count > arguments->count - *listed)
        return refuse(PyExc_SystemError, "the list of arguments is malformed");
    arguments->values[index] = (pith_data){.items = arguments->values + *listed, .count = count};
    *listed += count;
    return true;
}

static bool read_value(Context *context, Arguments *arguments, size_t index, PyObject *head,
                       PyObject *bytes)
{
    const pith_attr *attr = attr_argument(context, head);
    Py_buffer *view = &arguments->views[index];
    if (!attr || (bytes != Py_None && PyObject_GetBuffer(bytes, view, PyBUF_C_CONTIGUOUS) < 0))
        return false;
    arguments->values[index] = bytes == Py_None ? (pith_data){.attr = attr}
                                                : (pith_data){attr, view->buf, .size = view->len};
    return true;
}

static bool read_arguments(Context *context, PyObject *flat, Arguments *arguments)
{
    if (!require_type(flat, &PyTuple_Type))
        return false;
    size_t count = arguments->count = PyTuple_Size(flat) / 2, listed = 1;
    if (!(arguments->values = array_new(count + 1, sizeof(pith_data))) ||
        !(arguments->views = array_new(count, sizeof(Py_buffer))))
        return false;
    for (size_t i = 0; i < count; i++) {
        PyObject *head = PyTuple_GetItem(flat, 2 * i), *bytes = PyTuple_GetItem(flat, 2 * i + 1);
        if (!(PyLong_Check(head) ? read_tuple(arguments, i, head, &listed)
                                 : read_value(context, arguments, i, head, bytes)))
            return false;
    }
    return true;
}

static bool list_value(Context *context, PyObject *list, const pith_data *value)
{
    const pith_attr *head = value->type ? value->type : value->attr;
    return list_add(list, head ? attr_new(context, head) : PyLong_FromSize_t(value->count)) &&
           list_add(list, value->type ? PyByteArray_FromStringAndSize(value->data, value->size)
                                      : none_if(true));
}

static PyObject *list_results(Context *context, const pith_data *results)
{
    OWNED PyObject *list = list_new();
    OWNED_ARRAY const pith_data **queue = array_new(1, sizeof *queue);
    if (!queue)
        return NULL;
    queue[0] = results;
    for (size_t next = 0, count = 1; next < count; next++) {
        const pith_data *value = queue[next];
        const pith_data **grown = PyMem_Realloc(queue, (count + value->count) * sizeof *queue);
        if (!grown)
            return PyErr_NoMemory();
        queue = grown;
        for (size_t i = 0; i < value->count; i++)
            queue[count++] = &value->items[i];
        if (!list_value(context, list, value))
            return NULL;
    }
    return Py_XNewRef(list);
}

typedef struct FunctionCall {
    const pith_data *tuple;
    pith_call_options options;
} FunctionCall;

static const void *call_function(const Job *job)
{
    const FunctionCall *call = job->data;
    return pith_call_data(job->module, job->name, call->tuple->items, call->tuple->count,
                          &call->options);
}

/* The results are copied under the claim, before another thread's call can replace them. */
static PyObject *call_on(Module *self, const char *name, PyObject *flat, pith_call_options options)
{
    Context *context = self->context;
    __attribute__((cleanup(drop_arguments))) Arguments arguments = {0};
    if (!read_arguments(context, flat, &arguments) || !module_claim(self))
        return NULL;
    FunctionCall call = {arguments.values, options};
    const pith_data *results = perform_long(
        context, call_function, (Job){.module = self->pointer, .name = name, .data = &call});
    OWNED PyObject *list = results ? list_results(context, results) : NULL;
    if (results && !list) {
        PyErr_Clear();
        context->reports.out_of_memory = true;
    }
    context_release(context);
    return reports_deliver(context, list) ? Py_NewRef(list) : NULL;
}

static int read_limit(PyObject *object, void *limit)
{
    OWNED PyObject *number = PyNumber_Index(object);
    if (number)
        *(uint64_t *)limit = PyLong_AsUnsignedLongLong(number);
    return !PyErr_Occurred();
}

static bool read_limits(PyObject *keywords, pith_call_options *options)
{
    OWNED PyObject *nothing = PyTuple_New(0);
    return nothing &&
           PyArg_ParseTupleAndKeywords(nothing, keywords, "|$O&O&O&:call",
                                       KEYWORDS("max_steps", "max_depth", "max_memory"), read_limit,
                                       &options->max_steps, read_limit, &options->max_depth,
                                       read_limit, &options->max_memory);
}

/* What a function has printed helps most when it has failed. */
static void show_output(const Output *output)
{
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    Py_XDECREF(call_support("show", "(y#)", output->data, (Py_ssize_t)output->size));
    if (type)
        PyErr_Restore(type, value, traceback);
}

PyObject *module_call(Module *self, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0};
    OWNED_OUTPUT Output output = {.reports = &self->context->reports};
    pith_call_options options = {.write = output_gather, .user = &output};
    if (!PyTuple_Size(args))
        return refuse(PyExc_TypeError, "call() needs the name of a function");
    if (!read_name(PyTuple_GetItem(args, 0), &name) || !read_limits(keywords, &options))
        return NULL;
    OWNED PyObject *flat = call_support("call_arguments", "(OO)", self, args);
    OWNED PyObject *results = flat ? call_on(self, name.data, flat, options) : NULL;
    if (output.size)
        show_output(&output);
    if (PyErr_Occurred())
        return NULL;
    return call_support("call_results", "(O)", results);
}
