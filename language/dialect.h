/* dialect.h: load dialect files, and find what they declare.
 *
 * A bundled file is read when its dialect is first named, and each declaration in it is resolved
 * when first used. A user's file is resolved whole, so that its mistakes show when it loads. */
#ifndef PITH_LANGUAGE_DIALECT_H
#define PITH_LANGUAGE_DIALECT_H

#include "grammar/parse/parser.h"
#include "ir/expr/hook.h"

/* Connects a new context to the printer and to the bundled dialects. */
void dialects_init(Context *ctx, const Bundle *bundle);

/* Loads users' files, in any order, with the rules beside them: all or none. Texts are copied. */
UNWINDS void dialects_load(Context *ctx, const Source *sources, size_t count);
/* A dialect that is named from now on, and is not bundled, may be NAME.dialect in this folder. */
void dialect_add_path(Context *ctx, Str folder);

/* The full names of its ops, as strings. */
AttrVec dialect_op_names(Arena *arena, const Dialect *dialect);
/* The constraint of "dialect.name", if that is an `enum` or a `flags` declaration; else NULL. */
const struct Constraint *enum_named(Context *ctx, Str name);
/* The names of the bundled and the loaded dialects, sorted. */
AttrVec dialect_names(Context *ctx, Arena *arena);
/* The known op that a misspelt full name may have meant. */
Suggestion suggest_op(Context *ctx, Arena *arena, Str name);
bool dialect_is_bundled(Context *ctx, Str name);

#endif
