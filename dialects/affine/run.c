/* run.c: run affine.parallel, one iteration after another. */
#include "dialects/common/atomic.h"
#include "dialects/common/grid.h"

typedef struct Reduction {
    Attr kind;
    Array *total; /* with a reference of its own, since it outlasts an iteration */
    bool is_open; /* its order can show, in a lenient run */
} Reduction;

static void reduce(Execution *x, Reduction *r, Datum term)
{
    Datum before = datum_array(r->total);
    if (x->m->options.lenient)
        r->is_open = r->is_open || order_can_show(before) || order_can_show(term);
    Array *total = expect_array(x->m, atomic_combine(&x->eval, r->kind, before, term), NULL);
    machine_spend(x->m, 50);
    array_hold(r->total);
    r->total = array_retain(total);
}

static void reduce_all(Execution *x, Reduction *all, Registers terms)
{
    Arena *scratch = scratch_open(x->m->ctx);
    for (size_t k = 0; k < terms.count; k++)
        reduce(x, &all[k], register_read(x->m, scratch, x->m->run.cells, terms.items[k]));
    scratch_close(scratch);
}

/* combine_points(body, lows, highs, steps, kinds, inits). A kind is as for atomic_combine. */
static Datum combine_points(Execution *x, const Datum *arguments)
{
    Grid grid = grid_open(x, arguments);
    Datum kinds = arguments[AFTER_GRID];
    Arrays inits = arrays_argument(x, arguments[AFTER_GRID + 1]);
    if (kinds.count != inits.count)
        return NO_DATUM;
    Reduction *all = arena_array(x->eval.arena, Reduction, inits.count);
    for (size_t k = 0; k < inits.count; k++)
        all[k] = (Reduction){datum_as_attr(kinds.items[k]), array_retain(inits.items[k]), false};
    while (grid_next(&grid)) {
        Registers terms = grid_run(&grid);
        if (terms.count != inits.count)
            machine_stop(x->m, RUN_UNSUPPORTED, "its body does not yield a term for each result");
        if (terms.count)
            reduce_all(x, all, terms);
    }
    Datum *results = eval_new_items(&x->eval, inits.count);
    for (size_t k = 0; k < inits.count; k++) {
        Array *total = array_hold(all[k].total);
        results[k] = datum_array(all[k].is_open ? x->m->poison : total);
    }
    return datum_list(results, inits.count);
}

const RunFunction affine_run_functions[] = {
    {"affine.combine_points", TAKES(GRID_ARGUMENTS, ARG_LIST, ARG_ARRAYS), .run = combine_points},
    {0},
};
