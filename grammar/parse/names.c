/* names.c: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. Those hash to neighbouring
 * buckets, so that a long function stays in the processor's cache. An entry is never removed:
 * the next function uses the same names again. */
#include "grammar/parse/reader.h"

static inline uint32_t hash_name(Str text)
{
    uint64_t hash = 0;
    for (const char *c = text.data; c < text.data + text.size; c++)
        hash = is_digit(*c) ? hash * 10 + (uint64_t)(*c - '0') : hash_mix(hash, (uint64_t)*c);
    return (uint32_t)(hash + hash_mix(text.size, hash >> 8));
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

/* Names are too short for a call to memcmp to pay. */
static inline bool is_named(const Name *name, uint32_t hash, Str text)
{
    if (name->hash != hash || name->size != text.size)
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (name->text[i] != text.data[i])
            return false;
    return true;
}

Name *name_entry(Reader *r, Names *names, Str text)
{
    if (unlikely(names->count == names->capacity))
        grow(r->arena, names);
    uint32_t hash = hash_name(text);
    for (Name *name = names->buckets[hash & (names->capacity - 1)]; name; name = name->next)
        if (is_named(name, hash, text))
            return name;
    Name *name = arena_alloc(r->arena, sizeof *name);
    *name = (Name){.text = text.data, .size = (uint32_t)text.size, .hash = hash};
    link_name(names, name);
    names->count++;
    return name;
}
