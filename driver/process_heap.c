/* process_heap.c: one heap for all threads, in huge pages for as long as those pay.
 *
 * Faulting in a huge page usually costs a tenth of what its small pages would. But a virtual
 * machine may hand free huge pages back to its host, and a system may have to compact memory to
 * find one. It then costs five to ten times as much, and a run would take three times as long. */
#include "driver/process_heap.h"
#include "ir/support/arena.h"
#include "ir/support/clock.h"
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    SMALL_HEAP = 4 << 20, /* it gets no huge page */
    GROWTH = 32 << 20,
    MAPPED_APART = 32 << 20,
    MOST_KEPT = 256 << 20,
    MOST_TIMED = 8 * HUGE_PAGE, /* of one block, which may never be used to its end */
    SMALL_PAGES_TIME = 800000,  /* nanoseconds to fault in as much as one huge page holds */
};

void process_heap_open(ProcessHeap *heap)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, GROWTH);
    mallopt(M_MMAP_THRESHOLD, MAPPED_APART);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    *heap = (ProcessHeap){.start = (uintptr_t)sbrk(0), .time_saved = SMALL_PAGES_TIME};
}

static void advise(uintptr_t start, uintptr_t end, int advice)
{
    start -= start % (uintptr_t)getpagesize();
    madvise((void *)start, end - start, advice);
}

static bool takes_huge_pages(const ProcessHeap *heap)
{
    return heap->time_saved >= 0;
}

/* Faults in the huge pages that start in this part of a block, until they no longer pay. The first
 * is timed from `since`, as the C library writes beside a block and may have met the fault. */
static void time_huge_pages(ProcessHeap *heap, uintptr_t start, uintptr_t end, uint64_t since)
{
    for (uintptr_t page = start + -start % HUGE_PAGE;
         page < end && page < start + MOST_TIMED && takes_huge_pages(heap); page += HUGE_PAGE) {
        __atomic_fetch_add((volatile char *)page, 0, __ATOMIC_RELAXED); /* it keeps what is there */
        uint64_t now = clock_nanoseconds();
        heap->time_saved += SMALL_PAGES_TIME - (int64_t)(now - since);
        since = now;
    }
    if (takes_huge_pages(heap))
        return;
    advise(start, end, MADV_NOHUGEPAGE);
    advise(heap->start, (uintptr_t)sbrk(0), MADV_NOHUGEPAGE);
}

/* For the part of a block that lies past all earlier ones. The whole heap is advised at once, so
 * that small blocks gain too and none needs to be aligned. */
static void supply_huge_pages(ProcessHeap *heap, uintptr_t start, uintptr_t end, uint64_t since)
{
    uintptr_t advised_end = heap->advised_end, heap_end = (uintptr_t)sbrk(0);
    if (advised_end < heap_end) {
        heap->advised_end = heap_end;
        advise(advised_end ? advised_end : start, heap_end, MADV_HUGEPAGE);
    }
    time_huge_pages(heap, start, end, since);
}

/* Without huge pages, one call for a slab is a third quicker than its faults. */
static void supply_pages(ProcessHeap *heap, uintptr_t start, size_t size, uint64_t since)
{
    uintptr_t end = start + size, used_end = heap->used_end;
    if (start < heap->start || end > (uintptr_t)sbrk(0)) { /* it is mapped apart */
        if (size < HUGE_PAGE || !takes_huge_pages(heap))
            return;
        advise(start, end, MADV_HUGEPAGE);
        time_huge_pages(heap, start, end, clock_nanoseconds());
    } else if (end > used_end && (size >= HUGE_PAGE || end - heap->start > SMALL_HEAP)) {
        heap->used_end = end;
        if (takes_huge_pages(heap))
            supply_huge_pages(heap, start > used_end ? start : used_end, end, since);
        else if (size == LAST_SMALL_SLAB)
            advise(start, end, MADV_POPULATE_WRITE);
    }
}

/* Growing a block may copy it, which says nothing about pages. */
void *process_heap_allocate(void *user, void *old, UNUSED size_t old_size, size_t new_size)
{
    if (!new_size) {
        free(old);
        return NULL;
    }
    uint64_t since = clock_nanoseconds();
    void *memory = realloc(old, new_size);
    if (memory)
        supply_pages(user, (uintptr_t)memory, new_size, old ? clock_nanoseconds() : since);
    return memory;
}
