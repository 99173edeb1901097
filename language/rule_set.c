/* rule_set.c: keep the rule files of a context, and find the rules of an op.
 *
 * Reading a file only sorts its rules by the name of their root. Those of an op are compiled when
 * it is first met, or at once if the file is a user's, and then kept under the op's id. */
#include "language/rule_file.h"
#include <stdlib.h>

RuleLibrary *rule_library(Context *ctx)
{
    if (unlikely(!ctx->shared->rules)) {
        context_lock(ctx);
        if (!ctx->shared->rules)
            ctx->shared->rules = arena_new(ctx->lasting, RuleLibrary);
        context_unlock(ctx);
    }
    return ctx->shared->rules;
}

/* Reading */

/* A rule that matches by trait is tried on an op that declares nothing. */
static void compile_all(Context *ctx, RuleSet *set)
{
    for_each_entry(entry, &set->by_root) {
        const OpRules *rules = rules_for(ctx, set, op_def_named(ctx, entry.name));
        for_each_item(rule, &rules->folds)
            set->uses_symbols |= (*rule)->uses_symbols;
        for_each_item(rule, &rules->rewrites)
            set->uses_symbols |= (*rule)->uses_symbols;
    }
    for_each_item(instance, &set->by_trait) {
        const OpDef *any = op_def_named(ctx, instance_root(instance));
        set->uses_symbols |= compile_rule(set->file, instance, any)->uses_symbols;
    }
    for_each_item(other, &set->included)
        set->uses_symbols |= (*other)->uses_symbols;
}

typedef struct Reading {
    const Text *text;
    const Description *owner;
    bool is_from_user;
    RuleSet *set;
} Reading;

static void read_items(Context *ctx, void *data)
{
    Reading *reading = data;
    RuleSet *set = reading->set =
        rule_file_read(reading->text, reading->is_from_user, reading->owner);
    if (!reading->is_from_user)
        return;
    description_resolve_all(set->file);
    compile_all(ctx, set);
    for_each_item(pass, &set->passes)
        compile_all(ctx, (*pass)->rules);
}

static RuleSet *read_rules(Context *ctx, Reading reading)
{
    text_resolve(reading.text, read_items, &reading);
    RuleLibrary *library = rule_library(ctx);
    vec_push(ctx->lasting, &library->all, reading.set);
    for_each_item(pass, &reading.set->passes)
        if ((*pass)->extends) {
            library->extended = (Map){0};
            library->has_extensions = true;
        }
    return reading.set;
}

static RuleSet *read_and_check(Context *ctx, const Text *text)
{
    RuleSet *set = read_rules(ctx, (Reading){text, .is_from_user = true});
    vec_push(ctx->lasting, &rule_library(ctx)->of_users, set);
    return set;
}

RuleSet *rules_of_file(const Description *dialect, const Text *text)
{
    return read_rules(text->library->ctx, (Reading){text, dialect, .is_from_user = true});
}

void rules_forget(Context *ctx)
{
    RuleLibrary *library = ctx->shared->rules;
    if (!library)
        return;
    library->extended = (Map){0};
    library->dialects.index = library->bundled_dialects.index = NULL;
    for_each_item(set, &library->all) {
        (*set)->index = NULL;
        for_each_item(pass, &(*set)->passes)
            (*pass)->rules->index = NULL;
    }
}

RuleSet *rules_load(Context *ctx, const Source *source)
{
    RuleSet *set = read_and_check(ctx, text_copy(library_lock(ctx), source->name, source->text));
    table_put(ctx->lasting, &rule_library(ctx)->loaded, source->name, set);
    context_unlock(ctx);
    return set;
}

RuleSet *rules_read_file(Context *ctx, Arena *scratch, const char *path)
{
    int problem;
    const Text *text = text_read(library_lock(ctx), scratch, path, &problem);
    if (!text)
        fail_at(ctx, LOC_NONE, "cannot read the rules file '%s': %s", path,
                system_error(scratch, problem));
    RuleSet *set = read_and_check(ctx, text);
    table_put(ctx->lasting, &rule_library(ctx)->loaded, str(path), set);
    context_unlock(ctx);
    return set;
}

