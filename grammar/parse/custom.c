/* custom.c: run a format over the input, and note in a draft what each element read. */
#include "grammar/parse/custom.h"

static void read_element(Parser *p, Draft *draft, const Element *element);

static Field *field_of(Draft *draft, const Element *element)
{
    return &draft->fields[element->slot->number];
}

bool at_element(const Parser *p, const Element *element)
{
    bool is_nested = element->slot && element->slot->arity == ARITY_NESTED;
    const Element *first = first_element(&element->children);
    switch (element->kind) {
    case ELEMENT_PUNCTUATION: return parser_at(p, element->token);
    case ELEMENT_KEYWORD: return parser_at_keyword(p, element->text.data);
    case ELEMENT_PROPERTY:
        return element->qualified ? parser_at_attr(p) : at_form(p, element->slot->constraint);
    case ELEMENT_OPERANDS:
        return parser_at(p, is_nested ? TOKEN_LPAREN : TOKEN_VALUE) &&
               !(element->stays_on_line && parser_at_line_start(p));
    case ELEMENT_TYPES: return is_nested ? parser_at(p, TOKEN_LPAREN) : parser_at_type(p);
    case ELEMENT_REGIONS: return parser_at(p, TOKEN_LBRACE);
    case ELEMENT_SUCCESSORS: return parser_at(p, TOKEN_BLOCK);
    case ELEMENT_FUNCTIONAL_TYPE: return parser_at(p, TOKEN_LPAREN);
    case ELEMENT_GROUP:
    case ELEMENT_PARAMS: return first && at_element(p, first);
    case ELEMENT_STRUCT:
        for_each_item(member, &element->children)
            if (parser_at_keyword(p, member_slot(member)->name->data))
                return true;
        return false;
    default: return false;
    }
}

/* A keyword that is printed against what follows it, like the `x` of `4xf32`, starts a longer
 * token. */
static void read_keyword(Parser *p, const Element *keyword, const Element *next)
{
    bool glued = next && next->kind == ELEMENT_SPACE && !next->text.size;
    if (glued && parser_at_any_keyword(p) && str_starts_with(p->token.text, keyword->text.data))
        parser_seek(p, parser_position(p) + keyword->text.size);
    else
        parser_expect_keyword(p, keyword->text.data);
}

static void read_property(Parser *p, Draft *draft, const Element *element)
{
    Attr *attr = &field_of(draft, element)->attr;
    const Slot *slot = element->slot;
    if (element->is_silent)
        *attr = common(p->ctx)->unit;
    else if (slot_may_be_omitted(slot) && !element->is_anchor && !at_element(p, element))
        return;
    else if (element->qualified && slot_form(slot) != FORM_DECLARED && slot_form(slot) != FORM_TYPE)
        *attr = parse_attr(p);
    else
        *attr = parse_in_form(p, draft, slot);
}

NOT_INLINED static void read_nested_operands(Parser *p, Field *field)
{
    do {
        if (!parser_accept(p, TOKEN_LPAREN))
            return;
        uint32_t before = field->names.count;
        parse_value_names(p, &field->names);
        parser_expect(p, TOKEN_RPAREN);
        vec_push(p->scratch, &field->sizes, field->names.count - before);
    } while (parser_accept(p, TOKEN_COMMA));
}

static void read_operands(Parser *p, Field *field, Arity arity)
{
    if (arity == ARITY_ONE || (arity == ARITY_OPTIONAL && parser_at(p, TOKEN_VALUE))) {
        ValueName *name = arena_alloc(p->scratch, sizeof *name);
        *name = parse_value_name(p);
        field->names = (ValueNameVec){name, 1, 1};
    } else if (arity == ARITY_MANY) {
        parse_value_names(p, &field->names);
    } else if (arity == ARITY_NESTED) {
        read_nested_operands(p, field);
    }
}

