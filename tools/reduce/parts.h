/* parts.h: keep a large module as several small ones, so that a cut costs only what it touches. */
#ifndef PITH_TOOLS_REDUCE_PARTS_H
#define PITH_TOOLS_REDUCE_PARTS_H

#include "tools/common/tool.h"

/* A valid module with the root of the whole, and a run of the ops that are directly in that. */
typedef struct Part {
    pith_module *module;
    const char *text; /* belongs to the module */
    size_t size;
    UT_array owners; /* for the cut under way: see list_owners */
} Part;
typedef UT_array Parts;

#define for_each_part(part, parts) for (Part *part = NULL; (part = utarray_next(parts, part));)

/* Takes the module, which may be NULL. A part that could not be printed has no text. */
Part part_of(pith_module *module, unsigned print_flags);
void part_destroy(Part *part);
void parts_destroy(Parts *parts);
size_t count_ops(const pith_op *root);

/* Copies of the runs of ops that do not refer to each other. None if there are not several. The
 * flags must have PITH_PRINT_LOCAL_SCOPE, since each part would give its aliases the same names. */
Parts parts_split(const Part *whole, unsigned print_flags);
/* Replaces the characters in `text` by those of the whole, with no NUL. */
void parts_join(const Parts *parts, UT_array *text);

#endif
