/* branches.c: shorten, decide and merge the branches of cf. */
#include "dialects/common/rewrite.h"
#include "ir/terms/elements.h"
#include "ir/traits/flow.h"

/* A successor with what it is passed, and for a case of a switch, the value that selects it. */
typedef struct Jump {
    Block *block;
    Values arguments;
    Attr value;
} Jump;
typedef Vec(Jump) Jumps;

static Jump jump_of(const Op *op, size_t successor)
{
    return (Jump){op_successor(op, successor), branch_arguments(op, successor), NULL};
}

static Jumps jumps_of(Rewriter *r, const Op *op)
{
    Jumps jumps = {0};
    Attr values = op_attr(op, "case_values");
    for (size_t i = 0; i < op->successor_count; i++) {
        vec_push(r->scratch, &jumps, jump_of(op, i));
        vec_last(&jumps).value = values && i ? dense_at(r->ctx, values, i - 1) : NULL;
    }
    return jumps;
}

static void replace_with_jump(Rewriter *r, Op *op, Jump jump)
{
    rewriter_before(r, op);
    rewriter_jump(r, bundled_op(r->ctx, "cf.br"), op->loc, jump.block, jump.arguments);
    rewriter_erase(r, op);
}

/* Replaces the branch with a jump along one of its edges. False if `edge` is NULL. */
static bool take_edge(Rewriter *r, Op *op, const Edge *edge)
{
    if (edge)
        replace_with_jump(r, op, jump_of(op, edge_index(edge)));
    return edge != NULL;
}

static void set_cases(Rewriter *r, Op *op, const Jumps *jumps)
{
    Context *ctx = r->ctx;
    AttrVec values = {0};
    IntVec sizes = {0};
    for (size_t i = 1; i < jumps->count; i++) {
        vec_push(r->scratch, &values, jumps->items[i].value);
        vec_push(r->scratch, &sizes, jumps->items[i].arguments.count);
    }
    Attr dense = NULL;
    if (values.count) {
        Ints shape = {&(int64_t){values.count}, 1};
        Type type = type_vector(ctx, shape, op_operand(op, 0)->type, NULL);
        dense = attr_dense_of(ctx, type, attrs_of(&values));
    }
    op_set_attr(ctx, op, "case_values", dense);
    op_set_attr(ctx, op, "case_operand_segments",
                attr_int_array(ctx, common(ctx)->i32, ints_of(&sizes)));
}

/* Remakes a conditional branch or a switch with these jumps. Both have three segments of operands:
 * the selector, those of the first jump, and those of the others. */
static void replace_jumps(Rewriter *r, Op *op, const Jumps *jumps)
{
    ValueVec operands = {0};
    BlockVec blocks = {0};
    vec_push(r->scratch, &operands, op_operand(op, 0));
    for_each_item(jump, jumps) {
        values_append(r->scratch, &operands, jump->arguments);
        vec_push(r->scratch, &blocks, jump->block);
    }
    Op *remade = rewriter_create(
        r, &(OpSpec){op->def, op->loc, values_of(&operands), .properties = op->properties,
                     .successors = blocks.items, .successor_count = blocks.count});
    int64_t first = jumps->items->arguments.count, sizes[] = {1, first, operands.count - 1 - first};
    op_set_attr(r->ctx, remade, "operandSegmentSizes",
                attr_int_array(r->ctx, common(r->ctx)->i32, (Ints){sizes, countof(sizes)}));
    if (op_is(op, "cf.switch"))
        set_cases(r, remade, jumps);
    rewriter_erase(r, op);
}

/* The branch to a block that has exactly one edge to it, or NULL. */
static Op *only_branch_to(const Block *block)
{
    return block->predecessors && !block->predecessors->next ? block->predecessors->owner : NULL;
}

/* Merging a block into the one before it */

