/* rule_pass.c: the passes that rule files declare. */
#include "language/pass_def.h"
#include "passes/manager/pipeline.h"
#include "passes/rewrite/convert.h"
#include "passes/rewrite/greedy.h"
#include "passes/rewrite/refine.h"

typedef struct RulePass {
    PassInfo info; /* first, so that a Pass's `info` can be cast to this */
    const PassDef *def;
} RulePass;

static Attr option_value(Pass *pass, const PassOption *option)
{
    Context *ctx = pass->ctx;
    switch (option->kind) {
    case OPTION_BOOL: return attr_bool(ctx, pass_bool(pass, option->name));
    case OPTION_INT: return attr_integer(ctx, common(ctx)->i64, pass_int(pass, option->name));
    default: return attr_string(ctx, str(pass_string(pass, option->name)));
    }
}

/* Both kinds of pass keep their definition and their options in a Greedy. */
UNWINDS static Status prepare(Pass *pass)
{
    const PassDef *def = ((const RulePass *)pass->info)->def;
    Greedy *greedy = pass->state = arena_new(pass->scratch, Greedy);
    *greedy = greedy_of_pass(def);
    for (const PassOption *option = pass->info->options; option->name; option++)
        greedy->option_values =
            dictionary_with(pass->ctx, greedy->option_values,
                            attr_string(pass->ctx, str(option->name)), option_value(pass, option));
    return true;
}

UNWINDS static Status run_conversion(Pass *pass, Op *root)
{
    const Greedy *state = pass->state;
    return convert(pass->rewriter, root, state->pass, state->option_values);
}

UNWINDS static Status run_refinement(Pass *pass, Op *root)
{
    return refine_module(pass->rewriter, root, pass->state);
}

static bool conversion_enters(Pass *pass, const Op *op)
{
    return conversion_only_enters(pass->ctx, ((const Greedy *)pass->state)->pass, op);
}

static const PassOption *options_of(Arena *arena, const PassDef *def)
{
    PassOption *options = arena_array(arena, PassOption, def->options.count + 1), *next = options;
    Eval eval = {.ctx = arena->ctx, .arena = arena};
    for_each_item(option, &def->options) {
        DatumKind kind = option->default_value.kind;
        *next++ = (PassOption){option->name->data,
                               kind == DATUM_BOOL  ? OPTION_BOOL
                               : kind == DATUM_INT ? OPTION_INT
                                                   : OPTION_STRING,
                               datum_text(&eval, option->default_value),
                               arena_copy_str(arena, option->summary).data};
    }
    return options;
}

/* One whose anchor is a symbol table is not split among the functions in that. */
const PassInfo *rule_pass_create(Context *ctx, const PassDef *def)
{
    Arena *arena = ctx->lasting;
    bool is_whole = is_refinement(def) ||
                    (def->anchor && trait_set_has(&def->anchor->traits, TRAIT_SYMBOL_TABLE));
    RulePass *pass = arena_new(arena, RulePass);
    pass->def = def;
    pass->info = (PassInfo){.name = def->name->data,
                            .summary = arena_copy_str(arena, def->summary).data,
                            .anchor = def->anchor ? def->anchor->name->data : NULL,
                            .is_from_host = def->is_from_user,
                            .options = options_of(arena, def),
                            .serial = rules_use_symbols(def->rules),
                            .prepare = prepare,
                            .run = is_refinement(def)   ? run_refinement
                                   : is_conversion(def) ? run_conversion
                                                        : greedy_pass_run,
                            .only_enters = is_whole             ? NULL
                                           : is_conversion(def) ? conversion_enters
                                                                : greedy_pass_only_enters};
    return &pass->info;
}

Status register_rule_passes(Context *ctx, const RuleSet *file)
{
    for_each_item(def, rules_passes(file)) {
        const PassInfo *other = pass_named(ctx, attr_str((*def)->name));
        /* The file may have been loaded with its dialect. */
        if (other && other->prepare == prepare &&
            loc_equal(ctx, ((const RulePass *)other)->def->loc, (*def)->loc))
            continue;
        if (other)
            return error_at(ctx, (*def)->loc, "there is already a pass called '%s'",
                            (*def)->name->data);
        pass_register(ctx, rule_pass_create(ctx, *def));
    }
    return true;
}
