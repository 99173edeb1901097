/* run_functions.c: the functions by which a meaning reaches the run itself. */
#include "ir/run/execution.h"

static Datum operand_values(Execution *x, UNUSED const Datum *arguments)
{
    return x->operands;
}

static Datum is_lenient(Execution *x, UNUSED const Datum *arguments)
{
    return datum_bool(x->m->options.lenient);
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

/* any_true(array). Poison counts as true. */
static Datum any_true(Execution *x, const Datum *arguments)
{
    Array *a = array_packed(array_argument(arguments[0]));
    size_t size = (size_t)array_check(a) * a->item_size;
    bool found = array_has_poison(a);
    machine_spend(x->m, size);
    for (size_t k = 0; k < size && !found; k++)
        found = a->storage->data[array_start(a) + (int64_t)k];
    return datum_bool(found);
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
    {"is_lenient", .run = is_lenient, .trace = is_lenient},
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
