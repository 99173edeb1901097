/* check.h: the steps that verify an op against its declaration.
 *
 * A definition lists its checks in MLIR's order. Most depend only on the op's properties and on
 * the types of its operands and results, so that their verdict holds for every op that agrees in
 * those. A check that reads anything else sets `eval.saw_ir`, and then runs for each op. */
#ifndef PITH_IR_CHECK_H
#define PITH_IR_CHECK_H

#include "ir/constraint.h"
#include "ir/hook.h"

typedef struct Check Check;

typedef struct Checker {
    Context *ctx;
    Op *op;
    Verifier *verifier;
    Eval eval;
} Checker;

/* False after reporting an error. */
typedef bool CheckFunction(Checker *c, const Check *check);

/* A `require` statement. Only the first two parts are always there. */
typedef struct Requirement {
    const Expr *test, *message;
    const Expr *place, *note, *note_place;
    const Expr *list; /* the other parts have the index and the item as their variables */
    bool plain;
    bool guards_hook; /* so it holds even of a term that an expression builds */
} Requirement;

struct Check {
    CheckFunction *run;
    union {
        TraitUse trait;
        const Requirement *requirement;
        const Hook *hook;
        struct {
            Inference inference;
            const Expr *summary; /* what holds, or NULL */
        };
    };
};

/* The order of an op's checks. The last two are stages of their own. */
typedef enum {
    STEP_COUNTS,
    STEP_STRUCTURE,
    STEP_SLOTS,
    STEP_EARLY,
    STEP_REGION_SLOTS,
    STEP_TRAITS,
    STEP_VERIFY,
    STEP_INFERRED,
    STEP_LATE,
    STEP_SYMBOLS,
    STEP_COUNT,
} Step;

CheckFunction check_counts, check_slots, check_region_slots, check_inference, check_requirement,
    check_hook, check_hook_on_types;

/* If it does not hold, `eval` is left ready for its message. */
bool requirement_holds(Eval *eval, const Requirement *requirement);

typedef struct TraitCheck {
    TraitKind trait;
    Step step;
    CheckFunction *run;
} TraitCheck;

/* Each ends in an empty entry. A trait may have several checks. */
extern const TraitCheck structure_trait_checks[], type_trait_checks[];
CheckFunction check_operand_segments, check_result_segments, check_nested_segments;

typedef struct TraitInfo {
    const char *name, *arguments;
} TraitInfo;

extern const TraitInfo trait_infos[TRAIT_COUNT];
/* TRAIT_COUNT if there is none. */
TraitKind trait_named(Str name);

#endif