NOT_INLINED static void read_nested_types(Parser *p, Field *field)
{
    do {
        if (!parser_accept(p, TOKEN_LPAREN))
            return;
        if (!parser_at(p, TOKEN_RPAREN))
            parse_types(p, &field->types);
        parser_expect(p, TOKEN_RPAREN);
    } while (parser_accept(p, TOKEN_COMMA));
}

static const char *builtin_name(uint64_t kinds)
{
    static const char *const names[] = {
        [TYPE_INTEGER] = "integer", [TYPE_INDEX] = "index",       [TYPE_COMPLEX] = "complex",
        [TYPE_TUPLE] = "tuple",     [TYPE_FUNCTION] = "function", [TYPE_TENSOR] = "tensor",
        [TYPE_MEMREF] = "memref",   [TYPE_VECTOR] = "vector"};
    size_t kind = (size_t)__builtin_ctzll(kinds);
    return kinds >> kind == 1 && kind < countof(names) ? names[kind] : NULL;
}

static Type parse_type_of_kind(Parser *p, const Constraint *constraint)
{
    const char *position = parser_position(p);
    Type type = parse_type(p);
    if (likely(constraint_allows_kind(constraint, type)))
        return type;
    if (!builtin_name(constraint->kinds))
        parser_fail(p, position, "invalid kind of type specified");
    parser_fail(p, position, "invalid kind of type specified: expected builtin.%s, but found '%s'",
                builtin_name(constraint->kinds), attr_text(p->ctx, type));
}

static Type read_one_type(Parser *p, Draft *draft, const Element *element)
{
    const Slot *slot = element->slot;
    if (slot->arity != ARITY_ONE)
        return parse_type(p);
    if (slot_form(slot) == FORM_DECLARED)
        return read_declared(p, draft, slot->constraint->def);
    return parse_type_of_kind(p, element->qualified ? NULL : slot->constraint);
}

static void read_types(Parser *p, Draft *draft, const Element *element)
{
    Field *field = field_of(draft, element);
    const Slot *slot = element->slot;
    if (slot->arity == ARITY_ONE || (slot->arity == ARITY_OPTIONAL && parser_at_type(p))) {
        Type *type = arena_alloc(p->scratch, sizeof *type);
        *type = read_one_type(p, draft, element);
        field->types = (AttrVec){type, 1, 1};
    } else if (slot->arity == ARITY_NESTED) {
        read_nested_types(p, field);
    } else if (slot->arity == ARITY_MANY && (field->names.count || parser_at_type(p))) {
        parse_types(p, &field->types);
    }
}

void parse_functional_type(Parser *p, Field *inputs, Field *results)
{
    static const Constraint function = {.kinds = (uint64_t)1 << TYPE_FUNCTION};
    Type type = parse_type_of_kind(p, &function);
    field_add_types(p, inputs, function_inputs(type));
    field_add_types(p, results, function_results(type));
}

static void read_regions(Parser *p, Field *field, Arity arity)
{
    if (arity == ARITY_ONE || parser_at(p, TOKEN_LBRACE))
        do
            vec_push(p->scratch, &field->regions, parse_region(p, NULL));
        while (arity == ARITY_MANY && parser_accept(p, TOKEN_COMMA));
}

static void read_successors(Parser *p, Field *field, Arity arity)
{
    if (arity == ARITY_ONE || parser_at(p, TOKEN_BLOCK))
        do
            vec_push(p->scratch, &field->successors, parse_successor(p));
        while (arity == ARITY_MANY && parser_accept(p, TOKEN_COMMA));
}

/* A property that is written among the attributes is checked here already, as in MLIR. For
 * an op with regions that may be many lines down, so it is left to the verifier. */
