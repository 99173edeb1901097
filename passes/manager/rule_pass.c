/* rule_pass.c: the passes that rule files declare. */
#include "language/pass_def.h"
#include "passes/bufferize/bufferize.h"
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

UNWINDS static Status check_choice(Pass *pass, const OptionDef *option, Attr value)
{
    Eval eval = {.ctx = pass->ctx, .arena = pass->ctx->lasting};
    for (size_t i = 0; i < option->choices.count; i++)
        if (datum_equal(&eval, option->choices.items[i], datum_attr(value)))
            return true;
    return !option->choices.kind ||
           error_at(pass->ctx, LOC_NONE, "the option '%s' of '%s' must be one of %s",
                    option->name->data, pass->info->name, datum_text(&eval, option->choices));
}

/* The state of such a pass is the dictionary of its options. */
UNWINDS static Status prepare(Pass *pass)
{
    Attr options = NULL;
    for (const PassOption *option = pass->info->options; option->name; option++)
        options = dictionary_with(pass->ctx, options, attr_string(pass->ctx, str(option->name)),
                                  option_value(pass, option));
    pass->state = (void *)options;
    for_each_item(option, &((const RulePass *)pass->info)->def->options)
        if (!check_choice(pass, option, dictionary_find(options, option->name)))
            return false;
    return true;
}

UNWINDS static void expand(Pass *pass, Pipeline *pipeline)
{
    RuleEnvironment environment = {.options = pass->state};
    for_each_item(part, &((const RulePass *)pass->info)->def->pipeline) {
        if (part->guard &&
            !datum_holds(eval_in_pass(pass->scratch, &environment, part->guard, NULL, NO_DATUM)))
            continue;
        Datum text = eval_in_pass(pass->scratch, &environment, part->text, NULL, NO_DATUM);
        if (!attr_is(datum_as_attr(text), ATTR_STRING))
            fail_at(pass->ctx, part->loc, "expected a list of passes, as a string");
        pass_add_steps(pass, pipeline, attr_str(text.attr), part->loc);
    }
}

static size_t stage_count(const Pass *pass)
{
    return ((const RulePass *)pass->info)->def->stages.count + 1;
}

/* Extensions are looked for only now, as the input may have loaded the dialects that have some. */
UNWINDS static Greedy stage_of(const Pass *pass, size_t index)
{
    const PassDef *def = ((const RulePass *)pass->info)->def;
    if (index < def->stages.count)
        def = def->stages.items[index];
    Greedy greedy = greedy_of_pass(pass_extended(pass->ctx, def));
    greedy.option_values = pass->state;
    return greedy;
}

UNWINDS static Status run_stage(Rewriter *rewriter, Op *root, Greedy stage)
{
    if (stage.pass->bufferizes)
        return bufferize(rewriter, root, stage.pass, stage.option_values);
    if (is_refinement(stage.pass))
        return refine_module(rewriter, root, &stage);
    return is_conversion(stage.pass) ? convert(rewriter, root, stage.pass, stage.option_values)
                                     : rewrite_greedily(rewriter, root, &stage);
}

UNWINDS static bool stage_only_enters(Context *ctx, Greedy stage, const Op *op)
{
    if (stage.pass->bufferizes || is_refinement(stage.pass))
        return false;
    return is_conversion(stage.pass) ? conversion_only_enters(ctx, stage.pass, op)
                                     : greedy_only_enters(ctx, &stage, op);
}

UNWINDS static bool only_enters(Pass *pass, const Op *op)
{
    for (size_t i = 0; i < stage_count(pass); i++)
        if (!stage_only_enters(pass->ctx, stage_of(pass, i), op))
            return false;
    return true;
}

/* A stage that runs as a pass of its own has its Greedy for a state. */
UNWINDS static Status run_alone(Pass *stage, Op *root)
{
    return run_stage(stage->rewriter, root, *(Greedy *)stage->state);
}

UNWINDS static bool only_enters_alone(Pass *stage, const Op *op)
{
    return stage_only_enters(stage->ctx, *(Greedy *)stage->state, op);
}

/* Where one stage needs the whole root, the others may still take its functions in parallel. */
UNWINDS static Status run(Pass *pass, Op *root)
{
    if (stage_count(pass) == 1)
        return run_stage(pass->rewriter, root, stage_of(pass, 0));
    PassInfo alone = {pass->info->name, .run = run_alone,
                      .only_enters = pass->info->only_enters ? only_enters_alone : NULL};
    for (size_t i = 0; i < stage_count(pass); i++) {
        Greedy stage = stage_of(pass, i);
        if (!pass_run_stage(pass, &alone, &stage))
            return false;
    }
    return true;
}

/* Bundled rules look no further than the nearest symbol table. A user's may. */
UNWINDS static bool stage_takes_turns(Context *ctx, const PassDef *stage, bool in_own_tables)
{
    const PassDef *whole = pass_extended(ctx, stage);
    return pass_uses_symbols(whole) && (!in_own_tables || stage->is_from_user || whole != stage);
}

UNWINDS static bool takes_turns(Context *ctx, const PassInfo *info, bool in_own_tables)
{
    const PassDef *def = ((const RulePass *)info)->def;
    for_each_item(stage, &def->stages)
        if (stage_takes_turns(ctx, *stage, in_own_tables))
            return true;
    return stage_takes_turns(ctx, def, in_own_tables);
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
    bool is_whole = def->anchor && trait_set_has(&def->anchor->traits, TRAIT_SYMBOL_TABLE);
    RulePass *pass = arena_new(arena, RulePass);
    pass->def = def;
    pass->info = (PassInfo){.name = def->name->data,
                            .other_name = def->other_name ? def->other_name->data : NULL,
                            .summary = arena_copy_str(arena, def->summary).data,
                            .anchor = def->anchor ? def->anchor->name->data : NULL,
                            .is_from_host = def->is_from_user,
                            .options = options_of(arena, def),
                            .takes_turns = takes_turns,
                            .prepare = prepare,
                            .expand = def->pipeline.count ? expand : NULL,
                            .run = run,
                            .only_enters = is_whole ? NULL : only_enters};
    return &pass->info;
}

Status register_rule_passes(Context *ctx, const RuleSet *file)
{
    for_each_item(def, rules_passes(file)) {
        if (!(*def)->has_flag)
            continue;
        const PassInfo *other = pass_named(ctx, attr_str((*def)->name));
        /* The file may have been loaded with its dialect. */
        if (other && other->prepare == prepare &&
            loc_equal(ctx, ((const RulePass *)other)->def->loc, (*def)->loc))
            continue;
        if (other)
            return error_at(ctx, (*def)->loc, "there is already a pass called '%s'",
                            (*def)->name->data);
        if (!pass_register(ctx, rule_pass_create(ctx, *def)))
            return false;
    }
    return true;
}
