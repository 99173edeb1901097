/* phrases.c: small pieces of syntax that the directives of several dialects share. */
#include "dialects/common/phrases.h"
#include "grammar/parse/number.h"
#include "grammar/print/number.h"
#include "ir/expr/constraint.h"

Attr parse_attr_of_kind(Parser *p, TermKind kind)
{
    const char *position = parser_position(p);
    Attr attr = parse_attr(p);
    if (!attr_is(attr, kind))
        fail_attr_kind(p, position);
    return attr;
}

void parse_colon_types(Parser *p, AttrVec *types)
{
    parser_expect(p, TOKEN_COLON);
    parse_types(p, types);
}

void parse_parenthesized_names(Parser *p, ValueNameVec *names)
{
    parser_expect(p, TOKEN_LPAREN);
    parse_value_names(p, names);
    parser_expect(p, TOKEN_RPAREN);
}

void print_values_between(Printer *p, const char *before, Values values, const char *after)
{
    print_text(p, before);
    print_values(p, values);
    print_text(p, after);
}

void parse_typed_values(Parser *p, Field *operands)
{
    parse_value_names(p, &operands->names);
    parse_colon_types(p, &operands->types);
}

void print_typed_values(Printer *p, Values values)
{
    print_values(p, values);
    print_text(p, " : ");
    print_value_types(p, values);
}

void parse_branch_target(Parser *p, Field *successors, Field *operands)
{
    uint32_t before = operands->names.count;
    vec_push(p->scratch, &successors->successors, parse_successor(p));
    if (parser_accept(p, TOKEN_LPAREN)) {
        parse_typed_values(p, operands);
        parser_expect(p, TOKEN_RPAREN);
    }
    uint32_t count = operands->names.count - before;
    expect_type_count(p, parser_position(p), count, operands->types.count - before);
    vec_push(p->scratch, &operands->sizes, count);
}

void print_branch_target(Printer *p, const Block *target, Values operands)
{
    print_successor(p, target);
    if (!operands.count)
        return;
    put_char(p->out, '(');
    print_typed_values(p, operands);
    put_char(p->out, ')');
}

Attr parse_wrapping_integer(Parser *p, Type type)
{
    uint32_t width = type_width(type) < 64 ? 64 : type_width(type);
    bool negative = parser_accept(p, TOKEN_MINUS);
    if (!parser_at(p, TOKEN_INTEGER))
        parser_fail(p, parser_position(p), "expected integer value");
    Attr wide = read_number(p, p->token.text, negative, type_integer(p->ctx, width, SIGNLESS),
                            parser_position(p));
    parser_advance(p);
    return attr_scalar(p->ctx, type, attr_words(wide));
}

void print_integer_as(Printer *p, Attr value, Signedness signedness)
{
    uint32_t width = type_width(attr_type(value));
    if (width > 1)
        print_number(
            p->ctx, p->out,
            attr_scalar(p->ctx, type_integer(p->ctx, width, signedness), attr_words(value)));
    else
        print_text(p, !width || !attr_words(value)[0] ? "0" : signedness == SIGNED ? "-1" : "1");
}

void expect_type_count(Parser *p, const char *position, uint32_t operands, uint32_t types)
{
    if (operands != types)
        fail_type_count(p, position, operands, types);
}

void give_index_types(Parser *p, Field *operands)
{
    while (operands->types.count < operands->names.count)
        vec_push(p->scratch, &operands->types, common(p->ctx)->index);
}

Attr merge_dictionaries(Parser *p, Attr first, Attr second)
{
    NamedAttrVec entries = {0};
    for (size_t i = 0; i < dictionary_count(second); i++)
        vec_push(p->scratch, &entries, dictionary_at(second, i));
    for (size_t i = 0; i < dictionary_count(first); i++)
        if (!dictionary_find(second, dictionary_at(first, i).name))
            vec_push(p->scratch, &entries, dictionary_at(first, i));
    return attr_dictionary(p->ctx, entries.items, entries.count);
}

Attr wrapped_keyword(Attr wrapper)
{
    const TermDef *def = term_def(wrapper);
    const Constraint *value = def && wrapper->count ? def->layout.all.items->constraint : NULL;
    if (value && value->enumeration && attr_is(wrapper->children[0], ATTR_INTEGER))
        for_each_item(item, &value->enumeration->cases)
            if (item->value == (uint64_t)attr_int(wrapper->children[0]))
                return item->name;
    return wrapper;
}
