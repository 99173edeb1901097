/* build.c: make an op for the host, from lists of its parts or by the names of its slots. */
#include "api/edit.h"
#include "ir/support/limits.h"
#include "ir/traits/inference.h"
#include "language/dialect.h"

static void insert_new_op(Edit *edit, const OpSpec *spec)
{
    require_place(edit, spec->region_count > 0);
    edit->op = rewriter_create(edit->rewriter, spec);
    analyses_note_op(edit->module, edit->op);
}

static const OpDef *op_def_of(const Edit *edit, const char *name)
{
    const OpDef *def = op_def_if_known(edit->ctx, str(name));
    if (def)
        return def;
    enter_own_floats(edit->module->context);
    return op_def_named(edit->ctx, str(name));
}

static void require_types(const Edit *edit, const pith_type *const *types, size_t count)
{
    require(edit, types || !count, "a list of types or blocks is NULL");
    for (size_t i = 0; i < count; i++)
        require(edit, attr_is_type(as_attr(types[i])), "a result type is no type");
}

static void require_blocks(const Edit *edit, pith_block *const *blocks, size_t count)
{
    require(edit, blocks || !count, "a list of types or blocks is NULL");
    for (size_t i = 0; i < count; i++)
        require_block(edit, as_block(blocks[i]));
}

/* From lists */

static void require_spec(const Edit *edit, const pith_op_spec *spec)
{
    require(edit, spec && spec->name && *spec->name, "the op has no name");
    require(edit,
            spec->operand_count <= LIMIT_LIST && spec->result_count <= LIMIT_LIST &&
                spec->successor_count <= LIMIT_LIST && spec->region_count <= LIMIT_LIST,
            "a count exceeds the limit on lists");
    require(edit, spec->attributes || !edit->follows_failed_parse,
            "the attributes are NULL after a failed pith_attr_parse");
    require(edit, !spec->attributes || attr_is(as_attr(spec->attributes), ATTR_DICTIONARY),
            "the attributes are not a dictionary");
    require_types(edit, spec->result_types, spec->result_count);
    require_blocks(edit, spec->successors, spec->successor_count);
}

static void create_op(Edit *edit)
{
    const pith_op_spec *spec = edit->details;
    require_spec(edit, spec);
    edit->values = values_array((Value *const *)spec->operands, spec->operand_count);
    require_values(edit, edit->values);
    Attr attributes = as_attr(spec->attributes);
    OpSpec made = {.def = op_def_of(edit, spec->name),
                   .loc = spec->location_of ? as_op(spec->location_of)->loc : LOC_NONE,
                   .operands = edit->values,
                   .results = {(const Type *)spec->result_types, spec->result_count},
                   .attributes = dictionary_count(attributes) ? attributes : NULL,
                   .successors = (Block *const *)spec->successors,
                   .successor_count = spec->successor_count,
                   .region_count = spec->region_count};
    insert_new_op(edit, &made);
}

pith_op *pith_op_create(pith_module *module, const pith_op_spec *spec, pith_block *block,
                        pith_op *next)
{
    Edit edit = {create_op, .details = spec, .block = as_block(block), .next = as_op(next)};
    return run_edit(module, &edit) ? (pith_op *)edit.op : NULL;
}

/* By slots */

typedef struct Request {
    const pith_slot *slots;
    size_t count;
} Request;

/* An op in the making. */
typedef struct Assembly {
    Edit *edit;
    Arena *arena;
    Request given;
    const Slot **targets; /* the slot that each given one names, or NULL for an attribute */
    OpSpec spec;
    ValueVec operands;
    BlockVec successors;
    AttrVec *results;     /* for each result slot */
    NamedAttrVec entries; /* properties and attributes */
} Assembly;

static const Slot *slot_named(const Assembly *a, const char *name)
{
    const OpDef *def = a->spec.def;
    require(a->edit, name, "a slot has no name");
    const Slot *slot = layout_find(&def->layout, str(name));
    if (slot || strchr(name, '.'))
        return slot;
    Suggestion suggestion = {.wanted = str(name)};
    for_each_item(other, &def->layout.all)
        suggestion_consider(&suggestion, attr_str(other->name));
    fail_at(a->edit->ctx, a->spec.loc, "'%s' has no slot '%s'%s", def->name->data, name,
            suggestion_text(a->arena, &suggestion));
}

