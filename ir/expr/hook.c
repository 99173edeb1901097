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

/* The bundled hooks are listed by the ends of their names, which a name has with or without its
 * dialect. That takes a small run less time than to hash them all. */
enum { HOOK_LISTS = 256 };

typedef struct HookEntry {
    const Hook *hook;
    const struct HookEntry *next;
} HookEntry;

static size_t list_for(Str name)
{
    return name.size < 2
               ? 0
               : (31u * (uint8_t)name.data[name.size - 2] + (uint8_t)name.data[name.size - 1]) %
                     HOOK_LISTS;
}

static void list_hook(Context *ctx, size_t list, const Hook *hook)
{
    HookEntry *entry = arena_alloc(ctx->lasting, sizeof *entry);
    *entry = (HookEntry){hook, ctx->shared->hooks[list]};
    ctx->shared->hooks[list] = entry;
}

void hooks_init(Context *ctx)
{
    ctx->shared->hooks = arena_array(ctx->lasting, const HookEntry *, HOOK_LISTS);
    for_each_hook(hook, ctx) {
        size_t list = list_for(str(hook->name));
        assert(short_name(hook).size >= 2);
        list_hook(ctx, list, hook);
        if (hook->former_name && list_for(str(hook->former_name)) != list)
            list_hook(ctx, list_for(str(hook->former_name)), hook);
    }
}

typedef struct Search {
    HookKind kind;
    const Dialect *home;
    Str name;
    const Hook *own, *exact, *foreign;
    size_t foreign_count;
} Search;

static void consider(Search *search, const Hook *hook)
{
    if (kind_of(hook) != search->kind)
        return;
    if (str_is(search->name, hook->name) ||
        (hook->former_name && str_is(search->name, hook->former_name))) {
        search->exact = hook;
    } else if (str_equal(search->name, short_name(hook))) {
        *(belongs_to(hook, search->home) ? &search->own : &search->foreign) = hook;
        search->foreign_count++;
    }
}

static const Hook *best_found(const Search *search)
{
    if (search->own || search->exact)
        return search->own ? search->own : search->exact;
    return search->foreign_count == 1 ? search->foreign : NULL;
}

const Hook *hook_find(const Context *ctx, HookKind kind, const Dialect *home, Str name)
{
    Search bundled = {kind, home, .name = name}, added = bundled;
    for_each_item(hook, &ctx->shared->host_hooks)
        consider(&added, *hook);
    if (added.own && home->is_from_file)
        return added.own;
    for (const HookEntry *entry = ctx->shared->hooks[list_for(name)]; entry; entry = entry->next)
        consider(&bundled, entry->hook);
    return best_found(best_found(&bundled) ? &bundled : &added);
}

bool hook_register(Context *ctx, const Hook *hook)
{
    assert(strchr(hook->name, '.'));
    if (hook_find(ctx, kind_of(hook), NULL, str(hook->name)))
        return false;
    vec_push(ctx->lasting, &ctx->shared->host_hooks, hook);
    return true;
}

static void suggest_names(Suggestion *suggestion, HookKind kind, const Hook *hook)
{
    if (kind_of(hook) != kind)
        return;
    suggestion_consider(suggestion, str(hook->name));
    suggestion_consider(suggestion, short_name(hook));
}

void suggest_hook(const Context *ctx, HookKind kind, Suggestion *suggestion)
{
    for_each_hook(hook, ctx)
        suggest_names(suggestion, kind, hook);
    for_each_item(hook, &ctx->shared->host_hooks)
        suggest_names(suggestion, kind, *hook);
}

const BundledFile *bundled_file(const Context *ctx, Str name)
{
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++)
        if (name.size && name.data[0] == file->name[0] && str_is(name, file->name))
            return file;
    return NULL;
}
