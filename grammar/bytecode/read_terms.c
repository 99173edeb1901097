/* read_terms.c: decode an entry of the table of attributes or of types.
 *
 * An entry is text, or a code and fields. The builtin dialect's codes are in read_builtin.c, and
 * any other's are in its `encoding` declarations. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/limits.h"
#include <stdatomic.h>

static const char *noun_of(EncodingKind kind)
{
    return kind == ENCODES_TYPE ? "type" : "attribute";
}

/* Text */

typedef struct TextEntry {
    Decoder *decoder;
    Str text;
    Attr term;
} TextEntry;

static void parse_entry(Context *ctx, void *data)
{
    TextEntry *entry = data;
    Decoder *d = entry->decoder;
    Identities apart = {d->identities.resources, &(Map){0}, new_distinct_origin(ctx)};
    entry->term = parse_attr_among(ctx, &(Source){d->source.name, .text = entry->text},
                                   d->is_own ? &d->identities : &apart);
}

static Attr read_text(Stream *s, EncodingKind kind)
{
    Decoder *d = s->decoder;
    TextEntry entry = {d, {s->next, strnlen(s->next, stream_left(s))}, NULL};
    if (entry.text.size + 1 != stream_left(s))
        stream_fail(s, "the text of this %s does not end where it should", noun_of(kind));
    if (!context_protect(d->ctx, parse_entry, &entry)) {
        note_at(d->ctx, d->loc, "in the %s at byte %zu of the bytecode, whose text starts: %.200s",
                noun_of(kind), (size_t)(s->next - d->source.text.data), s->next);
        context_unwind(d->ctx);
    }
    s->next = s->end;
    return entry.term;
}

/* A dialect's encodings */

static Type type_of_field(Stream *s, Eval *eval, const Wire *wire)
{
    Attr type = datum_as_attr(expr_eval(eval, wire->type));
    if (!attr_is_type(type))
        stream_fail(s, "a constant has no type");
    return type;
}

static Datum read_field(Stream *s, Eval *eval, const Wire *wire);

static Datum read_after_flag(Stream *s, Eval *eval, const Wire *wire)
{
    return read_byte(s) ? read_field(s, eval, wire) : NO_DATUM;
}

static Datum read_optional(Stream *s, Eval *eval, const Wire *wire)
{
    bool is_present;
    if (wire->kind == WIRE_ATTR)
        return datum_attr(read_optional_attr(s));
    if (wire->kind != WIRE_VARINT)
        return read_after_flag(s, eval, wire);
    Datum number = datum_int((int64_t)read_flagged(s, &is_present));
    return is_present ? number : NO_DATUM;
}

static Datum read_field(Stream *s, Eval *eval, const Wire *wire)
{
    switch (wire->kind) {
    case WIRE_ATTR: return datum_attr(read_attr(s));
    case WIRE_TYPE: return datum_attr(read_type(s));
    case WIRE_VARINT: return datum_int((int64_t)read_varint(s));
    case WIRE_SIGNED: return datum_int(read_signed(s));
    case WIRE_BYTE: return datum_int(read_byte(s));
    case WIRE_STRING: return datum_attr(read_string(s));
    case WIRE_NUMBER: return datum_attr(read_scalar(s, type_of_field(s, eval, wire)));
    case WIRE_ELEMENTS: return datum_attr(read_raw_elements(s, type_of_field(s, eval, wire)));
    case WIRE_OPTIONAL: return read_optional(s, eval, wire->parts[0]);
    case WIRE_FLAGGED: return read_after_flag(s, eval, wire->parts[0]);
    default: break;
    }
    bool is_pair = wire->kind == WIRE_PAIR;
    size_t count = is_pair ? 2 : read_count(s);
    Datum *items = eval_new_items(eval, count);
    for (size_t i = 0; i < count; i++)
        items[i] = read_field(s, eval, wire->parts[is_pair ? i : 0]);
    return datum_list(items, count);
}

static Attr term_of_fields(Eval *eval, const Encoding *encoding)
{
    Datum *parameters = eval_new_items(eval, encoding->def->layout.all.count);
    for_each_item(field, &encoding->fields) {
        Datum value = eval->variables[field - encoding->fields.items];
        if (!means_absent(field, value))
            parameters[field->parameter->index] = value;
    }
    return term_build(eval, encoding->def, parameters);
}

/* NULL if the fields make no term. */
static Attr read_encoded(Stream *s, const Encoding *encoding)
{
    Decoder *d = s->decoder;
    Eval eval = {.ctx = d->ctx, .arena = d->scratch};
    eval.variables = eval_new_items(&eval, encoding->fields.count);
    for (size_t i = 0; i < encoding->fields.count; i++)
        eval.variables[i] = read_field(s, &eval, encoding->fields.items[i].wire);
    Attr term = encoding->def ? term_of_fields(&eval, encoding)
                              : constraint_convert(&eval, NULL, expr_eval(&eval, encoding->value));
    if (!term_def(term))
        return term;
    return verify_term(d->ctx, term, d->loc) ? term_as_read(d->ctx, term) : NULL;
}

static Attr read_coded(Stream *s, DialectEntry *dialect, EncodingKind kind)
{
    Decoder *d = s->decoder;
    const Stream start = *s;
    unsigned long long code = read_varint(s);
    Attr term = NULL;
    if (dialect->is_builtin)
        term = kind == ENCODES_TYPE ? read_builtin_type(s, code) : read_builtin_attr(s, code);
    if (term)
        return term;
    const Encoding *encoding = encoding_of(d->ctx, dialect_named(d->ctx, attr_str(dialect->name)),
                                           kind, str(arena_format(d->scratch, "%llu", code)));
    if (!encoding)
        stream_fail_unknown(&start, "the dialect '%s' encodes this %s in its own way, as kind %llu",
                            dialect->name->data, noun_of(kind), code);
    term = read_encoded(s, encoding);
    if (!term || stream_left(s))
        stream_fail_unknown(&start,
                            "this is no %s of kind %llu of the dialect '%s', as pith knows it",
                            noun_of(kind), code, dialect->name->data);
    return term;
}

