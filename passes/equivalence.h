/* equivalence.h: whether two ops, or two regions, compute the same. Locations do not count. */
#ifndef PITH_PASSES_EQUIVALENCE_H
#define PITH_PASSES_EQUIVALENCE_H

#include "ir/definition.h"

/* Equal but for the order of a commutative op's operands, and the names of values inside. */
bool ops_equivalent(Context *ctx, const Op *a, const Op *b);
bool regions_equivalent(Context *ctx, const Region *a, const Region *b);

/* Equivalent ones hash alike. These number the values and blocks inside, in their marks. */
uint64_t op_hash(const Op *op);
uint64_t region_hash(const Region *region);

#endif
