/* extract.c: keep the named symbols and whatever they reach, and erase the rest.
 *
 * Unlike symbol-dce it ignores visibility. A symbol table that merely holds something wanted is
 * kept as a shell, without its other contents. */
#include "passes/pass.h"

typedef enum { KEEP_NOTHING, KEEP_SHELL, KEEP_WHOLE } Keeping;

typedef struct Extraction {
    Pass *pass;
    Op *root;
    Map kept;      /* op to Keeping */
    OpVec pending; /* kept, but not yet searched */
} Extraction;

static Keeping keeping(const Extraction *extraction, const Op *op)
{
    return (Keeping)(uintptr_t)map_get(&extraction->kept, op);
}

static void keep(Extraction *extraction, Op *op, Keeping how)
{
    Arena *arena = extraction->pass->scratch;
    for (; op && keeping(extraction, op) < how; how = KEEP_SHELL) {
        map_put(arena, &extraction->kept, op, (void *)(uintptr_t)how);
        vec_push(arena, &extraction->pending, op);
        op = op == extraction->root ? NULL : op_parent(op);
    }
}

static void keep_reached_by(Extraction *extraction, const Op *op)
{
    Symbols *symbols = pass_symbols(extraction->pass);
    AttrVec references = {0};
    op_symbol_references(extraction->pass->scratch, op, &references);
    for_each_item(reference, &references) {
        const Op *around = symbol_table_around(op, extraction->root);
        keep(extraction, symbols_resolve_in(symbols, around, *reference), KEEP_WHOLE);
        keep(extraction, symbols_resolve_in(symbols, op, *reference), KEEP_WHOLE);
    }
    for (size_t i = 0; i < op->operand_count; i++) {
        Op *definer = value_op(op_operand(op, i));
        if (definer && op_has(op_parent(definer), TRAIT_SYMBOL_TABLE))
            keep(extraction, definer, KEEP_WHOLE);
    }
}

static void search(Extraction *extraction, const Op *kept)
{
    keep_reached_by(extraction, kept);
    if (keeping(extraction, kept) == KEEP_WHOLE) {
        for_each_nested_op(op, kept)
            keep_reached_by(extraction, op);
        return;
    }
    for_each_region(region, kept)
        for_each_block(block, region)
            if (block->last && op_has(block->last, TRAIT_TERMINATOR))
                keep(extraction, block->last, KEEP_WHOLE);
}

static void sweep(Extraction *extraction, const Op *shell)
{
    for_each_region(region, shell)
        for_each_block(block, region)
            for_each_op_reverse_safe(op, block) {
                if (keeping(extraction, op) == KEEP_NOTHING)
                    rewriter_erase(extraction->pass->rewriter, op);
                else if (keeping(extraction, op) == KEEP_SHELL)
                    sweep(extraction, op);
            }
}

static Op *find_in_table(Pass *pass, const Op *table, Str name)
{
    if (str_starts_with(name, "@"))
        name = (Str){name.data + 1, name.size - 1};
    return symbols_find(pass_symbols(pass), table, attr_string(pass->ctx, name));
}

static void report_missing(Pass *pass, const Op *table, Str name)
{
    Suggestion suggestion = {.wanted = name};
    for_each_region(region, table)
        for_each_block(block, region)
            for_each_op(op, block)
                if (symbol_name(op))
                    suggestion_consider(&suggestion, attr_str(symbol_name(op)));
    error_at(pass->ctx, table->loc, "no symbol is named '%.*s'%s", STR_ARGS(name),
             suggestion_text(pass->scratch, &suggestion));
}

/* `a::b` is b in the table a, unless a symbol has that very name. NULL after an error. */
static Op *find_path(Pass *pass, const Op *table, Str path)
{
    Op *found = find_in_table(pass, table, path);
    if (found)
        return found;
    const char *colons = memmem(path.data, path.size, "::", 2);
    Op *inner = colons ? find_in_table(pass, table, str_between(path.data, colons)) : NULL;
    if (inner && op_has(inner, TRAIT_SYMBOL_TABLE))
        return find_path(pass, inner, str_between(colons + 2, path.data + path.size));
    report_missing(pass, table, path);
    return NULL;
}

static bool prepare(Pass *pass)
{
    return pass_list(pass, "symbols").count ||
           error_at(pass->ctx, LOC_NONE, "extract needs names, as in --extract=symbols=a,b");
}

static bool run(Pass *pass, Op *root)
{
    if (!op_has(root, TRAIT_SYMBOL_TABLE))
        return op_error(pass->ctx, root, "is no symbol table, so there is nothing to extract");
    Extraction extraction = {.pass = pass, .root = root};
    Attrs names = pass_list(pass, "symbols");
    for (size_t i = 0; i < names.count; i++) {
        Op *symbol = find_path(pass, root, attr_str(names.items[i]));
        if (!symbol)
            return false;
        keep(&extraction, symbol, KEEP_WHOLE);
    }
    while (extraction.pending.count)
        search(&extraction, vec_pop(&extraction.pending));
    sweep(&extraction, root);
    return true;
}

const PassInfo pass_extract = {
    .name = "extract",
    .title = "Extract",
    .summary = "Keep only the named symbols and what they reach",
    .options =
        (const PassOption[]){
            {"symbols", OPTION_LIST, "", "Their names; a::b is b in the nested module a"}, {0}},
    .prepare = prepare,
    .run = run,
};
