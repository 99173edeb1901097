/* positions.h: number the positions in one file, so that they can have aliases without being terms.
 *
 * Where the input has no locations, each op's is a position of its own. Interning all those would
 * take longer than the rest of the printing. */
#ifndef PITH_GRAMMAR_PRINT_POSITIONS_H
#define PITH_GRAMMAR_PRINT_POSITIONS_H

#include "ir/terms/location.h"

typedef struct NumberedPosition {
    uint32_t line, column;
    uint32_t next; /* in its bucket, as a number plus one */
} NumberedPosition;

typedef struct Positions {
    Attr file; /* NULL if there is none */
    Vec(NumberedPosition) all;
    uint32_t *buckets, bucket_count;
} Positions;

enum { NO_POSITION = -1 };

/* False unless the location is a plain position in that file. */
bool is_among_positions(const Context *ctx, const Positions *positions, Loc loc, Position *at);
/* Numbers count from 0. The first gives NO_POSITION where the second adds one. */
int64_t find_position(const Positions *positions, Position at);
uint32_t number_position(Arena *arena, Positions *positions, Position at);

#endif
