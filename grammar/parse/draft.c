/* draft.c: make an op, a type or an attribute of what its format has read. */
#include "grammar/parse/custom.h"
#include "ir/support/limits.h"
#include "ir/traits/inference.h"

static Field *new_fields(Parser *p, const Format *format)
{
    const Slots *slots = &format->layout->all;
    size_t whole_count = format->uses_whole ? SLOT_KIND_COUNT : 0;
    Field *fields = arena_array(p->scratch, Field, slots->count + whole_count);
    for (size_t i = 0; i < slots->count; i++)
        fields[i].slot = &slots->items[i];
    for (size_t i = 0; i < whole_count; i++)
        fields[slots->count + i].slot = &format->whole[i];
    return fields;
}

Field *draft_field(Parser *p, Draft *draft, const char *slot_name)
{
    const Slot *slot = layout_find(draft->layout, str(slot_name));
    if (!slot)
        parser_fail(p, draft->position, "has no '%s', which its directive needs", slot_name);
    return &draft->fields[slot->number];
}

Field *draft_common_field(Parser *p, Draft *draft, CommonName name)
{
    const Slot *slot = layout_slot(draft->layout, common(p->ctx)->names[name]);
    return slot ? &draft->fields[slot->number]
                : draft_field(p, draft, common(p->ctx)->names[name]->data);
}

Field *draft_whole(Draft *draft, SlotKind kind)
{
    return &draft->fields[draft->layout->all.count + kind];
}

void field_add_types(Parser *p, Field *field, Types types)
{
    vec_reserve(p->scratch, &field->types, field->types.count + types.count);
    for (size_t i = 0; i < types.count; i++)
        field->types.items[field->types.count++] = types.items[i];
}

/* The fields of one kind of slot. `whole` is that of draft_whole, or NULL if there is none. */
typedef struct Fields {
    Field *items;
    uint32_t count;
    Field *whole;
} Fields;

static inline Fields fields_of(Draft *draft, SlotKind kind)
{
    const Slots *slots = &draft->layout->of[kind];
    return (Fields){draft->fields + (slots->items - draft->layout->all.items), slots->count,
                    draft->def->format->uses_whole ? draft_whole(draft, kind) : NULL};
}

/* Lists that were written as one */

void fail_type_count(Parser *p, const char *position, size_t operands, size_t types)
{
    parser_fail(p, position,
                "number of operands and types do not match: got %zu operands and %zu types",
                operands, types);
}

static _Noreturn void fail_counts(Parser *p, const Draft *draft, const ValueNameVec *names,
                                  size_t name_count, size_t type_count)
{
    fail_type_count(p, names->count ? names->items->text.data : draft->position, name_count,
                    type_count);
}

/* How many of `total` values go to a slot. What does not add up is left for the verifier. */
static uint32_t count_for_slot(const Draft *draft, const Slot *slot, uint32_t total, uint32_t left)
{
    const Slots *slots = &draft->layout->of[slot->kind];
    const Slot *segments =
        slot->kind == SLOT_OPERAND ? draft->def->operand_segments : draft->def->result_segments;
    Attr sizes = segments ? dictionary_find(draft->attributes, segments->name) : NULL;
    uint32_t fixed = slots->count - slots->variable_count;
    uint64_t count = 1;
    if (attr_is(sizes, ATTR_DENSE_ARRAY) && int_array_count(sizes) == slots->count &&
        type_is_signless(sizes->children[0], 32))
        count = (uint64_t)int_array_at(sizes, slot->index);
    else if (slot->arity != ARITY_ONE)
        count = total > fixed ? (total - fixed) / slots->variable_count : 0;
    return count < left ? (uint32_t)count : left;
}

/* Moves the first items of one list to another, which must not grow afterwards. */
#define take_items(to, from, taken)                                                                \
    do {                                                                                           \
        uint32_t moved = (taken);                                                                  \
        if (moved) {                                                                               \
            (to)->items = (from)->items, (to)->count = moved;                                      \
            (from)->items += moved, (from)->count -= moved;                                        \
        }                                                                                          \
    } while (0)

/* Hands out what `operands`, `type(operands)` and `type(results)` read. Any excess stays. */
NOT_INLINED static void split_whole(Parser *p, Draft *draft)
{
    Fields operands = fields_of(draft, SLOT_OPERAND), results = fields_of(draft, SLOT_RESULT);
    Field *all = operands.whole;
    ValueNameVec first = all->names;
    uint32_t total = all->names.count, typed = all->types.count;
    for_each_item(field, &operands) {
        total += field->names.count;
        first = first.count ? first : field->names;
    }
    if (typed && typed != total)
        fail_counts(p, draft, &first, total, typed);
    for_each_item(field, &operands) {
        take_items(&field->names, &all->names,
                   count_for_slot(draft, field->slot, total, all->names.count));
        take_items(&field->types, &all->types, typed ? field->names.count : 0);
    }
    all = results.whole;
    total = all->types.count;
    for_each_item(field, &results)
        take_items(&field->types, &all->types,
                   count_for_slot(draft, field->slot, total, all->types.count));
}

