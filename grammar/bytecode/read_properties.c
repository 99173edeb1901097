/* read_properties.c: decode the properties of an op, and read it as another if its encoding says
 * so.
 *
 * They are a row of numbers with no names, so only a reader with the writer's list of properties
 * can tell which is which. Releases differ in their optional ones. If a row does not fit pith's
 * list, all ways to leave out optional properties, or absent numbers, are tried, and must agree. */
#include "grammar/bytecode/decoder.h"

/* How many properties, and bytes, are compared in that way. */
enum { MOST_COMPARED = 256 };

typedef enum { EXACT, FEWER_PROPERTIES, MORE_PROPERTIES } Fit;

typedef struct Row {
    Stream bytes;
    const OpName *name;
    Fit fit;
    Attr *known; /* what `match` has given for each property and byte; NULL if it has not run */
} Row;

/* False if the row ends first. */
static bool take_number(Stream *s, WireKind kind, uint64_t *number)
{
    if (!stream_left(s) ||
        (kind != WIRE_BYTE && (size_t)__builtin_ctz((uint8_t)*s->next | 256) >= stream_left(s)))
        return false;
    *number = kind == WIRE_BYTE     ? read_byte(s)
              : kind == WIRE_SIGNED ? (uint64_t)read_signed(s)
                                    : read_varint(s);
    return true;
}

/* A count and a flag; then all sizes, or the width of an index and the nonzero ones with theirs. */
static Attr take_segment_sizes(Stream *s, size_t size)
{
    Decoder *d = s->decoder;
    uint64_t head, bits = 0, number;
    if (!take_number(s, WIRE_VARINT, &head) || head >> 1 > size)
        return NULL;
    bool is_sparse = head > 1 && head & 1;
    if (is_sparse && (!take_number(s, WIRE_VARINT, &bits) || bits > 8))
        return NULL;
    int64_t *sizes = arena_array(d->scratch, int64_t, size);
    for (size_t i = 0; i < head >> 1; i++) {
        if (!take_number(s, WIRE_VARINT, &number))
            return NULL;
        size_t index = is_sparse ? number & ((1u << bits) - 1) : i;
        if (index >= size)
            return NULL;
        sizes[index] = (int32_t)(number >> bits);
    }
    return attr_int_array(d->ctx, common(d->ctx)->i32, (Ints){sizes, size});
}

/* A byte is a flag, which is set by a unit if the property takes one. */
static Attr native_value(Decoder *d, const StoredProperty *property, const Constraint *constraint,
                         uint64_t number)
{
    bool is_flag = property->number == WIRE_BYTE;
    if (is_flag && number && constraint &&
        constraint_allows(d->ctx, constraint, common(d->ctx)->unit))
        return common(d->ctx)->unit;
    return constraint_convert(&(Eval){.ctx = d->ctx, .arena = d->scratch}, constraint,
                              is_flag ? datum_bool(number) : datum_int((int64_t)number));
}

/* False if what comes next cannot be this property. `*value` stays NULL if it is absent. */
static bool take(const Row *row, Stream *s, const StoredProperty *property, Attr *value)
{
    Decoder *d = s->decoder;
    if (property->kind == STORED_SEGMENTS)
        return (*value = take_segment_sizes(s, segment_count(row->name->def, property->slot)));
    const Constraint *constraint = property->slot ? property->slot->constraint : NULL;
    bool is_native = property->kind == STORED_NATIVE,
         is_optional = property->kind == STORED_OPTIONAL;
    uint64_t number;
    if (!take_number(s, is_native ? property->number : WIRE_VARINT, &number))
        return false;
    bool is_unit = is_native && constraint && constraint->form == FORM_UNIT;
    if ((is_optional || is_unit) && !(number & 1))
        return !number;
    if (is_native)
        *value = native_value(d, property, constraint, number);
    else if (number >> is_optional < d->attrs.count)
        *value = attr_at(s, number >> is_optional);
    return *value && (row->fit == EXACT ? constraint_allows_sort
                                        : constraint_allows)(d->ctx, constraint, *value);
}

