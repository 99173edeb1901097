/* run_algebra.c: for meanings, triangular matrices, the Fourier transform and einsum's notation.
 *
 * Elements are complex numbers of f64. The meanings convert to those and back, and turn each other
 * form of an op into the one that is here. */
#include "ir/run/execution.h"
#include <complex.h>
#include <math.h>

typedef double complex Number;

/* A copy in row-major order, to work on in place. */
static Array *working_copy(const Array *a)
{
    Machine *m = a->machine;
    if (array_element(a) != type_complex(m->ctx, type_float(m->ctx, FLOAT_F64)))
        machine_stop(m, RUN_UNSUPPORTED, "it is not defined on such operands");
    if (array_has_poison(a))
        machine_stop(m, RUN_UNDEFINED, "it depends on poison");
    return array_copy(a);
}

static Number *numbers_of(const Array *copy)
{
    return (Number *)(void *)copy->storage->data;
}

/* Triangular matrices */

static int64_t side_of_square(const Array *a)
{
    if (a->rank < 2 || a->sizes[a->rank - 1] != a->sizes[a->rank - 2])
        machine_stop(a->machine, RUN_UNDEFINED, "the sizes %s are not those of square matrices",
                     sizes_text(a->machine, array_sizes(a)));
    return a->sizes[a->rank - 1];
}

static void factor(Machine *m, Number *a, int64_t n)
{
    for (int64_t i = 0; i < n; i++) {
        machine_spend(m, (uint64_t)(n + i * i));
        for (int64_t j = 0; j <= i; j++) {
            Number rest = a[i * n + j];
            for (int64_t k = 0; k < j; k++)
                rest -= a[i * n + k] * conj(a[j * n + k]);
            a[i * n + j] = j < i ? rest / creal(a[j * n + j]) : sqrt(creal(rest));
        }
        for (int64_t j = i + 1; j < n; j++)
            a[i * n + j] = 0;
    }
}

/* cholesky(matrices) reads and gives lower triangles. */
static Datum cholesky(Execution *x, const Datum *arguments)
{
    Array *a = working_copy(array_argument(arguments[0]));
    int64_t n = side_of_square(a), count = array_check(a);
    for (int64_t first = 0; first < count; first += n * n)
        factor(x->m, numbers_of(a) + first, n);
    return datum_array(a);
}

/* Dividing each part keeps the infinities of a real matrix from turning into NaNs. */
static Number quotient(Number a, Number b)
{
    return cimag(b) == 0 ? a / creal(b) : a / b;
}

static void solve(Machine *m, const Number *a, Number *b, int64_t n, int64_t columns, bool is_unit)
{
    for (int64_t i = 0; i < n; i++) {
        Number *row = b + i * columns;
        machine_spend(m, (uint64_t)((i + 1) * columns));
        for (int64_t k = 0; k < i; k++)
            for (int64_t j = 0; j < columns; j++)
                row[j] -= a[i * n + k] * b[k * columns + j];
        for (int64_t j = 0; j < columns && !is_unit; j++)
            row[j] = quotient(row[j], a[i * n + i]);
    }
}

/* substitute(a, b, is_unit) solves `a x = b` for the lower triangles of `a`. With `is_unit`, their
 * diagonals count as ones. */
static Datum substitute(Execution *x, const Datum *arguments)
{
    Array *a = working_copy(array_argument(arguments[0]));
    Array *b = working_copy(array_argument(arguments[1]));
    int64_t n = side_of_square(a), count = array_check(b);
    if (a->rank != b->rank ||
        !ints_equal((Ints){a->sizes, a->rank - 1}, (Ints){b->sizes, b->rank - 1}))
        machine_stop(x->m, RUN_UNDEFINED, "the sizes of its matrices do not fit together");
    int64_t columns = b->sizes[b->rank - 1];
    for (int64_t k = 0; k * n * columns < count; k++)
        solve(x->m, numbers_of(a) + k * n * n, numbers_of(b) + k * n * columns, n, columns,
              arguments[2].number);
    return datum_array(b);
}

/* The Fourier transform, by Cooley and Tukey's method for any length */

typedef struct Transform {
    Machine *m;
    int64_t length;
    Number *roots, *spare; /* of that length; roots[k] is k clockwise steps around the circle */
} Transform;

