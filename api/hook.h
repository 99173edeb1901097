/* hook.h: the host's own hooks, which dialect and rule files name like any other. */
#ifndef PITH_API_HOOK_H
#define PITH_API_HOOK_H

#include "api/handles.h"
#include "grammar/parse/draft.h"
#include "grammar/print/part.h"

typedef struct HostHook {
    Hook hook; /* first, so that the context's `called_hook` can be cast to this */
    pith_hook spec;
    const pith_context *host_context;
} HostHook;

/* Only until the next hook is called. */
static inline const HostHook *called_host_hook(const Context *ctx)
{
    return (const HostHook *)ctx->called_hook;
}

/* The callbacks of every directive of the host: see directive.c. */
void parse_for_host(Parser *parser, Draft *draft, Field *const *arguments);
void print_for_host(Printer *printer, const Op *op, const Part *arguments);

#endif
