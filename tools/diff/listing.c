/* listing.c: flatten a module into a tree of units. */
#include "tools/diff/listing.h"
#include "tools/diff/keys.h"

/* Neighbouring ops lie close in memory. This keeps their buckets close too, which spares most of
 * the cache misses that a scattering hash would cause. */
static unsigned item_hash(const void *item)
{
    return (unsigned)((uintptr_t)item >> 6);
}

/* An op of unknown syntax that has a body is taken to define the first symbol in its text. */
static const pith_attr *name_of(const pith_op *op)
{
    const pith_attr *name = pith_op_attr(op, "sym_name"), *text = pith_op_properties(op);
    if (pith_attr_kind(text) == PITH_ATTR_ARRAY && pith_op_region_count(op))
        for (size_t i = 0; !name && i < pith_attr_count(text); i++)
            if (pith_attr_kind(pith_attr_item(text, i)) == PITH_ATTR_SYMBOL)
                name = pith_attr_item(pith_attr_item(text, i), 0);
    return pith_attr_kind(name) == PITH_ATTR_STRING ? name : NULL;
}

static bool is_helper(const pith_op *op)
{
    const char *visibility = pith_attr_string_value(pith_op_attr(op, "sym_visibility"), NULL);
    return visibility && strcmp(visibility, "private") == 0 && pith_op_has_trait(op, "Function") &&
           pith_region_first_block(pith_op_region(op, 0));
}

bool is_partial(const pith_op *table)
{
    return pith_op_attr(table, "pith.partial");
}

static Unit *add_unit(Listing *listing, Unit *parent, pith_op *op, struct UnitKey key);

/* False if the op is only a line of the table. So is the second of two symbols with one name. */
static bool add_child(Unit *table, pith_op *op, size_t *unnamed)
{
    struct UnitKey key = {name_of(op), 0};
    if (!key.name && pith_op_has_trait(op, "SymbolTable"))
        key.number = ++*unnamed;
    bool stands_alone = !pith_op_operand_count(op) && !pith_op_result_count(op) &&
                        (table->is_table || pith_op_region_count(op));
    return (key.name || key.number) && stands_alone && !unit_child(table, key) &&
           add_unit(table->listing, table, op, key);
}

static void add_lines(Unit *unit, pith_op *op, unsigned depth)
{
    Line line = op_line(unit, op, depth);
    utarray_push_back(&unit->lines, &line);
    bool holds_units = op == unit->op && !pith_op_has_trait(op, "Function");
    size_t number = 0, unnamed = 0;
    for_each_block_in(block, op) {
        number = block == pith_region_first_block(pith_block_region(block)) ? 0 : number + 1;
        line = block_line(unit, block, depth, block_region, number);
        utarray_push_back(&unit->lines, &line);
        for_each_op_in(inner, block)
            if (!holds_units || !add_child(unit, inner, &unnamed))
                add_lines(unit, inner, depth + 1);
    }
}

static Unit *add_unit(Listing *listing, Unit *parent, pith_op *op, struct UnitKey key)
{
    Unit *unit = tool_allocate(sizeof *unit);
    *unit = (Unit){key, op, listing, array_of(Line), .references = array_of(Reference)};
    unit->is_table = pith_op_has_trait(op, "SymbolTable");
    unit->is_partial = is_partial(op);
    unit->is_helper = is_helper(op);
    listing->unit_count++;
    if (parent)
        unit_move(unit, parent, key);
    add_lines(unit, op, 0);
    /* The lines can go into the table only now that their array has stopped moving. */
    for_each_line(line, unit)
        HASH_ADD_BYHASHVALUE(hh, listing->lines_by_item, item, sizeof line->item,
                             item_hash(line->item), line);
    return unit;
}

Unit *listing_of(pith_module *module, bool may_lack_blobs)
{
    Listing *listing = tool_allocate(sizeof *listing);
    *listing = (Listing){module, .may_lack_blobs = may_lack_blobs};
    pith_op *op = pith_module_root(module);
    Unit *root = add_unit(listing, NULL, op, (struct UnitKey){name_of(op), 0});
    finish_keys(root);
    return root;
}

static void detach(Unit *unit)
{
    if (unit->parent)
        HASH_DEL(unit->parent->children, unit);
}

void unit_move(Unit *unit, Unit *parent, struct UnitKey key)
{
    detach(unit);
    unit->key = key;
    unit->parent = parent;
    HASH_ADD(hh, parent->children, key, sizeof unit->key, unit);
}

void unit_free(Unit *unit)
{
    Listing *listing = unit->listing;
    detach(unit);
    while (unit->children)
        unit_free(unit->children);
    if (--listing->unit_count) {
        for_each_line(line, unit)
            HASH_DEL(listing->lines_by_item, line);
    } else {
        HASH_CLEAR(hh, listing->lines_by_item);
        pith_module_destroy(listing->module);
        free(listing);
    }
    utarray_done(&unit->lines);
    utarray_done(&unit->references);
    free(unit);
}

Unit *unit_child(const Unit *table, struct UnitKey key)
{
    Unit *child;
    HASH_FIND(hh, table->children, &key, sizeof key, child);
    return child;
}

Unit *unit_resolve(const Unit *unit, const pith_attr *name)
{
    struct UnitKey key = {name, 0};
    Unit *inner = unit_child(unit, key);
    return inner || !unit->parent ? inner : unit_child(unit->parent, key);
}

Reference *unit_reference(const Unit *unit, const Line *line, size_t index)
{
    return utarray_eltptr(&unit->references, line->first_reference + index);
}

const Line *listing_line(const Listing *listing, const void *item)
{
    Line *line;
    HASH_FIND_BYHASHVALUE(hh, listing->lines_by_item, &item, sizeof item, item_hash(item), line);
    return line;
}

const Line *listing_definer(const Listing *listing, const pith_value *value)
{
    const pith_op *op = pith_value_op(value);
    return listing_line(listing, op ? (const void *)op : pith_value_block(value));
}
