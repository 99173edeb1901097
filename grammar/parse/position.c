/* position.c: turn positions in the text into locations, and report errors at them. */
#include "grammar/parse/lifted.h"
#include "grammar/parse/reader.h"
#include "ir/support/buffer.h"
#include "ir/support/limits.h"

/* The compiler turns a loop of constant length into vector instructions. */
uint32_t count_lines(const char *at, const char *end)
{
    enum { STEP = 128 };
    uint32_t count = 0;
    for (; end - at >= STEP; at += STEP) {
        uint8_t some = 0;
        for (size_t i = 0; i < STEP; i++)
            some += at[i] == '\n';
        count += some;
    }
    for (; at < end; at++)
        count += *at == '\n';
    return count;
}

static const char *start_of_line(const Reader *r, const char *position)
{
    const char *text = r->source.text.data;
    const char *newline = memrchr(text, '\n', (size_t)(position - text));
    return newline ? newline + 1 : text;
}

void enter_line(Reader *r, const char *start, uint32_t number)
{
    const char *newline = memchr(start, '\n', (size_t)(r->end - start));
    r->line_start = start;
    r->line_end = newline ? newline : r->end;
    r->line = number;
}

void move_to_line(Reader *r, const char *position)
{
    assert(r->source.text.data <= position && position <= r->end);
    while (unlikely(position < r->line_start))
        enter_line(r, start_of_line(r, r->line_start - 1), r->line - 1);
    while (position > r->line_end)
        enter_line(r, r->line_end + 1, r->line + 1);
}

Loc loc_at(Reader *r, const char *position)
{
    move_to_line(r, position);
    uint32_t column = (uint32_t)(position - r->line_start) + 1;
    if (r->line_start == r->source.text.data && r->source.column)
        column += r->source.column - 1;
    if (unlikely(r->source.lifted))
        column += (uint32_t)lifted_between(&r->source, r->line_start, position);
    return loc_position(r->ctx, r->file, r->line, column);
}

Loc parser_loc(Parser *p, const char *position)
{
    return loc_at(reader_of(p), position);
}

/* An error at or after text that is no token was caused by it, so the lexer's message wins. */
static void fail_if_bad_token(Reader *r, const char *position)
{
    if (r->bad_token.start && position >= r->bad_token.start)
        fail_at(r->ctx, loc_at(r, r->bad_token.position), "%s", r->bad_token.message);
}

static _Noreturn void vfail(Reader *r, const char *position, const OpDef *op, const char *format,
                            va_list arguments)
{
    assert(!r->is_rechecking && "a cache has accepted text that does not parse");
    fail_if_bad_token(r, position);
    Buffer message = buffer_growing(r->arena);
    if (op)
        put_format(&message, "custom op '%s' ", op->name->data);
    put_vformat(&message, format, arguments);
    if (position == r->end && position > r->source.text.data)
        position--;
    error_at(r->ctx, loc_at(r, position), "%s", buffer_text(&message).data);
    /* MLIR follows up with this, and users' tests expect it. */
    if (r->affine.open_negations)
        error_at(r->ctx, loc_at(r, position), "missing operand of negation");
    context_unwind(r->ctx);
}

void fail(Reader *r, const char *position, const char *format, ...)
{
    WITH_ARGUMENTS(vfail(r, position, NULL, format, arguments));
}

void parser_fail(Parser *p, const char *position, const char *format, ...)
{
    WITH_ARGUMENTS(vfail(reader_of(p), position, reader_of(p)->custom_op, format, arguments));
}

/* Back over blanks and comments. As in MLIR, any `//` on an earlier line counts as a comment. */
static const char *end_of_previous_token(const Reader *r, const char *wrong)
{
    const char *text = r->source.text.data;
    for (const char *end = wrong;;) {
        while (end > text && (end[-1] == ' ' || end[-1] == '\t'))
            end--;
        if (end == text)
            return wrong;
        if (end[-1] != '\n' && end[-1] != '\r')
            return end;
        const char *line = start_of_line(r, --end);
        const char *comment = memmem(line, (size_t)(end - line), "//", 2);
        if (comment)
            end = comment;
    }
}

static _Noreturn void vfail_before(Reader *r, const char *wrong, const char *format,
                                   va_list arguments)
{
    fail_if_bad_token(r, wrong);
    vfail(r, end_of_previous_token(r, wrong), NULL, format, arguments);
}

void fail_before(Reader *r, const char *wrong, const char *format, ...)
{
    WITH_ARGUMENTS(vfail_before(r, wrong, format, arguments));
}

void parser_fail_expected(Parser *p, const char *format, ...)
{
    WITH_ARGUMENTS(vfail_before(reader_of(p), parser_position(p), format, arguments));
}

void fail_with_note(Reader *r, const char *note_position, const char *note, const char *position,
                    const char *format, ...)
{
    WITH_ARGUMENTS(vreport(r->ctx, SEVERITY_ERROR, loc_at(r, position), format, arguments));
    note_at(r->ctx, loc_at(r, note_position), "%s", note);
    context_unwind(r->ctx);
}

void fail_too_deep(Reader *r)
{
    fail(r, r->token.text.data, "nesting is deeper than the limit of %d levels", LIMIT_NESTING);
}
