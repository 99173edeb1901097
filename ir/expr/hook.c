/* hook.c: find hooks and bundled files by name. */
#include "ir/expr/hook.h"

#define for_each_hook(hook, ctx)                                                                   \
    for (const Hook *const *table = (ctx)->shared->bundle->hooks; *table; table++)                 \
        for (const Hook *hook = *table; hook->name; hook++)

static HookKind kind_of(const Hook *hook)
{
    assert(!!hook->parse + !!hook->verify + !!hook->function + !!hook->fold + !!hook->rewrite +
               !!hook->inlining + !!hook->accesses ==
           1);
    if (hook->function)
        return HOOK_FUNCTION;
    if (hook->parse)
        return HOOK_DIRECTIVE;
    if (hook->accesses)
        return HOOK_ACCESSES;
    return hook->verify ? HOOK_VERIFIER : hook->inlining ? HOOK_INLINING : HOOK_RULE;
}

static Str short_name(const Hook *hook)
{
    const char *dot = strchr(hook->name, '.');
    return str(dot ? dot + 1 : hook->name);
}

static bool belongs_to(const Hook *hook, const Dialect *dialect)
{
    return dialect && strncmp(hook->name, dialect->name->data, dialect->name->size) == 0 &&
           hook->name[dialect->name->size] == '.';
}

/* A cheap test that rules out most hooks. */
static bool may_be_called(const Hook *hook, Str name)
{
    return hook->former_name || (name.size && strchr(hook->name, name.data[0]));
}

const Hook *hook_find(const Context *ctx, HookKind kind, const Dialect *home, Str name)
{
    const Hook *exact = NULL, *foreign = NULL;
    size_t foreign_count = 0;
    for_each_hook(hook, ctx) {
        if (kind_of(hook) != kind || !may_be_called(hook, name))
            continue;
        if (str_is(name, hook->name) || (hook->former_name && str_is(name, hook->former_name))) {
            exact = hook;
        } else if (str_equal(name, short_name(hook))) {
            if (belongs_to(hook, home))
                return hook;
            foreign = hook;
            foreign_count++;
        }
    }
    return exact ? exact : foreign_count == 1 ? foreign : NULL;
}

void suggest_hook(const Context *ctx, HookKind kind, Suggestion *suggestion)
{
    for_each_hook(hook, ctx)
        if (kind_of(hook) == kind) {
            suggestion_consider(suggestion, str(hook->name));
            suggestion_consider(suggestion, short_name(hook));
        }
}

const BundledFile *bundled_file(const Context *ctx, Str name)
{
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++)
        if (name.size && name.data[0] == file->name[0] && str_is(name, file->name))
            return file;
    return NULL;
}
