/* expression.c: compile the syntax of an expression, giving each name its meaning. */
#include "ir/expr/meaning.h"
#include "ir/support/limits.h"
#include "language/description.h"
#include "language/sort.h"

/* These count an expression together with the `let`s and constraints that it calls. They bound the
 * evaluator's stack, and its time outside loops. */
enum { LIMIT_EXPR_DEPTH = 500, LIMIT_EXPR_WEIGHT = 20000 };

static bool binds_variables(const Expr *expr)
{
    return expr->kind == EXPR_FOR || expr->kind == EXPR_LAMBDA || expr->kind == EXPR_BLOCK ||
           expr->kind == EXPR_REGION;
}

/* `variable` is also the first of `variables`. */
static uint32_t lowest_free_variable(const Expr *expr)
{
    uint32_t lowest = NO_VARIABLE;
    for (size_t i = 0; i < expr->count; i++) {
        const Expr *operand = expr->operands[i];
        uint32_t read = operand->kind == EXPR_VARIABLE ? operand->variable : operand->lowest_free;
        if (operand->kind != EXPR_SELF && read < lowest)
            lowest = read;
    }
    return binds_variables(expr) && lowest >= expr->variable ? NO_VARIABLE : lowest;
}

/* A hook with no arguments reads the op. */
static bool reads_more_itself(const Expr *expr)
{
    if (expr->kind == EXPR_SLOT)
        return expr->slot->kind != SLOT_PROPERTY;
    return expr->kind == EXPR_SELF || expr->kind == EXPR_RUN ||
           (expr->kind == EXPR_HOOK && !expr->count);
}

const Expr *expr_new(Word word, Expr model, const Expr *const *operands)
{
    Arena *arena = word_ctx(word)->lasting;
    Expr *expr = arena_copy(arena, &model, sizeof model);
    if (model.count)
        expr->operands = arena_copy(arena, operands, model.count * sizeof(Expr *));
    const Expr *called = model.kind == EXPR_LET  ? model.body
                         : model.kind == EXPR_IS ? model.constraint->test
                                                 : NULL;
    size_t depth = called ? called->depth : 0, weight = called ? called->weight : 0;
    expr->uses_symbols = called ? called->uses_symbols
                         : model.kind == EXPR_HOOK
                             ? model.hook->looks_up_symbols
                             : model.kind == EXPR_RUN && model.run->uses_symbols;
    expr->reads_region_types = called ? called->reads_region_types
                                      : model.kind == EXPR_RUN && model.run->reads_region_types;
    expr->reads_more = called ? called->reads_more : reads_more_itself(expr);
    for (size_t i = 0; i < model.count; i++) {
        expr->reads_more |= operands[i]->reads_more;
        expr->uses_symbols |= operands[i]->uses_symbols;
        expr->reads_region_types |= operands[i]->reads_region_types;
        depth = operands[i]->depth > depth ? operands[i]->depth : depth;
        weight += operands[i]->weight;
    }
    if (depth >= LIMIT_EXPR_DEPTH || weight >= LIMIT_EXPR_WEIGHT)
        word_fail(word, "with all that it calls, this exceeds the limit of %d levels or %d parts",
                  LIMIT_EXPR_DEPTH, LIMIT_EXPR_WEIGHT);
    expr->depth = (uint32_t)depth + 1;
    expr->weight = (uint32_t)weight + 1;
    expr->lowest_free = lowest_free_variable(expr);
    expr->runner = expr_runner(expr);
    return expr;
}

const Expr *expr_constant(Word word, Datum datum)
{
    return expr_new(word, (Expr){.kind = EXPR_CONSTANT, .constant = datum}, NULL);
}

static const Expr *expr_pair(Word word, ExprKind kind, const Expr *left, const Expr *right)
{
    return expr_new(word, (Expr){.kind = kind, .count = 2}, (const Expr *[]){left, right});
}

/* Literals */

