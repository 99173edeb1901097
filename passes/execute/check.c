/* check.c: find the functions to try, try each, and name the rule at fault.
 *
 * A changed function is tried on its own if it can be. One whose signature has changed, or that may
 * have been fitted to its calls, is tried through its callers, as is a changed variable through its
 * users. The rule at fault is found by running the pass again with fewer rules allowed to fire. */
#include "passes/execute/check.h"
#include "ir/ops/interface.h"
#include "passes/analysis/equivalence.h"
#include "passes/execute/finding.h"
#include "passes/rewrite/greedy.h"

/* The tally */

static void count_unchecked(CheckTally *tally, const char *reason)
{
    void **count = table_slot(tally->arena, &tally->reasons, str(reason));
    *count = (void *)((uintptr_t)*count + 1);
    tally->unchecked++;
}

void tally_print(Buffer *out, const CheckTally *tally)
{
    size_t total = tally->checked + tally->unchecked;
    put_format(out, "checked %zu of %zu changed function%s\n", tally->checked, total,
               total == 1 ? "" : "s");
    for_each_entry(entry, &tally->reasons)
        put_format(out, "  %zu not checked: %.*s\n", (size_t)(uintptr_t)entry.value,
                   STR_ARGS(entry.name));
}

/* Snapshots */

Snapshot snapshot_take(Context *ctx, const Op *root)
{
    Arena *outer_ir = ctx->ir;
    Snapshot snapshot = {.arena = ctx->ir = scratch_open(ctx)};
    Arena *scratch = scratch_open(ctx);
    snapshot.root = op_clone(ctx, root, scratch, &(Map){0});
    scratch_close(scratch);
    ctx->ir = outer_ir;
    /* The block does not list it, but a search for a symbol can go outward from it. */
    snapshot.root->block = root->block;
    for (const Op *op = root, *copy = snapshot.root; op;
         op = walk_next(op, root), copy = walk_next(copy, snapshot.root))
        if (op_is_symbol_scope(op))
            map_put(snapshot.arena, &snapshot.tables, copy, op);
    return snapshot;
}

/* Twins */

static void add_twins(Versions *v, const Op *old, const Op *new)
{
    map_put(v->arena, &v->old.twins, old, new);
    map_put(v->arena, &v->new.twins, new, old);
}

/* Symbols are paired by name. `tables` leads from the old tables to the new. */
static void pair_symbols(Versions *v, const Map *tables)
{
    add_twins(v, v->old.root, v->new.root);
    for_each_nested_op(old, v->old.root) {
        const Op *table = symbol_name(old) ? map_get(tables, op_parent(old)) : NULL;
        if (!table || op_is_erased(table) || !op_contains(v->new.root, table))
            continue;
        const Op *new = symbols_find(&v->new.symbols, table, symbol_name(old));
        if (new)
            add_twins(v, old, new);
    }
    v->lenient.twins = v->old.twins;
}

/* The rule at fault */

typedef struct Replay {
    const PassCheck *check;
    const Snapshot *before;
    const Op *placed;
    Trial trial;
    RuleLog log;
    bool differs, is_same; /* neither, if it could not be run */
} Replay;

static void replay(Context *ctx, void *data)
{
    Replay *r = data;
    Snapshot copy = snapshot_take(ctx, r->before->root);
    Map tables = {0};
    for (const Op *op = copy.root; op; op = walk_next(op, copy.root))
        if (op_is_symbol_scope(op))
            map_put(copy.arena, &tables, map_get(&copy.tables, op), op);
    ctx->ir = copy.arena;
    ctx->shared->rule_log = &r->log;
    bool is_valid = r->check->rerun(r->check->user, copy.root);
    ctx->shared->rule_log = NULL;
    Versions *v = versions_open(copy.arena, r->check->outer, r->before->root, copy.root, r->placed);
    pair_symbols(v, &tables);
    Trial trial = r->trial;
    trial.new = map_get(&v->old.twins, trial.old);
    if (is_valid && trial.new &&op_has(trial.new, TRAIT_FUNCTION) &&
        signatures_match(trial.old, trial.new)) {
        trial_run(v, &trial);
        r->differs = trial.verdict == TRIAL_DIFFERS;
        r->is_same = trial.verdict == TRIAL_SAME;
    }
    versions_close(v);
    scratch_close(copy.arena);
}

