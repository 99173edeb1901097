/* read_resources.c: the blobs of `dense_resource`, and the external resources of a file. */
#include "grammar/bytecode/decoder.h"
#include "grammar/print/number.h"

typedef struct ResourceEntry {
    Attr key;
    ResourceKind kind;
    Stream value;
} ResourceEntry;

static ResourceEntry read_entry(Stream *sizes, Stream *data)
{
    ResourceEntry entry = {.key = read_string(sizes), .value = *data};
    read_bytes(data, read_varint(sizes));
    entry.value.end = data->next;
    entry.kind = (ResourceKind)checked_index(sizes, read_byte(sizes), RESOURCE_STRING + 1,
                                             "kind of resource");
    return entry;
}

/* The blob is still in the file. */
static Resource read_aligned_blob(Stream *s, Attr key)
{
    uint64_t alignment = read_varint(s), size = read_varint(s);
    read_padding(s, alignment);
    if (alignment > UINT32_MAX)
        stream_fail(s, "the alignment of a resource is too large");
    return (Resource){key, read_bytes(s, size), (uint32_t)alignment};
}

/* As it prints. */
static Attr external_value(ResourceEntry *entry)
{
    Stream *s = &entry->value;
    Context *ctx = s->decoder->ctx;
    Buffer text = buffer_growing(s->decoder->scratch);
    if (entry->kind == RESOURCE_BOOL) {
        put_text(&text, read_byte(s) ? "true" : "false");
    } else if (entry->kind == RESOURCE_STRING) {
        print_resource_string(ctx, &text, read_string(s));
        decoder_spend(s, buffer_text(&text).size);
    } else {
        Resource resource = read_aligned_blob(s, entry->key);
        print_resource_blob(&text, &resource);
    }
    expect_end(s);
    return attr_string(ctx, buffer_text(&text));
}

static void read_external_group(Stream *sizes, Stream *data, AttrVec *groups)
{
    Decoder *d = sizes->decoder;
    Attr name = read_string(sizes);
    AttrVec entries = {0};
    for (size_t count = read_count(sizes); count > 0; count--) {
        ResourceEntry entry = read_entry(sizes, data);
        vec_push(d->arena, &entries, entry.key);
        vec_push(d->arena, &entries, external_value(&entry));
    }
    if (entries.count) {
        vec_push(d->arena, groups, name);
        vec_push(d->arena, groups, attr_array(d->ctx, attrs_of(&entries)));
    }
}

/* An entry with no bytes only declares the name. */
static void add_dense_resource(ResourceEntry entry)
{
    Stream *s = &entry.value;
    Decoder *d = s->decoder;
    Resource *resource = resource_named(d->ctx, d->identities.resources, entry.key);
    vec_push(d->arena, &d->resources, resource);
    if (!stream_left(s))
        return;
    if (entry.kind != RESOURCE_BLOB || resource->blob.data)
        stream_fail(s, "expected one blob for the resource '%s'", entry.key->data);
    *resource = read_aligned_blob(s, entry.key);
    resource->blob.data = memcpy(term_reserve_data(d->ctx, resource->blob.size),
                                 resource->blob.data, resource->blob.size);
    expect_end(s);
}

Attr read_resources(Stream *sizes, Stream *data)
{
    AttrVec groups = {0};
    for (size_t count = read_count(sizes); count > 0; count--)
        read_external_group(sizes, data, &groups);
    while (stream_left(sizes)) {
        const DialectEntry *dialect = read_dialect(sizes);
        size_t count = read_count(sizes);
        if (count && !dialect->is_builtin)
            stream_fail_unknown(sizes, "the dialect '%s' has resources of its own",
                                dialect->name->data);
        for (; count > 0; count--)
            add_dense_resource(read_entry(sizes, data));
    }
    return groups.count ? attr_array(sizes->decoder->ctx, attrs_of(&groups)) : NULL;
}
