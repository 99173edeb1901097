/* read_ops.c: build the ops, regions and blocks of a bytecode file.
 *
 * An operand is the number of a value. Each region announces how many it defines, and numbers them
 * after those of the regions around it; an isolated op starts again from 0. Ops are made outer
 * ones first, so a value's uses are listed last to first, unless the file gives another order. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/limits.h"

/* For each use of the value, from the last in the file to the first, its place in the list. */
typedef struct UseOrder {
    Value *value;
    Stream places;
    size_t count;
    bool is_in_pairs; /* of a use and its place, for only those that move */
} UseOrder;

typedef struct OpReader {
    Decoder *decoder;
    ValueVec values;  /* NULL or a stand-in while one is not defined */
    size_t base;      /* where those of the innermost isolated op start */
    size_t unclaimed; /* bytes that no announced value or block has taken yet */
    unsigned depth;
    Vec(UseOrder) orders;
} OpReader;

typedef struct OpenRegion {
    Op *parent;
    Block **blocks;
    size_t block_count;
    size_t next_value, end_value;
} OpenRegion;

/* Values */

static Value *read_operand(OpReader *r, Stream *s)
{
    size_t index = checked_index(s, read_varint(s), r->values.count - r->base, "value");
    Value **value = &r->values.items[r->base + index];
    if (unlikely(!*value))
        *value = arena_new(r->decoder->arena, Value);
    return *value;
}

/* Replacing turns a list of uses round, so it is done twice. */
static void replace_stand_in(Value *stand_in, Value *value)
{
    Value reversed = {0};
    value_replace_uses(stand_in, &reversed);
    value_replace_uses(&reversed, value);
}

static void define_values(OpReader *r, const Stream *s, OpenRegion *region, Values values)
{
    if (values.count > region->end_value - region->next_value)
        stream_fail(s, "a region defines more values than it has announced");
    for (size_t i = 0; i < values.count; i++) {
        Value **place = &r->values.items[region->next_value++];
        if (unlikely(*place))
            replace_stand_in(*place, values_at(values, i));
        *place = values_at(values, i);
    }
}

/* Orders of uses */

static void read_use_orders(OpReader *r, Stream *s, Values values)
{
    for (size_t count = values.count > 1 ? read_count(s) : 1; count > 0; count--) {
        size_t index =
            checked_index(s, values.count > 1 ? read_varint(s) : 0, values.count, "value");
        UseOrder order = {.value = values_at(values, index)};
        order.count = checked_count(s, read_flagged(s, &order.is_in_pairs));
        order.places = *s;
        for (size_t i = 0; i < order.count; i++)
            read_varint(s);
        vec_push(r->decoder->arena, &r->orders, order);
    }
}

static size_t *read_places(Arena *arena, UseOrder *order, size_t use_count)
{
    Stream *s = &order->places;
    size_t *places = arena_array(arena, size_t, use_count);
    if (order->is_in_pairs ? order->count % 2 : order->count != use_count)
        stream_fail(s, "an order of uses has the wrong length");
    for (size_t i = 0; i < use_count; i++)
        places[i] = i;
    for (size_t i = 0; i < order->count >> order->is_in_pairs; i++) {
        size_t use = order->is_in_pairs ? checked_index(s, read_varint(s), use_count, "use") : i;
        places[use] = checked_index(s, read_varint(s), use_count, "use");
    }
    return places;
}

static void apply_use_order(Arena *arena, UseOrder *order)
{
    size_t count = 0, i = 0;
    for_each_use(use, order->value)
        count++;
    decoder_spend(&order->places, count);
    size_t *places = read_places(arena, order, count);
    Use **uses = arena_array(arena, Use *, count);
    for_each_use(use, order->value) {
        if (uses[places[i]])
            stream_fail(&order->places, "an order of uses has one place twice");
        uses[places[i++]] = use;
    }
    while (count > 0)
        use_set(uses[--count], order->value);
}

/* Ops */

