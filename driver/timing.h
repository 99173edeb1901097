/* timing.h: the report of --mlir-timing. */
#ifndef PITH_DRIVER_TIMING_H
#define PITH_DRIVER_TIMING_H

#include "driver/flags.h"

/* In nanoseconds. The pipeline keeps the times of its own passes. */
typedef struct Timing {
    uint64_t start, parser, verifier, output;
} Timing;

/* The list adds up the rows of each name, and puts the slowest first. */
void timing_report(Buffer *out, const Timing *timing, const Pipeline *pipeline, const Flags *flags);

/* These two serve the report of statistics too. */
void put_report_heading(Buffer *out, const char *subject);
const char *step_title(Arena *arena, const Step *step);

#endif