static bool can_absorb_successor(const Op *branch)
{
    if (!op_is(branch, "cf.br"))
        return false;
    const Block *next = op_successor(branch, 0);
    if (next == branch->block || !only_branch_to(next))
        return false;
    /* Only in unreachable code can a block be passed its own values. */
    for (size_t i = 0; i < branch->operand_count; i++)
        if (value_block(op_operand(branch, i)) == next)
            return false;
    return true;
}

static void absorb_successor(Rewriter *r, Op *branch)
{
    Block *block = branch->block, *next = op_successor(branch, 0);
    Values arguments = values_copy(r->scratch, op_operands(branch));
    rewriter_erase(r, branch);
    rewriter_inline_block(r, next, block, NULL, arguments);
}

/* A chain is merged from its head, so that each op moves once whatever the order of the blocks. */
static bool merge_into_predecessor(Rewriter *r, Op *op)
{
    if (!can_absorb_successor(op))
        return false;
    Block *head = op->block;
    for (Op *before; can_absorb_successor(before = only_branch_to(head)) && before != op;)
        head = before->block;
    while (!op_is_erased(op) && can_absorb_successor(head->last))
        absorb_successor(r, head->last);
    return true;
}

/* Skipping blocks that only branch on */

/* Where a block leads if it holds only a branch, which alone uses its arguments; else NULL. */
static Block *passes_on_to(const Block *block)
{
    if (block->first != block->last || !op_is(block->first, "cf.br"))
        return NULL;
    for_each_item(argument, &block->arguments)
        for_each_use(use, *argument)
            if (use->owner != block->first)
                return NULL;
    return op_successor(block->first, 0);
}

static void skip_block(Arena *arena, Jump *jump)
{
    const Op *branch = jump->block->first;
    ValueVec arguments = {0};
    for (size_t i = 0; i < branch->operand_count; i++) {
        Value *value = op_operand(branch, i);
        bool is_own = value->is_argument && value_block(value) == jump->block;
        vec_push(arena, &arguments, is_own ? values_at(jump->arguments, value->index) : value);
    }
    jump->block = op_successor(branch, 0);
    jump->arguments = values_of(&arguments);
}

/* As in MLIR, a branch into an endless loop is not shortened. This finds only short loops. */
static bool leads_to_endless_loop(const Block *block)
{
    const Block *seen[32];
    for (size_t count = 0; count < countof(seen) && op_is(block->last, "cf.br"); count++) {
        seen[count] = block;
        block = op_successor(block->last, 0);
        for (size_t i = 0; i <= count; i++)
            if (seen[i] == block)
                return true;
    }
    return false;
}

/* Points each block of a long run at its end, so that no other branch has to walk it again. */
static void shorten_run(Rewriter *r, const BlockVec *run)
{
    for (size_t i = run->count - 1; i--;) {
        Op *branch = run->items[i]->first;
        Jump jump = jump_of(branch, 0);
        skip_block(r->scratch, &jump);
        edge_set(op_edges(branch), jump.block);
        set_operands(r, branch, jump.arguments);
    }
}

static bool skip_empty_block(Rewriter *r, Jump *jump)
{
    enum { LONG_RUN = 8 };
    if (!passes_on_to(jump->block) || leads_to_endless_loop(jump->block))
        return false;
    BlockVec run = {0};
    Map seen = {0};
    for (Block *block = jump->block, *next; (next = passes_on_to(block)); block = next) {
        if (!map_add(r->scratch, &seen, block))
            return false;
        vec_push(r->scratch, &run, block);
    }
    if (run.count > LONG_RUN)
        shorten_run(r, &run);
    skip_block(r->scratch, jump);
    return true;
}

static bool skip_empty_blocks(Rewriter *r, Op *op)
{
    Jumps jumps = jumps_of(r, op);
    bool changed = false;
    for_each_item(jump, &jumps)
        changed |= skip_empty_block(r, jump);
    if (changed && op_is(op, "cf.br"))
        replace_with_jump(r, op, jumps.items[0]);
    else if (changed)
        replace_jumps(r, op, &jumps);
    return changed;
}

/* Branches whose outcome is known */

