/* report.h: print the differences between two units that have been paired. */
#ifndef PITH_TOOLS_DIFF_REPORT_H
#define PITH_TOOLS_DIFF_REPORT_H

#include "tools/diff/show.h"

/* With all the units inside them. `after` may be a new unit, which has no partner. */
void report_differences(Style *style, const Unit *after);
void report_gone(Style *style, const Unit *unit, const Listing *later);

#endif
