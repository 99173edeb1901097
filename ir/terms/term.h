/* term.h: how types, attributes, locations and affine expressions are stored.
 *
 * Each is an interned term: a kind, a number, child terms and bytes. So equal ones are the same
 * pointer, and one walk reaches every part of any of them. Use the constructors and accessors
 * of type.h, attr.h, location.h and affine.h; only general walks need this file. */
#ifndef PITH_IR_TERMS_TERM_H
#define PITH_IR_TERMS_TERM_H

#include "ir/support/context.h"

/* Beside each kind: its number; its children; its bytes. A child marked `?` may be NULL. */
typedef enum {
    TYPE_INTEGER,  /* width | signedness << 32 */
    TYPE_INDEX,    /* */
    TYPE_FLOAT,    /* FloatKind */
    TYPE_NONE,     /* */
    TYPE_COMPLEX,  /* ; element */
    TYPE_TUPLE,    /* ; elements */
    TYPE_FUNCTION, /* input count; inputs, results */
    TYPE_TENSOR,   /* rank or UNRANKED; element, encoding?; dimensions */
    TYPE_MEMREF,   /* rank or UNRANKED; element, layout?, memory space?; dimensions */
    TYPE_VECTOR,   /* rank; element; dimensions, then a byte each: is it scalable */
    TYPE_UNKNOWN,  /* see verbatim.h, which may also add children to an opaque term */
    TYPE_OPAQUE,   /* ; dialect name; body */
    TYPE_DIALECT,  /* its TermDef; parameters? */

    ATTR_UNIT,           /* */
    ATTR_INTEGER,        /* ; type; 64-bit words, low first, unused bits clear. i1 is a boolean. */
    ATTR_FLOAT,          /* ; type; its bits, stored likewise */
    ATTR_STRING,         /* ; type, if it has one; text */
    ATTR_SYMBOL,         /* ; names as strings, the root first */
    ATTR_ARRAY,          /* ; items */
    ATTR_DICTIONARY,     /* ; name, value, name, value... sorted by name */
    ATTR_DENSE_ARRAY,    /* item count; element type; items */
    ATTR_DENSE,          /* 1 if a splat; type; elements in whole bytes each, one for a splat */
    ATTR_DENSE_STRINGS,  /* 1 if a splat; type; how many, where each ends, and their text */
    ATTR_DENSE_RESOURCE, /* its Resource; type */
    ATTR_SPARSE,         /* ; type, indices, values */
    ATTR_STRIDED,        /* offset; ; strides */
    ATTR_AFFINE_MAP,     /* dimension count | symbol count << 32; results */
    ATTR_INTEGER_SET,    /* the same; constraints; a byte each: is it an equality */
    ATTR_DISTINCT,       /* its origin; referenced attribute; its number there */
    ATTR_OPAQUE,         /* ; dialect name, type?; body */
    ATTR_VERBATIM,       /* 1 if a `loc(...)`; the terms in its holes; text */
    ATTR_ALIASED,        /* ; name, term */
    ATTR_DIALECT,        /* its TermDef; parameters? */

    LOC_UNKNOWN,   /* */
    LOC_FILE,      /* ; file name; FileRange */
    LOC_NAME,      /* ; name, child */
    LOC_CALL_SITE, /* ; callee, caller */
    LOC_FUSED,     /* ; metadata?, locations */

    AFFINE_ADD, /* ; left, right, as for the next four */
    AFFINE_MUL,
    AFFINE_MOD,
    AFFINE_FLOOR_DIV,
    AFFINE_CEIL_DIV,
    AFFINE_CONSTANT, /* value */
    AFFINE_DIM,      /* position */
    AFFINE_SYMBOL,   /* position */
} TermKind;

/* Each holds for a term if it holds for any part of it. */
enum {
    TERM_HAS_SYMBOL = 1,    /* a symbol reference */
    TERM_HAS_ALIAS = 2,     /* something that may print as an alias */
    TERM_VARIES = 4,        /* text that depends on print flags or on the rest of the output */
    TERM_HAS_POSITION = 8,  /* a file location */
    TERM_HAS_BOOLEANS = 16, /* dense one-bit elements, whose text depends on the op's dialect */
    TERM_HAS_VERBATIM = 32, /* text of unknown syntax */
    TERM_IS_HEAVY = 64,     /* a weight above HEAVY_WEIGHT */
};

enum { HEAVY_WEIGHT = 1000 };

/* A longer tuple prints as an alias. */
enum { LONGEST_PLAIN_TUPLE = 16 };

