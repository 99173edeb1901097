/* access.c: `load` and `store`, which reach one element, and `size_of` and `own`, which go with
 * them in inner loops.
 *
 * Traced, each is one instruction. That handles the usual case, and leaves all else, every error
 * too, to the functions of array.c. */
#include "ir/run/execution.h"
#include <inttypes.h>

/* While the op runs */

static int64_t locate(Execution *x, const Array *a, Datum indices, bool to_write)
{
    if (indices.count != a->rank)
        machine_stop(x->m, RUN_UNDEFINED, "%u indices are given for the sizes %s", indices.count,
                     sizes_text(x->m, array_sizes(a)));
    return array_locate(a, ints_argument(x, indices).items, to_write);
}

/* load(array, indices) */
static Datum load(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    return datum_array(array_copy(array_element_at(a, locate(x, a, arguments[1], false))));
}

/* store(array, indices, value) gives the array. */
static Datum store(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    array_assign(array_element_at(a, locate(x, a, arguments[1], true)),
                 expect_array(x->m, arguments[2], type_element(array_element(a))));
    return arguments[0];
}

/* Instructions. `a` is the array, `to` the number, and `data` has the Registers of the indices. The
 * first two of those are in `b` and `c` too. */

enum { ANY_RANK = -1 };

NOT_INLINED static const Instr *access_slowly(const Instr *i, char *cells, Machine *m,
                                              bool is_store)
{
    const Registers *indices = i->data;
    const Array *a = cell_at(i->a)->array;
    Arena *scratch = scratch_open(m->ctx);
    int64_t *point = arena_array(scratch, int64_t, indices->count);
    m->run.op = i->op;
    machine_spend(m, 10);
    if (!a)
        machine_stop(m, RUN_UNDEFINED, "an operand is poison");
    for (size_t d = 0; d < indices->count; d++) {
        if (cell_at(indices->items[d].offset)->poison)
            machine_stop(m, RUN_UNDEFINED, "an index is poison");
        point[d] = (int64_t)cell_at(indices->items[d].offset)->bits;
    }
    int64_t at = array_locate(a, point, is_store);
    if (is_store)
        array_store(a, at, cell_at(i->to));
    else
        array_load(a, at, cell_at(i->to));
    scratch_close(scratch);
    return NEXT_INSTR;
}

/* Where the element is, if all is well; otherwise past the end of any storage. */
static ALWAYS_INLINED uint64_t place_of(const Instr *i, char *cells, const Array *a, size_t size,
                                        int rank)
{
    const Registers *indices = i->data;
    uint64_t place = (uint64_t)a->offset;
    size_t count = rank == ANY_RANK ? indices->count : (size_t)rank;
    for (size_t d = 0; d < count; d++) {
        const Cell *index = cell_at(rank == ANY_RANK ? indices->items[d].offset : d ? i->c : i->b);
        if (unlikely(index->poison || index->bits >= (uint64_t)a->sizes[d]))
            return INT64_MAX;
        place += index->bits * (uint64_t)a->sizes[count + d]; /* the stride, without a pointer */
    }
    return (uint64_t)a->origin + place * size;
}

static ALWAYS_INLINED const Instr *access_word(const Instr *i, char *cells, Machine *m,
                                               bool is_store, size_t size, int rank)
{
    const Array *a = cell_at(i->a)->array;
    if (unlikely(!a))
        return access_slowly(i, cells, m, is_store);
    Cell *cell = cell_at(i->to);
    const Storage *storage = a->storage;
    uint64_t at = place_of(i, cells, a, size, rank), bits = 0, poison = 0;
    if (unlikely(at >= storage->size || size > storage->size - at) ||
        (is_store && unlikely(cell->poison || !storage_is_writable(storage))))
        return access_slowly(i, cells, m, is_store);
    if (is_store) {
        char *shadow = storage->shadow;
        memcpy(storage->data + at, &cell->bits, size);
        if (shadow)
            memset(shadow + at, 0, size);
    } else {
        memcpy(&bits, storage->data + at, size);
        if (storage->shadow)
            memcpy(&poison, storage->shadow + at, size);
        *(volatile uint64_t *)&cell->bits = bits;
        cell->poison = poison;
    }
    return NEXT_INSTR;
}

#define ACCESS(name, is_store, size, rank)                                                         \
    static const Instr *name(const Instr *i, char *cells, Machine *m)                              \
    {                                                                                              \
        return (size) ? access_word(i, cells, m, is_store, size, rank)                             \
                      : access_slowly(i, cells, m, is_store);                                      \
    }