static void read_attr_dict(Parser *p, Draft *draft, const Element *element)
{
    if (unlikely(!parser_at(p, TOKEN_COLON)))
        read_inline_properties(p, draft);
    const char *position = parser_position(p);
    Attr written = element->text.size ? parse_optional_attributes(p) : parse_optional_dictionary(p);
    if (!written)
        return;
    draft->attributes = written;
    if (draft->layout->of[SLOT_REGION].count)
        return;
    for_each_item(slot, &draft->layout->of[SLOT_PROPERTY]) {
        Attr attr = property_among(written, slot);
        if (attr && !constraint_allows(p->ctx, slot->constraint, attr))
            parser_fail(p, position, "'%s' op attribute '%s' failed to satisfy constraint: %s",
                        draft->def->name->data, slot->name->data,
                        slot->constraint->description->data);
    }
}

Attr parse_optional_properties(Parser *p, const OpDef *def)
{
    if (!parser_accept(p, TOKEN_LESS))
        return NULL;
    Loc loc = parser_loc(p, parser_position(p));
    Attr properties = parse_attr(p);
    parser_expect(p, TOKEN_GREATER);
    check_properties_declared(p->ctx, def, loc, properties);
    return properties;
}

NOT_INLINED static void read_prop_dict(Parser *p, Draft *draft)
{
    read_inline_properties(p, draft);
    Attr properties = parse_optional_properties(p, draft->def);
    for_each_item(slot, &draft->def->layout.of[SLOT_PROPERTY])
        if (dictionary_find(properties, slot->name))
            draft->fields[slot->number].attr = dictionary_find(properties, slot->name);
}

NOT_INLINED static void read_custom(Parser *p, Draft *draft, const Element *custom)
{
    const Hook *hook = custom->hook;
    Field **arguments = arena_array(p->scratch, Field *, custom->argument_limit + 1);
    for (size_t i = 0; i < custom->children.count; i++) {
        const Element *argument = &custom->children.items[i];
        arguments[i] = argument->slot ? field_of(draft, argument) : arena_new(p->scratch, Field);
        if (argument->kind == ELEMENT_STRING)
            arguments[i]->attr = argument->string;
    }
    calling(p->ctx, hook)->parse(p, draft, arguments);
}

void read_elements(Parser *p, Draft *draft, const Elements *elements, size_t first)
{
    for (size_t i = first; i < elements->count; i++) {
        const Element *element = &elements->items[i];
        if (element->kind == ELEMENT_PUNCTUATION)
            parser_expect(p, element->token);
        else if (element->kind == ELEMENT_KEYWORD)
            read_keyword(p, element, i + 1 < elements->count ? element + 1 : NULL);
        else
            read_element(p, draft, element);
    }
}

/* A group that starts with a directive is absent if the directive reads nothing. */
static void read_group(Parser *p, Draft *draft, const Element *group)
{
    const Element *first = first_element(&group->children);
    size_t index = (size_t)(first - group->children.items);
    const char *position = parser_position(p);
    if (first->kind == ELEMENT_CUSTOM)
        read_custom(p, draft, first);
    if (parser_position(p) != position)
        read_elements(p, draft, &group->children, index + 1);
    else if (at_element(p, first))
        read_elements(p, draft, &group->children, index);
    else
        read_elements(p, draft, &group->otherwise, 0);
}

NOT_INLINED static void read_oilist(Parser *p, Draft *draft, const Elements *clauses)
{
    bool *seen = arena_array(p->scratch, bool, clauses->count);
    for (size_t i = 0; i < clauses->count;) {
        const Element *clause = &clauses->items[i];
        if (!at_element(p, clause)) {
            i++;
            continue;
        }
        if (seen[i])
            parser_fail(p, draft->position,
                        "`%s` clause can appear at most once in the expansion of the oilist "
                        "directive",
                        clause->children.items->text.data);
        seen[i] = true;
        read_elements(p, draft, &clause->children, 0);
        i = 0;
    }
}

/* The member is known to be present, even if it is optional. */
static void read_member(Parser *p, Draft *draft, const Element *member)
{
    Element required = *member;
    required.is_anchor = true;
    read_element(p, draft, &required);
}

static bool all_may_be_omitted(const Elements *members, size_t first)
{
    for (size_t i = first; i < members->count; i++)
        if (!slot_may_be_omitted(member_slot(&members->items[i])))
            return false;
    return true;
}

