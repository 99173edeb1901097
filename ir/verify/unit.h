/* unit.h: the verifier's state inside one op that is isolated from above. */
#ifndef PITH_IR_VERIFY_UNIT_H
#define PITH_IR_VERIFY_UNIT_H

#include "ir/ops/dominance.h"
#include "ir/verify/verifier.h"

typedef struct Unit {
    Verifier *verifier;
    Op *root;
    Dominance dominance;
    Map entered; /* for each region around the op being checked, the op there that holds it */
    OpVec symbol_users; /* the ops so far that name symbols, and the units, which may hold more */
    Contents contents;
    size_t checked_count; /* of ops, without those of the units inside */
    bool trusting;        /* units inside that were verified before are skipped */
    bool doubtful_scope;  /* an operand may be out of scope, and scope_check.c must find out */
    bool stays_on_thread; /* threads have found an error, which one thread must report */
} Unit;

/* A walk over the ops that are directly in the regions of one op. */
typedef struct Level {
    size_t depth;
    size_t pause; /* verify_ops stops when the unit's `checked_count` has reached it */
    OpVec units;  /* the isolated ones, which are verified after the others */
} Level;

/* Before an op of the block, or with no op at its end. `{0}` is the end of a region. */
typedef struct Place {
    const Block *block;
    Op *op;
} Place;

static inline Place start_of(const Block *block)
{
    return (Place){block, block ? block->first : NULL};
}

/* Checks a region from `at` to before `end`, which is NULL for all, and moves `at` that far. */
Status verify_ops(Unit *unit, Level *level, Place *at, const Op *end);
/* For the time that the op's regions are being checked. */
void note_entered(Unit *unit, const Op *op, bool entered);
void add_contents(Contents *sum, const Contents *part);

/* shared_region.c */

/* Checks a region from `at`, where its walk has paused, to its end. False, with nothing reported or
 * noted, if that part is invalid or threads cannot be used. */
bool verify_rest_on_threads(Unit *unit, Level *level, Place at);

#endif
