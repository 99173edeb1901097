/* attr.c: pith.Attr, which is any type, attribute or location. */
#include "api/python/binding.h"

PyObject *attr_new(Context *context, const pith_attr *pointer)
{
    if (!pointer)
        return Py_NewRef(Py_None);
    Attr *self = object_new(attr_type);
    if (self) {
        self->context = (Context *)Py_NewRef((PyObject *)context);
        self->pointer = pointer;
    }
    return (PyObject *)self;
}

PyObject *attr_made(Context *context, const pith_attr *pointer)
{
    return pointer ? attr_new(context, pointer) : NULL;
}

const pith_attr *attr_argument(Context *context, PyObject *object)
{
    /* This is how Python tells a setter to delete. */
    if (!object)
        return refuse(PyExc_AttributeError, "it cannot be deleted");
    if (!require_type(object, attr_type))
        return NULL;
    if (((Attr *)object)->context != context)
        return refuse(handle_error, "the Attr belongs to another context; give both modules the "
                                    "same one, or parse its text in this one");
    return ((Attr *)object)->pointer;
}

const pith_attr **attr_arguments(Context *context, PyObject *tuple)
{
    if (!require_type(tuple, &PyTuple_Type))
        return NULL;
    const pith_attr **pointers = array_new(PyTuple_Size(tuple), sizeof *pointers);
    for (Py_ssize_t i = 0; pointers && i < PyTuple_Size(tuple); i++) {
        PyObject *item = PyTuple_GetItem(tuple, i);
        if (item != Py_None && !(pointers[i] = attr_argument(context, item))) {
            PyMem_Free(pointers);
            return NULL;
        }
    }
    return pointers;
}

static int attr_traverse(Attr *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->context);
    return 0;
}

static void attr_dealloc(Attr *self)
{
    object_free(self, self->context);
}

static PyObject *attr_compare(Attr *self, PyObject *other, int operation)
{
    if (!Py_IS_TYPE(other, attr_type))
        return Py_NewRef(Py_NotImplemented);
    const Attr *attr = (Attr *)other;
    return compare_pointers(self->pointer, attr->context == self->context ? attr->pointer : NULL,
                            operation);
}

static Py_hash_t attr_hash(Attr *self)
{
    return hash_pointer(self->pointer);
}

/* A warning in step 3 may run code that closes the context, so it is entered again before what the
 * result points to is read. */
static const void *ask(Attr *self, Work *work, Job job)
{
    job.attr = self->pointer;
    const void *result = context_enter(self->context) ? perform(self->context, work, job) : NULL;
    return result && context_enter(self->context) ? result : NULL;
}

static PyObject *ask_for_text(Attr *self, Work *work, Job job)
{
    const char *text = ask(self, work, job);
    return text ? string_new(text) : NULL;
}

WORK_FOR_POINTER(find_text, pith_attr_text(job->context, job->attr))

static PyObject *attr_str(Attr *self)
{
    return ask_for_text(self, find_text, (Job){0});
}

static PyObject *attr_repr(Attr *self)
{
    if (!self->context->pointer)
        return PyUnicode_FromString("<pith.Attr of a closed context>");
    return PyUnicode_FromFormat("<pith.Attr %S>", self);
}

WORK_FOR_POINTER(find_keyword, pith_attr_keyword(job->context, job->name, job->attr))

static PyObject *attr_keyword(Attr *self, PyObject *given)
{
    OWNED_TEXT Text name = {0};
    return read_name(given, &name) ? ask_for_text(self, find_keyword, (Job){.name = name.data})
                                   : NULL;
}

/* Parts */

WORK(find_parts, pith_attr_parts(job->context, job->attr, job->data))

static PyObject *number_list(const int64_t *numbers, size_t count)
{
    OWNED PyObject *list = list_new();
    for (size_t i = 0; i < count; i++)
        if (!list_add(list, PyLong_FromLongLong(numbers[i])))
            return NULL;
    return Py_XNewRef(list);
}

static PyObject *item_list(Context *context, const pith_parts *parts)
{
    OWNED PyObject *list = list_new();
    for (size_t i = 0; i < parts->count; i++)
        if (!list_add(list, attr_new(context, parts->items[i])))
            return NULL;
    return Py_XNewRef(list);
}

