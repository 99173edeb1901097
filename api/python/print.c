/* print.c: the calls that write something: printing IR, and running a function.
 *
 * The output is gathered in C, so no Python code runs while the library is at work. */
#include "api/python/binding.h"

typedef struct Output {
    char *data;
    size_t size, capacity;
    Reports *reports;
} Output;

static void drop_output(Output *output)
{
    free(output->data);
}

#define OWNED_OUTPUT __attribute__((cleanup(drop_output)))

static bool gather(void *user, const char *data, size_t size)
{
    Output *output = user;
    if (size >= output->capacity - output->size) {
        size_t capacity = 2 * output->capacity + size + 1;
        char *grown = realloc(output->data, capacity);
        if (!grown) {
            output->reports->out_of_memory = true;
            return false;
        }
        output->data = grown;
        output->capacity = capacity;
    }
    memcpy(output->data + output->size, data, size);
    output->size += size;
    return true;
}

/* Printing */

WORK(print, pith_print(job->module, job->op, job->number, gather, job->data))

static bool print_into(Output *output, PyObject *self, unsigned flags)
{
    const Handle *handle = Py_IS_TYPE(self, op_type) ? (Handle *)self : NULL;
    Module *module = handle ? handle->module : (Module *)self;
    Context *context = module->context;
    if (!module_claim(module))
        return false;
    Job job = {.module = module->pointer, .number = flags, .data = output};
    if (handle && !(job.op = handle_enter(handle))) {
        context_release(context);
        return false;
    }
    /* Custom syntax needs valid IR, and the library can verify only what is in a pass's root. */
    if (handle && !pith_module_holds(job.module, job.op))
        job.number |= PITH_PRINT_GENERIC;
    output->reports = &context->reports;
    bool is_printed = perform_long(context, print, job);
    context_release(context);
    return reports_deliver(context, is_printed);
}

/* The text of a module is that of a file. That of an op does not end in a newline. */
static PyObject *text_of(PyObject *self, unsigned flags)
{
    OWNED_OUTPUT Output output = {0};
    if (!print_into(&output, self, flags))
        return NULL;
    while (Py_IS_TYPE(self, op_type) && output.size && output.data[output.size - 1] == '\n')
        output.size--;
    return string_of_size(output.data, output.size);
}

PyObject *print_str(PyObject *self)
{
    return text_of(self, 0);
}

PyObject *print_text(PyObject *self, PyObject *args, PyObject *keywords)
{
    int generic = false, debug_info = false, local_scope = false, skip_regions = false;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "|$pppp:text",
            KEYWORDS("generic", "debug_info", "local_scope", "skip_regions"), &generic, &debug_info,
            &local_scope, &skip_regions))
        return NULL;
    return text_of(self, generic * PITH_PRINT_GENERIC | debug_info * PITH_PRINT_DEBUG_INFO |
                             local_scope * PITH_PRINT_LOCAL_SCOPE |
                             skip_regions * PITH_PRINT_SKIP_REGIONS);
}

PyObject *module_bytecode(Module *self, UNUSED PyObject *unused)
{
    OWNED_OUTPUT Output output = {0};
    if (!print_into(&output, (PyObject *)self, PITH_PRINT_BYTECODE))
        return NULL;
    return PyBytes_FromStringAndSize(output.data, (Py_ssize_t)output.size);
}

/* Running a function */

typedef struct FunctionCall {
    const pith_attr **arguments;
    pith_call_options options;
} FunctionCall;

static const void *call_function(const Job *job)
{
    const FunctionCall *call = job->data;
    return pith_call(job->module, job->name, call->arguments, job->number, &call->options);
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

static PyObject *call_on(Module *self, const char *name, PyObject *constants,
                         pith_call_options options)
{
    Context *context = self->context;
    if (!module_claim(self))
        return NULL;
    OWNED_ARRAY const pith_attr **arguments = attr_arguments(context, constants);
    Job job = {.module = self->pointer, .name = name, .data = &(FunctionCall){arguments, options}};
    job.number = arguments ? PyTuple_Size(constants) : 0;
    const pith_attr *results = arguments ? perform_long(context, call_function, job) : NULL;
    context_release(context);
    return arguments && reports_deliver(context, results) ? attr_new(context, results) : NULL;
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
    pith_call_options options = {.write = gather, .user = &output};
    if (!PyTuple_Size(args))
        return refuse(PyExc_TypeError, "call() needs the name of a function");
    if (!read_name(PyTuple_GetItem(args, 0), &name) || !read_limits(keywords, &options))
        return NULL;
    OWNED PyObject *constants = call_support("call_arguments", "(OO)", self, args);
    OWNED PyObject *results = constants ? call_on(self, name.data, constants, options) : NULL;
    if (output.size)
        show_output(&output);
    if (PyErr_Occurred())
        return NULL;
    return call_support("call_results", "(OOO)", self, PyTuple_GetItem(args, 0), results);
}
