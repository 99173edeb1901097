/* side_effects.c: which resources each op touches, by TensorFlow's model.
 *
 * An effect on a handle touches the handle's resource. Any other declared effect touches the
 * resource that it names, or all of memory as one, so ops of every dialect fit the model.
 * An op that says nothing writes the unknown resource. */
#include "passes/tf/side_effects.h"

/* Past this many resources a function counts as touching the unknown one. Without a bound, each
 * function of a long chain of calls would list the resources of all below it. */
enum { SUMMARY_LIMIT = 64 };

typedef struct Summary {
    AccessVec accesses; /* without those to its arguments, which the caller sees for itself */
    bool is_pure, may_trap;
} Summary;

/* The accesses of one op while they are gathered. */
typedef struct AccessCollector {
    SideEffects *effects;
    Pass *pass;
    AccessVec accesses;
    Map positions; /* resource key to index + 1 */
} AccessCollector;

static const Access unknown_write = {.kinds = MAY_DO_ANYTHING};

static bool is_tf(const Op *op)
{
    return attr_is_text(op->def->dialect->name, "tf");
}

bool op_is_stateless(Context *ctx, const Op *op)
{
    Attr claim = is_tf(op) ? op_attr(op, "is_stateless") : NULL;
    if (attr_is_bool(claim))
        return attr_is_true(claim) && !op_reads_reference(op);
    return !op_effects(ctx, op);
}

/* A tf op never counts: TensorFlow runs a stateless op as soon as its operands are ready, so no
 * earlier effect can be guarding it. */
bool op_may_trap(Context *ctx, const Op *op)
{
    return !is_tf(op) && !op_has(op, TRAIT_TERMINATOR) && !op_is_speculatable(ctx, op);
}

AccessVec op_accesses(const SideEffects *effects, const Op *op)
{
    const AccessVec *accesses = map_get(&effects->accesses, op);
    return accesses ? *accesses : (AccessVec){0};
}

static AccessCollector collector_for(SideEffects *effects)
{
    return (AccessCollector){.effects = effects, .pass = effects->resources.pass};
}

static void gather(AccessCollector *g, Access access)
{
    const void *key = access.resource.key ? access.resource.key : &unknown_write;
    void **position = map_slot(g->pass->scratch, &g->positions, key);
    if (*position) {
        g->accesses.items[(uintptr_t)*position - 1].kinds |= access.kinds;
    } else {
        vec_push(g->pass->scratch, &g->accesses, access);
        *position = (void *)(uintptr_t)g->accesses.count;
    }
}

static void gather_all(AccessCollector *g, AccessVec accesses)
{
    for_each_item(access, &accesses)
        gather(g, *access);
}

static void gather_handle(AccessCollector *g, const Value *handle, unsigned kinds)
{
    gather(g, (Access){handle_resource(&g->effects->resources, handle), kinds, false});
}

static void gather_named(AccessCollector *g, const Effect *effect)
{
    Attr name = effect->resource ? effect->resource : common(g->pass->ctx)->unit;
    bool is_private = attr_is_text(name, "Send") || attr_is_text(name, "Recv");
    /* MustExecute only keeps an op from being erased. */
    if (!attr_is_text(name, "MustExecute"))
        gather(g, (Access){{name, false}, 1u << effect->kind, is_private});
}

/* Adds the handles that the effect acts on to `mentioned`. */
static void gather_declared(AccessCollector *g, const Op *op, const Effect *effect, Map *mentioned)
{
    Values values = effect->slot ? op_slot_values(op, effect->slot) : (Values){0};
    if (!values.count)
        gather_named(g, effect);
    for (size_t i = 0; i < values.count; i++) {
        Value *value = values_at(values, i);
        if (is_handle(value)) {
            gather_handle(g, value, 1u << effect->kind);
            map_put(g->pass->scratch, mentioned, value, value);
        } else {
            gather_named(g, effect);
        }
    }
}

/* Handles that no declared effect mentions may be used in any way. True if there is such a one. */
static bool gather_other_handles(AccessCollector *g, Values values, const Map *mentioned)
{
    bool found = false;
    for (size_t i = 0; i < values.count; i++) {
        Value *value = values_at(values, i);
        if (is_handle(value) && !map_get(mentioned, value)) {
            gather_handle(g, value, MAY_DO_ANYTHING);
            found = true;
        }
    }
    return found;
}

static const Summary *summary_of(const SideEffects *effects, const Op *function)
{
    return function ? map_get(&effects->summaries, function) : NULL;
}

static bool runs_only_pure_functions(SideEffects *effects, const Op *op)
{
    OpVec callees = op_callees(&effects->resources, op);
    for_each_item(callee, &callees) {
        const Summary *summary = summary_of(effects, *callee);
        if (!summary || !summary->is_pure)
            return false;
    }
    return true;
}

