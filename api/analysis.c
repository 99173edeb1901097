/* analysis.c: answer the host's questions about symbols, dominance and effects.
 *
 * A front end looks up a callee between any two edits, so the indexes of symbols follow each edit.
 * Dominator trees last only until a block or a branch changes. */
#include "api/analysis.h"
#include "ir/ops/dominance.h"
#include "ir/ops/verbatim.h"
#include "ir/traits/effect.h"
#include "ir/verify/verifier.h"

typedef struct Analyses {
    Arena *arena;
    Symbols symbols;
    OpVec twins;  /* symbols that are not indexed, because their name was taken when they came */
    Map mentions; /* from a name to an OpVec with at least the ops that have it in a reference */
    bool has_mentions;
    Dominance dominance; /* in an arena of its own */
} Analyses;

/* The tables that a search from the root may come to. */
static void index_around(Symbols *around, const Op *root)
{
    for (const Op *table = root; table != around->root;) {
        table = op_parent(table);
        if (!op_is_symbol_scope(table))
            continue;
        symbols_index(around, table);
        if (op_has(table, TRAIT_SYMBOL_TABLE))
            return;
    }
}

static Analyses *analyses_of(const Call *call)
{
    pith_module *module = call->module;
    if (module->analyses)
        return module->analyses;
    if (module->around)
        index_around(module->around, module->ir.root);
    Arena *arena = scratch_open(call->ctx);
    Analyses *a = arena_new(arena, Analyses);
    a->arena = a->symbols.arena = arena;
    a->symbols.root = module->around ? module->around->root : module->ir.root;
    a->symbols.outer = module->around;
    a->dominance.arena = scratch_open(call->ctx);
    scratch_keep(arena, &module->context->kept);
    scratch_keep(a->dominance.arena, &module->context->kept);
    return module->analyses = a;
}

void analyses_drop(pith_module *module)
{
    Analyses *a = module->analyses;
    module->analyses = NULL;
    if (!a)
        return;
    scratch_close(a->dominance.arena);
    scratch_close(a->arena);
}

/* Following edits */

static void forget_dominance(Analyses *a)
{
    arena_reset(a->dominance.arena);
    a->dominance = (Dominance){.arena = a->dominance.arena};
}

/* Whether the op decides where its block branches to, or would if it were last. */
static bool bears_on_branches(const Op *op)
{
    return op->successor_count || (op->previous && op->previous->successor_count);
}

/* The op's name, if it is in a table that has been indexed. */
static Attr indexed_name(const Analyses *a, const Op *op)
{
    return symbols_has_index(&a->symbols, op_parent(op)) ? symbol_possible_name(op) : NULL;
}

/* Takes `gone` off the list of twins, or else a twin of it, which is returned. */
static Op *take_twin(Analyses *a, const Op *gone, bool is_indexed)
{
    for_each_item(item, &a->twins) {
        Op *twin = *item;
        if (is_indexed ? twin->block == gone->block && symbol_name(twin) == symbol_name(gone)
                       : twin == gone) {
            *item = a->twins.items[--a->twins.count];
            return twin;
        }
    }
    return NULL;
}

/* An index that cannot follow the edit is built again. */
static bool can_follow(pith_module *module, const Op *symbol)
{
    if (module->analyses->symbols.has_duplicates || op_is_verbatim(symbol) ||
        !region_has_one_block(symbol->block->region))
        analyses_drop(module);
    return module->analyses;
}

/* The index around a pass's root, if it has that op's table and the op has a name. */
static Symbols *index_that_lists(const pith_module *module, const Op *op)
{
    bool is_listed = module->around && op == module->ir.root &&
                     symbols_has_index(module->around, op_parent(op)) && symbol_name(op);
    return is_listed ? module->around : NULL;
}

static void forget_root(const pith_module *module, const Op *op)
{
    Symbols *around = index_that_lists(module, op);
    if (around && around->has_duplicates)
        symbols_clear(around);
    else if (around)
        symbols_remove(around, op);
}

/* If the name is taken, the table is indexed again, so that the first of the two counts. */
static void note_root(const pith_module *module, Op *op)
{
    Symbols *around = index_that_lists(module, op);
    if (around && symbols_find(around, op_parent(op), symbol_name(op)))
        symbols_clear(around);
    else if (around)
        symbols_add(around, op);
}

