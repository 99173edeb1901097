/* mem2reg.c: turn variables that are only loaded and stored into values and block arguments.
 *
 * This is Cytron's construction, one variable at a time. The blocks where stored values may meet
 * are the iterated dominance frontier of the stores, and only those whose value reaches a load get
 * an argument. No step walks the blocks between a store and a load, so a variable costs about as
 * much as its accesses and their frontiers. */
#include "ir/expr/hook.h"
#include "passes/manager/pass.h"
#include "passes/rewrite/accesses.h"
#include <stdlib.h>

typedef Vec(Use *) UseVec;

/* A Use outside any op holds the new value, so that it follows what replaces that in turn. */
typedef struct Replacement {
    Value *old;
    Use held;
} Replacement;

typedef struct Promoter {
    Pass *pass;
    Arena *arena;
    Dominance *dominance;
    Map has_frontiers; /* regions */
    Map frontiers;     /* from a block to a BlockVec */
    /* A branch gets all its new operands at the end, since each addition copies the old ones. Until
     * then, Uses outside the op hold them. */
    Map passed; /* from an edge to a UseVec */
    OpVec branches;
    Map blocked; /* from an op to the maker of a variable whose address it lets escape */
    OpVec retries;
    Vec(Replacement *) postponed;
} Promoter;

/* A block in which the variable gets a new value. */
typedef struct Site {
    const DomNode *node;
    const Op *last_write; /* a store or the maker; or NULL */
    bool is_join;         /* different values may arrive */
    bool is_live;         /* the one that arrives is loaded somewhere */
    Value *argument;      /* which holds it */
} Site;
typedef Vec(Site *) Sites;

/* Blocks from this number of the dominator tree on have `site` as the nearest one above them. */
typedef struct Interval {
    uint32_t start;
    Site *site;
} Interval;

/* A load, a store or the maker. */
typedef struct Access {
    Op *op;
    const DomNode *node; /* NULL if its block is unreachable */
    const Op *write;     /* the last one before it in its block, or NULL */
} Access;

typedef struct Variable {
    Promoter *promoter;
    Arena *arena;
    Op *maker;
    Type type;
    Value *undefined; /* made on first need */
    Vec(Access) accesses;
    OpVec dropped;
    OpVec irregular; /* accesses that must first become plain loads and stores */
    OpVec watchers;  /* those dropped ops that want to know each value of the variable */
    Map site_of;
    Sites sites, live;
    Vec(Interval) intervals;
} Variable;

/* Accesses */

static Value *named_operand(const Op *op, TraitKind trait, size_t argument)
{
    return values_at(op_slot_values(op, op_trait(op, trait)->arguments[argument].slot), 0);
}

static Value *stored_value(const Op *store)
{
    return named_operand(store, TRAIT_STORES_VARIABLE, 1);
}

/* Whether the op has the trait, and its condition, which is the argument `condition`, holds. */
static bool takes_part(const Variable *v, const Op *op, TraitKind trait, size_t condition)
{
    const TraitUse *use = op_trait(op, trait);
    return use && !op_is_altered(op) &&
           (use->count <= condition ||
            op_satisfies(v->arena->ctx, op, use->arguments[condition].expr));
}

/* The region of an unregistered op may be a graph, where a store may come before its operands. */
static bool follows_its_operands(const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        const Op *definer = value_op(op_operand(op, i));
        if (definer && definer->block == op->block && (definer == op || definer->mark > op->mark))
            return false;
    }
    return true;
}

static bool may_be_access(const Variable *v, const Op *op)
{
    const Value *address = op_result(v->maker, 0);
    size_t mentions = 0;
    for (size_t i = 0; i < op->operand_count; i++)
        mentions += op_operand(op, i) == address;
    return mentions == 1 && !op->successor_count &&
           op_parent_region(op) == op_parent_region(v->maker) && follows_its_operands(op);
}

static bool is_plain_access(const Variable *v, const Op *op)
{
    const Value *address = op_result(v->maker, 0);
    if (op_has(op, TRAIT_LOADS_VARIABLE))
        return takes_part(v, op, TRAIT_LOADS_VARIABLE, 1) && op_result(op, 0)->type == v->type &&
               named_operand(op, TRAIT_LOADS_VARIABLE, 0) == address;
    return takes_part(v, op, TRAIT_STORES_VARIABLE, 2) && stored_value(op)->type == v->type &&
           named_operand(op, TRAIT_STORES_VARIABLE, 0) == address && stored_value(op) != address;
}

