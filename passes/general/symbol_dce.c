/* symbol_dce.c: erase the symbols that nothing live refers to and nobody outside can see.
 *
 * Mark and sweep. Everything is live but the hidden symbols of tables, which wait until a live op
 * names them. A reference from inside an unregistered op counts too. */
#include "ir/ops/footprint.h"
#include "passes/manager/pass.h"

typedef struct Marker {
    Pass *pass;
    Op *root;
    Map named;
    Arena *scratch; /* emptied after each op */
    OpVec pending;  /* live symbols whose insides are not yet searched */
    OpVec hidden;
} Marker;

static bool is_discardable(const Op *op, const Op *root)
{
    return op_has(op, TRAIT_SYMBOL) && op != root && op_has(op_parent(op), TRAIT_SYMBOL_TABLE) &&
           symbol_name(op) && symbol_is_hidden(op, root) && !op_has_uses(op);
}

/* `@a::@b` keeps both. */
static void mark_references(Marker *marker, const Op *op)
{
    Arena *arena = marker->pass->scratch;
    OpVec targets = {0};
    op_symbol_targets(pass_symbols(marker->pass), marker->scratch, op, &targets);
    for_each_item(target, &targets)
        for (Op *symbol = *target; symbol != marker->root && map_add(arena, &marker->named, symbol);
             symbol = op_parent(symbol))
            if (is_discardable(symbol, marker->root))
                vec_push(arena, &marker->pending, symbol);
    arena_reset(marker->scratch);
}

static void search(Marker *marker, Op *live)
{
    footprint_fetch(live);
    for (Op *op = live; op;) {
        if (op != live && is_discardable(op, marker->root)) {
            vec_push(marker->pass->scratch, &marker->hidden, op);
            op = walk_skip(op, live);
            continue;
        }
        if (op_mentions_symbols(op))
            mark_references(marker, op);
        op = walk_next(op, live);
    }
}

static Status run(Pass *pass, Op *root)
{
    if (!op_has(root, TRAIT_SYMBOL_TABLE))
        return op_error(
            pass->ctx, root,
            " was scheduled to run under SymbolDCE, but does not define a symbol table");
    Marker marker = {.pass = pass, .root = root, .scratch = scratch_open(pass->ctx)};
    search(&marker, root);
    while (marker.pending.count)
        search(&marker, vec_pop(&marker.pending));
    scratch_close(marker.scratch);
    for_each_item(symbol, &marker.hidden)
        if (!map_get(&marker.named, *symbol)) {
            footprint_fetch(*symbol);
            pass_changed(pass, op_parent(*symbol));
            rewriter_erase(pass->rewriter, *symbol);
        }
    return true;
}

const PassInfo pass_symbol_dce = {
    .name = "symbol-dce",
    .title = "SymbolDCE",
    .summary = "Erase private symbols that nothing refers to",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_VERIFIED,
    .run = run,
};
