/* handle.c: what ops, regions, blocks and values have in common. */
#include "api/python/binding.h"

PyObject *handle_new(Module *module, PyTypeObject *type, const void *pointer)
{
    if (!pointer)
        return Py_NewRef(Py_None);
    Handle *self = object_new(type);
    if (self) {
        self->module = (Module *)Py_NewRef((PyObject *)module);
        self->pointer = (void *)pointer;
    }
    return (PyObject *)self;
}

PyObject *handle_made(Module *module, PyTypeObject *type, const void *pointer)
{
    return pointer ? handle_new(module, type, pointer) : NULL;
}

PyObject *none_if(bool succeeded)
{
    return succeeded ? Py_NewRef(Py_None) : NULL;
}

void handle_dealloc(Handle *self)
{
    object_free(self, self->module);
}

int handle_traverse(Handle *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE((PyObject *)self));
    Py_VISIT(self->module);
    return 0;
}

/* Validity */

/* The op that holds a value; NULL for an argument that has been erased. */
static const pith_op *holder_of_value(const pith_value *value)
{
    if (pith_value_op(value))
        return pith_value_op(value);
    const pith_block *block = pith_value_block(value);
    bool is_listed = pith_block_argument(block, pith_value_index(value)) == value;
    return is_listed ? pith_block_parent(block) : NULL;
}

/* A pass may read what lies around its root. The library refuses edits there. */
static bool is_held(const Handle *handle)
{
    PyTypeObject *type = Py_TYPE((PyObject *)handle);
    const void *pointer = handle->pointer;
    const pith_op *holder = type == op_type       ? pointer
                            : type == region_type ? pith_region_op(pointer)
                            : type == block_type  ? pith_block_parent(pointer)
                                                  : holder_of_value(pointer);
    return pith_module_holds(handle->module->whole, holder);
}

static const char *noun_of(const Handle *handle)
{
    PyTypeObject *type = Py_TYPE((PyObject *)handle);
    return type == op_type       ? "Op"
           : type == region_type ? "Region"
           : type == block_type  ? "Block"
                                 : "Value";
}

void *handle_enter(const Handle *handle)
{
    if (!module_enter(handle->module))
        return NULL;
    if (is_held(handle))
        return handle->pointer;
    return PyErr_Format(handle_error, "the %s has been erased", noun_of(handle));
}

void *handle_argument(Module *module, PyTypeObject *type, PyObject *object)
{
    const Handle *handle = (Handle *)object;
    if (!require_type(object, type))
        return NULL;
    if (handle->module != module)
        return PyErr_Format(handle_error, "the %s belongs to another module", noun_of(handle));
    return handle_enter(handle);
}

void *handle_arguments(Module *module, PyTypeObject *type, PyObject *tuple)
{
    void **pointers = array_new(PyTuple_Size(tuple), sizeof *pointers);
    for (Py_ssize_t i = 0; pointers && i < PyTuple_Size(tuple); i++)
        if (!(pointers[i] = handle_argument(module, type, PyTuple_GetItem(tuple, i)))) {
            PyMem_Free(pointers);
            return NULL;
        }
    return pointers;
}

bool read_place(Module *module, PyObject *place, Job *job)
{
    if (Py_IS_TYPE(place, block_type))
        return (job->block = handle_argument(module, block_type, place));
    if (!Py_IS_TYPE(place, op_type))
        return refuse(PyExc_TypeError, "a place is a pith.Op to go before, or a pith.Block to end");
    job->next = handle_argument(module, op_type, place);
    job->block = pith_op_block(job->next);
    return job->next && (job->block || refuse(PyExc_ValueError, "no op can go before the root"));
}

bool read_index(Py_ssize_t index, size_t count, Job *job)
{
    job->number = index < 0 ? count + index : (size_t)index;
    return job->number < count || refuse(PyExc_IndexError, "the index is out of range");
}

/* Python's protocols */

/* A module may get the memory of a closed one, so the pointer alone is not enough. */
PyObject *handle_compare(Handle *self, PyObject *other, int operation)
{
    if (!Py_IS_TYPE(other, Py_TYPE((PyObject *)self)))
        return Py_NewRef(Py_NotImplemented);
    const Handle *handle = (Handle *)other;
    return compare_pointers(self->pointer, handle->module == self->module ? handle->pointer : NULL,
                            operation);
}

Py_hash_t handle_hash(Handle *self)
{
    return hash_pointer(self->pointer);
}

PyObject *handle_get_module(Handle *self, UNUSED void *unused)
{
    return Py_NewRef((PyObject *)self->module);
}

PyObject *handle_get_exists(Handle *self, UNUSED void *unused)
{
    if (handle_enter(self))
        return Py_NewRef(Py_True);
    if (!PyErr_ExceptionMatches(handle_error) || self->module->is_running)
        return NULL;
    PyErr_Clear();
    return Py_NewRef(Py_False);
}

PyObject *handle_repr(Handle *self)
{
    return call_support("describe", "(O)", self);
}
