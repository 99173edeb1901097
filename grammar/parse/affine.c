/* affine.c: names, products and constraints in affine maps and sets. These never nest. */
#include "ir/affine.h"
#include "grammar/parse/reader.h"

void declare_affine_name(Reader *r, Str text, TermKind kind)
{
    Name *name = name_entry(r, &r->affine_names, text);
    if (name->affine.map == r->affine.number)
        fail(r, text.data, "redefinition of identifier '%.*s'", STR_ARGS(text));
    name->affine.map = r->affine.number;
    name->affine.expr = kind == AFFINE_DIM ? affine_dim(r->ctx, r->affine.dim_count++)
                                           : affine_symbol(r->ctx, r->affine.symbol_count++);
}

void begin_affine(Reader *r, const char *start)
{
    r->affine = (AffineScope){.start = start, .number = r->affine.number + 1};
}

Attr affine_name(Reader *r, Str text)
{
    const Name *name = name_entry(r, &r->affine_names, text);
    if (name->affine.map != r->affine.number)
        fail_before(r, text.data, "use of undeclared identifier");
    return name->affine.expr;
}

static bool find_value(const ValueNameVec *names, ValueName name, uint32_t *index)
{
    for (*index = 0; *index < names->count; ++*index)
        if (names->items[*index].result == name.result &&
            str_equal(names->items[*index].text, name.text))
            return true;
    return false;
}

static Attr value_as_symbol(Reader *r, ValueName name)
{
    uint32_t index;
    if (!find_value(r->affine.symbols, name, &index))
        vec_push(r->scratch, r->affine.symbols, name);
    return affine_symbol(r->ctx, index);
}

/* As in MLIR, a value keeps the role that it was first written in. */
Attr affine_value(Reader *r, ValueName name, TermKind kind)
{
    uint32_t index, unused;
    if (!r->affine.dims)
        fail_before(r, name.text.data, "unexpected ssa identifier");
    if (find_value(r->affine.dims, name, &index)) {
        if (kind == AFFINE_SYMBOL)
            vec_push(r->scratch, &r->affine.called_symbols, index);
    } else if (kind == AFFINE_SYMBOL || find_value(r->affine.symbols, name, &unused)) {
        return value_as_symbol(r, name);
    } else {
        vec_push(r->scratch, r->affine.dims, name);
    }
    return affine_dim(r->ctx, index);
}

static bool is_called_symbol(const Reader *r, Attr dim)
{
    for_each_item(index, &r->affine.called_symbols)
        if (*index == dim->number)
            return true;
    return false;
}

static bool may_be_symbolic(const Reader *r, Attr expr)
{
    if (affine_is_binary(expr))
        return may_be_symbolic(r, expr->children[0]) && may_be_symbolic(r, expr->children[1]);
    return expr->kind != AFFINE_DIM || is_called_symbol(r, expr);
}

/* An op that has one value as a dimension and as a symbol may print `%i mod symbol(%i)`. */
static Attr made_symbolic(Reader *r, Attr expr)
{
    if (expr->kind == AFFINE_DIM)
        return value_as_symbol(r, r->affine.dims->items[expr->number]);
    if (!affine_is_binary(expr))
        return expr;
    Attr left = made_symbolic(r, expr->children[0]);
    return affine_binary(r->ctx, expr->kind, left, made_symbolic(r, expr->children[1]));
}

Attr affine_literal(Reader *r, Str token)
{
    uint64_t value;
    if (!integer_value(token, &value) || value > INT64_MAX)
        fail(r, token.data, "constant too large for index");
    return affine_constant(r->ctx, (int64_t)value);
}

Attr end_negation(Reader *r, Attr operand)
{
    r->affine.open_negations--;
    return affine_negate(r->ctx, operand);
}

Attr affine_product(Reader *r, TermKind kind, Attr left, Lexeme sign, Attr right)
{
    if (affine_is_symbolic(right) || (kind == AFFINE_MUL && affine_is_symbolic(left)))
        return affine_binary(r->ctx, kind, left, right);
    if (may_be_symbolic(r, right))
        return affine_binary(r->ctx, kind, left, made_symbolic(r, right));
    if (kind == AFFINE_MUL && may_be_symbolic(r, left))
        return affine_binary(r->ctx, kind, made_symbolic(r, left), right);
    if (kind == AFFINE_MUL)
        fail(r, sign.start,
             "non-affine expression: at least one of the multiply operands has to be either a "
             "constant or symbolic");
    fail(r, sign.start,
         "non-affine expression: right operand of %.*s has to be either a constant or symbolic",
         STR_ARGS(lexeme_text(sign)));
}

void add_constraint(Reader *r, Attr larger, Attr smaller, bool is_equality)
{
    vec_push(r->scratch, &r->affine.constraints, affine_subtract(r->ctx, larger, smaller));
    vec_push(r->scratch, &r->affine.equalities, is_equality);
}

Attr make_affine_map(Reader *r, Attrs results)
{
    return attr_affine_map(r->ctx, r->affine.dim_count, r->affine.symbol_count, results);
}

Attr make_integer_set(Reader *r)
{
    const AffineScope *set = &r->affine;
    if (!set->constraints.count)
        add_constraint(r, affine_constant(r->ctx, 0), affine_constant(r->ctx, 0), true);
    return attr_integer_set(r->ctx, set->dim_count, set->symbol_count, attrs_of(&set->constraints),
                            set->equalities.items);
}

Attr affine_of_kind(Reader *r, Attr structure, TermKind kind)
{
    if (structure->kind != kind)
        fail(r, r->affine.start,
             kind == ATTR_AFFINE_MAP ? "expected AffineMap, but got IntegerSet"
                                     : "expected IntegerSet, but got AffineMap");
    return structure;
}

Attr parse_affine_expr_of_values(Parser *p, ValueNameVec *dims, ValueNameVec *symbols)
{
    Reader *r = reader_of(p);
    begin_affine(r, parser_position(p));
    r->affine.dims = dims;
    r->affine.symbols = symbols;
    read_phrase(r, TOKEN_WANT_AFFINE_EXPR);
    return r->result.term;
}

Attr parse_affine_map_of_values(Parser *p, TokenKind open, TokenKind close, ValueNameVec *names)
{
    ValueNameVec dims = {0}, symbols = {0};
    AttrVec results = {0};
    const char *what = "affine map";
    for (bool more = parse_list_open_in(p, open, close, what); more;
         more = parse_list_next_in(p, close, what))
        vec_push(p->scratch, &results, parse_affine_expr_of_values(p, &dims, &symbols));
    for_each_item(name, &dims)
        vec_push(p->scratch, names, *name);
    for_each_item(name, &symbols)
        vec_push(p->scratch, names, *name);
    return attr_affine_map(p->ctx, dims.count, symbols.count, attrs_of(&results));
}
