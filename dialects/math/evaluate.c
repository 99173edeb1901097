/* evaluate.c: math's transcendental functions on constants, by the C library as in MLIR.
 *
 * Nothing else needs libm, and linking it adds a tenth to the time of a small run. So it is loaded
 * when a constant is first folded. */
#include "ir/constant.h"
#include "ir/hook.h"
#include <dlfcn.h>

typedef struct MathFunction {
    const char *op, *f32, *f64;
    size_t operand_count;
} MathFunction;

#define UNARY(name) "math." #name, #name "f", #name, 1

static const MathFunction functions[] = {
    {UNARY(acos)},
    {UNARY(acosh)},
    {UNARY(asin)},
    {UNARY(asinh)},
    {UNARY(atan)},
    {UNARY(atanh)},
    {UNARY(cos)},
    {UNARY(cosh)},
    {UNARY(erf)},
    {UNARY(erfc)},
    {UNARY(exp)},
    {UNARY(exp2)},
    {UNARY(expm1)},
    {UNARY(log)},
    {UNARY(log10)},
    {UNARY(log1p)},
    {UNARY(log2)},
    {UNARY(sin)},
    {UNARY(sinh)},
    {UNARY(sqrt)},
    {UNARY(tan)},
    {UNARY(tanh)},
    {"math.atan2", "atan2f", "atan2", 2},
    {"math.powf", "powf", "pow", 2},
};

typedef struct Loaded {
    union {
        void *address;
        float (*f32)(float);
        double (*f64)(double);
        float (*binary_f32)(float, float);
        double (*binary_f64)(double, double);
    };
    bool is_unary;
} Loaded;

static void *libm_function(Context *ctx, const char *name)
{
    void *libm = dlopen("libm.so.6", RTLD_LAZY | RTLD_NODELETE);
    void *address = libm ? dlsym(libm, name) : NULL;
    if (!address)
        fail_at(ctx, ctx->blame, "cannot load '%s' to fold this op: %s", name, dlerror());
    dlclose(libm);
    return address;
}

static bool call(const Elementwise *job, const Integer *operands, Integer *result)
{
    const Loaded *f = job->data;
    FloatKind kind = type_float_kind(job->result);
    double x = float_to_double(float_from_bits(kind, integer_low(operands[0]))), value;
    if (f->is_unary) {
        value = kind == FLOAT_F32 ? f->f32((float)x) : f->f64(x);
    } else {
        double y = float_to_double(float_from_bits(kind, integer_low(operands[1])));
        value = kind == FLOAT_F32 ? f->binary_f32((float)x, (float)y) : f->binary_f64(x, y);
    }
    *result = integer_unsigned(NULL, operands[0].width, float_bits(float_from_double(kind, value)));
    return true;
}

static const MathFunction *function_of(Str op)
{
    for (size_t i = 0; i < countof(functions); i++)
        if (str_is(op, functions[i].op))
            return &functions[i];
    return NULL;
}

/* c_math(name of an op, list of constants) */
static Datum c_math(Eval *eval, const Datum *arguments)
{
    const MathFunction *f = function_of(attr_str(arguments[0].attr));
    size_t count = arguments[1].count;
    if (!f || count != f->operand_count)
        return (Datum){0};
    Attr operands[] = {datum_as_attr(arguments[1].items[0]),
                       datum_as_attr(arguments[1].items[count - 1])};
    Type element = constant_element(operands[0]);
    if (element != constant_element(operands[1]) ||
        (element != common(eval->ctx)->f32 && element != common(eval->ctx)->f64))
        return (Datum){0};
    const char *name = element == common(eval->ctx)->f32 ? f->f32 : f->f64;
    Loaded loaded = {.address = libm_function(eval->ctx, name), .is_unary = count == 1};
    Elementwise job = {.function = call, .data = &loaded, .result = element};
    return datum_attr(constant_map(eval->ctx, job, (Attrs){operands, count}));
}

const Hook math_evaluate_hooks[] = {
    {"c_math", "sl", .function = c_math},
    {0},
};
