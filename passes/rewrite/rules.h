/* rules.h: sets of rewrite rules, and how to apply one rule. docs/rules.md is the language. */
#ifndef PITH_PASSES_REWRITE_RULES_H
#define PITH_PASSES_REWRITE_RULES_H

#include "grammar/parser.h"
#include "ir/hook.h"
#include "passes/rewriter.h"

/* It lasts as long as the context, and threads may share it. */
typedef struct RuleSet RuleSet;

/* Reads a user's rules and checks them all. A mistake is reported where it stands, and unwinds.
 * The text is copied. From then on rules_named, and so `apply-rules{file=NAME}`, finds the set
 * under the name of the source. */
RuleSet *rules_load(Context *ctx, const Source *source);
/* The same from a file, without giving it a name. */
RuleSet *rules_read_file(Context *ctx, Arena *scratch, const char *path);
/* Offers the name of each rule of each dialect. It reads all their files, so it is slow. */
void suggest_rule(Context *ctx, Arena *scratch, Suggestion *suggestion);
/* NULL if no such rules were loaded. */
RuleSet *rules_named(Context *ctx, Str name);
/* A file that is linked in, such as "quant-optimize.rules"; NULL if there is none. */
RuleSet *rules_bundled(Context *ctx, Str file_name);
/* The rules that each op has in the bundled file of its dialect, which is read on first need. */
RuleSet *rules_of_dialects(Context *ctx);

/* What an op's first operands come from, as bits. Most rules are refused by one test of them. */
typedef uint64_t Outline;

typedef struct Rule {
    Attr name;
    Loc loc;
    bool is_fold;
    bool gives_values; /* a fold that changes no IR by itself: rule_fold applies it */
    Outline needs[2];  /* with the operands as written, and swapped */
    const Hook *hook;
    const struct RuleBody *body; /* NULL for a hook */
} Rule;

typedef Vec(const Rule *) RuleVec;

/* In the order of their file. */
typedef struct OpRules {
    RuleVec folds, rewrites;
} OpRules;

/* Never NULL. Takes no lock once it has been asked for this op. */
const OpRules *rules_for(Context *ctx, RuleSet *set, const OpDef *def);

/* An op that rules are tried on. */
typedef struct Subject {
    Op *op;
    const Attr *constants; /* of each operand, or NULL */
    Outline outline;
} Subject;

Outline outline_of(const Op *op, const Attr *constants);

static inline bool rule_may_match(const Rule *rule, const Subject *subject)
{
    return !(rule->needs[0] & ~subject->outline) || !(rule->needs[1] & ~subject->outline);
}

/* For a rule that gives values: fills in one for each result. */
bool rule_fold(Context *ctx, Arena *arena, const Rule *rule, const Subject *subject,
               Folded *results);
/* For any other rule. False, with nothing changed, if it does not apply. */
bool rule_rewrite(Rewriter *r, const Rule *rule, const Subject *subject);

#endif