/* Types that were left out */

static Attr written_property(const Draft *draft, const Slot *slot)
{
    Attr attr = dictionary_find(draft->attributes, slot->name);
    attr = attr ? attr : draft->fields[slot->number].attr;
    return attr ? attr : slot->default_value;
}

static Datum read_draft_slot(Eval *eval, const Slot *slot)
{
    const Draft *draft = eval->subject;
    const Field *field = &draft->fields[slot->number];
    if (slot->kind == SLOT_PROPERTY)
        return datum_attr(written_property(draft, slot));
    size_t count = field->types.count + field->regions.count + field->successors.count;
    Datum *items = arena_array(eval->arena, Datum, count + 1);
    for (size_t i = 0; i < count; i++) {
        if (slot->kind == SLOT_REGION)
            items[i] = (Datum){DATUM_REGION, .region = field->regions.items[i]};
        else if (slot->kind == SLOT_SUCCESSOR)
            items[i] = (Datum){DATUM_BLOCK, .block = field->successors.items[i]};
        else
            items[i] = datum_attr(field->types.items[i]);
    }
    return slot->arity >= ARITY_MANY ? datum_list(items, count) : items[0];
}

static Eval eval_of_draft(Parser *p, Draft *draft)
{
    return (Eval){p->ctx, p->scratch, .read_slot = read_draft_slot, .subject = draft};
}

Datum draft_eval(Parser *p, Draft *draft, const Expr *expr)
{
    Eval eval = eval_of_draft(p, draft);
    return expr_eval(&eval, expr);
}

static void check_written_types(Parser *p, const Draft *draft, const Field *field)
{
    for_each_item(type, &field->types)
        if (!constraint_allows(p->ctx, field->slot->constraint, *type))
            parser_fail(p, draft->position, "'%s' must be %s, but got '%s'",
                        field->slot->name->data, field->slot->constraint->description->data,
                        attr_text(p->ctx, *type));
}

/* The type of all values of the step's target, if that takes no evaluation to tell. */
static Type evident_type(const Draft *draft, const TypeStep *step)
{
    const Slot *source = step->inference.same_as;
    if (step->only || !source)
        return step->only;
    if (source->kind == SLOT_PROPERTY)
        return datum_type(datum_attr(written_property(draft, source)));
    const AttrVec *types = &draft->fields[source->number].types;
    return types->count ? types->items[0] : NULL;
}

NOT_INLINED static void infer_field(Parser *p, Draft *draft, const TypeStep *step, uint32_t count)
{
    Eval eval = eval_of_draft(p, draft);
    infer_types(&eval, &step->inference, count,
                &draft->fields[step->inference.target->number].types);
}

/* True if it has filled in the types of its target. */
static bool run_step(Parser *p, Draft *draft, const TypeStep *step)
{
    const Inference *inference = &step->inference;
    Field *field = &draft->fields[inference->target->number];
    uint32_t count = inference->target->kind == SLOT_OPERAND ? field->names.count : 1;
    if (field->types.count || (!count && !inference->expr))
        return false;
    if (step->source)
        check_written_types(p, draft, &draft->fields[step->source->number]);
    Type type = evident_type(draft, step);
    if (!type && inference->expr)
        infer_field(p, draft, step, count);
    while (type && field->types.count < count)
        vec_push(p->scratch, &field->types, type);
    return field->types.count;
}

/* An inference fails when the types that it starts from are wrong, so those are blamed first. */
static _Noreturn void fail_inference(Parser *p, Draft *draft, const Slot *target)
{
    for (size_t i = 0; i < draft->layout->all.count; i++)
        check_written_types(p, draft, &draft->fields[i]);
    parser_fail(p, draft->position, "failed to infer the type of '%s'", target->name->data);
}

static void fill_in_types(Parser *p, Draft *draft)
{
    const Format *format = draft->def->format;
    bool progress, complete;
    do {
        progress = false;
        complete = true;
        for_each_item(step, &format->steps) {
            bool found = run_step(p, draft, step);
            progress |= found;
            complete &= found;
        }
    } while (format->is_open && progress && !complete);
    if (complete)
        return;
    for_each_item(step, &format->steps) {
        const Field *field = &draft->fields[step->inference.target->number];
        bool is_result = field->slot->kind == SLOT_RESULT && field->slot->arity == ARITY_ONE;
        if (!field->types.count && (field->names.count || is_result))
            fail_inference(p, draft, field->slot);
    }
}

