/* settle_gains.c: make the IR valid again after its values have been refined in place. */
#include "passes/rewrite/refine.h"

static bool is_cast(const Refiner *r, const Op *op)
{
    const Dialect *dialect = casting_dialect(r);
    return op && dialect && op->operand_count == 1 &&
           op->def == op_def_for(r->ctx, dialect_trait(dialect, TRAIT_CAST_OP)->arguments[0].name);
}

static bool is_returned(const Use *use)
{
    return op_has(use->owner, TRAIT_RETURN_LIKE) && op_has(op_parent(use->owner), TRAIT_FUNCTION);
}

/* It keeps its properties, which may say how to round. */
static Value *remake_cast(Refiner *r, const Op *cast, Loc loc)
{
    Value *made = rewriter_dialect_cast(&r->rewriter, cast->def->dialect, loc, op_operand(cast, 0),
                                        op_result(cast, 0)->type);
    if (cast->properties)
        value_op(made)->properties = cast->properties;
    return made;
}

/* A cast that has gained for nothing but returns is made anew for each, if it still does anything.
 * One that no user takes the gain from keeps its type. False for any other. */
static bool settle_cast(Refiner *r, Op *cast, Type old)
{
    Value *result = op_result(cast, 0), *source = op_operand(cast, 0);
    bool has_returns = false;
    for_each_use(use, result) {
        if (!is_returned(use) && accepts(r, use))
            return false;
        has_returns |= is_returned(use);
    }
    for_each_use_safe(use, result) {
        if (!is_returned(use))
            continue;
        rewriter_before(&r->rewriter, use->owner);
        use_set(use, source->type == result->type ? source : remake_cast(r, cast, use->owner->loc));
    }
    result->type = old;
    if (has_returns && !result->uses)
        rewriter_erase(&r->rewriter, cast);
    return true;
}

/* A nested user gets a cast of its own, as the block around it may hold only certain ops. */
static void cast_for_users(Refiner *r, Value *value, Type old)
{
    const Block *home = value->is_argument ? value_block(value) : value_op(value)->block;
    for_each_use_safe(use, value)
        if (use->owner->block != home && !accepts(r, use))
            fit_operand(r, use, old);
    cast_back(r, value, old);
}

/* The first gain of a value has the type that it had in the input. */
void settle_gains(Refiner *r)
{
    Map seen = {0};
    for_each_item(gain, &r->gains) {
        r->rewriter.changed |= gain->old != NULL;
        if (!gain->old || !gain->value->uses || !map_add(r->arena, &seen, gain->value))
            continue;
        arena_reset(r->rewriter.scratch);
        Op *op = value_op(gain->value);
        if (!is_cast(r, op) || map_get(&r->deduced, gain->value) || !settle_cast(r, op, gain->old))
            cast_for_users(r, gain->value, gain->old);
    }
    for_each_item(function, &r->graph->all)
        if (function_entry((*function)->op))
            settle_signature(r, (*function)->op, !map_get(&r->frozen, *function));
}
