/* refinement.h: relate two types that may stand for the same value at run time. */
#ifndef PITH_IR_TRAITS_REFINEMENT_H
#define PITH_IR_TRAITS_REFINEMENT_H

#include "ir/ops/definition.h"

/* They differ at most in which sizes, ranks and subtypes they know, and in encodings. */
bool types_compatible(Type a, Type b);
/* The type with all that either knows, or NULL unless they are compatible. It has the encoding of
 * `a` if that is ranked, without the bounds of sizes that are now known. */
Type type_refined(Context *ctx, Type a, Type b);
/* The type with only what both know. NULL unless they are equal, or tensors of like elements.
 * Either may be NULL. */
Type type_common(Context *ctx, Type a, Type b);
/* NULL, or what is wrong with the bounds that a ranked tensor has as its encoding. */
const char *bounds_problem(Arena *arena, Type tensor);

#endif
