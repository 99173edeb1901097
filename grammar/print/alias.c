/* alias.c: which terms print as `#map1` or `#loc2`, and in what order they are defined.
 *
 * Aliases are sorted by how deeply other aliases nest in them, and then by when a dry run of the
 * print first meets them. */
#include "grammar/print/custom.h"
#include "grammar/print/positions.h"
#include "grammar/print/state.h"
#include "ir/ops/verbatim.h"
#include <stdlib.h>

enum { DEFINITIONS_PER_CHUNK = THRESHOLD(1000, 2) };

/* The type aliases, or the attribute aliases, that share a name such as `loc`. */
typedef struct Family {
    Attr name;
    bool is_type;
    uint32_t index, rank; /* in order of appearance, and of definition */
    uint32_t count;
    struct Family *counter; /* types and attributes of one name share a count */
} Family;

/* What the dry run has found out about a term. */
typedef struct Visit {
    uint32_t family;   /* an index into `families` plus one; 0 if the term has no alias */
    uint32_t number;   /* printed after the family's name, unless it is 0 */
    uint32_t position; /* among the definitions */
    uint16_t depth;    /* how deeply aliases nest in the term; 0 if it holds none */
    bool seen : 1;
    bool deferred : 1; /* only locations of ops hold it, so it is defined after the root */
} Visit;

typedef struct Alias {
    Attr term;    /* NULL for one of `positions` */
    uint32_t id;  /* its number, or the term's id, so that sorting need not load the term */
    uint32_t key; /* for sort_by_key */
} Alias;

typedef struct Aliases {
    Vec(Visit) visits;   /* by term id */
    Positions positions; /* in the root's file */
    Vec(Visit) position_visits;
    Vec(Alias) found;
    Vec(Family) families;
    Map family_of_name[2]; /* indexed by is_type; each value is a Visit's `family` */
    uint32_t early_count;  /* how many aliases are not deferred */
    bool byte_booleans;    /* an op with the trait ByteBooleans uses an alias that holds booleans */
    Attr map, set, loc, distinct, tuple;
    /* Of the term whose parts are being visited. */
    uint32_t deepest_part;
    bool deferring;
} Aliases;

/* A name gets a `_` after a last digit, which would run into the alias's number, and after a last
 * `-`, which a following `>` would turn into an arrow. */
static Attr declared_alias_name(Context *ctx, Attr alias)
{
    Arena *scratch = scratch_open(ctx);
    Buffer text = buffer_growing(scratch);
    put_sanitized(&text, attr_str(alias), "$_-");
    if (is_digit(text.next[-1]) || text.next[-1] == '-')
        put_char(&text, '_');
    Attr name = attr_string(ctx, buffer_text(&text));
    scratch_close(scratch);
    return name;
}

static Attr alias_name(Printer *p, Attr term)
{
    const Aliases *aliases = state_of(p)->aliases;
    if (attr_is_location(term))
        return aliases->loc;
    if (term->kind == ATTR_AFFINE_MAP)
        return aliases->map;
    if (term->kind == ATTR_INTEGER_SET)
        return aliases->set;
    if (term->kind == ATTR_DISTINCT && term->children[0]->kind != ATTR_UNIT)
        return aliases->distinct;
    if (term->kind == TYPE_TUPLE && term->count > LONGEST_PLAIN_TUPLE)
        return aliases->tuple;
    if (term->kind == ATTR_ALIASED)
        return declared_alias_name(p->ctx, term->children[0]);
    const TermDef *def = term_def(term);
    return def && def->header.alias ? declared_alias_name(p->ctx, def->header.alias) : NULL;
}

/* The pointer is valid until the next call. */
static Visit *visit_of(Printer *p, Attr term)
{
    Aliases *aliases = state_of(p)->aliases;
    if (term->id >= aliases->visits.count) {
        uint32_t old = aliases->visits.count, count = term_count(p->ctx);
        vec_reserve(state_of(p)->arena, &aliases->visits, count);
        memset(aliases->visits.items + old, 0, (count - old) * sizeof(Visit));
        aliases->visits.count = count;
    }
    return &aliases->visits.items[term->id];
}

static Visit *visit_for(const Aliases *aliases, const Alias *alias)
{
    return alias->term ? &aliases->visits.items[alias->id]
                       : &aliases->position_visits.items[alias->id];
}

/* Returns the `family` for its Visit. */
static uint32_t add_alias(Printer *p, Alias alias, Attr name)
{
    Attr term = alias.term;
    Aliases *aliases = state_of(p)->aliases;
    Arena *arena = state_of(p)->arena;
    void **family = map_slot(arena, &aliases->family_of_name[attr_is_type(term)], name);
    if (!*family) {
        Family first = {name, attr_is_type(term), .index = aliases->families.count};
        vec_push(arena, &aliases->families, first);
        *family = (void *)(uintptr_t)aliases->families.count;
    }
    vec_push(arena, &aliases->found, alias);
    return (uint32_t)(uintptr_t)*family;
}

