/* batch.h: run a body that is a straight line of kernels on many points at once.
 *
 * Each of its registers gets a row of words, so an instruction is dispatched once for them all. */
#ifndef PITH_IR_RUN_BATCH_H
#define PITH_IR_RUN_BATCH_H

#include "ir/run/code.h"

enum { BATCH_SIZE = 128 };

typedef struct BatchStep {
    const Instr *instr;
    uint64_t *to, *from[MOST_OPERANDS];
} BatchStep;

typedef struct Batch {
    Vec(BatchStep) steps;
    uint64_t **arguments; /* NULL for one that the body does not read */
    uint64_t **results;
} Batch;

/* False if the body has other instructions, or reads poison from outside. */
bool batch_plan(Machine *m, Arena *arena, const Body *body, Batch *batch);
/* False if some result is undefined. */
bool batch_run(const Batch *batch, size_t count);

/* Moves `count` elements, `step` bytes apart, into a row or out of it. */
void lanes_load(uint64_t *lanes, const char *from, int64_t step, size_t count, size_t item_size);
void lanes_store(const uint64_t *lanes, char *to, int64_t step, size_t count, size_t item_size);

#endif
