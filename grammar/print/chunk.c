/* chunk.c: print the lines of a large region in chunks, in parallel.
 *
 * Each thread has a fork of the main printer. A fork abandons its chunk at an error, or at anything
 * that depends on the text before it. The main printer then goes on alone from that chunk. */
#include "grammar/print/state.h"
#include "ir/support/parallel.h"
#include "ir/verify/verifier.h"

/* Work is counted in ops, and large attributes count for several. */
enum {
    CHUNK_WORK = THRESHOLD(1000, 2),
    HEAVY_WORK = THRESHOLD(20000, 8), /* an op this large has its own regions cut into chunks */
    WEIGHT_PER_OP = 16,
    MOST_CHUNKS = 500, /* in a batch, so that `cuts` never moves while threads read it */
};

/* A line of a region: an op, or the block's header if `op` is NULL. `{0}` is the region's end. */
typedef struct RegionLine {
    const Block *block;
    const Op *op;
} RegionLine;

typedef struct RegionChunks {
    unsigned flags;   /* of the region */
    const Op *hidden; /* see first_hidden_op */
    RegionLine *cuts; /* chunk i runs from cuts[i] to cuts[i + 1] */
    size_t chunk_count;
    bool at_heavy_op, has_heavy_terms;
} RegionChunks;

static RegionLine next_place(const RegionChunks *chunks, RegionLine at)
{
    const Op *op = at.op ? op_step(at.op) : at.block->first;
    return op && op != chunks->hidden ? (RegionLine){at.block, op}
                                      : (RegionLine){at.block->next, NULL};
}

static void print_between(Printer *p, const RegionChunks *chunks, RegionLine at, RegionLine end)
{
    for (; at.op != end.op || at.block != end.block; at = next_place(chunks, at)) {
        if (at.op)
            print_op_in_block(p, at.op);
        else
            print_block_start(p, at.block, chunks->flags);
    }
}

static size_t attr_work(Attr attr)
{
    return attr ? attr->weight / WEIGHT_PER_OP : 0;
}

/* Counting stops at HEAVY_WORK, so that nested ops are not walked in full at every level. Without
 * heavy terms the verifier's count will do, which saves a walk through memory. */
static size_t op_work(const RegionChunks *chunks, const Op *outer)
{
    const Verified *verified = op_verified(outer);
    if (verified && !chunks->has_heavy_terms)
        return 1 + verified->contents.op_count;
    size_t work = 0;
    for (const Op *op = outer; op && work < HEAVY_WORK; op = walk_next(op, outer))
        work += 1 + attr_work(op->properties) + attr_work(op->attributes);
    return work;
}

/* A batch of chunks ends before a heavy op. */
static size_t plan_chunk(void *data)
{
    RegionChunks *chunks = data;
    if (chunks->at_heavy_op || chunks->chunk_count == MOST_CHUNKS)
        return 0;
    RegionLine at = chunks->cuts[chunks->chunk_count];
    size_t total = 0;
    for (; at.block && total < CHUNK_WORK; at = next_place(chunks, at)) {
        size_t work = at.op ? op_work(chunks, at.op) : 1;
        chunks->at_heavy_op = work >= HEAVY_WORK;
        if (chunks->at_heavy_op)
            break;
        total += work;
    }
    if (total)
        chunks->cuts[++chunks->chunk_count] = at;
    return total;
}

static PrintState *fork_printer(Context *ctx, const PrintState *parent)
{
    Arena *arena = scratch_open(ctx);
    PrintState *state = arena_new(arena, PrintState);
    *state = (PrintState){.printer = parent->printer,
                          .arena = arena,
                          .default_dialect = parent->default_dialect,
                          .is_fork = true,
                          .aliases = parent->aliases,
                          .defined_count = parent->defined_count,
                          .names = parent->names,
                          .distinct_numbers = parent->distinct_numbers,
                          .lazy_root = parent->lazy_root};
    state->printer.ctx = ctx;
    state->printer.scratch = arena;
    if (parent->is_dry_run)
        begin_dry_run(&state->printer);
    return state;
}

