/* diagnostic.h: errors, warnings and notes on their way to the context's handler. */
#ifndef PITH_IR_SUPPORT_DIAGNOSTIC_H
#define PITH_IR_SUPPORT_DIAGNOSTIC_H

#include "ir/support/base.h"
#include <stdarg.h>

typedef enum { SEVERITY_NOTE, SEVERITY_REMARK, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* A note arrives as a diagnostic of its own, right after the one it belongs to. */
typedef struct Diagnostic {
    Severity severity;
    Loc loc;
    Str message; /* ends in NUL, and lasts until the handler returns */
    bool is_out_of_memory;
} Diagnostic;

typedef void DiagnosticHandler(Context *ctx, const Diagnostic *diagnostic, void *user);

/* In a function like printf: runs `call` with `arguments` standing for those after `format`. */
#define WITH_ARGUMENTS(call)                                                                       \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    call;                                                                                          \
    va_end(arguments)

/* Counts errors, and calls the handler. It allocates nothing. */
void deliver(Context *ctx, const Diagnostic *diagnostic);
void report(Context *ctx, Severity severity, Loc loc, const char *format, ...) PRINTF_LIKE(4);
void vreport(Context *ctx, Severity severity, Loc loc, const char *format, va_list arguments);

/* These all return false, so that a check can end in `return error_at(...)`. */
Status error_at(Context *ctx, Loc loc, const char *format, ...) PRINTF_LIKE(3);
Status note_at(Context *ctx, Loc loc, const char *format, ...) PRINTF_LIKE(3);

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
