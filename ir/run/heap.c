/* heap.c: memory for run-time values.
 *
 * It lies in an arena, so that a run that stops leaks nothing. Small blocks are used again by their
 * size, and large ones go back to the allocator. */
#include "ir/run/machine.h"
#include <inttypes.h>

enum { SMALLEST_CLASS = 5 };
_Static_assert(1 << (SIZE_CLASSES - 1) == ARENA_LARGE, "the arena frees all that has no class");

static bool has_class(size_t size)
{
    return size <= ARENA_LARGE;
}

static unsigned class_of(size_t size)
{
    return size <= 1 << SMALLEST_CLASS ? SMALLEST_CLASS : (unsigned)bit_length(size - 1);
}

void *heap_allocate(Machine *m, size_t size)
{
    if (unlikely(size > m->options.limits.memory - m->run.memory_used))
        machine_stop(m, RUN_PAST_LIMIT, "memory exceeds the limit of %" PRIu64 " bytes",
                     m->options.limits.memory);
    m->run.memory_used += size;
    if (!has_class(size))
        return arena_alloc(m->heap, size);
    void **list = &m->run.free_blocks[class_of(size)], *block = *list;
    if (!block)
        return arena_alloc(m->heap, (size_t)1 << class_of(size));
    *list = *(void **)block;
    return block;
}

void heap_free(Machine *m, void *memory, size_t size)
{
    assert(size <= m->run.memory_used);
    m->run.memory_used -= size;
    if (!has_class(size)) {
        arena_release(m->heap, memory, size);
        return;
    }
    void **list = &m->run.free_blocks[class_of(size)];
    *(void **)memory = *list;
    *list = memory;
}
