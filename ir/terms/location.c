/* location.c: pack positions into a word, and make location attributes.
 *
 * A packed Loc has its low bit set, then the file's number, the line and the column. A position
 * that does not fit is interned like any other location. A Loc with the next bit set points
 * at a pair of Locs that are not interned: the inliner makes one for each op, and few are read. */
#include "ir/terms/location.h"
#include "ir/support/limits.h"

enum { FILE_BITS = 11, LINE_BITS = 28, COLUMN_BITS = 24, MOST_FILES = 1 << FILE_BITS };

typedef struct CallLoc {
    Loc callee, caller;
    size_t positions;
} CallLoc;

enum { CALL_TAG = 2 };

static const CallLoc *as_call(Loc loc)
{
    return (loc.bits & 3) == CALL_TAG ? (const CallLoc *)(uintptr_t)(loc.bits - CALL_TAG) : NULL;
}

static Position unpack(const Context *ctx, Loc loc)
{
    return (Position){ctx->shared->files[loc.bits >> 1 & (MOST_FILES - 1)],
                      (uint32_t)(loc.bits >> (1 + FILE_BITS)) & ((1u << LINE_BITS) - 1),
                      (uint32_t)(loc.bits >> (1 + FILE_BITS + LINE_BITS))};
}

/* The list of files never moves, so forks read it without the lock. */
SourceFile source_file(Context *ctx, Str name)
{
    Shared *shared = ctx->shared;
    SourceFile file = {attr_string(ctx, name), 0};
    context_lock(ctx);
    if (!shared->files)
        shared->files = arena_alloc(ctx->lasting, MOST_FILES * sizeof(Attr));
    while (file.number < shared->file_count && shared->files[file.number] != file.name)
        file.number++;
    if (file.number == shared->file_count && file.number < MOST_FILES)
        shared->files[shared->file_count++] = file.name;
    context_unlock(ctx);
    return file;
}

static Attr position_attr(Context *ctx, Position at)
{
    return location_file(ctx, at.file, (FileRange){at.line, at.column, at.line, at.column});
}

Loc loc_position(Context *ctx, SourceFile file, uint32_t line, uint32_t column)
{
    if (unlikely(file.number >> FILE_BITS || line >> LINE_BITS || column >> COLUMN_BITS))
        return loc_of_attr(position_attr(ctx, (Position){file.name, line, column}));
    return (Loc){1 | file.number << 1 | (uint64_t)line << (1 + FILE_BITS) |
                 (uint64_t)column << (1 + FILE_BITS + LINE_BITS)};
}

bool loc_is_position(Loc loc)
{
    if (loc_is_packed(loc) || as_call(loc) || !attr_is((Attr)(uintptr_t)loc.bits, LOC_FILE))
        return loc_is_packed(loc);
    FileRange range = location_range((Attr)(uintptr_t)loc.bits);
    return range.end_line == range.line && range.end_column == range.column;
}

Loc loc_of_attr(Attr location)
{
    assert(!location || attr_is_location(location));
    return (Loc){attr_is(location, LOC_UNKNOWN) ? 0 : (uintptr_t)location};
}

/* Call sites nest to the right: the new caller goes at the far end of the callee's stack. */
static Attr stacked(Context *ctx, Attr callee, Attr caller)
{
    if (callee->kind != LOC_CALL_SITE)
        return location_call_site(ctx, callee, caller);
    return location_call_site(ctx, callee->children[0], stacked(ctx, callee->children[1], caller));
}

/* The same for a position or a CallLoc. `caller` may be NULL. */
static Attr positions_stacked(Context *ctx, Loc callee, Attr caller)
{
    for (const CallLoc *call; (call = as_call(callee)); callee = call->callee)
        caller = positions_stacked(ctx, call->caller, caller);
    Attr position = position_attr(ctx, unpack(ctx, callee));
    return caller ? location_call_site(ctx, position, caller) : position;
}

/* 0 for what is interned or unknown. */
static size_t position_count(Loc loc)
{
    return as_call(loc) ? as_call(loc)->positions : loc_is_packed(loc);
}

