/* constraint.h: what a slot may hold, how errors describe that, and how a format spells it. */
#ifndef PITH_IR_EXPR_CONSTRAINT_H
#define PITH_IR_EXPR_CONSTRAINT_H

#include "ir/expr/enum.h"
#include "ir/expr/expr.h"
#include <stdatomic.h>

/* How `$name` reads and prints in a format. */
typedef enum {
    FORM_ANY,         /* any attribute, in full */
    FORM_TYPE,        /* any type, in full */
    FORM_TYPED,       /* a number or a boolean of `type`, without the `: type` */
    FORM_STRING,      /* a string, with no `: type` */
    FORM_SYMBOL_NAME, /* a string, written `@name` */
    FORM_SYMBOL,      /* a symbol reference */
    FORM_UNIT,        /* nothing: it anchors an optional group */
    FORM_DENSE_ARRAY, /* `array<type: 1, 2>`, written `[1, 2]` */
    FORM_ENUM,        /* keywords of `enumeration` */
    FORM_DECLARED,    /* a `def`, without the `#dialect.name` in front */
    FORM_LIST,        /* an array, written as its items in the form of `item`, between commas */
} Form;

struct Constraint {
    Attr description; /* as in "operand #0 must be <description>" */
    Form form;
    uint64_t kinds; /* a bit for each TermKind of the primitive that it narrows; 0 for any */
    Type type;
    const EnumDef *enumeration;
    const TermDef *def;
    const Constraint *item;
    const Constraint *dense_array; /* of alternatives: the first of that form, which takes lists */
    Attr only;        /* the one type or attribute allowed, which a format may leave out; or NULL */
    const Expr *test; /* of variable 0; NULL if it always holds. See constraint_set_test. */
    uint64_t sure_kinds;          /* a bit for each TermKind whose terms all pass the test */
    _Atomic uint32_t allowed[16]; /* a cache: for some terms that passed, their id plus 1 */
};

void constraint_set_test(Constraint *constraint, const Expr *test);

/* A NULL constraint allows anything. */
bool constraint_allows(Context *ctx, const Constraint *constraint, Attr attr);

/* Whether a property is at least of the right sort, such as an integer or a dense array of i64.
 * MLIR finds that out while it parses, and leaves the rest to the verifier. */
bool constraint_allows_sort(Context *ctx, const Constraint *constraint, Attr attr);

static inline bool constraint_allows_kind(const Constraint *constraint, Attr attr)
{
    return !constraint || !constraint->kinds || (constraint->kinds >> attr->kind & 1);
}

static inline _Atomic uint32_t *place_among_allowed(const Constraint *constraint, Attr attr)
{
    return &((Constraint *)constraint)->allowed[attr->id % countof(constraint->allowed)];
}

/* True if it is known to, without running the test. */
static ALWAYS_INLINED bool constraint_surely_allows(const Constraint *constraint, Attr attr)
{
    return !constraint || constraint->sure_kinds >> attr->kind & 1 ||
           atomic_load_explicit(place_among_allowed(constraint, attr), memory_order_relaxed) ==
               attr->id + 1;
}

/* constraint_allows for any datum. A value stands for its type. */
bool constraint_holds(Eval *eval, const Constraint *constraint, Datum datum);

/* The same for the places that run most often. */
static ALWAYS_INLINED bool constraint_holds_of(Eval *eval, const Constraint *constraint, Attr attr)
{
    return (!CHECKED && constraint_surely_allows(constraint, attr)) ||
           constraint_holds(eval, constraint, datum_attr(attr));
}

/* The attribute of the constraint's form that a number, a list or a keyword stands for; an
 * attribute stays as it is. NULL if there is none. The result is not tested. */
Attr constraint_convert(Eval *eval, const Constraint *constraint, Datum datum);
/* The type or attribute with these parameters, converted likewise; NULL if it is invalid. */
Attr term_build(Eval *eval, const TermDef *def, const Datum *parameters);

/* A `require` statement. Only the first two parts are always there. */
typedef struct Requirement {
    const Expr *test, *message;
    const Expr *place, *note, *note_place;
    const Expr *list; /* the other parts have the index and the item as their variables */
    bool plain;
    bool guards_hook; /* so it holds even of a term that an expression builds */
} Requirement;

/* If it does not hold, `eval` is left ready for its message. */
bool requirement_holds(Eval *eval, const Requirement *requirement);

/* Checks the parameters and the `require` statements of a dialect's type or attribute. */
Status verify_term(Context *ctx, Attr term, Loc loc);
/* What the trait ReadsAs makes of it, or else itself. */
Attr term_as_read(Context *ctx, Attr term);
/* The term that is read with these parameters. Those that are NULL are filled in where they can be.
 */
UNWINDS Attr term_checked(Context *ctx, const TermDef *def, Attr *parameters, Loc loc);

#endif
