/* dialect.c: load bundled dialects, and answer what any dialect declares. */
#include "language/dialect.h"
#include "grammar/print/printer.h"
#include "language/description.h"
#include "language/grammar.h"
#include <stdlib.h>

#define SUFFIX ".dialect"

/* The dialect that a bundled file defines. Empty for a rule file, or one that is only included. */
static Str bundled_dialect_name(Library *library, const BundledFile *file)
{
    Str name = str(file->name);
    if (name.size <= strlen(SUFFIX) || strcmp(name.data + name.size - strlen(SUFFIX), SUFFIX) != 0)
        return (Str){0};
    Text text = {library, name, {file->text, file->size}, .is_from_user = false};
    Word first;
    bool has_heading = scan_word(&(Scanner){&text, file->text, 1}, &first) == WORD_DIALECT;
    return (Str){name.data, has_heading ? name.size - strlen(SUFFIX) : 0};
}

static const BundledFile *bundled_dialect(Library *library, Str name)
{
    for (const BundledFile *file = library->ctx->shared->bundle->files; file->name; file++)
        if (name.size && file->name[0] == name.data[0] &&
            strncmp(file->name, name.data, name.size) == 0 &&
            str_equal(bundled_dialect_name(library, file), name))
            return file;
    return NULL;
}

bool is_bundled_dialect(Library *library, Str name)
{
    return bundled_dialect(library, name) != NULL;
}

bool dialect_is_bundled(Context *ctx, Str name)
{
    bool is_bundled = is_bundled_dialect(library_lock(ctx), name);
    context_unlock(ctx);
    return is_bundled;
}

Description *skim_bundled(Library *library, Dialect *dialect)
{
    const BundledFile *file = bundled_dialect(library, attr_str(dialect->name));
    if (!file)
        return NULL;
    Description *description = description_create(library, dialect, NULL);
    description_skim(description, file);
    return description;
}

static void load_dialect(Context *ctx, Dialect *dialect)
{
    Library *library = library_lock(ctx);
    dialect->description = skim_bundled(library, dialect);
    if (dialect->description) {
        dialect->registered = dialect->keeps_bundled_ops = true;
        resolve_dialect_traits(dialect->description);
    } else {
        search_for_dialect(library, dialect);
    }
    context_unlock(ctx);
}

static void define_op(Context *ctx, OpDef *def)
{
    const Description *description = def->dialect->description;
    size_t prefix = def->dialect->name->size + 1;
    if (!description || def->name->size <= prefix)
        return;
    library_lock(ctx);
    Str name = {def->name->data + prefix, def->name->size - prefix};
    Declaration *declaration = dialect_declaration(def->dialect, SPACE_OPS, name);
    if (declaration)
        resolve_op(declaration, def);
    def->has_added_meaning = added_meaning(def->dialect, name) != NULL;
    def->is_bundled = declares_bundled_op(description, name);
    context_unlock(ctx);
}

static const TermDef *find_term(Context *ctx, Dialect *dialect, Str name, bool is_type)
{
    Declaration *declaration =
        dialect_declaration(dialect, is_type ? SPACE_TYPES : SPACE_ATTRS, name);
    if (!declaration)
        return NULL;
    library_lock(ctx);
    if (declaration->resolving)
        word_fail(declaration->name, "'%.*s' is written out in its own declaration",
                  STR_ARGS(name));
    const TermDef *def = term_def_of(declaration);
    complete_term(def, declaration->name);
    context_unlock(ctx);
    return def;
}

const Constraint *enum_named(Context *ctx, Str name)
{
    const char *dot = memchr(name.data, '.', name.size);
    if (!dot)
        return NULL;
    Declaration *declaration =
        dialect_declaration(dialect_named(ctx, str_between(name.data, dot)), SPACE_OTHER,
                            str_between(dot + 1, name.data + name.size));
    if (!declaration || (declaration->kind != DECL_ENUM && declaration->kind != DECL_FLAGS))
        return NULL;
    library_lock(ctx);
    const Constraint *constraint = declared_constraint(declaration, declaration->name);
    context_unlock(ctx);
    return constraint;
}

AttrVec dialect_op_names(Arena *arena, const Dialect *dialect)
{
    AttrVec names = {0};
    for_each_file(file, dialect)
        for_each_entry(entry, &file->names[SPACE_OPS]) {
            char *name = arena_format(arena, "%s.%.*s", dialect->name->data, STR_ARGS(entry.name));
            vec_push(arena, &names, attr_string(arena->ctx, str(name)));
        }
    return names;
}

static int compare_names(const void *a, const void *b)
{
    return str_compare(attr_str(*(const Attr *)a), attr_str(*(const Attr *)b));
}

AttrVec dialect_names(Context *ctx, Arena *arena)
{
    Library *library = library_lock(ctx);
    AttrVec names = {0};
    for_each_entry(entry, &ctx->shared->dialects) {
        const Dialect *dialect = entry.value;
        if (dialect && dialect->registered)
            vec_push(arena, &names, dialect->name);
    }
    for (const BundledFile *file = ctx->shared->bundle->files; file->name; file++) {
        Str name = bundled_dialect_name(library, file);
        if (name.size && !table_get(&ctx->shared->dialects, name))
            vec_push(arena, &names, attr_string(ctx, name));
    }
    context_unlock(ctx);
    if (names.count)
        qsort(names.items, names.count, sizeof(Attr), compare_names);
    return names;
}

static Suggestion nearest_name(Str wanted, AttrVec names)
{
    Suggestion suggestion = {.wanted = wanted};
    for_each_item(name, &names)
        suggestion_consider(&suggestion, attr_str(*name));
    return suggestion;
}

/* To keep this cheap, only the dialect with the nearest name is loaded and searched. */
Suggestion suggest_op(Context *ctx, Arena *arena, Str name)
{
    const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
    if (!dot)
        return (Suggestion){.wanted = name};
    Str dialect = nearest_name(str_between(name.data, dot), dialect_names(ctx, arena)).best;
    if (!dialect.size)
        return (Suggestion){.wanted = name};
    return nearest_name(name, dialect_op_names(arena, dialect_named(ctx, dialect)));
}

void dialects_init(Context *ctx, const Bundle *bundle)
{
    ctx->shared->bundle = bundle;
    hooks_init(ctx);
    ctx->shared->services = (Services){load_dialect,  define_op,  find_term,        find_meaning,
                                       find_encoding, suggest_op, print_attr_alone, print_op_alone};
}
