/* parallel.c: threads take jobs from one counter, and keep their diagnostics until all are done. */
#include "ir/support/parallel.h"
#include <sched.h>
#include <stdatomic.h>

enum {
    WORK_PER_THREAD = THRESHOLD(10000, 2), /* ops; less does not repay starting a thread */
    MOST_IN_TURNS = 3,                     /* threads; more would only wait */
    THREAD_STACK = 16 << 20,
};

typedef struct Kept {
    Diagnostic diagnostic;
    struct Kept *next;
} Kept;

typedef struct Outcome {
    Kept *diagnostics;
    bool succeeded, unwound;
    atomic_bool is_over;
    bool lost; /* there was no memory to keep a diagnostic */
} Outcome;

typedef struct Team {
    ParallelJob *job;
    void *data;
    size_t count, batch;
    bool one_each;
    atomic_size_t next;
    Outcome *outcomes;
    cpu_set_t processors; /* those of the calling thread */
} Team;

typedef struct Worker {
    Team *team;
    Context *ctx;
    pthread_t thread;
    bool started;
    Outcome *outcome;  /* of the job under way */
    size_t over_count; /* so many of the first jobs are known to be over */
    Kept **tail;
    Arena messages;
} Worker;

unsigned parallel_width(const Context *ctx, size_t count, size_t work)
{
    size_t width =
        ctx->shared->forked || ctx->shared->has_serial_hook ? 1 : ctx->shared->thread_limit;
    size_t bounds[] = {count, work / WORK_PER_THREAD, MOST_THREADS};
    for (size_t i = 0; i < countof(bounds); i++)
        width = bounds[i] < width ? bounds[i] : width;
    return width ? (unsigned)width : 1;
}

size_t work_for_all_threads(const Context *ctx)
{
    unsigned width = parallel_width(ctx, SIZE_MAX, SIZE_MAX);
    return width > 1 ? (size_t)width * WORK_PER_THREAD : 0;
}

static void keep(UNUSED Context *ctx, const Diagnostic *diagnostic, void *user)
{
    Worker *worker = user;
    worker->outcome->lost = true;
    Kept *kept = arena_new(&worker->messages, Kept);
    kept->diagnostic = *diagnostic;
    kept->diagnostic.message = arena_copy_str(&worker->messages, diagnostic->message);
    *worker->tail = kept;
    worker->tail = &kept->next;
    worker->outcome->lost = false;
}

static void do_job(Worker *worker, size_t index)
{
    worker->outcome = &worker->team->outcomes[index];
    worker->tail = &worker->outcome->diagnostics;
    worker->outcome->succeeded = worker->team->job(worker->ctx, worker->team->data, index);
    atomic_store_explicit(&worker->outcome->is_over, true, memory_order_release);
}

static void take_jobs(UNUSED Context *ctx, void *data)
{
    Worker *worker = data;
    Team *team = worker->team;
    if (team->one_each) {
        do_job(worker, worker->ctx->thread_index);
        return;
    }
    for (size_t first; (first = atomic_fetch_add(&team->next, team->batch)) < team->count;)
        for (size_t i = first; i < first + team->batch && i < team->count; i++)
            do_job(worker, i);
}

/* After a job has unwound, the rest of its batch is left undone, and nobody must wait for that. */
static void *work_until_done(void *data)
{
    Worker *worker = data;
    const Team *team = worker->team;
    if (context_protect(worker->ctx, take_jobs, worker))
        return NULL;
    worker->outcome->unwound = true;
    size_t index = (size_t)(worker->outcome - team->outcomes);
    do
        team->outcomes[index++].is_over = true;
    while (index % team->batch && index < team->count);
    return NULL;
}

void wait_for_earlier_jobs(Context *ctx)
{
    Worker *worker = ctx->worker;
    unsigned lock_depth = ctx->lock_depth;
    while (worker && &worker->team->outcomes[worker->over_count] != worker->outcome) {
        if (worker->team->outcomes[worker->over_count].is_over) {
            worker->over_count++;
            continue;
        }
        while (ctx->lock_depth)
            context_unlock(ctx);
        sched_yield();
    }
    while (ctx->lock_depth < lock_depth)
        context_lock(ctx);
}

/* Linux may start a thread on the processor of the thread that creates it, and leave both there for
 * milliseconds. */
