/* inference.h: work out the types of a slot from the other slots of its op. */
#ifndef PITH_IR_TRAITS_INFERENCE_H
#define PITH_IR_TRAITS_INFERENCE_H

#include "ir/expr/expr.h"

/* Appends the types that the inference gives its target: a whole list, or else one type `count`
 * times. False, with nothing appended, if it gives none. `eval` supplies the slots, so the op may
 * be finished, as for the verifier, or still be in the making, as for the parser and for rules. */
bool infer_types(Eval *eval, const Inference *inference, size_t count, AttrVec *types);

/* The type that the value of an `infer compatible` gives a slot's value, or NULL if unknown. */
static inline Type inferred_item(Datum inferred, size_t index)
{
    if (inferred.kind != DATUM_LIST)
        return datum_type(inferred);
    return index < inferred.count ? datum_type(inferred.items[index]) : NULL;
}

/* The result types of an op that is still to be made from `spec`, which has none. `known` has those
 * that are given for each result slot, and gains the others. False if one is unknown. */
bool infer_new_results(Arena *arena, const OpSpec *spec, AttrVec *known, Types *types);

/* The most precise type of each result that the declaration of `eval->op` gives, or NULL where it
 * gives none or contradicts itself. They need not be compatible with the types that the results
 * have. */
Types infer_result_types(Eval *eval);
/* A tuple with a function type for each region: from its arguments to the operands of its last op.
 * NULL unless each is one block that holds an op. */
Type op_region_types(Context *ctx, Arena *arena, const Op *op);

#endif
