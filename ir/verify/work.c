/* work.c: estimate an op's size from its module's memory, or else from the verifier's counts. */
#include "ir/verify/work.h"
#include "ir/support/parallel.h"
#include "ir/verify/verifier.h"

enum { BYTES_PER_OP = 160, FEW_PARTS = 64 };

/* Counting stops at `enough`, as more would start no more threads. */
static size_t count_ops(const Op *root, size_t enough)
{
    size_t count = 0;
    for (const Op *op = root; op && count < enough;) {
        const Verified *verified = op_verified(op);
        count += 1 + (verified ? verified->contents.op_count : 0);
        op = verified ? walk_skip(op, root) : walk_next(op, root);
    }
    return count < enough ? count : enough;
}

static bool one_holds_nearly_all(Op *const *parts, size_t count, size_t enough)
{
    size_t sum = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        size_t work = count_ops(parts[i], enough);
        sum += work;
        most = work > most ? work : most;
        if (sum - most > enough / 4)
            return false;
    }
    return sum - most <= most / 4;
}

size_t work_to_share(const Context *ctx, const Op *root, Op *const *parts, size_t count)
{
    size_t enough = count > 1 ? work_for_all_threads(ctx) : 0;
    if (!enough)
        return 0;
    size_t work = root->block || !ctx->ir ? count_ops(root, enough) : ctx->ir->size / BYTES_PER_OP;
    bool is_lopsided = count <= FEW_PARTS && parallel_width(ctx, count, work) > 1 &&
                       one_holds_nearly_all(parts, count, enough);
    return is_lopsided ? 0 : work;
}
