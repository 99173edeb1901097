/* run.c: run pipelines on a module, and run its functions. */
#include "api/analysis.h"
#include "ir/support/limits.h"
#include "passes/execute/check.h"
#include "passes/execute/program.h"
#include "passes/manager/pipeline.h"

typedef struct PipelineCall {
    const char *text;
    pith_checks *checks; /* NULL unless the passes are checked */
    _Atomic bool has_begun;
} PipelineCall;

/* A hook may run another module while its driver has marks, which are only those of its own ops. */
static Status call_with_all_marks(pith_module *module, CallJob *job, void *data)
{
    if (!module || module->role != MODULE_OWNED)
        return call_in_module(module, job, data);
    Context *ctx = module->context->ctx;
    unsigned reserved = ctx->reserved_marks;
    ctx->reserved_marks = 0;
    Status succeeded = call_in_module(module, job, data);
    ctx->reserved_marks = reserved;
    return succeeded;
}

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
    bool succeeded = call_with_all_marks(module, run_pipeline, &call);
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
    const void *arguments; /* constants or data */
    size_t count;
    pith_call_options options;
    Status (*run)(const Call *call, struct FunctionCall *given, Invocation *invocation);
    const void *results;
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
    require_argument(call, given->arguments || !given->count, "arguments");
    require_no_hook(call);
    if (!call->module->verified && !verify_module(call))
        return false;
    HostWriter writer = {call->context, given->options.write, given->options.user};
    Buffer out = buffer_draining(call->scratch, write_to_host, &writer);
    Invocation invocation = {str(given->name), .limits = limits_of(&given->options), &out};
    return given->run(call, given, &invocation);
}

static const void *results_of(pith_module *module, FunctionCall call,
                              const pith_call_options *options)
{
    call.options = options ? *options : (pith_call_options){0};
    return call_with_all_marks(module, call_function, &call) ? call.results : NULL;
}

static Status check_output(const Call *call, const Invocation *invocation)
{
    return !invocation->output->failed ||
           error_at(call->ctx, LOC_NONE, "the writer refused the output");
}

static Status run_on_constants(const Call *call, FunctionCall *given, Invocation *invocation)
{
    invocation->arguments = (Attrs){given->arguments, given->count};
    for_each_item(argument, &invocation->arguments)
        require_argument(call, *argument, "arguments");
    given->results = program_run(call->ctx, &call->module->ir, invocation);
    return given->results && check_output(call, invocation);
}

const pith_attr *pith_call(pith_module *module, const char *function,
                           const pith_attr *const *arguments, size_t count,
                           const pith_call_options *options)
{
    return results_of(module, (FunctionCall){function, arguments, count, .run = run_on_constants},
                      options);
}

/* The interpreter reads whole elements, so bytes that are not aligned are copied. */
UNWINDS static Data checked_numbers(const Call *call, const pith_data *given)
{
    require_argument(call, given->data || !given->size, "data");
    Type type = as_attr(given->type);
    if (!attr_is_type(type))
        fail_at(call->ctx, LOC_NONE, "the type of an argument is no type");
    Str data =
        checked_elements(call->scratch, type, (Str){given->size ? given->data : "", given->size});
    if ((uintptr_t)data.data % ARENA_ALIGNMENT)
        data.data = arena_copy(call->scratch, data.data, data.size);
    return (Data){type, data.data, .size = data.size};
}

UNWINDS static Data checked_data(const Call *call, const pith_data *given, unsigned depth)
{
    if (given->type)
        return checked_numbers(call, given);
    if (given->attr)
        return (Data){.constant = as_attr(given->attr)};
    require_argument(call, given->items || !given->count, "items");
    if (depth > LIMIT_NESTING)
        fail_at(call->ctx, LOC_NONE, "tuples exceed the nesting limit of %d", LIMIT_NESTING);
    Data *items = arena_array(call->scratch, Data, given->count);
    for (size_t i = 0; i < given->count; i++)
        items[i] = checked_data(call, &given->items[i], depth + 1);
    return (Data){.items = items, .count = given->count};
}

_Static_assert(sizeof(pith_data) == sizeof(Data) &&
                   offsetof(pith_data, attr) == offsetof(Data, constant),
               "the two have the same members");

/* The last results stay until the end, since they may be the arguments. */
static Status run_on_data(const Call *call, FunctionCall *given, Invocation *invocation)
{
    Data tuple = checked_data(call, &(pith_data){.items = given->arguments, given->count}, 0);
    Arena *arena = scratch_open(call->ctx);
    given->results = program_run_data(arena, &call->module->ir, invocation, tuple);
    if (!given->results || !check_output(call, invocation))
        context_unwind(call->ctx);
    module_keep(call->module, &call->module->results, arena);
    return true;
}

const pith_data *pith_call_data(pith_module *module, const char *function,
                                const pith_data *arguments, size_t count,
                                const pith_call_options *options)
{
    return results_of(module, (FunctionCall){function, arguments, count, .run = run_on_data},
                      options);
}
