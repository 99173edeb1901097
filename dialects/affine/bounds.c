/* bounds.c: what the loops that define the operands of a map tell about its expressions.
 *
 * It deduces no more than MLIR does, since that decides what --canonicalize prints. */
#include "ir/expr/meaning.h"
#include "ir/ops/interface.h"
#include "ir/terms/affine.h"

typedef struct Bound {
    bool is_known;
    int64_t number;
} Bound;

/* Both ends are included. */
typedef struct Range {
    Bound low, high;
} Range;

typedef struct Inputs {
    Eval *eval;
    Attr map;
    const Datum *operands;
} Inputs;

static Bound known(int64_t number)
{
    return (Bound){true, number};
}

static Bound combined(TermKind kind, Bound a, Bound b)
{
    Bound result = {0};
    result.is_known =
        a.is_known && b.is_known && affine_compute(kind, a.number, b.number, &result.number);
    return result;
}

static bool is_same(Bound a, Bound b)
{
    return a.is_known && b.is_known && a.number == b.number;
}

/* Loops */

/* The affine.for whose induction variable the expression is, or NULL. */
static const Op *loop_of(const Inputs *in, Attr expr)
{
    if (expr->kind != AFFINE_DIM && expr->kind != AFFINE_SYMBOL)
        return NULL;
    Datum operand =
        in->operands[expr->number + (expr->kind == AFFINE_DIM ? 0 : affine_dim_count(in->map))];
    if (operand.kind != DATUM_VALUE || !operand.value->is_argument || operand.value->index)
        return NULL;
    const Op *loop = block_parent(value_block(operand.value));
    return op_is_bundled(loop, "affine.for") && attr_int(op_attr(loop, "step")) > 0 ? loop : NULL;
}

static Bound constant_of(Attr map)
{
    bool is_constant = map->count == 1 && map->children[0]->kind == AFFINE_CONSTANT;
    return is_constant ? known(map->children[0]->number) : (Bound){0};
}

static Range range_of_loop(const Op *loop)
{
    Range range = {constant_of(op_attr(loop, "lowerBoundMap")),
                   combined(AFFINE_ADD, constant_of(op_attr(loop, "upperBoundMap")), known(-1))};
    Bound span = combined(AFFINE_ADD, range.high, combined(AFFINE_MUL, range.low, known(-1)));
    if (span.is_known)
        range.high.number -= span.number % attr_int(op_attr(loop, "step"));
    return range;
}

/* A number that divides every value of the expression. */
static uint64_t divisor_of(const Inputs *in, Attr expr)
{
    const Op *loop = loop_of(in, expr);
    if (!loop)
        return affine_known_divisor(expr);
    uint64_t divisor = (uint64_t)attr_int(op_attr(loop, "step"));
    Attrs starts = affine_results(op_attr(loop, "lowerBoundMap"));
    for_each_item(start, &starts)
        divisor = gcd(divisor, affine_known_divisor(*start));
    return divisor;
}

/* Ranges */

static bool divides_by_constant(Attr expr)
{
    return affine_is_binary(expr) && expr->kind >= AFFINE_MOD &&
           expr->children[1]->kind == AFFINE_CONSTANT && expr->children[1]->number > 0;
}

static Range range_of_linear(const Inputs *in, Attr expr)
{
    eval_spend(in->eval, 1);
    if (expr->kind == AFFINE_CONSTANT)
        return (Range){known(expr->number), known(expr->number)};
    if (!affine_is_binary(expr))
        return loop_of(in, expr) ? range_of_loop(loop_of(in, expr)) : (Range){0};
    bool scales = expr->kind == AFFINE_MUL && expr->children[1]->kind == AFFINE_CONSTANT;
    if (!scales && expr->kind != AFFINE_ADD)
        return (Range){0};
    Range a = range_of_linear(in, expr->children[0]), b = range_of_linear(in, expr->children[1]);
    Range range = {combined(expr->kind, a.low, b.low), combined(expr->kind, a.high, b.high)};
    return scales && b.low.number < 0 ? (Range){range.high, range.low} : range;
}

static Range divided(TermKind kind, Range range, Bound divisor)
{
    return (Range){combined(kind, range.low, divisor), combined(kind, range.high, divisor)};
}

static Range range_of(const Inputs *in, Attr expr)
{
    if (!divides_by_constant(expr))
        return range_of_linear(in, expr);
    Range dividend = range_of(in, expr->children[0]);
    Bound divisor = known(expr->children[1]->number);
    Range quotient = divided(AFFINE_FLOOR_DIV, dividend, divisor);
    if (expr->kind == AFFINE_MOD && !is_same(quotient.low, quotient.high))
        return (Range){known(0), known(divisor.number - 1)};
    return divided(expr->kind, dividend, divisor);
}

