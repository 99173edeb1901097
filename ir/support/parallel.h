/* parallel.h: run independent jobs in parallel, with the results of running them in order. */
#ifndef PITH_IR_SUPPORT_PARALLEL_H
#define PITH_IR_SUPPORT_PARALLEL_H

#include "ir/support/context.h"

/* `ctx` is the caller's context or a fork: use no arena that came from another. */
typedef Status ParallelJob(Context *ctx, void *data, size_t index);

/* Runs all `count` jobs, even after one fails, and says whether all succeeded. Diagnostics
 * arrive in the order of the jobs. `work` is about how many ops they visit in all: threads
 * start only if it repays them, and never from inside another parallel job. */
Status parallel_for(Context *ctx, size_t count, size_t work, ParallelJob *job, void *data);

/* The same for jobs that each call wait_for_earlier_jobs, so threads take them one by one. */
Status parallel_in_turns(Context *ctx, size_t count, size_t work, ParallelJob *job, void *data);

/* In a job of either: waits until all earlier jobs are done. The context's lock is given up
 * meanwhile. */
void wait_for_earlier_jobs(Context *ctx);

/* Runs `job`, whose threads may use the arena one at a time if each first sets its `ctx`. */
UNWINDS void lend_arena(Arena *arena, void (*job)(Context *ctx, void *data), void *data);

/* For jobs that wait for one another: each has a thread, and job 0 has the calling one. Any
 * other may fail to start. `width` comes from parallel_width. */
void parallel_on_each(Context *ctx, unsigned width, ParallelJob *job, void *data);

/* How many threads parallel_for would use. */
unsigned parallel_width(const Context *ctx, size_t count, size_t work);
/* The least `work` for which it would use all that it may; 0 if that is only one. */
size_t work_for_all_threads(const Context *ctx);

#endif
