/* analysis.h: keep a module's analyses right while the host edits it. */
#ifndef PITH_API_ANALYSIS_H
#define PITH_API_ANALYSIS_H

#include "api/handles.h"

/* Before the op moves, goes, or gets another attribute or successor. */
void analyses_forget_op(pith_module *module, const Op *op);
/* After that, and for a new op. */
void analyses_note_op(pith_module *module, Op *op);
/* When a block comes or goes. */
void analyses_forget_region(pith_module *module, const Region *region);
void analyses_drop(pith_module *module);

#endif
