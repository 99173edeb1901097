/* equivalence.h: whether two ops, or two regions, compute the same. Locations do not count. */
#ifndef PITH_PASSES_ANALYSIS_EQUIVALENCE_H
#define PITH_PASSES_ANALYSIS_EQUIVALENCE_H

#include "ir/ops/definition.h"

/* The same values in the same order. */
bool values_equal(Values a, Values b);
/* Equal but for the order of a commutative op's operands, and the names of values inside. */
bool ops_equivalent(Context *ctx, const Op *a, const Op *b);
bool regions_equivalent(Context *ctx, const Region *a, const Region *b);
/* Equal but for the names of values inside, so it trusts no trait. */
bool ops_identical(Context *ctx, const Op *a, const Op *b);

/* Equivalent ops have equal hashes. */
uint64_t op_hash(Context *ctx, const Op *op);
/* Of the body of a function that is isolated from above. */
uint64_t function_hash(Context *ctx, const Op *function);

/* The unrealized cast whose results are just the operands of this one, or NULL. */
Op *previous_cast(const Op *cast);

#endif
