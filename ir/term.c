/* term.c: the interner, an open-addressed table of every term in a context. */
#include "ir/buffer.h"
#include "ir/definition.h"
#include "ir/limits.h"
#include <stdatomic.h>

/* The hash sits beside the pointer, so a probe touches no term but the one it is after. */
typedef struct Bucket {
    uint64_t hash;
    Attr term;
} Bucket;

typedef struct Interner {
    Bucket *buckets;
    uint32_t count, capacity;
    unsigned flags_seen;
} Interner;

enum { FIRST_CAPACITY = 512 };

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
    return !key->size || memcmp(term->data, key->data, key->size) == 0;
}

/* The key's bucket, or the free one where it belongs. A NULL key matches nothing. */
static Bucket *probe(const Interner *interner, uint64_t hash, const TermKey *key)
{
    for (size_t i = hash;; i++) {
        Bucket *bucket = &interner->buckets[i & (interner->capacity - 1)];
        if (!bucket->term || (bucket->hash == hash && key && key_matches(key, bucket->term)))
            return bucket;
    }
}

static void grow(Context *ctx, Interner *interner)
{
    Interner old = *interner;
    size_t capacity = old.capacity ? 4 * (size_t)old.capacity : FIRST_CAPACITY;
    if (capacity > UINT32_MAX)
        fail_out_of_memory(ctx);
    interner->buckets = arena_array(ctx->lasting, Bucket, capacity);
    interner->capacity = (uint32_t)capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.buckets[i].term)
            *probe(interner, old.buckets[i].hash, NULL) = old.buckets[i];
    arena_release(ctx->lasting, old.buckets, old.capacity * sizeof(Bucket));
}

static unsigned own_flags(Attr term)
{
    switch (term->kind) {
    case ATTR_SYMBOL: return TERM_HAS_SYMBOL;
    case TYPE_OPAQUE:
    case ATTR_OPAQUE: return memchr(term->data, '@', term->size) ? TERM_HAS_SYMBOL : 0;
    case TYPE_TUPLE: return term->count > LONGEST_PLAIN_TUPLE ? TERM_HAS_ALIAS : 0;
    case TYPE_DIALECT:
    case ATTR_DIALECT: return term_def(term)->alias ? TERM_HAS_ALIAS : 0;
    case TYPE_UNKNOWN: return TERM_VARIES;
    case ATTR_ALIASED:
    case ATTR_AFFINE_MAP:
    case ATTR_INTEGER_SET: return TERM_HAS_ALIAS;
    case ATTR_DISTINCT: return TERM_HAS_ALIAS | TERM_VARIES;
    case ATTR_DENSE:
    case ATTR_DENSE_STRINGS: return term->number ? 0 : TERM_VARIES;
    case ATTR_SPARSE:
    case ATTR_DENSE_RESOURCE: return TERM_VARIES;
    case LOC_FILE: return TERM_HAS_ALIAS | TERM_HAS_POSITION;
    default: return attr_is_location(term) ? TERM_HAS_ALIAS : 0;
    }
}

static void summarise_children(Context *ctx, struct Term *term)
{
    uint64_t weight = 1 + term->size / sizeof(uint64_t);
    for (size_t i = 0; i < term->count; i++) {
        Attr child = term->children[i];
        if (!child)
            continue;
        term->flags |= child->flags;
        term->depth = child->depth > term->depth ? child->depth : term->depth;
        weight += child->weight;
    }
    term->weight = weight < UINT32_MAX ? (uint32_t)weight : UINT32_MAX;
    if (++term->depth > LIMIT_NESTING)
        fail_at(ctx, ctx->blame, "a type, attribute or location exceeds the nesting limit of %d",
                LIMIT_NESTING);
}

static Attr make_term(Context *ctx, const TermKey *key, bool reserved)
{
    size_t head = sizeof(struct Term) + key->count * sizeof(Attr);
    struct Term *term = arena_alloc(ctx->lasting, head + (reserved ? 0 : key->size + 1));
    char *data = reserved ? (char *)key->data : (char *)term + head;
    *term = (struct Term){.kind = (uint8_t)key->kind,
                          .count = (uint32_t)key->count,
                          .id = ctx->shared->interner->count,
                          .number = key->number,
                          .data = data,
                          .size = key->size};
    for (size_t i = 0; i < key->count; i++)
        term->children[i] = key->children[i];
    if (!reserved && key->size)
        memcpy(data, key->data, key->size);
    data[key->size] = '\0';
    term->flags = (uint8_t)own_flags(term);
    summarise_children(ctx, term);
    return term;
}

