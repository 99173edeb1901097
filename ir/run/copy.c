/* copy.c: copy the elements of arrays, with their poison. */
#include "ir/run/nest.h"

static bool is_clear(const char *bytes, size_t size)
{
    return !size || (!bytes[0] && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static bool row_is_clear(const char *shadow, Loop row, size_t item_size)
{
    if (row.steps[0] == (int64_t)item_size)
        return is_clear(shadow, (size_t)row.size * item_size);
    for (int64_t i = 0; i < (row.steps[0] ? row.size : 1); i++)
        if (!is_clear(shadow + i * row.steps[0], item_size))
            return false;
    return true;
}

bool array_has_poison(const Array *a)
{
    Storage *storage = a->storage;
    int64_t count = array_check(a);
    if (!count || !storage->shadow)
        return false;
    /* A shadow that has become clear is dropped, so that no one has to look again. */
    if ((uint64_t)count * a->item_size >= storage->size) {
        machine_spend(a->machine, storage->size / 8);
        if (is_clear(storage->shadow, storage->size)) {
            heap_free(a->machine, storage->shadow, storage->size);
            storage->shadow = NULL;
            return false;
        }
    }
    machine_spend(a->machine, (uint64_t)count);
    Arena *scratch = scratch_open(a->machine->ctx);
    Nest nest = nest_open(scratch, (Arrays){(Array *[]){(Array *)a}, 1});
    nest_merge(scratch, &nest);
    Loop row = nest_remove(&nest, nest.depth - 1);
    bool is_clean;
    do
        is_clean = row_is_clear(storage->shadow + nest.at[0], row, a->item_size);
    while (is_clean && nest_next(&nest));
    scratch_close(scratch);
    return !is_clean;
}

static ALWAYS_INLINED void copy_items(char *to, int64_t to_step, const char *from,
                                      int64_t from_step, int64_t count, size_t size)
{
    for (int64_t i = 0; i < count; i++)
        memcpy(to + i * to_step, from + i * from_step, size);
}

static void copy_row(char *to, const char *from, Loop row, size_t size)
{
    int64_t to_step = row.steps[0], from_step = row.steps[1];
    if (to_step == (int64_t)size && from_step == to_step)
        memcpy(to, from, (size_t)row.size * size);
    else if (size == 1)
        copy_items(to, to_step, from, from_step, row.size, 1);
    else if (size == 2)
        copy_items(to, to_step, from, from_step, row.size, 2);
    else if (size == 4)
        copy_items(to, to_step, from, from_step, row.size, 4);
    else if (size == 8)
        copy_items(to, to_step, from, from_step, row.size, 8);
    else
        copy_items(to, to_step, from, from_step, row.size, size);
}

static void clear_row(char *to, Loop row, size_t size)
{
    if (row.steps[0] == (int64_t)size)
        memset(to, 0, (size_t)row.size * size);
    else
        for (int64_t i = 0; i < row.size; i++)
            memset(to + i * row.steps[0], 0, size);
}

static void copy_elements(const Array *target, const Array *source)
{
    Machine *m = target->machine;
    bool has_poison = array_has_poison(source);
    char *shadow = has_poison ? storage_shadow(m, target->storage) : target->storage->shadow;
    Arena *scratch = scratch_open(m->ctx);
    Nest nest = nest_open(scratch, (Arrays){(Array *[]){(Array *)target, (Array *)source}, 2});
    nest_merge(scratch, &nest);
    Loop row = nest_remove(&nest, nest.depth - 1);
    do {
        int64_t to = nest.at[0], from = nest.at[1];
        copy_row(target->storage->data + to, source->storage->data + from, row, target->item_size);
        if (has_poison)
            copy_row(shadow + to, source->storage->shadow + from, row, target->item_size);
        else if (shadow)
            clear_row(shadow + to, row, target->item_size);
    } while (nest_next(&nest));
    scratch_close(scratch);
}

void array_assign(const Array *target, const Array *source)
{
    Machine *m = target->machine;
    if (array_element(target) != array_element(source))
        machine_stop(m, RUN_UNSUPPORTED, "elements of type '%s' are stored as '%s'",
                     attr_text(m->ctx, array_element(source)),
                     attr_text(m->ctx, array_element(target)));
    if (!ints_equal(array_sizes(target), array_sizes(source)))
        machine_stop(m, RUN_UNDEFINED, "the sizes %s and %s differ",
                     sizes_text(m, array_sizes(source)), sizes_text(m, array_sizes(target)));
    int64_t count = array_check_writable(target);
    if (!count)
        return;
    machine_spend(m, (uint64_t)count * (1 + target->item_size / 16));
    copy_elements(target, target->storage == source->storage ? array_copy(source) : source);
}

Array *array_copy(const Array *a)
{
    Array *copy = array_new(a->machine, array_element(a), array_sizes(a));
    array_assign(copy, a);
    return copy;
}

Array *array_packed(Array *a)
{
    array_check(a);
    return array_is_contiguous(a) ? a : array_copy(a);
}

Array *array_own(Array *a)
{
    bool is_alone = a->references == 1 && a->storage->references == 1;
    return is_alone && a->storage->lifetime == STORAGE_VALUE ? array_packed(a) : array_copy(a);
}
