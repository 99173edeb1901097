/* argument.h: what a trait, a function in an expression or a directive takes. */
#ifndef PITH_IR_OPS_ARGUMENT_H
#define PITH_IR_OPS_ARGUMENT_H

#include "ir/support/base.h"

typedef enum {
    ARG_END, /* of a list of kinds */

    /* Of a trait */
    ARG_SLOT,
    ARG_NAME, /* of an op or a dialect */
    ARG_EXPR,
    ARG_HOOK,

    /* Of a function. Its argument is converted first, and if that fails the call gives `none`. */
    ARG_ANY,
    ARG_ANY_TYPED, /* anything, but of a value only the type is read */
    ARG_CONSTANT,  /* the same, but only a number or an attribute is of use */
    ARG_INT,
    ARG_TYPE,
    ARG_ATTR,
    ARG_STRING,
    ARG_LIST,
    ARG_OP,
    /* Of a RunFunction only */
    ARG_ARRAY,
    ARG_ARRAYS, /* a list of them */
    ARG_INTS,   /* a list of numbers, or an array of integers with at most one dimension */
    ARG_REGION,

    /* Of a directive */
    ARG_OPERANDS,
    ARG_TYPES,
    ARG_PROPERTY,
    ARG_REGIONS,
    ARG_SUCCESSORS,
    ARG_LITERAL,
    ARG_ATTR_DICT,
} ArgumentKind;

/* A kind with these flags. An optional argument of a function may be `none` or left out. One of a
 * directive may be left out, and is then a NULL field or an empty part. */
typedef uint8_t ArgumentSpec;
enum { ARG_OPTIONAL = 64, ARG_REPEATED = 128 };

enum { MOST_ARGUMENTS = 12 };
typedef ArgumentSpec ArgumentSpecs[MOST_ARGUMENTS];

static inline ArgumentKind argument_kind(ArgumentSpec spec)
{
    return spec & ~(ARG_OPTIONAL | ARG_REPEATED);
}

/* How many arguments may be given, if none is repeated. */
static inline size_t argument_limit(const ArgumentSpecs specs)
{
    size_t count = 0;
    while (count < MOST_ARGUMENTS && specs[count] != ARG_END)
        count++;
    return count;
}

/* How many must be given. */
static inline size_t arguments_needed(const ArgumentSpecs specs)
{
    size_t count = argument_limit(specs);
    while (count && specs[count - 1] & (ARG_OPTIONAL | ARG_REPEATED))
        count--;
    return count;
}

#endif
