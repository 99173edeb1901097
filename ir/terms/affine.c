/* affine.c: affine expressions in the normal form that MLIR gives them as they are built.
 *
 * Constants go right and symbols follow dimensions. Each `simplify_` function returns NULL if
 * the expression is to stay as written. */
#include "ir/terms/affine.h"

static Attr leaf(Context *ctx, TermKind kind, int64_t number)
{
    return term_intern(ctx, &(TermKey){.kind = kind, .number = number});
}

Attr affine_dim(Context *ctx, uint32_t position)
{
    bool is_common = position < countof(common(ctx)->first_dims);
    return is_common ? common(ctx)->first_dims[position] : leaf(ctx, AFFINE_DIM, position);
}

Attr affine_symbol(Context *ctx, uint32_t position)
{
    return leaf(ctx, AFFINE_SYMBOL, position);
}

Attr affine_constant(Context *ctx, int64_t value)
{
    return leaf(ctx, AFFINE_CONSTANT, value);
}

static Attr left_of(Attr expr)
{
    return expr->children[0];
}

static Attr right_of(Attr expr)
{
    return expr->children[1];
}

static bool is_constant(Attr expr)
{
    return expr->kind == AFFINE_CONSTANT;
}

/* Whether it is `x KIND constant`. */
static bool ends_in_constant(Attr expr, TermKind kind)
{
    return expr->kind == kind && is_constant(right_of(expr));
}

bool affine_is_symbolic(Attr expr)
{
    if (!affine_is_binary(expr))
        return expr->kind != AFFINE_DIM;
    return affine_is_symbolic(right_of(expr)) && affine_is_symbolic(left_of(expr));
}

bool affine_is_valid(Attr term)
{
    if (affine_is_binary(term) && term->kind != AFFINE_ADD && !affine_is_symbolic(right_of(term)))
        return false;
    for (size_t i = 0; i < term->count; i++)
        if (!affine_is_valid(term->children[i]))
            return false;
    return true;
}

bool affine_may_trap(Attr term)
{
    bool divides = term->kind >= AFFINE_MOD && term->kind <= AFFINE_CEIL_DIV;
    if (divides && (right_of(term)->kind != AFFINE_CONSTANT || right_of(term)->number <= 0))
        return true;
    for (size_t i = 0; i < term->count; i++)
        if (affine_may_trap(term->children[i]))
            return true;
    return false;
}

bool affine_compute(TermKind kind, int64_t a, int64_t b, int64_t *result)
{
    if (kind == AFFINE_ADD)
        return !__builtin_add_overflow(a, b, result);
    if (kind == AFFINE_MUL)
        return !__builtin_mul_overflow(a, b, result);
    if (b == 0 || (b == -1 && a == INT64_MIN) || (kind == AFFINE_MOD && b < 0))
        return false;
    int64_t remainder = a % b;
    bool negative = (a < 0) != (b < 0);
    if (kind == AFFINE_MOD)
        *result = remainder < 0 ? remainder + b : remainder;
    else if (kind == AFFINE_FLOOR_DIV)
        *result = a / b - (remainder && negative);
    else
        *result = a / b + (remainder && !negative);
    return true;
}

