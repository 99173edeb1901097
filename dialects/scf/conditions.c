/* conditions.c: the rewrites of scf.if and scf.execute_region. */
#include "dialects/common/rewrite.h"

enum { THEN, ELSE };

/* Ops are rewritten one at a time, in MLIR's order. In a long run of them that would move the same
 * ops again and again, so a run of at least this many is rewritten at once. */
enum { LONG_RUN = 32 };

/* NULL for an absent else. */
static Block *branch(const Op *op, size_t side)
{
    return op_region(op, side)->first;
}

static Values yielded(const Op *op, size_t side)
{
    return branch(op, side) ? op_operands(branch(op, side)->last) : (Values){0};
}

static bool only_yields(const Block *block)
{
    return !block || block->first == block->last;
}

static size_t side_of(const Op *op, const Use *use)
{
    return op_ancestor_in(use->owner, op_region(op, THEN)) ? THEN : ELSE;
}

/* `x`, if the value is `x ^ true`. */
static Value *negated(const Value *value)
{
    const Op *op = value_op(value);
    return op_is_bundled(op, "arith.xori") && is_integer(op_operand(op, 1), 1) ? op_operand(op, 0)
                                                                               : NULL;
}

/* An scf.if with empty regions, at the location of `like`. */
static Op *build_if(Rewriter *r, const Op *like, Value *condition, Types results)
{
    return rewriter_create(
        r, &(OpSpec){like->def, like->loc, values_listed(condition), results, .region_count = 2});
}

static void take_branch(Rewriter *r, Op *from, size_t from_side, Op *to, size_t side)
{
    rewriter_move_blocks(r, op_region(from, from_side), op_region(to, side), NULL);
}

static bool swap_negated_branches(Rewriter *r, Op *op)
{
    Value *condition = negated(op_operand(op, 0));
    if (!condition || !branch(op, ELSE))
        return false;
    Block *then = branch(op, THEN);
    block_insert(branch(op, ELSE), op_region(op, THEN), NULL);
    block_insert(then, op_region(op, ELSE), NULL);
    rewriter_set_operand(r, op->operands, condition);
    return true;
}

/* Ifs in a row */

static bool is_opposite(const Op *a, const Op *b)
{
    return negated(op_operand(a, 0)) == op_operand(b, 0) ||
           negated(op_operand(b, 0)) == op_operand(a, 0);
}

static bool tests_the_same(const Op *first, const Op *op)
{
    return op && op->def == first->def &&
           (op_operand(op, 0) == op_operand(first, 0) || is_opposite(first, op));
}

/* The side of `op` that runs when this side of `first` does. */
static size_t matching_side(const Op *first, const Op *op, size_t side)
{
    return side ^ is_opposite(first, op);
}

/* Inside a later if of the run, the result of an earlier one is what that yields on its side. */
static void forward_results(Rewriter *r, const Op *first, const Op *op, const Op *last)
{
    for (size_t i = 0; i < op->result_count; i++)
        for_each_use_safe(use, op_result(op, i)) {
            const Op *user = op_ancestor_in(use->owner, op_parent_region(op));
            if (user == use->owner || user->block != op->block || !op_is_before(op, user) ||
                op_is_before(last, user))
                continue;
            size_t side = matching_side(first, op, matching_side(first, user, side_of(user, use)));
            rewriter_set_operand(r, use, values_at(yielded(op, side), i));
        }
}

/* Joins the branches on one side, which then yields the values of them all. */
static void join_branches(Rewriter *r, const OpVec *run, Op *merged, size_t side)
{
    ValueVec all = {0};
    for_each_item(op, run) {
        size_t own_side = matching_side(run->items[0], *op, side);
        Block *source = branch(*op, own_side), *block = branch(merged, side);
        values_append(r->scratch, &all, yielded(*op, own_side));
        if (!block) {
            take_branch(r, *op, own_side, merged, side);
        } else if (source) {
            Op *old_yield = block->last;
            rewriter_inline_block(r, source, block, NULL, (Values){0});
            rewriter_erase(r, old_yield);
        }
    }
    if (all.count)
        set_operands(r, branch(merged, side)->last, values_of(&all));
}

static bool merge_adjacent_ifs(Rewriter *r, Op *second)
{
    Op *first = second->previous;
    if (!first || first->def != second->def || !tests_the_same(first, second))
        return false;
    OpVec run = {0};
    for (Op *op = first; tests_the_same(first, op); op = op->next)
        vec_push(r->scratch, &run, op);
    if (run.count < LONG_RUN)
        run.count = 2;
    ValueVec results = {0};
    for_each_item(op, &run) {
        forward_results(r, first, *op, vec_last(&run));
        values_append(r->scratch, &results, op_results(*op));
    }
    Op *merged =
        build_if(r, second, op_operand(first, 0), values_types(r->scratch, values_of(&results)));
    join_branches(r, &run, merged, THEN);
    join_branches(r, &run, merged, ELSE);
    Values left = op_results(merged);
    for_each_item(op, &run) {
        rewriter_replace(r, *op, values_slice(left, 0, (*op)->result_count));
        left = values_from(left, (*op)->result_count);
    }
    return true;
}

