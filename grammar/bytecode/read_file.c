/* read_file.c: find the sections of a bytecode file, and index its tables. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/input_file.h"
#include "ir/support/limits.h"

static void read_header(Stream *s)
{
    Decoder *d = s->decoder;
    read_bytes(s, strlen(BYTECODE_MAGIC));
    uint64_t version = read_varint(s);
    d->producer = read_bytes(s, strnlen(s->next, stream_left(s)));
    d->is_own = str_is(d->producer, OWN_PRODUCER);
    read_byte(s);
    if (version > BYTECODE_VERSION)
        stream_fail_unknown(s, "it has version %llu, and pith knows those up to %d",
                            (unsigned long long)version, BYTECODE_VERSION);
    d->version = (unsigned)version;
}

/* One that may be left out, and is, has no decoder. */
static void find_sections(Stream *s, Stream *sections)
{
    while (stream_left(s)) {
        SectionId id;
        Stream section = read_section(s, &id);
        if (sections[id].decoder)
            stream_fail(&section, "section %d comes twice", id);
        sections[id] = section;
    }
    for (SectionId id = 0; id < SECTION_COUNT; id++) {
        bool is_needed = id <= SECTION_OPS ||
                         (id == SECTION_PROPERTIES && s->decoder->version >= WITH_PROPERTIES) ||
                         (id == SECTION_RESOURCES && sections[SECTION_RESOURCE_SIZES].decoder) ||
                         (id == SECTION_RESOURCE_SIZES && sections[SECTION_RESOURCES].decoder);
        if (is_needed && !sections[id].decoder)
            stream_fail(s, "the file ends without section %d", id);
    }
}

/* The sizes come last to first, and count a NUL. */
static void read_strings(Stream *s)
{
    Decoder *d = s->decoder;
    size_t count = read_count(s);
    d->strings.items = arena_array(d->arena, StringEntry, count);
    d->strings.count = (uint32_t)count;
    for (size_t i = count; i-- > 0;) {
        uint64_t size = read_varint(s);
        if (!size || size > stream_left(s))
            stream_fail(s, "a string has the impossible size %llu", (unsigned long long)size);
        s->end -= size;
        d->strings.items[i].text = (Str){s->end, size - 1};
    }
    expect_end(s);
}

/* A dialect's version is for its own encodings, none of which pith knows. */
static void read_dialects(Stream *s)
{
    Decoder *d = s->decoder;
    for (size_t count = read_count(s); count > 0; count--) {
        bool has_version = false;
        Attr name = string_at(s, d->version >= WITH_DIALECT_VERSIONS ? read_flagged(s, &has_version)
                                                                     : read_varint(s));
        if (has_version)
            read_nested_section(s, SECTION_DIALECT_VERSION);
        decoder_spend(s, name->size);
        vec_push(d->arena, &d->dialects,
                 (DialectEntry){name, .is_builtin = attr_is_text(name, "builtin")});
    }
}

static void read_op_names(Stream *s)
{
    Decoder *d = s->decoder;
    if (d->version >= WITH_SHORT_ARGUMENTS)
        read_count(s);
    while (stream_left(s)) {
        DialectEntry *dialect = read_dialect(s);
        for (size_t count = read_count(s); count > 0; count--) {
            OpName name = {.dialect = dialect};
            name.name = attr_str(string_at(s, d->version >= WITH_PROPERTIES
                                                  ? read_flagged(s, &name.was_registered)
                                                  : read_varint(s)));
            vec_push(d->arena, &d->op_names, name);
        }
    }
}

static void index_terms(Stream *sizes, Stream *data, TermTable *table)
{
    Decoder *d = sizes->decoder;
    table->entries = arena_alloc(d->arena, (table->count + 1) * sizeof(TermEntry));
    for (size_t i = 0; i < table->count;) {
        uint32_t dialect = (uint32_t)(read_dialect(sizes) - d->dialects.items);
        size_t count = read_count(sizes);
        if (count > table->count - i)
            stream_fail(sizes, "there are more types or attributes than the file has announced");
        for (; count > 0; count--, i++) {
            bool is_encoded;
            const char *start = read_bytes(data, read_flagged(sizes, &is_encoded)).data;
            table->entries[i] = (TermEntry){start, NULL, dialect, is_encoded};
        }
    }
    table->entries[table->count].start = data->next;
}

static void read_term_sizes(Stream *sizes, Stream *data)
{
    Decoder *d = sizes->decoder;
    d->attrs.count = read_count(sizes);
    d->types.count = read_count(sizes);
    index_terms(sizes, data, &d->attrs);
    index_terms(sizes, data, &d->types);
    expect_end(sizes);
}

static void index_properties(Stream *s)
{
    for (size_t count = read_count(s); count > 0; count--)
        vec_push(s->decoder->arena, &s->decoder->properties, read_blob(s));
    expect_end(s);
}

/* Where a file mixes ops that are read as others with ops that are not, casts stand between them.
 * Both sides now have the same types. */
static void erase_idle_casts(Context *ctx, Op *root)
{
    const OpDef *cast = op_def_named(ctx, str("builtin.unrealized_conversion_cast"));
    for_each_nested_op_post(op, root)
        if (op->def == cast && op->operand_count == 1 && op->result_count == 1 &&
            op_operand(op, 0)->type == op_result(op, 0)->type &&
            value_op(op_operand(op, 0)) != op && !op->region_count) {
            value_replace_uses(op_result(op, 0), op_operand(op, 0));
            op_erase(op);
        }
}

static Module read_lifted(Context *ctx, const Source *source, const ParseOptions *options)
{
    Module module;
    if (try_parse_lifted(ctx, source, options, &module))
        return module;
    Arena *scratch = scratch_open(ctx);
    Source whole = input_read(scratch, source->name.data);
    module = read_module(ctx, &whole, options);
    scratch_close(scratch);
    return module;
}

Module read_module(Context *ctx, const Source *source, const ParseOptions *options)
{
    if (source->lifted)
        return read_lifted(ctx, source, options);
    if (!is_bytecode(source->text))
        return parse_source(ctx, source, options);
    Module module = module_open(ctx);
    Decoder d = {ctx, scratch_open(ctx), scratch_open(ctx), *source,
                 .budget = LIMIT_BYTECODE_GROWTH * (uint64_t)source->text.size};
    _Atomic bool has_rewritten = false;
    d.has_rewritten = &has_rewritten;
    d.identities = (Identities){&(Table){0}, &(Map){0}, new_distinct_origin(ctx)};
    ctx->blame = d.loc = loc_position(ctx, source_file(ctx, source->name), 0, 0);
    Stream file = {&d, source->text.data, source->text.data + source->text.size};
    Stream sections[SECTION_COUNT] = {0};
    read_header(&file);
    find_sections(&file, sections);
    read_strings(&sections[SECTION_STRINGS]);
    read_dialects(&sections[SECTION_DIALECTS]);
    read_op_names(&sections[SECTION_DIALECTS]);
    read_term_sizes(&sections[SECTION_TERM_SIZES], &sections[SECTION_TERMS]);
    if (stream_left(&sections[SECTION_PROPERTIES]))
        index_properties(&sections[SECTION_PROPERTIES]);
    if (sections[SECTION_RESOURCES].decoder)
        module.external_resources =
            read_resources(&sections[SECTION_RESOURCE_SIZES], &sections[SECTION_RESOURCES]);
    module.root = root_op(ctx, read_ops(&sections[SECTION_OPS]), d.loc, options);
    if (has_rewritten)
        erase_idle_casts(ctx, module.root);
    scratch_close(d.scratch);
    scratch_close(d.arena);
    return module;
}
