/* scope.c: what a name means at one place in a dialect or rule file. */
#include "language/description.h"

void scope_bind(Scope *scope, Str name, const Expr *expr, const Constraint *constraint)
{
    Binding *binding = arena_new(scope_ctx(scope)->lasting, Binding);
    *binding = (Binding){name, expr, constraint, scope->bindings};
    scope->bindings = binding;
}

static void bind_leaf(Scope *scope, Str name, ExprKind kind)
{
    Expr *leaf = arena_new(scope_ctx(scope)->lasting, Expr);
    *leaf = (Expr){.kind = kind, .depth = 1, .weight = 1, .variable = scope->variable_count};
    leaf->reads_more = kind == EXPR_SELF;
    leaf->runner = expr_runner(leaf);
    scope_bind(scope, name, leaf, NULL);
}

uint32_t scope_add_variable(Scope *scope, Str name)
{
    bind_leaf(scope, name, EXPR_VARIABLE);
    return scope->variable_count++;
}

void scope_add_self(Scope *scope)
{
    bind_leaf(scope, str("self"), EXPR_SELF);
}

void scope_add_loop(Scope *scope, const AstExpr *loop)
{
    assert(loop->kind == AST_LOOP && node_count(loop->loop.names) <= 2);
    if (!loop->loop.names->next)
        scope->variable_count++; /* the index has no name */
    for_each_node(name, loop->loop.names)
        scope_add_variable(scope, node_text(name));
}

const Binding *scope_binding(const Scope *scope, Str name)
{
    const Binding *binding = scope->bindings;
    while (binding && !str_equal(binding->name, name))
        binding = binding->outer;
    return binding;
}

Str path_text(const AstExpr *path)
{
    if (path->kind != AST_MEMBER)
        return path->kind == AST_NAME ? node_text(path) : (Str){"", 0};
    Str owner = path_text(path->member.owner), last = node_text(path->member.name);
    if (owner.size == 0)
        return owner;
    if (owner.data + owner.size + 1 == last.data)
        return (Str){owner.data, owner.size + 1 + last.size};
    return arena_join(word_ctx(path->word)->lasting, owner, str("."), last);
}

static Declaration *find_in(const Description *description, Str name, Space first, Space last)
{
    Declaration *found = NULL;
    for (Space space = first; space <= last && !found; space++)
        found = table_get(&description->names[space], name);
    return found;
}

static Declaration *find_in_dialect(const Dialect *dialect, Str name, Space first, Space last)
{
    Declaration *found = NULL;
    for (Space space = first; space <= last && !found; space++)
        found = dialect_declaration(dialect, space, name);
    return found;
}

/* If `name` is `dialect.rest`, cuts it to `rest` and returns that dialect's description. */
static const Description *split_dialect(Context *ctx, Str *name)
{
    const char *dot = memchr(name->data, '.', name->size);
    const Dialect *dialect = dot ? dialect_named(ctx, str_between(name->data, dot)) : NULL;
    if (!dialect || !dialect->description)
        return NULL;
    *name = str_between(dot + 1, name->data + name->size);
    return dialect->description;
}

Declaration *scope_declaration(const Scope *scope, const AstExpr *path, Space first, Space last)
{
    Str name = path_text(path);
    Declaration *found = NULL;
    const Dialect *extended = NULL; /* an extension sees the other extensions last */
    for (const Description *d = scope->description; d && !found; d = d->parent) {
        found = find_in(d, name, first, last);
        extended = is_extension(d) ? d->dialect : extended;
    }
    if (!found && extended)
        found = find_in_dialect(extended, name, first, last);
    const Description *other = found ? NULL : split_dialect(scope_ctx(scope), &name);
    return other ? find_in_dialect(other->dialect, name, first, last) : found;
}

static void consider_declarations(Suggestion *suggestion, const Description *description)
{
    for (Space space = SPACE_OTHER; space <= SPACE_ATTRS; space++)
        for_each_entry(entry, &description->names[space])
            suggestion_consider(suggestion, entry.name);
}

