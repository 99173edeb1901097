/* check.h: check a pass by running the functions that it has changed.
 *
 * The pass manager takes a snapshot before each pass, and hands it back afterwards. All of this
 * needs the passes to run on one thread, though the check itself may use more. */
#ifndef PITH_PASSES_EXECUTE_CHECK_H
#define PITH_PASSES_EXECUTE_CHECK_H

#include "ir/ops/symbol.h"
#include "ir/support/buffer.h"

/* What has been checked so far. Start with `{.arena = arena}`. */
typedef struct CheckTally {
    Arena *arena;
    size_t checked, unchecked;
    Table reasons; /* why a function was not, to how often */
} CheckTally;

/* One line for each reason, after one with the counts. */
void tally_print(Buffer *out, const CheckTally *tally);

/* A copy of a root, whose references lead to the same symbols outside it. */
typedef struct Snapshot {
    Arena *arena; /* close it to drop the snapshot */
    Op *root;
    Map tables; /* from each symbol table in it to the original */
} Snapshot;

Snapshot snapshot_take(Context *ctx, const Op *root);

typedef struct PassCheck {
    const char *name;
    bool uses_callers;    /* it may change a private function to suit the calls that there are */
    const Symbols *outer; /* has indexed the tables around the root; may be NULL */
    size_t rules_fired;
    /* Runs the pass again on a copy, to find the rule at fault. False if it fails. */
    bool (*rerun)(void *user, Op *copy);
    void *user;
    CheckTally *tally;
} PassCheck;

/* Reports the first function that no longer refines what it was. Both roots must be valid. */
UNWINDS Status check_pass(const PassCheck *check, const Snapshot *before, Op *root);

#endif