static const Accesses *accesses_of(const Op *op)
{
    const TraitUse *use = dialect_trait(op->def->dialect, TRAIT_ACCESSES);
    return use && !op_is_altered(op) ? use->arguments[0].hook->accesses : NULL;
}

static bool is_irregular_access(const Variable *v, const Op *op)
{
    const Accesses *accesses = accesses_of(op);
    return accesses && accesses->can_be_plain(v->arena->ctx, op, op_result(v->maker, 0), v->type);
}

static void add_access(Variable *v, Op *op)
{
    const DomNode *node = dominance_node(v->promoter->dominance, op->block);
    vec_push(v->arena, &v->accesses, (Access){op, node, NULL});
}

/* Notes the users of the address or of a dropped result. Returns one that must stay, or NULL. */
static Op *add_users(Variable *v, const Value *value, Map *seen)
{
    for_each_use(use, value) {
        Op *user = use->owner;
        bool is_direct = value_op(value) == v->maker && may_be_access(v, user);
        if (is_direct && is_plain_access(v, user))
            add_access(v, user);
        else if (is_direct && is_irregular_access(v, user))
            vec_push(v->arena, &v->irregular, user);
        else if (!takes_part(v, user, TRAIT_DROPPED_WITH_VARIABLE, 0) &&
                 !op_has(user, TRAIT_DESCRIBES_VARIABLE))
            return user;
        else if (map_add(v->arena, seen, user))
            vec_push(v->arena, &v->dropped, user);
    }
    return NULL;
}

static Op *find_accesses(Variable *v)
{
    Map seen = {0};
    Op *blocker = add_users(v, op_result(v->maker, 0), &seen);
    for_each_item(op, &v->dropped)
        if (op_has(*op, TRAIT_DESCRIBES_VARIABLE) && op_trait(*op, TRAIT_DESCRIBES_VARIABLE)->count)
            vec_push(v->arena, &v->watchers, *op);
    for (size_t i = 0; i < v->dropped.count; i++)
        for (size_t j = 0; !blocker && j < v->dropped.items[i]->result_count; j++)
            blocker = add_users(v, op_result(v->dropped.items[i], j), &seen);
    return blocker;
}

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static bool is_load(const Access *access)
{
    return op_has(access->op, TRAIT_LOADS_VARIABLE);
}

/* An access comes after those that dominate it. A load and a store share a mark if they replace one
 * op, and then the load is first. */
static int compare_accesses(const void *left, const void *right)
{
    const Access *a = left, *b = right;
    if (a->node == b->node)
        return a->op->mark == b->op->mark ? is_load(b) - is_load(a)
                                          : compare_numbers(a->op->mark, b->op->mark);
    return a->node && b->node ? compare_numbers(a->node->enter, b->node->enter) : a->node ? -1 : 1;
}

/* Sites */

static Site *add_site(Variable *v, const DomNode *node)
{
    Site **site = (Site **)map_slot(v->arena, &v->site_of, node);
    if (!*site) {
        *site = arena_copy(v->arena, &(Site){.node = node}, sizeof(Site));
        vec_push(v->arena, &v->sites, *site);
    }
    return *site;
}

/* The maker counts as a write, so that no value is carried around a loop that holds it. */
static void find_writes(Variable *v)
{
    add_access(v, v->maker);
    qsort(v->accesses.items, v->accesses.count, sizeof(Access), compare_accesses);
    for_each_item(access, &v->accesses) {
        if (!access->node)
            break;
        const Site *site = map_get(&v->site_of, access->node);
        access->write = site ? site->last_write : NULL;
        if (!is_load(access))
            add_site(v, access->node)->last_write = access->op;
    }
}

/* Adds the block to the frontier of each node from `node` up to the block's dominator. */
static void add_to_frontiers(Promoter *p, const DomNode *node, const DomNode *join)
{
    for (; node && node != join->parent; node = node->parent) {
        BlockVec **frontier = (BlockVec **)map_slot(p->arena, &p->frontiers, node->block);
        if (!*frontier)
            *frontier = arena_new(p->arena, BlockVec);
        else if (vec_last(*frontier) == join->block)
            return;
        vec_push(p->arena, *frontier, join->block);
    }
}

static const BlockVec *frontier_of(Promoter *p, const Block *wanted)
{
    static const BlockVec empty;
    if (map_add(p->arena, &p->has_frontiers, wanted->region))
        for_each_block(block, wanted->region) {
            const DomNode *join = dominance_node(p->dominance, block);
            for (Edge *edge = join ? block->predecessors : NULL; edge; edge = edge->next)
                add_to_frontiers(p, dominance_node(p->dominance, edge->owner->block), join);
        }
    const BlockVec *frontier = map_get(&p->frontiers, wanted);
    return frontier ? frontier : &empty;
}