static Types read_result_types(Stream *s)
{
    size_t count = read_count(s);
    Type *types = arena_alloc(s->decoder->scratch, count * sizeof(Type));
    for (size_t i = 0; i < count; i++)
        types[i] = read_type(s);
    return (Types){types, count};
}

static Values read_operands(OpReader *r, Stream *s)
{
    size_t count = read_count(s);
    Value **operands = arena_alloc(s->decoder->scratch, count * sizeof(Value *));
    for (size_t i = 0; i < count; i++)
        operands[i] = read_operand(r, s);
    return values_array(operands, count);
}

static void read_successors(Stream *s, const OpenRegion *region, OpSpec *spec)
{
    spec->successor_count = read_count(s);
    Block **blocks = arena_array(s->decoder->scratch, Block *, spec->successor_count);
    for (size_t i = 0; i < spec->successor_count; i++)
        blocks[i] = region->blocks[checked_index(s, read_varint(s), region->block_count, "block")];
    spec->successors = blocks;
    if (spec->successor_count && spec->def->registered &&
        !trait_set_has(&spec->def->traits, TRAIT_TERMINATOR))
        stream_fail(s, "successors in non-terminator");
}

/* The number of regions comes after the orders of uses, which need the op. */
static void skip_use_orders(Stream *s, size_t value_count)
{
    for (size_t count = value_count > 1 ? read_count(s) : 1; count > 0; count--) {
        if (value_count > 1)
            read_varint(s);
        for (size_t places = checked_count(s, read_varint(s) >> 1); places > 0; places--)
            read_varint(s);
    }
}

/* See OWN_PRODUCER. `s` stands at the index of the attributes. */
static void split_properties(Stream s, OpSpec *spec)
{
    Decoder *d = s.decoder;
    Attr properties = attr_at(&s, read_varint(&s) + 1);
    if (properties->kind != ATTR_DICTIONARY)
        stream_fail(&s, "expected a dictionary");
    NamedAttrVec others = {0};
    for (size_t i = 0; i < dictionary_count(spec->attributes); i++)
        if (!dictionary_find(properties, dictionary_at(spec->attributes, i).name))
            vec_push(d->scratch, &others, dictionary_at(spec->attributes, i));
    spec->properties = properties->count ? properties : NULL;
    spec->attributes = attr_dictionary(d->ctx, others.items, others.count);
}

/* Returns which parts the op has. */
static unsigned read_op_head(Stream *s, const OpenRegion *region, OpSpec *spec)
{
    Decoder *d = s->decoder;
    OpName *name =
        &d->op_names.items[checked_index(s, read_varint(s), d->op_names.count, "op name")];
    unsigned parts = read_byte(s);
    const Str *properties = NULL;
    spec->loc = read_loc(s);
    Stream attributes = *s;
    if (parts & HAS_ATTRIBUTES)
        spec->attributes = read_attr_of_kind(s, ATTR_DICTIONARY, "a dictionary");
    if (parts & HAS_PROPERTIES)
        properties =
            &d->properties
                 .items[checked_index(s, read_varint(s), d->properties.count, "property list")];
    decode_properties(s, name, properties, region->parent, spec);
    if (d->is_own && name->was_registered && !spec->def->registered && parts & HAS_ATTRIBUTES &&
        !properties)
        split_properties(attributes, spec);
    return parts;
}

/* Each announced part takes at least a byte of its own. */
static size_t claim(OpReader *r, const Stream *s, uint64_t count)
{
    if (checked_count(s, count) > r->unclaimed)
        stream_fail(s, "regions announce more than the file holds");
    r->unclaimed -= count;
    return count;
}

static void read_regions(OpReader *r, Stream *s, Op *op, bool is_isolated);

