/* dominance.h: which blocks and values come before which on every path. */
#ifndef PITH_IR_OPS_DOMINANCE_H
#define PITH_IR_OPS_DOMINANCE_H

#include "ir/ops/op.h"

/* The tree of each region is built when first asked, and holds until its blocks or edges change.
 * Start with `{.arena = arena}`. */
typedef struct Dominance {
    Arena *arena;
    Map trees;
    const struct Dominance *outer; /* may be NULL; the trees that it has are only read */
    const Region *last_region;     /* most questions are about the same one as the last */
    const struct DomTree *last_tree;
} Dominance;

typedef struct DomNode {
    Block *block;
    struct DomNode *parent, *first_child, *next_sibling;
    uint32_t enter, leave; /* a node's interval holds those of the nodes it dominates */
} DomNode;

/* NULL if the block cannot be reached from its region's entry. */
const DomNode *dominance_node(Dominance *dominance, const Block *block);
/* Whether `user` may have `value` as an operand. */
bool value_dominates(Dominance *dominance, const Value *value, const Op *user);
/* The same for a caller that has `place`: the op of the value's region that is or holds `user`. */
bool value_dominates_from(Dominance *dominance, const Value *value, const Op *user,
                          const Op *place);

/* Whether every path to `later` passes `op` first, or enters it. */
bool op_dominates(Dominance *dominance, const Op *op, const Op *later);

/* In a graph region an op may use a value that is defined after it. */
bool region_is_graph(const Region *region);

#endif
