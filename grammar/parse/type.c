/* type.c: make the builtin types, and read their lists of dimensions. */
#include "grammar/parse/number.h"
#include "grammar/parse/reader.h"
#include "ir/support/limits.h"
#include "ir/terms/affine.h"
#include "ir/traits/refinement.h"

NOT_INLINED static Type integer_type(Reader *r, Str word)
{
    Signedness signedness = *word.data == 'i' ? SIGNLESS : *word.data == 's' ? SIGNED : UNSIGNED;
    size_t prefix = signedness == SIGNLESS ? 1 : 2;
    uint64_t width;
    if (!integer_value((Str){word.data + prefix, word.size - prefix}, &width) || width > UINT32_MAX)
        fail(r, word.data, "invalid integer width");
    if (width > LIMIT_INTEGER_WIDTH)
        fail(r, word.data, "integer bitwidth is limited to %d bits", LIMIT_INTEGER_WIDTH);
    return type_integer(r->ctx, (uint32_t)width, signedness);
}

NOT_INLINED static Type float_type(Reader *r, Str word)
{
    FloatKind kind = 0;
    while (!str_is(word, float_kind_name(kind)))
        kind++;
    return type_float(r->ctx, kind);
}

/* NULL for a type that has to be looked up. */
static Type common_scalar(const Common *known, Str word)
{
    return str_is(word, "f32")     ? known->f32
           : str_is(word, "i32")   ? known->i32
           : str_is(word, "i64")   ? known->i64
           : str_is(word, "index") ? known->index
           : str_is(word, "i1")    ? known->i1
           : str_is(word, "f64")   ? known->f64
           : str_is(word, "i16")   ? known->i16
           : str_is(word, "none")  ? known->none
                                   : NULL;
}

Type scalar_type(Reader *r, Str word)
{
    Type type = common_scalar(common(r->ctx), word);
    if (type)
        return type;
    switch (*word.data) {
    case 'i':
    case 's':
    case 'u': return integer_type(r, word);
    default: return float_type(r, word);
    }
}

/* Dimensions are read without the lexer, to which `0x4xf32` is a number and a name. Each of these
 * functions takes a cursor that is past any blanks, and returns another. */

static const char *read_size(Reader *r, const char *cursor, IntVec *sizes)
{
    const char *end = cursor;
    uint64_t size = (uint64_t)DYNAMIC;
    while (is_digit(*end))
        end++;
    if (*cursor == '?')
        end++;
    else if (end == cursor || !integer_value(str_between(cursor, end), &size) || size > INT64_MAX)
        fail(r, cursor, "invalid dimension");
    vec_push(r->scratch, sizes, (int64_t)size);
    return skip_blanks(r, end);
}

static const char *read_x(Reader *r, const char *cursor)
{
    if (*cursor != 'x')
        fail_before(r, cursor, "expected 'x' in dimension list");
    return skip_blanks(r, cursor + 1);
}

static bool starts_size(char c)
{
    return is_digit(c) || c == '?';
}

static const char *read_sizes_and_xs(Reader *r, const char *cursor, IntVec *sizes)
{
    while (starts_size(*cursor))
        cursor = read_x(r, read_size(r, cursor, sizes));
    return cursor;
}

static const char *read_vector_sizes(Reader *r, const char *cursor, Shape *shape)
{
    while (is_digit(*cursor) || *cursor == '[') {
        bool scalable = *cursor == '[';
        cursor = read_size(r, skip_blanks(r, cursor + scalable), &shape->sizes);
        if (scalable && *cursor != ']')
            fail_before(r, cursor, "missing ']' closing scalable dimension");
        vec_push(r->scratch, &shape->scalable, scalable);
        cursor = read_x(r, skip_blanks(r, cursor + scalable));
    }
    return cursor;
}

const Shape *read_shape(Reader *r, TokenKind container)
{
    Shape *shape = arena_new(r->scratch, Shape);
    const char *cursor = skip_blanks(r, token_end(r));
    if (container == TOKEN_VECTOR) {
        cursor = read_vector_sizes(r, cursor, shape);
    } else if (*cursor == '*') {
        shape->unranked = true;
        cursor = read_x(r, skip_blanks(r, cursor + 1));
    } else {
        cursor = read_sizes_and_xs(r, cursor, &shape->sizes);
    }
    parser_seek(&r->parser, cursor);
    return shape;
}

IntVec parse_dimensions(Parser *p)
{
    Reader *r = reader_of(p);
    IntVec sizes = {0};
    const char *cursor = parser_position(p);
    if (!starts_size(*cursor))
        return sizes;
    cursor = read_size(r, cursor, &sizes);
    while (*cursor == 'x')
        cursor = read_size(r, read_x(r, cursor), &sizes);
    parser_seek(p, cursor);
    return sizes;
}

