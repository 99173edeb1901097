/* form.c: read an attribute in the short form that its constraint allows. */
#include "grammar/parse/custom.h"
#include "ir/support/buffer.h"
#include "ir/terms/elements.h"

void fail_attr_kind(Parser *p, const char *position)
{
    parser_fail(p, position, "invalid kind of attribute specified");
}

/* Enums */

static const char *case_names(Arena *arena, const EnumDef *def)
{
    Buffer out = buffer_growing(arena);
    for_each_item(item, &def->cases)
        put_format(&out, "%s%s", item == def->cases.items ? "" : ", ", item->name->data);
    return buffer_text(&out).data;
}

static uint64_t read_enum_property(Parser *p, const EnumDef *def, const char *name)
{
    const char *position = parser_position(p);
    const EnumCase *item = parser_at_any_keyword(p) ? enum_case_named(def, p->token.text) : NULL;
    if (item) {
        parser_advance(p);
        return item->value;
    }
    if (!parser_at(p, TOKEN_STRING))
        parser_fail(p, position,
                    "expected string or keyword containing one of the following enum values for "
                    "attribute '%s' [%s]",
                    name, case_names(p->scratch, def));
    uint64_t value = 0;
    Attr text = parse_string(p);
    if (!enum_add_text(def, attr_str(text), &value))
        parser_fail(p, position, "invalid %s attribute specification: %s", name,
                    attr_text(p->ctx, text));
    return value;
}

static uint64_t read_enum_parameter(Parser *p, const EnumDef *def)
{
    uint64_t value = 0;
    do {
        const char *position = parser_position(p);
        if (!parser_at(p, TOKEN_STRING) && !parser_at_any_keyword(p))
            parser_fail(p, position, "expected valid keyword or string");
        Str text = parser_at(p, TOKEN_STRING) ? attr_str(parse_string(p)) : parse_keyword(p);
        if (!enum_add_text(def, text, &value))
            parser_fail(p, position, "expected %s to be one of: %s", def->full_name->data,
                        case_names(p->scratch, def));
    } while (def->separator &&
             parser_accept(p, enum_separator(def) == '|' ? TOKEN_BAR : TOKEN_COMMA));
    return value;
}

/* Dense arrays */

static Attr read_int_array(Parser *p, Type element)
{
    IntVec values = {0};
    uint32_t width = type_width(element);
    for (bool more = parse_list_open(p, TOKEN_LSQUARE, TOKEN_RSQUARE); more;
         more = parse_list_next(p, TOKEN_RSQUARE)) {
        const char *position = parser_position(p);
        int64_t value = parse_integer(p);
        if (width < 64 && (value >= (int64_t)1 << width || value < -((int64_t)1 << (width - 1))))
            parser_fail(p, position, "integer value too large");
        vec_push(p->scratch, &values, value);
    }
    return attr_int_array(p->ctx, element, ints_of(&values));
}

static Attr read_scalar(Parser *p, Type type)
{
    const char *position = parser_position(p);
    Attr scalar = parse_attr_of_type(p, type);
    if (!attr_is(scalar, attr_is(type, TYPE_FLOAT) ? ATTR_FLOAT : ATTR_INTEGER) ||
        attr_type(scalar) != type)
        fail_attr_kind(p, position);
    return scalar;
}

static Attr read_dense_items(Parser *p, Type element)
{
    if (attr_is(element, TYPE_INTEGER) && type_width(element) > 1)
        return read_int_array(p, element);
    Buffer bytes = buffer_growing(p->scratch);
    int64_t count = 0;
    for (bool more = parse_list_open(p, TOKEN_LSQUARE, TOKEN_RSQUARE); more;
         more = parse_list_next(p, TOKEN_RSQUARE), count++)
        put_bytes(&bytes, read_scalar(p, element)->data, element_size(element));
    Str data = buffer_text(&bytes);
    return term_intern(p->ctx,
                       &(TermKey){ATTR_DENSE_ARRAY, count, &element, 1, data.data, data.size});
}

/* Any form */

static bool at_end_of_item(const Parser *p)
{
    return parser_at(p, TOKEN_RPAREN) || parser_at(p, TOKEN_RSQUARE) ||
           parser_at(p, TOKEN_RBRACE) || parser_at(p, TOKEN_GREATER) || parser_at(p, TOKEN_COMMA);
}

static bool starts_with_declared(const Element *element)
{
    while (element && (element->kind == ELEMENT_GROUP || element->kind == ELEMENT_PARAMS))
        element = first_element(&element->children);
    const Constraint *form = element && element->slot ? element->slot->constraint : NULL;
    while (form && form->form == FORM_LIST)
        form = form->item;
    return form && form->form == FORM_DECLARED;
}

