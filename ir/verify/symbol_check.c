/* symbol_check.c: check that a table's names are unique, and the ops that refer to them. */
#include "ir/verify/symbol_check.h"
#include "ir/expr/hook.h"
#include "ir/ops/definition.h"
#include "ir/support/parallel.h"

enum { USERS_PER_JOB = 128 };

static Status check_unique_names(Verifier *verifier, const Op *table)
{
    Context *ctx = verifier->ctx;
    if (table->region_count != 1 || !region_has_one_block(op_region(table, 0)))
        return op_error(ctx, table, "Operations with a 'SymbolTable' must have exactly one %s",
                        table->region_count != 1 ? "region" : "block");
    const Block *body = op_region(table, 0)->first;
    if (body->first == body->last)
        return true;
    symbols_index(verifier->symbols, table);
    if (!verifier->symbols->has_duplicates)
        return true;
    for_each_op(op, op_region(table, 0)->first) {
        Attr name = symbol_name(op);
        const Op *first = name ? symbols_find(verifier->symbols, table, name) : op;
        if (first != op)
            return op_plain_error(ctx, op, "redefinition of symbol named '%s'", name->data) ||
                   note_at(ctx, first->loc, "see existing symbol definition here");
    }
    return true;
}

static Status check_markers(Verifier *verifier, const Op *table)
{
    for (size_t i = 0; i < dictionary_count(table->attributes); i++) {
        const Hook *check = symbol_table_marker(verifier->ctx, table, i);
        verifier->stage = STAGE_SYMBOLS;
        if (check && !calling(verifier->ctx, check)->verify(verifier, (Op *)table))
            return false;
    }
    return true;
}

/* Nothing can be said of a reference that a partial table does not resolve. */
static bool is_checkable(Verifier *verifier, const Op *user)
{
    return !verifier->symbols_are_partial ||
           !op_names_absent_symbol(verifier->symbols, verifier->symbols->arena, user);
}

/* A function is fetched first, then its list of users, and then those. */
static ALWAYS_INLINED void prefetch_users(Op *const *users, size_t count)
{
    enum { AHEAD = 3, MOST_USERS = 4 };
    if (count <= 3 * AHEAD)
        return;
    prefetch_op(users[3 * AHEAD]);
    __builtin_prefetch(op_verified(users[2 * AHEAD]));
    const Verified *near = op_verified(users[AHEAD]);
    for (size_t i = 0; near && i < near->count && i < MOST_USERS; i++)
        prefetch_op(near->items[i]);
}

static Status check_users(Verifier *verifier, Op *const *users, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Op *op = users[i];
        prefetch_users(users + i, count - i);
        if (is_checkable(verifier, op) && !verify_declared(verifier, op, STAGE_SYMBOLS))
            return false;
        const Verified *inner = op_verified(op);
        if (inner && !check_users(verifier, inner->items, inner->count))
            return false;
    }
    return true;
}

typedef struct Trial {
    const Symbols *symbols;
    Op *const *users;
    size_t count, work;
    bool valid;
} Trial;

static Status try_some(Context *ctx, void *data, size_t index)
{
    const Trial *trial = data;
    size_t first = index * USERS_PER_JOB, left = trial->count - first;
    Symbols symbols = {.arena = scratch_open(ctx), .outer = trial->symbols};
    Verifier verifier = {ctx, scratch_open(ctx), &symbols, .notes_arena = symbols.arena};
    bool valid =
        check_users(&verifier, trial->users + first, left < USERS_PER_JOB ? left : USERS_PER_JOB);
    scratch_close(verifier.scratch);
    scratch_close(symbols.arena);
    return valid;
}

static size_t job_count(const Trial *trial)
{
    return (trial->count + USERS_PER_JOB - 1) / USERS_PER_JOB;
}

static void try_all(Context *ctx, void *data)
{
    Trial *trial = data;
    trial->valid = parallel_for(ctx, job_count(trial), trial->work, try_some, trial);
}

/* Threads only find out whether all users are valid. If not, the caller checks them again in order,
 * to report the first error alone. */
static bool pass_in_parallel(Verifier *verifier, Op *const *users, size_t count)
{
    enum { WORK_PER_USER = 8 };
    Trial trial = {verifier->symbols, users, count, count * WORK_PER_USER, false};
    return !verifier->symbols_are_partial &&
           parallel_width(verifier->ctx, job_count(&trial), trial.work) > 1 &&
           protect_quietly(verifier->ctx, try_all, &trial) && trial.valid;
}

Status check_symbol_table(Verifier *verifier, const Op *table, Op *const *users, size_t count)
{
    Symbols symbols = {.arena = scratch_open(verifier->ctx)};
    verifier->symbols = &symbols;
    verifier->symbols_are_partial = symbol_table_is_partial(table);
    bool valid = check_unique_names(verifier, table) && check_markers(verifier, table) &&
                 (pass_in_parallel(verifier, users, count) || check_users(verifier, users, count));
    verifier->symbols = NULL;
    scratch_close(symbols.arena);
    return valid;
}
