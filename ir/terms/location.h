/* location.h: where an op or a block argument came from.
 *
 * A Loc is either a location attribute or a position in a parsed input packed into the word
 * itself, so an op with no `loc(...)` interns nothing. `(Loc){0}` is the unknown location. */
#ifndef PITH_IR_TERMS_LOCATION_H
#define PITH_IR_TERMS_LOCATION_H

#include "ir/terms/attr.h"

/* The bytes of a LOC_FILE. A plain position ends where it starts. */
typedef struct FileRange {
    uint32_t line, column, end_line, end_column;
} FileRange;

/* A number for an input's name, to pack positions with. */
typedef struct SourceFile {
    Attr name;
    uint32_t number;
} SourceFile;

SourceFile source_file(Context *ctx, Str name);
Loc loc_position(Context *ctx, SourceFile file, uint32_t line, uint32_t column);

static inline bool loc_is_packed(Loc loc)
{
    return loc.bits & 1;
}

/* A file, a line and a column, whether packed or not. */
bool loc_is_position(Loc loc);
Loc loc_of_attr(Attr location);
Attr loc_attr(Context *ctx, Loc loc);
bool loc_equal(Context *ctx, Loc a, Loc b);
/* `callee` with `caller` at the far end of its call stack, unless that would pass the limit. */
Loc loc_called_from(Context *ctx, Loc callee, Loc caller);
/* What loc_called_from gives lasts only as long as the IR. This is the same for another module. */
Loc loc_lasting(Context *ctx, Loc loc);

Attr location_file(Context *ctx, Attr file_name, FileRange range);
Attr location_name(Context *ctx, Attr name, Attr child);
Attr location_call_site(Context *ctx, Attr callee, Attr caller);
/* As MLIR does: flattens, drops unknown and repeated parts, and unwraps a single one. */
Attr location_fused(Context *ctx, Attrs parts, Attr metadata);

static inline FileRange location_range(Attr file_location)
{
    assert(file_location->kind == LOC_FILE);
    return *(const FileRange *)(const void *)file_location->data;
}

typedef struct Position {
    Attr file; /* a string */
    uint32_t line, column;
} Position;

/* The first file position in a location, if it has one. Allocates nothing. */
bool loc_find_position(const Context *ctx, Loc loc, Position *position);

#endif
