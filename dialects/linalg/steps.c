/* steps.c: read an implied body that a dialect file writes as lists of steps.
 *
 * A step is the list `[what, type, operands, detail]`, and docs/linalg.md has the kinds. Each
 * becomes a value as soon as it is evaluated, so steps and new ops mix freely. */
#include "dialects/linalg/structured.h"
#include "ir/terms/constant.h"
#include "passes/rewrite/builder.h"

enum { STEP_WHAT, STEP_TYPE, STEP_OPERANDS, STEP_DETAIL };

/* The detail is the op's first property. A plain number takes the type of the result. */
static Datum make_step(Builder *b, Attr name, Type type, Datum operands, Datum detail)
{
    ValueVec values = {0};
    if (!append_values(b, &values, NULL, operands, NULL))
        return NO_DATUM;
    OpSpec spec = {op_def_for(b->ctx, name), LOC_NONE, values_of(&values), .results = {&type, 1}};
    const Slots *slots = &spec.def->layout.of[SLOT_PROPERTY];
    Attr value = detail.kind == DATUM_INT ? constant_of_int(b->ctx, type, detail.number)
                                          : datum_as_attr(detail);
    if (value && slots->count)
        spec.properties = dictionary_with(b->ctx, NULL, slots->items->name, value);
    return datum_value(op_result(builder_add(b, op_create(b->ctx, &spec), builder_reserve(b)), 0));
}

Datum read_step(Eval *eval, Datum list)
{
    Datum parts[STEP_DETAIL + 1] = {0};
    for (size_t i = 0; i < list.count && list.count <= countof(parts); i++)
        parts[i] = list.items[i];
    Datum what = parts[STEP_WHAT], operands = parts[STEP_OPERANDS];
    Type type = datum_type(parts[STEP_TYPE]);
    Values arguments = block_arguments(model_body(eval));
    if (what.kind == DATUM_INT && type && list.count == 2 &&
        (uint64_t)what.number < arguments.count)
        return datum_value(values_at(arguments, (size_t)what.number));
    if (operands.kind != DATUM_LIST)
        return list;
    if (what.kind == DATUM_BOOL && what.number && type && operands.count)
        return operands.items[operands.count - 1];
    if (!what.kind && attr_is(datum_as_attr(parts[STEP_DETAIL]), ATTR_STRING))
        return refuse_body(eval, &parts[STEP_DETAIL]);
    if (type && attr_is(datum_as_attr(what), ATTR_STRING))
        return make_step(match_of(eval)->builder, what.attr, type, operands, parts[STEP_DETAIL]);
    return list;
}
