/* names.c: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. Those hash to neighbouring
 * buckets, so that a long function stays in the processor's cache. An entry is never removed:
 * the next function uses the same names again. */
#include "grammar/parse/reader.h"

static inline uint32_t hash_name(Str text)
{
    const char *stem_end = text.data + text.size;
    uint64_t number = 0;
    for (uint64_t scale = 1; stem_end > text.data && is_digit(stem_end[-1]); scale *= 10)
        number += scale * (uint64_t)(*--stem_end - '0');
    size_t stem_size = (size_t)(stem_end - text.data);
    uint64_t stem = stem_size > 1 ? hash_bytes(text.data, stem_size, 0) : 0;
    return (uint32_t)(number + hash_mix(stem + (text.size << 32), number >> 8));
}

static void link_name(Names *names, Name *name)
{
    Name **bucket = &names->buckets[name->hash & (names->capacity - 1)];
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

static inline Name *search(const Names *names, Str text, uint32_t hash)
{
    for (Name *name = names->buckets[hash & (names->capacity - 1)]; name; name = name->next)
        if (name->hash == hash && str_equal((Str){name->text, name->size}, text))
            return name;
    return NULL;
}

Name *find_name(const Names *names, Str text)
{
    return names->count ? search(names, text, hash_name(text)) : NULL;
}

Name *find_same_name(const Names *names, const Name *other)
{
    return names->count ? search(names, (Str){other->text, other->size}, other->hash) : NULL;
}

Name *name_entry(Reader *r, Names *names, Str text)
{
    if (unlikely(names->count == names->capacity))
        grow(r->arena, names);
    uint32_t hash = hash_name(text);
    Name *name = search(names, text, hash);
    if (name)
        return name;
    name = arena_alloc(r->arena, sizeof *name);
    *name = (Name){.text = text.data, .size = (uint32_t)text.size, .hash = hash};
    link_name(names, name);
    names->count++;
    return name;
}
