/* regions.h: clean-ups that need a view of a whole region. Each says whether it changed anything,
 * and overwrites marks. */
#ifndef PITH_PASSES_REWRITE_REGIONS_H
#define PITH_PASSES_REWRITE_REGIONS_H

#include "passes/rewrite/rewriter.h"

/* Erases unreachable blocks, and the ops and block arguments that nothing live needs, even in
 * cycles and at any depth. If `aggressive`, also merges identical blocks and drops each argument
 * for which all branches pass the same value. */
bool simplify_regions(Rewriter *r, Region *region, bool aggressive);

/* The rest are steps of that. The caller reserves the marks that they use. */

/* These two work in this region only, not in those nested in it. */
bool erase_unreachable_blocks(Rewriter *r, Region *region);
bool merge_identical_blocks(Rewriter *r, Region *region);
/* Whether each branch to the block says which of its operands become the block's arguments. */
bool block_has_plain_predecessors(const Block *block);

#endif
