/* lists.c: lists and settings that one token of lookahead, or a plain format, cannot read. */
#include "dialects/common/phrases.h"
#include "ir/expr/constraint.h"

const TermDef *field_def(Parser *p, const Field *field, size_t parameter_count)
{
    const TermDef *def = field->slot->constraint ? field->slot->constraint->def : NULL;
    if (!def || def->layout.all.count != parameter_count)
        parser_fail(p, parser_position(p), "this syntax needs '%s' to have %zu parameters",
                    field->slot->name->data, parameter_count);
    return def;
}

Attr field_term(Parser *p, const Field *field, const Attr *parameters, size_t count)
{
    Attr term = attr_declared(p->ctx, field_def(p, field, count), parameters);
    if (!verify_term(p->ctx, term, parser_loc(p, parser_position(p))))
        context_unwind(p->ctx);
    return term;
}

bool take_tagged_number(Str *word, char tag, int64_t *number)
{
    if (!word->size || word->data[0] != tag)
        return false;
    size_t end = 1;
    for (*number = 0; end < word->size && is_digit(word->data[end]); end++) {
        *number = *number * 10 + digit_value(word->data[end]);
        if (*number > INT32_MAX)
            return false;
    }
    *word = (Str){word->data + end, word->size - end};
    return end > 1;
}

static bool is_list(const Slot *slot)
{
    return slot->constraint && slot->constraint->form == FORM_LIST;
}

static Attr parse_enclosed_items(Parser *p, const Draft *draft, const Slot *slot, const char *pair)
{
    if (!is_list(slot))
        parser_fail(p, parser_position(p), "this syntax needs '%s' to be a ListOf",
                    slot->name->data);
    parser_expect(p, token_kind_of_punctuation((Str){pair, 1}));
    TokenKind close = token_kind_of_punctuation((Str){pair + 1, 1});
    Attr items =
        parser_at(p, close) ? attr_array(p->ctx, (Attrs){0}) : parse_in_form(p, draft, slot);
    parser_expect(p, close);
    return items;
}

static void print_enclosed_items(Printer *p, const Slot *slot, Attr items, const char *pair)
{
    put_char(p->out, pair[0]);
    if (items && items->count)
        print_in_form(p, NULL, slot, items);
    put_char(p->out, pair[1]);
}

static const char *brackets(Attr literal)
{
    return attr_is_text(literal, "()") ? "()" : attr_is_text(literal, "{}") ? "{}" : "[]";
}

/* Enclosed($list, '[]'): a list, maybe empty, in those brackets. */

static void parse_enclosed(Parser *p, Draft *draft, Field *const *arguments)
{
    arguments[0]->attr =
        parse_enclosed_items(p, draft, arguments[0]->slot, brackets(arguments[1]->attr));
}

static void print_enclosed(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_enclosed_items(p, arguments[0].slot, arguments[0].attr, brackets(arguments[1].attr));
}

/* Unwrapped($attribute): `[a, b]` for an attribute whose only parameter is that list. */

static void parse_unwrapped(Parser *p, Draft *draft, Field *const *arguments)
{
    Attr items =
        parse_enclosed_items(p, draft, field_def(p, arguments[0], 1)->layout.all.items, "[]");
    arguments[0]->attr = field_term(p, arguments[0], &items, 1);
}

static void print_unwrapped(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Attr term = arguments[0].attr;
    if (term_def(term) && term->count)
        print_enclosed_items(p, term_def(term)->layout.all.items, term->children[0], "[]");
}

/* Settings('a', $a, 'b', $b): `, a = 1, b = [2]`, without those that are absent. TightSettings has
 * no spaces around the `=`. */

enum { SETTING_ARGUMENTS = 4 };

