/* notation.c: read the assemblyFormat notation into a tree of elements. */
#include "grammar/format/element.h"

typedef struct Notation {
    FormatCompiler *c;
    const char *next, *end;
    unsigned depth;
} Notation;

/* Deeper than any real format, and shallow enough for everything that recurses over one. */
enum { MAX_DEPTH = 32 };

/* Where an element stands decides what it may be. */
typedef enum { PLACE_SYNTAX, PLACE_TYPE, PLACE_ARGUMENT } Place;

static Element read_element(Notation *n, Place place);

static bool is_word_start(char c)
{
    return c == '_' || is_letter(c);
}

static bool is_word_part(char c)
{
    return is_word_start(c) || is_digit(c);
}

/* Skips whitespace, and returns the next character, or NUL at the end. */
static char peek(Notation *n)
{
    while (n->next < n->end && *n->next && strchr(" \t\r\n", *n->next))
        n->next++;
    return n->next < n->end ? *n->next : '\0';
}

static bool accept(Notation *n, char c)
{
    return peek(n) == c && ++n->next;
}

static void expect(Notation *n, char c)
{
    if (!accept(n, c))
        format_fail(n->c, n->next, "expected '%c'", c);
}

/* Reads letters, digits, underscores and `joiner`. */
static Str read_word(Notation *n, char joiner)
{
    const char *start = n->next;
    while (n->next < n->end && (is_word_part(*n->next) || *n->next == joiner))
        n->next++;
    return str_between(start, n->next);
}

static Str read_until(Notation *n, char close)
{
    const char *start = n->next, *stop = memchr(start, close, (size_t)(n->end - start));
    if (!stop)
        format_fail(n->c, start - 1, "unexpected end of format in literal");
    n->next = stop + 1;
    return str_between(start, stop);
}

static void append(Notation *n, Elements *elements, Element element)
{
    vec_push(n->c->ctx->lasting, elements, element);
}

static Element read_literal(Notation *n)
{
    Str text = read_until(n, '`');
    Element literal = {.text = arena_copy_str(n->c->ctx->lasting, text)};
    if (!text.size || str_is(text, " "))
        literal.kind = ELEMENT_SPACE;
    else if (str_is(text, "\\n") || str_is(text, "\n"))
        literal.kind = ELEMENT_NEWLINE;
    else if (is_bare_identifier(text))
        literal.kind = ELEMENT_KEYWORD;
    else if (!(literal.token = token_kind_of_punctuation(text)))
        format_fail(n->c, text.data - 1, "expected valid literal but got '%.*s'", STR_ARGS(text));
    return literal;
}

/* The format is itself a string in a dialect file, so the quotes of this one may be escaped. */
static Element read_string(Notation *n)
{
    if (*n->next == '\\' && n->next + 1 < n->end)
        n->next++;
    char quote = *n->next++;
    Str text = read_until(n, quote);
    if (text.size && text.data[text.size - 1] == '\\')
        text.size--;
    return (Element){.kind = ELEMENT_STRING, .string = attr_string(n->c->ctx, text)};
}

static Element slot_element(Notation *n, const Slot *slot, Place place, const char *position)
{
    static const ElementKind kinds[] = {[SLOT_OPERAND] = ELEMENT_OPERANDS,
                                        [SLOT_PROPERTY] = ELEMENT_PROPERTY,
                                        [SLOT_REGION] = ELEMENT_REGIONS,
                                        [SLOT_SUCCESSOR] = ELEMENT_SUCCESSORS};
    if (place == PLACE_TYPE && slot->kind > SLOT_RESULT)
        format_fail(n->c, position, "only operands and results have a 'type'");
    if (place != PLACE_TYPE && slot->kind == SLOT_RESULT)
        format_fail(n->c, position, "results can only be used as a child to a 'type' directive");
    return (Element){.kind = place == PLACE_TYPE ? ELEMENT_TYPES : kinds[slot->kind],
                     .slot = slot,
                     .position = position};
}

