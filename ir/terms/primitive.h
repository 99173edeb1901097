/* primitive.h: the operations on single numbers that folds and the interpreter are made of.
 *
 * This is their definition, for every width and kind. A number is its bits; a complex one has the
 * bytes of its real part and then those of its imaginary part. */
#ifndef PITH_IR_TERMS_PRIMITIVE_H
#define PITH_IR_TERMS_PRIMITIVE_H

#include "ir/numbers/elementary.h"
#include "ir/terms/elements.h"

typedef enum {
    /* Of integers, floats or complex numbers */
    UNARY_NEGATE,
    UNARY_ABS, /* real, for a complex number */
    /* Of integers */
    UNARY_NOT,
    UNARY_LEADING_ZEROS,
    UNARY_TRAILING_ZEROS,
    UNARY_COUNT_ONES,
    UNARY_LOG2, /* undefined unless it is a power of two, read as unsigned */
    /* Of floats */
    UNARY_FLOOR,
    UNARY_CEIL,
    UNARY_TRUNCATE,
    UNARY_ROUND, /* halves away from zero */
    UNARY_ROUND_EVEN,
    /* Of floats or complex numbers. `detail` is an Elementary. */
    UNARY_ELEMENTARY,
    /* Of complex numbers */
    UNARY_REAL,
    UNARY_IMAGINARY,
    /* To the type `result`. A float becomes an integer by rounding toward zero, which is undefined
     * if it does not fit. A complex number becomes real by losing its imaginary part. From float
     * to float, a `detail` other than 0 is one more than the Rounding. */
    UNARY_CAST,
    UNARY_REINTERPRET, /* the same bits, in a type of the same width */

    /* Of integers, floats or complex numbers */
    BINARY_ADD,
    BINARY_SUBTRACT,
    BINARY_MULTIPLY,
    BINARY_DIVIDE, /* integers round toward zero */
    BINARY_POWER,
    /* Of integers or floats */
    BINARY_REMAINDER, /* with the sign of the dividend */
    BINARY_MIN,       /* NaN if either is; -0 is below 0 */
    BINARY_MAX,
    BINARY_COMPARE, /* an i1: whether their order is among those in `detail`, a set of Order */
    /* Of integers */
    BINARY_FLOOR_DIVIDE,
    BINARY_CEIL_DIVIDE,
    BINARY_MULTIPLY_HIGH, /* the upper half of the full product */
    BINARY_AND,
    BINARY_OR,
    BINARY_XOR,
    BINARY_SHIFT_LEFT, /* undefined for a count of the width or more */
    BINARY_SHIFT_RIGHT,
    /* Of floats */
    BINARY_MIN_NUMBER, /* the other if one is NaN */
    BINARY_MAX_NUMBER,
    BINARY_COPY_SIGN,
    BINARY_NEXT_AFTER,
    BINARY_ELEMENTARY,
    BINARY_COMPLEX, /* from its two parts */
    /* Any number, and an i1 that makes it undefined */
    BINARY_UNLESS,

    TERNARY_MULTIPLY_ADD, /* of floats, rounded once */
    TERNARY_CHOOSE,       /* an i1, the number for true and the number for false */
} Operator;

enum {
    /* Promises about an integer result, which is undefined if one is broken. The first two have
     * the values of MLIR's overflow flags. */
    PROMISE_NO_SIGNED_WRAP = 1,
    PROMISE_NO_UNSIGNED_WRAP = 2,
    PROMISE_EXACT = 4, /* a division or a right shift loses no bits */
    ALL_PROMISES = 7,
    /* Integers count as unsigned, which those of an unsigned type always do. */
    CONSTANT_UNSIGNED = 8,
    /* Undefined if an integer result wraps or a float is rounded. */
    CONSTANT_EXACT = 16,
};

enum { MOST_OPERANDS = 3 };

typedef struct Primitive {
    Operator operation;
    unsigned flags, detail;
    Type result;               /* given for a cast; primitive_settle finds the others */
    Type types[MOST_OPERANDS]; /* of the operands */
} Primitive;

static inline size_t operand_count_of(Operator operation)
{
    return operation < BINARY_ADD ? 1 : operation < TERNARY_MULTIPLY_ADD ? 2 : 3;
}

static inline bool type_is_real(Type type)
{
    return type_is_int_or_index(type) || attr_is(type, TYPE_FLOAT);
}

static inline bool type_is_number(Type type)
{
    return type_is_real(type) || attr_is(type, TYPE_COMPLEX);
}

/* The width of the Integer that holds a number of this type. */
static inline uint32_t number_width(Type type)
{
    return type->kind == TYPE_COMPLEX ? 8 * (uint32_t)element_size(type) : type_width(type);
}

static inline bool counts_as_signed(const Primitive *primitive, Type type)
{
    return !(primitive->flags & CONSTANT_UNSIGNED) && type_signedness(type) != UNSIGNED;
}

/* Sets the type of the result. False if the operator is not defined on such operands, or they are
 * past LIMIT_FOLDED_WIDTH. */
bool primitive_settle(Context *ctx, Primitive *primitive);
/* For one that is settled. False if the result is undefined. */
bool primitive_apply(Arena *arena, const Primitive *primitive, const Integer *operands,
                     Integer *result);
/* Whether it divides integers. Where that is undefined, it is undefined behaviour and no poison. */
bool primitive_may_trap(const Primitive *primitive);

/* primitive_complex.c: the same for those that take or give a complex number. */
bool complex_apply(Arena *arena, const Primitive *primitive, const Integer *operands,
                   Integer *result);

#endif
