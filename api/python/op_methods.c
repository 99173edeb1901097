/* op_methods.c: the methods of pith.Op, most of which edit. */
#include "api/python/binding.h"

static PyObject *edit(Handle *self, Work *work, Job job)
{
    return none_if(module_edit(self->module, work, job));
}

/* The whole op */

WORK(erase, pith_op_erase(job->module, job->op))

static PyObject *op_erase(Handle *self, UNUSED PyObject *unused)
{
    Job job = {.op = handle_enter(self)};
    return job.op ? edit(self, erase, job) : NULL;
}

WORK(replace, pith_op_replace(job->module, job->op, job->data, job->number))

static PyObject *op_replace(Handle *self, PyObject *args)
{
    pith_op *op = handle_enter(self);
    OWNED_ARRAY void *values = op ? handle_arguments(self->module, value_type, args) : NULL;
    Job job = {.op = op, .data = values, .number = PyTuple_Size(args)};
    return values ? edit(self, replace, job) : NULL;
}

WORK(move, pith_op_move(job->module, job->op, job->block, job->next))

static PyObject *op_move(Handle *self, PyObject *place)
{
    Job job = {.op = handle_enter(self)};
    return job.op && read_place(self->module, place, &job) ? edit(self, move, job) : NULL;
}

WORK_FOR_POINTER(copy, pith_op_clone(job->module, job->op, job->block, job->next))

static PyObject *op_clone(Handle *self, PyObject *place)
{
    Job job = {.op = handle_enter(self)};
    if (!job.op || !read_place(self->module, place, &job))
        return NULL;
    return handle_made(self->module, op_type, module_edit(self->module, copy, job));
}

WORK_FOR_POINTER(split, pith_block_split(job->module, job->op))

static PyObject *op_split_block(Handle *self, UNUSED PyObject *unused)
{
    Job job = {.op = handle_enter(self)};
    return job.op ? handle_made(self->module, block_type, module_edit(self->module, split, job))
                  : NULL;
}

/* Operands and successors */

WORK(set_operand, pith_op_set_operand(job->module, job->op, job->number, job->value))

static PyObject *op_set_operand(Handle *self, PyObject *args)
{
    Py_ssize_t index;
    PyObject *value;
    Job job = {0};
    if (!PyArg_ParseTuple(args, "nO:set_operand", &index, &value) ||
        !(job.op = handle_enter(self)) || !read_index(index, pith_op_operand_count(job.op), &job) ||
        !(job.value = handle_argument(self->module, value_type, value)))
        return NULL;
    return edit(self, set_operand, job);
}

WORK(erase_operand, pith_op_erase_operand(job->module, job->op, job->number))

static PyObject *op_erase_operand(Handle *self, PyObject *args)
{
    Py_ssize_t index;
    Job job = {0};
    if (!PyArg_ParseTuple(args, "n:erase_operand", &index) || !(job.op = handle_enter(self)) ||
        !read_index(index, pith_op_operand_count(job.op), &job))
        return NULL;
    return edit(self, erase_operand, job);
}

WORK(insert_operands, pith_op_insert_operands(job->module, job->op, job->number, job->data))

static PyObject *op_insert_operands(Handle *self, PyObject *args, PyObject *keywords)
{
    OWNED_TEXT Text name = {0};
    Py_ssize_t index;
    PyObject *given;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "nO|O&:insert_operands",
                                     KEYWORDS("", "", "slot"), &index, &given, read_optional_name,
                                     &name))
        return NULL;
    if (index < 0)
        return refuse(PyExc_IndexError, "the index is negative");
    OWNED PyObject *tuple = PySequence_Tuple(given);
    pith_op *op = tuple ? handle_enter(self) : NULL;
    OWNED_ARRAY void *values = op ? handle_arguments(self->module, value_type, tuple) : NULL;
    if (!values)
        return NULL;
    pith_slot slot = {name.data, PyTuple_Size(tuple), .values = values};
    return edit(self, insert_operands, (Job){.op = op, .number = index, .data = &slot});
}

WORK(set_successor, pith_op_set_successor(job->module, job->op, job->number, job->block))

static PyObject *op_set_successor(Handle *self, PyObject *args)
{
    Py_ssize_t index;
    PyObject *block;
    Job job = {0};
    if (!PyArg_ParseTuple(args, "nO:set_successor", &index, &block) ||
        !(job.op = handle_enter(self)) ||
        !read_index(index, pith_op_successor_count(job.op), &job) ||
        !(job.block = handle_argument(self->module, block_type, block)))
        return NULL;
    return edit(self, set_successor, job);
}

/* Attributes and the location */

WORK(set_attr, pith_op_set_attr(job->module, job->op, job->name, job->attr))
WORK(erase_attr, pith_op_erase_attr(job->module, job->op, job->name))

/* An attribute with the name of an operand or a result could never be read by that name. */
static bool require_attribute_name(const Job *job)
{
    pith_slot_kind kind = pith_op_slot(job->op, job->name).kind;
    return kind == PITH_NO_SLOT || kind == PITH_PROPERTY ||
           refuse(PyExc_TypeError, "only properties and attributes can be set by name");
}

static bool delete_attr(Handle *self, PyObject *key, Job job)
{
    if (pith_op_attr(job.op, job.name))
        return module_edit(self->module, erase_attr, job);
    PyErr_SetObject(PyExc_KeyError, key);
    return false;
}

