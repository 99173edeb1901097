/* strides.h: where the layout of a memref puts its elements. */
#ifndef PITH_IR_TERMS_STRIDES_H
#define PITH_IR_TERMS_STRIDES_H

#include "ir/terms/attr.h"

typedef struct Strides {
    Ints strides; /* one for each dimension; like the offset, each may be DYNAMIC */
    int64_t offset;
} Strides;

/* False unless the type is a ranked memref whose addresses are linear in its indices. */
bool memref_strides(Arena *arena, Type memref, Strides *result);

#endif
