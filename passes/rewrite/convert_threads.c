/* convert_threads.c: convert runs of a module's ops at the same time, for a pass with
 * `by_function`.
 *
 * A thread holds the context's lock for an op that is in a symbol table or whose rules use symbols.
 * It waits for the earlier runs before it adds a name, so the result is that of one thread. Each
 * function is verified at once, which also gives a thread work while another has the lock. */
#include "ir/support/parallel.h"
#include "ir/verify/verifier.h"
#include "ir/verify/work.h"
#include "passes/rewrite/conversion_driver.h"

enum { RUNS_PER_THREAD = 32 };

typedef struct Runs {
    const ConversionDriver *main;
    const Op *table;
    OpVec ops;
    size_t count, work;
    bool verifies;
    Map changing;        /* see SharedSymbols */
    Leftover *leftovers; /* the first of each */
    _Atomic bool changed, has_unverified;
} Runs;

/* The op's body may end up in another op, which then takes its place. */
static void convert_and_verify(Runs *runs, ConversionDriver *d, Op *op)
{
    const Block *entry = op->region_count ? op_region(op, 0)->first : NULL;
    d->rewriter.changed = false;
    convert_whole(d, op);
    if (!d->rewriter.changed)
        return;
    if (!runs->changed) /* threads share the flag, so write it only once */
        runs->changed = true;
    verifier_forget(op, op_parent(op));
    if (d->rewriter.will_verify && entry &&
        !(block_parent(entry) && verifies(d->rewriter.ctx, block_parent(entry))))
        runs->has_unverified = true;
}

static Status convert_run(Context *ctx, void *data, size_t index)
{
    Runs *runs = data;
    const OpVec *ops = &runs->ops;
    size_t first = ops->count * index / runs->count, end = ops->count * (index + 1) / runs->count;
    RuleEnvironment environment = runs->main->environment;
    environment.shared_symbols = &(SharedSymbols){runs->table, &runs->changing, ops->items + end};
    ConversionDriver d;
    open_driver(&d, ctx, runs->main->converter.pass, environment);
    d.rewriter.will_verify = runs->verifies;
    for (size_t i = first; i < end; i++)
        convert_and_verify(runs, &d, ops->items[i]);
    if (first_leftover(&d))
        runs->leftovers[index] = *first_leftover(&d);
    close_driver(&d);
    return true;
}

/* The rules for the table itself may have erased or moved its ops. */
static bool ops_stand_alone(const Op *table, const OpVec *ops)
{
    for_each_item(op, ops)
        if (is_gone(*op) || op_parent(*op) != table || (*op)->operand_count ||
            (*op)->result_count || ((*op)->region_count && !op_has(*op, TRAIT_ISOLATED)))
            return false;
    return true;
}

static void run_in_parallel(Context *ctx, void *data)
{
    Runs *runs = data;
    parallel_for(ctx, runs->count, runs->work, convert_run, runs);
}

static Map changing_symbols(ConversionDriver *d, const OpVec *ops)
{
    Map changing = {0};
    for_each_item(op, ops)
        if (symbol_name(*op) && !is_always_left(&d->converter, (*op)->def))
            map_put(d->converter.arena, &changing, symbol_name(*op), op);
    return changing;
}

bool convert_on_threads(ConversionDriver *d, const Op *table, uint32_t first)
{
    Converter *c = &d->converter;
    if (!c->pass->by_function || !op_has(table, TRAIT_SYMBOL_TABLE) || d->altered.count ||
        c->ctx->shared->explained_rule || d->inputs.count == first)
        return false;
    OpVec ops = {d->inputs.items + first, .count = d->inputs.count - first};
    size_t work = work_to_share(c->ctx, table, ops.items, ops.count);
    size_t width = parallel_width(c->ctx, ops.count, work);
    if (width == 1 || !ops_stand_alone(table, &ops))
        return false;
    Runs runs = {
        d, table, ops, width * RUNS_PER_THREAD, work, .changing = changing_symbols(d, &ops)};
    /* The ops beside a nested table are not verified as they are converted, so all must be later.
     */
    runs.verifies = d->rewriter.will_verify && table == d->environment.root;
    runs.leftovers = arena_array(c->arena, Leftover, runs.count);
    lend_arena(d->environment.symbols->arena, run_in_parallel, &runs);
    for (size_t i = 0; i < runs.count; i++)
        if (runs.leftovers[i].op)
            vec_push(c->arena, &d->leftovers, runs.leftovers[i]);
    d->rewriter.changed |= runs.changed;
    d->rewriter.has_verified_parts = runs.verifies && !runs.has_unverified;
    d->inputs.count = first;
    return true;
}
