/* outcome.h: what one run of a function shows, and whether one outcome refines another. */
#ifndef PITH_PASSES_EXECUTE_OUTCOME_H
#define PITH_PASSES_EXECUTE_OUTCOME_H

#include "passes/execute/trial.h"

/* One thing that a caller can see. */
typedef struct Observation {
    const char *what;
    size_t index;
    Type type;
    Datum value; /* an array is a packed copy; `none` if it has been freed */
} Observation;

typedef struct Outcome {
    const Trial *trial;
    Version *version;
    const Op *function;
    Arena *arena;
    Ending ending;
    Vec(Observation) seen;
    const Op *global;      /* for observe_global */
    const char *arguments; /* from describe_arguments */
} Outcome;

/* Resets the version's machine, and calls the function. */
UNWINDS Outcome outcome_of(Arena *arena, const Trial *trial, Version *version, const Op *function,
                           uint64_t steps);
/* Adds to both outcomes each variable that `first` has used. */
UNWINDS void observe_globals(Outcome *first, Outcome *second);
/* Whether it finished, and what it gave is not all poison. */
bool shows_something(const Outcome *o);

/* What a difference is in: one of the observations, or one of these. */
enum { NO_DIFFERENCE = -1, IN_ENDING = -2, IN_PRINTED_TEXT = -3 };

/* For an old outcome that finished or failed, and a new one that was not cut short. */
ptrdiff_t find_difference(Outcome *old, Outcome *new);

/* For describe.c */

static inline const Array *observed_array(const Observation *item)
{
    return item->value.kind == DATUM_RUNTIME ? (const Array *)item->value.runtime : NULL;
}

/* Whether both have elements, of one type and in the same sizes. */
bool have_one_form(const Array *old, const Array *new);
/* For two packed arrays of one form: the first element where the new does not refine the old, or
 * -1. */
int64_t first_difference(const Array *old, const Array *new);
Outcome outcome_start(Arena *arena, const Trial *trial, Version *version, const Op *function,
                      uint64_t steps);
/* Runs a job that takes the outcome, and sets its ending. */
UNWINDS void outcome_run(Outcome *o, void (*job)(Machine *m, void *data));
/* In such a job. */
Datum outcome_inputs(const Outcome *o);

/* describe.c: fills in the texts of a trial that differs. It resets the old version. */
UNWINDS void describe_difference(Versions *versions, Trial *trial, Outcome *old, Outcome *new,
                                 ptrdiff_t difference);

#endif
