/* context.c: contexts, and the one way in which calls enter the library. */
#include "api/handles.h"
#include "api/printable.h"
#include "language/dialect.h"

extern const Bundle bundled_dialects;

const char *pith_version(void)
{
    return PITH_VERSION;
}

typedef struct ProtectedCall {
    Call call;
    CallJob *job;
    bool succeeded;
} ProtectedCall;

static void run_job(Context *ctx, void *data)
{
    ProtectedCall *pending = data;
    pending->call.scratch = scratch_open(ctx);
    pending->succeeded = pending->job(&pending->call);
    scratch_close(pending->call.scratch);
}

void enter_own_floats(pith_context *context)
{
    if (!context->has_own_floats)
        context->host_floats = float_enter_default();
    context->has_own_floats = true;
}

static Status call_with(pith_context *context, pith_module *module, CallJob *job, void *data,
                        bool computes)
{
    Context *ctx = context->ctx;
    if (context->last_parse == PARSE_FAILED)
        context->last_parse = PARSE_FINE;
    ProtectedCall pending = {
        {.ctx = ctx, .context = context, .module = module, .data = data}, job, false};
    Arena *outer_ir = ctx->ir;
    Loc outer_blame = ctx->blame;
    if (module)
        ctx->ir = module->ir.arena;
    FloatState outer_floats = context->host_floats;
    bool outer_has_own = context->has_own_floats;
    context->has_own_floats = false;
    if (computes)
        enter_own_floats(context);
    bool succeeded = context_protect(ctx, run_job, &pending) && pending.succeeded;
    if (context->has_own_floats)
        float_restore(&context->host_floats);
    context->host_floats = outer_floats;
    context->has_own_floats = outer_has_own;
    ctx->ir = outer_ir;
    ctx->blame = outer_blame;
    return succeeded;
}

Status call_in_context(pith_context *context, CallJob *job, void *data)
{
    return context && call_with(context, NULL, job, data, true);
}

Status call_in_module(pith_module *module, CallJob *job, void *data)
{
    return module && call_with(module->context, module, job, data, true);
}

Status call_in_host_floats(pith_module *module, CallJob *job, void *data)
{
    return module && call_with(module->context, module, job, data, false);
}

void require_argument(const Call *call, bool is_given, const char *name)
{
    if (!is_given)
        fail_at(call->ctx, LOC_NONE, "the argument '%s' is NULL", name);
}

void require_no_hook(const Call *call)
{
    if (call->module->role >= MODULE_IN_HOOK)
        fail_at(call->ctx, call->module->ir.root->loc,
                "a hook cannot verify, copy or run its module");
}

void register_handle(Registration *registration, pith_context **context)
{
    Registration **first = &(*context)->handles;
    *registration = (Registration){context, *first, first};
    if (*first)
        (*first)->link = &registration->next;
    *first = registration;
}

void unregister_handle(Registration *registration)
{
    *registration->link = registration->next;
    if (registration->next)
        registration->next->link = registration->link;
}

/* The lock is for other threads that do the same. Nothing else uses the host's context meanwhile.
 */
static void hand_over(pith_context *lent)
{
    pith_context *host = (pith_context *)lent->host_context;
    context_lock(lent->ctx);
    while (lent->kept.older)
        scratch_keep(lent->kept.older, &host->kept);
    for (Registration *handle; (handle = lent->handles);) {
        unregister_handle(handle);
        *handle->context = host;
        register_handle(handle, handle->context);
    }
    context_unlock(lent->ctx);
}

void loan_open(Loan *loan, Context *ctx, const pith_context *host_context)
{
    loan->context = (pith_context){.ctx = ctx, .host_context = host_context, .kept.ctx = ctx};
    loan->module.context = &loan->context;
    loan->module.ir.arena = ctx->ir;
    loan->error_count = ctx->error_count;
    float_restore(&host_context->host_floats);
}

void loan_close(Loan *loan, bool succeeded)
{
    float_enter_default();
    module_release(&loan->module);
    if (loan->context.handles)
        hand_over(&loan->context);
    if (loan->context.ctx->error_count != loan->error_count && succeeded)
        context_unwind(loan->context.ctx);
}

bool write_to_host(void *user, const char *data, size_t size)
{
    const HostWriter *writer = user;
    float_restore(&writer->context->host_floats);
    bool written = !writer->write || writer->write(writer->user, data, size);
    float_enter_default();
    return written;
}

pith_location public_location(const Context *ctx, Loc loc)
{
    Position position;
    if (!loc_find_position(ctx, loc, &position))
        return (pith_location){0};
    return (pith_location){position.file->data, position.line, position.column};
}

_Static_assert((int)PITH_NOTE == SEVERITY_NOTE && (int)PITH_ERROR == SEVERITY_ERROR,
               "severities are converted by a cast");

/* A diagnostic on its way to the host. */
typedef struct HostDiagnostic {
    const Diagnostic *diagnostic;
    pith_diagnostic result;
    Arena *copies;
} HostDiagnostic;

static bool is_printable(Str text)
{
    return pith_printable_size(text.data, text.size) == text.size;
}

