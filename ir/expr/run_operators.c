/* run_operators.c: the expressions that are written with an operator, and the tests of constraints.
 */
#include "ir/expr/builtin_affine.h"
#include "ir/expr/constraint.h"
#include "ir/expr/runners.h"
#include "ir/terms/affine.h"

/* Logic */

static Datum run_not(Eval *eval, const Expr *expr)
{
    return datum_bool(!operand_holds(eval, expr, 0));
}

static Datum run_and(Eval *eval, const Expr *expr)
{
    for (size_t i = 0; i < expr->count; i++)
        if (!operand_holds(eval, expr, i))
            return datum_bool(false);
    return datum_bool(true);
}

static Datum run_or(Eval *eval, const Expr *expr)
{
    for (size_t i = 0; i < expr->count; i++)
        if (operand_holds(eval, expr, i))
            return datum_bool(true);
    return datum_bool(false);
}

static Datum run_both(Eval *eval, const Expr *expr)
{
    return datum_bool(operand_holds(eval, expr, 0) && operand_holds(eval, expr, 1));
}

static Datum run_either(Eval *eval, const Expr *expr)
{
    return datum_bool(operand_holds(eval, expr, 0) || operand_holds(eval, expr, 1));
}

static Datum run_choice(Eval *eval, const Expr *expr)
{
    return operand_of(eval, expr, operand_holds(eval, expr, 0) ? 1 : 2);
}

/* Equality */

static ALWAYS_INLINED bool operands_equal(Eval *eval, const Expr *expr)
{
    Datum left = operand_of(eval, expr, 0), right = operand_of(eval, expr, 1);
    return datum_equal(eval, left, right);
}

static Datum run_equal(Eval *eval, const Expr *expr)
{
    return datum_bool(operands_equal(eval, expr));
}

static Datum run_unequal(Eval *eval, const Expr *expr)
{
    return datum_bool(!operands_equal(eval, expr));
}

static Datum run_in(Eval *eval, const Expr *expr)
{
    Datum item = operand_of(eval, expr, 0), list = operand_of(eval, expr, 1);
    return datum_length(list) < 0 ? NO_DATUM : datum_bool(datum_find(eval, list, item) >= 0);
}

/* Arithmetic, and joining */

static Datum message(Eval *eval, const Datum *parts, size_t count)
{
    Buffer out = buffer_growing(eval->arena);
    for (size_t i = 0; i < count; i++)
        put_datum(eval, &out, parts[i], true);
    return datum_string(eval, buffer_text(&out));
}

static Datum concatenate(Eval *eval, Datum left, Datum right)
{
    if (attr_is(datum_as_attr(left), ATTR_STRING) && attr_is(datum_as_attr(right), ATTR_STRING))
        return message(eval, (Datum[]){left, right}, 2);
    Datum a = datum_as_list(eval, left), b = datum_as_list(eval, right);
    if (!a.kind || !b.kind)
        return NO_DATUM;
    size_t count = (size_t)a.count + b.count;
    Datum *items = eval_new_items(eval, count);
    for (size_t i = 0; i < count; i++)
        items[i] = i < a.count ? a.items[i] : b.items[i - a.count];
    return datum_list(items, count);
}

static Datum run_message(Eval *eval, const Expr *expr)
{
    return message(eval, eval_operands(eval, expr), expr->count);
}

static ALWAYS_INLINED Datum arithmetic(ExprKind kind, int64_t a, int64_t b)
{
    int64_t result;
    bool divides = b != 0 && !(a == INT64_MIN && b == -1), shifts = b >= 0 && b < 64;
    switch (kind) {
    case EXPR_LESS: return datum_bool(a < b);
    case EXPR_AT_MOST: return datum_bool(a <= b);
    case EXPR_GREATER: return datum_bool(a > b);
    case EXPR_AT_LEAST: return datum_bool(a >= b);
    case EXPR_ADD: return __builtin_add_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_SUBTRACT: return __builtin_sub_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_MULTIPLY: return __builtin_mul_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_DIVIDE: return divides ? datum_int(a / b) : NO_DATUM;
    case EXPR_REMAINDER: return divides ? datum_int(a % b) : NO_DATUM;
    case EXPR_SHIFT_LEFT:
        return !shifts || __builtin_mul_overflow(a, (uint64_t)1 << b, &result) ? NO_DATUM
                                                                               : datum_int(result);
    case EXPR_SHIFT_RIGHT: return shifts ? datum_int(a >> b) : NO_DATUM;
    case EXPR_BIT_AND: return datum_int(a & b);
    case EXPR_BIT_OR: return datum_int(a | b);
    default: return datum_int(a ^ b);
    }
}

