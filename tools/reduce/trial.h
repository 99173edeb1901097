/* trial.h: run the user's test on a candidate, within a time limit. */
#ifndef PITH_TOOLS_REDUCE_TRIAL_H
#define PITH_TOOLS_REDUCE_TRIAL_H

#include "tools/common/tool.h"
#include <signal.h>

typedef struct Trials {
    UT_array command; /* of char *: the program and its arguments; trials_open adds the candidate */
    double seconds;

    char *folder, *path; /* of the candidate */
    sigset_t signals;    /* blocked while trials are open */
    size_t runs, timeouts;
    int interruption; /* the signal that asked for the end, or 0 */
    bool broken;      /* a candidate could not be written or tested; that has been reported */
} Trials;

/* The candidate has the file name of `input`, since a test may go by its suffix. */
void trials_open(Trials *trials, const char *input);
/* Whether the test exits with 0 for these characters. */
bool trial_passes(Trials *trials, pith_context *context, const UT_array *text);
/* Whether to go on: nothing is broken, and no signal has come. */
bool trials_continue(Trials *trials);
/* The candidate's folder, with anything that the test left in it, is removed only at exit. */
void trials_close(Trials *trials);

#endif
