/* attempt.c: apply the first rule that matches, and say so where that is asked for. */
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/fold.h"

void attempt_start(Attempt *attempt, Op *op, const RuleEnvironment *environment)
{
    Attr *constants = op->operand_count <= countof(attempt->few_constants)
                          ? attempt->few_constants
                          : arena_array(attempt->rewriter->scratch, Attr, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        constants[i] = constant_for(op, op_operand(op, i));
    attempt->subject =
        (RuleSubject){op, constants, operand_mask_of(op, constants), environment, NULL};
}

static bool is_listed(Attrs names, const Rule *rule)
{
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i] == rule->name)
            return true;
    return false;
}

static bool is_enabled(const Attempt *attempt, const Rule *rule)
{
    return rule->is_fold || ((!attempt->enabled.count || is_listed(attempt->enabled, rule)) &&
                             !is_listed(attempt->disabled, rule));
}

static bool take_folded(Attempt *attempt, const Folded *results)
{
    return attempt->take_folded
               ? attempt->take_folded(attempt, results)
               : replace_with_folded(attempt->rewriter, attempt->subject.op, results);
}

static bool apply_rule(Attempt *attempt, const Rule *rule)
{
    Rewriter *r = attempt->rewriter;
    const RuleSubject *subject = &attempt->subject;
    /* A hook may look at any op of its dialect, and knows nothing of added properties. */
    if (unlikely(attempt->altered.count) && rule->hook &&
        map_get(&attempt->altered, subject->op->def->dialect))
        return false;
    if (!rule->gives_values)
        return is_enabled(attempt, rule) && rule_rewrite(r, rule, subject);
    Folded *results = arena_array(r->scratch, Folded, subject->op->result_count);
    if (!rule_fold(r->ctx, r->scratch, rule, subject, results))
        return false;
    if (take_folded(attempt, results))
        return true;
    if (subject->failure)
        *subject->failure =
            (RuleFailure){rule, NULL, "no op can make the constant that this gives", UINT32_MAX};
    return false;
}

/* The quick test of the operands is left out, since it does not tell what is wrong. */
static bool apply_and_explain(Attempt *attempt, const Rule *rule)
{
    RuleFailure failure = {.rule = rule};
    attempt->subject.failure = &failure;
    bool applied = apply_rule(attempt, rule);
    attempt->subject.failure = NULL;
    if (applied)
        return true;
    if (!failure.why)
        failure.why = rule->hook ? "its C finds nothing to do" : "it is not enabled";
    if (rule_is_explained(attempt->rewriter->ctx, rule))
        explain_failure(attempt->arena, attempt->explained, attempt->subject.op, &failure);
    if (attempt->nearest &&
        (!attempt->nearest->rule || failure.progress > attempt->nearest->progress))
        *attempt->nearest = failure;
    return false;
}

static void record(Context *ctx, const Rule *rule, const Op *op)
{
    RuleLog *log = ctx->shared->rule_log;
    if (unlikely(log))
        *log = (RuleLog){log->count + 1, log->limit, rule, op->loc, op->def};
    if (unlikely(ctx->shared->trace_rules))
        report(ctx, SEVERITY_REMARK, op->loc, "rule '%s' fired on '%s'", rule->name->data,
               op_name(op));
}

const Rule *apply_first(Attempt *attempt, const RuleVec *rules)
{
    Context *ctx = attempt->rewriter->ctx;
    if (!rules->count || rules_are_held_back(ctx))
        return NULL;
    bool explains = attempt->nearest || ctx->shared->explained_rule;
    for_each_item(rule, rules)
        if (unlikely(explains)
                ? apply_and_explain(attempt, *rule)
                : rule_may_match(*rule, &attempt->subject) && apply_rule(attempt, *rule)) {
            record(ctx, *rule, attempt->subject.op);
            return *rule;
        }
    return NULL;
}

bool apply_traits(Attempt *attempt)
{
    Op *op = attempt->subject.op;
    if (commute_constants(attempt->rewriter, op, attempt->subject.constants))
        return true;
    Folded result = {.value = fold_by_traits(op)};
    return result.value && take_folded(attempt, &result);
}
