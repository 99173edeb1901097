/* convert.c: the conversion driver.
 *
 * Ops are taken once each, outer ones first. One that is not legal is folded if it can be, or else
 * rewritten by the first rule that applies, and the ops that this makes are taken next. Nothing is
 * ever undone: a rule changes nothing until it is sure to apply. */
#include "passes/rewrite/convert.h"
#include "ir/traits/effect.h"
#include "language/op_class.h"
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/converter.h"

enum {
    /* How often what a rule has made may be converted again, and how many ops one may lead to. */
    LIMIT_CONVERSION_DEPTH = 1000,
    LIMIT_CONVERSION_OPS = 1 << 22,
};

typedef struct Pending {
    Op *op;
    uint32_t depth;
} Pending;

/* An illegal op that nothing applied to. It may still go with an op around it. */
typedef struct Leftover {
    Op *op;
    RuleFailure nearest;
} Leftover;

typedef struct ConversionDriver {
    Rewriter rewriter;
    RuleEnvironment environment;
    Converter converter;
    Attempt attempt;
    Table explained;
    Vec(Pending) stack;
    OpVec made;
    Vec(Leftover) leftovers;
    size_t descendants; /* of the last op of the input */
} ConversionDriver;

static const Rule fold_of_trait;

/* One op */

/* A fold that gives values puts its constants where the op was, and lists them nowhere. */
static const Rule *apply_folds(ConversionDriver *d, Op *op, const RuleVec *folds)
{
    const Op *previous = op->previous, *next = op->next;
    Block *block = op->block;
    const Rule *rule = apply_first(&d->attempt, folds);
    if (rule && rule->gives_values)
        for (Op *made = previous ? previous->next : block->first; made != next; made = made->next)
            vec_push(d->converter.arena, &d->made, made);
    return rule;
}

/* The dialect's folds see the op as it was, so they serve only while its types stay. */
static const Rule *try_folds(ConversionDriver *d, Op *op)
{
    Context *ctx = d->rewriter.ctx;
    if (op_has(op, TRAIT_CONSTANT) || op_is_masked(op) ||
        !has_converted_types(&d->converter, op_operands(op)) ||
        !has_converted_types(&d->converter, op_results(op)))
        return NULL;
    d->attempt.nearest = NULL;
    const Rule *rule = apply_folds(d, op, &rules_for(ctx, rules_of_dialects(ctx), op->def)->folds);
    return rule ? rule : apply_traits(&d->attempt) ? &fold_of_trait : NULL;
}

static const Rule *try_rules(ConversionDriver *d, Op *op, LegalityKind legality,
                             RuleFailure *nearest)
{
    const PassDef *pass = d->converter.pass;
    const OpRules *own = rules_for(d->rewriter.ctx, pass->rules, op->def);
    if (legality != ILLEGAL && !own->folds.count && !own->rewrites.count && !pass->folds_others)
        return NULL;
    attempt_start(&d->attempt, op, &d->environment);
    const Rule *rule = try_folds(d, op);
    d->attempt.nearest = nearest;
    if (!rule)
        rule = apply_folds(d, op, &own->folds);
    return rule ? rule : apply_first(&d->attempt, &own->rewrites);
}

static bool is_gone(const ConversionDriver *d, const Op *op)
{
    return op_is_erased(op) || is_retired(&d->converter, op);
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
    if (!is_gone(d, done.op))
        vec_push(d->converter.arena, &d->stack, (Pending){done.op, done.depth + 1});
    while (d->made.count)
        vec_push(d->converter.arena, &d->stack, (Pending){vec_pop(&d->made), done.depth + 1});
}

static void convert_op(ConversionDriver *d, Pending pending)
{
    Op *op = pending.op;
    LegalityKind legality = legality_of(&d->converter, op);
    if (legality == LEGAL)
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

/* All ops */

static void convert_all(ConversionDriver *d, Op *root)
{
    Arena *arena = d->converter.arena;
    OpVec inputs = {0};
    for_each_nested_op(op, root) {
        vec_push(arena, &inputs, op);
        if (op_is_altered(op))
            map_add(arena, &d->attempt.altered, op->def->dialect);
    }
    for_each_item(input, &inputs) {
        d->descendants = 0;
        d->rewriter.ctx->blame = (*input)->loc;
        vec_push(arena, &d->stack, (Pending){*input, 0});
        while (d->stack.count) {
            Pending pending = vec_pop(&d->stack);
            if (!is_gone(d, pending.op))
                convert_op(d, pending);
            arena_reset(d->rewriter.scratch);
        }
    }
}

static Status report_leftover(ConversionDriver *d)
{
    Context *ctx = d->rewriter.ctx;
    for_each_item(leftover, &d->leftovers) {
        if (op_is_erased(leftover->op) || rules_are_held_back(ctx))
            continue;
        const Rule *rule = leftover->nearest.rule;
        op_plain_error(ctx, leftover->op,
                       "failed to legalize operation '%s' that was explicitly marked illegal",
                       op_name(leftover->op));
        if (!rule)
            return note_at(ctx, d->converter.pass->loc, "the pass has no rule for it");
        note_failure(
            ctx,
            arena_format(d->converter.arena, "the nearest rule is '%s', but ", rule->name->data),
            &leftover->nearest);
        return false;
    }
    return true;
}

Status convert(Rewriter *rewriter, Op *root, const PassDef *pass, Attr options)
{
    Context *ctx = rewriter->ctx;
    Arena *arena = scratch_open(ctx);
    ConversionDriver d = {.rewriter = {.ctx = ctx, .scratch = scratch_open(ctx)}};
    d.environment =
        (RuleEnvironment){rewriter->symbols, root, options, &d.converter, &d.made, arena, NULL};
    d.converter = (Converter){ctx, arena, pass, .environment = &d.environment};
    d.attempt = (Attempt){&d.rewriter, .explained = &d.explained, .arena = arena};
    convert_all(&d, root);
    bool has_casts = converter_finish(&d.converter);
    rewriter->changed |= d.rewriter.changed || has_casts;
    Status converted = report_leftover(&d);
    scratch_close(d.rewriter.scratch);
    scratch_close(arena);
    return converted;
}

bool conversion_only_enters(Context *ctx, const PassDef *pass, const Op *op)
{
    const OpRules *rules = rules_for(ctx, pass->rules, op->def);
    for_each_item(entry, &pass->legality)
        if (!entry->is_legal && op_class_has(entry->ops, op->def))
            return false;
    return !pass->types.count && !rules->folds.count && !rules->rewrites.count &&
           !rules_use_symbols(pass->rules);
}
