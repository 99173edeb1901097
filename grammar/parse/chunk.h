/* chunk.h: read the rest of a large region in parallel.
 *
 * The text is cut into chunks at lines that, by their indentation, look like ops of the region.
 * Each chunk gets a reader of its own, to which all earlier names are forward references. A cut is
 * a guess, so a chunk is merged only if it proves to be what one reader would have made. From the
 * first chunk that is not, the main reader goes on alone, and only it reports errors. */
#ifndef PITH_GRAMMAR_PARSE_CHUNK_H
#define PITH_GRAMMAR_PARSE_CHUNK_H

#include "grammar/parse/reader.h"

typedef struct KnownLine {
    const char *position;
    uint32_t line;
} KnownLine;

typedef struct Chunk {
    const Reader *main;
    const struct ChunkJob *job;
    const char *start, *stop; /* it holds the ops and blocks that start in between */
    const char *claimed;      /* no other thread takes text before this */
    KnownLine known_line;     /* at or before `claimed`; the next cut counts lines from it */
    struct Chunk *next;       /* in the text */
    bool has_no_cut;          /* find_cut has failed in it */
    bool is_read;             /* with no error */
    Arena kept;               /* the reader's tables, once its thread is gone */
    Loc blame; /* `ctx->blame` at its end, where the main reader would report a limit */
    Reader reader;
    Region *region; /* its first block continues the block before the chunk */
} Chunk;

/* chunk.c */

/* Gives the chunk a reader at its start, which sees the aliases of the main reader. */
Reader *open_chunk(Context *ctx, Chunk *chunk);
/* Keeps the reader's tables, and counts the chunk as read. */
void close_chunk(Chunk *chunk);

/* chunk_merge.c */

bool is_mergeable(const Chunk *chunk);
/* The last test of a chunk. False, with nothing done, if it and the main reader give one number to
 * two distinct attributes. */
bool merge_distinct(Reader *r, const Reader *chunk);
/* Returns the last of the chunks that are now part of the current region, or NULL. */
const Chunk *merge_chunks(Reader *r, const Chunk *first);

/* trailing_aliases.c */

/* The first of the lines at the end of the text that start with `#`, or else `end`. */
const char *find_trailing_aliases(const char *start, const char *end);
/* NULL if it is too short to be worth a thread. */
Chunk *plan_alias_chunk(Reader *r, const char *start);
/* A job for context_protect. */
void read_alias_chunk(Context *ctx, void *alias_chunk);

#endif
