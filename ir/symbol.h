/* symbol.h: ops that have a name, the tables that hold them, and references to them. */
#ifndef PITH_IR_SYMBOL_H
#define PITH_IR_SYMBOL_H

#include "ir/op.h"

typedef enum { VISIBILITY_PUBLIC, VISIBILITY_NESTED, VISIBILITY_PRIVATE } Visibility;

/* The `sym_name` string of any op, or NULL. */
Attr symbol_name(const Op *op);
Visibility symbol_visibility(const Op *op);
void symbol_set_visibility(Context *ctx, Op *op, Visibility visibility);

/* One region and an unregistered dialect: MLIR takes that for a table that it cannot see into. */
bool op_may_be_symbol_table(const Op *op);
/* The op itself or the nearest symbol table around it. NULL if an op that may be one is nearer. */
Op *nearest_symbol_table(const Op *op);

/* The nearest table around the op, up to `root`, passing over ops that only may be tables. */
Op *symbol_table_around(const Op *op, const Op *root);
/* It is not public, and nothing outside `root` can refer to it. */
bool symbol_is_hidden(const Op *symbol, const Op *root);

/* An index of symbol tables, each built when first asked. Start with `{.arena = arena}`, and
 * tell it of symbols that come and go. */
typedef struct Symbols {
    Arena *arena;
    Map tables, suffixes;
    const struct Symbols *outer; /* may be NULL; tables that it has indexed are only read */
    bool has_duplicates;         /* some table had two symbols of one name when it was indexed */
} Symbols;

/* Builds the table's index now, so that threads can share it through `outer`. */
void symbols_index(Symbols *symbols, const Op *table);
/* `name` is a string. */
Op *symbols_find(Symbols *symbols, const Op *table, Attr name);
/* `reference` is a symbol attribute, maybe nested. NULL if it names nothing. */
Op *symbols_resolve_in(Symbols *symbols, const Op *table, Attr reference);
/* The same in the nearest table around `user`. */
Op *symbols_resolve(Symbols *symbols, const Op *user, Attr reference);
/* For the verifier: an op around `user` that only may be a table is searched, and then passed. */
Op *symbols_resolve_leniently(Symbols *symbols, const Op *user, Attr reference);
/* For an op that is in its table's block. */
void symbols_add(Symbols *symbols, Op *symbol);
/* `wanted` if the table lacks it, else with the first free suffix of `_0`, `_1`... */
Attr symbols_free_name(Symbols *symbols, const Op *table, Str wanted);

static inline bool op_mentions_symbols(const Op *op)
{
    return (op->properties && op->properties->flags & TERM_HAS_SYMBOL) ||
           (op->attributes && op->attributes->flags & TERM_HAS_SYMBOL);
}

/* Appends the references at any depth of the op's own properties and attributes. Those in the
 * body of an attribute of an unregistered dialect count too. */
void op_symbol_references(Arena *arena, const Op *op, AttrVec *references);

#endif
