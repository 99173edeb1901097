/* tblgen.h: find .td files, and have llvm-tblgen turn each into JSON. */
#ifndef PITH_TOOLS_IMPORT_TBLGEN_H
#define PITH_TOOLS_IMPORT_TBLGEN_H

#include "tools/import/records.h"

typedef struct Input {
    const char *path;
    bool was_named; /* and not just found in a folder */
} Input;

typedef struct Tblgen {
    const char *program; /* NULL for the newest on the PATH */
    List flags;
    List inputs;
} Tblgen;

/* A file, or a folder with all .td files under it. */
void tblgen_add_path(Tblgen *tblgen, const char *path);
/* Calls `take` in the order of the inputs. The dump is freed afterwards. */
void tblgen_run(Tblgen *tblgen, void (*take)(void *user, const Input *input, json_t *dump),
                void *user);

#endif
