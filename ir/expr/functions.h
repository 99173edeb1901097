/* functions.h: for expr.c: the expressions that bind variables of their own. */
#ifndef PITH_IR_EXPR_FUNCTIONS_H
#define PITH_IR_EXPR_FUNCTIONS_H

#include "ir/expr/expr.h"

Datum eval_block(Eval *eval, const Expr *block);
Datum eval_lambda(Eval *eval, const Expr *lambda);
Datum eval_recursion(Eval *eval, const Expr *call, Datum *arguments);

#endif
