/* finding.c: try functions on many inputs. Threads take the functions in small groups.
 *
 * Compiling a function counts as steps of the run that first calls it. So each group starts with
 * machines of its own, and what is found does not depend on the number of threads. */
#include "passes/execute/finding.h"
#include "ir/ops/interface.h"
#include "ir/support/parallel.h"
#include "passes/execute/program.h"

enum {
    MOST_TRIALS = BUDGET(256, 24),
    FUNCTION_STEPS = BUDGET(40000000, 400000), /* for all trials of one function, */
    RUN_STEPS = BUDGET(10000000, 100000),      /* and for one */
    /* Once a run has finished, a wild input may take this many times as long, and some more. */
    WILD_FACTOR = 16,
    WILD_STEPS = 20000,
    HOPELESS_TRIALS = 8, /* after so many that cannot be run, and no other, it gives up */
    GROUP_SIZE = 4,
    CHECK_DEPTH = 1000,
    CHECK_MEMORY = BUDGET(256 << 20, 4 << 20),
};

/* The two versions */

static void version_open(Version *version, Arena *arena, const Symbols *outer, const Op *root,
                         const Op *placed, bool lenient)
{
    *version = (Version){
        .printed = buffer_growing(arena), .symbols = {arena, .outer = outer}, .root = root};
    MachineOptions options = {{RUN_STEPS, CHECK_DEPTH, CHECK_MEMORY},
                              lenient,
                              &version->printed,
                              &version->symbols,
                              root,
                              placed,
                              .fold = fold_by_rules};
    version->machine = machine_open(arena->ctx, &options);
}

Versions *versions_open(Arena *arena, const Symbols *outer, const Op *old, const Op *new,
                        const Op *placed)
{
    Versions *v = arena_new(arena, Versions);
    v->arena = arena;
    version_open(&v->old, arena, outer, old, placed, false);
    version_open(&v->lenient, arena, outer, old, placed, true);
    version_open(&v->new, arena, outer, new, placed, false);
    return v;
}

void versions_close(Versions *v)
{
    machine_close(v->old.machine);
    machine_close(v->lenient.machine);
    machine_close(v->new.machine);
}

/* The copy only reads the twins and the indexed tables of `v`. */
static Versions *versions_copy(Arena *arena, const Versions *v)
{
    Versions *copy = versions_open(arena, &v->old.symbols, v->old.root, v->new.root,
                                   v->old.machine->options.replaced);
    copy->new.symbols.outer = &v->new.symbols;
    copy->old.twins = copy->lenient.twins = v->old.twins;
    copy->new.twins = v->new.twins;
    return copy;
}

/* Indexes its tables and numbers its ops now, so that runs only read the IR. */
static void prepare_to_share(Version *version)
{
    for (const Op *op = version->root; op; op = walk_next(op, version->root)) {
        if (op_is_symbol_scope(op))
            symbols_index(&version->symbols, op);
        if (op != version->root && !op->previous && op->next)
            op_is_before(op, op->next);
    }
}

/* One function */

static const char *reason_of(Arena *arena, const Trial *trial)
{
    if (trial->verdict == TRIAL_PAST_LIMIT)
        return "it takes too many steps or too much memory";
    if (trial->verdict == TRIAL_UNDEFINED)
        return "no input gave a defined result";
    return trial->stuck_at ? arena_format(arena, "cannot run '%s'", op_name(trial->stuck_at))
                           : "it cannot be run";
}

/* A path that cannot be run leaves the function unchecked, but the others are still tried. */
static void try_function(Versions *v, Finding *finding, const Op *new)
{
    const Op *old = finding->old;
    Landmarks *landmarks = arena_new(v->arena, Landmarks);
    *landmarks = find_landmarks(v->arena, old);
    Trial trial = {old, new, landmarks, .step_limit = RUN_STEPS};
    Trial worst = {.verdict = TRIAL_UNDEFINED};
    unsigned count = function_inputs(function_type(old)).count ? MOST_TRIALS : 1, stuck = 0;
    uint64_t longest = 0;
    for (; trial.number < count && trial.all_steps < FUNCTION_STEPS; trial.number++) {
        trial_run(v, &trial);
        if (trial.verdict == TRIAL_DIFFERS)
            break;
        worst = trial.verdict > worst.verdict ? trial : worst;
        if ((stuck += trial.verdict == TRIAL_UNSUPPORTED) == HOPELESS_TRIALS && !longest)
            break;
        if (trial.verdict == TRIAL_SAME && trial.steps >= longest) {
            longest = trial.steps + 1;
            uint64_t wild = WILD_FACTOR * longest + WILD_STEPS;
            trial.step_limit = wild < RUN_STEPS ? wild : RUN_STEPS;
        }
    }
    bool is_settled = trial.verdict == TRIAL_DIFFERS || (longest && !stuck);
    finding->is_tried = true;
    finding->last = trial;
    finding->reason = is_settled ? NULL : reason_of(v->arena, &worst);
}

/* Groups */

typedef struct Groups {
    Versions *versions;
    Finding *const *findings;
    size_t count;
    Map *called;
    _Atomic size_t end; /* of the findings that are needed; a lost update costs only time */
} Groups;

/* Only a trial that differs is looked at again, and then the group's memory is kept for it. */
static void close_group(Groups *groups, Versions *own, size_t first, size_t end)
{
    Arena *arena = groups->versions->arena;
    context_lock(own->arena->ctx);
    arena->ctx = own->arena->ctx;
    for_each_in_map(entry, &own->old.machine->functions)
        map_add(arena, groups->called, entry->key);
    bool differs = false;
    for (size_t i = first; i < end; i++) {
        Finding *finding = groups->findings[i];
        differs |= finding->last.verdict == TRIAL_DIFFERS;
        if (finding->reason)
            finding->reason = arena_copy_str(arena, str(finding->reason)).data;
    }
    versions_close(own);
    if (differs)
        arena_absorb(arena, own->arena);
    context_unlock(arena->ctx);
}

static Status try_group(Context *ctx, void *data, size_t index)
{
    Groups *groups = data;
    size_t first = index * GROUP_SIZE, next = first;
    Arena *scratch = scratch_open(ctx);
    Versions *own = versions_copy(scratch, groups->versions);
    for (; next < first + GROUP_SIZE && next < groups->end; next++) {
        Finding *finding = groups->findings[next];
        const Op *new = map_get(&own->old.twins, finding->old);
        if (signatures_match(finding->old, new))
            try_function(own, finding, new);
        if (finding->last.verdict == TRIAL_DIFFERS && next < groups->end && !finding->may_differ)
            groups->end = next + 1;
    }
    close_group(groups, own, first, next);
    scratch_close(scratch);
    return true;
}

/* A function outside the root has not been prepared, so threads are only for the outermost. */
static void try_groups(Context *ctx, void *data)
{
    Groups *groups = data;
    size_t work = groups->versions->new.root->block ? 0 : SIZE_MAX;
    parallel_for(ctx, (groups->count + GROUP_SIZE - 1) / GROUP_SIZE, work, try_group, groups);
}

void try_functions(Versions *v, Finding *const *findings, size_t count, Map *called)
{
    Groups groups = {v, findings, count, called, .end = count};
    if (!v->is_shared) {
        prepare_to_share(&v->old);
        prepare_to_share(&v->new);
        v->is_shared = true;
    }
    lend_arena(v->arena, try_groups, &groups);
}
