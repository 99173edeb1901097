/* dialect.h: load dialect files, and find what they declare.
 *
 * A bundled file is read when its dialect is first named, and each declaration in it is resolved
 * when first used. A user's file is resolved whole, so that its mistakes show when it loads. */
#ifndef PITH_GRAMMAR_DIALECT_H
#define PITH_GRAMMAR_DIALECT_H

#include "grammar/parser.h"
#include "ir/hook.h"

/* Connects a new context to the printer and to the bundled dialects. */
void grammar_install(Context *ctx, const Bundle *bundle);

/* A mistake is reported where it stands, and unwinds. The text is copied. */
Dialect *dialect_load(Context *ctx, const Source *source);

/* NULL if the dialect declares no such type or attribute. */
const TermDef *dialect_term(Context *ctx, Dialect *dialect, Str name, bool is_type);
/* The full names of its ops, as strings. */
AttrVec dialect_op_names(Arena *arena, const Dialect *dialect);
/* The names of the bundled and the loaded dialects, sorted. */
AttrVec dialect_names(Context *ctx, Arena *arena);
/* The known op that a misspelt full name may have meant. */
Suggestion suggest_op(Context *ctx, Arena *arena, Str name);

#endif