void analyses_forget_op(pith_module *module, const Op *op)
{
    forget_root(module, op);
    Analyses *a = module->analyses;
    if (a && bears_on_branches(op))
        forget_dominance(a);
    Attr name = a ? indexed_name(a, op) : NULL;
    if (!name || !can_follow(module, op))
        return;
    bool is_indexed = symbols_find(&a->symbols, op_parent(op), name) == op;
    Op *twin = take_twin(a, op, is_indexed);
    if (is_indexed && twin)
        symbols_add(&a->symbols, twin);
    else if (is_indexed)
        symbols_remove(&a->symbols, op);
}

static void note_mentions(Analyses *a, Op *op)
{
    if (!op_mentions_symbols(op))
        return;
    Arena *scratch = scratch_open(a->arena->ctx);
    AttrVec references = op_references(scratch, op);
    for_each_item(reference, &references)
        for (size_t i = 0; i < (*reference)->count; i++) {
            OpVec **ops = (OpVec **)map_slot(a->arena, &a->mentions, (*reference)->children[i]);
            *ops = *ops ? *ops : arena_new(a->arena, OpVec);
            vec_push(a->arena, *ops, op);
        }
    scratch_close(scratch);
}

void analyses_note_op(pith_module *module, Op *op)
{
    note_root(module, op);
    Analyses *a = module->analyses;
    if (!a)
        return;
    if (bears_on_branches(op))
        forget_dominance(a);
    if (a->has_mentions)
        note_mentions(a, op);
    Attr name = indexed_name(a, op);
    if (!name || !can_follow(module, op))
        return;
    if (symbols_find(&a->symbols, op_parent(op), name))
        vec_push(a->arena, &a->twins, op);
    else
        symbols_add(&a->symbols, op);
}

void analyses_forget_region(pith_module *module, const Region *region)
{
    if (module->analyses && symbols_has_index(&module->analyses->symbols, region->op))
        analyses_drop(module);
    if (module->analyses)
        forget_dominance(module->analyses);
}

/* Questions */

typedef struct Question {
    const Op *op, *other;
    const Value *value;
    Attr symbol;
    unsigned answer;
    OpVec users;
} Question;

static bool ask(pith_module *module, CallJob *job, Question *question)
{
    if (!module || !question->op || op_is_erased(question->op))
        return false;
    if (call_in_module(module, job, question))
        return true;
    analyses_drop(module);
    return false;
}

/* The tables that a path leads through may lie beside a pass's root. Its other runs share those
 * too.
 */
static void index_path(const pith_module *module, Symbols *own, const Op *from, Attr path)
{
    const Op *root = module->ir.root;
    Op *table = symbols_lookup(own, from, attr_symbol(own->arena->ctx, path->children[0]), false);
    for (size_t i = 1;
         i < path->count && table && op_is_symbol_scope(table) && !op_contains(root, table); i++)
        table = symbols_find(module->around, table, path->children[i]);
}

static Status look_up(Call *call)
{
    Question *q = call->data;
    Symbols *symbols = call->module->symbols ? call->module->symbols : &analyses_of(call)->symbols;
    Attr reference =
        attr_is(q->symbol, ATTR_STRING) ? attr_symbol(call->ctx, q->symbol) : q->symbol;
    if (call->module->around && attr_is(reference, ATTR_SYMBOL) && reference->count > 1)
        index_path(call->module, symbols, q->op, reference);
    q->other = symbols_lookup(symbols, q->op, reference, false);
    return true;
}

pith_op *pith_symbol_lookup(pith_module *module, const pith_op *from, const pith_attr *symbol)
{
    Question q = {as_op(from), .symbol = as_attr(symbol)};
    return ask(module, look_up, &q) ? (pith_op *)q.other : NULL;
}

/* Whether a reference that the op holds may end at the symbol, or lead through it. */
static bool may_refer_to(Symbols *symbols, Arena *arena, const Op *op, const Op *symbol)
{
    AttrVec references = op_references(arena, op);
    for_each_item(reference, &references)
        for (size_t length = 1; length <= (*reference)->count; length++) {
            if ((*reference)->children[length - 1] != symbol_possible_name(symbol))
                continue;
            OpVec targets = {0};
            Attr path = attr_nested_symbol(arena->ctx, (Attrs){(*reference)->children, length});
            symbols_resolve_all(symbols, op, path, arena, &targets);
            for_each_item(target, &targets)
                if (*target == symbol)
                    return true;
        }
    return false;
}

