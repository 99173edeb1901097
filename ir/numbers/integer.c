/* integer.c: arithmetic a word at a time. Only wide products and quotients need libtommath. */
#include "ir/numbers/integer.h"
#include "ir/numbers/big.h"
#include "ir/support/buffer.h"
#include "ir/support/limits.h"

enum { CHUNK_DIGITS = 19 };
#define CHUNK 10000000000000000000u /* the highest power of ten in a word */

/* A zero whose words the caller fills in. */
static Integer blank(Arena *arena, uint32_t width)
{
    Integer result = {.width = width};
    if (width > INLINE_WIDTH)
        result.wide = arena_array(arena, uint64_t, words_for(width));
    return result;
}

static uint64_t *words_of(Integer *a)
{
    return a->width <= INLINE_WIDTH ? a->small : a->wide;
}

/* For a width of 1 to 64. It is made in registers, where filling in a blank one and then copying it
 * would stall. */
static Integer of_one_word(uint32_t width, uint64_t word)
{
    return (Integer){width, .small = {word & UINT64_MAX >> (64 - width)}};
}

/* Clears the bits above the width. */
static Integer wrapped(Integer a)
{
    if (a.width % 64)
        words_of(&a)[a.width / 64] &= ((uint64_t)1 << a.width % 64) - 1;
    return a;
}

/* A word of `a` as if it went on for ever with copies of `fill`, which is all zeros or all ones. */
static uint64_t word_at(const Integer *a, size_t index, uint64_t fill)
{
    if (index >= words_for(a->width))
        return fill;
    uint64_t word = integer_words(a)[index];
    return index == a->width / 64 ? word | fill << a->width % 64 : word;
}

static uint64_t fill_of(Integer a, bool is_signed)
{
    return is_signed && integer_is_negative(a) ? UINT64_MAX : 0;
}

Integer integer_resize(Arena *arena, Integer a, uint32_t width, bool is_signed)
{
    uint64_t fill = fill_of(a, is_signed);
    if (words_for(width) == 1)
        return of_one_word(width, word_at(&a, 0, fill));
    Integer result = blank(arena, width);
    for (size_t i = 0; i < words_for(width); i++)
        words_of(&result)[i] = word_at(&a, i, fill);
    return wrapped(result);
}

Integer integer_signed(Arena *arena, uint32_t width, int64_t value)
{
    return integer_resize(arena, (Integer){64, .small = {(uint64_t)value}}, width, true);
}

Integer integer_unsigned(Arena *arena, uint32_t width, Uint128 value)
{
    Integer whole = {128, .small = {(uint64_t)value, (uint64_t)(value >> 64)}};
    return integer_resize(arena, whole, width, false);
}

Integer integer_load(Arena *arena, uint32_t width, const void *bytes)
{
    if (words_for(width) == 1) {
        uint64_t word = 0;
        for (size_t i = (width + 7) / 8; i-- > 0;)
            word = word << 8 | ((const uint8_t *)bytes)[i];
        return of_one_word(width, word);
    }
    Integer result = blank(arena, width);
    memcpy(words_of(&result), bytes, (width + 7) / 8);
    return wrapped(result);
}

void integer_store(Integer a, void *bytes)
{
    memcpy(bytes, integer_words(&a), (a.width + 7) / 8);
}

bool integer_bit(Integer a, uint32_t position)
{
    return position < a.width && integer_words(&a)[position / 64] >> position % 64 & 1;
}

bool integer_is_zero(Integer a)
{
    return integer_bit_length(a) == 0;
}

bool integer_is_negative(Integer a)
{
    return integer_bit(a, a.width - 1);
}

/* The bits up to the highest one that differs from `fill`. */
static uint32_t significant_bits(Integer a, uint64_t fill)
{
    for (size_t i = words_for(a.width); i-- > 0;) {
        uint64_t differing = word_at(&a, i, fill) ^ fill;
        if (differing)
            return (uint32_t)i * 64 + (uint32_t)bit_length(differing);
    }
    return 0;
}

uint32_t integer_bit_length(Integer a)
{
    return significant_bits(a, 0);
}

bool integer_fits(Integer a, uint32_t width, bool is_signed)
{
    return significant_bits(a, fill_of(a, is_signed)) + is_signed <= width || integer_is_zero(a);
}

uint32_t integer_trailing_zeros(Integer a)
{
    const uint64_t *words = integer_words(&a);
    for (size_t i = 0; i < words_for(a.width); i++)
        if (words[i])
            return (uint32_t)i * 64 + (uint32_t)__builtin_ctzll(words[i]);
    return a.width;
}