static bool at_declared(const Parser *p, const TermDef *def)
{
    if (parser_at(p, def->is_type ? TOKEN_BANG_ID : TOKEN_HASH_ID))
        return true;
    const Element *first = def->format ? first_element(&def->format->elements) : NULL;
    /* Such a format may start with the same term again, and at_element would recurse for ever. */
    if (first && starts_with_declared(first))
        return parser_at(p, TOKEN_LESS) || parser_at_any_keyword(p);
    if (first && first->kind == ELEMENT_GROUP &&
        first_element(&first->children)->kind == ELEMENT_CUSTOM)
        return parser_at_unknown_body(p);
    if (first && first->kind == ELEMENT_CUSTOM)
        return !at_end_of_item(p); /* nothing says how a directive starts */
    return first && at_element(p, first);
}

bool at_form(const Parser *p, const Constraint *constraint)
{
    switch (constraint ? constraint->form : FORM_ANY) {
    case FORM_TYPE: return parser_at_type(p);
    case FORM_TYPED:
        return parser_at_integer(p) || parser_at(p, TOKEN_FLOAT) || parser_at_keyword(p, "true") ||
               parser_at_keyword(p, "false");
    case FORM_STRING: return parser_at(p, TOKEN_STRING);
    case FORM_SYMBOL_NAME:
    case FORM_SYMBOL: return parser_at(p, TOKEN_SYMBOL);
    case FORM_UNIT: return parser_at_keyword(p, "unit");
    case FORM_DENSE_ARRAY: return parser_at(p, TOKEN_LSQUARE) || parser_at_keyword(p, "array");
    case FORM_ENUM:
        return parser_at(p, TOKEN_STRING) ||
               (parser_at_any_keyword(p) &&
                enum_case_named(constraint->enumeration, p->token.text));
    case FORM_DECLARED: return at_declared(p, constraint->def);
    case FORM_LIST: return at_form(p, constraint->item);
    default: /* a brace that can start no such attribute is left to a region or to `attr-dict` */
        return parser_at(p, TOKEN_LBRACE)
                   ? constraint_allows_kind(constraint, common(p->ctx)->empty_dictionary)
                   : parser_at_attr(p);
    }
}

Attr read_declared(Parser *p, const Draft *draft, const TermDef *def)
{
    const char *position = parser_position(p);
    if (def->format && !parser_at(p, def->is_type ? TOKEN_BANG_ID : TOKEN_HASH_ID))
        return format_parse_term(p, def, NULL, draft->depth + 1);
    Attr term = def->is_type     ? parse_type(p)
                : def->type_slot ? parse_attr(p)
                                 : parse_attr_of_type(p, common(p->ctx)->none);
    if (term_def(term) != def)
        parser_fail(p, position, "invalid kind of %s specified",
                    def->is_type ? "type" : "attribute");
    return term;
}

static Attr read_of_kind(Parser *p, const Constraint *constraint, TermKind kind)
{
    const char *position = parser_position(p);
    Attr attr = parse_attr_of_type(p, common(p->ctx)->none);
    if (!attr_is(attr, kind) || !constraint_allows(p->ctx, constraint, attr))
        fail_attr_kind(p, position);
    return attr;
}

static Attr read_form(Parser *p, const Draft *draft, const Slot *slot, const Constraint *form);

static Attr read_list(Parser *p, const Draft *draft, const Slot *slot, const Constraint *item)
{
    AttrVec items = {0};
    if (at_form(p, item))
        do
            vec_push(p->scratch, &items, read_form(p, draft, slot, item));
        while (parser_accept(p, TOKEN_COMMA));
    return attr_array(p->ctx, attrs_of(&items));
}

static Attr read_enum(Parser *p, const Draft *draft, const Slot *slot, const EnumDef *def)
{
    uint64_t value =
        draft->def ? read_enum_property(p, def, slot->name->data) : read_enum_parameter(p, def);
    return attr_integer(p->ctx, def->type, (int64_t)value);
}

static Attr read_form(Parser *p, const Draft *draft, const Slot *slot, const Constraint *form)
{
    switch (form ? form->form : FORM_ANY) {
    case FORM_TYPE: return parse_type(p);
    case FORM_TYPED: return read_scalar(p, form->type);
    case FORM_STRING:
        return parser_at(p, TOKEN_STRING) ? parse_string(p) : read_of_kind(p, NULL, ATTR_STRING);
    case FORM_SYMBOL_NAME: return parse_symbol_name(p);
    case FORM_SYMBOL: return read_of_kind(p, form, ATTR_SYMBOL);
    case FORM_UNIT: return read_of_kind(p, NULL, ATTR_UNIT);
    case FORM_DENSE_ARRAY:
        return parser_at_keyword(p, "array") || parser_at(p, TOKEN_HASH_ID)
                   ? read_of_kind(p, NULL, ATTR_DENSE_ARRAY)
                   : read_dense_items(p, form->type);
    case FORM_ENUM: return read_enum(p, draft, slot, form->enumeration);
    case FORM_DECLARED: return read_declared(p, draft, form->def);
    case FORM_LIST: return read_list(p, draft, slot, form->item);
    default: return parse_attr(p);
    }
}

Attr parse_in_form(Parser *p, const Draft *draft, const Slot *slot)
{
    return read_form(p, draft, slot, slot->constraint);
}
