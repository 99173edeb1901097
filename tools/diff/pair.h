/* pair.h: decide which unit of one module stands for which unit of the other. */
#ifndef PITH_TOOLS_DIFF_PAIR_H
#define PITH_TOOLS_DIFF_PAIR_H

#include "tools/diff/listing.h"

/* Makes them partners, and pairs their lines and the units inside them. */
void pair_units(Unit *before, Unit *after);
/* Forgets all that in one of the two, so that it can be paired again. */
void unpair_unit(Unit *unit);
/* Whether that reference of a paired line of `before` means what its partner's does. */
bool is_same_reference(const Unit *before, const Line *line, size_t index);

#endif
