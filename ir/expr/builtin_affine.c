/* builtin_affine.c: affine expressions, maps and sets as data of the expression language. */
#include "ir/expr/builtin_affine.h"
#include "ir/expr/functions.h"
#include "ir/expr/meaning.h"
#include "ir/support/limits.h"
#include "ir/terms/affine.h"

/* Expressions share their parts, so a few steps could otherwise make one too large to walk. */
enum { LIMIT_AFFINE_PARTS = 1 << 16, LIMIT_AFFINE_INPUTS = 1 << 16 };

/* NULL unless it is an expression or a number. */
static Attr as_expr(Eval *eval, Datum datum)
{
    int64_t number;
    if (datum_as_int(datum, &number))
        return affine_constant(eval->ctx, number);
    Attr expr = datum_as_attr(datum);
    if (!attr_is_affine_expr(expr) || expr->weight > LIMIT_AFFINE_PARTS ||
        expr->depth > LIMIT_NESTING / 2)
        return NULL;
    eval_spend(eval, expr->weight);
    return expr;
}

static bool as_exprs(Eval *eval, Datum list, Attrs *exprs)
{
    Attr *items = arena_array(eval->arena, Attr, list.count);
    *exprs = (Attrs){items, list.count};
    for (size_t i = 0; i < list.count; i++)
        if (!(items[i] = as_expr(eval, list.items[i])))
            return false;
    return true;
}

/* Whether it uses only so many dimensions and symbols. */
static bool fits(Attr expr, int64_t dims, int64_t symbols)
{
    if (affine_is_binary(expr))
        return fits(expr->children[0], dims, symbols) && fits(expr->children[1], dims, symbols);
    return expr->kind == AFFINE_CONSTANT ||
           expr->number < (expr->kind == AFFINE_DIM ? dims : symbols);
}

/* Expressions */

static Datum combine(Eval *eval, TermKind kind, Datum a, Datum b)
{
    Attr left = as_expr(eval, a), right = as_expr(eval, b);
    return datum_attr(left && right ? affine_binary(eval->ctx, kind, left, right) : NULL);
}

Datum affine_operator(Eval *eval, ExprKind kind, Datum left, Datum right)
{
    if (kind == EXPR_SUBTRACT)
        right = combine(eval, AFFINE_MUL, right, datum_int(-1));
    else if (kind != EXPR_ADD && kind != EXPR_MULTIPLY)
        return NO_DATUM;
    return combine(eval, kind == EXPR_MULTIPLY ? AFFINE_MUL : AFFINE_ADD, left, right);
}

Datum affine_member(Eval *eval, Attr expr, Attr name)
{
    static const char *const kinds[] = {"add",     "mul",      "mod", "floordiv",
                                        "ceildiv", "constant", "dim", "symbol"};
    if (attr_is_text(name, "kind"))
        return datum_string(eval, str(kinds[expr->kind - AFFINE_ADD]));
    if (!affine_is_binary(expr))
        return attr_is_text(name, "number") ? datum_int(expr->number) : NO_DATUM;
    bool is_right = attr_is_text(name, "right");
    return is_right || attr_is_text(name, "left") ? datum_attr(expr->children[is_right]) : NO_DATUM;
}

static Datum divide(Eval *eval, const Datum *arguments)
{
    return combine(eval, eval->variant, arguments[0], arguments[1]);
}

static Datum input(Eval *eval, const Datum *arguments)
{
    uint64_t position = (uint64_t)arguments[0].number;
    if (position >= LIMIT_AFFINE_INPUTS)
        return NO_DATUM;
    return datum_attr(
        (eval->variant == AFFINE_DIM ? affine_dim : affine_symbol)(eval->ctx, (uint32_t)position));
}

/* substitute(expression, dims, symbols) */
static Datum substitute(Eval *eval, const Datum *arguments)
{
    Attr expr = as_expr(eval, arguments[0]);
    Attrs inputs[2];
    if (!expr || !as_exprs(eval, arguments[1], &inputs[0]) ||
        !as_exprs(eval, arguments[2], &inputs[1]) ||
        !fits(expr, (int64_t)inputs[0].count, (int64_t)inputs[1].count))
        return NO_DATUM;
    uint64_t largest = 1;
    for (size_t side = 0; side < 2; side++)
        for_each_item(other, &inputs[side])
            largest = (*other)->weight > largest ? (*other)->weight : largest;
    eval_spend(eval, largest * expr->weight);
    return datum_attr(affine_substitute(eval->ctx, expr, inputs[0], inputs[1]));
}

