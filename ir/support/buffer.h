/* buffer.h: text on its way out. It either grows in an arena or drains into a sink. */
#ifndef PITH_IR_SUPPORT_BUFFER_H
#define PITH_IR_SUPPORT_BUFFER_H

#include "ir/support/arena.h"
#include <stdarg.h>

/* Returns false if the bytes could not be written. */
typedef bool Sink(void *user, const char *data, size_t size);

struct Buffer {
    char *start, *next, *end;
    Arena *arena;
    Sink *sink;
    void *user;
    size_t limit; /* unless it is 0, growing past it unwinds with no report */
    bool failed;  /* the sink refused some bytes, and gets no more */
};

Buffer buffer_growing(Arena *arena);
Buffer buffer_draining(Arena *arena, Sink *sink, void *user);
/* False if any write to the sink has failed. */
bool buffer_flush(Buffer *out);
/* What a growing buffer holds, followed by NUL. */
Str buffer_text(Buffer *out);

void buffer_make_room(Buffer *out, size_t size);
void put_long_bytes(Buffer *out, const char *data, size_t size);

/* Room for `size` bytes. Write them, then advance `out->next`. */
static inline char *buffer_reserve(Buffer *out, size_t size)
{
    if (unlikely(size > (size_t)(out->end - out->next)))
        buffer_make_room(out, size);
    return out->next;
}

static inline void put_char(Buffer *out, char c)
{
    *buffer_reserve(out, 1) = c;
    out->next++;
}

static inline void put_bytes(Buffer *out, const char *data, size_t size)
{
    if (unlikely(size > (size_t)(out->end - out->next))) {
        put_long_bytes(out, data, size);
    } else if (size) {
        memcpy(out->next, data, size);
        out->next += size;
    }
}

static inline void put_str(Buffer *out, Str text)
{
    put_bytes(out, text.data, text.size);
}

static ALWAYS_INLINED void put_text(Buffer *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

/* Fills and copies of a constant size need no call, so short ones are rounded up to this. */
enum { STRIDE = 32 };

static inline void put_spaces(Buffer *out, size_t count)
{
    char *next = buffer_reserve(out, count + STRIDE);
    out->next += count;
    if (likely(count <= STRIDE))
        memset(next, ' ', STRIDE);
    else
        memset(next, ' ', count);
}

/* Both need STRIDE more bytes after their end. */
static inline void copy_padded(char *to, const char *from, size_t size)
{
    memcpy(to, from, STRIDE);
    for (size_t done = STRIDE; done < size; done += STRIDE)
        memcpy(to + done, from + done, STRIDE);
}

/* For a text after which STRIDE more bytes can be read. */
static inline void put_padded(Buffer *out, const char *data, size_t size)
{
    char *next = buffer_reserve(out, size + STRIDE);
    out->next += size;
    copy_padded(next, data, size);
}

enum { SHORT_NUMBERS = 100000000 };
#define EIGHT_ZEROS UINT64_C(0x3030303030303030)

/* The decimal digits of a value, one in each byte, the first in the lowest. It splits the value
 * into halves, quarters and eighths, and each multiplication divides all the parts at once. */
static inline uint64_t eight_digits(uint32_t value)
{
    uint64_t fours = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000F;
    return tens | (twos - 10 * tens) << 8;
}

/* For a value below SHORT_NUMBERS, with room for eight bytes. Returns the end of the digits. */
static inline char *write_short_number(char *to, uint32_t value)
{
    if (value < 100) {
        bool is_digit = value < 10;
        uint16_t pair =
            (uint16_t)((value / 10 | value % 10 << 8 | (uint16_t)EIGHT_ZEROS) >> 8 * is_digit);
        memcpy(to, &pair, sizeof pair);
        return to + 2 - is_digit;
    }
    uint64_t digits = eight_digits(value);
    unsigned zeros = (unsigned)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    uint64_t text = (digits | EIGHT_ZEROS) >> 8 * zeros;
    memcpy(to, &text, sizeof text);
    return to + 8 - zeros;
}

void put_unsigned(Buffer *out, uint64_t value);
void put_int(Buffer *out, int64_t value);
/* Not for floats, whose form would depend on the host's locale. */
void put_format(Buffer *out, const char *format, ...) PRINTF_LIKE(2);
/* One double, by a format of printf, as in the C locale. */
void put_c_float(Buffer *out, const char *format, double value);
void put_vformat(Buffer *out, const char *format, va_list arguments);

#endif
