/* greedy.h: apply folds and rules until nothing changes. */
#ifndef PITH_PASSES_REWRITE_GREEDY_H
#define PITH_PASSES_REWRITE_GREEDY_H

#include "passes/rewrite/attempt.h"

typedef enum {
    SIMPLIFY_DISABLED,
    SIMPLIFY_NORMAL,     /* erase dead ops, blocks and block arguments */
    SIMPLIFY_AGGRESSIVE, /* also merge identical blocks, drop arguments that never differ */
} Simplify;

enum { NO_LIMIT = -1 };

typedef struct Greedy {
    RuleSet *rules;    /* tried before those of the dialects; may be NULL */
    bool canonicalize; /* apply the dialects' rewrites as well as their folds */
    bool top_down;
    Simplify simplify;
    int64_t max_iterations, max_rewrites;
    bool must_settle;        /* running out of iterations is an error */
    Attrs enabled, disabled; /* names of rewrites, as strings; none enabled means all */
    bool (*wants)(Context *ctx, const Op *op); /* other ops are left alone; NULL for all */
    const PassDef *pass;                       /* whose rules they are, or NULL */
    Attr option_values;                        /* of that pass */
} Greedy;

/* For a user's rules, which get an error if they never settle. */
static inline Greedy greedy_until_settled(RuleSet *rules)
{
    enum { MOST_SWEEPS = 100 };
    return (Greedy){.rules = rules,
                    .top_down = true,
                    .simplify = SIMPLIFY_NORMAL,
                    .max_iterations = MOST_SWEEPS,
                    .max_rewrites = NO_LIMIT,
                    .must_settle = true};
}

/* What MLIR's driver does when a pass sets no option. To run a bundled file:
 *     Greedy greedy = greedy_defaults(rules_bundled(ctx, str("name.rules"))); */
static inline Greedy greedy_defaults(RuleSet *rules)
{
    return (Greedy){.rules = rules,
                    .simplify = SIMPLIFY_AGGRESSIVE,
                    .max_iterations = 10,
                    .max_rewrites = NO_LIMIT};
}

/* Its options are left unset. */
Greedy greedy_of_pass(const PassDef *pass);

/* Rewrites what is inside `root`, and overwrites the marks there. */
UNWINDS Status rewrite_greedily(Rewriter *rewriter, Op *root, const Greedy *options);
/* Whether the driver would only rewrite the inside of this op: see PassInfo.only_enters. */
bool greedy_only_enters(Context *ctx, const Greedy *options, const Op *op);

#endif
