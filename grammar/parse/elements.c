/* elements.c: dense and sparse elements, dense arrays and resource blobs, from the source text. */
#include "grammar/parse/elements_literal.h"
#include "grammar/parse/lifted.h"
#include "grammar/parse/reader.h"
#include "ir/numbers/hex.h"

static Cursor cursor_at(Parser *p, const char *position)
{
    Cursor cursor = {.parser = p};
    cursor_move(&cursor, position);
    return cursor;
}

/* Reads the syntax only. */
static IntVec skip_literal(Cursor *cursor)
{
    ElementsLiteral literal = {0};
    read_literal(cursor, &literal);
    return literal.shape;
}

/* skip_elements has met a character that no literal holds. This reports the first mistake. */
static _Noreturn void fail_in_elements(Parser *p, const char *start)
{
    Cursor cursor = cursor_at(p, start);
    skip_literal(&cursor);
    if (cursor_accept(&cursor, ','))
        skip_literal(&cursor);
    parser_fail(p, cursor.last_end, "expected '>'");
}

const char *skip_elements(Parser *p, const char *start)
{
    for (const char *at = start;;) {
        bool is_between_strings = at[0] == ',' && at[1] == ' ' && at[2] == '"';
        at += is_between_strings ? strlen(", ") : strcspn(at, ">\"/:<{}%");
        if (*at == '>')
            return at;
        if (*at == '"')
            at = string_token_end(p, at);
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\n\r");
        else
            fail_in_elements(p, start);
    }
}

static void check_elements_type(Parser *p, const char *keyword, Type type)
{
    if (!type_is_shaped(type))
        parser_fail(p, keyword, "elements literal must be a shaped type");
    if (!type_has_static_shape(type))
        parser_fail(p, keyword, "elements literal type must have static shape");
}

/* Room for the data of a term. Large data is built where it will stay. */
static char *reserve(Parser *p, size_t size)
{
    return size >= ARENA_LARGE ? term_reserve_data(p->ctx, size) : arena_alloc(p->scratch, size);
}

static DataKind kind_of_room(size_t size)
{
    return size >= ARENA_LARGE ? DATA_RESERVED : DATA_TO_COPY;
}

/* The digits of a string token `"0x..."`, which need not all be valid; NULL if it is none. */
static Str hex_digits(Str token)
{
    if (!str_starts_with(token, "\"0x") || token.size % 2)
        return (Str){0};
    return (Str){token.data + 3, token.size - 4};
}

static Str decode_elements(Parser *p, Str token)
{
    Str digits = hex_digits(token);
    char *data = reserve(p, digits.size / 2);
    if (!digits.data || !hex_decode(digits.data, data, digits.size / 2))
        parser_fail(p, token.data, "expected string containing hex digits starting with `0x`");
    return (Str){data, digits.size / 2};
}

static Attr dense_of_bytes(Parser *p, const char *position, Type type, Str bytes, DataKind kind)
{
    Attr dense = attr_dense_raw(p->ctx, type, bytes, kind);
    if (!dense)
        parser_fail(p, position, "elements hex data size is invalid for provided type: '%s'",
                    attr_text(p->ctx, type));
    return dense;
}

static size_t numbers_per_element(Type type)
{
    return attr_is(type_element(type), TYPE_COMPLEX) ? 2 : 1;
}

/* A type with more elements than the text has bytes cannot match it, so nothing is allocated. */
static void make_room(Parser *p, ElementsLiteral *literal, Str text, Type type)
{
    size_t count = *text.data == '[' ? (size_t)type_element_count(type) : 1;
    literal->type = number_type(p->ctx, number_part(type));
    literal->capacity = count <= text.size ? count * numbers_per_element(type) : 0;
    literal->data = reserve(p, literal->capacity * literal->type.size);
}

/* The same for strings, each of which has at least its quotes in the text. */
static void make_room_for_strings(Parser *p, ElementsLiteral *literal, Str text, Type type)
{
    size_t count = (size_t)type_element_count(type);
    literal->strings = arena_new(p->scratch, Buffer);
    *literal->strings = buffer_growing(p->scratch);
    buffer_reserve(literal->strings, text.size);
    vec_reserve(p->scratch, &literal->ends, count <= text.size / 2 ? count : 0);
}

