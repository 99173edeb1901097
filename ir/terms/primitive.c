/* primitive.c: what each operator does to integers and floats of any width. */
#include "ir/terms/primitive.h"
#include "ir/support/limits.h"

/* A primitive that is being applied. */
typedef struct Job {
    Arena *arena;
    Primitive primitive;
} Job;

static bool is_float(Type type)
{
    return attr_is(type, TYPE_FLOAT);
}

static bool is_signed(const Job *job)
{
    return counts_as_signed(&job->primitive, job->primitive.types[0]);
}

static Float float_operand(const Job *job, Integer bits)
{
    return float_from_bits(type_float_kind(job->primitive.types[0]), integer_low(bits));
}

static bool give_float(const Job *job, Float value, Integer *result)
{
    *result = integer_unsigned(NULL, type_width(job->primitive.result), float_bits(value));
    return !(value.status &
             (job->primitive.flags & CONSTANT_EXACT ? FLOAT_INEXACT : FLOAT_UNREPRESENTABLE));
}

static bool give(Integer value, Integer *result)
{
    *result = value;
    return true;
}

static bool give_count(const Job *job, int64_t count, Integer *result)
{
    return give(integer_signed(job->arena, type_width(job->primitive.result), count), result);
}

/* Cuts a wider, exact value down to the result's width. */
static bool give_wrapped(const Job *job, Integer exact, Integer *result)
{
    uint32_t width = type_width(job->primitive.result);
    *result = integer_resize(job->arena, exact, width, is_signed(job));
    return !(job->primitive.flags & CONSTANT_EXACT) || integer_fits(exact, width, is_signed(job));
}

/* Wide enough for any sum, product, quotient or shift. */
static Integer doubled(const Job *job, Integer a)
{
    return integer_resize(job->arena, a, 2 * a.width, is_signed(job));
}

static bool integer_unary(const Job *job, const Integer *operands, Integer *result)
{
    Integer a = operands[0];
    switch (job->primitive.operation) {
    case UNARY_NEGATE:
        return give_wrapped(job, integer_negate(job->arena, doubled(job, a)), result);
    case UNARY_ABS:
        return give_wrapped(job, is_signed(job) ? integer_abs(job->arena, doubled(job, a)) : a,
                            result);
    case UNARY_NOT: return give(integer_not(job->arena, a), result);
    case UNARY_LEADING_ZEROS: return give_count(job, a.width - integer_bit_length(a), result);
    case UNARY_TRAILING_ZEROS: return give_count(job, integer_trailing_zeros(a), result);
    case UNARY_COUNT_ONES: return give_count(job, integer_count_ones(a), result);
    case UNARY_LOG2:
        return integer_count_ones(a) == 1 && give_count(job, integer_trailing_zeros(a), result);
    default: return false;
    }
}

static Float with_sign(Float a, bool negative)
{
    return a.negative == negative ? a : float_negate(a);
}

static bool float_unary(const Job *job, const Integer *operands, Integer *result)
{
    Float a = float_operand(job, operands[0]);
    switch (job->primitive.operation) {
    case UNARY_NEGATE: return give_float(job, float_negate(a), result);
    case UNARY_ABS: return give_float(job, with_sign(a, false), result);
    case UNARY_FLOOR: return give_float(job, float_to_whole(a, ROUND_DOWN), result);
    case UNARY_CEIL: return give_float(job, float_to_whole(a, ROUND_UP), result);
    case UNARY_TRUNCATE: return give_float(job, float_to_whole(a, ROUND_TOWARD_ZERO), result);
    case UNARY_ROUND: return give_float(job, float_to_whole(a, ROUND_HALF_AWAY), result);
    case UNARY_ELEMENTARY:
        return give_float(job, float_elementary(job->arena, job->primitive.detail, a, a), result);
    case UNARY_ROUND_EVEN: return give_float(job, float_to_whole(a, ROUND_HALF_EVEN), result);
    default: return false;
    }
}

/* The lowest value divided by -1 has no quotient, but has the remainder 0. */
static bool divide(const Job *job, Integer a, Integer b, Integer *result)
{
    if (integer_is_zero(b))
        return false;
    Division division = integer_divide(job->arena, a, b, is_signed(job));
    if (job->primitive.operation == BINARY_REMAINDER)
        return give(division.remainder, result);
    bool negative = is_signed(job) && integer_is_negative(a) != integer_is_negative(b);
    if (is_signed(job) && !negative && integer_is_negative(division.quotient))
        return false;
    if (integer_is_zero(division.remainder))
        return give(division.quotient, result);
    int step = negative ? -(job->primitive.operation == BINARY_FLOOR_DIVIDE)
                        : job->primitive.operation == BINARY_CEIL_DIVIDE;
    *result = integer_add(job->arena, division.quotient, integer_signed(job->arena, a.width, step));
    return !(job->primitive.flags & CONSTANT_EXACT);
}