RuleSet *rules_named(Context *ctx, Str name)
{
    context_lock(ctx);
    RuleSet *set = table_get(&rule_library(ctx)->loaded, name);
    context_unlock(ctx);
    return set;
}

RuleSet *rules_bundled(Context *ctx, Str file_name)
{
    Library *library = library_lock(ctx);
    Table *bundled = &rule_library(ctx)->bundled;
    RuleSet *set = table_get(bundled, file_name);
    const BundledFile *file = set ? NULL : bundled_file(ctx, file_name);
    if (file) {
        set = read_rules(
            ctx, (Reading){.text = text_keep(library, file_name, (Str){file->text, file->size})});
        table_put(ctx->lasting, bundled, file_name, set);
    }
    context_unlock(ctx);
    return set;
}

const PassDef *bundled_pass_def(Context *ctx, Str name)
{
    for (const BundledPass *entry = ctx->shared->bundle->passes; entry->name; entry++)
        if (str_is(name, entry->name))
            for_each_item(pass, &rules_bundled(ctx, str(entry->file))->passes)
                if (pass_def_is_named(*pass, name))
                    return *pass;
    return NULL;
}

const PassDefs *rules_passes(const RuleSet *set)
{
    return &set->passes;
}

bool rules_are_empty(const RuleSet *set)
{
    return !set->count;
}

bool rules_use_symbols(const RuleSet *set)
{
    return set->uses_symbols;
}

RuleSet *rules_of_dialects(Context *ctx)
{
    return &rule_library(ctx)->dialects;
}

RuleSet *rules_of_bundled_dialects(Context *ctx)
{
    return &rule_library(ctx)->bundled_dialects;
}

/* One that a failed load has left behind belongs to no dialect. */
static bool is_owned(const RuleSet *set)
{
    if (set->owner)
        for_each_file(file, set->owner->dialect)
            if (file->rules == set)
                return true;
    return false;
}

RuleSets rules_beside_dialects(Context *ctx, Arena *arena)
{
    RuleSets sets = {0};
    context_lock(ctx);
    for_each_item(set, &rule_library(ctx)->all)
        if (is_owned(*set))
            vec_push(arena, &sets, *set);
    context_unlock(ctx);
    return sets;
}

RuleSets rules_of_users(Context *ctx, Arena *arena)
{
    RuleSets sets = {0};
    context_lock(ctx);
    for_each_item(set, &rule_library(ctx)->of_users)
        vec_push(arena, &sets, *set);
    context_unlock(ctx);
    return sets;
}

/* Finding */

static void consider_rules(Suggestion *suggestion, const RuleSet *set)
{
    for_each_entry(entry, &set->by_root)
        for_each_item(instance, (const RuleInstances *)entry.value)
            suggestion_consider(suggestion, node_text(instance->syntax));
    for_each_item(instance, &set->by_trait)
        suggestion_consider(suggestion, node_text(instance->syntax));
}

void suggest_rule(Context *ctx, Arena *scratch, Suggestion *suggestion)
{
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++) {
        int stem = (int)strcspn(file->name, ".");
        if (str_is(str(file->name + stem), ".rules") &&
            bundled_file(ctx, str(arena_format(scratch, "%.*s.dialect", stem, file->name))))
            consider_rules(suggestion, rules_bundled(ctx, str(file->name)));
    }
    RuleSets owned = rules_beside_dialects(ctx, scratch);
    for_each_item(set, &owned)
        consider_rules(suggestion, *set);
}

/* A hook may build or inspect any op of its dialect, so all must be as they are bundled. */
static bool hook_can_run(const Hook *hook, const OpDef *def)
{
    return hook->for_any_op || def->dialect->keeps_bundled_ops;
}