static void check_element(Reader *r, const char *position, TermKind container, Type element)
{
    const char *problem = type_problem(container, element);
    if (problem)
        fail(r, position, "%s", problem);
}

static Lexeme cached_type(Reader *r, const char *start, Type type)
{
    cache_bracketed(r, start, '>', type);
    return (Lexeme){.start = start, .term = type};
}

Lexeme make_complex(Reader *r, const char *start, Lexeme element)
{
    check_element(r, element.start, TYPE_COMPLEX, element.term);
    return (Lexeme){.start = start, .term = type_complex(r->ctx, element.term)};
}

const TypeSignature *make_signature(Reader *r, const char *start, Types inputs, Types results)
{
    return arena_copy(r->scratch, &(TypeSignature){start, inputs, results}, sizeof(TypeSignature));
}

const TypeSignature *signature_of(Reader *r, Lexeme type)
{
    if (!attr_is(type.term, TYPE_FUNCTION))
        fail(r, type.start, "expected function type");
    return make_signature(r, type.start, function_inputs(type.term), function_results(type.term));
}

Lexeme make_function(Reader *r, const TypeSignature *signature)
{
    Type type = type_function(r->ctx, signature->inputs, signature->results);
    if (follows_colon(r, signature->start))
        cache_exact(r, str_between(signature->start, r->consumed), type);
    return (Lexeme){.start = signature->start, .term = type};
}

static bool can_nest(Types types)
{
    for_each_item(type, &types)
        if ((*type)->depth == LIMIT_NESTING)
            return false;
    return true;
}

/* Interning a signature that never comes again costs more than reading it. */
void cache_if_repeated(Reader *r, const TypeSignature *signature)
{
    if (has_missed_before(r, str_between(signature->start, r->consumed)) &&
        can_nest(signature->inputs) && can_nest(signature->results))
        make_function(r, signature);
}

static Type ranked_tensor(Reader *r, const char *start, Ints sizes, Type element, Attr encoding)
{
    Type tensor = type_tensor(r->ctx, sizes, element, encoding);
    const char *problem = encoding ? bounds_problem(r->scratch, tensor) : NULL;
    if (problem)
        fail(r, start, "%s", problem);
    return tensor;
}

Lexeme make_tensor(Reader *r, const char *start, const Shape *shape, Lexeme element, Attr encoding)
{
    check_element(r, element.start, TYPE_TENSOR, element.term);
    if (!shape->unranked)
        return cached_type(r, start,
                           ranked_tensor(r, start, ints_of(&shape->sizes), element.term, encoding));
    if (encoding)
        fail(r, r->token.text.data, "cannot apply encoding to unranked tensor");
    return cached_type(r, start, type_unranked_tensor(r->ctx, element.term));
}

Lexeme make_vector(Reader *r, const char *start, const Shape *shape, Lexeme element)
{
    Ints sizes = ints_of(&shape->sizes);
    check_element(r, start, TYPE_VECTOR, element.term);
    for (size_t i = 0; i < sizes.count; i++)
        if (sizes.items[i] <= 0)
            fail(r, start, "vector types must have positive constant sizes but got %s",
                 ints_text(r->scratch, sizes));
    return cached_type(r, start, type_vector(r->ctx, sizes, element.term, shape->scalable.items));
}

/* `rest` is what follows the element type. As in MLIR, errors in it are at the closing `>`. */
static void find_layout_and_space(Reader *r, bool unranked, Attrs rest, Attr *layout, Attr *space)
{
    const char *position = r->consumed - 1;
    for (size_t i = 0; i < rest.count; i++) {
        bool is_layout =
            attr_is(rest.items[i], ATTR_AFFINE_MAP) || attr_is(rest.items[i], ATTR_STRIDED);
        if (is_layout && unranked)
            fail(r, position, "cannot have affine map for unranked memref type");
        if (*space)
            fail(r, position,
                 is_layout ? "expected memory space to be last in memref type"
                           : "multiple memory spaces specified in memref type");
        *(is_layout ? layout : space) = rest.items[i];
    }
}

Lexeme make_memref(Reader *r, const char *start, const Shape *shape, Lexeme element, Attrs rest)
{
    Attr layout = NULL, space = NULL;
    check_element(r, element.start, TYPE_MEMREF, element.term);
    find_layout_and_space(r, shape->unranked, rest, &layout, &space);
    const char *problem = layout ? layout_problem(r->scratch, layout, shape->sizes.count) : NULL;
    if (problem)
        fail(r, start, "%s", problem);
    if (space && !attr_is_memory_space(space))
        fail(r, start, "unsupported memory space Attribute");
    if (shape->unranked)
        return cached_type(r, start, type_unranked_memref(r->ctx, element.term, space));
    return cached_type(r, start,
                       type_memref(r->ctx, ints_of(&shape->sizes), element.term, layout, space));
}
