/* huge_pages.c: time each huge page, and do without them for a while once they do not pay.
 *
 * Faulting in a huge page usually costs a tenth of what its small pages would. But a virtual
 * machine may hand free huge pages back to its host, and a system may have to compact memory to
 * find one. It then costs five to ten times as much, and a run would take three times as long. */
#include "ir/support/huge_pages.h"
#include "ir/support/clock.h"
#include <sys/mman.h>
#include <unistd.h>

enum {
    SMALL_PAGES_TIME = 800000,          /* nanoseconds to fault in as much as one huge page holds */
    MOST_SAVED = 20 * SMALL_PAGES_TIME, /* or a long past would pay for a very slow run */
    PAUSE = 64 * HUGE_PAGE,     /* bytes, beside whose use one more slow page counts for little */
    MOST_TIMED = 8 * HUGE_PAGE, /* of one block, which may never be used to its end */
};

bool huge_pages_suit(HugePages *pages, size_t size)
{
    if (pages->pause <= 0)
        return true;
    pages->pause -= (int64_t)size;
    return false;
}

void advise_pages(uintptr_t start, uintptr_t end, int advice)
{
    start -= start % (uintptr_t)getpagesize();
    madvise((void *)start, end - start, advice);
}

void fill_in_pages(void *start, size_t size)
{
    advise_pages((uintptr_t)start, (uintptr_t)start + size, MADV_POPULATE_WRITE);
}

/* Counts a page that took so long, and tells whether the pages so far have paid. */
static bool count_page(HugePages *pages, int64_t time)
{
    int64_t saved = pages->time_saved + SMALL_PAGES_TIME - time;
    bool have_paid = saved >= -SMALL_PAGES_TIME;
    pages->time_saved = !have_paid ? 0 : saved < MOST_SAVED ? saved : MOST_SAVED;
    return have_paid;
}

bool huge_pages_try(HugePages *pages, uintptr_t start, uintptr_t end, uint64_t since)
{
    for (uintptr_t page = start + -start % HUGE_PAGE; page < end && page < start + MOST_TIMED;
         page += HUGE_PAGE) {
        __atomic_fetch_add((volatile char *)page, 0, __ATOMIC_RELAXED); /* it keeps what is there */
        uint64_t now = clock_nanoseconds();
        if (!count_page(pages, (int64_t)(now - since))) {
            pages->pause = PAUSE;
            advise_pages(start, end, MADV_NOHUGEPAGE);
            return false;
        }
        since = now;
    }
    return true;
}

void huge_pages_supply(HugePages *pages, uintptr_t start, uintptr_t end)
{
    bool suit = huge_pages_suit(pages, end - start);
    advise_pages(start, end, suit ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    if (suit)
        huge_pages_try(pages, start, end, clock_nanoseconds());
    else if (end - start == HUGE_PAGE) /* a slab, which will be used to its end */
        fill_in_pages((void *)start, HUGE_PAGE);
}
