/* rule_set.h: load rule files, and find the rules of an op. docs/rules.md is the language. */
#ifndef PITH_LANGUAGE_RULE_SET_H
#define PITH_LANGUAGE_RULE_SET_H

#include "ir/support/source.h"
#include "language/rule.h"

/* It lasts as long as the context, and threads may share it. */
typedef struct RuleSet RuleSet;

/* Reads a user's rules and checks them all. The text is copied. From then on rules_named, and so
 * `apply-rules{file=NAME}`, finds the set under the name of the source. */
UNWINDS RuleSet *rules_load(Context *ctx, const Source *source);
/* The same from a file. */
UNWINDS RuleSet *rules_read_file(Context *ctx, Arena *scratch, const char *path);
/* Offers the name of each rule of each dialect. It reads all their files, so it is slow. */
void suggest_rule(Context *ctx, Arena *scratch, Suggestion *suggestion);
/* NULL if no such rules were loaded. */
RuleSet *rules_named(Context *ctx, Str name);
/* A file that is linked in, such as "quant-optimize.rules"; NULL if there is none. */
UNWINDS RuleSet *rules_bundled(Context *ctx, Str file_name);
/* The rules that each op has beside the files of its dialect. A bundled one is read on first need.
 */
RuleSet *rules_of_dialects(Context *ctx);
/* The same as if no user's dialect file had rules. */
RuleSet *rules_of_bundled_dialects(Context *ctx);

/* For load.c: reads and checks the rules beside a dialect file. */
struct Description;
struct Text;
UNWINDS RuleSet *rules_of_file(const struct Description *dialect, const struct Text *text);
/* Drops all compiled rules, as the ops that they name have changed. No pass may be running. */
void rules_forget(Context *ctx);

/* A file is loaded as the set of its rules that come before any pass. */
typedef struct PassDef PassDef;
typedef Vec(const PassDef *) PassDefs;
const PassDefs *rules_passes(const RuleSet *set);
bool rules_are_empty(const RuleSet *set);
/* Whether a user's rules look symbols up or declare them, and so reach outside a function. */
bool rules_use_symbols(const RuleSet *set);

typedef Vec(RuleSet *) RuleSets;
/* Those that lie beside users' dialect files. */
RuleSets rules_beside_dialects(Context *ctx, Arena *arena);
/* Those that rules_load and rules_read_file have read so far, in order. */
RuleSets rules_of_users(Context *ctx, Arena *arena);

typedef Vec(const Rule *) RuleVec;

/* In the order of their file. */
typedef struct OpRules {
    RuleVec folds, rewrites;
    RuleVec maskable; /* the folds that are tried on an op under a mask */
    RuleSets foreign; /* what the files of the op's dialect have for ops of other dialects */
} OpRules;

/* Never NULL. Takes no lock once it has been asked for this op. */
const OpRules *rules_for(Context *ctx, RuleSet *set, const OpDef *def);

#endif
