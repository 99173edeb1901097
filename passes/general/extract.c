/* extract.c: keep the named symbols and whatever they reach, and erase the rest.
 *
 * Unlike symbol-dce it ignores visibility. A symbol table that merely holds something wanted is
 * kept as a shell, without its other symbols. */
#include "passes/manager/pass.h"

#define EXTRACTED "pith.extracted"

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
    OpVec targets = {0};
    op_symbol_targets(pass_symbols(extraction->pass), extraction->pass->scratch, op, &targets);
    for_each_item(target, &targets)
        if (*target != op)
            keep(extraction, *target, KEEP_WHOLE);
    for (size_t i = 0; i < op->operand_count; i++) {
        Op *definer = value_op(op_operand(op, i));
        if (definer && keeping(extraction, op_parent(definer)) == KEEP_SHELL)
            keep(extraction, definer, KEEP_WHOLE);
    }
}

/* Nobody knows what an unregistered op needs inside it, so only its symbols may go. */
static bool shell_needs(const Op *shell, const Op *op)
{
    return op_has(op, TRAIT_TERMINATOR) || (!shell->def->registered && !symbol_possible_name(op));
}

/* Keeps what a kept op needs. A shell drops the list of symbols that an earlier extraction left on
 * it, since those are not wanted this time. */
static void search(Extraction *extraction, Op *kept)
{
    if (keeping(extraction, kept) == KEEP_SHELL && op_attr(kept, EXTRACTED))
        rewriter_set_attr(extraction->pass->rewriter, kept, EXTRACTED, NULL);
    keep_reached_by(extraction, kept);
    keep(extraction, symbols_next_possible(pass_symbols(extraction->pass), kept), KEEP_WHOLE);
    if (keeping(extraction, kept) == KEEP_WHOLE) {
        for_each_nested_op(op, kept)
            keep_reached_by(extraction, op);
        return;
    }
    for (Op *op = walk_next(kept, kept); op; op = walk_skip(op, kept))
        if (shell_needs(kept, op))
            keep(extraction, op, KEEP_WHOLE);
}

static void sweep(Extraction *extraction, const Op *shell)
{
    for_each_region(region, shell)
        for_each_block(block, region)
            for_each_op_reverse_safe(op, block) {
                if (keeping(extraction, op) == KEEP_NOTHING)
                    rewriter_erase_unchecked(extraction->pass->rewriter, op);
                else if (keeping(extraction, op) == KEEP_SHELL)
                    sweep(extraction, op);
            }
}

static Op *find_in_table(Pass *pass, const Op *table, Str name)
{
    if (str_starts_with(name, "@"))
        name = (Str){name.data + 1, name.size - 1};
    return symbols_find_possible(pass_symbols(pass), table, attr_string(pass->ctx, name));
}

static void report_missing(Pass *pass, const Op *table, Str name)
{
    Suggestion suggestion = {.wanted = name};
    for (const Op *op = walk_next(table, table); op; op = walk_skip(op, table))
        if (symbol_possible_name(op))
            suggestion_consider(&suggestion, attr_str(symbol_possible_name(op)));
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
    if (inner && op_is_symbol_scope(inner))
        return find_path(pass, inner, str_between(colons + 2, path.data + path.size));
    report_missing(pass, table, path);
    return NULL;
}

/* A declaration cannot be public, and a dialect that marks a table decides what is public there. */
static bool may_be_public(Context *ctx, const Op *symbol)
{
    const Op *table = op_parent(symbol);
    for (size_t i = 0; i < dictionary_count(table->attributes); i++)
        if (symbol_table_marker(ctx, table, i))
            return false;
    return !op_has(symbol, TRAIT_FUNCTION) || function_entry(symbol);
}

/* A symbol that cannot be public is listed in an attribute of its table, which counts as a use. */
static void list_in_table(Pass *pass, Map *listed, OpVec *tables, const Op *symbol)
{
    void **slot = map_slot(pass->scratch, listed, op_parent(symbol));
    if (!*slot) {
        *slot = arena_new(pass->scratch, AttrVec);
        vec_push(pass->scratch, tables, op_parent(symbol));
    }
    vec_push(pass->scratch, (AttrVec *)*slot, attr_symbol(pass->ctx, symbol_name(symbol)));
}

/* Makes the wanted symbols public or lists them. Nothing calls them any more, so later passes would
 * otherwise erase or change them. */
static void protect(Pass *pass, const Op *root, OpVec wanted)
{
    Map listed = {0}, seen = {0};
    OpVec tables = {0};
    for_each_item(item, &wanted)
        for (Op *op = *item; op != root && map_add(pass->scratch, &seen, op); op = op_parent(op)) {
            if (!op_has(op, TRAIT_SYMBOL) || symbol_visibility(op) == VISIBILITY_PUBLIC)
                continue;
            if (may_be_public(pass->ctx, op))
                symbol_set_visibility(pass->ctx, op, VISIBILITY_PUBLIC);
            else
                list_in_table(pass, &listed, &tables, op);
            rewriter_modified(pass->rewriter, op);
        }
    for_each_item(table, &tables)
        if (op_has(*table, TRAIT_SYMBOL_TABLE))
            op_set_attr(pass->ctx, *table, EXTRACTED,
                        attr_array(pass->ctx, attrs_of((AttrVec *)map_get(&listed, *table))));
}

static Status prepare(Pass *pass)
{
    return pass_list(pass, "symbols").count ||
           error_at(pass->ctx, LOC_NONE, "extract needs names, as in --extract=symbols=a,b");
}

static Status run(Pass *pass, Op *root)
{
    if (!op_has(root, TRAIT_SYMBOL_TABLE))
        return op_error(pass->ctx, root, "is no symbol table, so there is nothing to extract");
    Extraction extraction = {.pass = pass, .root = root};
    Attrs names = pass_list(pass, "symbols");
    OpVec wanted = {0};
    for (size_t i = 0; i < names.count; i++) {
        Op *symbol = find_path(pass, root, attr_str(names.items[i]));
        if (!symbol)
            return false;
        vec_push(pass->scratch, &wanted, symbol);
        keep(&extraction, symbol, KEEP_WHOLE);
    }
    while (extraction.pending.count)
        search(&extraction, vec_pop(&extraction.pending));
    sweep(&extraction, root);
    protect(pass, root, wanted);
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
