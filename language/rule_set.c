/* rule_set.c: read rule files, and find the rules of an op.
 *
 * Reading a file only sorts its rules by the name of their root. Those of an op are compiled when
 * it is first met, or at once if the file is a user's, and then kept under the op's id. */
#include "language/rule_compile.h"

enum { LIMIT_FAMILY = 10000, LIMIT_FOR_CLAUSES = 16 };

typedef Vec(RuleInstance) RuleInstances;

/* The rules of each op, by OpDef.id. Threads read it without the lock, so it is never resized in
 * place: a larger copy replaces it, and the old one stays valid. */
typedef struct RuleIndex {
    size_t count;
    _Atomic(const OpRules *) items[];
} RuleIndex;

struct RuleSet {
    Description *file; /* NULL for the rules of all dialects */
    bool is_from_user;
    Table by_root; /* of RuleInstances */
    _Atomic(RuleIndex *) index;
};

/* All the rule sets of a context. */
typedef struct RuleLibrary {
    RuleSet dialects;
    Table bundled, loaded;
    RuleSets of_users;
} RuleLibrary;

static RuleLibrary *rule_library(Context *ctx)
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

static void add_instance(RuleSet *set, RuleInstance instance)
{
    Arena *arena = set->file->library->ctx->lasting;
    Str root = instance_root(&instance);
    void **instances = table_slot(arena, &set->by_root, root);
    if (!*instances)
        *instances = arena_new(arena, RuleInstances);
    vec_push(arena, (RuleInstances *)*instances, instance);
}

static const Substitution *with_row(Arena *arena, const Substitution *others, const AstExpr *names,
                                    const AstExpr *row)
{
    const AstExpr *item = row->kind == AST_ROW ? row->items : row;
    size_t count = row->kind == AST_ROW ? node_count(item) : 1;
    if (count != node_count(names))
        node_fail(row, "this row has %zu item%s for %zu name%s", count, count == 1 ? "" : "s",
                  node_count(names), names->next ? "s" : "");
    for (; names; names = names->next, item = item->next)
        others = arena_copy(arena, &(Substitution){node_text(names), item, others}, sizeof *others);
    return others;
}

/* Adds an instance for each combination of rows of the `for` clauses from `loop` on. */
static void add_family(RuleSet *set, const AstRule *rule, const AstExpr *loop,
                       const Substitution *chosen)
{
    if (!loop) {
        for_each_node(root, rule->patterns)
            add_instance(set, (RuleInstance){rule, root, chosen});
        return;
    }
    Arena *arena = set->file->library->ctx->lasting;
    for_each_node(row, loop->loop.over)
        add_family(set, rule, loop->next, with_row(arena, chosen, loop->loop.names, row));
}

static void add_rule(RuleSet *set, const AstRule *rule)
{
    size_t size = 1, loops = 0;
    for_each_node(loop, rule->families) {
        size *= node_count(loop->loop.over);
        if (size > LIMIT_FAMILY || ++loops > LIMIT_FOR_CLAUSES)
            node_fail(loop, "a family exceeds the limit of %d rules or %d 'for' clauses",
                      LIMIT_FAMILY, LIMIT_FOR_CLAUSES);
    }
    add_family(set, rule, rule->families, NULL);
}

/* The declarations of the dialect that a file such as "dir/arith.rules" is named after, or NULL. */
static const Description *dialect_of_file(Context *ctx, Str file_name)
{
    const char *end = file_name.data + file_name.size;
    const char *slash = memrchr(file_name.data, '/', file_name.size);
    const char *start = slash ? slash + 1 : file_name.data;
    const char *dot = memchr(start, '.', (size_t)(end - start));
    return dot && dot > start ? dialect_named(ctx, str_between(start, dot))->description : NULL;
}

static RuleSet *read_rules(Context *ctx, const Text *text)
{
    RuleSet *set = arena_new(ctx->lasting, RuleSet);
    set->file = description_create(text->library, NULL, dialect_of_file(ctx, text->name));
    for_each_node(item, parse_rule_items(text_whole(text))) {
        if (item->rule)
            add_rule(set, item->rule);
        else
            description_declare(set->file, item->helper);
    }
    return set;
}

static RuleSet *read_and_check(Context *ctx, const Text *text)
{
    RuleSet *set = read_rules(ctx, text);
    set->is_from_user = true;
    description_resolve_all(set->file);
    for_each_entry(entry, &set->by_root)
        rules_for(ctx, set, op_def_named(ctx, entry.name));
    vec_push(ctx->lasting, &rule_library(ctx)->of_users, set);
    return set;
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
        set = read_rules(ctx, text_keep(library, file_name, (Str){file->text, file->size}));
        table_put(ctx->lasting, bundled, file_name, set);
    }
    context_unlock(ctx);
    return set;
}

RuleSet *rules_of_dialects(Context *ctx)
{
    return &rule_library(ctx)->dialects;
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

void suggest_rule(Context *ctx, Arena *scratch, Suggestion *suggestion)
{
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++) {
        int stem = (int)strcspn(file->name, ".");
        if (!str_is(str(file->name + stem), ".rules") ||
            !bundled_file(ctx, str(arena_format(scratch, "%.*s.dialect", stem, file->name))))
            continue;
        for_each_entry(entry, &rules_bundled(ctx, str(file->name))->by_root)
            for_each_item(instance, (const RuleInstances *)entry.value)
                suggestion_consider(suggestion, node_text(instance->syntax));
    }
}

static const OpRules *compile_op_rules(Context *ctx, const RuleSet *set, const OpDef *def)
{
    OpRules *rules = arena_new(ctx->lasting, OpRules);
    if (!set->file && !def->is_bundled)
        return rules;
    Str dialect = attr_str(def->dialect->name);
    if (!set->file)
        set = rules_bundled(ctx, arena_join(ctx->lasting, dialect, str(".rules")));
    const RuleInstances *instances = set ? table_get(&set->by_root, attr_str(def->name)) : NULL;
    for (size_t i = 0; instances && i < instances->count; i++) {
        const Rule *rule = compile_rule(set->file, &instances->items[i], set->is_from_user);
        RuleVec *list = rule->is_fold ? &rules->folds : &rules->rewrites;
        /* A hook may build or inspect any op of its dialect, so all must be as they are bundled. */
        if (!rule->hook || rule->hook->for_any_op || def->dialect->keeps_bundled_ops)
            vec_push(ctx->lasting, list, rule);
    }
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
