/* refine.h: give values the most precise types that follow from a program's inputs.
 *
 * The pass's statements say which ops take a more precise operand, and its rules add what the
 * declarations of ops do not infer. docs/lowering.md has the notation. */
#ifndef PITH_PASSES_REWRITE_REFINE_H
#define PITH_PASSES_REWRITE_REFINE_H

#include "language/pass_def.h"
#include "passes/analysis/call_graph.h"
#include "passes/rewrite/greedy.h"

enum {
    MOST_DEPTH = 500, /* of calls and regions; a call further down is not followed */
    MOST_GUESSES = 3, /* at the types of one loop */
};

/* A value has got a more precise type, or else a deduced constant. */
typedef struct Gain {
    Value *value;
    Type old; /* NULL for a constant */
} Gain;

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
    CallGraph *graph;

    /* These serve refine_in_place.c. */
    bool in_place;
    Vec(Gain) gains;
    Map deduced;    /* from values to constants */
    Map frozen;     /* the Callables whose result types must stay */
    int64_t visits; /* to ops; those of a wrong guess come off the budget */
    Map swept;      /* the functions of this sweep */
    Map current;    /* the functions that have been swept since their arguments last gained */
    Map active;     /* the functions that are being swept */

    /* These belong to specialize.c. */
    Map functions; /* to their Original */
    Table copies;  /* by function, argument types and constants */
    Map calls;     /* of each copy, as an OpVec */
    Map pure;      /* the copies that have no effects */
} Refiner;

/* Refines the functions of a symbol table. `options` are those of a pass with `refine`. */
UNWINDS Status refine_module(Rewriter *rewriter, Op *module, const Greedy *options);

/* For `self : TYPES` in a rule. An item may be NULL. Says whether any result has changed. */
bool refine_results(Refiner *r, Op *op, Types types);

/* Between the files of the driver */

/* What the last statement of this kind that covers the op gives; `none` if there is none. */
Datum role_of(Refiner *r, const Op *op, RoleKind kind);
bool has_role(Refiner *r, const Op *op, RoleKind kind);
/* Whether the user needs no cast when the operand gets a more precise type. */
bool accepts(Refiner *r, const Use *use);
/* The first dialect in the pass's statements that has the trait CastOp, or NULL. */
const Dialect *casting_dialect(const Refiner *r);
/* Gives a cast to the users that need the value's old type. */
void cast_back(Refiner *r, Value *value, Type old);
/* The two together; NULL unless `type` adds to what is known of a tensor or a tuple. */
Type more_precise(Refiner *r, Type old, Type type);
/* Adds what `type` knows to the value's type. In place it only notes the gain; otherwise it
 * casts back at once. */
void refine_value(Refiner *r, Value *value, Type type);
/* Casts the operand unless it has that type. */
void fit_operand(Refiner *r, Use *use, Type type);
void refine_by_declaration(Refiner *r, Op *op);
/* Gives the function the types of its arguments, and of what it returns if those may change. */
void settle_signature(Refiner *r, Op *function, bool results_may_change);
/* Takes the size of the op from the budget, if that is enough. */
bool afford_copy(Refiner *r, const Op *op);
UNWINDS void refine_region(Refiner *r, Region *region);
/* The function of the module that the op calls, if the numbers of values fit; or NULL. */
Op *callee_of(Refiner *r, const Op *call);
/* May erase the call. */
UNWINDS void refine_call(Refiner *r, Op *call, Op *callee);
/* `sweeps` is the value of the pass's statement `in_place`. */
UNWINDS Status refine_in_place(Refiner *r, Datum sweeps);
/* Gives the value the type of `source`, and its constant if that is a value. */
void pass_on(Refiner *r, Datum source, Value *value);
void deduce_by_folds(Refiner *r, Op *op);
void commute_deduced(Refiner *r, Op *op);
/* Adds the casts and sets the signatures that `gains` call for. */
void settle_gains(Refiner *r);

#endif
