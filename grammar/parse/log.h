/* log.h: find the IR dumps in the log of a compiler, as --mlir-print-ir-after-all writes it. */
#ifndef PITH_GRAMMAR_PARSE_LOG_H
#define PITH_GRAMMAR_PARSE_LOG_H

#include "ir/support/source.h"

/* All its strings are slices of the log, and are empty if the log does not say. */
typedef struct Dump {
    Source source;   /* from its banner on, with no NUL after it */
    Str title, pass; /* such as "CSE" and "cse" */
    Str symbol;      /* what the pass ran on, without `@` or quotes */
    bool is_before, has_failed;
    bool is_of_module; /* the pass ran on a module */
} Dump;

/* Takes the next dump from `rest`, and skips any other text before it. False if none is left. */
bool log_next_dump(Source *rest, Dump *dump);
/* Whether one of the comments that start the text is the banner of a dump. */
bool starts_with_banner(Str text);

#endif
