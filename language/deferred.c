/* deferred.c: expressions of bundled ops that are compiled only if they are evaluated.
 *
 * Messages, and the conditions that only some passes ask about, are a third of what ops declare. A
 * user's file is compiled whole, so that its mistakes are reported as it loads. */
#include "language/description.h"
#include <stdatomic.h>

typedef struct Deferred {
    Expr expr; /* first, so that a pointer to it can be cast to this */
    Scope scope;
    const AstExpr *syntax;
    ExprCompiler *compile;
    _Atomic(const Expr *) compiled;
} Deferred;

static void compile_now(UNUSED Context *ctx, void *data)
{
    Deferred *deferred = data;
    deferred->compiled = deferred->compile(&deferred->scope, deferred->syntax);
}

static Datum run_deferred(Eval *eval, const Expr *expr)
{
    Deferred *deferred = (Deferred *)expr;
    if (unlikely(!deferred->compiled)) {
        library_lock(eval->ctx);
        if (!deferred->compiled)
            text_resolve(deferred->syntax->word.text, compile_now, deferred);
        context_unlock(eval->ctx);
    }
    return expr_eval(eval, deferred->compiled);
}

const Expr *compile_when_needed(const Scope *scope, const AstExpr *node, ExprCompiler *compile)
{
    if (!node || !scope->may_defer)
        return compile(scope, node);
    Deferred deferred = {
        {EXPR_DEFERRED, .depth = 1, .weight = 1, .reads_more = true, .runner = run_deferred},
        *scope,
        node,
        .compile = compile};
    return arena_copy(scope_ctx(scope)->lasting, &deferred, sizeof deferred);
}
