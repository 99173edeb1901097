/* convert_op.c: convert one op. If it is not legal it is folded if it can be, or else rewritten by
 * the first rule that applies. No rule is ever undone: it changes nothing until it is sure to
 * apply. */
#include "ir/traits/effect.h"
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/conversion_driver.h"
#include "passes/rewrite/fold.h"

/* How often what a rule has made may be converted again, and how many ops one may lead to. */
enum { LIMIT_CONVERSION_DEPTH = 1000, LIMIT_CONVERSION_OPS = 1 << 22 };

typedef struct ConversionAttempt {
    Attempt attempt; /* first, so that a pointer to it can be cast to this */
    ConversionDriver *driver;
    bool has_refused_fold;
} ConversionAttempt;

static const Rule fold_of_trait;

static bool take_folded(Attempt *attempt, const Folded *results);

static void start(ConversionAttempt *a, ConversionDriver *d, Op *op)
{
    *a = (ConversionAttempt){{&d->rewriter, .altered = d->altered, .explained = &d->explained,
                              .arena = d->converter.arena, .take_folded = take_folded},
                             .driver = d};
    attempt_start(&a->attempt, op, &d->as_it_was);
}

static const Rule *try_folds(ConversionAttempt *a)
{
    Context *ctx = a->driver->rewriter.ctx;
    Converter *c = &a->driver->converter;
    const Op *op = a->attempt.subject.op;
    if (op_has(op, TRAIT_CONSTANT) || op_is_masked(op) ||
        (!c->pass->folds_others &&
         (!has_converted_types(c, op_operands(op)) || !has_converted_types(c, op_results(op)))))
        return NULL;
    const Rule *rule =
        apply_first(&a->attempt, &rules_for(ctx, rules_of_dialects(ctx), op->def)->folds);
    return rule ? rule : apply_traits(&a->attempt) ? &fold_of_trait : NULL;
}

/* With `fold_others`, as in MLIR, folds in place are undone if they lead to one that is refused. */
static const Rule *try_folds_or_undo(ConversionAttempt *a)
{
    ConversionDriver *d = a->driver;
    Op *op = a->attempt.subject.op;
    if (!d->converter.pass->folds_others || op->region_count)
        return try_folds(a);
    Attr properties = op->properties;
    ValueVec operands = {0};
    values_append(d->rewriter.scratch, &operands, op_operands(op));
    const Rule *last = NULL;
    for (unsigned i = 0; i < LIMIT_CONVERSION_DEPTH && !is_gone(op); i++) {
        const Rule *rule = try_folds(a);
        if (!rule)
            break;
        last = rule;
        if (!is_gone(op))
            start(a, d, op);
    }
    if (!last || !a->has_refused_fold)
        return last;
    op_set_operands(d->rewriter.ctx, op, values_of(&operands));
    op->properties = properties;
    start(a, d, op);
    return NULL;
}

static const Rule *try_own_rules(ConversionAttempt *a)
{
    Converter *c = &a->driver->converter;
    const Op *op = a->attempt.subject.op;
    const OpRules *own = rules_for(c->ctx, c->pass->rules, op->def);
    if ((!own->folds.count && !own->rewrites.count) || has_refused_type(c, op_operands(op)) ||
        has_refused_type(c, op_results(op)))
        return NULL;
    size_t casts = c->seams.casts.count;
    cast_operands(c, op);
    a->attempt.subject.environment = &a->driver->environment;
    a->has_refused_fold = false;
    const Rule *rule = apply_first(&a->attempt, &own->folds);
    if (!rule)
        rule = apply_first(&a->attempt, &own->rewrites);
    if (!rule)
        drop_unused_casts(c, casts);
    return rule;
}

static bool apply_own_rules(ConversionDriver *d, Op *op)
{
    ConversionAttempt a;
    start(&a, d, op);
    return try_own_rules(&a);
}

/* With `fold_others`, as in MLIR, a fold may make only a constant that is legal or converts. */
static bool accept_constant(ConversionDriver *d, Op *constant)
{
    Converter *c = &d->converter;
    if (c->pass->folds_others)
        return legality_of(c, constant) == LEGAL || apply_own_rules(d, constant);
    vec_push(c->arena, &d->made, constant);
    return true;
}

/* In a graph region, what an op folds to may have been replaced by its own result. */
static bool accept_folded(ConversionDriver *d, const Op *op, const Folded *results, Value **values)
{
    for (size_t i = 0; i < op->result_count; i++)
        if (results[i].value ? value_op(current_value(&d->converter, values[i])) == op
                             : !accept_constant(d, value_op(values[i])))
            return false;
    return true;
}

