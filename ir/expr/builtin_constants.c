/* builtin_constants.c: the arithmetic that rules and meanings can call. ir/terms/primitive.h
 * defines it. */
#include "ir/expr/meaning.h"
#include "ir/terms/constant.h"

/* A plain number takes the type of the constant beside it, if it fits. */
static Attr constant_operand(Context *ctx, Datum datum, Datum sibling)
{
    if (datum.kind != DATUM_INT && datum.kind != DATUM_BOOL)
        return datum_as_attr(datum);
    Type element = sibling.kind == DATUM_ATTR ? constant_element(sibling.attr) : common(ctx)->i64;
    Attr number = element ? constant_of_int(ctx, element, datum.number) : NULL;
    if (!number || !constant_is_int(ctx, number, datum.number))
        return NULL;
    return sibling.kind == DATUM_ATTR ? attr_splat(ctx, attr_type(sibling.attr), number) : number;
}

Attr fold_primitive(Context *ctx, Primitive primitive, const Datum *operands)
{
    Attr constants[MOST_OPERANDS];
    for (size_t i = 0; i < operand_count_of(primitive.operation); i++) {
        Datum sibling = operands[sibling_of(primitive.operation, operands, i)];
        constants[i] = constant_operand(ctx, operands[i], sibling);
    }
    primitive.flags &= ~(unsigned)ALL_PROMISES;
    return constant_apply(ctx, primitive, constants);
}

Datum eval_primitive(Eval *eval, Primitive primitive, const Datum *operands)
{
    if (eval->interpreter)
        return eval->interpreter->apply(eval, primitive, operands);
    return datum_attr(fold_primitive(eval->ctx, primitive, operands));
}

/* A variant has a byte each for the operator, the flags and the detail. */
#define VARIANT(operation, flags, detail) .variant = (operation) | (flags) << 8 | (detail) << 16

static Primitive primitive_called(const Eval *eval)
{
    return (Primitive){eval->variant & 0xFF, eval->variant >> 8 & 0xFF,
                       .detail = eval->variant >> 16};
}

static Datum plain(Eval *eval, const Datum *arguments)
{
    return eval_primitive(eval, primitive_called(eval), arguments);
}

static Primitive with_promises(const Eval *eval, Datum promises)
{
    Primitive primitive = primitive_called(eval);
    primitive.flags |= promises.kind ? promises.number & ALL_PROMISES : 0;
    return primitive;
}

static Datum promised(Eval *eval, const Datum *arguments)
{
    return eval_primitive(eval, with_promises(eval, arguments[2]), arguments);
}

static Datum convert(Eval *eval, const Datum *arguments)
{
    Primitive primitive = with_promises(eval, arguments[2]);
    primitive.result = type_element(arguments[1].attr);
    return eval_primitive(eval, primitive, arguments);
}

static Datum logarithm(Eval *eval, const Datum *arguments)
{
    Primitive of_floats = {UNARY_ELEMENTARY, .detail = ELEMENTARY_log2};
    bool is_float = attr_is(type_element(datum_type(arguments[0])), TYPE_FLOAT);
    return eval_primitive(eval, is_float ? of_floats : primitive_called(eval), arguments);
}

static Datum is_power_of_two(Eval *eval, const Datum *arguments)
{
    return datum_bool(fold_primitive(eval->ctx, (Primitive){.operation = UNARY_LOG2}, arguments));
}

/* The third argument has a character for each order in which the comparison holds. */
static Datum compare(Eval *eval, const Datum *arguments)
{
    const char *text = arguments[2].attr->data;
    Primitive primitive = primitive_called(eval);
    primitive.detail =
        (strchr(text, '<') ? ORDER_LESS : 0) | (strchr(text, '=') ? ORDER_EQUAL : 0) |
        (strchr(text, '>') ? ORDER_GREATER : 0) | (strchr(text, '?') ? ORDER_NONE : 0);
    return eval_primitive(eval, primitive, arguments);
}

/* poison_where(x, conditions). A fold may give any value for poison, and so keeps `x`. */
static Datum poison_where(Eval *eval, const Datum *arguments)
{
    Datum result = arguments[0], conditions = arguments[1];
    if (!eval->interpreter)
        return result;
    if (conditions.kind != DATUM_LIST)
        conditions = datum_list(&arguments[1], 1);
    for (size_t i = 0; i < conditions.count; i++)
        result = eval_primitive(eval, (Primitive){.operation = BINARY_UNLESS},
                                (Datum[]){result, conditions.items[i]});
    return result;
}

