/* meaning.c: find meanings and the functions that they call. */
#include "ir/expr/meaning.h"

#define for_each_run_function(function, ctx)                                                       \
    for (const RunFunction *const *table = (ctx)->shared->bundle->run_functions; *table; table++)  \
        for (const RunFunction *function = *table; function->name; function++)

const Expr *op_meaning(Context *ctx, const OpDef *def)
{
    static const Expr no_meaning;
    const Expr *meaning = def->meaning;
    if (unlikely(!meaning)) {
        meaning = ctx->shared->services.find_meaning(ctx, def);
        ((OpDef *)def)->meaning = meaning = meaning ? meaning : &no_meaning;
    }
    return meaning == &no_meaning ? NULL : meaning;
}

const RunFunction *run_function_find(const Context *ctx, const Dialect *home, Str name)
{
    const RunFunction *exact = NULL;
    for_each_run_function(function, ctx) {
        const char *dot = strchr(function->name, '.');
        if (str_is(name, function->name))
            exact = function;
        else if (dot && home && str_is(name, dot + 1) &&
                 str_equal(attr_str(home->name), str_between(function->name, dot)))
            return function;
    }
    return exact;
}

void suggest_run_function(const Context *ctx, Suggestion *suggestion)
{
    for_each_run_function(function, ctx)
        suggestion_consider(suggestion, str(function->name));
}
