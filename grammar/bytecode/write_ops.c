/* write_ops.c: write ops, regions and blocks. read_ops.c says how values are numbered.
 *
 * The mark of a value or a block is its number, and that of an op its place in the file.
 *
 * Properties are written among the attributes, where any reader that knows the op finds them by
 * name. As a row they could be read only with the same release's list, and not at all without one.
 * Only an op with a native property needs the row, since MLIR takes no attribute for that. */
#include "grammar/bytecode/encoder.h"
#include "ir/ops/marks.h"
#include "ir/ops/verbatim.h"
#include "ir/support/upstream.h"
#include <stdlib.h>

/* Properties */

static const Encoding *op_encoding(Encoder *e, const OpDef *def)
{
    Str name = str(def->name->data + def->dialect->name->size + 1);
    return encoding_of(e->ctx, def->dialect, ENCODES_OP, name);
}

/* What is worked out once for each definition. */
typedef struct OpKind {
    StoredProperties row; /* empty unless one of them is native */
    bool is_foreign, lacks_encoding;
} OpKind;

static const OpKind *kind_of(Encoder *e, const OpDef *def)
{
    OpKind *kind = map_get(&e->kinds, def);
    if (likely(kind))
        return kind;
    map_put(e->arena, &e->kinds, def, kind = arena_new(e->arena, OpKind));
    kind->is_foreign = !def->registered && is_upstream_name(def->name->data);
    kind->lacks_encoding = has_own_encoding(def) && !op_encoding(e, def);
    if (!def->registered)
        return kind;
    StoredProperties all =
        stored_properties(e->arena, def, op_encoding(e, def), e->options.version);
    for_each_item(property, &all)
        if (property->kind == STORED_NATIVE)
            kind->row = all;
    return kind;
}

const StoredProperties *property_row(Encoder *e, const OpDef *def)
{
    const StoredProperties *row = &kind_of(e, def)->row;
    return e->options.version >= WITH_PROPERTIES && row->count ? row : NULL;
}

bool is_foreign_op(Encoder *e, const OpDef *def)
{
    return kind_of(e, def)->is_foreign;
}

static bool keeps_properties_apart(Encoder *e, const Op *op)
{
    if (op->def->registered || !op->properties)
        return false;
    bool is_dictionary = op->properties->kind == ATTR_DICTIONARY;
    if (e->options.version < WITH_PROPERTIES && !is_dictionary)
        fail_at(e->ctx, op->loc, "these properties need bytecode of version %d", WITH_PROPERTIES);
    return e->options.version >= WITH_PROPERTIES && !(is_dictionary && is_foreign_op(e, op->def));
}

/* See OWN_PRODUCER. */
static void put_attributes_and_split(Encoder *e, Buffer *out, Attr all, const Op *op)
{
    Attr pair[] = {all, op->properties ? op->properties : common(e->ctx)->empty_dictionary};
    void **after = map_slot(e->arena, &e->splits, attr_array(e->ctx, (Attrs){pair, 2}));
    if (!*after) {
        vec_push(e->arena, &e->attrs.items, pair[0]);
        vec_push(e->arena, &e->attrs.items, pair[1]);
        *after = (void *)(uintptr_t)e->attrs.items.count;
    }
    put_varint(out, (uintptr_t)*after - 2);
}

static void put_native(Buffer *out, const StoredProperty *property, Attr value)
{
    int64_t number = value != NULL; /* that of a unit */
    if (term_def(value) && value->count == 1)
        value = value->children[0];
    datum_as_int(datum_attr(value), &number);
    if (property->number == WIRE_BYTE)
        put_char(out, (char)number);
    else if (property->number == WIRE_SIGNED)
        put_signed(out, number);
    else
        put_varint(out, (uint64_t)number);
}

/* Returns the properties that are not in the row. */
static Attr put_row(Encoder *e, Buffer *out, const Op *op, const StoredProperties *row)
{
    Attr rest = op->properties;
    for_each_item(property, row) {
        Attr value = dictionary_find(op->properties, property->name);
        if (!value && property->slot && property->kind != STORED_OPTIONAL)
            value = property->slot->default_value;
        if (!value && property->kind != STORED_OPTIONAL && property->kind != STORED_NATIVE)
            fail_at(e->ctx, op->loc, "bytecode needs the property '%s'", property->name->data);
        if (property->kind == STORED_NATIVE)
            put_native(out, property, value);
        else if (property->kind == STORED_SEGMENTS)
            put_flagged(out, int_array_count(value), false);
        else
            (property->kind == STORED_ATTR ? put_attr : put_optional_attr)(e, out, value);
        for (size_t i = 0; property->kind == STORED_SEGMENTS && i < int_array_count(value); i++)
            put_varint(out, (uint64_t)int_array_at(value, i));
        rest = dictionary_with(e->ctx, rest, property->name, NULL);
    }
    return rest;
}

