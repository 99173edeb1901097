/* scope.h: the role that a value may have in an affine expression. */
#ifndef PITH_DIALECTS_AFFINE_SCOPE_H
#define PITH_DIALECTS_AFFINE_SCOPE_H

#include "ir/ops/definition.h"
#include "ir/verify/verifier.h"

/* In rising order: a symbol may also be used as a dimension. */
typedef enum { ROLE_UNKNOWN, ROLE_NONE, ROLE_DIM, ROLE_SYMBOL } AffineRole;

typedef struct RoleSearch {
    Verifier *verifier; /* keeps the answers */
    /* If set, the search answers as if this function were inlined into a loop, on these values. */
    const Op *callee;
    Values arguments;
    Verifier *caller; /* keeps the answers about those values, which hold for other calls too */
    /* Where a rule builds its ops, and the op that they will be in; or NULL. */
    const Region *staging;
    const Op *destination;
    size_t most_values; /* to look at before it gives up with ROLE_UNKNOWN; 0 for any number */
} RoleSearch;

AffineRole affine_role(const RoleSearch *search, const Value *value);
/* Whether an index is a dimension or a symbol. */
bool is_affine_dim(Verifier *verifier, const Value *value);
/* Whether its results are dimensions if its operands are. */
bool passes_on_dims(const Op *op);
bool is_dim_op(const Op *op);

#endif
