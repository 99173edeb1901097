/* rule.h: a compiled rule, as the matcher and the builder read it. */
#ifndef PITH_LANGUAGE_RULE_H
#define PITH_LANGUAGE_RULE_H

#include "ir/expr/constraint.h"
#include "ir/expr/hook.h"

/* What a pattern asks of one value, type or attribute, or how a result computes it. */
typedef struct RuleLeaf {
    enum { LEAF_ANY, LEAF_BIND, LEAF_SAME, LEAF_EXPR, LEAF_CONSTRAINT } kind;
    uint32_t variable; /* to bind, or to be the same as */
    const Expr *expr;
    const Constraint *constraint;
    bool is_float; /* a number such as 0.5, which takes on any float type */
} RuleLeaf;

/* A property, an attribute or a region; in a pattern also a successor. */
typedef struct RuleEntry {
    Attr name;        /* NULL for `..value` */
    const Slot *slot; /* NULL unless it is a declared property, region or successor */
    const struct Word *word;
    bool optional;
    RuleLeaf value;
} RuleEntry;

typedef enum { TREE_VALUE, TREE_CONSTANT, TREE_OP, TREE_SELF, TREE_ERASE } TreeKind;

enum { ALL_RESULTS = -1, MOST_CHOICES = 12 };

/* One term of a pattern or of a result, with its operands. */
typedef struct RuleTree {
    TreeKind kind;
    bool is_list;          /* written with `*` */
    bool has_list;         /* one of its operands is a list */
    bool no_operands;      /* written without `(...)` */
    bool by_slot;          /* there is one operand tree for each of the op's slots */
    bool is_in_expression; /* and not directly among the results of a rule */
    const struct Word *word;
    uint32_t choice;            /* the bit that says to swap its operands, or 0 */
    int32_t result;             /* which one is meant, or ALL_RESULTS */
    RuleLeaf value, name, type; /* as in `name @ value : type` */
    const OpDef *def;
    Vec(struct RuleTree) operands;
    Vec(RuleEntry) entries;
} RuleTree;

/* A test, or a `let`. */
typedef struct Clause {
    const Expr *expr;
    const struct Word *word;
    bool binds;
    uint32_t variable;
} Clause;

typedef struct RuleBody {
    RuleTree pattern;
    Vec(Clause) clauses;
    Vec(RuleTree) results;
    Vec(const Dialect *) dialects; /* those of its ops that make constants, the root's first */
    uint32_t variable_count, choice_count;
    uint32_t op_count, pattern_variable_count; /* in the pattern, whose variables come first */
    bool keeps_root;   /* the result is `self`, or a block that ends in it */
    bool is_from_user; /* what a user's rule makes is verified at once, so an error can name the
                          rule */
    bool is_in_pass;
    bool skips_altered; /* it is a dialect's own, and knows of no property that is added later */
} RuleBody;

/* A summary of what defines an op's first operands. One test of it rules out most rules. */
typedef uint64_t OperandMask;

typedef struct Rule {
    Attr name;
    Loc loc;
    bool is_fold;
    bool is_maskable; /* it holds for an op under a mask too */
    bool is_deferred; /* the ops in the regions that it makes wait for the next sweep */
    bool uses_symbols;
    bool gives_values;    /* a fold that changes no IR by itself: rule_fold applies it */
    OperandMask needs[2]; /* with the operands as written, and swapped */
    const Hook *hook;
    const struct RuleBody *body; /* NULL for a hook */
} Rule;

OperandMask operand_mask_of(const Op *op, const Attr *constants);
/* What an op's mask must hold for the pattern to match, with its operands swapped or not. */
OperandMask operand_mask_needed(const RuleTree *root, bool swapped);

#endif
