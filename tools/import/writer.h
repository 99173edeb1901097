/* writer.h: the declarations of a dialect file, and their text.
 *
 * A declaration carries weaker forms of itself, for when pith refuses a line of it. */
#ifndef PITH_TOOLS_IMPORT_WRITER_H
#define PITH_TOOLS_IMPORT_WRITER_H

#include "tools/import/text.h"
#include <stdio.h>

/* In the order of the file. */
typedef enum { ENUMS, TYPES, ATTRIBUTES, CONSTRAINTS, OPS, ENCODINGS, SECTION_COUNT } Section;

/* What can be left out. The summary counts declarations by these. */
typedef enum {
    OMIT_SYNTAX,
    OMIT_CHECK,
    OMIT_EFFECTS,
    OMIT_DEFAULT,
    OMIT_TRAIT,
    OMIT_FOLD,
    OMISSION_COUNT
} Omission;

typedef struct Statement {
    const char *text;   /* without its `;`; NULL once it is dropped */
    const char *weaker; /* takes its place if it is refused; NULL drops it */
    Omission omission;  /* what is lost then */
    unsigned last_line;
} Statement;

typedef struct Declaration {
    const char *summary;
    Statement head; /* what comes before the body */
    List body;
    /* The whole declaration in the form that says least, for when the head has no weaker one. */
    const char *fallback;
    bool has_fallen_back;
    List notes;         /* on what was left out */
    unsigned omissions; /* a bit for each kind */
    unsigned first_line, last_line;
} Declaration;

typedef struct File {
    const char *name, *summary;
    List traits;
    List sections[SECTION_COUNT];
} File;

/* How each file that the tool writes starts. */
#define IMPORT_MARK "// Written by pith-import"

Declaration *file_declare(File *file, Section section, const char *summary);
Statement *add_statement(Declaration *declaration, Omission omission, const char *statement);
void leave_out(Declaration *declaration, Omission omission, const char *what);
void fall_back(Declaration *declaration, const char *reason);

/* Notes the lines of each declaration. The caller frees the text. */
char *file_text(File *file, bool with_ops);
/* Weakens what stands at that line of the last text. False if nothing weaker can be said. */
bool file_weaken(File *file, unsigned line, const char *reason);

#endif
