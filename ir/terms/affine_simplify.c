/* affine_simplify.c: collect the like terms of an affine expression.
 *
 * An expression is written as a sum of multiples of atoms: dimensions, symbols, and the quotients
 * and products that cannot be taken apart. The order in which the sum is put together again is
 * MLIR's, since it shows in the output. */
#include "ir/terms/affine.h"
#include <stdlib.h>

typedef struct Multiple {
    Attr atom;
    int64_t factor;
    int64_t order[2];
} Multiple;

typedef struct Sum {
    Vec(Multiple) multiples;
    int64_t constant;
} Sum;

typedef struct Flattener {
    Context *ctx;
    Arena *arena;
    Map opaque;  /* the atoms that are no dimension or symbol, numbered from 1 as they are met */
    bool failed; /* a number overflowed, or a divisor is not positive */
} Flattener;

static int64_t times(Flattener *f, int64_t a, int64_t b)
{
    int64_t product;
    f->failed |= __builtin_mul_overflow(a, b, &product) || product == INT64_MIN;
    return f->failed ? 0 : product;
}

static void add_to(Flattener *f, int64_t *total, int64_t more)
{
    f->failed |= __builtin_add_overflow(*total, more, total) || *total == INT64_MIN;
}

static bool is_input(Attr expr)
{
    return expr->kind == AFFINE_DIM || expr->kind == AFFINE_SYMBOL;
}

/* Sums */

/* Dimensions come first, then symbols, then the other atoms. */
static void add_atom(Flattener *f, Sum *sum, Attr atom, int64_t factor)
{
    Multiple multiple = {atom, factor, {atom->kind == AFFINE_SYMBOL, atom->number}};
    if (!is_input(atom)) {
        void **number = map_slot(f->arena, &f->opaque, atom);
        if (!*number)
            *number = (void *)(uintptr_t)f->opaque.count;
        multiple = (Multiple){atom, factor, {2, (int64_t)(uintptr_t)*number}};
    }
    vec_push(f->arena, &sum->multiples, multiple);
}

static void add_sum(Flattener *f, Sum *sum, const Sum *other, int64_t factor)
{
    for_each_item(multiple, &other->multiples)
        add_atom(f, sum, multiple->atom, times(f, multiple->factor, factor));
    add_to(f, &sum->constant, times(f, other->constant, factor));
}

static int compare_multiples(const void *a, const void *b)
{
    const int64_t *x = ((const Multiple *)a)->order, *y = ((const Multiple *)b)->order;
    size_t i = x[0] == y[0];
    return (x[i] > y[i]) - (x[i] < y[i]);
}

static void sort_multiples(Sum *sum)
{
    if (sum->multiples.count)
        qsort(sum->multiples.items, sum->multiples.count, sizeof(Multiple), compare_multiples);
}

static void collect(Flattener *f, Sum *sum)
{
    Multiple *items = sum->multiples.items;
    uint32_t kept = 0;
    sort_multiples(sum);
    for_each_item(multiple, &sum->multiples) {
        if (kept && items[kept - 1].atom == multiple->atom)
            add_to(f, &items[kept - 1].factor, multiple->factor);
        else
            items[kept++] = *multiple;
        kept -= !items[kept - 1].factor;
    }
    sum->multiples.count = kept;
}

static Attr expr_of(Context *ctx, const Sum *sum)
{
    Attr expr = affine_constant(ctx, 0);
    for_each_item(multiple, &sum->multiples) {
        Attr factor = affine_constant(ctx, multiple->factor);
        expr = affine_binary(ctx, AFFINE_ADD, expr,
                             affine_binary(ctx, AFFINE_MUL, multiple->atom, factor));
    }
    return affine_binary(ctx, AFFINE_ADD, expr, affine_constant(ctx, sum->constant));
}

