/* names.c: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. Those hash to neighbouring
 * buckets, so that a long function stays in the processor's cache. An entry is never removed:
 * the next function uses the same names again. */
#include "grammar/parse/reader.h"

enum { CHARACTER_BITS = 7, LONGEST_PACKED = 9 };
#define HASHED ((uint64_t)1 << 63)

/* A short name is its own key, so finding it reads no earlier text, which has left the cache. */
static inline uint64_t key_of(Str text)
{
    uint64_t key = 0;
    unsigned all_bits = text.size > LONGEST_PACKED ? 0x80 : 0;
    size_t packed = text.size > LONGEST_PACKED ? 2 : text.size;
    for (const char *at = text.data + text.size - packed; at < text.data + text.size; at++) {
        key = key << CHARACTER_BITS | (unsigned char)*at;
        all_bits |= (unsigned char)*at;
    }
    if (likely(all_bits < 0x80))
        return key;
    size_t stem = text.size - (text.size < 2 ? 0 : 2);
    return HASHED | hash_bytes(text.data, stem, 0) << 2 * CHARACTER_BITS |
           key % (1 << 2 * CHARACTER_BITS);
}

static inline uint32_t hash_of(uint64_t key)
{
    uint32_t last = key & 0x7F, before_last = key >> CHARACTER_BITS & 0x7F;
    return (uint32_t)hash_mix(0, key >> 2 * CHARACTER_BITS) + 10 * before_last + last;
}

static void link_name(Names *names, Name *name)
{
    Name **bucket = &names->buckets[hash_of(name->key) & (names->capacity - 1)];
    name->next = *bucket;
    *bucket = name;
}

static void grow(Arena *arena, Names *names)
{
    Names old = *names;
    names->capacity = old.capacity ? 4 * old.capacity : 16;
    names->buckets = arena_array(arena, Name *, names->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        for (Name *name = old.buckets[i], *next; name; name = next) {
            next = name->next;
            link_name(names, name);
        }
    if (old.buckets)
        arena_release(arena, old.buckets, old.capacity * sizeof *old.buckets);
}

static inline Name *search(const Names *names, Str text, uint64_t key)
{
    for (Name *name = names->buckets[hash_of(key) & (names->capacity - 1)]; name; name = name->next)
        if (name->key == key && name->size == text.size &&
            (!(key & HASHED) || str_equal((Str){name->text, name->size}, text)))
            return name;
    return NULL;
}

Name *find_name(const Names *names, Str text)
{
    return names->count ? search(names, text, key_of(text)) : NULL;
}

Name *find_same_name(const Names *names, const Name *other)
{
    return names->count ? search(names, (Str){other->text, other->size}, other->key) : NULL;
}

Name *name_entry(Reader *r, Names *names, Str text)
{
    if (unlikely(names->count >= names->capacity / 2))
        grow(r->arena, names);
    uint64_t key = key_of(text);
    Name *name = search(names, text, key);
    if (name)
        return name;
    name = arena_alloc(r->arena, sizeof *name);
    *name = (Name){.text = text.data, .size = (uint32_t)text.size, .key = key};
    link_name(names, name);
    names->count++;
    return name;
}
