/* arena.c: bump allocation in slabs that double, and the context's stock of scratch arenas. */
#include "ir/support/arena.h"
#include "ir/support/buffer.h"
#include "ir/support/context.h"
#include "ir/support/limits.h"

typedef struct Slab {
    struct Slab *next, **link; /* `link` only for large ones */
    size_t size;               /* with this header */
} Slab;

enum { FIRST_SLAB = 4 << 10 };

static void *reallocate(Context *ctx, void *old, size_t old_size, size_t new_size)
{
    void *memory = ctx->shared->allocate(ctx->shared->allocator_user, old, old_size, new_size);
    if (!memory && new_size)
        fail_out_of_memory(ctx);
    return memory;
}

static void free_slabs(Arena *arena, Slab *slab)
{
    while (slab) {
        Slab *next = slab->next;
        reallocate(arena->ctx, slab, slab->size, 0);
        slab = next;
    }
}

static void start_slab(Arena *arena, Slab *slab)
{
    arena->next = (char *)(slab + 1);
    arena->end = (char *)slab + slab->size;
}

void arena_init(Arena *arena, Context *ctx)
{
    *arena = (Arena){.ctx = ctx};
}

void arena_free(Arena *arena)
{
    free_slabs(arena, arena->slabs);
    free_slabs(arena, arena->large);
    arena->slabs = arena->large = NULL;
    arena->next = arena->end = arena->restart = arena->aside = arena->aside_end = NULL;
    arena->spares = NULL;
    arena->size = 0;
}

void arena_reset_slow(Arena *arena)
{
    Slab *kept = arena->slabs;
    if (!kept) {
        arena_free(arena);
        return;
    }
    free_slabs(arena, kept->next);
    free_slabs(arena, arena->large);
    kept->next = arena->large = NULL;
    arena->size = kept->size;
    arena->aside = arena->aside_end = NULL;
    arena->spares = NULL;
    start_slab(arena, kept);
    arena->restart = arena->next;
}

static void link_large(Arena *arena, Slab *slab)
{
    arena->restart = NULL;
    slab->next = arena->large;
    slab->link = &arena->large;
    if (slab->next)
        slab->next->link = &slab->next;
    arena->large = slab;
}

static void unlink_large(Slab *slab)
{
    *slab->link = slab->next;
    if (slab->next)
        slab->next->link = slab->link;
}

void arena_absorb(Arena *to, Arena *from)
{
    while (from->large) {
        Slab *slab = from->large;
        unlink_large(slab);
        link_large(to, slab);
    }
    while (from->slabs) {
        Slab *slab = from->slabs;
        from->slabs = slab->next;
        link_large(to, slab);
    }
    to->size += from->size;
    arena_free(from);
}

static size_t with_header(Arena *arena, size_t size)
{
    if (size > PTRDIFF_MAX / 2)
        fail_out_of_memory(arena->ctx);
    return size + sizeof(Slab);
}

static size_t next_slab_size(const Arena *arena, size_t needed)
{
    size_t size = arena->slabs ? 2 * arena->slabs->size : FIRST_SLAB;
    while (size <= needed)
        size *= 2;
    return size > LAST_SMALL_SLAB ? arena->ctx->shared->largest_slab : size;
}

static Slab *new_slab(Arena *arena, size_t size)
{
    Slab *slab = reallocate(arena->ctx, NULL, 0, size);
    slab->size = size;
    return slab;
}

static void *alloc_alone(Arena *arena, size_t size)
{
    Slab *slab = new_slab(arena, with_header(arena, size));
    arena->size += size < ARENA_LARGE ? slab->size : 0;
    link_large(arena, slab);
    return slab + 1;
}

