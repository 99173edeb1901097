/* rule_compiler.h: what the files that compile patterns, results and whole rules share. */
#ifndef PITH_LANGUAGE_RULE_COMPILER_H
#define PITH_LANGUAGE_RULE_COMPILER_H

#include "language/rule_compile.h"

typedef struct RuleCompiler {
    Context *ctx;
    Arena *arena, *scratch;
    Scope scope;
    const Substitution *substitutions;
    Rule *rule; /* NULL for an op inside an expression */
    RuleBody *body;
    const OpDef *root; /* of a rule that matches by trait */
    bool is_from_user, is_ordered;
    bool converts_types; /* so a result may become any number of values */
    bool matches_constants;
    const AstTerm *first_constant;     /* in the results */
    Vec(Str) mentions;                 /* every use of a name in the rule */
    Vec(const AstExpr *) must_be_used; /* variables for types and attributes */
} RuleCompiler;

static inline bool is_word(const AstExpr *node, const char *word)
{
    return node->kind == AST_NAME && str_is(node_text(node), word);
}

/* Whether it starts with a name, and has no label, suffix or type. */
static inline bool is_undecorated(const AstTerm *term)
{
    return term->kind == HEAD_NAME && !term->label && !term->suffix && !term->type;
}

static inline bool has_star(const AstTerm *term)
{
    return term->suffix && !term->suffix->index;
}

/* rule_parts.c */

Str op_name_in(const AstExpr *name);
/* A name is that of an op, not a variable, if it has a dot, operands or entries. */
bool names_an_op(const AstTerm *term, const AstExpr *name);
/* An op of an unknown dialect is taken as written, unless it looks like a misspelt known op. */
const OpDef *resolve_op_name(RuleCompiler *c, const AstExpr *name);
void note_dialect(RuleCompiler *c, const OpDef *def);
uint32_t add_variable(RuleCompiler *c, Word name);
RuleLeaf expression_leaf(RuleCompiler *c, const AstExpr *node);
void compile_entries(RuleCompiler *c, RuleTree *tree, const AstExpr *entries,
                     RuleLeaf (*compile_leaf)(RuleCompiler *, const AstExpr *));
void check_operand_count(const RuleTree *tree, const AstTerm *term);
void check_one_for_each_slot(const RuleTree *tree, const AstTerm *term);
/* How many results the op always has, or -1. */
int64_t fixed_result_count(const OpDef *def);
/* `*` makes the tree a list, and `[n]` picks one result. */
void apply_suffix(RuleCompiler *c, RuleTree *tree, const AstSuffix *suffix);

/* A rule is compiled from a copy of its syntax, which does not last. */
const Word *lasting_word(RuleCompiler *c, Word word);

/* rule_pattern.c */

RuleTree compile_pattern(RuleCompiler *c, const AstTerm *term);
/* Gives the variables of a pattern their sorts. `user` is the tree whose operand it is, or NULL. */
void describe_variables(RuleCompiler *c, const RuleTree *tree, const RuleTree *user);

/* rule_result.c */

void compile_results(RuleCompiler *c, const AstTerm *first);

#endif