static bool dominates(const DomNode *a, const DomNode *b)
{
    return a->enter <= b->enter && b->leave <= a->leave;
}

/* A block that the maker does not dominate needs no value. */
static void find_joins(Variable *v)
{
    Dominance *dominance = v->promoter->dominance;
    const DomNode *home = dominance_node(dominance, v->maker->block);
    for (size_t i = 0; i < v->sites.count; i++) {
        const BlockVec *frontier = frontier_of(v->promoter, v->sites.items[i]->node->block);
        for_each_item(block, frontier) {
            const DomNode *node = dominance_node(dominance, *block);
            if (node != home && dominates(home, node))
                add_site(v, node)->is_join = true;
        }
    }
}

static int compare_sites(const void *a, const void *b)
{
    return compare_numbers((*(Site *const *)a)->node->enter, (*(Site *const *)b)->node->enter);
}

static void find_intervals(Variable *v)
{
    qsort(v->sites.items, v->sites.count, sizeof(Site *), compare_sites);
    Sites open = {0};
    for_each_item(site, &v->sites) {
        while (open.count && !dominates(vec_last(&open)->node, (*site)->node)) {
            uint32_t end = vec_pop(&open)->node->leave;
            vec_push(v->arena, &v->intervals, (Interval){end, vec_last(&open)});
        }
        vec_push(v->arena, &open, *site);
        vec_push(v->arena, &v->intervals, (Interval){(*site)->node->enter, *site});
    }
    while (open.count > 1) {
        uint32_t end = vec_pop(&open)->node->leave;
        vec_push(v->arena, &v->intervals, (Interval){end, vec_last(&open)});
    }
}

/* The site that gives the value at the end of a block which the maker dominates. */
static Site *nearest_site(const Variable *v, const DomNode *node)
{
    size_t low = 0, high = v->intervals.count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(v->intervals.items[middle].start <= node->enter ? &low : &high) = middle;
    }
    return v->intervals.items[low].site;
}

/* Where a value comes from: a write, or else the argument of a join. With neither it is undefined,
 * as it is in an unreachable block. */
typedef struct Origin {
    const Op *write;
    Site *join;
} Origin;

static Origin origin_at_end(const Variable *v, const DomNode *node)
{
    Site *site = node ? nearest_site(v, node) : NULL;
    return site && site->last_write ? (Origin){site->last_write, NULL} : (Origin){NULL, site};
}

static Origin origin_of_edge(const Variable *v, const Edge *edge)
{
    return origin_at_end(v, dominance_node(v->promoter->dominance, edge->owner->block));
}

static Origin origin_of_load(const Variable *v, const Access *load)
{
    if (load->write || !load->node)
        return (Origin){load->write, NULL};
    Site *own = map_get(&v->site_of, load->node);
    return own && own->is_join ? (Origin){NULL, own} : origin_at_end(v, load->node->parent);
}

static void mark_live(Variable *v, Origin origin)
{
    if (origin.join && !origin.join->is_live) {
        origin.join->is_live = true;
        vec_push(v->arena, &v->live, origin.join);
    }
}

static bool can_pass_more(const Edge *edge)
{
    BranchOperands passed = branch_operands(edge->owner, edge_index(edge));
    return passed.slot && passed.slot->arity >= ARITY_MANY;
}

/* False if some branch cannot pass the value on. */
static bool find_live_joins(Variable *v)
{
    for_each_item(access, &v->accesses)
        if (is_load(access))
            mark_live(v, origin_of_load(v, access));
    for (size_t i = 0; i < v->live.count; i++)
        for_each_predecessor(edge, v->live.items[i]->node->block) {
            if (!can_pass_more(edge))
                return false;
            mark_live(v, origin_of_edge(v, edge));
        }
    return true;
}

static void erase(Promoter *p, Op *op)
{
    Op *blocked = map_get(&p->blocked, op);
    if (blocked)
        vec_push(p->arena, &p->retries, blocked);
    rewriter_erase_unchecked(p->pass->rewriter, op);
}

static void make_plain(Variable *v, Op *op)
{
    Rewriter *r = v->promoter->pass->rewriter;
    const Op *before = op->previous;
    rewriter_before(r, op);
    accesses_of(op)->make_plain(r, op, op_result(v->maker, 0), v->type);
    for (Op *made = op->previous; made != before; made = made->previous)
        made->mark = op->mark;
    erase(v->promoter, op);
}

