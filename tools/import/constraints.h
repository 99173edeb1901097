/* constraints.h: the constraints and enums of ODS, declared in a dialect's file when first used. */
#ifndef PITH_TOOLS_IMPORT_CONSTRAINTS_H
#define PITH_TOOLS_IMPORT_CONSTRAINTS_H

#include "tools/import/tests.h"

/* A TEST_IS, whose constraint a format writes as MLIR would. If it needs a declaration and has no
 * name of its own, it is called `name`. */
Test constraint_of(Dialect *dialect, const Record *constraint, const char *name);
/* The enum that an attribute or a property holds, or NULL. */
const Record *enum_within(const Record *constraint);
/* Whether a dialect file can give each case its keyword. It is true of NULL. */
bool enum_has_syntax(const Record *enumeration);
const char *enum_name(Dialect *dialect, const Record *enumeration);

#endif
