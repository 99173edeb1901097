/* finding.h: try functions on many inputs, and sum up what the trials of each have shown. */
#ifndef PITH_PASSES_EXECUTE_FINDING_H
#define PITH_PASSES_EXECUTE_FINDING_H

#include "passes/execute/trial.h"

/* With no twins yet. `placed` is the root that the IR holds, and `outer` has indexed the tables
 * around it or is NULL. */
Versions *versions_open(Arena *arena, const Symbols *outer, const Op *old, const Op *new,
                        const Op *placed);
void versions_close(Versions *v);

typedef struct Finding {
    const Op *old;      /* the function */
    bool may_differ;    /* the pass may have fitted it to its callers */
    bool is_tried;      /* its twin's signature matches */
    Trial last;         /* its pointers last only if it differs */
    const char *reason; /* why it is not checked, or NULL */
} Finding;

/* Fills them in, and adds the old functions that have been run to the set `called`. Those after one
 * that differs are left out, unless that one may differ. */
UNWINDS void try_functions(Versions *v, Finding *const *findings, size_t count, Map *called);

#endif
