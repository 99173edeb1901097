/* log.c: read the dumps of a log one by one. */
#include "grammar/parse/log.h"
#include "api/handles.h"

struct pith_log {
    pith_context *context;
    Arena *arena; /* holds the handle too */
    Source rest;
    Registration registration;
};

typedef struct Opening {
    pith_source source;
    pith_log *log;
} Opening;

static Status open_log(Call *call)
{
    Opening *opening = call->data;
    Arena *arena = scratch_open(call->ctx);
    Source text = source_read(arena, opening->source);
    text.name = arena_copy_str(arena, text.name);
    pith_log log = {call->context, arena, .rest = source_as_text(call->ctx, &text)};
    opening->log = arena_copy(arena, &log, sizeof log);
    scratch_keep(arena, &call->context->kept);
    register_handle(&opening->log->registration, &opening->log->context);
    return true;
}

pith_log *pith_log_open(pith_context *context, pith_source source)
{
    Opening opening = {source, NULL};
    return call_in_context(context, open_log, &opening) ? opening.log : NULL;
}

void pith_log_destroy(pith_log *log)
{
    if (!log)
        return;
    unregister_handle(&log->registration);
    scratch_close(log->arena);
}

bool pith_log_next(pith_log *log, unsigned flags, pith_dump *dump)
{
    Dump found;
    if (!log || !dump || !log_next_dump(&log->rest, &found))
        return false;
    Str name = found.pass.size ? found.pass : found.title;
    *dump = (pith_dump){name.data,       name.size,        found.source.line,
                        found.is_before, found.has_failed, NULL};
    dump->module = parse_slice(log->context, &found.source, flags);
    return true;
}
