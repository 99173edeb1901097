/* census.c: count the bundled ops and rules, and how many of them need no C.
 *
 * The C of an op is the directives in its format and its `verify` hooks. A hook is an op's own if
 * no op of another name has it, so the twins in stablehlo and mhlo do not count as sharing. */
#include "api/handles.h"
#include "grammar/format/element.h"
#include "ir/verify/check.h"
#include "language/description.h"
#include "language/dialect.h"
#include <stdio.h>

typedef Vec(const Hook *) HookVec;

typedef struct Census {
    Context *ctx;
    Arena *arena;
    Map first_user, shared; /* by hook */
} Census;

static void add_directives(Arena *arena, const Elements *elements, HookVec *hooks)
{
    for_each_item(element, elements) {
        if (element->kind == ELEMENT_CUSTOM)
            vec_push(arena, hooks, element->hook);
        add_directives(arena, &element->children, hooks);
        add_directives(arena, &element->otherwise, hooks);
    }
}

static HookVec hooks_of(Census *census, Attr op_name)
{
    const OpDef *def = op_def_named(census->ctx, attr_str(op_name));
    HookVec hooks = {0};
    if (def->format)
        add_directives(census->arena, &def->format->elements, &hooks);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        for_each_item(check, &def->checks[stage])
            if ((*check)->run == check_hook || (*check)->run == check_hook_on_types)
                vec_push(census->arena, &hooks, (*check)->hook);
    return hooks;
}

static AttrVec ops_of(Census *census, Attr dialect)
{
    return dialect_op_names(census->arena, dialect_named(census->ctx, attr_str(dialect)));
}

static void note_users(Census *census, Attr dialect)
{
    AttrVec ops = ops_of(census, dialect);
    for_each_item(op, &ops) {
        char *name = strchr((*op)->data, '.');
        HookVec hooks = hooks_of(census, *op);
        for_each_item(hook, &hooks) {
            void **first = map_slot(census->arena, &census->first_user, *hook);
            if (!*first)
                *first = name;
            else if (strcmp(*first, name) != 0)
                map_add(census->arena, &census->shared, *hook);
        }
    }
}

typedef struct Counts {
    unsigned ops, without_own, without_any;
} Counts;

static Counts count_ops(Census *census, Attr dialect)
{
    AttrVec ops = ops_of(census, dialect);
    Counts counts = {.ops = ops.count};
    for_each_item(op, &ops) {
        HookVec hooks = hooks_of(census, *op);
        bool all_shared = true;
        for_each_item(hook, &hooks)
            all_shared &= map_get(&census->shared, *hook) != NULL;
        counts.without_own += all_shared;
        counts.without_any += !hooks.count;
    }
    return counts;
}

static void print_row(const char *name, Counts counts)
{
    printf("%-16s %5u %12u %8u\n", name, counts.ops, counts.without_own, counts.without_any);
}

static void print_ops(Context *ctx)
{
    Census census = {.ctx = ctx, .arena = scratch_open(ctx)};
    AttrVec dialects = dialect_names(ctx, census.arena);
    for_each_item(dialect, &dialects)
        note_users(&census, *dialect);
    printf("dialect            ops  no own hook  no hook\n");
    Counts total = {0};
    for_each_item(dialect, &dialects) {
        Counts counts = count_ops(&census, *dialect);
        print_row((*dialect)->data, counts);
        total.ops += counts.ops;
        total.without_own += counts.without_own;
        total.without_any += counts.without_any;
    }
    print_row("all", total);
    scratch_close(census.arena);
}

/* Rules. A family counts once. */

static bool is_hook(const AstRule *rule)
{
    for (const AstExpr *word = rule->words; word->next; word = word->next)
        if (str_is(node_text(word), "hook"))
            return true;
    return false;
}

static void print_rules(Context *ctx)
{
    unsigned all[2] = {0};
    printf("\nfile                           rules  hooks\n");
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++) {
        if (!strstr(file->name, ".rules"))
            continue;
        unsigned counts[2] = {0};
        const Text *text =
            text_keep(library_lock(ctx), str(file->name), (Str){file->text, file->size});
        for_each_node(item, parse_rule_items(text_whole(text)))
            if (item->rule)
                counts[is_hook(item->rule)]++;
        context_unlock(ctx);
        if (counts[0] + counts[1])
            printf("%-30s %5u %6u\n", file->name, counts[0], counts[1]);
        all[0] += counts[0];
        all[1] += counts[1];
    }
    printf("%-30s %5u %6u\n", "all", all[0], all[1]);
}

static void print_tables(Context *ctx, UNUSED void *data)
{
    print_ops(ctx);
    print_rules(ctx);
}

int main(void)
{
    pith_context *context = pith_context_create(NULL);
    bool counted = context && context_protect(context->ctx, print_tables, NULL);
    pith_context_destroy(context);
    return !counted;
}
