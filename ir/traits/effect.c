/* effect.c: sum up the effects that an op and the ops inside it declare. */
#include "ir/traits/effect.h"
#include "ir/expr/hook.h"
#include "ir/ops/interface.h"
#include "ir/traits/flow.h"

/* Flags beside the MAY_ ones. A convergent op has no effect on memory, but every replica of the
 * program has to reach it. The other flag tells an entry of CalleeEffects from an absent one. */
enum { IS_CONVERGENT = MAY_DO_ANYTHING + 1, IS_RECORDED = 2 * IS_CONVERGENT };

bool effect_applies(Context *ctx, const Op *op, const Effect *effect)
{
    if (effect->slot && effect->slot->kind <= SLOT_RESULT && !op_span(op, effect->slot).count)
        return false;
    return !effect->guard || op_satisfies(ctx, op, effect->guard);
}

bool type_is_reference(Type type)
{
    const TermDef *def = term_def(type_element(type));
    return def && trait_set_has(&def->traits, TRAIT_REFERENCE);
}

bool op_reads_reference(const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (type_is_reference(op_operand(op, i)->type))
            return !op_has(op, TRAIT_TERMINATOR);
    return false;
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

static unsigned callee_effects(const Context *ctx, const Op *call)
{
    const CalleeEffects *table = ctx->callee_effects;
    Attr callee = call_callee(call);
    uintptr_t entry = table && callee ? (uintptr_t)map_get(&table->by_reference, callee) : 0;
    return entry ? (unsigned)entry & ~(unsigned)IS_RECORDED : MAY_DO_ANYTHING;
}

static bool declares_effects(const Op *op)
{
    return op_has(op, TRAIT_NO_EFFECT) || op->def->effects.count ||
           op_has(op, TRAIT_RECURSIVE_EFFECTS) || op_has(op, TRAIT_CALLEE_EFFECTS);
}

static unsigned own_effects(Context *ctx, const Op *op, bool count_own_results)
{
    if (!declares_effects(op))
        return MAY_DO_ANYTHING;
    unsigned effects = op_reads_reference(op) ? MAY_READ : 0;
    if (op_has(op, TRAIT_CONVERGENT))
        effects |= IS_CONVERGENT;
    if (op_has(op, TRAIT_CALLEE_EFFECTS))
        effects |= callee_effects(ctx, op);
    for_each_item(effect, &op->def->effects)
        if ((count_own_results || !is_on_own_result(op->def, effect)) &&
            effect_applies(ctx, op, effect))
            effects |= 1u << effect->kind;
    return effects;
}

/* The search may end early, with only some of the effects, once it has found one of `enough`. */
static unsigned effects_until(Context *ctx, const Op *root, bool count_own_results, unsigned enough)
{
    if (!root->region_count)
        return own_effects(ctx, root, count_own_results);
    unsigned effects = 0;
    for (const Op *op = root;
         op && (effects & MAY_DO_ANYTHING) != MAY_DO_ANYTHING && !(effects & enough);
         op = op_has(op, TRAIT_RECURSIVE_EFFECTS) ? walk_next(op, root) : walk_skip(op, root))
        effects |= own_effects(ctx, op, count_own_results);
    return effects;
}

static unsigned all_effects(Context *ctx, const Op *root, bool count_own_results)
{
    return effects_until(ctx, root, count_own_results, 0);
}

unsigned op_effects(Context *ctx, const Op *op)
{
    return all_effects(ctx, op, true) & MAY_DO_ANYTHING;
}

void callee_effects_add(CalleeEffects *table, const Op *function, Op *const *calls, size_t count)
{
    unsigned effects = function ? IS_RECORDED : IS_RECORDED | MAY_DO_ANYTHING;
    for (const Op *op = function ? walk_next(function, function) : NULL; op;
         op = walk_skip(op, function))
        effects |= all_effects(table->arena->ctx, op, true);
    for (size_t i = 0; i < count; i++) {
        void **entry = map_slot(table->arena, &table->by_reference, call_callee(calls[i]));
        *entry = (void *)((uintptr_t)*entry | effects);
    }
}

/* Erasing and merging */

bool op_is_removable(Context *ctx, const Op *op)
{
    unsigned lasting = ~(unsigned)(MAY_READ | IS_CONVERGENT);
    return op->def->registered && !op_has(op, TRAIT_TERMINATOR) && !op_has(op, TRAIT_SYMBOL) &&
           !(effects_until(ctx, op, false, lasting) & lasting);
}

bool op_is_dead(Context *ctx, const Op *op)
{
    return !op_has_uses(op) && op_is_removable(ctx, op);
}

bool op_is_masked(const Op *op)
{
    const Op *parent = op_parent(op);
    return parent && op_has(parent, TRAIT_MASKS);
}

/* As in MLIR, an op is not merged if all that it reads is read by the ops inside it. */
Merging op_merging(const Op *op, unsigned effects)
{
    if (op_has(op, TRAIT_TERMINATOR) || op_has(op, TRAIT_SYMBOL))
        return MERGE_NEVER;
    if (effects == MAY_READ && (op->def->effects.count || !op->region_count))
        return MERGE_UNLESS_WRITTEN;
    return effects ? MERGE_NEVER : MERGE_ALWAYS;
}

static bool depends_on_parent(const Op *op)
{
    return op_has(op, TRAIT_READS_PARENT) || op_is_masked(op);
}

bool ops_agree_in_place(const Op *a, const Op *b)
{
    return op_parent(a) == op_parent(b) || (!depends_on_parent(a) && !depends_on_parent(b));
}

/* Moving */

static bool conditions_hold(Context *ctx, const Op *op, TraitKind trait)
{
    if (op_has(op, trait))
        for_each_item(use, &op->def->trait_uses)
            if (use->kind == trait && !op_satisfies(ctx, op, use->arguments[0].expr))
                return false;
    return true;
}

static bool claims_to_be_speculatable(Context *ctx, const Op *op)
{
    return (op_has(op, TRAIT_PURE) || op_has(op, TRAIT_RECURSIVELY_SPECULATABLE) ||
            op_has(op, TRAIT_SPECULATABLE_IF)) &&
           !op_has(op, TRAIT_CONVERGENT) && conditions_hold(ctx, op, TRAIT_SPECULATABLE_IF);
}

static bool all_speculatable(Context *ctx, const Op *root, bool must_be_defined)
{
    for (const Op *op = root; op; op = op_has(op, TRAIT_RECURSIVELY_SPECULATABLE)
                                           ? walk_next(op, root)
                                           : walk_skip(op, root))
        if (!claims_to_be_speculatable(ctx, op) ||
            (must_be_defined && !conditions_hold(ctx, op, TRAIT_DEFINED_IF)))
            return false;
    return true;
}

bool op_is_pure(Context *ctx, const Op *op)
{
    return !op_effects(ctx, op) && all_speculatable(ctx, op, false);
}

bool op_is_speculatable(Context *ctx, const Op *root)
{
    return all_speculatable(ctx, root, true);
}

bool op_can_sink(Context *ctx, const Op *op)
{
    return !op_has(op, TRAIT_TERMINATOR) && !op_has(op, TRAIT_HAS_PARENT) &&
           !op_has(op, TRAIT_SYMBOL) && !depends_on_parent(op) && !all_effects(ctx, op, true);
}

bool op_can_hoist(Context *ctx, const Op *op, bool is_reached)
{
    return op_can_sink(ctx, op) && all_speculatable(ctx, op, !is_reached);
}

/* The stack */

/* Nothing is known of a dialect's type, so it may be a pointer. */
static bool may_hold_address(Type type)
{
    return type->kind == TYPE_MEMREF || type->kind == TYPE_UNKNOWN || type->kind == TYPE_OPAQUE ||
           type->kind == TYPE_DIALECT;
}

static bool may_allocate_on_stack(const Op *op)
{
    for (size_t i = 0; !op->def->registered && i < op->result_count; i++)
        if (may_hold_address(op_result(op, i)->type))
            return true;
    for_each_item(effect, &op->def->effects)
        if (attr_is_text(effect->resource, "AutomaticAllocationScope"))
            return true;
    return false;
}

/* MLIR calls its loops allocation scopes too, but their lowerings release nothing. */
bool op_releases_stack(const Op *op)
{
    return op_has(op, TRAIT_ALLOCATION_SCOPE) && op->region_count &&
           region_runs(op_region(op, 0)) != RUNS_IN_LOOP;
}

bool op_may_grow_stack(const Op *root)
{
    for (const Op *op = root; op;
         op = op_releases_stack(op) ? walk_skip(op, root) : walk_next(op, root))
        if (may_allocate_on_stack(op))
            return true;
    return false;
}

/* For expressions */

static Datum has_effects(Eval *eval, const Datum *arguments)
{
    return datum_bool(op_effects(eval->ctx, arguments[0].op) != 0);
}

static Datum declared_effects(Eval *eval, const Datum *arguments)
{
    static const char *const names[] = {[EFFECT_READ] = "read",
                                        [EFFECT_WRITE] = "write",
                                        [EFFECT_ALLOCATE] = "allocate",
                                        [EFFECT_FREE] = "free"};
    const Op *op = arguments[0].op;
    if (!declares_effects(op) || op_has(op, TRAIT_CALLEE_EFFECTS))
        return NO_DATUM;
    unsigned effects = own_effects(eval->ctx, op, true);
    Datum *items = eval_new_items(eval, countof(names));
    size_t count = 0;
    for (size_t kind = 0; kind < countof(names); kind++)
        if (effects & 1u << kind)
            items[count++] = datum_string(eval, str(names[kind]));
    return datum_list(items, count);
}

const Hook effect_hooks[] = {
    {"declared_effects", TAKES(ARG_OP), .function = declared_effects},
    {"has_effects", TAKES(ARG_OP), .function = has_effects},
    {0},
};
