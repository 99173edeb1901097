/* run.c: run any op that has the trait Structured.
 *
 * Each operand becomes a view with a dimension for each loop, and the body sweeps over those. */
#include "dialects/linalg/structured.h"
#include "ir/run/execution.h"
#include "ir/terms/affine.h"
#include <inttypes.h>

/* Notes the size of each loop that alone indexes a dimension of the operand. */
static void find_loop_sizes(const Array *operand, Attr map, int64_t *sizes)
{
    for (size_t d = 0; d < map->count; d++) {
        if (map->children[d]->kind != AFFINE_DIM)
            continue;
        int64_t loop = map->children[d]->number;
        if (sizes[loop] != DYNAMIC && sizes[loop] != operand->sizes[d])
            machine_stop(operand->machine, RUN_UNDEFINED,
                         "its operands give loop %" PRId64 " the sizes %" PRId64 " and %" PRId64,
                         loop, sizes[loop], operand->sizes[d]);
        sizes[loop] = operand->sizes[d];
    }
}

/* NULL if the maps do not suit the operands, or leave the size of a loop open. */
static Array **loop_views(Execution *x, Arrays operands, Attrs maps)
{
    size_t depth = affine_dim_count(maps.items[0]);
    int64_t *sizes = arena_array(x->eval.arena, int64_t, depth);
    for (size_t loop = 0; loop < depth; loop++)
        sizes[loop] = DYNAMIC;
    for (size_t k = 0; k < operands.count; k++) {
        if (affine_dim_count(maps.items[k]) != depth ||
            maps.items[k]->count != operands.items[k]->rank)
            return NULL;
        find_loop_sizes(operands.items[k], maps.items[k], sizes);
    }
    for (size_t loop = 0; loop < depth; loop++)
        if (sizes[loop] == DYNAMIC)
            return NULL;
    Array **views = arena_array(x->eval.arena, Array *, operands.count);
    for (size_t k = 0; k < operands.count; k++)
        if (!(views[k] = array_indexed(x, operands.items[k], (Ints){sizes, depth}, maps.items[k])))
            return NULL;
    return views;
}

/* Lenient runs */

static bool has_reduction(Arrays outputs)
{
    for (size_t k = 0; k < outputs.count; k++)
        for (size_t d = 0; d < outputs.items[k]->rank; d++)
            if (outputs.items[k]->sizes[d] > 1 && !outputs.items[k]->strides[d])
                return true;
    return false;
}

/* Of the operands that the body reads. The window of a pooling op, for one, only gives sizes. */
static bool order_shows_in(const Op *op, Arrays operands)
{
    Values elements = block_arguments(op_region(op, 0)->first);
    for (size_t k = 0; k < operands.count && k < elements.count; k++)
        if (values_at(elements, k)->uses && order_can_show(datum_array(operands.items[k])))
            return true;
    return false;
}

static void fill_with_poison(Arrays views)
{
    for (size_t k = 0; k < views.count; k++) {
        const Array *view = views.items[k];
        Array *poison = array_poison(view->machine, array_element(view), (Ints){0});
        array_assign(view, array_broadcast(poison, array_sizes(view)));
    }
}

/* The op */

static bool is_tensor_output(const Op *op, size_t operand)
{
    return operand >= structured_inputs(op).count &&
           op_operand(op, operand)->type->kind == TYPE_TENSOR;
}

/* A vector is one element to the body. */
static Array *as_one_element(Array *vector, Type type)
{
    Array *single = array_new(vector->machine, type, (Ints){0});
    array_assign(array_element_at(single, 0), vector);
    return single;
}

/* A tensor among the outputs is replaced by one that may be written. */
static Arrays operand_arrays(Execution *x)
{
    Array **arrays = arena_array(x->eval.arena, Array *, x->operands.count);
    for (size_t k = 0; k < x->operands.count; k++) {
        arrays[k] = expect_array(x->m, x->operands.items[k], NULL);
        Type type = op_operand(x->eval.op, k)->type;
        if (type->kind == TYPE_VECTOR && arrays[k]->rank)
            arrays[k] = as_one_element(arrays[k], type);
        else if (is_tensor_output(x->eval.op, k))
            arrays[k] = array_own(arrays[k]);
    }
    return (Arrays){arrays, x->operands.count};
}

static Datum tensor_results(Execution *x, Arrays operands)
{
    Datum *results = eval_new_items(&x->eval, operands.count);
    size_t count = 0;
    for (size_t k = 0; k < operands.count; k++)
        if (is_tensor_output(x->eval.op, k))
            results[count++] = datum_array(operands.items[k]);
    const Slots *slots = &x->eval.op->def->layout.of[SLOT_RESULT];
    bool is_single = slots->count == 1 && slots->items->arity <= ARITY_OPTIONAL;
    return is_single && count == 1 ? results[0] : datum_list(results, count);
}

/* run_structured() gives the value of the op. */
static Datum run_structured(Execution *x, UNUSED const Datum *arguments)
{
    const Op *op = x->eval.op;
    Attrs maps = structured_maps(&(Eval){.ctx = x->m->ctx, .arena = x->eval.arena, .op = op});
    if (!op->region_count || !maps.count || maps.count != op->operand_count)
        return NO_DATUM;
    const Body *body = body_of(x->m, op_region(op, 0));
    Arrays operands = operand_arrays(x);
    Array **views = loop_views(x, operands, maps);
    if (!views)
        return NO_DATUM;
    size_t input_count = structured_inputs(op).count;
    Arrays outputs = {views + input_count, operands.count - input_count};
    bool may_be_open = x->m->options.lenient && has_reduction(outputs);
    bool is_open = may_be_open && order_shows_in(op, operands);
    sweep(x->m, body, (Arrays){views, operands.count}, outputs);
    if (is_open || (may_be_open && order_shows_in(op, operands)))
        fill_with_poison(outputs);
    return tensor_results(x, operands);
}

const RunFunction linalg_run_functions[] = {
    {"linalg.run_structured", .run = run_structured},
    {0},
};
