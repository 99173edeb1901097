/* interner.c: find the one term of each key. Threads search and add without a lock.
 *
 * A lookup in a large table misses the processor's cache. Most new terms have a child that is new
 * too, so each term points at the first parent that was made of it, and that parent stays out of
 * the table.
 *
 * The table is open-addressed. A bucket is one word, a hash and a place, so that the table is small
 * and a probe touches no term but the one it is after. Pages lead from places to terms. A thread
 * takes a page at a time, under the lock, and only then does the table grow: the free buckets of
 * the old one are frozen, and whoever meets one waits for the lock and starts again. */
#include "ir/terms/interner.h"
#include <stdatomic.h>

typedef struct Buckets {
    size_t capacity;
    _Atomic uint64_t words[];
} Buckets;

typedef struct Interner {
    _Atomic(Buckets *) buckets;
    _Atomic(Attr **) pages;
    uint32_t page_count, page_capacity;
    atomic_uint id_count, flags_seen;
} Interner;

enum { PAGE_PLACES = 256, IDS_AT_ONCE = 256, FIRST_CAPACITY = 1024, FREE = 0, FROZEN = 1 };

#define load(object) atomic_load_explicit(object, memory_order_acquire)
#define store(object, value) atomic_store_explicit(object, value, memory_order_release)

static uint64_t key_hash(const TermKey *key)
{
    uint64_t hash = hash_mix((uint64_t)key->kind << 56, (uint64_t)key->number);
    for (size_t i = 0; i < key->count; i++)
        hash = hash_mix(hash, (uintptr_t)key->children[i]);
    if (key->size == sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, key->data, sizeof word);
        return hash_mix(hash_mix(hash, word), 0);
    }
    return key->size ? hash_bytes(key->data, key->size, hash) : hash_mix(hash, 0);
}

static bool key_matches(const TermKey *key, Attr term)
{
    if (term->kind != key->kind || term->number != key->number || term->count != key->count ||
        term->size != key->size)
        return false;
    for (size_t i = 0; i < key->count; i++)
        if (term->children[i] != key->children[i])
            return false;
    if (key->size == sizeof(uint64_t)) /* a number, whose comparison needs no call */
        return memcmp(term->data, key->data, sizeof(uint64_t)) == 0;
    return !key->size || memcmp(term->data, key->data, key->size) == 0;
}

static size_t buckets_size(size_t capacity)
{
    return sizeof(Buckets) + capacity * sizeof(uint64_t);
}

static Buckets *new_buckets(Context *ctx, size_t capacity)
{
    Buckets *buckets = arena_zeroed(ctx->lasting, buckets_size(capacity), 1);
    buckets->capacity = capacity;
    return buckets;
}

void interner_init(Context *ctx)
{
    ctx->shared->interner = arena_new(ctx->lasting, Interner);
    store(&ctx->shared->interner->buckets, new_buckets(ctx, FIRST_CAPACITY));
}

/* Puts `word` in a free bucket. False, with what is there in `*found`, if it is no longer free. */
static bool take_bucket(const Context *ctx, _Atomic uint64_t *bucket, uint64_t word,
                        uint64_t *found)
{
    if (ctx->shared->forked)
        return atomic_compare_exchange_strong(bucket, found, word);
    store(bucket, word);
    return true;
}

/* Other threads may still be reading the old table, which then stays. A large table grows by less,
 * so that more of it is in the processor's cache. */
static void grow_buckets(Context *ctx, Interner *interner)
{
    enum { LARGE = 1 << 16 };
    Buckets *old = load(&interner->buckets);
    Buckets *grown = new_buckets(ctx, (old->capacity < LARGE ? 4 : 2) * old->capacity);
    for (size_t i = 0; i < old->capacity; i++) {
        uint64_t word = load(&old->words[i]);
        if (word == FREE && take_bucket(ctx, &old->words[i], FROZEN, &word))
            continue;
        size_t place = word >> 32 & (grown->capacity - 1);
        while (load(&grown->words[place]) != FREE)
            place = (place + 1) & (grown->capacity - 1);
        store(&grown->words[place], word);
    }
    store(&interner->buckets, grown);
    if (!ctx->shared->forked)
        arena_release(ctx->lasting, old, buckets_size(old->capacity));
}

static void grow_pages(Context *ctx, Interner *interner)
{
    uint32_t capacity = 2 * interner->page_capacity + 8;
    Attr **pages = arena_array(ctx->lasting, Attr *, capacity);
    for (size_t i = 0; i < interner->page_count; i++)
        pages[i] = load(&interner->pages)[i];
    store(&interner->pages, pages);
    interner->page_capacity = capacity;
}

