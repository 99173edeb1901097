/* kernel.c: primitives as instructions.
 *
 * Those on numbers of up to 64 bits have a kernel that works on machine words. It is written once,
 * and gives both the instruction and a loop over many words. Any other primitive goes to its
 * definition in ir/terms/primitive.c, and tests/kernel_test.c checks that the two agree. */
#include "ir/run/code.h"
#include "ir/run/word_float.h"

/* What a primitive costs without a kernel, for each word of its widest operand. */
enum { GENERAL_STEPS = 30 };

/* Division */

_Noreturn static void stop_dividing(Machine *m, const Instr *i, const Cell *divisor, bool is_zero)
{
    m->run.op = i->op;
    machine_stop(m, RUN_UNDEFINED, "%s",
                 divisor->poison ? "division by poison"
                 : is_zero       ? "division by zero"
                                 : "the quotient overflows");
}

static void check_division(Machine *m, Arena *arena, const Instr *i, char *cells,
                           const Integer *operands)
{
    Primitive plain = ((const Operation *)i->data)->primitive;
    plain.flags &= CONSTANT_UNSIGNED;
    if (cell_at(i->b)->poison || !primitive_apply(arena, &plain, operands, &(Integer){0}))
        stop_dividing(m, i, cell_at(i->b), integer_is_zero(operands[1]));
}

/* Any primitive */

static uint64_t inherited_poison(const Primitive *primitive, const Cell *const *operands)
{
    if (primitive->operation == TERNARY_CHOOSE)
        return operands[0]->poison | operands[operands[0]->bits ? 1 : 2]->poison;
    return operands[0]->poison | operands[1]->poison | operands[2]->poison;
}

static const Instr *apply_in_general(const Instr *i, char *cells, Machine *m)
{
    const Primitive *primitive = &((const Operation *)i->data)->primitive;
    const Cell *from[MOST_OPERANDS] = {cell_at(i->a), cell_at(i->b), cell_at(i->c)};
    size_t words = words_for(number_width(primitive->types[0]) | number_width(primitive->result));
    m->run.op = i->op;
    machine_spend(m, (GENERAL_STEPS + words) * words);
    Arena *scratch = scratch_open(m->ctx);
    Integer operands[MOST_OPERANDS], result;
    for (size_t k = 0; k < operand_count_of(primitive->operation); k++)
        operands[k] = integer_load(scratch, number_width(primitive->types[k]), cell_bytes(from[k]));
    bool is_defined = primitive_apply(scratch, primitive, operands, &result);
    if (primitive_may_trap(primitive) && (!is_defined || from[1]->poison))
        check_division(m, scratch, i, cells, operands);
    *cell_at(i->to) = (Cell){inherited_poison(primitive, from) | !is_defined, {0}};
    if (is_defined)
        integer_store(result, cell_bytes(cell_at(i->to)));
    scratch_close(scratch);
    return NEXT_INSTR;
}

/* Kernels */

/* Sets `*undefined`, or leaves it alone. An operand that it lacks is a copy of the first. */
typedef uint64_t WordFunction(WordFormat w, uint64_t a, uint64_t b, uint64_t c, bool *undefined);

typedef struct Kernel {
    Handler *step;
    LaneKernel *lanes;
} Kernel;

typedef enum { ONE, TWO, THREE, DIVIDING, CHOOSING } Operands;

static ALWAYS_INLINED const Instr *step(const Instr *i, char *cells, Machine *m,
                                        WordFunction *function, Operands operands)
{
    const Cell *a = cell_at(i->a), *b = cell_at(i->b), *c = cell_at(i->c);
    bool undefined = false;
    uint64_t bits = function(i->word, a->bits, b->bits, c->bits, &undefined), poison = a->poison;
    if (operands == DIVIDING && unlikely(undefined || b->poison))
        stop_dividing(m, i, b, !b->bits);
    if (operands == CHOOSING)
        poison |= (a->bits ? b : c)->poison;
    else if (operands != ONE)
        poison |= operands == THREE ? b->poison | c->poison : b->poison;
    /* As in move_word, the two are stored apart. */
    *(volatile uint64_t *)&cell_at(i->to)->bits = bits;
    cell_at(i->to)->poison = poison | undefined;
    return NEXT_INSTR;
}

