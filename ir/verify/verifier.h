/* verifier.h: check that IR is well formed, with MLIR's order of checks and its wording. */
#ifndef PITH_IR_VERIFY_VERIFIER_H
#define PITH_IR_VERIFY_VERIFIER_H

#include "ir/expr/hook.h"

/* What a check may use. */
struct Verifier {
    Context *ctx;
    Arena *scratch;   /* emptied between ops */
    Symbols *symbols; /* only in STAGE_SYMBOLS */
    /* What checks have found out about values, kept for the rest of an isolated op. */
    Map notes;
    Arena *notes_arena;
    bool symbols_are_partial;
    Stage stage; /* of the check under way */
};

/* What an op holds at any depth. The printer would otherwise walk it to find that out. */
typedef struct Contents {
    size_t op_count;
    uint32_t defining_op_count; /* of those that have results */
    uint32_t entry_arguments;   /* of entry blocks, as far as they are written */
    uint32_t other_arguments;   /* of the other blocks */
    bool may_hold_alias;        /* in an attribute or the type of a value, the op's own included */
} Contents;

/* What is kept of an isolated op that was found valid, in its first region. */
typedef struct Verified {
    Contents contents; /* at that time */
    /* The ops inside that have checks for STAGE_SYMBOLS or are isolated themselves, in their order,
     * and without those that an inner table answers for. */
    size_t count;
    Op *items[];
} Verified;

/* NULL unless the op is isolated and has been verified. It may have changed since. */
static inline const Verified *op_verified(const Op *op)
{
    return op->region_count ? op_region(op, 0)->verified : NULL;
}

/* Verifies the op and all inside it. */
Status verify(Context *ctx, Op *root);
/* Whether the op is valid. No diagnostic is reported, except for a lack of memory. */
bool verifies(Context *ctx, Op *op);
/* Like verify, but trusts the ops inside that are isolated from above and were verified before.
 * Only the symbols that they name are looked up again. */
Status verify_changed(Context *ctx, Op *root);
/* Makes verify_changed check the op and those around it again, up to but without `root`. */
void verifier_forget(Op *op, const Op *root);

/* Runs what the op's declaration asks for at one stage. */
Status verify_declared(Verifier *verifier, Op *op, Stage stage);
/* Whether the op passes the checks that come before its regions. It reports nothing. */
bool is_well_formed(Context *ctx, Op *op);

#endif
