/* convert.c: the conversion driver.
 *
 * Ops are taken once each, outer ones first. One that is not legal is folded if it can be, or else
 * rewritten by the first rule that applies, and the ops that this makes are taken next. No rule is
 * ever undone: it changes nothing until it is sure to apply.
 *
 * With `by_function`, threads take runs of a module's ops. They hold the context's lock for an op
 * that is a symbol or whose rules use symbols, and wait for their turn to add a name. */
#include "passes/rewrite/convert.h"
#include "ir/ops/marks.h"
#include "ir/support/parallel.h"
#include "ir/traits/effect.h"
#include "language/op_class.h"
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/converter.h"
#include "passes/rewrite/fold.h"

enum {
    /* How often what a rule has made may be converted again, and how many ops one may lead to. */
    LIMIT_CONVERSION_DEPTH = 1000,
    LIMIT_CONVERSION_OPS = 1 << 22,
    RUNS_PER_THREAD = 32,
};

/* What the pass does with a kind of op. */
typedef enum { TREATMENT_UNKNOWN, LEAVE, CONVERT, CONVERT_WITH_SYMBOLS } Treatment;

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
    RuleEnvironment as_it_was; /* for the dialects' folds, which see no converted values */
    Converter converter;
    Vec(uint8_t) treatments; /* by the id of the definition */
    Map altered;
    Table explained;
    OpVec inputs;
    size_t recyclable_input_count;
    Vec(Pending) stack;
    OpVec made;
    Vec(Leftover) leftovers;
    size_t descendants; /* of the last op of the input */
} ConversionDriver;

typedef struct ConversionAttempt {
    Attempt attempt; /* first, so that a pointer to it can be cast to this */
    ConversionDriver *driver;
    bool has_refused_fold;
} ConversionAttempt;

static const Rule fold_of_trait;

static bool take_folded(Attempt *attempt, const Folded *results);

/* One op */

static bool is_gone(const Op *op)
{
    return op_is_erased(op) || is_retired(op);
}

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

static void convert_op(ConversionDriver *d, Pending pending)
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

/* All ops */

static bool any_uses_symbols(const RuleVec *rules)
{
    for_each_item(rule, rules)
        if ((*rule)->uses_symbols)
            return true;
    return false;
}

NOT_INLINED static Treatment find_treatment(ConversionDriver *d, const OpDef *def)
{
    Converter *c = &d->converter;
    Treatment treatment = is_always_left(c, def) ? LEAVE : CONVERT;
    if (treatment == CONVERT && d->environment.shares_symbols) {
        const OpRules *own = rules_for(c->ctx, c->pass->rules, def);
        if (any_uses_symbols(&own->folds) || any_uses_symbols(&own->rewrites) ||
            any_uses_symbols(&rules_for(c->ctx, rules_of_dialects(c->ctx), def)->folds))
            treatment = CONVERT_WITH_SYMBOLS;
    }
    if (def->id >= d->treatments.count) {
        uint32_t old = d->treatments.count;
        vec_reserve(c->arena, &d->treatments, def->id + 1);
        d->treatments.count = d->treatments.capacity;
        memset(d->treatments.items + old, TREATMENT_UNKNOWN, d->treatments.count - old);
    }
    return d->treatments.items[def->id] = treatment;
}

static Treatment treatment_of(ConversionDriver *d, const OpDef *def)
{
    Treatment known = def->id < d->treatments.count ? d->treatments.items[def->id] : 0;
    return known ? known : find_treatment(d, def);
}

static void treat_op(ConversionDriver *d, Pending pending)
{
    Context *ctx = d->rewriter.ctx;
    Treatment treatment = treatment_of(d, pending.op->def);
    if (treatment == LEAVE)
        return;
    bool locks =
        d->environment.shares_symbols &&
        (treatment == CONVERT_WITH_SYMBOLS || op_has(op_parent(pending.op), TRAIT_SYMBOL_TABLE));
    if (locks) {
        context_lock(ctx);
        d->environment.symbols->arena->ctx = ctx;
    }
    convert_op(d, pending);
    if (locks)
        context_unlock(ctx);
}

static void convert_pending(ConversionDriver *d)
{
    while (d->stack.count) {
        Pending pending = vec_pop(&d->stack);
        if (!is_gone(pending.op))
            treat_op(d, pending);
        arena_reset(d->rewriter.scratch);
    }
}

