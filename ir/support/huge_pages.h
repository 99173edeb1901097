/* huge_pages.h: ask the system for huge pages, while they pay. */
#ifndef PITH_IR_SUPPORT_HUGE_PAGES_H
#define PITH_IR_SUPPORT_HUGE_PAGES_H

#include "ir/support/base.h"

/* Start with `{0}`. Threads change it without a lock, as a lost update costs only time. */
typedef struct HugePages {
    _Atomic int64_t time_saved; /* by them, since the last pause */
    _Atomic int64_t pause;      /* so many more bytes are left in small pages */
} HugePages;

/* Whether a new block should have them. If not, its size counts towards the end of the pause. */
bool huge_pages_suit(HugePages *pages, size_t size);
/* madvise, for all pages that the bytes between these addresses lie in. */
void advise_pages(uintptr_t start, uintptr_t end, int advice);
/* For memory that is about to be written whole. Where it is in small pages, one call for all of
 * them is a third quicker than their faults. */
void fill_in_pages(void *start, size_t size);
/* Faults in the first huge pages that have been asked for in a block. The first is timed from
 * `since`. If they have cost more than they saved, a pause begins, the block goes on in small
 * pages, and this is false. */
bool huge_pages_try(HugePages *pages, uintptr_t start, uintptr_t end, uint64_t since);
/* All three steps, for a block that shares no huge page with another. */
void huge_pages_supply(HugePages *pages, uintptr_t start, uintptr_t end);

#endif
