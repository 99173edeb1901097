/* arith.c: the types of a select, and the name and checks of a constant.
 *
 * Constants are the commonest ops and seldom repeat, so checking them by expressions would be
 * slow. */
#include "dialects/common/directive.h"
#include "ir/numbers/integer.h"
#include "ir/ops/interface.h"
#include "ir/terms/elements.h"

/* `condition type, result type`, where a condition of i1 is left out. */
static void parse_select_types(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    Type condition = common(p->ctx)->i1, result = parse_type(p);
    if (parser_accept(p, TOKEN_COMMA)) {
        condition = result;
        result = parse_type(p);
    }
    vec_push(p->scratch, &arguments[0]->types, condition);
    vec_push(p->scratch, &arguments[1]->types, result);
}

static void print_select_types(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    if (type_is_shaped(values_at(arguments[0].values, 0)->type)) {
        print_value_types(p, arguments[0].values);
        print_text(p, ", ");
    }
    print_value_types(p, arguments[1].values);
}

/* `c3_i32`, `c3` for an index, `true`, or `cst` for all but integers. */
static void spell_constant_name(Context *ctx, Buffer *out, Attr value)
{
    if (!attr_is(value, ATTR_INTEGER)) {
        put_text(out, "cst");
        return;
    }
    if (attr_is_bool(value)) {
        put_text(out, attr_is_true(value) ? "true" : "false");
        return;
    }
    put_char(out, 'c');
    put_integer(ctx, out, integer_of_attr(value), true);
    if (attr_is(attr_type(value), TYPE_INTEGER)) {
        put_char(out, '_');
        put_str(out, term_text(ctx, attr_type(value)));
    }
}

static Datum constant_name(Eval *eval, const Datum *arguments)
{
    Buffer name = buffer_growing(eval->arena);
    spell_constant_name(eval->ctx, &name, datum_as_attr(arguments[0]));
    return datum_attr(attr_string(eval->ctx, buffer_text(&name)));
}

static bool is_scalable(Type type)
{
    return attr_is(type, TYPE_VECTOR) && memchr(vector_scalable(type), true, type_rank(type));
}

static Status verify_constant(Verifier *verifier, Op *op)
{
    Context *ctx = verifier->ctx;
    Type type = op_result(op, 0)->type;
    Attr value = op_slot_attr(op, op->def->layout.of[SLOT_PROPERTY].items);
    if (type_signedness(type) != SIGNLESS)
        return op_error(ctx, op, "integer return type must be signless");
    /* An attribute of an unregistered dialect may hold elements. */
    if (attr_is(value, ATTR_INTEGER) || attr_is(value, ATTR_FLOAT) ||
        (attr_is(value, ATTR_OPAQUE) && type_is_shaped(type)))
        return true;
    if (value->kind < ATTR_DENSE || value->kind > ATTR_SPARSE)
        return op_error(ctx, op, "value must be an integer, float, or elements attribute");
    if (is_scalable(type) && !(attr_is(value, ATTR_DENSE) && dense_is_splat(value)))
        return op_error(ctx, op,
                        "intializing scalable vectors with elements attribute is not supported "
                        "unless it's a vector splat");
    return true;
}

const Hook arith_hooks[] = {
    {"arith.constant", .verify = verify_constant, .former_name = "arith_constant"},
    {"arith.SelectTypes", TAKES(ARG_TYPES, ARG_TYPES), .parse = parse_select_types,
     .print = print_select_types},
    {"arith.constant_name", TAKES(ARG_ANY), .function = constant_name,
     .spell = spell_constant_name},
    {0},
};
