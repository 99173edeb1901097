/* walk.c: pith.Walk, the iterator over nested ops.
 *
 * It takes each step only when the next op is asked for, so it sees the edits of the loop's body.
 */
#include "api/python/binding.h"

typedef pith_op *Step(const pith_op *op, const pith_op *root);

typedef struct Walk {
    Handle root;
    pith_op *op; /* the last that it gave, or at first the root; NULL at the end */
    Step *step;
    size_t runs; /* of the module, when the walk began */
} Walk;

PyObject *walk_new(PyObject *self, PyObject *args, PyObject *keywords)
{
    int is_post_order = false;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "|$p:walk", KEYWORDS("post_order"),
                                     &is_post_order))
        return NULL;
    const Handle *handle = Py_IS_TYPE(self, op_type) ? (Handle *)self : NULL;
    Module *module = handle ? handle->module : (Module *)self;
    if (!module_enter(module))
        return NULL;
    pith_op *root = handle ? handle_enter(handle) : pith_module_root(module->pointer);
    Walk *walk = (Walk *)handle_made(module, walk_type, root);
    if (walk) {
        walk->op = root;
        walk->step = is_post_order ? pith_walk_post : pith_walk;
        walk->runs = module->runs;
    }
    return (PyObject *)walk;
}

static bool is_inside(const pith_op *op, const pith_op *root)
{
    while (op && op != root)
        op = pith_op_parent(op);
    return op;
}

/* The library can go on from an op that an edit has erased, but not from one that a pass has, nor
 * from one that has moved away. */
static bool can_go_on(const Walk *self)
{
    const Module *module = self->root.module;
    if (self->runs != module->runs)
        return refuse(handle_error, "a pipeline has run on the module during the walk");
    if (!pith_module_holds(module->whole, self->root.pointer))
        return refuse(handle_error, "the root of the walk has been erased");
    if (!is_inside(self->op, self->root.pointer) && pith_module_holds(module->whole, self->op))
        return refuse(handle_error, "the op has moved out of the root of the walk");
    return true;
}

static PyObject *walk_next(Walk *self)
{
    /* Another thread may end the walk while this one waits for the context. */
    if (!self->op || !module_enter(self->root.module) || !self->op || !can_go_on(self))
        return NULL;
    self->op = self->step(self->op, self->root.pointer);
    if (self->step == pith_walk_skip)
        self->step = pith_walk;
    return handle_made(self->root.module, op_type, self->op);
}

static PyObject *walk_skip(Walk *self, UNUSED PyObject *unused)
{
    if (self->step == pith_walk_post)
        return refuse(PyExc_ValueError, "a walk in post-order has been inside the op already");
    if (self->op == self->root.pointer)
        return refuse(PyExc_ValueError, "the walk has given no op yet");
    self->step = pith_walk_skip;
    return none_if(true);
}

static PyMethodDef methods[] = {METHOD("skip", walk_skip, METH_NOARGS, "($self, /)",
                                       "Leave out what is inside the op that was given last."),
                                {0}};

static PyType_Slot slots[] = {{Py_tp_doc, "An iterator over nested ops, from walk()."},
                              {Py_tp_dealloc, handle_dealloc},
                              {Py_tp_traverse, handle_traverse},
                              {Py_tp_iter, PyObject_SelfIter},
                              {Py_tp_iternext, walk_next},
                              {Py_tp_methods, methods},
                              {0}};

PyType_Spec walk_spec = {"pith.Walk", sizeof(Walk), 0, HANDLE_FLAGS, slots};
