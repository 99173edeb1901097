/* work.h: how large an op is, for deciding whether threads should share the ops in it. */
#ifndef PITH_IR_VERIFY_WORK_H
#define PITH_IR_VERIFY_WORK_H

#include "ir/ops/op.h"

/* About how many ops it holds, to pass as `work` to parallel_for. Counting stops where more would
 * start no more threads. */
size_t work_inside(const Context *ctx, const Op *root);

#endif
