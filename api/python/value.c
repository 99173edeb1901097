/* value.c: pith.Value, a result of an op or an argument of a block. */
#include "api/python/binding.h"

static PyObject *get_type(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    return value ? attr_new(self->module->context, pith_value_type(value)) : NULL;
}

static int set_with(Handle *self, Work *work, PyObject *attr)
{
    Job job = {.value = handle_enter(self)};
    if (!job.value || !(job.attr = attr_argument(self->module->context, attr)))
        return -1;
    return module_edit(self->module, work, job) ? 0 : -1;
}

WORK(change_type, pith_value_set_type(job->module, job->value, job->attr))

static int set_type(Handle *self, PyObject *given, UNUSED void *unused)
{
    OWNED PyObject *type = given ? to_type(self->module->context, given) : NULL;
    return given && !type ? -1 : set_with(self, change_type, type);
}

WORK_FOR_POINTER(find_location, pith_value_loc(job->module, job->value))

static PyObject *get_location(Handle *self, UNUSED void *unused)
{
    Job job = {.value = handle_enter(self)};
    if (!job.value)
        return NULL;
    return attr_made(self->module->context, module_ask(self->module, find_location, job));
}

WORK(change_location, pith_value_set_loc(job->module, job->value, job->attr))

static int set_location(Handle *self, PyObject *location, UNUSED void *unused)
{
    return set_with(self, change_location, location);
}

static PyObject *get_op(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    return value ? handle_new(self->module, op_type, pith_value_op(value)) : NULL;
}

static PyObject *get_block(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    return value ? handle_new(self->module, block_type, pith_value_block(value)) : NULL;
}

static PyObject *get_index(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    return value ? PyLong_FromSize_t(pith_value_index(value)) : NULL;
}

static PyObject *get_uses(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    OWNED PyObject *list = value ? list_new() : NULL;
    for (pith_use *use = pith_value_first_use(value); use; use = pith_use_next(use))
        if (!list_add(list, handle_new(self->module, op_type, pith_use_op(use))) ||
            !list_add(list, PyLong_FromSize_t(pith_use_index(use))))
            return NULL;
    return list ? call_support("uses", "(O)", list) : NULL;
}

static PyObject *get_is_used(Handle *self, UNUSED void *unused)
{
    const pith_value *value = handle_enter(self);
    return value ? PyBool_FromLong(pith_value_first_use(value) != NULL) : NULL;
}

WORK(replace_uses, pith_value_replace_uses(job->module, job->value, job->data))

static PyObject *value_replace_uses(Handle *self, PyObject *replacement)
{
    Job job = {.value = handle_enter(self)};
    return none_if(job.value &&
                   (job.data = handle_argument(self->module, value_type, replacement)) &&
                   module_edit(self->module, replace_uses, job));
}

static const void *find_dominance(const Job *job)
{
    *(bool *)job->data = pith_value_dominates(job->module, job->value, job->op);
    return job;
}

static PyObject *value_dominates(Handle *self, PyObject *user)
{
    bool dominates;
    Job job = {.value = handle_enter(self), .data = &dominates};
    if (!job.value || !(job.op = handle_argument(self->module, op_type, user)))
        return NULL;
    return module_ask(self->module, find_dominance, job) ? PyBool_FromLong(dominates) : NULL;
}

static PyMethodDef methods[] = {METHOD("replace_uses", value_replace_uses, METH_O,
                                       "($self, replacement, /)",
                                       "Give all its uses to another value."),
                                METHOD("dominates", value_dominates, METH_O, "($self, user, /)",
                                       "Whether that op may have it as an operand."),
                                {0}};

static PyGetSetDef properties[] = {
    HANDLE_PROPERTIES,
    PROPERTY("type", get_type, set_type, "Its type. It can be set, also to the text of one."),
    PROPERTY("location", get_location, set_location, "That of an argument can be set."),
    PROPERTY("op", get_op, NULL, "The op that it is a result of, or None for an argument."),
    PROPERTY("block", get_block, NULL, "The block in which it is defined."),
    PROPERTY("index", get_index, NULL, "Which result or argument it is."),
    PROPERTY("uses", get_uses, NULL, "A tuple with an op and an operand's index for each use."),
    PROPERTY("is_used", get_is_used, NULL, "Whether it has any use."),
    {0}};

static PyType_Slot slots[] = {{Py_tp_doc, "A result of an op, or an argument of a block."},
                              HANDLE_SLOTS,
                              {Py_tp_methods, methods},
                              {Py_tp_getset, properties},
                              {0}};

PyType_Spec value_spec = {"pith.Value", sizeof(Handle), 0, HANDLE_FLAGS, slots};
