/* meaning.c: find meanings and the functions that they call, and fold an op by its meaning. */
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
    for_each_run_function(function, ctx)
    {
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
    for_each_run_function(function, ctx) suggestion_consider(suggestion, str(function->name));
}

/* `subject` is a list with a constant for each operand. */
static Datum read_constant(Eval *eval, const Slot *slot)
{
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    const Datum *constants = eval->subject;
    Span span = op_span(eval->op, slot);
    if (slot->arity >= ARITY_MANY)
        return datum_list(constants->items + span.first, span.count);
    return span.count ? constants->items[span.first] : NO_DATUM;
}

/* evaluate(op, constants). In version 1 the first argument was the name of the rule's root. */
static Datum evaluate(Eval *eval, const Datum *arguments)
{
    const Op *op = arguments[0].kind == DATUM_OP ? arguments[0].op : eval->op;
    const Expr *meaning = op ? op_meaning(eval->ctx, op->def) : NULL;
    /* A meaning that evaluated itself would never end. */
    if (!meaning || arguments[1].count != op->operand_count || eval->interpreter ||
        eval->read_slot == read_constant)
        return NO_DATUM;
    Eval inner = {eval->ctx, eval->arena, op, .read_slot = read_constant,
                  .subject = (void *)&arguments[1]};
    eval->saw_ir = true;
    return expr_eval(&inner, meaning);
}

const Hook meaning_hooks[] = {
    {"evaluate", TAKES(ARG_ANY, ARG_LIST), .function = evaluate, .former_name = "c_math"},
    {0},
};
