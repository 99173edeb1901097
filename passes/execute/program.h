/* program.h: run a function of a module on constants.
 *
 * This is where the interpreter meets rules, which give a user's op its meaning if it declares
 * none: a rule that lowers the op is applied before the run, and a fold each time that it runs. */
#ifndef PITH_PASSES_EXECUTE_PROGRAM_H
#define PITH_PASSES_EXECUTE_PROGRAM_H

#include "ir/ops/module.h"
#include "ir/run/array.h"

/* For MachineOptions.fold: by the folds of every user's rules, and then by the dialect's. */
bool fold_by_rules(Arena *arena, const Op *op, const Attr *constants, Folded *results);

/* The function of that name in the root, or the root itself. NULL after reporting that there is
 * none. */
const Op *find_entry_point(Context *ctx, const Op *root, Str name);

typedef struct Invocation {
    Str name;
    Attrs arguments; /* a dense tensor stands for a memref too, and an array for a tuple */
    RunLimits limits;
    Buffer *output; /* for what the program prints */
} Invocation;

/* An array with a constant for each result, likewise. NULL after reporting why the run stopped, or
 * that a result is poison. The module must be valid, and is not changed. */
UNWINDS Attr program_run(Context *ctx, const Module *module, const Invocation *invocation);

/* An argument or a result that need not be interned. It is a tuple unless it has one of the two. */
typedef struct Data {
    Type type;         /* of a number, or of a static shape */
    const char *bytes; /* one element or all, aligned as a term's are */
    size_t size;
    Attr constant;
    const struct Data *items;
    size_t count;
} Data;

/* The same on a tuple, in place of the invocation's arguments. It gives a tuple in the arena, which
 * takes over the memory of the run, so that the elements need no copy. */
UNWINDS const Data *program_run_data(Arena *arena, const Module *module,
                                     const Invocation *invocation, Data arguments);

#endif
