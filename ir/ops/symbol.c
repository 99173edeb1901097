/* symbol.c: index symbol tables, and resolve the references in attributes.
 *
 * A reference is searched for from its user outwards. An unregistered op on the way may be a symbol
 * table or not, and an op of unknown syntax may define a symbol or only mention it. So a search
 * gives candidates, and goes on until one of them leaves no doubt. */
#include "ir/ops/symbol.h"
#include "ir/ops/definition.h"
#include "ir/ops/verbatim.h"
#include "ir/support/buffer.h"

static const char *const visibility_names[] = {"public", "nested", "private"};

Attr symbol_name(const Op *op)
{
    Attr name = op_common_attr(op, NAME_SYMBOL);
    return attr_is(name, ATTR_STRING) ? name : NULL;
}

Visibility symbol_visibility(const Op *op)
{
    Attr written = op_common_attr(op, NAME_VISIBILITY);
    if (attr_is_text(written, visibility_names[VISIBILITY_PRIVATE]))
        return VISIBILITY_PRIVATE;
    return attr_is_text(written, visibility_names[VISIBILITY_NESTED]) ? VISIBILITY_NESTED
                                                                      : VISIBILITY_PUBLIC;
}

void symbol_set_visibility(Context *ctx, Op *op, Visibility visibility)
{
    Attr name = attr_string(ctx, str(visibility_names[visibility]));
    op_set_attr(ctx, op, "sym_visibility", visibility == VISIBILITY_PUBLIC ? NULL : name);
}

bool op_may_be_symbol_table(const Op *op)
{
    return op->region_count == 1 && (!op->def->dialect->registered || op_is_verbatim(op));
}

bool op_is_symbol_scope(const Op *op)
{
    return op_has(op, TRAIT_SYMBOL_TABLE) || op_may_be_symbol_table(op);
}

Op *symbol_scope(const Op *op)
{
    Op *scope = op_parent(op);
    while (scope && !op_is_symbol_scope(scope))
        scope = op_parent(scope);
    return scope;
}

Attr symbol_possible_name(const Op *op)
{
    for (size_t i = 0; op_is_verbatim(op) && i < op->properties->count; i++)
        if (attr_is(op->properties->children[i], ATTR_SYMBOL))
            return op->properties->children[i]->children[0];
    return symbol_name(op);
}

const struct Hook *symbol_table_marker(Context *ctx, const Op *table, size_t attribute)
{
    NamedAttr entry = dictionary_at(table->attributes, attribute);
    const char *dot = strchr(entry.name->data, '.');
    if (!dot || !attr_is(entry.value, ATTR_UNIT))
        return NULL;
    const Dialect *dialect = dialect_named(ctx, str_between(entry.name->data, dot));
    const TraitUse *check = dialect_trait(dialect, TRAIT_CHECKS_MARKED_TABLES);
    return check ? check->arguments[0].hook : NULL;
}

bool symbol_table_is_partial(const Op *table)
{
    return table->attributes && op_attr(table, PARTIAL_TABLE);
}

/* A `nested` symbol is hidden if one of the tables around it is. An unregistered table may use its
 * symbols in any way, so it hides none. Nor does a partial one. */
bool symbol_is_hidden(const Op *symbol, const Op *root)
{
    const Op *table = op_parent(symbol);
    if (table && (op_may_be_symbol_table(table) || symbol_table_is_partial(table)))
        return false;
    Visibility own = symbol_visibility(symbol);
    if (own != VISIBILITY_NESTED)
        return own == VISIBILITY_PRIVATE;
    for (const Op *op = symbol; op->block && symbol_name(op); op = op_parent(op)) {
        if (symbol_visibility(op) == VISIBILITY_PRIVATE)
            return true;
        if (op == root)
            return false;
    }
    return true;
}

/* Indexing */

typedef struct TableIndex {
    Map named;    /* from a name to its op */
    Map possible; /* from a name, and from each op of unknown syntax, to the next such op */
} TableIndex;

/* Ops are indexed from last to first, so that of two symbols with one name the first counts. */
static void index_op(Symbols *symbols, TableIndex *index, Op *op)
{
    Attr name = symbol_possible_name(op);
    if (name && op_is_verbatim(op)) {
        map_put(symbols->arena, &index->possible, op, map_get(&index->possible, name));
        map_put(symbols->arena, &index->possible, name, op);
    } else if (name) {
        void **slot = map_slot(symbols->arena, &index->named, name);
        symbols->has_duplicates |= *slot != NULL;
        *slot = op;
    }
}

