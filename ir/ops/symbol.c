/* symbol.c: index symbol tables, and find the references in attributes. */
#include "ir/symbol.h"
#include "ir/buffer.h"
#include "ir/definition.h"
#include "ir/verbatim.h"

static const char *const visibility_names[] = {"public", "nested", "private"};

Attr symbol_name(const Op *op)
{
    Attr name = op_attr(op, "sym_name");
    return attr_is(name, ATTR_STRING) ? name : NULL;
}

Visibility symbol_visibility(const Op *op)
{
    Attr written = op_attr(op, "sym_visibility");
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
    return op->region_count == 1 && !op->def->dialect->registered;
}

Op *nearest_symbol_table(const Op *op)
{
    for (; op && !op_may_be_symbol_table(op); op = op_parent(op))
        if (op_has(op, TRAIT_SYMBOL_TABLE))
            return (Op *)op;
    return NULL;
}

Op *symbol_table_around(const Op *op, const Op *root)
{
    while (op != root && (op = op_parent(op)))
        if (op_has(op, TRAIT_SYMBOL_TABLE))
            return (Op *)op;
    return NULL;
}

/* A nested symbol is seen from as far out as the tables around it are. */
bool symbol_is_hidden(const Op *symbol, const Op *root)
{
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

/* An op of unknown syntax may define any symbol that it names. Those are indexed by reference. */
static void index_mentions(Symbols *symbols, Map *index, const Op *op)
{
    for (size_t i = 0; op_is_verbatim(op) && i < op->properties->count; i++)
        if (attr_is(op->properties->children[i], ATTR_SYMBOL))
            map_put(symbols->arena, index, op->properties->children[i], op);
}

static void index_symbol(Symbols *symbols, Map *index, Attr name, Op *op)
{
    void **slot = map_slot(symbols->arena, index, name);
    symbols->has_duplicates |= *slot != NULL;
    *slot = op;
}

/* Of two symbols with one name, the first counts. */
static Map *index_of(Symbols *symbols, const Op *table)
{
    Map *index = map_get(&symbols->tables, table);
    if (index)
        return index;
    index = arena_new(symbols->arena, Map);
    if (table->region_count && op_region(table, 0)->first)
        for_each_op_reverse(op, op_region(table, 0)->first) {
            Attr name = symbol_name(op);
            if (name)
                index_symbol(symbols, index, name, op);
            else
                index_mentions(symbols, index, op);
        }
    map_put(symbols->arena, &symbols->tables, table, index);
    return index;
}

void symbols_index(Symbols *symbols, const Op *table)
{
    index_of(symbols, table);
}

Op *symbols_find(Symbols *symbols, const Op *table, Attr name)
{
    const Map *index = NULL;
    for (const Symbols *known = symbols; known && !index; known = known->outer)
        index = map_get(&known->tables, table);
    Op *symbol = map_get(index ? index : index_of(symbols, table), name);
    return symbol && !op_is_erased(symbol) ? symbol : NULL;
}

Op *symbols_resolve_in(Symbols *symbols, const Op *table, Attr reference)
{
    if (!attr_is(reference, ATTR_SYMBOL))
        return NULL;
    for (size_t i = 0; table && i < reference->count; i++)
        table = op_has(table, TRAIT_SYMBOL_TABLE)
                    ? symbols_find(symbols, table, reference->children[i])
                    : NULL;
    return (Op *)table;
}

Op *symbols_resolve(Symbols *symbols, const Op *user, Attr reference)
{
    return symbols_resolve_in(symbols, nearest_symbol_table(user), reference);
}

Op *symbols_resolve_leniently(Symbols *symbols, const Op *user, Attr reference)
{
    if (!attr_is(reference, ATTR_SYMBOL))
        return NULL;
    for (const Op *table = user; table; table = op_parent(table)) {
        const Op *found = table;
        for (size_t i = 0; found && i < reference->count; i++)
            found = op_has(found, TRAIT_SYMBOL_TABLE) || op_may_be_symbol_table(found)
                        ? symbols_find(symbols, found, reference->children[i])
                        : NULL;
        if (found || op_has(table, TRAIT_SYMBOL_TABLE))
            return (Op *)found;
    }
    return NULL;
}

void symbols_add(Symbols *symbols, Op *symbol)
{
    map_put(symbols->arena, index_of(symbols, op_parent(symbol)), symbol_name(symbol), symbol);
}

/* The count goes on from where it last stopped for that name, so many clashes stay linear. */
Attr symbols_free_name(Symbols *symbols, const Op *table, Str wanted)
{
    Context *ctx = symbols->arena->ctx;
    Attr base = attr_string(ctx, wanted), name = base;
    while (symbols_find(symbols, table, name) ||
           symbols_find(symbols, table, attr_symbol(ctx, name))) {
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

void op_symbol_references(Arena *arena, const Op *op, AttrVec *references)
{
    Map searched = {0};
    collect(arena, op->properties, &searched, references);
    collect(arena, op->attributes, &searched, references);
}