static void take_page(Context *ctx, Interner *interner)
{
    context_lock(ctx);
    size_t first = (size_t)interner->page_count * PAGE_PLACES;
    if (first + PAGE_PLACES > load(&interner->buckets)->capacity / 8 * 5)
        grow_buckets(ctx, interner);
    if (interner->page_count == interner->page_capacity)
        grow_pages(ctx, interner);
    Attr *page = arena_alloc(ctx->terms, PAGE_PLACES * sizeof(Attr));
    load(&interner->pages)[interner->page_count++] = page;
    ctx->next_term_place = (uint32_t)first;
    context_unlock(ctx);
}

static Attr *place_of(Interner *interner, uint32_t place)
{
    return &load(&interner->pages)[place / PAGE_PLACES][place % PAGE_PLACES];
}

/* The key's term, or NULL with `*bucket` where it belongs, which may be frozen. */
static inline Attr find(Interner *interner, const TermKey *key, uint32_t hash,
                        _Atomic uint64_t **bucket)
{
    Buckets *buckets = load(&interner->buckets);
    for (size_t i = hash;; i++) {
        *bucket = &buckets->words[i & (buckets->capacity - 1)];
        uint64_t word = load(*bucket);
        if (word <= FROZEN)
            return NULL;
        if (word >> 32 == hash && key_matches(key, *place_of(interner, (uint32_t)word)))
            return *place_of(interner, (uint32_t)word);
    }
}

/* A location prints only on request, so it alone must not make the printer search for aliases. */
static void note_flags(Interner *interner, Attr term)
{
    if (!attr_is_location(term) && term->flags & ~load(&interner->flags_seen))
        atomic_fetch_or(&interner->flags_seen, term->flags);
}

static struct Term *new_term(Context *ctx, const TermKey *key, TermMaker *make)
{
    Interner *interner = ctx->shared->interner;
    struct Term *term = make(ctx, key);
    if (ctx->next_term_id % IDS_AT_ONCE == 0) {
        if (load(&interner->id_count) > INT32_MAX)
            fail_out_of_memory(ctx);
        ctx->next_term_id = atomic_fetch_add(&interner->id_count, IDS_AT_ONCE);
    }
    term->id = ctx->next_term_id++;
    note_flags(interner, term);
    return term;
}

static Attr insert(Context *ctx, const TermKey *key, uint32_t hash, Attr term)
{
    Interner *interner = ctx->shared->interner;
    if (ctx->next_term_place % PAGE_PLACES == 0)
        take_page(ctx, interner);
    uint32_t place = ctx->next_term_place++;
    *place_of(interner, place) = term;
    for (;;) {
        _Atomic uint64_t *bucket;
        Attr other = find(interner, key, hash, &bucket);
        uint64_t found = FREE;
        if (other)
            return other;
        if (take_bucket(ctx, bucket, (uint64_t)hash << 32 | place, &found))
            return term;
        if (found == FROZEN) {
            context_lock(ctx);
            context_unlock(ctx);
        }
    }
}

/* `made` is a term for the key that no other thread has seen, or NULL. The top bit of the hash
 * keeps a bucket in use apart from FREE and FROZEN. */
static Attr intern_in_table(Context *ctx, const TermKey *key, TermMaker *make, Attr made)
{
    uint32_t hash = (uint32_t)key_hash(key) | 1u << 31;
    _Atomic uint64_t *bucket;
    Attr term = find(ctx->shared->interner, key, hash, &bucket);
    return term ? term : insert(ctx, key, hash, made ? made : new_term(ctx, key, make));
}

static struct Term *newest_child(const TermKey *key)
{
    Attr newest = NULL;
    for (size_t i = 0; i < key->count; i++)
        if (key->children[i] && (!newest || key->children[i]->id > newest->id))
            newest = key->children[i];
    return (struct Term *)newest;
}

Attr intern(Context *ctx, const TermKey *key, TermMaker *make)
{
    struct Term *child = newest_child(key);
    Attr parent = child ? load(&child->first_parent) : NULL, made = NULL;
    if (child && !parent) {
        made = new_term(ctx, key, make);
        if (atomic_compare_exchange_strong(&child->first_parent, &parent, made))
            return made;
    }
    return parent && key_matches(key, parent) ? parent : intern_in_table(ctx, key, make, made);
}

uint32_t term_count(Context *ctx)
{
    return load(&ctx->shared->interner->id_count);
}

unsigned term_flags_seen(Context *ctx)
{
    return load(&ctx->shared->interner->flags_seen);
}