/* An optional parameter that is left out takes its comma with it. */
NOT_INLINED static void read_params(Parser *p, Draft *draft, const Elements *members)
{
    for (size_t i = 0; i < members->count; i++) {
        const Element *member = &members->items[i];
        if (slot_may_be_omitted(member->slot) && !at_element(p, member))
            continue;
        read_member(p, draft, member);
        if (!all_may_be_omitted(members, i + 1))
            parser_expect(p, TOKEN_COMMA);
        else if (i + 1 == members->count || !parser_accept(p, TOKEN_COMMA))
            return;
    }
}

static void read_struct_entry(Parser *p, Draft *draft, const Elements *members, bool *seen)
{
    const char *position = parser_position(p);
    if (!parser_at_any_keyword(p))
        parser_fail(p, position, "expected a parameter name in struct");
    Str name = parse_keyword(p);
    parser_expect(p, TOKEN_EQUAL);
    for (size_t i = 0; i < members->count; i++)
        if (!seen[i] && str_equal(attr_str(member_slot(&members->items[i])->name), name)) {
            seen[i] = true;
            read_member(p, draft, &members->items[i]);
            return;
        }
    parser_fail(p, parser_position(p), "duplicate or unknown struct parameter name: %.*s",
                STR_ARGS(name));
}

/* A comma after the last member is skipped before `>`. Otherwise it is the outer format's. */
static void skip_trailing_comma(Parser *p)
{
    const char *comma = parser_position(p);
    if (parser_accept(p, TOKEN_COMMA) && !parser_at(p, TOKEN_GREATER))
        parser_seek(p, comma);
}

NOT_INLINED static void read_struct(Parser *p, Draft *draft, const Elements *members)
{
    bool *seen = arena_array(p->scratch, bool, members->count);
    size_t left = members->count;
    if (left && (parser_at_any_keyword(p) || !all_may_be_omitted(members, 0)))
        do
            read_struct_entry(p, draft, members, seen);
        while (--left && parser_accept(p, TOKEN_COMMA) && !parser_at(p, TOKEN_GREATER));
    if (!left)
        skip_trailing_comma(p);
    for (size_t i = 0; i < members->count; i++) {
        const Slot *slot = member_slot(&members->items[i]);
        if (!seen[i] && !slot_may_be_omitted(slot))
            parser_fail(p, parser_position(p), "struct is missing required parameter: %s",
                        slot->name->data);
    }
}

static void read_element(Parser *p, Draft *draft, const Element *element)
{
    const Element *children = element->children.items;
    switch (element->kind) {
    case ELEMENT_PROPERTY: read_property(p, draft, element); break;
    case ELEMENT_OPERANDS:
        if (!element->stays_on_line || at_element(p, element))
            read_operands(p, field_of(draft, element), element->slot->arity);
        break;
    case ELEMENT_TYPES: read_types(p, draft, element); break;
    case ELEMENT_REGIONS: read_regions(p, field_of(draft, element), element->slot->arity); break;
    case ELEMENT_SUCCESSORS:
        read_successors(p, field_of(draft, element), element->slot->arity);
        break;
    case ELEMENT_FUNCTIONAL_TYPE:
        parse_functional_type(p, field_of(draft, &children[0]), field_of(draft, &children[1]));
        break;
    case ELEMENT_ATTR_DICT: read_attr_dict(p, draft, element); break;
    case ELEMENT_PROP_DICT: read_prop_dict(p, draft); break;
    case ELEMENT_GROUP: read_group(p, draft, element); break;
    case ELEMENT_OILIST: read_oilist(p, draft, &element->children); break;
    case ELEMENT_PARAMS: read_params(p, draft, &element->children); break;
    case ELEMENT_STRUCT: read_struct(p, draft, &element->children); break;
    case ELEMENT_CUSTOM: read_custom(p, draft, element); break;
    default: break;
    }
}
