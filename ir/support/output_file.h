/* output_file.h: write a file so that it is either replaced whole or left as it was. */
#ifndef PITH_IR_SUPPORT_OUTPUT_FILE_H
#define PITH_IR_SUPPORT_OUTPUT_FILE_H

#include "ir/support/buffer.h"
#include <sys/types.h>

/* Start with `{0}`, and call output_close even if the call that opened it unwound. It must not
 * move once open. */
typedef struct Output {
    Buffer buffer;
    const char *path;
    const char *target; /* the regular file to replace; NULL if bytes go straight out */
    int descriptor;
    bool owns_descriptor;
    off_t size, reserved; /* how much is written, and how much has space on the disk */
    int problem;          /* the errno of the first write that failed */
} Output;

/* "-" is standard output. */
UNWINDS Buffer *output_open(Output *output, Arena *arena, const char *path);
/* Whether a commit would change a regular file that exists: the one at `path`, where "-" is
 * standard input, or any if `path` is NULL. */
bool output_would_replace(const Output *output, const char *path);
/* Flushes, and puts a regular file in its place. */
UNWINDS void output_commit(Output *output);
/* Without a commit, a regular file is left as it was. */
void output_close(Output *output);

/* Returns 0, or an errno. */
int write_all(int descriptor, const char *data, size_t size);

#endif
