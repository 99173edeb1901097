/* verdict.c: run an op's checks, and remember those that hold for all ops with its key.
 *
 * The verifier sees every op after every pass, and most ops repeat one another's definition,
 * properties and types. A direct-mapped table holds that whole key, so a hit is exact. All threads
 * share it without a lock: an entry's version is odd while it is being written, and a reader that
 * sees the version change takes the entry for a miss. Ops with properties of their own, such as
 * constants, repeat less, so they have one half of the table and cannot crowd out the others.
 *
 * Checks that run after the regions are remembered only for ops that read `region_types`. Those
 * types take the place of the attributes in the key, which also tells the two stages apart. */
#include "ir/ops/op_key.h"
#include "ir/traits/inference.h"
#include "ir/verify/check.h"
#include <stdatomic.h>

enum {
    HALF_BITS = 11,
    VERDICT_COUNT = 2 << HALF_BITS,
    /* On fewer ops, faulting in the table's pages costs more than its hits save. */
    OPS_BEFORE_TABLE = 200,
};

/* A bit for each check still to run. Checks past the last bit share it. */
typedef uint32_t CheckSet;
#define ALL_CHECKS UINT32_MAX

typedef struct Verdict {
    _Atomic uint32_t version;
    _Atomic CheckSet remaining;
    _Atomic uint64_t key[countof(((OpKey *)0)->words) + 1]; /* one more fills two cache lines */
} Verdict;

#define load(field) atomic_load_explicit(&(field), memory_order_acquire)
#define store(field, value) atomic_store_explicit(&(field), value, memory_order_release)

static Verdict *entry_for(Verdict *table, const OpKey *key)
{
    size_t half = key->properties != key->def->default_properties;
    return &table[half << HALF_BITS | op_key_hash(key) >> (64 - HALF_BITS)];
}

static bool look_up(Verdict *entry, const OpKey *key, CheckSet *remaining)
{
    uint32_t version = load(entry->version);
#pragma GCC unroll OP_KEY_HEAD
    for (size_t i = 0; i < OP_KEY_HEAD; i++)
        if (load(entry->key[i]) != key->words[i])
            return false;
    for (size_t i = OP_KEY_HEAD, size = op_key_size(key); i < size; i++)
        if (load(entry->key[i]) != key->words[i])
            return false;
    *remaining = load(entry->remaining);
    return !(version & 1) && version == load(entry->version);
}

static void remember(Verdict *entry, const OpKey *key, CheckSet remaining)
{
    uint32_t version = load(entry->version);
    if (version & 1 || !atomic_compare_exchange_strong(&entry->version, &version, version + 1))
        return;
    for (size_t i = 0; i < op_key_size(key); i++)
        store(entry->key[i], key->words[i]);
    store(entry->remaining, remaining);
    store(entry->version, version + 2);
}

/* NULL while it is not worth having. */
static Verdict *verdict_table(Context *ctx)
{
    Shared *shared = ctx->shared;
    Verdict *table = atomic_load_explicit(&shared->verdicts, memory_order_acquire);
    if (likely(table) || atomic_fetch_add(&shared->unremembered_count, 1) != OPS_BEFORE_TABLE)
        return table;
    context_lock(ctx);
    char *memory = arena_zeroed(ctx->lasting, VERDICT_COUNT + 1, sizeof(Verdict));
    context_unlock(ctx);
    table = (void *)(memory + -(uintptr_t)memory % CACHE_LINE);
    atomic_store_explicit(&shared->verdicts, table, memory_order_release);
    return table;
}

/* Runs the checks of the set, and leaves in it those that looked at the IR. */
static Status run_checks(Verifier *verifier, Op *op, Stage stage, Type region_types, CheckSet *set)
{
    Checker c = {verifier->ctx, op, verifier, .eval = {.ctx = verifier->ctx, .op = op}};
    Recall recall;
    c.eval.recall = &recall;
    c.eval.arena = verifier->scratch;
    c.eval.region_types = region_types;
    c.eval.symbols = stage == STAGE_SYMBOLS ? verifier->symbols : NULL;
    CheckSet wanted = *set;
    *set = 0;
    for (size_t i = (size_t)__builtin_ctz(wanted); i < op->def->checks[stage].count; i++) {
        CheckSet bit = (CheckSet)1 << (i < 31 ? i : 31);
        if (!(wanted & bit))
            continue;
        c.check = op->def->checks[stage].items[i];
        c.eval.saw_ir = false;
        if (!c.check->run(&c))
            return false;
        *set |= c.eval.saw_ir ? bit : 0;
    }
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

Status verify_declared(Verifier *verifier, Op *op, Stage stage)
{
    if (op->def->checks[stage].count == 0)
        return true;
    verifier->stage = stage;
    CheckSet set = ALL_CHECKS, remaining;
    Type region_types = late_key(verifier, op, stage);
    Verdict *table = stage == STAGE_OP || region_types ? verdict_table(verifier->ctx) : NULL;
    OpKey key;
    /* No two symbols have the same properties, so their verdicts would never be used again. */
    if (!table || op_has(op, TRAIT_SYMBOL) || !op_key(op, &key))
        return run_checks(verifier, op, stage, region_types, &set);
    key.attributes = region_types; /* a check that reads attributes runs for each op */
    Verdict *entry = entry_for(table, &key);
    if (look_up(entry, &key, &remaining)) {
        bool valid = !remaining || run_checks(verifier, op, stage, region_types, &remaining);
        assert(!valid || run_checks(verifier, op, stage, region_types, &set));
        return valid;
    }
    if (!run_checks(verifier, op, stage, region_types, &set))
        return false;
    remember(entry, &key, set);
    return true;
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
