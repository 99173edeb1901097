/* primitive_complex.c: the operators on complex numbers.
 *
 * Sums and products are those of the parts, in the parts' own type. The rest is the C library's. */
#include "ir/terms/primitive.h"

static Complex complex_operand(Type type, Integer bits)
{
    FloatKind kind = type_float_kind(type->children[0]);
    size_t size = element_size(type->children[0]);
    uint32_t width = type_width(type->children[0]);
    const char *bytes = (const char *)integer_words(&bits);
    return (Complex){float_from_bits(kind, integer_low(integer_load(NULL, width, bytes))),
                     float_from_bits(kind, integer_low(integer_load(NULL, width, bytes + size)))};
}

static Integer bits_of(Type type, Float a)
{
    return integer_unsigned(NULL, type_width(type), float_bits(a));
}

static bool give_complex(Arena *arena, Type type, Complex z, Integer *result)
{
    Type part = type->children[0];
    char bytes[2 * sizeof(Uint128)];
    integer_store(bits_of(part, z.real), bytes);
    integer_store(bits_of(part, z.imaginary), bytes + element_size(part));
    *result = integer_load(arena, number_width(type), bytes);
    return !((z.real.status | z.imaginary.status) & FLOAT_UNREPRESENTABLE);
}

static Complex multiply(Context *ctx, Complex a, Complex b)
{
    return (Complex){float_subtract(float_multiply(ctx, a.real, b.real),
                                    float_multiply(ctx, a.imaginary, b.imaginary)),
                     float_add(float_multiply(ctx, a.imaginary, b.real),
                               float_multiply(ctx, a.real, b.imaginary))};
}

static Complex arithmetic(Context *ctx, const Primitive *primitive, Complex a, Complex b)
{
    switch (primitive->operation) {
    case UNARY_NEGATE: return (Complex){float_negate(a.real), float_negate(a.imaginary)};
    case BINARY_ADD:
        return (Complex){float_add(a.real, b.real), float_add(a.imaginary, b.imaginary)};
    case BINARY_SUBTRACT:
        return (Complex){float_subtract(a.real, b.real), float_subtract(a.imaginary, b.imaginary)};
    case BINARY_MULTIPLY: return multiply(ctx, a, b);
    case BINARY_DIVIDE: return complex_divide(a, b);
    case BINARY_POWER: return complex_power(a, b);
    default: return complex_elementary(primitive->detail, a);
    }
}

/* The real number `a`, which has the type `from`, in the type `to`. */
static bool cast_part(Arena *arena, unsigned flags, Type from, Integer a, Type to, Integer *result)
{
    return primitive_apply(arena, &(Primitive){UNARY_CAST, flags, 0, to, {from}}, &a, result);
}

static bool cast(Arena *arena, const Primitive *primitive, Integer operand, Integer *result)
{
    Type from = primitive->types[0], to = primitive->result;
    Integer parts[2] = {operand, integer_signed(arena, operand.width, 0)};
    if (from->kind == TYPE_COMPLEX) {
        Complex z = complex_operand(from, operand);
        from = from->children[0];
        parts[0] = bits_of(from, z.real);
        parts[1] = bits_of(from, z.imaginary);
    }
    if (to->kind != TYPE_COMPLEX)
        return cast_part(arena, primitive->flags, from, parts[0], to, result);
    Type part = to->children[0];
    return cast_part(arena, primitive->flags, from, parts[0], part, &parts[0]) &&
           cast_part(arena, primitive->flags, from, parts[1], part, &parts[1]) &&
           complex_apply(arena, &(Primitive){BINARY_COMPLEX, 0, 0, to, {part, part}}, parts,
                         result);
}

bool complex_apply(Arena *arena, const Primitive *primitive, const Integer *operands,
                   Integer *result)
{
    Type type = primitive->types[0];
    if (primitive->operation == UNARY_CAST)
        return cast(arena, primitive, operands[0], result);
    if (primitive->operation == BINARY_COMPLEX) {
        Complex z = {float_from_bits(type_float_kind(type), integer_low(operands[0])),
                     float_from_bits(type_float_kind(type), integer_low(operands[1]))};
        return give_complex(arena, primitive->result, z, result);
    }
    Complex a = complex_operand(type, operands[0]);
    Complex b = complex_operand(type, operands[operand_count_of(primitive->operation) - 1]);
    if (primitive->result == type)
        return give_complex(arena, type, arithmetic(arena->ctx, primitive, a, b), result);
    Float part = primitive->operation == UNARY_ABS
                     ? float_elementary(arena, ELEMENTARY_hypot, a.real, a.imaginary)
                 : primitive->operation == UNARY_REAL ? a.real
                                                      : a.imaginary;
    *result = bits_of(primitive->result, part);
    return !(part.status & FLOAT_UNREPRESENTABLE);
}
