/* stream.c: read the numbers, strings and sections that bytecode is made of. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/limits.h"

static size_t offset_of(const Stream *s)
{
    return (size_t)(s->next - s->decoder->source.text.data);
}

static const char *message_of(const Stream *s, const char *format, va_list arguments)
{
    Buffer text = buffer_growing(s->decoder->arena);
    put_vformat(&text, format, arguments);
    return buffer_text(&text).data;
}

void stream_fail(const Stream *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = message_of(s, format, arguments);
    va_end(arguments);
    fail_at(s->decoder->ctx, s->decoder->loc, "invalid bytecode at byte %zu: %s", offset_of(s),
            message);
}

void stream_fail_unknown(const Stream *s, const char *format, ...)
{
    const Decoder *d = s->decoder;
    va_list arguments;
    va_start(arguments, format);
    const char *message = message_of(s, format, arguments);
    va_end(arguments);
    error_at(d->ctx, d->loc, "cannot read the bytecode at byte %zu: %s", offset_of(s), message);
    note_at(d->ctx, d->loc,
            "its producer is '%.*s'; have a tool of that project print it as text, with "
            "--mlir-print-op-generic",
            STR_ARGS(d->producer));
    context_unwind(d->ctx);
}

void decoder_spend(const Stream *s, size_t size)
{
    if (size > s->decoder->budget)
        stream_fail(s, "its strings expand past the limit of %d times its size",
                    LIMIT_BYTECODE_GROWTH);
    s->decoder->budget -= size;
}

void fail_at_end(const Stream *s, uint64_t size)
{
    Str file = s->decoder->source.text;
    stream_fail(s, "expected %llu byte%s, but %s has %zu left", (unsigned long long)size,
                size == 1 ? "" : "s", s->end == file.data + file.size ? "the file" : "this part",
                stream_left(s));
}

uint64_t read_long_varint(Stream *s)
{
    uint64_t word = 0;
    uint8_t first = read_byte(s);
    unsigned more = first ? (unsigned)__builtin_ctz(first) : sizeof word;
    memcpy(&word, read_bytes(s, more).data, more);
    return first ? (word << 8 | first) >> (more + 1) : word;
}

size_t checked_count(const Stream *s, uint64_t count)
{
    if (count > stream_left(s))
        stream_fail(s, "%llu items cannot fit in %zu bytes", (unsigned long long)count,
                    stream_left(s));
    if (count > LIMIT_LIST)
        stream_fail(s, "a list exceeds the limit of %d items", LIMIT_LIST);
    return count;
}

size_t read_count(Stream *s)
{
    return checked_count(s, read_varint(s));
}

int64_t read_signed(Stream *s)
{
    uint64_t zigzag = read_varint(s);
    return (int64_t)(zigzag >> 1 ^ -(zigzag & 1));
}

Str read_blob(Stream *s)
{
    return read_bytes(s, read_varint(s));
}

Attr string_at(const Stream *s, uint64_t index)
{
    Decoder *d = s->decoder;
    StringEntry *entry = &d->strings.items[checked_index(s, index, d->strings.count, "string")];
    if (!entry->attr)
        entry->attr = attr_string(d->ctx, entry->text);
    return entry->attr;
}

Attr read_string(Stream *s)
{
    return string_at(s, read_varint(s));
}

void read_padding(Stream *s, uint64_t alignment)
{
    if (!alignment || alignment & (alignment - 1))
        stream_fail(s, "the alignment %llu is no power of two", (unsigned long long)alignment);
    while (offset_of(s) & (alignment - 1))
        if (read_byte(s) != PADDING)
            stream_fail(s, "expected padding");
}

Stream read_section(Stream *s, SectionId *id)
{
    uint8_t head = read_byte(s);
    *id = (SectionId)checked_index(s, head & ~SECTION_IS_ALIGNED, SECTION_COUNT, "section");
    uint64_t size = read_varint(s);
    if (head & SECTION_IS_ALIGNED)
        read_padding(s, read_varint(s));
    const char *start = read_bytes(s, size).data;
    return (Stream){s->decoder, start, s->next};
}

Stream read_nested_section(Stream *s, SectionId id)
{
    SectionId found;
    Stream section = read_section(s, &found);
    if (found != id)
        stream_fail(&section, "expected section %d, but found %d", id, found);
    return section;
}

void expect_end(const Stream *s)
{
    if (stream_left(s))
        stream_fail(s, "%zu bytes are left over", stream_left(s));
}

DialectEntry *read_dialect(Stream *s)
{
    Decoder *d = s->decoder;
    return &d->dialects.items[checked_index(s, read_varint(s), d->dialects.count, "dialect")];
}
