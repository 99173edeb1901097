/* reconcile_casts.c: erase chains of unrealized casts that end in the types they began with.
 *
 * A cast whose operands are exactly the results of another continues it, so casts form trees. One
 * walk of each tree knows, for each list of types, the first cast above that takes them. */
#include "passes/analysis/equivalence.h"
#include "passes/manager/pass.h"

static bool is_cast(const Op *op)
{
    return op && op_has(op, TRAIT_UNREALIZED_CAST);
}

static Type signature(Pass *pass, Values values)
{
    return type_tuple(pass->ctx, values_types(pass->scratch, values));
}

/* A cast to enter, or else the types to forget on leaving one. */
typedef struct WalkItem {
    Op *cast;
    Type forgotten;
} WalkItem;

typedef struct CastWalk {
    Vec(WalkItem) stack;
    Map first_taking;
} CastWalk;

static void enter(Pass *pass, CastWalk *walk, Op *cast)
{
    Type taken = signature(pass, op_operands(cast));
    if (!map_get(&walk->first_taking, taken)) {
        map_put(pass->scratch, &walk->first_taking, taken, cast);
        vec_push(pass->scratch, &walk->stack, (WalkItem){.forgotten = taken});
    }
    if (!cast->result_count)
        return;
    for_each_use(use, op_result(cast, 0))
        if (is_cast(use->owner) && use_index(use) == 0 && use->owner->mark &&
            previous_cast(use->owner) == cast)
            vec_push(pass->scratch, &walk->stack, (WalkItem){.cast = use->owner});
    const Op *source = map_get(&walk->first_taking, signature(pass, op_results(cast)));
    for (size_t i = 0; source && i < cast->result_count; i++)
        rewriter_replace_uses(pass->rewriter, op_result(cast, i), op_operand(source, i));
}

/* Here the mark of a cast says that it continues another. */
static void bypass_round_trips(Pass *pass, const OpVec *casts)
{
    CastWalk walk = {0};
    for_each_item(cast, casts) {
        (*cast)->mark = previous_cast(*cast) != NULL;
        if (!(*cast)->mark)
            vec_push(pass->scratch, &walk.stack, (WalkItem){.cast = *cast});
    }
    while (walk.stack.count) {
        WalkItem item = vec_pop(&walk.stack);
        if (item.cast)
            enter(pass, &walk, item.cast);
        else
            map_remove(&walk.first_taking, item.forgotten);
    }
}

static bool has_other_user(const Op *cast)
{
    for (size_t i = 0; i < cast->result_count; i++)
        for_each_use(use, op_result(cast, i))
            if (!is_cast(use->owner))
                return true;
    return false;
}

/* Here the mark says that the cast is needed. */
static void erase_unneeded(Pass *pass, const OpVec *casts)
{
    OpVec needed = {0};
    for_each_item(cast, casts) {
        (*cast)->mark = has_other_user(*cast);
        if ((*cast)->mark)
            vec_push(pass->scratch, &needed, *cast);
    }
    while (needed.count) {
        const Op *cast = vec_pop(&needed);
        for (size_t i = 0; i < cast->operand_count; i++) {
            Op *producer = value_op(op_operand(cast, i));
            if (is_cast(producer) && !producer->mark++)
                vec_push(pass->scratch, &needed, producer);
        }
    }
    for_each_item(cast, casts)
        if (!(*cast)->mark && !op_is_erased(*cast))
            rewriter_erase_unchecked(pass->rewriter, *cast);
}

static Status run(Pass *pass, Op *root)
{
    OpVec casts = {0};
    for_each_nested_op(op, root)
        if (is_cast(op))
            vec_push(pass->scratch, &casts, op);
    bypass_round_trips(pass, &casts);
    erase_unneeded(pass, &casts);
    return true;
}

static bool only_enters(UNUSED Pass *pass, const Op *op)
{
    return !is_cast(op);
}

const PassInfo pass_reconcile_casts = {
    .name = "reconcile-unrealized-casts",
    .title = "ReconcileUnrealizedCastsPass",
    .summary = "Erase unrealized casts that cancel out or are unused",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .marks = MARKS_OF_OPS,
    .run = run,
    .only_enters = only_enters,
};
