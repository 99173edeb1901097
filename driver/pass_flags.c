/* pass_flags.c: give the flags that name passes their meaning.
 *
 * That waits until all dialects and rule files are loaded, since those declare passes too. So the
 * order of the flags matters only among the passes themselves. */
#include "driver/flags.h"

/* Flags of mlir-opt whose effect pith cannot give, by how their names start. */
static const struct {
    const char *prefix, *remedy;
} foreign_flags[] = {
    {"irdl-file", "describe the dialect in a file for --dialect"},
    {"load-dialect-plugin", "describe the dialect in a file for --dialect"},
    {"load-pass-plugin", "write the pass as a file for --rules, or link it with pith_opt_main"},
    {"log-actions-to", "--trace-rules shows each rewrite"},
    {"log-mlir-actions-filter", "--trace-rules shows each rewrite"},
    {"debug", "--trace-rules shows each rewrite"},
    {"remark", "--trace-rules and --explain-rules make remarks on rewrites"},
    {"profile-actions-to", "--mlir-timing times each pass"},
    {"mlir-debug-counter", "--check-passes finds the rule at fault"},
    {"mlir-print-debug-counter", "--check-passes finds the rule at fault"},
};

static _Noreturn void fail_unknown_flag(Arena *arena, const Flags *flags, const char *word,
                                        Str name)
{
    for (size_t i = 0; i < countof(foreign_flags); i++)
        if (str_starts_with(name, foreign_flags[i].prefix))
            fail_at(arena->ctx, LOC_NONE, "the flag '--%.*s' is not supported: %s", STR_ARGS(name),
                    foreign_flags[i].remedy);
    Suggestion suggestion = {.wanted = name};
    for_each_flag(flag, flags->tool) if (strlen(flag->name) > 1)
        suggestion_consider(&suggestion, str(flag->name));
    suggest_pass(arena->ctx, arena, &suggestion);
    if (suggestion.best.size)
        fail_at(arena->ctx, LOC_NONE, "unknown flag '%s'; did you mean '--%.*s'?", word,
                STR_ARGS(suggestion.best));
    fail_at(arena->ctx, LOC_NONE, "unknown flag '%s'; try '%s --help'", word, flags->program);
}

static const PassInfo *required_pass(Arena *arena, Str name)
{
    const PassInfo *info = pass_named(arena->ctx, name);
    if (info)
        return info;
    Suggestion suggestion = {.wanted = name};
    suggest_pass(arena->ctx, arena, &suggestion);
    fail_at(arena->ctx, LOC_NONE, "unknown pass '%.*s'%s", STR_ARGS(name),
            suggestion_text(arena, &suggestion));
}

/* Each word is a list between commas, and becomes the main name of each pass in it. */
UNWINDS static void resolve_names(Arena *arena, Words *words)
{
    Words names = {0};
    for_each_item(word, words)
        for (const char *at = *word; *at;) {
            size_t size = strcspn(at, ",");
            vec_push(arena, &names, required_pass(arena, (Str){at, size})->name);
            at += size + (at[size] == ',');
        }
    *words = names;
}

/* A file is loaded once, however often it is named. */
UNWINDS static const RuleSet *load_rules(Arena *arena, const char *path)
{
    const RuleSet *rules = rules_named(arena->ctx, str(path));
    if (!rules &&
        !register_rule_passes(arena->ctx, rules = rules_read_file(arena->ctx, arena, path)))
        context_unwind(arena->ctx);
    return rules;
}

UNWINDS static Attr *add_pass(Arena *arena, Flags *flags, const PassInfo *info, const char *options)
{
    PassFlag pass = {info, options_parse(arena, info, str(options))};
    vec_push(arena, &flags->passes, pass);
    return pass.options;
}

/* A file that only declares passes applies nothing by itself. */
UNWINDS static void add_rules(Arena *arena, Flags *flags, const char *path)
{
    const RuleSet *rules = load_rules(arena, path);
    if (rules_are_empty(rules) && rules_passes(rules)->count)
        return;
    const PassInfo *info = required_pass(arena, str("apply-rules"));
    options_set(arena, info, add_pass(arena, flags, info, ""), str("file"), str(path));
}

void flags_resolve_passes(Flags *flags, Arena *arena)
{
    for_each_item(path, &flags->run.rules)
        load_rules(arena, *path);
    for_each_item(pass, &flags->pass_words)
        if (!pass->word)
            load_rules(arena, pass->value);
    for_each_item(pass, &flags->pass_words) {
        const PassInfo *info = pass->word ? pass_named(arena->ctx, flag_name(pass->word)) : NULL;
        if (!pass->word)
            add_rules(arena, flags, pass->value);
        else if (info)
            add_pass(arena, flags, info, pass->value);
        else
            fail_unknown_flag(arena, flags, pass->word, flag_name(pass->word));
    }
    resolve_names(arena, &flags->dump.before);
    resolve_names(arena, &flags->dump.after);
    if (flags->run_reproducer && (flags->pipeline || flags->passes.count))
        fail_at(arena->ctx, LOC_NONE, "'--run-reproducer' can't be used with a pipeline or passes");
    if (flags->pipeline && flags->passes.count)
        fail_at(arena->ctx, LOC_NONE,
                "'--pass-pipeline' option can't be used with individual pass options");
}
