/* chunk.c: share a region's text among threads.
 *
 * Threads and parts of a text differ in speed, so only one cut is made in advance. A thread with
 * nothing to do takes half of what another has left. */
#include "grammar/parse/chunk.h"
#include "grammar/parse/lifted.h"
#include "ir/support/parallel.h"

enum {
    BYTES_PER_OP = 32,
    SMALLEST_TO_CUT = THRESHOLD(256 << 10, 64), /* bytes */
    MOST_ATTEMPTS = 10, /* to cut a region; each that fails costs a scan of part of the text */
    CLAIM_BYTES = THRESHOLD(32 << 10, 16),
    CHUNKS_PER_THREAD = 6,
    LONG_OP = THRESHOLD(256 << 10, 256), /* bytes */
};

/* While threads run, this and the bounds of the chunks change only under context_lock. */
typedef struct ChunkJob {
    Str indent;
    Chunk *chunks, *alias_chunk;
    size_t count, taken, most; /* chunks made, handed to a thread, and allowed */
    const char *last_start;    /* a chunk that starts later cannot be merged */
} ChunkJob;

/* Cutting */

/* A bare word without a dialect is no proof of an op: `do {` continues the op before it. */
static bool looks_like_op(const char *at)
{
    const char *end = match_word(at);
    return *at == '%' || *at == '"' ||
           (end && (memchr(at, '.', (size_t)(end - at)) || str_is(str_between(at, end), "module")));
}

/* Such a line is inside that region, even if the text does not indent it. */
static bool follows_opening_brace(const char *line)
{
    return line[line[-2] == '\r' ? -3 : -2] == '{';
}

/* The aliases that are defined just before an op are mostly for that op, so they stay with it. */
static const char *with_aliases_before(const char *line, const char *start)
{
    for (;;) {
        const char *newline = memrchr(start, '\n', (size_t)(line - 1 - start));
        if (!newline || (newline[1] != '#' && newline[1] != '!'))
            return line;
        line = newline + 1;
    }
}

/* The start of an op at this indentation in the third quarter of the text, or NULL. */
static const char *find_cut(const char *start, const char *end, Str indent)
{
    const char *to = end - (end - start) / 4;
    for (const char *line = next_line(start + (end - start) / 2, to);
         (size_t)(to - line) > indent.size; line = next_line(line, to))
        if (memcmp(line, indent.data, indent.size) == 0 && looks_like_op(line + indent.size) &&
            !follows_opening_brace(line))
            return indent.size ? line + indent.size : with_aliases_before(line, start);
    return NULL;
}

/* Of the file, where the text has stand-ins. */
static size_t bytes_between(const Reader *r, const char *start, const char *end)
{
    return (size_t)(end - start) + (r->source.lifted ? lifted_between(&r->source, start, end) : 0);
}

static Chunk *chunk_with_most_left(const ChunkJob *job)
{
    Chunk *longest = NULL;
    size_t most = SMALLEST_TO_CUT;
    for (Chunk *s = job->chunks; s && s->start <= job->last_start; s = s->next) {
        size_t left = s->has_no_cut ? 0 : bytes_between(s->main, s->claimed, s->stop);
        longest = left > most ? s : longest;
        most = left > most ? left : most;
    }
    return longest;
}

/* False if no chunk has enough left. */
static bool cut_off_chunk(ChunkJob *job)
{
    for (Chunk *old; job->count < job->most && (old = chunk_with_most_left(job));) {
        const char *cut = find_cut(old->claimed, old->stop, job->indent);
        if (cut) {
            assert(old->claimed < cut && cut < old->stop);
            Chunk *rest = &job->chunks[job->count++];
            *rest =
                (Chunk){old->main, job, cut, old->stop, cut, old->known_line, .next = old->next};
            old->stop = cut;
            old->next = rest;
            return true;
        }
        old->has_no_cut = true;
    }
    return false;
}

/* Reading */

Reader *open_chunk(Context *ctx, Chunk *chunk)
{
    const Reader *main = chunk->main;
    Reader *r = &chunk->reader;
    open_reader(r, ctx, main->source, &main->options);
    r->main = main;
    r->identities.resources = main->identities.resources;
    r->identities.origin = main->identities.origin;
    r->default_dialect = main->default_dialect;
    r->region_depth = main->region_depth - 1;
    r->stop = chunk->start;
    enter_line(r, chunk->start, r->line);
    open_region(r, NULL);
    parser_seek(&r->parser, chunk->start);
    return r;
}

void close_chunk(Chunk *chunk)
{
    Reader *r = &chunk->reader;
    scratch_close(r->scratch);
    grammar_close(r);
    arena_absorb(&chunk->kept, r->arena);
    scratch_close(r->arena);
    chunk->blame = r->ctx->blame;
    chunk->is_read = true;
}

/* Reserves more of the chunk for its reader, so that no other thread cuts there.
 * False at the end of the chunk, or if it can no longer be merged. */
static bool claim_more(const ChunkJob *job, Chunk *chunk)
{
    Reader *r = &chunk->reader;
    const char *at = r->token.text.data;
    context_lock(r->ctx);
    r->stop = chunk->claimed = chunk->stop - at > CLAIM_BYTES ? at + CLAIM_BYTES : chunk->stop;
    chunk->known_line = (KnownLine){r->line_start, r->line};
    bool is_wanted = chunk->start <= job->last_start;
    context_unlock(r->ctx);
    return is_wanted && at < r->stop;
}

/* What to ask the grammar for, or 0 at the end of the region. A block label can stand only in a
 * region, and the definition of an alias only outside all. */
