/* stretch.h: read the rest of a large region on several threads.
 *
 * The text is cut at lines that, by their indentation, look like ops of the region. Each stretch
 * gets a reader of its own, to which all earlier names are forward references. That is a guess,
 * and a stretch is adopted only if it proves to be what one reader would have made. From the first
 * that is not, the main reader goes on alone, so every error is its own. */
#ifndef PITH_GRAMMAR_PARSE_STRETCH_H
#define PITH_GRAMMAR_PARSE_STRETCH_H

#include "grammar/parse/reader.h"

typedef struct Stretch {
    const char *start, *stop; /* it holds the ops and blocks that start in between */
    bool is_read;             /* with no error */
    Arena kept;               /* the reader's tables, once its thread is gone */
    Reader reader;
    Region *region; /* its first block continues the block before the stretch */
} Stretch;

/* Returns how many of the stretches, from the first on, are now part of the current region. */
size_t adopt_stretches(Reader *r, Stretch *stretches, size_t count);

#endif