/* Divides the sum and the divisor by all that they have in common. */
static int64_t reduce_fraction(Flattener *f, Sum *sum, int64_t divisor)
{
    uint64_t common = gcd((uint64_t)divisor, (uint64_t)llabs(sum->constant));
    Sum whole = *sum;
    for_each_item(multiple, &whole.multiples)
        common = gcd(common, (uint64_t)llabs(multiple->factor));
    *sum = (Sum){.constant = whole.constant / (int64_t)common};
    for_each_item(multiple, &whole.multiples)
        add_atom(f, sum, multiple->atom, multiple->factor / (int64_t)common);
    return divisor / (int64_t)common;
}

/* Flattening */

static void add_expr(Flattener *f, Sum *sum, Attr expr, int64_t factor);

static Sum flatten(Flattener *f, Attr expr)
{
    Sum sum = {0};
    add_expr(f, &sum, expr, 1);
    collect(f, &sum);
    return sum;
}

/* `x mod c` is `x - (x floordiv c) * c`. */
static void add_division(Flattener *f, Sum *sum, TermKind kind, Sum dividend, int64_t divisor,
                         int64_t factor)
{
    Sum reduced = dividend;
    int64_t rest = reduce_fraction(f, &reduced, divisor);
    if (kind == AFFINE_MOD) {
        add_sum(f, sum, &dividend, factor);
        factor = times(f, factor, -divisor);
        kind = AFFINE_FLOOR_DIV;
    }
    Attr quotient =
        affine_binary(f->ctx, kind, expr_of(f->ctx, &reduced), affine_constant(f->ctx, rest));
    if (rest == 1)
        add_sum(f, sum, &reduced, factor);
    else
        add_atom(f, sum, quotient, factor);
}

static void add_opaque(Flattener *f, Sum *sum, Attr expr, int64_t factor)
{
    Sum left = flatten(f, expr->children[0]), right = flatten(f, expr->children[1]);
    bool is_by_constant = expr->children[1]->kind == AFFINE_CONSTANT;
    f->failed |= is_by_constant && right.constant <= 0;
    if (f->failed)
        return;
    if (is_by_constant) {
        add_division(f, sum, expr->kind, left, right.constant, factor);
        return;
    }
    Attr atom = affine_binary(f->ctx, expr->kind, expr_of(f->ctx, &left), expr_of(f->ctx, &right));
    if (affine_is_binary(atom))
        add_atom(f, sum, atom, factor);
    else
        add_expr(f, sum, atom, factor);
}

static void add_expr(Flattener *f, Sum *sum, Attr expr, int64_t factor)
{
    if (expr->kind == AFFINE_CONSTANT) {
        add_to(f, &sum->constant, times(f, expr->number, factor));
    } else if (is_input(expr)) {
        add_atom(f, sum, expr, factor);
    } else if (expr->kind == AFFINE_ADD) {
        add_expr(f, sum, expr->children[0], factor);
        add_expr(f, sum, expr->children[1], factor);
    } else if (expr->kind == AFFINE_MUL && expr->children[1]->kind == AFFINE_CONSTANT) {
        add_expr(f, sum, expr->children[0], times(f, factor, expr->children[1]->number));
    } else {
        add_opaque(f, sum, expr, factor);
    }
}

/* Products and quotients of symbols */

static bool is_linear(Attr expr)
{
    if (!affine_is_binary(expr))
        return true;
    Attr left = expr->children[0], right = expr->children[1];
    return is_linear(left) &&
           (expr->kind == AFFINE_ADD ? is_linear(right) : right->kind == AFFINE_CONSTANT);
}

/* NULL unless the form of `expr` shows that it is a multiple of the symbol. */
static Attr exact_quotient(Context *ctx, Attr expr, Attr symbol)
{
    if (!affine_is_binary(expr))
        return expr == symbol ? affine_constant(ctx, 1) : affine_is_constant(expr, 0) ? expr : NULL;
    if (expr->kind == AFFINE_FLOOR_DIV || expr->kind == AFFINE_CEIL_DIV)
        return NULL;
    Attr left = exact_quotient(ctx, expr->children[0], symbol);
    if (left && expr->kind == AFFINE_MUL)
        return affine_binary(ctx, AFFINE_MUL, left, expr->children[1]);
    Attr right = exact_quotient(ctx, expr->children[1], symbol);
    if (expr->kind == AFFINE_MUL)
        left = expr->children[0];
    return left && right ? affine_binary(ctx, expr->kind, left, right) : NULL;
}