static void parse_settings(Parser *p, Draft *draft, Field *const *arguments)
{
    while (parser_accept(p, TOKEN_COMMA)) {
        Str name = parse_keyword(p);
        Field *field = NULL;
        for (size_t i = 0; i < SETTING_ARGUMENTS && arguments[i]; i += 2)
            if (str_equal(name, attr_str(arguments[i]->attr)))
                field = arguments[i + 1];
        if (!field || field->attr)
            parser_fail(p, name.data, "unexpected keyword '%.*s'", STR_ARGS(name));
        parser_expect(p, TOKEN_EQUAL);
        field->attr = is_list(field->slot) ? parse_enclosed_items(p, draft, field->slot, "[]")
                                           : parse_in_form(p, draft, field->slot);
    }
}

static void print_settings_with(Printer *p, const Op *op, const Part *arguments, const char *equal)
{
    for (const Part *name = arguments; name < arguments + SETTING_ARGUMENTS; name += 2) {
        const Part *setting = name + 1;
        if (!setting->attr)
            continue;
        print_text(p, ", ");
        put_str(p->out, attr_str(name->attr));
        print_text(p, equal);
        if (is_list(setting->slot))
            print_enclosed_items(p, setting->slot, setting->attr, "[]");
        else
            print_in_form(p, op, setting->slot, setting->attr);
    }
}

static void print_settings(Printer *p, const Op *op, const Part *arguments)
{
    print_settings_with(p, op, arguments, " = ");
}

static void print_tight_settings(Printer *p, const Op *op, const Part *arguments)
{
    print_settings_with(p, op, arguments, "=");
}

/* OperandsBeforeComma($operands): `%a, %b,` with a comma after each. */

static void parse_before_comma(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    while (parser_at(p, TOKEN_VALUE)) {
        vec_push(p->scratch, &arguments[0]->names, parse_value_name(p));
        parser_expect(p, TOKEN_COMMA);
    }
}

static void print_before_comma(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_values_between(p, "", arguments[0].values, arguments[0].values.count ? "," : "");
}

/* Word($string): a string written as a bare keyword. */

static void parse_word(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    arguments[0]->attr =
        parser_at(p, TOKEN_STRING) ? parse_string(p) : attr_string(p->ctx, parse_keyword(p));
}

static void print_word(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    if (attr_is(arguments[0].attr, ATTR_STRING))
        print_keyword_or_string(p, attr_str(arguments[0].attr));
}

/* Text($body): all that follows the name of a type or an attribute, as it was written. */

static void parse_text(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    arguments[0]->attr = parse_unknown_body(p);
}

static void print_as_text(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    if (arguments[0].attr)
        print_attr(p, arguments[0].attr);
}

/* Label('name'): `name=`, which may be left out. */

static void parse_label(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    if (parser_accept_keyword(p, arguments[0]->attr->data))
        parser_expect(p, TOKEN_EQUAL);
}

static void print_label(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_text(p, arguments[0].attr->data);
    print_text(p, "=");
}

const Hook list_hooks[] = {
    {"Enclosed", TAKES(ARG_PROPERTY, ARG_LITERAL), .parse = parse_enclosed,
     .print = print_enclosed},
    {"Unwrapped", TAKES(ARG_PROPERTY), .parse = parse_unwrapped, .print = print_unwrapped},
    {"Settings",
     TAKES(ARG_LITERAL, ARG_PROPERTY, ARG_LITERAL | ARG_OPTIONAL, ARG_PROPERTY | ARG_OPTIONAL),
     .parse = parse_settings, .print = print_settings},
    {"TightSettings",
     TAKES(ARG_LITERAL, ARG_PROPERTY, ARG_LITERAL | ARG_OPTIONAL, ARG_PROPERTY | ARG_OPTIONAL),
     .parse = parse_settings, .print = print_tight_settings},
    {"OperandsBeforeComma", TAKES(ARG_OPERANDS), .parse = parse_before_comma,
     .print = print_before_comma},
    {"Label", TAKES(ARG_LITERAL), .parse = parse_label, .print = print_label},
    {"Word", TAKES(ARG_PROPERTY), .parse = parse_word, .print = print_word},
    {"Text", TAKES(ARG_PROPERTY), .parse = parse_text, .print = print_as_text},
    {0},
};
