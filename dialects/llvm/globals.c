/* globals.c: the syntax of the llvm dialect's functions and global variables, from the name on. */
#include "dialects/common/phrases.h"
#include "dialects/llvm/types.h"
#include "ir/ops/interface.h"

static void parse_comdat(Parser *p, Draft *draft)
{
    if (!parser_accept_keyword(p, "comdat"))
        return;
    parser_expect(p, TOKEN_LPAREN);
    draft_field(p, draft, "comdat")->attr = parse_attr_of_kind(p, ATTR_SYMBOL);
    parser_expect(p, TOKEN_RPAREN);
}

static void print_comdat(Printer *p, const Op *op)
{
    if (!op_attr(op, "comdat"))
        return;
    print_text(p, " comdat(");
    print_attr(p, op_attr(op, "comdat"));
    put_char(p->out, ')');
}

/* `{}` is the same as no body. */
static void parse_optional_body(Parser *p, Field *field, const ParameterVec *entry)
{
    Region *body = parser_at(p, TOKEN_LBRACE) ? parse_region(p, entry) : NULL;
    if (body && body->first)
        vec_push(p->scratch, &field->regions, body);
}

static void print_optional_body(Printer *p, const Region *body)
{
    if (!body->first)
        return;
    put_char(p->out, ' ');
    print_region(p, body, REGION_TERMINATORS);
}

/* `@f(%a: i32, ...) -> i32 vscale_range(1, 2) comdat(@c::@s) attributes {...} {...}` */

static Type type_of_signature(Parser *p, Draft *draft, const Signature *signature)
{
    Types results = parameter_types(p, &signature->results);
    if (results.count > 1)
        parser_fail(p, draft->position,
                    "failed to construct function type: expected zero or one function result");
    if (results.count && term_is(results.items[0], "llvm.void"))
        results.count = 0;
    Attr parameters[] = {type_function(p->ctx, parameter_types(p, &signature->inputs), results),
                         attr_bool(p->ctx, signature->is_variadic)};
    return attr_declared(p->ctx, llvm_term(p->ctx, "func", true), parameters);
}

static void parse_vscale_range(Parser *p, Draft *draft)
{
    Attr bounds[2];
    for (size_t i = 0; i < countof(bounds); i++) {
        parser_expect(p, i ? TOKEN_COMMA : TOKEN_LPAREN);
        bounds[i] = attr_integer(p->ctx, common(p->ctx)->i32, parse_integer(p));
    }
    parser_expect(p, TOKEN_RPAREN);
    Field *range = draft_field(p, draft, "vscale_range");
    range->attr = field_term(p, range, bounds, countof(bounds));
}

static void parse_function(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    draft_common_field(p, draft, NAME_SYMBOL)->attr = parse_symbol_name(p);
    Signature signature = parse_signature(p, true);
    draft_common_field(p, draft, NAME_FUNCTION_TYPE)->attr =
        type_of_signature(p, draft, &signature);
    draft_common_field(p, draft, NAME_ARGUMENT_ATTRS)->attr =
        parameter_attributes(p, &signature.inputs);
    draft_common_field(p, draft, NAME_RESULT_ATTRS)->attr =
        parameter_attributes(p, &signature.results);
    if (parser_accept_keyword(p, "vscale_range"))
        parse_vscale_range(p, draft);
    parse_comdat(p, draft);
    draft->attributes = parse_optional_attributes(p);
    bool has_names = signature.inputs.count && signature.inputs.items->name.text.size;
    parse_optional_body(p, draft_field(p, draft, "body"), has_names ? &signature.inputs : NULL);
}

