/* my-opt.c: pith-opt with one more pass. */
#include <pith.h>
#include <string.h>

static bool tag_ops(pith_pass *pass, pith_module *module, void *user)
{
    (void)user;
    const char *name = pith_attr_string_value(pith_pass_option(pass, "name"), NULL);
    const pith_attr *unit = pith_attr_parse(pith_module_context(module), "unit");
    pith_op *root = pith_module_root(module);
    for (pith_op *op = pith_walk(root, root); op; op = pith_walk(op, root))
        if (strcmp(pith_op_name(op), name) == 0 && !pith_op_set_attr(module, op, "my.tag", unit))
            return false;
    return true;
}

static bool setup(pith_context *context, void *user)
{
    (void)user;
    pith_option option = {"name", PITH_OPTION_STRING, "func.call", "The ops to tag"};
    pith_pass_spec pass = {.name = "tag-ops",
                           .summary = "Tag the ops of one name",
                           .options = &option,
                           .option_count = 1,
                           .run = tag_ops};
    return pith_register_pass(context, &pass);
}

int main(int argc, char **argv)
{
    return pith_opt_main(argc, argv, setup, NULL);
}
