/* greedy.c: the worklist driver.
 *
 * Each iteration uniques the constants, puts every op on a stack, and pops until it is empty: a
 * dead op is erased, any other is folded or rewritten, and what that touches is pushed again.
 * The order is MLIR's, since the output depends on it. An op's mark is its place on the stack. */
#include "passes/rewrite/greedy.h"
#include "ir/ops/dominance.h"
#include "ir/ops/marks.h"
#include "ir/support/buffer.h"
#include "ir/traits/effect.h"
#include "language/op_class.h"
#include "language/pass_def.h"
#include "passes/rewrite/fold.h"
#include "passes/rewrite/regions.h"

enum {
    /* One op may set off this many rewrites, and so many more for each op in the region. */
    CASCADE_BASE = 10000,
    CASCADE_PER_OP = 8,
    CASCADE_UNROLLED = 1 << 24, /* in a pass whose output grows with the sizes in types */
    /* How many of the last rewrites are looked at to name the rules that do not settle. */
    RECENT_RULES = 64,
    /* Visiting an op may cost as much as all the ops inside it. So once changes inside have pushed
     * it this many times, it waits for the next iteration. */
    MAX_REVISITS = 128,
    /* Visiting a wide op, one with this many operands, results and successors, costs time for each.
     * So after a few visits it waits until all other ops are done. */
    WIDE = 256,
    MAX_WIDE_VISITS = 4,
    /* A change pushes at most this many enclosing ops. Those further out wait an iteration. */
    MAX_ANCESTORS = 32,
    VISITS_PER_RESET = 8, /* of the scratch arena */
};

typedef struct GreedyDriver {
    Listener listener; /* first, so that a callback can find the rest */
    Rewriter rewriter;
    const Greedy *options;
    RuleEnvironment environment;
    Attempt attempt;
    Table explained;
    RuleSet *dialect_rules;
    RuleSets foreign; /* the rules that the dialects in the region have for each other's ops */
    Arena *arena;
    Region *scope;
    OpVec stack;
    Map revisits; /* how often each op was pushed for a change inside it, in this iteration */
    Map wide_visits;
    OpVec waiting;
    size_t first_size; /* of the stack, in the first iteration */
    RegionVec graphs;  /* those that have several blocks, or may have a cycle of uses */
    size_t fired, rewrites;
    const Rule *recent[RECENT_RULES];
} GreedyDriver;

/* The worklist */

static bool is_pushed(const GreedyDriver *d, const Op *op)
{
    return op->mark < d->stack.count && d->stack.items[op->mark] == op;
}

static void push(GreedyDriver *d, Op *op)
{
    assert(d->rewriter.ctx->reserved_marks & MARKS_OF_OPS);
    if (is_pushed(d, op))
        return;
    if (op_is_altered(op))
        map_add(d->arena, &d->attempt.altered, op->def->dialect);
    op->mark = d->stack.count;
    vec_push(d->arena, &d->stack, op);
}

/* The search stops after MAX_ANCESTORS levels and says yes. That is safe because the root is
 * isolated, so rules touch no op that lies so deep outside the scope. */
static bool is_in_scope(const GreedyDriver *d, const Op *op)
{
    for (size_t i = 0; i < MAX_ANCESTORS && op && op_parent_region(op) != d->scope; i++)
        op = op_parent(op);
    return op != NULL;
}

static size_t count_up(GreedyDriver *d, Map *counts, const Op *op)
{
    void **count = map_slot(d->arena, counts, op);
    *count = (void *)((uintptr_t)*count + 1);
    return (uintptr_t)*count;
}

/* A change inside an op may let a rule match the op itself. */
static void push_with_ancestors(Listener *listener, Op *op)
{
    GreedyDriver *d = (GreedyDriver *)listener;
    if (!is_in_scope(d, op))
        return;
    push(d, op);
    for (size_t i = 0; i < MAX_ANCESTORS && op_parent_region(op) != d->scope; i++) {
        op = op_parent(op);
        if (!is_pushed(d, op) && count_up(d, &d->revisits, op) <= MAX_REVISITS)
            push(d, op);
    }
}

