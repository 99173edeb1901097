/* buffer.c: the slow paths of buffered output, and integers as text. */
#include "ir/support/buffer.h"
#include "ir/support/context.h"
#include <float.h>
#include <locale.h>
#include <stdio.h>

/* A file takes whole blocks of DRAIN_SIZE a third faster than other pieces. */
enum { FIRST_SIZE = 128, DRAIN_SIZE = 128 << 10, DRAIN_SLACK = 16 << 10 };

Buffer buffer_growing(Arena *arena)
{
    return (Buffer){.arena = arena};
}

Buffer buffer_draining(Arena *arena, Sink *sink, void *user)
{
    return (Buffer){.arena = arena, .sink = sink, .user = user};
}

static void drain(Buffer *out, const char *data, size_t size)
{
    if (size && !out->failed)
        out->failed = !out->sink(out->user, data, size);
}

bool buffer_flush(Buffer *out)
{
    if (out->sink) {
        drain(out, out->start, (size_t)(out->next - out->start));
        out->next = out->start;
    }
    return !out->failed;
}

static void drain_blocks(Buffer *out)
{
    size_t used = (size_t)(out->next - out->start), rest = used % DRAIN_SIZE;
    if (!out->sink || used == rest)
        return;
    drain(out, out->start, used - rest);
    memmove(out->start, out->next - rest, rest);
    out->next = out->start + rest;
}

/* A draining buffer grows too at first, so that a short output touches little memory. */
void buffer_make_room(Buffer *out, size_t size)
{
    size_t capacity = (size_t)(out->end - out->start);
    drain_blocks(out);
    size_t used = (size_t)(out->next - out->start);
    if (size <= capacity - used)
        return;
    if (out->limit && used + size > out->limit)
        context_unwind(out->arena->ctx);
    size_t grown = capacity ? 2 * capacity : FIRST_SIZE;
    if (out->sink && grown >= DRAIN_SIZE)
        grown = DRAIN_SIZE + DRAIN_SLACK;
    grown = grown < used + size ? used + size : grown;
    out->start = arena_resize(out->arena, out->start, capacity, grown);
    out->next = out->start + used;
    out->end = out->start + grown;
}

static void append(Buffer *out, const char *data, size_t size)
{
    if (size)
        out->next = mempcpy(buffer_reserve(out, size), data, size);
}

/* Whole blocks go to a sink without a copy. */
void put_long_bytes(Buffer *out, const char *data, size_t size)
{
    drain_blocks(out);
    size_t head = (size_t)(out->start - out->next) % DRAIN_SIZE, done = 0;
    if (out->sink && size >= head) {
        append(out, data, head);
        drain_blocks(out);
        done = size - (size - head) % DRAIN_SIZE;
        drain(out, data + head, done - head);
    }
    append(out, data + done, size - done);
}

Str buffer_text(Buffer *out)
{
    *buffer_reserve(out, 1) = '\0';
    return str_between(out->start, out->next);
}

void put_unsigned(Buffer *out, uint64_t value)
{
    if (likely(value < SHORT_NUMBERS)) {
        out->next = write_short_number(buffer_reserve(out, 8), (uint32_t)value);
        return;
    }
    put_unsigned(out, value / SHORT_NUMBERS);
    uint64_t text = eight_digits((uint32_t)(value % SHORT_NUMBERS)) | EIGHT_ZEROS;
    put_bytes(out, (const char *)&text, sizeof text);
}

void put_int(Buffer *out, int64_t value)
{
    if (value < 0)
        put_char(out, '-');
    put_unsigned(out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void put_vformat(Buffer *out, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int size = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (size <= 0)
        return;
    char *start = buffer_reserve(out, (size_t)size + 1);
    out->next += vsnprintf(start, (size_t)size + 1, format, arguments);
}

void put_format(Buffer *out, const char *format, ...)
{
    WITH_ARGUMENTS(put_vformat(out, format, arguments));
}

void put_c_float(Buffer *out, const char *format, double value)
{
    char text[DBL_MAX_10_EXP + 32];
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL), host = uselocale(plain);
    snprintf(text, sizeof text, format, value);
    uselocale(host);
    freelocale(plain);
    put_text(out, text);
}
