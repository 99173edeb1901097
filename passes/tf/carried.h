/* carried.h: the values that a tf.WhileRegion carries from one round to the next. */
#ifndef PITH_PASSES_TF_CARRIED_H
#define PITH_PASSES_TF_CARRIED_H

#include "passes/rewrite/rewriter.h"

/* The places where one loop-carried value appears. */
typedef struct Carried {
    Value *initial, *in_condition, *in_body, *result;
    Use *next;
} Carried;

/* Whether it is a tf.WhileRegion whose condition yields only a predicate. Any further values would
 * become the arguments of the body. */
bool is_plain_loop(const Op *op);
Carried carried_at(const Op *loop, size_t index);
/* Reads the values that never change from outside the loop, and erases those that are left unused.
 * That may replace the loop. False if nothing changed. */
bool drop_invariant_values(Rewriter *r, Op *loop);

#endif
