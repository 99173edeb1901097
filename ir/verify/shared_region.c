/* shared_region.c: check the ops of one large region on several threads.
 *
 * Threads only find out whether all is valid. If not, the caller checks the same ops again in
 * order, to report the first error alone. A check may read the op that defines an operand before
 * that op has been checked, as it also does on one thread where a use comes first. */
#include "ir/support/parallel.h"
#include "ir/verify/unit.h"

/* One thread at a time finds the end of a stretch, so more would only wait for that. */
enum { MOST_SHARERS = 6 };
/* Fewer do not repay starting the threads. */
enum { FEWEST_STRETCHES = THRESHOLD(8, 2) };
enum { STRETCHES_BEFORE_PAUSE = 4, FEWEST_SHORT_BLOCKS = THRESHOLD(32, 4) };

/* The length of a stretch. Counting ops takes a third as long as checking them, so where blocks are
 * short it is in blocks. */
typedef struct Stride {
    size_t count;
    bool is_in_blocks;
} Stride;

/* Some consecutive ops, and the notes on them whose order matters. */
typedef struct Stretch {
    Place start;
    const Op *end; /* or NULL */
    OpVec units, symbol_users;
    struct Stretch *next;
} Stretch;

/* While threads run, it changes only under context_lock. */
typedef struct Sharing {
    Unit *unit;
    const Region *region;
    size_t depth;
    Stride stride;
    unsigned width;
    Arena *arena;
    Place rest;
    Stretch *stretches, **tail;
    Contents contents;
    bool has_error, doubtful_scope;
} Sharing;

/* It never stops at the end of a block. */
static Place advanced(Place at, Stride stride)
{
    for (size_t i = 0; i < stride.count && at.block; i++)
        for (at.op = at.op && !stride.is_in_blocks ? op_step(at.op) : NULL; at.block && !at.op;)
            at = start_of(at.block->next);
    return at;
}

/* Ops may hold others, so the part of the region before the pause is the measure. */
static Stride stride_for(Place pause)
{
    size_t blocks = 0, ops = 0;
    const Block *first = pause.block->region->first;
    for (const Block *block = first; block != pause.block; block = block->next)
        blocks++;
    if (blocks >= FEWEST_SHORT_BLOCKS)
        return (Stride){blocks / STRETCHES_BEFORE_PAUSE, true};
    for (Place at = start_of(first); at.op != pause.op; at = advanced(at, (Stride){1, false}))
        ops++;
    return (Stride){ops / STRETCHES_BEFORE_PAUSE + 1, false};
}

static bool is_worth_sharing(Place rest, Stride stride)
{
    stride.count *= FEWEST_STRETCHES;
    return advanced(rest, stride).block;
}

/* NULL at the end of the region, or after an error. */
static Stretch *take_stretch(Context *ctx, Sharing *sharing)
{
    context_lock(ctx);
    sharing->arena->ctx = ctx;
    Stretch *stretch =
        sharing->rest.block && !sharing->has_error ? arena_new(sharing->arena, Stretch) : NULL;
    if (stretch) {
        stretch->start = sharing->rest;
        sharing->rest = advanced(sharing->rest, sharing->stride);
        stretch->end = sharing->rest.op;
        *sharing->tail = stretch;
        sharing->tail = &stretch->next;
    }
    context_unlock(ctx);
    return stretch;
}

static void move_ops(Arena *arena, OpVec *from, OpVec *to)
{
    for_each_item(op, from)
        vec_push(arena, to, *op);
    from->count = 0;
}

static void hand_in(Sharing *sharing, Stretch *stretch, Unit *unit, Level *level, bool is_valid)
{
    Context *ctx = unit->verifier->ctx;
    context_lock(ctx);
    sharing->arena->ctx = ctx;
    move_ops(sharing->arena, &level->units, &stretch->units);
    move_ops(sharing->arena, &unit->symbol_users, &stretch->symbol_users);
    add_contents(&sharing->contents, &unit->contents);
    sharing->doubtful_scope |= unit->doubtful_scope;
    sharing->has_error |= !is_valid;
    context_unlock(ctx);
    unit->contents = (Contents){0};
}

static Status verify_on_thread(Context *ctx, void *data, UNUSED size_t thread)
{
    Sharing *sharing = data;
    const Unit *main = sharing->unit;
    Verifier verifier = {ctx, scratch_open(ctx), .notes_arena = scratch_open(ctx)};
    Unit unit = {&verifier,
                 main->root,
                 {verifier.notes_arena, .outer = &main->dominance},
                 .trusting = main->trusting};
    Level level = {sharing->depth, .pause = SIZE_MAX};
    for (const Op *op = sharing->region->op; op != unit.root; op = op_parent(op))
        note_entered(&unit, op, true);
    for (Stretch *stretch; (stretch = take_stretch(ctx, sharing));) {
        bool is_valid = verify_ops(&unit, &level, &stretch->start, stretch->end);
        hand_in(sharing, stretch, &unit, &level, is_valid);
    }
    scratch_close(verifier.notes_arena);
    scratch_close(verifier.scratch);
    return true;
}

static void start_threads(Context *ctx, void *sharing)
{
    parallel_on_each(ctx, ((Sharing *)sharing)->width, verify_on_thread, sharing);
}

/* The order of ops and the dominator trees are worked out on first use, which writes to the IR. */
static void prepare_scopes(Unit *unit, const Region *region)
{
    for_each_block(block, region)
        block_order_ops(block);
    for (;; region = op_parent_region(region->op)) {
        dominance_node(&unit->dominance, region->first);
        if (region->op == unit->root)
            return;
        block_order_ops(region->op->block);
    }
}

static void take_notes(Unit *unit, Level *level, const Sharing *sharing)
{
    for (Stretch *stretch = sharing->stretches; stretch; stretch = stretch->next) {
        move_ops(unit->dominance.arena, &stretch->units, &level->units);
        move_ops(unit->dominance.arena, &stretch->symbol_users, &unit->symbol_users);
    }
    add_contents(&unit->contents, &sharing->contents);
    unit->doubtful_scope |= sharing->doubtful_scope;
}

/* A hook of the host is promised that no other thread works in the same isolated op. */
bool verify_rest_on_threads(Unit *unit, Level *level, Place at)
{
    Context *ctx = unit->verifier->ctx;
    unsigned width = parallel_width(ctx, MOST_SHARERS, SIZE_MAX);
    if (width == 1 || unit->stays_on_thread || ctx->shared->host_hooks.count)
        return false;
    Sharing sharing = {unit,       at.block->region,          level->depth, stride_for(at), width,
                       .rest = at, .tail = &sharing.stretches};
    if (!is_worth_sharing(at, sharing.stride))
        return false;
    prepare_scopes(unit, sharing.region);
    sharing.arena = scratch_open(ctx);
    bool is_valid = protect_quietly(ctx, start_threads, &sharing) && !sharing.has_error;
    sharing.arena->ctx = ctx;
    if (is_valid)
        take_notes(unit, level, &sharing);
    unit->stays_on_thread = !is_valid;
    scratch_close(sharing.arena);
    return is_valid;
}