static bool plan(Variable *v)
{
    Op *blocker = find_accesses(v);
    if (blocker) {
        map_put(v->promoter->arena, &v->promoter->blocked, blocker, v->maker);
        return false;
    }
    if (v->irregular.count) {
        for_each_item(op, &v->irregular)
            make_plain(v, *op);
        *v = (Variable){v->promoter, v->arena, v->maker, .type = v->type};
        return plan(v);
    }
    find_writes(v);
    if (v->sites.count) {
        find_joins(v);
        find_intervals(v);
    }
    return find_live_joins(v);
}

/* Rewriting */

static Datum maker_argument(const Variable *v, size_t index)
{
    const TraitUse *use = op_trait(v->maker, TRAIT_MAKES_VARIABLE);
    Eval eval = {v->arena->ctx, v->arena, .op = v->maker};
    return index < use->count ? expr_eval(&eval, use->arguments[index].expr) : NO_DATUM;
}

static const OpDef *undefined_op(Context *ctx, const Op *maker)
{
    return op_def_for(ctx, op_trait(maker, TRAIT_MAKES_VARIABLE)->arguments[1].name);
}

static Value *make_undefined(const Variable *v, Type type)
{
    Rewriter *r = v->promoter->pass->rewriter;
    Attr attributes = datum_as_attr(maker_argument(v, 2));
    OpSpec spec = {undefined_op(r->ctx, v->maker), v->maker->loc, .results = {&type, 1},
                   .attributes = attr_is(attributes, ATTR_DICTIONARY) ? attributes : NULL};
    return op_result(rewriter_create(r, &spec), 0);
}

static Value *undefined_value(Variable *v)
{
    if (v->undefined)
        return v->undefined;
    rewriter_at_start(v->promoter->pass->rewriter, v->maker->block);
    return v->undefined = make_undefined(v, v->type);
}

static Value *value_from(Variable *v, Origin origin)
{
    if (origin.join)
        return origin.join->argument;
    return origin.write && origin.write != v->maker ? stored_value(origin.write)
                                                    : undefined_value(v);
}

static void pass_later(Promoter *p, Edge *edge, Value *value)
{
    UseVec **uses = (UseVec **)map_slot(p->arena, &p->passed, edge);
    if (!*uses) {
        *uses = arena_new(p->arena, UseVec);
        vec_push(p->arena, &p->branches, edge->owner);
    }
    Use *use = arena_copy(p->arena, &(Use){.owner = edge->owner}, sizeof *use);
    use_set(use, value);
    vec_push(p->arena, *uses, use);
}

/* Tells the watchers of a new value, at the insertion point. */
static void announce(Variable *v, Value *value)
{
    Rewriter *r = v->promoter->pass->rewriter;
    for_each_item(op, &v->watchers) {
        Attr name = op_trait(*op, TRAIT_DESCRIBES_VARIABLE)->arguments[0].name;
        rewriter_create(r, &(OpSpec){op_def_for(r->ctx, name), (*op)->loc, values_listed(value),
                                     .properties = (*op)->properties});
    }
}

static void announce_values(Variable *v)
{
    Rewriter *r = v->promoter->pass->rewriter;
    for_each_item(site, &v->live) {
        rewriter_at_start(r, (*site)->node->block);
        announce(v, (*site)->argument);
    }
    for_each_item(access, &v->accesses)
        if (op_has(access->op, TRAIT_STORES_VARIABLE)) {
            rewriter_before(r, access->op);
            announce(v, stored_value(access->op));
        }
}

/* An op that describes the address itself stays, and shows that it is gone. */
static void drop(Variable *v, Op *op)
{
    const TraitUse *describes = op_trait(op, TRAIT_DESCRIBES_VARIABLE);
    if (!describes || describes->count) {
        erase(v->promoter, op);
        return;
    }
    Rewriter *r = v->promoter->pass->rewriter;
    rewriter_before(r, op);
    rewriter_set_operand(r, op->operands, make_undefined(v, op_operand(op, 0)->type));
}

/* In a chain of variables that is taken from its end, the uses of each load would move again and
 * again. So one with many waits until the end of the round. */
