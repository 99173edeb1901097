/* definition.c: read and edit an op through the slots that its definition declares. */
#include "ir/ops/definition.h"

static const TraitUse *find_trait(const TraitUse *uses, size_t count, TraitKind trait)
{
    for (size_t i = 0; i < count; i++)
        if (uses[i].kind == trait)
            return &uses[i];
    return NULL;
}

const TraitUse *op_trait(const Op *op, TraitKind trait)
{
    if (!op_has(op, trait))
        return NULL;
    return find_trait(op->def->trait_uses.items, op->def->trait_uses.count, trait);
}

const TraitUse *dialect_trait(const Dialect *dialect, TraitKind trait)
{
    return find_trait(dialect->trait_uses.items, dialect->trait_uses.count, trait);
}

const DeclaredTrait *find_declared_trait(const DeclaredTraits *traits, Str name)
{
    for_each_item(trait, traits)
        if (str_equal(attr_str(trait->name), name))
            return trait;
    return NULL;
}

const DeclaredTrait *op_def_declared_trait(const OpDef *def, Str name)
{
    const DeclaredTrait *own = find_declared_trait(&def->declared_traits, name);
    return own || !def->registered ? own
                                   : find_declared_trait(&def->dialect->declared_traits, name);
}

bool op_def_has_trait(const OpDef *def, Trait trait)
{
    return trait.declared ? op_def_declared_trait(def, attr_str(trait.declared)) != NULL
                          : trait_set_has(&def->traits, trait.kind);
}

bool op_def_has_trait_named(const OpDef *def, Str name)
{
    if (op_def_declared_trait(def, name))
        return true;
    TraitKind kind = trait_named(name);
    return kind != TRAIT_COUNT && trait_set_has(&def->traits, kind);
}

const Slot *layout_find(const Layout *layout, Str name)
{
    for_each_item(slot, &layout->all)
        if (str_equal(attr_str(slot->name), name))
            return slot;
    return NULL;
}

static bool is_property(const OpDef *def, Attr name)
{
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY])
        if (slot->name == name)
            return true;
    return false;
}

static bool may_give(const Slot *property, Attr value)
{
    return !property->is_hint && (!property->is_native || !term_def(value));
}

Attr property_among(Attr attributes, const Slot *property)
{
    Attr value = dictionary_find(attributes, property->name);
    return may_give(property, value) ? value : NULL;
}

static bool gives_property(const OpDef *def, NamedAttr entry)
{
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY])
        if (slot->name == entry.name)
            return may_give(slot, entry.value);
    return false;
}

static bool has_defaults(const OpDef *def, Attr properties)
{
    for (size_t i = 0; i < dictionary_count(def->default_properties); i++)
        if (!dictionary_find(properties, dictionary_at(def->default_properties, i).name))
            return false;
    return true;
}

/* How many of the op's attributes are properties. */
static size_t count_misplaced(const Op *op)
{
    size_t count = 0;
    for (size_t i = 0; i < dictionary_count(op->attributes); i++)
        count += gives_property(op->def, dictionary_at(op->attributes, i));
    return count;
}

/* Most ops need no new dictionary. False if this one does. */
static bool sort_out_quickly(Op *op)
{
    size_t misplaced = count_misplaced(op);
    if (!misplaced && !op->properties) {
        op->properties = op->def->default_properties;
        return true;
    }
    if (!op->properties && misplaced == dictionary_count(op->attributes)) {
        op->properties = op->attributes;
        op->attributes = NULL;
        misplaced = 0;
    }
    return !misplaced && has_defaults(op->def, op->properties);
}

static void add_if_new(Arena *arena, NamedAttrVec *entries, NamedAttr entry)
{
    for_each_item(earlier, entries)
        if (earlier->name == entry.name)
            return;
    vec_push(arena, entries, entry);
}

static Attr dictionary_or_null(Context *ctx, NamedAttrVec *entries)
{
    return entries->count ? attr_dictionary(ctx, entries->items, entries->count) : NULL;
}

