/* signature.c: the parameters of regions and functions, for directives. */
#include "grammar/parse/reader.h"

static Parameter read_name_and_type(Parser *p, bool with_type)
{
    Parameter parameter = {.name.text = p->token.text};
    if (!parser_accept(p, TOKEN_VALUE))
        parser_fail_expected(p, "expected SSA operand");
    if (parser_at(p, TOKEN_HASH_ID))
        fail(reader_of(p), parser_position(p), "result number not allowed in argument list");
    if (with_type) {
        parser_expect(p, TOKEN_COLON);
        parameter.type = parse_type(p);
    }
    return parameter;
}

Parameter parse_parameter(Parser *p, bool with_type)
{
    Parameter parameter = read_name_and_type(p, with_type);
    parameter.loc = parse_optional_loc(p);
    return parameter;
}

static Parameter read_input(Parser *p, const ParameterVec *earlier)
{
    bool named = parser_at(p, TOKEN_VALUE);
    if (earlier->count && named != (earlier->items[0].name.text.size != 0))
        parser_fail(p, parser_position(p),
                    named ? "expected type instead of SSA identifier" : "expected SSA identifier");
    Parameter input = named ? read_name_and_type(p, true) : (Parameter){.type = parse_type(p)};
    input.attributes = parse_optional_dictionary(p);
    input.loc = parse_optional_loc(p);
    return input;
}

static void read_results(Parser *p, ParameterVec *results)
{
    if (!parser_at(p, TOKEN_LPAREN)) {
        vec_push(p->scratch, results, (Parameter){.type = parse_type(p)});
        return;
    }
    for (bool more = parse_list_open(p, TOKEN_LPAREN, TOKEN_RPAREN); more;
         more = parse_list_next(p, TOKEN_RPAREN)) {
        Parameter result = {.type = parse_type(p)};
        result.attributes = parse_optional_dictionary(p);
        vec_push(p->scratch, results, result);
    }
}

Signature parse_signature(Parser *p, bool may_be_variadic)
{
    Signature signature = {0};
    for (bool more = parse_list_open(p, TOKEN_LPAREN, TOKEN_RPAREN); more;
         more = parse_list_next(p, TOKEN_RPAREN)) {
        if (signature.is_variadic)
            parser_fail(p, parser_position(p),
                        "variadic arguments must be in the end of the argument list");
        signature.is_variadic = may_be_variadic && parser_accept(p, TOKEN_ELLIPSIS);
        if (!signature.is_variadic)
            vec_push(p->scratch, &signature.inputs, read_input(p, &signature.inputs));
    }
    signature.has_arrow = parser_accept(p, TOKEN_ARROW);
    if (signature.has_arrow)
        read_results(p, &signature.results);
    return signature;
}
