/* rule_compile.h: compile the syntax of one rule into a Rule. */
#ifndef PITH_LANGUAGE_RULE_COMPILE_H
#define PITH_LANGUAGE_RULE_COMPILE_H

#include "language/op_class.h"
#include "language/rule_set.h"

/* What one name of a `for` clause stands for in one row. */
typedef struct Substitution {
    Str name;
    const AstExpr *meaning;
    const struct Substitution *next;
} Substitution;

/* A rule for one root op, with one row of each of its `for` clauses. */
typedef struct RuleInstance {
    const AstRule *syntax;
    const AstTerm *root;
    const Substitution *substitutions;
    const OpClass *trait; /* that the root names, or NULL */
    size_t number;        /* in the order of the file */
    bool converts_types;  /* its pass does */
    bool is_in_pass, skips_altered;
} RuleInstance;

/* The trait that the root names, or NULL. */
const OpClass *instance_trait(const Description *file, const RuleInstance *instance);
/* The full name of the op at the root, or of that trait. */
UNWINDS Str instance_root(const RuleInstance *instance);
/* For one op that the root matches. A user's rule gets extra checks, here and when it is applied.
 */
UNWINDS const Rule *compile_rule(const Description *file, const RuleInstance *instance,
                                 const OpDef *root);

#endif
