/* names.h: tables of the names of values, blocks and aliases.
 *
 * Most names end in a number that counts up, such as %123 or #loc45. So a table hashes decades: the
 * names that differ only in a last digit share one key. A name is never removed, since the next
 * function uses the same ones again. */
#ifndef PITH_GRAMMAR_PARSE_NAMES_H
#define PITH_GRAMMAR_PARSE_NAMES_H

#include "ir/ops/op.h"

/* What a name stands for just now. Each table uses one member of the union. */
typedef struct Name {
    const char *text; /* at its definition, or else at its first use */
    uint32_t size;
    uint32_t id; /* unique among the names of values that have had forward references */
    union {
        struct {
            Value *first; /* of `count` results, or an argument; the count is 0 while undefined */
            uint32_t count;
            bool was_defined;
            struct ForwardRef *forwards;
        } value;
        struct {
            Block *block;
            const struct RegionScope *scope;
        } label;
        struct {
            Attr expr;
            uint64_t map; /* the number of the map that declares it */
        } affine;
        Attr alias; /* such a name has no room for the other members */
    };
} Name;

static inline Str name_text(const Name *name)
{
    return (Str){name->text, name->size};
}

/* Two words that tell most decades apart without a look at their text. */
typedef struct DecadeKey {
    uint64_t head, tail;
} DecadeKey;

typedef struct Decade {
    DecadeKey key;
    struct Decade *next; /* in its bucket */
    const char *text;    /* of one of its names */
    uint32_t size;
    uint32_t count; /* ten, or one for a name that ends in no digit */
    Name *names[];  /* by that digit; NULL for one that has no entry */
} Decade;

typedef struct NameTable {
    Decade **buckets; /* followed by a filter for each */
    uint32_t count, decade_count, capacity;
} NameTable;

/* The decades lie all over memory, so each is fetched as its turn nears. */
static inline Decade *first_in_bucket(const NameTable *names, size_t index)
{
    enum { AHEAD = 64 };
    __builtin_prefetch(names->buckets[(index + AHEAD) & (names->capacity - 1)]);
    return names->buckets[index];
}

/* These may move the current decade to another table. */
#define for_each_decade_in(decade, names, first_bucket, end_bucket)                                \
    for (size_t decade##_bucket = (first_bucket); decade##_bucket < (end_bucket);                  \
         decade##_bucket++)                                                                        \
        FOR_EACH_SAFE(Decade, decade, first_in_bucket(names, decade##_bucket), next)
#define for_each_decade(decade, names) for_each_decade_in(decade, names, 0, (names)->capacity)

/* The table's own decade for one of another table, or NULL. */
Decade *find_same_decade(const NameTable *names, const Decade *other);

typedef bool NameTest(const Name *first, const Name *second);

/* Whether a name has an entry in each table, and those pass the test, if there is one. This looks
 * at one of `part_count` shares of the names, which must be a power of two up to 16. */
bool share_a_name(const NameTable *first, const NameTable *second, NameTest *test, size_t part,
                  size_t part_count);
/* No name may be in both. `from` is of no use afterwards. */
void move_names(Arena *arena, const NameTable *from, NameTable *to);

#endif
