/* registry.c: find passes by name, among the bundled ones and those that the host has added. */
#include "language/pass_def.h"
#include "passes/manager/pipeline.h"
#include <stdlib.h>

static bool has_name(const PassInfo *info, Str name)
{
    return str_is(name, info->name) || (info->other_name && str_is(name, info->other_name));
}

/* One that is bundled, or that the rules beside a dialect declare. A bundled file of rules is read
 * when one of its passes is first named. */
static const PassInfo *rule_pass_named(Context *ctx, Str name)
{
    const PassDef *def = bundled_pass_def(ctx, name);
    Arena *scratch = scratch_open(ctx);
    RuleSets sets = def ? (RuleSets){0} : rules_beside_dialects(ctx, scratch);
    for_each_item(set, &sets)
        for_each_item(pass, rules_passes(*set))
            if (!def && pass_def_is_named(*pass, name))
                def = *pass;
    scratch_close(scratch);
    if (!def)
        return NULL;
    context_lock(ctx);
    const PassInfo **info =
        (const PassInfo **)table_slot(ctx->lasting, &ctx->shared->rule_passes, attr_str(def->name));
    if (!*info)
        *info = rule_pass_create(ctx, def);
    context_unlock(ctx);
    return *info;
}

const PassInfo *pass_named(Context *ctx, Str name)
{
    for (const PassInfo *const *info = bundled_passes; *info; info++)
        if (has_name(*info, name))
            return *info;
    for_each_item(info, &ctx->shared->host_passes)
        if (has_name(*info, name))
            return *info;
    return rule_pass_named(ctx, name);
}

Status pass_register(Context *ctx, const PassInfo *info)
{
    const char *names[] = {info->name, info->other_name};
    for (size_t i = 0; i < countof(names); i++)
        if (names[i] && pass_named(ctx, str(names[i])))
            return error_at(ctx, LOC_NONE, "a pass named '%s' is already registered", names[i]);
    vec_push(ctx->lasting, &ctx->shared->host_passes, info);
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(const PassInfo *const *)a)->name, (*(const PassInfo *const *)b)->name);
}

PassInfoVec passes_known(Context *ctx, Arena *arena)
{
    PassInfoVec all = {0};
    for (const PassInfo *const *info = bundled_passes; *info; info++)
        vec_push(arena, &all, *info);
    for_each_item(info, &ctx->shared->host_passes)
        vec_push(arena, &all, *info);
    for (const BundledPass *entry = ctx->shared->bundle->passes; entry->name; entry++) {
        const PassInfo *info = rule_pass_named(ctx, str(entry->name));
        if (!strcmp(info->name, entry->name))
            vec_push(arena, &all, info);
    }
    RuleSets sets = rules_beside_dialects(ctx, arena);
    for_each_item(set, &sets)
        for_each_item(pass, rules_passes(*set))
            if ((*pass)->has_flag)
                vec_push(arena, &all, pass_named(ctx, attr_str((*pass)->name)));
    if (all.count)
        qsort(all.items, all.count, sizeof *all.items, compare_names);
    return all;
}

void suggest_pass(Context *ctx, Arena *arena, Suggestion *suggestion)
{
    PassInfoVec all = passes_known(ctx, arena);
    for_each_item(info, &all) {
        suggestion_consider(suggestion, str((*info)->name));
        if ((*info)->other_name)
            suggestion_consider(suggestion, str((*info)->other_name));
    }
}
