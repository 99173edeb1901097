/* rules.h: apply one rule to one op. */
#ifndef PITH_PASSES_REWRITE_RULES_H
#define PITH_PASSES_REWRITE_RULES_H

#include "language/rule_set.h"
#include "passes/rewrite/rewriter.h"

/* What the driver that applies rules offers them. Any field may be NULL. */
typedef struct RuleEnvironment {
    Symbols *symbols;
    const Op *root;              /* of the pass; a symbol can be declared only inside it */
    Attr options;                /* of the pass, as a dictionary */
    struct Converter *converter; /* in a conversion */
    OpVec *made;                 /* gets the ops that a rule makes, */
    Arena *arena;                /* in this arena */
    struct Refiner *refiner;     /* while types are refined */
    const struct SharedSymbols *shared_symbols; /* if other threads use `symbols` too */
} RuleEnvironment;

/* What a thread needs to see the symbols as if it converted the whole module alone. */
typedef struct SharedSymbols {
    const Op *table;     /* one nested in it belongs to a single thread */
    const Map *changing; /* from the name of one that may be converted, to its place in a list */
    Op *const *later;    /* from this place on, one thread would not have come to them yet */
} SharedSymbols;

/* Why a rule did not apply. Where it could match in several ways, this is the furthest. */
typedef struct RuleFailure {
    const Rule *rule;
    const struct Word *part;
    const char *why;   /* it follows the text of the part */
    uint32_t progress; /* how many parts had been met */
} RuleFailure;

/* An op that rules are tried on. */
typedef struct RuleSubject {
    Op *op;
    const Attr *constants; /* for each operand, its constant or NULL */
    OperandMask mask;
    const RuleEnvironment *environment; /* may be NULL, as may the next */
    RuleFailure *failure;
} RuleSubject;

static inline bool rule_may_match(const Rule *rule, const RuleSubject *subject)
{
    return !(rule->needs[0] & ~subject->mask) || !(rule->needs[1] & ~subject->mask);
}

/* For a rule that gives values: fills in one for each result. */
bool rule_fold(Context *ctx, Arena *arena, const Rule *rule, const RuleSubject *subject,
               Folded *results);
/* For any other rule. False, with nothing changed, if it does not apply. It is an error if a user's
 * rule makes an invalid op. */
UNWINDS bool rule_rewrite(Rewriter *r, const Rule *rule, const RuleSubject *subject);

/* converter.c. Evaluates an expression of a pass as those of a rule are, so that it may use
 * `option` and `converted`. `op` is `self`, or NULL. */
Datum eval_in_pass(Arena *arena, const RuleEnvironment *environment, const Expr *expr, const Op *op,
                   Datum variable);

/* explain.c */

/* Whether --explain-rules asks about the rule. */
bool rule_is_explained(const Context *ctx, const Rule *rule);
/* The remark of --explain-rules, unless `explained` shows that it has been made. */
void explain_failure(Arena *arena, Table *explained, const Op *op, const RuleFailure *failure);
/* A note at the part of the rule that failed. */
void note_failure(Context *ctx, const char *lead, const RuleFailure *failure);

#endif
