/* verdict.c: run an op's checks, and remember which of them passed for good.
 *
 * The verifier sees every op after every pass, and most ops repeat one another's definition,
 * properties and types. A direct-mapped table holds that whole key, so a hit is exact. All threads
 * share it without a lock: an entry's version is odd while it is being written, and a reader that
 * sees the version change takes the entry for a miss. Ops with properties of their own, such as
 * constants, repeat less, so they have one half of the table and cannot crowd out the others. */
#include "ir/check.h"
#include <stdatomic.h>

enum {
    HALF_BITS = 11,
    VERDICT_COUNT = 2 << HALF_BITS,
    CACHE_LINE = 64,
    MOST_TYPES = 10, /* with which an entry fills one line */
    /* A small input is done before the table's pages would be. */
    OPS_BEFORE_TABLE = 200,
};

/* A bit for each check still to run. Checks past the last bit share it. */
typedef uint32_t CheckSet;
#define ALL_CHECKS UINT32_MAX

typedef struct Verdict {
    _Atomic uint32_t version;
    _Atomic CheckSet remaining;
    _Atomic uint64_t shape;
    _Atomic(Attr) properties;
    _Atomic uint32_t types[MOST_TYPES];
} Verdict;

#define load(field) atomic_load_explicit(&(field), memory_order_acquire)
#define store(field, value) atomic_store_explicit(&(field), value, memory_order_release)

/* The definition and the counts; 0 if the op has too many parts. */
static uint64_t shape_of(const Op *op)
{
    if (op->operand_count + op->result_count > MOST_TYPES ||
        (op->region_count | op->successor_count) > UINT8_MAX)
        return 0;
    return ((uint64_t)op->def->id + 1) << 32 | op->operand_count | op->result_count << 8 |
           op->region_count << 16 | op->successor_count << 24;
}

static Verdict *entry_for(Verdict *table, const Op *op, uint64_t shape)
{
    uint64_t hash = shape + (uintptr_t)op->properties;
    for (size_t i = 0; i < op->operand_count; i++)
        hash = 33 * hash + (uintptr_t)op_operand(op, i)->type;
    for (size_t i = 0; i < op->result_count; i++)
        hash = 33 * hash + (uintptr_t)op_result(op, i)->type;
    size_t half = op->properties != op->def->default_properties;
    return &table[half << HALF_BITS | hash_mix(0, hash) >> (64 - HALF_BITS)];
}

static bool recall(Verdict *entry, const Op *op, uint64_t shape, CheckSet *remaining)
{
    uint32_t version = load(entry->version);
    if (load(entry->shape) != shape || load(entry->properties) != op->properties)
        return false;
    _Atomic uint32_t *type = entry->types;
    for (const Use *use = op->operands, *end = use + op->operand_count; use < end; use++)
        if (load(*type++) != use->value->type->id)
            return false;
    for (size_t i = 0, count = op->result_count; i < count; i++)
        if (load(*type++) != op_result(op, i)->type->id)
            return false;
    *remaining = load(entry->remaining);
    return !(version & 1) && version == load(entry->version);
}

static void remember(Verdict *entry, const Op *op, uint64_t shape, CheckSet remaining)
{
    uint32_t version = load(entry->version);
    if (version & 1 || !atomic_compare_exchange_strong(&entry->version, &version, version + 1))
        return;
    store(entry->shape, shape);
    store(entry->properties, op->properties);
    for (size_t i = 0; i < op->operand_count; i++)
        store(entry->types[i], op_operand(op, i)->type->id);
    for (size_t i = 0; i < op->result_count; i++)
        store(entry->types[op->operand_count + i], op_result(op, i)->type->id);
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
static bool run_checks(Verifier *verifier, Op *op, Stage stage, CheckSet *set)
{
    Checker c = {verifier->ctx, op, verifier, {.ctx = verifier->ctx, .op = op}};
    c.eval.arena = verifier->scratch;
    c.eval.symbols = stage == STAGE_SYMBOLS ? verifier->symbols : NULL;
    CheckSet wanted = *set;
    *set = 0;
    for (size_t i = (size_t)__builtin_ctz(wanted); i < op->def->checks[stage].count; i++) {
        CheckSet bit = (CheckSet)1 << (i < 31 ? i : 31);
        if (!(wanted & bit))
            continue;
        const Check *check = op->def->checks[stage].items[i];
        c.eval.saw_ir = false;
        if (!check->run(&c, check))
            return false;
        *set |= c.eval.saw_ir ? bit : 0;
    }
    arena_reset(verifier->scratch);
    return true;
}

bool verify_declared(Verifier *verifier, Op *op, Stage stage)
{
    if (op->def->checks[stage].count == 0)
        return true;
    CheckSet set = ALL_CHECKS, remaining;
    Verdict *table = stage == STAGE_OP ? verdict_table(verifier->ctx) : NULL;
    uint64_t shape = table ? shape_of(op) : 0;
    /* No two symbols have the same properties. */
    if (!shape || op_has(op, TRAIT_SYMBOL))
        return run_checks(verifier, op, stage, &set);
    Verdict *entry = entry_for(table, op, shape);
    if (recall(entry, op, shape, &remaining))
        return !remaining || run_checks(verifier, op, stage, &remaining);
    if (!run_checks(verifier, op, stage, &set))
        return false;
    remember(entry, op, shape, set);
    return true;
}