static Element read_variable(Notation *n, Place place)
{
    const Layout *layout = n->c->format->layout;
    Str name = read_word(n, '_');
    const Slot *slot = layout_find(layout, name);
    if (slot)
        return slot_element(n, slot, place, name.data - 1);
    Suggestion suggestion = {.wanted = name};
    for_each_item(other, &layout->all)
        suggestion_consider(&suggestion, attr_str(other->name));
    format_fail(n->c, name.data - 1, "expected variable to refer to %s, but got '$%.*s'%s",
                n->c->op ? "an operand, property, region, result, or successor" : "a parameter",
                STR_ARGS(name), suggestion_text(n->c->ctx->lasting, &suggestion));
}

static Element read_parenthesized(Notation *n, Place place)
{
    expect(n, '(');
    Element element = read_element(n, place);
    expect(n, ')');
    return element;
}

static Elements read_arguments(Notation *n, Place place)
{
    Elements arguments = {0};
    expect(n, '(');
    if (accept(n, ')'))
        return arguments;
    do
        append(n, &arguments, read_element(n, place));
    while (accept(n, ','));
    expect(n, ')');
    return arguments;
}

/* Up to a `)`, a `|` or the end. */
static Elements read_sequence(Notation *n)
{
    Elements elements = {0};
    while (peek(n) && peek(n) != ')' && peek(n) != '|') {
        Element element = read_element(n, PLACE_SYNTAX);
        element.is_anchor = accept(n, '^');
        append(n, &elements, element);
    }
    return elements;
}

static void refuse_anchors(Notation *n, const Elements *elements)
{
    for_each_item(element, elements)
        if (element->is_anchor)
            format_fail(n->c, element->position, "an anchor '^' must be in an optional group");
}

static void find_anchor(Notation *n, Element *group, Elements *branch)
{
    for_each_item(element, branch) {
        if (!element->is_anchor)
            continue;
        if (group->anchor)
            format_fail(n->c, element->position,
                        "only one element can be marked as the anchor of an optional group");
        group->anchor = element;
        group->is_inverted = branch == &group->otherwise;
        element->is_silent = element->kind == ELEMENT_PROPERTY &&
                             slot_form(element->slot) == FORM_UNIT &&
                             element != first_element(branch);
    }
}

static Element read_group(Notation *n, const char *position)
{
    Element group = {.kind = ELEMENT_GROUP, .children = read_sequence(n)};
    expect(n, ')');
    if (accept(n, ':')) {
        expect(n, '(');
        group.otherwise = read_sequence(n);
        expect(n, ')');
    }
    expect(n, '?');
    find_anchor(n, &group, &group.children);
    find_anchor(n, &group, &group.otherwise);
    if (!group.anchor)
        format_fail(n->c, position, "optional group has no anchor element");
    return group;
}

static Element read_clause(Notation *n)
{
    Element clause = {.kind = ELEMENT_GROUP, .children = read_sequence(n), .position = n->next};
    Element *items = clause.children.items;
    if (!items || !element_is_literal(items))
        format_fail(n->c, items ? items->position : n->next,
                    "a clause of 'oilist' must start with a literal");
    refuse_anchors(n, &clause.children);
    clause.position = items->position;
    if (clause.children.count == 2 && items[1].kind == ELEMENT_PROPERTY)
        items[1].is_silent = slot_form(items[1].slot) == FORM_UNIT;
    return clause;
}

static Element read_oilist(Notation *n)
{
    Element list = {.kind = ELEMENT_OILIST};
    expect(n, '(');
    do
        append(n, &list.children, read_clause(n));
    while (accept(n, '|'));
    expect(n, ')');
    return list;
}

