/* show.h: write the lines of the report. */
#ifndef PITH_TOOLS_DIFF_SHOW_H
#define PITH_TOOLS_DIFF_SHOW_H

#include "tools/diff/listing.h"

/* Start with `{colour}`, and keep it for all the dumps of a log. */
typedef struct Style {
    bool colour;
    bool found;       /* a difference has been printed */
    const char *pass; /* the one that was named last, where it stands in its banner */
} Style;

/* Names the pass that took the unit to its state in the dump, unless it was named last. */
void show_pass(Style *style, const Unit *unit, const pith_dump *dump);
/* A heading such as `@a::@b`. Either unit may be NULL. */
void show_unit(bool colour, const Unit *before, const Unit *after);
void show_heading(bool colour, const char *name);
/* `sign` is `-` or `+`. */
void show_line_start(bool colour, char sign, unsigned depth);
void show_line_end(bool colour);
/* For text from the input. A byte that is not printable, or ends the line, is written as `\1B`. */
void show_text(const char *text, size_t size);

#endif
