/* custom.c: run a format over an op, a type or an attribute, and write what each element shows. */
#include "grammar/print/custom.h"
#include "grammar/print/state.h"

/* What a format is run over. Exactly one of `op` and `term` is set. */
typedef struct Subject {
    const Format *format;
    const Op *op;
    Attr term;
} Subject;

static Attr attr_of(const Subject *s, const Slot *slot)
{
    return s->op ? op_slot_attr(s->op, slot) : s->term->children[slot->index];
}

static inline Span span_of(const Subject *s, const Slot *slot)
{
    const Op *op = s->op;
    if (slot_is_whole(slot))
        return (Span){0, op_count_of(op, slot->kind)};
    return op_span(op, slot);
}

static Values values_of_slot(const Subject *s, const Slot *slot)
{
    return op_values_in(s->op, slot->kind, span_of(s, slot));
}

/* What is there to print */

static bool has_property(const Subject *s, const Slot *slot)
{
    Attr attr = attr_of(s, slot);
    if (attr && !slot->default_value && slot_form(slot) == FORM_LIST)
        return attr->count;
    return attr && attr != slot->default_value;
}

static bool any_present(const Subject *s, const Elements *elements);

static bool is_present(const Subject *s, const Element *element)
{
    if (!element->slot)
        return any_present(s, &element->children) || any_present(s, &element->otherwise);
    if (element->kind == ELEMENT_PROPERTY)
        return has_property(s, element->slot);
    Span span = span_of(s, element->slot);
    if (element->kind == ELEMENT_REGIONS && element->slot->arity == ARITY_ONE)
        return op_region(s->op, span.first)->first;
    if (element->slot->arity == ARITY_NESTED)
        return int_array_count(op_slot_attr(s->op, element->slot->segments));
    return span.count;
}

static bool any_present(const Subject *s, const Elements *elements)
{
    for_each_item(element, elements)
        if (!element->is_ref && is_present(s, element))
            return true;
    return false;
}

static bool takes_first_branch(const Subject *s, const Element *group)
{
    if (!group->anchor)
        return any_present(s, &group->children);
    return is_present(s, group->anchor) != group->is_inverted;
}

static bool is_omitted(const Subject *s, const Element *member)
{
    return slot_may_be_omitted(member_slot(member)) && !is_present(s, member);
}

static bool shows_text(const Subject *s, const Elements *elements)
{
    for_each_item(element, elements) {
        bool shows = !element_is_whitespace(element);
        if (element->kind == ELEMENT_GROUP)
            shows = takes_first_branch(s, element) || shows_text(s, &element->otherwise);
        else if (element->kind == ELEMENT_PROPERTY)
            shows = !is_omitted(s, element);
        else if (element->kind >= ELEMENT_OILIST && element->kind <= ELEMENT_STRUCT)
            shows = shows_text(s, &element->children);
        if (shows)
            return true;
    }
    return false;
}

static bool term_has_body(Attr term)
{
    const Format *format = term_def(term)->format;
    return format && shows_text(&(Subject){format, NULL, term}, &format->elements);
}

/* Dictionaries */

static void add_loose_properties(Arena *arena, const Subject *s, NamedAttrVec *entries)
{
    for_each_item(slot, &s->format->layout->of[SLOT_PROPERTY]) {
        Attr attr = s->format->in_syntax[slot->number] ? NULL : op_slot_attr(s->op, slot);
        bool is_shadowed = slot->is_hint && dictionary_find(s->op->attributes, slot->name);
        if (attr && attr != slot->default_value && !is_shadowed)
            vec_push(arena, entries, (NamedAttr){slot->name, attr});
    }
}

/* The dictionary that `attr-dict` shows; NULL if there is nothing to show. */
static Attr loose_attributes(Printer *p, const Subject *s)
{
    const Op *op = s->op;
    if (!s->format->has_loose_property || s->format->has_prop_dict)
        return op->attributes;
    NamedAttrVec entries = {0};
    add_loose_properties(p->scratch, s, &entries);
    if (!entries.count)
        return op->attributes;
    for (size_t i = 0; i < dictionary_count(op->attributes); i++)
        vec_push(p->scratch, &entries, dictionary_at(op->attributes, i));
    return attr_dictionary(p->ctx, entries.items, entries.count);
}

void print_dictionary_entries(Printer *p, const char *keyword, Attr dictionary)
{
    _Static_assert(sizeof(NamedAttr) == 2 * sizeof(Attr), "a dictionary's children are entries");
    if (dictionary)
        print_entries(p, keyword, (const NamedAttr *)dictionary->children,
                      dictionary_count(dictionary));
}

NOT_INLINED static void print_prop_dict(Printer *p, const Subject *s)
{
    NamedAttrVec entries = {0};
    add_loose_properties(p->scratch, s, &entries);
    put_char(p->out, ' ');
    if (!entries.count)
        return;
    put_char(p->out, '<');
    print_attr(p, attr_dictionary(p->ctx, entries.items, entries.count));
    put_char(p->out, '>');
}

