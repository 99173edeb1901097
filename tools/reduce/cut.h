/* cut.h: the ways to make IR smaller. A cut may leave IR that does not verify. */
#ifndef PITH_TOOLS_REDUCE_CUT_H
#define PITH_TOOLS_REDUCE_CUT_H

#include "tools/common/tool.h"

/* Something that a cut could remove: an op, a block, or a part of either. */
typedef struct Target {
    pith_op *op;
    pith_block *block;
    size_t index;
    const char *name;
} Target;
typedef UT_array Targets;

typedef struct Cutter {
    pith_module *module;
    /* Some op that stays has changed in more than which values it uses. A function that has gained
     * an argument does not count. */
    bool has_reshaped;
} Cutter;

typedef struct Cut {
    const char *what;
    /* Appends the targets that belong to this op. */
    void (*find)(pith_op *op, Targets *targets);
    /* False if the target cannot be removed. */
    bool (*apply)(Cutter *c, Target target);
    bool needs_whole; /* it may change the root, or move ops into it: see parts.c */
} Cut;

/* The coarsest first. Ends in `{0}`. */
extern const Cut cuts[];

/* Fills an array of size_t: for each target, the place in a walk of the op that it belongs to. The
 * list holds for copies of the module too. */
void list_owners(const Cut *cut, const pith_module *module, UT_array *owners);
/* Removes `count` of the module's targets from `first` on, and the calls of any functions among
 * them. False if none could be removed, or if the module is known to be broken. */
bool apply_cut(const Cut *cut, Cutter *c, const UT_array *owners, size_t first, size_t count);

#endif
