/* warnings.c: warn of the parts of an expression that can only give `none`, or never hold. */
#include "ir/expr/meaning.h"
#include "language/dialect.h"
#include "language/sort.h"

/* A class, or a rule of a family, is compiled many times. */
PRINTF_LIKE(2) static void warn(Word word, const char *format, ...)
{
    Library *library = word.text->library;
    if (!map_add(library->ctx->lasting, &library->warned, word.spelling.data))
        return;
    WITH_ARGUMENTS(vreport(library->ctx, SEVERITY_WARNING, word_loc(word), format, arguments));
}

static const char *advice(const Sort *sort, unsigned wanted)
{
    if (sort->uses & AS_VALUE && sort->uses != AS_ANYTHING && wanted & (AS_NUMBER | AS_OP))
        return wanted & AS_OP ? "; its op is 'defining_op(...)'"
                              : "; match it with 'const(...)', or use 'constant(...)'";
    return "";
}

static void expect_use(Context *ctx, Word word, const Expr *expr, unsigned wanted, const char *noun)
{
    const Sort *sort = sort_of(ctx, expr);
    if (!(sort->uses & wanted))
        warn(word, "expected %s, but this is %s%s", noun, sort->noun, advice(sort, wanted));
}

/* Members */

static bool has_member(const Sort *owner, Suggestion *suggestion)
{
    for (size_t i = 0; owner->layout && i < owner->layout->all.count; i++)
        suggestion_consider(suggestion, attr_str(owner->layout->all.items[i].name));
    bool is_field = false;
    for (size_t i = 0; owner->record && i < owner->record->count; i += 2) {
        Str name = attr_str(owner->record->operands[i]->constant.attr);
        is_field |= str_equal(name, suggestion->wanted);
        suggestion_consider(suggestion, name);
    }
    return owner->layout ? layout_find(owner->layout, suggestion->wanted) != NULL
                         : !owner->record || is_field;
}

/* The ops of a family need not all have the slot. */
static void check_member(const Scope *scope, const AstExpr *name, const Expr *expr)
{
    Context *ctx = scope_ctx(scope);
    const Sort *owner = sort_of(ctx, expr->operands[0]);
    Suggestion suggestion = {.wanted = node_text(name)};
    bool is_of_op = owner->producer && layout_find(&owner->producer->layout, suggestion.wanted);
    if (!(owner->uses & AS_OWNER) || is_of_op) {
        warn(name->word, "%s has no member '%.*s'%s", owner->noun, STR_ARGS(suggestion.wanted),
             advice(owner, AS_OP));
    } else if (!has_member(owner, &suggestion) && (suggestion.best.size || !scope->is_in_family)) {
        Arena *scratch = scratch_open(ctx);
        const char *hint = suggestion.best.size || !(owner->uses & AS_OP)
                               ? suggestion_text(scratch, &suggestion)
                               : arena_format(scratch, "; write [\"%.*s\"] for an attribute",
                                              STR_ARGS(suggestion.wanted));
        warn(name->word, "%s has no member '%.*s'%s",
             owner->layout ? arena_format(scratch, "'%s'", owner->owner->data) : "this record",
             STR_ARGS(suggestion.wanted), hint);
        scratch_close(scratch);
    }
}

/* Names in strings */

static bool is_word_of(const char *words, Suggestion *suggestion)
{
    for (size_t size; *words; words += size + (words[size] == ' ')) {
        Str word = {words, size = strcspn(words, " ")};
        if (str_equal(word, suggestion->wanted))
            return true;
        suggestion_consider(suggestion, word);
    }
    return false;
}

/* A dialect that pith does not know is taken as written, unless it is close to one that it does. */
static bool may_be_dialect(Context *ctx, Arena *scratch, Suggestion *suggestion)
{
    if (dialect_named(ctx, suggestion->wanted)->registered)
        return true;
    AttrVec names = dialect_names(ctx, scratch);
    for_each_item(name, &names)
        suggestion_consider(suggestion, attr_str(*name));
    return !suggestion->best.size;
}

/* Resolving the op could lead back to the declaration that is being compiled. */
static bool may_be_op(Context *ctx, Arena *scratch, Suggestion *suggestion)
{
    Str name = suggestion->wanted;
    const char *dot = memchr(name.data, '.', name.size);
    const Dialect *dialect = dot ? dialect_named(ctx, str_between(name.data, dot)) : NULL;
    bool is_closed =
        dialect && dialect->description && !trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS);
    if (dialect && dialect->description &&
        (!is_closed ||
         dialect_declaration(dialect, SPACE_OPS, str_between(dot + 1, name.data + name.size))))
        return true;
    *suggestion = suggest_op(ctx, scratch, name);
    return !is_closed && !suggestion->best.size;
}

static bool may_be_trait(const Scope *scope, Arena *scratch, Word word, Suggestion *suggestion)
{
    for (TraitKind kind = 0; kind < TRAIT_COUNT; kind++)
        if (is_word_of(trait_infos[kind].name, suggestion))
            return true;
    if (memchr(suggestion->wanted.data, '.', suggestion->wanted.size))
        return true;
    word.spelling = suggestion->wanted;
    const Declaration *trait =
        scope_declaration(scope, &(AstExpr){AST_NAME, .word = word}, SPACE_TRAITS, SPACE_TRAITS);
    if (trait && trait->owner->dialect)
        suggestion->best =
            arena_join(scratch, attr_str(trait->owner->dialect->name), str("."), word.spelling);
    return trait && !trait->owner->dialect;
}