/* Entries */

static Stream stream_of(Decoder *d, const TermEntry *entry)
{
    return (Stream){d, entry->start, entry[1].start};
}

/* See OWN_PRODUCER. */
static Attr as_numbered(Stream *s, Attr distinct, size_t index)
{
    Decoder *d = s->decoder;
    Attr same = distinct_numbered(d->ctx, &d->identities, index, distinct->children[0]);
    if (same->children[0] != distinct->children[0])
        stream_fail(s, "a distinct attribute differs from its text elsewhere");
    return same;
}

/* An entry that contains itself ends at the limit on nesting. */
NOT_INLINED static Attr decode_entry(Decoder *d, TermEntry *entry, EncodingKind kind)
{
    Stream s = stream_of(d, entry);
    /* A type inside an attribute takes two entries, so this only bounds the recursion. The
     * interner holds the term to the limit itself. */
    if (++d->depth > 2 * LIMIT_NESTING + 2)
        stream_fail(&s, "nesting exceeds the limit of %d levels", LIMIT_NESTING);
    Attr term = entry->is_encoded ? read_coded(&s, &d->dialects.items[entry->dialect], kind)
                                  : read_text(&s, kind);
    expect_end(&s);
    if (kind == ENCODES_TYPE && !attr_is_type(term))
        stream_fail(&s, "expected a type");
    if (entry->is_encoded && term->kind == ATTR_DISTINCT && d->is_own)
        term = as_numbered(&s, term, (size_t)(entry - d->attrs.entries));
    d->depth--;
    Attr earlier = NULL; /* from another thread; a distinct attribute would differ from it */
    return atomic_compare_exchange_strong(&entry->term, &earlier, term) ? term : earlier;
}

Attr attr_at(const Stream *s, uint64_t index)
{
    Decoder *d = s->decoder;
    TermEntry *entry = &d->attrs.entries[checked_index(s, index, d->attrs.count, "attribute")];
    Attr term = entry->term;
    return likely(term) ? term : decode_entry(d, entry, ENCODES_ATTR);
}

Type type_at(const Stream *s, uint64_t index)
{
    Decoder *d = s->decoder;
    TermEntry *entry = &d->types.entries[checked_index(s, index, d->types.count, "type")];
    Attr term = entry->term;
    return likely(term) ? term : decode_entry(d, entry, ENCODES_TYPE);
}

Attr read_attr(Stream *s)
{
    return attr_at(s, read_varint(s));
}

Type read_type(Stream *s)
{
    return type_at(s, read_varint(s));
}

Attr read_optional_attr(Stream *s)
{
    bool is_present;
    uint64_t index = read_flagged(s, &is_present);
    return is_present ? attr_at(s, index) : NULL;
}

Attr read_attr_of_kind(Stream *s, TermKind kind, const char *what)
{
    Attr attr = read_attr(s);
    if (attr->kind != kind)
        stream_fail(s, "expected %s", what);
    return attr;
}

/* Locations */

Attr read_location(Stream *s)
{
    Attr location = read_attr(s);
    if (!attr_is_location(location))
        stream_fail(s, "expected a location");
    return location;
}

static SourceFile file_named(Decoder *d, Attr name)
{
    if (likely(d->last_file.name == name))
        return d->last_file;
    void **known = map_slot(d->arena, &d->files, name);
    if (!*known) {
        SourceFile file = source_file(d->ctx, attr_str(name));
        *known = arena_copy(d->arena, &file, sizeof file);
    }
    return d->last_file = *(SourceFile *)*known;
}

enum { USUAL_POSITION_SIZE = 8 };

/* MLIR numbers the positions in a region in order, but the regions from last to first. So those
 * that are read next lie a little after this one, or some way before it. */
static ALWAYS_INLINED void prefetch_positions(const void *at, uintptr_t size)
{
    enum { AFTER = 16, BEFORE = 128 };
    __builtin_prefetch((const void *)((uintptr_t)at + AFTER * size));
    __builtin_prefetch((const void *)((uintptr_t)at - BEFORE * size));
}

Loc read_loc(Stream *s)
{
    Decoder *d = s->decoder;
    const Stream start = *s;
    const TermEntry *entry =
        &d->attrs.entries[checked_index(s, read_varint(s), d->attrs.count, "attribute")];
    prefetch_positions(entry, sizeof *entry);
    prefetch_positions(entry->start, USUAL_POSITION_SIZE);
    /* Its numbers are read faster with no end in sight, so that is checked afterwards. */
    Stream rest = {d, entry->start, d->source.text.data + d->source.text.size};
    if (!entry->term && entry->is_encoded && d->dialects.items[entry->dialect].is_builtin &&
        read_varint(&rest) == CODE_POSITION) {
        SourceFile file = file_named(d, read_attr_of_kind(&rest, ATTR_STRING, "a string"));
        uint32_t line = (uint32_t)read_varint(&rest), column = (uint32_t)read_varint(&rest);
        if (rest.next == entry[1].start)
            return loc_position(d->ctx, file, line, column);
    }
    *s = start;
    return loc_of_attr(read_location(s));
}