/* Simplification */

static bool lies_below(Range range, uint64_t limit)
{
    return range.low.is_known && range.low.number >= 0 && range.high.is_known &&
           range.high.number >= 0 && (uint64_t)range.high.number < limit;
}

/* Whether it is a constant or an induction variable from 0 up to, and without, `limit`. */
static bool is_digit_below(const Inputs *in, Attr expr, uint64_t limit)
{
    Range range = affine_is_binary(expr) ? (Range){0} : range_of(in, expr);
    const Op *loop = loop_of(in, expr);
    if (loop && range.high.is_known)
        range.high.number = constant_of(op_attr(loop, "upperBoundMap")).number - 1;
    return lies_below(range, limit);
}

/* A dividend `multiple + digit`, whose digit is less than a divisor of the multiple, has the
 * quotient of the one or the remainder of the other. NULL if it is no such sum. */
static Attr without_digit(const Inputs *in, Attr expr, Attr multiple, Attr digit)
{
    uint64_t unit = divisor_of(in, multiple), divisor = (uint64_t)expr->children[1]->number;
    if (!is_digit_below(in, digit, unit))
        return NULL;
    bool applies = expr->kind == AFFINE_MOD ? unit % divisor == 0
                                            : expr->kind == AFFINE_FLOOR_DIV && divisor % unit == 0;
    Attr kept = expr->kind == AFFINE_MOD ? digit : multiple;
    return applies ? affine_binary(in->eval->ctx, expr->kind, kept, expr->children[1]) : expr;
}

static Attr simpler_division(const Inputs *in, Attr expr)
{
    Attr dividend = expr->children[0];
    uint64_t divisor = (uint64_t)expr->children[1]->number;
    Range range = range_of(in, expr->kind == AFFINE_MOD ? dividend : expr);
    if (expr->kind == AFFINE_MOD ? lies_below(range, divisor) : is_same(range.low, range.high))
        return expr->kind == AFFINE_MOD ? dividend
                                        : affine_constant(in->eval->ctx, range.low.number);
    for (size_t side = 0; side < 2 && dividend->kind == AFFINE_ADD; side++) {
        Attr part = without_digit(in, expr, dividend->children[side], dividend->children[!side]);
        if (part)
            return part;
    }
    bool is_zero = expr->kind == AFFINE_MOD && divisor_of(in, dividend) % divisor == 0;
    return is_zero ? affine_constant(in->eval->ctx, 0) : expr;
}

static Attr within_bounds(const Inputs *in, Attr expr)
{
    if (!affine_is_binary(expr))
        return expr;
    Attr left = within_bounds(in, expr->children[0]), right = within_bounds(in, expr->children[1]);
    expr = affine_binary(in->eval->ctx, expr->kind, left, right);
    return divides_by_constant(expr) ? simpler_division(in, expr) : expr;
}

/* The functions */

static bool read_inputs(Eval *eval, const Datum *arguments, Inputs *in)
{
    *in = (Inputs){eval, arguments[0].attr, arguments[1].items};
    eval_spend(eval, in->map->weight);
    return is_map_or_set(in->map) && arguments[1].count == affine_input_count(in->map);
}

static Datum simplify_by_bounds(Eval *eval, const Datum *arguments)
{
    Inputs in;
    if (!read_inputs(eval, arguments, &in))
        return NO_DATUM;
    Attr *exprs = arena_array(eval->arena, Attr, in.map->count);
    for (size_t i = 0; i < in.map->count; i++)
        exprs[i] = within_bounds(&in, in.map->children[i]);
    return datum_attr(affine_remake(eval->ctx, in.map, affine_dim_count(in.map),
                                    affine_symbol_count(in.map), (Attrs){exprs, in.map->count}));
}

/* The variant says which end of the range of each result it gives. */
static Datum ends_of_ranges(Eval *eval, const Datum *arguments)
{
    bool is_high = eval->variant;
    Inputs in;
    if (!read_inputs(eval, arguments, &in))
        return NO_DATUM;
    Datum *items = eval_new_items(eval, in.map->count);
    for (size_t i = 0; i < in.map->count; i++) {
        Range range = range_of(&in, in.map->children[i]);
        Bound end = is_high ? range.high : range.low;
        items[i] = end.is_known ? datum_int(end.number) : NO_DATUM;
    }
    return datum_list(items, in.map->count);
}

const RunFunction affine_bounds_run_functions[] = {
    {"affine.within_bounds", TAKES(ARG_ATTR, ARG_LIST), .function = simplify_by_bounds},
    {"affine.lowest", TAKES(ARG_ATTR, ARG_LIST), .function = ends_of_ranges},
    {"affine.highest", TAKES(ARG_ATTR, ARG_LIST), .function = ends_of_ranges, .variant = true},
    {0},
};
