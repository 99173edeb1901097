/* safety.c: what a user's rule may use and drop. Bundled rules are trusted.
 *
 * An expression can reach any value or region of the module, and a result need not mention the
 * root's regions and successors. All that is checked before the rule changes anything. */
#include "ir/ops/dominance.h"
#include "ir/traits/effect.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"

/* Whether `home` dominates `user`, by a backward search that mostly ends soon. A dominator tree
 * would have to be built for each rewrite, since any other rewrite may have changed the edges. */
static bool every_path_passes(Arena *arena, const Block *home, Block *user)
{
    Map seen = {0};
    BlockVec pending = {0};
    map_add(arena, &seen, home);
    vec_push(arena, &pending, user);
    while (pending.count) {
        Block *block = vec_pop(&pending);
        if (!map_add(arena, &seen, block))
            continue;
        if (block_is_entry(block))
            return false;
        for_each_predecessor(edge, block)
            vec_push(arena, &pending, edge->owner->block);
    }
    return true;
}

/* The op of the region that is or holds `op`. NULL if there is none, or if it isolates `op`. */
static const Op *place_in(const Region *region, const Op *op)
{
    while (op && op_parent_region(op) != region) {
        op = op_parent(op);
        if (op && op_has(op, TRAIT_ISOLATED))
            return NULL;
    }
    return op;
}

bool is_in_scope_at(Arena *arena, const Value *value, const Op *user)
{
    const Block *home = value_block(value);
    const Op *place = place_in(home->region, user);
    return place && (place->block == home
                         ? value_dominates_from(NULL, value, user, place)
                         : block_is_entry(home) || every_path_passes(arena, home, place->block));
}

bool comes_before_root(const Builder *b, const Op *op)
{
    const Op *place = op->block ? place_in(op_parent_region(op), b->root) : NULL;
    return place &&
           (place->block == op->block ? place == op || !op->previous || op_is_before(op, place)
                                      : block_is_entry(op->block) ||
                                            every_path_passes(b->arena, op->block, place->block));
}

static bool is_taken(const Match *m, const Region *region)
{
    return m->builder && map_get(&m->builder->taken, region);
}

/* Whether the rule has made the block, or moves it. The verifier then judges its values' uses. */
static bool goes_with_result(const Match *m, const Block *block)
{
    if (!m->builder)
        return false;
    for (const Block *outer = block; m->builder->taken.count && block_parent(outer);
         outer = block_parent(outer)->block)
        if (map_get(&m->builder->taken, outer->region) == TAKEN_BY_MOVE)
            return true;
    return is_staged(block);
}

static bool is_operand(const Op *op, const Value *value)
{
    enum { MOST_SEARCHED = 64 };
    for (size_t i = 0; i < op->operand_count && i < MOST_SEARCHED; i++)
        if (op_operand(op, i) == value)
            return true;
    return false;
}

bool rule_may_use(const Match *m, const RuleTree *tree, const Value *value)
{
    const Op *root = m->subject->op;
    const Block *home = value_block(value);
    if (!m->body->is_from_user || !home)
        return true;
    /* A conversion keeps the values that it has replaced, out of any order, until it ends. */
    if (environment_of(m)->converter && is_replaced(environment_of(m)->converter, value))
        return true;
    const Op *place = home->region ? place_in(home->region, root) : NULL;
    if (!place)
        return goes_with_result(m, home);
    if (value_op(value) == root)
        return false;
    if (place->block == home)
        return value_dominates_from(NULL, value, root, place);
    /* The pattern binds only operands, whose blocks dominate their users. */
    const Expr *expr =
        tree && tree->kind == TREE_VALUE && !tree->is_in_expression ? tree->value.expr : NULL;
    bool is_matched =
        expr && expr->kind == EXPR_VARIABLE && expr->variable < m->body->pattern_variable_count;
    return is_matched || block_is_entry(home) || is_operand(root, value) ||
           every_path_passes(m->eval.arena, home, place->block);
}

static bool has_no_lasting_effect(Context *ctx, const Op *op)
{
    return op_has(op, TRAIT_TERMINATOR) ? !(op_effects(ctx, op) & ~(unsigned)MAY_READ)
                                        : op_is_removable(ctx, op);
}

static bool ends_in_terminator(const Builder *b)
{
    const Op *last = b ? b->cursor->last : NULL;
    return last && op_has(last, TRAIT_TERMINATOR);
}

static bool loses_no_effect(const Match *m, const Region *region)
{
    if (!is_taken(m, region))
        for_each_block(block, region)
            for_each_op(op, block)
                if (!has_no_lasting_effect(m->eval.ctx, op))
                    return false;
    return true;
}

bool rule_may_drop_root(const Match *m)
{
    const Op *root = m->subject->op;
    /* The effects inside a function happen when it is called, not where it is defined. */
    if (!m->body->is_from_user || op_has(root, TRAIT_FUNCTION))
        return true;
    for_each_region(region, root)
        if (!loses_no_effect(m, region))
            return !(m->builder && m->builder->taken.count) && op_is_removable(m->eval.ctx, root);
    return !root->successor_count || ends_in_terminator(m->builder);
}

static bool is_going(const Builder *b, const Map *edited, const Op *op)
{
    bool root_goes = !b->match->body->keeps_root;
    for (; op; op = op_parent(op))
        if (op == b->root ? root_goes : map_get(edited, op) != NULL)
            return true;
    return false;
}

bool rule_may_take_regions(Builder *b)
{
    if (!b->match->body->is_from_user)
        return true;
    Map edited = {0};
    for_each_item(edit, &b->edits)
        if (!edit->only)
            map_add(b->arena, &edited, edit->op);
    bool may_take = true;
    for_each_item(move, &b->moves)
        may_take &= is_going(b, &edited, move->from->op);
    for_each_item(pair, &b->stand_ins)
        may_take &= is_going(b, &edited, block_parent(pair->block));
    return may_take || builder_fail(b, NULL, "a region is moved out of an op that stays").kind;
}

Status verify_blocks_end(Context *ctx, const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region)
            if (block_needs_terminator(block) &&
                (!block->last || !op_might_have(block->last, TRAIT_TERMINATOR)))
                return op_error(ctx, op, "has a block with no terminator");
    return true;
}
