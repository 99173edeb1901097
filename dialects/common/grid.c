/* grid.c: walk the points of a parallel loop. */
#include "dialects/common/grid.h"

static bool takes_indices(const Body *body, size_t count)
{
    for (size_t d = 0; d < count; d++)
        if (d >= body->arguments.count || body->arguments.items[d].type->kind != TYPE_INDEX)
            return false;
    return true;
}

Grid grid_open(Execution *x, const Datum *arguments)
{
    Machine *m = x->m;
    Grid grid = {m, body_of(m, arguments[0].region), ints_argument(x, arguments[1]),
                 ints_argument(x, arguments[2]), .steps = ints_argument(x, arguments[3])};
    size_t depth = grid.lows.count;
    if (grid.highs.count != depth || grid.steps.count != depth || !takes_indices(grid.body, depth))
        machine_stop(m, RUN_UNSUPPORTED, "its bounds do not suit its body");
    grid.point = arena_array(x->eval.arena, int64_t, depth);
    for (size_t d = 0; d < depth; d++) {
        grid.point[d] = grid.lows.items[d];
        grid.is_empty |= grid.lows.items[d] >= grid.highs.items[d];
    }
    /* The steps of an empty loop do not count, so that nested loops can be merged into one. */
    for (size_t d = 0; d < depth && !grid.is_empty; d++)
        if (grid.steps.items[d] <= 0)
            machine_stop(m, RUN_UNDEFINED, "the step of a loop is not positive");
    return grid;
}

bool grid_next(Grid *grid)
{
    if (!grid->has_started) {
        grid->has_started = true;
        grid->temporaries = grid->m->run.temporaries.count;
        return !grid->is_empty;
    }
    release_temporaries(grid->m, grid->temporaries);
    for (size_t d = grid->lows.count; d-- > 0;) {
        if (!__builtin_add_overflow(grid->point[d], grid->steps.items[d], &grid->point[d]) &&
            grid->point[d] < grid->highs.items[d])
            return true;
        grid->point[d] = grid->lows.items[d];
    }
    return false;
}

Registers grid_run(const Grid *grid)
{
    Machine *m = grid->m;
    char *cells = m->run.cells;
    machine_spend(m, 4 + grid->body->arguments.count);
    for (size_t d = 0; d < grid->lows.count; d++)
        *cell_at(grid->body->arguments.items[d].offset) = (Cell){0, {(uint64_t)grid->point[d]}};
    code_run(m, grid->body->entry);
    return *(const Exit *)m->run.exit->data;
}