/* The ops that may mention the name. Erased and repeated ones leave the list here. */
static OpVec mentions_of(const Call *call, Attr name)
{
    Analyses *a = analyses_of(call);
    Op *root = call->module->ir.root;
    for (Op *op = root; op && !a->has_mentions; op = walk_next(op, root))
        note_mentions(a, op);
    a->has_mentions = true;
    OpVec *ops = name ? map_get(&a->mentions, name) : NULL;
    if (!ops)
        return (OpVec){0};
    Map seen = {0};
    uint32_t kept = 0;
    for_each_item(op, ops)
        if (!op_is_erased(*op) && map_add(call->scratch, &seen, *op))
            ops->items[kept++] = *op;
    ops->count = kept;
    return *ops;
}

static Status find_users(Call *call)
{
    Question *q = call->data;
    OpVec candidates = mentions_of(call, symbol_possible_name(q->op));
    Arena *arena = scratch_open(call->ctx);
    vec_reserve(arena, &q->users, 1);
    for_each_item(op, &candidates)
        if (may_refer_to(&analyses_of(call)->symbols, call->scratch, *op, q->op))
            vec_push(arena, &q->users, *op);
    module_keep(call->module, &call->module->users, arena);
    return true;
}

pith_op *const *pith_symbol_users(pith_module *module, const pith_op *symbol, size_t *count)
{
    Question q = {.op = as_op(symbol)};
    OpVec users = ask(module, find_users, &q) ? q.users : (OpVec){0};
    if (count)
        *count = users.count;
    return (pith_op *const *)users.items;
}

static Status find_dominance(Call *call)
{
    Question *q = call->data;
    Dominance *dominance = &analyses_of(call)->dominance;
    q->answer = q->value ? value_dominates(dominance, q->value, q->op)
                         : op_dominates(dominance, q->other, q->op);
    return true;
}

bool pith_value_dominates(pith_module *module, const pith_value *value, const pith_op *user)
{
    Question q = {as_op(user), .value = as_value(value)};
    return value && ask(module, find_dominance, &q) && q.answer;
}

bool pith_op_dominates(pith_module *module, const pith_op *op, const pith_op *later)
{
    Question q = {as_op(later), .other = as_op(op)};
    return op && ask(module, find_dominance, &q) && q.answer;
}

_Static_assert((int)PITH_MAY_READ == MAY_READ && (int)PITH_MAY_FREE == MAY_FREE &&
                   2 * PITH_MAY_DO_MORE - 1 == MAY_DO_ANYTHING,
               "effects are converted by a cast");

/* The checks of an op count on the shapes of those around it, which the verifier takes first. */
static bool is_in_well_formed_ops(Context *ctx, const Op *op, const Op *root)
{
    Op *parent = op == root ? NULL : op_parent(op);
    return !parent || (is_in_well_formed_ops(ctx, parent, root) && is_well_formed(ctx, parent));
}

static bool verifies_in_place(const Call *call, const Op *op)
{
    size_t failed_allocations = call->ctx->failed_allocations;
    bool can_verify = is_in_well_formed_ops(call->ctx, op, call->module->ir.root);
    if (call->ctx->failed_allocations != failed_allocations)
        fail_out_of_memory(call->ctx);
    return can_verify && verifies(call->ctx, (Op *)op);
}

/* Traits count on the shape of their op. A check cannot have that verified, as it is a part of the
 * verifier. */
static Status find_effects(Call *call)
{
    Question *q = call->data;
    const pith_module *module = call->module;
    if (!module->verified && (module->role == MODULE_IN_CHECK || !verifies_in_place(call, q->op)))
        return true;
    q->answer =
        op_effects(call->ctx, q->op) | (op_is_speculatable(call->ctx, q->op) ? 0 : PITH_MAY_FAIL);
    return true;
}

unsigned pith_op_effects(pith_module *module, const pith_op *op)
{
    Question q = {as_op(op), .answer = MAY_DO_ANYTHING | PITH_MAY_FAIL};
    ask(module, find_effects, &q);
    return q.answer;
}
