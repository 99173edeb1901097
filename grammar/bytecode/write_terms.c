/* write_terms.c: write the tables of attributes and types.
 *
 * A dialect's term is written as text, which every release reads, unless an encoding names its
 * parameters. That is for terms that share parts: text would repeat those, and MLIR would take each
 * copy of a distinct attribute for another. */
#include "grammar/bytecode/encoder.h"
#include "grammar/print/printer.h"

void put_attr(Encoder *e, Buffer *out, Attr attr)
{
    put_varint(out, term_number(e, &e->attrs, attr));
}

void put_optional_attr(Encoder *e, Buffer *out, Attr attr)
{
    put_flagged(out, attr ? term_number(e, &e->attrs, attr) : 0, attr);
}

void put_type(Encoder *e, Buffer *out, Type type)
{
    put_varint(out, term_number(e, &e->types, type));
}

enum { RECENT_POSITIONS = 2048, COLUMNS_PER_LINE = 61 };

typedef struct RecentPosition {
    Position at;
    uint32_t index;
} RecentPosition;

/* Few ops share a position, so only recent ones are used again. Whether one is packed or interned
 * may depend on the threads that read it, and so must not show here. */
void put_loc(Encoder *e, Buffer *out, Loc loc)
{
    Position at;
    if (!loc_is_position(loc) || !loc_find_position(e->ctx, loc, &at)) {
        put_attr(e, out, loc_attr(e->ctx, loc));
        return;
    }
    if (!e->recent)
        e->recent = arena_array(e->arena, RecentPosition, RECENT_POSITIONS);
    RecentPosition *recent =
        &e->recent[(at.line * COLUMNS_PER_LINE + at.column) % RECENT_POSITIONS];
    if (recent->at.line != at.line || recent->at.column != at.column ||
        recent->at.file != at.file) {
        *recent = (RecentPosition){at, e->attrs.items.count};
        vec_push(e->arena, &e->attrs.items, NULL);
        vec_push(e->arena, &e->positions, at);
    }
    put_varint(out, recent->index);
}

/* A dialect's encodings */

typedef struct CodedEncoding {
    uint64_t code;
    const Encoding *encoding; /* NULL if there is none */
} CodedEncoding;

static const CodedEncoding *encoding_for(Encoder *e, const TermDef *def)
{
    CodedEncoding *found = map_get(&e->encodings, def);
    if (found)
        return found;
    map_put(e->arena, &e->encodings, def, found = arena_new(e->arena, CodedEncoding));
    for (unsigned code = 0; code < MOST_WRITTEN_CODES && !found->encoding; code++) {
        const Encoding *encoding =
            encoding_of(e->ctx, def->dialect, def->is_type ? ENCODES_TYPE : ENCODES_ATTR,
                        str(arena_format(e->arena, "%u", code)));
        if (encoding && encoding->def == def)
            *found = (CodedEncoding){code, encoding};
    }
    return found;
}

static bool put_field(Encoder *e, Buffer *out, const Wire *wire, Attr value);

static bool put_after_flag(Encoder *e, Buffer *out, const Wire *wire, Attr value)
{
    put_char(out, value != NULL);
    return !value || put_field(e, out, wire, value);
}

static bool put_optional(Encoder *e, Buffer *out, const Wire *wire, Attr value)
{
    int64_t number = 0;
    if (wire->kind == WIRE_ATTR) {
        put_optional_attr(e, out, value);
        return true;
    }
    if (wire->kind != WIRE_VARINT)
        return put_after_flag(e, out, wire, value);
    bool is_number = !value || datum_as_int(datum_attr(value), &number);
    put_flagged(out, (uint64_t)number, value);
    return is_number && number >= 0;
}

static bool put_items(Encoder *e, Buffer *out, const Wire *wire, Attr list)
{
    if (list && list->kind != ATTR_ARRAY)
        return false;
    put_varint(out, list ? list->count : 0);
    for (size_t i = 0; list && i < list->count; i++)
        if (!put_field(e, out, wire, list->children[i]))
            return false;
    return true;
}

/* `value` is NULL for 0 or nothing. False if the wire cannot hold it. */
static bool put_field(Encoder *e, Buffer *out, const Wire *wire, Attr value)
{
    int64_t number = 0;
    bool is_number = !value || datum_as_int(datum_attr(value), &number);
    if (wire->kind == WIRE_STRING && !value)
        value = attr_string(e->ctx, str(""));
    if (wire->kind == WIRE_ATTR && value)
        put_attr(e, out, value);
    else if (wire->kind == WIRE_TYPE && attr_is_type(value))
        put_type(e, out, value);
    else if (wire->kind == WIRE_VARINT && is_number)
        put_varint(out, (uint64_t)number);
    else if (wire->kind == WIRE_SIGNED && is_number)
        put_signed(out, number);
    else if (wire->kind == WIRE_BYTE && is_number && number == (uint8_t)number)
        put_char(out, (char)number);
    else if (wire->kind == WIRE_STRING && value->kind == ATTR_STRING && !attr_type(value))
        put_string(e, out, value);
    else if (wire->kind == WIRE_OPTIONAL)
        return put_optional(e, out, wire->parts[0], value);
    else if (wire->kind == WIRE_FLAGGED)
        return put_after_flag(e, out, wire->parts[0], value);
    else
        return wire->kind == WIRE_LIST && put_items(e, out, wire->parts[0], value);
    return true;
}

