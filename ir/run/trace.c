/* trace.c: evaluate a meaning while its op is compiled, and so turn it into instructions. */
#include "ir/ops/interface.h"
#include "ir/run/execution.h"

typedef struct Traced {
    RuntimeValue value;
    Execution *x;
    Register from;
} Traced;

static bool give_up(const RuntimeValue *value, UNUSED int64_t *number)
{
    ((const Traced *)value)->x->gave_up = true;
    return false;
}

Datum datum_traced(Execution *x, Register from)
{
    Traced *traced = arena_new(x->eval.arena, Traced);
    *traced = (Traced){{type_element(from.type), give_up}, x, from};
    return (Datum){.kind = DATUM_RUNTIME, .runtime = &traced->value};
}

Datum datum_all_traced(Execution *x, Registers from)
{
    Datum *items = eval_new_items(&x->eval, from.count);
    for (size_t i = 0; i < from.count; i++)
        items[i] = datum_traced(x, from.items[i]);
    return datum_list(items, from.count);
}

static bool constant_register(Compiler *c, Datum datum, Type element, Register *result)
{
    Attr attr = datum_as_attr(datum);
    if (attr && (type_rank(attr_type(attr)) || attr->kind > ATTR_DENSE))
        return false;
    size_t temporaries = c->m->run.temporaries.count;
    const Array *number = array_of_datum(c->m, datum, type_is_number(element) ? element : NULL);
    bool is_number = number && !number->rank;
    if (is_number)
        *result = register_constant(c, number);
    release_temporaries(c->m, temporaries);
    return is_number;
}

bool traced_register(Execution *x, Datum datum, Type element, Register *result)
{
    if (datum.kind != DATUM_RUNTIME)
        return constant_register(x->compiler, datum, element, result);
    *result = ((const Traced *)datum.runtime)->from;
    return true;
}

bool traced_registers(Execution *x, Datum list, Type element, Registers *result)
{
    if (list.kind != DATUM_LIST)
        return false;
    *result = registers_new(x->compiler, list.count);
    for (size_t i = 0; i < list.count; i++)
        if (!traced_register(x, list.items[i], element, &result->items[i]))
            return false;
    return true;
}

/* The interpreter of an op that is being compiled */

static Datum checked(Execution *x, Datum result)
{
    x->gave_up |= !result.kind;
    return result;
}

static Datum call(Eval *eval, const RunFunction *function, Datum *arguments)
{
    Execution *x = (Execution *)eval;
    return checked(x, function->trace && !x->gave_up ? function->trace(x, arguments) : NO_DATUM);
}

static bool keeps_bits(const Primitive *primitive)
{
    Type from = primitive->types[0], to = primitive->result;
    if (primitive->operation != UNARY_CAST)
        return primitive->operation == UNARY_REINTERPRET;
    return from == to || (type_is_int_or_index(from) && type_is_int_or_index(to) &&
                          type_width(from) == type_width(to));
}

static Datum emit_primitive(Execution *x, Primitive primitive, const Datum *operands)
{
    Compiler *c = x->compiler;
    uint32_t offsets[MOST_OPERANDS] = {0};
    for (size_t i = 0; i < operand_count_of(primitive.operation); i++) {
        Register from;
        Type element = sibling_element(primitive.operation, operands, i);
        if (!traced_register(x, operands[i], element, &from) || from.holding != HOLDS_NUMBER)
            return NO_DATUM;
        primitive.types[i] = type_element(from.type);
        offsets[i] = from.offset;
    }
    if (!primitive_settle(c->m->ctx, &primitive))
        return NO_DATUM;
    if (keeps_bits(&primitive))
        return datum_traced(x, (Register){primitive.result, offsets[0], HOLDS_NUMBER, false});
    Operation *operation = arena_new(c->m->code_arena, Operation);
    operation->primitive = primitive;
    Register to = register_new(c, primitive.result);
    emit(c, primitive_instr(c->m, operation, to.offset, offsets));
    return datum_traced(x, to);
}

static Datum apply(Eval *eval, Primitive primitive, const Datum *operands)
{
    bool is_constant = !(primitive.flags & ALL_PROMISES);
    for (size_t i = 0; i < operand_count_of(primitive.operation); i++)
        is_constant &= operands[i].kind != DATUM_RUNTIME;
    Attr folded = is_constant ? fold_primitive(eval->ctx, primitive, operands) : NULL;
    Execution *x = (Execution *)eval;
    return folded ? datum_attr(folded) : checked(x, emit_primitive(x, primitive, operands));
}

/* Ops */

/* A tuple is a list to a running meaning, and a value of another type is an attribute. A traced
 * value is neither, so only what passes them on as they are can be traced. */
static bool has_only_numbers_and_arrays(const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        Type type = op_operand(op, i)->type;
        if (type->kind == TYPE_TUPLE || holding_of(type) == HOLDS_ATTR)
            return false;
    }
    return true;
}

static bool trace(Execution *x, const Op *op, const Expr *meaning)
{
    Compiler *c = x->compiler;
    if (!op->region_count && !has_only_numbers_and_arrays(op))
        return false;
    x->operands = datum_all_traced(x, operand_registers(c, op, (Span){0, op->operand_count}));
    Datum values = results_listed(x->eval.arena, op, expr_eval(&x->eval, meaning));
    if (x->gave_up || values.kind != DATUM_LIST || values.count != op->result_count)
        return false;
    Registers from = registers_new(c, values.count);
    for (size_t i = 0; i < from.count; i++)
        if (!traced_register(x, values.items[i], type_element(op_result(op, i)->type),
                             &from.items[i]))
            return false;
    bind_results(c, op_results(op), from);
    return true;
}

void compile_meaning_of(Compiler *c, const Op *op, const Expr *meaning)
{
    static const Interpreter tracing = {call, apply};
    Machine *m = c->m;
    Execution x = {{m->ctx, scratch_open(m->ctx), op, .read_slot = read_operand_slot,
                    .symbols = m->options.symbols, .interpreter = &tracing, .has_effects = true},
                   m,
                   .compiler = c};
    uint32_t length = c->code.count;
    size_t regions = c->region_count;
    bool is_traced = trace(&x, op, meaning);
    scratch_close(x.eval.arena);
    if (is_traced)
        return;
    /* Regions are compiled once, or the time would double with each level. Their code stays. */
    if (c->region_count == regions) {
        c->code.count = length;
        compile_evaluation(c, op, meaning);
    } else {
        emit_unsupported(c, "its meaning does not cover such operands");
    }
}

static const Instr *load_constant(const Instr *i, char *cells, Machine *m)
{
    size_t temporaries = m->run.temporaries.count;
    m->run.op = i->op;
    machine_spend(m, 30);
    register_write(m, cells, *(const Register *)i->data, datum_attr(op_constant(i->op)));
    release_temporaries(m, temporaries);
    return NEXT_INSTR;
}

void compile_constant_op(Compiler *c, const Op *op)
{
    Type type = op_result(op, 0)->type;
    Register from;
    if (holding_of(type) == HOLDS_NUMBER &&
        constant_register(c, datum_attr(op_constant(op)), type_element(type), &from))
        bind_results(c, op_results(op), (Registers){&from, 1});
    else
        emit(c, (Instr){load_constant, .data = registers_of(c, op_results(op)).items});
}
