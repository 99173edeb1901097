/* memo.c: open-addressed tables that are only added to, under the context's lock.
 *
 * An entry's key is written last. A table that is outgrown stays, since others may be reading it.
 */
#include "ir/support/context.h"
#include <stdatomic.h>

typedef struct MemoEntry {
    _Atomic(Attr) key;
    const void *value;
} MemoEntry;

typedef struct Memo {
    size_t count, capacity;
    MemoEntry entries[];
} Memo;

enum { FIRST_CAPACITY = 16 };

/* The key's entry, or the one that was free where it belongs. */
static MemoEntry *probe(Memo *memo, Attr key)
{
    for (size_t i = hash_mix(0, (uintptr_t)key);; i++) {
        MemoEntry *entry = &memo->entries[i & (memo->capacity - 1)];
        Attr found = entry->key;
        if (!found || found == key)
            return entry;
    }
}

static void add(Memo *memo, Attr key, const void *value)
{
    MemoEntry *entry = probe(memo, key);
    if (entry->key)
        return;
    entry->value = value;
    atomic_store_explicit(&entry->key, key, memory_order_release);
    memo->count++;
}

/* `old` may be NULL. */
static Memo *grown(Arena *arena, const Memo *old)
{
    size_t capacity = old ? 4 * old->capacity : FIRST_CAPACITY;
    Memo *memo = arena_zeroed(arena, sizeof *memo + capacity * sizeof(MemoEntry), 1);
    memo->capacity = capacity;
    for (size_t i = 0; old && i < old->capacity; i++)
        if (old->entries[i].key)
            add(memo, old->entries[i].key, old->entries[i].value);
    return memo;
}

const void *memo_recall(const Context *ctx, MemoKind kind, Attr key)
{
    Memo *memo = ctx->shared->memos[kind];
    const MemoEntry *entry = memo ? probe(memo, key) : NULL;
    return entry && entry->key == key ? entry->value : NULL;
}

void memo_remember(Context *ctx, MemoKind kind, Attr key, const void *value)
{
    context_lock(ctx);
    Memo *memo = ctx->shared->memos[kind];
    if (!memo || memo->count >= memo->capacity / 2)
        ctx->shared->memos[kind] = memo = grown(ctx->lasting, memo);
    add(memo, key, value);
    context_unlock(ctx);
}

void memo_forget(Context *ctx, MemoKind kind)
{
    ctx->shared->memos[kind] = NULL;
}
