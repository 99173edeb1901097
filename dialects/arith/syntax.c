/* syntax.c: the parts of arith's syntax that its description cannot say. */
#include "grammar/directive.h"
#include "ir/integer.h"

/* `condition type, result type`, where a condition of i1 is left out. */
static void parse_select_types(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)draft;
    Type condition = common(p->ctx)->i1, result = parse_type(p);
    if (parser_accept(p, TOKEN_COMMA)) {
        condition = result;
        result = parse_type(p);
    }
    vec_push(p->scratch, &arguments[0]->types, condition);
    vec_push(p->scratch, &arguments[1]->types, result);
}

static void print_select_types(Printer *p, const Op *op, const Part *arguments)
{
    (void)op;
    if (type_is_shaped(values_at(arguments[0].values, 0)->type)) {
        print_value_types(p, arguments[0].values);
        print_text(p, ", ");
    }
    print_value_types(p, arguments[1].values);
}

/* `c3_i32`, `c3` for an index, `true`, or `cst` for all but integers. */
static Datum constant_name(Eval *eval, const Datum *arguments)
{
    Context *ctx = eval->ctx;
    Attr value = arguments[0].kind == DATUM_ATTR ? arguments[0].attr : NULL;
    if (!attr_is(value, ATTR_INTEGER))
        return datum_attr(attr_string(ctx, str("cst")));
    if (attr_is_bool(value))
        return datum_attr(attr_string(ctx, str(attr_is_true(value) ? "true" : "false")));
    Buffer name = buffer_growing(eval->arena);
    put_char(&name, 'c');
    put_integer(ctx, &name, integer_of_attr(value), true);
    if (attr_is(attr_type(value), TYPE_INTEGER)) {
        put_char(&name, '_');
        put_str(&name, term_text(ctx, attr_type(value)));
    }
    return datum_attr(attr_string(ctx, buffer_text(&name)));
}

const Hook arith_syntax_hooks[] = {
    {"SelectTypes", "tt", .parse = parse_select_types, .print = print_select_types},
    {"constant_name", ".", .function = constant_name},
    {0},
};
