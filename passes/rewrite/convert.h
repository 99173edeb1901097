/* convert.h: apply the rules of a conversion, in one sweep. */
#ifndef PITH_PASSES_REWRITE_CONVERT_H
#define PITH_PASSES_REWRITE_CONVERT_H

#include "language/pass_def.h"
#include "passes/rewrite/rewriter.h"

/* Converts what is inside `root`. It is an error if an illegal op is left. `options` is a
 * dictionary with the value of each. */
UNWINDS Status convert(Rewriter *rewriter, Op *root, const PassDef *pass, Attr options);
/* Whether the conversion would only rewrite the inside of this op: see PassInfo.only_enters. */
bool conversion_only_enters(Context *ctx, const PassDef *pass, const Op *op);

#endif
