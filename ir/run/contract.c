/* contract.c: sums of products on machine numbers, as in a matrix product or a convolution.
 *
 * The innermost loop is one that the sum does not reduce, along which the elements lie next to each
 * other. The C compiler vectorises that, and each sum still takes its terms in order. */
#include "ir/run/execution.h"
#include "ir/run/nest.h"

enum { SUM, LEFT, RIGHT };
enum { SHORTEST_ROW = 4, PRODUCTS_PER_STEP = 4 };

typedef void RowFunction(char *sum, const char *a, const char *b, Loop row);

/* The product is a statement of its own, so that no compiler fuses it with the sum. `Wide` is what
 * the arithmetic is done in, which for integers must not overflow a signed type. */
#define ROW_FUNCTION(name, T, Wide)                                                                \
    typedef T __attribute__((may_alias, aligned(1))) name##_item;                                  \
    static ALWAYS_INLINED void name##_strided(name##_item *restrict sum, int64_t sum_stride,       \
                                              const name##_item *a, int64_t a_stride,              \
                                              const name##_item *b, int64_t b_stride, int64_t n)   \
    {                                                                                              \
        for (int64_t k = 0; k < n; k++) {                                                          \
            Wide product = (Wide)a[k * a_stride] * b[k * b_stride];                                \
            sum[k * sum_stride] = (T)(sum[k * sum_stride] + product);                              \
        }                                                                                          \
    }                                                                                              \
    static void name(char *sum, const char *a, const char *b, Loop row)                            \
    {                                                                                              \
        int64_t size = sizeof(T), s = row.steps[SUM] / size;                                       \
        int64_t l = row.steps[LEFT] / size, r = row.steps[RIGHT] / size;                           \
        name##_item *to = (name##_item *)sum;                                                      \
        const name##_item *x = (const name##_item *)a, *y = (const name##_item *)b;                \
        if (s == 1 && l == 0 && r == 1)                                                            \
            name##_strided(to, 1, x, 0, y, 1, row.size);                                           \
        else if (s == 1 && l == 1 && r == 0)                                                       \
            name##_strided(to, 1, x, 1, y, 0, row.size);                                           \
        else if (s == 0)                                                                           \
            name##_strided(to, 0, x, l, y, r, row.size);                                           \
        else                                                                                       \
            name##_strided(to, s, x, l, y, r, row.size);                                           \
    }

ROW_FUNCTION(row_of_f32, float, float)
ROW_FUNCTION(row_of_f64, double, double)
ROW_FUNCTION(row_of_i8, uint8_t, unsigned)
ROW_FUNCTION(row_of_i32, uint32_t, uint32_t)
ROW_FUNCTION(row_of_i64, uint64_t, uint64_t)

static RowFunction *row_function(Type type)
{
    if (type->kind == TYPE_FLOAT)
        return type->number == FLOAT_F32   ? row_of_f32
               : type->number == FLOAT_F64 ? row_of_f64
                                           : NULL;
    switch (type_width(type)) {
    case 8: return row_of_i8;
    case 32: return row_of_i32;
    case 64: return row_of_i64;
    default: return NULL;
    }
}

/* The dimension along which the sum's elements lie next to each other; -1 if it is too short. */
static ptrdiff_t row_dimension(const Array *sum)
{
    for (size_t d = sum->rank; d-- > 0;)
        if (sum->strides[d] == 1 && sum->sizes[d] >= SHORTEST_ROW)
            return (ptrdiff_t)d;
    return -1;
}

/* The same elements, copied so that they lie next to each other along `row`. It is the array itself
 * if they do, or if they are not used often enough to pay for that. */
static Array *packed_along(Arena *arena, Array *a, size_t row)
{
    enum { FEWEST_USES = 8 };
    if (a->strides[row] == 0 || a->strides[row] == 1)
        return a;
    int64_t *order = arena_array(arena, int64_t, a->rank);
    for (size_t d = 0; d < a->rank; d++)
        order[d] = (int64_t)(d == a->rank - 1 ? row : d + (d >= row));
    Array *distinct = array_permute(a, (Ints){order, a->rank});
    for (size_t d = 0; d < a->rank; d++)
        distinct->sizes[d] = distinct->strides[d] ? distinct->sizes[d] : 1;
    int64_t count = array_check(distinct);
    if (count > array_check(a) / FEWEST_USES || (uint64_t)count > a->storage->size / a->item_size)
        return a;
    return array_expand(array_copy(distinct), array_sizes(a), (Ints){order, a->rank});
}

static bool is_dense(const Array *a, size_t row)
{
    return a->strides[row] == 0 || a->strides[row] == 1;
}

bool contract_quickly(Array *sum, Array *a, Array *b)
{
    RowFunction *add_row = row_function(array_element(sum));
    if (!add_row)
        return false;
    machine_spend(sum->machine, (uint64_t)array_check(sum) / PRODUCTS_PER_STEP);
    Arena *scratch = scratch_open(sum->machine->ctx);
    ptrdiff_t row = row_dimension(sum);
    if (row >= 0) {
        a = packed_along(scratch, a, (size_t)row);
        b = packed_along(scratch, b, (size_t)row);
    }
    Nest nest = nest_open(scratch, (Arrays){(Array *[]){sum, a, b}, 3});
    if (row < 0 || !is_dense(a, (size_t)row) || !is_dense(b, (size_t)row)) {
        nest_merge(scratch, &nest);
        row = (ptrdiff_t)nest.depth - 1;
    }
    Loop loop = nest_remove(&nest, (size_t)row);
    machine_spend(sum->machine, (uint64_t)(array_check(sum) / loop.size) * 4);
    do
        add_row(sum->storage->data + nest.at[SUM], a->storage->data + nest.at[LEFT],
                b->storage->data + nest.at[RIGHT], loop);
    while (nest_next(&nest));
    scratch_close(scratch);
    return true;
}