static void check_literal(Parser *p, const char *position, const ElementsLiteral *literal,
                          Type type)
{
    bool is_list = literal->shape.count;
    if (is_list && !ints_equal(ints_of(&literal->shape), type_shape(type)))
        parser_fail(p, position,
                    "inferred shape of elements literal ([%s]) does not match type ([%s])",
                    ints_text(p->scratch, ints_of(&literal->shape)),
                    ints_text(p->scratch, type_shape(type)));
    size_t wanted = (is_list ? (size_t)type_element_count(type) : 1) * numbers_per_element(type);
    if (literal->item_count != wanted)
        parser_fail(p, position, "parsed %zu elements, but type ('%s') expected %zu elements",
                    literal->item_count, attr_text(p->ctx, is_list ? type : type_element(type)),
                    wanted);
    if (literal->problem)
        fail_on_number(p, literal->strings ? position : literal->problem_position,
                       literal->problem);
}

/* `text` is one literal, from its first token to the punctuation after it. */
static Attr read_dense_literal(Parser *p, const char *position, Str text, Type type)
{
    Cursor cursor = cursor_at(p, text.data);
    const char *end = text.data + text.size;
    Str bytes = lifted_bytes(&reader_of(p)->source, text);
    if (bytes.data && number_part(type))
        return dense_of_bytes(p, position, type, bytes, DATA_PART_RESERVED);
    if (*text.data == '"' && number_part(type)) {
        /* Hex data has no escapes, so a large string need not be searched for its end again. */
        cursor_move(&cursor, end[-1] == '"' && text.size > ARENA_LARGE
                                 ? end
                                 : string_token_end(p, text.data));
        if (cursor.at != end)
            parser_fail(p, cursor.last_end, "expected '>'");
        bytes = decode_elements(p, str_between(text.data, cursor.last_end));
        return dense_of_bytes(p, position, type, bytes, kind_of_room(bytes.size));
    }
    ElementsLiteral literal = {0};
    if (number_part(type))
        make_room(p, &literal, text, type);
    else
        make_room_for_strings(p, &literal, text, type);
    read_literal(&cursor, &literal);
    if (cursor.at != end)
        parser_fail(p, cursor.last_end, "expected '>'");
    check_literal(p, position, &literal, type);
    if (literal.strings)
        return attr_dense_text(p->ctx, type, buffer_text(literal.strings), ints_of(&literal.ends));
    size_t size = literal.capacity * literal.type.size;
    return attr_dense_as(p->ctx, type, (Str){literal.data, size}, kind_of_room(size));
}

static Attr no_elements(Context *ctx, Type type)
{
    if (number_part(type))
        return attr_dense(ctx, type, "", 0);
    return attr_dense_strings(ctx, type, (Attrs){0});
}

Attr read_dense(Parser *p, const char *keyword, Str body, Type type)
{
    check_elements_type(p, keyword, type);
    Str text = str_between(cursor_at(p, body.data).at, body.data + body.size);
    if (text.size)
        return read_dense_literal(p, keyword, text, type);
    if (type_element_count(type) != 0)
        parser_fail(p, keyword, "parsed zero elements, but type ('%s') expected at least 1",
                    attr_text(p->ctx, type));
    return no_elements(p->ctx, type);
}

/* One of the two literals of `sparse<indices, values>`. */
typedef struct SparsePart {
    Str text;
    IntVec shape;
} SparsePart;

static SparsePart find_sparse_part(Cursor *cursor, char closing, const char *message)
{
    const char *start = cursor->at;
    IntVec shape = skip_literal(cursor);
    SparsePart part = {str_between(start, cursor->at), shape};
    cursor_expect(cursor, closing, message);
    return part;
}

/* A lone element is a splat of the shape `implied`. */
static Attr read_sparse_part(Parser *p, const SparsePart *part, Ints implied, Type element)
{
    Ints shape = part->shape.count ? ints_of(&part->shape) : implied;
    Type type = type_tensor(p->ctx, shape, element, NULL);
    return part->text.size ? read_dense_literal(p, part->text.data, part->text, type)
                           : no_elements(p->ctx, type);
}