static bool shift(const Job *job, Integer a, Integer b, Integer *result)
{
    if (integer_bit_length(b) > 32 || integer_low(b) >= a.width)
        return false;
    uint32_t count = (uint32_t)integer_low(b);
    if (job->primitive.operation == BINARY_SHIFT_LEFT)
        return give_wrapped(job, integer_shift_left(job->arena, doubled(job, a), count), result);
    *result = integer_shift_right(job->arena, a, count, is_signed(job));
    return !(job->primitive.flags & CONSTANT_EXACT) || integer_trailing_zeros(a) >= count;
}

static Integer full_product(const Job *job, Integer a, Integer b)
{
    return integer_multiply(job->arena, doubled(job, a), doubled(job, b));
}

/* A negative power is one over the positive one, rounded toward zero. */
static bool power(const Job *job, Integer base, Integer exponent, Integer *result)
{
    *result = integer_signed(job->arena, base.width, 1);
    if (is_signed(job) && integer_is_negative(exponent)) {
        if (integer_bit_length(integer_abs(job->arena, base)) != 1)
            return !integer_is_zero(base) && give_count(job, 0, result);
        return give(integer_bit(exponent, 0) ? base : *result, result);
    }
    if (integer_bit_length(exponent) > INLINE_WIDTH)
        return false; /* too much work */
    for (uint32_t bit = integer_bit_length(exponent); bit-- > 0;)
        if (!give_wrapped(job, full_product(job, *result, *result), result) ||
            (integer_bit(exponent, bit) &&
             !give_wrapped(job, full_product(job, *result, base), result)))
            return false;
    return true;
}

static bool integer_binary(const Job *job, const Integer *operands, Integer *result)
{
    Arena *arena = job->arena;
    Integer a = operands[0], b = operands[1];
    switch (job->primitive.operation) {
    case BINARY_ADD:
        return give_wrapped(job, integer_add(arena, doubled(job, a), doubled(job, b)), result);
    case BINARY_SUBTRACT:
        return give_wrapped(job, integer_subtract(arena, doubled(job, a), doubled(job, b)), result);
    case BINARY_MULTIPLY: return give_wrapped(job, full_product(job, a, b), result);
    case BINARY_MULTIPLY_HIGH:
        return give_wrapped(
            job, integer_shift_right(arena, full_product(job, a, b), a.width, is_signed(job)),
            result);
    case BINARY_DIVIDE:
    case BINARY_REMAINDER:
    case BINARY_FLOOR_DIVIDE:
    case BINARY_CEIL_DIVIDE: return divide(job, a, b, result);
    case BINARY_MIN: return give(integer_compare(a, b, is_signed(job)) <= 0 ? a : b, result);
    case BINARY_MAX: return give(integer_compare(a, b, is_signed(job)) >= 0 ? a : b, result);
    case BINARY_POWER: return power(job, a, b, result);
    case BINARY_AND: return give(integer_and(arena, a, b), result);
    case BINARY_OR: return give(integer_or(arena, a, b), result);
    case BINARY_XOR: return give(integer_xor(arena, a, b), result);
    case BINARY_SHIFT_LEFT:
    case BINARY_SHIFT_RIGHT: return shift(job, a, b, result);
    default: return false;
    }
}

/* The one that is further in `direction`. */
static Float extreme(Float a, Float b, Order direction, bool nan_wins)
{
    Order order = float_compare(a, b);
    if (order == ORDER_NONE)
        return float_convert((a.category == FLOAT_NAN) == nan_wins ? a : b, a.kind);
    if (order == ORDER_EQUAL)
        order = a.negative ? ORDER_LESS : ORDER_GREATER;
    return order == direction ? a : b;
}

