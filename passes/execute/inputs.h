/* inputs.h: arguments for trying a function.
 *
 * They depend only on the function as it was before the pass, and on the number of the trial. */
#ifndef PITH_PASSES_EXECUTE_INPUTS_H
#define PITH_PASSES_EXECUTE_INPUTS_H

#include "ir/run/array.h"

/* The numbers that a function mentions, which are where its behaviour may change. */
typedef struct Landmarks {
    AttrVec integers, floats;
} Landmarks;

Landmarks find_landmarks(Arena *arena, const Op *function);
/* A list with a value for each of `types`. Each is made for the type at its place in `wanted`,
 * which may be a memref for a tensor; the elements are the same either way. */
Datum generate_inputs(Machine *m, Arena *arena, const Landmarks *landmarks, Types types,
                      Types wanted, unsigned trial);

#endif
