/* output.h: write the files, and say what they hold. Each function takes a list of Dialect. */
#ifndef PITH_TOOLS_IMPORT_OUTPUT_H
#define PITH_TOOLS_IMPORT_OUTPUT_H

#include "tools/import/catalog.h"

/* Writes none if one would replace a file that is not the tool's own. */
void write_dialects(List dialects, const char *folder);
/* Loads what was written, and so the user's additions too. */
bool load_written(pith_context *context, List dialects, const char *folder);
void print_summary(List dialects);

#endif
