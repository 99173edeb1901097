/* read_ops.c: build the ops, regions and blocks of a bytecode file.
 *
 * An operand is the number of a value. Each region announces how many it defines, and numbers them
 * after those of the regions around it; an isolated op starts again from 0. Ops are made outer
 * ones first, so a value's uses are listed last to first, unless the file gives another order.
 *
 * The regions of an isolated op are a section of known size. In a large file, the small ones are
 * put off and then read in parallel. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/limits.h"
#include "ir/support/parallel.h"

enum {
    MOST_BATCHES = 16,
    SMALLEST_BATCH = THRESHOLD(64 << 10, 32), /* bytes */
    BYTES_PER_OP = 10,
};

typedef struct Postponed {
    Op *op;
    Stream section;
    unsigned depth;
} Postponed;

typedef struct OpReader {
    Decoder *decoder;
    ValueVec values;  /* NULL or a stand-in while one is not defined */
    size_t base;      /* where those of the innermost isolated op start */
    size_t unclaimed; /* bytes that no announced value or block has taken yet */
    unsigned depth;
    UseOrders orders;
    size_t batch_size; /* a larger section is read at once; 0 if all are */
    Vec(Postponed) postponed;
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

static void define_values(OpReader *r, const Stream *s, OpenRegion *region, Values values)
{
    if (values.count > region->end_value - region->next_value)
        stream_fail(s, "a region defines more values than it has announced");
    for (size_t i = 0; i < values.count; i++) {
        Value **place = &r->values.items[region->next_value++];
        if (unlikely(*place))
            value_prepend_uses(*place, values_at(values, i));
        *place = values_at(values, i);
    }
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
    Stream orders = *s; /* they need the op, which needs the count of regions after them */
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
        read_use_orders(&orders, op_results(op), &r->orders);
    if (op->region_count)
        read_regions(r, s, op, is_isolated);
}

/* Blocks and regions */

static void read_arguments(OpReader *r, Stream *s, OpenRegion *region, Block *block)
{
    Decoder *d = r->decoder;
    size_t count = read_count(s);
    block_reserve_arguments(d->ctx, block, count);
    for (; count > 0; count--) {
        bool has_loc = true;
        Type type = type_at(s, d->version >= WITH_SHORT_ARGUMENTS ? read_flagged(s, &has_loc)
                                                                  : read_varint(s));
        block_add_argument(d->ctx, block, type, has_loc ? read_loc(s) : LOC_NONE);
    }
    define_values(r, s, region, block_arguments(block));
    if (d->version >= WITH_USE_ORDERS && read_byte(s))
        read_use_orders(s, block_arguments(block), &r->orders);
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

static void read_region_list(OpReader *r, Stream *s, Op *op, bool is_isolated)
{
    size_t base = r->base;
    if (++r->depth > LIMIT_NESTING)
        stream_fail(s, "nesting exceeds the limit of %d levels", LIMIT_NESTING);
    if (is_isolated)
        r->base = r->values.count;
    for_each_region(region, op)
        read_region(r, s, region);
    r->base = base;
    r->depth--;
}

static void read_regions(OpReader *r, Stream *s, Op *op, bool is_isolated)
{
    if (!is_isolated || r->decoder->version < WITH_NESTED_SECTIONS) {
        read_region_list(r, s, op, is_isolated);
        return;
    }
    Stream section = read_nested_section(s, SECTION_OPS);
    if (stream_left(&section) < r->batch_size) {
        vec_push(r->decoder->arena, &r->postponed, (Postponed){op, section, r->depth});
        return;
    }
    read_region_list(r, &section, op, true);
    expect_end(&section);
}

/* Batches */

typedef struct Batch {
    const Decoder *main;
    const Postponed *first, *end;
    size_t size;
} Batch;

static Decoder fork_decoder(Context *ctx, const Decoder *main)
{
    Decoder d = *main;
    d.ctx = ctx;
    d.arena = scratch_open(ctx);
    d.scratch = scratch_open(ctx);
    d.files = (Map){0};
    d.op_names.items = arena_array(d.arena, OpName, d.op_names.count);
    for (size_t i = 0; i < d.op_names.count; i++) {
        const OpName *name = &main->op_names.items[i];
        d.op_names.items[i] =
            (OpName){name->dialect, name->name, .was_registered = name->was_registered};
    }
    return d;
}

static Status read_batch(Context *ctx, void *batches, size_t index)
{
    const Batch *batch = (const Batch *)batches + index;
    Decoder d = fork_decoder(ctx, batch->main);
    OpReader r = {.decoder = &d, .unclaimed = batch->size};
    for (const Postponed *item = batch->first; item < batch->end; item++) {
        Stream section = {&d, item->section.next, item->section.end};
        r.depth = item->depth;
        read_region_list(&r, &section, item->op, true);
        expect_end(&section);
    }
    apply_use_orders(&d, &r.orders);
    scratch_close(d.scratch);
    scratch_close(d.arena);
    return true;
}

static void read_postponed(const OpReader *r, size_t size)
{
    Decoder *d = r->decoder;
    Vec(Batch) batches = {0};
    for_each_item(item, &r->postponed) {
        if (!batches.count || vec_last(&batches).size >= r->batch_size)
            vec_push(d->arena, &batches, (Batch){d, item, item, 0});
        vec_last(&batches).end++;
        vec_last(&batches).size += stream_left(&item->section);
    }
    parallel_for(d->ctx, batches.count, size / BYTES_PER_OP, read_batch, batches.items);
}

Region *read_ops(Stream *s)
{
    Decoder *d = s->decoder;
    size_t size = stream_left(s);
    OpReader r = {.decoder = d, .unclaimed = size};
    if (size > 2 * (size_t)SMALLEST_BATCH)
        r.batch_size = size / MOST_BATCHES > SMALLEST_BATCH ? size / MOST_BATCHES : SMALLEST_BATCH;
    Region *top = region_create(d->ctx);
    block_insert(block_create(d->ctx), top, NULL);
    read_block(&r, s, &(OpenRegion){0}, top->first);
    expect_end(s);
    apply_use_orders(d, &r.orders);
    read_postponed(&r, size);
    return top;
}