/* Variables */

static void print_property(Printer *p, const Subject *s, const Element *element)
{
    Attr attr = attr_of(s, element->slot);
    if (attr && element->qualified)
        print_attr(p, attr);
    else if (attr)
        print_in_form(p, s->op, element->slot, attr);
}

NOT_INLINED static void print_lists(Printer *p, const Subject *s, const Slot *slot,
                                    void (*print)(Printer *, Values))
{
    Attr sizes = op_slot_attr(s->op, slot->segments);
    Span span = {span_of(s, slot).first, 0};
    for (size_t i = 0; i < int_array_count(sizes); i++) {
        span = (Span){span.first + span.count, (uint32_t)int_array_at(sizes, i)};
        print_text(p, i ? ", (" : "(");
        print(p, op_values_in(s->op, slot->kind, span));
        put_char(p->out, ')');
    }
}

static void print_slot_operands(Printer *p, const Subject *s, const Slot *slot)
{
    if (state_of(p)->is_dry_run)
        return;
    if (slot->arity == ARITY_NESTED) {
        print_lists(p, s, slot, print_values);
        return;
    }
    Span span = span_of(s, slot);
    for (uint32_t i = 0; i < span.count; i++) {
        print_comma(p, i);
        print_value(p, op_operand(s->op, span.first + i));
    }
}

static void print_slot_types(Printer *p, const Subject *s, const Element *element)
{
    const Slot *slot = element->slot;
    if (slot->arity == ARITY_NESTED)
        print_lists(p, s, slot, print_value_types);
    else if (slot->arity == ARITY_ONE && slot_form(slot) == FORM_DECLARED && !element->qualified)
        print_declared(p, values_at(values_of_slot(s, slot), 0)->type);
    else
        print_value_types(p, values_of_slot(s, slot));
}

bool region_ends_implicitly(const Region *region)
{
    const Op *last = region->first ? region->first->last : NULL;
    return last && op_has(region->op, TRAIT_IMPLICIT_TERMINATOR) && !last->operand_count &&
           !last->result_count && !last->region_count && !last->attributes &&
           last->properties == last->def->default_properties;
}

NOT_INLINED static void print_regions(Printer *p, const Op *op, Span span)
{
    for (size_t i = 0; i < span.count; i++) {
        const Region *region = op_region(op, span.first + i);
        unsigned terminators = region_ends_implicitly(region) ? 0 : REGION_TERMINATORS;
        print_comma(p, i);
        print_region(p, region, REGION_ENTRY_ARGUMENTS | terminators);
    }
}

/* Directives */

static Part part_of(Printer *p, const Subject *s, const Element *argument)
{
    Part part = {.slot = argument->slot, .attr = argument->string};
    if (argument->kind == ELEMENT_ATTR_DICT)
        part.attr = loose_attributes(p, s);
    else if (argument->kind == ELEMENT_PROPERTY)
        part.attr = attr_of(s, part.slot);
    else if (part.slot)
        part.span = span_of(s, part.slot);
    if (part.slot && part.slot->kind <= SLOT_RESULT)
        part.values = op_values_in(s->op, part.slot->kind, part.span);
    return part;
}

NOT_INLINED static void print_custom(Printer *p, const Subject *s, const Element *custom)
{
    size_t count = custom->argument_limit;
    /* A directive with no arguments gets the term itself, since it has no other way to see it. */
    Part *parts = arena_alloc(p->scratch, (count + 1) * sizeof(Part));
    for (size_t i = 0; i <= count; i++)
        parts[i] = i < custom->children.count ? part_of(p, s, &custom->children.items[i])
                                              : (Part){.attr = count ? NULL : s->term};
    calling(p->ctx, custom->hook)->print(p, s->op, parts);
}

static bool is_plain_enum(const Element *member)
{
    return member->kind == ELEMENT_PROPERTY && !member->qualified &&
           slot_form(member->slot) == FORM_ENUM;
}

NOT_INLINED static void print_members(Printer *p, const Subject *s, const Element *list)
{
    size_t printed = 0;
    for_each_item(member, &list->children) {
        if (is_omitted(s, member))
            continue;
        print_text(p, printed++ ? ", " : list->space ? " " : "");
        if (list->kind == ELEMENT_STRUCT) {
            put_str(p->out, attr_str(member_slot(member)->name));
            print_text(p, " = ");
        }
        if (list->kind == ELEMENT_STRUCT && is_plain_enum(member))
            print_enum(p, member->slot->constraint->enumeration, attr_of(s, member->slot), true);
        else if (member->kind == ELEMENT_CUSTOM)
            print_custom(p, s, member);
        else
            print_property(p, s, member);
    }
}

/* The whole array is copied because a copy of constant size needs no call to memcpy. */
static void print_lead(Printer *p, const Element *element)
{
    memcpy(buffer_reserve(p->out, LEAD_LIMIT), element->lead, LEAD_LIMIT);
    p->out->next += element->lead_size;
}

