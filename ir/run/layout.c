/* layout.c: arrays with the layout of a memref type.
 *
 * A layout that has no strides, such as a tiled one, cannot be observed. It counts as row-major. */
#include "ir/run/array.h"
#include "ir/terms/strides.h"

/* The least and the greatest place of an element. */
typedef struct Extent {
    int64_t ends[2];
    bool overflows;
} Extent;

static void extend(Extent *extent, int64_t size, int64_t stride)
{
    int64_t reach;
    extent->overflows |= __builtin_mul_overflow(size ? size - 1 : 0, stride, &reach);
    extent->overflows |=
        __builtin_add_overflow(extent->ends[reach > 0], reach, &extent->ends[reach > 0]);
}

static int64_t length_of(Machine *m, const Extent *extent)
{
    enum { MOST_BITS = 46 };
    if (extent->overflows || extent->ends[1] >> MOST_BITS || extent->ends[0] < -(1LL << MOST_BITS))
        machine_stop(m, RUN_PAST_LIMIT, "a layout exceeds the limit of 2^46 elements");
    return extent->ends[1] - extent->ends[0] + 1;
}

/* An open stride steps over all that the stated ones, and the later open ones, reach. */
static Extent choose_strides(Machine *m, Ints sizes, Ints stated, int64_t gap, int64_t *strides)
{
    Extent extent = {0};
    for (size_t d = 0; d < sizes.count; d++)
        if ((strides[d] = stated.items[d]) != DYNAMIC)
            extend(&extent, sizes.items[d], strides[d]);
    for (size_t d = sizes.count; d-- > 0;)
        if (stated.items[d] == DYNAMIC)
            extend(&extent, sizes.items[d], strides[d] = length_of(m, &extent) + gap);
    return extent;
}

Array *array_laid_out(Machine *m, Type memref, Ints sizes, bool spread)
{
    Arena *scratch = scratch_open(m->ctx);
    Strides stated;
    Array *a;
    if (!memref_layout(memref) || !memref_strides(scratch, memref, &stated) ||
        stated.strides.count != sizes.count || !count_elements(m, sizes)) {
        a = array_poison(m, type_element(memref), sizes);
    } else {
        int64_t *strides = arena_array(scratch, int64_t, sizes.count);
        int64_t offset = stated.offset == DYNAMIC ? 3 * spread : stated.offset;
        Extent extent = choose_strides(m, sizes, stated.strides, spread, strides);
        extend(&extent, 2, offset);
        a = array_poison(m, type_element(memref), (Ints){&(int64_t){length_of(m, &extent)}, 1});
        a = array_view(a, sizes);
        a->origin = -extent.ends[0] * (int64_t)a->item_size;
        a->offset = offset;
        memcpy(a->strides, strides, sizes.count * sizeof *strides);
    }
    scratch_close(scratch);
    a->storage->lifetime = STORAGE_HEAP;
    return a;
}

bool array_has_layout(const Array *a, Type memref)
{
    if (!type_is_ranked(memref) || !count_elements(a->machine, array_sizes(a)))
        return true;
    if (!memref_layout(memref))
        return !a->offset && array_is_contiguous(a);
    Arena *scratch = scratch_open(a->machine->ctx);
    Strides stated;
    bool suits = true;
    if (memref_strides(scratch, memref, &stated)) {
        suits = stated.strides.count == a->rank &&
                (stated.offset == DYNAMIC || stated.offset == a->offset);
        for (size_t d = 0; suits && d < a->rank; d++)
            suits = stated.strides.items[d] == DYNAMIC || a->sizes[d] == 1 ||
                    stated.strides.items[d] == a->strides[d];
    }
    scratch_close(scratch);
    return suits;
}
