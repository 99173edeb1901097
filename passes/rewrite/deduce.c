/* deduce.c: note the constants that values equal, while types are refined in place. */
#include "ir/terms/elements.h"
#include "passes/rewrite/fold.h"
#include "passes/rewrite/refine.h"

enum { MOST_ELEMENTS = 1024 }; /* of an operand that is worth folding */

static Attr known_constant(const Refiner *r, const Value *value)
{
    Attr constant = value_constant(value);
    return constant ? constant : map_get(&r->deduced, value);
}

static void deduce(Refiner *r, Value *value, Attr constant)
{
    if (!constant || known_constant(r, value))
        return;
    refine_value(r, value, datum_type(datum_attr(constant)));
    if (value->type != datum_type(datum_attr(constant)))
        return;
    map_put(r->arena, &r->deduced, value, constant);
    vec_push(r->arena, &r->gains, (Gain){value, NULL});
}

void pass_on(Refiner *r, Datum source, Value *value)
{
    refine_value(r, value, datum_type(source));
    if (source.kind == DATUM_VALUE)
        deduce(r, value, known_constant(r, source.value));
}

/* A splat of floats is cheap at any size. Folds may list the items of one of integers. */
static bool is_large(Attr constant)
{
    if (!attr_is(constant, ATTR_DENSE))
        return true;
    Type type = datum_type(datum_attr(constant));
    return type_element_count(type) > MOST_ELEMENTS &&
           !(dense_is_splat(constant) && type_element(type)->kind == TYPE_FLOAT);
}

/* Without all its operands, an op is asked only for integers, which may be sizes. */
static bool is_worth_folding(const Refiner *r, const Op *op, const Attr *constants)
{
    const Value *result = op_result(op, 0);
    if (op->region_count || known_constant(r, result))
        return false;
    for (size_t i = 0; i < op->operand_count; i++)
        if (constants[i] ? is_large(constants[i])
                         : !type_is_int_or_index(type_element(result->type)))
            return false;
    return true;
}

static Attr *known_operands(Refiner *r, const Op *op)
{
    Attr *constants = arena_array(r->rewriter.scratch, Attr, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        constants[i] = known_constant(r, op_operand(op, i));
    return constants;
}

/* NULL if the op does not fold. */
static Folded *fold_with(Refiner *r, Op *op, const Attr *constants)
{
    Arena *scratch = r->rewriter.scratch;
    Folded *results = arena_array(scratch, Folded, op->result_count);
    return op_fold(r->ctx, scratch, rules_of_dialects(r->ctx), op, constants, results) ? results
                                                                                       : NULL;
}

void deduce_by_folds(Refiner *r, Op *op)
{
    const Attr *constants = known_operands(r, op);
    const Folded *results = is_worth_folding(r, op, constants) ? fold_with(r, op, constants) : NULL;
    for (size_t i = 0; results && i < op->result_count; i++)
        deduce(r, op_result(op, i),
               results[i].value ? known_constant(r, results[i].value) : results[i].constant);
}

static void swap_operands(Op *op)
{
    Value *first = op_operand(op, 0);
    use_set(&op->operands[0], op_operand(op, 1));
    use_set(&op->operands[1], first);
}

/* As in MLIR, a commutative op is left with its constant on the right, unless it folds to its other
 * operand. A longer sum keeps its order, which decides how it rounds. */
void commute_deduced(Refiner *r, Op *op)
{
    if (!op_has(op, TRAIT_COMMUTATIVE) || op->operand_count != 2 || op_is_altered(op) ||
        !known_constant(r, op_operand(op, 0)) || known_constant(r, op_operand(op, 1)))
        return;
    swap_operands(op);
    const Folded *results = op_operand(op, 0)->type == op_result(op, 0)->type
                                ? fold_with(r, op, known_operands(r, op))
                                : NULL;
    if (results && results[0].value)
        swap_operands(op);
    else
        r->rewriter.changed = true;
}