/* For each kind of argument that a directive may take: the element that it must be. */
static const struct {
    ElementKind element;
    const char *noun;
} argument_forms[] = {
    [ARG_OPERANDS] = {ELEMENT_OPERANDS, "an operand"},
    [ARG_TYPES] = {ELEMENT_TYPES, "a 'type' directive"},
    [ARG_PROPERTY] = {ELEMENT_PROPERTY, "a property or parameter"},
    [ARG_REGIONS] = {ELEMENT_REGIONS, "a region"},
    [ARG_SUCCESSORS] = {ELEMENT_SUCCESSORS, "a successor"},
    [ARG_ATTR_DICT] = {ELEMENT_ATTR_DICT, "'attr-dict'"},
    [ARG_LITERAL] = {ELEMENT_STRING, "a string"},
};

static void check_arguments(Notation *n, const Element *custom, const char *position)
{
    const char *name = custom->hook->name;
    const ArgumentSpec *spec = custom->hook->arguments;
    for_each_item(argument, &custom->children) {
        if (*spec == ARG_END)
            format_fail(n->c, argument->position, "too many arguments for directive '%s'", name);
        if (argument->kind != argument_forms[argument_kind(*spec)].element)
            format_fail(n->c, argument->position, "directive '%s' expects %s here", name,
                        argument_forms[argument_kind(*spec)].noun);
        spec++;
    }
    if (custom->children.count < arguments_needed(custom->hook->arguments))
        format_fail(n->c, position, "directive '%s' expects %s as argument #%u", name,
                    argument_forms[argument_kind(*spec)].noun, custom->children.count);
}

static Element read_custom(Notation *n, const char *position)
{
    expect(n, '<');
    peek(n);
    Str name = read_word(n, '.');
    const Dialect *dialect = n->c->op ? n->c->op->dialect : n->c->term->dialect;
    const Hook *hook = hook_find(n->c->ctx, HOOK_DIRECTIVE, dialect, name);
    if (!hook)
        format_fail(n->c, name.data, "unknown directive '%.*s'", STR_ARGS(name));
    expect(n, '>');
    Element custom = {
        .kind = ELEMENT_CUSTOM, .hook = hook, .children = read_arguments(n, PLACE_ARGUMENT)};
    custom.argument_limit = (uint8_t)argument_limit(hook->arguments);
    check_arguments(n, &custom, position);
    HookUse use = {.hook = hook};
    for_each_item(argument, &custom.children)
        vec_push(n->c->ctx->lasting, &use.slots, argument->slot);
    vec_push(n->c->ctx->lasting, &n->c->format->directives, use);
    if (custom.argument_limit)
        return custom;
    if (n->c->term && !hook->for_terms)
        format_fail(n->c, name.data, "only an op can have the directive '%s'", hook->name);
    n->c->format->is_open = n->c->format->uses_whole = true;
    return custom;
}

static Element read_functional_type(Notation *n, const char *position)
{
    Element type = {.kind = ELEMENT_FUNCTIONAL_TYPE, .children = read_arguments(n, PLACE_TYPE)};
    if (type.children.count != 2)
        format_fail(n->c, position, "'functional-type' takes the inputs and the results");
    return type;
}

static Element read_qualified(Notation *n, Place place)
{
    Element element = read_parenthesized(n, place);
    if (element.kind != ELEMENT_PROPERTY && element.kind != ELEMENT_TYPES)
        format_fail(n->c, element.position,
                    "'qualified' directive expects an attribute or a 'type' directive");
    element.qualified = true;
    return element;
}

static Element all_parameters(Notation *n, const char *position)
{
    Element list = {.kind = ELEMENT_PARAMS};
    for_each_item(slot, &n->c->term->layout.all)
        if (slot != n->c->term->type_slot)
            append(n, &list.children, slot_element(n, slot, PLACE_SYNTAX, position));
    return list;
}

static Element read_struct(Notation *n)
{
    Elements members = read_arguments(n, PLACE_SYNTAX);
    if (members.count == 1 && members.items->kind == ELEMENT_PARAMS)
        members = members.items->children;
    for_each_item(member, &members) {
        const Element *named = member->kind == ELEMENT_CUSTOM ? member->children.items : member;
        if (!named || named->kind != ELEMENT_PROPERTY)
            format_fail(n->c, member->position,
                        "expected a parameter, a directive on one, or 'params' in 'struct'");
    }
    return (Element){.kind = ELEMENT_STRUCT, .children = members};
}

