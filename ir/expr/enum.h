/* enum.h: what an `enum` or a `flags` declaration says. */
#ifndef PITH_IR_EXPR_ENUM_H
#define PITH_IR_EXPR_ENUM_H

#include "ir/support/buffer.h"
#include "ir/terms/attr.h"

typedef struct EnumCase {
    Attr name;
    uint64_t value;
} EnumCase;

/* Its values are integer attributes of `type`. */
typedef struct EnumDef {
    Attr name;
    Attr full_name; /* as MLIR's errors spell it: `::mlir::dialect::Name` */
    Type type;
    Vec(EnumCase) cases;
    Attr separator; /* what is printed between flags; NULL if the cases exclude each other */
} EnumDef;

/* These give NULL if there is no such case. */
const EnumCase *enum_case_named(const EnumDef *enumeration, Str name);
const EnumCase *enum_case_of(const EnumDef *def, uint64_t bits);
/* `|` or `,`. */
char enum_separator(const EnumDef *def);
/* Adds the case that `text` names to `value`, or each flag of a list. False if one is unknown. */
bool enum_add_text(const EnumDef *def, Str text, uint64_t *value);
void put_enum_flags(Buffer *out, const EnumDef *def, uint64_t value);

#endif