/* Each name is two cache misses away, so the ops are listed first and those are fetched ahead. */
static void index_block(Symbols *symbols, TableIndex *index, const Block *block)
{
    enum { AHEAD = 8 };
    Arena *scratch = scratch_open(symbols->arena->ctx);
    OpVec ops = {0};
    uint32_t symbol_count = 0;
    for_each_op(op, block) {
        vec_push(scratch, &ops, op);
        symbol_count += op_has(op, TRAIT_SYMBOL);
    }
    map_reserve(symbols->arena, &index->named, symbol_count);
    for (size_t i = ops.count; i-- > 0;) {
        if (i >= 2 * AHEAD) {
            prefetch_term(ops.items[i - 2 * AHEAD]->properties);
            __builtin_prefetch(op_common_attr(ops.items[i - AHEAD], NAME_SYMBOL));
        }
        index_op(symbols, index, ops.items[i]);
    }
    scratch_close(scratch);
}

static TableIndex *index_of(Symbols *symbols, const Op *table)
{
    TableIndex *index = NULL;
    for (const Symbols *known = symbols; known && !index; known = known->outer)
        index = map_get(&known->tables, table);
    if (index)
        return index;
    index = arena_new(symbols->arena, TableIndex);
    if (table->region_count && region_has_one_block(op_region(table, 0)))
        index_block(symbols, index, op_region(table, 0)->first);
    map_put(symbols->arena, &symbols->tables, table, index);
    return index;
}

void symbols_index(Symbols *symbols, const Op *table)
{
    index_of(symbols, table);
}

Op *symbols_find(Symbols *symbols, const Op *table, Attr name)
{
    assert(attr_is(name, ATTR_STRING) || !name);
    Op *symbol = map_get(&index_of(symbols, table)->named, name);
    return symbol && !op_is_erased(symbol) ? symbol : NULL;
}

static Op *first_possible(const TableIndex *index, const void *key)
{
    Op *op = map_get(&index->possible, key);
    while (op && op_is_erased(op))
        op = map_get(&index->possible, op);
    return op;
}

Op *symbols_find_possible(Symbols *symbols, const Op *table, Attr name)
{
    Op *symbol = symbols_find(symbols, table, name);
    return symbol ? symbol : first_possible(index_of(symbols, table), name);
}

Op *symbols_next_possible(Symbols *symbols, const Op *op)
{
    bool is_listed = op_is_verbatim(op) && op != symbols->root && op_is_symbol_scope(op_parent(op));
    return is_listed ? first_possible(index_of(symbols, op_parent(op)), op) : NULL;
}

void symbols_add(Symbols *symbols, Op *symbol)
{
    assert(op_parent(symbol) && symbol_name(symbol));
    TableIndex *index = index_of(symbols, op_parent(symbol));
    map_put(symbols->arena, &index->named, symbol_name(symbol), symbol);
}

bool symbols_has_index(const Symbols *symbols, const Op *table)
{
    return table && map_get(&symbols->tables, table);
}

void symbols_remove(Symbols *symbols, const Op *symbol)
{
    map_put(symbols->arena, &index_of(symbols, op_parent(symbol))->named, symbol_name(symbol),
            NULL);
}

void symbols_clear(Symbols *symbols)
{
    arena_reset(symbols->arena);
    *symbols = (Symbols){symbols->arena, .root = symbols->root};
}

/* The count goes on from where it last stopped for that name, so many clashes stay linear. */
Attr symbols_free_name(Symbols *symbols, const Op *table, Str wanted)
{
    Context *ctx = symbols->arena->ctx;
    Attr base = attr_string(ctx, wanted), name = base;
    while (symbols_find_possible(symbols, table, name)) {
        void **suffix = map_slot(symbols->arena, &symbols->suffixes, base);
        Buffer text = buffer_growing(symbols->arena);
        put_str(&text, wanted);
        put_char(&text, '_');
        put_unsigned(&text, (uintptr_t)*suffix);
        *suffix = (void *)((uintptr_t)*suffix + 1);
        name = attr_string(ctx, buffer_text(&text));
    }
    return name;
}

/* Resolving */

typedef struct Search {
    Symbols *symbols;
    const Op *user;
    Attr reference;
    bool outward;   /* past a table that lacks the name, as ml_program's ops look for a global */
    const Op *next; /* the op to search in next, if it is a scope */
    bool is_exact;  /* the last candidate has the very name, and is not just the way to it */
} Search;

/* The last op that the path `@a::@b::@c` leads to, from `symbol`, which is its `@a`. */
static Op *follow_path(Search *search, Op *symbol)
{
    size_t step = 1;
    for (; step < search->reference->count && op_is_symbol_scope(symbol); step++) {
        Op *inner =
            symbols_find_possible(search->symbols, symbol, search->reference->children[step]);
        if (!inner)
            break;
        symbol = inner;
    }
    search->is_exact = step == search->reference->count && !op_is_verbatim(symbol);
    return symbol;
}

/* A reference that a table itself holds may name a symbol inside it or beside it, so the search
 * goes on. An unregistered op that holds a registered symbol must be a table, and ends it. */
