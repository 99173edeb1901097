/* text.c: strings, identifiers and other small phrases. */
#include "grammar/print/state.h"
#include <stdio.h>

static const char hex_digits[] = "0123456789ABCDEF";

void print_newline(Printer *p)
{
    put_char(p->out, '\n');
    put_spaces(p->out, p->indent);
}

static bool needs_escape(char c)
{
    return c < ' ' || c > '~' || c == '"' || c == '\\';
}

/* needs_escape for eight bytes at once. */
static bool any_needs_escape(const char *bytes)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    uint64_t outside = word | (word + ones) | (word - ones * ' ');
    uint64_t special = ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones);
    return (outside | special) & ones * 0x80;
}

static const char *skip_plain(const char *start, const char *end)
{
    const char *next = start;
    while (end - next >= 8 && !any_needs_escape(next))
        next += 8;
    if (end - next < 8 && end - start >= 8 && !any_needs_escape(end - 8))
        return end;
    while (next < end && !needs_escape(*next))
        next++;
    return next;
}

static void put_escape(Buffer *out, unsigned char c)
{
    if (c == '\\')
        put_text(out, "\\\\");
    else
        put_bytes(out, (char[]){'\\', hex_digits[c >> 4], hex_digits[c & 15]}, 3);
}

void print_quoted(Printer *p, Str text)
{
    put_char(p->out, '"');
    for (size_t done = 0; done < text.size;) {
        const char *start = text.data + done;
        Str plain = str_between(start, skip_plain(start, text.data + text.size));
        put_str(p->out, plain);
        done += plain.size;
        if (done < text.size)
            put_escape(p->out, (unsigned char)text.data[done++]);
    }
    put_char(p->out, '"');
}

static bool is_word_char(char c)
{
    return is_letter(c) || is_digit(c) || c == '_' || c == '.';
}

void print_keyword_or_string(Printer *p, Str text)
{
    if (is_bare_identifier(text))
        put_str(p->out, text);
    else
        print_quoted(p, text);
}

void print_symbol_name(Printer *p, Str name)
{
    put_char(p->out, '@');
    print_keyword_or_string(p, name);
}

void print_ints(Printer *p, Ints values)
{
    for (size_t i = 0; i < values.count; i++) {
        print_comma(p, i);
        put_int(p->out, values.items[i]);
    }
}

void print_size(Printer *p, int64_t size)
{
    if (size == DYNAMIC)
        put_char(p->out, '?');
    else
        put_int(p->out, size);
}

void print_dimensions(Printer *p, Ints shape)
{
    for (size_t i = 0; i < shape.count; i++) {
        if (i)
            put_char(p->out, 'x');
        print_size(p, shape.items[i]);
    }
}

static bool is_allowed(char c, const char *punctuation)
{
    return is_letter(c) || is_digit(c) || (c && strchr(punctuation, c));
}

void put_sanitized(Buffer *out, Str name, const char *punctuation)
{
    char first = name.size ? name.data[0] : '0';
    if (is_digit(first) || (first != ' ' && !is_allowed(first, punctuation)))
        put_char(out, '_');
    char *next = buffer_reserve(out, 2 * name.size + 1);
    for (size_t i = 0; i < name.size; i++) {
        char c = name.data[i];
        if (is_allowed(c, punctuation))
            *next++ = c;
        else if (c == ' ')
            *next++ = '_';
        else
            next += snprintf(next, sizeof "FF", "%X", (unsigned char)c);
    }
    out->next = next;
}

/* Whether the body is a name, with or without something in angle brackets after it. */
static bool can_follow_dot(Str body)
{
    if (body.size == 0 || !is_letter(body.data[0]))
        return false;
    size_t name_size = 1;
    while (name_size < body.size && is_word_char(body.data[name_size]))
        name_size++;
    return name_size == body.size ||
           (body.data[name_size] == '<' && body.data[body.size - 1] == '>');
}

void put_dialect_symbol(Buffer *out, char sigil, Str dialect, Str body)
{
    bool dotted = can_follow_dot(body);
    put_char(out, sigil);
    put_str(out, dialect);
    put_char(out, dotted ? '.' : '<');
    put_str(out, body);
    if (!dotted)
        put_char(out, '>');
}
