/* outline.h: move ops into a function or a region of their own. */
#ifndef PITH_PASSES_TF_OUTLINE_H
#define PITH_PASSES_TF_OUTLINE_H

#include "passes/manager/pass.h"

/* A func.func at the insertion point, with no block and no type yet. `name` must be free. */
UNWINDS Op *outline_begin(Pass *pass, Attr name, Loc loc);
/* Gives the function one more argument for each input, and uses that inside it. */
Values outline_add_inputs(Pass *pass, Op *function, Values inputs);
/* Ends the function's block in a return at `loc`, and sets its type. */
UNWINDS void outline_end(Pass *pass, Op *function, Values returned, Loc loc);

/* The values from outside `holder` that are used in it, in order of first use, inner ops first. */
ValueVec captured_values(Arena *arena, const Op *holder);
/* Inside `holder`, uses of each old value become uses of the one at its position. */
void replace_captured(Arena *arena, Op *holder, Values old, Values replacements);
/* The results of the ops of `block` that are used outside it, in order of definition. */
ValueVec escaping_values(Arena *arena, const Block *block);
/* Outside their own block, uses of each old value become uses of the one at its position. */
void replace_escaping(Rewriter *r, Values old, Values replacements);

#endif