/* Text that is printable already is not copied, so that a lack of memory can be reported. */
static void convert_diagnostic(Context *ctx, void *data)
{
    HostDiagnostic *converted = data;
    pith_location at = public_location(ctx, converted->diagnostic->loc);
    Str message = converted->diagnostic->message, file = str(at.file ? at.file : "");
    if (!is_printable(message) || !is_printable(file) || strchr(file.data, '\n')) {
        Arena *copies = scratch_open(ctx);
        message = printable_text(copies, message);
        at.file = at.file ? printable_line(copies, file).data : NULL;
        converted->copies = copies;
    }
    converted->result.location = at;
    converted->result.message = message.data;
    converted->result.is_out_of_memory = converted->diagnostic->is_out_of_memory;
}

static void report_to_host(Context *ctx, const Diagnostic *diagnostic, void *user)
{
    const pith_context *context = user;
    const pith_context_options *options = &context->options;
    if (!options->on_diagnostic)
        return;
    HostDiagnostic converted = {diagnostic,
                                .result = {(pith_severity)diagnostic->severity,
                                           .message = "out of memory", .is_out_of_memory = true}};
    FloatState current = float_enter_default();
    protect_quietly(ctx, convert_diagnostic, &converted);
    float_restore(context->has_own_floats ? &context->host_floats : &current);
    options->on_diagnostic(&converted.result, options->user);
    float_restore(&current);
    if (converted.copies)
        scratch_close(converted.copies);
}

static void set_up(Context *ctx, void *data)
{
    pith_context **context = data;
    *context = arena_copy(ctx->lasting, *context, sizeof **context);
    (*context)->host_context = *context;
    (*context)->kept.ctx = ctx;
    ctx->handler_user = *context;
    terms_init(ctx);
    dialects_init(ctx, &bundled_dialects);
}

pith_context *pith_context_create(const pith_context_options *options)
{
    pith_context draft = {.options = options ? *options : (pith_context_options){0}};
    Context *ctx = draft.ctx = context_create(draft.options.allocate, draft.options.user);
    if (!ctx)
        return NULL;
    ctx->handler = report_to_host;
    ctx->handler_user = &draft;
    ctx->shared->thread_limit = draft.options.threads ? draft.options.threads : 1;
    ctx->shared->allow_unregistered_dialects = draft.options.allow_unregistered_dialects;
    ctx->shared->print_op_on_diagnostic = true;
    ctx->shared->allocate_separately |= draft.options.allocate_separately;
    pith_context *context = &draft;
    draft.host_floats = float_enter_default();
    bool is_ready = context_protect(ctx, set_up, &context);
    float_restore(&draft.host_floats);
    if (is_ready)
        return context;
    context_destroy(ctx);
    return NULL;
}

void pith_context_destroy(pith_context *context)
{
    if (!context || context != context->host_context)
        return;
    while (context->kept.older)
        scratch_close(context->kept.older);
    context_destroy(context->ctx);
}

pith_source pith_file(const char *path)
{
    return (pith_source){.name = path};
}

pith_source pith_text(const char *text)
{
    return text ? (pith_source){"<text>", text, strlen(text)} : (pith_source){0};
}

Source source_read(Arena *arena, pith_source source)
{
    if (!source.text && !source.name)
        fail_at(arena->ctx, LOC_NONE, "the source has neither a text nor a file name");
    if (!source.text)
        return input_read(arena, source.name);
    return (Source){.name = str(source.name ? source.name : "<text>"),
                    .text = arena_copy_str(arena, (Str){source.text, source.size})};
}

typedef struct SourceList {
    const pith_source *items;
    size_t count;
} SourceList;

static Status load_dialects(Call *call)
{
    const SourceList *given = call->data;
    require_argument(call, given->items || !given->count, "sources");
    Source *sources = arena_array(call->scratch, Source, given->count);
    for (size_t i = 0; i < given->count; i++)
        sources[i] = source_read(call->scratch, given->items[i]);
    dialects_load(call->ctx, sources, given->count);
    return true;
}

bool pith_load_dialects(pith_context *context, const pith_source *sources, size_t count)
{
    return call_in_context(context, load_dialects, &(SourceList){sources, count});
}

bool pith_load_dialect(pith_context *context, pith_source source)
{
    return pith_load_dialects(context, &source, 1);
}

static Status find_bundled_dialect(Call *call)
{
    require_argument(call, call->data, "name");
    return dialect_is_bundled(call->ctx, str(call->data));
}

bool pith_is_bundled_dialect(pith_context *context, const char *name)
{
    return call_in_context(context, find_bundled_dialect, (void *)name);
}

static Status add_dialect_path(Call *call)
{
    require_argument(call, call->data, "folder");
    dialect_add_path(call->ctx, str(call->data));
    return true;
}

bool pith_add_dialect_path(pith_context *context, const char *folder)
{
    return call_in_context(context, add_dialect_path, (void *)folder);
}

const char *pith_loaded_file(const pith_context *context, size_t index)
{
    if (!context)
        return NULL;
    const char *name = NULL;
    context_lock(context->ctx);
    for_each_entry(entry, &context->ctx->shared->texts)
        if (index-- == 0)
            name = entry.name.data;
    context_unlock(context->ctx);
    return name;
}