static int64_t integer_value(const AstExpr *node, bool negated)
{
    Str text = node_text(node);
    bool hexadecimal = str_starts_with(text, "0x"), overflowed = false;
    uint64_t value = 0;
    for (size_t i = hexadecimal ? 2 : 0; i < text.size; i++) {
        overflowed |= __builtin_mul_overflow(value, hexadecimal ? 16 : 10, &value);
        overflowed |= __builtin_add_overflow(value, digit_value(text.data[i]), &value);
    }
    if (overflowed || (!hexadecimal && value > (uint64_t)INT64_MAX + negated))
        node_fail(node, "integer does not fit in 64 bits");
    return (int64_t)(negated ? 0 - value : value);
}

static Attr read_attr(Word word, const char *before, const char *after)
{
    Context *ctx = word_ctx(word);
    Str text = arena_join(ctx->lasting, str(before), word.spelling, str(after));
    Source source = word_source(word, text);
    return parse_attr_source(ctx, &source);
}

Attr literal_attr(const AstExpr *literal)
{
    assert(literal->kind == AST_LITERAL);
    Str text = node_text(literal);
    return read_attr(word_part(literal->word, text.data + 1, text.data + text.size - 1), "", "");
}

Attr float_literal(const AstExpr *node, Type type, Datum value)
{
    bool negative = node->kind == AST_NEGATE;
    const AstExpr *number = negative ? node->operand : node;
    if (number->kind != AST_FLOAT && number->kind != AST_INTEGER)
        return datum_as_attr(value);
    const char *suffix = arena_format(word_ctx(node->word)->lasting, "%s : %s",
                                      number->kind == AST_INTEGER ? ".0" : "",
                                      float_kind_name((FloatKind)type->number));
    return read_attr(number->word, negative ? "-" : "", suffix);
}

static Type integer_type_named(Context *ctx, Str name)
{
    char sign = name.data[0];
    Signedness signedness = sign == 's' ? SIGNED : sign == 'u' ? UNSIGNED : SIGNLESS;
    size_t first = signedness == SIGNLESS ? 1 : 2;
    if (name.size <= first || name.data[first - 1] != 'i')
        return NULL;
    uint32_t width = 0;
    for (size_t i = first; i < name.size; i++) {
        width = width * 10 + (uint32_t)(name.data[i] - '0');
        if (!is_digit(name.data[i]) || width > LIMIT_INTEGER_WIDTH)
            return NULL;
    }
    return type_integer(ctx, width, signedness);
}

Type scalar_type_named(const AstExpr *name)
{
    Context *ctx = word_ctx(name->word);
    if (name->kind != AST_NAME)
        return NULL;
    if (str_is(node_text(name), "index"))
        return common(ctx)->index;
    Type type = integer_type_named(ctx, node_text(name));
    for (FloatKind kind = 0; !type && kind < FLOAT_KIND_COUNT; kind++)
        if (str_is(node_text(name), float_kind_name(kind)))
            type = type_float(ctx, kind);
    return type;
}

/* Calls */

/* A copy of `model` with `nodes` as its operands. If they are too few, the rest are `none`. */
static const Expr *with_operands(const Scope *scope, Word word, Expr model, const AstExpr *nodes)
{
    Arena *scratch = scratch_open(scope_ctx(scope));
    const Expr **operands = arena_array(scratch, const Expr *, model.count);
    for (size_t i = 0; i < model.count; i++) {
        operands[i] = nodes ? compile_expr(scope, nodes) : expr_constant(word, NO_DATUM);
        nodes = nodes ? nodes->next : NULL;
    }
    const Expr *expr = expr_new(word, model, operands);
    scratch_close(scratch);
    return expr;
}

/* `call` is an AST_CALL or a name by itself, with between `least` and `model.count` arguments. */
static const Expr *with_arguments(const Scope *scope, const AstExpr *call, Expr model, size_t least)
{
    expect_argument_count(call, least, model.count);
    return with_operands(scope, name_of(call)->word, model, arguments_of(call));
}