/* Whole quarter turns are taken out, so that they are exact. */
static Number root_of_unity(int64_t k, int64_t n)
{
    double angle = acos(0) * (double)(4 * k % n) / (double)n;
    Number root = cos(angle) - sin(angle) * I;
    for (int64_t quarters = 4 * k / n; quarters > 0; quarters--)
        root = cimag(root) - creal(root) * I;
    return root;
}

static int64_t least_factor(int64_t n)
{
    for (int64_t p = 2; p * p <= n; p++)
        if (n % p == 0)
            return p;
    return n;
}

/* Transforms `p` interleaved parts, each of `n / p` elements, and then combines those. */
static void transform(const Transform *t, Number *to, const Number *from, int64_t stride, int64_t n)
{
    if (n == 1) {
        *to = *from;
        return;
    }
    int64_t p = least_factor(n), part = n / p;
    for (int64_t r = 0; r < p; r++)
        transform(t, to + r * part, from + r * stride, stride * p, part);
    for (int64_t k = 0; k < n; k++) {
        machine_spend(t->m, 4 * (uint64_t)p);
        Number sum = to[k % part];
        for (int64_t r = 1, turn = k; r < p; r++, turn = (turn + k) % n)
            sum += to[r * part + k % part] * t->roots[turn * (t->length / n)];
        t->spare[k] = sum;
    }
    memcpy(to, t->spare, (size_t)n * sizeof *to);
}

static void transform_along(Array *a, size_t dimension)
{
    Machine *m = a->machine;
    int64_t n = a->sizes[dimension], stride = a->strides[dimension], count = array_check(a);
    machine_spend(m, (uint64_t)(count + 20 * n));
    Number *line = numbers_of(array_new(m, array_element(a), (Ints){(int64_t[]){3, n}, 2}));
    Transform t = {m, n, line + n, line + 2 * n};
    for (int64_t k = 0; k < n; k++)
        t.roots[k] = root_of_unity(k, n);
    for (int64_t i = 0; i < count / n; i++) {
        Number *first = numbers_of(a) + i / stride * stride * n + i % stride;
        transform(&t, line, first, stride, n);
        for (int64_t k = 0; k < n; k++)
            first[k * stride] = line[k];
    }
}

/* fourier(array, dimensions) is the forward transform, not scaled. */
static Datum fourier(Execution *x, const Datum *arguments)
{
    Array *a = working_copy(array_argument(arguments[0]));
    Ints dimensions = ints_argument(x, arguments[1]);
    for (size_t k = 0; k < dimensions.count && array_check(a); k++) {
        if ((uint64_t)dimensions.items[k] >= a->rank)
            return NO_DATUM;
        transform_along(a, (size_t)dimensions.items[k]);
    }
    return datum_array(a);
}

/* Einsum */

/* einsum_loops("ab,bc->ac") numbers the letters as they first come: [[0, 1], [1, 2], [0, 2]]. It
 * gives `none` for an ellipsis, and for a letter that comes twice in one term. */
static Datum einsum_loops(Eval *eval, const Datum *arguments)
{
    enum { TERMS = 3, LETTERS = 52 };
    static const char *const endings[TERMS] = {",", "->", ""};
    const char *next = arguments[0].attr->data;
    char letters[LETTERS + 1] = "";
    Datum *terms = eval_new_items(eval, TERMS);
    for (size_t t = 0; t < TERMS; t++) {
        size_t count = strspn(next, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        Datum *loops = eval_new_items(eval, count);
        for (size_t k = 0; k < count; k++) {
            if (memchr(next, next[k], k))
                return NO_DATUM;
            if (!strchr(letters, next[k]))
                letters[strlen(letters)] = next[k];
            loops[k] = datum_int(strchr(letters, next[k]) - letters);
        }
        terms[t] = datum_list(loops, count);
        if (strncmp(next + count, endings[t], strlen(endings[t])))
            return NO_DATUM;
        next += count + strlen(endings[t]);
    }
    return *next ? NO_DATUM : datum_list(terms, TERMS);
}

const RunFunction hlo_algebra_run_functions[] = {
    {"hlo.cholesky", TAKES(ARG_ARRAY), .run = cholesky},
    {"hlo.substitute", TAKES(ARG_ARRAY, ARG_ARRAY, ARG_INT), .run = substitute},
    {"hlo.fourier", TAKES(ARG_ARRAY, ARG_INTS), .run = fourier},
    {"hlo.einsum_loops", TAKES(ARG_STRING), .function = einsum_loops},
    {0},
};
