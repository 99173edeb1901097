/* output.h: what a running program prints. Each of these spends steps for its text. */
#ifndef PITH_DIALECTS_COMMON_OUTPUT_H
#define PITH_DIALECTS_COMMON_OUTPUT_H

#include "ir/run/execution.h"

/* For the caller to put about `size` bytes into. */
Buffer *output_for(Machine *m, uint64_t size);
void output_text(Machine *m, const char *text);
void output_repeated(Machine *m, const char *text, size_t count);
/* The element at `at`, as MLIR's runner libraries print it: a float by `%g`, a complex number as
 * `(1,2)`, and an integer as signed, unless it is an `i1`, an `index` or of an unsigned type. */
void output_element(const Array *a, int64_t at);

/* Steps to the next point in row-major order. Returns how many dimensions have come to their end,
 * which is all of them after the last point. */
size_t advance_point(int64_t *point, Ints sizes);

#endif
