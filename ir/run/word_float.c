/* word_float.c: convert narrow floats to doubles and back.
 *
 * Only a subnormal number needs arithmetic; any other has its fields moved. A NaN becomes quiet. */
#include "ir/run/word_float.h"

enum { FRACTION_BITS = 52, BIAS = 1023 };

#define QUIET_NAN UINT64_C(0x7FF8000000000000)

static double power_of_two(int exponent)
{
    return as_f64((uint64_t)(BIAS + exponent) << FRACTION_BITS);
}

double narrow_to_double(FloatKind kind, uint64_t bits)
{
    const FloatFormat *format = &float_formats[kind];
    int fraction_bits = format->precision - 1, sign_at = fraction_bits + format->exponent_bits;
    uint64_t sign = bits >> sign_at << 63, magnitude = bits & ((UINT64_C(1) << sign_at) - 1);
    int exponent = (int)(magnitude >> fraction_bits) - format->max_exponent;
    uint64_t moved = magnitude << (FRACTION_BITS - fraction_bits);
    if (exponent < format->min_exponent)
        return as_f64(sign | f64_bits((double)(int64_t)magnitude *
                                      power_of_two(format->min_exponent - fraction_bits)));
    if (exponent > format->max_exponent)
        return as_f64(sign | moved |
                      (moved << (64 - FRACTION_BITS) ? QUIET_NAN : f64_bits(INFINITY)));
    return as_f64(sign | (moved + ((uint64_t)(BIAS - format->max_exponent) << FRACTION_BITS)));
}

/* A carry out of the fraction goes into the exponent, and at the top gives an infinity. */
uint64_t narrow_from_double(FloatKind kind, double value)
{
    const FloatFormat *format = &float_formats[kind];
    int fraction_bits = format->precision - 1, dropped = FRACTION_BITS - fraction_bits;
    uint64_t sign = f64_bits(value) >> 63 << (fraction_bits + format->exponent_bits);
    uint64_t magnitude = f64_bits(fabs(value));
    int exponent = (int)(magnitude >> FRACTION_BITS) - BIAS;
    uint64_t infinity = ((UINT64_C(1) << format->exponent_bits) - 1) << fraction_bits;
    if (exponent < format->min_exponent)
        return sign |
               (uint64_t)llrint(fabs(value) * power_of_two(fraction_bits - format->min_exponent));
    if (isnan(value))
        return sign | infinity |
               ((magnitude | QUIET_NAN) >> dropped & ((UINT64_C(1) << fraction_bits) - 1));
    if (exponent > format->max_exponent)
        return sign | infinity;
    magnitude -= (uint64_t)(BIAS - format->max_exponent) << FRACTION_BITS;
    magnitude += (UINT64_C(1) << (dropped - 1)) - 1 + (magnitude >> dropped & 1);
    return sign | magnitude >> dropped;
}