Attr read_sparse(Parser *p, const char *keyword, Str body, Type type)
{
    Cursor cursor = cursor_at(p, body.data);
    SparsePart index_part = {0}, value_part = {0};
    if (*cursor.at != '>') {
        index_part = find_sparse_part(&cursor, ',', "expected ','");
        value_part = find_sparse_part(&cursor, '>', "expected '>'");
    }
    check_elements_type(p, keyword, type);
    int64_t implied[] = {index_part.text.size != 0, (int64_t)type_rank(type)};
    Attr indices = read_sparse_part(p, &index_part, (Ints){implied, 2}, common(p->ctx)->i64);
    Ints index_shape = type_shape(indices->children[0]);
    Attr values =
        read_sparse_part(p, &value_part, (Ints){index_shape.items, 1}, type_element(type));
    const char *problem = sparse_problem(p->scratch, type, indices, values);
    if (problem)
        parser_fail(p, keyword, "%s", problem);
    Attr children[] = {type, indices, values};
    return term_intern(p->ctx, &(TermKey){.kind = ATTR_SPARSE, .children = children, .count = 3});
}

static void read_array_item(Cursor *cursor, const NumberType *type, char *to)
{
    Parser *p = cursor->parser;
    Item item;
    read_item(cursor, &item);
    if (type->is_float || item.kind == ITEM_TRUE || item.kind == ITEM_FALSE) {
        const char *problem = store_item(p, type, &item, to);
        if (problem)
            fail_on_number(p, item.text.data, problem);
    } else if (item.kind != ITEM_NUMBER || item.numeral.form == NUMERAL_FLOAT) {
        parser_fail(p, item.text.data, "expected integer literal");
    } else if (type->width == 1) {
        parser_fail(p, cursor->at, "expected 'true' or 'false' values for i1 type");
    } else if (!store_integer(p, type, &item.numeral, item.negative, to)) {
        parser_fail(p, cursor->at, "integer constant out of range");
    }
}

Attr parse_dense_array(Parser *p)
{
    const char *position = parser_position(p);
    Type element = parse_type(p);
    const char *problem = array_element_problem(p->scratch, element);
    if (problem)
        parser_fail(p, position, "%s", problem);
    NumberType type = number_type(p->ctx, element);
    Cursor cursor = cursor_at(p, parser_position(p));
    Buffer data = buffer_growing(p->scratch);
    int64_t count = 0;
    if (*cursor.at != '>') {
        cursor_expect(&cursor, ':', "expected ':' after dense array type");
        do {
            read_array_item(&cursor, &type, buffer_reserve(&data, type.size + 1));
            data.next += type.size;
            count++;
        } while (cursor_accept(&cursor, ','));
    }
    cursor_expect(&cursor, '>', "expected '>' to close an array attribute");
    parser_seek(p, cursor.last_end);
    Str items = buffer_text(&data);
    return term_intern(p->ctx,
                       &(TermKey){ATTR_DENSE_ARRAY, count, &element, 1, items.data, items.size});
}

static _Noreturn void fail_in_blob(Parser *p, const Resource *resource, Str token, const char *more)
{
    parser_fail(p, token.data, "expected hex string blob for key '%.*s'%s",
                STR_ARGS(attr_str(resource->name)), more);
}

static Str decode_blob(Parser *p, const Resource *resource, Str token)
{
    Str lifted = lifted_bytes(&reader_of(p)->source, token), digits = hex_digits(token);
    if (lifted.data)
        return lifted;
    char *data = term_reserve_data(p->ctx, digits.size / 2);
    if (!digits.data || !hex_decode(digits.data, data, digits.size / 2))
        fail_in_blob(p, resource, token, "");
    return (Str){data, digits.size / 2};
}

void read_resource_blob(Parser *p, Resource *resource, Str token)
{
    Str bytes = decode_blob(p, resource, token);
    uint32_t alignment;
    if (bytes.size < sizeof alignment)
        fail_in_blob(p, resource, token, " to encode alignment in first 4 bytes");
    memcpy(&alignment, bytes.data, sizeof alignment);
    if (alignment & (alignment - 1))
        fail_in_blob(p, resource, token,
                     arena_format(p->scratch,
                                  " to encode alignment in first 4 bytes, but got non-power-of-2 "
                                  "value: %u",
                                  alignment));
    resource->alignment = alignment;
    resource->blob = (Str){bytes.data + sizeof alignment, bytes.size - sizeof alignment};
}
