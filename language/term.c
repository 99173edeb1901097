/* term.c: resolve the declaration of a type or an attribute into a TermDef. */
#include "language/members.h"

typedef struct DeclaredTerm {
    TermDef def; /* first, so that complete_term can cast */
    Declaration *declaration;
    bool complete;
} DeclaredTerm;

const TermDef *term_def_of(Declaration *declaration)
{
    assert(declaration->kind == DECL_TYPE || declaration->kind == DECL_ATTR);
    if (!declaration->term) {
        Context *ctx = word_ctx(declaration->name);
        DeclaredTerm *term = arena_new(ctx->lasting, DeclaredTerm);
        term->def.name = attr_string(ctx, declaration->name.spelling);
        term->def.dialect = declaration->owner->dialect;
        term->def.is_type = declaration->kind == DECL_TYPE;
        term->declaration = declaration;
        declaration->term = term;
    }
    return &declaration->term->def;
}

static void add_statement(Arena *arena, TermDef *def, const Statement *s)
{
    const AstStatement *syntax = s->syntax;
    if (syntax->kind == STMT_TRAITS) {
        vec_push(arena, &def->trait_uses, resolve_trait(s->scope, s->trait, s->trait_kind));
    } else if (syntax->kind == STMT_REQUIRE) {
        if (syntax->options || syntax->note.strings || syntax->message.place)
            node_fail(syntax, "only the checks of an op can have options, a place or a note");
        vec_push(arena, &def->requirements, resolve_requirement(*s->scope, syntax));
    } else if (syntax->kind != STMT_ALIAS) {
        node_fail(syntax, "only an op can have '%.*s'", STR_ARGS(node_text(syntax)));
    }
}

/* This runs before the slots are resolved: a default value may create an instance of this very
 * type or attribute, and the alias must be set by then. */
static void set_alias(Members *m, TermDef *def)
{
    for_each_item(statement, &m->statements) {
        if (statement->syntax->kind != STMT_ALIAS)
            continue;
        const AstExpr *name = statement->syntax->name;
        def->header.alias = name ? attr_string(m->ctx, node_text(name)) : def->name;
        if (!is_identifier(def->header.alias))
            word_fail(name ? name->word : m->name, "an alias must be an identifier");
    }
}

/* The parameter that holds an attribute's own type, or NULL. */
static const Slot *own_type_slot(const TermDef *def)
{
    const Slot *slot = def->is_type ? NULL : layout_find(&def->layout, str("type"));
    return slot && (!slot->constraint || slot->constraint->form == FORM_TYPE) ? slot : NULL;
}

static void add_format(Context *ctx, TermDef *def, const AstStatement *syntax)
{
    Source source = format_source(syntax->items);
    def->format = format_compile_term(ctx, def, &source);
    for_each_item(use, format_directives(def->format)) {
        const Requirement *needs = hook_requirement(def->dialect, syntax->word, *use);
        if (needs)
            vec_push(ctx->lasting, &def->requirements, needs);
    }
}

static void resolve_term(Context *ctx, void *data)
{
    DeclaredTerm *term = data;
    TermDef *def = &term->def;
    Members m;
    members_gather(&m, term->declaration);
    for_each_item(slot, &m.slots)
        if (slot->kind != SLOT_PROPERTY)
            node_fail(slot->syntax, "a type or an attribute can have only parameters");
    def->traits = m.traits;
    set_alias(&m, def);
    members_lay_out(&m, &def->layout);
    def->declared_traits = members_resolve_traits(&m);
    def->type_slot = own_type_slot(def);
    def->header.type_child = def->type_slot ? (int32_t)def->type_slot->number : -1;
    for_each_item(statement, &m.statements)
        add_statement(ctx->lasting, def, statement);
    members_check_lets(&m);
    if (m.format.syntax)
        add_format(ctx, def, m.format.syntax);
    else if (def->layout.all.count > (def->type_slot != NULL))
        word_fail(m.name, "'%s' has parameters, so it needs a format", def->name->data);
    scratch_close(m.scratch);
    term->complete = true;
}

void complete_term(const TermDef *def, Word use)
{
    DeclaredTerm *term = (DeclaredTerm *)def;
    if (!term->complete && !term->declaration->resolving)
        declaration_resolve(term->declaration, use, resolve_term, term);
}
