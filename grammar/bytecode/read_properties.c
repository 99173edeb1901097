/* read_properties.c: decode the properties of an op, and read it as another if its encoding says so.
 *
 * They are a row of numbers with no names, so only a reader with the writer's list of properties
 * can tell which is which. Releases differ in their optional ones. If a row does not fit pith's list,
 * all ways to leave out optional properties, or absent numbers, are tried, and must agree. */
#include "grammar/bytecode/decoder.h"

/* Of a row that another release wrote: how many properties and numbers it and the list may have. */
enum { MOST_COMPARED = 128 };

typedef enum { EXACT, FEWER_PROPERTIES, MORE_PROPERTIES } Fit;

typedef struct Row {
    const Stream *stream; /* for errors */
    const OpName *name;
    Vec(uint64_t) numbers;
    Fit fit;
    Attr *known; /* what `match` has given for each property and number; NULL if it has not run */
} Row;

/* A count and a flag; then all sizes, or the width of an index and the nonzero ones with theirs. */
static Attr segment_sizes(const Row *row, const Slot *slot, size_t *next)
{
    Decoder *d = row->stream->decoder;
    const OpDef *def = row->name->def;
    size_t size = def->layout.of[slot == def->operand_segments ? SLOT_OPERAND : SLOT_RESULT].count;
    const uint64_t *numbers = row->numbers.items + *next;
    uint64_t count = numbers[0] >> 1;
    bool is_sparse = count && numbers[0] & 1;
    if (count > size || count + is_sparse >= row->numbers.count - *next || (is_sparse && numbers[1] > 8))
        return NULL;
    int64_t *sizes = arena_array(d->scratch, int64_t, size);
    for (size_t i = 0; i < count; i++) {
        uint64_t number = numbers[1 + is_sparse + i];
        size_t index = is_sparse ? number & ((1u << numbers[1]) - 1) : i;
        if (index >= size)
            return NULL;
        sizes[index] = (int32_t)(is_sparse ? number >> numbers[1] : number);
    }
    *next += 1 + is_sparse + count;
    return attr_int_array(d->ctx, common(d->ctx)->i32, (Ints){sizes, size});
}

/* False if the numbers from `*next` on cannot be this property. `*value` is NULL if it is absent. */
static bool take(const Row *row, const StoredProperty *property, size_t *next, Attr *value)
{
    Decoder *d = row->stream->decoder;
    if (*next == row->numbers.count)
        return false;
    if (property->kind == STORED_SEGMENTS)
        return (*value = segment_sizes(row, property->slot, next));
    const Constraint *constraint = property->slot ? property->slot->constraint : NULL;
    uint64_t number = row->numbers.items[(*next)++];
    bool is_optional = property->kind == STORED_OPTIONAL;
    if (is_optional && !(number & 1))
        return !number;
    if (property->kind == STORED_NUMBER)
        *value = attr_integer(d->ctx, constraint->enumeration->type, (int64_t)number);
    else if (number >> is_optional < d->attrs.count)
        *value = attr_at(row->stream, number >> is_optional);
    return *value &&
           (row->fit == EXACT ? constraint_allows_sort : constraint_allows)(d->ctx, constraint, *value);
}

/* The dictionary that the row is, or NULL. */
static Attr match_exactly(const Row *row)
{
    Decoder *d = row->stream->decoder;
    NamedAttrVec entries = {0};
    size_t next = 0;
    for_each_item(property, &row->name->stored) {
        Attr value = NULL;
        if (!take(row, property, &next, &value))
            return NULL;
        if (value)
            vec_push(d->scratch, &entries, (NamedAttr){property->name, value});
    }
    return next == row->numbers.count ? attr_dictionary(d->ctx, entries.items, entries.count) : NULL;
}

/* Of two outcomes of `match`. */
static Attr either(const Common *terms, Attr a, Attr b)
{
    return a == terms->no || a == b ? b : b == terms->no ? a : terms->yes;
}

/* What the numbers from `next` on are as the properties from `first` on: a dictionary; false if they
 * do not fit; or true if they fit in ways that differ. */
