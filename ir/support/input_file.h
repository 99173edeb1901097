/* input_file.h: get the text of a file or of standard input into memory, with a NUL after it. */
#ifndef PITH_IR_SUPPORT_INPUT_FILE_H
#define PITH_IR_SUPPORT_INPUT_FILE_H

#include "ir/support/source.h"
#include <sys/stat.h>

/* "-" is standard input. It is an error if the file changes meanwhile. */
UNWINDS Source input_read(Arena *arena, const char *path);
/* Returns 0, or the errno that kept it from reading. "-" is a name like any other here. */
int file_try_read(Arena *arena, const char *path, Str *text);
bool file_has_changed(int descriptor, const struct stat *before);

#endif
