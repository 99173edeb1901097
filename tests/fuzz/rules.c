/* rules.c: the input is a rule file, `// -----`, and IR to apply it to.
 *
 * A first line such as `// arith.rules` names the file. Each pass that it declares runs too. A rule
 * may build invalid IR. */
#include "api/handles.h"
#include "tests/fuzz/fuzz.h"

static const char *file_name(Trial *trial, Str rules)
{
    const char *end = memchr(rules.data, '\n', rules.size);
    if (!end || !str_starts_with(rules, "// "))
        return "input";
    return arena_copy_str(trial->arena, str_between(rules.data + 3, end)).data;
}

pith_module *fuzz(Trial *trial, Str input)
{
    Str rules = take_first_part(&input);
    const char *pass = arena_format(trial->arena, "rules-%zu", trial->number);
    const Shared *shared = trial->context->ctx->shared;
    size_t first = shared->host_passes.count;
    bool is_loaded =
        pith_load_rules(trial->context, pass, source_of(file_name(trial, rules), rules));
    size_t end = shared->host_passes.count - is_loaded;
    trial->is_spent = end > first; /* the names of its passes are taken now */
    if (!is_loaded)
        return NULL;
    pith_module *module = pith_parse(trial->context, source_of("input", input), 0);
    for (size_t i = first; module && i < end; i++)
        try_pass(trial, module, shared->host_passes.items[i], false);
    if (check_pipeline(trial, module, arena_format(trial->arena, "any(%s)", pass), false))
        check_printing(trial, module, true);
    return module;
}
