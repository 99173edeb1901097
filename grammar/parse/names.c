/* names.c: find a name through the decade that it belongs to. */
#include "grammar/parse/reader.h"

enum { WORD = sizeof(uint64_t), DIGITS = 10, LAST_BYTE = 56, BUCKET_SIZE = sizeof(Decade *) + 1 };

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

/* Where a name belongs. */
typedef struct Place {
    DecadeKey key;
    size_t index; /* in the decade */
} Place;

/* A name of up to two words is its own key, with a last digit made 0. Finding it then need not read
 * the text of its first mention, which is seldom still in the processor's cache. */
static inline Place place_of(const Reader *r, Str text)
{
    DecadeKey key = {0, text.size < WORD ? short_tail(r->source.text, text)
                                         : load_word(text.data + text.size - WORD)};
    if (unlikely(text.size > sizeof key))
        key.head = hash_bytes(text.data, text.size - WORD, 0);
    else if (text.size > WORD)
        key.head = load_word(text.data) << 8 * (2 * WORD - text.size);
    uint64_t digit = (key.tail >> LAST_BYTE) - '0', index = digit < DIGITS ? digit : 0;
    key.tail -= index << LAST_BYTE;
    return (Place){key, index};
}

/* A decade's bucket, and its bit in that bucket's filter. */
typedef struct Home {
    size_t index;
    uint8_t bit;
} Home;

/* The two bytes before the last are added as a decimal number to the hash of the rest. Decades that
 * count up then have neighbouring buckets, which stay in the processor's cache. */
static inline Home home_of(const NameTable *names, DecadeKey key)
{
    size_t counter = 10 * (key.tail >> 40 & 0xFF) + (key.tail >> 48 & 0xFF);
    uint64_t stem = hash_mix(hash_mix(0, key.head), key.tail << 24 >> 24 ^ key.tail >> LAST_BYTE);
    return (Home){(stem + counter) & (names->capacity - 1), (uint8_t)(1 << (stem >> 61))};
}

/* A search for a decade that is absent then seldom has to fetch another. */
static inline uint8_t *filters_of(const NameTable *names)
{
    return (uint8_t *)(names->buckets + names->capacity);
}

static inline Decade *search(const NameTable *names, Str text, DecadeKey key)
{
    Home home = home_of(names, key);
    if (!names->capacity || !(filters_of(names)[home.index] & home.bit))
        return NULL;
    for (Decade *decade = names->buckets[home.index]; decade; decade = decade->next)
        if (decade->key.tail == key.tail && decade->key.head == key.head &&
            decade->size == text.size &&
            (text.size <= sizeof key || memcmp(decade->text, text.data, text.size - WORD) == 0))
            return decade;
    return NULL;
}

Decade *find_same_decade(const NameTable *names, const Decade *other)
{
    return search(names, (Str){other->text, other->size}, other->key);
}

static void link_decade(NameTable *names, Decade *decade)
{
    Home home = home_of(names, decade->key);
    decade->next = names->buckets[home.index];
    names->buckets[home.index] = decade;
    filters_of(names)[home.index] |= home.bit;
}

static void grow(Arena *arena, NameTable *names)
{
    NameTable old = *names;
    uint32_t capacity = old.capacity ? 4 * old.capacity : 16;
    names->buckets = arena_zeroed(arena, capacity, BUCKET_SIZE);
    names->capacity = capacity;
    for_each_decade(decade, &old)
        link_decade(names, decade);
    arena_release(arena, old.buckets, old.capacity * (size_t)BUCKET_SIZE);
}

/* A large table is limited by memory, and a small one by the length of its chains. */
static bool is_crowded(const NameTable *names)
{
    enum { LARGE = 4096 };
    return names->decade_count >= names->capacity >> (names->capacity < LARGE);
}

static void add_decade(Arena *arena, NameTable *names, Decade *decade)
{
    assert(!find_same_decade(names, decade));
    if (is_crowded(names))
        grow(arena, names);
    link_decade(names, decade);
    names->decade_count++;
}

void move_names(Arena *arena, const NameTable *from, NameTable *to)
{
    for_each_decade(decade, from) {
        Decade *same = find_same_decade(to, decade);
        if (!same)
            add_decade(arena, to, decade);
        for (size_t i = 0; same && i < same->count; i++) {
            assert(!same->names[i] || !decade->names[i]);
            same->names[i] = same->names[i] ? same->names[i] : decade->names[i];
        }
    }
    to->count += from->count;
}

bool share_a_name(const NameTable *first, const NameTable *second, NameTest *test, size_t part,
                  size_t part_count)
{
    const NameTable *smaller = first->capacity < second->capacity ? first : second;
    size_t share = smaller->capacity / part_count;
    for_each_decade_in(decade, smaller, part * share, (part + 1) * share) {
        const Decade *a = smaller == first ? decade : find_same_decade(first, decade);
        const Decade *b = smaller == second ? decade : find_same_decade(second, decade);
        for (size_t i = 0; a && b && i < a->count; i++)
            if (a->names[i] && b->names[i] && (!test || test(a->names[i], b->names[i])))
                return true;
    }
    return false;
}

Name *find_name(const Reader *r, const NameTable *names, Str text)
{
    Place place = place_of(r, text);
    const Decade *decade = search(names, text, place.key);
    return decade ? decade->names[place.index] : NULL;
}

static Decade *new_decade(Arena *arena, NameTable *names, Str text, DecadeKey key)
{
    uint32_t count = is_digit(text.data[text.size - 1]) ? DIGITS : 1;
    Decade *decade = arena_zeroed(arena, 1, sizeof *decade + count * sizeof(Name *));
    *decade = (Decade){key, NULL, text.data, (uint32_t)text.size, count};
    add_decade(arena, names, decade);
    return decade;
}

/* `decade` is NULL if the name is its first. */
NOT_INLINED static Name *add_name(Reader *r, NameTable *names, Str text, Place place,
                                  Decade *decade)
{
    bool is_alias = *text.data == '#' || *text.data == '!';
    Name model = {.text = text.data, .size = (uint32_t)text.size};
    Name *name = is_alias ? arena_copy(r->arena, &model, offsetof(Name, alias) + sizeof(Attr))
                          : arena_copy(r->arena, &model, sizeof model);
    decade = decade ? decade : new_decade(r->arena, names, text, place.key);
    names->count++;
    return decade->names[place.index] = name;
}

Name *name_entry(Reader *r, NameTable *names, Str text)
{
    Place place = place_of(r, text);
    Decade *decade = search(names, text, place.key);
    Name *name = decade ? decade->names[place.index] : NULL;
    return likely(name) ? name : add_name(r, names, text, place, decade);
}
