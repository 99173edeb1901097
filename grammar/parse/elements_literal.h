/* elements_literal.h: the syntax inside `dense<...>`, read straight from the source in one pass.
 *
 * MLIR reports a mistake in the syntax before one in the shape, and that before one in a value. So
 * the first bad value is only noted, for the caller to report in its turn. */
#ifndef PITH_GRAMMAR_PARSE_ELEMENTS_LITERAL_H
#define PITH_GRAMMAR_PARSE_ELEMENTS_LITERAL_H

#include "grammar/parse/number.h"

typedef struct Cursor {
    Parser *parser;
    const char *at;       /* the next token */
    const char *last_end; /* of the token before */
} Cursor;

/* Moves to the first token at or after `position`. */
void cursor_move(Cursor *cursor, const char *position);
bool cursor_accept(Cursor *cursor, char punctuation);
void cursor_expect(Cursor *cursor, char punctuation, const char *message);

typedef struct Item {
    enum { ITEM_NONE, ITEM_NUMBER, ITEM_TRUE, ITEM_FALSE, ITEM_STRING } kind;
    bool negative;
    Str text; /* without the sign */
    Numeral numeral;
} Item;

/* Reads a sign, if there is one, and an item, if there is one. */
void read_item(Cursor *cursor, Item *item);
/* Returns NULL, or what is wrong, for fail_on_number. */
const char *store_item(Parser *p, const NumberType *type, const Item *item, char *to);
/* Just past the string token that starts at `quote`. */
const char *string_token_end(Parser *p, const char *quote);

/* With neither `data` nor `strings`, only the syntax is read. */
typedef struct ElementsLiteral {
    NumberType type;
    char *data;
    size_t capacity; /* in numbers; any beyond it are only counted */
    Buffer *strings; /* their text, */
    IntVec ends;     /* and where each ends there */

    IntVec shape;      /* empty for a lone element */
    size_t item_count; /* a complex element counts twice */
    const char *problem, *problem_position;
} ElementsLiteral;

/* A nested list or a lone element. */
void read_literal(Cursor *cursor, ElementsLiteral *literal);

#endif
