/* module.c: open, copy and close modules. */
#include "ir/ops/module.h"

Module module_open(Context *ctx)
{
    ctx->ir = scratch_open(ctx);
    return (Module){.arena = ctx->ir};
}

static void make_locations_last(Context *ctx, Op *root)
{
    for (Op *op = root; op; op = walk_next(op, root)) {
        op->loc = loc_lasting(ctx, op->loc);
        for_each_region(region, op)
            for_each_block(block, region)
                for_each_item(value, &block->arguments)
                    ((Argument *)*value)->loc = loc_lasting(ctx, value_loc(*value));
    }
}

Module module_clone(Context *ctx, const Module *module)
{
    Module copy = module_open(ctx);
    copy.root = op_clone_whole(ctx, module->root);
    make_locations_last(ctx, copy.root);
    copy.external_resources = module->external_resources;
    return copy;
}

void module_close(const Module *module)
{
    scratch_close(module->arena);
}
