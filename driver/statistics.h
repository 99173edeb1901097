/* statistics.h: count what each pass does, for --mlir-pass-statistics. */
#ifndef PITH_DRIVER_STATISTICS_H
#define PITH_DRIVER_STATISTICS_H

#include "passes/manager/pipeline.h"

/* Start with `{arena, as_list}`. */
typedef struct Statistics {
    Arena *arena;
    bool as_list; /* all uses of a pass count together */
    Map counts;   /* from a step, or for the list its PassInfo */
} Statistics;

void statistics_observe(Statistics *statistics, const Step *step, const Op *root, Moment moment);
void statistics_report(Buffer *out, const Statistics *statistics, const Pipeline *pipeline);

#endif
