/* state.h: what the files of the printer share.
 *
 * Printing goes over the IR up to three times: a dry run finds the aliases, values get their names,
 * and then the text is written. By then the aliases are only read, and the names inside each op of
 * the root follow from the root's own. So those ops can be printed in parallel, unless they hold
 * the first mention of a distinct attribute, as those are numbered in the order of the text.
 *
 * To "spell" a term is to write it out, rather than print its alias or its stored text. */
#ifndef PITH_GRAMMAR_PRINT_STATE_H
#define PITH_GRAMMAR_PRINT_STATE_H

#include "grammar/print/printer.h"
#include "ir/support/ordered_output.h"
#include "ir/terms/elements.h"
#include "ir/verify/verifier.h"

/* When an attribute leaves out its `: type`. */
typedef enum { TYPE_ALWAYS, TYPE_UNLESS_DEFAULT, TYPE_NEVER } TypeSuffix;

typedef struct PrintState {
    Printer printer; /* first, so that state_of is a cast */
    Arena *arena;    /* lasts as long as the print */
    Attr default_dialect;
    bool is_dry_run;
    Buffer *meetings;        /* the output of a fork in the dry run */
    const Op *alias_holder;  /* the last op found with a term that may hold an alias */
    bool may_fork, is_fork;  /* see chunk.c */
    bool recording;          /* a template is being recorded, so values leave holes */
    bool checking_text;      /* inside check_stored_text */
    struct Aliases *aliases; /* NULL if none are used */
    uint32_t defined_count;  /* how many aliases have had their definitions printed */
    struct Names *names;
    const Op *lazy_root; /* if set, the regions of its ops are named only as they are printed */
    struct Templates *templates;
    uint32_t untemplated_count;
    Map distinct_numbers; /* from a distinct attribute to its number plus one; a fork only reads */
    Map resources_seen;
    Vec(const Resource *) resources; /* in the order of their first mentions */
    struct Mentions *mentions;       /* where a fork puts those instead, */
    size_t chunk;                    /* with the one that it is printing */
} PrintState;

static inline PrintState *state_of(Printer *p)
{
    return (PrintState *)p;
}

/* What the verifier has found in the op, or NULL if that may be out of date. */
static inline const Contents *known_contents(const Printer *p, const Op *op)
{
    return p->options.is_verified && op_verified(op) ? &op_verified(op)->contents : NULL;
}

/* text.c */

/* Replaces all but letters, digits and `punctuation`, and puts `_` before a leading digit. */
void put_sanitized(Buffer *out, Str name, const char *punctuation);
/* `#dialect.body` if the body can be read back so, else `#dialect<body>`. */
void put_dialect_symbol(Buffer *out, char sigil, Str dialect, Str body);

/* term.c, type.c, affine.c and location.c */

/* Writes the term out even if it has an alias. Its parts may still print as aliases. */
void spell_term(Printer *p, Attr term, TypeSuffix suffix);
/* print_attr with a choice of suffix. */
void print_term(Printer *p, Attr term, TypeSuffix suffix);
/* For a type or an op's name, whose text is stored for the next time. */
void print_stored(Printer *p, Attr term);
void spell_type(Printer *p, Type type);
void spell_declared(Printer *p, Attr term);
void spell_affine_map_or_set(Printer *p, Attr map);
void spell_affine_expr(Printer *p, Attr expr);
void spell_location(Printer *p, Attr location);
void spell_position(Printer *p, Position at);
/* The location's alias, or its text without `loc(...)` around it. */
void print_inner_location(Printer *p, Attr location);
/* ` loc(...)` if the options ask for locations. Only an op's can be an alias. */
void print_op_location(Printer *p, Loc loc);
void print_argument_location(Printer *p, Loc loc);

/* verbatim.c */

/* `op` fills the holes that are not terms, and may be NULL. */
void spell_verbatim(Printer *p, Attr text, const Op *op);
UNWINDS void print_verbatim_op(Printer *p, const Op *op);
UNWINDS void spell_unknown_type(Printer *p);
/* A type or an attribute. */
void spell_opaque(Printer *p, Attr opaque);

/* dry_run.c */