/* An if that holds nothing but another */

/* Where the inner condition fails, each of its results must be what the outer else yields. */
static bool agree_on_else(const Op *outer, const Op *inner)
{
    for (size_t i = 0; i < outer->result_count; i++) {
        const Value *value = values_at(yielded(outer, THEN), i);
        if (value_op(value) == inner &&
            values_at(yielded(inner, ELSE), value->index) != values_at(yielded(outer, ELSE), i))
            return false;
    }
    return true;
}

static bool merge_nested_ifs(Rewriter *r, Op *op)
{
    Op *inner = branch(op, THEN)->first;
    if (inner->def != op->def || inner->next->next || !only_yields(branch(op, ELSE)) ||
        !only_yields(branch(inner, ELSE)) || !agree_on_else(op, inner))
        return false;
    Value *condition = op_operand(op, 0);
    Values conditions = values_listed(condition, op_operand(inner, 0));
    Value *both = build_value(r, "arith.andi", conditions, condition->type, op->loc);
    Op *merged = build_if(r, op, both, values_types(r->scratch, op_results(op)));
    rewriter_before(r, merged);
    ValueVec yields = {0}, results = {0};
    for (size_t i = 0; i < op->result_count; i++) {
        Value *value = values_at(yielded(op, THEN), i), *other = values_at(yielded(op, ELSE), i);
        bool is_inner = value_op(value) == inner;
        vec_push(r->scratch, &yields,
                 is_inner ? values_at(yielded(inner, THEN), value->index) : value);
        vec_push(r->scratch, &results,
                 is_inner ? op_result(merged, i)
                          : build_select(r, condition, value, other, op->loc));
    }
    take_branch(r, inner, THEN, merged, THEN);
    for_each_op(moved, branch(merged, THEN))
        rewriter_modified(r, moved);
    set_operands(r, branch(merged, THEN)->last, values_of(&yields));
    if (op->result_count)
        take_branch(r, op, ELSE, merged, ELSE);
    rewriter_replace(r, op, values_of(&results));
    return true;
}

/* One if */

static bool assume_condition_inside(Rewriter *r, Op *op)
{
    Value *condition = op_operand(op, 0), *known[2] = {0};
    if (value_constant(condition))
        return false;
    UseVec uses = uses_inside(r->scratch, condition, op);
    for_each_item(use, &uses) {
        size_t side = side_of(op, *use);
        if (!known[side])
            known[side] = build_integer(r, condition->type, side == THEN, op->loc);
        rewriter_set_operand(r, *use, known[side]);
    }
    return uses.count;
}

/* scf.execute_region */

static void splice_blocks(Rewriter *r, Op *op)
{
    Region *region = op_region(op, 0);
    Block *before = op->block, *after = rewriter_split_block(r, op);
    rewriter_at_end(r, before);
    const OpDef *jump = bundled_op(r->ctx, "cf.br");
    rewriter_jump(r, jump, op->loc, region->first, (Values){0});
    for_each_block(block, region) {
        Op *yield = block->last;
        if (!op_is(yield, "scf.yield"))
            continue;
        rewriter_before(r, yield);
        rewriter_jump(r, jump, yield->loc, after, op_operands(yield));
        rewriter_erase(r, yield);
    }
    rewriter_move_blocks(r, region, after->region, after);
    for (size_t i = 0; i < op->result_count; i++)
        block_add_argument(r->ctx, after, op_result(op, i)->type, op->loc);
    rewriter_replace(r, op, block_arguments(after));
}

/* Applies only where the enclosing region may have several blocks. A long run of these ops is
 * inlined from its end, so that each op moves to a new block once. */
static bool inline_blocks(Rewriter *r, Op *op)
{
    const Op *parent = op_parent(op);
    if (op_attr(op, "no_inline") || op_has(parent, TRAIT_SINGLE_BLOCK) ||
        !(op_has(parent, TRAIT_FUNCTION) || parent->def == op->def))
        return false;
    OpVec run = {0};
    for (Op *later = op->next; later; later = later->next)
        if (later->def == op->def && op_region(later, 0)->first->next &&
            !op_attr(later, "no_inline"))
            vec_push(r->scratch, &run, later);
    for (size_t i = run.count < LONG_RUN ? 0 : run.count; i--;)
        splice_blocks(r, run.items[i]);
    splice_blocks(r, op);
    return true;
}

const Hook scf_condition_hooks[] = {
    {"scf.swap_negated_branches", .rewrite = swap_negated_branches},
    {"scf.merge_adjacent_ifs", .rewrite = merge_adjacent_ifs},
    {"scf.merge_nested_ifs", .rewrite = merge_nested_ifs},
    {"scf.assume_condition_inside", .rewrite = assume_condition_inside},
    {"scf.inline_blocks", .rewrite = inline_blocks},
    {0},
};
