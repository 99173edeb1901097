/* interface.h: what general passes ask of functions, calls, branches and constants. */
#ifndef PITH_IR_OPS_INTERFACE_H
#define PITH_IR_OPS_INTERFACE_H

#include "ir/ops/definition.h"

/* An op with the trait Function has sym_name, function_type, sym_visibility, arg_attrs and
 * res_attrs, and its body is its first region. function_type may be a dialect's own type, with the
 * builtin function type as its first parameter. This gives the builtin one. */
Type function_type(const Op *function);
/* Whether such a type has `true` as its second parameter. */
bool function_is_variadic(const Op *function);
/* Makes function_type() give `signature`. A dialect's own type keeps its other parameters. */
void function_set_type(Context *ctx, Op *function, Type signature);
/* NULL for a declaration. */
Block *function_entry(const Op *function);
/* The ReturnLike ops that end the blocks of its body. */
OpVec returns_of(Arena *arena, const Op *function);
/* A dictionary, or NULL. */
Attr function_argument_attrs(const Op *function, size_t index);

/* The symbol that a Call names; NULL for an indirect call, and for any other op. */
Attr call_callee(const Op *op);
const Slot *call_argument_slot(const Op *call);
Values call_arguments(const Op *call);

/* The operands that a Branch passes to one successor. */
typedef struct BranchOperands {
    const Slot *slot; /* NULL if the op does not say */
    size_t list;      /* which one, in a slot of several lists */
    Span span;
} BranchOperands;

/* The successor that the operands of this slot are passed to, or NULL. */
const Slot *successor_passed(const OpDef *def, const Slot *operands);
BranchOperands branch_operands(const Op *op, size_t successor);
Values branch_arguments(const Op *op, size_t successor);
/* Passes `extra[i]` to successor i too. All at once, since a switch may have very many. */
void branch_append_arguments(Context *ctx, Op *op, const Values *extra);

/* The value of a ConstantLike op; NULL for any other op, for an altered one, or for NULL. */
Attr op_constant(const Op *op);
/* False if it holds numbers of another type than the value's, such as 257 : i64 for an i8. Only the
 * dialect that made it knows what it means then. */
bool constant_suits(Attr constant, const Value *value);
/* That of the value's op, if it suits the value. */
Attr value_constant(const Value *value);
/* The same for `user`, which takes any constant of its own dialect. It may be NULL. */
Attr constant_for(const Op *user, const Value *value);

#endif
