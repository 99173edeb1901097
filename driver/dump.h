/* dump.h: print the IR before and after passes. */
#ifndef PITH_DRIVER_DUMP_H
#define PITH_DRIVER_DUMP_H

#include "driver/flags.h"
#include "ir/support/output_file.h"

typedef struct Dumper {
    Context *ctx;
    const Flags *flags;
    Arena *arena;
    const Module *module;
    Map path_counts; /* a folder's path to how many ops have had it */
    Map folders;     /* op to Folder, in the IR's arena; empty it for new IR */
    Output output;   /* the file being written */
} Dumper;

bool dumps_wanted(const DumpFlags *flags);
UNWINDS void dump_around_pass(Dumper *dumper, const PassInfo *info, Op *root, Moment moment);

#endif
