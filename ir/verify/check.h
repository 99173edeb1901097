/* check.h: the steps that verify an op against its declaration.
 *
 * A definition lists its checks in MLIR's order. Most depend only on the op's properties and on
 * the types of its operands and results, so that their verdict holds for every op that agrees in
 * those. A check that reads anything else sets `eval.saw_ir`, and then runs for each op. */
#ifndef PITH_IR_VERIFY_CHECK_H
#define PITH_IR_VERIFY_CHECK_H

#include "ir/expr/constraint.h"
#include "ir/expr/hook.h"
#include "ir/verify/verifier.h"

typedef struct Check Check;

typedef struct Checker {
    Context *ctx;
    Op *op;
    Verifier *verifier;
    Eval eval;
    const Check *check; /* the one that is running */
} Checker;

typedef Status CheckFunction(Checker *c);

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

/* The order of an op's checks. STEP_LATE and STEP_SYMBOLS start stages of their own. */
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
    STEP_COMPATIBLE,
    STEP_SYMBOLS,
    STEP_COUNT,
} CheckStep;

CheckFunction check_counts, check_slots, check_region_slots, check_inference, check_compatible,
    check_requirement, check_hook, check_hook_on_types;

typedef struct TraitCheck {
    TraitKind trait;
    CheckStep step;
    CheckFunction *run;
} TraitCheck;

/* Each ends in an empty entry. A trait may have several checks. */
extern const TraitCheck structure_trait_checks[], type_trait_checks[];
CheckFunction check_operand_segments, check_result_segments, check_nested_segments;

#endif
