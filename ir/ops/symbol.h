/* symbol.h: ops that have a name, the tables that hold them, and references to them. */
#ifndef PITH_IR_OPS_SYMBOL_H
#define PITH_IR_OPS_SYMBOL_H

#include "ir/ops/definition.h"

typedef enum { VISIBILITY_PUBLIC, VISIBILITY_NESTED, VISIBILITY_PRIVATE } Visibility;

/* The `sym_name` string of any op, or NULL. */
Attr symbol_name(const Op *op);
Visibility symbol_visibility(const Op *op);
void symbol_set_visibility(Context *ctx, Op *op, Visibility visibility);

/* An op with one region that pith knows nothing of. */
bool op_may_be_symbol_table(const Op *op);
/* It is a symbol table or may be one. */
bool op_is_symbol_scope(const Op *op);
/* The nearest such op around this one; NULL if there is none. */
Op *symbol_scope(const Op *op);
/* Its name, or for an op of unknown syntax the first symbol that it mentions, as a string. */
Attr symbol_possible_name(const Op *op);
/* A unit attribute such as `dialect.marker` puts a table under the rules of that dialect. This is
 * the check that the attribute of that index asks for, or NULL. */
const struct Hook *symbol_table_marker(Context *ctx, const Op *table, size_t attribute);
/* The attribute of a table that holds only some of its symbols, such as one function from a log.
 * The absent ones may be anything, and may refer to those that are there. */
#define PARTIAL_TABLE "pith.partial"
bool symbol_table_is_partial(const Op *table);
/* It is not public, and nothing outside `root` can refer to it. */
bool symbol_is_hidden(const Op *symbol, const Op *root);

/* An index of symbol tables, each built when first asked. Start with `{.arena = arena}`, and
 * tell it of symbols that come and go. */
typedef struct Symbols {
    Arena *arena;
    const Op *root; /* no search goes further out, where other threads may be at work; or NULL */
    Map tables, suffixes;
    const struct Symbols *outer; /* may be NULL; tables that it has indexed are only read */
    Map interned;                /* for rules: from the properties that one asked for, to the op */
    size_t renamed;              /* the next suffix for such an op */
    bool has_duplicates;         /* some table had two symbols of one name when it was indexed */
} Symbols;

/* Builds the table's index now, so that threads can share it through `outer`. */
void symbols_index(Symbols *symbols, const Op *table);
/* The op of this table that has the name, which is a string. */
Op *symbols_find(Symbols *symbols, const Op *table, Attr name);
/* That op, or else the first op of unknown syntax that may define the name. */
Op *symbols_find_possible(Symbols *symbols, const Op *table, Attr name);
/* The next op of unknown syntax that may define the same name as this one, or NULL. */
Op *symbols_next_possible(Symbols *symbols, const Op *op);

/* These three resolve a reference that `user` holds, by one search: see symbol.c. */

/* Appends every op that it may name, the nearest first. Keep them all. */
void symbols_resolve_all(Symbols *symbols, const Op *user, Attr reference, Arena *arena,
                         OpVec *targets);
/* The op that it names beyond doubt, or NULL. Only then may the two be changed together. */
Op *symbols_resolve(Symbols *symbols, const Op *user, Attr reference);
/* For the verifier: the nearest op that has the name. Tables around the nearest one count only if
 * `outward`. */
Op *symbols_lookup(Symbols *symbols, const Op *user, Attr reference, bool outward);

/* For an op that is in its table's block. */
void symbols_add(Symbols *symbols, Op *symbol);
/* Before it moves or gets another name. One that is erased goes by itself. */
void symbols_remove(Symbols *symbols, const Op *symbol);
bool symbols_has_index(const Symbols *symbols, const Op *table);
/* Forgets all tables, and empties the arena. */
void symbols_clear(Symbols *symbols);
/* `wanted` if the table lacks it, else with the first free suffix of `_0`, `_1`... */
Attr symbols_free_name(Symbols *symbols, const Op *table, Str wanted);

static inline bool op_mentions_symbols(const Op *op)
{
    return (op->properties && op->properties->flags & TERM_HAS_SYMBOL) ||
           (op->attributes && op->attributes->flags & TERM_HAS_SYMBOL) ||
           op_has(op, TRAIT_NAMES_SYMBOL);
}

/* The references in the op's own properties and attributes, at any depth. Those in the body of an
 * attribute of an unregistered dialect count too. */
AttrVec op_references(Arena *arena, const Op *op);
/* Appends every op that one of them may name. */
void op_symbol_targets(Symbols *symbols, Arena *arena, const Op *op, OpVec *targets);
/* Whether one of those references names nothing. */
bool op_names_absent_symbol(Symbols *symbols, Arena *arena, const Op *op);

#endif
