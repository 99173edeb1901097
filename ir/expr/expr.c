/* expr.c: choose how an expression runs, and run those that make lists and records. */
#include "ir/expr/runners.h"

static Datum run_constant(UNUSED Eval *eval, const Expr *expr)
{
    return expr->constant;
}

static Datum run_list(Eval *eval, const Expr *expr)
{
    Datum list = datum_list(eval_operands(eval, expr), expr->count);
    return unlikely(eval->read_step) ? eval->read_step(eval, list) : list;
}

static Datum run_record(Eval *eval, const Expr *expr)
{
    return record_of(eval_operands(eval, expr), expr->count / 2);
}

static Datum run_comprehension(Eval *eval, const Expr *expr)
{
    Datum list = datum_as_list(eval, operand_of(eval, expr, 0));
    if (!list.kind)
        return NO_DATUM;
    eval_spend(eval, (uint64_t)list.count * expr->weight);
    Datum *outer = eval_extend_variables(eval, expr->variable, 2), *inner = eval->variables;
    Datum *items = eval_raw_items(eval, list.count);
    size_t count = 0;
    Map *invariants = eval_enter_loop(eval, list.count);
    for (size_t i = 0; i < list.count; i++) {
        inner[expr->variable] = datum_int((int64_t)i);
        inner[expr->variable + 1] = list.items[i];
        if (operand_holds(eval, expr, 1))
            items[count++] = operand_of(eval, expr, 2);
    }
    eval->variables = outer;
    eval->invariants = invariants;
    return datum_list(items, count);
}

static Datum run_builder(Eval *eval, const Expr *expr)
{
    return eval->build ? eval->build(eval, expr) : NO_DATUM;
}

ExprRunner *expr_runner(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT: return run_constant;
    case EXPR_VARIABLE: return NULL;
    case EXPR_LIST: return run_list;
    case EXPR_RECORD: return run_record;
    case EXPR_FOR: return run_comprehension;
    default: break;
    }
    ExprRunner *runner = runner_of_access(expr);
    runner = runner ? runner : runner_of_operator(expr);
    runner = runner ? runner : runner_of_call(expr);
    return runner ? runner : run_builder;
}

Datum expr_eval(Eval *eval, const Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return eval->variables[expr->variable];
    if (unlikely(eval->invariants) && expr->lowest_free == NO_VARIABLE &&
        expr->kind != EXPR_CONSTANT)
        return eval_invariant(eval, expr);
    return expr->runner(eval, expr);
}

bool expr_holds(Eval *eval, const Expr *expr)
{
    return datum_holds(run(eval, expr));
}

bool op_satisfies(Context *ctx, const Op *op, const Expr *expr)
{
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    bool holds = expr_holds(&eval, expr);
    scratch_close(eval.arena);
    return holds;
}

void expr_mark_slots(const Expr *expr, bool *used)
{
    if (expr->kind == EXPR_SLOT)
        used[expr->slot->number] = true;
    if (expr->kind == EXPR_LET)
        expr_mark_slots(expr->body, used);
    for (size_t i = 0; i < expr->count; i++)
        expr_mark_slots(expr->operands[i], used);
}
