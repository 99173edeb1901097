/* machine.c: start and stop runs, and keep their global variables. */
#include "ir/run/execution.h"
#include <inttypes.h>

/* A deep recursion shows this many calls at each end of its stack. */
enum { CALLS_SHOWN = 8 };

Machine *machine_open(Context *ctx, const MachineOptions *options)
{
    Arena *arena = scratch_open(ctx);
    Machine *m = arena_new(arena, Machine);
    *m = (Machine){ctx, *options, arena, .heap = scratch_open(ctx)};
    m->poison = poison_create(m);
    machine_reset(m);
    return m;
}

void machine_close(Machine *m)
{
    scratch_close(m->heap);
    scratch_close(m->code_arena);
}

void machine_reset(Machine *m)
{
    uint64_t steps = m->options.limits.steps;
    arena_reset(m->heap);
    m->run = (struct RunState){.steps_left = steps > INT64_MAX ? INT64_MAX : (int64_t)steps};
}

typedef struct MachineJob {
    Machine *m;
    void (*run)(Machine *m, void *data);
    void *data;
} MachineJob;

static void start_job(UNUSED Context *ctx, void *data)
{
    const MachineJob *job = data;
    job->m->run.stack_base = __builtin_frame_address(0);
    job->run(job->m, job->data);
}

Ending machine_run(Machine *m, void (*job)(Machine *m, void *data), void *data)
{
    assert(m->run.stop.ending == RUN_FINISHED && "a run that has stopped needs a reset");
    if (!context_protect(m->ctx, start_job, &(MachineJob){m, job, data}) && !m->run.stop.ending)
        context_unwind(m->ctx);
    return m->run.stop.ending;
}

/* Stopping */

void machine_stop(Machine *m, Ending ending, const char *format, ...)
{
    assert(ending != RUN_FINISHED);
    Buffer message = buffer_growing(m->heap);
    WITH_ARGUMENTS(put_vformat(&message, format, arguments));
    Stop stop = {ending, buffer_text(&message).data, m->run.op, {0}};
    for (const Frame *frame = m->run.frame; frame; frame = frame->caller)
        if (frame->caller)
            vec_push(m->heap, &stop.calls, frame->call);
    m->run.stop = stop;
    context_unwind(m->ctx);
}

void machine_out_of_steps(Machine *m)
{
    machine_stop(m, RUN_PAST_LIMIT, "the run exceeds the limit of %" PRIu64 " steps",
                 m->options.limits.steps);
}

const char *stop_text(Arena *arena, const Stop *stop)
{
    if (stop->ending == RUN_UNSUPPORTED && stop->op)
        return arena_format(arena, "cannot run '%s': %s", op_name(stop->op), stop->message);
    return arena_format(arena, "%s%s", stop->ending == RUN_UNDEFINED ? "undefined behaviour: " : "",
                        stop->message);
}

static const char *function_around(const Op *op)
{
    while (op && !op_has(op, TRAIT_FUNCTION))
        op = op_parent(op);
    return op && symbol_name(op) ? symbol_name(op)->data : "";
}

Status machine_report(Machine *m)
{
    const Stop *stop = &m->run.stop;
    error_at(m->ctx, stop->op ? stop->op->loc : LOC_NONE, "%s", stop_text(m->heap, stop));
    for (size_t i = 0, count = stop->calls.count; i < count; i++) {
        if (i == CALLS_SHOWN && count > 2 * CALLS_SHOWN) {
            note_at(m->ctx, stop->calls.items[i]->loc, "%zu calls are left out here",
                    count - 2 * CALLS_SHOWN);
            i = count - CALLS_SHOWN;
        }
        const Op *call = stop->calls.items[i];
        note_at(m->ctx, call->loc, "called from '@%s'", function_around(call));
    }
    return false;
}

/* Symbols */

const Op *machine_lookup(Machine *m, const Op *user, Attr reference)
{
    Symbols *symbols = m->options.symbols;
    const Op *symbol = symbols ? symbols_lookup(symbols, user, reference, true) : NULL;
    if (!symbol)
        machine_stop(m, RUN_UNSUPPORTED, "%s names no symbol", attr_text(m->ctx, reference));
    return symbol == m->options.replaced ? m->options.stand_in : symbol;
}

Global *machine_global(Machine *m, const Op *symbol)
{
    Global *global = map_get(&m->run.global_of, symbol);
    if (global)
        return global;
    const Expr *meaning = op_meaning(m->ctx, symbol->def);
    if (!meaning || op_loses_its_meaning(symbol) || symbol->operand_count || symbol->region_count)
        machine_stop(m, RUN_UNSUPPORTED, "'%s' is no variable", op_name(symbol));
    Arena *scratch = scratch_open(m->ctx);
    Datum value = meaning_evaluate(m, scratch, symbol, meaning, datum_list(NULL, 0));
    global = arena_new(m->heap, Global);
    *global = (Global){symbol, array_retain(expect_array(m, value, NULL))};
    scratch_close(scratch);
    map_put(m->heap, &m->run.global_of, symbol, global);
    vec_push(m->heap, &m->run.globals, global);
    return global;
}
