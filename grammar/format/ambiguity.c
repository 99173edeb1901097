/* ambiguity.c: refuse or mend a format that could not read back what it prints.
 *
 * The parser looks one token ahead. An optional group or a list may continue or stop, so the token
 * that continues it must not be in its follow set: the tokens that can start what comes next. The
 * format is walked backwards to build that set. Directives in C are not checked. */
#include "grammar/format/element.h"
#include "ir/verify/check.h"

/* One member of a follow set, which is a linked list. */
typedef struct Follow {
    const char *token; /* a literal's spelling, a sigil such as "%", or a phrase such as "a type" */
    const Element *element;  /* NULL for the next op */
    const Element *optional; /* that element or its group, if it may be absent too */
    const struct Follow *others;
} Follow;

typedef struct AmbiguityCheck {
    FormatCompiler *c;
    Arena *arena;
    /* The op has checks of its own. They may ensure that an optional element is only present with
     * the one before it, so a clash between two optional elements is allowed. */
    bool has_checks;
} AmbiguityCheck;

static const char A_TYPE[] = "a type";

static const char *form_start(const Constraint *constraint)
{
    switch (constraint ? constraint->form : FORM_ANY) {
    case FORM_TYPE: return A_TYPE;
    case FORM_TYPED: return "a number";
    case FORM_STRING: return "a string";
    case FORM_SYMBOL_NAME:
    case FORM_SYMBOL: return "@";
    case FORM_DENSE_ARRAY: return "[";
    case FORM_LIST: return form_start(constraint->item);
    default: return NULL;
    }
}

/* NULL if it is not known. */
static const char *start_token(const Element *element)
{
    switch (element->kind) {
    case ELEMENT_PUNCTUATION:
    case ELEMENT_KEYWORD: return element->text.data;
    case ELEMENT_PROPERTY: return form_start(element->slot->constraint);
    case ELEMENT_OPERANDS: return element->slot->arity == ARITY_NESTED ? "(" : "%";
    case ELEMENT_TYPES: return element->slot->arity == ARITY_NESTED ? "(" : A_TYPE;
    case ELEMENT_REGIONS: return "{";
    case ELEMENT_SUCCESSORS: return "^";
    case ELEMENT_FUNCTIONAL_TYPE: return "(";
    case ELEMENT_ATTR_DICT: return element->text.size ? element->text.data : "{";
    case ELEMENT_PROP_DICT: return "<";
    default: return NULL;
    }
}

static bool may_be_empty(const Element *element)
{
    if (element->kind == ELEMENT_PROPERTY)
        return element->slot->arity == ARITY_OPTIONAL || slot_form(element->slot) == FORM_LIST;
    return element->kind == ELEMENT_ATTR_DICT || element->kind == ELEMENT_PROP_DICT ||
           (element->slot && element->slot->arity != ARITY_ONE);
}

static bool is_list(const Element *element)
{
    if (element->kind == ELEMENT_PROPERTY)
        return slot_form(element->slot) == FORM_LIST;
    return element->slot && element->slot->arity >= ARITY_MANY;
}

/* A string attribute may have a type, so its parser consumes a `:` that follows it. */
static bool takes_colon(const AmbiguityCheck *l, const Element *element)
{
    Context *ctx = l->c->ctx;
    return element->kind == ELEMENT_PROPERTY && slot_form(element->slot) == FORM_ANY &&
           constraint_allows(ctx, element->slot->constraint, attr_string(ctx, str("")));
}

static const Follow *with_follow(AmbiguityCheck *l, const Follow *others, Follow start)
{
    if (!start.token)
        return others;
    for (const Follow *other = others; other; other = other->others)
        if (other->element == start.element)
            return others;
    start.others = others;
    return arena_copy(l->arena, &start, sizeof start);
}

static bool holds_slots(const Element *element)
{
    return element && (element->slot || element->kind == ELEMENT_GROUP);
}

/* Operands are told from the results of the next op by their line. An op that has only the second
 * of two optional parts which start alike can print in generic form. */
static bool mend_clash(const AmbiguityCheck *l, const Element *element, const Element *optional,
                       const Follow *next)
{
    if (!next->element)
        return ((Element *)element)->stays_on_line = true;
    if (next->optional && l->has_checks)
        return true;
    if (!l->c->op || !holds_slots(optional) || !holds_slots(next->optional))
        return false;
    vec_push(l->c->ctx->lasting, &l->c->format->lookalikes, (Lookalikes){optional, next->optional});
    return true;
}

