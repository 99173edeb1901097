/* run.c: run scf.parallel and scf.forall, one iteration after another. */
#include "dialects/common/grid.h"

/* The body of a region of the terminator of `region`; NULL if there is no such region. */
static const Body *terminator_body(Machine *m, const Region *region, size_t index)
{
    const Op *terminator = region->first->last;
    return terminator && index < terminator->region_count ? body_of(m, op_region(terminator, index))
                                                          : NULL;
}

/* Reductions. What each has so far stays in the first argument of its body. */

typedef struct Reduction {
    const Body *body;
    bool is_open; /* its order can show, in a lenient run */
} Reduction;

static void note_term(Execution *x, Reduction *r, Register term)
{
    Machine *m = x->m;
    if (m->options.lenient && !r->is_open && term.type->kind != TYPE_MEMREF)
        r->is_open = order_can_show(register_read(m, x->eval.arena, m->run.cells, term));
}

static void reduce(Execution *x, Reduction *r, Register term)
{
    Machine *m = x->m;
    char *cells = m->run.cells;
    const Register *pair = r->body->arguments.items;
    register_move(m, cells, pair[1], cells, term);
    note_term(x, r, pair[0]);
    note_term(x, r, pair[1]);
    code_run(m, r->body->entry);
    const Exit *exit = m->run.exit->data;
    if (exit->count != 1)
        machine_stop(m, RUN_UNSUPPORTED, "a reduction does not give one value");
    register_move(m, cells, pair[0], cells, exit->items[0]);
}

static Datum reduced(Execution *x, const Reduction *r)
{
    Register total = r->body->arguments.items[0];
    total.is_last_use = true;
    Datum value = register_read(x->m, x->eval.arena, x->m->run.cells, total);
    return r->is_open ? datum_array(x->m->poison) : value;
}

/* reduce_points(body, lows, highs, steps, inits) */
static Datum reduce_points(Execution *x, const Datum *arguments)
{
    Grid grid = grid_open(x, arguments);
    Datum inits = arguments[AFTER_GRID];
    Reduction *all = arena_array(x->eval.arena, Reduction, inits.count);
    for (size_t k = 0; k < inits.count; k++) {
        all[k].body = terminator_body(x->m, arguments[0].region, k);
        if (!all[k].body || all[k].body->arguments.count != 2)
            return NO_DATUM;
        register_write(x->m, x->m->run.cells, all[k].body->arguments.items[0], inits.items[k]);
    }
    while (grid_next(&grid)) {
        Registers terms = grid_run(&grid);
        if (terms.count != inits.count)
            return NO_DATUM;
        for (size_t k = 0; k < terms.count; k++)
            reduce(x, &all[k], terms.items[k]);
    }
    Datum *results = eval_new_items(&x->eval, inits.count);
    for (size_t k = 0; k < inits.count; k++)
        results[k] = reduced(x, &all[k]);
    return datum_list(results, inits.count);
}

/* Shared outputs */

static void release_arrays(Machine *m, Registers registers)
{
    char *cells = m->run.cells;
    for (size_t k = 0; k < registers.count; k++)
        if (registers.items[k].holding == HOLDS_ARRAY)
            cell_release(cell_at(registers.items[k].offset));
}

/* A tensor of rank 0 is a number in a register, which an update has to overwrite. */
static Datum trace_overwrite(Execution *x, const Datum *arguments)
{
    Register to, from;
    if (arguments[0].kind != DATUM_RUNTIME || !traced_register(x, arguments[0], NULL, &to) ||
        !traced_register(x, arguments[1], NULL, &from) || to.holding != HOLDS_NUMBER)
        return NO_DATUM;
    emit_moves(x->compiler, (Registers){&to, 1}, (Registers){&from, 1});
    return arguments[0];
}

static void keep_numbers(Execution *x, Registers shared, Datum results)
{
    for (size_t k = 0; k < shared.count; k++)
        if (shared.items[k].holding == HOLDS_NUMBER)
            array_assign(
                array_argument(results.items[k]),
                array_argument(register_read(x->m, NULL, x->m->run.cells, shared.items[k])));
}

/* update_points(body, lows, highs, steps, outputs, results) gives `results`. Each iteration sees
 * the outputs as they were, but the region of its terminator has the results in their place. */
static Datum update_points(Execution *x, const Datum *arguments)
{
    Machine *m = x->m;
    Grid grid = grid_open(x, arguments);
    const Body *updates = terminator_body(m, arguments[0].region, 0);
    Registers all = grid.body->arguments;
    Registers shared = {all.items + grid.lows.count, all.count - grid.lows.count};
    if (!updates)
        return NO_DATUM;
    while (grid_next(&grid)) {
        registers_write(m, m->run.cells, shared, arguments[AFTER_GRID]);
        grid_run(&grid);
        registers_write(m, m->run.cells, shared, arguments[AFTER_GRID + 1]);
        code_run(m, updates->entry);
        keep_numbers(x, shared, arguments[AFTER_GRID + 1]);
    }
    release_arrays(m, shared);
    return arguments[AFTER_GRID + 1];
}

const RunFunction scf_run_functions[] = {
    {"scf.reduce_points", TAKES(GRID_ARGUMENTS, ARG_LIST), .run = reduce_points},
    {"scf.update_points", TAKES(GRID_ARGUMENTS, ARG_ARRAYS, ARG_ARRAYS), .run = update_points},
    {"scf.overwrite", TAKES(ARG_ANY, ARG_ANY), .trace = trace_overwrite},
    {0},
};
