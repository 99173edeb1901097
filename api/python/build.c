/* build.c: make ops, from the names of their slots or from the parts of the generic form. */
#include "api/python/binding.h"

static bool read_optional(Context *context, PyObject *given, const pith_attr **attr)
{
    return given == Py_None || (*attr = attr_argument(context, given));
}

/* To the library, NULL attributes may be the result of an earlier failure. */
static pith_op *create_op(pith_module *module, pith_op_spec spec, pith_block *block, pith_op *next)
{
    if (!spec.attributes)
        spec.attributes = pith_attr_make(pith_module_context(module),
                                         &(pith_parts){.kind = PITH_ATTR_DICTIONARY});
    return pith_op_create(module, &spec, block, next);
}

/* The kinds of slots. What a plain value means depends on them: "i32" is a type for a result and a
 * string for a property, and [] is no operands or an empty array. */

WORK(find_slot, pith_declared_slot(job->context, job->name, job->text, job->data))

static bool slot_kind(Context *context, const Text *op, const Text *slot, pith_slot_kind *kind)
{
    pith_span span = {0};
    Job job = {.name = op->data, .text = slot->data, .data = &span};
    bool is_known = context_enter(context) && perform(context, find_slot, job);
    *kind = span.kind;
    return is_known;
}

/* Step 1: from keyword arguments to drafts of slots */

typedef struct Draft {
    Text name;
    pith_slot_kind kind;
    PyObject *items; /* a tuple, or for regions their number */
    void *pointers;
} Draft;

typedef struct Drafts {
    Draft *items;
    size_t count, capacity;
} Drafts;

static void drop_drafts(Drafts *drafts)
{
    for (size_t i = 0; i < drafts->count; i++) {
        drop_text(&drafts->items[i].name);
        Py_DECREF(drafts->items[i].items);
        PyMem_Free(drafts->items[i].pointers);
    }
    PyMem_Free(drafts->items);
}

/* `items` may be the NULL of a failure. */
static bool add_draft(Drafts *drafts, const Text *name, pith_slot_kind kind, PyObject *items)
{
    if (!items)
        return false;
    if (drafts->count == drafts->capacity) {
        size_t capacity = 2 * drafts->capacity + 4;
        Draft *grown = PyMem_Realloc(drafts->items, capacity * sizeof *grown);
        if (!grown)
            return PyErr_NoMemory();
        *drafts = (Drafts){grown, drafts->count, capacity};
    }
    Py_INCREF(name->owner);
    drafts->items[drafts->count++] = (Draft){*name, kind, .items = Py_NewRef(items)};
    return true;
}

static bool is_list(PyObject *object)
{
    return PyList_Check(object) || PyTuple_Check(object);
}

static PyObject *as_tuple(PyObject *object)
{
    return is_list(object) ? PySequence_Tuple(object) : PyTuple_Pack(1, object);
}

/* A list of lists is for a `**` slot, which the library wants named once for each. */
static bool add_operands(Drafts *drafts, const Text *name, PyObject *tuple)
{
    if (PyTuple_Size(tuple) && !is_list(PyTuple_GetItem(tuple, 0)))
        return add_draft(drafts, name, PITH_OPERANDS, tuple);
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++) {
        OWNED PyObject *group = as_tuple(PyTuple_GetItem(tuple, i));
        if (!add_draft(drafts, name, PITH_OPERANDS, group))
            return false;
    }
    return true;
}

/* A name that is no slot counts as a property. The library knows whether it is an attribute. */
static PyObject *items_for(Context *context, pith_slot_kind kind, PyObject *value)
{
    if (kind == PITH_REGIONS)
        return PyNumber_Index(value);
    if (kind == PITH_OPERANDS || kind == PITH_SUCCESSORS)
        return as_tuple(value);
    OWNED PyObject *part = kind == PITH_RESULTS ? as_tuple(value) : to_attr(context, value);
    if (!part)
        return NULL;
    return kind == PITH_RESULTS ? to_types(context, part) : PyTuple_Pack(1, part);
}

/* So that a misspelt name of operands gets the library's message, and not one about its value. */
static pith_slot_kind guess_kind(PyObject *value)
{
    PyObject *first = PyList_Check(value) && PyList_Size(value)     ? PyList_GetItem(value, 0)
                      : PyTuple_Check(value) && PyTuple_Size(value) ? PyTuple_GetItem(value, 0)
                                                                    : value;
    return Py_IS_TYPE(first, value_type)   ? PITH_OPERANDS
           : Py_IS_TYPE(first, block_type) ? PITH_SUCCESSORS
                                           : PITH_PROPERTY;
}

static bool add_slot(Drafts *drafts, Context *context, const Text *op, PyObject *pair)
{
    OWNED_TEXT Text name = {0};
    PyObject *value = PyTuple_GetItem(pair, 1);
    pith_slot_kind kind;
    if (value == Py_None)
        return true;
    if (!read_name(PyTuple_GetItem(pair, 0), &name) || !slot_kind(context, op, &name, &kind))
        return false;
    kind = kind == PITH_NO_SLOT ? guess_kind(value) : kind;
    OWNED PyObject *items = items_for(context, kind, value);
    return items && kind == PITH_OPERANDS ? add_operands(drafts, &name, items)
                                          : add_draft(drafts, &name, kind, items);
}

