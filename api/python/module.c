/* module.c: pith.Module, from parsing to closing. */
#include "api/python/binding.h"

Module *module_wrap(Context *context, pith_module *pointer, pith_module *whole)
{
    Module *self = object_new(module_type);
    if (self) {
        self->context = (Context *)Py_NewRef((PyObject *)context);
        self->pointer = pointer;
        self->whole = whole;
    }
    return self;
}

static bool is_in_pass(const Module *self)
{
    return self->pointer != self->whole;
}

void module_close(Module *module, const char *why)
{
    if (!module->pointer)
        return;
    if (!is_in_pass(module))
        discard_module(module->context, module->pointer);
    module->pointer = module->whole = NULL;
    module->why_closed = why;
}

static int module_traverse(Module *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->context);
    return 0;
}

static void module_dealloc(Module *self)
{
    module_close(self, NULL);
    object_free(self, self->context);
}

bool module_enter(Module *module)
{
    if (!context_enter(module->context))
        return false;
    if (module->is_running)
        return refuse(handle_error, "a pipeline is running on the module; its passes must use the "
                                    "module that they are given");
    return module->pointer || refuse(handle_error, module->why_closed);
}

bool module_claim(Module *module)
{
    if (!context_claim(module->context))
        return false;
    if (module_enter(module))
        return true;
    context_release(module->context);
    return false;
}

void *module_ask(Module *module, Work *work, Job job)
{
    job.module = module->pointer;
    return perform(module->context, work, job);
}

void *module_edit(Module *module, Work *work, Job job)
{
    Context *context = module->context;
    job.module = module->pointer;
    void *result = on_large_stack(&context->reports, work, &job);
    if (!pith_module_is_usable(module->pointer))
        module_close(module, "the module was closed when an edit ran out of memory");
    return reports_deliver(context, result) ? result : NULL;
}

/* Making */

/* Ends the claim on the context, under which the work makes a module. */
static PyObject *make_module(Context *context, Work *work, Job job)
{
    pith_module *made = perform_long(context, work, job);
    context_release(context);
    Module *module = made ? module_wrap(context, made, made) : NULL;
    OWNED PyObject *object = (PyObject *)module;
    if (made && !module)
        discard_module(context, made);
    return reports_deliver(context, made) ? Py_XNewRef(object) : NULL;
}

WORK_FOR_POINTER(parse, pith_parse(job->context, *(const pith_source *)job->data, job->number))

PyObject *module_parse(UNUSED PyObject *package, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0}, text = {0};
    PyObject *given, *given_context = Py_None;
    int verifies = true, adds_module = true, allows_unknown = false;
    pith_source source;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "O|O$O&ppp:parse",
            KEYWORDS("", "context", "name", "verify", "implicit_module", "allow_unknown_syntax"),
            &given, &given_context, read_optional_name, &name, &verifies, &adds_module,
            &allows_unknown) ||
        !read_source(given, name.data, &text, &source))
        return NULL;
    OWNED PyObject *context = context_or_new(given_context, allows_unknown);
    if (!context || !context_claim((Context *)context))
        return NULL;
    unsigned flags = (verifies ? 0 : PITH_SKIP_VERIFIER) |
                     (adds_module ? 0 : PITH_NO_IMPLICIT_MODULE) |
                     (allows_unknown ? PITH_ALLOW_UNKNOWN_SYNTAX : 0);
    return make_module((Context *)context, parse, (Job){.data = &source, .number = flags});
}

WORK_FOR_POINTER(create, pith_module_create(job->context))

static PyObject *module_new(UNUSED PyTypeObject *type, PyObject *args, PyObject *keywords)
{
    PyObject *given = Py_None;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|O:Module", KEYWORDS("context"), &given))
        return NULL;
    OWNED PyObject *context = context_or_new(given, false);
    if (!context || !context_claim((Context *)context))
        return NULL;
    return make_module((Context *)context, create, (Job){0});
}

WORK_FOR_POINTER(copy, pith_module_clone(job->module))

static PyObject *module_clone(Module *self, UNUSED PyObject *unused)
{
    if (!module_claim(self))
        return NULL;
    return make_module(self->context, copy, (Job){.module = self->pointer});
}

/* Other methods */

WORK(verify, pith_verify(job->module))

