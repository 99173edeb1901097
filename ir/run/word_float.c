/* word_float.c: convert narrow floats to doubles and back.
 *
 * A zero or a normal number only needs its fields moved. The rest is left to ir/numbers/float.c. */
#include "ir/run/word_float.h"

enum { FRACTION_BITS = 52, BIAS = 1023 };

double narrow_to_double(FloatKind kind, uint64_t bits)
{
    const FloatFormat *format = &float_formats[kind];
    int fraction_bits = format->precision - 1, sign_at = fraction_bits + format->exponent_bits;
    uint64_t sign = bits >> sign_at << 63, magnitude = bits & ((UINT64_C(1) << sign_at) - 1);
    int exponent = (int)(magnitude >> fraction_bits) - format->max_exponent;
    if (!magnitude)
        return as_f64(sign);
    if (exponent < format->min_exponent || exponent > format->max_exponent)
        return float_to_double(float_from_bits(kind, bits));
    uint64_t rebias = (uint64_t)(BIAS - format->max_exponent) << FRACTION_BITS;
    return as_f64(sign | ((magnitude << (FRACTION_BITS - fraction_bits)) + rebias));
}

/* A carry out of the fraction goes into the exponent, and at the top gives an infinity. */
uint64_t narrow_from_double(FloatKind kind, double value)
{
    const FloatFormat *format = &float_formats[kind];
    int fraction_bits = format->precision - 1, dropped = FRACTION_BITS - fraction_bits;
    uint64_t sign = f64_bits(value) >> 63 << (fraction_bits + format->exponent_bits);
    uint64_t magnitude = f64_bits(fabs(value));
    int exponent = (int)(magnitude >> FRACTION_BITS) - BIAS;
    if (!magnitude)
        return sign;
    if (exponent < format->min_exponent || exponent > format->max_exponent)
        return (uint64_t)float_bits(float_from_double(kind, value));
    magnitude -= (uint64_t)(BIAS - format->max_exponent) << FRACTION_BITS;
    magnitude += (UINT64_C(1) << (dropped - 1)) - 1 + (magnitude >> dropped & 1);
    return sign | magnitude >> dropped;
}
