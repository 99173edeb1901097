/* convert.c: the conversion driver. Ops are taken once each, outer ones first, and the ops that a
 * rule makes are taken next. */
#include "passes/rewrite/convert.h"
#include "ir/ops/footprint.h"
#include "ir/ops/marks.h"
#include "language/op_class.h"
#include "passes/rewrite/attempt.h"
#include "passes/rewrite/conversion_driver.h"

/* What the pass does with a kind of op. */
typedef enum { TREATMENT_UNKNOWN, LEAVE, CONVERT, CONVERT_WITH_SYMBOLS } Treatment;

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
    if (treatment == CONVERT && d->environment.shared_symbols) {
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

/* Other threads may put ops beside it. */
static bool is_in_shared_table(const ConversionDriver *d, const Op *op)
{
    return unlikely(d->environment.shared_symbols) && op_parent(op) &&
           op_has(op_parent(op), TRAIT_SYMBOL_TABLE);
}

/* Only an op with results is retired, so for others the block tells, which no neighbour changes. */
static bool has_gone(const ConversionDriver *d, const Op *op)
{
    if (!is_in_shared_table(d, op))
        return is_gone(op);
    if (!op->result_count)
        return false;
    context_lock(d->rewriter.ctx);
    bool gone = is_gone(op);
    context_unlock(d->rewriter.ctx);
    return gone;
}

static void treat_op(ConversionDriver *d, Pending pending)
{
    Context *ctx = d->rewriter.ctx;
    Treatment treatment = treatment_of(d, pending.op->def);
    if (treatment == LEAVE)
        return;
    bool locks = treatment == CONVERT_WITH_SYMBOLS || is_in_shared_table(d, pending.op);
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
        if (!has_gone(d, pending.op))
            treat_op(d, pending);
        arena_reset(d->rewriter.scratch);
    }
}

static void finish(ConversionDriver *d)
{
    Converter *c = &d->converter;
    close_seams(c);
    for (size_t i = 0, count = c->seams.packings.count; i < count; i++) {
        convert_packing(d, c->seams.packings.items[i]);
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
    while (d->leftovers.count && has_gone(d, vec_last(&d->leftovers).op))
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

static void convert_input(ConversionDriver *d, Op *op)
{
    d->descendants = 0;
    d->rewriter.ctx->blame = op->loc;
    vec_push(d->converter.arena, &d->stack, (Pending){op, 0});
    convert_pending(d);
}

static void convert_inputs(ConversionDriver *d, uint32_t first);

/* A function is gathered in its turn and has its own seams, to keep the work in the cache. */
static void convert_isolated(ConversionDriver *d, Op *op)
{
    Converter *c = &d->converter;
    bool has_open_seams = c->seams.replaced.count || c->seams.casts.count;
    bool had_altered = d->altered.count;
    uint32_t first = d->inputs.count;
    size_t recyclable = d->recyclable_input_count;
    const Block *entry = op_region(op, 0)->first;
    footprint_fetch(op);
    gather_inputs(d, op);
    convert_input(d, op);
    if (!convert_on_threads(d, op, first))
        convert_inputs(d, first);
    d->recyclable_input_count = recyclable;
    if (!had_altered)
        d->altered = (Map){0};
    if (has_open_seams)
        return;
    finish(d);
    recycle_erased(d);
    /* Another op may have taken the place of this one. The verifier records a footprint itself. */
    if (block_parent(entry) && !(d->rewriter.will_verify && d->environment.shared_symbols))
        footprint_record(c->ctx, block_parent(entry));
}

/* Converts the inputs from `first` on, and drops them. */
static void convert_inputs(ConversionDriver *d, uint32_t first)
{
    for (uint32_t i = first, end = d->inputs.count; i < end; i++) {
        Op *op = d->inputs.items[i];
        bool is_isolated = op->region_count && op_has(op, TRAIT_ISOLATED) && !has_gone(d, op);
        (is_isolated ? convert_isolated : convert_input)(d, op);
    }
    d->inputs.count = first;
}

void open_driver(ConversionDriver *d, Context *ctx, const PassDef *pass,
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

void close_driver(ConversionDriver *d)
{
    scratch_close(d->converter.seam_arena);
    scratch_close(d->rewriter.scratch);
    scratch_close(d->converter.arena);
}

void convert_whole(ConversionDriver *d, Op *op)
{
    add_input(d, op);
    convert_inputs(d, 0);
    finish(d);
}

const Leftover *first_leftover(const ConversionDriver *d)
{
    for_each_item(leftover, &d->leftovers)
        if (!has_gone(d, leftover->op))
            return leftover;
    return NULL;
}

static Status report_leftover(ConversionDriver *d)
{
    Context *ctx = d->rewriter.ctx;
    const Leftover *leftover = first_leftover(d);
    if (!leftover || rules_are_held_back(ctx))
        return true;
    const Rule *rule = leftover->nearest.rule;
    op_plain_error(ctx, leftover->op,
                   "failed to legalize operation '%s' that was explicitly marked illegal",
                   op_name(leftover->op));
    if (!rule)
        return note_at(ctx, d->converter.pass->loc, "the pass has no rule for it");
    note_failure(
        ctx, arena_format(d->converter.arena, "the nearest rule is '%s', but ", rule->name->data),
        &leftover->nearest);
    return false;
}

Status convert(Rewriter *rewriter, Op *root, const PassDef *pass, Attr options)
{
    ConversionDriver d;
    open_driver(&d, rewriter->ctx, pass,
                (RuleEnvironment){rewriter->symbols, root, .options = options});
    d.rewriter.will_verify = rewriter->will_verify;
    update_anchor(&d, root);
    gather_inputs(&d, root);
    if (!convert_on_threads(&d, root, 0))
        convert_inputs(&d, 0);
    finish(&d);
    d.recyclable_input_count = 0;
    recycle_erased(&d);
    rewriter->changed |= d.rewriter.changed;
    rewriter->has_verified_parts = d.rewriter.has_verified_parts;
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
           !rules->rewrites.count && !pass_uses_symbols(pass);
}
