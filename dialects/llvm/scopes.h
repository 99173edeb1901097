/* scopes.h: keep alias scopes and access groups right in an inlined body. */
#ifndef PITH_DIALECTS_LLVM_SCOPES_H
#define PITH_DIALECTS_LLVM_SCOPES_H

#include "passes/rewrite/rewriter.h"

/* `ops` are all those of `body`, at any depth. Its entry block must still have its arguments. */
void inline_alias_scopes(Rewriter *r, Op *call, const Op *callee, const Region *body,
                         const OpVec *ops);

#endif
