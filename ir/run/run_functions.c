/* run_functions.c: the functions by which a meaning reaches the run itself. */
#include "ir/run/execution.h"
#include <math.h>

static Datum operand_values(Execution *x, UNUSED const Datum *arguments)
{
    return x->operands;
}

/* A fold may ask these two, so that they do not make it need a machine. */
static Datum is_running(Eval *eval, UNUSED const Datum *arguments)
{
    return datum_bool(eval->interpreter);
}

static Datum is_lenient(Eval *eval, UNUSED const Datum *arguments)
{
    return datum_bool(eval->interpreter && ((Execution *)eval)->m->options.lenient);
}

static Datum poison(Execution *x, UNUSED const Datum *arguments)
{
    return datum_array(x->m->poison);
}

static Datum has_poison(Execution *x, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_RUNTIME)
        return datum_bool(false);
    const Array *a = (const Array *)arguments[0].runtime;
    return datum_bool(a == x->m->poison || array_has_poison(a));
}

/* Poison counts as true. */
static bool has_true(Array *a)
{
    a = array_packed(a);
    size_t size = (size_t)array_check(a) * a->item_size;
    bool found = array_has_poison(a);
    machine_spend(a->machine, size);
    for (size_t k = 0; k < size && !found; k++)
        found = a->storage->data[array_start(a) + (int64_t)k];
    return found;
}

static Datum any_true(UNUSED Execution *x, const Datum *arguments)
{
    return datum_bool(has_true(array_argument(arguments[0])));
}

static Array *unary(Operator operation, Array *a, Type result)
{
    return array_apply(a->machine, (Primitive){operation, .result = result}, &a);
}

static bool has_fraction(Array *a)
{
    Primitive differs = {BINARY_COMPARE, .detail = ORDER_LESS | ORDER_GREATER | ORDER_NONE};
    return has_true(
        array_apply(a->machine, differs, (Array *[]){a, unary(UNARY_TRUNCATE, a, NULL)}));
}

static bool has_large_or_minus_zero(Array *a)
{
    double limit = ldexp(1, (int)float_formats[type_float_kind(array_element(a))].precision / 2);
    a = array_packed(unary(UNARY_CAST, a, type_float(a->machine->ctx, FLOAT_F64)));
    int64_t count = array_check(a);
    machine_spend(a->machine, (uint64_t)count);
    for (int64_t k = 0; k < count; k++) {
        double number;
        memcpy(&number, a->storage->data + array_start(a) + k * (int64_t)sizeof number,
               sizeof number);
        if (fabs(number) > limit || (number == 0 && signbit(number)))
            return true;
    }
    return false;
}

bool order_can_show(Datum value)
{
    Array *a = value.kind == DATUM_RUNTIME ? array_argument(value) : NULL;
    if (a && attr_is(array_element(a), TYPE_COMPLEX))
        return order_can_show(datum_array(unary(UNARY_REAL, a, NULL))) ||
               order_can_show(datum_array(unary(UNARY_IMAGINARY, a, NULL)));
    return a && attr_is(array_element(a), TYPE_FLOAT) &&
           (has_fraction(a) || has_large_or_minus_zero(a));
}

static Datum stop(Execution *x, const Datum *arguments)
{
    machine_stop(x->m, x->eval.variant, "%s", arguments[0].attr->data);
}

static Global *global_named(Execution *x, Attr symbol)
{
    return machine_global(x->m, machine_lookup(x->m, x->eval.op, symbol));
}

static Datum global(Execution *x, const Datum *arguments)
{
    return datum_array(array_hold(array_retain(global_named(x, arguments[0].attr)->value)));
}

static Datum set_global(Execution *x, const Datum *arguments)
{
    Global *variable = global_named(x, arguments[0].attr);
    array_hold(variable->value);
    variable->value = array_retain(array_argument(arguments[1]));
    return arguments[1];
}

/* combine(list), with the variant as its operator. */
static Datum combine(Eval *eval, const Datum *arguments)
{
    Primitive primitive = {.operation = eval->variant};
    Datum list = arguments[0], result = list.count ? list.items[0] : NO_DATUM;
    for (size_t k = 1; k < list.count; k++)
        result = eval_primitive(eval, primitive, (Datum[]){result, list.items[k]});
    return result;
}

#define COMBINE(operation) TAKES(ARG_LIST), .function = combine, .variant = (operation)

const RunFunction machine_run_functions[] = {
    {"operand_values", .run = operand_values, .trace = operand_values},
    {"is_running", .function = is_running},
    {"is_lenient", .function = is_lenient},
    {"poison_value", .run = poison},
    {"has_poison", TAKES(ARG_ANY), .run = has_poison},
    {"any_true", TAKES(ARG_ARRAY), .run = any_true},
    {"undefined", TAKES(ARG_STRING), .run = stop, .variant = RUN_UNDEFINED},
    {"failure", TAKES(ARG_STRING), .run = stop, .variant = RUN_FAILED},
    {"unsupported", TAKES(ARG_STRING), .run = stop, .variant = RUN_UNSUPPORTED},
    {"global", TAKES(ARG_ATTR), .run = global},
    {"set_global", TAKES(ARG_ATTR, ARG_ARRAY), .run = set_global},
    {"add_all", COMBINE(BINARY_ADD)},
    {"mul_all", COMBINE(BINARY_MULTIPLY)},
    {"and_all", COMBINE(BINARY_AND)},
    {"or_all", COMBINE(BINARY_OR)},
    {"minimum_of", COMBINE(BINARY_MIN)},
    {"maximum_of", COMBINE(BINARY_MAX)},
    {0},
};
