/* build.h: make the llvm dialect's ops from C, at a rewriter's insertion point. */
#ifndef PITH_DIALECTS_LLVM_BUILD_H
#define PITH_DIALECTS_LLVM_BUILD_H

#include "passes/rewrite/rewriter.h"

/* An op with one result. */
static inline Value *llvm_value(Rewriter *r, const char *name, Loc loc, Values operands, Type type)
{
    return op_result(rewriter_build(r, name, loc, operands, (Types){&type, 1}, NULL), 0);
}

/* An op with none. */
static inline Op *llvm_statement(Rewriter *r, const char *name, Loc loc, Values operands)
{
    return rewriter_build(r, name, loc, operands, (Types){0}, NULL);
}

static inline Value *llvm_constant(Rewriter *r, Loc loc, Attr value, Type type)
{
    const OpDef *def = bundled_op(r->ctx, "llvm.mlir.constant");
    return op_result(rewriter_constant_op(r, def, value, type, loc), 0);
}

static inline Value *llvm_integer(Rewriter *r, Loc loc, uint64_t value, Type type)
{
    return llvm_constant(r, loc, attr_integer(r->ctx, type, (int64_t)value), type);
}

#endif