static void read_op(OpReader *r, Stream *s, OpenRegion *region, Block *block)
{
    Decoder *d = r->decoder;
    OpSpec spec = {0};
    bool is_isolated = false;
    unsigned parts = read_op_head(s, region, &spec);
    if (parts & HAS_RESULTS)
        spec.results = read_result_types(s);
    if (parts & HAS_OPERANDS)
        spec.operands = read_operands(r, s);
    if (parts & HAS_SUCCESSORS)
        read_successors(s, region, &spec);
    Stream orders = *s;
    bool has_orders = parts & HAS_USE_ORDERS && d->version >= WITH_USE_ORDERS;
    if (has_orders)
        skip_use_orders(s, spec.results.count);
    if (parts & HAS_REGIONS)
        spec.region_count = claim(r, s, read_flagged(s, &is_isolated));
    Op *op = op_create(d->ctx, &spec);
    op_insert(op, block, NULL);
    arena_reset(d->scratch);
    if (region->parent)
        define_values(r, s, region, op_results(op));
    if (has_orders)
        read_use_orders(r, &orders, op_results(op));
    if (op->region_count)
        read_regions(r, s, op, is_isolated);
}

/* Blocks and regions */

static void read_arguments(OpReader *r, Stream *s, OpenRegion *region, Block *block)
{
    Decoder *d = r->decoder;
    for (size_t count = read_count(s); count > 0; count--) {
        bool has_loc = true;
        Type type = type_at(s, d->version >= WITH_SHORT_ARGUMENTS ? read_flagged(s, &has_loc)
                                                                  : read_varint(s));
        block_add_argument(d->ctx, block, type, has_loc ? read_loc(s) : LOC_NONE);
    }
    define_values(r, s, region, block_arguments(block));
    if (d->version >= WITH_USE_ORDERS && read_byte(s))
        read_use_orders(r, s, block_arguments(block));
}

static void read_block(OpReader *r, Stream *s, OpenRegion *region, Block *block)
{
    bool has_arguments;
    size_t count = checked_count(s, read_flagged(s, &has_arguments));
    if (has_arguments)
        read_arguments(r, s, region, block);
    while (count-- > 0)
        read_op(r, s, region, block);
}

static void read_region(OpReader *r, Stream *s, Region *region)
{
    Decoder *d = r->decoder;
    size_t block_count = claim(r, s, read_varint(s)), outer = r->values.count;
    if (!block_count)
        return;
    size_t end = outer + claim(r, s, read_varint(s));
    OpenRegion open = {region->op, arena_array(d->arena, Block *, block_count), block_count, outer,
                       end};
    vec_reserve(d->arena, &r->values, end);
    while (r->values.count < end)
        r->values.items[r->values.count++] = NULL;
    for (size_t i = 0; i < block_count; i++)
        block_insert(open.blocks[i] = block_create(d->ctx), region, NULL);
    for (size_t i = 0; i < block_count; i++)
        read_block(r, s, &open, open.blocks[i]);
    if (open.next_value < end)
        stream_fail(s, "a region defines fewer values than it has announced");
    r->values.count = (uint32_t)outer;
}

static void read_regions(OpReader *r, Stream *s, Op *op, bool is_isolated)
{
    size_t base = r->base;
    if (++r->depth > LIMIT_NESTING)
        stream_fail(s, "nesting exceeds the limit of %d levels", LIMIT_NESTING);
    bool has_section = is_isolated && r->decoder->version >= WITH_NESTED_SECTIONS;
    Stream section = has_section ? read_nested_section(s, SECTION_OPS) : *s;
    if (is_isolated)
        r->base = r->values.count;
    for_each_region(region, op)
        read_region(r, has_section ? &section : s, region);
    if (has_section)
        expect_end(&section);
    r->base = base;
    r->depth--;
}

Region *read_ops(Stream *s)
{
    Decoder *d = s->decoder;
    OpReader r = {.decoder = d, .unclaimed = stream_left(s)};
    Region *top = region_create(d->ctx);
    block_insert(block_create(d->ctx), top, NULL);
    read_block(&r, s, &(OpenRegion){0}, top->first);
    expect_end(s);
    for_each_item(order, &r.orders) {
        apply_use_order(d->scratch, order);
        arena_reset(d->scratch);
    }
    return top;
}