static TokenKind next_phrase(const Reader *r)
{
    TokenKind kind = r->token.kind;
    bool is_in_region = r->main->scope->outer;
    if (r->word == TOKEN_HASH_ID || r->word == TOKEN_BANG_ID)
        return is_in_region ? 0 : TOKEN_WANT_ALIAS;
    bool is_statement = kind == TOKEN_VALUE || kind == TOKEN_STRING || kind == TOKEN_ID ||
                        (kind == TOKEN_BLOCK && is_in_region);
    return is_statement ? TOKEN_WANT_STATEMENT : 0;
}

static void read_chunk(Context *ctx, void *data)
{
    Chunk *chunk = data;
    const ChunkJob *job = chunk->job;
    Reader *r = open_chunk(ctx, chunk);
    r->line_start -= job->indent.size;
    r->line = chunk->known_line.line + count_lines(chunk->known_line.position, chunk->start);
    chunk->region = current_block(r)->region;
    while (next_phrase(r) && (r->token.text.data < r->stop || claim_more(job, chunk))) {
        if (next_phrase(r) == TOKEN_WANT_STATEMENT)
            read_statements(r);
        else
            read_phrase(r, TOKEN_WANT_ALIAS);
    }
    close_chunk(chunk);
}

/* Returns the next chunk for the thread, or NULL. `finished` may be NULL. */
static Chunk *next_chunk(Context *ctx, ChunkJob *job, Chunk *finished)
{
    context_lock(ctx);
    if (finished) {
        bool meets_next = finished->is_read && finished->reader.token.text.data == finished->stop;
        if (!meets_next && finished->start < job->last_start)
            job->last_start = finished->start;
        finished->claimed = finished->stop;
    }
    bool has_next = job->taken < job->count || cut_off_chunk(job);
    Chunk *next = has_next ? &job->chunks[job->taken++] : NULL;
    context_unlock(ctx);
    return next;
}

static Status read_on_thread(Context *ctx, void *data, size_t thread)
{
    ChunkJob *job = data;
    ctx->handler = NULL; /* the main reader reads a failed chunk again, and reports */
    if (thread == 1 && job->alias_chunk)
        context_protect(ctx, read_alias_chunk, job->alias_chunk);
    for (Chunk *chunk = NULL; (chunk = next_chunk(ctx, job, chunk));)
        context_protect(ctx, read_chunk, chunk);
    return true;
}

/* Returns the first chunk, or NULL if the text cannot be cut. */
static Chunk *read_chunks(Reader *r, const char *start, unsigned width)
{
    const char *stop = find_trailing_aliases(start, r->end);
    ChunkJob job = {str_between(r->line_start, start), .count = 1,
                    .most = (size_t)width * CHUNKS_PER_THREAD, .last_start = stop};
    job.chunks = arena_array(r->arena, Chunk, job.most);
    job.chunks[0] = (Chunk){r, &job, start, stop, start, .known_line = {start, r->line}};
    if (!cut_off_chunk(&job))
        return NULL;
    job.alias_chunk = plan_alias_chunk(r, stop);
    parallel_on_each(r->ctx, width, read_on_thread, &job);
    for (Chunk *chunk = job.chunks; chunk; chunk = chunk->next)
        arena_absorb(r->arena, &chunk->kept);
    if (job.alias_chunk)
        arena_absorb(r->arena, &job.alias_chunk->kept);
    return job.chunks;
}

static bool is_first_on_line(Reader *r, const char *start)
{
    move_to_line(r, start);
    return strspn(r->line_start, " \t") == (size_t)(start - r->line_start);
}

/* Whether the op is long and does not indent its body. What looks like its neighbours is then
 * inside it, so the cut is left to its region. Braces are counted only at the ends of lines. */
static bool has_long_flat_body(const Reader *r, const char *start)
{
    const char *end = r->end - start > LONG_OP ? start + LONG_OP : r->end;
    const char *line = next_line(start, end);
    if (line == end || strspn(line, " \t") != (size_t)(start - r->line_start))
        return false;
    for (int depth = 0; line != end; line = next_line(line, end)) {
        depth += follows_opening_brace(line) - (line[strspn(line, " \t")] == '}');
        if (depth <= 0)
            return false;
    }
    return true;
}

static unsigned width_for_rest(const Reader *r, const char *start)
{
    return parallel_width(r->ctx, SIZE_MAX, bytes_between(r, start, r->end) / BYTES_PER_OP);
}

bool may_read_in_parallel(const Reader *r)
{
    return !r->options.allow_unknown_syntax && width_for_rest(r, r->source.text.data) > 1;
}

bool read_in_parallel(Reader *r)
{
    assert(r->may_cut && !r->main);
    r->scope->may_cut = false;
    const char *start = op_text_start(r);
    unsigned width = width_for_rest(r, start);
    if (width == 1 || r->cut_attempts == MOST_ATTEMPTS || !is_first_on_line(r, start) ||
        has_long_flat_body(r, start))
        return false;
    r->cut_attempts++;
    const Chunk *first = read_chunks(r, start, width);
    const Chunk *last = first ? merge_chunks(r, first) : NULL;
    if (!last)
        return false;
    assert(last->reader.line == r->line + count_lines(r->line_start, last->reader.line_start));
    r->ctx->blame = last->blame;
    enter_line(r, last->reader.line_start, last->reader.line);
    parser_seek(&r->parser, last->reader.consumed);
    r->scope->may_cut = last->next; /* what could not be merged is cut again */
    return true;
}
