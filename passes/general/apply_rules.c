/* apply_rules.c: apply the rules of a user's file. */
#include "passes/manager/pass.h"
#include "passes/rewrite/greedy.h"

UNWINDS static Status prepare(Pass *pass)
{
    const char *file = pass_string(pass, "file");
    if (!*file)
        return error_at(pass->ctx, LOC_NONE, "apply-rules needs the option 'file'");
    RuleSet *rules = rules_named(pass->ctx, str(file));
    if (!rules)
        rules = rules_read_file(pass->ctx, pass->scratch, file);
    if (rules_use_symbols(rules))
        pass_make_serial(pass);
    Greedy *greedy = pass->state = arena_new(pass->scratch, Greedy);
    *greedy = greedy_until_settled(rules);
    greedy->canonicalize = pass_bool(pass, "canonicalize");
    return true;
}

static const PassOption options[] = {
    {"canonicalize", OPTION_BOOL, "false", "Also apply the rules of the dialects"},
    {"file", OPTION_STRING, "", "The rules"},
    {0},
};

const PassInfo pass_apply_rules = {
    .name = "apply-rules",
    .title = "ApplyRules",
    .summary = "Apply the rewrite rules in a file until nothing changes",
    .options = options,
    .prepare = prepare,
    .run = greedy_pass_run,
    .only_enters = greedy_pass_only_enters,
};
