/* replace.c: find which ops are unchanged when a user's file replaces a bundled dialect.
 *
 * Passes and rewrites in C know some ops by name, and rely on all that the bundled declaration
 * checks. So an op is unchanged only if its syntax tree is the same, and so are the trees of all
 * the declarations that it names. Its format does not count, since C sees only the IR. */
#include "language/description.h"

typedef struct AstComparison {
    const Description *own, *bundled;
    Arena *arena;
    Map visited; /* bundled declarations, so that cycles end */
} AstComparison;

static bool declarations_match(AstComparison *c, Space space, Str name);
static bool contents_match(AstComparison *c, const AstDeclaration *a, const AstDeclaration *b);

static bool meanings_match(AstComparison *c, Str name)
{
    return declarations_match(c, SPACE_OTHER, name) && declarations_match(c, SPACE_TYPES, name) &&
           declarations_match(c, SPACE_ATTRS, name) && declarations_match(c, SPACE_TRAITS, name);
}

static bool exprs_match(AstComparison *c, const AstExpr *a, const AstExpr *b)
{
    for (; a && b; a = a->next, b = b->next) {
        if (a->kind != b->kind || a->operation != b->operation || a->is_marked != b->is_marked ||
            !str_equal(node_text(a), node_text(b)) ||
            (a->kind == AST_NAME && !meanings_match(c, node_text(a))))
            return false;
        for (size_t i = 0; i < countof(a->parts); i++)
            if (!exprs_match(c, a->parts[i], b->parts[i]))
                return false;
    }
    return !a && !b;
}

static bool fields_match(AstComparison *c, const AstField *a, const AstField *b)
{
    while (a && b && a->arity == b->arity && str_equal(node_text(a), node_text(b)) &&
           exprs_match(c, a->constraint, b->constraint) && exprs_match(c, a->value, b->value))
        a = a->next, b = b->next;
    return !a && !b;
}

static bool groups_match(AstComparison *c, const AstSlotGroup *a, const AstSlotGroup *b)
{
    while (a && b && a->kind == b->kind && fields_match(c, a->slots, b->slots))
        a = a->next, b = b->next;
    return !a && !b;
}

static bool messages_match(AstComparison *c, AstMessage a, AstMessage b)
{
    return exprs_match(c, a.strings, b.strings) && exprs_match(c, a.place, b.place);
}

/* A hook can be named in several ways. */
static const Hook *verifier_named(const AstComparison *c, const AstExpr *name)
{
    return hook_find(c->own->library->ctx, HOOK_VERIFIER, c->own->dialect, path_text(name));
}

static bool statement_matches(AstComparison *c, const AstStatement *a, const AstStatement *b)
{
    if (a->kind != b->kind || a->options != b->options)
        return false;
    if (a->kind == STMT_FORMAT)
        return true;
    if (a->kind == STMT_VERIFY)
        return verifier_named(c, a->name) == verifier_named(c, b->name);
    if (a->kind == STMT_LET)
        return exprs_match(c, a->let->names, b->let->names) && contents_match(c, a->let, b->let);
    return groups_match(c, a->group, b->group) && exprs_match(c, a->items, b->items) &&
           exprs_match(c, a->name, b->name) && exprs_match(c, a->value, b->value) &&
           exprs_match(c, a->loop, b->loop) && messages_match(c, a->message, b->message) &&
           messages_match(c, a->note, b->note);
}

/* Whether the statement only lets a pass do more. No C counts on that, so a copy that was made
 * before the statement was added may lack it. */
static bool only_enables(const AstStatement *statement)
{
    if (statement->kind != STMT_TRAITS)
        return false;
    for_each_node(trait, statement->items) {
        TraitKind kind = trait_named(node_text(name_of(trait)));
        bool is_for_mem2reg = kind >= TRAIT_MAKES_VARIABLE && kind <= TRAIT_DROPPED_WITH_VARIABLE;
        if (!is_for_mem2reg && kind != TRAIT_CASTS_BUFFER)
            return false;
    }
    return true;
}

/* `b` is the bundled one. */
static bool bodies_match(AstComparison *c, const AstStatement *a, const AstStatement *b)
{
    for (; b; b = b->next) {
        if (only_enables(b) && !(a && only_enables(a)))
            continue;
        if (!a || !statement_matches(c, a, b))
            return false;
        a = a->next;
    }
    return !a;
}

/* All but the names, as one declaration may declare several ops. */
static bool contents_match(AstComparison *c, const AstDeclaration *a, const AstDeclaration *b)
{
    return a->kind == b->kind && a->is_function == b->is_function &&
           exprs_match(c, a->parameters, b->parameters) && exprs_match(c, a->bases, b->bases) &&
           groups_match(c, a->signature, b->signature) && bodies_match(c, a->body, b->body) &&
           fields_match(c, a->cases, b->cases) && exprs_match(c, a->constraint, b->constraint) &&
           exprs_match(c, a->value, b->value) && exprs_match(c, a->summary, b->summary) &&
           exprs_match(c, a->separator, b->separator);
}

static bool declarations_match(AstComparison *c, Space space, Str name)
{
    Declaration *own = table_get(&c->own->names[space], name);
    Declaration *bundled = table_get(&c->bundled->names[space], name);
    if (!own || !bundled)
        return own == bundled;
    return !map_add(c->arena, &c->visited, bundled) ||
           contents_match(c, declaration_syntax(own), declaration_syntax(bundled));
}

bool declares_bundled_op(const Description *description, Str name)
{
    if (!table_get(&description->names[SPACE_OPS], name))
        return false;
    if (!description->replaced)
        return !description->dialect->is_from_file;
    AstComparison c = {description, description->replaced,
                       .arena = scratch_open(description->library->ctx)};
    bool alike = declarations_match(&c, SPACE_OPS, name);
    scratch_close(c.arena);
    return alike;
}

bool declares_all_bundled_ops(const Description *description)
{
    if (description->replaced)
        for_each_entry(entry, &description->replaced->names[SPACE_OPS])
            if (!declares_bundled_op(description, entry.name))
                return false;
    return description->replaced || !description->dialect->is_from_file;
}
