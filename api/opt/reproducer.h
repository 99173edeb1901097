/* reproducer.h: a file of IR that carries its own pipeline, in MLIR's format. */
#ifndef PITH_API_OPT_REPRODUCER_H
#define PITH_API_OPT_REPRODUCER_H

#include "api/opt/flags.h"

void reproducer_print(Buffer *out, const Op *root, const Pipeline *pipeline, const Flags *flags);
/* The text of the pipeline. If the source holds none, that is reported and unwinds. */
Str reproducer_pipeline(Arena *arena, const Source *source);

#endif