static bool is_type_part(Attr term, size_t index)
{
    return attr_is_type(term) && (index == 0 || !type_is_shaped(term));
}

static void visit_parts(Printer *p, Attr term, TypeSuffix suffix)
{
    Type own_type = attr_type(term);
    if (term_def(term)) {
        format_print_term(p, term);
    } else if (term->kind == LOC_NAME) {
        if (term->children[1]->kind != LOC_UNKNOWN)
            dry_run_attr(p, term->children[1], TYPE_ALWAYS);
    } else if (term->kind == ATTR_OPAQUE || term->kind == TYPE_OPAQUE) {
        dry_run_attr(p, opaque_holes(term), TYPE_ALWAYS);
    } else if (!own_type) {
        for (size_t i = 0; i < term->count; i++) {
            if (is_type_part(term, i))
                dry_run_type(p, term->children[i]);
            else if (term->children[i])
                dry_run_attr(p, term->children[i], TYPE_ALWAYS);
        }
    }
    if (own_type && suffix != TYPE_NEVER)
        dry_run_type(p, own_type);
}

/* Returns the term's depth. Its parts are visited a second time only if they were deferred and now
 * must be defined before the root. */
static uint32_t visit_term(Printer *p, Attr term, TypeSuffix suffix)
{
    Aliases *aliases = state_of(p)->aliases;
    Visit *visit = visit_of(p, term);
    assert(state_of(p)->is_dry_run && !state_of(p)->is_fork && "forks share the aliases");
    if (visit->seen && (aliases->deferring || !visit->deferred))
        return visit->depth;
    Attr name = visit->seen ? NULL : alias_name(p, term);
    if (name)
        visit->family = add_alias(p, (Alias){term, .id = term->id}, name);
    visit->seen = true;
    visit->deferred = aliases->deferring;
    uint32_t outer = aliases->deepest_part;
    aliases->deepest_part = 0;
    visit_parts(p, term, suffix);
    visit = visit_of(p, term);
    bool holds_alias = aliases->deepest_part || visit->family;
    visit->depth = holds_alias ? (uint16_t)(aliases->deepest_part + 1) : 0;
    aliases->deepest_part = outer;
    return visit->depth;
}

/* Returns its depth. */
static uint32_t visit_position(Printer *p, Position at)
{
    Aliases *aliases = state_of(p)->aliases;
    Arena *arena = state_of(p)->arena;
    uint32_t number = number_position(arena, &aliases->positions, at);
    if (number == aliases->position_visits.count) {
        uint32_t family = add_alias(p, (Alias){.id = number}, aliases->loc);
        vec_push(arena, &aliases->position_visits, (Visit){family, .depth = 1, .deferred = true});
    }
    aliases->position_visits.items[number].deferred &= aliases->deferring;
    return 1;
}

/* A term is a Loc too, if it is a location. */
static bool is_numbered(const Printer *p, Loc loc, Position *at)
{
    return (loc_is_packed(loc) || attr_is((Attr)(uintptr_t)loc.bits, LOC_FILE)) &&
           is_among_positions(p->ctx, &state_of((Printer *)p)->aliases->positions, loc, at);
}

static uint32_t visit_any(Printer *p, Meeting meeting)
{
    Position at;
    if (is_numbered(p, meeting.position, &at))
        return visit_position(p, at);
    Attr term = loc_is_packed(meeting.position) ? loc_attr(p->ctx, meeting.position) : meeting.term;
    if (unlikely(meeting.byte_booleans) && term->flags & TERM_HAS_BOOLEANS)
        state_of(p)->aliases->byte_booleans = true;
    uint32_t depth = visit_term(p, term, meeting.suffix);
    /* MLIR wraps a type that serves as an attribute, which puts it one level deeper. */
    return depth + (depth && meeting.as_attr && attr_is_type(term));
}

void visit_meeting(Printer *p, Meeting meeting)
{
    Aliases *aliases = state_of(p)->aliases;
    bool outer = aliases->deferring;
    aliases->deferring |= meeting.deferred;
    uint32_t depth = visit_any(p, meeting);
    if (depth > aliases->deepest_part)
        aliases->deepest_part = depth;
    aliases->deferring = outer;
}

static Attr term_met(const Meeting *meeting)
{
    return loc_is_packed(meeting->position) ? NULL : meeting->term;
}

