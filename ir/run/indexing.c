/* indexing.c: reach elements through arrays of indices, and through affine maps. */
#include "ir/run/execution.h"
#include "ir/run/nest.h"
#include "ir/terms/affine.h"

/* Arrays of indices */

/* A walk over the points of some arrays. First come the indices into `target`, then `values`, and
 * then the mask, if there is one. */
typedef struct Indexing {
    const Array *target;
    Array **arrays;
    const Array *values, *mask;
    int64_t *point;
    Nest nest;
} Indexing;

/* False if there are no points. */
static bool indexing_open(Arena *arena, Indexing *walk, Arrays indices, Array *values, Array *mask)
{
    Machine *m = values->machine;
    size_t rank = walk->target->rank, count = rank + (mask ? 2 : 1);
    if (indices.count != rank)
        machine_stop(m, RUN_UNDEFINED, "%zu indices are given for the sizes %s", indices.count,
                     sizes_text(m, array_sizes(walk->target)));
    if (array_element(values) != array_element(walk->target))
        machine_stop(m, RUN_UNSUPPORTED, "the types of the elements differ");
    walk->arrays = arena_array(arena, Array *, count);
    walk->point = arena_array(arena, int64_t, rank);
    for (size_t k = 0; k < count; k++) {
        Array *given = k < rank ? indices.items[k] : k == rank ? values : mask;
        walk->arrays[k] = array_broadcast(given, array_sizes(values));
        if (!array_check(walk->arrays[k]))
            return false;
    }
    walk->values = values;
    walk->mask = mask ? walk->arrays[rank + 1] : NULL;
    machine_spend(m, (uint64_t)array_check(values) * 4 * count);
    walk->nest = nest_open(arena, (Arrays){walk->arrays, count});
    return true;
}

static int64_t int_at(const Array *a, int64_t at)
{
    int64_t number;
    if (!array_int_at(a, at, &number))
        machine_stop(a->machine, RUN_UNSUPPORTED, "an index or a mask is no integer of 64 bits");
    return number;
}

/* Where the current point leads in the target; -1 if it is masked off. */
static int64_t indexing_locate(const Indexing *walk, bool to_write)
{
    size_t rank = walk->target->rank;
    if (walk->mask && !int_at(walk->mask, walk->nest.at[rank + 1]))
        return -1;
    for (size_t d = 0; d < rank; d++)
        walk->point[d] = int_at(walk->arrays[d], walk->nest.at[d]);
    return array_locate(walk->target, walk->point, to_write);
}

/* Copies between the target and `values`, at each point that the mask allows. */
static void transfer(const Array *target, Arrays indices, Array *values, Array *mask, bool writes)
{
    Arena *scratch = scratch_open(target->machine->ctx);
    Cell *cell = arena_alloc(scratch, cell_size(target->item_size));
    Indexing walk = {.target = target};
    for (bool more = indexing_open(scratch, &walk, indices, values, mask); more;
         more = nest_next(&walk.nest)) {
        int64_t there = indexing_locate(&walk, writes), here = walk.nest.at[target->rank];
        if (there < 0)
            continue;
        array_load(writes ? values : target, writes ? here : there, cell);
        array_store(writes ? target : values, writes ? there : here, cell);
    }
    scratch_close(scratch);
}

Array *array_take(const Array *a, Arrays indices)
{
    Array *taken = array_new(a->machine, array_element(a), joint_sizes(a->machine, indices));
    transfer(a, indices, taken, NULL, false);
    return taken;
}

/* take(array, indices, mask?, otherwise?). `otherwise` gives the sizes too. */
static Datum take(Execution *x, const Datum *arguments)
{
    const Array *a = array_argument(arguments[0]);
    Arrays indices = arrays_argument(x, arguments[1]);
    if (!arguments[3].kind)
        return arguments[2].kind ? NO_DATUM : datum_array(array_take(a, indices));
    Array *taken = array_copy(array_argument(arguments[3]));
    transfer(a, indices, taken, array_argument(arguments[2]), false);
    return datum_array(taken);
}

/* put(array, indices, values, mask?) gives the array. Later points win. */
static Datum put(Execution *x, const Datum *arguments)
{
    transfer(array_argument(arguments[0]), arrays_argument(x, arguments[1]),
             array_argument(arguments[2]), array_argument(arguments[3]), true);
    return arguments[0];
}

static Array *counting(Machine *m, int64_t size)
{
    Array *a = array_new(m, common(m->ctx)->index, (Ints){&size, 1});
    machine_spend(m, (uint64_t)size);
    for (int64_t k = 0; k < size; k++)
        memcpy(a->storage->data + k * (int64_t)sizeof k, &k, sizeof k);
    return a;
}

