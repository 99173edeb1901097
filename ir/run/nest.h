/* nest.h: walk several arrays of the same sizes in step, in row-major order. */
#ifndef PITH_IR_RUN_NEST_H
#define PITH_IR_RUN_NEST_H

#include "ir/run/array.h"

typedef struct Loop {
    int64_t size;
    int64_t *steps; /* in bytes, for each array */
} Loop;

/* Use it as `do ... while (nest_next(&nest));`. */
typedef struct Nest {
    Loop *loops;
    int64_t *point; /* the index of each loop */
    int64_t *at;    /* where each array's current element is, in bytes */
    size_t depth, array_count;
} Nest;

/* A loop for each dimension. The arrays have been checked, and are not empty. */
Nest nest_open(Arena *arena, Arrays arrays);
/* Before the walk: makes one loop of neighbours that all arrays take as one. At least one stays. */
void nest_merge(Arena *arena, Nest *nest);
/* Before the walk: takes out a loop, for the caller to run. */
Loop nest_remove(Nest *nest, size_t level);

static inline bool nest_next(Nest *nest)
{
    for (size_t level = nest->depth; level-- > 0;) {
        const Loop *loop = &nest->loops[level];
        int64_t move = ++nest->point[level] < loop->size ? 1 : 1 - loop->size;
        for (size_t k = 0; k < nest->array_count; k++)
            nest->at[k] += move * loop->steps[k];
        if (move == 1)
            return true;
        nest->point[level] = 0;
    }
    return false;
}

#endif
