/* statistics.c: the report is laid out as MLIR's, but has the same counts for every pass. */
#include "driver/statistics.h"
#include "driver/timing.h"

typedef struct Counts {
    size_t runs, changes, ops_before, ops_after;
} Counts;

static size_t count_ops(const Op *root)
{
    size_t count = 0;
    for (const Op *op = root; (op = walk_next(op, root));)
        count++;
    return count;
}

void statistics_observe(Statistics *statistics, const Step *step, const Op *root, Moment moment)
{
    const void *key = statistics->as_list ? (const void *)step->info : step;
    Counts *counts = map_get(&statistics->counts, key);
    if (!counts)
        map_put(statistics->arena, &statistics->counts, key,
                counts = arena_new(statistics->arena, Counts));
    counts->runs += moment == MOMENT_BEFORE;
    counts->changes += moment == MOMENT_CHANGED;
    *(moment == MOMENT_BEFORE ? &counts->ops_before : &counts->ops_after) += count_ops(root);
}

static void put_count(Buffer *out, unsigned depth, size_t count, const char *what)
{
    put_spaces(out, 2 * (size_t)depth);
    put_format(out, "  (S) %zu %s\n", count, what);
}

/* `counts` is NULL for a nested pipeline, and for a pass that never ran. */
static void put_step(Buffer *out, const Step *step, const Counts *counts, unsigned depth)
{
    put_spaces(out, 2 * (size_t)depth);
    put_format(out, "%s\n", step_title(out->arena, step));
    if (!counts)
        return;
    put_count(out, depth, counts->runs, "num-runs - Times that it ran");
    put_count(out, depth, counts->changes, "num-changed - Runs that changed the IR");
    put_count(out, depth, counts->ops_before, "num-ops-before - Ops that it was given");
    put_count(out, depth, counts->ops_after, "num-ops-after - Ops that it left");
}

static void put_pipeline(Buffer *out, const Pipeline *pipeline, const Map *counts)
{
    for_each_item(step, &pipeline->steps) {
        put_step(out, *step, map_get(counts, *step), pipeline->depth);
        for_each_item(inner, &(*step)->inner)
            put_pipeline(out, *inner, counts);
    }
}

static void put_list(Buffer *out, const Map *counts)
{
    PassInfoVec passes = passes_known(out->arena->ctx, out->arena);
    for_each_item(info, &passes)
        if (map_get(counts, *info))
            put_step(out, &(Step){.info = *info}, map_get(counts, *info), 0);
}

void statistics_report(Buffer *out, const Statistics *statistics, const Pipeline *pipeline)
{
    put_report_heading(out, "Pass statistics");
    if (statistics->as_list)
        put_list(out, &statistics->counts);
    else
        put_pipeline(out, pipeline, &statistics->counts);
    put_char(out, '\n');
}
