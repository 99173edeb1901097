/* print.c: print IR as text or bytecode.
 *
 * The output is gathered in C, so no Python code runs while the library is at work. */
#include "api/python/binding.h"

bool output_gather(void *user, const char *data, size_t size)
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

WORK(print, pith_print(job->module, job->op, job->number, output_gather, job->data))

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
