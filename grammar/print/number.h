/* number.h: print numbers and large constants exactly as MLIR does. */
#ifndef PITH_GRAMMAR_PRINT_NUMBER_H
#define PITH_GRAMMAR_PRINT_NUMBER_H

#include "grammar/format/number_type.h"
#include "grammar/print/printer.h"

/* A one-bit integer comes out as a boolean. Returns true for a float in hexadecimal. */
bool put_number(Buffer *out, const NumberType *type, const char *bytes);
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
/* With the quotes, and so that it cannot be taken for a blob. */
void print_resource_string(Context *ctx, Buffer *out, Attr string);

#endif
