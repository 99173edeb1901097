/* diagnostic.c: format messages for the handler, and suggest names. */
#include "ir/buffer.h"
#include "ir/definition.h"

void deliver(Context *ctx, const Diagnostic *diagnostic)
{
    ctx->error_count += diagnostic->severity == SEVERITY_ERROR;
    if (ctx->handler)
        ctx->handler(ctx, diagnostic, ctx->handler_user);
}

static Buffer open_message(Context *ctx)
{
    return buffer_growing(scratch_open(ctx));
}

static void send_message(Context *ctx, Severity severity, Loc loc, Buffer *message)
{
    deliver(ctx, &(Diagnostic){severity, loc, buffer_text(message)});
    scratch_close(message->arena);
}

void vreport(Context *ctx, Severity severity, Loc loc, const char *format, va_list arguments)
{
    Buffer message = open_message(ctx);
    put_vformat(&message, format, arguments);
    send_message(ctx, severity, loc, &message);
}

/* Runs `call` with `arguments` standing for those after `format`. */
#define WITH_ARGUMENTS(call)                                                                       \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    call;                                                                                          \
    va_end(arguments)

void report(Context *ctx, Severity severity, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, severity, loc, format, arguments));
}

bool error_at(Context *ctx, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, SEVERITY_ERROR, loc, format, arguments));
    return false;
}

bool note_at(Context *ctx, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, SEVERITY_NOTE, loc, format, arguments));
    return false;
}

/* An op of several lines starts on a line of its own. */
static void show_op(Context *ctx, const Op *op)
{
    Buffer text = open_message(ctx);
    ctx->shared->services.print_op(ctx, &text, op);
    Str printed = buffer_text(&text);
    while (printed.size && printed.data[printed.size - 1] == '\n')
        printed.size--;
    const char *gap = memchr(printed.data, '\n', printed.size) ? "\n" : "";
    note_at(ctx, op->loc, "see current operation: %s%.*s", gap, STR_ARGS(printed));
    scratch_close(text.arena);
}

static void report_op(Context *ctx, const Op *op, bool named, const char *format, va_list arguments)
{
    Buffer message = open_message(ctx);
    if (named)
        put_format(&message, "'%s' op ", op_name(op));
    put_vformat(&message, format, arguments);
    send_message(ctx, SEVERITY_ERROR, op->loc, &message);
    if (ctx->shared->print_op_on_diagnostic && ctx->shared->services.print_op)
        show_op(ctx, op);
}

bool op_error(Context *ctx, const Op *op, const char *format, ...)
{
    WITH_ARGUMENTS(report_op(ctx, op, true, format, arguments));
    return false;
}

bool op_plain_error(Context *ctx, const Op *op, const char *format, ...)
{
    WITH_ARGUMENTS(report_op(ctx, op, false, format, arguments));
    return false;
}

const char *attr_text(Context *ctx, Attr attr)
{
    return attr ? term_text(ctx, attr).data : "<<NULL>>";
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
