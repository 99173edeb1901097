/* check.h: load the files through pith before they are written. */
#ifndef PITH_TOOLS_IMPORT_CHECK_H
#define PITH_TOOLS_IMPORT_CHECK_H

#include "tools/import/catalog.h"

/* Weakens declarations until the dialects load with no warning. Only the ops of `focus` are loaded,
 * and it may be NULL. */
void check_dialects(List dialects, const Dialect *focus);

#endif
