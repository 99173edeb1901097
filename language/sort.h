/* sort.h: what is known, when a file loads, of the data that an expression gives.
 *
 * An operation on data that does not suit it gives `none`, and a rule then silently never fires. So
 * users' files get a warning wherever that is sure to happen. It is no error, since files that were
 * stored with such a mistake must still load. */
#ifndef PITH_LANGUAGE_SORT_H
#define PITH_LANGUAGE_SORT_H

#include "language/description.h"

/* What a datum can serve as. `none` is always possible, and is left out. */
enum {
    AS_NUMBER = 1 << 0,
    AS_STRING = 1 << 1,
    AS_LIST = 1 << 2,
    AS_TYPE = 1 << 3,
    AS_ATTR = 1 << 4,
    AS_VALUE = 1 << 5,
    AS_OP = 1 << 6,
    AS_PART = 1 << 7,  /* a region or a block */
    AS_OWNER = 1 << 8, /* of members */
    AS_FUNCTION = 1 << 9,
    AS_TERM = 1 << 10, /* of an affine expression */
    AS_ANYTHING = (1 << 11) - 1,
};

typedef struct Sort {
    unsigned uses;
    const char *noun;        /* such as "a value" */
    const Layout *layout;    /* its members, if they are those of an op, a type or an attribute, */
    Attr owner;              /* and the name of that */
    const Expr *record;      /* or those of this record */
    const OpDef *producer;   /* of a value */
    const struct Sort *item; /* of a list, or NULL */
    const char *function;    /* that gives it, if it is a string out of a known set */
} Sort;

extern const Sort sort_unknown, sort_number, sort_value, sort_attr, sort_type;

/* sort.c. None of these returns NULL. */

const Sort *sort_of(Context *ctx, const Expr *expr);
const Sort *sort_of_slot(Context *ctx, const Slot *slot);
/* Of a value that this op gives; or, unless `is_value`, of the op. */
const Sort *sort_of_op(Context *ctx, const OpDef *def, bool is_value);
const Sort *sort_of_list(Context *ctx, const Sort *item);

static inline const Sort *sort_of_item(const Sort *list)
{
    return list->item ? list->item : &sort_unknown;
}

static inline bool is_checked(Word word)
{
    return word.text->is_from_user;
}

/* Says what the name that was bound last stands for. */
static inline void scope_describe(Scope *scope, const Sort *sort)
{
    ((Expr *)scope->bindings->expr)->sort = sort;
}

/* warnings.c. For the expression that a node of a user's file has become. */
void warn_of_mistakes(const Scope *scope, const AstExpr *node, const Expr *expr);

#endif
