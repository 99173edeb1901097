/* fold.c: folds by rules and by traits, and the uniquing of constants. */
#include "passes/rewrite/fold.h"
#include "ir/traits/effect.h"

static bool is_same_unary(const Op *inner, const Op *op)
{
    return inner && inner != op && inner->def == op->def && inner->properties == op->properties &&
           inner->operand_count == 1 && inner->result_count == 1;
}

static Value *simpler_value(const Op *op)
{
    Value *operand = op_operand(op, 0);
    if (op->operand_count == 2)
        return op_has(op, TRAIT_IDEMPOTENT) && operand == op_operand(op, 1) ? operand : NULL;
    if (op->operand_count != 1 || !is_same_unary(value_op(operand), op))
        return NULL;
    return op_has(op, TRAIT_IDEMPOTENT) ? operand : op_operand(value_op(operand), 0);
}

Value *fold_by_traits(const Op *op)
{
    bool has_trait = op_has(op, TRAIT_IDEMPOTENT) || op_has(op, TRAIT_INVOLUTION);
    if (!has_trait || !op->operand_count || op->result_count != 1 || op_is_altered(op))
        return NULL;
    Value *value = simpler_value(op);
    return value && value->type == op_result(op, 0)->type ? value : NULL;
}

bool op_fold(Context *ctx, Arena *arena, RuleSet *dialect_rules, Op *op, const Attr *constants,
             Folded *results)
{
    if (op_has(op, TRAIT_CONSTANT) && op->result_count == 1) {
        results[0] = (Folded){.constant = op_constant(op)};
        return results[0].constant != NULL;
    }
    if (op_is_masked(op))
        return false;
    RuleSubject subject = {op, constants, .mask = operand_mask_of(op, constants)};
    for_each_item(rule, &rules_for(ctx, dialect_rules, op->def)->folds)
        if ((*rule)->gives_values && rule_may_match(*rule, &subject) &&
            rule_fold(ctx, arena, *rule, &subject, results))
            return true;
    Value *value = fold_by_traits(op);
    if (value)
        results[0] = (Folded){.value = value};
    return value != NULL;
}

static bool has_early_constant(const Op *op, const Attr *constants)
{
    for (size_t i = 1; i < op->operand_count; i++)
        if (constants[i - 1] && !constants[i])
            return true;
    return false;
}

bool commute_constants(Rewriter *r, Op *op, const Attr *constants)
{
    if (!op_commutes(op) || !has_early_constant(op, constants) || op_is_altered(op))
        return false;
    ValueVec sorted = {0};
    for (int late = 0; late < 2; late++)
        for (size_t i = 0; i < op->operand_count; i++)
            if ((constants[i] != NULL) == late)
                vec_push(r->scratch, &sorted, op_operand(op, i));
    for (size_t i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) != sorted.items[i])
            use_set(&op->operands[i], sorted.items[i]);
    rewriter_modified(r, op);
    return true;
}

/* The op for a constant that `op` folds to: from the dialect of `op`, or if that has no constant
 * ops, from the dialect of an operand. NULL if there is none. */
static const OpDef *op_to_make(Context *ctx, const Op *op, Attr value, Type type)
{
    if (dialect_trait(op->def->dialect, TRAIT_CONSTANT_OPS))
        return constant_op_for(ctx, op->def->dialect, value, type);
    const OpDef *def = NULL;
    for (size_t i = 0; i < op->operand_count && !def; i++) {
        const Op *producer = value_op(op_operand(op, i));
        def = producer ? constant_op_for(ctx, producer->def->dialect, value, type) : NULL;
    }
    return def;
}

/* In a graph region an op may fold to its own result, which cannot replace it. */
Value **folded_values(Rewriter *r, Op *op, const Folded *results)
{
    const OpDef **defs = arena_array(r->scratch, const OpDef *, op->result_count);
    for (size_t i = 0; i < op->result_count; i++) {
        Value *value = results[i].value;
        Type type = op_result(op, i)->type;
        assert(!value != !results[i].constant && "a fold gives either a value or a constant");
        if (!value)
            defs[i] = op_to_make(r->ctx, op, results[i].constant, type);
        if (value ? value->type != type || value_op(value) == op : !defs[i])
            return NULL;
    }
    Value **values = arena_array(r->scratch, Value *, op->result_count + 1);
    rewriter_before(r, op);
    for (size_t i = 0; i < op->result_count; i++) {
        Type type = op_result(op, i)->type;
        Op *constant =
            defs[i] ? rewriter_constant_op(r, defs[i], results[i].constant, type, op->loc) : NULL;
        values[i] = constant ? op_result(constant, 0) : results[i].value;
    }
    return values;
}

bool replace_with_folded(Rewriter *r, Op *op, const Folded *results)
{
    Value **values = folded_values(r, op, results);
    if (values)
        rewriter_replace(r, op, values_array(values, op->result_count));
    return values;
}

/* Uniquing */

typedef struct ConstantKey {
    const Block *home;
    const Dialect *dialect;
    Attr value;
    Type type;
} ConstantKey;

/* The block at whose top the constants used in `block` belong. */
static Block *home_of(const Block *block)
{
    for (;;) {
        const Op *parent = block_parent(block);
        if (!parent->block || op_might_have(parent, TRAIT_ISOLATED) ||
            op_has(parent, TRAIT_HOLDS_CONSTANTS))
            return block->region->first;
        block = parent->block;
    }
}

/* Where the one op for that constant is kept, NULL at first. */
static Op **constant_slot(ConstantPool *constants, ConstantKey key)
{
    return (Op **)table_slot(constants->arena, &constants->known, bytes_of(key));
}

/* A constant that is shared, or has left its block, loses its location, since it no longer stands
 * for one place in the source. */
bool constants_add(ConstantPool *constants, Rewriter *r, Op *op)
{
    Block *home = home_of(op->block);
    Op **known = constant_slot(
        constants, (ConstantKey){home, op->def->dialect, op_constant(op), op_result(op, 0)->type});
    assert(!*known || !op_is_erased(*known));
    if (*known) {
        (*known)->loc = LOC_NONE;
        rewriter_replace(r, op, op_results(*known));
        return false;
    }
    *known = op;
    if (op->block != home)
        op->loc = LOC_NONE;
    if (op->block != home || (op->previous && !op_constant(op->previous))) {
        op_insert(op, home, home->first);
        r->changed = true;
    }
    return true;
}

Value *constants_get(ConstantPool *constants, Rewriter *r, Block *block, const Dialect *dialect,
                     Attr value, Type type)
{
    const OpDef *def = constant_op_for(r->ctx, dialect, value, type);
    Block *home = home_of(block);
    if (!def || (home->first && op_has(home->first, TRAIT_STAYS_FIRST)))
        return NULL;
    Op **known = constant_slot(constants, (ConstantKey){home, def->dialect, value, type});
    if (!*known) {
        rewriter_at_start(r, home);
        *known = rewriter_constant_op(r, def, value, type, LOC_NONE);
    }
    assert(!op_is_erased(*known));
    return op_result(*known, 0);
}
