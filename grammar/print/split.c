/* split.c: the lines of a region, cut into pieces for threads if there are enough of them.
 *
 * Each thread has a printer of its own. It gives up at whatever depends on the text before it,
 * and at any error, and then the first printer goes on alone from that piece. */
#include "grammar/print/state.h"
#include "ir/parallel.h"
#include "ir/relay.h"

/* Work is counted in ops, and large attributes count for several. */
enum {
    PIECE_WORK = 1000,
    HEAVY_WORK = 20000, /* such an op is in no piece: its own regions are cut up instead */
    WEIGHT_PER_OP = 16,
};

/* An op, or with no op the header of the block. With no block, the end of the region. */
typedef struct Place {
    const Block *block;
    const Op *op;
} Place;

typedef struct Split {
    unsigned flags; /* of the region */
    const Op *hidden;
    Vec(Place) cuts;
} Split;

static Place next_place(const Split *split, Place at)
{
    const Op *op = at.op ? op_step(at.op) : at.block->first;
    return op && op != split->hidden ? (Place){at.block, op} : (Place){at.block->next, NULL};
}

static void print_between(Printer *p, const Split *split, Place at, Place end)
{
    for (; at.op != end.op || at.block != end.block; at = next_place(split, at)) {
        if (at.op)
            print_op_in_block(p, at.op);
        else
            print_block_start(p, at.block, split->flags);
    }
}

static size_t attr_work(Attr attr)
{
    return attr ? attr->weight / WEIGHT_PER_OP : 0;
}

/* The count stops once the op has proved heavy. */
static size_t op_work(const Op *outer)
{
    size_t work = 0;
    for (const Op *op = outer; op && work < HEAVY_WORK; op = walk_next(op, outer))
        work += 1 + attr_work(op->properties) + attr_work(op->attributes);
    return work;
}

/* Cuts from `at` up to the next heavy op or the end, and returns the work in between. */
static size_t plan_cuts(Arena *arena, Split *split, Place at)
{
    size_t total = 0;
    split->cuts.count = 0;
    for (size_t next_cut = 0; at.block; at = next_place(split, at)) {
        size_t work = at.op ? op_work(at.op) : 1;
        if (work >= HEAVY_WORK)
            break;
        if (total >= next_cut) {
            vec_push(arena, &split->cuts, at);
            next_cut = total + PIECE_WORK;
        }
        total += work;
    }
    vec_push(arena, &split->cuts, at);
    return total;
}

static PrintState *fork_printer(Context *ctx, const PrintState *first)
{
    Arena *arena = scratch_open(ctx);
    PrintState *state = arena_new(arena, PrintState);
    *state = (PrintState){.printer = first->printer,
                          .arena = arena,
                          .default_dialect = first->default_dialect,
                          .is_fork = true,
                          .aliases = first->aliases,
                          .defined_count = first->defined_count,
                          .defining = first->defining,
                          .names = first->names,
                          .unnamed_root = first->unnamed_root};
    state->printer.ctx = ctx;
    state->printer.scratch = arena;
    start_text_cache(&state->printer);
    return state;
}

typedef struct Pieces {
    const PrintState *first;
    PiecePrinter *print;
    const void *data;
} Pieces;

static void print_piece_in_fork(Context *ctx, void *data, void **own, size_t index, Buffer *out)
{
    const Pieces *pieces = data;
    if (!*own)
        *own = fork_printer(ctx, pieces->first);
    Printer *p = *own;
    p->out = out;
    pieces->print(p, pieces->data, index);
}

void print_pieces(Printer *p, size_t count, size_t work, PiecePrinter *print, const void *data)
{
    PrintState *state = state_of(p);
    Pieces pieces = {state, print, data};
    bool may_split = state->may_split;
    size_t done = 0;
    if (may_split && parallel_width(p->ctx, count, work) > 1) {
        done = relay_pieces(p->ctx, p->out, count, work, print_piece_in_fork, &pieces);
        may_split = done == count;
    }
    state->may_split = false;
    for (; done < count; done++)
        print(p, data, done);
    state->may_split = may_split;
}

void require_first_printer(Printer *p)
{
    if (state_of(p)->is_fork)
        context_unwind(p->ctx);
}

static void print_piece(Printer *p, const void *data, size_t index)
{
    const Split *split = data;
    print_between(p, split, split->cuts.items[index], split->cuts.items[index + 1]);
}

/* Prints up to and with the next heavy op, and returns the place after it. */
static Place print_stretch(Printer *p, Split *split, Place at)
{
    size_t work = plan_cuts(state_of(p)->arena, split, at);
    print_pieces(p, split->cuts.count - 1, work, print_piece, split);
    at = vec_pop(&split->cuts);
    if (!at.block)
        return at;
    print_op_in_block(p, at.op);
    return next_place(split, at);
}

void print_region_lines(Printer *p, const Region *region, unsigned flags)
{
    Place at = {region->first, NULL};
    Split split = {.flags = flags, .hidden = at.block ? first_hidden_op(at.block, flags) : NULL};
    while (at.block && state_of(p)->may_split)
        at = print_stretch(p, &split, at);
    print_between(p, &split, at, (Place){0});
}
