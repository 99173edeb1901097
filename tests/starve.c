/* starve.c: see starve.h. */
#include "tests/starve.h"
#include "tests/sample.h"
#include <errno.h>
#include <execinfo.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

#include <cmocka.h>

/* A place is told from others by this many frames: those of the allocator, and a few more. */
enum { PLACE_FRAMES = 12, MOST_PLACES = 1 << 16 };

/* Shared with child processes, so that a job may run a tool that exits. */
typedef struct Famine {
    bool under_way, surveying, lasting;
    size_t refused; /* the number of the allocation that fails, from 1 */
    atomic_size_t count;
    atomic_size_t first_at[MOST_PLACES]; /* by the hash of a place; 0 if none */
} Famine;

static Famine *famine;
static atomic_long live_blocks;

static void note_place(size_t number)
{
    void *frames[PLACE_FRAMES];
    uint64_t hash = 0;
    for (int i = backtrace(frames, PLACE_FRAMES); i--;)
        hash = (hash + (uintptr_t)frames[i]) * 0x9E3779B97F4A7C15u;
    atomic_compare_exchange_strong(&famine->first_at[(hash >> 40) % MOST_PLACES], &(size_t){0},
                                   number);
}

static bool is_refused(void)
{
    if (!famine || !famine->under_way)
        return false;
    size_t number = ++famine->count;
    if (famine->surveying) {
        note_place(number);
        return false;
    }
    bool refused = famine->lasting ? number >= famine->refused : number == famine->refused;
    if (refused)
        errno = ENOMEM;
    return refused;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker chose these names. */
void *__real_realloc(void *old, size_t size);
void *__real_calloc(size_t count, size_t size);
int __real_posix_memalign(void **memory, size_t alignment, size_t size);
void __real_free(void *memory);

void *__wrap_realloc(void *old, size_t size)
{
    if (is_refused())
        return NULL;
    live_blocks += !old;
    return __real_realloc(old, size);
}

void *__wrap_reallocarray(void *old, size_t count, size_t size)
{
    return __wrap_realloc(old, count * size);
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    if (is_refused())
        return NULL;
    live_blocks++;
    return __real_calloc(count, size);
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size)
{
    if (is_refused())
        return ENOMEM;
    live_blocks++;
    return __real_posix_memalign(memory, alignment, size);
}

void __wrap_free(void *memory)
{
    live_blocks -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

void famine_begin(void)
{
    famine->count = 0;
    famine->under_way = true;
}

bool famine_end(void)
{
    famine->under_way = false;
    return !famine->surveying && famine->count >= famine->refused;
}

static void refuse(void (*job)(void *data), void *data, size_t number)
{
    long before = live_blocks;
    famine->refused = number;
    for (int lasting = 0; lasting < 2; lasting++) {
        famine->lasting = lasting;
        job(data);
        if (live_blocks != before)
            fail_msg("%ld blocks leak when allocation %zu fails", live_blocks - before, number);
    }
}

void starve(void (*job)(void *data), void *data, bool every)
{
    if (famine)
        munmap(famine, sizeof *famine);
    famine = mmap(NULL, sizeof *famine, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(famine != MAP_FAILED);
    famine->surveying = true;
    job(data);
    famine->surveying = false;
    size_t count = famine->count, runs = 0;
    for (size_t i = 0; i < (every ? count : MOST_PLACES); i++) {
        size_t number = every ? i + 1 : famine->first_at[i];
        if (!number || number % sample_step())
            continue;
        refuse(job, data, number);
        runs++;
    }
    assert_true(runs > 0);
    print_message("refused %zu of %zu allocations\n", runs, count);
}
