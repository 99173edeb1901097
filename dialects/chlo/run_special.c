/* run_special.c: for meanings, the special functions that the C library lacks, on arrays of f64.
 *
 * Each is a series that is summed to the precision of a double, so there are no fitted tables. At
 * the poles they give what XLA gives. */
#include "ir/run/execution.h"
#include "ir/run/nest.h"
#include "ir/run/word_float.h"

#define PI 3.14159265358979323846

/* From here up, the terms of the asymptotic series below have become negligible by the last. */
enum { ASYMPTOTIC = 16 };

/* The Bernoulli numbers B(2), B(4) and so on. */
static const double bernoulli[] = {1.0 / 6,  -1.0 / 30,     1.0 / 42, -1.0 / 30,
                                   5.0 / 66, -691.0 / 2730, 7.0 / 6,  -3617.0 / 510};

static bool is_whole(double x)
{
    return x == floor(x);
}

static double digamma(double x)
{
    if (x <= 0)
        return is_whole(x) ? NAN : digamma(1 - x) - PI / tan(PI * (x - round(x)));
    double sum = 0, power = 1;
    for (; x < ASYMPTOTIC; x++)
        sum -= 1 / x;
    for (size_t k = 0; k < countof(bernoulli); k++) {
        power /= x * x;
        sum -= bernoulli[k] * power / (double)(2 * k + 2);
    }
    return sum + log(x) - 0.5 / x;
}

/* The first terms are added up, and the Euler-Maclaurin formula gives the rest. */
static double zeta_of_positive(double s, double q)
{
    double sum = 0;
    for (int k = 0; k < ASYMPTOTIC; k++)
        sum += pow(q + k, -s);
    q += ASYMPTOTIC;
    double first = pow(q, -s), term = first * s / (2 * q);
    for (size_t k = 0; k < countof(bernoulli) && first > 0; k++) {
        double n = (double)(2 * k + 2);
        sum += bernoulli[k] * term;
        term *= (s + n - 1) * (s + n) / ((n + 1) * (n + 2) * q * q);
    }
    return sum + pow(q, 1 - s) / (s - 1) + first / 2;
}

/* Hurwitz's: the sum of (q + k)^-s over all k from 0. */
static double zeta(double s, double q)
{
    if (s <= 1)
        return s == 1 ? INFINITY : NAN;
    if (!(q <= 0))
        return zeta_of_positive(s, q);
    bool is_even = fmod(s, 2) == 0;
    if (is_whole(q) || !is_whole(s))
        return is_even ? INFINITY : NAN;
    /* The terms with a negative base are, but for their sign, the start of another such sum. */
    double fraction = q - floor(q);
    double before = zeta_of_positive(s, ceil(q) - q) - zeta_of_positive(s, 1 - q);
    return zeta_of_positive(s, fraction) + (is_even ? before : -before);
}

static double polygamma(double n, double x)
{
    if (n < 0 || !is_whole(n))
        return NAN;
    return n == 0 ? digamma(x) : (fmod(n, 2) ? 1 : -1) * tgamma(n + 1) * zeta(n + 1, x);
}

/* Halley's method, from a guess that is within a few percent. Near 1 only erfc has enough bits. */
static double erf_inv(double y)
{
    double size = fabs(y);
    if (!(size < 1))
        return size == 1 ? y * INFINITY : NAN;
    double w = -log1p(-size) - log1p(size);
    double x = size < 0.9 ? sqrt(PI * fabs(w)) / 2 : sqrt(w - log(PI * w / 4) / 2 - 0.35);
    for (int round = 0; round < 5; round++) {
        double error = size < 0.5 ? erf(x) - size : 1 - size - erfc(x);
        double step = error * sqrt(PI) / 2 * exp(x * x);
        x -= step / (1 + x * step);
    }
    return copysign(x, y);
}

/* The modified Bessel function of order 1, times exp(-|x|). */
static double bessel_i1e(double x)
{
    enum { LARGE = 25, TERMS = 50 };
    double size = fabs(x), sum = 1, term = 1;
    for (int k = 1; k < TERMS; k++) {
        term *= size < LARGE ? size * size / (4 * k * (k + 1))
                             : (2 * k - 3) * (2 * k + 1) / (8 * k * size);
        sum += term;
    }
    return copysign(size < LARGE ? sum * size / 2 * exp(-size) : sum / sqrt(2 * PI) / sqrt(size),
                    x);
}

typedef enum { DIGAMMA, ERF_INV, BESSEL_I1E, ZETA, POLYGAMMA } Special;

static double special(Special function, double a, double b)
{
    switch (function) {
    case DIGAMMA: return digamma(a);
    case ERF_INV: return erf_inv(a);
    case BESSEL_I1E: return bessel_i1e(a);
    case ZETA: return zeta(a, b);
    default: return polygamma(a, b);
    }
}

/* The variant is the function. Two operands broadcast. */
static Datum apply_special(Execution *x, const Datum *arguments)
{
    enum { STEPS = 200 };
    Special function = x->eval.variant;
    Type f64 = type_float(x->m->ctx, FLOAT_F64);
    Array *a = array_argument(arguments[0]), *b = array_argument(arguments[function >= ZETA]);
    if (array_element(a) != f64 || array_element(b) != f64)
        return NO_DATUM;
    Ints sizes = joint_sizes(x->m, (Arrays){(Array *[]){a, b}, 2});
    Array *all[] = {array_broadcast(a, sizes), array_broadcast(b, sizes),
                    array_new(x->m, f64, sizes)};
    if (!array_check(all[0]) || !array_check(all[1]))
        return datum_array(all[2]);
    machine_spend(x->m, (uint64_t)array_check(all[2]) * STEPS);
    Nest nest = nest_open(x->eval.arena, (Arrays){all, countof(all)});
    do {
        Cell left, right;
        array_load(all[0], nest.at[0], &left);
        array_load(all[1], nest.at[1], &right);
        double value = special(function, as_f64(left.bits), as_f64(right.bits));
        array_store(all[2], nest.at[2], &(Cell){left.poison | right.poison, {f64_bits(value)}});
    } while (nest_next(&nest));
    return datum_array(all[2]);
}

const RunFunction chlo_run_functions[] = {
    {"hlo.digamma", TAKES(ARG_ARRAY), .run = apply_special, .variant = DIGAMMA},
    {"hlo.erf_inv", TAKES(ARG_ARRAY), .run = apply_special, .variant = ERF_INV},
    {"hlo.bessel_i1e", TAKES(ARG_ARRAY), .run = apply_special, .variant = BESSEL_I1E},
    {"hlo.zeta", TAKES(ARG_ARRAY, ARG_ARRAY), .run = apply_special, .variant = ZETA},
    {"hlo.polygamma", TAKES(ARG_ARRAY, ARG_ARRAY), .run = apply_special, .variant = POLYGAMMA},
    {0},
};
