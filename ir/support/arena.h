/* arena.h: memory that is given out piece by piece and returned all at once.
 *
 * Allocation never returns NULL: running out of memory unwinds to context_protect. Since all
 * memory belongs to an arena that the context knows, unwinding leaks nothing. */
#ifndef PITH_IR_SUPPORT_ARENA_H
#define PITH_IR_SUPPORT_ARENA_H

#include "ir/support/base.h"

struct Arena {
    char *next, *end;
    char *restart;           /* where a reset puts `next`; NULL if it has more to do than that */
    char *aside, *aside_end; /* see arena_alloc_aside */
    void **spares;           /* see arena_recycle: a list for each size, or NULL */
    struct Slab *slabs;      /* shared by many small allocations, newest first */
    struct Slab *large;      /* one allocation each, so that they can be resized */
    size_t size;             /* of all slabs for small allocations */
    Context *ctx;
    Arena *older, *newer; /* neighbours among the context's scratch arenas */
    size_t serial;        /* when it was opened as a scratch arena */
};

enum { ARENA_ALIGNMENT = 8, ARENA_LARGE = 16 << 10, ARENA_LARGEST_SPARE = 512 };
/* Slabs double up to this size. Those after it have the size `Shared.largest_slab`. */
enum { LAST_SMALL_SLAB = 256 << 10 };
/* What is allocated for a scratch arena, whose neighbour may be another thread's. */
enum { SCRATCH_SIZE = sizeof(Arena) + sizeof(LineGap) };

void arena_init(Arena *arena, Context *ctx);
/* Returns all memory. The arena is empty afterwards, and can be used again. */
void arena_free(Arena *arena);
/* Hands all memory of `from` over to `to`. */
void arena_absorb(Arena *to, Arena *from);

void arena_reset_slow(Arena *arena);
void *arena_alloc_slow(Arena *arena, size_t size);

/* Like arena_free, but keeps a slab for the next allocations. */
static inline void arena_reset(Arena *arena)
{
    if (likely(arena->restart))
        arena->next = arena->restart;
    else if (arena->slabs || arena->large)
        arena_reset_slow(arena);
}

/* The bytes are not cleared. */
static inline void *arena_alloc(Arena *arena, size_t size)
{
    if (unlikely(size >= ARENA_LARGE || size >= (size_t)(arena->end - arena->next)))
        return arena_alloc_slow(arena, size);
    char *memory = arena->next;
    arena->next += (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    return memory;
}

static inline void *arena_zeroed(Arena *arena, size_t count, size_t item_size)
{
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size))
        size = SIZE_MAX; /* which no allocator grants */
    return memset(arena_alloc(arena, size), 0, size);
}

#define arena_new(arena, T) ((T *)arena_zeroed(arena, 1, sizeof(T)))
#define arena_array(arena, T, count) ((T *)arena_zeroed(arena, count, sizeof(T)))

/* `old` must come from this arena, with exactly `old_size` bytes. Large blocks are freed. */
void *arena_resize(Arena *arena, void *old, size_t old_size, size_t new_size);
/* Gives back one allocation early. Only large ones are worth it; others stay. */
void arena_release(Arena *arena, void *memory, size_t size);

/* Keeps these allocations next to each other, however much is allocated between them. It is for
 * objects that are walked on their own, such as the functions of a module. */
void *arena_alloc_aside(Arena *arena, size_t size);

/* Keeps a piece for arena_alloc_recycled. It may be of another arena that lasts as long. */
void arena_recycle(Arena *arena, void *memory, size_t size);

static inline void *arena_alloc_recycled(Arena *arena, size_t size)
{
    void **list =
        arena->spares && size < ARENA_LARGEST_SPARE ? &arena->spares[size / ARENA_ALIGNMENT] : NULL;
    void **spare = list ? *list : NULL;
    if (!spare)
        return arena_alloc(arena, size);
    *list = *spare;
    return spare;
}

/* For large data that keeps its size. Much of it then shares slabs, and so huge pages. */
void *arena_alloc_packed(Arena *arena, size_t size);
/* Gives that back, unless it shares a slab with something newer. */
void arena_release_packed(Arena *arena, void *memory, size_t size);

void *arena_copy(Arena *arena, const void *data, size_t size);
/* The copy ends in NUL. */
Str arena_copy_str(Arena *arena, Str text);
/* What stands between the quotes of a string of MLIR, whose escapes the lexer has checked. */
Str arena_copy_unescaped(Arena *arena, Str text);
Str arena_join_all(Arena *arena, const Str *parts, size_t count);
/* Each part is a Str. Unlike arena_format, it spares a small run the first call of printf. */
#define arena_join(arena, ...)                                                                     \
    arena_join_all(arena, (Str[]){__VA_ARGS__}, sizeof((Str[]){__VA_ARGS__}) / sizeof(Str))
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* An arena for one job. Opening and closing cost a few instructions, and may come in any order.
 * Unwinding closes those that were opened inside the protected call. */
Arena *scratch_open(Context *ctx);
void scratch_close(Arena *scratch);
/* Moves it from its context's list to the one that starts at `head->older`, and gives it the
 * context of `head`. Unwinding then leaves it open, and whoever has the list must close it. */
void scratch_keep(Arena *scratch, Arena *head);

#endif
