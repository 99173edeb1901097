/* write_file.c: put the sections of a bytecode file together. */
#include "grammar/bytecode/encoder.h"
#include "ir/numbers/hex.h"

size_t number_of(Encoder *e, Numbering *numbering, const void *item)
{
    void **index = map_slot(e->arena, &numbering->indices, item);
    if (!*index) {
        vec_push(e->arena, &numbering->items, item);
        *index = (void *)(uintptr_t)numbering->items.count;
    }
    return (uintptr_t)*index - 1;
}

enum { IDS_PER_PAGE = 256 };

NOT_INLINED static void add_page(Arena *arena, TermNumbering *numbering, uint32_t page)
{
    while (numbering->pages.count <= page)
        vec_push(arena, &numbering->pages, NULL);
    numbering->pages.items[page] = arena_array(arena, uint32_t, IDS_PER_PAGE);
}

size_t term_number(Encoder *e, TermNumbering *numbering, Attr term)
{
    uint32_t page = term->id / IDS_PER_PAGE;
    if (unlikely(page >= numbering->pages.count || !numbering->pages.items[page]))
        add_page(e->arena, numbering, page);
    uint32_t *index = &numbering->pages.items[page][term->id % IDS_PER_PAGE];
    if (!*index) {
        vec_push(e->arena, &numbering->items, term);
        *index = numbering->items.count;
    }
    return *index - 1;
}

void put_varint(Buffer *out, uint64_t value)
{
    unsigned size = (unsigned)(63 - __builtin_clzll(value | 1)) / 7 + 1;
    if (unlikely(size > sizeof value)) {
        put_char(out, 0);
        size = sizeof value;
    } else {
        value = (value << 1 | 1) << (size - 1);
    }
    memcpy(buffer_reserve(out, sizeof value), &value, sizeof value);
    out->next += size;
}

void put_flagged(Buffer *out, uint64_t value, bool flag)
{
    put_varint(out, value << 1 | flag);
}

void put_blob(Buffer *out, Str bytes)
{
    put_varint(out, bytes.size);
    put_str(out, bytes);
}

void put_string(Encoder *e, Buffer *out, Attr text)
{
    put_varint(out, term_number(e, &e->strings, text));
}

static size_t size_of(const Buffer *buffer)
{
    return (size_t)(buffer->next - buffer->start);
}

/* Names */

static void write_strings(const Encoder *e, Buffer *out)
{
    put_varint(out, e->strings.items.count);
    for (size_t i = e->strings.items.count; i-- > 0;)
        put_varint(out, e->strings.items.items[i]->size + 1);
    for_each_item(item, &e->strings.items)
        put_bytes(out, (*item)->data, (*item)->size + 1);
}

/* Each is a group of its own. A name with no dot is all dialect. */
static void write_op_names(Encoder *e, Buffer *out)
{
    if (e->options.version >= WITH_SHORT_ARGUMENTS)
        put_varint(out, e->op_defs.items.count);
    for_each_item(item, &e->op_defs.items) {
        const OpDef *def = *item;
        Str full = attr_str(def->name), dialect = {full.data, strcspn(full.data, ".")};
        if (dialect.size + 1 >= full.size)
            dialect = full;
        Str rest = str_between(full.data + dialect.size + (dialect.size < full.size),
                               full.data + full.size);
        bool is_known = property_row(e, def) || is_foreign_op(e, def);
        size_t name = term_number(e, &e->strings, attr_string(e->ctx, rest));
        put_varint(out, term_number(e, &e->dialects, attr_string(e->ctx, dialect)));
        put_varint(out, 1);
        put_varint(out, e->options.version >= WITH_PROPERTIES ? name << 1 | is_known : name);
    }
}

static void write_dialects(Encoder *e, Buffer *out)
{
    Buffer names = buffer_growing(e->arena);
    write_op_names(e, &names);
    put_varint(out, e->dialects.items.count);
    for_each_item(name, &e->dialects.items)
        put_varint(out, term_number(e, &e->strings, *name)
                            << (e->options.version >= WITH_DIALECT_VERSIONS));
    put_str(out, buffer_text(&names));
}

/* Resources */

typedef struct ResourceWriter {
    Encoder *encoder;
    Buffer *sizes, *data;
    size_t start;       /* of the entry in `data` */
    uint32_t alignment; /* the largest */
} ResourceWriter;

static void put_padding(Buffer *out, size_t offset, uint32_t alignment)
{
    for (; offset & (alignment - 1); offset++)
        put_char(out, (char)PADDING);
}

static void put_aligned_blob(ResourceWriter *w, Str blob, uint32_t alignment)
{
    enum { MOST_ALIGNMENT = 1 << 16 };
    Context *ctx = w->encoder->ctx;
    if (alignment > MOST_ALIGNMENT)
        fail_at(ctx, ctx->blame, "in bytecode, a resource is aligned to at most %d bytes",
                MOST_ALIGNMENT);
    alignment += !alignment;
    put_varint(w->data, alignment);
    put_varint(w->data, blob.size);
    put_padding(w->data, size_of(w->data), alignment);
    put_str(w->data, blob);
    w->alignment = alignment > w->alignment ? alignment : w->alignment;
}

