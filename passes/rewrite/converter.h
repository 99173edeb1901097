/* converter.h: the types and values of one conversion.
 *
 * A value that is replaced by values of other types keeps its uses, and its op stays readable
 * though out of its block. So a later rule still sees the types and the ops that the input had, and
 * gets the new values for its variables. When the conversion ends, what still uses an old value
 * gets a cast. With `fold_others` this holds for values that keep their types too, since MLIR's
 * folds see the input as it was. */
#ifndef PITH_PASSES_REWRITE_CONVERTER_H
#define PITH_PASSES_REWRITE_CONVERTER_H

#include "language/pass_def.h"
#include "passes/rewrite/rules.h"

/* What has been replaced since the seams were last closed. */
typedef struct Seams {
    /* From an old value to a holder: an op in no block whose operands are the new values. As they
     * are uses, they follow any further replacement. */
    Map replacements;
    ValueVec replaced;
    OpVec retired;   /* ops whose results are among those */
    Map early_casts; /* from a value that was needed before it was replaced, to a cast of it */
    OpVec casts;     /* all that the converter has put into the IR */
    OpVec packings;  /* those that give a value from parts other than its converted types */
} Seams;

typedef struct Converter {
    Context *ctx;
    Arena *arena, *seam_arena;
    const PassDef *pass;
    const RuleEnvironment *environment;
    Map statements; /* from an op's definition to those on its legality */
    Map types;      /* from a type to its TypeConversion */
    Type last_type;
    const struct TypeConversion *last_conversion;
    Seams seams;
    OpVec erased; /* those that may be recycled, once the driver has done with them */
    const OpDef *cast;
    unsigned depth;
} Converter;

typedef enum { LEGALITY_UNKNOWN, LEGAL, ILLEGAL } LegalityKind;

/* converter.c */

LegalityKind legality_of(Converter *c, const Op *op);
/* Whatever its operands and properties. */
bool is_always_illegal(const Converter *c, const OpDef *def);
/* Whether the pass does nothing to any such op. */
UNWINDS bool is_always_left(Converter *c, const OpDef *def);

/* A type that no rule converts stays. */
UNWINDS Types converted_type(Converter *c, Type type);
UNWINDS Types converted_types(Converter *c, Arena *arena, Types types);
UNWINDS bool type_stays(Converter *c, Type type);
UNWINDS bool has_converted_types(Converter *c, Values values);
/* Whether a rule for types gives `false` for one of them. */
UNWINDS bool has_refused_type(Converter *c, Values values);
/* Of a type or a value: one if it converts to one, else a list. Of a list: a flat list. */
UNWINDS Datum converted_datum(Converter *c, Eval *eval, Datum datum);
/* Whether `values` have the types of `old`, or their converted types. */
UNWINDS bool converter_can_replace(Converter *c, Values old, Values values);
UNWINDS void converter_replace(Converter *c, Values old, Values values);
/* Gives the block arguments of the converted types, or of those in `lists`, which has some for
 * each argument. */
UNWINDS void converter_convert_block(Converter *c, Block *block);
UNWINDS void converter_retype_block(Converter *c, Block *block, const Types *lists);

/* seams.c */

/* An op in no block that uses the values, until it is erased. */
Op *holder_of(Converter *c, Values values);
bool is_replaced(const Converter *c, const Value *value);
/* The value of the same type that has taken its place, or else itself. */
Value *current_value(const Converter *c, Value *value);
/* The values that stand for it. If it has not been replaced yet, those of a cast. `*value` may hold
 * the answer, so it is changed and has to last. */
UNWINDS Values converted_value(Converter *c, Value **value);
void converter_replace_value(Converter *c, Value *old, Values values);
/* For an op whose results have been replaced. If one is still used, the op is only retired. */
void converter_erase(Converter *c, Op *op);
/* Makes the casts that the operands need, in their order. */
UNWINDS void cast_operands(Converter *c, const Op *op);
/* Erases the unused casts among all but the first `kept`. */
void drop_unused_casts(Converter *c, size_t kept);
/* Gives what still uses an old value the new one, through a cast if need be. */
UNWINDS void close_seams(Converter *c);

/* Analyses outside the conversion may point at symbols, their users, calls and regions. */
static inline bool is_recyclable(const Op *op)
{
    return !op->region_count && !op_might_have(op, TRAIT_SYMBOL) && !op_has(op, TRAIT_CALL) &&
           !op->def->checks[STAGE_SYMBOLS].count;
}

/* A retired op still names its block, for whoever asks where a value comes from. */
static inline bool is_retired(const Op *op)
{
    return op->block && !op->previous && op->block->first != op;
}

/* retype.c. Converts the types of a function, a call, a branch, a terminator or an op whose flow is
 * declared. Returns the op as it is now, or NULL if that is not needed or not possible. */
UNWINDS Op *retype_by_traits(Converter *c, Rewriter *r, Op *op);

#endif