#define ACCESSES(name, size, rank)                                                                 \
    ACCESS(load_##name, false, size, rank) ACCESS(store_##name, true, size, rank)

ACCESSES(any, 0, ANY_RANK)
ACCESSES(1, 1, ANY_RANK)
ACCESSES(2, 2, ANY_RANK)
ACCESSES(4, 4, ANY_RANK)
ACCESSES(8, 8, ANY_RANK)
ACCESSES(4_in_row, 4, 1)
ACCESSES(8_in_row, 8, 1)
ACCESSES(4_in_matrix, 4, 2)
ACCESSES(8_in_matrix, 8, 2)

static Handler *handler_for(bool is_store, size_t size, size_t rank)
{
#define EITHER(name) (is_store ? store_##name : load_##name)
    switch (size) {
    case 1: return EITHER(1);
    case 2: return EITHER(2);
    case 4: return rank == 1 ? EITHER(4_in_row) : rank == 2 ? EITHER(4_in_matrix) : EITHER(4);
    case 8: return rank == 1 ? EITHER(8_in_row) : rank == 2 ? EITHER(8_in_matrix) : EITHER(8);
    default: return EITHER(any);
    }
}

static bool are_indices(Registers indices)
{
    for (size_t d = 0; d < indices.count; d++)
        if (indices.items[d].holding != HOLDS_NUMBER ||
            type_element(indices.items[d].type)->kind != TYPE_INDEX)
            return false;
    return true;
}

static Datum trace_access(Execution *x, const Datum *arguments, bool is_store)
{
    Compiler *c = x->compiler;
    Register array, number;
    Registers *indices = arena_new(x->m->code_arena, Registers);
    if (!traced_register(x, arguments[0], NULL, &array) ||
        !traced_registers(x, arguments[1], common(x->m->ctx)->index, indices) ||
        !are_indices(*indices))
        return NO_DATUM;
    Type element = type_element(array.type);
    if (array.holding == HOLDS_NUMBER && !indices->count && !is_store)
        return arguments[0];
    if (array.holding != HOLDS_ARRAY || !type_is_ranked(array.type) || !type_is_number(element) ||
        type_rank(array.type) != indices->count)
        return NO_DATUM;
    if (!is_store)
        number = register_new(c, element);
    else if (!traced_register(x, arguments[2], element, &number) ||
             number.holding != HOLDS_NUMBER || type_element(number.type) != element)
        return NO_DATUM;
    emit(c, (Instr){handler_for(is_store, element_size(element), indices->count), number.offset,
                    array.offset, indices->count > 0 ? indices->items[0].offset : 0,
                    indices->count > 1 ? indices->items[1].offset : 0, .data = indices});
    return is_store ? arguments[0] : datum_traced(x, number);
}

static Datum trace_load(Execution *x, const Datum *arguments)
{
    return trace_access(x, arguments, false);
}

static Datum trace_store(Execution *x, const Datum *arguments)
{
    return trace_access(x, arguments, true);
}

/* Sizes and ownership */

static int64_t size_along(Machine *m, const Array *a, int64_t dimension)
{
    if ((uint64_t)dimension >= a->rank)
        machine_stop(m, RUN_UNDEFINED, "the sizes %s have no dimension %" PRId64,
                     sizes_text(m, array_sizes(a)), dimension);
    return a->sizes[dimension];
}

/* size_of(array, dimension) */
static Datum size_of(Execution *x, const Datum *arguments)
{
    int64_t dimension;
    if (!datum_as_int(arguments[1], &dimension))
        return NO_DATUM;
    int64_t size = size_along(x->m, array_argument(arguments[0]), dimension);
    return datum_array(array_of_cell(x->m, common(x->m->ctx)->index, &(Cell){0, {(uint64_t)size}}));
}

static const Instr *read_size(const Instr *i, char *cells, Machine *m)
{
    const Array *a = cell_at(i->a)->array;
    const Cell *dimension = cell_at(i->b);
    m->run.op = i->op;
    if (unlikely(dimension->poison))
        machine_stop(m, RUN_UNDEFINED, "an index is poison");
    *cell_at(i->to) = (Cell){!a, {a ? (uint64_t)size_along(m, a, (int64_t)dimension->bits) : 0}};
    return NEXT_INSTR;
}

static bool traced_array(Execution *x, Datum datum, Register *array)
{
    return traced_register(x, datum, NULL, array) && array->holding == HOLDS_ARRAY &&
           type_is_shaped(array->type);
}

static Datum trace_size_of(Execution *x, const Datum *arguments)
{
    Type index = common(x->m->ctx)->index;
    Register array, dimension;
    if (!traced_array(x, arguments[0], &array) ||
        !traced_register(x, arguments[1], index, &dimension) ||
        !are_indices((Registers){&dimension, 1}))
        return NO_DATUM;
    Register to = register_new(x->compiler, index);
    emit(x->compiler, (Instr){read_size, to.offset, array.offset, .b = dimension.offset});
    return datum_traced(x, to);
}

static Datum own(UNUSED Execution *x, const Datum *arguments)
{
    return datum_array(array_own(array_argument(arguments[0])));
}

/* The register `to` has a reference of its own. */
static const Instr *own_in_place(const Instr *i, char *cells, Machine *m)
{
    Cell *cell = cell_at(i->to);
    size_t temporaries = m->run.temporaries.count;
    m->run.op = i->op;
    if (unlikely(!cell->array))
        machine_stop(m, RUN_UNDEFINED, "an operand is poison");
    Array *owned = array_retain(array_own(cell->array));
    array_release(cell->array);
    cell->array = owned;
    release_temporaries(m, temporaries);
    return NEXT_INSTR;
}

static Datum trace_own(Execution *x, const Datum *arguments)
{
    Register from;
    if (!traced_array(x, arguments[0], &from))
        return NO_DATUM;
    Register to = register_new(x->compiler, from.type);
    emit_moves(x->compiler, (Registers){&to, 1}, (Registers){&from, 1});
    emit(x->compiler, (Instr){own_in_place, .to = to.offset});
    to.is_last_use = true;
    return datum_traced(x, to);
}

const RunFunction access_run_functions[] = {
    {"size_of", TAKES(ARG_ARRAY, ARG_ANY), .run = size_of, .trace = trace_size_of},
    {"own", TAKES(ARG_ARRAY), .run = own, .trace = trace_own},
    {"load", TAKES(ARG_ARRAY, ARG_INTS), .run = load, .trace = trace_load},
    {"store", TAKES(ARG_ARRAY, ARG_INTS, ARG_ANY), .run = store, .trace = trace_store},
    {0},
};