/* For a version with no rows. MLIR keeps a native property that comes by name as a mere attribute.
 */
static Attr without_native_defaults(Encoder *e, const Op *op)
{
    Attr properties = op->properties;
    for_each_item(property, &kind_of(e, op->def)->row)
        if (property->kind == STORED_NATIVE && property->slot &&
            op_slot_attr(op, property->slot) == property->slot->default_value)
            properties = dictionary_with(e->ctx, properties, property->name, NULL);
    return properties;
}

/* Returns the op's attributes, or NULL. `*entry` gets the bytes of its properties, if it has any.
 */
static Attr sort_out_properties(Encoder *e, const Op *op, Attr *entry)
{
    Attr named = op->properties;
    const StoredProperties *row = property_row(e, op->def);
    if (kind_of(e, op->def)->lacks_encoding)
        fail_at(e->ctx, op->loc, "pith does not know how bytecode holds the properties of '%s'",
                op_name(op));
    if (row || keeps_properties_apart(e, op)) {
        Buffer bytes = buffer_growing(scratch_open(e->ctx));
        named = row ? put_row(e, &bytes, op, row) : NULL;
        if (!row)
            put_attr(e, &bytes, op->properties);
        *entry = attr_string(e->ctx, buffer_text(&bytes));
        scratch_close(bytes.arena);
    } else if (op->def->registered && e->options.version < WITH_PROPERTIES) {
        named = without_native_defaults(e, op);
    }
    Attr all = dictionary_merged(e->ctx, op->attributes, named);
    if (dictionary_count(all) < dictionary_count(op->attributes) + dictionary_count(named))
        fail_at(e->ctx, op->loc,
                "bytecode cannot hold a property and an attribute of one name here");
    return dictionary_count(all) ? all : NULL;
}

/* Orders of uses */

typedef struct PlacedUse {
    uint64_t rank; /* in the file */
    size_t place;  /* in the list */
} PlacedUse;

static uint64_t rank_of(const Use *use)
{
    return (uint64_t)use->owner->mark << 32 | use_index(use);
}

static bool needs_order(const Value *value)
{
    for_each_use(use, value)
        if (use->next && rank_of(use) < rank_of(use->next))
            return true;
    return false;
}

static size_t count_orders(const Encoder *e, Values values)
{
    size_t count = 0;
    for (size_t i = 0; e->options.version >= WITH_USE_ORDERS && i < values.count; i++)
        count += needs_order(values_at(values, i));
    return count;
}

static int last_first(const void *a, const void *b)
{
    uint64_t left = ((const PlacedUse *)a)->rank, right = ((const PlacedUse *)b)->rank;
    return (left < right) - (left > right);
}

static void put_order(Encoder *e, Buffer *out, const Value *value)
{
    Arena *scratch = scratch_open(e->ctx);
    Vec(PlacedUse) uses = {0};
    for_each_use(use, value)
        vec_push(scratch, &uses, (PlacedUse){rank_of(use), uses.count});
    assert(uses.count > 1);
    qsort(uses.items, uses.count, sizeof *uses.items, last_first);
    put_flagged(out, uses.count, false);
    for_each_item(use, &uses)
        put_varint(out, use->place);
    scratch_close(scratch);
}

static void put_orders(Encoder *e, Buffer *out, Values values, size_t count)
{
    if (values.count > 1)
        put_varint(out, count);
    for (size_t i = 0; i < values.count; i++) {
        if (!needs_order(values_at(values, i)))
            continue;
        if (values.count > 1)
            put_varint(out, i);
        put_order(e, out, values_at(values, i));
    }
}

/* Ops */

static void put_regions(Encoder *e, Buffer *out, Op *op, uint32_t next_value);

static void put_lists(Encoder *e, Buffer *out, const Op *op)
{
    if (op->result_count)
        put_varint(out, op->result_count);
    for (size_t i = 0; i < op->result_count; i++)
        put_type(e, out, op_result(op, i)->type);
    if (op->operand_count)
        put_varint(out, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++)
        put_varint(out, op_operand(op, i)->mark);
    if (op->successor_count)
        put_varint(out, op->successor_count);
    for (size_t i = 0; i < op->successor_count; i++)
        put_varint(out, op_successor(op, i)->mark);
}

