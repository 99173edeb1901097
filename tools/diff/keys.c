/* keys.c: all modules are in one context, so hashes of their types and attributes can be compared.
 *
 * References to symbols are kept out of a line's content, since a helper may have another name in
 * the other module. What they stand for is the helper's structure, or else their name. */
#include "tools/diff/keys.h"

/* A longer chain of calls is cut, and the call counts by its name. So does one that recurses. */
enum { DEEPEST_CALL = 2000 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
    return hash ^ (hash >> 32);
}

static uint64_t mix_attr(const Unit *unit, uint64_t hash, const pith_attr *attr)
{
    return mix(hash, pith_attr_hash(pith_module_context(unit->listing->module), attr));
}

static bool is_reference(const pith_attr *attr)
{
    return pith_attr_kind(attr) == PITH_ATTR_SYMBOL && pith_attr_count(attr) == 1;
}

/* Its text has a resource's name in place of its contents. */
static const pith_attr *as_text(const Unit *unit, const pith_attr *attr)
{
    pith_context *context = pith_module_context(unit->listing->module);
    const char *text = pith_attr_text(context, attr);
    if (!text)
        exit(EXIT_TROUBLE);
    return pith_attr_string(context, text, strlen(text));
}

static uint64_t mix_item(Unit *unit, uint64_t hash, const pith_attr *attr)
{
    bool may_be_resource = pith_attr_kind(attr) == PITH_ATTR_OTHER && pith_attr_type(attr);
    if (may_be_resource && unit->listing->may_lack_blobs)
        attr = as_text(unit, attr);
    if (!is_reference(attr))
        return mix_attr(unit, hash, attr);
    utarray_push_back(&unit->references, &(Reference){.name = pith_attr_item(attr, 0)});
    return mix(hash, PITH_ATTR_SYMBOL);
}

static uint64_t mix_value(Unit *unit, uint64_t hash, const pith_attr *attr)
{
    if (pith_attr_kind(attr) != PITH_ATTR_ARRAY || !is_reference(pith_attr_item(attr, 0)))
        return mix_item(unit, hash, attr);
    for (size_t i = 0; i < pith_attr_count(attr); i++)
        hash = mix_item(unit, hash, pith_attr_item(attr, i));
    return hash;
}

/* The name of a unit is left out too: pairing the units has dealt with it. */
static uint64_t mix_entries(Unit *unit, uint64_t hash, const pith_op *op, const pith_attr *entries)
{
    if (entries && pith_attr_kind(entries) != PITH_ATTR_DICTIONARY)
        return mix_attr(unit, hash, entries);
    for (size_t i = 0; i < pith_attr_count(entries); i++) {
        const char *key = pith_attr_key(entries, i);
        if (op != unit->op || strcmp(key, "sym_name") != 0)
            hash = mix_value(unit, mix(hash, (uintptr_t)key), pith_attr_item(entries, i));
    }
    return mix(hash, 1);
}

Line op_line(Unit *unit, const pith_op *op, unsigned depth)
{
    unsigned first = utarray_len(&unit->references);
    uint64_t name = mix(depth + 1, (uintptr_t)pith_op_name(op));
    uint64_t hash = mix_entries(unit, name, op, pith_op_properties(op));
    hash = mix_entries(unit, hash, op, pith_op_attributes(op));
    hash = mix(mix(hash, pith_op_operand_count(op)), pith_op_successor_count(op));
    uint64_t results = mix(~(uint64_t)depth, pith_op_region_count(op));
    for (size_t i = 0; i < pith_op_result_count(op); i++)
        results = mix_attr(unit, results, pith_value_type(pith_op_result(op, i)));
    return (Line){op, .depth = depth, .first_reference = first,
                  .reference_count = utarray_len(&unit->references) - first,
                  .keys = {[KEY_CONTENT] = mix(hash, results), name, results}};
}

Line block_line(const Unit *unit, const pith_block *block, unsigned depth, size_t region,
                size_t number)
{
    uint64_t name = mix(mix(depth + 1, region), number == 0), hash = name;
    for (size_t i = 0; i < pith_block_argument_count(block); i++)
        hash = mix_attr(unit, hash, pith_value_type(pith_block_argument(block, i)));
    return (Line){block, true, depth, number, .keys = {hash, hash, hash, name, name}};
}

/* Keys that depend on other lines */

/* Hashes what defines the operands too, which tells a new op from an old neighbour like it. */
static uint64_t context_key(const Listing *listing, const Line *line)
{
    const pith_op *op = line->item;
    uint64_t hash = line->keys[KEY_TARGETS];
    for (size_t i = 0; i < pith_op_operand_count(op); i++) {
        const pith_value *operand = pith_op_operand(op, i);
        hash = mix(hash, listing_definer(listing, operand)->keys[KEY_TARGETS]);
        hash = mix(hash, pith_value_index(operand));
    }
    for (size_t i = 0; i < pith_op_result_count(op); i++)
        hash = mix(hash, pith_value_first_use(pith_op_result(op, i)) != NULL);
    return hash;
}

/* Operands and successors count by how far away their lines are. */
static uint64_t mix_edges(const Listing *listing, uint64_t hash, const Line *line)
{
    const pith_op *op = line->item;
    for (size_t i = 0; i < pith_op_operand_count(op); i++) {
        const pith_value *operand = pith_op_operand(op, i);
        hash = mix(hash, (uintptr_t)line - (uintptr_t)listing_definer(listing, operand));
        hash = mix(hash, pith_value_index(operand));
    }
    for (size_t i = 0; i < pith_op_successor_count(op); i++)
        hash =
            mix(hash, (uintptr_t)line - (uintptr_t)listing_line(listing, pith_op_successor(op, i)));
    return hash;
}

static void finish_unit(Unit *unit, unsigned call_depth);

static uint64_t mix_target(Unit *unit, uint64_t hash, Reference *reference, unsigned call_depth)
{
    Unit *target = unit_resolve(unit, reference->name);
    if (target && target->is_helper && call_depth < DEEPEST_CALL)
        finish_unit(target, call_depth + 1);
    reference->structure = target ? target->structure : 0;
    if (target == unit && unit->is_helper)
        return mix(hash, 1);
    return mix(hash, reference->structure ? reference->structure : (uintptr_t)reference->name);
}

static void finish_unit(Unit *unit, unsigned call_depth)
{
    if (unit->is_hashed)
        return;
    unit->is_hashed = true;
    for_each_line(line, unit) {
        uint64_t hash = line->keys[KEY_CONTENT];
        for (size_t i = 0; i < line->reference_count; i++)
            hash = mix_target(unit, hash, unit_reference(unit, line, i), call_depth);
        line->keys[KEY_TARGETS] = hash;
    }
    uint64_t structure = 0;
    for_each_line(line, unit) {
        if (!line->is_block)
            line->keys[KEY_CONTEXT] = context_key(unit->listing, line);
        structure = mix(structure, line->keys[KEY_TARGETS]);
        if (unit->is_helper && !line->is_block)
            structure = mix_edges(unit->listing, structure, line);
    }
    unit->structure = unit->is_helper ? structure | 1 : 0;
}

void finish_keys(Unit *root)
{
    finish_unit(root, 0);
    for_each_child(child, root)
        finish_keys(child);
}
