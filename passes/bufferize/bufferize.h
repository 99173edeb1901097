/* bufferize.h: give each tensor a buffer, and copy only where sharing one would lose data.
 *
 * Each function goes through four steps. model.c reads from traits what its ops do to tensors,
 * decide.c chooses the operands that are used in place, types.c gives each buffer a type, and
 * rewrite.c applies the rules of the pass. */
#ifndef PITH_PASSES_BUFFERIZE_BUFFERIZE_H
#define PITH_PASSES_BUFFERIZE_BUFFERIZE_H

#include "language/pass_def.h"
#include "passes/rewrite/rewriter.h"

/* `root` is a symbol table, and `options` has those that one-shot-bufferize declares. */
UNWINDS Status bufferize(Rewriter *rewriter, Op *root, const PassDef *pass, Attr options);

#endif