static bool add_slots(Drafts *drafts, Context *context, const Text *op, PyObject *slots)
{
    OWNED PyObject *pairs = slots ? PyDict_Items(slots) : list_new();
    for (Py_ssize_t i = 0; pairs && i < PyList_Size(pairs); i++)
        if (!add_slot(drafts, context, op, PyList_GetItem(pairs, i)))
            return false;
    return pairs;
}

/* Step 2 */

static bool fill_slot(Module *module, Draft *draft, pith_slot *slot)
{
    slot->name = draft->name.data;
    if (draft->kind == PITH_REGIONS) {
        slot->count = PyLong_AsSize_t(draft->items);
        return !PyErr_Occurred();
    }
    slot->count = PyTuple_Size(draft->items);
    if (draft->kind == PITH_OPERANDS)
        slot->values = draft->pointers = handle_arguments(module, value_type, draft->items);
    else if (draft->kind == PITH_SUCCESSORS)
        slot->blocks = draft->pointers = handle_arguments(module, block_type, draft->items);
    else
        slot->attrs = draft->pointers = attr_arguments(module->context, draft->items);
    return draft->pointers;
}

WORK_FOR_POINTER(build, pith_op_build(job->module, job->name, job->attr, job->data, job->number,
                                      job->block, job->next))

PyObject *build_by_slots(Handle *place, PyObject *args, PyObject *slots)
{
    Module *module = place->module;
    OWNED_TEXT Text name = {0};
    __attribute__((cleanup(drop_drafts))) Drafts drafts = {0};
    PyObject *location = Py_None;
    if (!PyArg_ParseTuple(args, "O&|O:build", read_name, &name, &location) ||
        !add_slots(&drafts, module->context, &name, slots))
        return NULL;
    OWNED_ARRAY pith_slot *filled = array_new(drafts.count, sizeof *filled);
    Job job = {.name = name.data, .data = filled, .number = drafts.count};
    if (!filled || !read_place(module, (PyObject *)place, &job) ||
        !read_optional(module->context, location, &job.attr))
        return NULL;
    for (size_t i = 0; i < drafts.count; i++)
        if (!fill_slot(module, &drafts.items[i], &filled[i]))
            return NULL;
    return handle_made(module, op_type, module_edit(module, build, job));
}

/* The generic form */

static const void *create(const Job *job)
{
    pith_op *op = create_op(job->module, *(const pith_op_spec *)job->data, job->block, job->next);
    if (!op || !job->attr || pith_op_set_loc(job->module, op, job->attr))
        return op;
    pith_op_erase(job->module, op);
    return NULL;
}

typedef struct Generic {
    PyObject *operands, *results, *attributes, *successors, *location;
} Generic;

static PyObject *create_from(Handle *place, pith_op_spec spec, Generic parts)
{
    Module *module = place->module;
    Job job = {.data = &spec};
    if (!read_place(module, (PyObject *)place, &job) ||
        !read_optional(module->context, parts.location, &job.attr) ||
        !read_optional(module->context, parts.attributes, &spec.attributes))
        return NULL;
    OWNED_ARRAY void *operands = handle_arguments(module, value_type, parts.operands);
    OWNED_ARRAY void *results = operands ? attr_arguments(module->context, parts.results) : NULL;
    OWNED_ARRAY void *blocks =
        results ? handle_arguments(module, block_type, parts.successors) : NULL;
    if (!blocks)
        return NULL;
    spec.operands = operands;
    spec.operand_count = PyTuple_Size(parts.operands);
    spec.result_types = results;
    spec.result_count = PyTuple_Size(parts.results);
    spec.successors = blocks;
    spec.successor_count = PyTuple_Size(parts.successors);
    return handle_made(module, op_type, module_edit(module, create, job));
}

PyObject *build_generic(Handle *place, PyObject *args, PyObject *keywords)
{
    Context *context = place->module->context;
    OWNED_TEXT Text name = {0};
    OWNED PyObject *nothing = PyTuple_New(0);
    Generic given = {nothing, nothing, Py_None, nothing, Py_None};
    Py_ssize_t regions = 0;
    if (!PyArg_ParseTupleAndKeywords(
            args, keywords, "O&|OO$OOnO:create",
            KEYWORDS("", "operands", "results", "attributes", "successors", "regions", "location"),
            read_name, &name, &given.operands, &given.results, &given.attributes, &given.successors,
            &regions, &given.location))
        return NULL;
    OWNED PyObject *operands = PySequence_Tuple(given.operands);
    OWNED PyObject *results = operands ? to_types(context, given.results) : NULL;
    OWNED PyObject *attributes = results ? to_optional_attr(context, given.attributes) : NULL;
    OWNED PyObject *successors = attributes ? PySequence_Tuple(given.successors) : NULL;
    if (!successors)
        return NULL;
    return create_from(place, (pith_op_spec){name.data, .region_count = regions},
                       (Generic){operands, results, attributes, successors, given.location});
}
