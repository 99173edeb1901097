/* while.c: the rewrites of scf.while, which use what its condition says about its body. */
#include "dialects/common/rewrite.h"

static Block *test_of(const Op *loop)
{
    return op_region(loop, 0)->first;
}

static Block *body_of(const Op *loop)
{
    return op_region(loop, 1)->first;
}

static Value *condition_of(const Op *loop)
{
    return op_operand(test_of(loop)->last, 0);
}

/* What becomes the arguments of the body, or else the results. */
static Values forwarded(const Op *loop)
{
    return values_from(op_operands(test_of(loop)->last), 1);
}

static void set_forwarded(Rewriter *r, Op *loop, Values values)
{
    ValueVec operands = {0};
    vec_push(r->scratch, &operands, condition_of(loop));
    values_append(r->scratch, &operands, values);
    set_operands(r, test_of(loop)->last, values_of(&operands));
}

/* A copy of the loop, whose result types are those of the values that are now forwarded. */
static Op *retype_loop(Rewriter *r, Op *loop)
{
    return remake_op(r, loop, op_operands(loop), values_types(r->scratch, forwarded(loop)));
}

static bool assume_loop_condition(Rewriter *r, Op *loop)
{
    Value *condition = condition_of(loop), *known = NULL;
    for (size_t i = 0; i < loop->result_count; i++) {
        Value *argument = block_argument(body_of(loop), i);
        if (values_at(forwarded(loop), i) != condition || !argument->uses)
            continue;
        known = known ? known : build_integer(r, condition->type, 1, loop->loc);
        rewriter_replace_uses(r, argument, known);
    }
    return known;
}

/* An if on the loop's own condition, at the end of the test, belongs at the start of the body. */

typedef struct Sinking {
    Op *loop;
    ValueVec forwarded;
    Map arguments; /* from a value of the test to the argument of the body that now holds it */
} Sinking;

static Value *seen_from_body(Rewriter *r, Sinking *s, Value *value)
{
    void **argument = map_slot(r->scratch, &s->arguments, value);
    if (!*argument) {
        *argument = block_add_argument(r->ctx, body_of(s->loop), value->type, s->loop->loc);
        vec_push(r->scratch, &s->forwarded, value);
    }
    return *argument;
}

static bool move_if_into_body(Rewriter *r, Op *loop)
{
    Op *guarded = test_of(loop)->last->previous;
    if (!op_is(guarded, "scf.if") || op_operand(guarded, 0) != condition_of(loop))
        return false;
    Block *then = op_region(guarded, 0)->first, *otherwise = op_region(guarded, 1)->first;
    if (otherwise && otherwise->first != otherwise->last)
        return false;
    Sinking s = {.loop = loop};
    Values before = values_copy(r->scratch, forwarded(loop));
    for (size_t i = 0; i < before.count; i++) {
        Value *value = values_at(before, i);
        vec_push(r->scratch, &s.forwarded,
                 value_op(value) == guarded ? op_operand(otherwise->last, value->index) : value);
    }
    for_each_op(top, then)
        for (Op *op = top; op; op = walk_next(op, top))
            for (size_t i = 0; i < op->operand_count; i++)
                if (value_block(op_operand(op, i)) == test_of(loop))
                    use_set(&op->operands[i], seen_from_body(r, &s, op_operand(op, i)));
    for (size_t i = 0; i < before.count; i++)
        if (value_op(values_at(before, i)) == guarded)
            rewriter_replace_uses(r, block_argument(body_of(loop), i),
                                  op_operand(then->last, values_at(before, i)->index));
    set_forwarded(r, loop, values_of(&s.forwarded));
    Op *wider = retype_loop(r, loop);
    rewriter_erase(r, then->last);
    rewriter_inline_block(r, then, body_of(wider), body_of(wider)->first, (Values){0});
    rewriter_erase(r, guarded);
    rewriter_replace(r, loop, values_slice(op_results(wider), 0, loop->result_count));
    return true;
}

const Hook scf_while_hooks[] = {
    {"scf.assume_loop_condition", .rewrite = assume_loop_condition},
    {"scf.move_if_into_body", .rewrite = move_if_into_body},
    {0},
};
