/* random_ir.h: valid MLIR text from a seed. Free the text. */
#ifndef PITH_TESTS_RANDOM_IR_H
#define PITH_TESTS_RANDOM_IR_H

#include "tests/random.h"
#include <stdbool.h>
#include <stdio.h>

/* Unregistered ops with blocks, regions, and all builtin types, attributes and locations. */
char *random_generic_ir(uint64_t seed);
/* Functions of registered ops that give the passes something to do. */
char *random_program(uint64_t seed);

/* What the two share. */
typedef struct Writer {
    uint64_t seed;
    FILE *out;
    char *text;
    size_t size;
} Writer;

#define emit(w, ...) fprintf((w)->out, __VA_ARGS__)

static inline unsigned below(Writer *w, unsigned bound)
{
    return random_below(&w->seed, bound);
}

static inline bool chance(Writer *w, unsigned one_in)
{
    return below(w, one_in) == 0;
}

#define PICK(w, ...)                                                                               \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[below(w, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

/* `i` counts to `count`, with a comma written between the rounds. */
#define for_each_listed(i, w, count)                                                               \
    for (unsigned i = 0, i##_end = (count); i < i##_end && (!i || emit(w, ", ")); i++)

static inline char *writer_finish(Writer *w)
{
    fclose(w->out);
    return w->text;
}

#endif
