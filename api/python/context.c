/* context.c: pith.Context, and the dialects and rules that it loads. */
#include "api/python/binding.h"
#include <sched.h>

static int processor_count(void)
{
    cpu_set_t set;
    return sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1;
}

WORK_FOR_POINTER(create, pith_context_create(job->data))

static PyObject *context_create(int threads, bool allows_unregistered)
{
    OWNED PyObject *object = object_new(context_type);
    if (!object)
        return NULL;
    Context *self = (Context *)object;
    turns_init(&self->turns);
    pith_context_options options = {.on_diagnostic = keep_report,
                                    .user = &self->reports,
                                    .threads = threads ? threads : processor_count(),
                                    .allow_unregistered_dialects = allows_unregistered};
    if (!(self->passes = list_new()))
        return NULL;
    self->pointer = on_large_stack(&self->reports, create, &(Job){.data = &options});
    return self->pointer ? Py_NewRef(object) : PyErr_NoMemory();
}

static PyObject *context_new(UNUSED PyTypeObject *type, PyObject *args, PyObject *keywords)
{
    int threads = 0, allows_unregistered = false;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|$ip:Context",
                                     KEYWORDS("threads", "allow_unregistered_dialects"), &threads,
                                     &allows_unregistered))
        return NULL;
    if (threads < 0)
        return refuse(PyExc_ValueError, "the number of threads is negative");
    return context_create(threads, allows_unregistered);
}

PyObject *context_or_new(PyObject *given, bool allows_unregistered)
{
    if (given == Py_None)
        return context_create(0, allows_unregistered);
    return require_type(given, context_type) ? Py_NewRef(given) : NULL;
}

/* A pass may refer to its context. The collector breaks that cycle by clearing the list. */
static int context_traverse(Context *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->passes);
    return 0;
}

static void context_dealloc(Context *self)
{
    PyObject_GC_UnTrack(self);
    /* There is still an owner only in the child of a fork, where its work is half done. */
    if (!self->turns.owner) {
        pith_context_destroy(self->pointer);
        reports_free(&self->reports);
        sem_destroy(&self->turns.free);
    }
    for (size_t i = 0; i < 1 << NAME_CACHE_BITS; i++)
        Py_XDECREF(self->names[i].string);
    object_free(self, self->passes);
}

bool context_enter_idle(Context *context)
{
    return context_enter(context) &&
           (!context->run || refuse(handle_error, "a pass cannot change or close its context"));
}

static PyObject *context_close(Context *self, UNUSED PyObject *unused)
{
    if (!context_enter_idle(self)) {
        if (self->pointer)
            return NULL;
        PyErr_Clear();
    }
    pith_context_destroy(self->pointer);
    self->pointer = NULL;
    return none_if(true);
}

static PyObject *context_with(Context *self, UNUSED PyObject *unused)
{
    return context_enter(self) ? Py_NewRef((PyObject *)self) : NULL;
}

static PyObject *context_get_closed(Context *self, UNUSED void *unused)
{
    return PyBool_FromLong(!self->pointer);
}

/* Loading */

static PyObject *load(Context *self, Work *work, Job job)
{
    if (!context_claim(self))
        return NULL;
    bool is_idle = context_enter_idle(self);
    bool is_loaded = is_idle && perform_long(self, work, job);
    context_release(self);
    return none_if(is_idle && reports_deliver(self, is_loaded));
}

WORK(load_dialects, pith_load_dialects(job->context, job->data, job->number))

static PyObject *context_load_dialect(Context *self, PyObject *args)
{
    Py_ssize_t count = PyTuple_Size(args);
    OWNED_ARRAY pith_source *sources = array_new(count, sizeof *sources);
    OWNED PyObject *owners = list_new();
    if (!sources || !owners)
        return NULL;
    for (Py_ssize_t i = 0; i < count; i++) {
        OWNED_TEXT Text text = {0};
        if (!read_source(PyTuple_GetItem(args, i), "<dialect>", &text, &sources[i]) ||
            !list_add(owners, Py_NewRef(text.owner)))
            return NULL;
    }
    return load(self, load_dialects, (Job){.data = sources, .number = count});
}

WORK(load_rules, pith_load_rules(job->context, job->name, *(const pith_source *)job->data))

static PyObject *context_load_rules(Context *self, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0}, text = {0};
    PyObject *given;
    pith_source source;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "O|O&:load_rules", KEYWORDS("", "name"),
                                     &given, read_optional_name, &name) ||
        !read_source(given, "<rules>", &text, &source))
        return NULL;
    return load(self, load_rules, (Job){.name = name.data, .data = &source});
}

WORK(add_dialect_path, pith_add_dialect_path(job->context, job->name))

static PyObject *context_add_dialect_path(Context *self, PyObject *given)
{
    OWNED_TEXT Text folder = {0};
    return none_if(read_path(given, &folder) && context_enter_idle(self) &&
                   perform(self, add_dialect_path, (Job){.name = folder.data}));
}

static PyMethodDef methods[] = {
    METHOD("load_dialect", context_load_dialect, METH_VARARGS, "($self, /, *sources)",
           "Load dialects from text or path objects. Several may refer to one another."),
    METHOD("load_rules", context_load_rules, WITH_KEYWORDS, "($self, source, /, name=None)",
           "Load rules from text or a path object, as a pass of that name.\n\n"
           "A source that only declares passes of its own needs no name."),
    METHOD("add_dialect_path", context_add_dialect_path, METH_O, "($self, folder, /)",
           "Look for NAME.dialect in this folder when a dialect is first named."),
    METHOD("register_pass", context_register_pass, WITH_KEYWORDS,
           "($self, name, function, /, *, anchor=None, options=None)",
           "Make function(module, **options) a pass that pipelines can name.\n\n"
           "`anchor` is the only op that it runs on. `options` maps names to defaults, each a\n"
           "bool, an int, a str or a list of str. The pass fails by raising."),
    METHOD("attr", context_attr, WITH_KEYWORDS, "($self, value, /, type=None)",
           "The attribute for a number, a string, a list, a dict or an array."),
    METHOD("parse_attr", context_parse_attr, METH_O, "($self, text, /)",
           "Any type, attribute or location from its text."),
    METHOD("make", context_make, WITH_KEYWORDS,
           "($self, /, kind, name=None, numbers=(), items=(), sizes=(), data=b'')",
           "Any type, attribute or location from its parts. It is the reverse of Attr.parts."),
    METHOD("enum", context_enum, METH_VARARGS, "($self, name, keyword, /)",
           "The integer for a keyword of the enum of that name, such as 'toy.Rounding'."),
    METHOD("close", context_close, METH_NOARGS, "($self, /)",
           "Free the context now, with its modules and attributes."),
    METHOD("__enter__", context_with, METH_NOARGS, "($self, /)", "Return the context."),
    METHOD("__exit__", context_close, METH_VARARGS, "($self, /, *args)", "Close the context."),
    {0}};

static PyGetSetDef properties[] = {
    PROPERTY("closed", context_get_closed, NULL, "Whether it has been closed."), {0}};

static PyType_Slot slots[] = {
    {Py_tp_doc, "Context(*, threads=0, allow_unregistered_dialects=False)\n--\n\n"
                "Holds dialects, rules, passes, types and attributes for its modules.\n\n"
                "`threads` is the most that one call uses; 0 means one for each processor."},
    {Py_tp_new, context_new},
    {Py_tp_dealloc, context_dealloc},
    {Py_tp_traverse, context_traverse},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0}};

PyType_Spec context_spec = {"pith.Context", sizeof(Context), 0, TYPE_FLAGS, slots};