static bool is_skipped(const Subject *s, const Element *element)
{
    return element->is_silent || (s->term && is_omitted(s, element));
}

static void print_sequence(Printer *p, const Subject *s, const Elements *elements);

/* Without its lead. */
static ALWAYS_INLINED void print_content(Printer *p, const Subject *s, const Element *element)
{
    const Element *children = element->children.items;
    switch (element->kind) {
    case ELEMENT_NEWLINE: print_newline(p); break;
    case ELEMENT_PROPERTY: print_property(p, s, element); break;
    case ELEMENT_OPERANDS: print_slot_operands(p, s, element->slot); break;
    case ELEMENT_TYPES: print_slot_types(p, s, element); break;
    case ELEMENT_REGIONS: print_regions(p, s->op, span_of(s, element->slot)); break;
    case ELEMENT_SUCCESSORS: print_successors_in(p, s->op, span_of(s, element->slot)); break;
    case ELEMENT_FUNCTIONAL_TYPE:
        print_functional_type(p, values_of_slot(s, children[0].slot),
                              values_of_slot(s, children[1].slot));
        break;
    case ELEMENT_ATTR_DICT:
        print_dictionary_entries(p, element->text.data, loose_attributes(p, s));
        break;
    case ELEMENT_PROP_DICT: print_prop_dict(p, s); break;
    case ELEMENT_GROUP:
        print_sequence(p, s,
                       takes_first_branch(s, element) ? &element->children : &element->otherwise);
        break;
    case ELEMENT_OILIST: print_sequence(p, s, &element->children); break;
    case ELEMENT_CUSTOM: print_custom(p, s, element); break;
    default: break;
    }
}

static void print_sequence(Printer *p, const Subject *s, const Elements *elements)
{
    for_each_item(element, elements) {
        if (element->kind <= ELEMENT_SPACE) {
            print_lead(p, element);
            if (unlikely(element->text.size >= LEAD_LIMIT))
                put_str(p->out, element->text);
        } else if (element->kind == ELEMENT_PARAMS || element->kind == ELEMENT_STRUCT) {
            print_members(p, s, element);
        } else if (element->kind != ELEMENT_PROPERTY || !is_skipped(s, element)) {
            print_lead(p, element);
            print_content(p, s, element);
        }
    }
}

void format_print_op(Printer *p, const Op *op)
{
    const Format *format = op->def->format;
    assert(format);
    print_sequence(p, &(Subject){format, op, NULL}, &format->elements);
}

void format_print_term(Printer *p, Attr term)
{
    const Format *format = term_def(term)->format;
    if (format)
        print_sequence(p, &(Subject){format, NULL, term}, &format->elements);
}

void print_declared(Printer *p, Attr term)
{
    if (print_alias(p, term))
        return;
    const TermDef *def = term_def(term);
    if (def && !def->type_slot && term_has_body(term))
        format_print_term(p, term);
    else
        print_attr(p, term);
}

/* What the custom form would lose */

static bool hides_variables(const Subject *s, const Elements *elements)
{
    for_each_item(group, elements) {
        if (group->kind != ELEMENT_GROUP)
            continue;
        bool first = takes_first_branch(s, group);
        if (any_present(s, first ? &group->otherwise : &group->children) ||
            hides_variables(s, first ? &group->children : &group->otherwise))
            return true;
    }
    return false;
}

/* Whether the parser would infer the types that the op has. That can fail in valid IR, because a
 * trait such as SameOperandsAndResultType also accepts types that are only compatible. */
static bool types_read_back(const Subject *s)
{
    for_each_item(step, &s->format->steps) {
        const Slot *source = step->inference.same_as;
        if (!source || source->kind > SLOT_RESULT)
            continue;
        Values from = values_of_slot(s, source), to = values_of_slot(s, step->inference.target);
        for (size_t i = 0; i < to.count; i++)
            if (!from.count || values_at(to, i)->type != values_at(from, 0)->type)
                return false;
    }
    return true;
}

static bool starts_with_token(const Subject *s, const Element *optional)
{
    return optional->kind == ELEMENT_GROUP ? takes_first_branch(s, optional)
                                           : is_present(s, optional);
}

bool format_can_print(Context *ctx, const Op *op)
{
    const Format *format = op->def->format;
    if (!format || (format->precondition && !op_satisfies(ctx, op, format->precondition)))
        return false;
    for_each_item(guard, &format->guards)
        if (!(*guard)->can_print(ctx, op))
            return false;
    Subject s = {format, op, NULL};
    if (format->may_hide_variables && hides_variables(&s, &format->elements))
        return false;
    for_each_item(pair, &format->lookalikes)
        if (!starts_with_token(&s, pair->first) && starts_with_token(&s, pair->second))
            return false;
    return format->is_open || types_read_back(&s);
}
