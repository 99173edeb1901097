/* word_float.h: floats of IEEE's layout in a machine word, as the machine's own numbers. */
#ifndef PITH_IR_RUN_WORD_FLOAT_H
#define PITH_IR_RUN_WORD_FLOAT_H

#include "ir/numbers/float.h"
#include <math.h>

static inline bool float_kind_is_word(FloatKind kind)
{
    return float_formats[kind].specials == SPECIALS_IEEE && float_formats[kind].precision <= 53;
}

typedef union FloatBits {
    uint32_t low;
    uint64_t all;
    float f32;
    double f64;
} FloatBits;

static inline float as_f32(uint64_t bits)
{
    return (FloatBits){.low = (uint32_t)bits}.f32;
}

static inline double as_f64(uint64_t bits)
{
    return (FloatBits){.all = bits}.f64;
}

static inline uint64_t f32_bits(float value)
{
    return (FloatBits){.f32 = value}.low;
}

static inline uint64_t f64_bits(double value)
{
    return (FloatBits){.f64 = value}.all;
}

/* For the kinds with fewer bits than f32. */
double narrow_to_double(FloatKind kind, uint64_t bits);
uint64_t narrow_from_double(FloatKind kind, double value);

static inline double word_to_double(FloatKind kind, uint64_t bits)
{
    return kind == FLOAT_F32   ? as_f32(bits)
           : kind == FLOAT_F64 ? as_f64(bits)
                               : narrow_to_double(kind, bits);
}

static inline uint64_t word_from_double(FloatKind kind, double value)
{
    return kind == FLOAT_F32   ? f32_bits((float)value)
           : kind == FLOAT_F64 ? f64_bits(value)
                               : narrow_from_double(kind, value);
}

#endif
