/* function_names.h: the names that TensorFlow gives the functions that it makes from regions. */
#ifndef PITH_PASSES_TF_FUNCTION_NAMES_H
#define PITH_PASSES_TF_FUNCTION_NAMES_H

#include "passes/manager/pass.h"

/* Start with `{.pass = pass, .module = module}`. */
typedef struct Namer {
    Pass *pass;
    Op *module;
    Table counts;
    unsigned next_suffix;
} Namer;

/* `wanted` the first time, and then with 1, 2... after it. */
const char *name_numbered(Namer *namer, const char *wanted);
/* The name of the graph's node if the location has it, or else of the op; numbered. */
const char *name_of_node(Namer *namer, const Op *op);
/* `wanted`, with a suffix if the module has such a symbol. All names share one count. */
Attr name_for_function(Namer *namer, const char *wanted);

#endif
