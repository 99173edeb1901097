/* elementary.c: call the C library for the functions of analysis. */
#include "ir/numbers/elementary.h"
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdlib.h>

/* The usual lgamma writes the sign to a global. */
#define lgammaf(a) lgammaf_r(a, &(int){0})
#define lgamma(a) lgamma_r(a, &(int){0})
#define lgammal(a) lgammal_r(a, &(int){0})

/* So that pow(x, 0) is 1 for every NaN. The C library makes an exception of signalling ones. */
#define QUIET(x) (isnan(x) ? (x) + (x) : (x))

/* The body of a function that has `function`, `a` and `b`. CALL adds its type's suffix to a name.
 */
// clang-format off
#define OF_ONE(name) case ELEMENTARY_##name: return CALL(name, a);
#define OF_TWO(name) case ELEMENTARY_##name: return CALL(name, QUIET(a), QUIET(b));
// clang-format on
#define DISPATCH                                                                                   \
    switch (function) {                                                                            \
        ELEMENTARY_OF_COMPLEX(OF_ONE) ELEMENTARY_OF_REALS(OF_ONE) ELEMENTARY_OF_TWO(OF_TWO)        \
    }                                                                                              \
    return NAN;

float elementary_f32(Elementary function, float a, float b)
{
#define CALL(name, ...) name##f(__VA_ARGS__)
    DISPATCH
#undef CALL
}

double elementary_f64(Elementary function, double a, double b)
{
#define CALL(name, ...) name(__VA_ARGS__)
    DISPATCH
#undef CALL
}

static long double elementary_long(Elementary function, long double a, long double b)
{
#define CALL(name, ...) name##l(__VA_ARGS__)
    DISPATCH
#undef CALL
}

/* These two go by value, since the layout of a long double differs between machines. */
static long double to_long_double(Float a)
{
    if (a.category != FLOAT_FINITE)
        return float_to_double(a);
    /* A tiny f128 must not become a zero, which has a square root even if it is negative. */
    long double size = fmaxl(ldexpl((long double)a.significand, a.exponent), LDBL_TRUE_MIN);
    return a.negative ? -size : size;
}

static Float from_long_double(FloatKind kind, long double value)
{
    enum { BITS = 120 };
    if (!isfinite(value) || value == 0)
        return float_from_double(kind, (double)value);
    int exponent;
    Uint128 significand = (Uint128)ldexpl(frexpl(fabsl(value), &exponent), BITS);
    return float_round(kind, value < 0, significand, exponent - BITS);
}

Float float_elementary(Arena *arena, Elementary function, Float a, Float b)
{
    bool is_long = a.kind == FLOAT_F80 || a.kind == FLOAT_F128;
    if (is_long && function == ELEMENTARY_sqrt && a.category == FLOAT_FINITE && !a.negative)
        return float_square_root(arena->ctx, a);
    if (is_long)
        return from_long_double(a.kind,
                                elementary_long(function, to_long_double(a), to_long_double(b)));
    double x = float_to_double(a), y = float_to_double(b);
    return float_from_double(a.kind, a.kind == FLOAT_F32
                                         ? elementary_f32(function, (float)x, (float)y)
                                         : elementary_f64(function, x, y));
}

/* Complex numbers of every kind are worked on in long double. */

typedef long double complex LongComplex;

static LongComplex to_long_complex(Complex z)
{
    union {
        long double parts[2];
        LongComplex whole;
    } both = {{to_long_double(z.real), to_long_double(z.imaginary)}};
    return both.whole;
}

static Complex from_long_complex(FloatKind kind, LongComplex z)
{
    return (Complex){from_long_double(kind, creall(z)), from_long_double(kind, cimagl(z))};
}

static LongComplex elementary_complex(Elementary function, LongComplex a)
{
#define CALL(name, ...) c##name##l(__VA_ARGS__)
    switch (function) {
        ELEMENTARY_OF_COMPLEX(OF_ONE)
    default: return NAN;
    }
#undef CALL
}

Complex complex_elementary(Elementary function, Complex z)
{
    assert(elementary_takes_complex(function));
    return from_long_complex(z.real.kind, elementary_complex(function, to_long_complex(z)));
}

Complex complex_divide(Complex a, Complex b)
{
    return from_long_complex(a.real.kind, to_long_complex(a) / to_long_complex(b));
}

static LongComplex whole_power(LongComplex base, int exponent)
{
    LongComplex result = 1;
    for (int left = abs(exponent); left; left /= 2, base *= base)
        result = left % 2 ? result * base : result;
    return exponent < 0 ? 1 / result : result;
}

/* cpow goes through a logarithm, and so gives NaN for 0 to the power 0, and no exact square. */
Complex complex_power(Complex a, Complex b)
{
    enum { MOST_FACTORS = 64 };
    LongComplex base = to_long_complex(a), exponent = to_long_complex(b);
    int whole = fabsl(creall(exponent)) <= MOST_FACTORS ? (int)creall(exponent) : 0;
    bool is_whole = exponent == whole && (!whole || isnormal(cabsl(base)));
    return from_long_complex(a.real.kind,
                             is_whole ? whole_power(base, whole) : cpowl(base, exponent));
}