static void print_function(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    static const char *const elided[] = {
        "sym_name",     "function_type", "arg_attrs",    "res_attrs", "linkage", "visibility_",
        "unnamed_addr", "CConv",         "vscale_range", "comdat",    NULL};
    Attr range = op_attr(op, "vscale_range");
    print_symbol_name(p, attr_str(symbol_name(op)));
    print_signature(p, op);
    if (range)
        put_format(p->out, " vscale_range(%lld, %lld)", (long long)attr_int(range->children[0]),
                   (long long)attr_int(range->children[1]));
    print_comdat(p, op);
    print_op_attrs(p, op, "attributes", elided);
    print_optional_body(p, op_region(op, 0));
}

/* `@g(1 : i32) comdat(@c::@s) {...} : i32 {...}`. A string needs no type. */

static void parse_global_type(Parser *p, Draft *draft, Attr value)
{
    Field *type = draft_field(p, draft, "global_type");
    if (parser_accept(p, TOKEN_COLON)) {
        type->attr = parse_type(p);
        parse_optional_body(p, draft_field(p, draft, "initializer"), NULL);
        return;
    }
    if (!attr_is(value, ATTR_STRING))
        parser_fail(p, draft->position, "type can only be omitted for string globals");
    Attr parameters[] = {attr_integer(p->ctx, common(p->ctx)->i64, (int64_t)value->size),
                         type_integer(p->ctx, 8, SIGNLESS)};
    type->attr = attr_declared(p->ctx, llvm_term(p->ctx, "array", true), parameters);
}

static void parse_global(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    draft_common_field(p, draft, NAME_SYMBOL)->attr = parse_symbol_name(p);
    parser_expect(p, TOKEN_LPAREN);
    Attr value = draft_field(p, draft, "value")->attr =
        parser_at(p, TOKEN_RPAREN) ? NULL : parse_attr(p);
    parser_expect(p, TOKEN_RPAREN);
    parse_comdat(p, draft);
    draft->attributes = parse_optional_dictionary(p);
    parse_global_type(p, draft, value);
}

static void print_global(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    static const char *const elided[] = {
        "sym_name",      "global_type",  "value",    "linkage", "visibility_",
        "thread_local_", "unnamed_addr", "constant", "comdat",  NULL};
    Attr value = op_attr(op, "value");
    print_symbol_name(p, attr_str(symbol_name(op)));
    put_char(p->out, '(');
    if (value)
        print_attr(p, value);
    put_char(p->out, ')');
    print_comdat(p, op);
    print_op_attrs(p, op, NULL, elided);
    if (attr_is(value, ATTR_STRING))
        return;
    print_text(p, " : ");
    print_type(p, op_attr(op, "global_type"));
    print_optional_body(p, op_region(op, 0));
}

/* What must agree among the ops of a function. The walk is in C because every function pays it. */
static Status verify_function_body(Verifier *v, Op *function)
{
    Type exception = NULL;
    Map tags = {0};
    Attr tag = attr_string(v->ctx, str("llvm.blocktag")),
         pad = attr_string(v->ctx, str("llvm.landingpad")),
         resume = attr_string(v->ctx, str("llvm.resume"));
    for_each_nested_op(op, function) {
        if (op_is_bundled_as(op, tag) && !map_add(v->scratch, &tags, op_attr(op, "tag")))
            return op_plain_error(v->ctx, op, "duplicate block tag '%lld' in the same function: ",
                                  (long long)attr_int(op_attr(op, "tag")->children[0]));
        bool is_pad = op_is_bundled_as(op, pad);
        if (!is_pad && !op_is_bundled_as(op, resume))
            continue;
        Type type = is_pad ? op_result(op, 0)->type : op_operand(op, 0)->type;
        if (exception && type != exception)
            return op_plain_error(v->ctx, function,
                                  "'%s' should have a consistent %s type inside a function",
                                  op_name(op), is_pad ? "result" : "input");
        exception = type;
    }
    return true;
}

const Hook llvm_global_hooks[] = {
    {"llvm.Function", .parse = parse_function, .print = print_function},
    {"llvm.Global", .parse = parse_global, .print = print_global},
    {"llvm.function_body", .verify = verify_function_body},
    {0},
};
