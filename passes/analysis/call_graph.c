/* call_graph.c: find functions and their uses in two walks, and group them by Tarjan's method. */
#include "passes/analysis/call_graph.h"

Callable *call_graph_find(const CallGraph *graph, const Op *function)
{
    return function ? map_get(&graph->by_op, function) : NULL;
}

void call_graph_references(CallGraph *graph, Arena *arena, const Op *op, CallableVec *functions)
{
    OpVec targets = {0};
    op_symbol_targets(&graph->symbols, arena, op, &targets);
    for_each_item(target, &targets)
        if (call_graph_find(graph, *target))
            vec_push(arena, functions, call_graph_find(graph, *target));
}

static bool call_fits(const Op *call, const Op *function)
{
    Type type = function_type(function);
    return !function_is_variadic(function) && !op_has(function, TRAIT_LOCAL_ARGUMENTS) &&
           call_arguments(call).count == function_inputs(type).count &&
           call->result_count == function_results(type).count;
}

Callable *call_graph_callee(CallGraph *graph, const Op *op)
{
    Op *target = symbols_resolve(&graph->symbols, op, call_callee(op));
    Callable *callee = call_graph_find(graph, target);
    return callee && call_fits(op, callee->op) ? callee : NULL;
}

static Callable *enclosing_function(const CallGraph *graph, const Op *op)
{
    do
        op = op_parent(op);
    while (op && !op_has(op, TRAIT_FUNCTION));
    return call_graph_find(graph, op);
}

/* `last_caller` holds, for each function, who last listed it as a callee. */
static void add_edge(CallGraph *graph, Callable **last_caller, const Op *site, Callable *callee)
{
    Callable *caller = enclosing_function(graph, site);
    if (caller && function_entry(callee->op) && last_caller[callee->index] != caller) {
        last_caller[callee->index] = caller;
        vec_push(graph->arena, &caller->callees, callee);
    }
}

static void record_uses(CallGraph *graph, Arena *scratch, Callable **last_caller, Op *op)
{
    CallableVec named = {0};
    call_graph_references(graph, scratch, op, &named);
    if (!named.count)
        return;
    Callable *callee = call_graph_callee(graph, op);
    if (callee) {
        vec_push(graph->arena, &callee->calls, op);
        add_edge(graph, last_caller, op, callee);
    }
    for_each_item(function, &named) {
        (*function)->mentions++;
        if (*function == callee)
            callee = NULL; /* a second mention is no call */
        else
            (*function)->escapes = true;
    }
    arena_reset(scratch);
}

CallGraph *call_graph_build(Arena *arena, Op *root)
{
    CallGraph *graph = arena_new(arena, CallGraph);
    *graph = (CallGraph){.arena = arena, .root = root, .symbols = {arena, .root = root}};
    OpVec sites = {0};
    for (Op *op = root; op; op = walk_next(op, root)) {
        graph->op_count += op != root;
        if (op != root && op_has(op, TRAIT_FUNCTION)) {
            Callable *function = arena_new(arena, Callable);
            *function = (Callable){op, graph->all.count, .hidden = symbol_is_hidden(op, root)};
            vec_push(arena, &graph->all, function);
            map_put(arena, &graph->by_op, op, function);
        }
        if (op_has(op, TRAIT_FUNCTION) || op_mentions_symbols(op))
            vec_push(arena, &sites, op);
    }
    Arena *scratch = scratch_open(arena->ctx);
    Callable **last_caller = arena_array(arena, Callable *, graph->all.count);
    for_each_item(site, &sites) {
        record_uses(graph, scratch, last_caller, *site);
        if (call_graph_find(graph, *site))
            add_edge(graph, last_caller, *site, call_graph_find(graph, *site));
    }
    scratch_close(scratch);
    return graph;
}

typedef struct TarjanVisit {
    uint32_t number, lowest; /* 0 before the visit; `number` is DONE once it is in a component */
    uint32_t next_callee;
    bool calls_itself;
} TarjanVisit;

#define DONE UINT32_MAX

typedef struct TarjanSearch {
    Arena *arena;
    TarjanVisit *visits;
    uint32_t count;
    CallableVec path, unplaced;
    ComponentVec components;
} TarjanSearch;

static void enter(TarjanSearch *search, Callable *function)
{
    TarjanVisit *visit = &search->visits[function->index];
    visit->number = visit->lowest = ++search->count;
    vec_push(search->arena, &search->path, function);
    vec_push(search->arena, &search->unplaced, function);
}

static void close_component(TarjanSearch *search, const Callable *first)
{
    Component component = {0};
    for (Callable *member = NULL; member != first;) {
        member = vec_pop(&search->unplaced);
        search->visits[member->index].number = search->visits[member->index].lowest = DONE;
        vec_push(search->arena, &component.members, member);
    }
    component.recursive = component.members.count > 1 || search->visits[first->index].calls_itself;
    vec_push(search->arena, &search->components, component);
}

/* Looks at the next callee of the function at the end of the path, or leaves that function. */
static void step(TarjanSearch *search)
{
    Callable *function = vec_last(&search->path);
    TarjanVisit *visit = &search->visits[function->index];
    if (visit->next_callee == function->callees.count) {
        search->path.count--;
        if (visit->lowest == visit->number)
            close_component(search, function);
        return;
    }
    Callable *callee = function->callees.items[visit->next_callee];
    const TarjanVisit *other = &search->visits[callee->index];
    if (!other->number) {
        enter(search, callee);
        return;
    }
    visit->lowest = other->lowest < visit->lowest ? other->lowest : visit->lowest;
    visit->calls_itself |= callee == function;
    visit->next_callee++;
}

ComponentVec call_graph_components(CallGraph *graph)
{
    TarjanSearch search = {graph->arena,
                           .visits = arena_array(graph->arena, TarjanVisit, graph->all.count)};
    for_each_item(function, &graph->all) {
        if (function_entry((*function)->op) && !search.visits[(*function)->index].number)
            enter(&search, *function);
        while (search.path.count)
            step(&search);
    }
    assert(!search.unplaced.count);
    return search.components;
}
