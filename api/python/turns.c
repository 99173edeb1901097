/* turns.c: let threads take turns with a context.
 *
 * Short work holds the GIL throughout, so it only has to wait until no long work is under way. Long
 * work claims the context, and its passes may claim it again. The GIL guards all fields here. */
#include "api/python/binding.h"
#include <pthread.h>

typedef struct Orphan {
    pith_module *module;
    struct Orphan *next;
} Orphan;

/* Unlike the system's ids of threads, these are never used twice. */
static uint64_t last_thread;
static _Thread_local uint64_t this_thread;

static struct {
    unsigned count;
    uint64_t survivor, last_thread; /* at the latest one */
} forks;

static uint64_t thread_id(void)
{
    if (!this_thread)
        this_thread = ++last_thread;
    return this_thread;
}

static void note_fork(void)
{
    forks.count++;
    forks.survivor = this_thread;
    forks.last_thread = last_thread;
}

bool turns_set_up(void)
{
    return pthread_atfork(NULL, NULL, note_fork) == 0 || PyErr_NoMemory();
}

void turns_init(Turns *turns)
{
    sem_init(&turns->free, 0, !turns->owner);
    turns->forks = forks.count;
}

/* Only one thread lives on in the child of a fork. Work that another left is half done for ever. */
static bool recover_from_fork(Turns *turns)
{
    if (turns->owner && turns->owner <= forks.last_thread && turns->owner != forks.survivor)
        return refuse(handle_error, "another thread was using the context when the process forked");
    if (turns->forks != forks.count)
        turns_init(turns);
    return true;
}

static bool take_turn(Turns *turns)
{
    while (recover_from_fork(turns)) {
        if (sem_trywait(&turns->free) == 0)
            return true;
        PyThreadState *state = PyEval_SaveThread();
        bool is_taken = sem_wait(&turns->free) == 0;
        PyEval_RestoreThread(state);
        if (is_taken || PyErr_CheckSignals() < 0)
            return is_taken;
    }
    return false;
}

static bool require_open(const Context *context)
{
    return context->pointer || refuse(handle_error, "the context is closed");
}

bool context_enter(Context *context)
{
    Turns *turns = &context->turns;
    if (turns->owner && turns->owner != thread_id()) {
        if (!take_turn(turns))
            return false;
        sem_post(&turns->free);
    }
    return require_open(context);
}

bool context_claim(Context *context)
{
    Turns *turns = &context->turns;
    if (turns->owner != thread_id() && !take_turn(turns))
        return false;
    turns->owner = thread_id();
    turns->depth++;
    if (!context->pointer)
        context_release(context);
    return require_open(context);
}

void context_release(Context *context)
{
    if (--context->turns.depth)
        return;
    while (context->orphans) {
        Orphan *orphan = context->orphans;
        context->orphans = orphan->next;
        pith_module_destroy(orphan->module);
        PyMem_Free(orphan);
    }
    context->turns.owner = 0;
    sem_post(&context->turns.free);
}

/* The collector may drop a module on any thread, and must not wait. Without memory for the list,
 * the module stays until its context goes. */
void discard_module(Context *context, pith_module *module)
{
    if (!context->pointer)
        return;
    if (!context->turns.owner) {
        pith_module_destroy(module);
        return;
    }
    Orphan *orphan = PyMem_Malloc(sizeof *orphan);
    if (orphan) {
        *orphan = (Orphan){module, context->orphans};
        context->orphans = orphan;
    }
}