static bool float_binary(const Job *job, const Integer *operands, Integer *result)
{
    Float a = float_operand(job, operands[0]), b = float_operand(job, operands[1]);
    switch (job->primitive.operation) {
    case BINARY_ADD: return give_float(job, float_add(a, b), result);
    case BINARY_SUBTRACT: return give_float(job, float_subtract(a, b), result);
    case BINARY_MULTIPLY: return give_float(job, float_multiply(job->arena->ctx, a, b), result);
    case BINARY_DIVIDE: return give_float(job, float_divide(a, b), result);
    case BINARY_REMAINDER: return give_float(job, float_remainder(a, b), result);
    case BINARY_MIN: return give_float(job, extreme(a, b, ORDER_LESS, true), result);
    case BINARY_MAX: return give_float(job, extreme(a, b, ORDER_GREATER, true), result);
    case BINARY_MIN_NUMBER: return give_float(job, extreme(a, b, ORDER_LESS, false), result);
    case BINARY_MAX_NUMBER: return give_float(job, extreme(a, b, ORDER_GREATER, false), result);
    case BINARY_NEXT_AFTER: return give_float(job, float_next_after(a, b), result);
    case BINARY_POWER:
        return give_float(job, float_elementary(job->arena, ELEMENTARY_pow, a, b), result);
    case BINARY_ELEMENTARY:
        return give_float(job, float_elementary(job->arena, job->primitive.detail, a, b), result);
    case BINARY_COPY_SIGN: return give_float(job, with_sign(a, b.negative), result);
    default: return false;
    }
}

static bool multiply_add(const Job *job, const Integer *operands, Integer *result)
{
    Float a = float_operand(job, operands[0]), b = float_operand(job, operands[1]);
    return give_float(
        job, float_multiply_add(job->arena->ctx, a, b, float_operand(job, operands[2])), result);
}

static Order order_of(const Job *job, Integer a, Integer b)
{
    if (is_float(job->primitive.types[0]))
        return float_compare(float_operand(job, a), float_operand(job, b));
    int sign = integer_compare(a, b, is_signed(job));
    return sign < 0 ? ORDER_LESS : sign ? ORDER_GREATER : ORDER_EQUAL;
}

static bool compare(const Job *job, const Integer *operands, Integer *result)
{
    return give_count(job, (order_of(job, operands[0], operands[1]) & job->primitive.detail) != 0,
                      result);
}

static bool cast_integer(const Job *job, const Integer *operands, Integer *result)
{
    if (!is_float(job->primitive.result))
        return give_wrapped(job, operands[0], result);
    FloatKind kind = type_float_kind(job->primitive.result);
    return give_float(job, float_from_integer(job->arena, kind, operands[0], is_signed(job)),
                      result);
}

static bool cast_float(const Job *job, const Integer *operands, Integer *result)
{
    Float a = float_operand(job, operands[0]);
    Type to = job->primitive.result;
    Rounding rounding = job->primitive.detail ? job->primitive.detail - 1 : ROUND_HALF_EVEN;
    if (is_float(to))
        return give_float(job, float_convert_by(a, type_float_kind(to), rounding), result);
    if (job->primitive.flags & CONSTANT_EXACT &&
        float_compare(a, float_to_whole(a, ROUND_DOWN)) != ORDER_EQUAL)
        return false;
    return float_to_integer(job->arena, a, type_width(to), counts_as_signed(&job->primitive, to),
                            result);
}

static bool apply_real(const Job *job, const Integer *operands, Integer *result)
{
    bool of_floats = is_float(job->primitive.types[0]);
    switch (job->primitive.operation) {
    case UNARY_CAST: return (of_floats ? cast_float : cast_integer)(job, operands, result);
    case BINARY_COMPARE: return compare(job, operands, result);
    case TERNARY_MULTIPLY_ADD: return multiply_add(job, operands, result);
    default: break;
    }
    if (job->primitive.operation < BINARY_ADD)
        return (of_floats ? float_unary : integer_unary)(job, operands, result);
    return (of_floats ? float_binary : integer_binary)(job, operands, result);
}

/* A promise holds if the exact form of the operation is defined. */
static bool keeps_promises(const Job *job, const Integer *operands)
{
    unsigned flags = job->primitive.flags;
    const unsigned exact_forms[][2] = {
        {PROMISE_NO_SIGNED_WRAP, CONSTANT_EXACT},
        {PROMISE_NO_UNSIGNED_WRAP, CONSTANT_EXACT | CONSTANT_UNSIGNED},
        {PROMISE_EXACT, CONSTANT_EXACT | (flags & CONSTANT_UNSIGNED)}};
    Job exact = *job;
    Integer unused;
    for (size_t i = 0; i < countof(exact_forms); i++) {
        exact.primitive.flags = exact_forms[i][1];
        if (flags & exact_forms[i][0] && !apply_real(&exact, operands, &unused))
            return false;
    }
    return true;
}

