/* names.c: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. Those hash to neighbouring
 * buckets, so that a long function stays in the processor's cache. An entry is never removed:
 * the next function uses the same names again. */
#include "grammar/parse/reader.h"

enum { WORD = sizeof(uint64_t), COUNTING_BYTES = 2, BUCKET_SIZE = sizeof(Name *) + 1 };

static inline uint64_t load_word(const char *at)
{
    uint64_t word;
    memcpy(&word, at, WORD);
    return word;
}

/* A text shorter than a word, with its last byte at the top. Nearly all are far enough into the
 * source for one load that ends where they do. */
static inline uint64_t short_tail(Str source, Str text)
{
    uint64_t word = 0;
    if (likely((uintptr_t)text.data - (uintptr_t)source.data - WORD < source.size))
        return load_word(text.data + text.size - WORD) & ~(UINT64_MAX >> 8 * text.size);
    memcpy((char *)&word + WORD - text.size, text.data, text.size);
    return word;
}

/* A name of up to two words is its own key. Finding it then need not read the text of its first
 * mention, which is seldom still in the processor's cache. */
static inline NameKey key_of(const Reader *r, Str text)
{
    if (text.size < WORD)
        return (NameKey){0, short_tail(r->source.text, text)};
    uint64_t head = 0;
    if (text.size > sizeof(NameKey))
        head = hash_bytes(text.data, text.size - WORD, 0);
    else if (text.size > WORD)
        head = load_word(text.data) << 8 * (2 * WORD - text.size);
    return (NameKey){head, load_word(text.data + text.size - WORD)};
}

/* Where a name belongs, and its bit in that bucket's filter. */
typedef struct Home {
    size_t index;
    uint8_t bit;
} Home;

/* The last two bytes are added as a decimal number to the hash of the rest. */
static inline Home home_of(const NameTable *names, NameKey key)
{
    size_t counter = 10 * (key.tail >> 48 & 0xFF) + (key.tail >> 56);
    uint64_t stem = hash_mix(hash_mix(0, key.head), key.tail << 8 * COUNTING_BYTES >> 16);
    return (Home){(stem + counter) & (names->capacity - 1), (uint8_t)(1 << (stem >> 61))};
}

/* A search for a name that is absent then seldom has to fetch another. */
static inline uint8_t *filters_of(const NameTable *names)
{
    return (uint8_t *)(names->buckets + names->capacity);
}

static void link_name(NameTable *names, Name *name)
{
    assert(!find_same_name(names, name));
    Home home = home_of(names, name->key);
    name->next = names->buckets[home.index];
    names->buckets[home.index] = name;
    filters_of(names)[home.index] |= home.bit;
    names->count++;
}

static void link_all(const NameTable *from, NameTable *to)
{
    enum { AHEAD = 64 };
    for (uint32_t i = 0; i < from->capacity; i++) {
        __builtin_prefetch(from->buckets[(i + AHEAD) & (from->capacity - 1)]);
        for (Name *name = from->buckets[i], *next; name; name = next) {
            next = name->next;
            link_name(to, name);
        }
    }
}

/* A large table is limited by memory, and a small one by the length of its chains. */
static bool is_crowded_with(const NameTable *names, uint32_t more)
{
    enum { LARGE = 4096 };
    return names->count + more >= names->capacity >> (names->capacity < LARGE);
}

static void grow(Arena *arena, NameTable *names)
{
    NameTable old = *names;
    uint32_t capacity = old.capacity ? 4 * old.capacity : 16;
    *names = (NameTable){arena_zeroed(arena, capacity, BUCKET_SIZE), 0, capacity};
    link_all(&old, names);
    if (old.buckets)
        arena_release(arena, old.buckets, old.capacity * (size_t)BUCKET_SIZE);
}

void move_names(Reader *r, const NameTable *from, NameTable *to)
{
    while (is_crowded_with(to, from->count))
        grow(r->arena, to);
    link_all(from, to);
}

static inline Name *search(const NameTable *names, Str text, NameKey key)
{
    Home home = home_of(names, key);
    if (!(filters_of(names)[home.index] & home.bit))
        return NULL;
    for (Name *name = names->buckets[home.index]; name; name = name->next)
        if (name->key.tail == key.tail && name->key.head == key.head && name->size == text.size &&
            (text.size <= sizeof key || memcmp(name->text, text.data, text.size) == 0))
            return name;
    return NULL;
}

Name *find_name(const Reader *r, const NameTable *names, Str text)
{
    return names->count ? search(names, text, key_of(r, text)) : NULL;
}

Name *find_same_name(const NameTable *names, const Name *other)
{
    return names->count ? search(names, (Str){other->text, other->size}, other->key) : NULL;
}

NOT_INLINED static Name *add_name(Reader *r, NameTable *names, Str text, NameKey key)
{
    if (is_crowded_with(names, 0))
        grow(r->arena, names);
    bool is_alias = *text.data == '#' || *text.data == '!';
    Name model = {.text = text.data, .size = (uint32_t)text.size, .key = key};
    Name *name = is_alias ? arena_copy(r->arena, &model, offsetof(Name, alias) + sizeof(Attr))
                          : arena_copy(r->arena, &model, sizeof model);
    link_name(names, name);
    return name;
}

Name *name_entry(Reader *r, NameTable *names, Str text)
{
    NameKey key = key_of(r, text);
    Name *name = names->count ? search(names, text, key) : NULL;
    return likely(name) ? name : add_name(r, names, text, key);
}
