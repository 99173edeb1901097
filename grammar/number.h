/* number.h: numbers and bulk constants, from text and to text, exactly as MLIR has them.
 *
 * The bodies of large constants never reach the lexer. They are read straight from the source,
 * which must end in NUL, and no function here moves the parser: go on with parser_seek. */
#ifndef PITH_GRAMMAR_NUMBER_H
#define PITH_GRAMMAR_NUMBER_H

#include "grammar/parser.h"
#include "grammar/printer.h"
#include "ir/elements.h"

/* An integer token (decimal or `0x`) or a float token, in the source, as an attribute. `negative`
 * says that a `-` came before it. A NULL type means i64 or f64. `after` is the position of the
 * token after the type, where MLIR reports a float of a type that is no float. */
Attr read_number(Parser *p, Str token, bool negative, Type type, const char *after);

/* `start` is just after the `<` of `dense` or `sparse`. Returns the closing `>`. */
const char *skip_elements(Parser *p, const char *start);
/* `keyword` is where `dense` or `sparse` stands, and `body` is from `start` to that `>`.
 * These check the type too. */
Attr read_dense(Parser *p, const char *keyword, Str body, Type type);
Attr read_sparse(Parser *p, const char *keyword, Str body, Type type);
/* `rest` is what follows the element type in `array<i32: 1, 2>`: the `:` or the `>`. It checks
 * the element type. `*end` is set to just after the `>`. */
Attr read_dense_array(Parser *p, Type element, const char *type_position, const char *rest,
                      const char **end);
/* Fills in the blob and its alignment from a string token in the source, quotes and all. */
void read_resource_blob(Parser *p, Resource *resource, Str token);

/* An integer or a float without its type; an i1 is `true` or `false`. Returns true if a float
 * came out in hexadecimal, in which case even an f64 needs its type after it. */
bool print_number(Context *ctx, Buffer *out, Attr number);
/* A dense, dense string or sparse attribute without its type: `dense<[1, 2]>`, or
 * `dense_resource<__elided__>` if the options say so. */
void print_elements(Printer *p, Attr elements);
/* `array<i32: 1, 2>`. */
void print_dense_array(Printer *p, Attr array);
/* `1, 2`: only the items. */
void print_dense_array_items(Printer *p, Attr array);
/* `"0x04000000..."`, with the quotes. */
void print_resource_blob(Buffer *out, const Resource *resource);

#endif