static void put_op(Encoder *e, Buffer *out, Op *op, uint32_t next_value)
{
    if (op_is_verbatim(op))
        fail_at(e->ctx, op->loc, "'%s' has unknown syntax, so it can be written only as text",
                op_name(op));
    prefetch_terms_after(op->attributes);
    Attr properties = NULL, attributes = sort_out_properties(e, op, &properties);
    size_t orders = count_orders(e, op_results(op));
    put_varint(out, number_of(e, &e->op_defs, op->def));
    put_char(out,
             (char)((attributes ? HAS_ATTRIBUTES : 0) | (properties ? HAS_PROPERTIES : 0) |
                    (op->result_count ? HAS_RESULTS : 0) | (op->operand_count ? HAS_OPERANDS : 0) |
                    (op->successor_count ? HAS_SUCCESSORS : 0) | (orders ? HAS_USE_ORDERS : 0) |
                    (op->region_count ? HAS_REGIONS : 0)));
    put_loc(e, out, op->loc);
    if (attributes && !properties && e->options.version >= WITH_PROPERTIES &&
        is_foreign_op(e, op->def))
        put_attributes_and_split(e, out, attributes, op);
    else if (attributes)
        put_attr(e, out, attributes);
    if (properties)
        put_varint(out, term_number(e, &e->properties, properties));
    put_lists(e, out, op);
    if (orders)
        put_orders(e, out, op_results(op), orders);
    if (op->region_count)
        put_regions(e, out, op, next_value);
}

/* Blocks and regions */

static void put_arguments(Encoder *e, Buffer *out, Values arguments)
{
    put_varint(out, arguments.count);
    for (size_t i = 0; i < arguments.count; i++) {
        const Value *argument = values_at(arguments, i);
        bool may_omit = e->options.version >= WITH_SHORT_ARGUMENTS,
             has_loc = !may_omit || value_loc(argument).bits;
        size_t type = term_number(e, &e->types, argument->type);
        put_varint(out, may_omit ? type << 1 | has_loc : type);
        if (has_loc)
            put_loc(e, out, value_loc(argument));
    }
    size_t orders = count_orders(e, arguments);
    if (e->options.version >= WITH_USE_ORDERS)
        put_char(out, orders ? HAS_USE_ORDERS : 0);
    if (orders)
        put_orders(e, out, arguments, orders);
}

static uint32_t number_values(Values values, uint32_t next)
{
    for (size_t i = 0; i < values.count; i++)
        values_at(values, i)->mark = next++;
    return next;
}

static void put_region(Encoder *e, Buffer *out, const Region *region, uint32_t first_value)
{
    uint32_t block_count = 0, next_value = first_value;
    for_each_block(block, region) {
        block->mark = block_count++;
        next_value = number_values(block_arguments(block), next_value);
        for_each_op(op, block)
            next_value = number_values(op_results(op), next_value);
    }
    put_varint(out, block_count);
    if (block_count)
        put_varint(out, next_value - first_value);
    for_each_block(block, region) {
        size_t op_count = 0;
        for_each_op(op, block)
            op_count++;
        put_flagged(out, op_count, block->arguments.count);
        if (block->arguments.count)
            put_arguments(e, out, block_arguments(block));
        for_each_op(op, block)
            put_op(e, out, op, next_value);
    }
}

/* A section's size is filled in afterwards, as a number of more bytes than it needs. */
static void put_regions(Encoder *e, Buffer *out, Op *op, uint32_t next_value)
{
    enum { SIZE_BYTES = 6 };
    bool is_isolated = op_has(op, TRAIT_ISOLATED) && op->def->registered;
    bool has_section = is_isolated && e->options.version >= WITH_NESTED_SECTIONS;
    put_flagged(out, op->region_count, is_isolated);
    if (has_section)
        put_bytes(out, (char[1 + SIZE_BYTES]){SECTION_OPS}, 1 + SIZE_BYTES);
    ptrdiff_t start = out->next - out->start;
    for_each_region(region, op)
        put_region(e, out, region, is_isolated ? 0 : next_value);
    uint64_t size = ((uint64_t)(out->next - out->start - start) << 1 | 1) << (SIZE_BYTES - 1);
    if (has_section)
        memcpy(out->start + start - SIZE_BYTES, &size, SIZE_BYTES);
}

void write_ops(Encoder *e, Buffer *out, Op *root)
{
    if (op_has_uses(root) || root->operand_count || root->successor_count)
        fail_at(e->ctx, root->loc, "in bytecode, the outermost op can neither use nor be used");
    MarkLoan marks = marks_borrow(e->arena, root);
    uint32_t count = 0;
    for (Op *op = root; op; op = walk_next(op, root))
        op->mark = count++;
    put_flagged(out, 1, false);
    put_op(e, out, root, 0);
    marks_give_back(&marks);
}
