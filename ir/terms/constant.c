/* constant.c: apply a primitive to constants, element by element. */
#include "ir/terms/constant.h"
#include "ir/support/limits.h"

static bool is_number_type(Type type)
{
    /* Wider products and quotients would take too long to be worth folding. */
    return type_is_real(type) && type_width(type) <= LIMIT_FOLDED_WIDTH;
}

Type constant_element(Attr a)
{
    if (!attr_is(a, ATTR_INTEGER) && !attr_is(a, ATTR_FLOAT) && !attr_is(a, ATTR_DENSE))
        return NULL;
    Type element = type_element(a->children[0]);
    return is_number_type(element) ? element : NULL;
}

static bool varies(Attr operand)
{
    return attr_is(operand, ATTR_DENSE) && !dense_is_splat(operand);
}

/* A type with the shape of the result, or NULL if the operands do not go together. */
static Type joint_type(Arena *arena, Type a, Type b)
{
    if (a == b)
        return a;
    if (!type_is_shaped(a) || !type_is_shaped(b))
        return type_is_shaped(a) ? a : b;
    IntVec shape = {0};
    if (a->kind != b->kind || !shapes_broadcast(arena, type_shape(a), type_shape(b), &shape))
        return NULL;
    return type_with_shape(arena->ctx, type_rank(a) < type_rank(b) ? b : a, ints_of(&shape));
}

/* Where an operand keeps the element that goes with element `index` of the result. */
static size_t source_index(Attr operand, Ints result, size_t index)
{
    if (!varies(operand))
        return 0;
    Ints shape = type_shape(operand->children[0]);
    if (ints_equal(shape, result))
        return index;
    size_t source = 0, stride = 1;
    for (size_t d = 1; d <= shape.count; d++) {
        size_t size = (size_t)shape.items[shape.count - d];
        source += index % size * stride;
        stride *= size;
        index /= (size_t)result.items[result.count - d];
    }
    return source;
}

static bool apply(Arena *arena, const Primitive *primitive, const Attr *operands, Ints shape,
                  size_t index, Integer *result)
{
    Integer values[MOST_OPERANDS];
    for (size_t i = 0; i < operand_count_of(primitive->operation); i++) {
        uint32_t width = type_width(primitive->types[i]);
        size_t offset = source_index(operands[i], shape, index) * ((width + 7) / 8);
        values[i] = integer_load(arena, width, operands[i]->data + offset);
    }
    return primitive_apply(arena, primitive, values, result);
}

/* How many elements must be worked out, or -1 if a broadcast would make too many. */
static int64_t work_for(Attrs operands, Type type)
{
    int64_t count = type_element_count(type), most = -1;
    for (size_t i = 0; i < operands.count; i++)
        if (varies(operands.items[i]) && type_element_count(operands.items[i]->children[0]) > most)
            most = type_element_count(operands.items[i]->children[0]);
    if (most < 0)
        return 1;
    return count <= most || count <= LIMIT_BROADCAST ? count : -1;
}

static Attr map_elements(Arena *arena, const Primitive *primitive, Attrs operands, Type type)
{
    Context *ctx = arena->ctx;
    int64_t count = work_for(operands, type);
    if (count < 0)
        return NULL;
    size_t size = element_size(primitive->result), done = 0;
    char *data = arena_zeroed(arena, (size_t)count, size);
    Arena *scratch = scratch_open(ctx);
    for (Integer result; done < (size_t)count; done++) {
        if (!apply(scratch, primitive, operands.items, type_shape(type), done, &result))
            break;
        integer_store(result, data + done * size);
        arena_reset(scratch);
    }
    scratch_close(scratch);
    if (done < (size_t)count)
        return NULL;
    return attr_dense(ctx, type_with_element(ctx, type, primitive->result), data, done * size);
}

static Attr map(Arena *arena, const Primitive *primitive, Attrs operands)
{
    Type type = operands.items[0]->children[0];
    for (size_t i = 1; type && i < operands.count; i++)
        type = joint_type(arena, type, operands.items[i]->children[0]);
    if (type_is_shaped(type))
        return map_elements(arena, primitive, operands, type);
    Integer result;
    if (!type || !apply(arena, primitive, operands.items, (Ints){0}, 0, &result))
        return NULL;
    return attr_of_bits(arena->ctx, primitive->result, result);
}

Attr constant_apply(Context *ctx, Primitive primitive, const Attr *operands)
{
    size_t count = operand_count_of(primitive.operation);
    for (size_t i = 0; i < count; i++)
        primitive.types[i] = constant_element(operands[i]);
    if (!primitive_settle(ctx, &primitive) || !type_is_real(primitive.result))
        return NULL;
    if (primitive.operation == TERNARY_CHOOSE && attr_is_bool(operands[0]))
        return operands[attr_is_true(operands[0]) ? 1 : 2];
    Arena *scratch = scratch_open(ctx);
    Attr result = map(scratch, &primitive, (Attrs){operands, count});
    scratch_close(scratch);
    return result;
}

Attr constant_cast(Context *ctx, Attr a, Type element, unsigned flags)
{
    return constant_apply(ctx, (Primitive){UNARY_CAST, flags, .result = element}, &a);
}

Attr constant_of_int(Context *ctx, Type type, int64_t value)
{
    Type element = type_element(type);
    if (type_is_int_or_index(element))
        return attr_splat(ctx, type, attr_integer(ctx, element, value));
    return attr_splat(ctx, type,
                      constant_cast(ctx, attr_integer(ctx, common(ctx)->i64, value), element, 0));
}

bool constant_is_int(Context *ctx, Attr a, int64_t value)
{
    Type element = constant_element(a);
    if (!element || (attr_is(a, ATTR_DENSE) && !dense_is_splat(a)))
        return false;
    uint32_t width = type_width(element);
    if (attr_is(a, ATTR_INTEGER) && width && width <= 64 && value >= 0)
        return attr_words(a)[0] == (uint64_t)value; /* by far the commonest question */
    Integer wanted = integer_signed(NULL, 64, value);
    if (element->kind == TYPE_FLOAT) {
        Float exact = float_from_integer(NULL, type_float_kind(element), wanted, true);
        return !exact.status &&
               float_bits(exact) == integer_low(integer_load(NULL, width, a->data));
    }
    if (!integer_fits(wanted, width, value < 0))
        return false;
    if (width > INLINE_WIDTH)
        return attr_splat_value(ctx, a) == attr_integer(ctx, element, value);
    return !integer_compare(integer_load(NULL, width, a->data), integer_signed(NULL, width, value),
                            false);
}
