/* types.h: the llvm dialect's types, as its hooks see them. */
#ifndef PITH_DIALECTS_LLVM_TYPES_H
#define PITH_DIALECTS_LLVM_TYPES_H

#include "ir/ops/definition.h"

/* The parameters, in the order of llvm_types.dialect. */
enum { ARRAY_SIZE, ARRAY_ELEMENT };
enum { STRUCT_MEMBERS, STRUCT_NAME, STRUCT_PACKED, STRUCT_OPAQUE };

/* The declaration of `!llvm.name` or `#llvm.name`. */
const TermDef *llvm_term(Context *ctx, const char *name, bool is_type);

#endif
