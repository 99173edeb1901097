/* rule_file.h: what the files that read rule files share. */
#ifndef PITH_LANGUAGE_RULE_FILE_H
#define PITH_LANGUAGE_RULE_FILE_H

#include "language/pass_def.h"
#include "language/rule_compile.h"

typedef Vec(RuleInstance) RuleInstances;

/* The rules of each op, by OpDef.id. Threads read it without the lock, so it is never resized in
 * place: a larger copy replaces it, and the old one stays valid. */
typedef struct RuleIndex {
    size_t count;
    _Atomic(const OpRules *) items[];
} RuleIndex;

struct RuleSet {
    Description *file;        /* NULL for the rules of all dialects */
    const PassDef *pass;      /* whose rules they are, or NULL */
    const Description *owner; /* the user's dialect file beside which it lies, or NULL */
    PassDefs passes;          /* of the file, in the set of the rules that come before any pass */
    Table by_root;            /* of RuleInstances */
    RuleInstances by_trait;
    size_t count;
    bool uses_symbols; /* found in a user's; a bundled pass states it */
    RuleSets included; /* all of them, each once; their rules come after its own */
    RuleSet
        *foreign; /* of a dialect's: those for ops of other dialects, sorted out on first need */
    _Atomic(RuleIndex *) index;
};

/* All the rule sets of a context. */
typedef struct RuleLibrary {
    RuleSet dialects, bundled_dialects;
    Table bundled, loaded;
    RuleSets of_users, all;
    _Atomic bool has_extensions; /* of passes */
    Map extended;                /* from a pass to what pass_extended gives */
} RuleLibrary;

RuleLibrary *rule_library(Context *ctx);

/* A file that is being read. */
typedef struct RuleFile {
    Description *description;
    Vec(PassDef *) passes;
} RuleFile;

/* rule_file.c. Returns the rules that come before any pass. */
UNWINDS RuleSet *rule_file_read(const Text *text, bool is_from_user, const Description *owner);
RuleSet *rule_set_create(Description *file, const PassDef *pass);
void rule_set_include(Arena *arena, RuleSet *set, RuleSet *other);

/* pass_def.c */
UNWINDS void resolve_pass(const RuleFile *file, PassDef *pass, const AstPass *syntax);
UNWINDS TypeRule compile_type_rule(const Description *file, const AstTypeRule *syntax);

#endif
