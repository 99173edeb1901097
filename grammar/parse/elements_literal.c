/* elements_literal.c: scan the numbers, strings and nested lists inside `dense<...>`. */
#include "grammar/parse/elements_literal.h"
#include "ir/support/limits.h"

void cursor_move(Cursor *cursor, const char *position)
{
    cursor->last_end = position;
    for (position += *position == ' ';; position++) {
        if (likely(*position >= '-' && *position != '/'))
            break;
        if (position[0] == '/' && position[1] == '/')
            position += strcspn(position, "\n\r") - 1;
        else if (*position != ' ' && *position != '\n' && *position != '\t' && *position != '\r')
            break;
    }
    cursor->at = position;
}

bool cursor_accept(Cursor *cursor, char punctuation)
{
    if (*cursor->at != punctuation)
        return false;
    cursor_move(cursor, cursor->at + 1);
    return true;
}

void cursor_expect(Cursor *cursor, char punctuation, const char *message)
{
    if (!cursor_accept(cursor, punctuation))
        parser_fail(cursor->parser, cursor->last_end, "%s", message);
}

const char *string_token_end(Parser *p, const char *quote)
{
    assert(*quote == '"');
    for (const char *at = quote + 1;;) {
        at = strchr(at, '"');
        if (!at)
            parser_fail(p, quote + strcspn(quote, "\n\v\f"), "expected '\"' in string literal");
        size_t backslashes = 0;
        while (*(at - 1 - backslashes) == '\\')
            backslashes++;
        at++;
        if (backslashes % 2 == 0)
            return at;
    }
}

static bool at_word(const char *at, const char *word)
{
    for (; *word; word++, at++)
        if (*at != *word)
            return false;
    char next = *at;
    return !is_digit(next) && !is_letter(next) && next != '_' && next != '$' && next != '.';
}

void read_item(Cursor *cursor, Item *item)
{
    item->negative = cursor_accept(cursor, '-');
    const char *start = cursor->at, *end = start;
    if (likely(is_digit(*start))) {
        scan_numeral(start, &item->numeral);
        item->kind = ITEM_NUMBER;
        end += item->numeral.text.size;
    } else if (*start == '"') {
        item->kind = ITEM_STRING;
        end = string_token_end(cursor->parser, start);
    } else if (at_word(start, "true") || at_word(start, "false")) {
        item->kind = *start == 't' ? ITEM_TRUE : ITEM_FALSE;
        end += *start == 't' ? strlen("true") : strlen("false");
    } else {
        item->kind = ITEM_NONE;
    }
    item->text = str_between(start, end);
    cursor_move(cursor, end);
}

const char *store_item(Parser *p, const NumberType *type, const Item *item, char *to)
{
    if (type->is_float)
        return item->kind == ITEM_NUMBER ? store_float(type, &item->numeral, item->negative, to)
                                         : "expected floating point literal";
    if (item->kind == ITEM_TRUE || item->kind == ITEM_FALSE) {
        if (type->width != 1)
            return "expected i1 type for 'true' or 'false' values";
        *to = item->kind == ITEM_TRUE;
        return NULL;
    }
    if (item->negative && type->signedness == UNSIGNED)
        return "expected unsigned integer elements, but parsed negative value";
    if (item->kind == ITEM_NUMBER && item->numeral.form == NUMERAL_FLOAT)
        return "expected integer elements, but parsed floating-point";
    if (item->kind != ITEM_NUMBER || !store_integer(p, type, &item->numeral, item->negative, to))
        return "integer constant out of range for type";
    return NULL;
}

/* Only a string with an escape, or with a mistake, needs the lexer. */
static Str string_value(Parser *p, Str token)
{
    Str plain = {token.data + 1, strcspn(token.data + 1, "\"\\\n\v\f")};
    return plain.size + 2 == token.size ? plain : attr_str(parser_string_at(p, token.data));
}

