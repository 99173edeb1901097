/* run.c: run pipelines on a module, and run its functions. */
#include "api/analysis.h"
#include "passes/execute/check.h"
#include "passes/execute/program.h"
#include "passes/manager/pipeline.h"

typedef struct PipelineCall {
    const char *text;
    pith_checks *checks; /* NULL unless the passes are checked */
    _Atomic bool has_begun;
} PipelineCall;

static void give_checks(pith_module *module, const CheckTally *tally, pith_checks *checks)
{
    Buffer summary = buffer_growing(module->ir.arena);
    tally_print(&summary, tally);
    *checks = (pith_checks){tally->checked, tally->unchecked, buffer_text(&summary).data};
}

static Status run_pipeline(Call *call)
{
    PipelineCall *given = call->data;
    pith_module *module = call->module;
    require_argument(call, given->text, "pipeline");
    require_no_hook(call);
    if (given->checks && module->rewriter)
        return error_at(call->ctx, LOC_NONE, "passes cannot be checked inside a pass");
    const Pipeline *pipeline = pipeline_parse(call->scratch, str(given->text));
    if (!module->verified && !verify_module(call))
        return false;
    if (module->rewriter)
        module->rewriter->changed = true;
    module->verified = false;
    analyses_drop(module);
    analyses_forget_op(module, module->ir.root);
    CheckTally tally = {.arena = call->scratch};
    RunOptions options = {.verify_each = true,
                          .name_failures = true,
                          .tally = given->checks ? &tally : NULL,
                          .has_begun = &given->has_begun};
    module->verified = pipeline_run(call->ctx, pipeline, module->ir.root, &options);
    analyses_note_op(module, module->ir.root);
    if (given->checks)
        give_checks(module, &tally, given->checks);
    return module->verified;
}

static bool run(pith_module *module, const char *pipeline, pith_checks *checks)
{
    PipelineCall call = {pipeline, checks, false};
    bool succeeded = call_in_module(module, run_pipeline, &call);
    if (!succeeded && call.has_begun)
        module->is_spoiled = true;
    return succeeded;
}

bool pith_run(pith_module *module, const char *pipeline)
{
    return run(module, pipeline, NULL);
}

bool pith_run_checked(pith_module *module, const char *pipeline, pith_checks *checks)
{
    pith_checks found = {.summary = ""};
    bool succeeded = run(module, pipeline, &found);
    if (checks)
        *checks = found;
    return succeeded;
}

typedef struct FunctionCall {
    const char *name;
    Attrs arguments;
    pith_call_options options;
    Attr results;
} FunctionCall;

static RunLimits limits_of(const pith_call_options *options)
{
    RunLimits usual = DEFAULT_RUN_LIMITS;
    return (RunLimits){options->max_steps ? options->max_steps : usual.steps,
                       options->max_depth ? options->max_depth : usual.depth,
                       options->max_memory ? options->max_memory : usual.memory};
}

static Status call_function(Call *call)
{
    FunctionCall *given = call->data;
    require_argument(call, given->name, "function");
    require_no_hook(call);
    for (size_t i = 0; i < given->arguments.count; i++)
        require_argument(call, given->arguments.items && given->arguments.items[i], "arguments");
    if (!call->module->verified && !verify_module(call))
        return false;
    HostWriter writer = {call->context, given->options.write, given->options.user};
    Buffer out = buffer_draining(call->scratch, write_to_host, &writer);
    Invocation invocation = {str(given->name), given->arguments, limits_of(&given->options), &out};
    given->results = program_run(call->ctx, &call->module->ir, &invocation);
    return given->results &&
           (!out.failed || error_at(call->ctx, LOC_NONE, "the writer refused the output"));
}

const pith_attr *pith_call(pith_module *module, const char *function,
                           const pith_attr *const *arguments, size_t count,
                           const pith_call_options *options)
{
    FunctionCall call = {function,
                         {(const Attr *)arguments, count},
                         .options = options ? *options : (pith_call_options){0}};
    return call_in_module(module, call_function, &call) ? (const pith_attr *)call.results : NULL;
}
