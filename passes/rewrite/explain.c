/* explain.c: say why a rule did not apply. */
#include "language/description.h"
#include "passes/rewrite/rules.h"

/* Without a name, the bundled rules are left out: there are too many. */
bool rule_is_explained(const Context *ctx, const Rule *rule)
{
    const char *name = ctx->shared->explained_rule;
    return name &&
           (*name ? attr_is_text(rule->name, name) : rule->body && rule->body->is_from_user);
}

void note_failure(Context *ctx, const char *lead, const RuleFailure *failure)
{
    library_lock(ctx);
    Loc loc = failure->part ? word_loc(*failure->part) : failure->rule->loc;
    context_unlock(ctx);
    note_at(ctx, loc, "%s%s", lead, failure->why);
}

void explain_failure(Arena *arena, Table *explained, const Op *op, const RuleFailure *failure)
{
    const void *key[] = {op, failure->rule, failure->part, failure->why};
    void **is_explained = table_slot(arena, explained, bytes_of(key));
    if (*is_explained)
        return;
    *is_explained = (void *)op;
    report(arena->ctx, SEVERITY_REMARK, op->loc, "rule '%s' does not apply to this '%s'",
           failure->rule->name->data, op_name(op));
    note_failure(arena->ctx, "", failure);
}
