/* bytecode.h: read and write MLIR's binary form. docs/bytecode.md says what is covered. */
#ifndef PITH_GRAMMAR_BYTECODE_BYTECODE_H
#define PITH_GRAMMAR_BYTECODE_BYTECODE_H

#include "grammar/parse/parser.h"
#include "ir/support/buffer.h"

enum { BYTECODE_VERSION = 6 };

/* Opens a module for bytecode or for text, and does not verify it. */
UNWINDS Module read_module(Context *ctx, const Source *source, const ParseOptions *options);

typedef struct BytecodeOptions {
    unsigned version;
    bool without_blobs; /* resources keep only their names */
} BytecodeOptions;

/* The module must be valid. Nothing is written if this unwinds for a part that has no such form. */
UNWINDS void write_bytecode(Context *ctx, Buffer *out, const Module *module,
                            BytecodeOptions options);

#endif
