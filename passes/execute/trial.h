/* trial.h: run a function before and after a pass on the same inputs, and compare what shows.
 *
 * The new function must *refine* the old. Where the old one is undefined or gives poison, anything
 * goes. */
#ifndef PITH_PASSES_EXECUTE_TRIAL_H
#define PITH_PASSES_EXECUTE_TRIAL_H

#include "passes/execute/inputs.h"

/* One version of the program. */
typedef struct Version {
    Machine *machine;
    Buffer printed;
    Symbols symbols;
    Map twins; /* from each of its symbols to the one that the other version has in its place */
    const Op *root;
} Version;

/* The old version is there twice, since a lenient machine compiles other code. */
typedef struct Versions {
    Arena *arena;
    Version old, lenient, new;
    bool is_shared; /* belongs to finding.c */
} Versions;

typedef enum {
    TRIAL_SAME,
    TRIAL_DIFFERS,
    /* The rest show nothing. */
    TRIAL_UNDEFINED, /* the old function is, or fails, or gives only what is poison or open */
    TRIAL_PAST_LIMIT,
    TRIAL_UNSUPPORTED,
} Verdict;

typedef struct Trial {
    const Op *old, *new; /* the functions */
    const Landmarks *landmarks;
    unsigned number;
    uint64_t step_limit; /* of the old one */

    Verdict verdict;
    uint64_t steps;     /* that the old one took */
    uint64_t all_steps; /* of all runs, added up over the trials */
    const Op *stuck_at; /* TRIAL_UNSUPPORTED: the op, or NULL */
    /* TRIAL_DIFFERS. These lie in `Versions.arena`. */
    const char *arguments, *before, *after;
    const Op *stopped_at; /* where the new one did, or NULL */
} Trial;

/* Whether the same inputs suit both, and their results can be compared. */
bool signatures_match(const Op *old, const Op *new);
/* Fills in the second half of the trial. */
UNWINDS void trial_run(Versions *versions, Trial *trial);

#endif