/* Two divisions that round the same way may change places. */
static Attr quotient_by_symbol(Context *ctx, TermKind kind, Attr expr, Attr symbol)
{
    if (expr->kind != kind || kind == AFFINE_MOD)
        return exact_quotient(ctx, expr, symbol);
    Attr inner = quotient_by_symbol(ctx, kind, expr->children[0], symbol);
    return inner ? affine_binary(ctx, kind, inner, expr->children[1]) : NULL;
}

/* Whether it is `x - x mod divisor`. */
static bool is_rounded_down(Flattener *outer, Attr expr, Attr divisor)
{
    Flattener f = {outer->ctx, outer->arena, .failed = false};
    Sum sum = flatten(&f, expr);
    for_each_item(multiple, &sum.multiples) {
        Attr atom = multiple->atom;
        if (multiple->factor != -1 || atom->kind != AFFINE_MOD || atom->children[1] != divisor)
            continue;
        add_atom(&f, &sum, atom, 1);
        add_expr(&f, &sum, atom->children[0], -1);
        collect(&f, &sum);
        return !f.failed && !sum.multiples.count && !sum.constant;
    }
    return false;
}

static Attr cancel_symbols(Flattener *f, Attr expr)
{
    if (!affine_is_binary(expr))
        return expr;
    Attr left = cancel_symbols(f, expr->children[0]), right = cancel_symbols(f, expr->children[1]);
    bool divides = expr->kind >= AFFINE_MOD && right->kind == AFFINE_SYMBOL;
    Attr quotient = divides ? quotient_by_symbol(f->ctx, expr->kind, left, right) : NULL;
    if (expr->kind == AFFINE_MOD && (quotient || is_rounded_down(f, left, right)))
        return affine_constant(f->ctx, 0);
    return quotient ? quotient : affine_binary(f->ctx, expr->kind, left, right);
}

/* The terms are ordered by the position of their first input, whether that is a dimension or a
 * symbol. Those that are more than one operation on inputs come last. */
static void order_by_position(Sum *sum)
{
    int64_t late = INT32_MAX, early = -1;
    for (int round = 0; round < 2; round++)
        for_each_item(multiple, &sum->multiples) {
            Attr atom = multiple->atom, left = is_input(atom) ? atom : atom->children[0];
            Attr right = is_input(atom) ? NULL : atom->children[1];
            if ((atom->kind == AFFINE_DIM) != round)
                continue;
            bool is_simple = is_input(left) && !(right && affine_is_binary(right));
            multiple->order[0] = is_simple ? left->number : INT64_MAX;
            multiple->order[1] = !is_simple || left->kind == AFFINE_SYMBOL ? late++
                                 : right && is_input(right)                ? right->number
                                                                           : early--;
        }
    sort_multiples(sum);
}

/* A remainder is taken apart into two copies of its dividend. */
uint32_t affine_flat_size(Attr term)
{
    uint64_t size = 1;
    for (size_t i = 0; i < term->count; i++)
        size += (uint64_t)affine_flat_size(term->children[i]) << (term->kind == AFFINE_MOD && !i);
    return size < UINT32_MAX ? (uint32_t)size : UINT32_MAX;
}

Attr affine_simplify(Context *ctx, Attr expr)
{
    enum { MOST_PARTS = 1 << 16 };
    if (affine_flat_size(expr) > MOST_PARTS)
        return expr;
    Flattener f = {ctx, scratch_open(ctx), .failed = false};
    if (!is_linear(expr))
        expr = cancel_symbols(&f, expr);
    Sum sum = flatten(&f, expr);
    Attr simpler = f.failed ? expr : expr_of(ctx, &sum);
    if (simpler != expr && !is_linear(expr)) {
        order_by_position(&sum);
        simpler = expr_of(ctx, &sum);
    }
    scratch_close(f.arena);
    return simpler;
}
