/* fuzz.h: what the libFuzzer targets share. Each target defines `fuzz`. */
#ifndef PITH_TESTS_FUZZ_FUZZ_H
#define PITH_TESTS_FUZZ_FUZZ_H

#include "api/pith.h"
#include "ir/support/buffer.h"
#include "passes/manager/pipeline.h"

typedef struct Trial {
    pith_context *context;
    Arena *arena;
    char error[512];       /* the last one */
    _Atomic size_t bytes;  /* in use by the context */
    PassInfoVec passes;    /* belongs to check_every_pass */
    size_t number;         /* of the input in it */
    bool is_spent;         /* the next input needs a new context */
    unsigned flags;        /* those that the input was parsed with */
    _Atomic bool at_limit; /* memory or a stated limit ran out, which excuses any failure */
} Trial;

/* Returns the module that it parsed, or NULL. */
pith_module *fuzz(Trial *trial, Str input);

/* Takes what comes before the first `// -----` line off the input; all of it if there is none. */
Str take_first_part(Str *input);
pith_source source_of(const char *name, Str text);

/* Without PITH_ALLOW_UNKNOWN_SYNTAX, and then with it. NULL if both fail. */
pith_module *parse_either_way(Trial *trial, Str text);

/* Reports a finding, and aborts. */
void require(Trial *trial, bool holds, const char *what, Str shown);

/* `form` has flags for printing. */
Str printed(Trial *trial, pith_module *module, unsigned form);
/* Prints in both forms, and parses that. If the dialects are `trusted`, each form must give the
 * same text again. */
void check_printing(Trial *trial, pith_module *module, bool trusted);
/* Reads the text, runs the pipeline and prints. The outcome must not depend on threads. */
void check_threads(Trial *trial, Str text, const char *pipeline);
/* Runs the pipeline. It may fail; if not, and it is `trusted`, it must leave IR that verifies. */
bool check_pipeline(Trial *trial, pith_module *module, const char *pipeline, bool trusted);
/* Runs the pipeline on a copy with --check-passes. If it is `trusted`, it must raise no alarm. */
void check_refinement(Trial *trial, pith_module *module, const char *pipeline, bool trusted);
/* check_pipeline for one pass, or for each that is known, on a copy of the module. */
void try_pass(Trial *trial, pith_module *module, const PassInfo *info, bool trusted);
void check_every_pass(Trial *trial, pith_module *module, bool trusted);

#endif