/* A term is fetched first, then its parts, and then what is known of those. */
void prefetch_meetings(Printer *p, const Meeting *meetings, size_t count)
{
    enum { AHEAD = 4, MOST_PARTS = 3 };
    if (count <= 3 * AHEAD)
        return;
    const Visit *visits = state_of(p)->aliases->visits.items;
    Attr near = term_met(&meetings[AHEAD]), middle = term_met(&meetings[2 * AHEAD]);
    prefetch_term(term_met(&meetings[3 * AHEAD]));
    for (size_t i = 0; middle && i < middle->count && i < MOST_PARTS; i++)
        prefetch_term(middle->children[i]);
    for (size_t i = 0; near && visits && i < near->count && i < MOST_PARTS; i++)
        if (near->children[i])
            __builtin_prefetch(&visits[near->children[i]->id]);
    keep_prefetches();
}

static int compare_families(const void *left, const void *right)
{
    const Family *a = left, *b = right;
    if (a->is_type != b->is_type)
        return a->is_type ? -1 : 1;
    return str_compare(attr_str(a->name), attr_str(b->name));
}

static void rank_families(Arena *arena, Aliases *aliases)
{
    uint32_t count = aliases->families.count;
    Family *sorted = arena_copy(arena, aliases->families.items, count * sizeof(Family));
    qsort(sorted, count, sizeof(Family), compare_families);
    for (uint32_t i = 0; i < count; i++)
        aliases->families.items[sorted[i].index].rank = i;
}

/* A stable counting sort of `found`. The keys must be below `bound`. */
static void sort_by_key(Context *ctx, Aliases *aliases, size_t bound)
{
    Arena *scratch = scratch_open(ctx);
    size_t count = aliases->found.count;
    const Alias *old = arena_copy(scratch, aliases->found.items, count * sizeof(Alias));
    uint32_t *starts = arena_array(scratch, uint32_t, bound + 1);
    for (size_t i = 0; i < count; i++) {
        assert(old[i].key < bound);
        starts[old[i].key + 1]++;
    }
    for (size_t key = 1; key < bound; key++)
        starts[key] += starts[key - 1];
    for (size_t i = 0; i < count; i++)
        aliases->found.items[starts[old[i].key]++] = old[i];
    scratch_close(scratch);
}

static Family *family_of(const Aliases *aliases, const Visit *visit)
{
    return &aliases->families.items[visit->family - 1];
}

/* By depth, then by family, then in order of appearance. */
static void sort_aliases(Printer *p, Aliases *aliases)
{
    if (aliases->families.count > 1) {
        rank_families(state_of(p)->arena, aliases);
        for_each_item(alias, &aliases->found)
            alias->key = family_of(aliases, visit_for(aliases, alias))->rank;
        sort_by_key(p->ctx, aliases, aliases->families.count);
    }
    uint32_t deepest = 0;
    for_each_item(alias, &aliases->found) {
        alias->key = visit_for(aliases, alias)->depth;
        deepest = alias->key > deepest ? alias->key : deepest;
    }
    sort_by_key(p->ctx, aliases, deepest + 1);
}

/* Leaves `found` in the order of the definitions. */
static void number_aliases(Printer *p)
{
    Aliases *aliases = state_of(p)->aliases;
    sort_aliases(p, aliases);
    for_each_item(family, &aliases->families) {
        uintptr_t of_types = (uintptr_t)map_get(&aliases->family_of_name[true], family->name);
        family->counter = of_types ? &aliases->families.items[of_types - 1] : family;
    }
    for_each_item(alias, &aliases->found) {
        Visit *visit = visit_for(aliases, alias);
        visit->number = family_of(aliases, visit)->counter->count++;
        alias->key = visit->deferred;
        aliases->early_count += !visit->deferred;
    }
    if (aliases->early_count)
        sort_by_key(p->ctx, aliases, 2);
    for (uint32_t i = 0; i < aliases->found.count; i++)
        visit_for(aliases, &aliases->found.items[i])->position = i;
}

void find_aliases(Printer *p, const Op *root)
{
    Context *ctx = p->ctx;
    PrintState *state = state_of(p);
    if (!p->options.debug_info && !(term_flags_seen(ctx) & TERM_HAS_ALIAS))
        return;
    state->aliases = arena_new(state->arena, Aliases);
    *state->aliases = (Aliases){.map = attr_string(ctx, str("map")),
                                .set = attr_string(ctx, str("set")),
                                .loc = attr_string(ctx, str("loc")),
                                .distinct = attr_string(ctx, str("distinct")),
                                .tuple = attr_string(ctx, str("tuple"))};
    Position start;
    if (loc_is_packed(root->loc) && loc_find_position(ctx, root->loc, &start))
        state->aliases->positions.file = start.file;
    dry_run(p, root);
    if (state->aliases->found.count)
        number_aliases(p);
    else
        state->aliases = NULL;
}

