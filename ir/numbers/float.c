/* float.c: the float formats, and arithmetic on 128-bit significands.
 *
 * Each operation works out its result to at least two bits more than any precision, notes in the
 * lowest bit whether more would follow, and leaves the rest to float_round. */
#include "ir/numbers/float.h"
#include "ir/numbers/big.h"

#define BIT(position) ((Uint128)1 << (position))
#define QUIET BIT(127)

/* The significand bits that an operation works with, leaving room for a carry. */
enum { WORKING_BITS = 126 };

const FloatFormat float_formats[FLOAT_KIND_COUNT] = {
    [FLOAT_F16] = {11, 5, -14, 15, SPECIALS_IEEE},
    [FLOAT_BF16] = {8, 8, -126, 127, SPECIALS_IEEE},
    [FLOAT_TF32] = {11, 8, -126, 127, SPECIALS_IEEE},
    [FLOAT_F32] = {24, 8, -126, 127, SPECIALS_IEEE},
    [FLOAT_F64] = {53, 11, -1022, 1023, SPECIALS_IEEE},
    [FLOAT_F80] = {64, 15, -16382, 16383, SPECIALS_IEEE},
    [FLOAT_F128] = {113, 15, -16382, 16383, SPECIALS_IEEE},
    [FLOAT_F8E5M2] = {3, 5, -14, 15, SPECIALS_IEEE},
    [FLOAT_F8E4M3] = {4, 4, -6, 7, SPECIALS_IEEE},
    [FLOAT_F8E4M3FN] = {4, 4, -6, 8, SPECIALS_NAN_IS_ALL_ONES},
    [FLOAT_F8E5M2FNUZ] = {3, 5, -15, 15, SPECIALS_NAN_IS_MINUS_ZERO},
    [FLOAT_F8E4M3FNUZ] = {4, 4, -7, 7, SPECIALS_NAN_IS_MINUS_ZERO},
    [FLOAT_F8E4M3B11FNUZ] = {4, 4, -10, 4, SPECIALS_NAN_IS_MINUS_ZERO},
    [FLOAT_F8E3M4] = {5, 3, -2, 3, SPECIALS_IEEE},
    [FLOAT_F8E8M0FNU] = {1, 8, -127, 127, SPECIALS_NAN_IS_ALL_ONES},
    [FLOAT_F6E2M3FN] = {4, 2, 0, 2, SPECIALS_NONE},
    [FLOAT_F6E3M2FN] = {3, 3, -2, 4, SPECIALS_NONE},
    [FLOAT_F4E2M1FN] = {2, 2, 0, 2, SPECIALS_NONE},
};

bool float_kind_holds(FloatKind wide, FloatKind narrow)
{
    const FloatFormat *a = &float_formats[wide], *b = &float_formats[narrow];
    return wide == narrow || (a->precision >= b->precision && a->max_exponent >= b->max_exponent &&
                              a->min_exponent - a->precision <= b->min_exponent - b->precision &&
                              a->specials == SPECIALS_IEEE);
}

static Float finite_float(FloatKind kind, bool negative, Uint128 significand, int exponent)
{
    return (Float){significand, exponent, (uint8_t)kind, FLOAT_FINITE, negative, 0};
}

static Float with_status(Float a, unsigned status)
{
    a.status |= (uint8_t)status;
    return a;
}

/* The exponent of the leading bit. */
static int magnitude(Float a)
{
    return a.exponent + bit_length(a.significand) - 1;
}

/* f80 stores its leading bit. Without that it is laid out like the other kinds. */
static Uint128 drop_leading_bit(Uint128 bits)
{
    return bits >> 64 << 63 | (bits & (BIT(63) - 1));
}

static Uint128 insert_leading_bit(Uint128 bits)
{
    bool is_normal = bits >> 63 & 0x7FFF;
    return bits >> 63 << 64 | (Uint128)is_normal << 63 | (bits & (BIT(63) - 1));
}

/* f8E8M0FNU is a bare exponent: it has no sign, no zero and no subnormals. */
static Float power_from_bits(Uint128 bits)
{
    if (bits == 0xFF)
        return float_special(FLOAT_F8E8M0FNU, FLOAT_NAN, false);
    return finite_float(FLOAT_F8E8M0FNU, false, 1, (int)bits - 127);
}

