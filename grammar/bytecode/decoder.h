/* decoder.h: what the files that read bytecode share.
 *
 * A file has tables of strings, op names, attributes, types and properties, and then ops that refer
 * to them by index. An entry is decoded when it is first used. Every count and index is checked
 * against the bytes that are there, and every mistake unwinds. */
#ifndef PITH_GRAMMAR_BYTECODE_DECODER_H
#define PITH_GRAMMAR_BYTECODE_DECODER_H

#include "grammar/bytecode/bytecode.h"
#include "grammar/bytecode/encoding.h"
#include "grammar/bytecode/numbers.h"
#include "ir/terms/elements.h"

typedef struct Decoder Decoder;

/* The bytes that are left of a section or an entry. */
typedef struct Stream {
    Decoder *decoder;
    const char *next, *end;
} Stream;

typedef struct StringEntry {
    Str text;
    _Atomic(Attr) attr; /* NULL until it is used, as in the entries below */
} StringEntry;

typedef struct DialectEntry {
    Attr name;
    bool is_builtin;
} DialectEntry;

/* It ends where the next one starts. */
typedef struct TermEntry {
    const char *start;
    _Atomic(Attr) term;
    uint32_t dialect;
    bool is_encoded; /* else it is text */
} TermEntry;

typedef struct TermTable {
    TermEntry *entries;
    size_t count;
} TermTable;

typedef struct OpName {
    DialectEntry *dialect;
    Str name;
    bool was_registered; /* where the file was written */
    const OpDef *def;
    const Encoding *encoding;
    StoredProperties stored;
    Map properties; /* from an entry of that table to what it holds for this op */
    Map rewritten;  /* belongs to read_properties.c */
} OpName;

/* Each thread has its own. They share the tables, apart from that of op names. */
struct Decoder {
    Context *ctx;
    Arena *arena;
    Arena *scratch; /* lasts until the op being read is made */
    Source source;
    Loc loc; /* of the whole file */
    unsigned version;
    Str producer;
    bool is_own; /* see OWN_PRODUCER */
    Vec(StringEntry) strings;
    Vec(DialectEntry) dialects;
    Vec(OpName) op_names;
    TermTable attrs, types;
    Vec(Str) properties;
    Vec(Resource *) resources;
    Identities identities;
    Map files;                   /* from a name to its SourceFile */
    SourceFile last_file;        /* the same for the last one */
    unsigned depth;              /* of the entries being decoded */
    uint64_t budget;             /* see decoder_spend */
    _Atomic bool *has_rewritten; /* an op has been read as another */
};

/* stream.c */

/* An error that gives the stream's offset in the file. */
_Noreturn void stream_fail(const Stream *s, const char *format, ...) PRINTF_LIKE(2);
/* The same for what may be right, but that pith cannot know. It says what to do instead. */
_Noreturn void stream_fail_unknown(const Stream *s, const char *format, ...) PRINTF_LIKE(2);
/* Counts bytes that are copied for a mere index, so that a small file cannot ask for very many. */
void decoder_spend(const Stream *s, size_t size);

static inline size_t stream_left(const Stream *s)
{
    return (size_t)(s->end - s->next);
}

_Noreturn void fail_at_end(const Stream *s, uint64_t size);

static inline Str read_bytes(Stream *s, uint64_t size)
{
    if (unlikely(size > stream_left(s)))
        fail_at_end(s, size);
    s->next += size;
    return (Str){s->next - size, size};
}

uint64_t read_long_varint(Stream *s);

static inline uint8_t read_byte(Stream *s)
{
    return (uint8_t)*read_bytes(s, 1).data;
}

/* The trailing zeros of the first byte count the bytes after it. */
static ALWAYS_INLINED uint64_t read_varint(Stream *s)
{
    if (likely(s->next < s->end && *s->next & 1))
        return (uint8_t)*s->next++ >> 1;
    if (unlikely(stream_left(s) < sizeof(uint64_t) || !*s->next))
        return read_long_varint(s);
    uint64_t word;
    memcpy(&word, s->next, sizeof word);
    unsigned size = (unsigned)__builtin_ctzll(word) + 1;
    s->next += size;
    return word << (64 - 8 * size) >> (64 - 7 * size);
}

static inline uint64_t read_flagged(Stream *s, bool *flag)
{
    uint64_t value = read_varint(s);
    *flag = value & 1;
    return value >> 1;
}

static inline size_t checked_index(const Stream *s, uint64_t index, size_t count, const char *what)
{
    if (unlikely(index >= count))
        stream_fail(s, "there is no %s number %llu", what, (unsigned long long)index);
    return index;
}

/* For items that follow, and take at least a byte each. */
size_t checked_count(const Stream *s, uint64_t count);
size_t read_count(Stream *s);
int64_t read_signed(Stream *s);
/* A size, and so many bytes. */
Str read_blob(Stream *s);
Attr string_at(const Stream *s, uint64_t index);
Attr read_string(Stream *s);
/* Steps over the padding up to a multiple of `alignment` in the file. */
void read_padding(Stream *s, uint64_t alignment);
Stream read_section(Stream *s, SectionId *id);
/* One that must have this id. */
Stream read_nested_section(Stream *s, SectionId id);
void expect_end(const Stream *s);
/* The dialect's index in the file. */
DialectEntry *read_dialect(Stream *s);

/* read_resources.c */

/* Enters the blobs of `dense_resource`. Returns the external resources, as a Module holds them. */
Attr read_resources(Stream *sizes, Stream *data);

/* read_terms.c */

Attr attr_at(const Stream *s, uint64_t index);
Type type_at(const Stream *s, uint64_t index);
Attr read_attr(Stream *s);
Type read_type(Stream *s);
/* NULL if it is absent. */
Attr read_optional_attr(Stream *s);
Attr read_attr_of_kind(Stream *s, TermKind kind, const char *what);
Attr read_location(Stream *s);
/* The same, without interning a plain position. */
Loc read_loc(Stream *s);

/* read_builtin.c */

/* The code has been read. NULL if it is unknown. */
Attr read_builtin_attr(Stream *s, uint64_t code);
Type read_builtin_type(Stream *s, uint64_t code);
/* An integer or a float. */
Attr read_scalar(Stream *s, Type type);
Attr read_raw_elements(Stream *s, Type type);

/* read_properties.c */

/* Sets the definition, the properties and the attributes of `spec`, which has the attributes from
 * the file. `properties` is an entry of that table, or NULL. */
void decode_properties(const Stream *s, OpName *name, const Str *properties, const Op *parent,
                       OpSpec *spec);

/* read_use_orders.c */

typedef Vec(struct UseOrder) UseOrders;

/* Those of some results or arguments. They are applied once all uses are there. */
void read_use_orders(Stream *s, Values values, UseOrders *orders);
void skip_use_orders(Stream *s, size_t value_count);
void apply_use_orders(Decoder *d, const UseOrders *orders);

/* read_ops.c */

/* The ops at the top of the file, in the one block of a region. */
Region *read_ops(Stream *s);

#endif