static Datum iota_along(Machine *m, Ints sizes, int64_t dimension)
{
    if ((uint64_t)dimension >= sizes.count)
        return NO_DATUM;
    return datum_array(
        array_expand(counting(m, sizes.items[dimension]), sizes, (Ints){&dimension, 1}));
}

/* iota(sizes, dimension) */
static Datum iota(Execution *x, const Datum *arguments)
{
    return iota_along(x->m, ints_argument(x, arguments[0]), arguments[1].number);
}

/* Affine maps. Compilers take it that they do not overflow, and regroup their terms freely. So a
 * lenient run gives poison there, and any other wraps around, which no regrouping changes. */

static Datum binary(Eval *eval, Operator operation, Datum a, Datum b)
{
    bool is_lenient = eval->interpreter && ((Execution *)eval)->m->options.lenient;
    unsigned flags = is_lenient && operation <= BINARY_MULTIPLY ? PROMISE_NO_SIGNED_WRAP : 0;
    return eval_primitive(eval, (Primitive){operation, .flags = flags}, (Datum[]){a, b});
}

static Datum is_in_order(Eval *eval, Datum a, unsigned orders, int64_t b)
{
    return eval_primitive(eval, (Primitive){BINARY_COMPARE, .detail = orders},
                          (Datum[]){a, datum_int(b)});
}

static Datum divide(Eval *eval, Attr expr, Datum a, Datum b)
{
    Attr divisor = expr->children[1];
    if (divisor->kind != AFFINE_CONSTANT || divisor->number <= 0)
        b = binary(eval, BINARY_UNLESS, b, is_in_order(eval, b, ORDER_LESS, 1));
    /* Lowerings round up by negating the dividend, which overflows for the lowest index. */
    if (expr->kind == AFFINE_CEIL_DIV)
        a = binary(eval, BINARY_UNLESS, a, is_in_order(eval, a, ORDER_EQUAL, INT64_MIN));
    if (expr->kind != AFFINE_MOD)
        return binary(
            eval, expr->kind == AFFINE_CEIL_DIV ? BINARY_CEIL_DIVIDE : BINARY_FLOOR_DIVIDE, a, b);
    Datum rest = binary(eval, BINARY_REMAINDER, a, b);
    Datum choices[] = {is_in_order(eval, rest, ORDER_LESS, 0), binary(eval, BINARY_ADD, rest, b),
                       rest};
    return eval_primitive(eval, (Primitive){.operation = TERNARY_CHOOSE}, choices);
}

static Datum affine_value(Eval *eval, Attr expr, const Datum *dims, const Datum *symbols)
{
    eval_spend(eval, 16);
    if (expr->kind == AFFINE_CONSTANT)
        return datum_attr(attr_integer(eval->ctx, common(eval->ctx)->index, expr->number));
    if (!affine_is_binary(expr))
        return (expr->kind == AFFINE_DIM ? dims : symbols)[expr->number];
    Datum a = affine_value(eval, expr->children[0], dims, symbols);
    Datum b = affine_value(eval, expr->children[1], dims, symbols);
    if (expr->kind == AFFINE_ADD || expr->kind == AFFINE_MUL)
        return binary(eval, expr->kind == AFFINE_ADD ? BINARY_ADD : BINARY_MULTIPLY, a, b);
    return divide(eval, expr, a, b);
}

static Datum map_values(Eval *eval, Attr map, Datum inputs)
{
    bool is_set = attr_is(map, ATTR_INTEGER_SET);
    if ((!is_set && !attr_is(map, ATTR_AFFINE_MAP)) || inputs.count != affine_input_count(map))
        return NO_DATUM;
    const Datum *symbols = inputs.count ? inputs.items + affine_dim_count(map) : NULL;
    Datum *items = eval_new_items(eval, map->count);
    for (size_t k = 0; k < map->count; k++) {
        items[k] = affine_value(eval, map->children[k], inputs.items, symbols);
        if (is_set)
            items[k] =
                is_in_order(eval, items[k],
                            ORDER_EQUAL | (integer_set_equalities(map)[k] ? 0 : ORDER_GREATER), 0);
    }
    return datum_list(items, map->count);
}

/* apply_map(map, inputs) gives a list: an index for each result, or for a set, a boolean for each
 * constraint. */
static Datum apply_map(Eval *eval, const Datum *arguments)
{
    return map_values(eval, arguments[0].attr, arguments[1]);
}

