/* encoding.h: how a dialect lays out one of its types, attributes or ops in bytecode.
 *
 * language/encoding.c makes these from `encoding` declarations. */
#ifndef PITH_GRAMMAR_BYTECODE_ENCODING_H
#define PITH_GRAMMAR_BYTECODE_ENCODING_H

#include "ir/expr/constraint.h"

typedef enum { ENCODES_ATTR, ENCODES_TYPE, ENCODES_OP } EncodingKind;

/* The codes of types and attributes that are written, and not only read, lie below this. */
enum { MOST_WRITTEN_CODES = 64 };

typedef enum {
    WIRE_ATTR,
    WIRE_TYPE,
    WIRE_VARINT,
    WIRE_SIGNED,
    WIRE_BYTE,
    WIRE_STRING,
    WIRE_NUMBER,   /* of `type` */
    WIRE_ELEMENTS, /* likewise */
    WIRE_OPTIONAL, /* parts[0] */
    WIRE_FLAGGED,  /* likewise, always after a boolean */
    WIRE_LIST,     /* likewise */
    WIRE_PAIR,     /* both parts */
} WireKind;

typedef struct Wire {
    WireKind kind;
    const struct Wire *parts[2];
    const Expr *type; /* its variables are the fields before it */
} Wire;

typedef struct EncodedField {
    Attr name;
    const Wire *wire;
    const Slot *parameter; /* of `def` */
} EncodedField;

/* The variables of an op's `value` that come before its fields. */
enum { VARIABLE_OP_NAME, VARIABLE_PARENT_NAME, OP_VARIABLES };

typedef struct Encoding {
    Vec(EncodedField) fields;
    const TermDef *def; /* the fields are parameters of this; or else: */
    const Expr *value;  /* its variables are the fields. An op may have neither. */
} Encoding;

/* An optional parameter in a field that is not optional is absent where that is 0 or empty. */
bool means_absent(const EncodedField *field, Datum value);

/* `key` is a code in decimal, or an op's name without its dialect. NULL if there is none. */
UNWINDS static inline const Encoding *encoding_of(Context *ctx, Dialect *dialect, EncodingKind kind,
                                                  Str key)
{
    return ctx->shared->services.find_encoding(ctx, dialect, kind, key);
}

/* In the order in which they come. The first two kinds mix. */
typedef enum { STORED_ATTR, STORED_OPTIONAL, STORED_NATIVE, STORED_SEGMENTS } StoredKind;

/* One of an op's properties, as bytecode lists them. */
typedef struct StoredProperty {
    Attr name;
    const Slot *slot; /* NULL if the op declares no such property */
    StoredKind kind;
    WireKind number;   /* of a native one: WIRE_VARINT, WIRE_SIGNED or WIRE_BYTE */
    uint32_t position; /* as it is declared */
} StoredProperty;
typedef Vec(StoredProperty) StoredProperties;

/* Those of the encoding, or else of the op, in order. Attributes are sorted by name. */
StoredProperties stored_properties(Arena *arena, const OpDef *def, const Encoding *encoding,
                                   unsigned version);
/* How many numbers a property of the kind STORED_SEGMENTS holds. */
size_t segment_count(const OpDef *def, const Slot *sizes);

/* Whether the op's declaration does not tell how its properties are stored. */
static inline bool has_own_encoding(const OpDef *def)
{
    return def->dialect->is_from_file && op_def_declared_trait(def, str("OwnEncoding"));
}

#endif
