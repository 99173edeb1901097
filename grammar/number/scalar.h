/* scalar.h: one integer or float, between its text and its bytes. */
#ifndef PITH_GRAMMAR_NUMBER_SCALAR_H
#define PITH_GRAMMAR_NUMBER_SCALAR_H

#include "grammar/number.h"
#include "grammar/number/decimal.h"

/* What reading and printing need to know of a type, looked up once for many numbers. */
typedef struct NumberType {
    Context *ctx;
    uint32_t width;
    size_t size;
    bool is_float;
    FloatKind kind;
    Signedness signedness; /* an index is signed */
} NumberType;

NumberType number_type(Context *ctx, Type type);

/* False if the value is out of range. `numeral` is not of the float form. */
bool store_integer(Parser *p, const NumberType *type, const Numeral *numeral, bool negative,
                   char *to);
/* NULL, or what is wrong, for fail_on_number. */
const char *store_float(const NumberType *type, const Numeral *numeral, bool negative, char *to);
_Noreturn void fail_on_number(Parser *p, const char *position, const char *problem);

/* A one-bit integer comes out as a boolean. Returns true for a float in hexadecimal. */
bool put_number(Buffer *out, const NumberType *type, const char *bytes);

#endif