static void consider_scope(Suggestion *suggestion, const Scope *scope)
{
    for (const Binding *binding = scope->bindings; binding; binding = binding->outer)
        suggestion_consider(suggestion, binding->name);
    if (scope->layout)
        for_each_item(slot, &scope->layout->all)
            suggestion_consider(suggestion, attr_str(slot->name));
    if (scope->locals)
        for_each_entry(entry, scope->locals)
            suggestion_consider(suggestion, entry.name);
    for (const Description *d = scope->description; d; d = d->parent)
        consider_declarations(suggestion, d);
}

void scope_fail_unknown(const Scope *scope, const AstExpr *path, const char *what,
                        Suggestion suggestion)
{
    Str name = suggestion.wanted = path_text(path);
    const Description *other = split_dialect(scope_ctx(scope), &suggestion.wanted);
    if (other)
        consider_declarations(&suggestion, other);
    else
        consider_scope(&suggestion, scope);
    if (str_equal(suggestion.best, suggestion.wanted))
        node_fail(path, "'%.*s' is no %s", STR_ARGS(name), what);
    suggestion.wanted = name;
    word_fail_unknown(path->word, what, &suggestion);
}

void expect_argument_count(const AstExpr *call, size_t least, size_t most)
{
    size_t found = node_count(arguments_of(call));
    if (found >= least && found <= most)
        return;
    size_t bound = found < least ? least : most;
    const char *relation = found < least ? "at least " : "at most ";
    node_fail(name_of(call), "'%.*s' takes %s%zu argument%s, but has %zu",
              STR_ARGS(path_text(name_of(call))), least == most ? "" : relation, bound,
              bound == 1 ? "" : "s", found);
}

/* Whether a bare name among the arguments of a constraint or a class stands for a constant. */
static bool names_constant(const Scope *scope, const AstExpr *path)
{
    Str name = path_text(path);
    const Declaration *declaration = scope_declaration(scope, path, SPACE_OTHER, SPACE_OTHER);
    return declaration ? declaration->kind == DECL_LET
                       : str_is(name, "true") || str_is(name, "false") || str_is(name, "dynamic");
}

/* Binds a parameter to a constant or a constraint. If a constraint allows only one type or
 * attribute, as `i32` does, expressions can use the parameter as that constant. */
static void bind_argument(Scope *inner, Str name, const Scope *outer, const AstExpr *argument)
{
    bool is_bare = argument->kind == AST_INSTANCE && !argument->call.arguments;
    const AstExpr *bare = is_bare ? argument->call.name : NULL;
    const Binding *binding = bare ? scope_binding(outer, path_text(bare)) : NULL;
    bool is_constraint = argument->kind >= AST_ALTERNATIVES || argument->kind == AST_LITERAL;
    if (binding && (binding->constraint || binding->expr->kind == EXPR_CONSTANT)) {
        scope_bind(inner, name, binding->expr, binding->constraint);
    } else if (!is_constraint || (bare && names_constant(outer, bare))) {
        Datum constant = compile_constant(outer, bare ? bare : argument);
        scope_bind(inner, name, expr_constant(argument->word, constant), NULL);
    } else {
        const Constraint *constraint = resolve_constraint(outer, argument);
        Attr only = constraint->only;
        scope_bind(inner, name, only ? expr_constant(argument->word, datum_attr(only)) : NULL,
                   constraint);
    }
}

Scope scope_of_instance(const Scope *outer, const AstExpr *instance, Declaration *declaration)
{
    assert(instance->kind == AST_INSTANCE);
    const AstExpr *parameters = declaration_syntax(declaration)->parameters;
    size_t count = node_count(parameters);
    expect_argument_count(instance, count, count);
    Scope inner = {.description = declaration->owner};
    const AstExpr *argument = instance->call.arguments;
    for_each_node(parameter, parameters) {
        bind_argument(&inner, node_text(parameter), outer, argument);
        argument = argument->next;
    }
    return inner;
}

Scope scope_of_constants(const Scope *scope)
{
    Scope constants = {.description = scope->description};
    for (const Binding *binding = scope->bindings; binding; binding = binding->outer)
        if ((!binding->expr || binding->expr->kind == EXPR_CONSTANT) &&
            scope_binding(scope, binding->name) == binding)
            scope_bind(&constants, binding->name, binding->expr, binding->constraint);
    return constants;
}
