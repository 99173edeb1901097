/* evaluate.c: fold an op by its meaning.
 *
 * A meaning that only does arithmetic is evaluated on the constants themselves, so a splat of any
 * size stays cheap. Any other runs on a machine of its own, within limits. */
#include "ir/run/execution.h"
#include "ir/run/word_float.h"
#include "ir/traits/effect.h"

enum { DEFAULT_ELEMENTS = 1 << 16, LIMIT_ELEMENTS = 1 << 28, LIMIT_NESTED_OPS = 1000 };
/* What a run may take for each element that is allowed. */
enum { STEPS_EACH = 256, BYTES_EACH = 256 };

typedef struct Evaluation {
    const Op *op;
    Datum constants, results;
    Arena *arena;
    int64_t most_elements;
    bool gave_nan;
} Evaluation;

/* `subject` is a list with a constant for each operand. */
static Datum read_constant(Eval *eval, const Slot *slot)
{
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    const Datum *constants = eval->subject;
    Span span = op_span(eval->op, slot);
    if (slot->arity >= ARITY_MANY)
        return datum_list(constants->items + span.first, span.count);
    return span.count ? constants->items[span.first] : NO_DATUM;
}

static bool is_self_contained(const Op *op)
{
    size_t count = 0;
    for_each_nested_op(inner, op) {
        for (size_t i = 0; i < inner->operand_count; i++)
            if (!op_contains(op, block_parent(value_block(op_operand(inner, i)))))
                return false;
        if (++count > LIMIT_NESTED_OPS)
            return false;
    }
    return true;
}

static bool is_small(Type type, int64_t most_elements)
{
    return type->kind != TYPE_MEMREF &&
           (!type_is_ranked(type) || type_element_count(type) <= most_elements);
}

static bool starts_complex(Values values)
{
    return values.count && type_element(values_at(values, 0)->type)->kind == TYPE_COMPLEX;
}

static bool may_run(Context *ctx, const Evaluation *e)
{
    for (size_t i = 0; i < e->op->result_count; i++)
        if (!is_small(op_result(e->op, i)->type, e->most_elements))
            return false;
    for (size_t i = 0; i < e->constants.count; i++) {
        Attr constant = datum_as_attr(e->constants.items[i]);
        if (!constant || !attr_type(constant) ||
            !shapes_compatible(attr_type(constant), op_operand(e->op, i)->type) ||
            type_element(attr_type(constant)) != type_element(op_operand(e->op, i)->type))
            return false;
    }
    return is_self_contained(e->op) && !op_effects(ctx, e->op);
}

static bool has_nan(Array *a)
{
    Type real = type_element(array_element(a));
    real = real->kind == TYPE_COMPLEX ? real->children[0] : real;
    if (real->kind != TYPE_FLOAT || !float_kind_is_word(type_float_kind(real)))
        return false;
    a = array_packed(a);
    size_t size = element_size(real), end = (size_t)array_check(a) * a->item_size;
    for (size_t at = 0; at < end; at += size) {
        uint64_t bits = 0;
        copy_item(&bits, a->storage->data + array_start(a) + at, size);
        if (isnan(word_to_double(type_float_kind(real), bits)))
            return true;
    }
    return false;
}

static Datum constant_of_result(Machine *m, Evaluation *e, Datum value, Type type)
{
    Array *array = expect_array(m, value, type_element(type));
    if (array == m->poison || array_check(array) > e->most_elements ||
        array_element(array) != type_element(type))
        return NO_DATUM;
    Attr constant = array_to_attr(array, type);
    e->gave_nan |= constant && has_nan(array);
    return datum_attr(constant && shapes_compatible(attr_type(constant), type) ? constant : NULL);
}

static void run(Machine *m, void *data)
{
    Evaluation *e = data;
    const Op *op = m->run.op = e->op;
    Datum *items = arena_array(e->arena, Datum, op->operand_count + op->result_count);
    for (size_t i = 0; i < op->operand_count; i++)
        items[i] = datum_array(expect_array(m, e->constants.items[i], NULL));
    Datum values = machine_evaluate(m, e->arena, op, datum_list(items, op->operand_count));
    values = results_listed(e->arena, op, values);
    if (values.kind != DATUM_LIST || values.count != op->result_count)
        return;
    items += op->operand_count;
    for (size_t i = 0; i < op->result_count; i++)
        if (!(items[i] = constant_of_result(m, e, values.items[i], op_result(op, i)->type)).kind)
            return;
    const Slots *slots = &op->def->layout.of[SLOT_RESULT];
    e->results = slots->count == 1 && !slots->variable_count ? items[0]
                                                             : datum_list(items, op->result_count);
}

static void run_on_machine(Context *ctx, Evaluation *e, bool soft_floats)
{
    uint64_t budget =
        (uint64_t)(e->most_elements > DEFAULT_ELEMENTS ? e->most_elements : DEFAULT_ELEMENTS);
    Buffer output = buffer_growing(e->arena);
    Machine *m = machine_open(ctx, &(MachineOptions){{budget * STEPS_EACH, 1, budget * BYTES_EACH},
                                                     .output = &output,
                                                     .soft_floats = soft_floats});
    e->results = NO_DATUM;
    machine_run(m, run, e);
    machine_close(m);
}

/* Processors differ in the sign and the payload of a NaN, which a constant shows. So a result that
 * has one is worked out again without their arithmetic. */
static Datum by_running(Context *ctx, Evaluation *e)
{
    if (!may_run(ctx, e))
        return NO_DATUM;
    run_on_machine(ctx, e, false);
    if (e->gave_nan)
        run_on_machine(ctx, e, true);
    return e->results;
}

/* evaluate(op, constants, most_elements?). In version 1 the first argument was the name of the
 * rule's root. */
static Datum evaluate(Eval *eval, const Datum *arguments)
{
    eval->saw_ir = true;
    const Op *op = arguments[0].kind == DATUM_OP ? arguments[0].op : eval->op;
    const Expr *meaning = op && !op_loses_its_meaning(op) ? op_meaning(eval->ctx, op->def) : NULL;
    /* A meaning that evaluated itself would never end. */
    if (!meaning || arguments[1].count != op->operand_count || eval->interpreter ||
        eval->read_slot == read_constant)
        return NO_DATUM;
    Eval inner = {eval->ctx, eval->arena, op, .read_slot = read_constant,
                  .subject = (void *)&arguments[1]};
    Datum result = expr_eval(&inner, meaning);
    /* Arithmetic on constants has no complex numbers. */
    if (!inner.lacked_interpreter && !starts_complex(op_operands(op)) &&
        !starts_complex(op_results(op)))
        return result;
    int64_t most = arguments[2].kind ? arguments[2].number : DEFAULT_ELEMENTS;
    return by_running(
        eval->ctx, &(Evaluation){op, arguments[1], .arena = eval->arena,
                                 .most_elements = most < LIMIT_ELEMENTS ? most : LIMIT_ELEMENTS});
}

const Hook evaluate_hooks[] = {
    {"evaluate", TAKES(ARG_ANY, ARG_LIST, ARG_INT | ARG_OPTIONAL), .function = evaluate,
     .former_name = "c_math"},
    {0},
};