/* True if they touch the unknown resource, or one that an effect names. */
static bool gather_callees(AccessCollector *g, OpVec callees)
{
    for_each_item(callee, &callees) {
        const Summary *summary = summary_of(g->effects, *callee);
        if (summary)
            gather_all(g, summary->accesses);
        else
            gather(g, unknown_write);
    }
    for_each_item(access, &g->accesses)
        if (!attr_is(access->resource.key, ATTR_ARRAY))
            return true;
    return false;
}

static void gather_own(AccessCollector *g, const Op *op)
{
    OpVec callees = op_callees(&g->effects->resources, op);
    bool explained = gather_callees(g, callees), declared = false;
    Map mentioned = {0};
    for_each_item(effect, &op->def->effects)
        if (effect_applies(g->pass->ctx, op, effect)) {
            gather_declared(g, op, effect, &mentioned);
            declared = true;
        }
    explained |= gather_other_handles(g, op_operands(op), &mentioned);
    explained |= gather_other_handles(g, op_results(op), &mentioned);
    bool only_dereferences = op_has(op, TRAIT_NO_EFFECT) && !op->def->effects.count;
    if (!declared && !only_dereferences && !(callees.count && explained))
        gather(g, unknown_write);
}

static void gather_regions(AccessCollector *g, const Op *parent)
{
    for (const Op *op = walk_next(parent, parent); op; op = walk_skip(op, parent))
        gather_all(g, op_accesses(g->effects, op));
}

static void gather_effects(AccessCollector *g, const Op *op)
{
    ResourceRole role = op_role(&g->effects->resources, op);
    bool is_pure_call = role == ROLE_CALL && runs_only_pure_functions(g->effects, op);
    if (!is_pure_call && role != ROLE_SCOPE && role != ROLE_REGION_LOOP)
        gather_own(g, op);
    if (op_reads_reference(op))
        gather(g, (Access){.kinds = MAY_READ});
    gather_regions(g, op);
}

static bool runs_trap(SideEffects *effects, const Op *op)
{
    OpVec callees = op_callees(&effects->resources, op);
    for_each_item(callee, &callees)
        if (summary_of(effects, *callee) && summary_of(effects, *callee)->may_trap)
            return true;
    for (const Op *inner = walk_next(op, op); inner; inner = walk_skip(inner, op)) {
        AccessVec accesses = op_accesses(effects, inner);
        for_each_item(access, &accesses)
            if (access_is_trap(access))
                return true;
    }
    return false;
}

/* Returns whether the op, or what it runs, may trap. */
static bool analyse_op(SideEffects *effects, const Op *op, bool is_stateless)
{
    AccessCollector g = collector_for(effects);
    if (!is_stateless)
        gather_effects(&g, op);
    bool only_runs_others = op_role(&effects->resources, op) != ROLE_OTHER;
    bool traps = (!only_runs_others && op_may_trap(g.pass->ctx, op)) || runs_trap(effects, op);
    if (traps)
        gather(&g, (Access){.resource.key = common(g.pass->ctx)->none});
    if (g.accesses.count)
        map_put(g.pass->scratch, &effects->accesses, op,
                arena_copy(g.pass->scratch, &g.accesses, sizeof g.accesses));
    return traps;
}

static bool keeps_function_pure(SideEffects *effects, const Op *op)
{
    ResourceRole role = op_role(&effects->resources, op);
    if (role == ROLE_CALL || role == ROLE_IF)
        return runs_only_pure_functions(effects, op);
    return role == ROLE_ASSERT;
}

static AccessVec accesses_seen_by_callers(SideEffects *effects, const Op *function)
{
    AccessCollector all = collector_for(effects), seen = all;
    gather_regions(&all, function);
    for_each_item(access, &all.accesses) {
        if (access->resource.is_argument || access_is_trap(access))
            continue;
        bool fits = access->is_private || seen.accesses.count < SUMMARY_LIMIT;
        gather(&seen, fits ? *access : unknown_write);
    }
    return seen.accesses;
}

void side_effects_analyse(SideEffects *effects, const Op *function)
{
    Pass *pass = effects->resources.pass;
    if (!function_entry(function))
        return;
    resources_trace(&effects->resources, function);
    Summary *summary = arena_new(pass->scratch, Summary);
    summary->is_pure = true;
    for_each_nested_op_post(op, function) {
        bool ends_graph = op_has(op, TRAIT_TERMINATOR) &&
                          op_role(&effects->resources, op_parent(op)) == ROLE_SCOPE;
        if (ends_graph)
            continue;
        bool is_stateless = op_is_stateless(pass->ctx, op);
        summary->may_trap |= analyse_op(effects, op, is_stateless);
        summary->is_pure = summary->is_pure && (is_stateless || keeps_function_pure(effects, op));
    }
    summary->accesses = accesses_seen_by_callers(effects, function);
    map_put(pass->scratch, &effects->summaries, function, summary);
}