static void resolve_let(UNUSED Context *ctx, void *data)
{
    Declaration *let = data;
    const AstDeclaration *syntax = declaration_syntax(let);
    Scope scope = let->scope ? *let->scope : (Scope){.description = let->owner};
    for_each_node(parameter, syntax->parameters)
        scope_add_variable(&scope, node_text(parameter));
    let->expr = compile_expr(&scope, syntax->value);
}

const Expr *compile_let(Declaration *declaration, Word use)
{
    assert(declaration->kind == DECL_LET);
    if (!declaration->expr)
        declaration_resolve(declaration, use, resolve_let, declaration);
    return declaration->expr;
}

/* A function of a file may call itself. One inside an op may not. */
static const Expr *call_let(const Scope *scope, const AstExpr *call, Declaration *let)
{
    Expr model = {.kind = EXPR_RECUR, .own_body = &let->expr};
    if (!let->resolving || let->scope || !let->syntax->parameters)
        model = (Expr){.kind = EXPR_LET, .body = compile_let(let, name_of(call)->word)};
    model.count = (uint32_t)node_count(let->syntax->parameters);
    return with_arguments(scope, call, model, model.count);
}

static const Expr *build_term(const Scope *scope, const AstExpr *call, Declaration *declaration)
{
    const TermDef *def = term_def_of(declaration);
    complete_term(def, name_of(call)->word);
    size_t least = 0;
    for_each_item(slot, &def->layout.all)
        if (slot->arity == ARITY_ONE && !slot->default_value)
            least = slot->index + 1;
    Expr model = {.kind = EXPR_BUILD, .count = def->layout.all.count, .def = def};
    return with_arguments(scope, call, model, least);
}

static const EnumDef *enum_of(Declaration *declaration, Word use)
{
    if (!declaration || (declaration->kind != DECL_ENUM && declaration->kind != DECL_FLAGS))
        return NULL;
    return declared_constraint(declaration, use)->enumeration;
}

static Declaration *find_local(const Scope *scope, const AstExpr *path)
{
    return scope->locals ? table_get(scope->locals, path_text(path)) : NULL;
}

/* NULL if the declaration cannot stand in an expression. */
static const Expr *use_declaration(const Scope *scope, const AstExpr *call, Declaration *used)
{
    if (used->kind == DECL_LET)
        return call_let(scope, call, used);
    if (used->kind == DECL_TYPE || used->kind == DECL_ATTR)
        return build_term(scope, call, used);
    Expr model = {EXPR_KEYWORD, .count = 1, .enumeration = enum_of(used, name_of(call)->word)};
    return model.enumeration ? with_arguments(scope, call, model, 1) : NULL;
}

static const Expr *call_value(const Scope *scope, const AstExpr *call)
{
    AstExpr callee = *call->call.name;
    callee.next = call->call.arguments;
    return with_operands(scope, call->word, (Expr){EXPR_APPLY, .count = node_count(&callee)},
                         &callee);
}

/* Whether it is a variable, or a member of one. */
static bool starts_with_variable(const Scope *scope, const AstExpr *path)
{
    while (path->kind == AST_MEMBER)
        path = path->member.owner;
    const Binding *binding = path->kind == AST_NAME ? scope_binding(scope, node_text(path)) : NULL;
    return binding && binding->expr && binding->expr->kind == EXPR_VARIABLE;
}

/* hook_find reads every hook's name, and a file calls the same few again and again. */
static const Hook *function_hook(const Scope *scope, Str name)
{
    Context *ctx = scope_ctx(scope);
    Table *known = &((Description *)scope->description)->function_hooks;
    const Hook *hook = table_get(known, name);
    if (!hook && (hook = hook_find(ctx, HOOK_FUNCTION, scope->description->dialect, name)))
        table_put(ctx->lasting, known, attr_str(attr_string(ctx, name)), hook);
    return hook;
}

