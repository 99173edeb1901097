/* extension.c: what the files that start with `extend NAME` add to a dialect.
 *
 * Each has a description of its own, whose parent is the dialect's. So it sees the dialect's names,
 * but cannot change what a name means in a bundled declaration that is resolved later. */
#include "language/members.h"

Declaration *dialect_declaration(const Dialect *dialect, Space space, Str name)
{
    Declaration *found = NULL;
    for (const Description *file = dialect->description; file && !found;
         file = file->next_extension)
        found = table_get(&file->names[space], name);
    return found;
}

Declaration *added_meaning(const Dialect *dialect, Str name)
{
    Declaration *found = NULL;
    for (const Description *file = dialect->description->next_extension; file && !found;
         file = file->next_extension)
        found = table_get(&file->names[SPACE_MEANINGS], name);
    return found;
}

void expect_op_of(const Dialect *dialect, Word word, Str name)
{
    if (dialect_declaration(dialect, SPACE_OPS, name))
        return;
    Suggestion suggestion = {.wanted = name};
    for_each_file(file, dialect)
        for_each_entry(entry, &file->names[SPACE_OPS])
            suggestion_consider(&suggestion, entry.name);
    word_fail_unknown(word, "op", &suggestion);
}

/* Classes, constraints and lets may hide the dialect's, and a meaning takes the place of its own.
 */
void extension_check_names(const Description *extension)
{
    for (Space space = SPACE_TYPES; space < SPACE_COUNT; space++)
        for_each_entry(entry, &extension->names[space]) {
            const Declaration *earlier =
                space == SPACE_MEANINGS
                    ? added_meaning(extension->dialect, entry.name)
                    : dialect_declaration(extension->dialect, space, entry.name);
            if (earlier)
                fail_declared_twice(((const Declaration *)entry.value)->name, earlier);
        }
}

static bool can_be_added(const AstStatement *statement)
{
    return statement->kind == STMT_SLOTS || statement->kind == STMT_TRAITS ||
           statement->kind == STMT_EFFECTS || statement->kind == STMT_REQUIRE ||
           statement->kind == STMT_VERIFY;
}

void extension_declare(Description *description, const AstDeclaration *syntax)
{
    Arena *arena = description->library->ctx->lasting;
    bool is_included = description->heading && syntax->word.text != description->heading->word.text;
    if (!is_extension(description) && !is_included)
        node_fail(syntax, "'extend op' belongs in a file that starts with 'extend NAME;', or in "
                          "one that the dialect includes");
    for_each_node(statement, syntax->body)
        if (is_extension(description) && !can_be_added(statement))
            node_fail(statement,
                      "only properties, traits, effects and checks can be added to an op");
    for_each_node(name, syntax->names) {
        Declaration addition = {DECL_EXTEND_OP, .name = name->word, .syntax = syntax, description};
        vec_push(arena, &description->additions, arena_copy(arena, &addition, sizeof addition));
    }
}

/* The op's own expressions see the property too, and a slot hides any other meaning of its name. */
static bool would_hide_a_name(const Dialect *dialect, Word word)
{
    AstExpr name = {AST_NAME, .word = word};
    Scope scope = {.description = dialect->description};
    return predefined_constant(&name) || scope_declaration(&scope, &name, SPACE_OTHER, SPACE_ATTRS);
}

void check_added_slot(const Members *m, const SlotMember *slot)
{
    const AstField *syntax = slot->syntax;
    if (slot->kind != SLOT_PROPERTY || (syntax->arity != ARITY_OPTIONAL && !syntax->value))
        node_fail(syntax, "only a property with '?' or a default value can be added to an op");
    if (table_get(&m->locals, node_text(syntax)) ||
        would_hide_a_name(m->addition->owner->dialect, syntax->word))
        node_fail(syntax, "'%.*s' already means something in the op's expressions",
                  STR_ARGS(node_text(syntax)));
}

/* C that knows the op counts on the checks which these traits turn off. */
void check_added_traits(const Members *m, const TraitSet *before)
{
    static const TraitKind lax[] = {TRAIT_UNREGISTERED, TRAIT_NO_TERMINATOR, TRAIT_GRAPH_REGIONS};
    for (size_t i = 0; i < countof(lax); i++)
        if (trait_set_has(&m->traits, lax[i]) && !trait_set_has(before, lax[i]))
            word_fail(m->addition->name, "'%s' turns checks off, so it cannot be added to an op",
                      trait_infos[lax[i]].name);
}
