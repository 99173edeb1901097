/* execution.c: evaluate a meaning, or a fold, each time that its op runs. */
#include "ir/run/execution.h"

/* What looking at a meaning costs, besides the work on elements. */
enum { EVALUATION_STEPS = 100, FOLD_STEPS = 1000 };

/* Arguments */

Arrays arrays_argument(Execution *x, Datum argument)
{
    Array **items = arena_array(x->eval.arena, Array *, argument.count);
    for (size_t i = 0; i < argument.count; i++)
        items[i] = array_argument(argument.items[i]);
    return (Arrays){items, argument.count};
}

Ints ints_argument(Execution *x, Datum argument)
{
    Ints numbers;
    datum_as_ints(&x->eval, argument, &numbers);
    return numbers;
}

Datum datum_arrays(Execution *x, Arrays arrays)
{
    Datum *items = eval_new_items(&x->eval, arrays.count);
    for (size_t i = 0; i < arrays.count; i++)
        items[i] = datum_array(arrays.items[i]);
    return datum_list(items, arrays.count);
}

static Datum ints_in_array(Execution *x, const Array *a)
{
    int64_t count = a->rank > 1 ? -1 : array_check(a), number;
    if (count < 0)
        return NO_DATUM;
    machine_spend(x->m, (uint64_t)count);
    Datum *items = eval_new_items(&x->eval, (size_t)count);
    for (int64_t i = 0; i < count; i++) {
        if (!array_int_at(a, array_locate(a, &i, false), &number))
            return NO_DATUM;
        items[i] = datum_int(number);
    }
    return datum_list(items, (size_t)count);
}

static Datum convert_ints(Execution *x, Datum datum)
{
    Ints numbers;
    if (datum.kind == DATUM_RUNTIME)
        return ints_in_array(x, expect_array(x->m, datum, NULL));
    return datum_as_ints(&x->eval, datum, &numbers) ? datum_ints(&x->eval, numbers) : NO_DATUM;
}

