/* refine.h: give values the most precise types that follow from a program's inputs.
 *
 * The pass's statements say which ops take a more precise operand, and its rules add what the
 * declarations of ops do not infer. docs/lowering.md has the notation. */
#ifndef PITH_PASSES_REWRITE_REFINE_H
#define PITH_PASSES_REWRITE_REFINE_H

#include "language/pass_def.h"
#include "passes/analysis/call_graph.h"
#include "passes/rewrite/greedy.h"

typedef struct Refiner {
    Context *ctx;
    Arena *arena;
    Rewriter rewriter; /* its scratch is emptied at each op */
    const Greedy *options;
    RuleEnvironment environment;
    Attempt attempt;
    Table explained;
    Map settled;    /* calls, terminators and ops with regions whose operands have been passed on */
    size_t depth;   /* of regions and calls */
    int64_t budget; /* ops that may still be copied */

    /* These belong to specialize.c. */
    CallGraph *graph;
    Map functions; /* to their Original */
    Table copies;  /* by function, argument types and constants */
    Map calls;     /* of each copy, as an OpVec */
    Map pure;      /* the copies that have no effects */
} Refiner;

/* Refines the functions of a symbol table. `options` are those of a pass with `refine`. */
UNWINDS Status refine_module(Rewriter *rewriter, Op *module, const Greedy *options);

/* For `self : TYPES` in a rule. An item may be NULL. Says whether any result has changed. */
bool refine_results(Refiner *r, Op *op, Types types);

/* Between refine.c and specialize.c */

/* What the last statement of this kind that covers the op gives; `none` if there is none. */
Datum role_of(Refiner *r, const Op *op, RoleKind kind);
/* The two together; NULL unless `type` adds to what is known of a tensor or a tuple. */
Type more_precise(Refiner *r, Type old, Type type);
/* Adds what `type` knows to the value's type. Users that cannot take that get a cast. */
void refine_value(Refiner *r, Value *value, Type type);
/* Casts the operand unless it has that type. */
void fit_operand(Refiner *r, Use *use, Type type);
/* The type with what both know, or NULL if that is nothing. */
Type common_type(Refiner *r, Type a, Type b);
/* Takes the size of the op from the budget, if that is enough. */
bool afford_copy(Refiner *r, const Op *op);
UNWINDS void refine_region(Refiner *r, Region *region);
/* The function of the module that the op calls, if the numbers of values fit; or NULL. */
Op *callee_of(Refiner *r, const Op *call);
/* May erase the call. */
UNWINDS void refine_call(Refiner *r, Op *call, Op *callee);

#endif