static Attr match(Row *row, size_t first, size_t next)
{
    Context *ctx = row->stream->decoder->ctx;
    const StoredProperties *stored = &row->name->stored;
    Attr *known = &row->known[first * (row->numbers.count + 1) + next];
    if (*known)
        return *known;
    bool is_last = first == stored->count, has_more = next < row->numbers.count;
    Attr found = is_last && !has_more ? common(ctx)->empty_dictionary : common(ctx)->no, value = NULL;
    size_t after = next;
    if (!is_last && take(row, &stored->items[first], &after, &value)) {
        found = match(row, first + 1, after);
        if (value && found->kind == ATTR_DICTIONARY)
            found = dictionary_with(ctx, found, stored->items[first].name, value);
    }
    if (row->fit == FEWER_PROPERTIES && !is_last &&
        (stored->items[first].kind == STORED_OPTIONAL || stored->items[first].kind == STORED_NUMBER))
        found = either(common(ctx), found, match(row, first + 1, next));
    if (row->fit == MORE_PROPERTIES && has_more && !row->numbers.items[next])
        found = either(common(ctx), found, match(row, first, next + 1));
    return *known = found;
}

static Attr match_another_release(Row *row)
{
    Decoder *d = row->stream->decoder;
    size_t properties = row->name->stored.count, numbers = row->numbers.count;
    Attr found = common(d->ctx)->no;
    while (properties <= MOST_COMPARED && numbers <= MOST_COMPARED && row->fit++ < MORE_PROPERTIES) {
        row->known = arena_array(d->scratch, Attr, (properties + 1) * (numbers + 1));
        found = either(common(d->ctx), found, match(row, 0, 0));
    }
    return found->kind == ATTR_DICTIONARY ? found : NULL;
}

static Attr read_row(Stream *s, const OpName *name)
{
    const Stream start = *s;
    if (!name->def->registered && !name->encoding)
        stream_fail_unknown(s, "pith does not know which properties the dialect '%s' gives '%s'",
                            name->dialect->name->data, name->def->name->data);
    Row row = {.stream = &start, .name = name};
    decoder_spend(s, stream_left(s));
    while (stream_left(s))
        vec_push(s->decoder->scratch, &row.numbers, read_varint(s));
    Attr properties = match_exactly(&row);
    if (!properties && !(properties = match_another_release(&row)))
        stream_fail_unknown(&start, "the dialect '%s' gives '%s' other properties than pith knows",
                            name->dialect->name->data, name->def->name->data);
    return properties;
}

/* A writer that did not know the op has kept its properties as one attribute. */
static Attr properties_of(Decoder *d, OpName *name, const Str *entry)
{
    Attr properties = map_get(&name->properties, entry);
    if (properties)
        return properties;
    Stream s = {d, entry->data, entry->data + entry->size};
    properties = name->was_registered ? read_row(&s, name) : read_attr(&s);
    expect_end(&s);
    if (name->def->registered && !name->encoding)
        properties = checked_properties(d->scratch, name->def, d->loc, properties);
    map_put(d->arena, &name->properties, entry, properties);
    return properties;
}

/* Ops that are read as others */

typedef struct Rewritten {
    const OpDef *parent;
    const OpDef *def;
    Attr entries;
    struct Rewritten *next; /* for the same properties in another parent */
} Rewritten;

static Datum evaluate_encoding(Eval *eval, const OpName *name, Attr fields, const OpDef *parent)
{
    const Encoding *encoding = name->encoding;
    eval->variables = eval_new_items(eval, OP_VARIABLES + encoding->fields.count);
    eval->variables[VARIABLE_OP_NAME] = datum_string(eval, name->name);
    eval->variables[VARIABLE_PARENT_NAME] = datum_attr(parent ? parent->name : NULL);
    for (size_t i = 0; i < encoding->fields.count; i++)
        eval->variables[OP_VARIABLES + i] =
            datum_attr(dictionary_find(fields, encoding->fields.items[i].name));
    return expr_eval(eval, encoding->value);
}

