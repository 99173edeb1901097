/* form.c: read and print an attribute in the short form that its constraint allows. */
#include "grammar/format/element.h"
#include "grammar/number.h"
#include "ir/elements.h"

static _Noreturn void fail_kind(Parser *p, const char *position)
{
    parser_fail(p, position, "invalid kind of attribute specified");
}

/* Enums */

static const EnumCase *case_named(const EnumDef *def, Str name)
{
    for_each_item(item, &def->cases)
        if (str_equal(attr_str(item->name), name))
            return item;
    return NULL;
}

static const char *case_names(Arena *arena, const EnumDef *def)
{
    Buffer out = buffer_growing(arena);
    for_each_item(item, &def->cases)
        put_format(&out, "%s%s", item == def->cases.items ? "" : ", ", item->name->data);
    return buffer_text(&out).data;
}

static Str trimmed(Str text)
{
    while (text.size && text.data[0] == ' ')
        text.data++, text.size--;
    while (text.size && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

static char separator_mark(const EnumDef *def)
{
    return def->separator && strchr(def->separator->data, '|') ? '|' : ',';
}

/* A quoted case, or several flags. */
static bool value_of_text(const EnumDef *def, Str text, uint64_t *value)
{
    for (const char *start = text.data, *end = start + text.size;;) {
        const char *mark =
            def->separator ? memchr(start, separator_mark(def), (size_t)(end - start)) : NULL;
        const EnumCase *item = case_named(def, trimmed(str_between(start, mark ? mark : end)));
        if (!item)
            return false;
        *value |= item->value;
        if (!mark)
            return true;
        start = mark + 1;
    }
}

static uint64_t read_enum_property(Parser *p, const EnumDef *def, const char *name)
{
    const char *position = parser_position(p);
    const EnumCase *item = parser_at_any_keyword(p) ? case_named(def, p->token.text) : NULL;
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
    if (!value_of_text(def, attr_str(text), &value))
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
        if (!value_of_text(def, text, &value))
            parser_fail(p, position, "expected %s to be one of: %s", def->full_name->data,
                        case_names(p->scratch, def));
    } while (def->separator &&
             parser_accept(p, separator_mark(def) == '|' ? TOKEN_BAR : TOKEN_COMMA));
    return value;
}

/* The cases that stand for several flags come first, the last declared before the others. */
static void put_flags(Buffer *out, const EnumDef *def, uint64_t value)
{
    const char *separator = "";
    for (size_t count = def->cases.count, i = 0; i < 2 * count; i++) {
        const EnumCase *item = &def->cases.items[i < count ? count - 1 - i : i - count];
        bool is_group = item->value & (item->value - 1);
        if (is_group != (i < count) || !item->value || (item->value & ~value))
            continue;
        put_format(out, "%s%s", separator, item->name->data);
        separator = def->separator->data;
        value &= ~item->value;
    }
}

static void print_enum(Printer *p, const EnumDef *def, Attr attr, bool is_property)
{
    uint64_t value = attr_words(attr)[0];
    uint64_t mask = type_width(def->type) < 64 ? ((uint64_t)1 << type_width(def->type)) - 1 : ~0ull;
    for_each_item(item, &def->cases)
        if ((item->value & mask) == value) {
            print_keyword_or_string(p, attr_str(item->name));
            return;
        }
    /* Among the parts of an op, a separator would be taken for the format's own. */
    bool quoted = is_property || !value;
    print_text(p, quoted ? "\"" : "");
    put_flags(p->out, def, value);
    print_text(p, quoted ? "\"" : "");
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
        fail_kind(p, position);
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
    /* A format that starts with its own kind of term would be asked for ever. */
    if (first && starts_with_declared(first))
        return parser_at(p, TOKEN_LESS) || parser_at_any_keyword(p);
    if (first && first->kind == ELEMENT_CUSTOM)
        return !at_end_of_item(p); /* nothing says how a directive starts */
    return first && at_element(p, first);
}

bool at_form(const Parser *p, const Constraint *constraint)
{
    switch (constraint ? constraint->form : FORM_ANY) {
    case FORM_TYPE: return parser_at_type(p);
    case FORM_TYPED:
        return parser_at_integer(p) || parser_at(p, TOKEN_MINUS) || parser_at(p, TOKEN_FLOAT) ||
               parser_at_keyword(p, "true") || parser_at_keyword(p, "false");
    case FORM_STRING: return parser_at(p, TOKEN_STRING);
    case FORM_SYMBOL_NAME:
    case FORM_SYMBOL: return parser_at(p, TOKEN_SYMBOL);
    case FORM_UNIT: return parser_at_keyword(p, "unit");
    case FORM_DENSE_ARRAY: return parser_at(p, TOKEN_LSQUARE) || parser_at_keyword(p, "array");
    case FORM_ENUM:
        return parser_at(p, TOKEN_STRING) ||
               (parser_at_any_keyword(p) && case_named(constraint->enumeration, p->token.text));
    case FORM_DECLARED: return at_declared(p, constraint->def);
    case FORM_LIST: return at_form(p, constraint->item);
    default: return parser_at_attr(p);
    }
}

Attr read_declared(Parser *p, const Draft *draft, const TermDef *def)
{
    const char *position = parser_position(p);
    if (def->format && !parser_at(p, def->is_type ? TOKEN_BANG_ID : TOKEN_HASH_ID))
        return read_term(p, def, NULL, draft->depth + 1);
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
        fail_kind(p, position);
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

static void print_form(Printer *p, const Constraint *form, Attr attr, bool is_property)
{
    switch (form ? form->form : FORM_ANY) {
    case FORM_TYPED:
    case FORM_STRING: print_attr_without_type(p, attr); break;
    case FORM_SYMBOL_NAME: print_symbol_name(p, attr_str(attr)); break;
    case FORM_DENSE_ARRAY:
        put_char(p->out, '[');
        print_dense_array_items(p, attr);
        put_char(p->out, ']');
        break;
    case FORM_ENUM: print_enum(p, form->enumeration, attr, is_property); break;
    case FORM_DECLARED: print_declared(p, attr); break;
    case FORM_LIST:
        for (size_t i = 0; i < attr->count; i++) {
            print_comma(p, i);
            print_form(p, form->item, attr->children[i], is_property);
        }
        break;
    default: print_attr(p, attr);
    }
}

void print_in_form(Printer *p, const Op *op, const Slot *slot, Attr attr)
{
    if (attr)
        print_form(p, slot->constraint, attr, op);
}