int op_set_attr(Handle *self, PyObject *key, PyObject *value)
{
    Context *context = self->module->context;
    OWNED_TEXT Text name = {0};
    OWNED PyObject *attr = value ? to_attr(context, value) : NULL;
    if ((value && !attr) || !read_name(key, &name))
        return -1;
    Job job = {.op = handle_enter(self), .name = name.data};
    if (job.op && !value)
        return delete_attr(self, key, job) ? 0 : -1;
    if (!job.op || !require_attribute_name(&job) || !(job.attr = attr_argument(context, attr)))
        return -1;
    return module_edit(self->module, set_attr, job) ? 0 : -1;
}

WORK(set_location, pith_op_set_loc(job->module, job->op, job->attr))

int op_set_location(Handle *self, PyObject *location, UNUSED void *unused)
{
    Job job = {.op = handle_enter(self)};
    if (!job.op || !(job.attr = attr_argument(self->module->context, location)))
        return -1;
    return module_edit(self->module, set_location, job) ? 0 : -1;
}

/* Questions */

static PyObject *op_has_trait(Handle *self, PyObject *given)
{
    OWNED_TEXT Text trait = {0};
    const pith_op *op = read_name(given, &trait) ? handle_enter(self) : NULL;
    return op ? PyBool_FromLong(pith_op_has_trait(op, trait.data)) : NULL;
}

static const void *find_dominance(const Job *job)
{
    *(bool *)job->data = pith_op_dominates(job->module, job->op, job->next);
    return job;
}

static PyObject *op_dominates(Handle *self, PyObject *later)
{
    bool dominates;
    Job job = {.op = handle_enter(self), .data = &dominates};
    if (!job.op || !(job.next = handle_argument(self->module, op_type, later)))
        return NULL;
    return module_ask(self->module, find_dominance, job) ? PyBool_FromLong(dominates) : NULL;
}

static const void *find_symbol(const Job *job)
{
    *(pith_op **)job->data = pith_symbol_lookup(job->module, job->op, job->attr);
    return job;
}

static PyObject *op_lookup(Handle *self, PyObject *given)
{
    Context *context = self->module->context;
    OWNED PyObject *symbol = to_attr(context, given);
    pith_op *found;
    Job job = {.op = symbol ? handle_enter(self) : NULL, .data = &found};
    if (!job.op || !(job.attr = attr_argument(context, symbol)) ||
        !module_ask(self->module, find_symbol, job))
        return NULL;
    return handle_new(self->module, op_type, found);
}

/* Diagnostics */

static const void *report(const Job *job)
{
    pith_report(job->module, job->op, (pith_severity)job->number, job->text);
    return job->number == PITH_ERROR ? NULL : job;
}

static PyObject *report_at(Handle *self, pith_severity severity, PyObject *given)
{
    OWNED_TEXT Text message = {0};
    pith_op *op = read_name(given, &message) ? handle_enter(self) : NULL;
    Job job = {.op = op, .number = severity, .text = message.data};
    return none_if(op && module_ask(self->module, report, job));
}

static PyObject *op_fail(Handle *self, PyObject *message)
{
    return report_at(self, PITH_ERROR, message);
}

static PyObject *op_warn(Handle *self, PyObject *message)
{
    return report_at(self, PITH_WARNING, message);
}

PyMethodDef op_methods[] = {
    WALK_METHOD,
    TEXT_METHOD,
    METHOD("has_trait", op_has_trait, METH_O, "($self, name, /)",
           "Whether its declaration has the trait, such as 'Terminator'."),
    METHOD("dominates", op_dominates, METH_O, "($self, later, /)",
           "Whether every path to the other op passes this one first, or enters it."),
    METHOD("lookup", op_lookup, METH_O, "($self, symbol, /)",
           "The op that a symbol or a plain name stands for here, or None."),
    METHOD("build_before", build_by_slots, WITH_KEYWORDS, BUILD_PARAMETERS,
           "As Block.build, but before this op."),
    METHOD("create_before", build_generic, WITH_KEYWORDS, CREATE_PARAMETERS,
           "As Block.create, but before this op."),
    METHOD("erase", op_erase, METH_NOARGS, "($self, /)",
           "Erase it. Nothing outside may use what it defines."),
    METHOD("replace", op_replace, METH_VARARGS, "($self, /, *values)",
           "Give the uses of each result to one of the values, and erase the op."),
    METHOD("move", op_move, METH_O, "($self, place, /)",
           "Move it before an op, or to the end of a block."),
    METHOD("clone", op_clone, METH_O, "($self, place, /)",
           "Put a copy before an op or at the end of a block, and return it."),
    METHOD("split_block", op_split_block, METH_NOARGS, "($self, /)",
           "Move it and the ops after it to a new block, and return that."),
    METHOD("set_operand", op_set_operand, METH_VARARGS, "($self, index, value, /)",
           "Use another value."),
    METHOD("insert_operands", op_insert_operands, WITH_KEYWORDS,
           "($self, index, values, /, slot=None)",
           "Insert operands at an index in a slot, or among all operands."),
    METHOD("erase_operand", op_erase_operand, METH_VARARGS, "($self, index, /)",
           "Remove one operand."),
    METHOD("set_successor", op_set_successor, METH_VARARGS, "($self, index, block, /)",
           "Branch to another block."),
    METHOD("fail", op_fail, METH_O, "($self, message, /)", "Raise pith.Error at its location."),
    METHOD("warn", op_warn, METH_O, "($self, message, /)",
           "Issue a pith.DiagnosticWarning at its location."),
    {0}};
