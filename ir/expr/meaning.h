/* meaning.h: what an op computes, as an expression over its slots.
 *
 * Folds evaluate a meaning on constants, and ir/run/ evaluates it on the values of a running
 * program. docs/meanings.md is the language. */
#ifndef PITH_IR_EXPR_MEANING_H
#define PITH_IR_EXPR_MEANING_H

#include "ir/expr/hook.h"
#include "ir/terms/primitive.h"

struct Execution;

/* A function for meanings. A source file offers some by defining
 * `const RunFunction NAME_run_functions[]`, ended by `{0}`. It has `function`, or else one or both
 * of the others, and then gives `none` outside the interpreter. See ir/run/execution.h. */
typedef struct RunFunction {
    const char *name; /* "dialect.name", unless it belongs to no dialect */
    ArgumentSpecs arguments;
    Datum (*function)(Eval *eval, const Datum *arguments);
    Datum (*run)(struct Execution *x, const Datum *arguments);   /* while the op runs */
    Datum (*trace)(struct Execution *x, const Datum *arguments); /* while it is compiled */
    unsigned variant;
    bool uses_symbols, reads_region_types;
} RunFunction;

/* How an expression reaches the interpreter. */
typedef struct Interpreter {
    Datum (*call)(Eval *eval, const RunFunction *function, Datum *arguments);
    Datum (*apply)(Eval *eval, Primitive primitive, const Datum *operands);
} Interpreter;

/* NULL if the op has none. */
const Expr *op_meaning(Context *ctx, const OpDef *def);
/* A name without a dialect means the function of `home`, which may be NULL, or else of none. */
const RunFunction *run_function_find(const Context *ctx, const Dialect *home, Str name);
void suggest_run_function(const Context *ctx, Suggestion *suggestion);

/* Applies a primitive to constants, plain numbers or run-time values. */
Datum eval_primitive(Eval *eval, Primitive primitive, const Datum *operands);
/* The same for constants and plain numbers. Promises are ignored, as any value may stand in for
 * poison. */
Attr fold_primitive(Context *ctx, Primitive primitive, const Datum *operands);

/* The operand whose type a plain number at `index` takes; `index` itself if there is none. */
static inline size_t sibling_of(Operator operation, const Datum *operands, size_t index)
{
    size_t first = operation == TERNARY_CHOOSE, best = index;
    for (size_t i = first; index >= first && i < operand_count_of(operation); i++)
        if (operands[i].kind == DATUM_RUNTIME || (operands[i].kind == DATUM_ATTR && best == index))
            best = i;
    return operation == BINARY_UNLESS ? index : best;
}

#endif
