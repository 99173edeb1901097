/* stretch.c: choose where to cut a region's text, and read the stretches side by side. */
#include "grammar/parse/stretch.h"
#include "ir/parallel.h"
#include <stdatomic.h>

enum {
    BYTES_PER_OP = 32,
    DEEPEST_CUT = 4,   /* regions: the file, a module, a function and one more */
    MOST_ATTEMPTS = 6, /* a failed one has cost a scan of part of the text */
};

typedef struct Job {
    const Reader *main;
    Stretch *stretches;
    atomic_size_t wanted; /* how many may still be adopted */
} Job;

static const char *next_line(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

/* Location aliases at the end of a file can be a third of it, and are no part of any region. */
static const char *end_of_ops(const char *start, const char *end)
{
    for (const char *high = end; high - start > LONGEST_OP_LINE;) {
        const char *middle = start + (high - start) / 2, *line = next_line(middle, high);
        if (line != high && *line == '#')
            end = high = line;
        else if (line != high)
            start = line;
        else
            high = middle;
    }
    return end;
}

/* It must name a result or have a dialect, unlike the `do {` that goes on with an op. */
static bool looks_like_op(const char *at)
{
    const char *word_end = match_word(at);
    return *at == '%' || *at == '"' || (word_end && memchr(at, '.', (size_t)(word_end - at)));
}

static const char *find_cut(const char *from, const char *to, Str indent)
{
    for (const char *line = next_line(from, to); (size_t)(to - line) > indent.size;
         line = next_line(line, to))
        if (memcmp(line, indent.data, indent.size) == 0 && looks_like_op(line + indent.size))
            return line + indent.size;
    return NULL;
}

/* Returns how many stretches there are. */
static size_t cut_text(const Reader *r, const char *start, Stretch *stretches, size_t most)
{
    Str indent = str_between(r->line_start, start);
    size_t share = (size_t)(end_of_ops(start, r->end) - start) / most, count = 1;
    stretches[0].start = start;
    for (size_t i = 1; i < most; i++) {
        const char *ideal = start + i * share, *cut = find_cut(ideal, ideal + share / 2, indent);
        if (cut)
            stretches[count - 1].stop = stretches[count].start = cut;
        count += cut != NULL;
    }
    stretches[count - 1].stop = r->end;
    return count;
}

static void open_stretch(Context *ctx, const Reader *main, Stretch *stretch)
{
    Reader *r = &stretch->reader;
    open_reader(r, ctx, main->source, &main->options);
    r->main = main;
    r->stop = stretch->stop;
    r->default_dialect = main->default_dialect;
    r->region_depth = main->region_depth - 1;
    r->line = main->line + count_lines(&main->source, main->cursor, stretch->start);
    r->cursor = r->line_start = stretch->start - (main->cursor - main->line_start);
    open_region(r);
    stretch->region = current_block(r)->region;
    parser_seek(&r->parser, stretch->start);
}

typedef struct Task {
    Job *job;
    size_t index;
} Task;

static bool at_statement(const Reader *r)
{
    TokenKind kind = r->token.kind;
    return kind == TOKEN_VALUE || kind == TOKEN_STRING || kind == TOKEN_ID || kind == TOKEN_BLOCK;
}

static void read_stretch(Context *ctx, void *data)
{
    const Task *task = data;
    Stretch *stretch = &task->job->stretches[task->index];
    Reader *r = &stretch->reader;
    open_stretch(ctx, task->job->main, stretch);
    while (r->token.text.data < r->stop && at_statement(r) && task->index < task->job->wanted)
        read_phrase(r, TOKEN_WANT_STATEMENT);
    scratch_close(r->scratch);
    arena_absorb(&stretch->kept, r->arena);
    scratch_close(r->arena);
    stretch->is_read = task->index < task->job->wanted;
}

static void want_at_most(Job *job, size_t count)
{
    size_t wanted = job->wanted;
    while (count < wanted && !atomic_compare_exchange_weak(&job->wanted, &wanted, count)) {
    }
}

static bool run_task(Context *ctx, void *data, size_t index)
{
    Job *job = data;
    const Stretch *stretch = &job->stretches[index];
    DiagnosticHandler *handler = ctx->handler;
    ctx->handler = NULL;
    context_protect(ctx, read_stretch, &(Task){job, index});
    ctx->handler = handler;
    if (!stretch->is_read || stretch->reader.token.text.data != stretch->stop)
        want_at_most(job, index + 1);
    return true;
}

static size_t read_and_adopt(Reader *r, Stretch *stretches, size_t count, size_t work)
{
    Arena *tables = scratch_open(r->ctx);
    for (size_t i = 0; i < count; i++)
        arena_init(&stretches[i].kept, r->ctx);
    parallel_for(r->ctx, count, work, run_task, &(Job){r, stretches, count});
    for (size_t i = 0; i < count; i++)
        arena_absorb(tables, &stretches[i].kept);
    size_t adopted = adopt_stretches(r, stretches, count);
    scratch_close(tables);
    return adopted;
}

static bool is_first_on_line(Reader *r, const char *start)
{
    loc_at(r, start);
    r->cursor = start;
    return strspn(r->line_start, " \t") == (size_t)(start - r->line_start);
}

bool read_side_by_side(Reader *r)
{
    r->scope->is_tried = true;
    const char *start = r->op.results.count ? r->op.results.items[0].text.data : r->token.text.data;
    size_t work = (size_t)(r->end - start) / BYTES_PER_OP;
    size_t width = parallel_width(r->ctx, SIZE_MAX, work);
    if (width == 1 || r->region_depth > DEEPEST_CUT || r->attempts == MOST_ATTEMPTS ||
        r->options.allow_unknown_syntax || !is_first_on_line(r, start))
        return false;
    r->attempts++;
    Stretch *stretches = arena_array(r->scratch, Stretch, width);
    size_t count = cut_text(r, start, stretches, width);
    size_t adopted = count > 1 ? read_and_adopt(r, stretches, count, work) : 0;
    if (!adopted)
        return false;
    const Reader *last = &stretches[adopted - 1].reader;
    r->cursor = last->cursor;
    r->line_start = last->line_start;
    r->line = last->line;
    parser_seek(&r->parser, last->consumed);
    return true;
}
