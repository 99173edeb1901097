/* verdict.c: run an op's checks, and remember those that hold for all ops with its key.
 *
 * The verifier sees every op after every pass, and most ops repeat one another's definition,
 * properties and types. A direct-mapped table holds that whole key, so a hit is exact. Each thread
 * has its own, as an entry that another has written costs as much to fetch as to work out. Ops with
 * properties of their own, such as constants, repeat less, so they have one half of the table and
 * cannot crowd out the others.
 *
 * Checks that run after the regions are remembered only for ops that read `region_types`. Those
 * types take the place of the attributes in the key, which also tells the two stages apart. */
#include "ir/ops/op_key.h"
#include "ir/traits/inference.h"
#include "ir/verify/check.h"

enum {
    HALF_BITS = 11,
    VERDICT_COUNT = 2 << HALF_BITS,
    /* On fewer ops, faulting in the table's pages costs more than its hits save. */
    OPS_BEFORE_TABLE = 200,
};

/* A bit for each check still to run. Checks past the last bit share it. */
typedef uint32_t CheckSet;
#define ALL_CHECKS UINT32_MAX
#define LAST_CHECKS ((CheckSet)1 << 31)

typedef struct Verdict {
    _Alignas(CACHE_LINE) CheckSet remaining;
    OpKey key;
} Verdict;

typedef struct Verdicts {
    /* More bits of each hash, so that a miss need not fetch an entry. */
    uint16_t tags[VERDICT_COUNT];
    Verdict all[VERDICT_COUNT];
} Verdicts;

NOT_INLINED static Verdicts *new_table(Context *ctx)
{
    if (++ctx->memos.unremembered_count < OPS_BEFORE_TABLE)
        return NULL;
    char *memory = arena_zeroed(ctx->terms, sizeof(Verdicts) + CACHE_LINE, 1);
    return ctx->shared->verdicts[ctx->thread_index] =
               (void *)(memory + -(uintptr_t)memory % CACHE_LINE);
}

/* NULL while it is not worth having. */
static Verdicts *verdict_table(Context *ctx)
{
    Verdicts *table = ctx->shared->verdicts[ctx->thread_index];
    return likely(table) ? table : new_table(ctx);
}

/* Runs the checks of the set, and leaves in it those that looked at the IR. */
static Status run_checks(Verifier *verifier, Op *op, Stage stage, Type region_types, CheckSet *set)
{
    Checker c = {verifier->ctx, op, verifier, .eval = {.ctx = verifier->ctx, .op = op}};
    Recall recall;
    prefetch_terms_after(op->properties);
    verifier->stage = stage;
    c.eval.is_verifying = true;
    c.eval.recall = &recall;
    c.eval.arena = verifier->scratch;
    c.eval.region_types = region_types;
    c.eval.symbols = stage == STAGE_SYMBOLS ? verifier->symbols : NULL;
    CheckSet wanted = *set, seen = 0, bit = 1;
    for_each_item(check, &op->def->checks[stage]) {
        if (wanted & bit) {
            c.check = *check;
            c.eval.saw_ir = false;
            if (!c.check->run(&c))
                return false;
            seen |= c.eval.saw_ir ? bit : 0;
        }
        bit = bit << 1 | (bit & LAST_CHECKS);
    }
    *set = seen;
    arena_reset(verifier->scratch);
    return true;
}

/* The types of the op's regions, or NULL if its verdict at this stage does not depend on them. */
static Type late_key(Verifier *verifier, const Op *op, Stage stage)
{
    if (stage != STAGE_REGIONS || !op->def->reads_region_types)
        return NULL;
    Type types = op_region_types(verifier->ctx, verifier->scratch, op);
    arena_reset(verifier->scratch);
    return types;
}

NOT_INLINED static Status run_and_remember(Verifier *verifier, Op *op, Stage stage,
                                           Type region_types, Verdict *entry)
{
    CheckSet set = ALL_CHECKS;
    Attr properties = op->properties;
    if (!run_checks(verifier, op, stage, region_types, &set))
        return false;
    op_key(op, region_types, &entry->key);
    entry->key.properties = properties; /* a hook may have changed them */
    entry->remaining = set;
    return true;
}

NOT_INLINED static Status run_some(Verifier *verifier, Op *op, Stage stage, Type region_types,
                                   CheckSet set)
{
    return run_checks(verifier, op, stage, region_types, &set);
}

/* No two symbols have the same name, so their verdicts would never be used again. */
static bool may_repeat(const Op *op)
{
    return op_has_key(op) && !(op_has(op, TRAIT_SYMBOL) && op->properties);
}

/* The region types take the place of the attributes: a check that reads those runs for each op. */
static ALWAYS_INLINED Status recall_or_run(Verifier *verifier, Op *op, Stage stage,
                                           Type region_types)
{
    Verdicts *table = verdict_table(verifier->ctx);
    if (!table || !may_repeat(op))
        return run_some(verifier, op, stage, region_types, ALL_CHECKS);
    uint64_t hash = op_key_hash(op, region_types);
    size_t half = op->properties != op->def->default_properties;
    size_t index = half << HALF_BITS | hash >> (64 - HALF_BITS);
    Verdict *entry = &table->all[index];
    if (table->tags[index] != (uint16_t)hash || !op_key_is(op, region_types, &entry->key)) {
        table->tags[index] = (uint16_t)hash;
        return run_and_remember(verifier, op, stage, region_types, entry);
    }
    CheckSet remaining = entry->remaining;
    bool valid = !remaining || run_some(verifier, op, stage, region_types, remaining);
    assert(!valid || run_some(verifier, op, stage, region_types, ALL_CHECKS));
    return valid;
}

NOT_INLINED static Status verify_later(Verifier *verifier, Op *op, Stage stage)
{
    Type region_types = late_key(verifier, op, stage);
    return region_types ? recall_or_run(verifier, op, stage, region_types)
                        : run_some(verifier, op, stage, NULL, ALL_CHECKS);
}

Status verify_declared(Verifier *verifier, Op *op, Stage stage)
{
    if (op->def->checks[stage].count == 0)
        return true;
    return stage == STAGE_OP ? recall_or_run(verifier, op, STAGE_OP, NULL)
                             : verify_later(verifier, op, stage);
}

static void verify_alone(Context *ctx, void *op)
{
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    if (!verify_declared(&verifier, op, STAGE_OP))
        context_unwind(ctx);
    scratch_close(verifier.scratch);
}

bool is_well_formed(Context *ctx, Op *op)
{
    return protect_quietly(ctx, verify_alone, op);
}
