/* encoder.h: what the files that write bytecode share.
 *
 * The ops are written first. Each string, type and attribute gets the next index of its table when
 * it is first named, and the tables are written afterwards. */
#ifndef PITH_GRAMMAR_BYTECODE_ENCODER_H
#define PITH_GRAMMAR_BYTECODE_ENCODER_H

#include "grammar/bytecode/bytecode.h"
#include "grammar/bytecode/encoding.h"
#include "grammar/bytecode/numbers.h"

/* Things in the order of their indices. */
typedef struct Numbering {
    Vec(const void *) items;
    Map indices; /* from each to its index plus 1 */
} Numbering;

/* The same for terms. Those that are used together mostly have neighbouring ids, so pages by id
 * miss the processor's cache less often than a Map. */
typedef struct TermNumbering {
    AttrVec items;
    Vec(uint32_t *) pages; /* of indices plus 1; NULL until one is needed */
} TermNumbering;

enum { BUILTIN_DIALECT = 0 }; /* its index */

typedef struct Encoder {
    Context *ctx;
    Arena *arena;
    BytecodeOptions options;
    TermNumbering strings, dialects; /* of string attributes */
    Numbering op_defs, resources;
    TermNumbering types;
    TermNumbering attrs; /* where an item is NULL, the attribute is the next of `positions` */
    Vec(Position) positions;
    size_t positions_written;
    TermNumbering properties;          /* of strings that hold the bytes of an entry */
    Map kinds, splits;                 /* these two belong to write_ops.c, */
    Map encodings, searched, distinct; /* and the rest to write_terms.c */
    struct RecentPosition *recent;
} Encoder;

/* write_file.c */

size_t number_of(Encoder *e, Numbering *numbering, const void *item);
size_t term_number(Encoder *e, TermNumbering *numbering, Attr term);
void put_varint(Buffer *out, uint64_t value);
void put_flagged(Buffer *out, uint64_t value, bool flag);
void put_blob(Buffer *out, Str bytes);
/* `text` is a string attribute with no type. */
void put_string(Encoder *e, Buffer *out, Attr text);

/* write_terms.c */

void put_attr(Encoder *e, Buffer *out, Attr attr);
/* It may be NULL. */
void put_optional_attr(Encoder *e, Buffer *out, Attr attr);
void put_type(Encoder *e, Buffer *out, Type type);
void put_loc(Encoder *e, Buffer *out, Loc loc);
/* All that have been named, and all that those name. */
UNWINDS void write_terms(Encoder *e, Buffer *sizes, Buffer *data);

/* write_builtin.c */

/* These write a code and fields. False, with nothing written, if the term has no code. */
bool write_builtin_type(Encoder *e, Buffer *out, Type type);
bool write_builtin_attr(Encoder *e, Buffer *out, Attr attr);
void write_file_location(Encoder *e, Buffer *out, Attr file, FileRange range);
void put_signed(Buffer *out, int64_t value);

/* write_ops.c */

UNWINDS void write_ops(Encoder *e, Buffer *out, Op *root);
/* NULL unless its properties are written as a row. */
const StoredProperties *property_row(Encoder *e, const OpDef *def);
/* pith lacks it and mlir-opt has it, and would take an attribute with all its properties for a row.
 */
bool is_foreign_op(Encoder *e, const OpDef *def);

#endif
