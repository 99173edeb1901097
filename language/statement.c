/* statement.c: resolve the statements that ops share with types, attributes and dialects. */
#include "language/members.h"

Slot *resolve_slot_name(const Scope *scope, const AstExpr *name)
{
    const Layout *layout = scope->layout;
    if (name->kind != AST_NAME && name->kind != AST_STRING)
        node_fail(name, "expected the name of a slot");
    Str text = name->kind == AST_NAME ? node_text(name) : attr_str(string_attr(name));
    const Slot *slot = layout ? layout_find(layout, text) : NULL;
    const Binding *parameter = scope_binding(scope, text);
    if (parameter && parameter->expr && parameter->expr->kind == EXPR_SLOT)
        slot = parameter->expr->slot;
    if (slot)
        return (Slot *)slot;
    Suggestion suggestion = {.wanted = text};
    if (layout)
        for_each_item(other, &layout->all)
            suggestion_consider(&suggestion, attr_str(other->name));
    word_fail_unknown(name->word, "slot", &suggestion);
}

/* Traits */

/* An op of another dialect is not checked: that dialect may be loaded later, or never. If it lies
 * beside the file, it has to be loaded now. */
static Attr op_name_argument(const Dialect *dialect, const AstExpr *node, Str name)
{
    Context *ctx = word_ctx(node->word);
    const Text *text = node->word.text;
    const char *dot = memchr(name.data, '.', name.size);
    if (!dot)
        expect_op_of(dialect, node->word, name);
    if (!dot || dialect_declaration(dialect, SPACE_OPS, name))
        return attr_string(ctx, arena_join(ctx->lasting, attr_str(dialect->name), str("."), name));
    if (text->finds_neighbours && !is_bundled_dialect(text->library, str_between(name.data, dot)))
        dialect_named(ctx, str_between(name.data, dot));
    return attr_string(ctx, name);
}

/* The name of an op or a dialect. A class parameter that is bound to a string stands for that. */
static Attr name_argument(const Scope *scope, TraitKind trait, const AstExpr *node)
{
    Str name = node->kind == AST_STRING ? attr_str(string_attr(node)) : path_text(node);
    const Binding *binding = scope_binding(scope, name);
    if (binding && binding->expr && binding->expr->kind == EXPR_CONSTANT &&
        attr_is(datum_as_attr(binding->expr->constant), ATTR_STRING))
        name = attr_str(binding->expr->constant.attr);
    if (name.size == 0)
        node_fail(node, "expected a name");
    if (trait == TRAIT_DEFAULT_DIALECT)
        return attr_string(scope_ctx(scope), name);
    return op_name_argument(scope->description->dialect, node, name);
}

static const Hook *hook_argument(const Scope *scope, TraitKind trait, const AstExpr *node)
{
    const Dialect *dialect = scope->description->dialect;
    HookKind kind = trait == TRAIT_INLINING   ? HOOK_INLINING
                    : trait == TRAIT_ACCESSES ? HOOK_ACCESSES
                                              : HOOK_VERIFIER;
    const Hook *hook = hook_find(scope_ctx(scope), kind, dialect, path_text(node));
    if (!hook)
        node_fail(node, "expected a hook for '%s'", trait_infos[trait].name);
    if ((dialect->is_from_file || node->word.text->is_from_user) &&
        hook_needs(scope->description->library, hook))
        node_fail(node, "'%s' is not written for symbol tables", hook->name);
    return hook;
}

/* The verifier never evaluates the arguments of these. */
static bool is_only_for_passes(TraitKind trait)
{
    return trait == TRAIT_SPECULATABLE_IF || trait == TRAIT_DEFINED_IF ||
           (trait >= TRAIT_BUFFERIZABLE && trait <= TRAIT_READ_ONLY);
}

TraitUse resolve_trait(const Scope *scope, const AstExpr *trait, TraitKind kind)
{
    const ArgumentSpec *spec = trait_infos[kind].arguments;
    size_t most = argument_limit(spec), count = node_count(arguments_of(trait));
    bool is_variadic = most && spec[most - 1] & ARG_REPEATED;
    expect_argument_count(trait, arguments_needed(spec), is_variadic ? SIZE_MAX : most);
    TraitArgument *arguments = arena_array(scope_ctx(scope)->lasting, TraitArgument, count);
    TraitArgument *next = arguments;
    Scope inner = *scope;
    inner.is_meaning = kind == TRAIT_SELECTS;
    for_each_node(node, arguments_of(trait)) {
        switch (argument_kind(*spec)) {
        case ARG_SLOT: next->slot = resolve_slot_name(scope, node); break;
        case ARG_NAME: next->name = name_argument(scope, kind, node); break;
        case ARG_HOOK: next->hook = hook_argument(scope, kind, node); break;
        default:
            next->expr = is_only_for_passes(kind) ? compile_when_needed(&inner, node, compile_expr)
                                                  : compile_expr(&inner, node);
        }
        next++;
        spec += !(*spec & ARG_REPEATED);
    }
    return (TraitUse){kind, (uint32_t)count, arguments};
}

static void add_dialect_trait(Scope *scope, const AstExpr *trait)
{
    Dialect *dialect = scope->description->dialect;
    Arena *arena = scope_ctx(scope)->lasting;
    Declaration *declared;
    TraitKind kind = resolve_trait_name(scope, name_of(trait), &declared);
    if (!declared) {
        vec_push(arena, &dialect->trait_uses, resolve_trait(scope, trait, kind));
        trait_set_add(&dialect->traits, kind);
        return;
    }
    if (declaration_syntax(declared)->body)
        node_fail(trait, "a dialect cannot have a trait that has statements");
    TraitMember member = {declared, trait, scope, NULL};
    vec_push(arena, &dialect->declared_traits, resolve_declared_trait(&member));
}

static void add_dialect_traits(UNUSED Context *ctx, void *data)
{
    const Description *description = data;
    Scope scope = {.description = description};
    scope_add_self(&scope);
    for_each_node(statement, description->heading->body) {
        if (statement->kind != STMT_TRAITS)
            node_fail(statement, "a dialect can only have traits");
        for_each_node(trait, statement->items)
            add_dialect_trait(&scope, trait);
    }
}

void resolve_dialect_traits(const Description *description)
{
    const AstDeclaration *heading = description->heading;
    if (heading->body)
        text_resolve(heading->word.text, add_dialect_traits, (void *)description);
    if (!trait_set_has(&description->dialect->traits, TRAIT_UNREGISTERED))
        return;
    if (heading->next || is_extension(description))
        word_fail(heading->word, "an 'Unregistered' dialect can declare nothing");
    description->dialect->registered = false;
}

/* Requirements */

const Requirement *resolve_requirement(Scope scope, const AstStatement *syntax)
{
    assert(syntax->kind == STMT_REQUIRE);
    Requirement *requirement = arena_new(scope_ctx(&scope)->lasting, Requirement);
    if (syntax->loop) {
        requirement->list = compile_expr(&scope, syntax->loop->loop.over);
        scope_add_loop(&scope, syntax->loop);
    }
    requirement->plain = syntax->options & OPTION_PLAIN;
    requirement->test = compile_expr(&scope, syntax->value);
    requirement->message = compile_when_needed(&scope, syntax->message.strings, compile_message);
    requirement->place = compile_expr(&scope, syntax->message.place);
    requirement->note = compile_when_needed(&scope, syntax->note.strings, compile_message);
    requirement->note_place = compile_expr(&scope, syntax->note.place);
    return requirement;
}
