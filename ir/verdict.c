/* verdict.c: run an op's checks, and remember which of them passed for good.
 *
 * The verifier sees every op after every pass, and most ops repeat one another's definition,
 * properties and types. A direct-mapped table holds that whole key, so a hit is exact. All threads
 * share it without a lock: an entry's version is odd while it is being written, and a reader that
 * sees the version change takes the entry for a miss. */
#include "ir/check.h"
#include <stdatomic.h>

enum {
    VERDICT_COUNT = 4096,
    KEY_WORDS = 14,
    KEY_TYPES = KEY_WORDS - 3,
    /* A small input is done before the table's pages would be. */
    OPS_BEFORE_TABLE = 200,
};

/* A bit for each check still to run. Checks past the last bit share it. */
typedef uint32_t CheckSet;
#define ALL_CHECKS UINT32_MAX

typedef struct Verdict {
    _Atomic uint32_t version;
    _Atomic CheckSet remaining;
    _Atomic uint32_t key[KEY_WORDS];
} Verdict;

typedef struct Key {
    uint32_t words[KEY_WORDS];
    uint32_t count;
} Key;

/* False if the op has too many parts. */
static bool make_key(const Op *op, Key *key)
{
    if (op->operand_count + op->result_count > KEY_TYPES ||
        (op->region_count | op->successor_count) > UINT8_MAX)
        return false;
    uint32_t *word = key->words;
    *word++ = op->def->id + 1;
    *word++ = op->operand_count | op->result_count << 8 | op->region_count << 16 |
              op->successor_count << 24;
    *word++ = op->properties ? op->properties->id + 1 : 0;
    for (size_t i = 0; i < op->operand_count; i++)
        *word++ = op_operand(op, i)->type->id;
    for (size_t i = 0; i < op->result_count; i++)
        *word++ = op_result(op, i)->type->id;
    key->count = (uint32_t)(word - key->words);
    return true;
}

static Verdict *entry_for(Verdict *table, const Key *key)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < key->count; i++)
        hash = (hash + key->words[i]) * 0x9E3779B1u;
    return &table[hash / (UINT32_MAX / VERDICT_COUNT + 1)];
}

static bool recall(Verdict *entry, const Key *key, CheckSet *remaining)
{
    uint32_t version = atomic_load_explicit(&entry->version, memory_order_acquire);
    for (size_t i = 0; i < key->count; i++)
        if (atomic_load_explicit(&entry->key[i], memory_order_acquire) != key->words[i])
            return false;
    *remaining = atomic_load_explicit(&entry->remaining, memory_order_acquire);
    return !(version & 1) && version == atomic_load_explicit(&entry->version, memory_order_relaxed);
}

static void remember(Verdict *entry, const Key *key, CheckSet remaining)
{
    uint32_t version = atomic_load_explicit(&entry->version, memory_order_relaxed);
    if (version & 1 || !atomic_compare_exchange_strong(&entry->version, &version, version + 1))
        return;
    for (size_t i = 0; i < key->count; i++)
        atomic_store_explicit(&entry->key[i], key->words[i], memory_order_release);
    atomic_store_explicit(&entry->remaining, remaining, memory_order_release);
    atomic_store_explicit(&entry->version, version + 2, memory_order_release);
}

/* NULL while it is not worth having. */
static Verdict *verdict_table(Context *ctx)
{
    Shared *shared = ctx->shared;
    Verdict *table = atomic_load_explicit(&shared->verdicts, memory_order_acquire);
    if (likely(table) || atomic_fetch_add(&shared->unremembered_count, 1) != OPS_BEFORE_TABLE)
        return table;
    context_lock(ctx);
    table = arena_array(ctx->lasting, Verdict, VERDICT_COUNT);
    context_unlock(ctx);
    atomic_store_explicit(&shared->verdicts, table, memory_order_release);
    return table;
}

/* Runs the checks of the set, and leaves in it those that looked at the IR. */
static bool run_checks(Verifier *verifier, Op *op, Stage stage, CheckSet *set)
{
    Checker c = {verifier->ctx, op, verifier, {.ctx = verifier->ctx, .op = op}};
    c.eval.arena = verifier->scratch;
    c.eval.symbols = stage == STAGE_SYMBOLS ? verifier->symbols : NULL;
    CheckSet wanted = *set;
    *set = 0;
    for (size_t i = 0; i < op->def->checks[stage].count; i++) {
        CheckSet bit = (CheckSet)1 << (i < 31 ? i : 31);
        if (!(wanted & bit))
            continue;
        const Check *check = op->def->checks[stage].items[i];
        c.eval.saw_ir = false;
        if (!check->run(&c, check))
            return false;
        *set |= c.eval.saw_ir ? bit : 0;
    }
    return true;
}

bool verify_declared(Verifier *verifier, Op *op, Stage stage)
{
    if (op->def->checks[stage].count == 0)
        return true;
    CheckSet set = ALL_CHECKS, remaining;
    Verdict *table = stage == STAGE_OP ? verdict_table(verifier->ctx) : NULL;
    Key key;
    if (!table || !make_key(op, &key))
        return run_checks(verifier, op, stage, &set);
    Verdict *entry = entry_for(table, &key);
    if (recall(entry, &key, &remaining))
        return !remaining || run_checks(verifier, op, stage, &remaining);
    if (!run_checks(verifier, op, stage, &set))
        return false;
    remember(entry, &key, set);
    return true;
}