typedef struct ForkJob {
    const PrintState *parent;
    ChunkPrinter *print;
    void *data;
    Mentions mentions;
} ForkJob;

static void print_chunk_in_fork(Context *ctx, void *data, void **local, size_t index, Buffer *out)
{
    ForkJob *job = data;
    if (!*local)
        *local = fork_printer(ctx, job->parent);
    Printer *p = *local;
    *(state_of(p)->is_dry_run ? &state_of(p)->meetings : &p->out) = out;
    state_of(p)->mentions = &job->mentions;
    state_of(p)->chunk = index;
    job->print(p, job->data, index);
}

/* Returns how many chunks are done. */
static size_t print_in_forks(Printer *p, Chunks *chunks, ForkJob *job)
{
    if (state_of(p)->is_dry_run)
        return dry_run_in_parallel(p, chunks);
    job->mentions.arena = scratch_open(p->ctx);
    size_t done = chunks_write_in_parallel(p->ctx, p->out, chunks);
    job->mentions.arena->ctx = p->ctx;
    take_mentions(p, &job->mentions, done);
    scratch_close(job->mentions.arena);
    return done;
}

void print_in_chunks(Printer *p, ChunkPlanner *plan, ChunkPrinter *print, void *data)
{
    PrintState *state = state_of(p);
    ForkJob job = {state, print, .data = data};
    Chunks chunks = {plan, print_chunk_in_fork, data, .write_data = &job};
    size_t done = state->may_fork ? print_in_forks(p, &chunks, &job) : 0;
    /* After forks have abandoned one chunk they are likely to abandon more, so none start again. */
    bool abandoned = done < chunks.count && parallel_width(p->ctx, chunks.count, chunks.work) > 1;
    bool may_fork = state->may_fork && !abandoned;
    state->may_fork = false;
    for (; done < chunks.count || chunks_plan_next(&chunks); done++)
        print(p, data, done);
    state->may_fork = may_fork;
}

void require_main_printer(Printer *p)
{
    if (state_of(p)->is_fork)
        context_unwind(p->ctx);
}

static void print_chunk(Printer *p, const void *data, size_t index)
{
    const RegionChunks *chunks = data;
    print_between(p, chunks, chunks->cuts[index], chunks->cuts[index + 1]);
}

/* The ops directly inside it are named first, so that forks can name their regions in parallel. */
static void print_heavy_op(Printer *p, const Op *op)
{
    bool names_lazily = op->region_count == 1 && awaits_names(p, op);
    if (names_lazily)
        enter_lazy_root(p, op);
    print_op_in_block(p, op);
    if (names_lazily)
        leave_lazy_root(p);
}

/* Prints a batch of chunks, and the heavy op after them if there is one. Returns the next place. */
static RegionLine print_batch(Printer *p, RegionChunks *chunks, RegionLine at)
{
    assert(!state_of(p)->is_fork);
    if (!chunks->cuts)
        chunks->cuts = arena_alloc(state_of(p)->arena, (MOST_CHUNKS + 1) * sizeof(RegionLine));
    chunks->cuts[0] = at;
    chunks->chunk_count = 0;
    chunks->at_heavy_op = false;
    chunks->has_heavy_terms = term_flags_seen(p->ctx) & TERM_IS_HEAVY;
    print_in_chunks(p, plan_chunk, print_chunk, chunks);
    at = chunks->cuts[chunks->chunk_count];
    if (!chunks->at_heavy_op)
        return at;
    print_heavy_op(p, at.op);
    return next_place(chunks, at);
}

void print_region_lines(Printer *p, const Region *region, unsigned flags)
{
    RegionLine at = {region->first, NULL};
    RegionChunks chunks = {.flags = flags,
                           .hidden = at.block ? first_hidden_op(at.block, flags) : NULL};
    while (at.block && state_of(p)->may_fork)
        at = print_batch(p, &chunks, at);
    print_between(p, &chunks, at, (RegionLine){0});
}