/* Printed text that is kept with a term. It ends in NUL. */
typedef struct TermText {
    size_t size;
    char data[];
} TermText;

struct Term {
    uint8_t kind, flags;
    uint16_t depth;  /* 1 without children; interning fails past LIMIT_NESTING */
    uint32_t count;  /* of children */
    uint32_t id;     /* small, and unique in a context, to index side tables */
    uint32_t weight; /* parts when written out, at most UINT32_MAX */
    int64_t number;
    const char *data; /* aligned to 8, and followed by NUL */
    size_t size;
    _Atomic(const TermText *) text; /* see term_text */
    _Atomic(Attr) first_parent;     /* belongs to interner.c */
    Attr children[];
};

typedef struct TermKey {
    TermKind kind;
    int64_t number;
    const Attr *children;
    size_t count;
    const void *data;
    size_t size;
} TermKey;

/* For a new context: makes the table of terms, and the common ones. */
void terms_init(Context *ctx);

Attr term_intern(Context *ctx, const TermKey *key);
/* Large data is built in place and never copied. It lasts as long as the context. */
void *term_reserve_data(Context *ctx, size_t size);

typedef enum {
    DATA_TO_COPY,
    DATA_RESERVED,      /* all that term_reserve_data gave, which is freed if the term exists */
    DATA_PART_RESERVED, /* an aligned part of that, with a byte to spare after it */
} DataKind;

Attr term_intern_as(Context *ctx, const TermKey *key, DataKind kind);
/* The same kind, number and bytes around as many other children. */
Attr term_with_children(Context *ctx, Attr term, const Attr *children);
/* More than any id. */
uint32_t term_count(Context *ctx);
/* The flags of all terms so far, which tell a printer or a pass that it can skip a search. */
unsigned term_flags_seen(Context *ctx);

/* Its text with no aliases and default flags, printed on first use and kept. */
Str term_text(Context *ctx, Attr term);
/* For messages, as MLIR's diagnostics show it but without quotes. Lasts as long as the context. */
const char *attr_text(Context *ctx, Attr attr);

/* With its first children. It may be NULL. */
static ALWAYS_INLINED void prefetch_term(Attr term)
{
    __builtin_prefetch(term);
    __builtin_prefetch((const void *)((uintptr_t)term + CACHE_LINE));
}

/* Terms that few ops share mostly lie in memory in the order of those ops. So a walk that meets one
 * can fetch those that it will meet soon. It may be NULL. */
static ALWAYS_INLINED void prefetch_terms_after(Attr term)
{
    enum { AHEAD = 768, LINES = 6 };
    for (uintptr_t offset = AHEAD; term && offset < AHEAD + LINES * CACHE_LINE;
         offset += CACHE_LINE)
        __builtin_prefetch((const void *)((uintptr_t)term + offset));
}

/* False for NULL, like the other tests of a kind. */
static inline bool attr_is(Attr attr, TermKind kind)
{
    return attr && attr->kind == kind;
}

/* False for NULL. */
static inline bool may_hold_alias(Attr term)
{
    return term && term->flags & TERM_HAS_ALIAS;
}

static inline bool attr_is_type(Attr attr)
{
    return attr && attr->kind <= TYPE_DIALECT;
}

static inline bool attr_is_location(Attr attr)
{
    return attr && attr->kind >= LOC_UNKNOWN && attr->kind <= LOC_FUSED;
}

/* A TermDef starts with this, which is all that terms themselves need to know of it. */
typedef struct TermHeader {
    Attr alias;         /* the name that its terms print under, like `#map`; or NULL */
    int32_t type_child; /* the parameter that is an attribute's own `: type`, or -1 */
} TermHeader;

/* The declaration of a dialect's type or attribute, or NULL for any other term. */
static inline const TermDef *term_def(Attr term)
{
    bool declared = attr_is(term, TYPE_DIALECT) || attr_is(term, ATTR_DIALECT);
    return declared ? (const TermDef *)(intptr_t)term->number : NULL;
}

static inline const TermHeader *term_header(Attr term)
{
    return (const TermHeader *)term_def(term);
}

/* Lists that someone else owns. */
typedef struct Attrs {
    const Attr *items;
    size_t count;
} Attrs;
typedef Attrs Types;

typedef struct Ints {
    const int64_t *items;
    size_t count;
} Ints;

#define attrs_of(vec) ((Attrs){(vec)->items, (vec)->count})
#define ints_of(vec) ((Ints){(vec)->items, (vec)->count})

static inline Attrs term_children(Attr term)
{
    return (Attrs){term->children, term->count};
}

#endif