static bool is_hook(const AstRule *syntax)
{
    for (const AstExpr *word = syntax->words; word->next; word = word->next)
        if (str_is(node_text(word), "hook"))
            return true;
    return false;
}

/* The rules beside a changed copy of a bundled dialect may still name its hooks. Those are left
 * out, as they are from the bundled rules. */
static bool names_lost_hook(const RuleSet *set, const AstRule *syntax, const OpDef *def)
{
    if (!set->owner || !set->owner->replaced || !is_hook(syntax))
        return false;
    const Hook *hook =
        hook_find(set->file->library->ctx, HOOK_RULE, def->dialect, node_text(syntax));
    return hook && !hook_can_run(hook, def);
}

static int compare_places(const void *a, const void *b)
{
    size_t first = ((const RuleInstance *)a)->number, second = ((const RuleInstance *)b)->number;
    return (first > second) - (first < second);
}

/* Those that name the op or one of its traits, in the order of the file. */
static RuleInstances instances_for(Arena *arena, const RuleSet *set, const OpDef *def)
{
    const RuleInstances *named = table_get(&set->by_root, attr_str(def->name));
    RuleInstances found = {0};
    for (size_t i = 0; named && i < named->count; i++)
        vec_push(arena, &found, named->items[i]);
    for_each_item(instance, &set->by_trait)
        if (op_class_has(instance->trait, def))
            vec_push(arena, &found, *instance);
    if (found.count && set->by_trait.count)
        qsort(found.items, found.count, sizeof *found.items, compare_places);
    return found;
}

static void add_rule(Context *ctx, OpRules *rules, const Rule *rule)
{
    vec_push(ctx->lasting, rule->is_fold ? &rules->folds : &rules->rewrites, rule);
    if (rule->is_maskable)
        vec_push(ctx->lasting, &rules->maskable, rule);
}

static RuleSet *bundled_rules_of(Context *ctx, const Dialect *dialect)
{
    return rules_bundled(ctx, arena_join(ctx->lasting, attr_str(dialect->name), str(".rules")));
}

/* Whether a bundled rewrite is C or a rule is no concern of the pass or the user that names it, so
 * `hook` stands for either. Returns whether `syntax` names a rule in this way. */
static bool add_named_as_hook(Context *ctx, OpRules *rules, const AstRule *syntax, const OpDef *def)
{
    Str name = node_text(syntax);
    if (!is_hook(syntax))
        return false;
    const RuleSet *set = bundled_rules_of(ctx, def->dialect);
    const RuleInstances *named = set ? table_get(&set->by_root, attr_str(def->name)) : NULL;
    bool is_found = false;
    for (size_t i = 0; named && i < named->count; i++) {
        if (!str_equal(node_text(named->items[i].syntax), name) || is_hook(named->items[i].syntax))
            continue;
        is_found = true;
        if (def->dialect->keeps_bundled_ops)
            add_rule(ctx, rules, compile_rule(set->file, &named->items[i], def));
    }
    return is_found;
}

static void add_compiled(Context *ctx, OpRules *rules, const RuleSet *set, const OpDef *def)
{
    Arena *scratch = scratch_open(ctx);
    RuleInstances instances = instances_for(scratch, set, def);
    for_each_item(instance, &instances) {
        /* A bundled rule counts on what the bundled file declares of the op that it names. */
        if (!set->file->is_from_user && !instance->trait && !def->is_bundled && def->registered)
            continue;
        if (names_lost_hook(set, instance->syntax, def) ||
            ((set->file->is_from_user || set->pass) &&
             add_named_as_hook(ctx, rules, instance->syntax, def)))
            continue;
        instance->is_in_pass = set->pass;
        instance->converts_types =
            set->pass &&
            (set->pass->types.count || (set->pass->extends && set->pass->extends->types.count));
        instance->skips_altered = set->owner ? !is_extension(set->owner) : !set->file->is_from_user;
        const Rule *rule = compile_rule(set->file, instance, def);
        if (!rule->hook || hook_can_run(rule->hook, def))
            add_rule(ctx, rules, rule);
    }
    scratch_close(scratch);
}

