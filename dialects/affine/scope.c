/* scope.c: which values may be the dimensions and the symbols of an affine expression.
 *
 * A symbol is constant throughout the nearest op with the trait AffineScope. A dimension may also
 * depend on induction variables. Both pass through chains of ops of any length, so the search has a
 * stack of its own, and the verifier keeps the answers. */
#include "dialects/affine/scope.h"
#include "ir/expr/hook.h"
#include "ir/ops/interface.h"
#include "ir/ops/verbatim.h"
#include "ir/terms/affine.h"
#include "ir/traits/effect.h"

/* The argument of the call that takes the place of a parameter, or else the value itself. */
static const Value *in_caller(const RoleSearch *search, const Value *value)
{
    value = shadowed_value(value);
    bool is_parameter = search->callee && value->is_argument &&
                        value_block(value) == function_entry(search->callee);
    return is_parameter ? values_at(search->arguments, value->index) : value;
}

/* A verifier with no place for notes checks one op by itself, and would search a whole chain for
 * each. So it accepts any value, and leaves the question to the verifier of the function. */
static AffineRole role_of(Verifier *verifier, const Value *value)
{
    return verifier->notes_arena ? affine_role(&(RoleSearch){.verifier = verifier}, value)
                                 : ROLE_SYMBOL;
}

/* A conversion takes an argument out of its block before its uses are gone. */
static bool has_left_block(const Value *value)
{
    const ValueVec *arguments = value->is_argument ? &value_block(value)->arguments : NULL;
    return arguments &&
           (value->index >= arguments->count || arguments->items[value->index] != value);
}

static bool is_top_level(const RoleSearch *search, const Value *value)
{
    if (has_left_block(value))
        return false;
    const Block *block = value_block(in_caller(search, value));
    bool is_staged = search->staging && block->region == search->staging;
    const Op *parent = is_staged ? search->destination : block_parent(block);
    return parent && parent != search->callee && op_declared_trait(parent, "AffineScope");
}

static bool is_induction_variable(const Value *argument)
{
    const Op *loop = block_parent(value_block(argument));
    return op_is(loop, "affine.parallel") || (op_is(loop, "affine.for") && argument->index == 0);
}

bool is_dim_op(const Op *op)
{
    return (op_is(op, "memref.dim") || op_is(op, "tensor.dim")) && op->operand_count == 2;
}

/* The best role that an op's results can inherit from its operands. */
static AffineRole inherited_role(Context *ctx, const Op *op)
{
    return op_is_pure(ctx, op) ? ROLE_SYMBOL : ROLE_NONE;
}

bool passes_on_dims(const Op *op)
{
    return op_is(op, "affine.apply") || op_is(op, "affine.linearize_index") ||
           op_is(op, "affine.delinearize_index");
}

static bool is_ranked_cast(const Op *op)
{
    return op_is(op, "memref.cast") && op->operand_count && type_is_ranked(op_operand(op, 0)->type);
}

/* The op before a chain of casts, or else one of the casts. The answer is noted for each cast.
 * During the search a cast is noted as its own answer, so that the search ends in a cycle. */
static const Op *skip_casts(Verifier *verifier, const Op *op)
{
    Vec(const Op *) casts = {0};
    for (; is_ranked_cast(op) && !map_get(&verifier->notes, op); op = value_op(op_operand(op, 0))) {
        map_put(verifier->notes_arena, &verifier->notes, op, op);
        vec_push(verifier->scratch, &casts, op);
    }
    const Op *source = is_ranked_cast(op) ? map_get(&verifier->notes, op) : op;
    for_each_item(cast, &casts)
        map_put(verifier->notes_arena, &verifier->notes, *cast, source ? source : *cast);
    return source;
}

/* Whether a dim op reads a size that is static, or else is the operand `*size`. */
static bool trace_size(Verifier *verifier, const Op *dim, const Value **size)
{
    Attr number = op_constant(value_op(op_operand(dim, 1)));
    const Op *source = skip_casts(verifier, value_op(op_operand(dim, 0)));
    bool is_view = op_is_bundled(source, "memref.view") || op_is_bundled(source, "memref.subview");
    if (!attr_is(number, ATTR_INTEGER) || !(is_view || op_is_bundled(source, "memref.alloc")))
        return false;
    Ints shape = type_shape(op_result(source, 0)->type);
    size_t index = (size_t)attr_int(number), dynamic_before = 0;
    if (index >= shape.count || shape.items[index] != DYNAMIC)
        return index < shape.count;
    for (size_t i = 0; i < index; i++)
        dynamic_before += shape.items[i] == DYNAMIC;
    Values sizes = op_values(source, is_view ? "sizes" : "dynamicSizes");
    if (dynamic_before < sizes.count)
        *size = values_at(sizes, dynamic_before);
    return *size;
}

/* A value has the role `at_best`, unless one of its `sources` has a lesser one. */
typedef struct Dependence {
    AffineRole at_best;
    const Value *size; /* the one source of a dim op */
    Values sources;
} Dependence;

static Dependence dependence_of(const RoleSearch *search, const Value *value)
{
    if (shadowed_value(value) != value)
        return (Dependence){.at_best = affine_role(search, shadowed_value(value))};
    if (in_caller(search, value) != value)
        return (Dependence){.at_best = role_of(search->caller, in_caller(search, value))};
    const Op *op = value_op(value);
    if (!attr_is(value->type, TYPE_INDEX))
        return (Dependence){.at_best = ROLE_NONE};
    if (is_top_level(search, value) || op_constant(op))
        return (Dependence){.at_best = ROLE_SYMBOL};
    if (!op)
        return (Dependence){.at_best = is_induction_variable(value) ? ROLE_DIM : ROLE_NONE};
    if (!is_dim_op(op))
        return (Dependence){inherited_role(search->verifier->ctx, op), .sources = op_operands(op)};
    Dependence dim = {.at_best = ROLE_SYMBOL};
    if (!is_top_level(search, op_operand(op, 0)) && !trace_size(search->verifier, op, &dim.size))
        dim.at_best = ROLE_NONE;
    return dim;
}