/* Properties */

static void set_segment_sizes(Parser *p, Draft *draft, const Slot *property, SlotKind kind)
{
    Fields fields = fields_of(draft, kind);
    int64_t *sizes = arena_array(p->scratch, int64_t, fields.count);
    for (size_t i = 0; i < fields.count; i++)
        sizes[i] = fields.items[i].types.count;
    draft->fields[property->number].attr =
        attr_int_array(p->ctx, common(p->ctx)->i32, (Ints){sizes, fields.count});
}

static void set_sizes(Parser *p, Draft *draft)
{
    const OpDef *def = draft->def;
    const bool *implied = def->format->in_syntax;
    if (def->operand_segments && implied[def->operand_segments->number])
        set_segment_sizes(p, draft, def->operand_segments, SLOT_OPERAND);
    if (def->result_segments && implied[def->result_segments->number])
        set_segment_sizes(p, draft, def->result_segments, SLOT_RESULT);
    if (!def->layout.of[SLOT_OPERAND].variable_count)
        return;
    Fields operands = fields_of(draft, SLOT_OPERAND);
    for_each_item(field, &operands) {
        const Slot *sizes = field->slot->segments;
        if (sizes && implied[sizes->number] && !draft->fields[sizes->number].attr)
            draft->fields[sizes->number].attr =
                attr_int_array(p->ctx, common(p->ctx)->i32, ints_of(&field->sizes));
    }
}

static Attr filled_in(const Field *field)
{
    if (field->attr || field->slot->arity == ARITY_OPTIONAL)
        return field->attr;
    return field->slot->default_value;
}

static Attr gather_properties(Parser *p, Draft *draft)
{
    Fields fields = fields_of(draft, SLOT_PROPERTY);
    bool written = false;
    for_each_item(field, &fields) {
        Attr loose = draft->attributes ? property_among(draft->attributes, field->slot) : NULL;
        field->attr = loose ? loose : field->attr;
        if (!filled_in(field) && field->slot->arity == ARITY_ONE &&
            slot_form(field->slot) == FORM_LIST &&
            draft->def->format->in_syntax[field->slot->number])
            field->attr = attr_array(p->ctx, (Attrs){0});
        written |= field->attr != NULL;
    }
    if (!written)
        return draft->def->default_properties;
    NamedAttr *entries = arena_alloc(p->scratch, fields.count * sizeof *entries);
    size_t count = 0;
    for_each_item(field, &fields)
        if (filled_in(field))
            entries[count++] = (NamedAttr){field->slot->name, filled_in(field)};
    return attr_dictionary(p->ctx, entries, count);
}

/* Operands, results, successors and regions */

static Value **resolve_field(Parser *p, const Draft *draft, const Field *field, Value **values)
{
    if (field->names.count != field->types.count)
        fail_counts(p, draft, &field->names, field->names.count, field->types.count);
    for (size_t i = 0; i < field->names.count; i++)
        *values++ = parser_resolve(p, field->names.items[i], field->types.items[i]);
    return values;
}

static Values resolve_operands(Parser *p, Draft *draft)
{
    Fields fields = fields_of(draft, SLOT_OPERAND);
    size_t count = fields.whole ? fields.whole->names.count : 0;
    for_each_item(field, &fields)
        count += field->names.count;
    Value **values = arena_alloc(p->scratch, count * sizeof *values), **next = values;
    for_each_item(field, &fields)
        next = resolve_field(p, draft, field, next);
    if (!fields.whole)
        return values_array(values, count);
    const Field *excess = fields.whole;
    if (excess->names.count > excess->types.count)
        fail_counts(p, draft, &excess->names, count, (size_t)(next - values));
    resolve_field(p, draft, excess, next);
    return values_array(values, count);
}

static Types gather_results(Parser *p, Draft *draft)
{
    Fields fields = fields_of(draft, SLOT_RESULT);
    if (fields.count == 1 && !(fields.whole && fields.whole->types.count))
        return attrs_of(&fields.items->types);
    Field all = {0};
    for_each_item(field, &fields)
        field_add_types(p, &all, attrs_of(&field->types));
    if (fields.whole)
        field_add_types(p, &all, attrs_of(&fields.whole->types));
    return attrs_of(&all.types);
}

static BlockVec gather_successors(Parser *p, Draft *draft)
{
    Fields fields = fields_of(draft, SLOT_SUCCESSOR);
    BlockVec all = fields.whole ? fields.whole->successors : (BlockVec){0};
    for_each_item(field, &fields)
        for_each_item(successor, &field->successors)
            vec_push(p->scratch, &all, *successor);
    return all;
}

