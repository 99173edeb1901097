/* memo.h: answers that are worked out once for a context, and that any thread reads without a lock.
 */
#ifndef PITH_IR_SUPPORT_MEMO_H
#define PITH_IR_SUPPORT_MEMO_H

#include "ir/support/base.h"

/* The last two are for Structured ops: see dialects/linalg/. */
typedef enum {
    MEMO_OP_DEF,
    MEMO_DIALECT,
    MEMO_IMPLIED_BODY,
    MEMO_INDEXING_MAPS,
    MEMO_KIND_COUNT
} MemoKind;

/* What any thread has remembered, or NULL. */
const void *memo_recall(const Context *ctx, MemoKind kind, Attr key);
/* `value` must be complete, and last as long as the context. The first one for a key stays. */
void memo_remember(Context *ctx, MemoKind kind, Attr key, const void *value);
/* All of that kind. */
void memo_forget(Context *ctx, MemoKind kind);

#endif