static _Noreturn void fail_unknown_property(Context *ctx, const OpDef *def, Loc loc, Attr name)
{
    Suggestion suggestion = {.wanted = attr_str(name)};
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY])
        suggestion_consider(&suggestion, attr_str(slot->name));
    fail_at(ctx, loc, "unknown property '%s' of '%s'%s", name->data, def->name->data,
            suggestion.best.size ? suggestion_text(scratch_open(ctx), &suggestion)
                                 : "; to keep it as an attribute, move it from <{...}> to {...}");
}

void check_properties_declared(Context *ctx, const OpDef *def, Loc loc, Attr properties)
{
    if (properties && properties->kind != ATTR_DICTIONARY)
        fail_at(ctx, loc, "expected DictionaryAttr to set properties");
    for (size_t i = 0; i < dictionary_count(properties); i++)
        if (!is_property(def, dictionary_at(properties, i).name))
            fail_unknown_property(ctx, def, loc, dictionary_at(properties, i).name);
}

void op_sort_out_properties(Context *ctx, Op *op)
{
    check_properties_declared(ctx, op->def, op->loc, op->properties);
    if (!dictionary_count(op->properties))
        op->properties = NULL;
    if (sort_out_quickly(op))
        return;
    Arena *scratch = scratch_open(ctx);
    NamedAttrVec properties = {0}, attributes = {0};
    for (size_t i = 0; i < dictionary_count(op->properties); i++)
        vec_push(scratch, &properties, dictionary_at(op->properties, i));
    for (size_t i = 0; i < dictionary_count(op->attributes); i++) {
        NamedAttr entry = dictionary_at(op->attributes, i);
        if (gives_property(op->def, entry))
            add_if_new(scratch, &properties, entry);
        else
            vec_push(scratch, &attributes, entry);
    }
    for (size_t i = 0; i < dictionary_count(op->def->default_properties); i++)
        add_if_new(scratch, &properties, dictionary_at(op->def->default_properties, i));
    op->properties = dictionary_or_null(ctx, &properties);
    op->attributes = dictionary_or_null(ctx, &attributes);
    scratch_close(scratch);
}

static Attr property_dictionary(const Op *op)
{
    return attr_is(op->properties, ATTR_DICTIONARY) ? op->properties : NULL;
}

Attr op_search_attr(const Op *op, Str name)
{
    Attr value = dictionary_search(property_dictionary(op), name);
    return value || !op->attributes ? value : dictionary_search(op->attributes, name);
}

Attr op_find_attr(const Op *op, Attr name)
{
    Attr value = dictionary_find(property_dictionary(op), name);
    return value || !op->attributes ? value : dictionary_find(op->attributes, name);
}

void op_set_attr(Context *ctx, Op *op, const char *name, Attr value)
{
    Attr key = attr_string(ctx, str(name));
    bool property = is_property(op->def, key) || dictionary_find(property_dictionary(op), key);
    Attr *dictionary = property ? &op->properties : &op->attributes;
    Attr changed = dictionary_with(ctx, *dictionary, key, value);
    *dictionary = changed->count ? changed : NULL;
}

NOT_INLINED static Attr any_slot_attr(const Op *op, const Slot *slot)
{
    Attr value = dictionary_find(property_dictionary(op), slot->name);
    value = value ? value : property_among(op->attributes, slot);
    return value ? value : slot->default_value;
}

Attr op_slot_attr(const Op *op, const Slot *slot)
{
    Attr properties = property_dictionary(op);
    Attr value = short_dictionary_find(properties, slot->name);
    if (value)
        return value;
    bool is_absent = !op->attributes && dictionary_count(properties) <= SHORT_DICTIONARY;
    return is_absent ? slot->default_value : any_slot_attr(op, slot);
}

