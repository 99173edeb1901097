/* converter.h: the types and values of one conversion.
 *
 * A value that is replaced by values of other types keeps its uses, and its op stays readable
 * though out of its block. So a later rule still sees the types and the ops that the input had, and
 * gets the new values for its variables. When the conversion ends, what still uses an old value
 * gets a cast. */
#ifndef PITH_PASSES_REWRITE_CONVERTER_H
#define PITH_PASSES_REWRITE_CONVERTER_H

#include "language/pass_def.h"
#include "passes/rewrite/rules.h"

typedef struct Converter {
    Context *ctx;
    Arena *arena;
    const PassDef *pass;
    const RuleEnvironment *environment;
    Map types; /* from a type to its Types */
    /* From an old value to the cast that gives it from the new ones. That is in no block, and is
     * only there so that its operands follow any further replacement. */
    Map replacements;
    ValueVec replaced;
    OpVec retired;   /* ops whose results are among those */
    Map early_casts; /* from a value that was needed before it was replaced, to a cast of it */
    OpVec early_list;
    unsigned depth;
} Converter;

typedef enum { LEGALITY_UNKNOWN, LEGAL, ILLEGAL } LegalityKind;

LegalityKind legality_of(const Converter *c, const Op *op);
/* Whatever its operands and properties. */
bool is_always_illegal(const Converter *c, const OpDef *def);

/* A type that no rule converts stays. */
UNWINDS Types converted_type(Converter *c, Type type);
UNWINDS Types converted_types(Converter *c, Arena *arena, Types types);
UNWINDS bool has_converted_types(Converter *c, Values values);
/* The values that stand for it. If it has not been replaced yet, those of a cast. */
UNWINDS Values converted_value(Converter *c, Value *value);
/* Of a type or a value: one if it converts to one, else a list. Of a list: a flat list. */
UNWINDS Datum converted_datum(Converter *c, Eval *eval, Datum datum);

bool is_replaced(const Converter *c, const Value *value);
/* Whether `values` have the types of `old`, or their converted types. */
UNWINDS bool converter_can_replace(Converter *c, Values old, Values values);
UNWINDS void converter_replace(Converter *c, Values old, Values values);
/* For an op whose results have been replaced. If one is still used, the op is only retired. */
void converter_erase(Converter *c, Op *op);
bool is_retired(const Converter *c, const Op *op);
/* Gives the block arguments of the converted types. */
UNWINDS void converter_convert_block(Converter *c, Block *block);
/* Puts casts at the seams. Returns whether there are any. */
UNWINDS bool converter_finish(Converter *c);

/* retype.c. Converts the types of a function, a call, a branch, a terminator or an op whose flow is
 * declared. Returns the op as it is now, or NULL if that is not needed or not possible. */
UNWINDS Op *retype_by_traits(Converter *c, Rewriter *r, Op *op);

#endif
