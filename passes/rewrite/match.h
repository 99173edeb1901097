/* match.h: one attempt to match a rule, which match.c makes and build.c acts on. */
#ifndef PITH_PASSES_REWRITE_MATCH_H
#define PITH_PASSES_REWRITE_MATCH_H

#include "passes/rewrite/rules.h"

typedef struct Match {
    Eval eval; /* first, so that a function of an expression can find the rest */
    const Rule *rule;
    const RuleBody *body;
    const RuleSubject *subject;
    uint32_t swaps, reached; /* a bit for each swapped choice; the last choice consulted */
    Op **ops;                /* those matched, in the order of their locations */
    uint32_t op_count;
    const Dialect *constant_dialect; /* of a matched constant, or NULL */
    struct Builder *builder;         /* NULL until the pattern and the clauses have matched */
    uint32_t progress;
} Match;

/* NULL unless a rule is evaluating the expression. */
static inline Match *match_of(Eval *eval)
{
    return eval->build ? (Match *)eval : NULL;
}

/* Never NULL. */
static inline const RuleEnvironment *environment_of(const Match *m)
{
    static const RuleEnvironment none;
    return m->subject->environment ? m->subject->environment : &none;
}

/* Notes why the rule does not apply, unless a part inside this one has. Returns false. */
bool match_fails(Match *m, const struct Word *part, const char *why);

/* Called for each way in which a rule matches, until it returns true. */
typedef bool MatchAction(Match *match, const Rule *rule, void *data);
bool rule_match(Context *ctx, Arena *arena, const Rule *rule, const RuleSubject *subject,
                MatchAction *action, void *data);

/* Whether `value`, which this tree of the rule's result gave, is in scope at the matched root. */
bool rule_may_use(const Match *match, const RuleTree *tree, const Value *value);
/* Whether erasing the matched root would lose no branch, and no effect inside the regions that the
 * rule has not taken. */
bool rule_may_drop_root(const Match *match);

#endif
