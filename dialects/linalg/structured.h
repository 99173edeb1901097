/* structured.h: ops that run a body over a nest of loops, as the trait Structured describes.
 *
 * The last operand slot of such an op holds its outputs, and all before it are its inputs. */
#ifndef PITH_DIALECTS_LINALG_STRUCTURED_H
#define PITH_DIALECTS_LINALG_STRUCTURED_H

#include "dialects/common/phrases.h"

/* The arguments of the two traits. */
enum { STRUCTURED_MAPS, STRUCTURED_LOOPS, STRUCTURED_MEMO };
enum { IMPLIED_COUNT, IMPLIED_YIELDS, IMPLIED_MAPS };

/* NULL if the op lacks the trait, or leaves out that argument. */
static inline const Expr *trait_expr(const OpDef *def, const char *trait, size_t argument)
{
    return trait_argument(op_def_declared_trait(def, str(trait)), argument);
}

/* The name of the attribute in which the op memoizes its indexing maps, or NULL. */
Attr maps_memo_name(Eval *eval);
/* Those of `eval->op`, by its trait. */
Attrs structured_maps(Eval *eval);

Values structured_inputs(const Op *op);
Values structured_outputs(const Op *op);

static inline bool is_tensor_or_memref(Type type)
{
    return type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF;
}

/* What the body sees of an operand: a vector counts as a scalar. */
static inline Type body_type(Type operand)
{
    return is_tensor_or_memref(operand) ? type_element(operand) : operand;
}

/* The directives check first that the op has just one result slot and one region. */
static inline Field *only_field(Draft *draft, SlotKind kind)
{
    return &draft->fields[draft->layout->of[kind].items->number];
}

/* Bodies that the syntax leaves out: body.c */

/* One block, with an argument for each of the operand types. */
Block *new_body(Parser *p, Draft *draft, Types operands);
/* Gives the op the body that its trait ImpliedBody describes. Errors are put at `position`. */
void imply_body(Parser *p, Draft *draft, Types operands, const char *position);
/* The op's body, if new_body could have made it and it ends in a plain `linalg.yield`; or NULL. */
const Block *plain_body(const Op *op);
/* Whether imply_body would give the op a body that computes the same by the same steps. */
bool has_implied_body(Context *ctx, const Op *op);

/* These two serve the expression of that trait. The body has its arguments, but no ops yet. */
Block *model_body(const Eval *eval);
/* refuse(message) gives `none`. If the body fails for that, the message is the error. */
Datum refuse_body(Eval *eval, const Datum *message);

/* steps.c: `Eval.read_step`. A list that is no step stays as it is. */
Datum read_step(Eval *eval, Datum list);

#endif
