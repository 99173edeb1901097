/* dialect.c: the input is a dialect file, `// -----`, and IR that may use the dialect.
 *
 * A declaration may promise what is not so, and then its IR need not read back or stay valid. */
#include "tests/fuzz/fuzz.h"

pith_module *fuzz(Trial *trial, Str input)
{
    trial->is_spent = true;
    if (!pith_load_dialect(trial->context, source_of("input.dialect", take_first_part(&input))))
        return NULL;
    pith_module *module = pith_parse(trial->context, source_of("input", input), 0);
    if (!module)
        return NULL;
    check_printing(trial, module, false);
    check_every_pass(trial, module, false);
    check_refinement(trial, module, "any(canonicalize)", false);
    check_pipeline(trial, module, "any(sccp,cse,canonicalize,inline,remove-dead-values)", false);
    return module;
}
