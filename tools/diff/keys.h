/* keys.h: hash what matters of each line, and of each helper as a whole. */
#ifndef PITH_TOOLS_DIFF_KEYS_H
#define PITH_TOOLS_DIFF_KEYS_H

#include "tools/diff/listing.h"

/* The line of an op, with the keys that need no other line. Its references go to the unit. */
Line op_line(Unit *unit, const pith_op *op, unsigned depth);
Line block_line(const Unit *unit, const pith_block *block, unsigned depth, size_t region,
                size_t number);
/* Sets the other keys, and the structure of helpers, once the whole module is listed. */
void finish_keys(Unit *root);

#endif