static ALWAYS_INLINED bool lanes(WordFormat w, size_t count, uint64_t *restrict to,
                                 uint64_t *const *from, WordFunction *function)
{
    const uint64_t *a = from[0], *b = from[1], *c = from[2];
    bool undefined = false;
    for (size_t k = 0; k < count; k++)
        to[k] = function(w, a[k], b[k], c[k], &undefined);
    return !undefined;
}

#define KERNEL(name, operands, ...)                                                                \
    static ALWAYS_INLINED uint64_t name##_word(UNUSED WordFormat w, uint64_t a, UNUSED uint64_t b, \
                                               UNUSED uint64_t c, UNUSED bool *undefined)          \
    {                                                                                              \
        return __VA_ARGS__;                                                                        \
    }                                                                                              \
    static const Instr *name##_step(const Instr *i, char *cells, Machine *m)                       \
    {                                                                                              \
        return step(i, cells, m, name##_word, operands);                                           \
    }                                                                                              \
    static bool name##_lanes(WordFormat w, size_t count, uint64_t *to, uint64_t *const *from)      \
    {                                                                                              \
        return lanes(w, count, to, from, name##_word);                                             \
    }                                                                                              \
    static const Kernel name##_kernel = {name##_step, name##_lanes}

/* Integers */

#define AS_SIGNED(bits) word_signed(bits, w.shift)

static inline uint64_t unless(bool is_undefined, uint64_t bits, bool *undefined)
{
    *undefined |= is_undefined;
    return bits;
}

/* With the first operand at the top of a word, the word wraps exactly when the result does. */
#define PROMISED(operation, second)                                                                \
    unless((w.flags & PROMISE_NO_SIGNED_WRAP &&                                                    \
            __builtin_##operation##_overflow((int64_t)(a << w.shift),                              \
                                             (int64_t)second(AS_SIGNED(b)), &(int64_t){0})) ||     \
               (w.flags & PROMISE_NO_UNSIGNED_WRAP &&                                              \
                __builtin_##operation##_overflow(a << w.shift, second(b), &(uint64_t){0})),        \
           operation##_word(w, a, b, c, undefined), undefined)
#define AT_TOP(bits) ((uint64_t)(bits) << w.shift)
#define AS_IT_IS(bits) ((uint64_t)(bits))

static inline uint64_t divide_signed(WordFormat w, int64_t a, int64_t b, bool *undefined)
{
    if (!b || (b == -1 && a == INT64_MIN >> w.shift))
        return unless(true, 0, undefined);
    int64_t quotient = a / b, rest = a % b;
    if (rest && w.detail == ((rest ^ b) < 0 ? BINARY_FLOOR_DIVIDE : BINARY_CEIL_DIVIDE))
        quotient += w.detail == BINARY_FLOOR_DIVIDE ? -1 : 1;
    return (uint64_t)quotient & w.mask;
}

static inline uint64_t divide_unsigned(WordFormat w, uint64_t a, uint64_t b, bool *undefined)
{
    return b ? a / b + (w.detail == BINARY_CEIL_DIVIDE && a % b) : unless(true, 0, undefined);
}

#define ORDER_IS_WANTED(a, b) (w.detail >> (((a) >= (b)) + ((a) > (b))) & 1)
#define SHIFTED(bits) unless(b >= 64u - w.shift, (uint64_t)(bits)&w.mask, undefined)

KERNEL(add, TWO, (a + b) & w.mask);
KERNEL(sub, TWO, (a - b) & w.mask);
KERNEL(mul, TWO, a *b &w.mask);
KERNEL(add_promised, TWO, PROMISED(add, AT_TOP));
KERNEL(sub_promised, TWO, PROMISED(sub, AT_TOP));
KERNEL(mul_promised, TWO, PROMISED(mul, AS_IT_IS));
KERNEL(div, DIVIDING, divide_signed(w, AS_SIGNED(a), AS_SIGNED(b), undefined));
KERNEL(udiv, DIVIDING, divide_unsigned(w, a, b, undefined));
KERNEL(rem, DIVIDING,
       unless(!b, !b || b == w.mask ? 0 : (uint64_t)(AS_SIGNED(a) % AS_SIGNED(b)) & w.mask,
              undefined));
KERNEL(urem, DIVIDING, unless(!b, b ? a % b : 0, undefined));
KERNEL(min, TWO, AS_SIGNED(a) < AS_SIGNED(b) ? a : b);
KERNEL(max, TWO, AS_SIGNED(a) > AS_SIGNED(b) ? a : b);
KERNEL(umin, TWO, a < b ? a : b);
KERNEL(umax, TWO, a > b ? a : b);
KERNEL(compare, TWO, ORDER_IS_WANTED(AS_SIGNED(a), AS_SIGNED(b)));
KERNEL(ucompare, TWO, ORDER_IS_WANTED(a, b));
KERNEL(bit_and, TWO, a &b);
KERNEL(bit_or, TWO, a | b);
KERNEL(bit_xor, TWO, a ^ b);
KERNEL(shl, TWO, SHIFTED(a << (b & 63)));
KERNEL(shr, TWO, SHIFTED(AS_SIGNED(a) >> (b & 63)));
KERNEL(ushr, TWO, SHIFTED(a >> (b & 63)));
KERNEL(negate, ONE, -a &w.mask);
KERNEL(magnitude, ONE, AS_SIGNED(a) < 0 ? -a & w.mask : a);
KERNEL(bit_not, ONE, ~a &w.mask);
KERNEL(extend, ONE, (uint64_t)AS_SIGNED(a) & w.mask);
KERNEL(keep, ONE, a &w.mask);
KERNEL(poison_where, TWO, unless(b, a, undefined));
KERNEL(choose, CHOOSING, a ? b : c);

/* Floats. Those of fewer bits than f32 are worked on as doubles, which have more than twice their
 * precision, so that rounding twice gives the same as rounding once. */

#define REAL(bits) word_to_double(w.from, bits)
#define ROUNDED(value) word_from_double(w.to, value)
#define SIGN_BIT (w.mask ^ w.mask >> 1)
#define FLOAT_ORDER_IS_WANTED(a, b)                                                                \
    ((w.detail & (((a) < (b)) | ((a) == (b)) << 1 | ((a) > (b)) << 2 | isunordered(a, b) << 3)) != \
     0)

#define ARITHMETIC(name, operator)                                                                 \
    KERNEL(name##_f32, TWO, f32_bits(as_f32(a) operator as_f32(b)));                               \
    KERNEL(name##_f64, TWO, f64_bits(as_f64(a) operator as_f64(b)));                               \
    KERNEL(name##_narrow, TWO, ROUNDED(REAL(a) operator REAL(b)))

/* `w.detail` is the operator. */
static inline uint64_t extreme(WordFormat w, uint64_t a, uint64_t b)
{
    double x = REAL(a), y = REAL(b);
    bool wants_less = w.detail == BINARY_MIN || w.detail == BINARY_MIN_NUMBER;
    if (unlikely(isunordered(x, y)))
        return !!isnan(x) == (w.detail == BINARY_MIN || w.detail == BINARY_MAX) ? a : b;
    return (x == y ? !!signbit(x) : x < y) == wants_less ? a : b;
}

static inline double whole(Operator operation, double x)
{
    switch (operation) {
    case UNARY_FLOOR: return floor(x);
    case UNARY_CEIL: return ceil(x);
    case UNARY_TRUNCATE: return trunc(x);
    case UNARY_ROUND: return round(x);
    default: return nearbyint(x);
    }
}

static inline uint64_t to_integer(WordFormat w, double x, bool is_signed, bool *undefined)
{
    double end = (double)(w.mask >> 1 ^ w.mask) * (is_signed ? 1 : 2);
    if (!(x < end && (is_signed ? x >= -end || x > -end - 1 : x > -1)))
        return unless(true, 0, undefined);
    return (is_signed ? (uint64_t)(int64_t)x : (uint64_t)(x < 1 ? 0 : x)) & w.mask;
}

#define FROM_INTEGER(value)                                                                        \
    (w.to == FLOAT_F32 ? f32_bits((float)(value)) : ROUNDED((double)(value)))

ARITHMETIC(add, +);
ARITHMETIC(sub, -);
ARITHMETIC(mul, *);
ARITHMETIC(div, /);
KERNEL(compare_f32, TWO, FLOAT_ORDER_IS_WANTED(as_f32(a), as_f32(b)));
KERNEL(compare_float, TWO, FLOAT_ORDER_IS_WANTED(REAL(a), REAL(b)));
KERNEL(fma_f32, THREE, f32_bits(fmaf(as_f32(a), as_f32(b), as_f32(c))));
KERNEL(fma_f64, THREE, f64_bits(fma(as_f64(a), as_f64(b), as_f64(c))));
KERNEL(elementary_f32, TWO, f32_bits(elementary_f32(w.detail, as_f32(a), as_f32(b))));
KERNEL(elementary, TWO, ROUNDED(elementary_f64(w.detail, REAL(a), REAL(b))));
KERNEL(rem_float, TWO, ROUNDED(fmod(REAL(a), REAL(b))));
KERNEL(extreme, TWO, extreme(w, a, b));
KERNEL(whole, ONE, ROUNDED(whole(w.detail, REAL(a))));
KERNEL(flip_sign, ONE, a ^ SIGN_BIT);
KERNEL(clear_sign, ONE, a & ~SIGN_BIT);
KERNEL(copy_sign, TWO, (a & ~SIGN_BIT) | (b & SIGN_BIT));
KERNEL(convert, ONE, ROUNDED(REAL(a)));
KERNEL(to_signed, ONE, to_integer(w, REAL(a), true, undefined));
KERNEL(to_unsigned, ONE, to_integer(w, REAL(a), false, undefined));
KERNEL(from_signed, ONE, FROM_INTEGER(AS_SIGNED(a)));
KERNEL(from_unsigned, ONE, FROM_INTEGER(a));

/* Choosing a kernel */

enum { OPERATOR_COUNT = TERNARY_CHOOSE + 1 };

/* For signed and for unsigned integers. */
static const Kernel *const of_integers[OPERATOR_COUNT][2] = {
    [UNARY_NEGATE] = {&negate_kernel, &negate_kernel},
    [UNARY_ABS] = {&magnitude_kernel, &keep_kernel},
    [UNARY_NOT] = {&bit_not_kernel, &bit_not_kernel},
    [UNARY_CAST] = {&extend_kernel, &keep_kernel},
    [BINARY_ADD] = {&add_kernel, &add_kernel},
    [BINARY_SUBTRACT] = {&sub_kernel, &sub_kernel},
    [BINARY_MULTIPLY] = {&mul_kernel, &mul_kernel},
    [BINARY_DIVIDE] = {&div_kernel, &udiv_kernel},
    [BINARY_FLOOR_DIVIDE] = {&div_kernel, &udiv_kernel},
    [BINARY_CEIL_DIVIDE] = {&div_kernel, &udiv_kernel},
    [BINARY_REMAINDER] = {&rem_kernel, &urem_kernel},
    [BINARY_MIN] = {&min_kernel, &umin_kernel},
    [BINARY_MAX] = {&max_kernel, &umax_kernel},
    [BINARY_COMPARE] = {&compare_kernel, &ucompare_kernel},
    [BINARY_AND] = {&bit_and_kernel, &bit_and_kernel},
    [BINARY_OR] = {&bit_or_kernel, &bit_or_kernel},
    [BINARY_XOR] = {&bit_xor_kernel, &bit_xor_kernel},
    [BINARY_SHIFT_LEFT] = {&shl_kernel, &shl_kernel},
    [BINARY_SHIFT_RIGHT] = {&shr_kernel, &ushr_kernel},
};

static const Kernel *with_promises(const Primitive *primitive)
{
    if (primitive->flags & PROMISE_EXACT || !type_is_int_or_index(primitive->result) ||
        type_signedness(primitive->result) == UNSIGNED)
        return NULL;
    switch (primitive->operation) {
    case BINARY_ADD: return &add_promised_kernel;
    case BINARY_SUBTRACT: return &sub_promised_kernel;
    case BINARY_MULTIPLY: return &mul_promised_kernel;
    default: return NULL;
    }
}

static const Kernel *of_floats(Operator operation, FloatKind kind)
{
#define BY_KIND(f32, f64, narrow) (kind == FLOAT_F32 ? (f32) : kind == FLOAT_F64 ? (f64) : (narrow))
#define OF_ARITHMETIC(name) BY_KIND(&name##_f32_kernel, &name##_f64_kernel, &name##_narrow_kernel)
    switch (operation) {
    case UNARY_NEGATE: return &flip_sign_kernel;
    case UNARY_ABS: return &clear_sign_kernel;
    case BINARY_COPY_SIGN: return &copy_sign_kernel;
    case BINARY_ADD: return OF_ARITHMETIC(add);
    case BINARY_SUBTRACT: return OF_ARITHMETIC(sub);
    case BINARY_MULTIPLY: return OF_ARITHMETIC(mul);
    case BINARY_DIVIDE: return OF_ARITHMETIC(div);
    case BINARY_REMAINDER: return &rem_float_kernel;
    case BINARY_COMPARE: return kind == FLOAT_F32 ? &compare_f32_kernel : &compare_float_kernel;
    case BINARY_MIN:
    case BINARY_MAX:
    case BINARY_MIN_NUMBER:
    case BINARY_MAX_NUMBER: return &extreme_kernel;
    case UNARY_ELEMENTARY:
    case BINARY_ELEMENTARY:
    case BINARY_POWER: return kind == FLOAT_F32 ? &elementary_f32_kernel : &elementary_kernel;
    case TERNARY_MULTIPLY_ADD: return BY_KIND(&fma_f32_kernel, &fma_f64_kernel, NULL);
    default:
        return operation >= UNARY_FLOOR && operation <= UNARY_ROUND_EVEN ? &whole_kernel : NULL;
    }
}

static bool is_word(Type type)
{
    return number_width(type) - 1 < 64;
}

static bool is_word_float(Type type)
{
    return type->kind == TYPE_FLOAT && float_kind_is_word(type_float_kind(type));
}

static const Kernel *of_cast_with_float(const Primitive *primitive)
{
    Type from = primitive->types[0], to = primitive->result;
    if (is_word_float(from) && type_is_int_or_index(to))
        return counts_as_signed(primitive, to) ? &to_signed_kernel : &to_unsigned_kernel;
    if (!is_word_float(to))
        return NULL;
    if (is_word_float(from))
        return primitive->detail ? NULL : &convert_kernel;
    /* A wide integer would be rounded twice on its way to a narrow float. */
    if (!type_is_int_or_index(from) || (type_width(from) > 53 && type_width(to) < 32))
        return NULL;
    return counts_as_signed(primitive, from) ? &from_signed_kernel : &from_unsigned_kernel;
}

static const Kernel *kernel_of(const Primitive *primitive)
{
    Type from = primitive->types[0], to = primitive->result;
    if (!is_word(from) || !is_word(to) || primitive->flags & CONSTANT_EXACT)
        return NULL;
    if (primitive->flags & ALL_PROMISES)
        return with_promises(primitive);
    switch (primitive->operation) {
    case UNARY_REINTERPRET: return &keep_kernel;
    case BINARY_UNLESS: return &poison_where_kernel;
    case TERNARY_CHOOSE: return &choose_kernel;
    default: break;
    }
    if (type_is_int_or_index(from) && type_is_int_or_index(to))
        return of_integers[primitive->operation][!counts_as_signed(primitive, from)];
    if (primitive->operation == UNARY_CAST)
        return of_cast_with_float(primitive);
    return is_word_float(from) ? of_floats(primitive->operation, type_float_kind(from)) : NULL;
}

static WordFormat word_format(const Primitive *primitive)
{
    Type from = primitive->types[0], to = primitive->result;
    Operator operation = primitive->operation;
    bool has_detail = operation == BINARY_COMPARE || operation == UNARY_ELEMENTARY ||
                      operation == BINARY_ELEMENTARY;
    unsigned detail = has_detail ? primitive->detail : operation;
    return (WordFormat){UINT64_MAX >> (64 - number_width(to)),
                        (uint8_t)(64 - number_width(from)),
                        (uint8_t)(operation == BINARY_POWER ? ELEMENTARY_pow : detail),
                        (uint8_t)primitive->flags,
                        (uint8_t)(from->kind == TYPE_FLOAT ? from->number : 0),
                        (uint8_t)(to->kind == TYPE_FLOAT ? to->number : 0)};
}

Instr primitive_instr(const Machine *m, Operation *operation, uint32_t to, const uint32_t *operands)
{
    size_t count = operand_count_of(operation->primitive.operation);
    bool is_soft = m->options.soft_floats && operation->primitive.result->kind == TYPE_FLOAT;
    const Kernel *kernel = is_soft ? NULL : kernel_of(&operation->primitive);
    Instr instr = {apply_in_general,
                   to,
                   operands[0],
                   operands[count > 1],
                   operands[count > 2 ? 2 : 0],
                   .kind = INSTR_PRIMITIVE,
                   .data = operation};
    operation->lanes = kernel ? kernel->lanes : NULL;
    if (kernel) {
        instr.run = kernel->step;
        instr.word = word_format(&operation->primitive);
    }
    return instr;
}