Float float_from_bits(FloatKind kind, Uint128 bits)
{
    if (kind == FLOAT_F8E8M0FNU)
        return power_from_bits(bits);
    if (kind == FLOAT_F80)
        bits = drop_leading_bit(bits);
    const FloatFormat *format = &float_formats[kind];
    int fraction_bits = format->precision - 1, top = (1 << format->exponent_bits) - 1;
    Uint128 fraction = bits & (BIT(fraction_bits) - 1);
    int biased = (int)(bits >> fraction_bits) & top;
    bool negative = bits >> fraction_bits >> format->exponent_bits & 1;

    if (biased == top && format->specials == SPECIALS_IEEE) {
        Float special = float_special(kind, fraction ? FLOAT_NAN : FLOAT_INFINITE, negative);
        special.significand = fraction << (128 - fraction_bits);
        return special;
    }
    if (format->specials == SPECIALS_NAN_IS_ALL_ONES && biased == top &&
        fraction == BIT(fraction_bits) - 1)
        return float_special(kind, FLOAT_NAN, negative);
    if (!biased && !fraction) {
        bool is_nan = negative && format->specials == SPECIALS_NAN_IS_MINUS_ZERO;
        return float_special(kind, is_nan ? FLOAT_NAN : FLOAT_ZERO, negative);
    }
    int exponent = format->min_exponent - fraction_bits + (biased ? biased - 1 : 0);
    return finite_float(kind, negative, biased ? fraction | BIT(fraction_bits) : fraction,
                        exponent);
}

/* All but the sign. A finite significand is as float_round leaves it, so that its leading bit, if
 * it is normal, adds the last one to the exponent field. */
static Uint128 magnitude_bits(Float a, const FloatFormat *format)
{
    int fraction_bits = format->precision - 1;
    Uint128 top = (BIT(format->exponent_bits) - 1) << fraction_bits;
    if (a.category == FLOAT_FINITE)
        return ((Uint128)(a.exponent + fraction_bits - format->min_exponent) << fraction_bits) +
               a.significand;
    if (a.category == FLOAT_ZERO || format->specials == SPECIALS_NAN_IS_MINUS_ZERO)
        return 0;
    if (format->specials == SPECIALS_NAN_IS_ALL_ONES)
        return top | (BIT(fraction_bits) - 1);
    return top | a.significand >> (128 - fraction_bits);
}

Uint128 float_bits(Float a)
{
    if (a.kind == FLOAT_F8E8M0FNU)
        return a.category == FLOAT_FINITE ? (Uint128)(a.exponent + 127) : 0xFF;
    const FloatFormat *format = &float_formats[a.kind];
    Uint128 bits = magnitude_bits(a, format);
    if (a.negative)
        bits |= BIT(format->precision - 1 + format->exponent_bits);
    return a.kind == FLOAT_F80 ? insert_leading_bit(bits) : bits;
}

static Float largest(FloatKind kind, bool negative)
{
    const FloatFormat *format = &float_formats[kind];
    return finite_float(kind, negative, BIT(format->precision) - 1 - (kind == FLOAT_F8E4M3FN),
                        format->max_exponent - format->precision + 1);
}

static Float placeholder(Float a)
{
    return with_status(a, FLOAT_INEXACT | FLOAT_UNREPRESENTABLE);
}

Float float_special(FloatKind kind, FloatClass category, bool negative)
{
    FloatSpecials specials = float_formats[kind].specials;
    Float result = {.kind = (uint8_t)kind, .category = (uint8_t)category, .negative = negative};
    if (category != FLOAT_NAN && kind == FLOAT_F8E8M0FNU)
        return placeholder(power_from_bits(category == FLOAT_ZERO ? 0 : 0xFF));
    if (category != FLOAT_ZERO && specials == SPECIALS_NONE)
        return with_status(placeholder(largest(kind, negative)),
                           category == FLOAT_NAN ? FLOAT_INVALID : 0);
    if (category == FLOAT_INFINITE && specials != SPECIALS_IEEE)
        return with_status(float_special(kind, FLOAT_NAN, negative), FLOAT_INEXACT);
    if (specials == SPECIALS_NAN_IS_MINUS_ZERO)
        result.negative = category == FLOAT_NAN;
    if (category == FLOAT_NAN)
        result.significand = QUIET;
    return result;
}