/* A name means the first of these that has it: a `let`, a builtin function, a type or an attribute,
 * an op, a variable, a function for meanings. */
static const Expr *compile_call(const Scope *scope, const AstExpr *call)
{
    const AstExpr *name = call->call.name;
    if (name->kind == AST_STRING || (name->kind == AST_NAME && str_is(node_text(name), "const")))
        return compile_making(scope, call);
    if (path_text(name).size == 0)
        node_fail(name, "only a name can be called");
    Declaration *declaration = find_local(scope, name);
    if (!declaration || !declaration->syntax->is_function)
        declaration = scope_declaration(scope, name, SPACE_OTHER, SPACE_OTHER);
    const Expr *declared = declaration ? use_declaration(scope, call, declaration) : NULL;
    if (declared)
        return declared;
    Context *ctx = scope_ctx(scope);
    const Hook *hook = function_hook(scope, path_text(name));
    if (hook) {
        Expr model = {EXPR_HOOK, .count = (uint32_t)argument_limit(hook->arguments), .hook = hook};
        return with_arguments(scope, call, model, arguments_needed(hook->arguments));
    }
    declaration = scope_declaration(scope, name, SPACE_TYPES, SPACE_ATTRS);
    if (declaration)
        return build_term(scope, call, declaration);
    if (names_declared_op(scope, name))
        return compile_making(scope, call);
    if (starts_with_variable(scope, name))
        return call_value(scope, call);
    const RunFunction *run = run_function_find(ctx, scope->description->dialect, path_text(name));
    if (run) {
        Expr model = {EXPR_RUN, .count = (uint32_t)argument_limit(run->arguments), .run = run};
        return with_arguments(scope, call, model, arguments_needed(run->arguments));
    }
    /* A bundled rule may make an op that a user's file, in place of the bundled one, leaves out. */
    if (!scope->description->is_from_user && name->kind == AST_MEMBER &&
        op_def_named(ctx, path_text(name))->dialect->is_from_file)
        return compile_making(scope, call);
    Suggestion suggestion = {.wanted = path_text(name)};
    suggest_run_function(ctx, &suggestion);
    suggest_hook(ctx, HOOK_FUNCTION, &suggestion);
    scope_fail_unknown(scope, name, "function", suggestion);
}

/* Names */

/* A variable, a parameter, a slot or a `let` of the op; NULL if the name is none of those. */
static const Expr *local_meaning(const Scope *scope, const AstExpr *name)
{
    const Binding *binding = scope_binding(scope, node_text(name));
    if (binding && !binding->expr)
        node_fail(name, "'%.*s' is a constraint: test it with 'is'", STR_ARGS(binding->name));
    if (binding)
        return binding->expr;
    const Slot *slot = scope->layout ? layout_find(scope->layout, node_text(name)) : NULL;
    if (slot)
        return expr_new(
            name->word,
            (Expr){.kind = EXPR_SLOT,
                   .slot = slot,
                   .sort = scope->is_meaning && slot->kind == SLOT_OPERAND ? &sort_unknown : NULL},
            NULL);
    Declaration *let = find_local(scope, name);
    return let ? call_let(scope, name, let) : NULL;
}

const Expr *predefined_constant(const AstExpr *name)
{
    Str text = node_text(name);
    if (str_is(text, "true") || str_is(text, "false"))
        return expr_constant(name->word, datum_bool(text.data[0] == 't'));
    if (str_is(text, "none"))
        return expr_constant(name->word, NO_DATUM);
    if (str_is(text, "dynamic"))
        return expr_constant(name->word, datum_int(DYNAMIC));
    Type type = scalar_type_named(name);
    return type ? expr_constant(name->word, datum_attr(type)) : NULL;
}

