/* directive.h: what the C behind `custom<Name>(...)` in a format works with.
 *
 * Reading fills a Draft, with one Field for each slot. The interpreter then infers the missing
 * types, resolves the names, sets segment sizes, adds implicit terminators and makes the op.
 * A directive gets the fields that its arguments name; `$x` and `type($x)` give the same one.
 *
 * A directive with no arguments is the op's whole syntax, and finds its fields by name. */
#ifndef PITH_GRAMMAR_DIRECTIVE_H
#define PITH_GRAMMAR_DIRECTIVE_H

#include "grammar/parser.h"
#include "grammar/printer.h"
#include "ir/hook.h"

/* Its lists grow in the parser's scratch arena. */
typedef struct Field {
    const Slot *slot;
    Attr attr;          /* a property, a parameter, or a literal argument */
    ValueNameVec names; /* operands */
    AttrVec types;      /* of operands or results */
    RegionVec regions;
    BlockVec successors;
} Field;

typedef struct Draft {
    const OpDef *def;     /* NULL while a type or an attribute is read */
    const char *position; /* of the op's name */
    Loc loc;
    Field *fields;   /* by slot number */
    Attr attributes; /* what `attr-dict` read; it may hold properties too */
    Op *loc_source;  /* if set, the op takes the location of this op inside it */
} Draft;

/* Fails with a located error if the op has no such slot. */
Field *draft_field(Parser *p, Draft *draft, const char *slot_name);

/* One argument of a directive, when printing. `op` is NULL for a type or an attribute. */
typedef struct Part {
    const Slot *slot;
    Attr attr;     /* a property, a parameter, or a literal argument */
    Values values; /* operands or results */
    Span span;     /* regions or successors */
} Part;

#endif
