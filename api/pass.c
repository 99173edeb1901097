/* pass.c: the host's own passes, which the pass manager runs like any other. */
#include "api/handles.h"
#include "passes/manager/pipeline.h"
#include "passes/rewrite/greedy.h"

typedef struct HostPass {
    PassInfo info; /* first, so that a Pass's `info` can be cast to this */
    bool (*run)(pith_pass *pass, pith_module *module, void *user);
    void *user;
    const pith_context *host_context;
} HostPass;

_Static_assert((int)PITH_OPTION_BOOL == OPTION_BOOL && (int)PITH_OPTION_LIST == OPTION_LIST,
               "kinds of options are converted by a cast");

static Status run_host_pass(Pass *pass, Op *root)
{
    const HostPass *host = (const HostPass *)pass->info;
    Loan loan = {.module = {.ir.root = root, .rewriter = pass->rewriter, .role = MODULE_IN_PASS}};
    loan.module.around = host->info.serial ? pass_symbols_around(pass) : NULL;
    loan_open(&loan, pass->ctx, host->host_context);
    bool succeeded = host->run((pith_pass *)pass, &loan.module, host->user);
    loan_close(&loan, succeeded);
    return succeeded;
}

static const char *copy_text(Arena *arena, const char *text)
{
    return text ? arena_copy_str(arena, str(text)).data : NULL;
}

UNWINDS static const PassOption *copy_options(Arena *arena, const pith_pass_spec *spec)
{
    PassOption *options = arena_array(arena, PassOption, spec->option_count + 1);
    for (size_t i = 0; i < spec->option_count; i++) {
        const pith_option *option = &spec->options[i];
        if (!option->name || (unsigned)option->kind > PITH_OPTION_LIST)
            fail_at(arena->ctx, LOC_NONE, "option %zu of pass '%s' needs a name and a kind", i,
                    spec->name);
        options[i] = (PassOption){copy_text(arena, option->name), (OptionKind)option->kind,
                                  copy_text(arena, option->default_value),
                                  copy_text(arena, option->summary)};
    }
    return options;
}

static Status register_host_pass(Call *call)
{
    const pith_pass_spec *spec = call->data;
    Arena *arena = call->ctx->lasting;
    if (!spec || !spec->name || !spec->run)
        return error_at(call->ctx, LOC_NONE, "a pass needs a name and a function to run");
    require_argument(call, spec->options || !spec->option_count, "options");
    HostPass *host = arena_new(arena, HostPass);
    *host = (HostPass){{.name = copy_text(arena, spec->name),
                        .summary = copy_text(arena, spec->summary),
                        .anchor = copy_text(arena, spec->anchor),
                        .is_from_host = true,
                        .uses_callers = true,
                        .options = copy_options(arena, spec),
                        .serial = !spec->thread_safe,
                        .run = run_host_pass},
                       spec->run,
                       spec->user,
                       call->context->host_context};
    /* Parsing no options reports a default of the wrong kind now, and not when the pass is used. */
    options_parse(call->scratch, &host->info, str(""));
    return pass_register(call->ctx, &host->info);
}

bool pith_register_pass(pith_context *context, const pith_pass_spec *spec)
{
    return call_in_context(context, register_host_pass, (void *)spec);
}

const pith_attr *pith_pass_option(const pith_pass *pass, const char *name)
{
    if (!pass || !name)
        return NULL;
    const Step *step = ((const Pass *)pass)->step;
    for (size_t i = 0; step->info->options[i].name; i++)
        if (strcmp(step->info->options[i].name, name) == 0)
            return (const pith_attr *)step->options[i];
    return NULL;
}

typedef struct RulesPass {
    PassInfo info; /* first, as in HostPass */
    Greedy greedy;
} RulesPass;

static Status run_rules(Pass *pass, Op *root)
{
    return rewrite_greedily(pass->rewriter, root, &((const RulesPass *)pass->info)->greedy);
}

static bool rules_only_enter(Pass *pass, const Op *op)
{
    return greedy_only_enters(pass->ctx, &((const RulesPass *)pass->info)->greedy, op);
}

typedef struct RulesLoading {
    const char *name;
    pith_source source;
} RulesLoading;

static Status load_rules(Call *call)
{
    RulesLoading *loading = call->data;
    Arena *arena = call->ctx->lasting;
    Source source = source_read(call->scratch, loading->source);
    RulesPass *pass = arena_new(arena, RulesPass);
    RuleSet *rules = rules_load(call->ctx, &source);
    require_argument(call, loading->name || rules_are_empty(rules), "pass_name");
    Status registered = register_rule_passes(call->ctx, rules);
    if (!registered || !loading->name)
        return registered;
    pass->greedy = greedy_until_settled(rules);
    pass->info = (PassInfo){.name = copy_text(arena, loading->name),
                            .summary = "Apply a set of rules that was loaded under this name",
                            .serial = rules_use_symbols(rules),
                            .run = run_rules,
                            .only_enters = rules_only_enter};
    return pass_register(call->ctx, &pass->info);
}

bool pith_load_rules(pith_context *context, const char *pass_name, pith_source source)
{
    return call_in_context(context, load_rules, &(RulesLoading){pass_name, source});
}

static Status send_report(Call *call)
{
    const Diagnostic *diagnostic = call->data;
    require_argument(call, diagnostic->message.data, "message");
    report(call->ctx, diagnostic->severity, diagnostic->loc, "%s", diagnostic->message.data);
    return true;
}

bool pith_report(pith_module *module, const pith_op *op, pith_severity severity,
                 const char *message)
{
    Diagnostic diagnostic = {(unsigned)severity < PITH_ERROR ? (Severity)severity : SEVERITY_ERROR,
                             op ? as_op(op)->loc : LOC_NONE,
                             .message = message ? str(message) : (Str){0}};
    call_in_module(module, send_report, &diagnostic);
    return false;
}
