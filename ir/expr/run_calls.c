/* run_calls.c: the expressions that call a hook, a `let` or a function value. */
#include "ir/expr/constraint.h"
#include "ir/expr/functions.h"
#include "ir/expr/meaning.h"
#include "ir/expr/runners.h"

/* Hooks */

static bool holds_value(Eval *eval, Datum datum)
{
    eval_spend(eval, 1);
    for (size_t i = 0; datum.kind == DATUM_LIST && i < datum.count; i++)
        if (holds_value(eval, datum.items[i]))
            return true;
    return datum.kind == DATUM_VALUE || datum.kind == DATUM_RECORD || datum.kind == DATUM_FUNCTION;
}

/* Gives `none` if the datum does not suit. */
static ALWAYS_INLINED Datum convert_argument(Eval *eval, ArgumentKind kind, Datum datum)
{
    int64_t number;
    switch (kind) {
    case ARG_INT: return datum_as_int(datum, &number) ? datum_int(number) : NO_DATUM;
    case ARG_TYPE: return datum_attr(datum_type(datum));
    case ARG_ATTR: return datum_attr(datum_as_attr(datum));
    case ARG_STRING: return attr_is(datum_as_attr(datum), ATTR_STRING) ? datum : NO_DATUM;
    case ARG_LIST: return datum_as_list(eval, datum);
    case ARG_OP: return datum.kind == DATUM_OP ? datum : NO_DATUM;
    case ARG_ANY:
        eval->saw_ir = eval->saw_ir || (datum.kind >= DATUM_VALUE && holds_value(eval, datum));
        return datum;
    default: return datum;
    }
}

/* False if the operand does not suit. */
static ALWAYS_INLINED bool eval_argument(Eval *eval, const Expr *operand, ArgumentSpec spec,
                                         Datum *argument)
{
    Datum given = run(eval, operand);
    *argument = convert_argument(eval, argument_kind(spec), given);
    bool may_be_none = spec & ARG_OPTIONAL || (spec >= ARG_ANY && spec <= ARG_CONSTANT);
    return argument->kind || (!given.kind && may_be_none);
}

static bool eval_arguments(Eval *eval, const Expr *call, const ArgumentSpecs specs,
                           Datum *arguments)
{
    for (size_t i = 0; i < call->count; i++)
        if (!eval_argument(eval, call->operands[i], specs[i], &arguments[i]))
            return false;
    return true;
}

static Datum run_hook(Eval *eval, const Expr *expr)
{
    Datum few[4];
    Datum *arguments = expr->count <= countof(few) ? few : eval_raw_items(eval, expr->count);
    if (!eval_arguments(eval, expr, expr->hook->arguments, arguments))
        return NO_DATUM;
    /* With no arguments, a hook can only be reading the op. */
    eval->saw_ir |= expr->count == 0;
    eval->variant = expr->hook->variant;
    return calling(eval->ctx, expr->hook)->function(eval, arguments);
}

static ALWAYS_INLINED Datum call_with_one(Eval *eval, const Expr *expr, ArgumentSpec spec)
{
    Datum argument;
    if (!eval_argument(eval, expr->operands[0], spec, &argument))
        return NO_DATUM;
    eval->variant = expr->hook->variant;
    if (unlikely(eval->invariants) && argument.kind >= DATUM_ATTR && argument.kind <= DATUM_BLOCK)
        return eval_listing(eval, expr->hook, &argument);
    return calling(eval->ctx, expr->hook)->function(eval, &argument);
}

/* Most calls have one argument, and its conversion is then chosen in advance. */
#define RUNNER_FOR_ONE(name, spec)                                                                 \
    static Datum name(Eval *eval, const Expr *expr)                                                \
    {                                                                                              \
        return call_with_one(eval, expr, spec);                                                    \
    }

RUNNER_FOR_ONE(run_on_typed, ARG_ANY_TYPED)
RUNNER_FOR_ONE(run_on_type, ARG_TYPE)
RUNNER_FOR_ONE(run_on_attr, ARG_ATTR)
RUNNER_FOR_ONE(run_on_list, ARG_LIST)
RUNNER_FOR_ONE(run_on_op, ARG_OP)
RUNNER_FOR_ONE(run_on_any, ARG_ANY)
RUNNER_FOR_ONE(run_on_other, expr->hook->arguments[0])

