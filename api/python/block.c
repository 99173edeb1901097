/* block.c: pith.Region and pith.Block.
 *
 * Iterating over either goes over a tuple, so the loop may edit as it likes. */
#include "api/python/binding.h"

static PyObject *iterator_over(PyObject *tuple)
{
    OWNED PyObject *owned = tuple;
    return owned ? PyObject_GetIter(owned) : NULL;
}

/* Sets `region` and `data`: before a block, or at the end of a region. */
static bool read_block_place(Module *module, PyObject *place, Job *job)
{
    if (Py_IS_TYPE(place, region_type))
        return (job->region = handle_argument(module, region_type, place));
    if (!Py_IS_TYPE(place, block_type))
        return refuse(PyExc_TypeError,
                      "a place is a pith.Block to go before, or a pith.Region to end");
    job->data = handle_argument(module, block_type, place);
    return (job->region = pith_block_region(job->data));
}

/* Regions */

static PyObject *region_get_op(Handle *self, UNUSED void *unused)
{
    return handle_made(self->module, op_type, pith_region_op(handle_enter(self)));
}

static PyObject *region_get_blocks(Handle *self, UNUSED void *unused)
{
    const pith_region *region = handle_enter(self);
    OWNED PyObject *list = region ? list_new() : NULL;
    for (pith_block *block = pith_region_first_block(region); block; block = pith_block_next(block))
        if (!list_add(list, handle_new(self->module, block_type, block)))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

static PyObject *region_iterate(Handle *self)
{
    return iterator_over(region_get_blocks(self, NULL));
}

static const void *add_block(const Job *job)
{
    const pith_attr *const *types = job->data;
    pith_block *block = pith_block_create(job->module, job->region);
    for (size_t i = 0; block && i < job->number; i++)
        if (!pith_block_add_argument(job->module, block, types[i])) {
            pith_block_erase(job->module, block);
            return NULL;
        }
    return block;
}

static PyObject *region_add_block(Handle *self, PyObject *args)
{
    Context *context = self->module->context;
    OWNED PyObject *tuple = to_types(context, args);
    pith_region *region = tuple ? handle_enter(self) : NULL;
    OWNED_ARRAY const pith_attr **types = region ? attr_arguments(context, tuple) : NULL;
    if (!types)
        return NULL;
    Job job = {.region = region, .data = types, .number = PyTuple_Size(tuple)};
    return handle_made(self->module, block_type, module_edit(self->module, add_block, job));
}

typedef struct RegionMove {
    pith_region *from;
    pith_block *next;
} RegionMove;

static const void *move_region(const Job *job)
{
    const RegionMove *move = job->data;
    return pith_region_move(job->module, move->from, job->region, move->next) ? job : NULL;
}

static PyObject *region_move(Handle *self, PyObject *place)
{
    pith_region *from = handle_enter(self);
    Job job = {0};
    if (!from || !read_block_place(self->module, place, &job))
        return NULL;
    job.data = &(RegionMove){from, job.data};
    return none_if(module_edit(self->module, move_region, job));
}

static PyMethodDef region_methods[] = {
    METHOD("add_block", region_add_block, METH_VARARGS, "($self, /, *types)",
           "Add a last block with arguments of these types, and return it."),
    METHOD("move_blocks", region_move, METH_O, "($self, place, /)",
           "Move all its blocks before a block, or to the end of a region."),
    {0}};

static PyGetSetDef region_properties[] = {
    HANDLE_PROPERTIES,
    PROPERTY("op", region_get_op, NULL, "The op that it is part of."),
    PROPERTY("blocks", region_get_blocks, NULL, "A tuple of its blocks."),
    {0}};

static PyType_Slot region_slots[] = {{Py_tp_doc, "A list of blocks in an op."},
                                     HANDLE_SLOTS,
                                     {Py_tp_iter, region_iterate},
                                     {Py_tp_methods, region_methods},
                                     {Py_tp_getset, region_properties},
                                     {0}};

PyType_Spec region_spec = {"pith.Region", sizeof(Handle), 0, HANDLE_FLAGS, region_slots};

/* Blocks */

static PyObject *block_get_region(Handle *self, UNUSED void *unused)
{
    return handle_made(self->module, region_type, pith_block_region(handle_enter(self)));
}

static PyObject *block_get_parent(Handle *self, UNUSED void *unused)
{
    return handle_made(self->module, op_type, pith_block_parent(handle_enter(self)));
}

static PyObject *block_get_first(Handle *self, UNUSED void *unused)
{
    const pith_block *block = handle_enter(self);
    return block ? handle_new(self->module, op_type, pith_block_first_op(block)) : NULL;
}

static PyObject *block_get_last(Handle *self, UNUSED void *unused)
{
    const pith_block *block = handle_enter(self);
    return block ? handle_new(self->module, op_type, pith_block_last_op(block)) : NULL;
}

static PyObject *block_get_ops(Handle *self, UNUSED void *unused)
{
    const pith_block *block = handle_enter(self);
    OWNED PyObject *list = block ? list_new() : NULL;
    for (pith_op *op = pith_block_first_op(block); op; op = pith_op_next(op))
        if (!list_add(list, handle_new(self->module, op_type, op)))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

static PyObject *block_iterate(Handle *self)
{
    return iterator_over(block_get_ops(self, NULL));
}

static PyObject *block_get_arguments(Handle *self, UNUSED void *unused)
{
    const pith_block *block = handle_enter(self);
    OWNED PyObject *list = block ? list_new() : NULL;
    for (size_t i = 0; i < pith_block_argument_count(block); i++)
        if (!list_add(list, handle_new(self->module, value_type, pith_block_argument(block, i))))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

WORK_FOR_POINTER(add_argument, pith_block_add_argument(job->module, job->block, job->attr))

static PyObject *block_add_argument(Handle *self, PyObject *given)
{
    Context *context = self->module->context;
    OWNED PyObject *type = to_type(context, given);
    Job job = {.block = type ? handle_enter(self) : NULL};
    if (!job.block || !(job.attr = attr_argument(context, type)))
        return NULL;
    return handle_made(self->module, value_type, module_edit(self->module, add_argument, job));
}

WORK(erase_argument, pith_block_erase_argument(job->module, job->block, job->number))

static PyObject *block_erase_argument(Handle *self, PyObject *args)
{
    Py_ssize_t index;
    Job job = {0};
    return none_if(PyArg_ParseTuple(args, "n:erase_argument", &index) &&
                   (job.block = handle_enter(self)) &&
                   read_index(index, pith_block_argument_count(job.block), &job) &&
                   module_edit(self->module, erase_argument, job));
}

WORK(move_block, pith_block_move(job->module, job->block, job->region, job->data))

static PyObject *block_move(Handle *self, PyObject *place)
{
    Job job = {.block = handle_enter(self)};
    return none_if(job.block && read_block_place(self->module, place, &job) &&
                   module_edit(self->module, move_block, job));
}

WORK(erase_block, pith_block_erase(job->module, job->block))

static PyObject *block_erase(Handle *self, UNUSED PyObject *unused)
{
    Job job = {.block = handle_enter(self)};
    return none_if(job.block && module_edit(self->module, erase_block, job));
}

static PyMethodDef block_methods[] = {
    METHOD("build", build_by_slots, WITH_KEYWORDS, BUILD_PARAMETERS,
           "Add a declared op at the end, by the names of its slots, and return it.\n\n"
           "Result types that are left out are inferred. A name with a dot is an attribute."),
    METHOD("create", build_generic, WITH_KEYWORDS, CREATE_PARAMETERS,
           "Add any op at the end, from the parts of its generic form, and return it."),
    METHOD("add_argument", block_add_argument, METH_O, "($self, type, /)",
           "Add a last argument and return it. A function's type is kept in step."),
    METHOD("erase_argument", block_erase_argument, METH_VARARGS, "($self, index, /)",
           "Erase an unused argument. A function's type is kept in step."),
    METHOD("move", block_move, METH_O, "($self, place, /)",
           "Move it before a block, or to the end of a region."),
    METHOD("erase", block_erase, METH_NOARGS, "($self, /)",
           "Erase it. Nothing outside may branch to it or use what it defines."),
    {0}};

static PyGetSetDef block_properties[] = {
    HANDLE_PROPERTIES,
    PROPERTY("region", block_get_region, NULL, "The region that holds it."),
    PROPERTY("parent", block_get_parent, NULL, "The op around it."),
    PROPERTY("arguments", block_get_arguments, NULL, "A tuple of its arguments."),
    PROPERTY("ops", block_get_ops, NULL, "A tuple of its ops."),
    PROPERTY("first", block_get_first, NULL, "Its first op, or None."),
    PROPERTY("last", block_get_last, NULL, "Its last op, or None."),
    {0}};

static PyType_Slot block_slots[] = {{Py_tp_doc, "A list of ops, with arguments."},
                                    HANDLE_SLOTS,
                                    {Py_tp_iter, block_iterate},
                                    {Py_tp_methods, block_methods},
                                    {Py_tp_getset, block_properties},
                                    {0}};

PyType_Spec block_spec = {"pith.Block", sizeof(Handle), 0, HANDLE_FLAGS, block_slots};
