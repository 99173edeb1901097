/* build.c: time the making of a million `arith.addi`, through pith.h or with -DMLIR through MLIR's
 * C API. Each op adds the two before it. An argument asks pith to infer the result types. */
#include <stdio.h>
#include <time.h>

enum { OPS = 1000000 };

static double seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#ifdef MLIR
#include <mlir-c/Dialect/Arith.h>
#include <mlir-c/IR.h>

static double build(bool infers)
{
    MlirContext context = mlirContextCreate();
    mlirDialectHandleLoadDialect(mlirGetDialectHandle__arith__(), context);
    MlirLocation loc = mlirLocationUnknownGet(context);
    MlirType i32 = mlirTypeParseGet(context, mlirStringRefCreateFromCString("i32"));
    MlirBlock block = mlirBlockCreate(1, &i32, &loc);
    MlirValue last[2] = {mlirBlockGetArgument(block, 0), mlirBlockGetArgument(block, 0)};
    double start = seconds();
    for (int i = 0; i < OPS; i++) {
        MlirOperationState state =
            mlirOperationStateGet(mlirStringRefCreateFromCString("arith.addi"), loc);
        mlirOperationStateAddOperands(&state, 2, last);
        if (infers)
            mlirOperationStateEnableResultTypeInference(&state);
        else
            mlirOperationStateAddResults(&state, 1, &i32);
        MlirOperation op = mlirOperationCreate(&state);
        mlirBlockAppendOwnedOperation(block, op);
        last[i & 1] = mlirOperationGetResult(op, 0);
    }
    return seconds() - start;
}
#else
#include <pith.h>

static double build(bool infers)
{
    pith_context *context = pith_context_create(NULL);
    pith_module *module = pith_parse(context, pith_text("func.func @f(%a: i32) { return }"), 0);
    pith_op *root = pith_module_root(module), *end = pith_walk_post(root, root);
    pith_block *block = pith_op_block(end);
    const pith_type *i32 = pith_attr_parse(context, "i32");
    pith_value *last[2] = {pith_block_argument(block, 0), pith_block_argument(block, 0)};
    pith_slot slots[] = {{"lhs", 1, .values = &last[0]}, {"rhs", 1, .values = &last[1]}};
    pith_op_spec spec = {"arith.addi", .operands = last, .operand_count = 2, .result_types = &i32,
                         .result_count = 1};
    double start = seconds();
    for (int i = 0; i < OPS; i++) {
        pith_op *op = infers ? pith_op_build(module, "arith.addi", NULL, slots, 2, block, end)
                             : pith_op_create(module, &spec, block, end);
        last[i & 1] = pith_op_result(op, 0);
    }
    double taken = seconds() - start;
    bool is_valid = last[1] && pith_verify(module);
    pith_context_destroy(context);
    return is_valid ? taken : -1;
}
#endif

int main(int argc, char **argv)
{
    (void)argv;
    double taken = build(argc > 1);
    printf("%.4f\n", taken);
    return taken < 0;
}
