/* source.h: text to read, and where it comes from. */
#ifndef PITH_IR_SUPPORT_SOURCE_H
#define PITH_IR_SUPPORT_SOURCE_H

#include "ir/support/base.h"

/* Text to read. `text.data[text.size]` must be a readable NUL. */
typedef struct Source {
    Str name;
    Str text;
    uint32_t line, column;       /* where the text starts in its file; 0 and 0 for the whole file */
    const struct Lifted *lifted; /* see grammar/parse/lifted.h; mostly NULL */
} Source;

/* Drops the text before `position`, and counts the lines and columns in it. */
void source_advance(Source *source, const char *position);

#endif