/* The dictionary that the row is, or NULL. */
static Attr match_exactly(const Row *row)
{
    Stream s = row->bytes;
    NamedAttrVec entries = {0};
    for_each_item(property, &row->name->stored) {
        Attr value = NULL;
        if (!take(row, &s, property, &value))
            return NULL;
        if (value)
            vec_push(s.decoder->scratch, &entries, (NamedAttr){property->name, value});
    }
    return stream_left(&s) ? NULL : attr_dictionary(s.decoder->ctx, entries.items, entries.count);
}

/* Of two outcomes of `match`. */
static Attr either(const Common *terms, Attr a, Attr b)
{
    return a == terms->no || a == b ? b : b == terms->no ? a : terms->yes;
}

/* What the rest of the row is as the properties from `first` on: a dictionary; false if it does not
 * fit; or true if it fits in ways that differ. */
static Attr match(Row *row, size_t first, Stream rest)
{
    Context *ctx = rest.decoder->ctx;
    const StoredProperties *stored = &row->name->stored;
    Attr *known = &row->known[first * (stream_left(&row->bytes) + 1) + stream_left(&rest)];
    if (*known)
        return *known;
    const StoredProperty *property = first < stored->count ? &stored->items[first] : NULL;
    Attr found = property || stream_left(&rest) ? common(ctx)->no : common(ctx)->empty_dictionary;
    Attr value = NULL;
    Stream after = rest;
    uint64_t number;
    if (property && take(row, &after, property, &value)) {
        found = match(row, first + 1, after);
        if (value && found->kind == ATTR_DICTIONARY)
            found = dictionary_with(ctx, found, property->name, value);
    }
    if (row->fit == FEWER_PROPERTIES && property &&
        (property->kind == STORED_OPTIONAL || property->kind == STORED_NATIVE))
        found = either(common(ctx), found, match(row, first + 1, rest));
    if (row->fit == MORE_PROPERTIES && take_number(&rest, WIRE_VARINT, &number) && !number)
        found = either(common(ctx), found, match(row, first, rest));
    return *known = found;
}

static Attr match_another_release(Row *row)
{
    Decoder *d = row->bytes.decoder;
    size_t properties = row->name->stored.count, bytes = stream_left(&row->bytes);
    Attr found = common(d->ctx)->no;
    while (properties <= MOST_COMPARED && bytes <= MOST_COMPARED && row->fit++ < MORE_PROPERTIES) {
        row->known = arena_array(d->scratch, Attr, (properties + 1) * (bytes + 1));
        found = either(common(d->ctx), found, match(row, 0, row->bytes));
    }
    return found->kind == ATTR_DICTIONARY ? found : NULL;
}

static Attr read_row(Stream *s, const OpName *name)
{
    if ((!name->def->registered || has_own_encoding(name->def)) && !name->encoding)
        stream_fail_unknown(s, "pith does not know which properties the dialect '%s' gives '%s'",
                            name->dialect->name->data, name->def->name->data);
    Row row = {.bytes = *s, .name = name};
    Attr properties = match_exactly(&row);
    if (!properties && !(properties = match_another_release(&row)))
        stream_fail_unknown(s, "the dialect '%s' gives '%s' other properties than pith knows",
                            name->dialect->name->data, name->def->name->data);
    s->next = s->end;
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
    Attr key = attr_string(d->ctx, str("op_name")),
         new_name = datum_as_attr(record_field(record, key));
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
    *d->has_rewritten = true;
    first = arena_copy(d->arena, &op, sizeof op);
    map_put(d->arena, &name->rewritten, fields, first);
    return first;
}

/* Before there were properties, the fields were among the attributes. */
static Attr take_fields(Context *ctx, const Encoding *encoding, Attr *attributes)
{
    Attr fields = common(ctx)->empty_dictionary;
    for_each_item(field, &encoding->fields) {
        fields =
            dictionary_with(ctx, fields, field->name, dictionary_find(*attributes, field->name));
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
        const Rewritten *op = rewritten(
            s, name, entries ? entries : take_fields(d->ctx, name->encoding, &spec->attributes),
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