/* Adds `factor` times a linear expression to `terms`: one for each dimension, then the constant. */
static bool add_terms(Attr expr, int64_t factor, int64_t *terms, size_t rank)
{
    if (expr->kind == AFFINE_ADD)
        return add_terms(expr->children[0], factor, terms, rank) &&
               add_terms(expr->children[1], factor, terms, rank);
    if (expr->kind == AFFINE_MUL)
        return expr->children[1]->kind == AFFINE_CONSTANT &&
               !__builtin_mul_overflow(factor, expr->children[1]->number, &factor) &&
               add_terms(expr->children[0], factor, terms, rank);
    if (expr->kind == AFFINE_CONSTANT)
        return !__builtin_mul_overflow(factor, expr->number, &factor) &&
               !__builtin_add_overflow(terms[rank], factor, &terms[rank]);
    return expr->kind == AFFINE_DIM &&
           !__builtin_add_overflow(terms[expr->number], factor, &terms[expr->number]);
}

static bool stays_below(const int64_t *terms, Ints sizes, int64_t size)
{
    int64_t ends[2] = {terms[sizes.count], terms[sizes.count]}, reach;
    for (size_t d = 0; d < sizes.count; d++)
        if (__builtin_mul_overflow(terms[d], sizes.items[d] - 1, &reach) ||
            __builtin_add_overflow(ends[reach > 0], reach, &ends[reach > 0]))
            return false;
    return ends[0] >= 0 && ends[1] < size;
}

/* NULL unless the map is linear. */
static Array *linear_view(Execution *x, const Array *a, Ints sizes, Attr map)
{
    Array *view = array_view(a, sizes);
    bool is_empty = !count_elements(x->m, sizes);
    for (size_t r = 0; r < a->rank && !is_empty; r++) {
        int64_t *terms = arena_array(x->eval.arena, int64_t, sizes.count + 1);
        machine_spend(x->m, map->children[r]->weight);
        if (!add_terms(map->children[r], 1, terms, sizes.count))
            return NULL;
        if (!stays_below(terms, sizes, a->sizes[r]))
            machine_stop(x->m, RUN_UNDEFINED, "loops of the sizes %s reach outside the sizes %s",
                         sizes_text(x->m, sizes), sizes_text(x->m, array_sizes(a)));
        uint64_t stride = (uint64_t)a->strides[r];
        view->offset = (int64_t)((uint64_t)view->offset + (uint64_t)terms[sizes.count] * stride);
        for (size_t d = 0; d < sizes.count; d++)
            view->strides[d] = (int64_t)((uint64_t)view->strides[d] + (uint64_t)terms[d] * stride);
    }
    return view;
}

/* A copy, which may not be written since that would not reach the array. */
static Array *mapped_copy(Execution *x, const Array *a, Ints sizes, Attr map)
{
    Datum *dims = eval_new_items(&x->eval, sizes.count);
    for (size_t d = 0; d < sizes.count; d++)
        dims[d] = iota_along(x->m, sizes, (int64_t)d);
    Datum values = map_values(&x->eval, map, datum_list(dims, sizes.count));
    Array **indices = arena_array(x->eval.arena, Array *, values.count);
    for (size_t r = 0; r < values.count; r++)
        indices[r] = array_broadcast(expect_array(x->m, values.items[r], NULL), sizes);
    Array *copy = array_take(a, (Arrays){indices, values.count});
    copy->storage->lifetime = STORAGE_SNAPSHOT;
    return copy;
}

Array *array_indexed(Execution *x, const Array *a, Ints sizes, Attr map)
{
    if (!attr_is(map, ATTR_AFFINE_MAP) || affine_dim_count(map) != sizes.count ||
        affine_symbol_count(map) || map->count != a->rank)
        return NULL;
    Array *view = linear_view(x, a, sizes, map);
    return view ? view : mapped_copy(x, a, sizes, map);
}

/* indexed(array, sizes, map) has, at each point of those sizes, the element that the map gives. */
static Datum indexed(Execution *x, const Datum *arguments)
{
    Array *view = array_indexed(x, array_argument(arguments[0]), ints_argument(x, arguments[1]),
                                arguments[2].attr);
    return view ? datum_array(view) : NO_DATUM;
}

const RunFunction indexing_run_functions[] = {
    {"take", TAKES(ARG_ARRAY, ARG_ARRAYS, ARG_ARRAY | ARG_OPTIONAL, ARG_ARRAY | ARG_OPTIONAL),
     .run = take},
    {"put", TAKES(ARG_ARRAY, ARG_ARRAYS, ARG_ARRAY, ARG_ARRAY | ARG_OPTIONAL), .run = put},
    {"iota", TAKES(ARG_INTS, ARG_INT), .run = iota},
    {"apply_map", TAKES(ARG_ATTR, ARG_LIST), .function = apply_map},
    {"indexed", TAKES(ARG_ARRAY, ARG_INTS, ARG_ATTR), .run = indexed},
    {0},
};
