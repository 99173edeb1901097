/* pass_def.h: a pass that a rule file declares. */
#ifndef PITH_LANGUAGE_PASS_DEF_H
#define PITH_LANGUAGE_PASS_DEF_H

#include "language/rule_set.h"

/* `legal` or `illegal`. The last one that covers an op counts. */
typedef struct Legality {
    const struct OpClass *ops;
    const Expr *guard; /* over `self`; NULL for always */
    bool is_legal;
} Legality;

/* Its expressions have the type as their one variable. */
typedef struct TypeRule {
    const Constraint *constraint;
    const Expr *guard, *value;
    Loc loc;
} TypeRule;

/* What a pass that refines types says of some ops, in the order of those statements. */
typedef enum {
    ROLE_REFINE,
    ROLE_LOOP,
    ROLE_CHOICE,
    ROLE_CALL,
    ROLE_FEED,
    ROLE_FORWARD,
    ROLE_IN_PLACE,
    ROLE_SPECIALIZE
} RoleKind;

typedef struct Role {
    RoleKind kind;
    const struct OpClass *ops;
    const Expr *guard; /* over `self`; NULL for always */
} Role;

typedef struct OptionDef {
    Attr name;
    Datum default_value; /* a boolean, a number or a string */
    Str summary;
    Datum choices; /* a list, or none for any value */
} OptionDef;

/* A `runs` statement. Its expressions read only the options of the pass. */
typedef struct PipelinePart {
    const Expr *text;
    const Expr *guard; /* NULL for always */
    Loc loc;
} PipelinePart;

struct PassDef {
    Attr name;
    Attr other_name; /* or NULL */
    Str summary;
    Loc loc;
    const OpDef *anchor; /* or NULL */
    RuleSet *rules;
    const PassDef *extends; /* the pass that its rules are added to, or NULL */
    PassDefs stages;        /* all that run before it, in order */
    Vec(OptionDef) options;
    Vec(Legality) legality;
    Vec(TypeRule) types;
    Vec(const struct OpClass *) canonicalized; /* ops whose dialects' rewrites apply too */
    Vec(Role) roles;
    Vec(PipelinePart) pipeline; /* a pass that has one only stands for those passes */
    Attr entry;                 /* the name of the function that refinement starts from, or NULL */
    bool top_down, folds_others;
    bool has_only_rules; /* no op gets new types through its traits */
    bool unrolls;        /* one op may set off very many rewrites */
    bool bufferizes;     /* its rules are buffer forms: see passes/bufferize/ */
    /* Functions may be converted at the same time, though the rules use symbols. They change no
     * other function than their own, and ask of another only what its conversion keeps. */
    bool by_function;
    bool is_from_user, has_flag;
};

/* It converts in one sweep. Any other pass applies its rules until nothing changes. */
static inline bool is_conversion(const PassDef *pass)
{
    return pass->legality.count || pass->types.count;
}

/* It refines types, from the entry functions of a module on. */
static inline bool is_refinement(const PassDef *pass)
{
    return pass->roles.count;
}

static inline bool pass_def_is_named(const PassDef *pass, Str name)
{
    return pass->has_flag && (str_equal(attr_str(pass->name), name) ||
                              (pass->other_name && str_equal(attr_str(pass->other_name), name)));
}

/* Its rules, or its statements on ops and types, look outside a function. Stages do not count. */
bool pass_uses_symbols(const PassDef *pass);

/* The one of that name among the bundled files, or NULL. */
UNWINDS const PassDef *bundled_pass_def(Context *ctx, Str name);

/* With what users' files have added to it so far, or to a pass that it includes. */
UNWINDS const PassDef *pass_extended(Context *ctx, const PassDef *pass);

#endif