static bool must_wait(GreedyDriver *d, Op *op)
{
    if (likely(op->operand_count + op->result_count + op->successor_count < WIDE))
        return false;
    size_t visits = count_up(d, &d->wide_visits, op);
    if (visits == MAX_WIDE_VISITS + 1)
        vec_push(d->arena, &d->waiting, op);
    return visits > MAX_WIDE_VISITS;
}

/* Whether there is an op to pop. */
static bool refill(GreedyDriver *d)
{
    if (likely(d->stack.count))
        return true;
    while (d->waiting.count) {
        map_remove(&d->wide_visits, vec_last(&d->waiting));
        push(d, vec_pop(&d->waiting));
    }
    return d->stack.count;
}

/* Gives up and says yes after a fixed number of uses, so that an op with very many operands does
 * not make each search long. */
static bool has_one_other_user_at_most(const Value *value, const Op *user)
{
    const Op *other = NULL;
    size_t budget = 64;
    for_each_use(use, value) {
        if (!budget--)
            break;
        if (use->owner == user || use->owner == other)
            continue;
        if (other)
            return false;
        other = use->owner;
    }
    return true;
}

static void push_producers(Listener *listener, Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        Value *operand = op_operand(op, i);
        if (operand && value_op(operand) && has_one_other_user_at_most(operand, op))
            push_with_ancestors(listener, value_op(operand));
    }
}

static void add_foreign_rules(GreedyDriver *d, RuleSet *set)
{
    for_each_item(known, &d->foreign)
        if (*known == set)
            return;
    vec_push(d->arena, &d->foreign, set);
}

static void seed_region(GreedyDriver *d, ConstantPool *constants, Region *region);

static void seed_op(GreedyDriver *d, ConstantPool *constants, Op *op)
{
    if (op_has(op, TRAIT_CONSTANT) && op_constant(op) && op->result_count == 1 &&
        !constants_add(constants, &d->rewriter, op))
        return;
    const OpRules *rules = rules_for(d->rewriter.ctx, d->dialect_rules, op->def);
    for_each_item(set, &rules->foreign)
        add_foreign_rules(d, *set);
    if (d->options->top_down)
        push(d, op);
    for_each_region(region, op)
        seed_region(d, constants, region);
    if (!d->options->top_down)
        push_with_ancestors(&d->listener, op);
}

static void seed_region(GreedyDriver *d, ConstantPool *constants, Region *region)
{
    if (region->first != region->last || region_is_graph(region))
        vec_push(d->arena, &d->graphs, region);
    for_each_block(block, region)
        for_each_op_safe(op, block) {
            prefetch_ops_after(op);
            seed_op(d, constants, op);
        }
}

static void reverse_stack(GreedyDriver *d)
{
    Op **items = d->stack.items;
    for (uint32_t low = 0, high = d->stack.count; low < high--; low++) {
        Op *first = items[low], *last = items[high];
        items[low] = last;
        items[high] = first;
        last->mark = low;
        first->mark = high;
    }
}

static void seed(GreedyDriver *d)
{
    ConstantPool constants = {.arena = d->rewriter.scratch};
    d->stack.count = d->waiting.count = d->graphs.count = 0;
    d->revisits = d->wide_visits = (Map){0};
    seed_region(d, &constants, d->scope);
    if (!d->first_size)
        d->first_size = d->stack.count;
    if (d->options->top_down)
        reverse_stack(d);
}

/* One op */

static bool apply_any(GreedyDriver *d, const RuleVec *rules)
{
    const Rule *rule = rules->count ? apply_first(&d->attempt, rules) : NULL;
    if (rule) {
        d->recent[d->fired++ % RECENT_RULES] = rule;
        d->rewrites += !rule->is_fold;
    }
    return rule;
}

