/* process_heap.c: one heap for all threads, in huge pages once a run proves to be large.
 *
 * Faulting in a huge page usually costs a tenth of what its small pages would. With the whole heap
 * in them, small blocks gain too, and no block needs to be aligned. */
#include "driver/process_heap.h"
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    SMALL_RUN = 4 << 20,
    GROWTH = 32 << 20,
    MAPPED_APART = 32 << 20,
    MOST_KEPT = 256 << 20,
};

void process_heap_open(ProcessHeap *heap)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, GROWTH);
    mallopt(M_MMAP_THRESHOLD, MAPPED_APART);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    *heap = (ProcessHeap){.start = (uintptr_t)sbrk(0)};
}

static void ask_for_huge_pages(uintptr_t start, uintptr_t end)
{
    start -= start % (uintptr_t)getpagesize();
    madvise((void *)start, end - start, MADV_HUGEPAGE);
}

static void cover_block(ProcessHeap *heap, uintptr_t start, uintptr_t end)
{
    uintptr_t advised_end = heap->advised_end, heap_end = (uintptr_t)sbrk(0);
    if (end > heap_end) { /* it is mapped apart */
        ask_for_huge_pages(start, end);
    } else if (advised_end < heap_end) {
        heap->advised_end = heap_end;
        ask_for_huge_pages(advised_end ? advised_end : start, heap_end);
    }
}

/* A small run gets no huge page. */
void *process_heap_allocate(void *user, void *old, UNUSED size_t old_size, size_t new_size)
{
    ProcessHeap *heap = user;
    if (!new_size) {
        free(old);
        return NULL;
    }
    void *memory = realloc(old, new_size);
    uintptr_t end = (uintptr_t)memory + new_size;
    if (memory && (new_size >= HUGE_PAGE || end - heap->start > SMALL_RUN))
        cover_block(heap, (uintptr_t)memory, end);
    return memory;
}