bool primitive_apply(Arena *arena, const Primitive *primitive, const Integer *operands,
                     Integer *result)
{
    switch (primitive->operation) {
    case UNARY_REINTERPRET: return give(operands[0], result);
    case BINARY_UNLESS: return integer_is_zero(operands[1]) && give(operands[0], result);
    case TERNARY_CHOOSE: return give(operands[1 + integer_is_zero(operands[0])], result);
    default: break;
    }
    if (primitive->types[0]->kind == TYPE_COMPLEX || primitive->result->kind == TYPE_COMPLEX)
        return complex_apply(arena, primitive, operands, result);
    Job job = {arena, *primitive};
    return (!(primitive->flags & ALL_PROMISES) || keeps_promises(&job, operands)) &&
           apply_real(&job, operands, result);
}

bool primitive_may_trap(const Primitive *primitive)
{
    Operator operation = primitive->operation;
    return type_is_int_or_index(primitive->result) &&
           (operation == BINARY_DIVIDE || operation == BINARY_REMAINDER ||
            operation == BINARY_FLOOR_DIVIDE || operation == BINARY_CEIL_DIVIDE);
}

/* Types */

enum { OF_INTEGERS = 1, OF_FLOATS = 2, OF_COMPLEX = 4, OF_ALL = 7 };

/* The kinds of number that it is defined on, by the groups of the enum. */
static unsigned domain_of(const Primitive *primitive)
{
    static const struct {
        Operator last;
        unsigned domain;
    } groups[] = {{UNARY_ABS, OF_ALL},
                  {UNARY_LOG2, OF_INTEGERS},
                  {UNARY_ROUND_EVEN, OF_FLOATS},
                  {UNARY_ELEMENTARY, OF_FLOATS | OF_COMPLEX},
                  {UNARY_IMAGINARY, OF_COMPLEX},
                  {BINARY_POWER, OF_ALL},
                  {BINARY_COMPARE, OF_INTEGERS | OF_FLOATS},
                  {BINARY_SHIFT_RIGHT, OF_INTEGERS},
                  {BINARY_COMPLEX, OF_FLOATS},
                  {BINARY_UNLESS, OF_ALL},
                  {TERNARY_MULTIPLY_ADD, OF_FLOATS},
                  {TERNARY_CHOOSE, OF_ALL}};
    if (primitive->operation == UNARY_ELEMENTARY && !elementary_takes_complex(primitive->detail))
        return OF_FLOATS;
    size_t group = 0;
    while (groups[group].last < primitive->operation)
        group++;
    return groups[group].domain;
}

/* A complex number of integers can only be moved. */
static bool is_in_domain(const Primitive *primitive, Type type)
{
    Operator operation = primitive->operation;
    if (!type_is_number(type) || number_width(type) > LIMIT_FOLDED_WIDTH)
        return false;
    if (type->kind != TYPE_COMPLEX)
        return domain_of(primitive) & (is_float(type) ? OF_FLOATS : OF_INTEGERS);
    bool only_moves =
        operation == UNARY_REINTERPRET || operation == BINARY_UNLESS || operation == TERNARY_CHOOSE;
    return only_moves || (is_float(type->children[0]) && domain_of(primitive) & OF_COMPLEX);
}

/* NULL unless the operands go together. */
static Type result_type(Context *ctx, const Primitive *primitive)
{
    const Type *types = primitive->types;
    switch (primitive->operation) {
    case UNARY_ABS:
    case UNARY_REAL:
    case UNARY_IMAGINARY: return types[0]->kind == TYPE_COMPLEX ? types[0]->children[0] : types[0];
    case UNARY_CAST:
    case UNARY_REINTERPRET:
        return is_in_domain(primitive, primitive->result) ? primitive->result : NULL;
    case BINARY_UNLESS: return types[1] == common(ctx)->i1 ? types[0] : NULL;
    case TERNARY_CHOOSE:
        return types[0] == common(ctx)->i1 && types[1] == types[2] ? types[1] : NULL;
    default: break;
    }
    for (size_t i = 1; i < operand_count_of(primitive->operation); i++)
        if (types[i] != types[0])
            return NULL;
    if (primitive->operation == BINARY_COMPLEX)
        return type_complex(ctx, types[0]);
    return primitive->operation == BINARY_COMPARE ? common(ctx)->i1 : types[0];
}

bool primitive_settle(Context *ctx, Primitive *primitive)
{
    for (size_t i = 0; i < operand_count_of(primitive->operation); i++)
        if (!is_in_domain(primitive, primitive->types[i]))
            return false;
    primitive->result = result_type(ctx, primitive);
    if (!primitive->result || primitive->operation != UNARY_REINTERPRET)
        return primitive->result != NULL;
    return number_width(primitive->result) == number_width(primitive->types[0]);
}
