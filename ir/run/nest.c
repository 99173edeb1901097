/* nest.c: set up the loops over some arrays. */
#include "ir/run/nest.h"

Nest nest_open(Arena *arena, Arrays arrays)
{
    assert(arrays.count);
    size_t rank = arrays.items[0]->rank;
    Nest nest = {arena_array(arena, Loop, rank + 1), arena_array(arena, int64_t, rank + 1),
                 arena_array(arena, int64_t, arrays.count), rank, arrays.count};
    for (size_t d = 0; d < rank; d++)
        nest.loops[d] =
            (Loop){arrays.items[0]->sizes[d], arena_array(arena, int64_t, arrays.count)};
    for (size_t k = 0; k < arrays.count; k++) {
        const Array *a = arrays.items[k];
        assert(ints_equal(array_sizes(a), array_sizes(arrays.items[0])));
        nest.at[k] = array_start(a);
        /* The stride of a single element was not checked, and may be anything. */
        for (size_t d = 0; d < rank; d++)
            nest.loops[d].steps[k] = a->sizes[d] > 1 ? a->strides[d] * (int64_t)a->item_size : 0;
    }
    return nest;
}

static bool continues(const Nest *nest, const Loop *outer, const Loop *inner)
{
    for (size_t k = 0; k < nest->array_count; k++)
        if (outer->steps[k] != inner->steps[k] * inner->size)
            return false;
    return true;
}

void nest_merge(Arena *arena, Nest *nest)
{
    size_t kept = 0;
    for (size_t level = 0; level < nest->depth; level++) {
        Loop loop = nest->loops[level];
        if (loop.size == 1)
            continue;
        if (kept && continues(nest, &nest->loops[kept - 1], &loop))
            loop.size *= nest->loops[--kept].size;
        nest->loops[kept++] = loop;
    }
    if (!kept)
        nest->loops[kept++] = (Loop){1, arena_array(arena, int64_t, nest->array_count)};
    nest->depth = kept;
}

Loop nest_remove(Nest *nest, size_t level)
{
    assert(level < nest->depth);
    Loop loop = nest->loops[level];
    memmove(&nest->loops[level], &nest->loops[level + 1], (--nest->depth - level) * sizeof loop);
    return loop;
}
