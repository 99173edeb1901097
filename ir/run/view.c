/* view.c: other views of an array's elements.
 *
 * Offsets and strides are worked out with wrapping. Where that wraps, the view has no element there
 * or fails array_check. */
#include "ir/run/array.h"

static int64_t wrapping_product(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

static int64_t wrapping_sum(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static void expect_one_each(const Array *a, Ints numbers)
{
    if (numbers.count != a->rank)
        machine_stop(a->machine, RUN_UNDEFINED, "%s needs an item for each of the sizes %s",
                     sizes_text(a->machine, numbers), sizes_text(a->machine, array_sizes(a)));
}

static bool slice_fits(int64_t whole, int64_t offset, int64_t size, int64_t stride)
{
    int64_t last;
    if (!size)
        return true;
    return offset >= 0 && offset < whole && !__builtin_mul_overflow(size - 1, stride, &last) &&
           !__builtin_add_overflow(last, offset, &last) && last >= 0 && last < whole;
}

Array *array_slice(const Array *a, Ints offsets, Ints sizes, Ints strides)
{
    Machine *m = a->machine;
    expect_one_each(a, offsets);
    expect_one_each(a, sizes);
    if (strides.count)
        expect_one_each(a, strides);
    Array *slice = array_view(a, sizes);
    for (size_t d = 0; d < a->rank; d++) {
        int64_t stride = strides.count ? strides.items[d] : 1;
        if (!slice_fits(a->sizes[d], offsets.items[d], sizes.items[d], stride))
            machine_stop(
                m, RUN_UNDEFINED, "a slice of the sizes %s at %s is out of bounds for the sizes %s",
                sizes_text(m, sizes), sizes_text(m, offsets), sizes_text(m, array_sizes(a)));
        slice->offset =
            wrapping_sum(slice->offset, wrapping_product(offsets.items[d], a->strides[d]));
        slice->strides[d] = wrapping_product(stride, a->strides[d]);
    }
    return slice;
}

Array *array_element_at(const Array *a, int64_t at)
{
    Type element = array_element(a);
    Array *view = array_view(a, type_shape(element));
    view->value.element = type_element(element);
    view->item_size = element_size(type_element(element));
    view->origin = at;
    view->offset = 0;
    int64_t stride = 1;
    for (size_t d = view->rank; d-- > 0; stride *= view->sizes[d])
        view->strides[d] = stride;
    return view;
}

/* Stops the run unless the numbers are different dimensions of an array of that rank. */
static void expect_dimensions(Machine *m, Ints numbers, size_t rank)
{
    Arena *scratch = scratch_open(m->ctx);
    bool *is_taken = arena_array(scratch, bool, rank);
    for (size_t i = 0; i < numbers.count; i++) {
        if ((uint64_t)numbers.items[i] >= rank || is_taken[numbers.items[i]])
            machine_stop(m, RUN_UNDEFINED, "%s are not different dimensions below %zu",
                         sizes_text(m, numbers), rank);
        is_taken[numbers.items[i]] = true;
    }
    scratch_close(scratch);
}

Array *array_permute(const Array *a, Ints order)
{
    expect_one_each(a, order);
    expect_dimensions(a->machine, order, a->rank);
    Array *permuted = array_view(a, array_sizes(a));
    for (size_t d = 0; d < a->rank; d++) {
        permuted->sizes[d] = a->sizes[order.items[d]];
        permuted->strides[d] = a->strides[order.items[d]];
    }
    return permuted;
}

_Noreturn static void fail_broadcast(const Array *a, Ints sizes)
{
    machine_stop(a->machine, RUN_UNDEFINED, "the sizes %s do not broadcast to %s",
                 sizes_text(a->machine, array_sizes(a)), sizes_text(a->machine, sizes));
}

static void place_dimension(Array *wide, size_t place, const Array *a, size_t dimension)
{
    if (a->sizes[dimension] == wide->sizes[place])
        wide->strides[place] = a->strides[dimension];
    else if (a->sizes[dimension] != 1)
        fail_broadcast(a, array_sizes(wide));
}

Array *array_expand(const Array *a, Ints sizes, Ints places)
{
    expect_one_each(a, places);
    expect_dimensions(a->machine, places, sizes.count);
    Array *wide = array_view(a, sizes);
    for (size_t d = 0; d < a->rank; d++)
        place_dimension(wide, (size_t)places.items[d], a, d);
    return wide;
}

Array *array_broadcast(Array *a, Ints sizes)
{
    if (ints_equal(array_sizes(a), sizes))
        return a;
    if (a->rank > sizes.count)
        fail_broadcast(a, sizes);
    Array *wide = array_view(a, sizes);
    for (size_t d = 0; d < a->rank; d++)
        place_dimension(wide, sizes.count - a->rank + d, a, d);
    return wide;
}

/* From the last dimensions to the first. `left` elements, `stride` apart, have been taken from the
 * old dimensions and not yet given to the new. */
static bool find_strides(const Array *old, Array *regrouped)
{
    int64_t left = 1, stride = 1;
    size_t next = old->rank;
    for (size_t d = regrouped->rank; d-- > 0;) {
        while (left % regrouped->sizes[d]) {
            if (old->sizes[--next] == 1)
                continue;
            if (left == 1)
                stride = old->strides[next];
            else if (old->strides[next] != wrapping_product(left, stride))
                return false;
            left *= old->sizes[next];
        }
        regrouped->strides[d] = stride;
        stride = wrapping_product(stride, regrouped->sizes[d]);
        left /= regrouped->sizes[d];
    }
    return true;
}

Array *array_regroup(const Array *a, Ints sizes)
{
    Machine *m = a->machine;
    int64_t count = count_elements(m, sizes);
    if (count != count_elements(m, array_sizes(a)))
        machine_stop(m, RUN_UNDEFINED, "the sizes %s and %s have different numbers of elements",
                     sizes_text(m, array_sizes(a)), sizes_text(m, sizes));
    Array *regrouped = array_view(a, sizes);
    return !count || find_strides(a, regrouped) ? regrouped : NULL;
}

Array *array_reshape(const Array *a, Ints sizes)
{
    Array *regrouped = array_regroup(a, sizes);
    return regrouped ? regrouped : array_regroup(array_copy(a), sizes);
}

/* How many places a window has in one dimension. */
static int64_t count_windows(Machine *m, int64_t whole, int64_t size, int64_t stride,
                             int64_t dilation)
{
    int64_t span;
    if (size < 0 || stride <= 0 || dilation <= 0)
        machine_stop(m, RUN_UNDEFINED, "a window needs a positive size, stride and dilation");
    if (!size)
        return whole ? whole / stride + 1 : 0;
    if (__builtin_mul_overflow(size - 1, dilation, &span) || span >= whole)
        return 0;
    return (whole - span - 1) / stride + 1;
}

Array *array_windows(const Array *a, Ints window, Ints strides, Ints dilations)
{
    expect_one_each(a, window);
    expect_one_each(a, strides);
    expect_one_each(a, dilations);
    Arena *scratch = scratch_open(a->machine->ctx);
    int64_t *sizes = arena_array(scratch, int64_t, 2 * a->rank);
    for (size_t d = 0; d < a->rank; d++) {
        sizes[d] = count_windows(a->machine, a->sizes[d], window.items[d], strides.items[d],
                                 dilations.items[d]);
        sizes[a->rank + d] = window.items[d];
    }
    Array *windows = array_view(a, (Ints){sizes, 2 * a->rank});
    scratch_close(scratch);
    for (size_t d = 0; d < a->rank; d++) {
        windows->strides[d] = wrapping_product(a->strides[d], strides.items[d]);
        windows->strides[a->rank + d] = wrapping_product(a->strides[d], dilations.items[d]);
    }
    return windows;
}
