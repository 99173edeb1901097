/* op.c: pith.Op, and what can be read from it. Its methods are in op_methods.c. */
#include "api/python/binding.h"

/* A module has few distinct names, and each is one pointer for the life of the context. */
static PyObject *get_name(Handle *self, UNUSED void *unused)
{
    const char *text = pith_op_name(handle_enter(self));
    if (!text)
        return NULL;
    uint64_t hash = (uintptr_t)text * UINT64_C(0x9E3779B97F4A7C15);
    CachedName *cached = &self->module->context->names[hash >> (64 - NAME_CACHE_BITS)];
    if (cached->text != text) {
        PyObject *string = string_new(text);
        if (!string)
            return NULL;
        Py_XDECREF(cached->string);
        *cached = (CachedName){text, string};
    }
    return Py_NewRef(cached->string);
}

/* Neighbours */

static PyObject *get_block(Handle *self, UNUSED void *unused)
{
    const pith_op *op = handle_enter(self);
    return op ? handle_new(self->module, block_type, pith_op_block(op)) : NULL;
}

static PyObject *neighbour(Handle *self, pith_op *(*step)(const pith_op *op))
{
    const pith_op *op = handle_enter(self);
    return op ? handle_new(self->module, op_type, step(op)) : NULL;
}

static PyObject *get_parent(Handle *self, UNUSED void *unused)
{
    return neighbour(self, pith_op_parent);
}

static PyObject *get_next(Handle *self, UNUSED void *unused)
{
    return neighbour(self, pith_op_next);
}

static PyObject *get_previous(Handle *self, UNUSED void *unused)
{
    return neighbour(self, pith_op_previous);
}

/* Operands, results, regions and successors */

static PyObject *part_at(Module *module, const pith_op *op, pith_slot_kind kind, size_t index)
{
    switch (kind) {
    case PITH_OPERANDS: return handle_new(module, value_type, pith_op_operand(op, index));
    case PITH_RESULTS: return handle_new(module, value_type, pith_op_result(op, index));
    case PITH_REGIONS: return handle_new(module, region_type, pith_op_region(op, index));
    default: return handle_new(module, block_type, pith_op_successor(op, index));
    }
}

static PyObject *parts_in(Module *module, const pith_op *op, pith_span span)
{
    OWNED PyObject *list = list_new();
    for (size_t i = 0; i < span.count; i++)
        if (!list_add(list, part_at(module, op, span.kind, span.first + i)))
            return NULL;
    return list ? PyList_AsTuple(list) : NULL;
}

static PyObject *all_parts(Handle *self, pith_slot_kind kind, size_t (*count)(const pith_op *op))
{
    const pith_op *op = handle_enter(self);
    return op ? parts_in(self->module, op, (pith_span){kind, .count = count(op)}) : NULL;
}

static PyObject *get_operands(Handle *self, UNUSED void *unused)
{
    return all_parts(self, PITH_OPERANDS, pith_op_operand_count);
}

static PyObject *get_results(Handle *self, UNUSED void *unused)
{
    return all_parts(self, PITH_RESULTS, pith_op_result_count);
}

static PyObject *get_regions(Handle *self, UNUSED void *unused)
{
    return all_parts(self, PITH_REGIONS, pith_op_region_count);
}

static PyObject *get_successors(Handle *self, UNUSED void *unused)
{
    return all_parts(self, PITH_SUCCESSORS, pith_op_successor_count);
}

static PyObject *get_result(Handle *self, UNUSED void *unused)
{
    const pith_op *op = handle_enter(self);
    if (!op)
        return NULL;
    if (pith_op_result_count(op) == 1)
        return part_at(self->module, op, PITH_RESULTS, 0);
    return PyErr_Format(PyExc_ValueError, "the op has %zu results", pith_op_result_count(op));
}

/* Slots and attributes */

static PyObject *op_slot(Handle *self, PyObject *key)
{
    OWNED_TEXT Text name = {0};
    const pith_op *op = read_name(key, &name) ? handle_enter(self) : NULL;
    if (!op)
        return NULL;
    pith_span span = pith_op_slot(op, name.data);
    if (span.kind != PITH_NO_SLOT && span.kind != PITH_PROPERTY)
        return span.is_list ? parts_in(self->module, op, span)
               : span.count ? part_at(self->module, op, span.kind, span.first)
                            : none_if(true);
    const pith_attr *attr = pith_op_attr(op, name.data);
    if (attr || span.kind == PITH_PROPERTY)
        return attr_new(self->module->context, attr);
    PyErr_SetObject(PyExc_KeyError, key);
    return NULL;
}

static int op_contains(Handle *self, PyObject *key)
{
    OWNED PyObject *found = op_slot(self, key);
    if (found)
        return found != Py_None;
    if (!PyErr_ExceptionMatches(PyExc_KeyError))
        return -1;
    PyErr_Clear();
    return false;
}

