/* accesses.h: how a dialect lets --mem2reg see through uses of a variable that are not plain loads
 * and stores of its type. The dialect has the trait `Accesses(hook)`, whose Hook points at this. */
#ifndef PITH_PASSES_REWRITE_ACCESSES_H
#define PITH_PASSES_REWRITE_ACCESSES_H

#include "passes/rewrite/rewriter.h"

typedef struct Accesses {
    /* The op has the variable's address as exactly one operand. */
    bool (*can_be_plain)(Context *ctx, const Op *op, const Value *address, Type type);
    /* Does the same at the insertion point, with at most a load and then a store of the whole
     * variable. Afterwards the op's results are unused, and the caller erases it. */
    void (*make_plain)(Rewriter *r, Op *op, Value *address, Type type);
} Accesses;

#endif