/* The casts that put an argument together again go to the rules, though casts may be legal. */
static void finish(ConversionDriver *d)
{
    Converter *c = &d->converter;
    close_seams(c);
    for (size_t i = 0, count = c->seams.packings.count; i < count; i++) {
        Op *cast = c->seams.packings.items[i];
        d->descendants = 0;
        if (!is_gone(cast) && apply_own_rules(d, cast))
            push_made(d, (Pending){cast, 0}, NULL);
        convert_pending(d);
    }
    if (c->seams.replaced.count)
        close_seams(c);
    for_each_item(cast, &c->seams.casts)
        d->rewriter.changed |= !op_is_erased(*cast);
    c->seams = (Seams){0};
    arena_reset(c->seam_arena);
}

/* Ops are recycled only while no list of the driver can point at one. */
static void recycle_erased(ConversionDriver *d)
{
    Converter *c = &d->converter;
    while (d->leftovers.count && op_is_erased(vec_last(&d->leftovers).op))
        d->leftovers.count--;
    if (!d->leftovers.count && !d->recyclable_input_count)
        while (c->erased.count)
            op_recycle(c->ctx, vec_pop(&c->erased));
    c->erased.count = 0;
}

/* Depth first, so that a value is defined before it is used. Unreachable blocks come last. */
static BlockVec blocks_in_order(Arena *arena, const Region *region)
{
    BlockVec order = {0}, stack = {0};
    marks_reserve(arena->ctx, MARKS_OF_BLOCKS);
    for_each_block_reverse(block, region) {
        block->mark = false;
        vec_push(arena, &stack, block);
    }
    while (stack.count) {
        Block *block = vec_pop(&stack);
        if (block->mark)
            continue;
        block->mark = true;
        vec_push(arena, &order, block);
        for (size_t i = block_successor_count(block); i-- > 0;)
            vec_push(arena, &stack, op_successor(block->last, i));
    }
    marks_release(arena->ctx, MARKS_OF_BLOCKS);
    return order;
}

static void gather_inputs(ConversionDriver *d, const Op *parent);

static void add_input(ConversionDriver *d, Op *op)
{
    vec_push(d->converter.arena, &d->inputs, op);
    d->recyclable_input_count += is_recyclable(op);
}

static void gather_block(ConversionDriver *d, const Block *block)
{
    Arena *arena = d->converter.arena;
    for_each_op(op, block) {
        if (op->region_count || treatment_of(d, op->def) != LEAVE)
            add_input(d, op);
        if (op_is_altered(op))
            map_add(arena, &d->altered, op->def->dialect);
        if (op->region_count && !op_has(op, TRAIT_ISOLATED))
            gather_inputs(d, op);
    }
}

/* Appends the ops inside, without those inside an isolated one. */
static void gather_inputs(ConversionDriver *d, const Op *parent)
{
    for_each_region(region, parent) {
        if (region_has_one_block(region)) {
            gather_block(d, region->first);
            continue;
        }
        BlockVec blocks = blocks_in_order(d->rewriter.scratch, region);
        for_each_item(block, &blocks)
            gather_block(d, *block);
    }
}

/* Nothing can take the place of the op that a pass runs on, but it can be changed. */
static void update_anchor(ConversionDriver *d, Op *root)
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

static void convert_input(ConversionDriver *d, Op *op)
{
    d->descendants = 0;
    d->rewriter.ctx->blame = op->loc;
    vec_push(d->converter.arena, &d->stack, (Pending){op, 0});
    convert_pending(d);
}

static void convert_inputs(ConversionDriver *d, uint32_t first);

/* Each function is gathered in its turn and has its own seams, so that the work stays in the cache.
 */
static void convert_isolated(ConversionDriver *d, Op *op)
{
    Converter *c = &d->converter;
    bool has_open_seams = c->seams.replaced.count || c->seams.casts.count,
         had_altered = d->altered.count;
    uint32_t first = d->inputs.count;
    size_t recyclable = d->recyclable_input_count;
    gather_inputs(d, op);
    convert_input(d, op);
    convert_inputs(d, first);
    d->recyclable_input_count = recyclable;
    if (!had_altered)
        d->altered = (Map){0};
    if (has_open_seams)
        return;
    finish(d);
    recycle_erased(d);
}

/* Converts the inputs from `first` on, and drops them. */
static void convert_inputs(ConversionDriver *d, uint32_t first)
{
    for (uint32_t i = first, end = d->inputs.count; i < end; i++) {
        Op *op = d->inputs.items[i];
        bool is_isolated = op->region_count && op_has(op, TRAIT_ISOLATED) && !is_gone(op);
        (is_isolated ? convert_isolated : convert_input)(d, op);
    }
    d->inputs.count = first;
}

