/* dialect.c: load bundled dialects and users' own, and answer what they declare. */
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
    Text text = {library, name, {file->text, file->size}};
    Word first;
    bool has_heading = scan_word(&(Scanner){&text, file->text, 1}, &first) == WORD_DIALECT;
    return (Str){name.data, has_heading ? name.size - strlen(SUFFIX) : 0};
}

/* Skims the bundled file of the dialect. NULL if there is none. */
static Description *skim_bundled(Library *library, Dialect *dialect)
{
    Attr name = dialect->name;
    for (const BundledFile *file = library->ctx->shared->bundle->files; file->name; file++)
        if (name->size && strncmp(file->name, name->data, name->size) == 0 &&
            str_equal(bundled_dialect_name(library, file), attr_str(name))) {
            Description *description = description_create(library, dialect, NULL);
            description_skim(description, file);
            return description;
        }
    return NULL;
}

static void load_bundled(Context *ctx, Dialect *dialect)
{
    dialect->description = skim_bundled(library_lock(ctx), dialect);
    if (dialect->description) {
        dialect->registered = dialect->keeps_bundled_ops = true;
        resolve_dialect_traits(dialect->description);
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
    Declaration *declaration = table_get(&description->names[SPACE_OPS], name);
    if (declaration)
        resolve_op(declaration, def);
    def->is_bundled = declares_bundled_op(description, name);
    context_unlock(ctx);
}

/* A user's file takes the place of a bundled dialect that has not been used yet. */
static Dialect *claim_dialect(Context *ctx, const AstExpr *name)
{
    Str text = node_text(name);
    Attr attr = attr_string(ctx, text);
    if (!is_identifier(attr))
        node_fail(name, "the name of a dialect must be an identifier");
    Dialect *dialect = table_get(&ctx->shared->dialects, text);
    if (dialect && dialect->description)
        node_fail(name, "the dialect '%s' is loaded already", attr->data);
    if (!dialect) {
        dialect = arena_new(ctx->lasting, Dialect);
        dialect->name = attr;
        table_put(ctx->lasting, &ctx->shared->dialects, text, dialect);
    }
    return dialect;
}

/* `data` is the description, whose `heading` leads to the rest of the file. */
static void load_declarations(Context *ctx, void *data)
{
    Description *description = data;
    Dialect *dialect = description->dialect;
    description->replaced = skim_bundled(ctx->shared->library, dialect);
    for_each_node(syntax, description->heading->next)
        description_declare(description, syntax);
    dialect->registered = dialect->is_from_file = true;
    dialect->keeps_bundled_ops = declares_all_bundled_ops(description);
    resolve_dialect_traits(description);
    description_resolve_all(description);
}

/* Undoes a load that failed, so that a corrected file can be loaded. Ops that were used before the
 * load have no checks, and stay. */
static void forget_dialect(Context *ctx, Dialect *dialect)
{
    for_each_entry(entry, &ctx->shared->ops) {
        const OpDef *def = entry.value;
        if (def && def->dialect == dialect && def->checks[STAGE_OP].count)
            table_put(ctx->lasting, &ctx->shared->ops, entry.name, NULL);
    }
    *dialect = (Dialect){.name = dialect->name};
}

Dialect *dialect_load(Context *ctx, const Source *source)
{
    Library *library = library_lock(ctx);
    Word whole = text_whole(text_copy(library, source->name, source->text));
    const AstDeclaration *first = parse_declarations(whole);
    if (!first || first->kind != DECL_DIALECT)
        word_fail(first ? first->word : whole, "a dialect file must start with 'dialect NAME;'");
    Dialect *dialect = claim_dialect(ctx, first->names);
    dialect->description = description_create(library, dialect, NULL);
    dialect->description->heading = first;
    if (!context_protect(ctx, load_declarations, dialect->description)) {
        forget_dialect(ctx, dialect);
        context_unwind(ctx);
    }
    context_unlock(ctx);
    return dialect;
}

static const TermDef *find_term(Context *ctx, Dialect *dialect, Str name, bool is_type)
{
    if (!dialect->description)
        return NULL;
    Space space = is_type ? SPACE_TYPES : SPACE_ATTRS;
    Declaration *declaration = table_get(&dialect->description->names[space], name);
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

AttrVec dialect_op_names(Arena *arena, const Dialect *dialect)
{
    AttrVec names = {0};
    if (dialect->description)
        for_each_entry(entry, &dialect->description->names[SPACE_OPS]) {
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
    ctx->shared->services = (Services){load_bundled, define_op,        find_term,     find_meaning,
                                       suggest_op,   print_attr_alone, print_op_alone};
}
