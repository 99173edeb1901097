/* atomic.c: combine two numbers as memref.atomic_rmw and the reductions of affine.parallel do. */
#include "dialects/common/atomic.h"

static const struct {
    const char *kind;
    Operator operation;
    unsigned flags;
} combiners[] = {
    {"addf", BINARY_ADD, 0},
    {"addi", BINARY_ADD, 0},
    {"mulf", BINARY_MULTIPLY, 0},
    {"muli", BINARY_MULTIPLY, 0},
    {"andi", BINARY_AND, 0},
    {"ori", BINARY_OR, 0},
    {"xori", BINARY_XOR, 0},
    {"maximumf", BINARY_MAX, 0},
    {"minimumf", BINARY_MIN, 0},
    {"maxnumf", BINARY_MAX_NUMBER, 0},
    {"minnumf", BINARY_MIN_NUMBER, 0},
    {"maxs", BINARY_MAX, 0},
    {"mins", BINARY_MIN, 0},
    {"maxu", BINARY_MAX, CONSTANT_UNSIGNED},
    {"minu", BINARY_MIN, CONSTANT_UNSIGNED},
};

Datum atomic_combine(Eval *eval, Attr kind, Datum old, Datum operand)
{
    for (size_t i = 0; i < countof(combiners); i++)
        if (attr_is_text(kind, combiners[i].kind))
            return eval_primitive(eval,
                                  (Primitive){combiners[i].operation, .flags = combiners[i].flags},
                                  (Datum[]){old, operand});
    return attr_is_text(kind, "assign") ? operand : NO_DATUM;
}

/* combine(kind, old, operand) */
static Datum combine(Eval *eval, const Datum *arguments)
{
    return atomic_combine(eval, arguments[0].attr, arguments[1], arguments[2]);
}

const RunFunction atomic_run_functions[] = {
    {"arith.combine", TAKES(ARG_STRING, ARG_ANY, ARG_ANY), .function = combine},
    {0},
};