/* False if the fields would lose something. */
static bool put_fields(Encoder *e, Buffer *out, const Encoding *encoding, Attr term)
{
    for_each_item(slot, &encoding->def->layout.all) {
        bool has_field = false;
        for_each_item(field, &encoding->fields)
            has_field |= field->parameter == slot;
        if (!has_field &&
            term->children[slot->index] != (slot->arity == ARITY_ONE ? slot->default_value : NULL))
            return false;
    }
    for_each_item(field, &encoding->fields) {
        Attr value = term->children[field->parameter->index];
        if ((value && means_absent(field, datum_attr(value))) ||
            !put_field(e, out, field->wire, value))
            return false;
    }
    return true;
}

static bool write_encoded(Encoder *e, Buffer *out, Attr term)
{
    const CodedEncoding *coded = encoding_for(e, term_def(term));
    ptrdiff_t start = out->next - out->start;
    if (!coded->encoding)
        return false;
    put_varint(out, coded->code);
    if (put_fields(e, out, coded->encoding, term))
        return true;
    out->next = out->start + start;
    return false;
}

/* Text */

/* Text names distinct attributes by their index, and resources by their key. */
static void number_named_parts(Encoder *e, Attr term)
{
    if (!term || !(term->flags & TERM_VARIES) || !map_add(e->arena, &e->searched, term))
        return;
    if (term->kind == ATTR_DISTINCT)
        map_put(e->arena, &e->distinct, term, (void *)(term_number(e, &e->attrs, term) + 1));
    else if (term->kind == ATTR_DENSE_RESOURCE)
        number_of(e, &e->resources, resource_of(term));
    for (size_t i = 0; i < term->count; i++)
        number_named_parts(e, term->children[i]);
}

static void write_text(Encoder *e, Buffer *out, Attr term)
{
    PrintOptions options = PRINT_DEFAULTS;
    number_named_parts(e, term);
    options.distinct_numbers = &e->distinct;
    print_attr_with(e->ctx, out, term, &options);
    put_char(out, '\0');
}

/* Tables */

/* The sizes of its entries come in a group for each run of one dialect. */
typedef struct TableWriter {
    Buffer data, groups, run;
    bool is_of_types;
    size_t count, run_count, dialect;
} TableWriter;

static TableWriter open_table(Arena *arena, bool is_of_types)
{
    return (TableWriter){buffer_growing(arena), buffer_growing(arena), buffer_growing(arena),
                         .is_of_types = is_of_types};
}

static void end_run(TableWriter *table)
{
    if (!table->run_count)
        return;
    put_varint(&table->groups, table->dialect);
    put_varint(&table->groups, table->run_count);
    put_str(&table->groups, buffer_text(&table->run));
    table->run.next = table->run.start;
    table->run_count = 0;
}

static void write_position(Encoder *e, Buffer *out)
{
    Position at = e->positions.items[e->positions_written++];
    write_file_location(e, out, at.file, (FileRange){at.line, at.column, at.line, at.column});
}

/* MLIR does not ask which dialect a text belongs to, so all of those count as builtin. */
static void write_entry(Encoder *e, TableWriter *table, Attr term)
{
    Buffer *out = &table->data;
    ptrdiff_t start = out->next - out->start;
    size_t dialect = BUILTIN_DIALECT;
    bool is_encoded = true;
    if (!term)
        write_position(e, out);
    else if (term_def(term) && attr_is_type(term) == table->is_of_types &&
             write_encoded(e, out, term))
        dialect = term_number(e, &e->dialects, term_def(term)->dialect->name);
    else
        is_encoded = (table->is_of_types ? write_builtin_type : write_builtin_attr)(e, out, term);
    if (!is_encoded)
        write_text(e, out, term);
    if (dialect != table->dialect)
        end_run(table);
    put_flagged(&table->run, (uint64_t)(out->next - out->start - start), is_encoded);
    table->dialect = dialect;
    table->run_count++;
    table->count++;
}

static void write_next(Encoder *e, TableWriter *table, const AttrVec *terms)
{
    enum { AHEAD = 8 };
    if (table->count + AHEAD < terms->count)
        prefetch_term(terms->items[table->count + AHEAD]);
    write_entry(e, table, terms->items[table->count]);
}

void write_terms(Encoder *e, Buffer *sizes, Buffer *data)
{
    TableWriter attrs = open_table(e->arena, false), types = open_table(e->arena, true);
    while (attrs.count < e->attrs.items.count || types.count < e->types.items.count)
        if (attrs.count < e->attrs.items.count)
            write_next(e, &attrs, &e->attrs.items);
        else
            write_next(e, &types, &e->types.items);
    end_run(&attrs);
    end_run(&types);
    put_varint(sizes, attrs.count);
    put_varint(sizes, types.count);
    put_str(sizes, buffer_text(&attrs.groups));
    put_str(sizes, buffer_text(&types.groups));
    *data = attrs.data;
    put_str(data, buffer_text(&types.data));
}
