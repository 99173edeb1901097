/* npy.h: NumPy's .npy files, as dense constants. */
#ifndef PITH_DRIVER_NPY_H
#define PITH_DRIVER_NPY_H

#include "ir/support/buffer.h"
#include "ir/support/source.h"
#include "ir/terms/elements.h"

bool npy_can_hold(Type element);
/* A constant for a parameter of that type, whose elements the file must have. */
UNWINDS Attr npy_read(Arena *arena, const Source *file, Type type);
/* Of dense elements, a number, or a pair of them. */
void npy_write(Buffer *out, Attr constant);

#endif
