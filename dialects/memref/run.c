/* run.c: what memref.meanings needs of storage and of strides. */
#include "ir/run/execution.h"
#include "ir/terms/strides.h"

/* Storage */

/* allocate_as(type, sizes, lifetime) gives poison in the layout of the type. The lifetime is
 * "heap", "stack", or "static" for memory that lasts and may not be freed. */
static Datum allocate_as(Execution *x, const Datum *arguments)
{
    if (!attr_is(arguments[0].attr, TYPE_MEMREF))
        return NO_DATUM;
    Array *a = array_laid_out(x->m, arguments[0].attr, ints_argument(x, arguments[1]), false);
    if (attr_is_text(arguments[2].attr, "stack"))
        storage_put_on_stack(x->m, a->storage);
    else if (attr_is_text(arguments[2].attr, "static"))
        a->storage->lifetime = STORAGE_VALUE;
    else if (!attr_is_text(arguments[2].attr, "heap"))
        return NO_DATUM;
    return datum_array(a);
}

/* frozen(memref) gives it back, and forbids writing to it. Stack memory has to stay what it is. */
static Datum frozen(UNUSED Execution *x, const Datum *arguments)
{
    Storage *storage = array_argument(arguments[0])->storage;
    if (storage->lifetime == STORAGE_STACK)
        return NO_DATUM;
    storage->lifetime = STORAGE_CONSTANT;
    return arguments[0];
}

/* free(memref) frees all the storage that it is a view of. */
static Datum free_storage(Execution *x, const Datum *arguments)
{
    Storage *storage = array_argument(arguments[0])->storage;
    if (storage->lifetime != STORAGE_HEAP)
        machine_stop(x->m, RUN_UNDEFINED, "memory that is not from the heap is freed");
    if (storage->is_freed)
        machine_stop(x->m, RUN_UNDEFINED, "memory is freed twice");
    storage_free(x->m, storage);
    return datum_bool(true);
}

/* address(memref) is the same for all views of one allocation. */
static Datum address(Execution *x, const Datum *arguments)
{
    return datum_int((int64_t)storage_address(x->m, array_argument(arguments[0])->storage));
}

/* Strides */

static Datum offset_of(UNUSED Execution *x, const Datum *arguments)
{
    return datum_int(array_argument(arguments[0])->offset);
}

static Datum strides_of(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    return datum_ints(&x->eval, (Ints){a->strides, a->rank});
}

/* restride(memref, offset, sizes, strides). Only an access has to stay inside the storage. */
static Datum restride(Execution *x, const Datum *arguments)
{
    Ints sizes = ints_argument(x, arguments[2]), strides = ints_argument(x, arguments[3]);
    if (sizes.count != strides.count)
        return NO_DATUM;
    Array *view = array_view(array_argument(arguments[0]), sizes);
    view->offset = arguments[1].number;
    for (size_t d = 0; d < strides.count; d++)
        view->strides[d] = strides.items[d];
    return datum_array(view);
}

/* laid_as(memref, type) checks its layout. Strides that cannot matter, as along a size of 1, become
 * those of the type, since a program can ask for them. Poison stays poison. */
static Datum laid_as(Execution *x, const Datum *arguments)
{
    if (arguments[0].kind == DATUM_RUNTIME && arguments[0].runtime == &x->m->poison->value)
        return arguments[0];
    const Array *a = expect_array(x->m, arguments[0], NULL);
    Type type = arguments[1].attr;
    Strides stated;
    if (!memref_strides(x->eval.arena, type, &stated) || stated.strides.count != a->rank)
        return arguments[0];
    if (!array_has_layout(a, type))
        machine_stop(x->m, RUN_UNDEFINED,
                     "a value of type '%s' has the strides %s and the offset %lld",
                     attr_text(x->m->ctx, type), sizes_text(x->m, (Ints){a->strides, a->rank}),
                     (long long)a->offset);
    Array *view = array_view(a, array_sizes(a));
    view->offset = stated.offset == DYNAMIC ? a->offset : stated.offset;
    for (size_t d = 0; d < a->rank; d++)
        view->strides[d] =
            stated.strides.items[d] == DYNAMIC ? a->strides[d] : stated.strides.items[d];
    return datum_array(view);
}

/* from_bytes(memref, shift, type, sizes) reads its bytes as elements of the type, in row-major
 * order. A start so far off that sums with it could overflow gives poison. */
static Datum from_bytes(Execution *x, const Datum *arguments)
{
    const int64_t farthest = INT64_C(1) << 60;
    const Array *bytes = array_argument(arguments[0]);
    const Array *model = array_new(x->m, type_element(arguments[2].attr), (Ints){0});
    Array *view = array_view(bytes, ints_argument(x, arguments[3]));
    if (__builtin_add_overflow(array_start(bytes), arguments[1].number, &view->origin) ||
        view->origin < -farthest || view->origin > farthest)
        return datum_array(x->m->poison);
    view->value.element = array_element(model);
    view->item_size = model->item_size;
    view->offset = 0;
    int64_t stride = 1;
    for (size_t d = view->rank; d-- > 0; stride *= view->sizes[d])
        view->strides[d] = stride;
    return datum_array(view);
}

const RunFunction memref_run_functions[] = {
    {"memref.allocate_as", TAKES(ARG_TYPE, ARG_INTS, ARG_STRING), .run = allocate_as},
    {"memref.frozen", TAKES(ARG_ARRAY), .run = frozen},
    {"memref.free", TAKES(ARG_ARRAY), .run = free_storage},
    {"memref.address", TAKES(ARG_ARRAY), .run = address},
    {"memref.offset_of", TAKES(ARG_ARRAY), .run = offset_of},
    {"memref.strides_of", TAKES(ARG_ARRAY), .run = strides_of},
    {"memref.restride", TAKES(ARG_ARRAY, ARG_INT, ARG_INTS, ARG_INTS), .run = restride},
    {"memref.laid_as", TAKES(ARG_ANY, ARG_TYPE), .run = laid_as},
    {"memref.from_bytes", TAKES(ARG_ARRAY, ARG_INT, ARG_TYPE, ARG_INTS), .run = from_bytes},
    {0},
};
