/* names.h: how the SSA name of a value is kept, for the files that make names and print them. */
#ifndef PITH_GRAMMAR_PRINT_NAMES_H
#define PITH_GRAMMAR_PRINT_NAMES_H

#include "grammar/print/state.h"

/* A value's mark holds its name: one of these in the low bits, and above them a number, or for
 * MARK_TEXT an index into `text_names`. */
typedef enum { MARK_NUMBER, MARK_NUMBERED_GROUP, MARK_ARGUMENT, MARK_TEXT } MarkKind;
enum { MARK_BITS = 2 };
#define MARK_UNKNOWN UINT32_MAX
#define MARK_SHADOW (MARK_UNKNOWN - (1 << MARK_BITS)) /* see ir/ops/verbatim.h */
#define ALREADY_NAMED UINT32_MAX /* the mark of an op that has no place in `starts` */
#define UNLINKED UINT32_MAX

/* A name that is not just `%3` or `%arg3`, and the results that share it. */
typedef struct TextName {
    uint32_t offset, size; /* in `text`, without the `%` */
    uint32_t hash;
    uint32_t next; /* in its bucket, as an index plus one; UNLINKED if it is not in the table */
    Span results;
} TextName;

typedef struct Counters {
    uint32_t value, argument, clash;
} Counters;

/* The state of naming just after the ops directly in `lazy_root` were named. */
typedef struct Checkpoint {
    const struct Checkpoint *outer;
    uint32_t text_name_count, text_size, taken_count;
    Counters next;
} Checkpoint;

typedef struct Names {
    Printer *printer;
    Arena *arena;
    bool unique, hinted;
    bool has_argument_lookalike; /* some hint reads `arg` and a number */
    /* Some hint ends in `_` and a number. Until one does, a name that got such a suffix cannot
     * clash with another, and is left out of the table. */
    bool has_suffix_lookalike;
    Counters next;
    Buffer text; /* with room for STRIDE more bytes after each name */
    Vec(TextName) text_names;
    /* The names of the open regions: a stack, and a hash table whose chains are newest first. */
    Vec(uint32_t) taken;
    uint32_t *buckets, bucket_count, linked_count;
    Vec(const Op *) pending; /* a stack of ops whose regions are still to be named */
    const Checkpoint *checkpoint;
    /* If names are unique: where the names in an op of `lazy_root` start, by the op's mark. */
    Vec(Counters) starts;
    struct CachedHint *hint_cache;
    uint32_t uncached_count;
} Names;

static inline uint32_t make_mark(MarkKind kind, uint32_t number)
{
    return number << MARK_BITS | kind;
}

static inline uint32_t text_size(const Names *names)
{
    return (uint32_t)(names->text.next - names->text.start);
}

static inline Str spelling(const Names *names, const TextName *name)
{
    return (Str){names->text.start + name->offset, name->size};
}

/* The fast path for a name such as `%3`, `%arg3` or `%cst` that no other value shares. False, with
 * nothing printed, for any other name. */
static ALWAYS_INLINED bool print_simple_name(Printer *p, const Value *value)
{
    _Static_assert(MARK_NUMBER == 0 && MARK_ARGUMENT == 2, "one bit tells these from the rest");
    static const char prefix[] = {'%', 'a', 'r', 'g'};
    Buffer *out = p->out;
    uint32_t mark = value->mark, number = mark >> MARK_BITS;
    char *next = buffer_reserve(out, 1 + STRIDE);
    memcpy(next, prefix, sizeof prefix);
    if (!(mark & 1) && number < SHORT_NUMBERS) {
        out->next = write_short_number(next + (mark & MARK_ARGUMENT ? sizeof prefix : 1), number);
        return true;
    }
    const Names *names = state_of(p)->names;
    if (mark != make_mark(MARK_TEXT, number) || !names || number >= names->text_names.count)
        return false;
    const TextName *name = &names->text_names.items[number];
    if (name->results.count > 1 || name->size > STRIDE)
        return false;
    out->next = next + 1 + name->size;
    memcpy(next + 1, names->text.start + name->offset, STRIDE);
    return true;
}

/* name_suffixes.c */

/* Takes the name that runs from `offset` to the end of `text`, and returns its mark. The name
 * gets a suffix if it is taken already. */
uint32_t take_free_name(Names *names, uint32_t offset);
/* Frees all taken names but the first `kept`. */
void release_names(Names *names, uint32_t kept);

#endif
