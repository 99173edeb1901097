/* trait.c: the traits that dialect files declare, and the expression `Trait(x).parameter`. */
#include "language/members.h"

/* An argument may ask for another op's in turn. This bounds the C stack that they take together. */
enum { LIMIT_ASKED_LEVELS = 4000 };

/* Names */

static Trait declared_trait(const Declaration *declaration)
{
    Context *ctx = word_ctx(declaration->name);
    const Dialect *dialect = declaration->owner->dialect;
    Str name = declaration->name.spelling;
    if (dialect)
        name = arena_join(ctx->lasting, attr_str(dialect->name), str("."), name);
    return (Trait){TRAIT_COUNT, attr_string(ctx, name)};
}

static Declaration *trait_declaration(const Scope *scope, const AstExpr *path)
{
    return path_text(path).size ? scope_declaration(scope, path, SPACE_TRAITS, SPACE_TRAITS) : NULL;
}

static _Noreturn void fail_unknown_trait(const Scope *scope, const AstExpr *path)
{
    Suggestion suggestion = {.wanted = path_text(path)};
    for (TraitKind kind = 0; kind < TRAIT_COUNT; kind++)
        suggestion_consider(&suggestion, str(trait_infos[kind].name));
    for (const Description *d = scope->description; d; d = d->parent)
        for_each_entry(entry, &d->names[SPACE_TRAITS])
            suggestion_consider(&suggestion, entry.name);
    word_fail_unknown(path->word, "trait", &suggestion);
}

/* In a user's file a declared trait hides a core one, so that a new core trait breaks no file. */
TraitKind resolve_trait_name(const Scope *scope, const AstExpr *path, Declaration **declaration)
{
    if (path_text(path).size == 0)
        node_fail(path, "expected the name of a trait");
    TraitKind kind = trait_named(path_text(path));
    bool may_be_declared = kind == TRAIT_COUNT || path->word.text->is_from_user;
    *declaration = may_be_declared ? trait_declaration(scope, path) : NULL;
    if (!*declaration && kind == TRAIT_COUNT)
        fail_unknown_trait(scope, path);
    return *declaration ? TRAIT_COUNT : kind;
}

Trait scope_trait(const Scope *scope, const AstExpr *path)
{
    Declaration *declaration;
    TraitKind kind = resolve_trait_name(scope, path, &declaration);
    return declaration ? declared_trait(declaration) : (Trait){kind, NULL};
}

/* Declarations and uses */

static const AstField *parameters_of(Declaration *declaration)
{
    return declaration_syntax(declaration)->cases;
}

void check_trait_parameters(Declaration *declaration)
{
    for_each_node(parameter, parameters_of(declaration)) {
        if (parameter->constraint || parameter->value || parameter->arity > ARITY_OPTIONAL)
            node_fail(parameter, "the parameter of a trait is a name, with '?' if it is optional");
        if (parameter->next && parameter->next->arity < parameter->arity)
            node_fail(parameter->next, "only optional parameters may follow an optional one");
        for_each_node(later, parameter->next)
            if (str_equal(node_text(later), node_text(parameter)))
                node_fail(later, "'%.*s' is declared twice", STR_ARGS(node_text(later)));
    }
}

DeclaredTrait resolve_declared_trait(const TraitMember *member)
{
    size_t least = 0, most = 0;
    for_each_node(parameter, parameters_of(member->declaration)) {
        most++;
        least = parameter->arity == ARITY_ONE ? most : least;
    }
    expect_argument_count(member->use, least, most);
    const Expr **arguments = arena_array(scope_ctx(member->scope)->lasting, const Expr *, most);
    const Expr **next = arguments;
    for_each_node(node, arguments_of(member->use))
        *next++ = compile_expr(member->scope, node);
    next = arguments;
    for_each_node(parameter, member->body ? parameters_of(member->declaration) : NULL) {
        const Expr *argument = *next ? *next : expr_constant(parameter->word, NO_DATUM);
        scope_bind(member->body, node_text(parameter), argument, NULL);
        next++;
    }
    return (DeclaredTrait){declared_trait(member->declaration).declared, arguments, (uint32_t)most};
}

/* Asking for an argument */

/* `inner` says whose slots the names in the argument are. */
static Datum evaluate_argument(Eval *outer, Eval inner, const Expr *argument)
{
    Context *ctx = outer->ctx;
    uint32_t levels = ctx->asked_levels;
    if (levels + argument->depth > LIMIT_ASKED_LEVELS)
        fail_at(ctx, inner.op ? inner.op->loc : ctx->blame,
                "the arguments of traits ask for one another past the limit of %d levels",
                LIMIT_ASKED_LEVELS);
    eval_spend(outer, argument->weight);
    inner.work = outer->work;
    ctx->asked_levels += argument->depth;
    Datum value = expr_eval(&inner, argument);
    ctx->asked_levels = levels;
    outer->work = inner.work;
    outer->saw_ir |= inner.saw_ir;
    return value;
}

/* The arguments are the op, type or attribute, the trait's name, and the parameter's number. */
static Datum ask(Eval *eval, const Datum *arguments)
{
    Datum subject = arguments[0];
    Str name = attr_str(arguments[1].attr);
    Eval inner = {eval->ctx, eval->arena, .symbols = eval->symbols};
    const DeclaredTrait *trait = NULL;
    if (subject.kind == DATUM_OP) {
        inner.op = subject.op;
        trait = op_def_declared_trait(subject.op->def, name);
    } else {
        inner.term = subject.kind == DATUM_VALUE ? subject.value->type : datum_as_attr(subject);
        if (term_def(inner.term))
            trait = find_declared_trait(&term_def(inner.term)->declared_traits, name);
    }
    const Expr *argument = trait_argument(trait, (size_t)arguments[2].number);
    return argument ? evaluate_argument(eval, inner, argument) : NO_DATUM;
}

static int64_t parameter_number(Declaration *declaration, const AstExpr *name)
{
    Suggestion suggestion = {.wanted = node_text(name)};
    int64_t number = 0;
    for_each_node(parameter, parameters_of(declaration)) {
        if (str_equal(node_text(parameter), suggestion.wanted))
            return number;
        suggestion_consider(&suggestion, node_text(parameter));
        number++;
    }
    word_fail_unknown(name->word, "parameter", &suggestion);
}

const Expr *compile_trait_argument(const Scope *scope, const AstExpr *node)
{
    static const Hook hook = {"trait", TAKES(ARG_ANY_TYPED, ARG_STRING, ARG_INT), .function = ask};
    if (node->kind != AST_MEMBER || node->member.owner->kind != AST_CALL)
        return NULL;
    const AstExpr *call = node->member.owner;
    Declaration *declaration = trait_declaration(scope, call->call.name);
    if (!declaration)
        return NULL;
    const Declaration *other = scope_declaration(scope, call->call.name, SPACE_OTHER, SPACE_ATTRS);
    if (other && other->kind != DECL_CLASS && other->kind != DECL_CONSTRAINT)
        return NULL;
    expect_argument_count(call, 1, 1);
    const Expr *operands[3];
    operands[0] = compile_expr(scope, call->call.arguments);
    operands[1] = expr_constant(node->word, datum_attr(declared_trait(declaration).declared));
    operands[2] =
        expr_constant(node->word, datum_int(parameter_number(declaration, node->member.name)));
    return expr_new(node->word, (Expr){EXPR_HOOK, countof(operands), .hook = &hook}, operands);
}
