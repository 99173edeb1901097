/* pass.c: run pipelines, and the Python functions that are passes in them.
 *
 * A pass gets a Module of its own, which is closed when it returns. The module that the pipeline
 * runs on is out of reach meanwhile, since the pass manager would not see edits made through it. */
#include "api/python/binding.h"

/* Each level takes C stack that Python's own limit on recursion does not count. */
enum { MOST_NESTED_RUNS = 16 };

typedef struct Exception {
    PyObject *type, *value, *traceback;
} Exception;

typedef struct Run {
    Module *module;
    PyThreadState *thread;
    Exception exception; /* from a pass */
    unsigned depth;
} Run;

/* The `user` of a pass. A tuple in the context's list holds it, with the function and options. */
typedef struct Registered {
    Context *context;
    Py_ssize_t index;
} Registered;

typedef struct PassCall {
    const Registered *registered;
    const pith_pass *pass;
    pith_module *module;
    bool succeeded;
} PassCall;

static PyObject *option_values(Context *context, const pith_pass *pass, PyObject *options)
{
    OWNED PyObject *values = list_new();
    for (Py_ssize_t i = 0; i < PyTuple_Size(options); i++) {
        const char *name = PyBytes_AsString(PyTuple_GetItem(PyTuple_GetItem(options, i), 0));
        if (!name || !list_add(values, attr_new(context, pith_pass_option(pass, name))))
            return NULL;
    }
    return Py_XNewRef(values);
}

static bool call_function(const PassCall *call, Run *run)
{
    Context *context = call->registered->context;
    PyObject *entry = PyList_GetItem(context->passes, call->registered->index);
    PyObject *function, *options, *memory;
    if (!entry || !PyArg_ParseTuple(entry, "OO!O", &function, &PyTuple_Type, &options, &memory))
        return false;
    OWNED PyObject *values = option_values(context, call->pass, options);
    Module *module = values ? module_wrap(context, call->module, run->module->whole) : NULL;
    if (!module)
        return false;
    OWNED PyObject *result = call_support("run_pass", "(OOOO)", function, module, options, values);
    module_close(module, "the module of a pass lasts only until the pass returns");
    Py_DECREF(module);
    return result;
}

static void call_with_gil(void *data)
{
    PassCall *call = data;
    Context *context = call->registered->context;
    Run *run = context->run;
    PyEval_RestoreThread(run->thread);
    context->reports.first_new = context->reports.count;
    call->succeeded = call_function(call, run);
    if (!call->succeeded)
        PyErr_Fetch(&run->exception.type, &run->exception.value, &run->exception.traceback);
    PyEval_SaveThread();
}

/* The pass manager goes on to the other roots after a failure, but Python stops at an exception. */
static bool run_python_pass(pith_pass *pass, pith_module *module, void *user)
{
    PassCall call = {user, pass, module, false};
    const Run *run = call.registered->context->run;
    if (run && !run->exception.type)
        on_calling_thread(call_with_gil, &call);
    return call.succeeded;
}

/* Registering */

/* `described` has a name, a kind and a default for each. The array is for OWNED_ARRAY. */
static pith_option *read_options(PyObject *described)
{
    if (!require_type(described, &PyTuple_Type))
        return NULL;
    pith_option *options = array_new(PyTuple_Size(described), sizeof *options);
    for (Py_ssize_t i = 0; options && i < PyTuple_Size(described); i++) {
        int kind;
        if (!PyArg_ParseTuple(PyTuple_GetItem(described, i), "yiy", &options[i].name, &kind,
                              &options[i].default_value)) {
            PyMem_Free(options);
            return NULL;
        }
        options[i].kind = (pith_option_kind)kind;
    }
    return options;
}

WORK(register_pass, pith_register_pass(job->context, job->data))

PyObject *context_register_pass(Context *self, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0}, anchor = {0};
    PyObject *function, *defaults = Py_None;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O&O|$O&O:register_pass",
                                     KEYWORDS("", "", "anchor", "options"), read_name, &name,
                                     &function, read_optional_name, &anchor, &defaults))
        return NULL;
    if (!PyCallable_Check(function))
        return refuse(PyExc_TypeError, "a pass must be callable");
    OWNED PyObject *described = call_support("describe_options", "(O)", defaults);
    OWNED_ARRAY pith_option *options = described ? read_options(described) : NULL;
    OWNED PyObject *memory = options ? PyBytes_FromStringAndSize(NULL, sizeof(Registered)) : NULL;
    OWNED PyObject *entry = memory ? PyTuple_Pack(3, function, described, memory) : NULL;
    if (!entry || !context_enter_idle(self) || PyList_Append(self->passes, entry) < 0)
        return NULL;
    Registered *registered = (Registered *)PyBytes_AsString(memory);
    *registered = (Registered){self, PyList_Size(self->passes) - 1};
    pith_pass_spec spec = {.name = name.data,
                           .summary = "A Python function",
                           .anchor = anchor.data,
                           .options = options,
                           .option_count = PyTuple_Size(described),
                           .run = run_python_pass,
                           .user = registered};
    return none_if(perform(self, register_pass, (Job){.data = &spec}));
}

/* Running */

WORK(run_pipeline, job->data ? pith_run_checked(job->module, job->text, job->data)
                             : pith_run(job->module, job->text))

static bool run_claimed(Run *run, const char *pipeline, pith_checks *checks)
{
    Module *module = run->module;
    Context *context = module->context;
    Run *outer = context->run;
    size_t first_report = context->reports.first_new;
    context->run = run;
    module->runs++;
    module->is_running = true;
    bool succeeded = perform_long(
        context, run_pipeline, (Job){.module = module->pointer, .text = pipeline, .data = checks});
    module->is_running = false;
    context->run = outer;
    context->reports.first_new = first_report;
    if (!pith_module_is_usable(module->pointer))
        module_close(module, "the module was closed when a pass failed on it");
    return succeeded;
}

/* The exception of a pass stands for the errors, which only say that the pass has failed. */
static void raise_from_pass(Context *context, Exception exception)
{
    if (!reports_deliver(context, true))
        PyErr_Clear();
    PyErr_Restore(exception.type, exception.value, exception.traceback);
}

static PyObject *run_and_report(Module *self, PyObject *text, pith_checks *checks)
{
    OWNED_TEXT Text pipeline = {0};
    Context *context = self->context;
    if (!read_name(text, &pipeline) || !module_claim(self))
        return NULL;
    Run run = {self, PyThreadState_Get(), .depth = context->run ? context->run->depth + 1 : 1};
    if (run.depth > MOST_NESTED_RUNS) {
        context_release(context);
        return refuse(PyExc_RecursionError, "passes run pipelines that nest too deeply");
    }
    bool succeeded = run_claimed(&run, pipeline.data, checks);
    OWNED PyObject *summary = string_new(succeeded && checks ? checks->summary : NULL);
    context_release(context);
    if (run.exception.type)
        raise_from_pass(context, run.exception);
    else if (summary && reports_deliver(context, succeeded))
        return Py_NewRef(summary);
    return NULL;
}

PyObject *module_run(Module *self, PyObject *pipeline)
{
    return run_and_report(self, pipeline, NULL);
}

PyObject *module_run_checked(Module *self, PyObject *pipeline)
{
    pith_checks checks = {0};
    OWNED PyObject *summary = run_and_report(self, pipeline, &checks);
    if (!summary)
        return NULL;
    return call_support("Checks", "(nnO)", checks.checked, checks.unchecked, summary);
}
