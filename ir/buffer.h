/* buffer.h: text on its way out. It either grows in an arena or drains into a sink. */
#ifndef PITH_IR_BUFFER_H
#define PITH_IR_BUFFER_H

#include "ir/arena.h"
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

static inline void put_text(Buffer *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

void put_unsigned(Buffer *out, uint64_t value);
void put_int(Buffer *out, int64_t value);
void put_spaces(Buffer *out, size_t count);
/* Not for floats, whose form would depend on the host's locale. */
void put_format(Buffer *out, const char *format, ...) PRINTF_LIKE(2);
void put_vformat(Buffer *out, const char *format, va_list arguments);

#endif
