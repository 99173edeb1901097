/* custom.h: read custom syntax by running its format. custom.c fills a draft, and draft.c makes an
 * op or a term of it. */
#ifndef PITH_GRAMMAR_PARSE_CUSTOM_H
#define PITH_GRAMMAR_PARSE_CUSTOM_H

#include "grammar/format/element.h"
#include "grammar/parse/draft.h"

/* Reads what follows the op's name, up to its location. The op is in no block yet. */
Op *format_parse_op(Parser *p, const OpDef *def, const char *name_position, Loc loc);
/* Reads and verifies what follows `!dialect.name` or `#dialect.name`. `type` is the `: type` after
 * an attribute, or NULL. `depth` counts the stripped terms around it. */
Attr format_parse_term(Parser *p, const TermDef *def, Type type, uint32_t depth);

/* Reads the elements from the index `first` on. */
void read_elements(Parser *p, Draft *draft, const Elements *elements, size_t first);
/* Reads a declared type or attribute, in full or stripped of its `#dialect.name`. */
Attr read_declared(Parser *p, const Draft *draft, const TermDef *def);
/* Whether the next token can start the element. */
bool at_element(const Parser *p, const Element *element);
bool at_form(const Parser *p, const Constraint *constraint);

/* inline_properties.c */
void read_inline_properties(Parser *p, Draft *draft);

#endif
