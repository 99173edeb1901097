/* cpp.h: take apart the snippets of C++ in .td files. */
#ifndef PITH_TOOLS_IMPORT_CPP_H
#define PITH_TOOLS_IMPORT_CPP_H

#include "tools/import/text.h"

/* One spelling for each snippet, which the other functions expect. It has no blanks, comments,
 * `llvm::`, leading `::` or arguments that are the MLIRContext, and has templates as `isa[T]`. */
const char *cpp_tidy(const char *code);
/* Without the parentheses around the whole. */
const char *cpp_bare(const char *code);
/* The parts between those operators that no bracket encloses. */
List cpp_split(const char *code, const char *separator);
/* Whether it is one string, which means the same in a dialect file. */
bool cpp_is_plain_string(const char *code);

enum { HOLE_LIMIT = 4 };
typedef const char *Holes[HOLE_LIMIT];

/* In the pattern, `%` stands for an expression, `*` for a list of none or more, and `@` for a name
 * or a number. */
bool cpp_match(const char *code, const char *pattern, const char **holes);

#endif