Attr loc_attr(Context *ctx, Loc loc)
{
    if (position_count(loc))
        return positions_stacked(ctx, loc, NULL);
    return loc.bits ? (Attr)(uintptr_t)loc.bits : common(ctx)->unknown_location;
}

bool loc_equal(Context *ctx, Loc a, Loc b)
{
    if (a.bits == b.bits || (loc_is_packed(a) && loc_is_packed(b)))
        return a.bits == b.bits;
    return loc_attr(ctx, a) == loc_attr(ctx, b);
}

Loc loc_called_from(Context *ctx, Loc callee, Loc caller)
{
    if (!caller.bits)
        return callee;
    if (position_count(callee) && position_count(caller)) {
        CallLoc call = {callee, caller, position_count(callee) + position_count(caller)};
        /* As a term, a stack is one deeper than it has positions. */
        if (call.positions + 2 > LIMIT_CALL_STACK)
            return callee;
        return (Loc){(uintptr_t)arena_copy(ctx->ir, &call, sizeof call) + CALL_TAG};
    }
    Attr inner = loc_attr(ctx, callee), outer = loc_attr(ctx, caller);
    if (inner->depth + outer->depth > LIMIT_CALL_STACK)
        return callee;
    return loc_of_attr(stacked(ctx, inner, outer));
}

Loc loc_lasting(Context *ctx, Loc loc)
{
    return as_call(loc) ? loc_of_attr(loc_attr(ctx, loc)) : loc;
}

Attr location_file(Context *ctx, Attr file_name, FileRange range)
{
    return term_intern(ctx, &(TermKey){LOC_FILE, 0, &file_name, 1, &range, sizeof range});
}

Attr location_name(Context *ctx, Attr name, Attr child)
{
    Attr children[] = {name, child ? child : common(ctx)->unknown_location};
    return term_intern(ctx, &(TermKey){LOC_NAME, 0, children, 2, NULL, 0});
}

Attr location_call_site(Context *ctx, Attr callee, Attr caller)
{
    return term_intern(ctx, &(TermKey){LOC_CALL_SITE, 0, (Attr[]){callee, caller}, 2, NULL, 0});
}

/* The metadata comes first in `children`. */
static void collect_fused(Arena *arena, Attrs parts, AttrVec *children)
{
    Map seen = {0};
    for (size_t i = 0; i < parts.count; i++) {
        Attr part = parts.items[i];
        if (part->kind == LOC_FUSED && part->children[0] == children->items[0]) {
            for (size_t j = 1; j < part->count; j++)
                if (map_add(arena, &seen, part->children[j]))
                    vec_push(arena, children, part->children[j]);
        } else if (part->kind != LOC_UNKNOWN && map_add(arena, &seen, part)) {
            vec_push(arena, children, part);
        }
    }
}

Attr location_fused(Context *ctx, Attrs parts, Attr metadata)
{
    Arena *scratch = scratch_open(ctx);
    AttrVec children = {0};
    vec_push(scratch, &children, metadata);
    collect_fused(scratch, parts, &children);
    if (children.count == 1)
        vec_push(scratch, &children, common(ctx)->unknown_location);
    TermKey key = {LOC_FUSED, 0, children.items, children.count, NULL, 0};
    Attr fused = children.count == 2 && !metadata ? children.items[1] : term_intern(ctx, &key);
    scratch_close(scratch);
    return fused;
}

static Attr first_file(Attr location)
{
    if (!attr_is_location(location) || !(location->flags & TERM_HAS_POSITION))
        return NULL;
    if (location->kind == LOC_FILE)
        return location;
    Attr found = NULL;
    for (size_t i = location->kind == LOC_FUSED; !found && i < location->count; i++)
        found = first_file(location->children[i]);
    return found;
}

bool loc_find_position(const Context *ctx, Loc loc, Position *position)
{
    while (as_call(loc))
        loc = as_call(loc)->callee;
    if (loc_is_packed(loc)) {
        *position = unpack(ctx, loc);
        return true;
    }
    Attr file = first_file((Attr)(uintptr_t)loc.bits);
    if (file)
        *position =
            (Position){file->children[0], location_range(file).line, location_range(file).column};
    return file != NULL;
}
