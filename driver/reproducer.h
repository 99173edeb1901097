/* reproducer.h: a file of IR that carries its own pipeline, in MLIR's format. */
#ifndef PITH_DRIVER_REPRODUCER_H
#define PITH_DRIVER_REPRODUCER_H

#include "driver/flags.h"

/* Keeps the IR from before the pass that is running. Start with `{arena}`, which it alone uses. */
typedef struct PassRecorder {
    Arena *arena;
    const Step *step; /* NULL unless a pass is running or has failed */
    Op *root, *copy;
} PassRecorder;

UNWINDS void recorder_observe(PassRecorder *recorder, const Step *step, Op *root, Moment moment);
/* After a pass has failed: puts its input back in the module, and gives a pipeline of it alone. */
UNWINDS Pipeline *recorder_rewind(PassRecorder *recorder, Module *module);

UNWINDS void reproducer_print(Buffer *out, const Module *module, const Pipeline *pipeline,
                              const Flags *flags);
/* Takes the pipeline out of the module that was just read. It is an error if there is none. */
UNWINDS Str reproducer_take_pipeline(Arena *arena, Module *module);

#endif
