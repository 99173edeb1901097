/* elementary_test.c: the float functions against MPFR, in every kind that has IEEE's specials.
 *
 * Arithmetic, square roots and conversions must be rounded correctly. The functions of the C
 * library may be off by MOST_ULPS units in the last place, or by one in a kind narrower than f32.
 * For f128 the unit is that of long double, in which they are computed. */
#include "ir/numbers/elementary.h"
#include "ir/terms/type.h"
#include "tests/random.h"
#include <float.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#include <mpfr.h>

enum { ROUNDS = 3000, ELEMENTARY_ROUNDS = 300, MOST_ULPS = 8, FULL_PRECISION = 160 };

#define for_each_ieee_kind(kind)                                                                   \
    for (FloatKind kind = 0; kind < FLOAT_KIND_COUNT; kind++)                                      \
        if (float_formats[kind].specials == SPECIALS_IEEE)

typedef struct Bench {
    Context *ctx;
    Arena *arena;
    uint64_t seed;
    Float a, b, c;
    mpfr_t x, y, z;        /* the same three */
    mpfr_t wanted, actual; /* the first has the precision of the result */
} Bench;

/* Operands */

static void set_scaled(mpfr_t to, bool negative, Uint128 significand, int exponent)
{
    mpfr_set_ui_2exp(to, (uint64_t)(significand >> 64), 64, MPFR_RNDN);
    mpfr_add_ui(to, to, (uint64_t)significand, MPFR_RNDN);
    mpfr_mul_2si(to, to, exponent, MPFR_RNDN);
    mpfr_setsign(to, to, negative, MPFR_RNDN);
}

static void set_float(mpfr_t to, Float a)
{
    if (a.category == FLOAT_NAN)
        mpfr_set_nan(to);
    else if (a.category == FLOAT_INFINITE)
        mpfr_set_inf(to, a.negative ? -1 : 1);
    else
        set_scaled(to, a.negative, a.category == FLOAT_ZERO ? 0 : a.significand, a.exponent);
}

static Uint128 random_wide(uint64_t *seed)
{
    return (Uint128)random_bits(seed) << 64 | random_bits(seed);
}

/* Of a value's leading bit: near `centre`, anywhere, or at an end of the range. */
static int random_exponent(uint64_t *seed, const FloatFormat *format, int centre)
{
    int lowest = format->min_exponent - format->precision;
    switch (random_below(seed, 8)) {
    case 0: return lowest + (int)random_below(seed, (uint32_t)format->precision + 2);
    case 1: return format->max_exponent - (int)random_below(seed, 2);
    case 2: return lowest + (int)random_below(seed, (uint32_t)(format->max_exponent - lowest));
    case 3:
        return centre + (int)random_below(seed, 2 * (uint32_t)format->precision) -
               format->precision;
    default: return centre + (int)random_below(seed, 7) - 3;
    }
}

/* It has at most `digits` bits. */
static Float random_float(uint64_t *seed, FloatKind kind, int digits, int centre)
{
    static const FloatClass specials[] = {FLOAT_ZERO, FLOAT_INFINITE, FLOAT_NAN};
    bool negative = random_below(seed, 2);
    if (!random_below(seed, 16))
        return float_special(kind, specials[random_below(seed, 3)], negative);
    int length = random_below(seed, 4) ? digits : 1 + (int)random_below(seed, (uint32_t)digits);
    Uint128 significand = (random_wide(seed) | (Uint128)1 << 127) >> (128 - length);
    return float_round(kind, negative, significand,
                       random_exponent(seed, &float_formats[kind], centre) - length + 1);
}

static int magnitude_of(Float a)
{
    return a.category == FLOAT_FINITE ? a.exponent + bit_length(a.significand) - 1 : 0;
}

