/* types.c: the syntax of the llvm dialect's types.
 *
 * Inside one of these types, another is written without `!llvm.`. */
#include "dialects/llvm/types.h"
#include "dialects/common/directive.h"
#include "grammar/parse/custom.h"
#include "grammar/print/custom.h"

const TermDef *llvm_term(Context *ctx, const char *name, bool is_type)
{
    const TermDef *def = dialect_term(ctx, dialect_named(ctx, str("llvm")), str(name), is_type);
    if (!def)
        fail_at(ctx, ctx->blame, "this needs 'llvm.%s', but a dialect file has left it out", name);
    return def;
}

static Type parse_inner_type(Parser *p, const Draft *draft)
{
    if (parser_at_type(p))
        return parse_type(p);
    const char *position = parser_position(p);
    Str name = parse_keyword(p);
    const TermDef *def = dialect_term(p->ctx, dialect_named(p->ctx, str("llvm")), name, true);
    if (!def)
        parser_fail(p, position, "unknown LLVM type: %.*s", STR_ARGS(name));
    return format_parse_term(p, def, NULL, draft->depth + 1);
}

static void print_inner_type(Printer *p, Type type)
{
    const TermDef *def = term_def(type);
    if (!def || !attr_is_text(def->dialect->name, "llvm")) {
        print_type(p, type);
        return;
    }
    put_str(p->out, attr_str(def->name));
    format_print_term(p, type);
}

static void print_inner_types(Printer *p, Types types)
{
    for (size_t i = 0; i < types.count; i++) {
        print_comma(p, i);
        print_inner_type(p, types.items[i]);
    }
}

static void parse_element(Parser *p, Draft *draft, Field *const *arguments)
{
    arguments[0]->attr = parse_inner_type(p, draft);
}

static void print_element(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_inner_type(p, arguments[0].attr);
}

/* `void (i32, ...)` */

static void parse_function_type(Parser *p, Draft *draft, Field *const *arguments)
{
    Type result = parse_inner_type(p, draft);
    AttrVec inputs = {0};
    for (bool more = parse_list_open(p, TOKEN_LPAREN, TOKEN_RPAREN); more;
         more = parse_list_next(p, TOKEN_RPAREN)) {
        if (parser_accept(p, TOKEN_ELLIPSIS)) {
            arguments[1]->attr = attr_bool(p->ctx, true);
            parser_expect(p, TOKEN_RPAREN);
            break;
        }
        vec_push(p->scratch, &inputs, parse_inner_type(p, draft));
    }
    Types results = {&result, !term_is(result, "llvm.void")};
    arguments[0]->attr = type_function(p->ctx, attrs_of(&inputs), results);
}

static void print_function_type(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Types inputs = function_inputs(arguments[0].attr),
          results = function_results(arguments[0].attr);
    print_inner_types(p, results);
    print_text(p, results.count ? " (" : "void (");
    print_inner_types(p, inputs);
    if (attr_is_true(arguments[1].attr))
        print_text(p, inputs.count ? ", ..." : "...");
    put_char(p->out, ')');
}

/* `"name", packed (i32, f32)`, `"name", opaque`, or only `"name"` inside the struct of that name */

static bool is_open(const Parser *p, Attr name)
{
    for (Attr link = p->open_names; link; link = link->count > 1 ? link->children[1] : NULL)
        if (link->children[0] == name)
            return true;
    return false;
}

static Attr parse_members(Parser *p, const Draft *draft, Attr name)
{
    Attr outer = p->open_names;
    if (name)
        p->open_names = attr_array(p->ctx, (Attrs){(Attr[]){name, outer}, outer ? 2 : 1});
    AttrVec members = {0};
    for (bool more = parse_list_open(p, TOKEN_LPAREN, TOKEN_RPAREN); more;
         more = parse_list_next(p, TOKEN_RPAREN))
        vec_push(p->scratch, &members, parse_inner_type(p, draft));
    p->open_names = outer;
    return attr_array(p->ctx, attrs_of(&members));
}

static void parse_struct(Parser *p, Draft *draft, Field *const *arguments)
{
    Attr name = arguments[STRUCT_NAME]->attr = parser_at(p, TOKEN_STRING) ? parse_string(p) : NULL;
    const char *position = parser_position(p);
    if (name && parser_at(p, TOKEN_GREATER)) {
        if (!is_open(p, name))
            parser_fail(p, position, "struct without a body only allowed in a recursive struct");
        return;
    }
    if (name)
        parser_expect(p, TOKEN_COMMA);
    position = parser_position(p);
    if (parser_accept_keyword(p, "opaque")) {
        if (!name)
            parser_fail(p, position, "only identified structs can be opaque");
        arguments[STRUCT_OPAQUE]->attr = common(p->ctx)->unit;
        return;
    }
    if (name && is_open(p, name))
        parser_fail(p, position, "identifier already used for an enclosing struct");
    if (parser_accept_keyword(p, "packed"))
        arguments[STRUCT_PACKED]->attr = common(p->ctx)->unit;
    arguments[STRUCT_MEMBERS]->attr = parse_members(p, draft, name);
}

static void print_struct(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Attr name = arguments[STRUCT_NAME].attr, members = arguments[STRUCT_MEMBERS].attr;
    if (name) {
        print_quoted(p, attr_str(name));
        print_text(p, members ? ", " : arguments[STRUCT_OPAQUE].attr ? ", opaque" : "");
    }
    if (members) {
        print_text(p, arguments[STRUCT_PACKED].attr ? "packed (" : "(");
        print_inner_types(p, term_children(members));
        put_char(p->out, ')');
    }
}

/* `, i32, f32, 1, 2` */

static void parse_target_parameters(Parser *p, Draft *draft, Field *const *arguments)
{
    AttrVec types = {0}, integers = {0};
    while (parser_accept(p, TOKEN_COMMA))
        if (integers.count || parser_at_integer(p))
            vec_push(p->scratch, &integers,
                     attr_integer(p->ctx, common(p->ctx)->i64, parse_integer(p)));
        else
            vec_push(p->scratch, &types, parse_inner_type(p, draft));
    arguments[0]->attr = types.count ? attr_array(p->ctx, attrs_of(&types)) : NULL;
    arguments[1]->attr = integers.count ? attr_array(p->ctx, attrs_of(&integers)) : NULL;
}

static void print_target_parameters(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    if (arguments[0].attr) {
        print_text(p, ", ");
        print_types(p, term_children(arguments[0].attr));
    }
    if (arguments[1].attr) {
        print_text(p, ", ");
        print_ints(p, attr_ints(p->scratch, arguments[1].attr));
    }
}

const Hook llvm_type_hooks[] = {
    {"llvm.Type", TAKES(ARG_PROPERTY), .parse = parse_element, .print = print_element},
    {"llvm.FunctionType", TAKES(ARG_PROPERTY, ARG_PROPERTY), .parse = parse_function_type,
     .print = print_function_type},
    {"llvm.Struct", TAKES(ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY),
     .parse = parse_struct, .print = print_struct},
    {"llvm.TargetParameters", TAKES(ARG_PROPERTY, ARG_PROPERTY), .parse = parse_target_parameters,
     .print = print_target_parameters},
    {0},
};
