/* stack.c: give the library the stack that it needs.
 *
 * A Python thread may have a stack of any size. If too little is left, the work goes to a helper
 * thread while the caller waits. The helper sends passes back to the caller, so Python code always
 * runs on the thread that its author expects. */
#include "api/python/binding.h"
#include <pthread.h>

enum {
    /* PITH_STACK_SIZE is the size of a whole thread, with room for the frames of the host. */
    ENOUGH_STACK = PITH_STACK_SIZE / 8 * 7,
    HELPER_STACK = 2 * PITH_STACK_SIZE,
};

typedef struct Helper {
    Work *work;
    const Job *job;
    const void *result;
    sem_t to_caller, to_helper;
    void (*request)(void *data); /* NULL when the work is done */
    void *request_data;
} Helper;

static _Thread_local Helper *this_helper;

typedef struct Bounds {
    uintptr_t low, high;
    bool is_known;
} Bounds;

/* The bounds are empty if the system does not tell them. */
static Bounds stack_bounds(void)
{
    pthread_attr_t attributes;
    void *low = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &low, &size);
        pthread_attr_destroy(&attributes);
    }
    return (Bounds){(uintptr_t)low, (uintptr_t)low + size, true};
}

static bool has_enough_stack(void)
{
    static _Thread_local Bounds bounds;
    if (!bounds.is_known)
        bounds = stack_bounds();
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    return here < bounds.high && here >= bounds.low + ENOUGH_STACK;
}

static void wait_through_signals(sem_t *semaphore)
{
    while (sem_wait(semaphore) != 0)
        continue;
}

static void *help(void *data)
{
    Helper *helper = this_helper = data;
    helper->result = helper->work(helper->job);
    helper->request = NULL;
    sem_post(&helper->to_caller);
    return NULL;
}

static bool start_helper(Helper *helper, pthread_t *thread)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, HELPER_STACK);
    bool has_started = pthread_create(thread, &attributes, help, helper) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

static void serve(Helper *helper)
{
    for (;;) {
        wait_through_signals(&helper->to_caller);
        if (!helper->request)
            return;
        helper->request(helper->request_data);
        sem_post(&helper->to_helper);
    }
}

void *on_large_stack(Reports *reports, Work *work, const Job *job)
{
    if (has_enough_stack())
        return (void *)work(job);
    Helper helper = {work, .job = job};
    sem_init(&helper.to_caller, 0, 0);
    sem_init(&helper.to_helper, 0, 0);
    pthread_t thread;
    if (start_helper(&helper, &thread)) {
        serve(&helper);
        pthread_join(thread, NULL);
    } else {
        reports->out_of_memory = true;
    }
    sem_destroy(&helper.to_caller);
    sem_destroy(&helper.to_helper);
    return (void *)helper.result;
}

void on_calling_thread(void (*function)(void *data), void *data)
{
    Helper *helper = this_helper;
    if (!helper) {
        function(data);
        return;
    }
    helper->request = function;
    helper->request_data = data;
    sem_post(&helper->to_caller);
    wait_through_signals(&helper->to_helper);
}
