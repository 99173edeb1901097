/* context.c: the life of a context and its forks, and unwinding to a protected call. */
#include "ir/support/context.h"
#include <setjmp.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct Guard {
    jmp_buf jump;
    struct Guard *outer;
    size_t scratch_serial;
    unsigned lock_depth, reserved_marks, asked_levels;
    bool out_of_memory;
} Guard;

#if defined __SANITIZE_ADDRESS__
#define HAS_ADDRESS_SANITIZER true
#elif defined __has_feature
#define HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#else
#define HAS_ADDRESS_SANITIZER false
#endif

/* Page faults are a large part of a run, so big blocks ask for huge pages. */
static void *allocate_from_libc(void *huge_pages, void *old, size_t old_size, size_t new_size)
{
    if (!new_size) {
        free(old);
        return NULL;
    }
    if (new_size < HUGE_PAGE)
        return realloc(old, new_size);
    void *memory;
    if (posix_memalign(&memory, HUGE_PAGE, new_size))
        return NULL;
    huge_pages_supply(huge_pages, (uintptr_t)memory,
                      (uintptr_t)memory + new_size / HUGE_PAGE * HUGE_PAGE);
    if (old)
        memcpy(memory, old, old_size < new_size ? old_size : new_size);
    free(old);
    return memory;
}

/* The first context and what its forks share are one allocation. */
typedef struct Root {
    Context ctx;
    LineGap gap;
    Shared shared;
} Root;
_Static_assert(sizeof(Root) < HUGE_PAGE, "the default allocator gets no user for it");

Context *context_create(Allocator *allocate, void *user)
{
    allocate = allocate ? allocate : allocate_from_libc;
    Root *root = allocate(user, NULL, 0, sizeof(Root));
    if (!root)
        return NULL;
    Context *ctx = &root->ctx;
    *ctx = (Context){.shared = &root->shared, .lasting = &ctx->own_arena, .terms = &ctx->own_arena};
    root->shared = (Shared){.allocate = allocate,
                            .allocator_user = user,
                            .largest_slab = HUGE_PAGE,
                            .print_op_on_diagnostic = true,
                            .thread_limit = 1,
                            .allocate_separately = HAS_ADDRESS_SANITIZER,
                            .mutex = PTHREAD_MUTEX_INITIALIZER};
    if (allocate == allocate_from_libc)
        root->shared.allocator_user = &root->shared.huge_pages;
    arena_init(ctx->lasting, ctx);
    return ctx;
}

static void free_context(Context *ctx, size_t size)
{
    Shared *shared = ctx->shared;
    while (ctx->open_scratch)
        scratch_close(ctx->open_scratch);
    while (ctx->spare_scratch) {
        Arena *scratch = ctx->spare_scratch;
        ctx->spare_scratch = scratch->older;
        arena_free(scratch);
        shared->allocate(shared->allocator_user, scratch, SCRATCH_SIZE, 0);
    }
    arena_free(&ctx->own_arena);
    shared->allocate(shared->allocator_user, ctx, size, 0);
}

void context_destroy(Context *ctx)
{
    pthread_mutex_destroy(&ctx->shared->mutex);
    free_context(ctx, sizeof(Root));
}

typedef struct Fork {
    Context ctx;
    Arena terms;
    LineGap gap;
} Fork;

Context *context_fork(Context *ctx)
{
    assert(!ctx->shared->forked);
    Fork *fork = ctx->shared->allocate(ctx->shared->allocator_user, NULL, 0, sizeof(Fork));
    if (!fork)
        return NULL;
    fork->ctx = (Context){.shared = ctx->shared,
                          .lasting = ctx->lasting,
                          .ir = &fork->ctx.own_arena,
                          .terms = &fork->terms,
                          .callee_effects = ctx->callee_effects};
    arena_init(fork->ctx.ir, &fork->ctx);
    arena_init(fork->ctx.terms, &fork->ctx);
    return &fork->ctx;
}

void context_join(Context *ctx, Context *fork)
{
    ctx->lasting->ctx = ctx;
    arena_absorb(ctx->lasting, fork->terms);
    ctx->failed_allocations += fork->failed_allocations;
    if (ctx->ir)
        arena_absorb(ctx->ir, &fork->own_arena);
    free_context(fork, sizeof(Fork));
}

Status context_protect(Context *ctx, void (*job)(Context *ctx, void *data), void *data)
{
    Guard guard; /* an initialiser would also clear the large jmp_buf */
    guard.outer = ctx->guard;
    guard.scratch_serial = ctx->scratch_serial;
    guard.lock_depth = ctx->lock_depth;
    guard.reserved_marks = ctx->reserved_marks;
    guard.asked_levels = ctx->asked_levels;
    guard.out_of_memory = false;
    ctx->guard = &guard;
    if (setjmp(guard.jump))
        return false;
    job(ctx, data);
    assert(ctx->lock_depth == guard.lock_depth && ctx->reserved_marks == guard.reserved_marks);
    ctx->guard = guard.outer;
    return true;
}

bool protect_quietly(Context *ctx, void (*job)(Context *ctx, void *data), void *data)
{
    DiagnosticHandler *handler = ctx->handler;
    size_t error_count = ctx->error_count;
    ctx->handler = NULL;
    bool finished = context_protect(ctx, job, data);
    ctx->handler = handler;
    ctx->error_count = error_count;
    return finished;
}

void context_unwind(Context *ctx)
{
    Guard *guard = ctx->guard;
    assert(guard && "unwinding needs a protected call");
    ctx->reserved_marks = guard->reserved_marks;
    ctx->asked_levels = guard->asked_levels;
    while (ctx->open_scratch && ctx->open_scratch->serial > guard->scratch_serial)
        scratch_close(ctx->open_scratch);
    while (ctx->lock_depth > guard->lock_depth)
        context_unlock(ctx);
    ctx->guard = guard->outer;
    longjmp(guard->jump, 1);
}

void fail_at(Context *ctx, Loc loc, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(ctx, SEVERITY_ERROR, loc, format, arguments));
    context_unwind(ctx);
}

/* The handler may run out of memory in turn, and is not told a second time. */
void fail_out_of_memory(Context *ctx)
{
    ctx->failed_allocations++;
    if (!ctx->guard->out_of_memory) {
        ctx->guard->out_of_memory = true;
        deliver(ctx, &(Diagnostic){SEVERITY_ERROR, ctx->blame, str("out of memory"), true});
    }
    context_unwind(ctx);
}

/* The lock is held for the few microseconds that resolving a declaration takes, and waking a thread
 * takes longer than that. */
static void lock_soon(Shared *shared)
{
    enum { TRIES = 1 << 20 };
    for (unsigned i = 0; i < TRIES; i++)
        if (!atomic_load_explicit(&shared->is_locked, memory_order_relaxed) &&
            pthread_mutex_trylock(&shared->mutex) == 0)
            return;
    pthread_mutex_lock(&shared->mutex);
}

void context_lock(Context *ctx)
{
    if (unlikely(ctx->shared->forked) && ctx->lock_depth++ == 0) {
        lock_soon(ctx->shared);
        atomic_store_explicit(&ctx->shared->is_locked, true, memory_order_relaxed);
        ctx->lasting->ctx = ctx; /* so that a lack of memory unwinds this thread */
    }
}

void context_unlock(Context *ctx)
{
    assert(!ctx->shared->forked || ctx->lock_depth);
    if (unlikely(ctx->shared->forked) && --ctx->lock_depth == 0) {
        atomic_store_explicit(&ctx->shared->is_locked, false, memory_order_relaxed);
        pthread_mutex_unlock(&ctx->shared->mutex);
    }
}
