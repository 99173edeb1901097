/* functions.c: the arithmetic on constants that rules can call. ir/constant.h does the work. */
#include "ir/constant.h"
#include "ir/hook.h"

/* A plain number takes the type of the constant beside it, if it fits. */
static Attr operand(Eval *eval, Datum datum, Datum other)
{
    if (datum.kind != DATUM_INT && datum.kind != DATUM_BOOL)
        return datum_as_attr(datum);
    Type element = other.kind == DATUM_ATTR ? constant_element(other.attr) : common(eval->ctx)->i64;
    Attr number = element ? constant_of_int(eval->ctx, element, datum.number) : NULL;
    if (!number || !constant_is_int(eval->ctx, number, datum.number))
        return NULL;
    return other.kind == DATUM_ATTR ? attr_splat(eval->ctx, attr_type(other.attr), number) : number;
}

static Datum unary(Eval *eval, const Datum *arguments, UnaryOperator operation)
{
    return datum_attr(constant_unary(eval->ctx, operation, arguments[0].attr, 0));
}

static Datum binary(Eval *eval, const Datum *arguments, BinaryOperator operation, unsigned flags)
{
    Attr a = operand(eval, arguments[0], arguments[1]),
         b = operand(eval, arguments[1], arguments[0]);
    return datum_attr(constant_binary(eval->ctx, operation, a, b, flags | CONSTANT_BROADCAST));
}

#define UNARY_FUNCTIONS(X)                                                                         \
    X(neg, UNARY_NEGATE)                                                                           \
    X(bit_not, UNARY_NOT)                                                                          \
    X(log2, UNARY_LOG2)

#define BINARY_FUNCTIONS(X)                                                                        \
    X(add, BINARY_ADD, 0)                                                                          \
    X(sub, BINARY_SUBTRACT, 0)                                                                     \
    X(mul, BINARY_MULTIPLY, 0)                                                                     \
    X(div, BINARY_DIVIDE, 0)                                                                       \
    X(bit_and, BINARY_AND, 0)                                                                      \
    X(bit_or, BINARY_OR, 0)                                                                        \
    X(bit_xor, BINARY_XOR, 0)

#define DEFINE_UNARY(name, operation)                                                              \
    static Datum call_##name(Eval *eval, const Datum *arguments)                                   \
    {                                                                                              \
        return unary(eval, arguments, operation);                                                  \
    }
#define DEFINE_BINARY(name, operation, flags)                                                      \
    static Datum call_##name(Eval *eval, const Datum *arguments)                                   \
    {                                                                                              \
        return binary(eval, arguments, operation, flags);                                          \
    }
UNARY_FUNCTIONS(DEFINE_UNARY)
BINARY_FUNCTIONS(DEFINE_BINARY)

static Datum is_power_of_two(Eval *eval, const Datum *arguments)
{
    return datum_bool(unary(eval, arguments, UNARY_LOG2).kind != DATUM_NONE);
}

#define UNARY_HOOK(name, operation) {#name, "a", .function = call_##name},
#define BINARY_HOOK(name, operation, flags) {#name, "..", .function = call_##name},

const Hook constant_function_hooks[] = {
    {"is_power_of_two", "a", .function = is_power_of_two},
    UNARY_FUNCTIONS(UNARY_HOOK) BINARY_FUNCTIONS(BINARY_HOOK){0},
};