static bool take_known_branch(Rewriter *r, Op *op)
{
    if (op->successor_count > 1 && !constant_for(op, op_operand(op, 0)))
        return false;
    const Attr *constants = operand_constants(r->scratch, op);
    return take_edge(r, op, branch_taken(r->ctx, r->scratch, op, constants));
}

/* The only branch to the op's block, if it is of the same kind and on the same value; or NULL. */
static const Op *earlier_test(const Op *op)
{
    const Op *before = only_branch_to(op->block);
    bool same = before && before != op && before->def == op->def;
    return same && op_operand(before, 0) == op_operand(op, 0) ? before : NULL;
}

static bool repeat_earlier_case(Rewriter *r, Op *op)
{
    const Op *before = earlier_test(op);
    size_t taken = before ? edge_index(op->block->predecessors) : 0;
    if (!taken)
        return false;
    Attr *constants = arena_array(r->scratch, Attr, op->operand_count);
    constants[0] = dense_at(r->ctx, op_attr(before, "case_values"), taken - 1);
    return take_edge(r, op, branch_taken(r->ctx, r->scratch, op, constants));
}

/* Drops the cases whose value is in the set `values`. The default has no value, and so stays. */
static bool drop_cases(Rewriter *r, Op *op, const Jumps *jumps, const Map *values)
{
    Jumps kept = {0};
    for_each_item(jump, jumps)
        if (!jump->value || !map_get(values, jump->value))
            vec_push(r->scratch, &kept, *jump);
    if (kept.count < jumps->count)
        replace_jumps(r, op, &kept);
    return kept.count < jumps->count;
}

static bool drop_cases_ruled_out(Rewriter *r, Op *op)
{
    const Op *before = earlier_test(op);
    if (!before || edge_index(op->block->predecessors) != 0)
        return false;
    Jumps earlier = jumps_of(r, before), jumps = jumps_of(r, op);
    Map values = {0};
    for (size_t i = 1; i < earlier.count; i++)
        map_add(r->scratch, &values, earlier.items[i].value);
    return drop_cases(r, op, &jumps, &values);
}

/* Of several cases with one value only the first is ever taken, so the others are dropped with
 * it. */
static bool drop_cases_like_default(Rewriter *r, Op *op)
{
    Jumps jumps = jumps_of(r, op);
    Map seen = {0}, values = {0};
    for (const Jump *jump = jumps.items + 1; jump < jumps.items + jumps.count; jump++)
        if (map_add(r->scratch, &seen, jump->value) && jump->block == jumps.items->block &&
            values_equal(jump->arguments, jumps.items->arguments))
            map_add(r->scratch, &values, jump->value);
    return drop_cases(r, op, &jumps, &values);
}

/* Conditional branches */

static bool assume_condition(Rewriter *r, Op *op)
{
    Value *condition = op_operand(op, 0);
    bool changed = false;
    for (size_t i = 0; i < 2; i++) {
        const Block *block = op_successor(op, i);
        if (!only_branch_to(block) || block == op->block)
            continue;
        UseVec uses = uses_in_block(r->scratch, condition, block);
        Value *known = uses.count ? build_integer(r, condition->type, i == 0, op->loc) : NULL;
        for_each_item(use, &uses)
            rewriter_set_operand(r, *use, known);
        changed |= uses.count != 0;
    }
    return changed;
}

const Hook cf_branch_hooks[] = {
    {"cf.merge_into_predecessor", .rewrite = merge_into_predecessor},
    {"cf.skip_empty_blocks", .rewrite = skip_empty_blocks},
    {"cf.take_known_branch", .rewrite = take_known_branch},
    {"cf.repeat_earlier_case", .rewrite = repeat_earlier_case},
    {"cf.drop_cases_ruled_out", .rewrite = drop_cases_ruled_out},
    {"cf.drop_cases_like_default", .rewrite = drop_cases_like_default},
    {"cf.assume_condition", .rewrite = assume_condition},
    {0},
};
