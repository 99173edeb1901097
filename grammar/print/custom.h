/* custom.h: print custom syntax by running its format. */
#ifndef PITH_GRAMMAR_PRINT_CUSTOM_H
#define PITH_GRAMMAR_PRINT_CUSTOM_H

#include "grammar/format/element.h"
#include "grammar/print/part.h"

/* Prints what follows the op's name. */
void format_print_op(Printer *p, const Op *op);
/* False if the op's custom form would lose something, so that it must print in generic form. */
bool format_can_print(Context *ctx, const Op *op);

/* Prints what follows `!dialect.name` or `#dialect.name`. */
void format_print_term(Printer *p, Attr term);
/* Prints a dialect's type or attribute without its `#dialect.name`, unless it has an alias or
 * nothing would be left. */
void print_declared(Printer *p, Attr term);
/* Several flags go in quotes `among_others`, in an op or a struct, where the parser would take a
 * separator for part of the format. */
void print_enum(Printer *p, const EnumDef *def, Attr attr, bool among_others);

#endif
