/* number.h: read numbers and large constants exactly as MLIR does.
 *
 * The bodies of large constants never reach the lexer. They are read straight from the source,
 * which must end in NUL. Only parse_dense_array moves the parser. */
#ifndef PITH_GRAMMAR_PARSE_NUMBER_H
#define PITH_GRAMMAR_PARSE_NUMBER_H

#include "grammar/format/number_type.h"
#include "grammar/parse/parser.h"

/* False if the value is out of range. `numeral` is not of the float form. */
bool store_integer(Parser *p, const NumberType *type, const Numeral *numeral, bool negative,
                   char *to);
/* NULL, or what is wrong, for fail_on_number. */
const char *store_float(const NumberType *type, const Numeral *numeral, bool negative, char *to);
_Noreturn void fail_on_number(Parser *p, const char *position, const char *problem);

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
/* Reads `i32: 1, 2>`, after `array<`. */
Attr parse_dense_array(Parser *p);
/* Fills in the blob and its alignment from a string token in the source, quotes and all. */
void read_resource_blob(Parser *p, Resource *resource, Str token);

#endif
