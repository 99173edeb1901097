/* op_class.c: resolve the name of an op, a dialect or a trait. */
#include "language/op_class.h"
#include "language/dialect.h"
#include "language/rule_compiler.h"

static const OpClass *keep(const Description *file, OpClass class)
{
    return arena_copy(file->library->ctx->lasting, &class, sizeof class);
}

const OpClass *trait_class(const Description *file, const AstExpr *name)
{
    Str text = path_text(name);
    Scope scope = {.description = file};
    const char *dot = text.size ? memrchr(text.data, '.', text.size) : NULL;
    char initial = text.size ? (dot ? dot + 1 : text.data)[0] : '\0';
    if (initial < 'A' || initial > 'Z' || names_declared_op(&scope, name))
        return NULL;
    const AstExpr *path =
        name->kind == AST_NAME ? name_as_path(file->library->ctx->lasting, name) : name;
    if (trait_named(text) == TRAIT_COUNT &&
        !scope_declaration(&scope, path, SPACE_TRAITS, SPACE_TRAITS))
        return NULL;
    return keep(file, (OpClass){.trait = scope_trait(&scope, path)});
}

/* One that is not registered is taken as written, unless it looks like a misspelt name. */
static const Dialect *resolve_dialect(const Description *file, const AstExpr *name, Str text)
{
    Context *ctx = file->library->ctx;
    const Dialect *dialect = dialect_named(ctx, text);
    if (dialect->registered || !file->is_from_user || ctx->shared->allow_unregistered_dialects)
        return dialect;
    Suggestion suggestion = {.wanted = text};
    Arena *scratch = scratch_open(ctx);
    AttrVec known = dialect_names(ctx, scratch);
    for_each_item(other, &known)
        suggestion_consider(&suggestion, attr_str(*other));
    scratch_close(scratch);
    if (suggestion.best.size)
        word_fail_unknown(name->word, "dialect", &suggestion);
    return dialect;
}

const OpClass *resolve_op_class(const Description *file, const AstExpr *name)
{
    const OpClass *trait = trait_class(file, name);
    Str text = op_name_in(name);
    if (trait)
        return trait;
    if (!text.size)
        node_fail(name, "expected the name of an op, a dialect or a trait");
    if (!memchr(text.data, '.', text.size))
        return keep(file, (OpClass){.dialect = resolve_dialect(file, name, text)});
    Context *ctx = file->library->ctx;
    RuleCompiler c = {ctx, ctx->lasting, .is_from_user = file->is_from_user};
    return keep(file, (OpClass){.op = resolve_op_name(&c, name)});
}

bool op_class_has(const OpClass *class, const OpDef *def)
{
    if (class->op || class->dialect)
        return class->op == def || class->dialect == def->dialect;
    return op_def_has_trait(def, class->trait);
}