static PyObject *get_parts(Attr *self, UNUSED void *unused)
{
    pith_parts parts;
    if (!ask(self, find_parts, (Job){.data = &parts}))
        return NULL;
    OWNED PyObject *list = list_new();
    if (!list_add(list, string_new(parts.name)) || !list_add(list, number_list(parts.numbers, 4)) ||
        !list_add(list, item_list(self->context, &parts)) ||
        !list_add(list, parts.rank == PITH_UNRANKED ? none_if(true)
                                                    : number_list(parts.sizes, parts.rank)) ||
        !list_add(list, PyBytes_FromStringAndSize(parts.data, (Py_ssize_t)parts.size)))
        return NULL;
    return call_support("parts", "(iO)", parts.kind, list);
}

static PyObject *get_kind(Attr *self, UNUSED void *unused)
{
    pith_parts parts;
    if (!context_enter(self->context))
        return NULL;
    parts.kind = pith_attr_kind(self->pointer);
    bool is_vague = parts.kind == PITH_TYPE_OTHER || parts.kind == PITH_ATTR_OTHER;
    if (is_vague && !ask(self, find_parts, (Job){.data = &parts}))
        return NULL;
    return call_support("kind", "(i)", parts.kind);
}

static PyObject *get_keys(Attr *self, UNUSED void *unused)
{
    OWNED PyObject *list = context_enter(self->context) ? list_new() : NULL;
    for (size_t i = 0; list && pith_attr_key(self->pointer, i); i++)
        if (!list_add(list, string_new(pith_attr_key(self->pointer, i))))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

/* Short ways to common parts */

static PyObject *get_context(Attr *self, UNUSED void *unused)
{
    return Py_NewRef((PyObject *)self->context);
}

static PyObject *get_type(Attr *self, UNUSED void *unused)
{
    return context_enter(self->context) ? attr_new(self->context, pith_attr_type(self->pointer))
                                        : NULL;
}

static PyObject *get_element(Attr *self, UNUSED void *unused)
{
    return context_enter(self->context) ? attr_new(self->context, pith_type_element(self->pointer))
                                        : NULL;
}

static PyObject *get_width(Attr *self, UNUSED void *unused)
{
    return context_enter(self->context) ? PyLong_FromLong(pith_type_width(self->pointer)) : NULL;
}

static PyObject *get_shape(Attr *self, UNUSED void *unused)
{
    if (!context_enter(self->context))
        return NULL;
    size_t rank;
    const int64_t *sizes = pith_type_shape(self->pointer, &rank);
    if (!sizes)
        return none_if(true);
    OWNED PyObject *list = number_list(sizes, rank);
    return list ? PyList_AsTuple(list) : NULL;
}

static PyObject *get_value(Attr *self, UNUSED void *unused)
{
    if (!context_enter(self->context))
        return NULL;
    if (pith_attr_kind(self->pointer) == PITH_ATTR_FLOAT)
        return PyFloat_FromDouble(pith_attr_float_value(self->pointer));
    return call_support("value_of", "(O)", self);
}

static PyMethodDef methods[] = {METHOD("keyword", attr_keyword, METH_O, "($self, enum, /)",
                                       "What this integer stands for in the enum of that name."),
                                {0}};

static PyGetSetDef properties[] = {
    PROPERTY("context", get_context, NULL, "Its context."),
    PROPERTY("kind", get_kind, NULL, "Which kind of type, attribute or location it is."),
    PROPERTY("parts", get_parts, NULL, "All that Context.make needs to make it."),
    PROPERTY("keys", get_keys, NULL, "The names in a dictionary, or those of declared parameters."),
    PROPERTY("value", get_value, NULL, "It as a plain value or an array, or itself if it is none."),
    PROPERTY("type", get_type, NULL, "The type of a constant, or None."),
    PROPERTY("element", get_element, NULL, "Of a shaped or complex type; otherwise None."),
    PROPERTY("shape", get_shape, NULL, "The sizes of a ranked type; otherwise None."),
    PROPERTY("width", get_width, NULL, "In bits, of an integer, index or float type; otherwise 0."),
    {0}};

static PyType_Slot slots[] = {
    {Py_tp_doc, "A type, an attribute or a location. It never changes, and str() gives its text."},
    {Py_tp_dealloc, attr_dealloc},
    {Py_tp_traverse, attr_traverse},
    {Py_tp_richcompare, attr_compare},
    {Py_tp_hash, attr_hash},
    {Py_tp_str, attr_str},
    {Py_tp_repr, attr_repr},
    {Py_tp_methods, methods},
    {Py_tp_getset, properties},
    {0}};

PyType_Spec attr_spec = {"pith.Attr", sizeof(Attr), 0, HANDLE_FLAGS, slots};
