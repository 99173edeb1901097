/* process_heap.h: the C library's heap, set up for a process that is one run of a tool. */
#ifndef PITH_DRIVER_PROCESS_HEAP_H
#define PITH_DRIVER_PROCESS_HEAP_H

#include "ir/support/huge_pages.h"

/* Threads change it without a lock. A lost update costs only time. */
typedef struct ProcessHeap {
    uintptr_t start;
    unsigned thread_limit;         /* for giving pages back; 0 counts as 1 */
    _Atomic int advice;            /* for or against huge pages, */
    _Atomic uintptr_t advised_end; /* which the heap has had up to here */
    _Atomic uintptr_t used_end;    /* blocks have been given out up to here */
    HugePages huge_pages;
} ProcessHeap;

void process_heap_open(ProcessHeap *heap);
/* An Allocator, whose `user` is a ProcessHeap. */
void *process_heap_allocate(void *user, void *old, size_t old_size, size_t new_size);
/* After all has been freed. */
void process_heap_close(const ProcessHeap *heap);

#endif
