/* front-end.c: compile a formula such as "+*xx3", which is x * x + 3, lower it and run it. */
#include <pith.h>
#include <stdio.h>
#include <stdlib.h>

static const char dialect[] = "dialect calc;"
                              "op number -> (result: F64) { property value: F64Attr; traits Pure; }"
                              "op add, mul(lhs: F64, rhs: F64) -> (result: F64) { traits Pure; }";

static const char lowering[] = "pass lower-calc \"From calc to arith\" { illegal calc; }"
                               "number: calc.number() {value} => const(value);"
                               "add: calc.add(a, b) => arith.addf(a, b);"
                               "mul: calc.mul(a, b) => arith.mulf(a, b);";

static void show(const pith_diagnostic *diagnostic, void *log)
{
    fprintf(log, "column %u: %s\n", diagnostic->location.column, diagnostic->message);
}

/* Adds `func.func @f(%x: f64) -> f64`, and returns its block. */
static pith_block *add_function(pith_module *module, const pith_type *f64)
{
    pith_context *context = pith_module_context(module);
    const pith_attr *name = pith_attr_string(context, "f", 1);
    const pith_type *type =
        pith_attr_make(context, &(pith_parts){PITH_TYPE_FUNCTION, .items = &f64, .count = 1});
    pith_slot slots[] = {{"sym_name", 1, .attrs = &name}, {"function_type", 1, .attrs = &type}};
    pith_block *top = pith_region_first_block(pith_op_region(pith_module_root(module), 0));
    pith_op *function = pith_op_build(module, "func.func", NULL, slots, 2, top, NULL);
    pith_block *body = pith_block_create(module, pith_op_region(function, 0));
    return pith_block_add_argument(module, body, f64) ? body : NULL;
}

/* Compiles the formula that starts at `*at`, and steps past it. */
static pith_value *compile(pith_module *module, pith_block *body, const char *text, int *at)
{
    pith_context *context = pith_module_context(module);
    char symbol = text[*at];
    pith_parts position = {PITH_LOC_FILE, "formula", .numbers = {1, *at + 1}};
    const pith_attr *loc = pith_attr_make(context, &position);
    *at += symbol != '\0';
    if (symbol == '+' || symbol == '*') {
        pith_value *lhs = compile(module, body, text, at), *rhs = compile(module, body, text, at);
        pith_slot slots[] = {{"lhs", 1, .values = &lhs}, {"rhs", 1, .values = &rhs}};
        const char *name = symbol == '+' ? "calc.add" : "calc.mul";
        return pith_op_result(pith_op_build(module, name, loc, slots, 2, body, NULL), 0);
    }
    if (symbol < '0' || symbol > '9')
        return symbol == 'x' ? pith_block_argument(body, 0) : NULL;
    const pith_attr *number = pith_attr_int(context, pith_attr_parse(context, "i64"), symbol - '0');
    pith_slot value = {"value", 1, .attrs = &number};
    return pith_op_result(pith_op_build(module, "calc.number", loc, &value, 1, body, NULL), 0);
}

static bool build(pith_module *module, const char *formula, const pith_type *f64)
{
    pith_block *body = add_function(module, f64);
    pith_value *result = compile(module, body, formula, &(int){0});
    pith_slot operands = {"operands", 1, .values = &result};
    return pith_op_build(module, "func.return", NULL, &operands, 1, body, NULL);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    pith_context *context = pith_context_create(&(pith_context_options){show, .user = stderr});
    const pith_type *f64 = pith_attr_parse(context, "f64");
    const pith_attr *x = pith_attr_float(context, f64, strtod(argv[2], NULL));
    pith_module *module = pith_module_create(context);
    bool is_lowered = pith_load_dialect(context, pith_text(dialect)) &&
                      pith_load_rules(context, NULL, pith_text(lowering)) &&
                      build(module, argv[1], f64) &&
                      pith_run(module, "builtin.module(lower-calc,canonicalize)");
    const pith_attr *results = is_lowered ? pith_call(module, "f", &x, 1, NULL) : NULL;
    if (results)
        printf("%s= %g\n", pith_print_text(module, NULL, 0),
               pith_attr_float_value(pith_attr_item(results, 0)));
    pith_context_destroy(context);
    return !results;
}