static void add_entry(Assembly *a, Attr name, Attr value)
{
    for_each_item(entry, &a->entries)
        if (entry->name == name)
            fail_at(a->edit->ctx, a->spec.loc, "'%s' is given twice, or follows from other slots",
                    name->data);
    if (value)
        vec_push(a->arena, &a->entries, (NamedAttr){name, value});
}

static void add_sizes(Assembly *a, const Slot *property, Ints sizes)
{
    Context *ctx = a->edit->ctx;
    if (property)
        add_entry(a, property->name, attr_int_array(ctx, common(ctx)->i32, sizes));
}

static Attr only_attr(const Assembly *a, const pith_slot *given)
{
    Attr attr = given->count == 1 && given->attrs ? as_attr(given->attrs[0]) : NULL;
    if (!is_attribute(attr))
        fail_at(a->edit->ctx, a->spec.loc, "'%s' takes one attribute", given->name);
    return attr;
}

static void add_property(Assembly *a, const Slot *slot, const pith_slot *given)
{
    enter_own_floats(a->edit->module->context);
    add_entry(a, slot->name, converted_for(a->arena, slot, only_attr(a, given), a->spec.loc));
}

static void add_items(Assembly *a, const Slot *slot, const pith_slot *given)
{
    Values values = values_array((Value *const *)given->values, given->count);
    switch (slot->kind) {
    case SLOT_OPERAND:
        require_values(a->edit, values);
        values_append(a->arena, &a->operands, values);
        break;
    case SLOT_RESULT:
        require_types(a->edit, given->attrs, given->count);
        for (size_t i = 0; i < given->count; i++)
            vec_push(a->arena, &a->results[slot->index], as_attr(given->attrs[i]));
        break;
    case SLOT_PROPERTY:
        if (given->count)
            add_property(a, slot, given);
        break;
    case SLOT_REGION: a->spec.region_count += given->count; break;
    default:
        require_blocks(a->edit, given->blocks, given->count);
        for (size_t i = 0; i < given->count; i++)
            vec_push(a->arena, &a->successors, as_block(given->blocks[i]));
    }
}

/* Properties are the verifier's to miss, since the host may set them later. */
static void require_count(const Assembly *a, const Slot *slot, size_t count)
{
    bool is_needed =
        slot->arity == ARITY_ONE && (slot->kind == SLOT_OPERAND || slot->kind == SLOT_SUCCESSOR);
    if (count ? count > 1 && slot->arity <= ARITY_OPTIONAL : is_needed)
        fail_at(a->edit->ctx, a->spec.loc, "the slot '%s' of '%s' takes one item, but got %zu",
                slot->name->data, a->spec.def->name->data, count);
}

/* Returns how many items the slot has got. */
static size_t fill_slot(Assembly *a, const Slot *slot)
{
    IntVec lists = {0};
    size_t count = 0;
    for (size_t i = 0; i < a->given.count; i++) {
        const pith_slot *given = &a->given.slots[i];
        if (a->targets[i] != slot)
            continue;
        require(a->edit, given->count <= LIMIT_LIST - count, "a count exceeds the limit on lists");
        add_items(a, slot, given);
        count += given->count;
        if (slot->segments)
            vec_push(a->arena, &lists, (int64_t)given->count);
    }
    require_count(a, slot, count);
    add_sizes(a, slot->segments, ints_of(&lists));
    a->spec.region_count += slot->kind == SLOT_REGION && slot->arity == ARITY_ONE && !count;
    return count;
}

static void fill_slots(Assembly *a)
{
    const OpDef *def = a->spec.def;
    Context *ctx = a->edit->ctx;
    a->targets = arena_array(a->arena, const Slot *, a->given.count);
    for (size_t i = 0; i < a->given.count; i++) {
        const pith_slot *given = &a->given.slots[i];
        if (!(a->targets[i] = slot_named(a, given->name)))
            add_entry(a, attr_string(ctx, str(given->name)), only_attr(a, given));
    }
    int64_t *sizes = arena_array(a->arena, int64_t, def->layout.all.count);
    for_each_item(slot, &def->layout.all)
        sizes[slot->number] = (int64_t)fill_slot(a, slot);
    add_sizes(a, def->operand_segments, (Ints){sizes, def->layout.of[SLOT_OPERAND].count});
}

