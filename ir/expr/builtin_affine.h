/* builtin_affine.h: the operators and members of affine expressions. */
#ifndef PITH_IR_EXPR_BUILTIN_AFFINE_H
#define PITH_IR_EXPR_BUILTIN_AFFINE_H

#include "ir/expr/expr.h"

/* `none` unless the operator is `+`, `-` or `*`, and one side is an affine expression. */
Datum affine_operator(Eval *eval, ExprKind kind, Datum left, Datum right);
Datum affine_member(Eval *eval, Attr expr, Attr name);

#endif
