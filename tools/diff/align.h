/* align.h: decide which line of one function stands for which line of the other. */
#ifndef PITH_TOOLS_DIFF_ALIGN_H
#define PITH_TOOLS_DIFF_ALIGN_H

#include "tools/diff/listing.h"

/* Sets `partner` in the lines of both. Pairs never cross. */
void align_units(Unit *a, Unit *b);
void unalign_unit(Unit *unit);

#endif