static bool is_of_dialect(Str op, const Dialect *dialect)
{
    Str name = attr_str(dialect->name);
    return op.size > name.size && str_starts_with(op, name.data) && op.data[name.size] == '.';
}

static RuleSet *foreign_rules(Context *ctx, const RuleSet *set, const Dialect *dialect)
{
    RuleSet *foreign = arena_new(ctx->lasting, RuleSet);
    foreign->file = set->file;
    foreign->owner = set->owner;
    for_each_entry(entry, &set->by_root)
        if (!is_of_dialect(entry.name, dialect)) {
            table_put(ctx->lasting, &foreign->by_root, entry.name, entry.value);
            foreign->count++;
        }
    vec_push(ctx->lasting, &rule_library(ctx)->all, foreign);
    return foreign;
}

static void add_foreign(Context *ctx, OpRules *rules, RuleSet *set, const OpDef *def)
{
    if (!set->foreign)
        set->foreign = foreign_rules(ctx, set, def->dialect);
    if (set->foreign->count)
        vec_push(ctx->lasting, &rules->foreign, set->foreign);
}

static void add_bundled(Context *ctx, OpRules *rules, const OpDef *def)
{
    RuleSet *set = def->is_bundled ? bundled_rules_of(ctx, def->dialect) : NULL;
    if (!set)
        return;
    add_compiled(ctx, rules, set, def);
    add_foreign(ctx, rules, set, def);
}

/* A user's rules take the place of the bundled ones, and those of extensions follow. They have been
 * compiled when they were checked. */
static void add_of_dialect(Context *ctx, OpRules *rules, const OpDef *def)
{
    const Description *own = def->dialect->description;
    if (!own || !own->rules)
        add_bundled(ctx, rules, def);
    for_each_file(file, def->dialect) {
        if (!file->rules)
            continue;
        const OpRules *some = rules_for(ctx, file->rules, def);
        for_each_item(rule, &some->folds)
            add_rule(ctx, rules, *rule);
        for_each_item(rule, &some->rewrites)
            add_rule(ctx, rules, *rule);
        add_foreign(ctx, rules, file->rules, def);
    }
}

static const OpRules *compile_op_rules(Context *ctx, const RuleSet *set, const OpDef *def)
{
    OpRules *rules = arena_new(ctx->lasting, OpRules);
    if (set->file)
        add_compiled(ctx, rules, set, def);
    else if (set == rules_of_dialects(ctx))
        add_of_dialect(ctx, rules, def);
    else
        add_bundled(ctx, rules, def);
    for_each_item(other, &set->included)
        add_compiled(ctx, rules, *other, def);
    return rules;
}

static RuleIndex *index_with_room(Context *ctx, RuleSet *set, size_t id)
{
    RuleIndex *old = set->index;
    if (old && id < old->count)
        return old;
    size_t count = 2 * id + 64;
    RuleIndex *index =
        arena_zeroed(ctx->lasting, 1, sizeof(RuleIndex) + count * sizeof *index->items);
    index->count = count;
    for (size_t i = 0; old && i < old->count; i++)
        index->items[i] = old->items[i];
    set->index = index;
    return index;
}

const OpRules *rules_for(Context *ctx, RuleSet *set, const OpDef *def)
{
    RuleIndex *index = set->index;
    const OpRules *rules = index && def->id < index->count ? index->items[def->id] : NULL;
    if (likely(rules))
        return rules;
    library_lock(ctx);
    index = index_with_room(ctx, set, def->id);
    if (!index->items[def->id])
        index->items[def->id] = compile_op_rules(ctx, set, def);
    context_unlock(ctx);
    return index->items[def->id];
}
