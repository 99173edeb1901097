/* input.h: get the text of a file or of standard input into memory, with a NUL after it. */
#ifndef PITH_API_INPUT_H
#define PITH_API_INPUT_H

#include "grammar/parser.h"

/* Start with `{0}`, and call input_close even if the call that opened it unwound. */
typedef struct Input {
    Source source;
    void *mapping;
    size_t mapping_size;
    int descriptor; /* while it is being read; 0 needs no closing */
} Input;

/* "-" is standard input. Small inputs go in the arena. Returns 0, or an errno. */
int input_try(Input *input, Arena *arena, const char *path);
/* The same, but a failure is reported and unwinds. */
const Source *input_open(Input *input, Arena *arena, const char *path);
/* The same with all the text in the arena, so that there is nothing to close. */
Source input_read(Arena *arena, const char *path);
/* Lets the system take back the pages of a mapped file. The text stays readable. */
void input_release_pages(const Input *input);
void input_close(Input *input);

#endif