static void open_driver(ConversionDriver *d, Context *ctx, const PassDef *pass,
                        RuleEnvironment environment)
{
    Arena *arena = scratch_open(ctx);
    *d = (ConversionDriver){.rewriter = {.ctx = ctx, .scratch = scratch_open(ctx)}};
    environment.made = &d->made;
    environment.arena = arena;
    environment.converter = NULL;
    d->environment = d->as_it_was = environment;
    d->environment.converter = &d->converter;
    d->converter = (Converter){ctx, arena, scratch_open(ctx), pass, .environment = &d->environment};
}

static void close_driver(ConversionDriver *d)
{
    scratch_close(d->converter.seam_arena);
    scratch_close(d->rewriter.scratch);
    scratch_close(d->converter.arena);
}

/* Several threads */

typedef struct Runs {
    const ConversionDriver *main;
    size_t count;
    Leftover *leftovers; /* the first of each */
    _Atomic bool changed;
} Runs;

static Status convert_run(Context *ctx, void *data, size_t index)
{
    Runs *runs = data;
    const OpVec *ops = &runs->main->inputs;
    ConversionDriver d;
    open_driver(&d, ctx, runs->main->converter.pass, runs->main->environment);
    d.environment.shares_symbols = d.as_it_was.shares_symbols = true;
    for (size_t i = ops->count * index / runs->count; i < ops->count * (index + 1) / runs->count;
         i++)
        add_input(&d, ops->items[i]);
    convert_inputs(&d, 0);
    finish(&d);
    for (size_t i = d.leftovers.count; i-- > 0;)
        if (!op_is_erased(d.leftovers.items[i].op))
            runs->leftovers[index] = d.leftovers.items[i];
    if (d.rewriter.changed)
        runs->changed = true;
    close_driver(&d);
    return true;
}

static bool inputs_stand_alone(const ConversionDriver *d)
{
    for_each_item(op, &d->inputs)
        if ((*op)->operand_count || (*op)->result_count ||
            ((*op)->region_count && !op_has(*op, TRAIT_ISOLATED)))
            return false;
    return op_has(d->environment.root, TRAIT_SYMBOL_TABLE) && !d->altered.count;
}

static void run_in_parallel(Context *ctx, void *data)
{
    Runs *runs = data;
    parallel_for(ctx, runs->count, module_work(ctx), convert_run, runs);
}

/* False, with nothing done, if one thread has to do it. */
static bool convert_in_parallel(ConversionDriver *d)
{
    Converter *c = &d->converter;
    size_t width = parallel_width(c->ctx, d->inputs.count, module_work(c->ctx));
    if (width == 1 || !c->pass->by_function || c->ctx->shared->explained_rule ||
        !inputs_stand_alone(d))
        return false;
    Runs runs = {d, .count = width * RUNS_PER_THREAD};
    runs.leftovers = arena_array(c->arena, Leftover, runs.count);
    bool finished = context_protect(c->ctx, run_in_parallel, &runs);
    d->environment.symbols->arena->ctx = c->ctx;
    if (!finished)
        context_unwind(c->ctx);
    for (size_t i = 0; i < runs.count; i++)
        if (runs.leftovers[i].op)
            vec_push(c->arena, &d->leftovers, runs.leftovers[i]);
    d->rewriter.changed |= runs.changed;
    return true;
}

/* The whole */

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
    ConversionDriver d;
    open_driver(&d, rewriter->ctx, pass,
                (RuleEnvironment){rewriter->symbols, root, .options = options});
    update_anchor(&d, root);
    gather_inputs(&d, root);
    if (!convert_in_parallel(&d))
        convert_inputs(&d, 0);
    finish(&d);
    d.recyclable_input_count = 0;
    recycle_erased(&d);
    rewriter->changed |= d.rewriter.changed;
    Status converted = report_leftover(&d);
    close_driver(&d);
    return converted;
}

bool conversion_only_enters(Context *ctx, const PassDef *pass, const Op *op)
{
    const OpRules *rules = rules_for(ctx, pass->rules, op->def);
    if (pass->anchor && rules_for(ctx, pass->rules, pass->anchor)->rewrites.count)
        return false;
    for_each_item(entry, &pass->legality)
        if (!entry->is_legal && op_class_has(entry->ops, op->def))
            return false;
    return (!pass->types.count || pass->has_only_rules) && !rules->folds.count &&
           !rules->rewrites.count && !rules_use_symbols(pass->rules);
}
