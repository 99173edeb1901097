/* work.h: how large an op is, for deciding whether threads should share the ops in it. */
#ifndef PITH_IR_VERIFY_WORK_H
#define PITH_IR_VERIFY_WORK_H

#include "ir/ops/op.h"

/* The `work` of a parallel_for over these ops inside the root. It is 0 if one of them holds nearly
 * all, so that the threads are kept for the ops inside that. */
size_t work_to_share(const Context *ctx, const Op *root, Op *const *parts, size_t count);

#endif