static ExprRunner *runner_of_hook(const Expr *expr)
{
    if (expr->count != 1)
        return run_hook;
    switch (expr->hook->arguments[0]) {
    case ARG_ANY_TYPED: return run_on_typed;
    case ARG_TYPE: return run_on_type;
    case ARG_ATTR: return run_on_attr;
    case ARG_LIST: return run_on_list;
    case ARG_OP: return run_on_op;
    case ARG_ANY: return run_on_any;
    default: return run_on_other;
    }
}

static Datum run_function(Eval *eval, const Expr *expr)
{
    const RunFunction *called = expr->run;
    Datum *arguments = eval_raw_items(eval, expr->count);
    bool is_available = called->function || eval->interpreter;
    eval->lacked_interpreter |= !is_available;
    if (!is_available || !eval_arguments(eval, expr, called->arguments, arguments))
        return NO_DATUM;
    eval->variant = called->variant;
    return called->function ? called->function(eval, arguments)
                            : eval->interpreter->call(eval, called, arguments);
}

static Datum run_build(Eval *eval, const Expr *expr)
{
    return datum_attr(term_build(eval, expr->def, eval_operands(eval, expr)));
}

/* Functions of the language */

static Datum run_let(Eval *eval, const Expr *expr)
{
    Datum *outer = eval->variables;
    eval->variables = eval_operands(eval, expr);
    Datum result = run(eval, expr->body);
    eval->variables = outer;
    return result;
}

/* No variable outlives its call, so a few can be on the stack. */
static ALWAYS_INLINED Datum run_short_let(Eval *eval, const Expr *expr, size_t count)
{
    Datum *outer = eval->variables, variables[2];
    eval_spend(eval, count * sizeof(Datum));
    for (size_t i = 0; i < count; i++)
        variables[i] = operand_of(eval, expr, i);
    eval->variables = variables;
    Datum result = run(eval, expr->body);
    eval->variables = outer;
    return result;
}

static Datum run_let_of_one(Eval *eval, const Expr *expr)
{
    return run_short_let(eval, expr, 1);
}

static Datum run_let_of_two(Eval *eval, const Expr *expr)
{
    return run_short_let(eval, expr, 2);
}

/* A `let` with no parameters is often named by several checks of an op. */
static Datum run_recalled_let(Eval *eval, const Expr *expr)
{
    if (!eval->recall)
        return run(eval, expr->body);
    size_t index = (uintptr_t)expr->body / sizeof(Expr) % RECALLED_LETS;
    RecalledLet *known = &eval->recall->lets[index];
    bool saw_ir = eval->saw_ir;
    if (!(eval->known_lets >> index & 1) || known->body != expr->body) {
        eval->saw_ir = false;
        Datum value = run(eval, expr->body);
        *known = (RecalledLet){expr->body, value, eval->saw_ir};
        eval->known_lets |= 1u << index;
    }
    eval->saw_ir = saw_ir || known->saw_ir;
    return known->value;
}

static Datum run_recursion(Eval *eval, const Expr *expr)
{
    return eval_recursion(eval, expr, eval_operands(eval, expr));
}

static Datum run_apply(Eval *eval, const Expr *expr)
{
    const Datum *operands = eval_operands(eval, expr);
    return eval_call(eval, operands[0], operands + 1, expr->count - 1);
}

ExprRunner *runner_of_call(const Expr *expr)
{
    static ExprRunner *const lets[] = {run_recalled_let, run_let_of_one, run_let_of_two};
    switch (expr->kind) {
    case EXPR_HOOK: return runner_of_hook(expr);
    case EXPR_RUN: return run_function;
    case EXPR_BUILD: return run_build;
    case EXPR_LET: return expr->count < countof(lets) ? lets[expr->count] : run_let;
    case EXPR_RECUR: return run_recursion;
    case EXPR_APPLY: return run_apply;
    case EXPR_LAMBDA: return eval_lambda;
    case EXPR_BLOCK: return eval_block;
    default: return NULL;
    }
}
