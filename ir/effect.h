/* effect.h: what running an op may do. An op that does not say may do anything. */
#ifndef PITH_IR_EFFECT_H
#define PITH_IR_EFFECT_H

#include "ir/definition.h"

enum {
    MAY_READ = 1 << EFFECT_READ,
    MAY_WRITE = 1 << EFFECT_WRITE,
    MAY_ALLOCATE = 1 << EFFECT_ALLOCATE,
    MAY_FREE = 1 << EFFECT_FREE,
    MAY_DO_ANYTHING = 31, /* all of those, and more */
};

/* A set of MAY_ flags, with those of the ops inside if the op has RecursiveMemoryEffects. */
unsigned op_effects(Context *ctx, const Op *op);
bool effect_applies(Context *ctx, const Op *op, const Effect *effect);

/* It could go if its results were unused: it only reads, or allocates its own results. */
bool op_is_removable(Context *ctx, const Op *op);
/* It is removable and unused. */
bool op_is_dead(Context *ctx, const Op *op);
/* Running it where the program would not is harmless: it has no undefined behaviour, and ends. */
bool op_is_speculatable(Context *ctx, const Op *root);

#endif