static Float invalid(FloatKind kind)
{
    return with_status(float_special(kind, FLOAT_NAN, false), FLOAT_INVALID);
}

/* Shifts right, and sets the lowest bit if anything is lost. */
static Uint128 shift_sticky(Uint128 value, int count)
{
    if (count >= 128)
        return value != 0;
    return value >> count | ((value & (BIT(count) - 1)) != 0);
}

/* In the highest binade of a kind whose NaN is all ones, that pattern is taken. */
static bool overflows(Float a, const FloatFormat *format)
{
    int leading = a.exponent + format->precision - 1;
    if (leading != format->max_exponent)
        return leading > format->max_exponent;
    return a.kind == FLOAT_F8E4M3FN && a.significand == BIT(format->precision) - 1;
}

static Float overflow(FloatKind kind, bool negative)
{
    bool saturates = float_formats[kind].specials == SPECIALS_NONE;
    Float a = saturates ? largest(kind, negative) : float_special(kind, FLOAT_INFINITE, negative);
    return with_status(a, FLOAT_INEXACT | FLOAT_OVERFLOW);
}

/* What to add, in quarters of the last place, before those are cut off. */
static unsigned rounding_bias(Rounding rounding, bool negative, bool is_odd)
{
    if (rounding == ROUND_HALF_EVEN || rounding == ROUND_HALF_AWAY)
        return rounding == ROUND_HALF_AWAY || is_odd ? 2 : 1;
    return rounding == (negative ? ROUND_DOWN : ROUND_UP) ? 3 : 0;
}

static Float round_by(Rounding rounding, FloatKind kind, bool negative, Uint128 significand,
                      int exponent)
{
    const FloatFormat *format = &float_formats[kind];
    if (!significand)
        return float_special(kind, FLOAT_ZERO, negative);
    if (negative && kind == FLOAT_F8E8M0FNU)
        return placeholder(invalid(kind));
    int leading = exponent + bit_length(significand) - 1;
    int last =
        (leading > format->min_exponent ? leading : format->min_exponent) - (format->precision - 1);

    /* Two bits stay below the last place: the half, and whether anything follows it. */
    int shift = last - 2 - exponent;
    Uint128 guarded = shift > 0 ? shift_sticky(significand, shift) : significand << -shift;
    unsigned bias = rounding_bias(rounding, negative, guarded >> 2 & 1);
    Float result = finite_float(kind, negative, (guarded + bias) >> 2, last);
    result.status = guarded & 3 ? FLOAT_INEXACT : 0;
    if (result.significand >> format->precision) {
        result.significand >>= 1;
        result.exponent++;
    }
    if (!result.significand)
        return with_status(float_special(kind, FLOAT_ZERO, negative), FLOAT_INEXACT);
    if (!overflows(result, format))
        return result;
    return bias ? overflow(kind, negative)
                : with_status(largest(kind, negative), FLOAT_INEXACT | FLOAT_OVERFLOW);
}

Float float_round(FloatKind kind, bool negative, Uint128 significand, int exponent)
{
    return round_by(ROUND_HALF_EVEN, kind, negative, significand, exponent);
}

/* A signalling NaN becomes quiet, and a payload loses the bits that have no room. */
static Float convert_nan(Float a, FloatKind kind)
{
    Float result = float_special(kind, FLOAT_NAN, a.negative);
    if (float_formats[kind].specials == SPECIALS_IEEE)
        result.significand |= a.significand & ~(BIT(129 - float_formats[kind].precision) - 1);
    else if (float_formats[a.kind].specials == SPECIALS_IEEE)
        result.status |= FLOAT_INEXACT;
    if (result.significand != (a.significand | QUIET))
        result.status |= FLOAT_INEXACT;
    return with_status(result, a.significand & QUIET ? 0 : FLOAT_INVALID);
}