static PyObject *module_verify(Module *self, UNUSED PyObject *unused)
{
    if (!module_claim(self))
        return NULL;
    bool is_valid = perform_long(self->context, verify, (Job){.module = self->pointer});
    context_release(self->context);
    return none_if(reports_deliver(self->context, is_valid));
}

static bool is_closed(const Module *self)
{
    return !self->pointer || !self->context->pointer;
}

static PyObject *module_close_now(Module *self, UNUSED PyObject *unused)
{
    if (!module_enter(self)) {
        if (!is_closed(self))
            return NULL;
        PyErr_Clear();
    }
    module_close(self, "the module is closed");
    return none_if(true);
}

static PyObject *module_with(Module *self, UNUSED PyObject *unused)
{
    return module_enter(self) ? Py_NewRef((PyObject *)self) : NULL;
}

/* A notebook shows this, so it is the text. */
static PyObject *module_repr(Module *self)
{
    if (is_closed(self) || self->is_running)
        return PyUnicode_FromFormat("<%s pith.Module>", self->is_running ? "running" : "closed");
    return print_str((PyObject *)self);
}

static PyObject *module_get_closed(Module *self, UNUSED void *unused)
{
    return PyBool_FromLong(is_closed(self));
}

static PyObject *module_get_context(Module *self, UNUSED void *unused)
{
    return Py_NewRef((PyObject *)self->context);
}

static PyObject *module_get_root(Module *self, UNUSED void *unused)
{
    return module_enter(self) ? handle_new(self, op_type, pith_module_root(self->pointer)) : NULL;
}

static PyObject *module_get_body(Module *self, UNUSED void *unused)
{
    if (!module_enter(self))
        return NULL;
    pith_block *body = pith_region_first_block(pith_op_region(pith_module_root(self->pointer), 0));
    return body ? handle_new(self, block_type, body)
                : refuse(PyExc_ValueError, "the root has no block");
}

static PyMethodDef methods[] = {
    METHOD("run", module_run, METH_O, "($self, pipeline, /)",
           "Run a pipeline, such as 'builtin.module(func.func(cse),symbol-dce)'.\n\n"
           "If a pass fails, the module is closed."),
    METHOD("run_checked", module_run_checked, METH_O, "($self, pipeline, /)",
           "Run a pipeline, and fail if a pass changes what a function does."),
    METHOD("call", module_call, WITH_KEYWORDS,
           "($self, function, /, *arguments, max_steps=0, max_depth=0, max_memory=0)",
           "Run a function on numbers and arrays, and return its result or a tuple of them.\n\n"
           "What it prints goes to sys.stdout. A limit of 0 stands for that of pith-run."),
    METHOD("verify", module_verify, METH_NOARGS, "($self, /)",
           "Raise pith.Error if the module is invalid."),
    WALK_METHOD,
    TEXT_METHOD,
    METHOD("bytecode", module_bytecode, METH_NOARGS, "($self, /)", "The module as MLIR bytecode."),
    METHOD("clone", module_clone, METH_NOARGS, "($self, /)", "A copy in the same context."),
    METHOD("close", module_close_now, METH_NOARGS, "($self, /)", "Free the module now."),
    METHOD("__enter__", module_with, METH_NOARGS, "($self, /)", "Return the module."),
    METHOD("__exit__", module_close_now, METH_VARARGS, "($self, /, *args)", "Close the module."),
    {0}};

static PyGetSetDef properties[] = {
    PROPERTY("context", module_get_context, NULL, "Its context."),
    PROPERTY("root", module_get_root, NULL, "The outermost op. In a pass, the op to work on."),
    PROPERTY("body", module_get_body, NULL, "The first block of the root."),
    PROPERTY("closed", module_get_closed, NULL, "Whether it or its context has been closed."),
    {0}};

static PyType_Slot slots[] = {
    {Py_tp_doc, "Module(context=None)\n--\n\n"
                "A tree of ops. A new one is an empty builtin.module; parse() reads one."},
    {Py_tp_new, module_new},
    {Py_tp_dealloc, module_dealloc},
    {Py_tp_traverse, module_traverse},
    {Py_tp_str, print_str},
    {Py_tp_repr, module_repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0}};

PyType_Spec module_spec = {"pith.Module", sizeof(Module), 0, TYPE_FLAGS, slots};
