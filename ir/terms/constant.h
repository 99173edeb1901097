/* constant.h: arithmetic on constant attributes, for folds and rules.
 *
 * An operand is an integer, a float, or dense elements of either, which are worked on one by one.
 * Shapes broadcast as in NumPy. The result is NULL if an operand is NULL or does not suit, or if it
 * is undefined for any element. */
#ifndef PITH_IR_TERMS_CONSTANT_H
#define PITH_IR_TERMS_CONSTANT_H

#include "ir/terms/primitive.h"

/* The types of the primitive's operands are taken from these. */
Attr constant_apply(Context *ctx, Primitive primitive, const Attr *operands);
/* The same values with another element type. */
Attr constant_cast(Context *ctx, Attr a, Type element, unsigned flags);
/* A scalar or a splat of an integer or float type, or of a static shape of one. */
Attr constant_of_int(Context *ctx, Type type, int64_t value);
/* Whether it is a scalar or a splat that is exactly this. For floats, 0 is not -0. */
bool constant_is_int(Context *ctx, Attr a, int64_t value);
/* The type of each number in an operand, or NULL if it is no operand. */
Type constant_element(Attr a);

#endif
