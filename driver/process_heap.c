/* process_heap.c: faulting in a huge page costs a tenth of what its small pages would. So all
 * threads share one heap, which has huge pages beyond what a small run needs and keeps what is
 * freed. */
#include "driver/process_heap.h"
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SMALL_RUN = 2 << 20, GROWTH = 32 << 20, MAPPED_APART = 32 << 20, MOST_KEPT = 256 << 20 };

void process_heap_open(ProcessHeap *heap)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, GROWTH);
    mallopt(M_MMAP_THRESHOLD, MAPPED_APART);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    heap->huge_end = (uintptr_t)sbrk(0) + SMALL_RUN;
}

static void ask_for_huge_pages(uintptr_t start, uintptr_t end)
{
    start -= start % (uintptr_t)getpagesize();
    madvise((void *)start, end - start, MADV_HUGEPAGE);
}

void *process_heap_allocate(void *user, void *old, UNUSED size_t old_size, size_t new_size)
{
    ProcessHeap *heap = user;
    if (!new_size) {
        free(old);
        return NULL;
    }
    void *memory = realloc(old, new_size);
    uintptr_t start = heap->huge_end, end = (uintptr_t)sbrk(0);
    if (start < end)
        ask_for_huge_pages(start, heap->huge_end = end);
    if (memory && new_size >= MAPPED_APART)
        ask_for_huge_pages((uintptr_t)memory, (uintptr_t)memory + new_size);
    return memory;
}