static Datum float_class(Eval *eval, const Datum *arguments)
{
    static const char *const names[] = {[FLOAT_ZERO] = "zero",
                                        [FLOAT_FINITE] = "normal",
                                        [FLOAT_INFINITE] = "infinite",
                                        [FLOAT_NAN] = "nan"};
    Attr scalar = attr_splat_value(eval->ctx, arguments[0].attr);
    if (!attr_is(scalar, ATTR_FLOAT))
        return NO_DATUM;
    Float a = float_of_attr(scalar);
    bool is_subnormal =
        a.category == FLOAT_FINITE && bit_length(a.significand) < float_formats[a.kind].precision;
    return datum_string(eval, str(is_subnormal ? "subnormal" : names[a.category]));
}

static Datum precision(UNUSED Eval *eval, const Datum *arguments)
{
    Type element = type_element(arguments[0].attr);
    if (!attr_is(element, TYPE_FLOAT))
        return NO_DATUM;
    return datum_int(float_formats[type_float_kind(element)].precision);
}

static Datum holds_all(UNUSED Eval *eval, const Datum *arguments)
{
    Type wide = type_element(arguments[0].attr), narrow = type_element(arguments[1].attr);
    return datum_bool(attr_is(wide, TYPE_FLOAT) && attr_is(narrow, TYPE_FLOAT) &&
                      float_kind_holds(type_float_kind(wide), type_float_kind(narrow)));
}

#define TWO ARG_CONSTANT, ARG_CONSTANT
#define PROMISES (ARG_INT | ARG_OPTIONAL)
#define UNARY(operation) TAKES(ARG_CONSTANT), .function = plain, .variant = (operation)
#define BINARY(operation, flags)                                                                   \
    TAKES(TWO, PROMISES), .function = promised, VARIANT(operation, flags, 0)
#define TERNARY(operation) TAKES(TWO, ARG_CONSTANT), .function = plain, .variant = (operation)
#define COMPARE(flags)                                                                             \
    TAKES(TWO, ARG_STRING), .function = compare, VARIANT(BINARY_COMPARE, flags, 0)
#define CONVERT(operation, flags)                                                                  \
    TAKES(ARG_CONSTANT, ARG_TYPE, PROMISES), .function = convert, VARIANT(operation, flags, 0)

