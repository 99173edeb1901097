/* formats.h: the `assemblyFormat` of an op, a type or an attribute as a `format` statement. */
#ifndef PITH_TOOLS_IMPORT_FORMATS_H
#define PITH_TOOLS_IMPORT_FORMATS_H

#include "tools/import/records.h"

/* NULL if it has none. If C++ has a part in its syntax, `missing` says which. */
const char *format_statement(const Record *record, const char **missing);
/* Whether the op's format names the slot. */
bool format_mentions(const Record *op, const char *slot);
/* Whether it may leave out the slot's type. */
bool format_omits_type(const Record *op, const char *slot);

#endif