static bool ends_search(const Search *search, const Op *scope, const Op *found)
{
    if (scope == search->user)
        return false;
    if (op_has(scope, TRAIT_SYMBOL_TABLE))
        return !search->outward || (found && !op_is_verbatim(found));
    return found && op_has(found, TRAIT_SYMBOL);
}

static Op *next_candidate(Search *search)
{
    while (search->next && attr_is(search->reference, ATTR_SYMBOL)) {
        const Op *scope = search->next;
        search->next = scope == search->symbols->root ? NULL : op_parent(scope);
        if (!op_is_symbol_scope(scope))
            continue;
        Op *found = symbols_find_possible(search->symbols, scope, search->reference->children[0]);
        if (ends_search(search, scope, found))
            search->next = NULL;
        if (found)
            return follow_path(search, found);
    }
    return NULL;
}

void symbols_resolve_all(Symbols *symbols, const Op *user, Attr reference, Arena *arena,
                         OpVec *targets)
{
    Search search = {symbols, user, reference, .outward = true, .next = user};
    for (Op *target = next_candidate(&search); target; target = next_candidate(&search))
        vec_push(arena, targets, target);
}

Op *symbols_resolve(Symbols *symbols, const Op *user, Attr reference)
{
    Search search = {symbols, user, reference, .next = user};
    Op *target = next_candidate(&search);
    return search.is_exact && !next_candidate(&search) ? target : NULL;
}

Op *symbols_lookup(Symbols *symbols, const Op *user, Attr reference, bool outward)
{
    Search search = {symbols, user, reference, outward, .next = user};
    Op *target = next_candidate(&search);
    while (target && !search.is_exact)
        target = next_candidate(&search);
    return target;
}

/* Finding references */

/* Just after the string that starts at `at`. The body ends in NUL. */
static const char *skip_quoted(const char *at)
{
    for (at++; *at && *at != '"'; at++)
        at += *at == '\\' && at[1];
    return at + (*at == '"');
}

static const char *read_name(Arena *arena, const char *start, AttrVec *names)
{
    const char *end = start;
    while (is_letter(*end) || is_digit(*end) || *end == '_' || *end == '$' || *end == '.')
        end++;
    Str name = str_between(start, end);
    if (*start == '"') {
        end = skip_quoted(start);
        name = arena_copy_unescaped(arena, str_between(start + 1, end - (end > start + 1)));
    }
    vec_push(arena, names, attr_string(arena->ctx, name));
    return end;
}

static void scan_opaque_body(Arena *arena, const char *at, AttrVec *references)
{
    while (*at)
        if (*at == '"') {
            at = skip_quoted(at);
        } else if (*at++ == '@') {
            AttrVec names = {0};
            at = read_name(arena, at, &names);
            while (strncmp(at, "::@", 3) == 0)
                at = read_name(arena, at + 3, &names);
            vec_push(arena, references, attr_nested_symbol(arena->ctx, attrs_of(&names)));
        }
}

/* A large attribute may hold one part many times through aliases. It is searched once. */
static void collect(Arena *arena, Attr attr, Map *searched, AttrVec *references)
{
    enum { SMALL = 256 };
    if (!attr || !(attr->flags & TERM_HAS_SYMBOL))
        return;
    if (attr->kind == ATTR_SYMBOL) {
        vec_push(arena, references, attr);
        return;
    }
    if (attr->weight > SMALL && !map_add(arena, searched, attr))
        return;
    if (attr->kind == ATTR_OPAQUE || attr->kind == TYPE_OPAQUE)
        scan_opaque_body(arena, attr->data, references);
    for (size_t i = 0; i < attr->count; i++)
        collect(arena, attr->children[i], searched, references);
}

AttrVec op_references(Arena *arena, const Op *op)
{
    Map searched = {0};
    AttrVec references = {0};
    collect(arena, op->properties, &searched, &references);
    collect(arena, op->attributes, &searched, &references);
    const TraitUse *named = op_trait(op, TRAIT_NAMES_SYMBOL);
    Attr name = named ? op_slot_attr(op, named->arguments[0].slot) : NULL;
    if (attr_is(name, ATTR_STRING))
        vec_push(arena, &references, attr_symbol(arena->ctx, name));
    return references;
}

void op_symbol_targets(Symbols *symbols, Arena *arena, const Op *op, OpVec *targets)
{
    AttrVec references = op_references(arena, op);
    for_each_item(reference, &references)
        symbols_resolve_all(symbols, op, *reference, arena, targets);
}

bool op_names_absent_symbol(Symbols *symbols, Arena *arena, const Op *op)
{
    AttrVec references = op_references(arena, op);
    for_each_item(reference, &references)
        if (!symbols_lookup(symbols, op, *reference, true))
            return true;
    return false;
}
