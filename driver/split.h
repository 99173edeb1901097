/* split.h: cut an input into the chunks between its markers. */
#ifndef PITH_DRIVER_SPLIT_H
#define PITH_DRIVER_SPLIT_H

#include "driver/render.h"

typedef Vec(Source) Sources;

/* Start with `{source, marker, chunks}`. A NULL marker gives one chunk. */
typedef struct Splitter {
    Source rest;
    const char *marker;
    Sources chunks; /* if there are any, the input is cut already */
    size_t taken;
    bool finished;
} Splitter;

/* False when no chunk is left. The chunk knows its place in the file, but its text has a NUL
 * after it only if it is the last. */
bool split_next(Splitter *splitter, Source *chunk);

/* Warns of each marker that lacks one or both of its last two characters. */
void warn_of_near_misses(Renderer *renderer, const Source *source, const char *marker);

#endif
