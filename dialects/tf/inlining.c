/* inlining.c: which of TensorFlow's calls are inlined, and what that does to devices. */
#include "passes/rewrite/inlining.h"
#include "dialects/tf/device.h"
#include "ir/expr/hook.h"
#include "ir/traits/effect.h"

static bool is_number(Type type)
{
    return attr_is(type, TYPE_INTEGER) || attr_is(type, TYPE_FLOAT) || attr_is(type, TYPE_COMPLEX);
}

/* A tf.Cast between kinds of number would change the value, and so hide an ill-typed call. */
static bool cast_keeps_value(Type a, Type b)
{
    if (a == b)
        return true;
    return attr_is(a, TYPE_TENSOR) && attr_is(b, TYPE_TENSOR) &&
           (type_element(a) == type_element(b) || !is_number(type_element(a)) ||
            !is_number(type_element(b)));
}

static bool casts_keep_values(Values values, Types types)
{
    for (size_t i = 0; i < values.count; i++)
        if (!cast_keeps_value(values_at(values, i)->type, types.items[i]))
            return false;
    return true;
}

static bool allows_call(UNUSED Context *ctx, const Op *call, const Op *callee)
{
    /* These choose at run time where the callee runs. */
    if (op_is(call, "tf.TPUPartitionedCall") || op_is(call, "tf.RemoteCall"))
        return false;
    if (attr_is_true(op_attr(callee, "tf._noinline")) && !op_attr(callee, "tf._XlaMustCompile"))
        return false;
    return casts_keep_values(call_arguments(call), function_inputs(function_type(callee))) &&
           casts_keep_values(op_results(call), function_results(function_type(callee)));
}

static bool accepts_body(UNUSED Context *ctx, const Op *call, const Op *callee,
                         UNUSED Verifier *caller)
{
    const Op *parent = op_parent(call);
    return region_has_one_block(op_region(callee, 0)) &&
           (op_is(parent, "tf.IfRegion") || op_is(parent, "tf.CaseRegion") ||
            op_is(parent, "tf.WhileRegion"));
}

/* A kernel may keep state, as a seeded random op does, which a copy of its op would not share. */
static bool allows_op(Context *ctx, const Op *op, UNUSED const Op *call, bool copied)
{
    if (!copied)
        return true;
    if (op_declared_trait(op, "NoDuplicate"))
        return false;
    if (!op_effects(ctx, op))
        return true;
    Attr is_stateless = op_attr(op, "is_stateless");
    return attr_is_bool(is_stateless) ? attr_is_true(is_stateless) : op->def->registered;
}

static bool passes_on_device(const Op *call)
{
    return op_is(call, "tf.PartitionedCall") || op_is(call, "tf.StatefulPartitionedCall") ||
           attr_is_true(op_attr(call, "_lower_as_multi_device_function"));
}

static bool read_device(Attr name, Device *device)
{
    return attr_is(name, ATTR_STRING) && device_parse(attr_str(name), device);
}

static Attr completed_device(Rewriter *r, Device own, const Device *outer)
{
    for (size_t i = 0; i < DEVICE_PART_COUNT; i++)
        if (!own.parts[i].size)
            own.parts[i] = outer->parts[i];
    Buffer name = buffer_growing(r->scratch);
    device_print(&name, &own);
    return attr_string(r->ctx, buffer_text(&name));
}

static void inherit_device(Rewriter *r, Op *op, const Op *call)
{
    Attr outer_name = op_attr(call, "device");
    Device outer, own;
    if (op->def->dialect != call->def->dialect || !passes_on_device(call) ||
        !read_device(outer_name, &outer))
        return;
    Attr own_name = op_attr(op, "device");
    if (!attr_is(own_name, ATTR_STRING) || !own_name->size)
        rewriter_set_attr(r, op, "device", outer_name);
    else if (read_device(own_name, &own))
        rewriter_set_attr(r, op, "device", completed_device(r, own, &outer));
}

/* tf_device's only call runs its callee elsewhere. */
static bool allows_no_call(UNUSED Context *ctx, UNUSED const Op *call, UNUSED const Op *callee)
{
    return false;
}

static const Inlining tf = {allows_call, accepts_body, allows_op, .adapt_op = inherit_device};
static const Inlining tf_device = {.allows_call = allows_no_call};

const Hook tf_inlining_hooks[] = {
    {"tf.inlining", .inlining = &tf, .former_name = "tf_inlining"},
    {"tf_device.inlining", .inlining = &tf_device, .former_name = "tf_device_inlining"},
    {0},
};