static const Expr *enum_case(const EnumDef *enumeration, const AstExpr *name)
{
    const EnumCase *found = enum_case_named(enumeration, node_text(name));
    if (found)
        return expr_constant(name->word, datum_int((int64_t)found->value));
    Suggestion suggestion = {.wanted = node_text(name)};
    for_each_item(item, &enumeration->cases)
        suggestion_consider(&suggestion, attr_str(item->name));
    node_fail(name, "'%s' has no keyword '%.*s'%s", enumeration->name->data,
              STR_ARGS(node_text(name)),
              suggestion_text(scratch_open(word_ctx(name->word)), &suggestion));
}

static const Expr *member_of(const Expr *owner, const AstExpr *name)
{
    Attr key = attr_string(word_ctx(name->word), node_text(name));
    return expr_pair(name->word, EXPR_INDEX, owner, expr_constant(name->word, datum_attr(key)));
}

/* The meaning of `a.b.c` where `a` is not a local name, or NULL. Its longest prefix that names a
 * declaration or an enum's keyword is taken, and the rest are members of that. */
static const Expr *declared_meaning(const Scope *scope, const AstExpr *path)
{
    if (path->kind == AST_MEMBER) {
        Declaration *owner = scope_declaration(scope, path->member.owner, SPACE_OTHER, SPACE_OTHER);
        if (enum_of(owner, path->word))
            return enum_case(enum_of(owner, path->word), path->member.name);
    }
    Declaration *declaration = scope_declaration(scope, path, SPACE_OTHER, SPACE_ATTRS);
    if (declaration)
        return use_declaration(scope, path, declaration);
    const Expr *owner = path->kind == AST_NAME ? NULL : declared_meaning(scope, path->member.owner);
    return owner ? member_of(owner, path->member.name) : NULL;
}

static const Expr *compile_path(const Scope *scope, const AstExpr *path)
{
    const Expr *argument = compile_trait_argument(scope, path);
    if (argument)
        return argument;
    const AstExpr *root = path;
    while (root->kind == AST_MEMBER)
        root = root->member.owner;
    const Expr *meaning = root->kind == AST_NAME ? local_meaning(scope, root) : NULL;
    if (path != root && (meaning || root->kind != AST_NAME))
        return member_of(compile_expr(scope, path->member.owner), path->member.name);
    if (!meaning && path == root)
        meaning = predefined_constant(path);
    if (!meaning)
        meaning = declared_meaning(scope, path);
    if (meaning)
        return meaning;
    bool in_dialect = path != root && dialect_named(scope_ctx(scope), node_text(root))->registered;
    scope_fail_unknown(scope, in_dialect ? path : root, "value", (Suggestion){0});
}

/* Operators */

static const Expr *compile_optional(const Scope *scope, const AstExpr *node, Word word,
                                    Datum absent)
{
    return node ? compile_expr(scope, node) : expr_constant(word, absent);
}

static const Expr *compile_comprehension(const Scope *scope, const AstExpr *node)
{
    const AstExpr *loop = node->guarded.loop;
    Scope inner = *scope;
    scope_add_loop(&inner, loop);
    const Expr *operands[3];
    operands[0] = compile_expr(scope, loop->loop.over);
    if (is_checked(node->word))
        scope_describe(&inner, sort_of_item(sort_of(scope_ctx(scope), operands[0])));
    operands[1] = compile_optional(&inner, node->guarded.guard, node->word, datum_bool(true));
    operands[2] = compile_expr(&inner, node->guarded.value);
    Expr model = {.kind = EXPR_FOR, .count = 3, .variable = scope->variable_count};
    return expr_new(node->word, model, operands);
}

/* A choice, or a slice, whose bounds may be left out. */
static const Expr *compile_ternary(const Scope *scope, const AstExpr *node, ExprKind kind)
{
    const Expr *operands[3];
    operands[0] = compile_expr(scope, node->parts[0]);
    operands[1] = compile_optional(scope, node->parts[1], node->word, datum_int(0));
    operands[2] = compile_optional(scope, node->parts[2], node->word, datum_int(INT64_MAX));
    return expr_new(node->word, (Expr){.kind = kind, .count = 3}, operands);
}

