/* execution.h: evaluate the meaning of an op, and what a RunFunction has to work with.
 *
 * A meaning is first *traced*: it is evaluated while its op is compiled, with each operand standing
 * for its register, and the functions that it calls emit instructions. So `add(lhs, rhs)` on
 * scalars costs one instruction. If it looks at a value, or calls a function that has no `trace`,
 * the trace is dropped, and the meaning is evaluated each time that the op runs. Its operands are
 * then arrays, lists for tuples, and attributes for values of other types. */
#ifndef PITH_IR_RUN_EXECUTION_H
#define PITH_IR_RUN_EXECUTION_H

#include "ir/run/code.h"

typedef struct Execution {
    Eval eval; /* first, so that a callback can find the rest */
    Machine *m;
    Datum operands;     /* a list */
    Compiler *compiler; /* NULL unless it is tracing */
    bool gave_up;       /* on the trace */
} Execution;

/* In `run`, an argument of the kind ARG_ARRAY, ARG_ARRAYS or ARG_INTS is read by one of these. A
 * number or a constant has been made into an array. One that is left out is NULL or empty. */
static inline Array *array_argument(Datum argument)
{
    return argument.kind ? (Array *)argument.runtime : NULL;
}

Arrays arrays_argument(Execution *x, Datum argument);
Ints ints_argument(Execution *x, Datum argument);

Datum datum_arrays(Execution *x, Arrays arrays);

/* The operands are a list. What it makes is held as temporaries, and lists lie in the arena. */
Datum meaning_evaluate(Machine *m, Arena *arena, const Op *op, const Expr *meaning, Datum operands);
Datum read_operand_slot(Eval *eval, const Slot *slot);
/* What a meaning gave, as a list with an item for each result. */
Datum results_listed(Arena *arena, const Op *op, Datum value);

/* The type that a plain number takes as that operand of a primitive, or NULL. */
Type sibling_element(Operator operation, const Datum *operands, size_t index);
/* Emits an instruction that evaluates the meaning, or if that is NULL, folds the op. */
void compile_evaluation(Compiler *c, const Op *op, const Expr *meaning);

/* trace.c */

void compile_meaning_of(Compiler *c, const Op *op, const Expr *meaning);
void compile_constant_op(Compiler *c, const Op *op);

/* In `trace`, no argument has been converted. One that returns `none` drops the trace. */
Datum datum_traced(Execution *x, Register from);
Datum datum_all_traced(Execution *x, Registers from);
/* False unless it is a traced value or a constant number. A plain one takes the type `element`. */
bool traced_register(Execution *x, Datum datum, Type element, Register *result);
bool traced_registers(Execution *x, Datum list, Type element, Registers *result);

/* sweep.c */

/* At each point of the arrays, which have the same sizes, it gives the body the elements of
 * `arguments`, and stores what that yields in `results`. Points that share an element of a result
 * come in row-major order. */
void sweep(Machine *m, const Body *body, Arrays arguments, Arrays results);

/* formula.c */

/* Applies a primitive to arrays, which broadcast. NULL if it is not defined on their elements. */
Array *array_apply(Machine *m, Primitive primitive, Array *const *operands);
/* Adds `a * b` to `sum` at each point. The three have the same sizes and elements. The sum of
 * booleans is their `or`. */
void array_contract(Array *sum, Array *a, Array *b);
/* Replaces `sum` by the primitive of it and `term`, at each point where `mask` holds or is NULL.
 * The arrays have the same sizes. False if the primitive is not defined on their elements. */
bool array_accumulate(Primitive primitive, Array *sum, Array *term, Array *mask);
/* The sizes that all of them broadcast to. They last as long as the temporaries. */
Ints joint_sizes(Machine *m, Arrays arrays);

/* contract.c: for sweep.c, on arrays that it has checked. False if it has no loop for such
 * elements. */
bool contract_quickly(Array *sum, Array *a, Array *b);

/* indexing.c */

/* The element of `a` at each point of `indices`, which broadcast and are one for each dimension. */
Array *array_take(const Array *a, Arrays indices);
/* As `indexed` in a meaning. NULL if the map does not suit the array and the sizes. */
Array *array_indexed(Execution *x, const Array *a, Ints sizes, Attr map);

/* run_functions.c */

/* Whether sums or products with its elements may depend on their order, by the test of
 * `unordered` in dialects/prelude.meanings. */
bool order_can_show(Datum value);

#endif
