/* positions.c: a hash table in which neighbouring lines have neighbouring buckets. */
#include "grammar/print/positions.h"

enum { FIRST_BUCKETS = 64, COLUMNS_PER_BUCKET = 64, STRIDE_OF_COLUMNS = 1031 };

bool is_among_positions(const Context *ctx, const Positions *positions, Loc loc, Position *at)
{
    return positions->file && loc_is_position(loc) && loc_find_position(ctx, loc, at) &&
           at->file == positions->file;
}

static uint32_t *bucket_of(const Positions *positions, uint32_t line, uint32_t column)
{
    return &positions->buckets[(line + column / COLUMNS_PER_BUCKET * STRIDE_OF_COLUMNS) &
                               (positions->bucket_count - 1)];
}

int64_t find_position(const Positions *positions, Position at)
{
    uint32_t link = positions->all.count ? *bucket_of(positions, at.line, at.column) : 0;
    for (; link; link = positions->all.items[link - 1].next)
        if (positions->all.items[link - 1].line == at.line &&
            positions->all.items[link - 1].column == at.column)
            return link - 1;
    return NO_POSITION;
}

static void link_position(Positions *positions, uint32_t number)
{
    NumberedPosition *entry = &positions->all.items[number];
    uint32_t *bucket = bucket_of(positions, entry->line, entry->column);
    entry->next = *bucket;
    *bucket = number + 1;
}

static void grow_buckets(Arena *arena, Positions *positions)
{
    arena_release(arena, positions->buckets, positions->bucket_count * sizeof(uint32_t));
    positions->bucket_count = positions->bucket_count ? 4 * positions->bucket_count : FIRST_BUCKETS;
    positions->buckets = arena_array(arena, uint32_t, positions->bucket_count);
    for (uint32_t i = 0; i < positions->all.count; i++)
        link_position(positions, i);
}

uint32_t number_position(Arena *arena, Positions *positions, Position at)
{
    int64_t known = find_position(positions, at);
    if (known != NO_POSITION)
        return (uint32_t)known;
    if (positions->all.count == positions->bucket_count)
        grow_buckets(arena, positions);
    vec_push(arena, &positions->all, (NumberedPosition){at.line, at.column, 0});
    link_position(positions, positions->all.count - 1);
    return positions->all.count - 1;
}
