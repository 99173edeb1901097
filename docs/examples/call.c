/* call.c: run a function on a tensor. */
#include <pith.h>
#include <stdio.h>

static const char input[] = "func.func @last(%x: tensor<3xf32>) -> f32 {\n"
                            "  %i = arith.constant 2 : index\n"
                            "  %0 = tensor.extract %x[%i] : tensor<3xf32>\n"
                            "  return %0 : f32\n"
                            "}\n";

int main(void)
{
    const float data[] = {1, 2, 6};
    pith_context *context = pith_context_create(NULL);
    pith_module *module = pith_parse(context, pith_text(input), 0);
    const pith_attr *type = pith_attr_parse(context, "tensor<3xf32>");
    const pith_attr *x = pith_attr_dense(context, type, data, sizeof data);
    const pith_attr *results = pith_call(module, "last", &x, 1, NULL);
    if (results)
        printf("%g\n", pith_attr_float_value(pith_attr_item(results, 0)));
    pith_context_destroy(context);
    return !results;
}
