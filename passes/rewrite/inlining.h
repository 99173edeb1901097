/* inlining.h: how a dialect limits what --inline does.
 *
 * By default any registered op may be inlined, into any registered op. The traits NeverInlined and
 * RefusesInlining, on an op or a dialect, say otherwise. For finer rules a dialect has the trait
 * `Inlining(hook)`, whose Hook points at one of these. Any member may be NULL. */
#ifndef PITH_PASSES_REWRITE_INLINING_H
#define PITH_PASSES_REWRITE_INLINING_H

#include "ir/verify/verifier.h"
#include "passes/rewrite/rewriter.h"

typedef struct Inlining {
    /* Asked of the call's dialect. The counts of arguments and results match already. */
    bool (*allows_call)(Context *ctx, const Op *call, const Op *callee);
    /* Asked of the dialect of the op around the call. The notes of `caller` last from one call to
     * the next, and may only be about the values of callers. */
    bool (*accepts_body)(Context *ctx, const Op *call, const Op *callee, Verifier *caller);
    /* Asked of the dialect of each op in the callee, at any depth. Unless the body is `copied`,
     * it moves, since this call is its only use. */
    bool (*allows_op)(Context *ctx, const Op *op, const Op *call, bool copied);
    /* The call's dialect sees each inlined op, at any depth, but not the casts. */
    void (*adapt_op)(Rewriter *r, Op *op, const Op *call);
    /* Then it sees the whole body, not yet in the caller. The entry block still has its arguments,
     * and `arguments`, which it may change, will take their place. */
    void (*adapt_body)(Rewriter *r, Op *call, const Op *callee, Region *body, Value **arguments);
    /* Whether adapt_body keeps this op of the callee from growing the stack in a loop. */
    bool (*bounds_allocation)(const Op *op);
} Inlining;

#endif
