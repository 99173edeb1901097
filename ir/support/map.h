/* map.h: hash tables in an arena. `{0}` is an empty one; always pass it the same arena. */
#ifndef PITH_IR_SUPPORT_MAP_H
#define PITH_IR_SUPPORT_MAP_H

#include "ir/support/arena.h"

/* From pointers (never NULL) to pointers. Open-addressed, because passes ask it for every op.
 * It has no order: keep a Vec beside it where order matters. */
typedef struct MapEntry {
    const void *key;
    void *value;
} MapEntry;

typedef struct Map {
    MapEntry *entries;
    uint32_t count, capacity;
} Map;

/* NULL if the key is absent. */
void *map_get(const Map *map, const void *key);
/* Where the key's value is kept, NULL at first. Valid until the next insertion. */
void **map_slot(Arena *arena, Map *map, const void *key);
void map_put(Arena *arena, Map *map, const void *key, const void *value);
/* Makes room for that many entries in all. */
void map_reserve(Arena *arena, Map *map, uint32_t count);
void map_remove(Map *map, const void *key);
/* Uses the map as a set. True if the key is new. */
bool map_add(Arena *arena, Map *map, const void *key);

/* In no order that output may depend on. */
#define for_each_in_map(entry, map)                                                                \
    for (uint32_t entry##_index = 0; entry##_index < (map)->capacity; entry##_index++)             \
        for (const MapEntry *entry = &(map)->entries[entry##_index]; entry && entry->key;          \
             entry = NULL)

/* From names, or the bytes of any other key, to pointers. It is in order of insertion. */
typedef struct Table {
    struct TableEntry *first;
} Table;

void *table_get(const Table *table, Str name);
/* Copies the name, and replaces the value that it had. A name with NULL counts as absent. */
void table_put(Arena *arena, Table *table, Str name, const void *value);
/* Where the name's value is kept, NULL at first. */
void **table_slot(Arena *arena, Table *table, Str name);

typedef struct TableCursor {
    const struct TableEntry *next;
    Str name;
    void *value;
} TableCursor;

bool table_next(TableCursor *cursor);

#define for_each_entry(entry, table)                                                               \
    for (TableCursor entry = {.next = (table)->first}; table_next(&entry);)

/* The one hash function, for whoever builds a table of another shape. */
uint64_t hash_bytes(const void *data, size_t size, uint64_t seed);

static inline uint64_t hash_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 32);
}

#endif
