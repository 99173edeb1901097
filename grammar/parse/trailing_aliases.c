/* trailing_aliases.c: read the alias definitions that end a file while other threads read its ops.
 *
 * Locations there can be a third of the text, and no op needs them until the file ends. Like any
 * chunk, this one is a guess. It is merged only if the main reader comes to a definition just where
 * the chunk starts, and has defined no alias since the cut. */
#include "grammar/parse/chunk.h"

enum { SMALLEST_ALIAS_CHUNK = THRESHOLD(32 << 10, 8), LINEAR_SEARCH_BYTES = 1024 };

/* Whether the line starts with `#`, as do some samples of those up to `end`. */
static bool starts_only_aliases(const char *line, const char *end)
{
    enum { SAMPLES = 4 };
    for (ptrdiff_t i = 1; *line == '#' && i < SAMPLES; i++) {
        const char *sample = next_line(line + (end - line) * i / SAMPLES, end);
        if (sample != end && *sample != '#' && *sample != '\n')
            return false;
    }
    return *line == '#';
}

/* A binary search. */
const char *find_trailing_aliases(const char *start, const char *end)
{
    for (const char *high = end; high - start > LINEAR_SEARCH_BYTES;) {
        const char *middle = start + (high - start) / 2, *line = next_line(middle, high);
        if (line != high && starts_only_aliases(line, high))
            end = high = line;
        else if (line != high)
            start = line;
        else
            high = middle;
    }
    while (start != end && *start != '#')
        start = next_line(start, end);
    return start;
}

Chunk *plan_alias_chunk(Reader *r, const char *start)
{
    if (r->alias_chunk || r->end - start < SMALLEST_ALIAS_CHUNK)
        return NULL;
    r->alias_count_at_cut = r->aliases.count;
    r->alias_chunk = arena_new(r->arena, Chunk);
    r->alias_chunk->main = r;
    r->alias_chunk->start = start;
    return r->alias_chunk;
}

/* Lines are not counted here: only an error would name one, and the main reader reports those. */
void read_alias_chunk(Context *ctx, void *alias_chunk)
{
    Reader *r = open_chunk(ctx, alias_chunk);
    while (r->word == TOKEN_HASH_ID || r->word == TOKEN_BANG_ID)
        read_phrase(r, TOKEN_WANT_ALIAS);
    close_chunk(alias_chunk);
}

bool merge_alias_chunk(Reader *r)
{
    Chunk *alias_chunk = r->alias_chunk;
    if (!alias_chunk || alias_chunk->start != r->token.text.data || !is_mergeable(alias_chunk) ||
        r->aliases.count != r->alias_count_at_cut || !merge_distinct(r, &alias_chunk->reader))
        return false;
    NameTable earlier = r->aliases;
    r->aliases = alias_chunk->reader.aliases;
    move_names(r->arena, &earlier, &r->aliases);
    parser_seek(&r->parser, alias_chunk->reader.consumed);
    return true;
}
