/* strip_debuginfo.c: make the location of every op and block argument unknown. */
#include "passes/pass.h"

static void strip(Pass *pass, Loc *loc)
{
    pass->rewriter->changed |= loc->bits != LOC_NONE.bits;
    *loc = LOC_NONE;
}

static bool run(Pass *pass, Op *root)
{
    for (Op *op = root; op; op = walk_next(op, root)) {
        strip(pass, &op->loc);
        for_each_region(region, op)
            for_each_block(block, region)
                for_each_item(argument, &block->arguments)
                    strip(pass, &((Argument *)*argument)->loc);
    }
    return true;
}

const PassInfo pass_strip_debuginfo = {
    .name = "strip-debuginfo",
    .title = "StripDebugInfo",
    .summary = "Forget all locations",
    .preserves = ANALYSIS_DOMINANCE | ANALYSIS_SYMBOLS,
    .run = run,
};
