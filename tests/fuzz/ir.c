/* ir.c: the input is IR. What parses and verifies must print and read back, and threads must
 * change nothing. */
#include "tests/fuzz/fuzz.h"

pith_module *fuzz(Trial *trial, Str input)
{
    check_threads(trial, input, "any()");
    pith_module *module = parse_either_way(trial, input);
    if (module)
        check_printing(trial, module, true);
    return module;
}