/* An op has one fold in MLIR, so once that is refused no other counts. */
static bool take_folded(Attempt *attempt, const Folded *results)
{
    ConversionAttempt *a = (ConversionAttempt *)attempt;
    ConversionDriver *d = a->driver;
    Op *op = attempt->subject.op;
    bool had_changed = d->rewriter.changed;
    size_t made = d->made.count;
    Value **values = a->has_refused_fold ? NULL : folded_values(&d->rewriter, op, results);
    if (!values)
        return false;
    Op *holder = holder_of(&d->converter, values_array(values, op->result_count));
    a->has_refused_fold = !accept_folded(d, op, results, values);
    if (!a->has_refused_fold) {
        converter_replace(&d->converter, op_results(op), op_operands(holder));
        converter_erase(&d->converter, op);
    }
    op_erase(holder);
    for (size_t i = 0; a->has_refused_fold && i < op->result_count; i++)
        if (!results[i].value && !is_gone(value_op(values[i])))
            op_erase(value_op(values[i]));
    d->rewriter.changed = had_changed || !a->has_refused_fold || d->made.count > made;
    return !a->has_refused_fold;
}

static const Rule *try_rules(ConversionDriver *d, Op *op, LegalityKind legality,
                             RuleFailure *nearest)
{
    const PassDef *pass = d->converter.pass;
    const OpRules *own = rules_for(d->rewriter.ctx, pass->rules, op->def);
    if (legality != ILLEGAL && !own->folds.count && !own->rewrites.count && !pass->folds_others)
        return NULL;
    ConversionAttempt a;
    start(&a, d, op);
    const Rule *rule = try_folds_or_undo(&a);
    a.attempt.nearest = legality == ILLEGAL ? nearest : NULL;
    return rule ? rule : try_own_rules(&a);
}

static void push_made(ConversionDriver *d, Pending done, const Rule *rule)
{
    Context *ctx = d->rewriter.ctx;
    d->descendants += d->made.count + 1;
    if (done.depth == LIMIT_CONVERSION_DEPTH || d->descendants > LIMIT_CONVERSION_OPS) {
        error_at(ctx, ctx->blame,
                 "rules do not settle: converting this op exceeds the limit of %d rounds or %d ops",
                 LIMIT_CONVERSION_DEPTH, LIMIT_CONVERSION_OPS);
        if (rule && rule != &fold_of_trait)
            note_at(ctx, rule->loc, "'%s' keeps firing", rule->name->data);
        context_unwind(ctx);
    }
    if (!is_gone(done.op))
        vec_push(d->converter.arena, &d->stack, (Pending){done.op, done.depth + 1});
    while (d->made.count)
        vec_push(d->converter.arena, &d->stack, (Pending){vec_pop(&d->made), done.depth + 1});
}

/* The name of its parent says what the op is. */
static bool is_implied(const Op *op)
{
    const Op *parent = op_parent(op);
    return op_has(parent, TRAIT_RESTRICTS_OPS) && op_declared_trait(parent, "ImpliedBody");
}

void convert_op(ConversionDriver *d, Pending pending)
{
    Op *op = pending.op;
    LegalityKind legality = legality_of(&d->converter, op);
    if (legality == LEGAL || (d->converter.pass->folds_others && is_implied(op)))
        return;
    RuleFailure nearest = {0};
    const Rule *rule = try_rules(d, op, legality, &nearest);
    Op *retyped =
        rule || legality == ILLEGAL ? NULL : retype_by_traits(&d->converter, &d->rewriter, op);
    if (retyped && retyped != op)
        vec_push(d->converter.arena, &d->made, retyped);
    if (rule || retyped)
        push_made(d, pending, rule);
    else if (legality == ILLEGAL)
        vec_push(d->converter.arena, &d->leftovers, (Leftover){op, nearest});
}

void convert_packing(ConversionDriver *d, Op *cast)
{
    d->descendants = 0;
    if (!is_gone(cast) && apply_own_rules(d, cast))
        push_made(d, (Pending){cast, 0}, NULL);
}

void update_anchor(ConversionDriver *d, Op *root)
{
    Converter *c = &d->converter;
    RuleVec updates = {0};
    ConversionAttempt a;
    if (!c->pass->anchor || legality_of(c, root) == LEGAL)
        return;
    for_each_item(rule, &rules_for(c->ctx, c->pass->rules, root->def)->rewrites)
        if (!(*rule)->hook && (*rule)->body->results.items->kind == TREE_SELF)
            vec_push(c->arena, &updates, *rule);
    start(&a, d, root);
    apply_first(&a.attempt, &updates);
}