const Hook constant_function_hooks[] = {
    {"is_power_of_two", TAKES(ARG_ATTR), .function = is_power_of_two},
    {"compare", COMPARE(0)},
    {"ucompare", COMPARE(CONSTANT_UNSIGNED)},
    {"cast", CONVERT(UNARY_CAST, 0)},
    {"ucast", CONVERT(UNARY_CAST, CONSTANT_UNSIGNED)},
    {"exact_cast", CONVERT(UNARY_CAST, CONSTANT_EXACT)},
    {"reinterpret", CONVERT(UNARY_REINTERPRET, 0)},
    {"choose", TERNARY(TERNARY_CHOOSE)},
    {"fused_mul_add", TERNARY(TERNARY_MULTIPLY_ADD)},
    {"float_class", TAKES(ARG_ATTR), .function = float_class},
    {"precision", TAKES(ARG_TYPE), .function = precision},
    {"holds_all", TAKES(ARG_TYPE, ARG_TYPE), .function = holds_all},
    {"neg", UNARY(UNARY_NEGATE)},
    {"magnitude", UNARY(UNARY_ABS)},
    {"bit_not", UNARY(UNARY_NOT)},
    {"log2", TAKES(ARG_CONSTANT), .function = logarithm, .variant = UNARY_LOG2},
    {"leading_zeros", UNARY(UNARY_LEADING_ZEROS)},
    {"trailing_zeros", UNARY(UNARY_TRAILING_ZEROS)},
    {"count_ones", UNARY(UNARY_COUNT_ONES)},
    {"floor", UNARY(UNARY_FLOOR)},
    {"ceil", UNARY(UNARY_CEIL)},
    {"trunc", UNARY(UNARY_TRUNCATE)},
    {"round", UNARY(UNARY_ROUND)},
    {"round_even", UNARY(UNARY_ROUND_EVEN)},
    {"add", BINARY(BINARY_ADD, 0)},
    {"sub", BINARY(BINARY_SUBTRACT, 0)},
    {"mul", BINARY(BINARY_MULTIPLY, 0)},
    {"div", BINARY(BINARY_DIVIDE, 0)},
    {"rem", BINARY(BINARY_REMAINDER, 0)},
    {"floor_div", BINARY(BINARY_FLOOR_DIVIDE, 0)},
    {"ceil_div", BINARY(BINARY_CEIL_DIVIDE, 0)},
    {"mul_high", BINARY(BINARY_MULTIPLY_HIGH, 0)},
    {"pow", BINARY(BINARY_POWER, 0)},
    {"shl", BINARY(BINARY_SHIFT_LEFT, 0)},
    {"shr", BINARY(BINARY_SHIFT_RIGHT, 0)},
    {"minimum", BINARY(BINARY_MIN, 0)},
    {"maximum", BINARY(BINARY_MAX, 0)},
    {"min_number", BINARY(BINARY_MIN_NUMBER, 0)},
    {"max_number", BINARY(BINARY_MAX_NUMBER, 0)},
    {"copy_sign", BINARY(BINARY_COPY_SIGN, 0)},
    {"bit_and", BINARY(BINARY_AND, 0)},
    {"bit_or", BINARY(BINARY_OR, 0)},
    {"bit_xor", BINARY(BINARY_XOR, 0)},
    {"udiv", BINARY(BINARY_DIVIDE, CONSTANT_UNSIGNED)},
    {"urem", BINARY(BINARY_REMAINDER, CONSTANT_UNSIGNED)},
    {"uceil_div", BINARY(BINARY_CEIL_DIVIDE, CONSTANT_UNSIGNED)},
    {"umul_high", BINARY(BINARY_MULTIPLY_HIGH, CONSTANT_UNSIGNED)},
    {"ushr", BINARY(BINARY_SHIFT_RIGHT, CONSTANT_UNSIGNED)},
    {"uminimum", BINARY(BINARY_MIN, CONSTANT_UNSIGNED)},
    {"umaximum", BINARY(BINARY_MAX, CONSTANT_UNSIGNED)},
    {"exact_add", BINARY(BINARY_ADD, CONSTANT_EXACT)},
    {"exact_sub", BINARY(BINARY_SUBTRACT, CONSTANT_EXACT)},
    {"exact_mul", BINARY(BINARY_MULTIPLY, CONSTANT_EXACT)},
    {"exact_uadd", BINARY(BINARY_ADD, CONSTANT_EXACT | CONSTANT_UNSIGNED)},
    {"exact_usub", BINARY(BINARY_SUBTRACT, CONSTANT_EXACT | CONSTANT_UNSIGNED)},
    {0},
};

#define OF_ONE(name)                                                                               \
    {#name, TAKES(ARG_CONSTANT), .function = plain,                                                \
     VARIANT(UNARY_ELEMENTARY, 0, ELEMENTARY_##name)},
#define OF_TWO(name)                                                                               \
    {#name, TAKES(TWO), .function = plain, VARIANT(BINARY_ELEMENTARY, 0, ELEMENTARY_##name)},
#define NARROW(rounding)                                                                           \
    TAKES(ARG_CONSTANT, ARG_TYPE, PROMISES), .function = convert,                                  \
                                             VARIANT(UNARY_CAST, 0, (rounding) + 1)

const RunFunction number_run_functions[] = {
    {"cast_down", NARROW(ROUND_DOWN)},
    {"cast_up", NARROW(ROUND_UP)},
    {"cast_toward_zero", NARROW(ROUND_TOWARD_ZERO)},
    {"cast_half_away", NARROW(ROUND_HALF_AWAY)},
    {"real_part", UNARY(UNARY_REAL)},
    {"imaginary_part", UNARY(UNARY_IMAGINARY)},
    {"from_parts", BINARY(BINARY_COMPLEX, 0)},
    {"next_after", BINARY(BINARY_NEXT_AFTER, 0)},
    {"poison_where", TAKES(TWO), .function = poison_where},
    ELEMENTARY_OF_COMPLEX(OF_ONE) ELEMENTARY_OF_REALS(OF_ONE) ELEMENTARY_OF_TWO(OF_TWO){0},
};
