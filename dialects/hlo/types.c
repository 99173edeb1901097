/* types.c: the shorthands that stand for the whole functional type of an op.
 *
 * Each directive takes the result's type first, then those of the operands, and reads the
 * functional type too. */
#include "dialects/common/syntax.h"

enum { MOST_OPERANDS = 3 };

static void add_type(Parser *p, Field *field, Type type)
{
    vec_push(p->scratch, &field->types, type);
}

static size_t operand_count(Field *const *arguments, size_t most)
{
    size_t count = 0;
    while (count < most && arguments[count + 1])
        count++;
    return count;
}

/* False, with the type in `*shorthand`, if it is not a functional one. */
static bool parse_in_full(Parser *p, Field *const *arguments, size_t count, Type *shorthand)
{
    const char *position = parser_position(p);
    Type type = *shorthand = parse_type(p);
    if (type->kind != TYPE_FUNCTION)
        return false;
    if (function_inputs(type).count != count || function_results(type).count != 1)
        parser_fail(p, position, "expected %zu operand types and one result type", count);
    add_type(p, arguments[0], function_results(type).items[0]);
    for (size_t i = 0; i < count; i++)
        add_type(p, arguments[i + 1], function_inputs(type).items[i]);
    return true;
}

static bool operands_have_type(const Op *op, size_t first, Type type)
{
    for (size_t i = first; i < op->operand_count; i++)
        if (op_operand(op, i)->type != type)
            return false;
    return true;
}

static void print_short_if(Printer *p, const Op *op, bool is_short)
{
    if (is_short)
        print_type(p, op_result(op, 0)->type);
    else
        print_functional_type(p, op_operands(op), op_results(op));
}

/* SharedType: `T`, if every operand and the result has it. */

static void parse_shared(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)draft;
    size_t count = operand_count(arguments, MOST_OPERANDS);
    Type type;
    if (!parse_in_full(p, arguments, count, &type))
        for (size_t i = 0; i <= count; i++)
            add_type(p, arguments[i], type);
}

static void print_shared(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    print_short_if(p, op, operands_have_type(op, 0, op_result(op, 0)->type));
}

/* ComplexTypes: the result's type, if the operands are its real form. */

static Type real_form(Context *ctx, Type type)
{
    Type element = type_element(type);
    return element->kind == TYPE_COMPLEX ? type_with_element(ctx, type, element->children[0])
                                         : NULL;
}

static void parse_complex(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)draft;
    const char *position = parser_position(p);
    Type type;
    if (parse_in_full(p, arguments, 2, &type))
        return;
    Type real = real_form(p->ctx, type);
    if (!real)
        parser_fail(p, position, "expected tensor with complex element type");
    add_type(p, arguments[0], type);
    add_type(p, arguments[1], real);
    add_type(p, arguments[2], real);
}

static void print_complex(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    print_short_if(p, op, operands_have_type(op, 0, real_form(p->ctx, op_result(op, 0)->type)));
}

/* PredicatedTypes: `P, T`, the type of the first operand and that of everything else. */

static void parse_select(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)draft;
    Type predicate;
    if (parse_in_full(p, arguments, 3, &predicate))
        return;
    parser_expect(p, TOKEN_COMMA);
    Type type = parse_type(p);
    for (size_t i = 0; i <= 3; i++)
        add_type(p, arguments[i], i == 1 ? predicate : type);
}

static void print_select(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    bool is_short = operands_have_type(op, 1, op_result(op, 0)->type);
    if (is_short) {
        print_type(p, op_operand(op, 0)->type);
        print_text(p, ", ");
    }
    print_short_if(p, op, is_short);
}

/* CarriedTypes(inputs, inits, outputs, carries): a functional type with a carry for each init. */

static void split_types(Parser *p, const char *position, Types types, size_t tail,
                        Field *const *fields)
{
    if (types.count < tail)
        parser_fail(p, position, "expected at least %zu types on each side", tail);
    field_add_types(p, fields[0], (Types){types.items, types.count - tail});
    field_add_types(p, fields[1], (Types){types.items + types.count - tail, tail});
}

static void parse_carried(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)draft;
    const char *position = parser_position(p);
    Field inputs = {0}, results = {0};
    parse_functional_type(p, &inputs, &results);
    split_types(p, position, attrs_of(&inputs.types), arguments[1]->names.count, arguments);
    split_types(p, position, attrs_of(&results.types), arguments[1]->names.count, arguments + 2);
}

static void print_carried(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    print_short_if(p, op, false);
}

/* TypedConstant(): `{attributes} value`, or the generic form where the result's type is not the
 * value's, as for a quantised constant. */

static void parse_constant(Parser *p, Draft *draft, Field *const *arguments)
{
    (void)arguments;
    Field *value = draft_field(p, draft, "value"), *result = draft_whole(draft, SLOT_RESULT);
    if (parser_accept(p, TOKEN_LPAREN)) {
        parser_expect(p, TOKEN_RPAREN);
        if (parser_accept(p, TOKEN_LESS)) {
            value->attr = dictionary_get(parse_optional_dictionary(p), "value");
            parser_expect(p, TOKEN_GREATER);
        }
        draft->attributes = parse_optional_dictionary(p);
        parser_expect(p, TOKEN_COLON);
        parse_functional_type(p, draft_whole(draft, SLOT_OPERAND), result);
        return;
    }
    draft->attributes = parse_optional_dictionary(p);
    const char *position = parser_position(p);
    value->attr = parse_attr(p);
    if (!attr_type(value->attr))
        parser_fail(p, position, "invalid kind of attribute specified");
    add_type(p, result, attr_type(value->attr));
}

static void print_constant(Printer *p, const Op *op, const Part *arguments)
{
    (void)arguments;
    Attr value = op_attr(op, "value");
    bool is_short = attr_type(value) == op_result(op, 0)->type;
    if (!is_short) {
        print_text(p, "() <");
        print_attr(p, op->properties);
        print_text(p, ">");
    }
    print_dictionary_entries(p, NULL, op->attributes);
    print_text(p, is_short ? " " : " : ");
    if (is_short)
        print_attr(p, value);
    else
        print_functional_type(p, op_operands(op), op_results(op));
}

const Hook hlo_type_hooks[] = {
    {"SharedType", "tt|tt", .parse = parse_shared, .print = print_shared},
    {"ComplexTypes", "ttt", .parse = parse_complex, .print = print_complex},
    {"PredicatedTypes", "tttt", .parse = parse_select, .print = print_select},
    {"CarriedTypes", "tttt", .parse = parse_carried, .print = print_carried},
    {"TypedConstant", "", .parse = parse_constant, .print = print_constant},
    {0},
};