/* The second is often near the first, and the third near their product, so that sums cancel. */
static void draw(Bench *t, FloatKind kind, int digits)
{
    t->a = random_float(&t->seed, kind, digits, 0);
    t->b = random_float(&t->seed, kind, digits, magnitude_of(t->a));
    t->c = random_below(&t->seed, 4)
               ? random_float(&t->seed, kind, digits, magnitude_of(t->a) + magnitude_of(t->b))
               : float_negate(float_multiply(t->ctx, t->a, t->b));
    set_float(t->x, t->a);
    set_float(t->y, t->b);
    set_float(t->z, t->c);
    mpfr_set_prec(t->wanted, float_formats[kind].precision);
}

/* Comparing */

/* Gives `wanted` the range and the subnormals of a kind. `ternary` says how it was rounded. */
static void confine(Bench *t, FloatKind kind, int ternary, mpfr_rnd_t rounding)
{
    const FloatFormat *format = &float_formats[kind];
    mpfr_exp_t lowest = mpfr_get_emin(), highest = mpfr_get_emax();
    mpfr_set_emin(format->min_exponent - format->precision + 2);
    mpfr_set_emax(format->max_exponent + 1);
    mpfr_subnormalize(t->wanted, mpfr_check_range(t->wanted, ternary, rounding), rounding);
    mpfr_set_emin(lowest);
    mpfr_set_emax(highest);
}

static bool are_same(mpfr_t a, mpfr_t b)
{
    if (mpfr_nan_p(a) || mpfr_nan_p(b))
        return mpfr_nan_p(a) && mpfr_nan_p(b);
    return mpfr_equal_p(a, b) && !mpfr_signbit(a) == !mpfr_signbit(b);
}

static void fail_showing(Bench *t, const char *name, FloatKind kind)
{
    char text[512];
    mpfr_snprintf(text, sizeof text, "%Ra, %Ra, %Ra gives %Ra for %Ra", t->x, t->y, t->z, t->actual,
                  t->wanted);
    fail_msg("%s in %s of %s", name, float_kind_name(kind), text);
}

/* The result goes through its bits, so that it has to be a value of its kind. */
static void expect_by(Bench *t, const char *name, Float actual, int ternary, mpfr_rnd_t rounding)
{
    confine(t, actual.kind, ternary, rounding);
    set_float(t->actual, float_from_bits(actual.kind, float_bits(actual)));
    if (!are_same(t->actual, t->wanted))
        fail_showing(t, name, actual.kind);
}

