/* diagnostic.c: format messages for the handler, and suggest names. */
#include "ir/support/buffer.h"
#include "ir/support/context.h"

void deliver(Context *ctx, const Diagnostic *diagnostic)
{
    ctx->error_count += diagnostic->severity == SEVERITY_ERROR;
    if (ctx->handler)
        ctx->handler(ctx, diagnostic, ctx->handler_user);
}

void vreport(Context *ctx, Severity severity, Loc loc, const char *format, va_list arguments)
{
    Buffer message = buffer_growing(scratch_open(ctx));
    put_vformat(&message, format, arguments);
    deliver(ctx, &(Diagnostic){severity, loc, buffer_text(&message), false});
    scratch_close(message.arena);
}

void report(Context *ctx, Severity severity, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, severity, loc, format, arguments));
}

Status error_at(Context *ctx, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, SEVERITY_ERROR, loc, format, arguments));
    return false;
}

Status note_at(Context *ctx, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, SEVERITY_NOTE, loc, format, arguments));
    return false;
}

enum { LONGEST_NAME = 80 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours each count as one. */
static size_t edit_distance(Str a, Str b)
{
    size_t rows[3][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= a.size; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b.size; j++) {
            if (!i || !j) {
                row[j] = i + j;
                continue;
            }
            row[j] = smaller(smaller(row[j - 1], above[j]) + 1,
                             above[j - 1] + (a.data[i - 1] != b.data[j - 1]));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.size % 3][b.size];
}

void suggestion_consider(Suggestion *suggestion, Str candidate)
{
    if (suggestion->wanted.size > LONGEST_NAME || candidate.size > LONGEST_NAME)
        return;
    size_t distance = edit_distance(suggestion->wanted, candidate);
    bool near = distance <= smaller((suggestion->wanted.size + 2) / 3, 4);
    if (near && (!suggestion->best.size || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}

const char *suggestion_text(Arena *arena, const Suggestion *suggestion)
{
    if (!suggestion->best.size)
        return "";
    return arena_format(arena, "; did you mean '%.*s'?", STR_ARGS(suggestion->best));
}

const char *system_error(Arena *arena, int number)
{
    enum { SIZE = 128 };
    return strerror_r(number, arena_alloc(arena, SIZE), SIZE);
}