static void replace_load(Promoter *p, Op *load, Value *value)
{
    enum { MANY_USES = THRESHOLD(64, 2) };
    size_t count = 0;
    for (const Use *use = op_result(load, 0)->uses; use && count < MANY_USES; use = use->next)
        count++;
    if (count < MANY_USES || !value_op(value) || !op_has(value_op(value), TRAIT_LOADS_VARIABLE)) {
        rewriter_replace_uses(p->pass->rewriter, op_result(load, 0), value);
        return;
    }
    Replacement later = {op_result(load, 0), {.owner = op_parent(load)}};
    vec_push(p->arena, &p->postponed, arena_copy(p->arena, &later, sizeof later));
    use_set(&vec_last(&p->postponed)->held, value);
}

static void finish_replacing(Promoter *p)
{
    while (p->postponed.count) {
        Replacement *replacement = vec_pop(&p->postponed);
        rewriter_replace_uses(p->pass->rewriter, replacement->old, replacement->held.value);
        use_set(&replacement->held, NULL);
    }
}

/* Loads go in order of dominance, so a stored value that was itself loaded is already replaced. */
static void rewrite(Variable *v)
{
    Promoter *p = v->promoter;
    for_each_item(site, &v->live)
        (*site)->argument =
            block_add_argument(p->pass->ctx, (*site)->node->block, v->type, v->maker->loc);
    for_each_item(access, &v->accesses)
        if (is_load(access))
            replace_load(p, access->op, value_from(v, origin_of_load(v, access)));
    for_each_item(site, &v->live)
        for_each_predecessor(edge, (*site)->node->block)
            pass_later(p, edge, value_from(v, origin_of_edge(v, edge)));
    if (v->watchers.count)
        announce_values(v);
    for_each_item(op, &v->dropped)
        drop(v, *op);
    for_each_item(access, &v->accesses)
        erase(p, access->op);
    if (v->undefined && !v->undefined->uses)
        erase(p, value_op(v->undefined));
}

/* As in MLIR, a variable that nothing uses is left to other passes. */
static void promote(Promoter *p, Op *maker)
{
    if (op_is_erased(maker) || !op_has_uses(maker) || op_is_altered(maker) ||
        op_has(op_parent(maker), TRAIT_GRAPH_REGIONS))
        return;
    Variable v = {p, scratch_open(p->pass->ctx), .maker = maker};
    v.type = datum_type(maker_argument(&v, 0));
    if (v.type && plan(&v))
        rewrite(&v);
    scratch_close(v.arena);
}

static void extend_branch(Promoter *p, Op *branch)
{
    Values *extra = arena_array(p->arena, Values, branch->successor_count);
    for (size_t i = 0; i < branch->successor_count; i++) {
        const UseVec *uses = map_get(&p->passed, &op_edges(branch)[i]);
        ValueVec values = {0};
        for (size_t j = 0; uses && j < uses->count; j++) {
            vec_push(p->arena, &values, uses->items[j]->value);
            use_set(uses->items[j], NULL);
        }
        extra[i] = values_of(&values);
    }
    branch_append_arguments(p->pass->ctx, branch, extra);
    rewriter_modified(p->pass->rewriter, branch);
}

static int compare_ops(const void *a, const void *b)
{
    return compare_numbers((*(Op *const *)a)->mark, (*(Op *const *)b)->mark);
}

/* Marks number the ops in order. A variable whose address was stored in another is tried again once
 * that store is gone. */
static Status run(Pass *pass, Op *root)
{
    Promoter p = {pass, pass->scratch, .dominance = pass_dominance(pass)};
    uint32_t number = 0;
    for_each_nested_op_post(op, root) {
        op->mark = ++number;
        if (op_has(op, TRAIT_MAKES_VARIABLE))
            vec_push(p.arena, &p.retries, op);
    }
    while (p.retries.count) {
        OpVec makers = p.retries;
        p.retries = (OpVec){0};
        qsort(makers.items, makers.count, sizeof(Op *), compare_ops);
        for_each_item(maker, &makers)
            promote(&p, *maker);
        finish_replacing(&p);
    }
    Map extended = {0};
    for_each_item(branch, &p.branches)
        if (map_add(p.arena, &extended, *branch))
            extend_branch(&p, *branch);
    return true;
}

static bool only_enters(UNUSED Pass *pass, const Op *op)
{
    return !op->operand_count && !op->result_count;
}

static const PassOption options[] = {
    {"region-simplify", OPTION_BOOL, "true", "Has no effect, as in mlir-opt"},
    {0},
};

const PassInfo pass_mem2reg = {
    .name = "mem2reg",
    .title = "Mem2Reg",
    .summary = "Turn variables that are only loaded and stored into values",
    .options = options,
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .marks = MARKS_OF_OPS,
    .run = run,
    .only_enters = only_enters,
};