static void end_entry(ResourceWriter *w, Attr key, ResourceKind kind)
{
    put_string(w->encoder, w->sizes, key);
    put_varint(w->sizes, size_of(w->data) - w->start);
    put_char(w->sizes, (char)kind);
    w->start = size_of(w->data);
}

/* `text` is as it prints: a word, a blob after its alignment in hexadecimal, or another string. */
static ResourceKind put_external_value(ResourceWriter *w, Str text)
{
    Encoder *e = w->encoder;
    uint32_t alignment;
    if (*text.data != '"') {
        put_char(w->data, str_is(text, "true"));
        return RESOURCE_BOOL;
    }
    size_t size = text.size / 2 - 2;
    bool may_be_blob =
        str_starts_with(text, "\"0x") && text.size % 2 == 0 && size >= sizeof alignment;
    char *bytes = may_be_blob ? arena_alloc(e->arena, size) : NULL;
    if (bytes && hex_decode(text.data + 3, bytes, size)) {
        memcpy(&alignment, bytes, sizeof alignment);
        put_aligned_blob(w, str_between(bytes + sizeof alignment, bytes + size), alignment);
        return RESOURCE_BLOB;
    }
    put_string(
        e, w->data,
        attr_string(e->ctx, arena_copy_unescaped(e->arena, (Str){text.data + 1, text.size - 2})));
    return RESOURCE_STRING;
}

/* Returns the alignment that `data` needs. */
static uint32_t write_resources(Encoder *e, Attr groups, Buffer *sizes, Buffer *data)
{
    ResourceWriter w = {e, sizes, data, 0, 1};
    put_varint(sizes, groups ? groups->count / 2 : 0);
    for (size_t i = 0; groups && i < groups->count; i += 2) {
        Attr entries = groups->children[i + 1];
        put_string(e, sizes, groups->children[i]);
        put_varint(sizes, entries->count / 2);
        for (size_t k = 0; k < entries->count; k += 2)
            end_entry(&w, entries->children[k],
                      put_external_value(&w, attr_str(entries->children[k + 1])));
    }
    require_distinct_names(e->ctx, (const Resource *const *)e->resources.items.items,
                           e->resources.items.count);
    if (e->resources.items.count) {
        put_varint(sizes, BUILTIN_DIALECT);
        put_varint(sizes, e->resources.items.count);
    }
    for_each_item(item, &e->resources.items) {
        const Resource *resource = *item;
        if (resource->blob.data && !e->options.without_blobs)
            put_aligned_blob(&w, resource->blob, resource->alignment);
        end_entry(&w, resource->name, RESOURCE_BLOB);
    }
    return w.alignment;
}

/* The file */

static void write_properties(const Encoder *e, Buffer *out)
{
    put_varint(out, e->properties.items.count);
    for_each_item(entry, &e->properties.items)
        put_blob(out, attr_str(*entry));
}

/* The resources come first, so that their offset is known without counting the rest. */
static void write_head(const Encoder *e, Buffer *out, Str resources, uint32_t alignment)
{
    Buffer head = buffer_growing(e->arena);
    put_text(&head, BYTECODE_MAGIC);
    put_varint(&head, e->options.version);
    put_bytes(&head, OWN_PRODUCER, sizeof OWN_PRODUCER);
    put_char(&head, (char)(SECTION_RESOURCES | (alignment > 1 ? SECTION_IS_ALIGNED : 0)));
    put_varint(&head, resources.size);
    if (alignment > 1)
        put_varint(&head, alignment);
    put_padding(&head, size_of(&head), alignment);
    put_str(out, buffer_text(&head));
    put_str(out, resources);
}

void write_bytecode(Context *ctx, Buffer *out, const Module *module, BytecodeOptions options)
{
    assert(options.version <= BYTECODE_VERSION);
    Encoder e = {ctx, scratch_open(ctx), .options = options};
    Buffer sections[SECTION_COUNT];
    for (SectionId id = 0; id < SECTION_COUNT; id++)
        sections[id] = buffer_growing(e.arena);
    term_number(&e, &e.dialects, attr_string(ctx, str("builtin")));
    ctx->blame = module->root->loc;
    write_ops(&e, &sections[SECTION_OPS], module->root);
    write_terms(&e, &sections[SECTION_TERM_SIZES], &sections[SECTION_TERMS]);
    uint32_t alignment =
        write_resources(&e, module->external_resources, &sections[SECTION_RESOURCE_SIZES],
                        &sections[SECTION_RESOURCES]);
    write_dialects(&e, &sections[SECTION_DIALECTS]);
    write_strings(&e, &sections[SECTION_STRINGS]);
    if (options.version >= WITH_PROPERTIES)
        write_properties(&e, &sections[SECTION_PROPERTIES]);
    write_head(&e, out, buffer_text(&sections[SECTION_RESOURCES]), alignment);
    for (SectionId id = 0; id < SECTION_COUNT; id++)
        if (id != SECTION_RESOURCES && size_of(&sections[id])) {
            put_char(out, (char)id);
            put_blob(out, buffer_text(&sections[id]));
        }
    scratch_close(e.arena);
}
