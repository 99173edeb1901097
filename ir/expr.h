/* expr.h: the expressions of dialect and rule files, and their evaluation.
 *
 * Evaluation cannot fail: an operation on data that does not suit it gives `none`, which counts
 * as false. So a check may look at an op before anything else about it is known to be valid. */
#ifndef PITH_IR_EXPR_H
#define PITH_IR_EXPR_H

#include "ir/definition.h"

typedef enum {
    DATUM_NONE,
    DATUM_BOOL,
    DATUM_INT,
    DATUM_ATTR, /* types and strings too */
    DATUM_VALUE,
    DATUM_OP,
    DATUM_REGION,
    DATUM_BLOCK,
    DATUM_LIST,
} DatumKind;

typedef struct Datum {
    DatumKind kind;
    uint32_t count; /* of a list */
    union {
        int64_t number; /* 0 or 1 for a boolean */
        Attr attr;
        Value *value;
        Op *op;
        Region *region;
        Block *block;
        const struct Datum *items;
    };
} Datum;

/* Where names get their meaning. */
typedef struct Eval {
    Context *ctx;
    Arena *arena; /* for lists */
    const Op *op; /* `self`, whose slots the names are; NULL while an op is being read */
    /* If set, it supplies the slots instead. Types may stand in for operands and results. */
    Datum (*read_slot)(struct Eval *eval, const Slot *slot);
    void *subject;    /* for read_slot */
    Datum *variables; /* those of a rule, a `let`, a constraint or a loop */
} Eval;

Datum expr_eval(Eval *eval, const Expr *expr);
bool expr_holds(Eval *eval, const Expr *expr);
/* Shorthand for an expression over the slots of an op. */
bool op_satisfies(Context *ctx, const Op *op, const Expr *expr);
/* Sets `used[slot->number]` for each slot that the expression reads. */
void expr_mark_slots(const Expr *expr, bool *used);

/* NULL gives `none`. */
Datum datum_attr(Attr attr);
Datum datum_int(int64_t number);
Datum datum_bool(bool truth);
Datum datum_list(const Datum *items, size_t count);
/* The type of a value or a typed attribute, or the type itself; otherwise NULL. */
Type datum_type(Datum datum);

#endif
