/* layout.h: how the llvm dialect's types lie in memory, by the dlti.dl_spec around an op. */
#ifndef PITH_DIALECTS_LLVM_LAYOUT_H
#define PITH_DIALECTS_LLVM_LAYOUT_H

#include "ir/ops/op.h"

typedef struct TypeLayout {
    uint64_t bits, size, alignment; /* the last two in bytes */
    bool has_padding;               /* some bits of `size` belong to no part of a value */
} TypeLayout;

/* False if the type has no fixed size, or if the size depends on an alignment that is not stated
 * and on which targets differ. */
bool type_layout(const Op *place, Type type, TypeLayout *layout);
/* The entry of that name, such as "dlti.endianness", or NULL. */
Attr layout_entry(const Op *place, const char *name);

#endif
