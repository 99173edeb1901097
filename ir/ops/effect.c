/* effect.c: sum up the effects that an op and the ops inside it declare. */
#include "ir/effect.h"
#include "ir/expr.h"

bool effect_applies(Context *ctx, const Op *op, const Effect *effect)
{
    if (effect->slot && effect->slot->kind <= SLOT_RESULT && !op_span(op, effect->slot).count)
        return false;
    return !effect->guard || op_satisfies(ctx, op, effect->guard);
}

/* Nothing else can see what an op does to a result that it allocates itself. */
static bool is_on_own_result(const OpDef *def, const Effect *effect)
{
    if (effect->slot && effect->slot->kind == SLOT_RESULT)
        for_each_item(other, &def->effects)
            if (other->kind == EFFECT_ALLOCATE && other->slot == effect->slot &&
                (other == effect || !other->guard))
                return true;
    return false;
}

static unsigned own_effects(Context *ctx, const Op *op, bool count_own_results)
{
    if (!op->def->effects.count)
        return op_has(op, TRAIT_NO_EFFECT) || op_has(op, TRAIT_RECURSIVE_EFFECTS) ? 0
                                                                                  : MAY_DO_ANYTHING;
    unsigned effects = 0;
    for_each_item(effect, &op->def->effects)
        if ((count_own_results || !is_on_own_result(op->def, effect)) &&
            effect_applies(ctx, op, effect))
            effects |= 1u << effect->kind;
    return effects;
}

static unsigned all_effects(Context *ctx, const Op *root, bool count_own_results)
{
    if (!root->region_count)
        return own_effects(ctx, root, count_own_results);
    unsigned effects = 0;
    for (const Op *op = root; op && effects != MAY_DO_ANYTHING;
         op = op_has(op, TRAIT_RECURSIVE_EFFECTS) ? walk_next(op, root) : walk_skip(op, root))
        effects |= own_effects(ctx, op, count_own_results);
    return effects;
}

unsigned op_effects(Context *ctx, const Op *op)
{
    return all_effects(ctx, op, true);
}

bool op_is_removable(Context *ctx, const Op *op)
{
    return op->def->registered && !op_has(op, TRAIT_TERMINATOR) && !op_has(op, TRAIT_SYMBOL) &&
           !(all_effects(ctx, op, false) & ~(unsigned)MAY_READ);
}

bool op_is_dead(Context *ctx, const Op *op)
{
    return !op_has_uses(op) && op_is_removable(ctx, op);
}

static bool is_speculatable_itself(Context *ctx, const Op *op)
{
    const TraitUse *condition = op_trait(op, TRAIT_SPECULATABLE_IF);
    if (condition)
        return op_satisfies(ctx, op, condition->arguments[0].expr);
    return op_has(op, TRAIT_PURE) || op_has(op, TRAIT_RECURSIVELY_SPECULATABLE);
}

bool op_is_speculatable(Context *ctx, const Op *root)
{
    for (const Op *op = root; op; op = op_has(op, TRAIT_RECURSIVELY_SPECULATABLE)
                                           ? walk_next(op, root)
                                           : walk_skip(op, root))
        if (!is_speculatable_itself(ctx, op))
            return false;
    return true;
}