/* Recursion is safe, since the depth of a term is bounded. */
static Datum visit_parts(Eval *eval, Attr expr, Datum function)
{
    Datum arguments[3] = {datum_attr(expr)};
    for (size_t i = 0; i < expr->count; i++)
        if (!(arguments[i + 1] = visit_parts(eval, expr->children[i], function)).kind)
            return NO_DATUM;
    return eval_call(eval, function, arguments, 3);
}

/* bottom_up(expression, |part, left, right| value) */
static Datum bottom_up(Eval *eval, const Datum *arguments)
{
    Attr expr = datum_as_attr(arguments[0]);
    if (!attr_is_affine_expr(expr))
        expr = as_expr(eval, arguments[0]);
    return expr ? visit_parts(eval, expr, arguments[1]) : NO_DATUM;
}

/* Maps and sets */

/* affine_map(dims, symbols, results) and affine_set(dims, symbols, constraints, equalities) */
static Datum make_map(Eval *eval, const Datum *arguments)
{
    int64_t dims = arguments[0].number, symbols = arguments[1].number;
    Attrs exprs;
    if ((uint64_t)dims > LIMIT_AFFINE_INPUTS || (uint64_t)symbols > LIMIT_AFFINE_INPUTS ||
        !as_exprs(eval, arguments[2], &exprs))
        return NO_DATUM;
    for_each_item(expr, &exprs)
        if (!fits(*expr, dims, symbols) || !affine_is_valid(*expr))
            return NO_DATUM;
    if (eval->variant == ATTR_AFFINE_MAP)
        return datum_attr(attr_affine_map(eval->ctx, (uint32_t)dims, (uint32_t)symbols, exprs));
    if (!exprs.count || arguments[3].count != exprs.count)
        return NO_DATUM;
    bool *equalities = arena_array(eval->arena, bool, exprs.count);
    for (size_t i = 0; i < exprs.count; i++)
        equalities[i] = datum_holds(arguments[3].items[i]);
    return datum_attr(
        attr_integer_set(eval->ctx, (uint32_t)dims, (uint32_t)symbols, exprs, equalities));
}

static Datum datum_flags(Eval *eval, const bool *flags, size_t count)
{
    Datum *items = eval_new_items(eval, count);
    for (size_t i = 0; i < count; i++)
        items[i] = datum_bool(flags[i]);
    return datum_list(items, count);
}

static Datum equalities(Eval *eval, const Datum *arguments)
{
    Attr set = arguments[0].attr;
    return set->kind == ATTR_INTEGER_SET
               ? datum_flags(eval, integer_set_equalities(set), set->count)
               : NO_DATUM;
}

static Datum inputs_used(Eval *eval, const Datum *arguments)
{
    Attr map = arguments[0].attr;
    if (!is_map_or_set(map))
        return NO_DATUM;
    eval_spend(eval, map->weight);
    bool *is_used = arena_array(eval->arena, bool, affine_input_count(map));
    affine_mark_inputs(map, is_used);
    return datum_flags(eval, is_used, affine_input_count(map));
}

static Datum simplified(Eval *eval, const Datum *arguments)
{
    Attr term = arguments[0].attr;
    eval_spend(eval, (uint64_t)term->weight * term->depth);
    if (is_map_or_set(term))
        return datum_attr(affine_map_simplify(eval->ctx, term));
    return datum_attr(attr_is_affine_expr(term) ? affine_simplify(eval->ctx, term) : NULL);
}

const RunFunction affine_term_run_functions[] = {
    {"dim", TAKES(ARG_INT), .function = input, .variant = AFFINE_DIM},
    {"symbol", TAKES(ARG_INT), .function = input, .variant = AFFINE_SYMBOL},
    {"mod", TAKES(ARG_ANY, ARG_ANY), .function = divide, .variant = AFFINE_MOD},
    {"floordiv", TAKES(ARG_ANY, ARG_ANY), .function = divide, .variant = AFFINE_FLOOR_DIV},
    {"ceildiv", TAKES(ARG_ANY, ARG_ANY), .function = divide, .variant = AFFINE_CEIL_DIV},
    {"substitute", TAKES(ARG_ANY, ARG_LIST, ARG_LIST), .function = substitute},
    {"bottom_up", TAKES(ARG_ANY, ARG_ANY), .function = bottom_up},
    {"affine_map", TAKES(ARG_INT, ARG_INT, ARG_LIST), .function = make_map,
     .variant = ATTR_AFFINE_MAP},
    {"affine_set", TAKES(ARG_INT, ARG_INT, ARG_LIST, ARG_LIST), .function = make_map,
     .variant = ATTR_INTEGER_SET},
    {"equalities", TAKES(ARG_ATTR), .function = equalities},
    {"inputs_used", TAKES(ARG_ATTR), .function = inputs_used},
    {"simplified", TAKES(ARG_ATTR), .function = simplified},
    {0},
};