NOT_INLINED static Datum apply_to_any(Eval *eval, ExprKind kind, Datum left, Datum right)
{
    int64_t a, b;
    if (datum_as_int(left, &a) && datum_as_int(right, &b))
        return arithmetic(kind, a, b);
    if (attr_is_affine_expr(datum_as_attr(left)) || attr_is_affine_expr(datum_as_attr(right)))
        return affine_operator(eval, kind, left, right);
    return kind == EXPR_ADD ? concatenate(eval, left, right) : NO_DATUM;
}

static Datum run_arithmetic(Eval *eval, const Expr *expr)
{
    Datum left = operand_of(eval, expr, 0), right = operand_of(eval, expr, 1);
    if (likely(left.kind == DATUM_INT && right.kind == DATUM_INT))
        return arithmetic(expr->kind, left.number, right.number);
    return apply_to_any(eval, expr->kind, left, right);
}

/* Tests */

static Datum run_is(Eval *eval, const Expr *expr)
{
    Datum datum = operand_of(eval, expr, 0);
    if (datum.kind != DATUM_VALUE && datum.kind != DATUM_ATTR)
        return datum_bool(constraint_holds(eval, expr->constraint, datum));
    Attr attr = datum.kind == DATUM_VALUE ? datum.value->type : datum.attr;
    return datum_bool(constraint_allows_kind(expr->constraint, attr) &&
                      constraint_holds_of(eval, expr->constraint, attr));
}

static Datum run_kind(Eval *eval, const Expr *expr)
{
    Attr attr = datum_as_attr(operand_of(eval, expr, 0));
    return datum_bool(attr && expr->kinds >> attr->kind & 1);
}

static Datum run_attr_is(Eval *eval, const Expr *expr)
{
    return datum_bool(datum_as_attr(operand_of(eval, expr, 0)) == expr->constant.attr);
}

static Datum run_term_is(Eval *eval, const Expr *expr)
{
    return datum_bool(term_def(datum_as_attr(operand_of(eval, expr, 0))) == expr->def);
}

static bool is_in_enum(const EnumDef *enumeration, Attr attr)
{
    if (!attr_is(attr, ATTR_INTEGER) || attr_type(attr) != enumeration->type)
        return false;
    uint64_t value = attr_words(attr)[0], known_bits = 0;
    for_each_item(item, &enumeration->cases) {
        if (item->value == value)
            return true;
        known_bits |= item->value;
    }
    return enumeration->separator && !(value & ~known_bits);
}

static Datum keyword_of(const EnumDef *enumeration, Datum datum)
{
    int64_t value;
    if (datum_as_int(datum, &value))
        for_each_item(item, &enumeration->cases)
            if (item->value == (uint64_t)value)
                return datum_attr(item->name);
    return NO_DATUM;
}

static Datum run_in_enum(Eval *eval, const Expr *expr)
{
    return datum_bool(is_in_enum(expr->enumeration, datum_as_attr(operand_of(eval, expr, 0))));
}

static Datum run_keyword(Eval *eval, const Expr *expr)
{
    return keyword_of(expr->enumeration, operand_of(eval, expr, 0));
}

ExprRunner *runner_of_operator(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_MESSAGE: return run_message;
    case EXPR_NOT: return run_not;
    case EXPR_AND: return expr->count == 2 ? run_both : run_and;
    case EXPR_OR: return expr->count == 2 ? run_either : run_or;
    case EXPR_CHOICE: return run_choice;
    case EXPR_IS: return run_is;
    case EXPR_KIND: return run_kind;
    case EXPR_ATTR_IS: return run_attr_is;
    case EXPR_TERM_IS: return run_term_is;
    case EXPR_IN_ENUM: return run_in_enum;
    case EXPR_KEYWORD: return run_keyword;
    case EXPR_IN: return run_in;
    case EXPR_EQUAL: return run_equal;
    case EXPR_UNEQUAL: return run_unequal;
    default: return expr->kind >= EXPR_LESS ? run_arithmetic : NULL;
    }
}
