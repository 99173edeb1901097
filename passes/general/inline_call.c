/* inline_call.c: splice a callee's blocks into the caller, and record the call in locations. */
#include "passes/general/inline_call.h"

static void adapt_region(Rewriter *r, Region *region, const Op *call, OpVec *inlined)
{
    const Inlining *rules = inlining_of(call);
    for_each_block(block, region) {
        for_each_item(value, &block->arguments)
            ((Argument *)*value)->loc = loc_called_from(r->ctx, value_loc(*value), call->loc);
        for_each_op(op, block) {
            op->loc = loc_called_from(r->ctx, op->loc, call->loc);
            if (rules->adapt_op)
                rules->adapt_op(r, op, call);
            vec_push(r->scratch, inlined, op);
            for_each_region(inner, op)
                adapt_region(r, inner, call, inlined);
        }
    }
}

static Value **cast_arguments(Rewriter *r, Op *call, const Op *callee)
{
    Types inputs = function_inputs(function_type(callee));
    Values given = call_arguments(call);
    Value **arguments = arena_array(r->scratch, Value *, inputs.count);
    rewriter_before(r, call);
    for (size_t i = 0; i < inputs.count; i++)
        arguments[i] = rewriter_cast(r, call, values_at(given, i), inputs.items[i]);
    return arguments;
}

/* A copy uses the call's arguments at once, unless they are NULL. */
static void take_body(Rewriter *r, Op *callee, Value *const *arguments, bool copied, Region *body)
{
    size_t count = arguments ? function_entry(callee)->arguments.count : 0;
    if (copied)
        region_clone_whole(r->ctx, op_region(callee, 0), body, values_array(arguments, count));
    else
        region_move_blocks(op_region(callee, 0), body, NULL);
}

static void bind_arguments(Block *entry, Value *const *arguments)
{
    for (size_t i = 0; i < entry->arguments.count; i++)
        value_replace_uses(block_argument(entry, i), arguments[i]);
    entry->arguments.count = 0;
}

static void replace_call(Rewriter *r, Op *call, Values results)
{
    Value **replacements = arena_array(r->scratch, Value *, results.count);
    rewriter_before(r, call);
    for (size_t i = 0; i < results.count; i++)
        replacements[i] = rewriter_cast(r, call, values_at(results, i), op_result(call, i)->type);
    rewriter_replace(r, call, values_array(replacements, results.count));
}

static void splice_straight(Rewriter *r, Op *call, Region *body)
{
    Op *exit = body->first->last;
    ops_move_tail(body->first->first, call->block, call);
    replace_call(r, call, op_operands(exit));
    rewriter_erase_unchecked(r, exit);
}

static void jump_instead(Rewriter *r, Op *exit, const Op *callee, Block *target)
{
    Attr name = dialect_trait(callee->def->dialect, TRAIT_JUMP_OP)->arguments[0].name;
    rewriter_before(r, exit);
    rewriter_jump(r, op_def_named(r->ctx, attr_str(name)), exit->loc, target, op_operands(exit));
    rewriter_erase_unchecked(r, exit);
}

/* The ops before the call move to a new block, not those after it: with calls inlined first to
 * last, each op then moves once. Returns the block that the call is left in. */
static Block *split_before(Rewriter *r, Op *call)
{
    Block *rest = call->block, *head = block_create(r->ctx);
    block_insert(head, rest->region, rest);
    block_replace_uses(rest, head);
    head->arguments = rest->arguments;
    rest->arguments = (ValueVec){0};
    for_each_item(value, &head->arguments)
        ((Argument *)*value)->block = head;
    while (rest->first != call)
        op_insert(rest->first, head, NULL);
    return rest;
}

static void splice_branching(Rewriter *r, Op *call, const Op *callee, Region *body)
{
    Block *rest = split_before(r, call);
    Types results = function_results(function_type(callee));
    for_each_item(type, &results)
        block_add_argument(r->ctx, rest, *type, call->loc);
    for_each_block(block, body)
        if (op_has(block->last, TRAIT_RETURN_LIKE))
            jump_instead(r, block->last, callee, rest);
    ops_move_tail(body->first->first, rest->previous, NULL);
    block_detach(body->first);
    region_move_blocks(body, rest->region, rest);
    replace_call(r, call, block_arguments(rest));
}

void inline_call(Rewriter *r, Op *call, Op *callee, bool copied, OpVec *inlined)
{
    assert(function_entry(callee) &&
           call_arguments(call).count == function_inputs(function_type(callee)).count);
    bool straight = body_is_straight(callee);
    Region body = {0};
    const Inlining *rules = inlining_of(call);
    Value **arguments = cast_arguments(r, call, callee);
    take_body(r, callee, rules->adapt_body ? NULL : arguments, copied, &body);
    adapt_region(r, &body, call, inlined);
    if (rules->adapt_body)
        rules->adapt_body(r, call, callee, &body, arguments);
    bind_arguments(body.first, arguments);
    if (straight)
        splice_straight(r, call, &body);
    else
        splice_branching(r, call, callee, &body);
}
