/* side_effects.h: which resources each op touches, and so which ops must keep their order. */
#ifndef PITH_PASSES_TF_SIDE_EFFECTS_H
#define PITH_PASSES_TF_SIDE_EFFECTS_H

#include "ir/traits/effect.h"
#include "passes/tf/resources.h"

typedef struct Access {
    ResourceId resource;
    unsigned kinds;  /* MAY_ flags */
    bool is_private; /* not even the unknown resource may be this one */
} Access;

/* An access with no kinds stands for an op that may trap or be undefined. Any earlier effect may be
 * what keeps it from trapping. */
static inline bool access_is_trap(const Access *access)
{
    return !access->kinds;
}

/* At most one access for each resource. */
typedef Vec(Access) AccessVec;

/* Start with `{.resources.pass = pass}`. */
typedef struct SideEffects {
    Resources resources;
    Map summaries; /* by function */
    Map accesses;  /* op to AccessVec, if it has any */
} SideEffects;

/* Analyse callees first: a call of a function not yet analysed may do anything. */
void side_effects_analyse(SideEffects *effects, const Op *function);
/* What an op of an analysed function touches, with the ops inside it and the functions it runs. */
AccessVec op_accesses(const SideEffects *effects, const Op *op);

/* A tf op that says `is_stateless = true`, or any op that declares that it has no effect. */
bool op_is_stateless(Context *ctx, const Op *op);
/* It may trap or be undefined, so it must stay behind an effect that may guard it. */
bool op_may_trap(Context *ctx, const Op *op);

#endif
