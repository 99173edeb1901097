/* footprint.h: where in memory the ops and blocks of a function lie.
 *
 * Rewrites scatter a function over memory, and a walk of it then waits for one cache miss at a
 * time. With the places known, all can be fetched at once. A footprint is only a hint, so one that
 * is out of date does no harm. */
#ifndef PITH_IR_OPS_FOOTPRINT_H
#define PITH_IR_OPS_FOOTPRINT_H

#include "ir/ops/op.h"

/* For an op with a region, while what is inside it is in the processor's cache. */
void footprint_record(Context *ctx, Op *op);
/* Before a walk of any op. */
void footprint_fetch(const Op *op);

#endif