static size_t aligned(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

static void *alloc_in_slab(Arena *arena, size_t size)
{
    if (size >= (size_t)(arena->end - arena->next)) {
        Slab *slab = new_slab(arena, next_slab_size(arena, with_header(arena, size)));
        arena->size += slab->size;
        slab->next = arena->slabs;
        arena->slabs = slab;
        arena->restart = NULL;
        start_slab(arena, slab);
    }
    arena->next += aligned(size);
    return arena->next - aligned(size);
}

void *arena_alloc_slow(Arena *arena, size_t size)
{
    bool alone = size >= ARENA_LARGE || arena->ctx->shared->allocate_separately;
    return alone ? alloc_alone(arena, size) : alloc_in_slab(arena, size);
}

/* A small arena fits in the processor's cache, so grouping would gain nothing there. */
void *arena_alloc_aside(Arena *arena, size_t size)
{
    enum { GROUP_SIZE = 8 << 10 };
    if (size > GROUP_SIZE / 8 || arena->size < LAST_SMALL_SLAB ||
        arena->ctx->shared->allocate_separately)
        return arena_alloc(arena, size);
    if (size > (size_t)(arena->aside_end - arena->aside)) {
        arena->aside = arena_alloc(arena, GROUP_SIZE);
        arena->aside_end = arena->aside + GROUP_SIZE;
        arena->restart = NULL;
    }
    arena->aside += aligned(size);
    return arena->aside - aligned(size);
}

/* The checked build spoils the piece, so that a stale pointer to it shows. */
void arena_recycle(Arena *arena, void *memory, size_t size)
{
    assert(size >= sizeof(void *) && size % ARENA_ALIGNMENT == 0);
    if (size >= ARENA_LARGEST_SPARE)
        return;
    if (!arena->spares) {
        arena->spares = arena_array(arena, void *, ARENA_LARGEST_SPARE / ARENA_ALIGNMENT);
        arena->restart = NULL;
    }
    if (CHECKED)
        memset(memory, 0xA5, size);
    *(void **)memory = arena->spares[size / ARENA_ALIGNMENT];
    arena->spares[size / ARENA_ALIGNMENT] = memory;
}

/* Larger data could leave too much unused at the end of a slab. */
static bool is_packed(const Arena *arena, size_t size)
{
    const Shared *shared = arena->ctx->shared;
    return size <= shared->largest_slab / 4 && !shared->allocate_separately;
}

void *arena_alloc_packed(Arena *arena, size_t size)
{
    return is_packed(arena, size) ? alloc_in_slab(arena, size) : alloc_alone(arena, size);
}

void arena_release_packed(Arena *arena, void *memory, size_t size)
{
    if (!is_packed(arena, size))
        arena_release(arena, memory, size);
    else if ((char *)memory + aligned(size) == arena->next)
        arena->next = memory;
}

static void *resize_large(Arena *arena, void *old, size_t new_size)
{
    Slab *slab = (Slab *)old - 1;
    size_t size = with_header(arena, new_size);
    slab = reallocate(arena->ctx, slab, slab->size, size);
    slab->size = size;
    *slab->link = slab;
    if (slab->next)
        slab->next->link = &slab->next;
    return slab + 1;
}

void *arena_resize(Arena *arena, void *old, size_t old_size, size_t new_size)
{
    if (old_size >= ARENA_LARGE && new_size >= ARENA_LARGE)
        return resize_large(arena, old, new_size);
    void *memory = arena_alloc(arena, new_size);
    if (old_size)
        memcpy(memory, old, old_size < new_size ? old_size : new_size);
    arena_release(arena, old, old_size);
    return memory;
}

void arena_release(Arena *arena, void *memory, size_t size)
{
    if (size < ARENA_LARGE)
        return;
    Slab *slab = (Slab *)memory - 1;
    unlink_large(slab);
    reallocate(arena->ctx, slab, slab->size, 0);
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

Str arena_copy_str(Arena *arena, Str text)
{
    char *copy = arena_alloc(arena, text.size + 1);
    if (text.size)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return (Str){copy, text.size};
}

Str arena_copy_unescaped(Arena *arena, Str text)
{
    char *start = arena_alloc(arena, text.size), *out = start;
    for (const char *c = text.data; c < text.data + text.size; c++) {
        if (*c != '\\') {
            *out++ = *c;
        } else if (digit_value(*++c) < 16) {
            *out++ = (char)(digit_value(c[0]) << 4 | digit_value(c[1]));
            c++;
        } else {
            *out++ = *c == 'n' ? '\n' : *c == 't' ? '\t' : *c;
        }
    }
    return str_between(start, out);
}

Str arena_join_all(Arena *arena, const Str *parts, size_t count)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += parts[i].size;
    char *start = arena_alloc(arena, size + 1), *end = start;
    for (size_t i = 0; i < count; i++)
        end = parts[i].size ? mempcpy(end, parts[i].data, parts[i].size) : end;
    *end = '\0';
    return (Str){start, size};
}

char *arena_format(Arena *arena, const char *format, ...)
{
    Buffer out = buffer_growing(arena);
    WITH_ARGUMENTS(put_vformat(&out, format, arguments));
    buffer_text(&out);
    return out.start;
}

enum { FIRST_CAPACITY = 4 };

NOT_INLINED static void *vec_grow_again(Arena *arena, void *items, uint32_t *capacity,
                                        size_t needed, size_t item_size)
{
    if (needed > LIMIT_LIST)
        fail_at(arena->ctx, arena->ctx->blame, "a list exceeds the limit of %d items", LIMIT_LIST);
    size_t grown = *capacity ? 2 * (size_t)*capacity : FIRST_CAPACITY;
    grown = grown < needed ? needed : grown;
    items = *capacity ? arena_resize(arena, items, *capacity * item_size, grown * item_size)
                      : arena_alloc(arena, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}

/* Most vectors are short, and grow only this once. */
void *vec_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size)
{
    if (*capacity || needed > FIRST_CAPACITY)
        return vec_grow_again(arena, items, capacity, needed, item_size);
    items = arena_alloc(arena, FIRST_CAPACITY * item_size);
    *capacity = FIRST_CAPACITY;
    return items;
}

Arena *scratch_open(Context *ctx)
{
    Arena *scratch = ctx->spare_scratch;
    if (scratch)
        ctx->spare_scratch = scratch->older;
    else
        arena_init(scratch = reallocate(ctx, NULL, 0, SCRATCH_SIZE), ctx);
    scratch->serial = ++ctx->scratch_serial;
    scratch->newer = NULL;
    scratch->older = ctx->open_scratch;
    if (scratch->older)
        scratch->older->newer = scratch;
    return ctx->open_scratch = scratch;
}

static inline void unlink_scratch(Arena *scratch)
{
    if (scratch->older)
        scratch->older->newer = scratch->newer;
    *(scratch->newer ? &scratch->newer->older : &scratch->ctx->open_scratch) = scratch->older;
}

void scratch_keep(Arena *scratch, Arena *head)
{
    unlink_scratch(scratch);
    scratch->ctx = head->ctx;
    scratch->newer = head;
    scratch->older = head->older;
    if (scratch->older)
        scratch->older->newer = scratch;
    head->older = scratch;
}

void scratch_close(Arena *scratch)
{
    Context *ctx = scratch->ctx;
    unlink_scratch(scratch);
    if (unlikely(scratch->size >= HUGE_PAGE))
        arena_free(scratch);
    else
        arena_reset(scratch);
    scratch->older = ctx->spare_scratch;
    ctx->spare_scratch = scratch;
}