/* Whether the trial differs when only the first `limit` rules fire. */
static bool differs_with(Context *ctx, Replay *r, size_t limit)
{
    Arena *ir = ctx->ir;
    RuleLog *log = ctx->shared->rule_log;
    unsigned thread_limit = ctx->shared->thread_limit;
    ctx->shared->thread_limit = 1;
    r->log = (RuleLog){.limit = limit};
    r->differs = r->is_same = false;
    protect_quietly(ctx, replay, r);
    ctx->shared->thread_limit = thread_limit;
    ctx->shared->rule_log = log;
    ctx->ir = ir;
    return r->differs;
}

static void blame_rule(Context *ctx, Replay *r)
{
    size_t good = 0, bad = r->check->rules_fired;
    if (!bad || differs_with(ctx, r, 0))
        return;
    while (bad - good > 1) {
        size_t middle = good + (bad - good) / 2;
        *(differs_with(ctx, r, middle) ? &bad : &good) = middle;
    }
    /* Halfway through a conversion of types, the function may not run at all. */
    differs_with(ctx, r, good);
    if (!r->is_same || !differs_with(ctx, r, bad) || !r->log.last)
        return;
    note_at(ctx, r->log.last->loc, "the rule '%s' is at fault", r->log.last->name->data);
    note_at(ctx, r->log.loc, "it rewrote this '%s'", r->log.root->name->data);
}

/* All functions */

typedef struct Checker {
    const PassCheck *check;
    const Snapshot *before;
    Versions *versions;
    Vec(Finding *) queue; /* of the old functions to try */
    Map findings;         /* from each of those */
    Map called;           /* the old functions that have been run */
    Map users;            /* from an old symbol to the OpVec of functions that name it */
    bool knows_users;
} Checker;

static Status report_difference(const Checker *c, const Trial *trial)
{
    Context *ctx = c->versions->arena->ctx;
    Loc loc = trial->old->loc;
    c->check->tally->checked++;
    error_at(ctx, loc, "pass '%s' changed what '@%s' does", c->check->name,
             symbol_name(trial->old)->data);
    if (*trial->arguments)
        note_at(ctx, loc, "arguments: %s", trial->arguments);
    note_at(ctx, loc, "before: %s", trial->before);
    note_at(ctx, trial->stopped_at ? trial->stopped_at->loc : loc, "after: %s", trial->after);
    blame_rule(ctx, &(Replay){c->check, c->before, c->versions->new.root, .trial = *trial});
    return false;
}

static bool is_defined_function(const Op *op)
{
    return op && op_has(op, TRAIT_FUNCTION) && symbol_name(op) && function_entry(op);
}

static void find_users(Checker *c)
{
    Arena *arena = c->versions->arena;
    OpVec targets = {0};
    for_each_nested_op(op, c->before->root) {
        targets.count = 0;
        if (op_mentions_symbols(op))
            op_symbol_targets(&c->versions->old.symbols, arena, op, &targets);
        Op *function = targets.count ? op_parent(op) : NULL;
        while (function && !op_has(function, TRAIT_FUNCTION))
            function = op_parent(function);
        for (size_t i = 0; function && i < targets.count; i++) {
            OpVec **users = (OpVec **)map_slot(arena, &c->users, targets.items[i]);
            if (!*users)
                *users = arena_new(arena, OpVec);
            vec_push(arena, *users, function);
        }
    }
    c->knows_users = true;
}

static bool is_hidden(const Checker *c, const Op *old)
{
    return old != c->before->root && symbol_is_hidden(old, c->before->root);
}

static void enqueue(Checker *c, Op *function)
{
    Arena *arena = c->versions->arena;
    if (map_get(&c->findings, function) ||
        !is_defined_function(map_get(&c->versions->old.twins, function)))
        return;
    Finding finding = {function, .may_differ = c->check->uses_callers && is_hidden(c, function)};
    vec_push(arena, &c->queue, arena_copy(arena, &finding, sizeof finding));
    map_put(arena, &c->findings, function, vec_last(&c->queue));
}