static void set_entries(Assembly *a)
{
    if (a->entries.count)
        a->spec.attributes = attr_dictionary(a->edit->ctx, a->entries.items, a->entries.count);
}

/* Most ops have one result of the type of their first operand, which needs no evaluation. */
static bool copy_operand_type(Assembly *a)
{
    const OpDef *def = a->spec.def;
    for_each_item(inference, &def->inferences)
        if (inference->target == def->layout.of[SLOT_RESULT].items &&
            inference->target->arity == ARITY_ONE && inference->same_as == def->layout.all.items &&
            inference->same_as->kind == SLOT_OPERAND && inference->same_as->arity == ARITY_ONE) {
            *a->results = (AttrVec){&a->operands.items[0]->type, 1, 0};
            return true;
        }
    return false;
}

static void infer_results(Assembly *a)
{
    enter_own_floats(a->edit->module->context);
    if (!infer_new_results(a->arena, &a->spec, a->results, &a->spec.results))
        fail_at(a->edit->ctx, a->spec.loc, "the result types of '%s' cannot be inferred",
                a->spec.def->name->data);
}

static void find_results(Assembly *a)
{
    const OpDef *def = a->spec.def;
    const Slots *slots = &def->layout.of[SLOT_RESULT];
    if (slots->count == 1 && (a->results->count || copy_operand_type(a)))
        a->spec.results = attrs_of(a->results);
    else if (slots->count)
        infer_results(a);
    if (!def->result_segments)
        return;
    IntVec sizes = {0};
    for_each_item(slot, slots)
        vec_push(a->arena, &sizes, a->results[slot->index].count);
    add_sizes(a, def->result_segments, ints_of(&sizes));
    set_entries(a);
}

static void build_op(Edit *edit)
{
    Assembly a = {edit, edit->rewriter->scratch, .given = *(const Request *)edit->details};
    require(edit, edit->name && *edit->name, "the op has no name");
    require(edit, a.given.slots || !a.given.count, "the list of slots is NULL");
    a.spec.loc = edit->attr ? required_location(edit, edit->attr) : LOC_NONE;
    a.spec.def = op_def_of(edit, edit->name);
    if (!a.spec.def->registered) {
        enter_own_floats(edit->module->context);
        Suggestion suggestion = suggest_op(edit->ctx, a.arena, str(edit->name));
        fail_at(edit->ctx, a.spec.loc, "no dialect declares the op '%s'%s", edit->name,
                suggestion_text(a.arena, &suggestion));
    }
    a.results = arena_array(a.arena, AttrVec, a.spec.def->layout.of[SLOT_RESULT].count);
    fill_slots(&a);
    a.spec.operands = values_of(&a.operands);
    a.spec.successors = a.successors.items;
    a.spec.successor_count = a.successors.count;
    set_entries(&a);
    find_results(&a);
    insert_new_op(edit, &a.spec);
}

pith_op *pith_op_build(pith_module *module, const char *name, const pith_attr *location,
                       const pith_slot *slots, size_t count, pith_block *block, pith_op *next)
{
    Edit edit = {build_op,
                 .name = name,
                 .attr = as_attr(location),
                 .details = &(Request){slots, count},
                 .block = as_block(block),
                 .next = as_op(next)};
    return run_edit(module, &edit) ? (pith_op *)edit.op : NULL;
}

typedef struct SlotQuery {
    const char *op_name, *name;
    pith_span *span;
    const OpDef *def;
} SlotQuery;

static Status find_declaration(Call *call)
{
    SlotQuery *query = call->data;
    require_argument(call, query->op_name && *query->op_name, "op_name");
    require_argument(call, query->name, "name");
    require_argument(call, query->span, "span");
    query->def = op_def_named(call->ctx, str(query->op_name));
    return true;
}

/* A builder may ask for each slot of each op, so a known op takes no protected call. */
bool pith_declared_slot(pith_context *context, const char *op_name, const char *name,
                        pith_span *span)
{
    SlotQuery query = {op_name, name, span, NULL};
    if (span)
        *span = (pith_span){0};
    if (context && op_name && name && span)
        query.def = op_def_if_known(context->ctx, str(op_name));
    if (!query.def && !call_in_context(context, find_declaration, &query))
        return false;
    *span = public_span(layout_find(&query.def->layout, str(name)), (Span){0});
    return true;
}
