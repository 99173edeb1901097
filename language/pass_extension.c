/* pass_extension.c: add to a pass what users' files say with `extend pass`. */
#include "language/rule_file.h"

static bool applies_to(const PassDef *extension, const PassDef *pass)
{
    if (!extension->extends)
        return false;
    for_each_item(included, &pass->rules->included)
        if (*included == extension->extends->rules)
            return true;
    return extension->extends == pass;
}

static void gather(Arena *arena, RuleSets sets, const PassDef *pass, PassDefs *extensions)
{
    for_each_item(set, &sets)
        for_each_item(other, rules_passes(*set))
            if (applies_to(*other, pass))
                vec_push(arena, extensions, *other);
}

static void add_rules(Arena *arena, PassDef *whole, const PassDef *part)
{
    rule_set_include(arena, whole->rules, part->rules);
    whole->rules->uses_symbols |= part->rules->uses_symbols;
    for_each_item(type, &part->types)
        vec_push(arena, &whole->types, *type);
}

static void add_legality(Arena *arena, PassDef *whole, const PassDef *part)
{
    for_each_item(legality, &part->legality)
        vec_push(arena, &whole->legality, *legality);
}

/* The extensions win: their rules are tried first, and their statements come last. */
static const PassDef *joined(Arena *arena, const PassDef *pass, const PassDefs *extensions)
{
    PassDef *whole = arena_copy(arena, pass, sizeof *pass);
    whole->rules = rule_set_create(pass->rules->file, whole);
    whole->by_function = false;
    whole->types = (PassDef){0}.types;
    whole->legality = (PassDef){0}.legality;
    add_legality(arena, whole, pass);
    for_each_item(extension, extensions) {
        add_rules(arena, whole, *extension);
        add_legality(arena, whole, *extension);
    }
    add_rules(arena, whole, pass);
    return whole;
}

const PassDef *pass_extended(Context *ctx, const PassDef *pass)
{
    RuleLibrary *library = rule_library(ctx);
    if (!library->has_extensions)
        return pass;
    context_lock(ctx);
    const PassDef *whole = map_get(&library->extended, pass);
    if (!whole) {
        Arena *scratch = scratch_open(ctx);
        PassDefs extensions = {0};
        gather(scratch, rules_of_users(ctx, scratch), pass, &extensions);
        gather(scratch, rules_beside_dialects(ctx, scratch), pass, &extensions);
        whole = extensions.count ? joined(ctx->lasting, pass, &extensions) : pass;
        map_put(ctx->lasting, &library->extended, pass, (void *)whole);
        scratch_close(scratch);
    }
    context_unlock(ctx);
    return whole;
}
