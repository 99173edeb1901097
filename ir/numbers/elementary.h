/* elementary.h: exponentials, logarithms and the other functions of analysis, on floats.
 *
 * They are the C library's, as in MLIR's folds and in compiled programs: in `float` for f32, in
 * `long double` for f80 and f128, and in `double` for the other kinds. Only square roots are sure
 * to be rounded correctly. */
#ifndef PITH_IR_NUMBERS_ELEMENTARY_H
#define PITH_IR_NUMBERS_ELEMENTARY_H

#include "ir/numbers/float.h"

/* X(name in the C library). The first group also takes complex numbers. */
#define ELEMENTARY_OF_COMPLEX(X)                                                                   \
    X(sqrt)                                                                                        \
    X(exp)                                                                                         \
    X(log)                                                                                         \
    X(sin) X(cos) X(tan) X(asin) X(acos) X(atan) X(sinh) X(cosh) X(tanh) X(asinh) X(acosh) X(atanh)
#define ELEMENTARY_OF_REALS(X)                                                                     \
    X(cbrt) X(exp2) X(expm1) X(log2) X(log10) X(log1p) X(erf) X(erfc) X(lgamma)
#define ELEMENTARY_OF_TWO(X) X(pow) X(atan2) X(hypot)

#define ELEMENTARY_ENUMERATOR(name) ELEMENTARY_##name,
typedef enum {
    ELEMENTARY_OF_COMPLEX(ELEMENTARY_ENUMERATOR) ELEMENTARY_OF_REALS(ELEMENTARY_ENUMERATOR)
        ELEMENTARY_OF_TWO(ELEMENTARY_ENUMERATOR)
} Elementary;

static inline bool elementary_takes_complex(Elementary function)
{
    return function < ELEMENTARY_cbrt;
}

/* A function of one number ignores `b`. */
float elementary_f32(Elementary function, float a, float b);
double elementary_f64(Elementary function, double a, double b);
Float float_elementary(Arena *arena, Elementary function, Float a, Float b);

/* The two parts are of one kind. */
typedef struct Complex {
    Float real, imaginary;
} Complex;

Complex complex_elementary(Elementary function, Complex z);
Complex complex_divide(Complex a, Complex b);
Complex complex_power(Complex a, Complex b);

#endif
