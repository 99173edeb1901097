/* runners.h: what the functions that evaluate expressions share.
 *
 * Each expression holds the function that runs it, which was chosen for its kind and its operands
 * when it was compiled. So evaluation tests nothing that was known then. Recursion follows the
 * depth of the expression, which is bounded. */
#ifndef PITH_IR_EXPR_RUNNERS_H
#define PITH_IR_EXPR_RUNNERS_H

#include "ir/expr/expr.h"

/* expr_eval, for the places that run most often. */
static ALWAYS_INLINED Datum run(Eval *eval, const Expr *expr)
{
    if (expr->kind <= EXPR_VARIABLE)
        return expr->kind == EXPR_CONSTANT ? expr->constant : eval->variables[expr->variable];
    return unlikely(eval->invariants) ? expr_eval(eval, expr) : expr->runner(eval, expr);
}

static ALWAYS_INLINED Datum operand_of(Eval *eval, const Expr *expr, size_t index)
{
    return run(eval, expr->operands[index]);
}

static ALWAYS_INLINED bool operand_holds(Eval *eval, const Expr *expr, size_t index)
{
    return datum_holds(operand_of(eval, expr, index));
}

static inline Datum *eval_operands(Eval *eval, const Expr *expr)
{
    Datum *items = eval_raw_items(eval, expr->count);
    for (size_t i = 0; i < expr->count; i++)
        items[i] = operand_of(eval, expr, i);
    return items;
}

/* These choose among the functions of one file each. They give NULL for other kinds. */
ExprRunner *runner_of_access(const Expr *expr);   /* run_access.c */
ExprRunner *runner_of_operator(const Expr *expr); /* run_operators.c */
ExprRunner *runner_of_call(const Expr *expr);     /* run_calls.c */

#endif
