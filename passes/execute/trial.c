/* trial.c: one run of each version, and whether the new outcome refines the old.
 *
 * Both run exactly at first. Only if they differ does the old one run again, leniently, to see
 * whether the program leaves that difference open. */
#include "passes/execute/trial.h"
#include "ir/ops/interface.h"
#include "ir/traits/effect.h"
#include "passes/execute/outcome.h"

/* The new version may take this many times the steps of the old, and some more. */
enum { SLOWDOWN = 8, SPARE_STEPS = 100000 };

static bool types_match(Type old, Type new)
{
    bool is_buffer = old->kind == TYPE_TENSOR || old->kind == TYPE_MEMREF;
    return old == new ||
           (is_buffer && new->kind == TYPE_MEMREF &&type_element(old) == type_element(new) &&
            shapes_compatible(old, new));
}

bool signatures_match(const Op *old, const Op *new)
{
    Type a = function_type(old), b = function_type(new);
    bool match = a->number == b->number && a->count == b->count;
    for (size_t i = 0; match && i < a->count; i++)
        match = types_match(a->children[i], b->children[i]);
    return match;
}

static bool is_cut_short(Trial *trial, const Outcome *o)
{
    if (o->ending == RUN_UNSUPPORTED)
        trial->stuck_at = o->version->machine->run.stop.op;
    if (o->ending == RUN_UNSUPPORTED || o->ending == RUN_PAST_LIMIT)
        trial->verdict = o->ending == RUN_UNSUPPORTED ? TRIAL_UNSUPPORTED : TRIAL_PAST_LIMIT;
    return o->ending == RUN_UNSUPPORTED || o->ending == RUN_PAST_LIMIT;
}

static uint64_t steps_taken(const Outcome *o)
{
    const Machine *m = o->version->machine;
    return m->options.limits.steps -
           (o->ending == RUN_PAST_LIMIT ? 0 : (uint64_t)m->run.steps_left);
}

/* A check that claims to have no effects may be erased, so it promises nothing by failing. */
static bool is_undefined(const Outcome *o)
{
    const Machine *m = o->version->machine;
    const Op *op = o->ending == RUN_FAILED ? m->run.stop.op : NULL;
    return o->ending == RUN_UNDEFINED || (op && !op_effects(m->ctx, op));
}

/* Runs the new version, and compares it with `old`. Returns what they differ in. */
static ptrdiff_t compare_with_new(Versions *versions, Trial *trial, Outcome *old, Outcome *new)
{
    trial->verdict = TRIAL_UNDEFINED;
    trial->all_steps += steps_taken(old);
    if (is_cut_short(trial, old) || is_undefined(old))
        return NO_DIFFERENCE;
    *new = outcome_of(old->arena, trial, &versions->new, trial->new,
                      SLOWDOWN * trial->steps + SPARE_STEPS);
    trial->all_steps += steps_taken(new);
    /* What follows is the check's own work, not the program's. */
    old->version->machine->run.steps_left = new->version->machine->run.steps_left = INT64_MAX;
    observe_globals(old, new);
    observe_globals(new, old);
    if (is_cut_short(trial, old) || old->ending == RUN_UNDEFINED || is_cut_short(trial, new))
        return NO_DIFFERENCE;
    ptrdiff_t difference = find_difference(old, new);
    if (difference != NO_DIFFERENCE)
        trial->verdict = TRIAL_DIFFERS;
    else if (shows_something(old))
        trial->verdict = TRIAL_SAME;
    return difference;
}

void trial_run(Versions *versions, Trial *trial)
{
    Arena *scratch = scratch_open(versions->arena->ctx);
    Outcome old = outcome_of(scratch, trial, &versions->old, trial->old, trial->step_limit), new;
    trial->steps = steps_taken(&old);
    if (compare_with_new(versions, trial, &old, &new) != NO_DIFFERENCE) {
        enum { COST_OF_LENIENCE = 64 };
        old = outcome_of(scratch, trial, &versions->lenient, trial->old,
                         COST_OF_LENIENCE * trial->steps + SPARE_STEPS);
        ptrdiff_t difference = compare_with_new(versions, trial, &old, &new);
        if (difference != NO_DIFFERENCE)
            describe_difference(versions, trial, &old, &new, difference);
    }
    scratch_close(scratch);
}