typedef Vec(const Value *) ValueStack;

static AffineRole known_role(const Verifier *verifier, const Value *value)
{
    return (AffineRole)(uintptr_t)map_get(&verifier->notes, value);
}

static void note_role(Verifier *verifier, const Value *value, AffineRole role)
{
    map_put(verifier->notes_arena, &verifier->notes, value, (void *)(uintptr_t)role);
}

/* Notes the role of a value, or else pushes it again under its sources that are still unknown.
 * Until then it has ROLE_NONE, so that the search ends in a cycle. */
static void settle(const RoleSearch *search, const Value *value, ValueStack *stack)
{
    Verifier *verifier = search->verifier;
    Dependence dependence = dependence_of(search, value);
    AffineRole role = dependence.at_best;
    size_t count = role == ROLE_NONE ? 0 : dependence.size ? 1 : dependence.sources.count;
    size_t height = stack->count;
    note_role(verifier, value, ROLE_NONE);
    vec_push(verifier->scratch, stack, value);
    for (size_t i = 0; i < count; i++) {
        const Value *source = dependence.size ? dependence.size : values_at(dependence.sources, i);
        AffineRole other = known_role(verifier, source);
        if (other == ROLE_UNKNOWN)
            vec_push(verifier->scratch, stack, source);
        role = other < role ? other : role;
    }
    if (role == ROLE_UNKNOWN)
        return;
    stack->count = (uint32_t)height;
    bool is_lost = role == ROLE_DIM && count && !passes_on_dims(value_op(value));
    note_role(verifier, value, is_lost ? ROLE_NONE : role);
}

AffineRole affine_role(const RoleSearch *search, const Value *value)
{
    Verifier *verifier = search->verifier;
    if (is_top_level(search, value) || value->is_argument)
        return dependence_of(search, value).at_best;
    ValueStack stack = {0};
    if (!known_role(verifier, value))
        settle(search, value, &stack);
    for (size_t steps = 1; stack.count; steps++) {
        if (steps == search->most_values)
            return ROLE_UNKNOWN;
        settle(search, vec_pop(&stack), &stack);
    }
    return known_role(verifier, value);
}

bool is_affine_dim(Verifier *verifier, const Value *value)
{
    return role_of(verifier, value) >= ROLE_DIM;
}

static Status check_inputs(Verifier *verifier, const Op *op, const char *map_name, Values operands)
{
    size_t dim_count = affine_dim_count(op_attr(op, map_name));
    for (size_t i = 0; i < operands.count; i++)
        if (role_of(verifier, values_at(operands, i)) < (i < dim_count ? ROLE_DIM : ROLE_SYMBOL))
            return op_error(verifier->ctx, op, "operand cannot be used as a %s",
                            i < dim_count ? "dimension id" : "symbol");
    return true;
}

static Status check_indices(Verifier *verifier, Op *op)
{
    return check_inputs(verifier, op, "map", op_values(op, "indices"));
}

static Status check_condition(Verifier *verifier, Op *op)
{
    return check_inputs(verifier, op, "condition", op_operands(op));
}

static Status check_for_bounds(Verifier *verifier, Op *op)
{
    return check_inputs(verifier, op, "lowerBoundMap", op_values(op, "lowerBoundOperands")) &&
           check_inputs(verifier, op, "upperBoundMap", op_values(op, "upperBoundOperands"));
}

static Status check_parallel_bounds(Verifier *verifier, Op *op)
{
    size_t lower = affine_input_count(op_attr(op, "lowerBoundsMap"));
    return check_inputs(verifier, op, "lowerBoundsMap", values_slice(op_operands(op), 0, lower)) &&
           check_inputs(verifier, op, "upperBoundsMap", values_from(op_operands(op), lower));
}

/* affine.apply is also used on values that are neither dimensions nor symbols. */
static Status check_apply_symbols(Verifier *verifier, Op *op)
{
    for (size_t i = affine_dim_count(op_attr(op, "map")); i < op->operand_count; i++)
        if (role_of(verifier, op_operand(op, i)) == ROLE_DIM)
            return op_plain_error(verifier->ctx, op,
                                  "dimensional operand cannot be used as a symbol");
    return true;
}

static Status check_prefetch_indices(Verifier *verifier, Op *op)
{
    for (size_t i = 1; i < op->operand_count; i++)
        if (!is_affine_dim(verifier, op_operand(op, i)))
            return op_error(verifier->ctx, op,
                            "index must be a valid dimension or symbol identifier");
    return true;
}

const Hook affine_scope_hooks[] = {
    {"affine.indices", .verify = check_indices, .former_name = "affine_indices"},
    {"affine.condition", .verify = check_condition, .former_name = "affine_condition"},
    {"affine.for_bounds", .verify = check_for_bounds, .former_name = "affine_for_bounds"},
    {"affine.parallel_bounds", .verify = check_parallel_bounds,
     .former_name = "affine_parallel_bounds"},
    {"affine.apply_symbols", .verify = check_apply_symbols, .former_name = "affine_apply_symbols"},
    {"affine.prefetch_indices", .verify = check_prefetch_indices,
     .former_name = "affine_prefetch_indices"},
    {0},
};