static const Expr *compile_negation(const Scope *scope, const AstExpr *node)
{
    if (node->operand->kind == AST_INTEGER)
        return expr_constant(node->word, datum_int(integer_value(node->operand, true)));
    if (node->operand->kind == AST_FLOAT)
        return expr_constant(node->word, datum_attr(read_attr(node->operand->word, "-", "")));
    return expr_pair(node->word, EXPR_SUBTRACT, expr_constant(node->word, datum_int(0)),
                     compile_expr(scope, node->operand));
}

/* The left side is compiled first, so that the first mistake in the text is the one reported. */
static const Expr *compile_binary(const Scope *scope, const AstExpr *node)
{
    const Expr *left = compile_expr(scope, node->binary.left);
    const AstExpr *right = node->binary.right;
    if (node->kind == AST_BINARY)
        return expr_pair(node->word, node->operation, left, compile_expr(scope, right));
    Expr model = {.kind = EXPR_IS, .count = 1, .constraint = resolve_constraint(scope, right)};
    return expr_new(node->word, model, &left);
}

static const Expr *compile_node(const Scope *scope, const AstExpr *node)
{
    Word word = node->word;
    switch (node->kind) {
    case AST_NAME:
    case AST_MEMBER: return compile_path(scope, node);
    case AST_INTEGER: return expr_constant(word, datum_int(integer_value(node, false)));
    case AST_FLOAT: return expr_constant(word, datum_attr(read_attr(word, "", "")));
    case AST_STRING: return expr_constant(word, datum_attr(string_attr(node)));
    case AST_LITERAL: return expr_constant(word, datum_attr(literal_attr(node)));
    case AST_LIST:
        return with_operands(scope, word, (Expr){EXPR_LIST, .count = node_count(node->items)},
                             node->items);
    case AST_NOT: return with_operands(scope, word, (Expr){EXPR_NOT, .count = 1}, node->operand);
    case AST_NEGATE: return compile_negation(scope, node);
    case AST_COMPLEMENT:
        return expr_pair(word, EXPR_BIT_XOR, compile_expr(scope, node->operand),
                         expr_constant(word, datum_int(-1)));
    case AST_BINARY:
    case AST_IS: return compile_binary(scope, node);
    case AST_CHOICE: return compile_ternary(scope, node, EXPR_CHOICE);
    case AST_SLICE: return compile_ternary(scope, node, EXPR_SLICE);
    case AST_CALL: return compile_call(scope, node);
    case AST_COMPREHENSION: return compile_comprehension(scope, node);
    case AST_RECORD: return compile_record(scope, node);
    case AST_LAMBDA: return compile_lambda(scope, node);
    case AST_BLOCK: return compile_block(scope, node);
    case AST_TARGET: return compile_target(scope, node);
    case AST_REGION: return compile_region_literal(scope, node);
    case AST_MAKE: return compile_making(scope, node);
    default: node_fail(node, "expected an expression");
    }
}

const Expr *compile_expr(const Scope *scope, const AstExpr *node)
{
    if (!node)
        return NULL;
    scope->description->library->levels++;
    const Expr *expr = compile_node(scope, node);
    scope->description->library->levels--;
    if (is_checked(node->word))
        warn_of_mistakes(scope, node, expr);
    return expr;
}

Datum evaluate_constant(Word word, const Expr *expr)
{
    Context *ctx = word_ctx(word);
    Loc blame = ctx->blame;
    ctx->blame = word_loc(word);
    Datum datum = expr_eval(&(Eval){.ctx = ctx, .arena = ctx->lasting}, expr);
    ctx->blame = blame;
    return datum;
}

Datum compile_constant(const Scope *scope, const AstExpr *node)
{
    Scope constants = scope_of_constants(scope);
    return evaluate_constant(node->word, compile_expr(&constants, node));
}
