/* work.c: estimate an op's size from its module's memory, or else from the verifier's counts. */
#include "ir/verify/work.h"
#include "ir/support/parallel.h"
#include "ir/verify/verifier.h"

enum { BYTES_PER_OP = 160 };

size_t work_inside(const Context *ctx, const Op *root)
{
    if (!root->block)
        return ctx->ir ? ctx->ir->size / BYTES_PER_OP : 0;
    size_t work = 0, enough = work_for_all_threads(ctx);
    for (const Op *op = root; op && work < enough;) {
        const Verified *verified = op_verified(op);
        work += 1 + (verified ? verified->contents.op_count : 0);
        op = verified ? walk_skip(op, root) : walk_next(op, root);
    }
    return work;
}
