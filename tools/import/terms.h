/* terms.h: declare a dialect, with its types, attributes and enums. */
#ifndef PITH_TOOLS_IMPORT_TERMS_H
#define PITH_TOOLS_IMPORT_TERMS_H

#include "tools/import/catalog.h"

void declare_terms(Dialect *dialect);
/* `kind name`, where dots need no quotes. */
const char *declaration_start(const char *kind, const char *name);

#endif
