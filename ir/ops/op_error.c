/* op_error.c: report an error at an op, with a note that shows the op. */
#include "ir/ops/definition.h"
#include "ir/support/buffer.h"

void put_op_for_message(Context *ctx, Buffer *out, const Op *op)
{
    if (ctx->handler && !ctx->parent_drops)
        ctx->shared->services.print_op(ctx, out, op);
}

/* An op of several lines starts on a line of its own. */
static void show_op(Context *ctx, const Op *op)
{
    Buffer text = buffer_growing(scratch_open(ctx));
    put_op_for_message(ctx, &text, op);
    Str printed = buffer_text(&text);
    while (printed.size && printed.data[printed.size - 1] == '\n')
        printed.size--;
    const char *gap = memchr(printed.data, '\n', printed.size) ? "\n" : "";
    note_at(ctx, op->loc, "see current operation: %s%.*s", gap, STR_ARGS(printed));
    scratch_close(text.arena);
}

static void report_op(Context *ctx, const Op *op, bool named, const char *format, va_list arguments)
{
    Buffer message = buffer_growing(scratch_open(ctx));
    if (named)
        put_format(&message, "'%s' op ", op_name(op));
    put_vformat(&message, format, arguments);
    deliver(ctx, &(Diagnostic){SEVERITY_ERROR, op->loc, buffer_text(&message), false});
    scratch_close(message.arena);
    if (ctx->shared->print_op_on_diagnostic && ctx->shared->services.print_op)
        show_op(ctx, op);
}

Status op_error(Context *ctx, const Op *op, const char *format, ...)
{
    WITH_ARGUMENTS(report_op(ctx, op, true, format, arguments));
    return false;
}

Status op_plain_error(Context *ctx, const Op *op, const char *format, ...)
{
    WITH_ARGUMENTS(report_op(ctx, op, false, format, arguments));
    return false;
}