/* False if the encoding gives no op. */
static bool rewrite(Decoder *d, const OpName *name, Attr fields, Rewritten *op)
{
    Eval eval = {.ctx = d->ctx, .arena = d->scratch};
    Datum record = evaluate_encoding(&eval, name, fields, op->parent);
    Attr key = attr_string(d->ctx, str("op_name")), new_name = datum_as_attr(record_field(record, key));
    if (!attr_is(new_name, ATTR_STRING))
        return false;
    op->def = op_def_named(d->ctx, attr_str(new_name));
    for (size_t i = 0; i < record.count; i++) {
        Attr field = record.items[2 * i].attr;
        Datum given = record.items[2 * i + 1];
        if (field == key || !given.kind)
            continue;
        const Slot *slot = layout_find(&op->def->layout, attr_str(field));
        Attr value = constraint_convert(&eval, slot ? slot->constraint : NULL, given);
        if (!value && given.kind != DATUM_BOOL)
            return false;
        op->entries = dictionary_with(d->ctx, op->entries, field, value);
    }
    return true;
}

static const Rewritten *rewritten(const Stream *s, OpName *name, Attr fields, const OpDef *parent)
{
    Decoder *d = s->decoder;
    Rewritten *first = map_get(&name->rewritten, fields);
    for (const Rewritten *known = first; known; known = known->next) {
        decoder_spend(s, 1);
        if (known->parent == parent)
            return known;
    }
    Rewritten op = {.parent = parent, .next = first};
    if (fields->kind != ATTR_DICTIONARY || !rewrite(d, name, fields, &op))
        stream_fail_unknown(s, "the dialect '%s' has a '%s' here that pith cannot translate",
                            name->dialect->name->data, name->def->name->data);
    d->has_rewritten = true;
    first = arena_copy(d->arena, &op, sizeof op);
    map_put(d->arena, &name->rewritten, fields, first);
    return first;
}

/* Before there were properties, the fields were among the attributes. */
static Attr take_fields(Context *ctx, const Encoding *encoding, Attr *attributes)
{
    Attr fields = common(ctx)->empty_dictionary;
    for_each_item(field, &encoding->fields) {
        fields = dictionary_with(ctx, fields, field->name, dictionary_find(*attributes, field->name));
        *attributes = dictionary_with(ctx, *attributes, field->name, NULL);
    }
    return fields;
}

NOT_INLINED static void resolve_name(const Stream *s, OpName *name)
{
    Decoder *d = s->decoder;
    Str dialect = attr_str(name->dialect->name);
    Str full = name->name.size ? arena_join(d->scratch, dialect, str("."), name->name) : dialect;
    decoder_spend(s, full.size);
    if (!full.size || memchr(full.data, '\0', full.size))
        stream_fail(s, "the name of an op is empty, or holds a NUL");
    name->def = op_def_named(d->ctx, full);
    name->encoding = encoding_of(d->ctx, name->def->dialect, ENCODES_OP, name->name);
    name->stored = stored_properties(d->arena, name->def, name->encoding, d->version);
}

void decode_properties(const Stream *s, OpName *name, const Str *properties, const Op *parent,
                       OpSpec *spec)
{
    Decoder *d = s->decoder;
    if (unlikely(!name->def))
        resolve_name(s, name);
    spec->def = name->def;
    spec->properties = properties ? properties_of(d, name, properties) : NULL;
    if (likely(!name->encoding))
        return;
    Attr entries = spec->properties;
    if (name->encoding->value) {
        const Rewritten *op =
            rewritten(s, name, entries ? entries : take_fields(d->ctx, name->encoding, &spec->attributes),
                      parent ? parent->def : NULL);
        spec->def = op->def;
        entries = op->entries;
    } else if (!spec->def->registered || !attr_is(entries, ATTR_DICTIONARY)) {
        return;
    }
    /* op_create sorts out which are properties. */
    spec->properties = NULL;
    spec->attributes = dictionary_merged(d->ctx, spec->attributes, entries);
}