static const Visit *find_position_alias(const Aliases *aliases, Position at)
{
    int64_t number = find_position(&aliases->positions, at);
    return number == NO_POSITION ? NULL : &aliases->position_visits.items[number];
}

static const Visit *find_alias(Printer *p, Attr term)
{
    const Aliases *aliases = state_of(p)->aliases;
    Position at;
    if (aliases && is_numbered(p, (Loc){(uintptr_t)term}, &at))
        return find_position_alias(aliases, at);
    if (!aliases || term->id >= aliases->visits.count || !aliases->visits.items[term->id].family)
        return NULL;
    return &aliases->visits.items[term->id];
}

bool has_defined_alias(Printer *p, Attr term)
{
    const Visit *alias = find_alias(p, term);
    return alias && alias->position < state_of(p)->defined_count;
}

static bool print_name(Printer *p, char sigil, const Visit *alias)
{
    if (!alias)
        return false;
    put_char(p->out, sigil);
    put_str(p->out, attr_str(family_of(state_of(p)->aliases, alias)->name));
    if (alias->number)
        put_unsigned(p->out, alias->number);
    return true;
}

bool print_any_alias(Printer *p, Attr term)
{
    Attr meaning = term->kind == ATTR_ALIASED ? term->children[1] : term;
    return print_name(p, attr_is_type(meaning) ? '!' : '#', find_alias(p, term));
}

bool print_location_alias(Printer *p, Loc loc)
{
    Position at;
    if (loc_is_packed(loc) && is_numbered(p, loc, &at))
        return print_name(p, '#', find_position_alias(state_of(p)->aliases, at));
    return print_any_alias(p, loc_attr(p->ctx, loc));
}

/* Sorted aliases lie all over memory, so each is prefetched as its turn nears: first the term, and
 * later its parts. GCC would drop a call that does nothing else, so it is inlined. */
static ALWAYS_INLINED void prefetch_definitions(const Aliases *aliases, size_t position)
{
    enum { AHEAD = 4, MOST_PARTS = 3 };
    if (position + 2 * AHEAD >= aliases->found.count)
        return;
    const Alias *near = &aliases->found.items[position + AHEAD], *far = near + AHEAD;
    if (!near->term || !far->term)
        return;
    prefetch_term(far->term);
    __builtin_prefetch(&aliases->visits.items[far->id]);
    for (size_t i = 0; i < near->term->count && i < MOST_PARTS; i++)
        __builtin_prefetch(near->term->children[i]);
}

typedef struct Definitions {
    Span all;
    size_t unplanned;
} Definitions;

static size_t plan_definitions(void *data)
{
    Definitions *definitions = data;
    size_t count = definitions->unplanned < DEFINITIONS_PER_CHUNK ? definitions->unplanned
                                                                  : DEFINITIONS_PER_CHUNK;
    definitions->unplanned -= count;
    return count;
}

static void print_definition(Printer *p, const Aliases *aliases, const Alias *alias)
{
    if (alias->term) {
        print_any_alias(p, alias->term);
        print_text(p, " = ");
        spell_term(p, alias->term, TYPE_ALWAYS);
    } else {
        const NumberedPosition *at = &aliases->positions.all.items[alias->id];
        print_name(p, '#', visit_for(aliases, alias));
        print_text(p, " = ");
        spell_position(p, (Position){aliases->positions.file, at->line, at->column});
    }
    put_char(p->out, '\n');
}

static void print_chunk_of_definitions(Printer *p, const void *data, size_t chunk)
{
    const Span *all = &((const Definitions *)data)->all;
    PrintState *state = state_of(p);
    size_t first = chunk * DEFINITIONS_PER_CHUNK;
    for (size_t i = first; i < first + DEFINITIONS_PER_CHUNK && i < all->count; i++) {
        state->defined_count = all->first + (uint32_t)i;
        prefetch_definitions(state->aliases, state->defined_count);
        print_definition(p, state->aliases, &state->aliases->found.items[state->defined_count]);
    }
}

void print_alias_definitions(Printer *p, bool deferred)
{
    PrintState *state = state_of(p);
    if (!state->aliases)
        return;
    uint32_t early = state->aliases->early_count;
    Span all = deferred ? (Span){early, state->aliases->found.count - early} : (Span){0, early};
    bool may_fork = state->may_fork; /* what stops forks here says nothing about the ops */
    p->byte_booleans = state->aliases->byte_booleans;
    print_in_chunks(p, plan_definitions, print_chunk_of_definitions,
                    &(Definitions){all, all.count});
    state->may_fork = may_fork;
    p->byte_booleans = false;
    state->defined_count = all.first + all.count;
}