static Attr intern(Context *ctx, const TermKey *key, bool reserved)
{
    uint64_t hash = key_hash(key);
    Interner *interner = ctx->shared->interner;
    context_lock(ctx);
    if (unlikely(interner->count >= interner->capacity / 8 * 5))
        grow(ctx, interner);
    Bucket *bucket = probe(interner, hash, key);
    Attr term = bucket->term;
    if (!term) {
        term = make_term(ctx, key, reserved);
        *bucket = (Bucket){hash, term};
        interner->count++;
        /* The locations of ops print only on request, so they alone start no search. */
        interner->flags_seen |= attr_is_location(term) ? 0 : term->flags;
    } else if (reserved) {
        arena_release(ctx->lasting, (void *)key->data, key->size + 1);
    }
    context_unlock(ctx);
    return term;
}

Attr term_intern(Context *ctx, const TermKey *key)
{
    return intern(ctx, key, false);
}

void *term_reserve_data(Context *ctx, size_t size)
{
    context_lock(ctx);
    void *data = arena_alloc(ctx->lasting, size + 1);
    context_unlock(ctx);
    return data;
}

Attr term_intern_reserved(Context *ctx, const TermKey *key)
{
    return intern(ctx, key, true);
}

Attr term_with_children(Context *ctx, Attr term, const Attr *children)
{
    TermKey key = {term->kind, term->number, children, term->count, term->data, term->size};
    return term_intern(ctx, &key);
}

uint32_t term_count(Context *ctx)
{
    context_lock(ctx);
    uint32_t count = ctx->shared->interner->count;
    context_unlock(ctx);
    return count;
}

unsigned term_flags_seen(Context *ctx)
{
    context_lock(ctx);
    unsigned flags = ctx->shared->interner->flags_seen;
    context_unlock(ctx);
    return flags;
}

static const TermText *keep_text(Context *ctx, Attr term)
{
    Arena *scratch = scratch_open(ctx);
    Buffer out = buffer_growing(scratch);
    ctx->shared->services.print_attr(ctx, &out, term);
    Str printed = buffer_text(&out);
    context_lock(ctx);
    TermText *text = arena_alloc(ctx->lasting, sizeof(TermText) + printed.size + 1);
    context_unlock(ctx);
    text->size = printed.size;
    memcpy(text->data, printed.data, printed.size + 1);
    scratch_close(scratch);
    atomic_store_explicit(&((struct Term *)term)->text, text, memory_order_release);
    return text;
}

Str term_text(Context *ctx, Attr term)
{
    const TermText *text = atomic_load_explicit(&((struct Term *)term)->text, memory_order_acquire);
    if (unlikely(!text))
        text = keep_text(ctx, term);
    return (Str){text->data, text->size};
}

static Attr leaf(Context *ctx, TermKind kind)
{
    return term_intern(ctx, &(TermKey){.kind = kind});
}

void terms_init(Context *ctx)
{
    ctx->shared->interner = arena_new(ctx->lasting, Interner);
    Type i1 = type_integer(ctx, 1, SIGNLESS);
    *common(ctx) = (Common){
        .i1 = i1,
        .i8 = type_integer(ctx, 8, SIGNLESS),
        .i16 = type_integer(ctx, 16, SIGNLESS),
        .i32 = type_integer(ctx, 32, SIGNLESS),
        .i64 = type_integer(ctx, 64, SIGNLESS),
        .index = leaf(ctx, TYPE_INDEX),
        .f32 = type_float(ctx, FLOAT_F32),
        .f64 = type_float(ctx, FLOAT_F64),
        .none = leaf(ctx, TYPE_NONE),
        .unit = leaf(ctx, ATTR_UNIT),
        .yes = attr_integer(ctx, i1, 1),
        .no = attr_integer(ctx, i1, 0),
        .empty_dictionary = leaf(ctx, ATTR_DICTIONARY),
        .unknown_location = leaf(ctx, LOC_UNKNOWN),
    };
}
