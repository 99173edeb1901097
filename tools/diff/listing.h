/* listing.h: a module as lists of lines to compare, one list for each function. */
#ifndef PITH_TOOLS_DIFF_LISTING_H
#define PITH_TOOLS_DIFF_LISTING_H

#include "tools/common/tool.h"

/* The hashes by which lines are paired, from the strictest to the loosest. */
enum {
    KEY_CONTEXT, /* the same as the next, with like operands and results that are used alike */
    KEY_TARGETS, /* the same content, and the symbols that it names are alike */
    KEY_CONTENT, /* all but the operands, the successors and the references */
    KEY_NAME,    /* the op's name and depth */
    KEY_RESULTS, /* result types and depth, so that the users of a replaced op are not shown */
    KEY_COUNT,
};

/* An op, or the header of a block. */
typedef struct Line {
    const void *item;
    bool is_block;
    unsigned depth;
    size_t number;                             /* of a block in its region */
    unsigned first_reference, reference_count; /* among those of its unit */
    uint64_t keys[KEY_COUNT];
    const struct Line *partner; /* in the other module; NULL if it has none */
    UT_hash_handle hh;          /* by item */
} Line;

/* A symbol such as `@f` in an op's properties or attributes, or in an array there. */
typedef struct Reference {
    const pith_attr *name;
    uint64_t structure; /* of the helper that it names; 0 if it names none */
} Reference;

/* The root, or a symbol or a table in a unit that is no function, without the units inside it. */
typedef struct Unit {
    struct UnitKey {
        const pith_attr *name; /* a string, or NULL */
        size_t number;         /* among the units of its table that have no name, from 1 */
    } key;
    pith_op *op;
    struct Listing *listing;
    UT_array lines;      /* of Line; never empty */
    UT_array references; /* of Reference */
    bool is_table, is_hashed;
    bool is_partial;    /* a table from a log, which lacks some of its symbols */
    bool is_helper;     /* a private function with a body, whose name means nothing */
    uint64_t structure; /* of a helper: a hash of all but its name, and of the helpers it calls */
    struct Unit *parent, *children, *partner;
    struct Unit *previous_namesake, *next_namesake; /* these belong to log.c */
    UT_hash_handle hh; /* among its parent's children: by key, in the order of the text */
} Unit;

/* What the units of one module share. It goes, with the module, when the last of them does. */
typedef struct Listing {
    pith_module *module;
    Line *lines_by_item;
    size_t unit_count;
    bool may_lack_blobs; /* the dump of a function names its resources, but does not hold them */
    pith_dump dump;      /* where it is from, if from a log */
} Listing;

#define for_each_child(child, unit)                                                                \
    for (Unit *child = (unit)->children; child; child = child->hh.next)
#define for_each_line(line, unit)                                                                  \
    for (Line *line = NULL; (line = utarray_next(&(unit)->lines, line));)

/* The unit of the module's root. */
Unit *listing_of(pith_module *module, bool may_lack_blobs);
bool is_partial(const pith_op *table);
/* Takes it out of its parent, and frees it with all inside. */
void unit_free(Unit *unit);
/* Makes it the last child of `parent`, which must have none with that key. */
void unit_move(Unit *unit, Unit *parent, struct UnitKey key);
Unit *unit_child(const Unit *table, struct UnitKey key);
/* The symbol of that name in the unit, or else beside it. NULL if there is none. */
Unit *unit_resolve(const Unit *unit, const pith_attr *name);
Reference *unit_reference(const Unit *unit, const Line *line, size_t index);
/* The line of an op or a block. */
const Line *listing_line(const Listing *listing, const void *item);
/* The line of the op or block that defines the value. */
const Line *listing_definer(const Listing *listing, const pith_value *value);

#endif
