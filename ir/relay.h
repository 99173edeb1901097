/* relay.h: write the pieces of a long text side by side, and pass them on in order. */
#ifndef PITH_IR_RELAY_H
#define PITH_IR_RELAY_H

#include "ir/buffer.h"

/* Writes one piece to `out`. `ctx` is a fork, and `*own` is for what its thread keeps from piece
 * to piece, NULL at first. It may give the piece up by unwinding, with no need to report why. */
typedef void PieceWriter(Context *ctx, void *data, void **own, size_t index, Buffer *out);

/* Returns how many of the `count` pieces are in `out`. The rest are for the caller to write: all
 * of them if `work` repays no threads, or those from the first that was given up or too long.
 * Only the calling thread touches `out`, and diagnostics are dropped. */
size_t relay_pieces(Context *ctx, Buffer *out, size_t count, size_t work, PieceWriter *write,
                    void *data);

#endif