bool affine_evaluate(Attr expr, Ints dims, Ints symbols, int64_t *result)
{
    if (affine_is_binary(expr)) {
        int64_t a, b;
        return affine_evaluate(left_of(expr), dims, symbols, &a) &&
               affine_evaluate(right_of(expr), dims, symbols, &b) &&
               affine_compute(expr->kind, a, b, result);
    }
    if (is_constant(expr)) {
        *result = expr->number;
        return true;
    }
    Ints inputs = expr->kind == AFFINE_DIM ? dims : symbols;
    if ((size_t)expr->number >= inputs.count)
        return false;
    *result = inputs.items[expr->number];
    return true;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

uint64_t affine_known_divisor(Attr expr)
{
    if (!affine_is_binary(expr))
        return is_constant(expr) ? magnitude(expr->number) : 1;
    uint64_t left = affine_known_divisor(left_of(expr)),
             right = affine_known_divisor(right_of(expr)), product;
    if (expr->kind == AFFINE_MUL)
        return __builtin_mul_overflow(left, right, &product) ? left : product;
    if (expr->kind == AFFINE_ADD || expr->kind == AFFINE_MOD)
        return gcd(left, right);
    return is_constant(right_of(expr)) && right && left % right == 0 ? left / right : 1;
}

static bool is_multiple(Attr expr, Attr constant)
{
    return affine_known_divisor(expr) % magnitude(constant->number) == 0;
}

/* `x KIND (a FOLDED b)` for two numbers, unless that is undefined. */
static Attr with_folded(Context *ctx, TermKind kind, Attr x, TermKind folded, int64_t a, int64_t b)
{
    int64_t value;
    if (!affine_compute(folded, a, b, &value))
        return NULL;
    return affine_binary(ctx, kind, x, affine_constant(ctx, value));
}

/* Turns `(x + 2) + y` into `(x + y) + 2`, or into one constant if y is one. Products likewise. */
static Attr move_constant_right(Context *ctx, TermKind kind, Attr left, Attr right)
{
    if (!ends_in_constant(left, kind))
        return NULL;
    if (is_constant(right))
        return with_folded(ctx, kind, left_of(left), kind, right_of(left)->number, right->number);
    return affine_binary(ctx, kind, affine_binary(ctx, kind, left_of(left), right), right_of(left));
}

static Attr without_factor(Attr expr)
{
    return ends_in_constant(expr, AFFINE_MUL) ? left_of(expr) : expr;
}

static int64_t factor_of(Attr expr)
{
    return ends_in_constant(expr, AFFINE_MUL) ? right_of(expr)->number : 1;
}

static bool is_quotient_of(Attr expr, Attr dividend)
{
    return expr->kind == AFFINE_FLOOR_DIV && left_of(expr) == dividend;
}

/* The q for which `right` is `-(left floordiv q) * q`, so that the sum is `left mod q`. */
static Attr find_modulus(Context *ctx, Attr left, Attr right)
{
    if (right->kind != AFFINE_MUL)
        return NULL;
    Attr scaled = left_of(right), factor = right_of(right);
    if (scaled->kind == AFFINE_MUL && affine_is_constant(factor, -1)) {
        Attr quotient = left_of(scaled);
        bool matches = is_quotient_of(quotient, left) && right_of(quotient) == right_of(scaled);
        return matches ? right_of(quotient) : NULL;
    }
    if (!is_quotient_of(scaled, left))
        return NULL;
    Attr modulus = right_of(scaled);
    bool defined = is_constant(modulus) && modulus->number > 0;
    return defined && modulus == affine_negate(ctx, factor) ? modulus : NULL;
}

static Attr simplify_sum(Context *ctx, Attr left, Attr right)
{
    if (is_constant(left) || (!affine_is_symbolic(right) && affine_is_symbolic(left)))
        return affine_binary(ctx, AFFINE_ADD, right, left);
    if (affine_is_constant(right, 0))
        return left;
    if (without_factor(left) == without_factor(right))
        return with_folded(ctx, AFFINE_MUL, without_factor(left), AFFINE_ADD, factor_of(left),
                           factor_of(right));
    if (ends_in_constant(left, AFFINE_ADD))
        return move_constant_right(ctx, AFFINE_ADD, left, right);
    Attr modulus = find_modulus(ctx, left, right);
    if (modulus)
        return affine_binary(ctx, AFFINE_MOD, left, modulus);
    /* The last term of a sum may be the dividend of such a remainder. */
    if (left->kind != AFFINE_ADD || right->kind != AFFINE_MUL ||
        left_of(right)->kind != AFFINE_FLOOR_DIV)
        return NULL;
    Attr tail = simplify_sum(ctx, right_of(left), right);
    return tail ? affine_binary(ctx, AFFINE_ADD, left_of(left), tail) : NULL;
}

static Attr simplify_product(Context *ctx, Attr left, Attr right)
{
    if (!affine_is_symbolic(right))
        return affine_is_symbolic(left) ? affine_binary(ctx, AFFINE_MUL, right, left) : NULL;
    if (is_constant(left))
        return affine_binary(ctx, AFFINE_MUL, right, left);
    if (affine_is_constant(right, 1))
        return left;
    if (affine_is_constant(right, 0))
        return right;
    return move_constant_right(ctx, AFFINE_MUL, left, right);
}

static Attr simplify_quotient(Context *ctx, TermKind kind, Attr left, Attr right)
{
    if (!is_constant(right) || right->number == 0)
        return NULL;
    if (right->number == 1)
        return left;
    if (ends_in_constant(left, AFFINE_MUL) && is_multiple(right_of(left), right))
        return with_folded(ctx, AFFINE_MUL, left_of(left), kind, factor_of(left), right->number);
    if (kind != AFFINE_FLOOR_DIV || left->kind != AFFINE_ADD)
        return NULL;
    if (!is_multiple(left_of(left), right) && !is_multiple(right_of(left), right))
        return NULL;
    return affine_binary(ctx, AFFINE_ADD, affine_binary(ctx, kind, left_of(left), right),
                         affine_binary(ctx, kind, right_of(left), right));
}

static Attr simplify_remainder(Context *ctx, Attr left, Attr right)
{
    if (!is_constant(right) || right->number < 1)
        return NULL;
    if (is_multiple(left, right))
        return affine_constant(ctx, 0);
    if (left->kind == AFFINE_ADD && is_multiple(left_of(left), right))
        return affine_binary(ctx, AFFINE_MOD, right_of(left), right);
    bool is_remainder = ends_in_constant(left, AFFINE_MOD) && right_of(left)->number >= 1;
    if ((left->kind == AFFINE_ADD || is_remainder) && is_multiple(right_of(left), right))
        return affine_binary(ctx, AFFINE_MOD, left_of(left), right);
    return NULL;
}

static Attr simplify(Context *ctx, TermKind kind, Attr left, Attr right)
{
    if (is_constant(left) && is_constant(right)) {
        int64_t value;
        bool defined = affine_compute(kind, left->number, right->number, &value);
        return defined ? affine_constant(ctx, value) : NULL;
    }
    if (kind == AFFINE_ADD)
        return simplify_sum(ctx, left, right);
    if (kind == AFFINE_MUL)
        return simplify_product(ctx, left, right);
    if (kind == AFFINE_MOD)
        return simplify_remainder(ctx, left, right);
    return simplify_quotient(ctx, kind, left, right);
}

/* Two dimensions, or two symbols, are added and multiplied in order of position. */
static bool is_out_of_order(TermKind kind, Attr left, Attr right)
{
    return (kind == AFFINE_ADD || kind == AFFINE_MUL) && left->kind == right->kind &&
           (left->kind == AFFINE_DIM || left->kind == AFFINE_SYMBOL) &&
           left->number > right->number;
}

Attr affine_binary(Context *ctx, TermKind kind, Attr left, Attr right)
{
    assert(kind >= AFFINE_ADD && kind <= AFFINE_CEIL_DIV);
    Attr simpler = simplify(ctx, kind, left, right);
    if (simpler)
        return simpler;
    bool swap = is_out_of_order(kind, left, right);
    Attr operands[] = {swap ? right : left, swap ? left : right};
    return term_intern(ctx, &(TermKey){.kind = kind, .children = operands, .count = 2});
}

Attr affine_negate(Context *ctx, Attr expr)
{
    return affine_binary(ctx, AFFINE_MUL, expr, affine_constant(ctx, -1));
}

Attr affine_subtract(Context *ctx, Attr left, Attr right)
{
    return affine_binary(ctx, AFFINE_ADD, left, affine_negate(ctx, right));
}

Attr affine_substitute(Context *ctx, Attr expr, Attrs dims, Attrs symbols)
{
    if (!affine_is_binary(expr))
        return is_constant(expr) ? expr
                                 : (expr->kind == AFFINE_DIM ? dims : symbols).items[expr->number];
    Attr left = affine_substitute(ctx, left_of(expr), dims, symbols);
    Attr right = affine_substitute(ctx, right_of(expr), dims, symbols);
    bool is_same = left == left_of(expr) && right == right_of(expr);
    return is_same ? expr : affine_binary(ctx, expr->kind, left, right);
}

static int64_t pack_counts(uint32_t dim_count, uint32_t symbol_count)
{
    return (int64_t)(dim_count | (uint64_t)symbol_count << 32);
}

Attr attr_affine_map(Context *ctx, uint32_t dim_count, uint32_t symbol_count, Attrs results)
{
    return term_intern(ctx, &(TermKey){.kind = ATTR_AFFINE_MAP,
                                       .number = pack_counts(dim_count, symbol_count),
                                       .children = results.items,
                                       .count = results.count});
}

Attr attr_integer_set(Context *ctx, uint32_t dim_count, uint32_t symbol_count, Attrs constraints,
                      const bool *equalities)
{
    return term_intern(ctx, &(TermKey){.kind = ATTR_INTEGER_SET,
                                       .number = pack_counts(dim_count, symbol_count),
                                       .children = constraints.items,
                                       .count = constraints.count,
                                       .data = equalities,
                                       .size = constraints.count * sizeof(bool)});
}

Attr affine_remake(Context *ctx, Attr model, uint32_t dim_count, uint32_t symbol_count, Attrs exprs)
{
    assert(exprs.count == model->count);
    if (model->kind == ATTR_AFFINE_MAP)
        return attr_affine_map(ctx, dim_count, symbol_count, exprs);
    return attr_integer_set(ctx, dim_count, symbol_count, exprs, integer_set_equalities(model));
}

Attr affine_map_substitute(Context *ctx, Attr map, const Attr *inputs, uint32_t dim_count,
                           uint32_t symbol_count)
{
    Arena *scratch = scratch_open(ctx);
    Attrs dims = {inputs, affine_dim_count(map)};
    Attrs symbols = {inputs + dims.count, affine_symbol_count(map)};
    AttrVec exprs = {0};
    for (size_t i = 0; i < map->count; i++)
        vec_push(scratch, &exprs, affine_substitute(ctx, map->children[i], dims, symbols));
    map = affine_remake(ctx, map, dim_count, symbol_count, attrs_of(&exprs));
    scratch_close(scratch);
    return map;
}

Attr affine_map_simplify(Context *ctx, Attr map)
{
    Arena *scratch = scratch_open(ctx);
    AttrVec exprs = {0};
    for (size_t i = 0; i < map->count; i++)
        vec_push(scratch, &exprs, affine_simplify(ctx, map->children[i]));
    map =
        affine_remake(ctx, map, affine_dim_count(map), affine_symbol_count(map), attrs_of(&exprs));
    scratch_close(scratch);
    return map;
}

static void mark_inputs(Attr term, bool *dims, bool *symbols)
{
    if (term->kind == AFFINE_DIM || term->kind == AFFINE_SYMBOL)
        (term->kind == AFFINE_DIM ? dims : symbols)[term->number] = true;
    for (size_t i = 0; i < term->count; i++)
        mark_inputs(term->children[i], dims, symbols);
}

void affine_mark_inputs(Attr map, bool *is_used)
{
    mark_inputs(map, is_used, is_used + affine_dim_count(map));
}

Attr affine_minor_identity(Context *ctx, uint32_t dim_count, uint32_t result_count)
{
    Arena *scratch = scratch_open(ctx);
    AttrVec results = {0};
    for (uint32_t i = dim_count - result_count; i < dim_count; i++)
        vec_push(scratch, &results, affine_dim(ctx, i));
    Attr map = attr_affine_map(ctx, dim_count, 0, attrs_of(&results));
    scratch_close(scratch);
    return map;
}

static bool lists_last_dims(Attr map)
{
    int64_t first = (int64_t)affine_dim_count(map) - map->count;
    for (uint32_t i = 0; i < map->count; i++)
        if (map->children[i]->kind != AFFINE_DIM || map->children[i]->number != first + i)
            return false;
    return true;
}

bool affine_map_is_identity(Attr map)
{
    return affine_dim_count(map) == map->count && lists_last_dims(map);
}

bool affine_map_is_minor_identity(Attr map)
{
    return affine_symbol_count(map) == 0 && lists_last_dims(map);
}
