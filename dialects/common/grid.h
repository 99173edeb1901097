/* grid.h: run the body of a parallel loop at each of its points, in row-major order. */
#ifndef PITH_DIALECTS_COMMON_GRID_H
#define PITH_DIALECTS_COMMON_GRID_H

#include "ir/run/execution.h"

/* The first arguments of a RunFunction that opens a grid: the body, the lower bounds, the upper
 * bounds and the steps. */
#define GRID_ARGUMENTS ARG_REGION, ARG_INTS, ARG_INTS, ARG_INTS
enum { AFTER_GRID = 4 };

typedef struct Grid {
    Machine *m;
    const Body *body;
    Ints lows, highs, steps;
    int64_t *point;
    bool is_empty, has_started;
    size_t temporaries;
} Grid;

Grid grid_open(Execution *x, const Datum *arguments);
/* Moves to the first or the next point, and releases the temporaries that the last one made. False
 * after the last. */
bool grid_next(Grid *grid);
/* Gives the body the point as its first arguments, and runs it. Returns what it yields. */
Registers grid_run(const Grid *grid);

#endif
