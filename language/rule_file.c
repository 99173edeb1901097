/* rule_file.c: sort the items of a rule file into declarations, passes and rules.
 *
 * A rule belongs to the pass before it. A rule for types that comes before any pass belongs to
 * them all. */
#include "language/rule_file.h"

enum { LIMIT_FAMILY = 10000, LIMIT_FOR_CLAUSES = 16 };

/* Rules */

static void add_instance(RuleSet *set, RuleInstance instance)
{
    Arena *arena = set->file->library->ctx->lasting;
    instance.trait = instance_trait(set->file, &instance);
    instance.number = set->count++;
    Str root = instance_root(&instance);
    if (instance.trait) {
        vec_push(arena, &set->by_trait, instance);
        return;
    }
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
            add_instance(set, (RuleInstance){rule, root, .substitutions = chosen});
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

static void include_once(Arena *arena, RuleSet *set, RuleSet *other)
{
    for_each_item(earlier, &set->included)
        if (*earlier == other)
            return;
    vec_push(arena, &set->included, other);
}

void rule_set_include(Arena *arena, RuleSet *set, RuleSet *other)
{
    include_once(arena, set, other);
    for_each_item(inner, &other->included)
        include_once(arena, set, *inner);
}

/* Files */

/* The declarations of the dialect that a file such as "dir/arith.rules" is named after, or NULL. */
static const Description *dialect_of_file(Context *ctx, Str file_name)
{
    const char *end = file_name.data + file_name.size;
    const char *slash = memrchr(file_name.data, '/', file_name.size);
    const char *start = slash ? slash + 1 : file_name.data;
    const char *dot = memchr(start, '.', (size_t)(end - start));
    return dot && dot > start ? dialect_named(ctx, str_between(start, dot))->description : NULL;
}

typedef Vec(const AstRuleItem *) Items;

/* Enters the declarations, and appends the other items with those of included files in place. */
static void gather_items(Arena *arena, Description *file, const Text *text, Items *items)
{
    for_each_node(item, parse_rule_items(text_whole(text))) {
        if (item->helper) {
            description_declare(file, item->helper);
        } else if (!item->include) {
            vec_push(arena, items, item);
        } else {
            const Text *included = included_rules(file, item->include->word);
            size_t first = items->count;
            if (included)
                gather_items(arena, file, included, items);
            for (size_t i = first; i < items->count; i++)
                if (items->items[i]->pass)
                    node_fail(item->include, "a file that declares a pass cannot be included; "
                                             "write 'include \"PASS\";' inside a pass");
        }
    }
}

RuleSet *rule_set_create(Description *file, const PassDef *pass)
{
    RuleSet *set = arena_new(file->library->ctx->lasting, RuleSet);
    set->file = file;
    set->pass = pass;
    return set;
}

static PassDef *start_pass(RuleFile *file, const AstPass *syntax)
{
    Context *ctx = word_ctx(syntax->word);
    PassDef *pass = arena_new(ctx->lasting, PassDef);
    *pass = (PassDef){attr_string(ctx, node_text(syntax)), .loc = word_loc(syntax->word),
                      .rules = rule_set_create(file->description, pass),
                      .is_from_user = file->description->is_from_user};
    vec_push(ctx->lasting, &file->passes, pass);
    resolve_pass(file, pass, syntax);
    return pass;
}

/* The rules for types that a pass has of its own come first. */
static void add_types(Arena *arena, PassDef *pass, const PassDef *more)
{
    for_each_item(type, &more->types)
        vec_push(arena, &pass->types, *type);
}

RuleSet *rule_file_read(const Text *text, bool is_from_user, const Description *owner)
{
    Context *ctx = text->library->ctx;
    Arena *scratch = scratch_open(ctx);
    RuleFile file = {.description = description_create(
                         text->library, NULL, owner ? owner : dialect_of_file(ctx, text->name))};
    file.description->is_from_user = is_from_user;
    Items items = {0};
    gather_items(scratch, file.description, text, &items);
    RuleSet *loose = rule_set_create(file.description, NULL);
    loose->owner = owner;
    PassDef before = {.rules = loose}, *current = &before, inherited = {0};
    for_each_item(item, &items) {
        if (current->pipeline.count && !(*item)->pass)
            fail_at(ctx, current->loc, "a pass with 'runs' can have no rules of its own");
        if ((*item)->rule) {
            add_rule(current->rules, (*item)->rule);
        } else if ((*item)->type) {
            vec_push(ctx->lasting, &current->types,
                     compile_type_rule(file.description, (*item)->type));
        } else {
            add_types(ctx->lasting, current, &inherited);
            current = start_pass(&file, (*item)->pass);
            add_types(ctx->lasting, current, &before);
            inherited.types = current->types;
            current->types = (PassDef){0}.types;
            vec_push(ctx->lasting, &loose->passes, current);
        }
    }
    add_types(ctx->lasting, current, &inherited);
    if (before.types.count && current == &before && is_from_user)
        report(ctx, SEVERITY_WARNING, before.types.items->loc, "only a pass converts types");
    scratch_close(scratch);
    return loose;
}
