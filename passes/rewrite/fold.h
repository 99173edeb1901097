/* fold.h: fold ops, and keep one op for each constant in a function. */
#ifndef PITH_PASSES_REWRITE_FOLD_H
#define PITH_PASSES_REWRITE_FOLD_H

#include "passes/rewrite/rules.h"

/* What the op would fold to if its operands were `constants`, each of which may be NULL. Fills in
 * one Folded for each result, and changes no IR. `dialect_rules` is rules_of_dialects. */
bool op_fold(Context *ctx, Arena *arena, RuleSet *dialect_rules, Op *op, const Attr *constants,
             Folded *results);
/* The fold that the traits Idempotent and Involution give; NULL if there is none. */
Value *fold_by_traits(const Op *op);
/* Moves the constant operands of a Commutative op to the end. False if nothing had to move. */
bool commute_constants(Rewriter *r, Op *op, const Attr *constants);
/* The values that the op has folded to, with the constants made before it. NULL, with nothing
 * changed, if a value does not suit its result, or the op's dialect cannot make a constant. */
Value **folded_values(Rewriter *r, Op *op, const Folded *results);
/* Replaces the op with those, if there are any. */
bool replace_with_folded(Rewriter *r, Op *op, const Folded *results);

/* One op for each constant, at the top of the nearest region that may hold constants. Start with
 * `{.arena = arena}`, and drop the pool once any of its ops may have been erased. */
typedef struct ConstantPool {
    Arena *arena;
    Table known;
} ConstantPool;

/* Replaces a constant op with an equal one of the pool and returns false, or else hoists it into
 * the pool. The ops of a block must be added in their order. */
bool constants_add(ConstantPool *constants, Rewriter *r, Op *op);
/* The constant for a use in `block`, made if it is new; NULL if the dialect cannot make it. */
Value *constants_get(ConstantPool *constants, Rewriter *r, Block *block, const Dialect *dialect,
                     Attr value, Type type);

#endif
