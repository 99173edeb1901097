/* call_graph.h: the functions inside an op, who calls them, and who else refers to them.
 *
 * It is a snapshot: edits to the IR do not update it. */
#ifndef PITH_PASSES_ANALYSIS_CALL_GRAPH_H
#define PITH_PASSES_ANALYSIS_CALL_GRAPH_H

#include "ir/ops/interface.h"
#include "ir/ops/symbol.h"

typedef struct Callable Callable;
typedef Vec(Callable *) CallableVec;

struct Callable {
    Op *op;
    uint32_t index;      /* in CallGraph.all */
    OpVec calls;         /* those that name it and fit its signature, in order */
    CallableVec callees; /* those with a body that it calls or holds, once each, in order */
    bool escapes;        /* something that is not one of `calls` refers to it */
    bool hidden;         /* nothing outside the root can refer to it */
    size_t mentions;     /* references to it of any kind */
};

typedef struct CallGraph {
    Arena *arena;
    Op *root;
    Symbols symbols;
    CallableVec all; /* declarations too, in order */
    Map by_op;
    size_t op_count; /* inside the root */
} CallGraph;

CallGraph *call_graph_build(Arena *arena, Op *root);

/* NULL for an op that is not a function inside the root, and for NULL. */
Callable *call_graph_find(const CallGraph *graph, const Op *function);
/* The function that a call names and fits; NULL for any other op. */
Callable *call_graph_callee(CallGraph *graph, const Op *op);
/* Appends each function that the op's own attributes may refer to, once for each reference. */
void call_graph_references(CallGraph *graph, Arena *arena, const Op *op, CallableVec *functions);

/* Whether `calls` are its only uses, so that its signature may change together with them. */
static inline bool callable_has_only_known_calls(const Callable *function)
{
    return function->hidden && !function->escapes && function_entry(function->op) &&
           !op_has(function->op, TRAIT_LOCAL_ARGUMENTS);
}

/* A strongly connected component: functions that reach each other through calls. */
typedef struct Component {
    CallableVec members;
    bool recursive;
} Component;
typedef Vec(Component) ComponentVec;

/* Of the functions with a body; callees come before their callers. */
ComponentVec call_graph_components(CallGraph *graph);

#endif
