/* array.c: make and free arrays and their storage, and reach single elements. */
#include "ir/run/code.h"
#include "ir/support/limits.h"
#include <inttypes.h>

/* So that no product of a count and a size in bytes overflows unnoticed. */
#define MOST_ELEMENTS (INT64_C(1) << 46)

bool is_element_type(Type type)
{
    if (attr_is(type, TYPE_VECTOR))
        return (uint64_t)type_element_count(type) <= UINT16_MAX &&
               is_element_type(type_element(type)) && element_size(type_element(type)) <= 16;
    return type_is_number(type) && number_width(type) <= LIMIT_FOLDED_WIDTH;
}

static size_t item_size_of(Type element)
{
    size_t lanes = element->kind == TYPE_VECTOR ? (size_t)type_element_count(element) : 1;
    return lanes * element_size(type_element(element));
}

const char *sizes_text(Machine *m, Ints numbers)
{
    Buffer out = buffer_growing(m->heap);
    for (size_t i = 0; i < numbers.count; i++)
        put_format(&out, "%s%" PRId64, i ? ", " : "", numbers.items[i]);
    return arena_format(m->heap, "[%s]", buffer_text(&out).data);
}

int64_t count_elements(Machine *m, Ints sizes)
{
    int64_t count = 1;
    bool is_empty = false, overflows = false;
    for (size_t d = 0; d < sizes.count; d++) {
        if (sizes.items[d] < 0)
            machine_stop(m, RUN_UNDEFINED, "a size in %s is negative", sizes_text(m, sizes));
        is_empty |= !sizes.items[d];
        overflows |= sizes.items[d] && __builtin_mul_overflow(count, sizes.items[d], &count);
    }
    if (overflows || count > MOST_ELEMENTS)
        machine_stop(m, RUN_PAST_LIMIT, "the sizes %s exceed the limit of 2^46 elements",
                     sizes_text(m, sizes));
    return is_empty ? 0 : count;
}

/* Storage */

static Storage *storage_create(Machine *m, Storage model)
{
    Storage *storage = heap_allocate(m, sizeof *storage);
    *storage = model;
    return storage;
}

void storage_free(Machine *m, Storage *storage)
{
    m->run.free_count += storage->references != 0;
    if (storage->shadow)
        heap_free(m, storage->shadow, storage->size);
    if (!storage->is_borrowed && !storage->is_freed)
        heap_free(m, storage->data, storage->size);
    storage->data = storage->shadow = NULL;
    storage->size = 0;
    storage->is_freed = true;
}

static void storage_release(Machine *m, Storage *storage)
{
    if (--storage->references)
        return;
    storage_free(m, storage);
    heap_free(m, storage, sizeof *storage);
}

uint64_t storage_address(Machine *m, Storage *storage)
{
    enum { PAGE_BYTES = 4096 };
    if (!storage->address) {
        storage->address = ++m->run.pages_used * PAGE_BYTES;
        m->run.pages_used += storage->size / PAGE_BYTES;
    }
    return storage->address;
}

char *storage_shadow(Machine *m, Storage *storage)
{
    if (!storage->shadow)
        storage->shadow = memset(heap_allocate(m, storage->size), 0, storage->size);
    return storage->shadow;
}

void storage_put_on_stack(Machine *m, Storage *storage)
{
    /* What nothing refers to any more can go now, so a loop of allocations does not pile up. The
     * entries of callers stay, since frames remember their counts. */
    size_t first = m->run.frame ? m->run.frame->stack_storage_count : 0;
    while (m->run.stack_storage.count > first && vec_last(&m->run.stack_storage)->references == 1)
        storage_release(m, vec_pop(&m->run.stack_storage));
    storage->lifetime = STORAGE_STACK;
    storage->references++;
    vec_push(m->heap, &m->run.stack_storage, storage);
}

void storage_leave_stack(Machine *m, size_t count)
{
    while (m->run.stack_storage.count > count) {
        Storage *storage = vec_pop(&m->run.stack_storage);
        storage_free(m, storage);
        storage_release(m, storage);
    }
}

/* References */

static size_t header_size(size_t rank)
{
    return sizeof(Array) + 2 * rank * sizeof(int64_t);
}

static void release_items(Array *tuple)
{
    for (int64_t i = 0; i < tuple->sizes[0]; i++)
        if (tuple->items[i].kind == DATUM_RUNTIME)
            array_release((Array *)tuple->items[i].runtime);
    heap_free(tuple->machine, tuple->items, (size_t)tuple->sizes[0] * sizeof(Datum));
}

