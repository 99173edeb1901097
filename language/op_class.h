/* op_class.h: a set of ops that a rule file names: one op, a dialect, or those with a trait. */
#ifndef PITH_LANGUAGE_OP_CLASS_H
#define PITH_LANGUAGE_OP_CLASS_H

#include "language/description.h"

typedef struct OpClass {
    const OpDef *op;
    const Dialect *dialect;
    Trait trait; /* if both of those are NULL */
} OpClass;

/* NULL unless the name is that of a trait. */
const OpClass *trait_class(const Description *file, const AstExpr *name);
UNWINDS const OpClass *resolve_op_class(const Description *file, const AstExpr *name);
bool op_class_has(const OpClass *class, const OpDef *def);

#endif