/* The slot that a word such as `operands` stands for, or NULL. */
static const Slot *whole_slot(Format *format, Str word)
{
    static const char *const words[] = {"operands", "results", NULL, "regions", "successors"};
    for (SlotKind kind = 0; kind < SLOT_KIND_COUNT; kind++)
        if (words[kind] && str_is(word, words[kind]))
            return &format->whole[kind];
    return NULL;
}

static Element read_directive(Notation *n, Place place)
{
    Str word = read_word(n, '-');
    bool in_op = n->c->op, in_syntax = place == PLACE_SYNTAX;
    const Slot *whole = in_op ? whole_slot(n->c->format, word) : NULL;
    if (whole) {
        n->c->format->uses_whole = true;
        return slot_element(n, whole, place, word.data);
    }
    if (place == PLACE_TYPE)
        format_fail(n->c, word.data, "expected an operand or a result");
    if (str_is(word, "qualified"))
        return read_qualified(n, place);
    if (str_is(word, "ref") && place == PLACE_ARGUMENT) {
        Element element = read_parenthesized(n, place);
        element.is_ref = true;
        return element;
    }
    if (str_is(word, "type") && in_op)
        return read_parenthesized(n, PLACE_TYPE);
    if (str_is(word, "attr-dict") && in_op)
        return (Element){.kind = ELEMENT_ATTR_DICT};
    if (str_is(word, "attr-dict-with-keyword") && in_op && in_syntax)
        return (Element){.kind = ELEMENT_ATTR_DICT, .text = str("attributes")};
    if (str_is(word, "prop-dict") && in_op && in_syntax)
        return (Element){.kind = ELEMENT_PROP_DICT};
    if (str_is(word, "functional-type") && in_op && in_syntax)
        return read_functional_type(n, word.data);
    if (str_is(word, "custom") && in_syntax)
        return read_custom(n, word.data);
    if (str_is(word, "oilist") && in_syntax)
        return read_oilist(n);
    if (str_is(word, "params") && !in_op && in_syntax)
        return all_parameters(n, word.data);
    if (str_is(word, "struct") && in_syntax)
        return read_struct(n);
    format_fail(n->c, word.data, "'%.*s' is not a directive that may stand here", STR_ARGS(word));
}

static Element read_element_body(Notation *n, Place place)
{
    char first = peek(n);
    if (accept(n, '$'))
        return read_variable(n, place);
    if (is_word_start(first))
        return read_directive(n, place);
    if (place == PLACE_ARGUMENT && first && strchr("\\\"'`", first))
        return read_string(n);
    if (place == PLACE_SYNTAX && accept(n, '`'))
        return read_literal(n);
    if (place == PLACE_SYNTAX && accept(n, '('))
        return read_group(n, n->next - 1);
    format_fail(
        n->c, n->next, "expected %s",
        place == PLACE_SYNTAX
            ? "directive, literal, variable, or optional group; a literal goes in backquotes"
            : "a variable or a directive");
}

static Element read_element(Notation *n, Place place)
{
    peek(n);
    const char *position = n->next;
    if (++n->depth > MAX_DEPTH)
        format_fail(n->c, position, "format is nested more than %d levels deep", MAX_DEPTH);
    Element element = read_element_body(n, place);
    element.position = position;
    n->depth--;
    return element;
}

void format_read_notation(FormatCompiler *c)
{
    Notation n = {c, c->source->text.data, c->source->text.data + c->source->text.size, 0};
    c->format->elements = read_sequence(&n);
    if (n.next < n.end)
        format_fail(c, n.next, "expected directive, literal, variable, or optional group");
    refuse_anchors(&n, &c->format->elements);
}