void array_release(Array *a)
{
    assert(a->references);
    if (--a->references)
        return;
    if (a->storage)
        storage_release(a->machine, a->storage);
    else
        release_items(a);
    heap_free(a->machine, a, header_size(a->rank));
}

Array *array_hold(Array *a)
{
    vec_push(a->machine->heap, &a->machine->run.temporaries, a);
    return a;
}

void release_temporaries(Machine *m, size_t count)
{
    while (m->run.temporaries.count > count)
        array_release(vec_pop(&m->run.temporaries));
}

/* Making */

static bool array_as_int(const RuntimeValue *value, int64_t *number)
{
    const Array *a = (const Array *)value;
    if (a == a->machine->poison)
        machine_stop(a->machine, RUN_UNDEFINED, "it depends on poison");
    return !a->rank && array_int_at(a, array_locate(a, NULL, false), number);
}

Array *poison_create(Machine *m)
{
    Array *poison = arena_new(m->code_arena, Array);
    *poison = (Array){{common(m->ctx)->none, array_as_int}, m, .references = SIZE_MAX / 2};
    return poison;
}

static Array *header_create(Machine *m, Type element, Ints sizes, Storage *storage)
{
    Array *a = heap_allocate(m, header_size(sizes.count));
    *a = (Array){{element, array_as_int},          m, storage, .references = 1, .rank = sizes.count,
                 .strides = a->sizes + sizes.count};
    for (size_t d = 0; d < sizes.count; d++) {
        a->sizes[d] = sizes.items[d];
        a->strides[d] = 0;
    }
    if (storage)
        storage->references++;
    return array_hold(a);
}

static Array *in_order(Array *a)
{
    int64_t stride = 1;
    for (size_t d = a->rank; d-- > 0; stride *= a->sizes[d])
        a->strides[d] = stride;
    return a;
}

Array *array_new(Machine *m, Type element, Ints sizes)
{
    if (!is_element_type(element))
        machine_stop(m, RUN_UNSUPPORTED, "elements of type '%s'", attr_text(m->ctx, element));
    size_t item_size = item_size_of(element), size;
    if (__builtin_mul_overflow(count_elements(m, sizes), item_size, &size))
        size = SIZE_MAX;
    Storage model = {heap_allocate(m, size), .size = size};
    Array *a = header_create(m, element, sizes, storage_create(m, model));
    a->item_size = item_size;
    return in_order(a);
}

Array *array_poison(Machine *m, Type element, Ints sizes)
{
    Array *a = array_new(m, element, sizes);
    Storage *storage = a->storage;
    machine_spend(m, storage->size / 8);
    memset(storage->data, 0, storage->size);
    storage->shadow = memset(heap_allocate(m, storage->size), 1, storage->size);
    return a;
}

Array *array_view(const Array *of, Ints sizes)
{
    count_elements(of->machine, sizes);
    Array *a = header_create(of->machine, array_element(of), sizes, of->storage);
    a->item_size = of->item_size;
    a->origin = of->origin;
    a->offset = of->offset;
    return a;
}

Array *array_borrow(Machine *m, Type element, Ints sizes, const void *data, bool is_splat)
{
    size_t count = (size_t)count_elements(m, sizes), item_size = item_size_of(element);
    Storage model = {(char *)data, .size = (is_splat ? 1 : count) * item_size,
                     .lifetime = STORAGE_CONSTANT, .is_borrowed = true};
    Array *a = header_create(m, element, sizes, storage_create(m, model));
    a->item_size = item_size;
    return is_splat ? a : in_order(a);
}

Array *array_tuple(Machine *m, const Datum *items, size_t count)
{
    Datum *kept = heap_allocate(m, count * sizeof(Datum));
    for (size_t i = 0; i < count; i++) {
        kept[i] = items[i];
        if (items[i].kind == DATUM_RUNTIME)
            array_retain((Array *)items[i].runtime);
    }
    Array *tuple = header_create(m, common(m->ctx)->none, (Ints){&(int64_t){count}, 1}, NULL);
    tuple->items = kept;
    return tuple;
}

/* Elements */