static bool may_give(const Scope *scope, Arena *scratch, Word word, Str function,
                     Suggestion *suggestion)
{
    if (str_is(function, "name"))
        return may_be_op(scope_ctx(scope), scratch, suggestion);
    if (str_is(function, "dialect"))
        return may_be_dialect(scope_ctx(scope), scratch, suggestion);
    if (str_is(function, "trait"))
        return may_be_trait(scope, scratch, word, suggestion);
    return is_word_of(str_is(function, "kind")
                          ? "integer index float complex tuple function tensor memref vector"
                      : str_is(function, "signedness") ? "signless signed unsigned"
                                                       : "zero subnormal normal infinite nan",
                      suggestion);
}

static void check_string(const Scope *scope, const AstExpr *node, const char *function)
{
    if (!function || node->kind != AST_STRING)
        return;
    Arena *scratch = scratch_open(scope_ctx(scope));
    Attr text = string_attr(node);
    Suggestion suggestion = {.wanted = attr_str(text)};
    if (!may_give(scope, scratch, node->word, str(function), &suggestion))
        warn(node->word, "'%s' is no known %s%s", text->data,
             str_is(str(function), "name") ? "op" : function,
             suggestion_text(scratch, &suggestion));
    scratch_close(scratch);
}

/* Operators */

static void check_equality(const Scope *scope, const AstExpr *node, const Expr *expr)
{
    const Sort *left = sort_of(scope_ctx(scope), expr->operands[0]);
    const Sort *right = sort_of(scope_ctx(scope), expr->operands[1]);
    bool are_records = left->record && right->record;
    if (!(left->uses & right->uses & ~(unsigned)(AS_ATTR | AS_OWNER)) && !are_records &&
        left != &sort_unknown && right != &sort_unknown)
        warn(node->word, "%s is never equal to %s%s", left->noun, right->noun,
             advice(left, right->uses));
    check_string(scope, node->binary.right, left->function);
    check_string(scope, node->binary.left, right->function);
}

static void check_binary(const Scope *scope, const AstExpr *node, const Expr *expr)
{
    Context *ctx = scope_ctx(scope);
    const AstExpr *left = node->binary.left, *right = node->binary.right;
    ExprKind kind = expr->kind;
    if (kind == EXPR_EQUAL || kind == EXPR_UNEQUAL) {
        check_equality(scope, node, expr);
    } else if (kind == EXPR_IN) {
        expect_use(ctx, right->word, expr->operands[1], AS_LIST, "a list");
        for_each_node(item, right->kind == AST_LIST ? right->items : NULL)
            check_string(scope, item, sort_of(ctx, expr->operands[0])->function);
    } else if (kind == EXPR_INDEX) {
        bool is_number = sort_of(ctx, expr->operands[1])->uses == AS_NUMBER;
        expect_use(ctx, left->word, expr->operands[0], is_number ? AS_LIST : AS_LIST | AS_OWNER,
                   "a list");
    } else if (kind > EXPR_UNEQUAL) {
        unsigned wanted = AS_NUMBER | AS_TERM | (kind == EXPR_ADD ? AS_LIST | AS_STRING : 0);
        expect_use(ctx, left->word, expr->operands[0], wanted, "a number");
        expect_use(ctx, right->word, expr->operands[1], wanted, "a number");
    }
}

/* Calls */

static void check_arguments(const Scope *scope, const AstExpr *call, const Expr *expr)
{
    static const struct {
        unsigned uses;
        const char *noun;
    } wanted[ARG_OP + 1] = {
        [ARG_CONSTANT] = {AS_NUMBER | AS_ATTR, "a constant"},
        [ARG_INT] = {AS_NUMBER, "a number"},
        [ARG_TYPE] = {AS_TYPE, "a type"},
        [ARG_ATTR] = {AS_ATTR, "an attribute"},
        [ARG_STRING] = {AS_STRING, "a string"},
        [ARG_LIST] = {AS_LIST, "a list"},
        [ARG_OP] = {AS_OP, "an op"},
    };
    const ArgumentSpec *specs =
        expr->kind == EXPR_HOOK ? expr->hook->arguments : expr->run->arguments;
    const Expr *const *operand = expr->operands;
    for_each_node(argument, call->call.arguments) {
        ArgumentKind kind = argument_kind(*specs++);
        if (kind < countof(wanted) && wanted[kind].uses)
            expect_use(scope_ctx(scope), argument->word, *operand, wanted[kind].uses,
                       wanted[kind].noun);
        operand++;
    }
    if (expr->kind == EXPR_HOOK && str_is(str(expr->hook->name), "has_trait"))
        check_string(scope, call->call.arguments->next, "trait");
}

void warn_of_mistakes(const Scope *scope, const AstExpr *node, const Expr *expr)
{
    if (node->kind == AST_MEMBER && expr->kind == EXPR_INDEX)
        check_member(scope, node->member.name, expr);
    else if (node->kind == AST_BINARY)
        check_binary(scope, node, expr);
    else if (node->kind == AST_COMPREHENSION)
        expect_use(scope_ctx(scope), node->guarded.loop->loop.over->word, expr->operands[0],
                   AS_LIST, "a list");
    else if (node->kind == AST_CALL && (expr->kind == EXPR_HOOK || expr->kind == EXPR_RUN))
        check_arguments(scope, node, expr);
}