static void enqueue_users(Checker *c, const Op *symbol)
{
    if (!c->knows_users)
        find_users(c);
    const OpVec *users = map_get(&c->users, symbol);
    for (size_t i = 0; users && i < users->count; i++)
        enqueue(c, users->items[i]);
}

static bool has_changed(Context *ctx, const Op *old, const Op *new)
{
    return new && !op_has(old, TRAIT_SYMBOL_TABLE) && !ops_identical(ctx, old, new);
}

/* Returns how many changed functions there are. They come first in the queue. */
static size_t enqueue_changes(Checker *c)
{
    Arena *arena = c->versions->arena;
    OpVec others = {0};
    for (Op *old = c->before->root; old; old = walk_next(old, c->before->root)) {
        const Op *new = map_get(&c->versions->old.twins, old);
        if (!has_changed(arena->ctx, old, new))
            continue;
        if (is_defined_function(old) && is_defined_function(new))
            enqueue(c, old);
        else
            vec_push(arena, &others, old);
    }
    size_t count = c->queue.count;
    for_each_item(symbol, &others)
        enqueue_users(c, *symbol);
    return count;
}

static const char only_by_callers[] = "only a caller can show it, and none did";

static Status judge(Checker *c, Finding *finding)
{
    const Op *old = finding->old;
    bool differs = finding->last.verdict == TRIAL_DIFFERS;
    if (finding->is_tried && !differs && !finding->reason)
        return true;
    if (differs && !finding->may_differ)
        return report_difference(c, &finding->last);
    if (!finding->reason)
        finding->reason = is_hidden(c, old) ? only_by_callers : "its signature has changed";
    /* A caller may well have the inputs that it needs. */
    if (old != c->before->root)
        enqueue_users(c, old);
    return true;
}

/* Judging one may add its callers to the queue. */
static Status try_queue(Checker *c)
{
    for (size_t next = 0, end; next < (end = c->queue.count);) {
        try_functions(c->versions, c->queue.items + next, end - next, &c->called);
        for (; next < end; next++)
            if (!judge(c, c->queue.items[next]))
                return false;
    }
    return true;
}

/* A function that only its callers can show counts as checked if it has been called, and one of
 * them is checked. So that spreads from callers to callees. */
static void settle_by_callers(Checker *c)
{
    Arena *arena = c->versions->arena;
    OpVec checked = {0}, callees = {0};
    for_each_item(finding, &c->queue)
        if (!(*finding)->reason)
            vec_push(arena, &checked, (Op *)(*finding)->old);
    while (c->knows_users && checked.count) {
        const Op *caller = vec_pop(&checked);
        callees.count = 0;
        for_each_nested_op(op, caller)
            if (op_mentions_symbols(op))
                op_symbol_targets(&c->versions->old.symbols, arena, op, &callees);
        for_each_item(callee, &callees) {
            Finding *finding = map_get(&c->findings, *callee);
            if (finding && finding->reason == only_by_callers && map_get(&c->called, *callee)) {
                finding->reason = NULL;
                vec_push(arena, &checked, *callee);
            }
        }
    }
}

static Status check_changes(Checker *c)
{
    size_t changed = enqueue_changes(c);
    if (!try_queue(c))
        return false;
    settle_by_callers(c);
    for (size_t i = 0; i < changed; i++) {
        const Finding *finding = c->queue.items[i];
        if (finding->reason)
            count_unchecked(c->check->tally, finding->reason);
        else
            c->check->tally->checked++;
    }
    return true;
}

Status check_pass(const PassCheck *check, const Snapshot *before, Op *root)
{
    Arena *scratch = scratch_open(before->arena->ctx);
    Checker c = {check, before,
                 .versions = versions_open(scratch, check->outer, before->root, root, root)};
    pair_symbols(c.versions, &before->tables);
    Status refines = check_changes(&c);
    versions_close(c.versions);
    scratch_close(scratch);
    return refines;
}