static void store_string(Parser *p, ElementsLiteral *literal, const Item *item)
{
    if (item->kind != ITEM_STRING) {
        literal->problem =
            arena_format(p->scratch, "expected string token, got %.*s", STR_ARGS(item->text));
        return;
    }
    put_str(literal->strings, string_value(p, item->text));
    vec_push(p->scratch, &literal->ends, literal->strings->next - literal->strings->start);
}

static void read_scalar_element(Cursor *cursor, ElementsLiteral *literal)
{
    Parser *p = cursor->parser;
    Item item;
    read_item(cursor, &item);
    if (item.negative && item.kind != ITEM_NUMBER)
        parser_fail(p, item.text.data, "expected integer or floating point literal");
    if (item.kind == ITEM_NONE)
        parser_fail(p, item.text.data, "expected element literal of primitive type");

    size_t index = literal->item_count++;
    if (literal->problem)
        return;
    if (index < literal->capacity) {
        char *to = literal->data + index * literal->type.size;
        literal->problem = store_item(p, &literal->type, &item, to);
        literal->problem_position = item.text.data;
    } else if (literal->strings) {
        store_string(p, literal, &item);
    }
}

static void read_scalar_or_complex(Cursor *cursor, ElementsLiteral *literal)
{
    if (likely(!cursor_accept(cursor, '('))) {
        read_scalar_element(cursor, literal);
        return;
    }
    read_scalar_element(cursor, literal);
    cursor_expect(cursor, ',', "expected ',' between complex elements");
    read_scalar_element(cursor, literal);
    cursor_expect(cursor, ')', "expected ')' after complex elements");
}

/* A fast path for long lists: reads valid numbers that have a comma right after them, and returns
 * how many. */
static int64_t read_plain_numbers(Cursor *cursor, ElementsLiteral *literal)
{
    size_t first = literal->item_count;
    Item item = {.kind = ITEM_NUMBER};
    while (literal->item_count < literal->capacity && !literal->problem) {
        item.negative = *cursor->at == '-';
        const char *start = cursor->at + item.negative;
        if (!is_digit(*start))
            break;
        scan_numeral(start, &item.numeral);
        const char *end = start + item.numeral.text.size;
        char *to = literal->data + literal->item_count * literal->type.size;
        if (*end != ',' || store_item(cursor->parser, &literal->type, &item, to))
            break;
        literal->item_count++;
        cursor_move(cursor, end + 1);
    }
    return (int64_t)(literal->item_count - first);
}

/* Appends the sizes of the list to the shape, outermost first. The sizes of a later item go after
 * those of the first, are compared with them, and are dropped. */
static void read_nested_list(Cursor *cursor, ElementsLiteral *literal, int depth)
{
    Parser *p = cursor->parser;
    IntVec *shape = &literal->shape;
    if (depth > LIMIT_NESTING)
        parser_fail(p, cursor->at, "elements are nested more than %d deep", LIMIT_NESTING);
    cursor_move(cursor, cursor->at + 1);
    vec_push(p->scratch, shape, 0);
    if (cursor_accept(cursor, ']'))
        return;

    uint32_t first = shape->count, later = 0;
    int64_t size = 0;
    do {
        if (later == first)
            size += read_plain_numbers(cursor, literal);
        if (*cursor->at == '[')
            read_nested_list(cursor, literal, depth + 1);
        else
            read_scalar_or_complex(cursor, literal);
        if (size++ == 0)
            later = shape->count;
        else if (shape->count > first &&
                 !ints_equal((Ints){shape->items + first, later - first},
                             (Ints){shape->items + later, shape->count - later}))
            parser_fail(p, cursor->at,
                        "tensor literal is invalid; ranks are not consistent between elements");
        shape->count = later;
    } while (cursor_accept(cursor, ','));
    cursor_expect(cursor, ']', "expected ']'");
    shape->items[first - 1] = size;
}

void read_literal(Cursor *cursor, ElementsLiteral *literal)
{
    if (*cursor->at == '[')
        read_nested_list(cursor, literal, 1);
    else
        read_scalar_or_complex(cursor, literal);
}
