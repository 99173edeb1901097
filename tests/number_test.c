/* number_test.c: numbers of every type print and read back exactly, and read as strtod does. */
#include "grammar/parse/number.h"
#include "grammar/print/number.h"
#include "ir/numbers/decimal.h"
#include "ir/numbers/float.h"
#include "ir/numbers/hex.h"
#include "language/dialect.h"
#include "tests/random.h"
#include "tests/sample.h"
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

static Attr read_text(Context *ctx, const char *text)
{
    return parse_attr_source(ctx, &(Source){.name = str("test"), .text = str(text)});
}

static void assert_reads_back(Context *ctx, Attr attr)
{
    Arena *scratch = scratch_open(ctx);
    Buffer out = buffer_growing(scratch);
    print_attr_alone(ctx, &out, attr);
    if (read_text(ctx, buffer_text(&out).data) != attr)
        fail_msg("%s reads back as another value", buffer_text(&out).data);
    scratch_close(scratch);
}

static Attr random_number(Context *ctx, uint64_t *seed, Type type)
{
    uint64_t words[8];
    for (size_t i = 0; i < countof(words); i++)
        words[i] = random_bits(seed);
    return attr_scalar(ctx, type, words);
}

/* As a scalar, in a short list, and in a list that is long enough to print in hexadecimal. */
static void check_type(Context *ctx, uint64_t *seed, Type type)
{
    Attr numbers[150];
    for (size_t i = 0; i < countof(numbers); i++) {
        numbers[i] = random_number(ctx, seed, type);
        assert_reads_back(ctx, numbers[i]);
    }
    for (int64_t rows = 1; rows <= 50; rows += 7) {
        Type tensor = type_tensor(ctx, (Ints){(int64_t[]){rows, 3}, 2}, type, NULL);
        assert_reads_back(ctx, attr_dense_of(ctx, tensor, (Attrs){numbers, (size_t)rows * 3}));
    }
}

static void every_type_reads_back(void **state)
{
    static const uint32_t widths[] = {1, 2, 7, 8, 16, 33, 63, 64, 65, 128, 129, 500};
    Context *ctx = *state;
    uint64_t seed = 1;
    for (FloatKind kind = 0; kind < FLOAT_KIND_COUNT; kind++)
        check_type(ctx, &seed, type_float(ctx, kind));
    for (size_t i = 0; i < countof(widths); i++)
        for (Signedness signedness = SIGNLESS; signedness <= UNSIGNED; signedness++)
            check_type(ctx, &seed, type_integer(ctx, widths[i], signedness));
    check_type(ctx, &seed, common(ctx)->index);
}

static void every_f16_reads_back(void **state)
{
    for (uint64_t bits = 0; bits < 1 << 16; bits++)
        assert_reads_back(*state, attr_scalar(*state, type_float(*state, FLOAT_F16), &bits));
}

static void random_literal(uint64_t *seed, char *text)
{
    uint32_t digits = 1 + random_below(seed, random_below(seed, 4) ? 19 : 60);
    uint32_t point = random_below(seed, digits), range = random_below(seed, 2) ? 30 : 340;
    for (uint32_t i = 0; i < digits; i++) {
        *text++ = (char)('0' + (random_below(seed, 4) ? random_below(seed, 10) : 0));
        if (i == point)
            *text++ = '.';
    }
    sprintf(text, "e%d", (int)random_below(seed, 2 * range) - (int)range);
}

static void literals_read_as_in_c(void **state)
{
    char text[100];
    for (uint64_t seed = 2, i = 0, count = 20000 / sample_step(); i < count; i++) {
        random_literal(&seed, text);
        assert_memory_equal(read_text(*state, text)->data, &(double){strtod(text, NULL)}, 8);
        assert_memory_equal(read_text(*state, strcat(text, " : f32"))->data,
                            &(float){strtof(text, NULL)}, 4);
    }
}

/* Halves and other short binary fractions give ties, and the narrow kinds reach their bounds. */
static void words_round_as_floats_do(void **state)
{
    uint64_t seed = 1, bits, found = 0;
    for (unsigned i = 0, count = 400000 / sample_step(); i < count; i++) {
        Numeral numeral = {.form = NUMERAL_FLOAT, .is_short = true};
        numeral.digits = random_bits(&seed) >> random_below(&seed, 64);
        numeral.exponent = -(int)random_below(&seed, i % 2 ? 30 : 4);
        for (int j = numeral.exponent; i % 2 == 0 && j < 0; j++)
            numeral.digits *= 5;
        FloatKind kind = (FloatKind)random_below(&seed, FLOAT_KIND_COUNT);
        if (!numeral_to_word(&numeral, kind, i % 3, &bits))
            continue;
        assert_int_equal(bits, float_bits(numeral_to_float(*state, &numeral, kind, i % 3)));
        found++;
    }
    assert_true(found > 50000 / sample_step());
}

static void hex_refuses_every_other_byte_anywhere(void **state)
{
    (void)state;
    for (size_t place = 0; place < 40; place++)
        for (int byte = 0; byte < 256; byte++) {
            char digits[] = "0123456789abcdefABCDEF0123456789abcdefAB";
            uint8_t bytes[20];
            digits[place] = (char)byte;
            bool valid = byte && strchr("0123456789abcdefABCDEF", byte);
            assert_int_equal(hex_decode(digits, bytes, sizeof bytes), valid);
            if (valid)
                assert_int_equal(bytes[place / 2] >> (place % 2 ? 0 : 4) & 15,
                                 strtol((char[]){(char)byte, 0}, NULL, 16));
        }
}

int main(void)
{
    Context *ctx = context_create(NULL, NULL);
    terms_init(ctx);
    dialects_init(ctx, &(Bundle){.files = (BundledFile[]){{0}}, .hooks = (const Hook *[]){NULL}});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_type_reads_back, ctx),
        cmocka_unit_test_prestate(every_f16_reads_back, ctx),
        cmocka_unit_test_prestate(literals_read_as_in_c, ctx),
        cmocka_unit_test_prestate(words_round_as_floats_do, ctx),
        cmocka_unit_test(hex_refuses_every_other_byte_anywhere),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    context_destroy(ctx);
    return failures;
}
