/* pipeline.c: the input is a pass pipeline, `// -----`, and IR to run it on. */
#include "tests/fuzz/fuzz.h"

pith_module *fuzz(Trial *trial, Str input)
{
    Str pipeline = arena_copy_str(trial->arena, take_first_part(&input));
    /* An option can name a file, and none outside the working folder should be opened. */
    if (strchr(pipeline.data, '/'))
        return NULL;
    pith_module *module = pith_parse(trial->context, source_of("input", input), 0);
    check_pipeline(trial, module, pipeline.data, true);
    return module;
}