static void start_elsewhere(pthread_attr_t *attributes, Team *team)
{
    sched_getaffinity(0, sizeof team->processors, &team->processors);
    cpu_set_t others = team->processors;
    CPU_CLR(sched_getcpu(), &others);
    if (CPU_COUNT(&others))
        pthread_attr_setaffinity_np(attributes, sizeof others, &others);
}

static void *work_on_own_thread(void *data)
{
    const Team *team = ((const Worker *)data)->team;
    sched_setaffinity(0, sizeof team->processors, &team->processors);
    return work_until_done(data);
}

/* The calling thread is the first worker, so the jobs get done even if no thread starts. */
static void run_workers(Shared *shared, Worker *workers, size_t count)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    start_elsewhere(&attributes, workers->team);
    shared->forked = true;
    for (size_t i = 1; i < count; i++)
        workers[i].started =
            !pthread_create(&workers[i].thread, &attributes, work_on_own_thread, &workers[i]);
    work_until_done(&workers[0]);
    for (size_t i = 1; i < count; i++)
        if (workers[i].started)
            pthread_join(workers[i].thread, NULL);
    shared->forked = false;
    pthread_attr_destroy(&attributes);
}

/* A job that unwound ends the run there, as it would have on one thread. */
static Status replay(Context *ctx, const Team *team)
{
    bool succeeded = true;
    for (const Outcome *outcome = team->outcomes; outcome < team->outcomes + team->count;
         outcome++) {
        for (const Kept *kept = outcome->diagnostics; kept; kept = kept->next)
            deliver(ctx, &kept->diagnostic);
        if (outcome->lost)
            fail_out_of_memory(ctx);
        if (outcome->unwound)
            context_unwind(ctx);
        succeeded &= outcome->succeeded;
    }
    return succeeded;
}

static size_t fork_workers(Context *ctx, Team *team, Worker *workers, size_t width)
{
    size_t count = 0;
    for (Context *fork; count < width && (fork = context_fork(ctx)); count++) {
        workers[count] = (Worker){.team = team, .ctx = fork};
        fork->thread_index = (unsigned)count;
        arena_init(&workers[count].messages, fork);
        fork->handler = keep;
        fork->handler_user = fork->worker = &workers[count];
        fork->parent_drops = !ctx->handler;
        fork->blame = ctx->blame;
    }
    if (!count)
        fail_out_of_memory(ctx);
    return count;
}

static Status run_on_threads(Context *ctx, Team *team, size_t width)
{
    assert(width <= MOST_THREADS && !ctx->lock_depth);
    Arena *scratch = scratch_open(ctx);
    team->outcomes = arena_array(scratch, Outcome, team->count);
    Worker workers[MOST_THREADS];
    size_t count = fork_workers(ctx, team, workers, width);
    run_workers(ctx->shared, workers, count);
    for (size_t i = 0; i < count; i++) {
        arena_absorb(scratch, &workers[i].messages);
        context_join(ctx, workers[i].ctx);
    }
    bool succeeded = replay(ctx, team);
    scratch_close(scratch);
    return succeeded;
}

void lend_arena(Arena *arena, void (*job)(Context *ctx, void *data), void *data)
{
    Context *ctx = arena->ctx;
    bool finished = context_protect(ctx, job, data);
    arena->ctx = ctx;
    if (!finished)
        context_unwind(ctx);
}

void parallel_on_each(Context *ctx, unsigned width, ParallelJob *job, void *data)
{
    run_on_threads(ctx,
                   &(Team){.job = job, .data = data, .count = width, .batch = 1, .one_each = true},
                   width);
}

static Status run_jobs(Context *ctx, Team *team, unsigned width)
{
    if (width > 1)
        return run_on_threads(ctx, team, width);
    bool succeeded = true;
    for (size_t i = 0; i < team->count; i++)
        succeeded &= team->job(ctx, team->data, i);
    return succeeded;
}

Status parallel_for(Context *ctx, size_t count, size_t work, ParallelJob *job, void *data)
{
    unsigned width = parallel_width(ctx, count, work);
    return run_jobs(ctx, &(Team){job, data, count, .batch = count / (64 * width) + 1}, width);
}

Status parallel_in_turns(Context *ctx, size_t count, size_t work, ParallelJob *job, void *data)
{
    unsigned width = parallel_width(ctx, count < MOST_IN_TURNS ? count : MOST_IN_TURNS, work);
    return run_jobs(ctx, &(Team){job, data, count, .batch = 1}, width);
}
