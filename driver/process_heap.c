/* process_heap.c: one heap for all threads, with huge pages for as long as those come quickly.
 *
 * Faulting in a huge page usually costs a tenth of what its small pages would. But a virtual
 * machine may hand free huge pages back to its host, and a system may have to compact memory to
 * find one. It then costs several times as much as small pages, which are still at hand. */
#include "driver/process_heap.h"
#include "ir/support/clock.h"
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    HUGE_PAGE = 2 << 20,
    GROWTH = 32 << 20,
    MAPPED_APART = 32 << 20,
    MOST_KEPT = 256 << 20,
    SLOW_FAULT = 1500000, /* nanoseconds; the small pages take about half as long */
};

static uintptr_t next_huge_page(uintptr_t address)
{
    return address + -address % HUGE_PAGE;
}

void process_heap_open(ProcessHeap *heap)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, GROWTH);
    mallopt(M_MMAP_THRESHOLD, MAPPED_APART);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    *heap = (ProcessHeap){0};
}

static void advise(uintptr_t start, uintptr_t end, int advice)
{
    start -= start % (uintptr_t)getpagesize();
    madvise((void *)start, end - start, advice);
}

/* Faults in the block's new huge pages, one at a time. `since` is when the allocator was called,
 * which writes just after the block and so may have faulted in the last. */
static bool pages_come_quickly(ProcessHeap *heap, uintptr_t start, uintptr_t end, uint64_t since)
{
    uintptr_t page = next_huge_page(start > heap->touched_end ? start : heap->touched_end);
    if (page >= end)
        return true;
    heap->touched_end = next_huge_page(end);
    for (uint64_t now; (now = clock_nanoseconds()) - since < SLOW_FAULT; page += HUGE_PAGE) {
        if (page >= end)
            return true;
        since = now;
        __atomic_fetch_add((volatile char *)page, 0, __ATOMIC_RELAXED);
    }
    return false;
}

static void supply_pages(ProcessHeap *heap, uintptr_t start, uintptr_t end, uint64_t since)
{
    uintptr_t advised_end = heap->advised_end, heap_end = (uintptr_t)sbrk(0);
    if (end > heap_end) { /* it is mapped apart, and much of it may never be touched */
        advise(start, end, MADV_HUGEPAGE);
        return;
    }
    if (advised_end < heap_end) {
        heap->advised_end = heap_end;
        advise(advised_end ? advised_end : start, heap_end, MADV_HUGEPAGE);
    }
    if (!pages_come_quickly(heap, start, end, since)) {
        heap->has_given_up = true;
        advise(start, heap_end, MADV_NOHUGEPAGE);
    }
}

/* A small run has no block as large as a huge page, and gets none. Growing a block may copy it, so
 * only a new one is timed from the start. */
void *process_heap_allocate(void *user, void *old, UNUSED size_t old_size, size_t new_size)
{
    ProcessHeap *heap = user;
    if (!new_size) {
        free(old);
        return NULL;
    }
    if (heap->has_given_up || (!heap->advised_end && new_size < HUGE_PAGE))
        return realloc(old, new_size);
    uint64_t since = old ? 0 : clock_nanoseconds();
    void *memory = realloc(old, new_size);
    if (memory)
        supply_pages(heap, (uintptr_t)memory, (uintptr_t)memory + new_size,
                     since ? since : clock_nanoseconds());
    return memory;
}
