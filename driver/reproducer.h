/* reproducer.h: a file of IR that carries its own pipeline, in MLIR's format. */
#ifndef PITH_DRIVER_REPRODUCER_H
#define PITH_DRIVER_REPRODUCER_H

#include "driver/flags.h"
#include "ir/support/output_file.h"

/* For a local reproducer: the IR from before the pass that is running. */
typedef struct PassInput {
    Arena *arena;     /* NULL if no input is kept */
    const Step *step; /* NULL unless a pass is running or has failed */
    Op *root, *copy;
} PassInput;

/* Start with `{arena, flags}`, and close the output at the end. */
typedef struct Reproducer {
    Arena *arena;
    const Flags *flags;
    Output output;
    PassInput input;
} Reproducer;

/* Runs the pipeline, and writes the reproducers that the flags ask for. */
UNWINDS void run_and_reproduce(Reproducer *reproducer, Module *module, const Pipeline *pipeline,
                               const RunOptions *options);
/* For those options to call around each pass. */
UNWINDS void reproducer_observe(Reproducer *reproducer, const Step *step, Op *root, Moment moment);
/* Takes the pipeline out of the module that was just read. It is an error if there is none. */
UNWINDS Str reproducer_take_pipeline(Arena *arena, Module *module);

#endif
