/* diagnostic.h: errors, warnings and notes on their way to the context's handler. */
#ifndef PITH_IR_DIAGNOSTIC_H
#define PITH_IR_DIAGNOSTIC_H

#include "ir/base.h"
#include <stdarg.h>

typedef enum { SEVERITY_NOTE, SEVERITY_REMARK, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* A note arrives as a diagnostic of its own, right after the one it belongs to. */
typedef struct Diagnostic {
    Severity severity;
    Loc loc;
    Str message; /* ends in NUL, and lasts until the handler returns */
} Diagnostic;

typedef void DiagnosticHandler(Context *ctx, const Diagnostic *diagnostic, void *user);

/* Counts errors, and calls the handler. It allocates nothing. */
void deliver(Context *ctx, const Diagnostic *diagnostic);
void report(Context *ctx, Severity severity, Loc loc, const char *format, ...) PRINTF_LIKE(4);
void vreport(Context *ctx, Severity severity, Loc loc, const char *format, va_list arguments);

/* These all return false, so that a check can end in `return error_at(...)`. */
bool error_at(Context *ctx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
bool note_at(Context *ctx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
/* At the op, after "'its.name' op ", with a note that shows it. */
bool op_error(Context *ctx, const Op *op, const char *format, ...) PRINTF_LIKE(3);
/* The same without the name in front. */
bool op_plain_error(Context *ctx, const Op *op, const char *format, ...) PRINTF_LIKE(3);

/* For messages, as MLIR's diagnostics show it but without quotes. Lasts as long as the context. */
const char *attr_text(Context *ctx, Attr attr);
/* What an errno means. */
const char *system_error(Arena *arena, int number);

/* Finds what a misspelt name may have meant. Start with `{.wanted = name}`. */
typedef struct Suggestion {
    Str wanted;
    Str best; /* empty while no candidate is near enough */
    size_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, Str candidate);
/* "; did you mean 'x'?", or nothing. */
const char *suggestion_text(Arena *arena, const Suggestion *suggestion);

#endif
