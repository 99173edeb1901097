/* functions.c: blocks, functions as values, and recursion.
 *
 * The depth of any other expression is bounded when it is compiled. These calls count theirs as
 * they run. */
#include "ir/expr/functions.h"
#include "ir/expr/hook.h"
#include "ir/expr/meaning.h"

enum { LIMIT_CALL_LEVELS = 4000 };

/* The variables in scope are copied, so no caller has to leave room. */
Datum *eval_extend_variables(Eval *eval, size_t kept, size_t count)
{
    Datum *outer = eval->variables;
    Datum *inner = eval->variables = eval_raw_items(eval, kept + count);
    for (size_t i = 0; i < kept + count; i++)
        inner[i] = i < kept ? outer[i] : NO_DATUM;
    return outer;
}

/* Blocks */

static Datum build(Eval *eval, const Expr *expr)
{
    return eval->build ? eval->build(eval, expr) : NO_DATUM;
}

/* A label is met twice: first to make its block, so that a branch can come before it. */
static Datum run_statements(Eval *eval, const Expr *block)
{
    Datum value = NO_DATUM;
    for (size_t i = 0; i < block->count; i++)
        if (block->operands[i]->kind == EXPR_LABEL && !build(eval, block->operands[i]).kind)
            return NO_DATUM;
    for (size_t i = 0; i < block->count; i++) {
        const Expr *statement = block->operands[i];
        if (statement->kind == EXPR_BIND) {
            eval->variables[statement->variable] = expr_eval(eval, statement->operands[0]);
            continue;
        }
        value = statement->kind == EXPR_LABEL ? build(eval, statement) : expr_eval(eval, statement);
        if (!value.kind)
            return NO_DATUM;
    }
    return value;
}

Datum eval_block(Eval *eval, const Expr *block)
{
    Datum *outer = eval_extend_variables(eval, block->variables.first, block->variables.count);
    Datum value = run_statements(eval, block);
    eval->variables = outer;
    return value;
}

/* Calls */

typedef struct Closure {
    const Expr *lambda;
    Datum *variables;
} Closure;

static Datum run_body(Eval *eval, const Expr *body, Datum *variables)
{
    if (eval->depth + body->depth > LIMIT_CALL_LEVELS)
        fail_at(eval->ctx, eval->op ? eval->op->loc : eval->ctx->blame,
                "calls in an expression exceed the limit of %d levels", LIMIT_CALL_LEVELS);
    eval_spend(eval, body->weight);
    Datum *outer = eval->variables;
    eval->variables = variables;
    eval->depth += body->depth;
    Datum result = expr_eval(eval, body);
    eval->depth -= body->depth;
    eval->variables = outer;
    return result;
}

Datum eval_recursion(Eval *eval, const Expr *call, Datum *arguments)
{
    return *call->own_body ? run_body(eval, *call->own_body, arguments) : NO_DATUM;
}

/* A loop reuses its variables, so the closure keeps a copy. */
Datum eval_lambda(Eval *eval, const Expr *lambda)
{
    Datum *outer = eval_extend_variables(eval, lambda->variables.first, 0);
    Closure closure = {lambda, eval->variables};
    eval->variables = outer;
    return (Datum){.kind = DATUM_FUNCTION,
                   .closure = arena_copy(eval->arena, &closure, sizeof closure)};
}

Datum eval_call(Eval *eval, Datum function, const Datum *arguments, size_t count)
{
    if (function.kind != DATUM_FUNCTION || function.closure->lambda->variables.count != count)
        return NO_DATUM;
    const Expr *lambda = function.closure->lambda;
    size_t kept = lambda->variables.first;
    Datum *variables = eval_raw_items(eval, kept + count);
    for (size_t i = 0; i < kept + count; i++)
        variables[i] = i < kept ? function.closure->variables[i] : arguments[i - kept];
    return run_body(eval, lambda->operands[0], variables);
}

/* accumulate(list, first, |so_far, item| next) */
static Datum accumulate(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0], result = arguments[1];
    for (size_t i = 0; i < list.count; i++)
        result = eval_call(eval, arguments[2], (Datum[]){result, list.items[i]}, 2);
    return result;
}

/* iterate(first, limit, |item| next) lists the items up to the one whose next is `none`. */
static Datum iterate(Eval *eval, const Datum *arguments)
{
    Vec(Datum) items = {0};
    for (Datum item = arguments[0]; item.kind; item = eval_call(eval, arguments[2], &item, 1)) {
        if ((int64_t)items.count >= arguments[1].number)
            return NO_DATUM;
        vec_push(eval->arena, &items, item);
    }
    return datum_list(items.items, items.count);
}

const RunFunction function_value_run_functions[] = {
    {"accumulate", TAKES(ARG_LIST, ARG_ANY, ARG_ANY), .function = accumulate},
    {"iterate", TAKES(ARG_ANY, ARG_INT, ARG_ANY), .function = iterate},
    {0},
};
