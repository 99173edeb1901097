/* render.h: write diagnostics to standard error, each with its source line and a caret. */
#ifndef PITH_API_OPT_RENDER_H
#define PITH_API_OPT_RENDER_H

#include "api/input.h"
#include "ir/buffer.h"

/* Without memory, it still reports: the message alone, with no source line. */
typedef struct Renderer {
    Context *ctx;
    Arena *arena;
    const char *program; /* in front of a diagnostic that comes before any input is open */
    Severity least;      /* less severe diagnostics are dropped, with their notes */
    bool hide_notes;

    Attr input_name;
    Map files; /* name to EchoFile */
    struct EchoFile *last_file;
    Loc previous;  /* of the last diagnostic */
    bool dropping; /* the last diagnostic was dropped */
} Renderer;

/* Makes the lines of the main input known, since it may have come from a pipe. */
void renderer_set_input(Renderer *renderer, const Source *source);
void renderer_close(Renderer *renderer);

/* A DiagnosticHandler whose `user` is a Renderer. */
void render_diagnostic(Context *ctx, const Diagnostic *diagnostic, void *user);
void render_in_input(Renderer *renderer, uint32_t line, uint32_t column, Severity severity,
                     const char *message);

const char *severity_name(Severity severity);
/* A Sink that needs no `user`. */
bool write_to_stderr(void *user, const char *data, size_t size);

#endif
