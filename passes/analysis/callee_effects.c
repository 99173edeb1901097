/* callee_effects.c: sum up each function's effects, callees before their callers.
 *
 * A declaration may do anything, and so may a recursive function, which might never return. */
#include "passes/analysis/callee_effects.h"
#include "passes/analysis/call_graph.h"

/* Whether any op with the trait is defined. Ops are defined when the input first names them, so
 * most inputs need no analysis. */
static bool is_needed(const Context *ctx)
{
    for_each_entry(entry, &ctx->shared->ops)
        if (trait_set_has(&((const OpDef *)entry.value)->traits, TRAIT_CALLEE_EFFECTS))
            return true;
    return false;
}

static void add_unknown_callees(CalleeEffects *table, CallGraph *graph)
{
    for_each_nested_op(op, graph->root)
        if (op_has(op, TRAIT_CALLEE_EFFECTS) && call_callee(op)) {
            const Callable *callee = call_graph_callee(graph, op);
            if (!callee || !function_entry(callee->op))
                callee_effects_add(table, NULL, &op, 1);
        }
}

void callee_effects_analyse(Arena *arena, Op *root)
{
    if (!is_needed(arena->ctx))
        return;
    CalleeEffects *table = arena_copy(arena, &(CalleeEffects){.arena = arena}, sizeof *table);
    arena->ctx->callee_effects = table;
    Arena *scratch = scratch_open(arena->ctx);
    CallGraph *graph = call_graph_build(scratch, root);
    add_unknown_callees(table, graph);
    ComponentVec components = call_graph_components(graph);
    for_each_item(component, &components)
        for_each_item(member, &component->members) {
            const OpVec *calls = &(*member)->calls;
            if (calls->count)
                callee_effects_add(table, component->recursive ? NULL : (*member)->op, calls->items,
                                   calls->count);
        }
    scratch_close(scratch);
}
