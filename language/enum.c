/* enum.c: resolve `enum` and `flags` declarations. */
#include "ir/support/buffer.h"
#include "language/description.h"

/* Keywords are found by linear search, so their number is bounded. */
enum { LIMIT_KEYWORDS = 4096 };

static Type storage_type(const Scope *scope, const AstExpr *node)
{
    Type type = node ? resolve_constraint(scope, node)->only : common(scope_ctx(scope))->i32;
    if (!attr_is(type, TYPE_INTEGER) || type_width(type) == 0 || type_width(type) > 64)
        node_fail(node, "expected an integer type of at most 64 bits");
    return type;
}

/* The value of a case that states none: the next number, or for flags the next higher bit. */
static uint64_t implied_value(const EnumDef *enumeration, uint64_t bits_so_far)
{
    if (enumeration->separator)
        return bits_so_far ? (uint64_t)2 << (63 - __builtin_clzll(bits_so_far)) : 1;
    return enumeration->cases.count ? vec_last(&enumeration->cases).value + 1 : 0;
}

/* A value may use the keywords before it, as in `all = a | b`. */
static void add_cases(Scope scope, EnumDef *enumeration, const AstField *cases)
{
    Context *ctx = scope_ctx(&scope);
    uint32_t width = type_width(enumeration->type);
    uint64_t bits = 0;
    for_each_node(node, cases) {
        if (enumeration->cases.count == LIMIT_KEYWORDS)
            node_fail(node, "keywords exceed the limit of %d", LIMIT_KEYWORDS);
        int64_t value = (int64_t)implied_value(enumeration, bits);
        if (scope_binding(&scope, node_text(node)))
            node_fail(node, "'%.*s' is declared twice", STR_ARGS(node_text(node)));
        const Expr *stated = compile_expr(&scope, node->value);
        if (stated && !datum_as_int(evaluate_constant(node->word, stated), &value))
            node_fail(node->value, "expected an integer");
        if (width < 64 && value >> width != 0 && value >> (width - 1) != -1)
            node_fail(node, "the value of '%.*s' does not fit in %u bits",
                      STR_ARGS(node_text(node)), width);
        EnumCase item = {attr_string(ctx, node_text(node)), (uint64_t)value};
        item.value &= UINT64_MAX >> (64 - width);
        bits |= item.value;
        vec_push(ctx->lasting, &enumeration->cases, item);
        scope_bind(&scope, node_text(node), expr_constant(node->word, datum_int(value)), NULL);
    }
}

static Str default_description(Arena *arena, const EnumDef *enumeration)
{
    Buffer out = buffer_growing(arena);
    put_text(&out, "allowed ");
    put_unsigned(&out, type_width(enumeration->type));
    put_text(&out, "-bit signless integer cases: ");
    for_each_item(item, &enumeration->cases) {
        put_text(&out, item == enumeration->cases.items ? "" : ", ");
        put_unsigned(&out, item->value);
    }
    return buffer_text(&out);
}

const Constraint *enum_constraint(const Scope *scope, const AstDeclaration *syntax)
{
    assert(syntax->kind == DECL_ENUM || syntax->kind == DECL_FLAGS);
    Context *ctx = scope_ctx(scope);
    const Dialect *dialect = scope->description->dialect;
    Str name = node_text(syntax->names), owner = dialect ? attr_str(dialect->name) : str("");
    EnumDef *enumeration = arena_new(ctx->lasting, EnumDef);
    enumeration->name = attr_string(ctx, name);
    enumeration->full_name =
        attr_string(ctx, arena_join(ctx->lasting, str("::mlir::"), owner, str("::"), name));
    enumeration->type = storage_type(scope, syntax->constraint);
    if (syntax->kind == DECL_FLAGS)
        enumeration->separator =
            syntax->separator ? string_attr(syntax->separator) : attr_string(ctx, str("|"));
    add_cases(*scope, enumeration, syntax->cases);
    Str description = syntax->summary ? constant_message(scope, syntax->summary)
                                      : default_description(ctx->lasting, enumeration);
    Constraint *constraint = constraint_new(syntax->word, FORM_ENUM, description);
    constraint->type = enumeration->type;
    constraint->enumeration = enumeration;
    constraint_set_test(constraint, subject_test(syntax->word, (Expr){.kind = EXPR_IN_ENUM,
                                                                      .enumeration = enumeration}));
    return constraint;
}
