/* draft.h: what a format has read of an op, a type or an attribute, before that is made.
 *
 * A Draft has one Field for each slot. The interpreter then infers the missing types, resolves the
 * names, sets segment sizes, adds implicit terminators and makes the op. A directive gets the
 * fields that its arguments name; `$x` and `type($x)` give the same one. */
#ifndef PITH_GRAMMAR_PARSE_DRAFT_H
#define PITH_GRAMMAR_PARSE_DRAFT_H

#include "grammar/parse/parser.h"
#include "ir/expr/hook.h"

/* Its lists grow in the parser's scratch arena. */
typedef struct Field {
    const Slot *slot;
    Attr attr;          /* a property, a parameter, or a literal argument */
    ValueNameVec names; /* operands */
    AttrVec types;      /* of operands or results */
    RegionVec regions;
    BlockVec successors;
    IntVec sizes; /* of each list of operands, if the slot is a list of lists */
} Field;

typedef struct Draft {
    const OpDef *def; /* NULL while a type or an attribute is read */
    const Layout *layout;
    uint32_t depth;       /* how many stripped types or attributes it is inside */
    const char *position; /* of the op's name */
    Loc loc;
    Field *fields;   /* by slot number */
    Attr attributes; /* what `attr-dict` read; it may hold properties too */
    Op *loc_source;  /* if set, the op takes the location of this op inside it */
} Draft;

/* Fails with a located error if the op has no such slot. */
Field *draft_field(Parser *p, Draft *draft, const char *slot_name);
Field *draft_common_field(Parser *p, Draft *draft, CommonName name);
/* For a directive with no arguments: all operands, results, regions or successors as one list,
 * in place of the fields of their slots. */
Field *draft_whole(Draft *draft, SlotKind kind);

/* An expression over what has been read so far. Types stand in for operands and results. */
Datum draft_eval(Parser *p, Draft *draft, const Expr *expr);

void field_add_types(Parser *p, Field *field, Types types);
/* `(inputs) -> results`. */
void parse_functional_type(Parser *p, Field *inputs, Field *results);
/* A property or a parameter, as `$name` reads it. */
Attr parse_in_form(Parser *p, const Draft *draft, const Slot *slot);

/* Errors that formats and directives share, in MLIR's words. */
_Noreturn void fail_type_count(Parser *p, const char *position, size_t operands, size_t types);
_Noreturn void fail_attr_kind(Parser *p, const char *position);

#endif