static Datum convert_arrays(Execution *x, Datum list)
{
    if (list.kind != DATUM_LIST)
        return NO_DATUM;
    Datum *items = eval_new_items(&x->eval, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = datum_array(expect_array(x->m, list.items[i], NULL));
    return datum_list(items, list.count);
}

static Datum convert_argument(Execution *x, ArgumentKind kind, Datum datum)
{
    switch (kind) {
    case ARG_ARRAY: return datum_array(expect_array(x->m, datum, NULL));
    case ARG_ARRAYS: return convert_arrays(x, datum);
    case ARG_INTS: return convert_ints(x, datum);
    case ARG_REGION: return datum.kind == DATUM_REGION ? datum : NO_DATUM;
    default: return datum;
    }
}

/* The interpreter of a running op */

static Datum call(Eval *eval, const RunFunction *function, Datum *arguments)
{
    Execution *x = (Execution *)eval;
    if (!function->run)
        machine_stop(x->m, RUN_UNSUPPORTED, "'%s' cannot be used there", function->name);
    for (size_t i = 0; i < argument_limit(function->arguments); i++) {
        if (!arguments[i].kind)
            continue;
        arguments[i] = convert_argument(x, argument_kind(function->arguments[i]), arguments[i]);
        if (!arguments[i].kind)
            return NO_DATUM;
    }
    return function->run(x, arguments);
}

static Datum apply(Eval *eval, Primitive primitive, const Datum *operands)
{
    Machine *m = ((Execution *)eval)->m;
    Array *arrays[MOST_OPERANDS];
    for (size_t i = 0; i < operand_count_of(primitive.operation); i++) {
        arrays[i] =
            array_of_datum(m, operands[i], sibling_element(primitive.operation, operands, i));
        if (!arrays[i] && operands[i].kind == DATUM_RUNTIME)
            expect_array(m, operands[i], NULL);
        if (!arrays[i])
            return NO_DATUM;
    }
    Array *result = array_apply(m, primitive, arrays);
    return result ? datum_array(result) : NO_DATUM;
}

Type sibling_element(Operator operation, const Datum *operands, size_t index)
{
    size_t sibling = sibling_of(operation, operands, index);
    return sibling == index ? NULL : type_element(datum_type(operands[sibling]));
}

Datum read_operand_slot(Eval *eval, const Slot *slot)
{
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    const Datum *all = ((Execution *)eval)->operands.items;
    Span span = op_span(eval->op, slot);
    if (slot->arity >= ARITY_MANY)
        return datum_list(all + span.first, span.count);
    return span.count ? all[span.first] : NO_DATUM;
}

Datum meaning_evaluate(Machine *m, Arena *arena, const Op *op, const Expr *meaning, Datum operands)
{
    static const Interpreter running = {call, apply};
    Execution x = {{m->ctx, arena, op, .read_slot = read_operand_slot,
                    .symbols = m->options.symbols, .interpreter = &running, .has_effects = true},
                   m,
                   .operands = operands};
    Datum value = expr_eval(&x.eval, meaning);
    machine_spend(m, EVALUATION_STEPS + x.eval.work / 4);
    return value;
}

/* Instructions */

typedef struct Evaluation {
    const Expr *meaning;
    Registers operands, results;
} Evaluation;

Datum results_listed(Arena *arena, const Op *op, Datum value)
{
    const Slots *slots = &op->def->layout.of[SLOT_RESULT];
    if (!op->result_count && value.kind)
        return datum_list(NULL, 0);
    if (slots->count == 1 && slots->items->arity <= ARITY_OPTIONAL && value.kind)
        return datum_list(arena_copy(arena, &value, sizeof value), 1);
    return value;
}

static Datum by_meaning(Machine *m, Arena *arena, const Op *op, const Expr *meaning, Datum operands)
{
    Datum value = meaning_evaluate(m, arena, op, meaning, operands);
    if (!value.kind)
        machine_stop(m, RUN_UNSUPPORTED, "its meaning does not cover such operands");
    return results_listed(arena, op, value);
}

static Attr constant_operand(Machine *m, Datum operand, Type type)
{
    Attr constant = datum_as_attr(operand);
    if (operand.kind == DATUM_RUNTIME && type->kind != TYPE_MEMREF)
        constant = array_to_attr(expect_array(m, operand, NULL), type);
    if (!constant)
        machine_stop(m, RUN_UNSUPPORTED, "it has no meaning, and an operand is no constant");
    machine_spend(m, constant->size);
    return constant;
}

static Datum by_fold(Machine *m, Arena *arena, const Op *op, Datum operands)
{
    Attr *constants = arena_array(arena, Attr, operands.count + 1);
    Folded *folded = arena_array(arena, Folded, op->result_count);
    Datum *results = arena_array(arena, Datum, op->result_count);
    machine_spend(m, FOLD_STEPS);
    for (size_t i = 0; i < operands.count; i++)
        constants[i] = constant_operand(m, operands.items[i], op_operand(op, i)->type);
    if (!m->options.fold(arena, op, constants, folded))
        machine_stop(m, RUN_UNSUPPORTED, "it has no meaning, and does not fold");
    for (size_t i = 0; i < op->result_count; i++) {
        results[i] = datum_attr(folded[i].constant);
        for (size_t k = 0; k < operands.count; k++)
            if (op_operand(op, k) == folded[i].value)
                results[i] = operands.items[k];
    }
    return datum_list(results, op->result_count);
}

/* The functions on numbers broadcast, which an elementwise op does not. One that starts with a
 * scalar is exempt, since arith.select then picks a whole tensor. */
static void expect_one_shape(Machine *m, const Op *op, Datum operands)
{
    if (!operands.count || op_operand(op, 0)->type->kind != TYPE_TENSOR)
        return;
    const Array *first = NULL;
    for (size_t k = 0; k < operands.count; k++) {
        if (op_operand(op, k)->type->kind != TYPE_TENSOR || operands.items[k].kind != DATUM_RUNTIME)
            continue;
        const Array *a = expect_array(m, operands.items[k], NULL);
        if (!first)
            first = a;
        else if (!ints_equal(array_sizes(first), array_sizes(a)))
            machine_stop(m, RUN_UNDEFINED, "the sizes %s and %s differ",
                         sizes_text(m, array_sizes(first)), sizes_text(m, array_sizes(a)));
    }
}

static const Instr *evaluate(const Instr *i, char *cells, Machine *m)
{
    const Evaluation *e = i->data;
    size_t temporaries = m->run.temporaries.count;
    Arena *scratch = scratch_open(m->ctx);
    m->run.op = i->op;
    Datum operands = registers_read(m, scratch, cells, e->operands);
    if (op_has(i->op, TRAIT_ELEMENTWISE) || op_has(i->op, TRAIT_SAME_SHAPE))
        expect_one_shape(m, i->op, operands);
    registers_write(m, cells, e->results,
                    e->meaning ? by_meaning(m, scratch, i->op, e->meaning, operands)
                               : by_fold(m, scratch, i->op, operands));
    scratch_close(scratch);
    release_temporaries(m, temporaries);
    return i + 1;
}

void compile_evaluation(Compiler *c, const Op *op, const Expr *meaning)
{
    Evaluation e = {meaning, operand_registers(c, op, (Span){0, op->operand_count}),
                    registers_of(c, op_results(op))};
    compile_bodies(c, op);
    emit(c,
         (Instr){evaluate, .kind = INSTR_JUMP, .data = arena_copy(c->m->code_arena, &e, sizeof e)});
}
