/* format.h: custom syntax in MLIR's assemblyFormat notation, compiled once, then interpreted. */
#ifndef PITH_GRAMMAR_FORMAT_H
#define PITH_GRAMMAR_FORMAT_H

#include "grammar/directive.h"

/* `source` is the format without its quotes, placed in its dialect file. The definition must be
 * complete but for its format. A mistake is reported where it stands, and unwinds. */
const Format *format_compile_op(Context *ctx, const OpDef *def, const Source *source);
const Format *format_compile_term(Context *ctx, const TermDef *def, const Source *source);

/* A hook where it is named. A directive has a slot for each argument: NULL for a string or
 * `attr-dict`, and one with no name for `operands` and its like. */
typedef struct HookUse {
    const Hook *hook;
    Vec(const Slot *) slots;
} HookUse;
typedef Vec(HookUse) HookUses;

HookUses format_directives(Arena *arena, const Format *format);

/* Reads what follows the op's name, up to its location. The op is in no block yet. */
Op *format_parse_op(Parser *p, const OpDef *def, const char *name_position);
/* Prints what follows the op's name. */
void format_print_op(Printer *p, const Op *op);
/* False if the op's custom form would lose something, so that it must print in generic form. */
bool format_can_print(Context *ctx, const Op *op);

/* Read and print what follows `!dialect.name` or `#dialect.name`. Reading verifies. `type` is the
 * `: type` after an attribute, or NULL. */
Attr format_parse_term(Parser *p, const TermDef *def, Type type);
void format_print_term(Printer *p, Attr term);

/* Whether the format's own elements give this property, so that no dictionary needs to. */
bool format_shows(const Format *format, const Slot *property);

#endif