static void check_reach(const Array *a, bool overflows, int64_t lowest, int64_t highest)
{
    int64_t item_size = (int64_t)a->item_size;
    if (a->storage->is_freed)
        machine_stop(a->machine, RUN_UNDEFINED, "memory is used after %s",
                     a->storage->lifetime == STORAGE_STACK ? "its function has returned"
                                                           : "it was freed");
    if (overflows || __builtin_mul_overflow(lowest, item_size, &lowest) ||
        __builtin_mul_overflow(highest, item_size, &highest) || lowest < -a->origin ||
        highest > (int64_t)a->storage->size - a->origin - item_size)
        machine_stop(a->machine, RUN_UNDEFINED, "an access lies outside the allocated memory");
}

static void check_writable(const Array *a)
{
    if (a->storage->lifetime == STORAGE_CONSTANT)
        machine_stop(a->machine, RUN_UNDEFINED, "a constant is written");
    if (a->storage->lifetime == STORAGE_SNAPSHOT)
        machine_stop(a->machine, RUN_UNSUPPORTED, "it writes through a map that is not linear");
}

int64_t array_check(const Array *a)
{
    int64_t count = count_elements(a->machine, array_sizes(a)), ends[2] = {a->offset, a->offset};
    bool overflows = false;
    for (size_t d = 0; d < a->rank; d++) {
        int64_t reach;
        overflows |= __builtin_mul_overflow(a->sizes[d] - 1, a->strides[d], &reach);
        overflows |= __builtin_add_overflow(ends[reach > 0], reach, &ends[reach > 0]);
    }
    if (count)
        check_reach(a, overflows, ends[0], ends[1]);
    return count;
}

int64_t array_check_writable(const Array *a)
{
    int64_t count = array_check(a);
    if (count)
        check_writable(a);
    return count;
}

int64_t array_locate(const Array *a, const int64_t *indices, bool to_write)
{
    int64_t place = a->offset, step;
    bool overflows = false;
    for (size_t d = 0; d < a->rank; d++) {
        if (indices[d] < 0 || indices[d] >= a->sizes[d])
            machine_stop(a->machine, RUN_UNDEFINED,
                         "the index %s is out of bounds for the sizes %s",
                         sizes_text(a->machine, (Ints){indices, a->rank}),
                         sizes_text(a->machine, array_sizes(a)));
        overflows |= __builtin_mul_overflow(indices[d], a->strides[d], &step);
        overflows |= __builtin_add_overflow(place, step, &place);
    }
    check_reach(a, overflows, place, place);
    if (to_write)
        check_writable(a);
    return a->origin + place * (int64_t)a->item_size;
}

bool array_is_poison_at(const Array *a, int64_t at)
{
    char any = 0;
    for (size_t i = 0; a->storage->shadow && i < a->item_size; i++)
        any |= a->storage->shadow[at + (int64_t)i];
    return any;
}

void array_load(const Array *a, int64_t at, Cell *cell)
{
    *cell = (Cell){array_is_poison_at(a, at), {0}};
    copy_item(cell_bytes(cell), a->storage->data + at, a->item_size);
}

void array_store(const Array *a, int64_t at, const Cell *cell)
{
    copy_item(a->storage->data + at, cell_bytes(cell), a->item_size);
    if (cell->poison || a->storage->shadow)
        memset(storage_shadow(a->machine, a->storage) + at, cell->poison != 0, a->item_size);
}

Integer array_bits_at(Arena *arena, const Array *a, int64_t at)
{
    return integer_load(arena, number_width(array_element(a)), a->storage->data + at);
}

bool array_int_at(const Array *a, int64_t at, int64_t *number)
{
    Type type = array_element(a);
    if (!type_is_int_or_index(type))
        return false;
    if (array_is_poison_at(a, at))
        machine_stop(a->machine, RUN_UNDEFINED, "it depends on poison");
    bool is_signed = type_signedness(type) != UNSIGNED && !type_is_signless(type, 1);
    Arena *scratch = scratch_open(a->machine->ctx);
    Integer bits = array_bits_at(scratch, a, at);
    bool fits = bits.width <= 64 || integer_fits(bits, 64, true);
    *number = (int64_t)integer_low(integer_resize(scratch, bits, 64, is_signed));
    scratch_close(scratch);
    return fits;
}

bool array_is_contiguous(const Array *a)
{
    int64_t stride = 1;
    for (size_t d = a->rank; d-- > 0; stride *= a->sizes[d])
        if (a->sizes[d] != 1 && a->strides[d] != stride)
            return false;
    return true;
}
