/* meaning.c: find and compile the `meaning` of an op.
 *
 * A user's dialect file holds its own. Those of a bundled dialect are apart, in NAME.meanings, so
 * that reading and printing never pay for them. */
#include "language/description.h"

static void resolve_meaning(Context *ctx, void *data)
{
    Declaration *meaning = data;
    const Dialect *dialect = meaning->owner->dialect;
    Str name = meaning->name.spelling;
    expect_op_of(dialect, meaning->name, name);
    Str full_name = arena_join(ctx->lasting, attr_str(dialect->name), str("."), name);
    Scope scope = {.description = meaning->owner,
                   .layout = &op_def_named(ctx, full_name)->layout,
                   .is_meaning = true};
    scope_add_self(&scope);
    meaning->expr = compile_expr(&scope, declaration_syntax(meaning)->value);
}

const Expr *compile_meaning(Declaration *declaration)
{
    assert(declaration->kind == DECL_MEANING);
    if (!declaration->expr)
        declaration_resolve(declaration, declaration->name, resolve_meaning, declaration);
    return declaration->expr;
}

static void skim_meanings(Description *meanings, Str stem)
{
    Context *ctx = meanings->library->ctx;
    const BundledFile *file = bundled_file(ctx, arena_join(ctx->lasting, stem, str(".meanings")));
    if (file)
        description_skim(meanings, file);
}

/* Those of a file that the dialect includes count too, and its own take their place. */
static const Description *bundled_meanings(Description *dialect)
{
    if (dialect->meanings)
        return dialect->meanings;
    Description *meanings = description_create(dialect->library, dialect->dialect, dialect);
    skim_meanings(meanings, str("prelude"));
    for (size_t i = dialect->included.count; i-- > 0;)
        skim_meanings(meanings, attr_str(dialect->included.items[i]));
    skim_meanings(meanings, attr_str(dialect->dialect->name));
    return dialect->meanings = meanings;
}

const Expr *find_meaning(Context *ctx, const OpDef *def)
{
    if (!def->registered)
        return NULL;
    library_lock(ctx);
    Description *dialect = def->dialect->description;
    size_t prefix = def->dialect->name->size + 1;
    Str name = {def->name->data + prefix, def->name->size - prefix};
    Declaration *declaration = added_meaning(def->dialect, name);
    if (!declaration)
        declaration = table_get(&dialect->names[SPACE_MEANINGS], name);
    if (!declaration && def->is_bundled)
        declaration = table_get(&bundled_meanings(dialect)->names[SPACE_MEANINGS], name);
    const Expr *meaning = declaration ? compile_meaning(declaration) : NULL;
    context_unlock(ctx);
    return meaning;
}