Float float_convert(Float a, FloatKind kind)
{
    if (a.category == FLOAT_FINITE)
        return float_round(kind, a.negative, a.significand, a.exponent);
    if (a.category == FLOAT_NAN)
        return convert_nan(a, kind);
    Float result = float_special(kind, a.category, a.negative);
    return with_status(result, result.negative == a.negative ? 0 : FLOAT_INEXACT);
}

Float float_convert_by(Float a, FloatKind kind, Rounding rounding)
{
    return a.category == FLOAT_FINITE
               ? round_by(rounding, kind, a.negative, a.significand, a.exponent)
               : float_convert(a, kind);
}

Float float_from_double(FloatKind kind, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return float_convert(float_from_bits(FLOAT_F64, bits), kind);
}

double float_to_double(Float a)
{
    uint64_t bits = (uint64_t)float_bits(float_convert(a, FLOAT_F64));
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

Float float_from_integer(Arena *arena, FloatKind kind, Integer a, bool is_signed)
{
    bool negative = is_signed && integer_is_negative(a);
    if (negative)
        a = integer_negate(arena, a);
    uint32_t length = integer_bit_length(a);
    uint32_t dropped = length > WORKING_BITS ? length - WORKING_BITS : 0;
    Uint128 top = integer_low(integer_shift_right(arena, a, dropped, false));
    return float_round(kind, negative, top | (integer_trailing_zeros(a) < dropped), (int)dropped);
}

bool float_to_integer(Arena *arena, Float a, uint32_t width, bool is_signed, Integer *result)
{
    if (a.category == FLOAT_NAN || a.category == FLOAT_INFINITE)
        return false;
    if (a.category == FLOAT_ZERO || magnitude(a) < 0) {
        *result = integer_signed(arena, width, 0);
        return true;
    }
    if (magnitude(a) >= (int)width || (a.negative && !is_signed))
        return false;
    Uint128 whole = a.exponent < 0 ? a.significand >> -a.exponent : a.significand;
    *result = integer_shift_left(arena, integer_unsigned(arena, width, whole),
                                 a.exponent < 0 ? 0 : (uint32_t)a.exponent);
    if (a.negative)
        *result = integer_negate(arena, *result);
    return !is_signed || integer_is_negative(*result) == a.negative;
}

Float float_negate(Float a)
{
    if (a.kind == FLOAT_F8E8M0FNU)
        return a.category == FLOAT_NAN ? a : placeholder(invalid(a.kind));
    if (a.category == FLOAT_FINITE || float_formats[a.kind].specials != SPECIALS_NAN_IS_MINUS_ZERO)
        a.negative = !a.negative;
    a.status = 0;
    return a;
}

static bool either_is(FloatClass category, Float a, Float b)
{
    return a.category == category || b.category == category;
}

static Float first_nan(Float a, Float b)
{
    return convert_nan(a.category == FLOAT_NAN ? a : b, a.kind);
}

/* The same finite value with a significand of WORKING_BITS bits. */
static Float widened(Float a)
{
    int shift = WORKING_BITS - bit_length(a.significand);
    a.significand <<= shift;
    a.exponent -= shift;
    return a;
}

/* Of two widened values. */
static bool is_smaller(Float a, Float b)
{
    return a.exponent != b.exponent ? a.exponent < b.exponent : a.significand < b.significand;
}

static Float add_finite(Float large, Float small)
{
    Uint128 aligned = shift_sticky(small.significand, large.exponent - small.exponent);
    Uint128 total = large.negative == small.negative ? large.significand + aligned
                                                     : large.significand - aligned;
    return float_round(large.kind, large.negative && total, total, large.exponent);
}

Float float_add(Float a, Float b)
{
    assert(a.kind == b.kind);
    if (either_is(FLOAT_NAN, a, b))
        return first_nan(a, b);
    if (a.category == b.category && a.category != FLOAT_FINITE && a.negative != b.negative)
        return a.category == FLOAT_ZERO ? float_special(a.kind, FLOAT_ZERO, false)
                                        : invalid(a.kind);
    if (a.category == FLOAT_INFINITE || b.category == FLOAT_ZERO)
        return float_convert(a, a.kind);
    if (b.category == FLOAT_INFINITE || a.category == FLOAT_ZERO)
        return float_convert(b, a.kind);
    a = widened(a);
    b = widened(b);
    return is_smaller(a, b) ? add_finite(b, a) : add_finite(a, b);
}

Float float_subtract(Float a, Float b)
{
    if (b.category != FLOAT_NAN)
        b.negative = !b.negative;
    return float_add(a, b);
}

/* Rounds big->a * 2^exponent, and closes `big`. */
static Float round_big(Big *big, FloatKind kind, int exponent)
{
    int length = mp_count_bits(&big->a);
    int dropped = length > WORKING_BITS ? length - WORKING_BITS : 0;
    bool negative = mp_isneg(&big->a), lost = mp_cnt_lsb(&big->a) < dropped;
    big_check(big, mp_div_2d(&big->a, dropped, &big->a, NULL));
    Uint128 top = big_get(&big->a);
    big_close(big);
    return float_round(kind, negative, top | lost, exponent + dropped);
}

/* Sets `n` to a finite value, in units of 2^exponent. */
static void big_set_float(Big *big, mp_int *n, Float a, int exponent)
{
    big_set(big, n, a.significand);
    big_check(big, mp_mul_2d(n, a.exponent - exponent, n));
    if (a.negative)
        big_check(big, mp_neg(n, n));
}

/* `a` and `b` are finite, and `c` is finite or zero. */
static Float multiply_add_exactly(Context *ctx, Float a, Float b, Float c)
{
    int exponent = a.exponent + b.exponent < c.exponent ? a.exponent + b.exponent : c.exponent;
    Big big = big_open(ctx);
    big_set_float(&big, &big.a, a, exponent - b.exponent);
    big_set_float(&big, &big.b, b, b.exponent);
    big_set_float(&big, &big.c, c, exponent);
    big_check(&big, mp_mul(&big.a, &big.b, &big.a));
    big_check(&big, mp_add(&big.a, &big.c, &big.a));
    return round_big(&big, a.kind, exponent);
}

Float float_multiply(Context *ctx, Float a, Float b)
{
    assert(a.kind == b.kind);
    bool negative = a.negative != b.negative;
    if (either_is(FLOAT_NAN, a, b))
        return first_nan(a, b);
    if (either_is(FLOAT_INFINITE, a, b))
        return either_is(FLOAT_ZERO, a, b) ? invalid(a.kind)
                                           : float_special(a.kind, FLOAT_INFINITE, negative);
    if (bit_length(a.significand) + bit_length(b.significand) > 128)
        return multiply_add_exactly(ctx, a, b, (Float){.kind = a.kind});
    return float_round(a.kind, negative, a.significand * b.significand, a.exponent + b.exponent);
}

Float float_multiply_add(Context *ctx, Float a, Float b, Float c)
{
    if (a.category != FLOAT_FINITE || b.category != FLOAT_FINITE) {
        Float product = float_multiply(ctx, a, b);
        return with_status(float_add(product, c), product.status);
    }
    if (c.category == FLOAT_INFINITE || c.category == FLOAT_NAN)
        return float_convert(c, c.kind);
    return multiply_add_exactly(ctx, a, b, c);
}

Float float_square_root(Context *ctx, Float a)
{
    assert(a.category == FLOAT_FINITE && !a.negative);
    int exponent = (a.exponent - 2 * WORKING_BITS) & ~1;
    Big big = big_open(ctx);
    big_set_float(&big, &big.b, a, exponent);
    big_check(&big, mp_sqrt(&big.b, &big.a));
    big_check(&big, mp_sqr(&big.a, &big.c));
    /* One more bit says that the root goes on. */
    big_check(&big, mp_mul_2(&big.a, &big.a));
    big_check(&big, mp_add_d(&big.a, mp_cmp(&big.b, &big.c) != MP_EQ, &big.a));
    return round_big(&big, a.kind, exponent / 2 - 1);
}

static Float divide_finite(Float a, Float b)
{
    int steps = float_formats[a.kind].precision + 3;
    Uint128 quotient = 0, rest = a.significand;
    for (int i = 0; i < steps; i++, rest <<= 1) {
        bool fits = rest >= b.significand;
        quotient = quotient << 1 | fits;
        rest -= fits ? b.significand : 0;
    }
    return float_round(a.kind, a.negative != b.negative, quotient | (rest != 0),
                       a.exponent - b.exponent - (steps - 1));
}

Float float_divide(Float a, Float b)
{
    assert(a.kind == b.kind);
    if (either_is(FLOAT_NAN, a, b))
        return first_nan(a, b);
    if (a.category == b.category)
        return a.category == FLOAT_FINITE ? divide_finite(widened(a), widened(b)) : invalid(a.kind);
    bool is_infinite = a.category == FLOAT_INFINITE || b.category == FLOAT_ZERO;
    return float_special(a.kind, is_infinite ? FLOAT_INFINITE : FLOAT_ZERO,
                         a.negative != b.negative);
}

Float float_remainder(Float a, Float b)
{
    assert(a.kind == b.kind);
    if (either_is(FLOAT_NAN, a, b))
        return first_nan(a, b);
    if (a.category == FLOAT_INFINITE || b.category == FLOAT_ZERO)
        return invalid(a.kind);
    if (a.category == FLOAT_ZERO || b.category == FLOAT_INFINITE)
        return float_convert(a, a.kind);
    a = widened(a);
    b = widened(b);
    for (; a.exponent >= b.exponent; a.exponent--, a.significand <<= 1)
        if (a.significand >= b.significand)
            a.significand -= b.significand;
    return float_convert(a, a.kind);
}

/* `quarters` is the magnitude in quarters, with its lowest bit set if it is not exact. */
static bool rounds_away(Rounding rounding, bool negative, Uint128 quarters)
{
    unsigned fraction = quarters & 3;
    switch (rounding) {
    case ROUND_DOWN: return fraction && negative;
    case ROUND_UP: return fraction && !negative;
    case ROUND_HALF_AWAY: return fraction >= 2;
    case ROUND_HALF_EVEN: return fraction > 2 || (fraction == 2 && quarters & 4);
    default: return false;
    }
}

Float float_to_whole(Float a, Rounding rounding)
{
    if (a.category != FLOAT_FINITE || a.exponent >= 0)
        return float_convert(a, a.kind);
    Uint128 quarters = shift_sticky(a.significand << 2, -a.exponent);
    Uint128 whole = (quarters >> 2) + rounds_away(rounding, a.negative, quarters);
    return float_round(a.kind, a.negative, whole, 0);
}

Order float_compare(Float a, Float b)
{
    assert(a.kind == b.kind);
    if (either_is(FLOAT_NAN, a, b))
        return ORDER_NONE;
    if (a.category == FLOAT_ZERO && b.category == FLOAT_ZERO)
        return ORDER_EQUAL;
    if (a.negative != b.negative)
        return a.negative ? ORDER_LESS : ORDER_GREATER;
    Uint128 left = float_bits(a), right = float_bits(b);
    if (left == right)
        return ORDER_EQUAL;
    return (left < right) != a.negative ? ORDER_LESS : ORDER_GREATER;
}

/* Adds 1.25 units in the last place, or takes away 0.625 of them. Either rounds to the neighbour,
 * also just below a power of two, where the places are half as large. */
static Float step_finite(Float a, bool away_from_zero)
{
    Uint128 eighths = a.significand << 3;
    return float_round(a.kind, a.negative, away_from_zero ? eighths + 10 : eighths - 5,
                       a.exponent - 3);
}

Float float_next_after(Float a, Float toward)
{
    Order order = float_compare(a, toward);
    if (order == ORDER_NONE)
        return first_nan(a, toward);
    if (order == ORDER_EQUAL)
        return toward;
    if (a.category == FLOAT_INFINITE)
        return largest(a.kind, a.negative);
    const FloatFormat *format = &float_formats[a.kind];
    if (a.category == FLOAT_ZERO)
        return float_round(a.kind, toward.negative, 1,
                           format->min_exponent - format->precision + 1);
    return step_finite(a, (order == ORDER_LESS) != a.negative);
}