/* `optional` is what is absent if the token does not come; NULL if only a list or a string ends. */
static void refuse_clash(const AmbiguityCheck *l, const Element *element, const Element *optional,
                         const char *token, const Follow *following)
{
    for (const Follow *next = following; token && next; next = next->others) {
        if (strcmp(next->token, token) != 0 || mend_clash(l, element, optional, next))
            continue;
        format_fail(
            l->c, element->position,
            "format ambiguity: %s%s%s could belong to this element or to one that follows it%s",
            strchr(token, ' ') ? "" : "'", token, strchr(token, ' ') ? "" : "'",
            element->kind == ELEMENT_ATTR_DICT && !element->text.size
                ? "; try 'attr-dict-with-keyword'"
                : "");
    }
}

static const Follow *check_sequence(AmbiguityCheck *l, const Elements *elements,
                                    const Follow *following, const Element *group);

static const Follow *check_group(AmbiguityCheck *l, const Element *group, const Follow *following)
{
    const Element *first = first_element(&group->children);
    const Follow *otherwise = check_sequence(l, &group->otherwise, following, group);
    check_sequence(l, &group->children, following, group);
    refuse_clash(l, first, group, start_token(first), otherwise);
    return with_follow(l, otherwise, (Follow){start_token(first), first, group, NULL});
}

/* The clauses of an oilist come in any order, so each may be followed by any other. */
static const Follow *check_oilist(AmbiguityCheck *l, const Element *list, const Follow *following)
{
    for_each_item(clause, &list->children) {
        const Element *first = clause->children.items;
        refuse_clash(l, first, NULL, start_token(first), following);
        following = with_follow(l, following, (Follow){start_token(first), first, NULL, NULL});
    }
    for_each_item(clause, &list->children)
        check_sequence(l, &clause->children, following, clause);
    return following;
}

/* Once a group is entered, its anchor and the types in it are known to be present. */
static bool is_guarded(const Element *element, const Element *group)
{
    return group && (!group->anchor || element->slot == group->anchor->slot ||
                     element->kind == ELEMENT_TYPES);
}

static const Follow *check_element(AmbiguityCheck *l, const Element *element,
                                   const Follow *following, const Element *group)
{
    if (element_is_whitespace(element) || element->is_silent)
        return following;
    if (element->kind == ELEMENT_GROUP)
        return check_group(l, element, following);
    if (element->kind == ELEMENT_OILIST)
        return check_oilist(l, element, following);
    if (is_list(element))
        refuse_clash(l, element, NULL, ",", following);
    if (takes_colon(l, element))
        refuse_clash(l, element, NULL, ":", following);
    bool optional = may_be_empty(element) && !is_guarded(element, group);
    if (optional)
        refuse_clash(l, element, element, start_token(element), following);
    return with_follow(l, optional ? following : NULL,
                       (Follow){start_token(element), element, optional ? element : NULL, NULL});
}

/* Returns the tokens that the sequence, or else what follows it, can start with. */
static const Follow *check_sequence(AmbiguityCheck *l, const Elements *elements,
                                    const Follow *following, const Element *group)
{
    for (size_t i = elements->count; i--;)
        following = check_element(l, &elements->items[i], following, group);
    return following;
}

static bool has_own_checks(const FormatCompiler *c)
{
    if (c->term)
        return c->term->requirements.count;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for_each_item(check, &c->op->checks[stage])
            if ((*check)->run == check_requirement || (*check)->run == check_hook ||
                (*check)->run == check_hook_on_types)
                return true;
    return trait_set_has(&c->op->traits, TRAIT_CUSTOM_FORM_IF);
}

void format_check_ambiguity(FormatCompiler *c)
{
    AmbiguityCheck l = {c, scratch_open(c->ctx), has_own_checks(c)};
    const Follow next_op = {.token = "%"};
    bool is_last = !c->op || trait_set_has(&c->op->traits, TRAIT_TERMINATOR);
    check_sequence(&l, &c->format->elements, is_last ? NULL : &next_op, NULL);
    scratch_close(l.arena);
}
