/* float.h: floats of every kind, in software.
 *
 * Results are rounded to the nearest, ties to even, whatever the host's floating-point settings.
 * A kind without infinities overflows to NaN, or to its largest value if it has no NaN either. */
#ifndef PITH_IR_NUMBERS_FLOAT_H
#define PITH_IR_NUMBERS_FLOAT_H

#include "ir/numbers/integer.h"

/* X(enumerator, spelling, width) */
#define FLOAT_KINDS(X)                                                                             \
    X(FLOAT_F16, "f16", 16)                                                                        \
    X(FLOAT_BF16, "bf16", 16)                                                                      \
    X(FLOAT_TF32, "tf32", 19)                                                                      \
    X(FLOAT_F32, "f32", 32)                                                                        \
    X(FLOAT_F64, "f64", 64)                                                                        \
    X(FLOAT_F80, "f80", 80)                                                                        \
    X(FLOAT_F128, "f128", 128)                                                                     \
    X(FLOAT_F8E5M2, "f8E5M2", 8)                                                                   \
    X(FLOAT_F8E4M3, "f8E4M3", 8)                                                                   \
    X(FLOAT_F8E4M3FN, "f8E4M3FN", 8)                                                               \
    X(FLOAT_F8E5M2FNUZ, "f8E5M2FNUZ", 8)                                                           \
    X(FLOAT_F8E4M3FNUZ, "f8E4M3FNUZ", 8)                                                           \
    X(FLOAT_F8E4M3B11FNUZ, "f8E4M3B11FNUZ", 8)                                                     \
    X(FLOAT_F8E3M4, "f8E3M4", 8)                                                                   \
    X(FLOAT_F8E8M0FNU, "f8E8M0FNU", 8)                                                             \
    X(FLOAT_F6E2M3FN, "f6E2M3FN", 6)                                                               \
    X(FLOAT_F6E3M2FN, "f6E3M2FN", 6)                                                               \
    X(FLOAT_F4E2M1FN, "f4E2M1FN", 4)

#define FLOAT_ENUMERATOR(enumerator, spelling, width) enumerator,
typedef enum { FLOAT_KINDS(FLOAT_ENUMERATOR) FLOAT_KIND_COUNT } FloatKind;

typedef enum { FLOAT_ZERO, FLOAT_FINITE, FLOAT_INFINITE, FLOAT_NAN } FloatClass;

/* How a result differs from the exact one. */
enum {
    FLOAT_INEXACT = 1,
    FLOAT_OVERFLOW = 2,
    FLOAT_INVALID = 4,
    /* The kind lacks the sign, zero, infinity or NaN that the result needs. The value is only a
     * placeholder, and hardware may give another. */
    FLOAT_UNREPRESENTABLE = 8,
};

/* A finite one is significand * 2^exponent. A NaN keeps its payload in the significand, at the
 * top, so that the highest bit says that it is quiet. */
typedef struct Float {
    Uint128 significand;
    int32_t exponent;
    uint8_t kind;     /* FloatKind */
    uint8_t category; /* FloatClass */
    bool negative;
    uint8_t status; /* of the operation that gave it */
} Float;

typedef enum {
    SPECIALS_IEEE,
    SPECIALS_NAN_IS_ALL_ONES,
    SPECIALS_NAN_IS_MINUS_ZERO,
    SPECIALS_NONE
} FloatSpecials;

typedef struct FloatFormat {
    int precision; /* bits, with the leading one */
    int exponent_bits;
    int min_exponent, max_exponent; /* of the leading bit of a normal value */
    FloatSpecials specials;
} FloatFormat;

extern const FloatFormat float_formats[FLOAT_KIND_COUNT];

/* Whether every value of `narrow` is one of `wide`. */
bool float_kind_holds(FloatKind wide, FloatKind narrow);

Float float_from_bits(FloatKind kind, Uint128 bits);
Uint128 float_bits(Float a);

/* A zero, an infinity or a quiet NaN, or what the kind has in its place. */
Float float_special(FloatKind kind, FloatClass category, bool negative);
/* Rounds significand * 2^exponent. If bits below the significand were lost, it must have two more
 * than the precision, and the lowest must be set. */
Float float_round(FloatKind kind, bool negative, Uint128 significand, int exponent);

Float float_convert(Float a, FloatKind kind);
Float float_from_double(FloatKind kind, double value);
double float_to_double(Float a);
Float float_from_integer(Arena *arena, FloatKind kind, Integer a, bool is_signed);
/* Rounds toward zero. False if the result does not fit, or `a` is not a number. */
bool float_to_integer(Arena *arena, Float a, uint32_t width, bool is_signed, Integer *result);

/* Operands are of one kind. */
Float float_negate(Float a);
Float float_add(Float a, Float b);
Float float_subtract(Float a, Float b);
Float float_multiply(Context *ctx, Float a, Float b);
Float float_divide(Float a, Float b);
/* As C's fmod. */
Float float_remainder(Float a, Float b);
/* a * b + c, rounded once. */
Float float_multiply_add(Context *ctx, Float a, Float b, Float c);
/* Of a finite, positive value. */
Float float_square_root(Context *ctx, Float a);
/* As C's nextafter. */
Float float_next_after(Float a, Float toward);

typedef enum { ROUND_DOWN, ROUND_UP, ROUND_TOWARD_ZERO, ROUND_HALF_AWAY, ROUND_HALF_EVEN } Rounding;
Float float_to_whole(Float a, Rounding rounding);
/* A value that is too large, and is rounded toward zero, gives the largest one. */
Float float_convert_by(Float a, FloatKind kind, Rounding rounding);

/* Each is a bit, so that a comparison is the set of orders for which it holds. */
typedef enum { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4, ORDER_NONE = 8 } Order;
Order float_compare(Float a, Float b);

#endif
