/* attempt.h: try a list of rules on one op, as both drivers do. */
#ifndef PITH_PASSES_REWRITE_ATTEMPT_H
#define PITH_PASSES_REWRITE_ATTEMPT_H

#include "passes/rewrite/rules.h"

/* Counts the rules that fire, and holds back all after the first `limit`. It is for finding the one
 * at fault, and needs the passes to run on one thread. */
typedef struct RuleLog {
    size_t count, limit;
    const Rule *last;
    Loc loc;           /* of the op that it fired on, */
    const OpDef *root; /* and its kind */
} RuleLog;

static inline bool rules_are_held_back(const Context *ctx)
{
    const RuleLog *log = ctx->shared->rule_log;
    return unlikely(log) && log->count == log->limit;
}

typedef struct Attempt {
    Rewriter *rewriter;
    RuleSubject subject;
    Attr few_constants[4];
    Attrs enabled, disabled; /* names of rewrites, as strings; none enabled means all */
    Map altered;             /* the dialects that have an altered op in the scope */
    /* For --explain-rules: the failures that have been reported, and their arena. */
    Table *explained;
    Arena *arena;
    RuleFailure *nearest; /* if not NULL, it gets the failure that came furthest */
    /* If not NULL, it takes the place of replace_with_folded. */
    bool (*take_folded)(struct Attempt *attempt, const Folded *results);
} Attempt;

/* Sets the subject, for an attempt whose other fields are set. */
void attempt_start(Attempt *attempt, Op *op, const RuleEnvironment *environment);
/* The rule that applied, or NULL. */
UNWINDS const Rule *apply_first(Attempt *attempt, const RuleVec *rules);
/* The folds that traits such as Commutative give. */
UNWINDS bool apply_traits(Attempt *attempt);

#endif