uint32_t integer_count_ones(Integer a)
{
    uint32_t count = 0;
    for (size_t i = 0; i < words_for(a.width); i++)
        count += (uint32_t)__builtin_popcountll(integer_words(&a)[i]);
    return count;
}

int integer_compare(Integer a, Integer b, bool is_signed)
{
    assert(a.width == b.width);
    if (is_signed && integer_is_negative(a) != integer_is_negative(b))
        return integer_is_negative(a) ? -1 : 1;
    const uint64_t *left = integer_words(&a), *right = integer_words(&b);
    for (size_t i = words_for(a.width); i-- > 0;)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return 0;
}

typedef enum { BITS_AND, BITS_OR, BITS_XOR } Bitwise;

static Integer bitwise(Arena *arena, Bitwise kind, Integer a, Integer b)
{
    Integer result = blank(arena, a.width);
    for (size_t i = 0; i < words_for(a.width); i++) {
        uint64_t x = integer_words(&a)[i], y = integer_words(&b)[i];
        words_of(&result)[i] = kind == BITS_AND ? x & y : kind == BITS_OR ? x | y : x ^ y;
    }
    return result;
}

Integer integer_and(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    return bitwise(arena, BITS_AND, a, b);
}

Integer integer_or(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    return bitwise(arena, BITS_OR, a, b);
}

Integer integer_xor(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    return bitwise(arena, BITS_XOR, a, b);
}

Integer integer_not(Arena *arena, Integer a)
{
    return integer_xor(arena, a, integer_signed(arena, a.width, -1));
}

/* a - b is a + ~b + 1. */
static Integer sum(Arena *arena, Integer a, Integer b, bool subtract)
{
    Integer result = blank(arena, a.width);
    Uint128 carry = subtract;
    for (size_t i = 0; i < words_for(a.width); i++) {
        carry += (Uint128)integer_words(&a)[i] + (integer_words(&b)[i] ^ -(uint64_t)subtract);
        words_of(&result)[i] = (uint64_t)carry;
        carry >>= 64;
    }
    return wrapped(result);
}

Integer integer_add(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    return sum(arena, a, b, false);
}

Integer integer_subtract(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    return sum(arena, a, b, true);
}

Integer integer_negate(Arena *arena, Integer a)
{
    return integer_subtract(arena, blank(arena, a.width), a);
}

Integer integer_abs(Arena *arena, Integer a)
{
    return integer_is_negative(a) ? integer_negate(arena, a) : a;
}

Integer integer_shift_left(Arena *arena, Integer a, uint32_t count)
{
    Integer result = blank(arena, a.width);
    uint64_t below = 0;
    for (size_t i = count / 64; i < words_for(a.width); i++) {
        uint64_t word = integer_words(&a)[i - count / 64];
        words_of(&result)[i] = (uint64_t)(((Uint128)word << 64 | below) << count % 64 >> 64);
        below = word;
    }
    return wrapped(result);
}

Integer integer_shift_right(Arena *arena, Integer a, uint32_t count, bool is_signed)
{
    Integer result = blank(arena, a.width);
    uint64_t fill = fill_of(a, is_signed);
    for (size_t i = 0; i < words_for(a.width); i++) {
        size_t from = i + count / 64;
        Uint128 pair = (Uint128)word_at(&a, from + 1, fill) << 64 | word_at(&a, from, fill);
        words_of(&result)[i] = (uint64_t)(pair >> count % 64);
    }
    return wrapped(result);
}

static Big big_of_pair(Context *ctx, Integer a, Integer b)
{
    Big big = big_open(ctx);
    big_set_words(&big, &big.a, a.wide, words_for(a.width));
    big_set_words(&big, &big.b, b.wide, words_for(b.width));
    return big;
}

Integer integer_multiply(Arena *arena, Integer a, Integer b)
{
    assert(a.width == b.width);
    if (a.width <= INLINE_WIDTH)
        return integer_unsigned(arena, a.width, integer_low(a) * integer_low(b));
    Integer result = blank(arena, a.width);
    Big big = big_of_pair(arena->ctx, a, b);
    big_check(&big, mp_mul(&big.a, &big.b, &big.c));
    big_get_words(&big.c, result.wide, words_for(a.width));
    big_close(&big);
    return wrapped(result);
}

