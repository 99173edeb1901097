/* passes.c: the input is IR. Each pass must leave it valid, and so must a usual sequence.
 * The general passes must also keep what its functions do. */
#include "tests/fuzz/fuzz.h"

pith_module *fuzz(Trial *trial, Str input)
{
    pith_module *module = parse_either_way(trial, input);
    if (!module)
        return NULL;
    check_every_pass(trial, module, true);
    check_refinement(trial, module, "any(canonicalize{region-simplify=aggressive},inline)", true);
    check_refinement(trial, module,
                     "any(cse,loop-invariant-code-motion,control-flow-sink,sccp,remove-dead-values,"
                     "remove-unused-arguments,order-by-dialect,group-by-dialect)",
                     true);
    check_refinement(trial, module,
                     "any(arith-expand,fold-memref-alias-ops,expand-strided-metadata,lower-affine,"
                     "scf-forall-to-for,convert-scf-to-cf,mem2reg)",
                     true);
    check_threads(trial, input, "any(cse,canonicalize)");
    if (check_pipeline(trial, module, "any(sccp,cse,inline,symbol-dce)", true))
        check_printing(trial, module, true);
    return module;
}
