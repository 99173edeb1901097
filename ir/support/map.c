/* map.c: pointer maps with linear probing, and name tables on uthash. */
#include "ir/support/map.h"
#include "ir/support/limits.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* uthash allocates from the variable `arena` of the function that inserts. */
#define uthash_malloc(size) arena_alloc(arena, size)
#define uthash_free(memory, size) arena_release(arena, memory, size)
#define HASH_FUNCTION(key, size, hash) ((hash) = (unsigned)hash_bytes(key, size, 0))
#include <uthash.h>

uint64_t hash_bytes(const void *data, size_t size, uint64_t seed)
{
    return hash_mix(seed, XXH3_64bits(data, size));
}

static size_t home(const Map *map, const void *key)
{
    return hash_mix(0, (uintptr_t)key) & (map->capacity - 1);
}

/* The key's entry, or the free one where it belongs. */
static MapEntry *probe(const Map *map, const void *key)
{
    size_t i = home(map, key);
    while (map->entries[i].key && map->entries[i].key != key)
        i = (i + 1) & (map->capacity - 1);
    return &map->entries[i];
}

/* A capacity that has overflowed to 0 fails for lack of memory. */
static void grow_to(Arena *arena, Map *map, uint32_t capacity)
{
    Map old = *map;
    map->entries = arena_array(arena, MapEntry, capacity ? capacity : SIZE_MAX);
    map->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *probe(map, old.entries[i].key) = old.entries[i];
    arena_release(arena, old.entries, old.capacity * sizeof(MapEntry));
}

static uint32_t next_capacity(uint32_t capacity)
{
    return !capacity ? 16 : capacity * (capacity < 256 ? 4 : 2);
}

void map_reserve(Arena *arena, Map *map, uint32_t count)
{
    assert(count <= LIMIT_LIST);
    uint32_t capacity = map->capacity;
    while (count > capacity / 2)
        capacity = next_capacity(capacity);
    if (capacity != map->capacity)
        grow_to(arena, map, capacity);
}

void *map_get(const Map *map, const void *key)
{
    return map->count ? probe(map, key)->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const void *key)
{
    assert(key);
    if (map->count >= map->capacity / 2)
        grow_to(arena, map, next_capacity(map->capacity));
    MapEntry *entry = probe(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}

void map_put(Arena *arena, Map *map, const void *key, const void *value)
{
    *map_slot(arena, map, key) = (void *)value;
}

bool map_add(Arena *arena, Map *map, const void *key)
{
    void **slot = map_slot(arena, map, key);
    bool added = !*slot;
    if (added)
        *slot = (void *)key;
    return added;
}

/* Later entries of the run move up, so that no probe stops early at the hole. */
void map_remove(Map *map, const void *key)
{
    if (!map->count || !probe(map, key)->key)
        return;
    size_t mask = map->capacity - 1, hole = (size_t)(probe(map, key) - map->entries);
    for (size_t i = (hole + 1) & mask; map->entries[i].key; i = (i + 1) & mask)
        if (((i - home(map, map->entries[i].key)) & mask) >= ((i - hole) & mask)) {
            map->entries[hole] = map->entries[i];
            hole = i;
        }
    map->entries[hole] = (MapEntry){0};
    map->count--;
}

typedef struct TableEntry {
    void *value;
    UT_hash_handle hh;
} TableEntry;

static TableEntry *table_entry(const Table *table, Str name)
{
    TableEntry *entry;
    HASH_FIND(hh, table->first, name.size ? name.data : "", name.size, entry);
    return entry;
}

void *table_get(const Table *table, Str name)
{
    TableEntry *entry = table_entry(table, name);
    return entry ? entry->value : NULL;
}

void **table_slot(Arena *arena, Table *table, Str name)
{
    TableEntry *entry = table_entry(table, name), *first = table->first;
    if (entry)
        return &entry->value;
    name = arena_copy_str(arena, name);
    entry = arena_new(arena, TableEntry);
    /* uthash works on a copy of the head and the entry has no value yet, so the table is unchanged
     * if memory runs out. */
    HASH_ADD_KEYPTR(hh, first, name.data, name.size, entry);
    table->first = first;
    return &entry->value;
}

void table_put(Arena *arena, Table *table, Str name, const void *value)
{
    *table_slot(arena, table, name) = (void *)value;
}

bool table_next(TableCursor *cursor)
{
    const TableEntry *entry = cursor->next;
    while (entry && !entry->value)
        entry = entry->hh.next;
    if (entry)
        *cursor = (TableCursor){entry->hh.next, {entry->hh.key, entry->hh.keylen}, entry->value};
    return entry != NULL;
}