#define EXPECT(actual, function, ...)                                                              \
    expect_by(t, #function, actual, mpfr_##function(t->wanted, __VA_ARGS__, MPFR_RNDN), MPFR_RNDN)

/* Correct rounding */

static void arithmetic_is_rounded_correctly(void **state)
{
    Bench *t = *state;
    for_each_ieee_kind(kind) for (int i = 0; i < ROUNDS; i++)
    {
        draw(t, kind, float_formats[kind].precision);
        EXPECT(float_add(t->a, t->b), add, t->x, t->y);
        EXPECT(float_subtract(t->a, t->b), sub, t->x, t->y);
        EXPECT(float_multiply(t->ctx, t->a, t->b), mul, t->x, t->y);
        EXPECT(float_divide(t->a, t->b), div, t->x, t->y);
        EXPECT(float_multiply_add(t->ctx, t->a, t->b, t->c), fma, t->x, t->y, t->z);
        EXPECT(float_remainder(t->a, t->b), fmod, t->x, t->y);
        EXPECT(float_elementary(t->arena, ELEMENTARY_sqrt, t->a, t->a), sqrt, t->x);
    }
}

static void whole_numbers_are_exact(void **state)
{
    Bench *t = *state;
    for_each_ieee_kind(kind) for (int i = 0; i < ROUNDS; i++)
    {
        draw(t, kind, float_formats[kind].precision);
        EXPECT(float_to_whole(t->a, ROUND_DOWN), rint_floor, t->x);
        EXPECT(float_to_whole(t->a, ROUND_UP), rint_ceil, t->x);
        EXPECT(float_to_whole(t->a, ROUND_TOWARD_ZERO), rint_trunc, t->x);
        EXPECT(float_to_whole(t->a, ROUND_HALF_AWAY), rint_round, t->x);
        EXPECT(float_to_whole(t->a, ROUND_HALF_EVEN), rint_roundeven, t->x);
    }
}

/* A neighbour is a slightly different value, rounded onward. */
static void check_next_after(Bench *t)
{
    Float next = float_next_after(t->a, t->b);
    if (!mpfr_lessgreater_p(t->x, t->y)) {
        EXPECT(next, set, mpfr_nan_p(t->x) ? t->x : t->y);
        return;
    }
    mpfr_rnd_t onward = mpfr_less_p(t->x, t->y) ? MPFR_RNDU : MPFR_RNDD;
    mpfr_set(t->z, t->x, MPFR_RNDN);
    mpfr_nexttoward(t->z, t->y);
    expect_by(t, "next_after", next, mpfr_set(t->wanted, t->z, onward), onward);
}

static void neighbours_are_next(void **state)
{
    Bench *t = *state;
    for_each_ieee_kind(kind) for (int i = 0; i < ROUNDS; i++)
    {
        draw(t, kind, float_formats[kind].precision);
        check_next_after(t);
    }
}

static void check_conversions(Bench *t, FloatKind to)
{
    static const mpfr_rnd_t modes[] = {
        [ROUND_DOWN] = MPFR_RNDD, [ROUND_UP] = MPFR_RNDU, [ROUND_TOWARD_ZERO] = MPFR_RNDZ};
    mpfr_set_prec(t->wanted, float_formats[to].precision);
    EXPECT(float_convert(t->a, to), set, t->x);
    for (Rounding r = 0; r < countof(modes); r++)
        expect_by(t, "a directed conversion", float_convert_by(t->a, to, r),
                  mpfr_set(t->wanted, t->x, modes[r]), modes[r]);
    /* A value that is slightly further out breaks a tie away from zero. */
    mpfr_set(t->z, t->x, MPFR_RNDN);
    if (mpfr_regular_p(t->z))
        (t->a.negative ? mpfr_nextbelow : mpfr_nextabove)(t->z);
    EXPECT(float_convert_by(t->a, to, ROUND_HALF_AWAY), set, t->z);
}

static void conversions_are_rounded_correctly(void **state)
{
    Bench *t = *state;
    for_each_ieee_kind(from) for_each_ieee_kind(to) for (int i = 0; i < ROUNDS / 4; i++)
    {
        const FloatFormat *format = &float_formats[to];
        t->a = random_float(&t->seed, from, float_formats[from].precision,
                            random_exponent(&t->seed, format, 0));
        set_float(t->x, t->a);
        check_conversions(t, to);
    }
}

static void set_integer(mpfr_t to, Integer n, bool is_signed)
{
    bool negative = is_signed && integer_is_negative(n);
    set_scaled(to, negative, integer_low(negative ? integer_negate(NULL, n) : n), 0);
}

static void check_to_integer(Bench *t, uint32_t width, bool is_signed)
{
    Integer n;
    mpfr_trunc(t->wanted, t->x);
    bool fits = mpfr_number_p(t->wanted) &&
                mpfr_cmp_si_2exp(t->wanted, is_signed ? -1 : 0, width - 1) >= 0 &&
                mpfr_cmp_si_2exp(t->wanted, 1, width - is_signed) < 0;
    assert_int_equal(float_to_integer(t->arena, t->a, width, is_signed, &n), fits);
    if (fits)
        set_integer(t->actual, n, is_signed);
    if (fits && !mpfr_equal_p(t->actual, t->wanted))
        fail_showing(t, "a conversion to an integer", t->a.kind);
}

static void integers_convert_correctly(void **state)
{
    Bench *t = *state;
    for_each_ieee_kind(kind) for (int i = 0; i < ROUNDS; i++)
    {
        uint32_t width = 1 + random_below(&t->seed, 128);
        bool is_signed = i % 2;
        Integer n = integer_unsigned(NULL, width, random_wide(&t->seed));
        mpfr_set_prec(t->wanted, float_formats[kind].precision);
        set_integer(t->x, n, is_signed);
        EXPECT(float_from_integer(t->arena, kind, n, is_signed), set, t->x);
        t->a = random_float(&t->seed, kind, float_formats[kind].precision, (int)width - 1);
        set_float(t->x, t->a);
        check_to_integer(t, width, is_signed);
    }
}

/* The C library */

static int reference(Bench *t, Elementary function)
{
    // clang-format off
#define mpfr_lgamma(to, x, rounding) mpfr_lgamma(to, &(int){0}, x, rounding)
#define OF_ONE(name) case ELEMENTARY_##name: return mpfr_##name(t->wanted, t->x, MPFR_RNDN);
#define OF_TWO(name) case ELEMENTARY_##name: return mpfr_##name(t->wanted, t->x, t->y, MPFR_RNDN);
    switch (function) {
        ELEMENTARY_OF_COMPLEX(OF_ONE) ELEMENTARY_OF_REALS(OF_ONE) ELEMENTARY_OF_TWO(OF_TWO)
    }
    // clang-format on
    return 0;
}

static bool is_within(Bench *t, const FloatFormat *format, int digits, unsigned ulps)
{
    if (!mpfr_number_p(t->wanted) || !mpfr_number_p(t->actual))
        return false;
    mpfr_exp_t leading =
        mpfr_zero_p(t->wanted) ? format->min_exponent : mpfr_get_exp(t->wanted) - 1;
    leading = leading > format->min_exponent ? leading : format->min_exponent;
    mpfr_sub(t->z, t->actual, t->wanted, MPFR_RNDN);
    mpfr_abs(t->z, t->z, MPFR_RNDN);
    return mpfr_cmp_ui_2exp(t->z, ulps, leading - digits + 1) <= 0;
}

static void check_function(Bench *t, Elementary function, FloatKind kind)
{
#define NAME(name) #name,
    static const char *const names[] = {ELEMENTARY_OF_COMPLEX(NAME) ELEMENTARY_OF_REALS(NAME)
                                            ELEMENTARY_OF_TWO(NAME)};
    const FloatFormat *format = &float_formats[kind];
    int digits = format->precision < LDBL_MANT_DIG ? format->precision : LDBL_MANT_DIG;
    draw(t, kind, digits);
    /* Only operands that long double holds, and none that is so large that MPFR takes long. */
    if (kind == FLOAT_F128 || kind == FLOAT_F80)
        while (abs(magnitude_of(t->a)) > 1000 || abs(magnitude_of(t->b)) > 1000)
            draw(t, kind, digits);
    confine(t, kind, reference(t, function), MPFR_RNDN);
    set_float(t->actual, float_elementary(t->arena, function, t->a, t->b));
    if (!are_same(t->actual, t->wanted) &&
        !is_within(t, format, digits, digits < FLT_MANT_DIG ? 1 : MOST_ULPS))
        fail_showing(t, names[function], kind);
}

static void elementary_functions_are_close(void **state)
{
    for_each_ieee_kind(kind) for (Elementary function = 0; function <= ELEMENTARY_hypot;
                                  function++) for (int i = 0; i < ELEMENTARY_ROUNDS; i++)
        check_function(*state, function, kind);
}

int main(void)
{
    Bench t = {.ctx = context_create(NULL, NULL)};
    t.arena = scratch_open(t.ctx);
    mpfr_inits2(FULL_PRECISION, t.x, t.y, t.z, t.wanted, t.actual, (mpfr_ptr)NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(arithmetic_is_rounded_correctly, &t),
        cmocka_unit_test_prestate(whole_numbers_are_exact, &t),
        cmocka_unit_test_prestate(neighbours_are_next, &t),
        cmocka_unit_test_prestate(conversions_are_rounded_correctly, &t),
        cmocka_unit_test_prestate(integers_convert_correctly, &t),
        cmocka_unit_test_prestate(elementary_functions_are_close, &t),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mpfr_clears(t.x, t.y, t.z, t.wanted, t.actual, (mpfr_ptr)NULL);
    mpfr_free_cache();
    scratch_close(t.arena);
    context_destroy(t.ctx);
    return failures;
}
