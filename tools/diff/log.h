/* log.h: show what each pass changed, from the dumps in a log. */
#ifndef PITH_TOOLS_DIFF_LOG_H
#define PITH_TOOLS_DIFF_LOG_H

#include "tools/diff/report.h"

/* `input` is what the first pass was given, or NULL. False if a dump could not be read. */
bool report_log(Style *style, Tool *tool, const char *path, pith_module *input);

#endif
