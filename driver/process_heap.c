/* process_heap.c: one heap for all threads, in huge pages while those pay.
 *
 * Giving a small page back takes a quarter as long as getting it. The system would do that on one
 * thread, at the end of the process or of a mapping, so it is done here first, on several. */
#include "driver/process_heap.h"
#include "ir/support/arena.h"
#include "ir/support/clock.h"
#include "ir/support/parallel.h"
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    SMALL_HEAP = 4 << 20, /* it gets no huge page */
    GROWTH = 32 << 20,
    MAPPED_APART = 32 << 20,
    MOST_KEPT = 256 << 20,
    PIECE = 2 << 20,
    BYTES_PER_OP = 500, /* are given back in the time of a unit of parallel work */
};

void process_heap_open(ProcessHeap *heap)
{
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, GROWTH);
    mallopt(M_MMAP_THRESHOLD, MAPPED_APART);
    mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    *heap = (ProcessHeap){.start = (uintptr_t)sbrk(0)};
}

/* All of the heap from `start` on is advised at once, so that small blocks gain too and none needs
 * to be aligned. Small pages need advice as well, since a system may give huge ones unasked. */
static void advise_heap(ProcessHeap *heap, uintptr_t start, int advice)
{
    uintptr_t from = heap->advice == advice ? heap->advised_end : start, end = (uintptr_t)sbrk(0);
    if (from >= end)
        return;
    heap->advice = advice;
    heap->advised_end = end;
    advise_pages(from, end, advice);
}

/* For the part of a block that lies past all earlier ones. The time counts from `since`, as the C
 * library writes beside a block and may have met the first fault. */
static void supply_fresh_pages(ProcessHeap *heap, uintptr_t start, uintptr_t end, uint64_t since)
{
    if (huge_pages_suit(&heap->huge_pages, end - start)) {
        advise_heap(heap, start, MADV_HUGEPAGE);
        if (huge_pages_try(&heap->huge_pages, start, end, since))
            return;
    }
    advise_heap(heap, heap->start, MADV_NOHUGEPAGE);
}

/* A slab may lie where a freed block was never touched, so it is filled in wherever it is. */
static void supply_pages(ProcessHeap *heap, uintptr_t start, size_t size, uint64_t since)
{
    uintptr_t end = start + size, used_end = heap->used_end;
    if (start < heap->start || end > (uintptr_t)sbrk(0)) { /* it is mapped apart */
        if (size >= HUGE_PAGE)
            huge_pages_supply(&heap->huge_pages, start, end);
        return;
    }
    if (end > used_end && (size >= HUGE_PAGE || end - heap->start > SMALL_HEAP)) {
        heap->used_end = end;
        supply_fresh_pages(heap, start > used_end ? start : used_end, end, since);
    }
    if (size == LAST_SMALL_SLAB && heap->huge_pages.pause > 0)
        fill_in_pages((void *)start, size);
}

/* Giving pages back */

/* Memory of ours whose contents are no longer needed. */
typedef struct Pieces {
    char *items[MOST_KEPT / PIECE];
    size_t count;
} Pieces;

static Status drop_piece(UNUSED Context *ctx, void *pieces, size_t index)
{
    uintptr_t start = (uintptr_t)((Pieces *)pieces)->items[index], page = (uintptr_t)getpagesize();
    advise_pages(start + page, (start + PIECE) / page * page, MADV_DONTNEED);
    return true;
}

static void drop_pieces(Context *ctx, void *pieces)
{
    size_t count = ((Pieces *)pieces)->count;
    parallel_for(ctx, count, count * PIECE / BYTES_PER_OP, drop_piece, pieces);
}

static bool is_worth_giving_back(const ProcessHeap *heap)
{
    return heap->thread_limit > 1 && heap->huge_pages.pause > 0;
}

/* The tool's own context may be gone, or in the middle of freeing. */
static void give_back(const ProcessHeap *heap, Pieces *pieces)
{
    Context *ctx = context_create(NULL, NULL);
    if (!ctx)
        return;
    ctx->shared->thread_limit = heap->thread_limit;
    protect_quietly(ctx, drop_pieces, pieces);
    context_destroy(ctx);
}

NOT_INLINED static void give_back_block(const ProcessHeap *heap, char *block, size_t size)
{
    Pieces pieces = {0};
    for (; size >= PIECE && pieces.count < countof(pieces.items); size -= PIECE)
        pieces.items[pieces.count++] = block + size - PIECE;
    give_back(heap, &pieces);
}

/* Free memory is the C library's, so it is taken from there again first. */
void process_heap_close(const ProcessHeap *heap)
{
    if (!is_worth_giving_back(heap))
        return;
    Pieces pieces = {0};
    for (char *piece; pieces.count < countof(pieces.items) && (piece = malloc(PIECE));) {
        pieces.items[pieces.count++] = piece;
        if ((uintptr_t)piece + PIECE >= heap->used_end)
            break;
    }
    give_back(heap, &pieces);
    while (pieces.count)
        free(pieces.items[--pieces.count]);
}

/* Growing a block may copy it, which says nothing about pages. */
void *process_heap_allocate(void *user, void *old, size_t old_size, size_t new_size)
{
    if (!new_size) {
        if (old_size >= MAPPED_APART && is_worth_giving_back(user))
            give_back_block(user, old, old_size);
        free(old);
        return NULL;
    }
    uint64_t since = clock_nanoseconds();
    void *memory = realloc(old, new_size);
    if (memory)
        supply_pages(user, (uintptr_t)memory, new_size, old ? clock_nanoseconds() : since);
    return memory;
}