bool op_holds_added_property(const Op *op)
{
    const Slots *slots = &op->def->layout.of[SLOT_PROPERTY];
    for (size_t i = slots->count - op->def->added_property_count; i < slots->count; i++)
        if (op_slot_attr(op, &slots->items[i]) != slots->items[i].default_value)
            return true;
    return false;
}

/* The part of `whole` that is left after clipping, so that bad sizes never lead outside it. */
static Span clipped(Span whole, int64_t first, int64_t count)
{
    if (first < 0 || count < 0 || first + count > whole.count)
        return (Span){whole.first, 0};
    return (Span){whole.first + (uint32_t)first, (uint32_t)count};
}

static ALWAYS_INLINED Span segment(Span whole, Attr sizes, size_t index)
{
    if (!attr_is(sizes, ATTR_DENSE_ARRAY) || index >= int_array_count(sizes) ||
        sizes->size != int_array_count(sizes) * sizeof(int32_t))
        return (Span){whole.first, 0};
    const int32_t *counts = (const void *)sizes->data;
    int64_t first = 0;
    for (size_t i = 0; i < index; i++)
        first += counts[i];
    return clipped(whole, first, counts[index]);
}

NOT_INLINED static Span shared_span(const Op *op, const Slot *slot)
{
    const Slots *slots = &op->def->layout.of[slot->kind];
    Span whole = {0, op_count_of(op, slot->kind)};
    int64_t fixed = slots->count - slots->variable_count, first = 0;
    int64_t share = (whole.count - fixed) / slots->variable_count;
    for (size_t i = 0; i < slot->index; i++)
        first += slots->items[i].arity == ARITY_ONE ? 1 : share;
    return clipped(whole, first, slot->arity == ARITY_ONE ? 1 : share);
}

NOT_INLINED static Span sized_span(const Op *op, const Slot *slot, const Slot *sizes)
{
    return segment((Span){0, op_count_of(op, slot->kind)}, op_slot_attr(op, sizes), slot->index);
}

/* Sizes that are among a few properties, as they nearly always are, are found with no call. */
Span op_variable_span(const Op *op, const Slot *slot)
{
    if (slot->placing == PLACE_BY_SHARES)
        return shared_span(op, slot);
    assert(slot->placing == PLACE_BY_SIZES);
    bool is_operand = slot->kind == SLOT_OPERAND;
    const Slot *property = is_operand ? op->def->operand_segments : op->def->result_segments;
    Attr sizes = short_dictionary_find(property_dictionary(op), property->name);
    if (unlikely(!sizes))
        return sized_span(op, slot, property);
    return segment((Span){0, is_operand ? op->operand_count : op->result_count}, sizes,
                   slot->index);
}

Span op_nested_span(const Op *op, const Slot *slot, size_t list)
{
    assert(slot->arity == ARITY_NESTED);
    return segment(op_span(op, slot), op_slot_attr(op, slot->segments), list);
}

Values op_slot_values(const Op *op, const Slot *slot)
{
    return op_values_in(op, slot->kind, op_span(op, slot));
}

Values op_values(const Op *op, const char *slot_name)
{
    const Slot *slot = layout_find(&op->def->layout, str(slot_name));
    return slot && slot->kind <= SLOT_RESULT ? op_slot_values(op, slot) : (Values){0};
}

Value *op_value(const Op *op, const char *slot_name)
{
    Values values = op_values(op, slot_name);
    return values.count ? values_at(values, 0) : NULL;
}

bool term_is(Attr term, const char *full_name)
{
    const TermDef *def = term_def(term);
    const char *dot = strchr(full_name, '.');
    return def && dot && str_is(attr_str(def->name), dot + 1) &&
           str_equal(attr_str(def->dialect->name), str_between(full_name, dot));
}

Attr attr_declared(Context *ctx, const TermDef *def, const Attr *parameters)
{
    return term_intern(ctx, &(TermKey){.kind = def->is_type ? TYPE_DIALECT : ATTR_DIALECT,
                                       .number = (intptr_t)def,
                                       .children = parameters,
                                       .count = def->layout.all.count});
}
