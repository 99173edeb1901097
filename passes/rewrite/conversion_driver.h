/* conversion_driver.h: what the three files of the conversion driver share. */
#ifndef PITH_PASSES_REWRITE_CONVERSION_DRIVER_H
#define PITH_PASSES_REWRITE_CONVERSION_DRIVER_H

#include "passes/rewrite/converter.h"

typedef struct Pending {
    Op *op;
    uint32_t depth;
} Pending;

/* An illegal op that nothing applied to. It may still go with an op around it. */
typedef struct Leftover {
    Op *op;
    RuleFailure nearest;
} Leftover;

typedef struct ConversionDriver {
    Rewriter rewriter;
    RuleEnvironment environment;
    RuleEnvironment as_it_was; /* for the dialects' folds, which see no converted values */
    Converter converter;
    Vec(uint8_t) treatments; /* by the id of the definition */
    Map altered;
    Table explained;
    OpVec inputs;
    size_t recyclable_input_count;
    Vec(Pending) stack;
    OpVec made;
    Vec(Leftover) leftovers;
    size_t descendants; /* of the last op of the input */
} ConversionDriver;

static inline bool is_gone(const Op *op)
{
    return op_is_erased(op) || is_retired(op);
}

/* convert_op.c */

/* Puts the ops that it makes on the stack. */
UNWINDS void convert_op(ConversionDriver *d, Pending pending);
/* Gives a cast that puts an argument together again to the rules, though casts may be legal. */
UNWINDS void convert_packing(ConversionDriver *d, Op *cast);
/* Nothing can take the place of the op that a pass runs on, but it can be changed. */
UNWINDS void update_anchor(ConversionDriver *d, Op *root);

/* convert.c */

void open_driver(ConversionDriver *d, Context *ctx, const PassDef *pass,
                 RuleEnvironment environment);
void close_driver(ConversionDriver *d);
/* Converts the op and all inside it, and closes the seams. */
UNWINDS void convert_whole(ConversionDriver *d, Op *op);
/* The first whose op is still there, or NULL. */
const Leftover *first_leftover(const ConversionDriver *d);

/* convert_threads.c */

/* Converts the driver's inputs from `first` on, which lay in `table`, and drops them. False, with
 * nothing done, if one thread has to do it. */
UNWINDS bool convert_on_threads(ConversionDriver *d, const Op *table, uint32_t first);

#endif