static bool is_canonicalized(const Greedy *options, const Op *op)
{
    for (size_t i = 0; options->pass && i < options->pass->canonicalized.count; i++)
        if (op_class_has(options->pass->canonicalized.items[i], op->def))
            return true;
    return options->canonicalize;
}

static bool apply_foreign(GreedyDriver *d, const Op *op)
{
    for_each_item(set, &d->foreign) {
        const OpRules *rules = rules_for(d->rewriter.ctx, *set, op->def);
        if (apply_any(d, &rules->folds) || apply_any(d, &rules->rewrites))
            return true;
    }
    return false;
}

static bool simplify_op(GreedyDriver *d, Op *op)
{
    static const OpRules no_rules;
    Context *ctx = d->rewriter.ctx;
    if (unlikely(d->options->wants) && !d->options->wants(ctx, op))
        return false;
    if (op_is_dead(ctx, op)) {
        rewriter_erase(&d->rewriter, op);
        return true;
    }
    attempt_start(&d->attempt, op, &d->environment);
    const OpRules *own = d->options->rules ? rules_for(ctx, d->options->rules, op->def) : &no_rules;
    const OpRules *dialect = rules_for(ctx, d->dialect_rules, op->def);
    if (op_is_masked(op))
        return apply_any(d, &own->maskable) || apply_any(d, &dialect->maskable);
    return apply_any(d, &own->folds) || apply_any(d, &dialect->folds) ||
           apply_traits(&d->attempt) || apply_any(d, &own->rewrites) ||
           (is_canonicalized(d->options, op) &&
            (apply_foreign(d, op) || apply_any(d, &dialect->rewrites)));
}

/* Iterations */

static Status report_unsettled(GreedyDriver *d, Loc loc)
{
    Context *ctx = d->rewriter.ctx;
    RuleVec rules = {0};
    Map seen = {0};
    Buffer names = buffer_growing(d->arena);
    for (size_t i = 0; i < RECENT_RULES && d->recent[i]; i++)
        if (map_add(d->arena, &seen, d->recent[i]->name)) {
            put_format(&names, "%s'%s'", rules.count ? ", " : ": ", d->recent[i]->name->data);
            vec_push(d->arena, &rules, d->recent[i]);
        }
    error_at(ctx, loc, "rules do not settle%s", buffer_text(&names).data);
    for_each_item(rule, &rules)
        note_at(ctx, (*rule)->loc, "'%s' keeps firing", (*rule)->name->data);
    return false;
}

/* Sets `*changed` if anything was. False after reporting rules that feed each other forever. */
static Status drain(GreedyDriver *d, bool *changed)
{
    size_t lowest = d->stack.count, fired_before = d->fired, visits = 0;
    bool unrolls = d->options->pass && d->options->pass->unrolls;
    size_t limit = unrolls ? CASCADE_UNROLLED : CASCADE_BASE + CASCADE_PER_OP * d->first_size;
    d->rewrites = 0;
    while (refill(d) && d->rewrites < (uint64_t)d->options->max_rewrites) {
        Op *op = vec_pop(&d->stack);
        if (d->stack.count < lowest) {
            lowest = d->stack.count;
            fired_before = d->fired;
        }
        if (op_is_erased(op) || must_wait(d, op))
            continue;
        d->rewriter.ctx->blame = op->loc;
        *changed |= simplify_op(d, op);
        if (++visits % VISITS_PER_RESET == 0)
            arena_reset(d->rewriter.scratch);
        if (d->fired - fired_before > limit)
            return report_unsettled(d, op->loc);
    }
    return true;
}

/* Rules assume that a value is defined before its use, and in unreachable code it need not be. */
static bool erase_unreachable_code(GreedyDriver *d)
{
    bool changed = false;
    marks_reserve(d->rewriter.ctx, MARKS_OF_BLOCKS);
    for_each_item(region, &d->graphs)
        if ((*region)->first != (*region)->last && !op_is_erased((*region)->op))
            changed |= erase_unreachable_blocks(&d->rewriter, *region);
    marks_release(d->rewriter.ctx, MARKS_OF_BLOCKS);
    return changed;
}

