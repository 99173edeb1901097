/* names.c: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. Those hash to neighbouring
 * buckets, so that a long function stays in the processor's cache. An entry is never removed:
 * the next function uses the same names again. */
#include "grammar/parse/reader.h"

enum { WORD = sizeof(uint64_t), COUNTING_BYTES = 2 };

static inline uint64_t load_bytes(const char *at, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, at, size);
    return word;
}

/* A text shorter than a word, with its last byte at the top. Two loads of a fixed size, which may
 * overlap, are faster than one of a variable size. */
static inline uint64_t short_tail(const char *at, size_t size)
{
    size_t gap = 8 * (WORD - size);
    if (size >= 4)
        return load_bytes(at, 4) << gap | load_bytes(at + size - 4, 4) << 32;
    if (size >= 2)
        return load_bytes(at, 2) << gap | load_bytes(at + size - 2, 2) << 48;
    return size ? load_bytes(at, 1) << gap : 0;
}

/* A name of up to two words is its own key. Finding it then need not read the text of its first
 * mention, which is seldom still in the processor's cache. */
static inline NameKey key_of(Str text)
{
    if (text.size < WORD)
        return (NameKey){0, short_tail(text.data, text.size)};
    uint64_t head = 0;
    if (text.size > sizeof(NameKey))
        head = hash_bytes(text.data, text.size - WORD, 0);
    else if (text.size > WORD)
        head = load_bytes(text.data, WORD) << 8 * (2 * WORD - text.size);
    return (NameKey){head, load_bytes(text.data + text.size - WORD, WORD)};
}

/* The last two bytes are added as a decimal number to the hash of the rest. */
static inline Name **bucket_of(const NameTable *names, NameKey key)
{
    size_t counter = 10 * (key.tail >> 48 & 0xFF) + (key.tail >> 56);
    uint64_t stem = hash_mix(hash_mix(0, key.head), key.tail << 8 * COUNTING_BYTES >> 16);
    return &names->buckets[(stem + counter) & (names->capacity - 1)];
}

static void link_name(NameTable *names, Name *name)
{
    assert(!find_same_name(names, name));
    Name **bucket = bucket_of(names, name->key);
    name->next = *bucket;
    *bucket = name;
    names->count++;
}

static void link_all(const NameTable *from, NameTable *to)
{
    for (uint32_t i = 0; i < from->capacity; i++)
        for (Name *name = from->buckets[i], *next; name; name = next) {
            next = name->next;
            link_name(to, name);
        }
}

static void grow(Arena *arena, NameTable *names)
{
    NameTable old = *names;
    uint32_t capacity = old.capacity ? 4 * old.capacity : 16;
    *names = (NameTable){arena_array(arena, Name *, capacity), 0, capacity};
    link_all(&old, names);
    if (old.buckets)
        arena_release(arena, old.buckets, old.capacity * sizeof *old.buckets);
}

void move_names(Reader *r, const NameTable *from, NameTable *to)
{
    while (from->count + to->count >= to->capacity / 2)
        grow(r->arena, to);
    link_all(from, to);
}

static inline Name *search(const NameTable *names, Str text, NameKey key)
{
    for (Name *name = *bucket_of(names, key); name; name = name->next)
        if (name->key.tail == key.tail && name->key.head == key.head && name->size == text.size &&
            (text.size <= sizeof key || memcmp(name->text, text.data, text.size) == 0))
            return name;
    return NULL;
}

Name *find_name(const NameTable *names, Str text)
{
    return names->count ? search(names, text, key_of(text)) : NULL;
}

Name *find_same_name(const NameTable *names, const Name *other)
{
    return names->count ? search(names, (Str){other->text, other->size}, other->key) : NULL;
}

NOT_INLINED static Name *add_name(Reader *r, NameTable *names, Str text, NameKey key)
{
    if (names->count >= names->capacity / 2)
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
    NameKey key = key_of(text);
    Name *name = names->count ? search(names, text, key) : NULL;
    return likely(name) ? name : add_name(r, names, text, key);
}
