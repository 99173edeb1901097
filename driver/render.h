/* render.h: write diagnostics to standard error, each with its source line and a caret. */
#ifndef PITH_DRIVER_RENDER_H
#define PITH_DRIVER_RENDER_H

#include "grammar/parse/parser.h"
#include "ir/support/buffer.h"
#include "ir/support/input_file.h"

/* If memory runs out, it still writes each message, but without the source line. */
typedef struct Renderer {
    Context *ctx;
    Arena *arena;
    const char *program; /* in front of a diagnostic that comes before any input is open */
    Severity least;      /* less severe diagnostics are dropped, with their notes */
    bool hide_notes, colour;

    Attr input_name;
    Map files; /* name to EchoFile */
    bool ignores_later_files;
    Loc previous;  /* of the last diagnostic */
    bool dropping; /* the last diagnostic was dropped */
} Renderer;

/* The text must last as long as the renderer. */
void renderer_set_input(Renderer *renderer, const Source *source);
/* No line will be shown of a dialect or rule file that is read after this call. */
void renderer_ignore_later_files(Renderer *renderer);

/* A DiagnosticHandler whose `user` is a Renderer. */
void render_diagnostic(Context *ctx, const Diagnostic *diagnostic, void *user);
void render_in_input(Renderer *renderer, uint32_t line, uint32_t column, Severity severity,
                     const char *message);

const char *severity_name(Severity severity);
/* A Sink that needs no `user`, and makes the text printable. All that the driver writes to standard
 * error goes through it. */
bool write_to_stderr(void *user, const char *data, size_t size);

#endif