static Status iterate(GreedyDriver *d, bool *changed)
{
    marks_reserve(d->rewriter.ctx, MARKS_OF_OPS);
    seed(d);
    *changed = erase_unreachable_code(d);
    Status drained = drain(d, changed);
    marks_release(d->rewriter.ctx, MARKS_OF_OPS);
    if (!drained)
        return false;
    /* With no change, no cycle and an empty stack, each op has just been found to be live. */
    bool may_simplify = *changed || d->graphs.count || d->stack.count;
    if (may_simplify && d->options->simplify != SIMPLIFY_DISABLED) {
        d->rewriter.listener = NULL;
        *changed |=
            simplify_regions(&d->rewriter, d->scope, d->options->simplify == SIMPLIFY_AGGRESSIVE);
        d->rewriter.listener = &d->listener;
    }
    return true;
}

static Status settle(GreedyDriver *d)
{
    bool changed = true;
    for (uint64_t i = 0; changed && i < (uint64_t)d->options->max_iterations; i++)
        if (!iterate(d, &changed))
            return false;
    return !changed || !d->options->must_settle || report_unsettled(d, d->scope->op->loc);
}

/* Regions */

static Status rewrite_region(Rewriter *outer, Region *region, const Greedy *options)
{
    Context *ctx = outer->ctx;
    GreedyDriver d = {
        .listener = {push_with_ancestors, push_producers},
        .rewriter = {.ctx = ctx, .scratch = scratch_open(ctx), .listener = &d.listener},
        .options = options,
        .dialect_rules = rules_of_dialects(ctx),
        .arena = scratch_open(ctx),
        .scope = region};
    d.environment =
        (RuleEnvironment){outer->symbols, region->op, .options = options->option_values};
    d.attempt = (Attempt){&d.rewriter, .enabled = options->enabled, options->disabled,
                          .explained = &d.explained, d.arena};
    Status settled = settle(&d);
    outer->changed |= d.rewriter.changed;
    scratch_close(d.arena);
    scratch_close(d.rewriter.scratch);
    return settled;
}

static bool has_rules(Context *ctx, RuleSet *set, const Op *op)
{
    const OpRules *rules = set ? rules_for(ctx, set, op->def) : NULL;
    return rules && (rules->folds.count || rules->rewrites.count);
}

Greedy greedy_of_pass(const PassDef *pass)
{
    Greedy greedy =
        pass->is_from_user ? greedy_until_settled(pass->rules) : greedy_defaults(pass->rules);
    greedy.top_down |= pass->top_down;
    greedy.pass = pass;
    return greedy;
}

/* Those beside a user's dialect may start with an op of any other. */
static bool has_users_rules(Context *ctx, const Op *op)
{
    Arena *scratch = scratch_open(ctx);
    RuleSets sets = rules_beside_dialects(ctx, scratch);
    bool has_any = false;
    for_each_item(set, &sets)
        has_any |= has_rules(ctx, *set, op);
    scratch_close(scratch);
    return has_any;
}

/* Whatever becomes of the ops inside it. */
static bool is_never_erased(Context *ctx, const Op *op)
{
    return op_has(op, TRAIT_SYMBOL) ||
           (!op_has(op, TRAIT_RECURSIVE_EFFECTS) && !op_is_removable(ctx, op));
}

bool greedy_only_enters(Context *ctx, const Greedy *options, const Op *op)
{
    return is_never_erased(ctx, op) && !op_has(op, TRAIT_TERMINATOR) &&
           options->max_rewrites == NO_LIMIT &&
           !(options->rules && rules_use_symbols(options->rules)) &&
           !has_rules(ctx, rules_of_dialects(ctx), op) && !has_rules(ctx, options->rules, op) &&
           !has_users_rules(ctx, op);
}

Status rewrite_greedily(Rewriter *rewriter, Op *root, const Greedy *options)
{
    for_each_region(region, root)
        if (region->first && !rewrite_region(rewriter, region, options))
            return false;
    return true;
}