/* NULL stands for a required region that the syntax left out, which stays empty. */
static RegionVec gather_regions(Parser *p, Draft *draft)
{
    Fields fields = fields_of(draft, SLOT_REGION);
    if (fields.whole && fields.whole->regions.count)
        return fields.whole->regions;
    RegionVec all = {0};
    for_each_item(field, &fields) {
        if (!field->regions.count && field->slot->arity == ARITY_ONE)
            vec_push(p->scratch, &all, NULL);
        for_each_item(region, &field->regions)
            vec_push(p->scratch, &all, *region);
    }
    return all;
}

static void complete_region(Context *ctx, const Op *op, Region *region)
{
    bool has_implicit = op_has(op, TRAIT_IMPLICIT_TERMINATOR);
    if (!region->first && (has_implicit || op_has(op, TRAIT_SINGLE_BLOCK)))
        block_insert(block_create(ctx), region, NULL);
    if (!has_implicit || (region->last->last && op_has(region->last->last, TRAIT_TERMINATOR)))
        return;
    Attr name = op_trait(op, TRAIT_IMPLICIT_TERMINATOR)->arguments[0].name;
    const OpDef *def = op_def_for(ctx, name);
    const Slots *regions = &def->layout.of[SLOT_REGION];
    OpSpec spec = {def, op->loc, .region_count = regions->count - regions->variable_count};
    Op *terminator = op_create(ctx, &spec);
    for_each_region(inner, terminator)
        block_insert(block_create(ctx), inner, NULL);
    op_insert(terminator, region->last, NULL);
}

static bool has_parts(const Draft *draft, SlotKind kind)
{
    return draft->layout->of[kind].count || draft->def->format->uses_whole;
}

static Op *make_op(Parser *p, Draft *draft)
{
    OpSpec spec = {.def = draft->def, .loc = draft->loc};
    spec.operands = resolve_operands(p, draft);
    spec.results = gather_results(p, draft);
    if (has_parts(draft, SLOT_PROPERTY)) {
        set_sizes(p, draft);
        spec.properties = gather_properties(p, draft);
    }
    spec.attributes = draft->attributes;
    BlockVec successors =
        has_parts(draft, SLOT_SUCCESSOR) ? gather_successors(p, draft) : (BlockVec){0};
    RegionVec regions = has_parts(draft, SLOT_REGION) ? gather_regions(p, draft) : (RegionVec){0};
    spec.successors = successors.items;
    spec.successor_count = successors.count;
    spec.region_count = regions.count;
    Op *op = op_create(p->ctx, &spec);
    for (size_t i = 0; i < regions.count; i++)
        if (regions.items[i]) {
            region_move_blocks(regions.items[i], op_region(op, i), NULL);
            complete_region(p->ctx, op, op_region(op, i));
        }
    return op;
}

Op *format_parse_op(Parser *p, const OpDef *def, const char *name_position, Loc loc)
{
    const Format *format = def->format;
    Draft draft = {.def = def,
                   .layout = &def->layout,
                   .position = name_position,
                   .loc = loc,
                   .fields = new_fields(p, format)};
    read_elements(p, &draft, &format->elements, 0);
    if (format->uses_whole)
        split_whole(p, &draft);
    fill_in_types(p, &draft);
    Op *op = make_op(p, &draft);
    if (draft.loc_source)
        parser_share_loc(p, op, draft.loc_source);
    return op;
}

/* Types and attributes */

/* Like `#gpu<dim x>`, which later releases of MLIR write as `#gpu.dim<x>`. */
static bool is_bare_enum(const TermDef *def)
{
    const Element *first = first_element(&def->format->elements);
    return def->layout.all.count == 1 && first && first->kind == ELEMENT_PROPERTY &&
           slot_form(first->slot) == FORM_ENUM;
}

Attr format_parse_term(Parser *p, const TermDef *def, Type type, uint32_t depth)
{
    Draft draft = {.layout = &def->layout, .position = parser_position(p), .depth = depth};
    if (depth > LIMIT_NESTING)
        parser_fail(p, draft.position, "nesting is deeper than %d levels", LIMIT_NESTING);
    draft.loc = parser_loc(p, draft.position);
    if (def->format) {
        draft.fields = new_fields(p, def->format);
        bool has_brackets = is_bare_enum(def) && parser_accept(p, TOKEN_LESS);
        read_elements(p, &draft, &def->format->elements, 0);
        if (has_brackets)
            parser_expect(p, TOKEN_GREATER);
    }
    Attr *parameters = arena_array(p->scratch, Attr, def->layout.all.count);
    for_each_item(slot, &def->layout.all) {
        Attr written = draft.fields ? draft.fields[slot->number].attr : NULL;
        parameters[slot->number] = !written && slot == def->type_slot ? type : written;
    }
    return term_checked(p->ctx, def, parameters, draft.loc);
}