static Division divide_unsigned(Arena *arena, Integer a, Integer b)
{
    if (a.width <= INLINE_WIDTH)
        return (Division){integer_unsigned(arena, a.width, integer_low(a) / integer_low(b)),
                          integer_unsigned(arena, a.width, integer_low(a) % integer_low(b))};
    Division result = {blank(arena, a.width), blank(arena, a.width)};
    Big big = big_of_pair(arena->ctx, a, b);
    big_check(&big, mp_div(&big.a, &big.b, &big.c, &big.a));
    big_get_words(&big.c, result.quotient.wide, words_for(a.width));
    big_get_words(&big.a, result.remainder.wide, words_for(a.width));
    big_close(&big);
    return result;
}

Division integer_divide(Arena *arena, Integer a, Integer b, bool is_signed)
{
    assert(a.width == b.width && !integer_is_zero(b));
    if (!is_signed)
        return divide_unsigned(arena, a, b);
    Division result = divide_unsigned(arena, integer_abs(arena, a), integer_abs(arena, b));
    if (integer_is_negative(a) != integer_is_negative(b))
        result.quotient = integer_negate(arena, result.quotient);
    if (integer_is_negative(a))
        result.remainder = integer_negate(arena, result.remainder);
    return result;
}

static bool read_hex(Str digits, Integer *result)
{
    for (size_t i = 0; i < digits.size; i++) {
        char c = digits.data[digits.size - 1 - i];
        uint64_t digit = (uint64_t)(c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10);
        if (!digit)
            continue;
        if (4 * i + (size_t)bit_length(digit) > result->width)
            return false;
        words_of(result)[i / 16] |= digit << i % 16 * 4;
    }
    return true;
}

static bool read_decimal(Str digits, Integer *result)
{
    uint64_t *words = words_of(result);
    size_t used = 0;
    for (size_t at = 0; at < digits.size;) {
        uint64_t carry = 0, scale = 1;
        for (; at < digits.size && scale < CHUNK; at++, scale *= 10)
            carry = carry * 10 + (uint64_t)(digits.data[at] - '0');
        for (size_t i = 0; i < used; i++) {
            Uint128 product = (Uint128)words[i] * scale + carry;
            words[i] = (uint64_t)product;
            carry = (uint64_t)(product >> 64);
        }
        if (carry && used == words_for(result->width))
            return false;
        if (carry)
            words[used++] = carry;
    }
    return integer_bit_length(*result) <= result->width;
}

bool integer_from_text(Arena *arena, uint32_t width, Str digits, Integer *result)
{
    *result = blank(arena, width);
    if (str_starts_with(digits, "0x"))
        return read_hex((Str){digits.data + 2, digits.size - 2}, result);
    return read_decimal(digits, result);
}

void put_integer_hex(Buffer *out, Integer a)
{
    put_text(out, integer_is_zero(a) ? "0x0" : "0x");
    for (size_t i = (integer_bit_length(a) + 3) / 4; i-- > 0;)
        put_char(out, "0123456789ABCDEF"[integer_words(&a)[i / 16] >> i % 16 * 4 & 15]);
}

/* Divides in place, and returns the remainder. */
static uint64_t take_chunk(uint64_t *words, size_t count)
{
    Uint128 rest = 0;
    for (size_t i = count; i-- > 0;) {
        rest = rest << 64 | words[i];
        words[i] = (uint64_t)(rest / CHUNK);
        rest %= CHUNK;
    }
    return (uint64_t)rest;
}

static void put_wide_decimal(Arena *scratch, Buffer *out, Integer a)
{
    size_t count = words_for(integer_bit_length(a));
    uint64_t *words = arena_copy(scratch, integer_words(&a), count * sizeof *words);
    Vec(uint64_t) chunks = {0};
    while (count) {
        vec_push(scratch, &chunks, take_chunk(words, count));
        count -= words[count - 1] == 0;
    }
    put_unsigned(out, vec_pop(&chunks));
    while (chunks.count)
        put_format(out, "%0*llu", CHUNK_DIGITS, (unsigned long long)vec_pop(&chunks));
}

void put_integer(Context *ctx, Buffer *out, Integer a, bool is_signed)
{
    if (a.width <= 64 && !(is_signed && integer_is_negative(a))) {
        put_unsigned(out, (uint64_t)integer_low(a));
        return;
    }
    Arena *scratch = scratch_open(ctx);
    if (is_signed && integer_is_negative(a)) {
        put_char(out, '-');
        a = integer_negate(scratch, a);
    }
    uint32_t bits = integer_bit_length(a);
    if (bits <= 64)
        put_unsigned(out, (uint64_t)integer_low(a));
    else if (bits <= LIMIT_DIGITS * 332 / 100) /* a digit is over 3.32 bits */
        put_wide_decimal(scratch, out, a);
    else
        put_integer_hex(out, a);
    scratch_close(scratch);
}
