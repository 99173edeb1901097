/* duplicate_function_elimination.c: keep one of the functions that differ only in their names. */
#include "passes/analysis/call_graph.h"
#include "passes/analysis/equivalence.h"
#include "passes/manager/pass.h"

/* Functions with equal keys differ at most in their names and their bodies. */
typedef struct FunctionKey {
    const OpDef *def;
    const Block *block;
    Attr properties, attributes; /* without the name */
    uint64_t body_hash;
} FunctionKey;

typedef struct Merger {
    Context *ctx;
    Arena *arena;
    CallGraph *graph;
    Table by_key;
    Map originals; /* from a duplicate to the function that stays */
} Merger;

/* The first function of the same symbol table that is equivalent to this one; maybe itself. */
static const Op *find_original(Merger *m, const Op *function)
{
    Attr properties =
        dictionary_with(m->ctx, function->properties, attr_string(m->ctx, str("sym_name")), NULL);
    FunctionKey key = {function->def, function->block, properties, function->attributes,
                       function_hash(m->ctx, function)};
    OpVec **alike = (OpVec **)table_slot(m->arena, &m->by_key, bytes_of(key));
    if (!*alike)
        *alike = arena_new(m->arena, OpVec);
    for_each_item(other, *alike)
        if (regions_equivalent(m->ctx, op_region(*other, 0), op_region(function, 0)))
            return *other;
    vec_push(m->arena, *alike, (Op *)function);
    return function;
}

/* The reference stays if, seen from its user, the name of the original means another symbol. */
static Attr redirect_reference(Merger *m, const Op *user, Attr reference)
{
    const Op *target = symbols_resolve(&m->graph->symbols, user, reference);
    const Op *original = target ? map_get(&m->originals, target) : NULL;
    if (!original)
        return reference;
    Attr *path = arena_copy(m->arena, reference->children, reference->count * sizeof(Attr));
    path[reference->count - 1] = symbol_name(original);
    Attr renamed = term_with_children(m->ctx, reference, path);
    return symbols_resolve(&m->graph->symbols, user, renamed) == original ? renamed : reference;
}

static Attr redirect(Merger *m, const Op *user, Attr attr)
{
    if (!attr || !(attr->flags & TERM_HAS_SYMBOL) || !attr->count)
        return attr;
    if (attr->kind == ATTR_SYMBOL)
        return redirect_reference(m, user, attr);
    Attr *children = arena_array(m->arena, Attr, attr->count);
    for (size_t i = 0; i < attr->count; i++)
        children[i] = redirect(m, user, attr->children[i]);
    return term_with_children(m->ctx, attr, children);
}

/* A duplicate stays if something still refers to it, such as the text of an unknown attribute. */
static void redirect_references(Merger *m, Op *root)
{
    CallableVec referenced = {0};
    for (Op *op = root; op; op = walk_next(op, root)) {
        if (!op_mentions_symbols(op))
            continue;
        op->properties = redirect(m, op, op->properties);
        op->attributes = redirect(m, op, op->attributes);
        call_graph_references(m->graph, m->arena, op, &referenced);
    }
    for_each_item(function, &referenced)
        map_remove(&m->originals, (*function)->op);
}

static Status run(Pass *pass, Op *root)
{
    Merger m = {pass->ctx, pass->scratch, .graph = call_graph_build(pass->scratch, root)};
    for_each_item(item, &m.graph->all) {
        const Op *function = (*item)->op;
        if (!function_entry(function) || function->region_count != 1 ||
            !op_has(function, TRAIT_ISOLATED) || !op_has(op_parent(function), TRAIT_SYMBOL_TABLE))
            continue;
        if (op_has(function, TRAIT_PUBLIC_DECLARATIONS)) /* the linker may need its name */
            continue;
        const Op *original = find_original(&m, function);
        if (original != function)
            map_put(m.arena, &m.originals, function, original);
    }
    if (!m.originals.count)
        return true;
    pass->rewriter->changed = true;
    redirect_references(&m, root);
    for_each_item(item, &m.graph->all)
        if (map_get(&m.originals, (*item)->op) && !op_is_erased((*item)->op))
            rewriter_erase_unchecked(pass->rewriter, (*item)->op);
    return true;
}

const PassInfo pass_duplicate_function_elimination = {
    .name = "duplicate-function-elimination",
    .title = "DuplicateFunctionEliminationPass",
    .summary = "Keep one of the functions that differ only in their names",
    .anchor = "builtin.module",
    .run = run,
};
