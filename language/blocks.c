/* blocks.c: compile records, functions, blocks, labels and the regions of new ops. */
#include "language/description.h"
#include "language/sort.h"

typedef struct Operands {
    Arena *scratch;
    Vec(const Expr *) list;
} Operands;

static Operands operands_open(const Scope *scope)
{
    return (Operands){.scratch = scratch_open(scope_ctx(scope))};
}

static void add(Operands *operands, const Expr *expr)
{
    vec_push(operands->scratch, &operands->list, expr);
}

static const Expr *finish(Operands *operands, Word word, Expr model)
{
    model.count = operands->list.count;
    const Expr *expr = expr_new(word, model, operands->list.items);
    scratch_close(operands->scratch);
    return expr;
}

static const Expr *name_constant(Word word, Str name)
{
    return expr_constant(word, datum_attr(attr_string(word_ctx(word), name)));
}

const Expr *compile_record(const Scope *scope, const AstExpr *node)
{
    Operands fields = operands_open(scope);
    Map seen = {0};
    for_each_node(entry, node->items) {
        add(&fields, name_constant(entry->word, node_text(entry)));
        if (!map_add(fields.scratch, &seen, vec_last(&fields.list)->constant.attr))
            node_fail(entry, "there is already a field called '%.*s'", STR_ARGS(node_text(entry)));
        add(&fields, compile_expr(scope, entry->operand));
    }
    return finish(&fields, node->word, (Expr){.kind = EXPR_RECORD});
}

/* An expression of that kind, which binds what `inner` has more than `outer`. */
static Expr binding(ExprKind kind, const Scope *outer, const Scope *inner)
{
    return (Expr){
        .kind = kind,
        .variables = {outer->variable_count, inner->variable_count - outer->variable_count}};
}

const Expr *compile_lambda(const Scope *scope, const AstExpr *node)
{
    Scope inner = *scope;
    for_each_node(name, node->binary.left)
        scope_add_variable(&inner, node_text(name));
    Operands body = operands_open(scope);
    add(&body, compile_expr(&inner, node->binary.right));
    return finish(&body, node->word, binding(EXPR_LAMBDA, scope, &inner));
}

/* The arguments of a block. Their types do not see their names. */
static void add_parameters(Operands *operands, Scope *scope, const AstExpr *parameters)
{
    const Scope outer = *scope;
    size_t open_lists = 0;
    for_each_node(node, parameters) {
        if (node->binary.left->kind != AST_NAME)
            node_fail(node, "expected the name of an argument");
        if (node->is_marked && !node->binary.right && open_lists++)
            node_fail(node, "only one list of arguments may leave out its types");
        const Expr *type = compile_expr(&outer, node->binary.right);
        Expr model = {EXPR_PARAMETER, .count = type != NULL,
                      .parameter = {scope_add_variable(scope, node_text(node)), node->is_marked}};
        add(operands, expr_new(node->word, model, &type));
    }
}

/* Labels have names of their own, with the caret. */
static Str label_name(const Scope *scope, const AstExpr *node)
{
    return arena_join(scope_ctx(scope)->lasting, str("^"), node_text(node));
}

static const Expr *compile_label(Scope *scope, const AstExpr *node)
{
    Operands parameters = operands_open(scope);
    uint32_t variable = scope_binding(scope, label_name(scope, node))->expr->variable;
    add_parameters(&parameters, scope, node->call.arguments);
    return finish(&parameters, node->word, (Expr){.kind = EXPR_LABEL, .variable = variable});
}

static const Expr *compile_binding(Scope *scope, const AstExpr *node)
{
    const Expr *value = compile_expr(scope, node->operand);
    Expr model = {EXPR_BIND, .count = 1, .variable = scope_add_variable(scope, node_text(node))};
    if (is_checked(node->word))
        scope_describe(scope, sort_of(scope_ctx(scope), value));
    return expr_new(node->word, model, &value);
}

static void declare_labels(Scope *inner, const AstExpr *statements)
{
    uint32_t first = inner->variable_count;
    for_each_node(node, statements) {
        if (node->kind != AST_LABEL)
            continue;
        Str name = label_name(inner, node);
        const Binding *earlier = scope_binding(inner, name);
        if (earlier && earlier->expr->variable >= first)
            node_fail(node, "there is already a label '%.*s'", STR_ARGS(name));
        scope_add_variable(inner, name);
    }
}

const Expr *compile_block(const Scope *scope, const AstExpr *node)
{
    Scope inner = *scope;
    Operands statements = operands_open(scope);
    declare_labels(&inner, node->items);
    for_each_node(statement, node->items)
        add(&statements, statement->kind == AST_LABEL ? compile_label(&inner, statement)
                         : statement->kind == AST_LET ? compile_binding(&inner, statement)
                                                      : compile_expr(&inner, statement));
    return finish(&statements, node->word, binding(EXPR_BLOCK, scope, &inner));
}

const Expr *compile_region_literal(const Scope *scope, const AstExpr *node)
{
    Scope inner = *scope;
    Operands parts = operands_open(scope);
    for_each_node(parameter, node->binary.left)
        if (!parameter->binary.right)
            node_fail(parameter, "an argument of a region needs a type, as in 'i: index'");
    add_parameters(&parts, &inner, node->binary.left);
    add(&parts, compile_expr(&inner, node->binary.right));
    return finish(&parts, node->word, binding(EXPR_REGION, scope, &inner));
}

/* `^name(a, b)` is the record `{block = name, arguments = [a, b]}`. The name is a label, or else a
 * variable that holds a block. */
const Expr *compile_target(const Scope *scope, const AstExpr *node)
{
    const Binding *block = scope_binding(scope, label_name(scope, node));
    if (!block)
        block = scope_binding(scope, node_text(node));
    if (!block || !block->expr)
        node_fail(node, "there is no label '^%.*s'", STR_ARGS(node_text(node)));
    Operands arguments = operands_open(scope), fields = operands_open(scope);
    for_each_node(argument, node->call.arguments) {
        if (argument->binary.right)
            node_fail(argument->binary.right, "only a label gives its arguments types");
        add(&arguments, compile_expr(scope, argument->binary.left));
    }
    add(&fields, name_constant(node->word, str("block")));
    add(&fields, block->expr);
    add(&fields, name_constant(node->word, str("arguments")));
    add(&fields, finish(&arguments, node->word, (Expr){.kind = EXPR_LIST}));
    return finish(&fields, node->word, (Expr){.kind = EXPR_RECORD});
}