static PyObject *get_properties(Handle *self, UNUSED void *unused)
{
    const pith_op *op = handle_enter(self);
    return op ? attr_new(self->module->context, pith_op_properties(op)) : NULL;
}

static PyObject *get_attributes(Handle *self, UNUSED void *unused)
{
    const pith_op *op = handle_enter(self);
    if (!op)
        return NULL;
    Context *context = self->module->context;
    OWNED PyObject *properties = attr_new(context, pith_op_properties(op));
    OWNED PyObject *attributes = attr_new(context, pith_op_attributes(op));
    return call_support("merged_attributes", "(OO)", properties, attributes);
}

/* Locations */

WORK_FOR_POINTER(find_location, pith_op_loc(job->module, job->op))

static PyObject *get_location(Handle *self, UNUSED void *unused)
{
    Job job = {.op = handle_enter(self)};
    return job.op ? attr_made(self->module->context, module_ask(self->module, find_location, job))
                  : NULL;
}

static const void *find_position(const Job *job)
{
    *(pith_location *)job->data = pith_op_location(job->module, job->op);
    return job;
}

static PyObject *get_position(Handle *self, UNUSED void *unused)
{
    pith_location at;
    Job job = {.op = handle_enter(self), .data = &at};
    if (!job.op || !module_ask(self->module, find_position, job) || !module_enter(self->module))
        return NULL;
    if (!at.file)
        return none_if(true);
    OWNED PyObject *file = string_new(at.file);
    return call_support("Position", "(OII)", file, at.line, at.column);
}

/* Analyses */

static const void *find_effects(const Job *job)
{
    *(unsigned *)job->data = pith_op_effects(job->module, job->op);
    return job;
}

static PyObject *get_effects(Handle *self, UNUSED void *unused)
{
    unsigned effects;
    Job job = {.op = handle_enter(self), .data = &effects};
    if (!job.op || !module_ask(self->module, find_effects, job))
        return NULL;
    return call_support("Effects", "(I)", effects);
}

typedef struct Users {
    pith_op *const *ops;
    size_t count;
} Users;

static const void *find_users(const Job *job)
{
    Users *users = job->data;
    users->ops = pith_symbol_users(job->module, job->op, &users->count);
    return job;
}

/* The array is read before step 3, in which another call could replace it. */
static PyObject *get_symbol_users(Handle *self, UNUSED void *unused)
{
    Context *context = self->module->context;
    Users users = {0};
    Job job = {.op = handle_enter(self), .data = &users};
    if (!job.op)
        return NULL;
    job.module = self->module->pointer;
    bool is_found = on_large_stack(&context->reports, find_users, &job);
    OWNED PyObject *list = list_new();
    for (size_t i = 0; list && i < users.count; i++)
        if (!list_add(list, handle_new(self->module, op_type, users.ops[i])))
            Py_CLEAR(list);
    return list && reports_deliver(context, is_found) ? PyList_AsTuple(list) : NULL;
}

static PyGetSetDef properties[] = {
    HANDLE_PROPERTIES,
    PROPERTY("name", get_name, NULL, "Such as 'arith.addi'."),
    PROPERTY("block", get_block, NULL, "The block that holds it, or None for the root."),
    PROPERTY("parent", get_parent, NULL, "The op around it, or None for the root."),
    PROPERTY("next", get_next, NULL, "The op after it in its block, or None."),
    PROPERTY("previous", get_previous, NULL, "The op before it in its block, or None."),
    PROPERTY("operands", get_operands, NULL, "A tuple of the values that it uses."),
    PROPERTY("results", get_results, NULL, "A tuple of the values that it defines."),
    PROPERTY("result", get_result, NULL, "Its only result."),
    PROPERTY("regions", get_regions, NULL, "A tuple of its regions."),
    PROPERTY("successors", get_successors, NULL, "A tuple of the blocks that it may branch to."),
    PROPERTY("attributes", get_attributes, NULL, "Its properties and attributes by name."),
    PROPERTY("properties", get_properties, NULL, "The <{...}> of its generic form, or None."),
    PROPERTY("location", get_location, op_set_location, "Its location. It can be set."),
    PROPERTY("position", get_position, NULL, "The first file position in its location, or None."),
    PROPERTY("effects", get_effects, NULL, "What running it may do; false if it is pure."),
    PROPERTY("symbol_users", get_symbol_users, NULL, "The ops that may refer to this symbol."),
    {0}};

static PyType_Slot slots[] = {
    {Py_tp_doc, "An operation.\n\n"
                "op[name] is what a slot of its declaration holds, or an attribute. Attributes\n"
                "and properties can be set and deleted that way too."},
    HANDLE_SLOTS,
    {Py_tp_str, print_str},
    {Py_mp_subscript, op_slot},
    {Py_mp_ass_subscript, op_set_attr},
    {Py_sq_contains, op_contains},
    {Py_tp_methods, op_methods},
    {Py_tp_getset, properties},
    {0}};

PyType_Spec op_spec = {"pith.Op", sizeof(Handle), 0, HANDLE_FLAGS, slots};