/* A term that the dry run has come to, and how it would be printed there. */
typedef struct Meeting {
    union {
        Attr term;
        Loc position; /* if it is packed */
    };
    TypeSuffix suffix;
    bool as_attr, byte_booleans;
    bool deferred; /* it is an op's location */
} Meeting;

void dry_run(Printer *p, const Op *root);
/* From now on the printer's text goes nowhere. */
void begin_dry_run(Printer *p);
/* As chunks_write_in_parallel. */
size_t dry_run_in_parallel(Printer *p, Chunks *chunks);
/* The dry run calls these in place of the print functions of the same names. */
void dry_run_type(Printer *p, Type type);
void dry_run_attr(Printer *p, Attr attr, TypeSuffix suffix);
void dry_run_op(Printer *p, const Op *op);
void dry_run_generic_op(Printer *p, const Op *op);
void dry_run_block_start(Printer *p, const Block *block, unsigned region_flags);
void dry_run_argument(Printer *p, const Value *argument);

/* alias.c */

/* Does a dry run of printing `root`, and numbers the aliases that it meets. */
void find_aliases(Printer *p, const Op *root);
void visit_meeting(Printer *p, Meeting meeting);
/* Before each visit to the first of these. */
void prefetch_meetings(Printer *p, const Meeting *meetings, size_t count);
/* Deferred aliases are defined after the root op, and the others before it. */
void print_alias_definitions(Printer *p, bool deferred);
/* Whether the term has an alias whose definition has been printed. */
bool has_defined_alias(Printer *p, Attr term);
/* Prints the term's alias even if that is not yet defined. False if it has none. */
bool print_any_alias(Printer *p, Attr term);
bool print_location_alias(Printer *p, Loc loc);

/* names.c */

/* Names the values and blocks in `scope`, which is or holds the op that will be printed. */
void name_values(Printer *p, const Op *scope, const Op *printed);
/* Whether it is an op of `lazy_root` whose regions are named only as they are printed. */
bool awaits_names(Printer *p, const Op *op);
/* Names the values inside such an op, and forgets those inside the previous one. */
void name_regions_of(Printer *p, const Op *op);
/* Makes such an op with one region the new `lazy_root`, and names the ops directly in it. */
void enter_lazy_root(Printer *p, const Op *op);
void leave_lazy_root(Printer *p);

/* value.c */

/* `%0:2 = `. */
void print_result_names(Printer *p, const Op *op);

/* template.c */

/* Prints what print_op_syntax would, if there is a template for the op. Otherwise false. */
bool print_from_template(Printer *p, const Op *op);
void record_hole(Printer *p, const Value *value);

/* chunk.c */

/* The lines between the region's braces. */
void print_region_lines(Printer *p, const Region *region, unsigned flags);
typedef void ChunkPrinter(Printer *p, const void *data, size_t index);
/* Prints all chunks in order, on several threads if they are enough work. */
void print_in_chunks(Printer *p, ChunkPlanner *plan, ChunkPrinter *print, void *data);
/* Makes a fork abandon its chunk. Call it before printing what depends on the earlier text. */
void require_main_printer(Printer *p);

/* op.c and users.c */

/* The block's header, if it needs one. `p->indent` is that of the block's ops. */
void print_block_start(Printer *p, const Block *block, unsigned region_flags);
/* print_op_line and a newline. */
void print_op_in_block(Printer *p, const Op *op);
/* The op with its indentation, result names and location. */
void print_op_line(Printer *p, const Op *op);
/* In custom or generic form, from its name on. */
void print_op_syntax(Printer *p, const Op *op);
/* The block's terminator if the flags leave it out, else NULL. */
const Op *first_hidden_op(const Block *block, unsigned region_flags);
void print_successors_in(Printer *p, const Op *op, Span span);
void print_op_users(Printer *p, const Op *op);
void print_argument_users(Printer *p, const Block *block);

/* resource.c */

/* The resources that forks have printed. Start with `{arena}`, which no other thread may use. */
typedef struct Mentions {
    Arena *arena;
    Vec(struct Mention) all;
} Mentions;

/* Lists it for the end of the file. */
void mention_resource(Printer *p, const Resource *resource);
/* Does that for the mentions in the first chunks. */
void take_mentions(Printer *p, Mentions *mentions, size_t chunk_count);
/* `{-# ... #-}`, if anything belongs there. */
void print_resources(Printer *p, Attr groups);

#endif
