/* write_builtin.c: write the builtin types and attributes that have codes. */
#include "grammar/bytecode/encoder.h"
#include "ir/terms/affine.h"

void put_signed(Buffer *out, int64_t value)
{
    put_varint(out, (uint64_t)value << 1 ^ (uint64_t)(value >> 63));
}

static void put_list(Encoder *e, Buffer *out, Attrs items, void (*put)(Encoder *, Buffer *, Attr))
{
    put_varint(out, items.count);
    for_each_item(item, &items)
        put(e, out, *item);
}

/* Types */

/* The first code is for a type without `extra`, and the next for one with it. */
static void put_shaped(Encoder *e, Buffer *out, Type type, TypeCode code, Attr extra)
{
    Ints shape = type_shape(type);
    put_varint(out, code + (extra != NULL));
    if (extra)
        put_attr(e, out, extra);
    if (code == CODE_SCALABLE_VECTOR)
        put_blob(out, (Str){(const char *)vector_scalable(type), shape.count});
    if (type_is_ranked(type))
        put_varint(out, shape.count);
    for_each_item(size, &shape)
        put_signed(out, *size);
    put_type(e, out, type_element(type));
}

static void put_memref(Encoder *e, Buffer *out, Type type)
{
    uint32_t rank = (uint32_t)type_rank(type);
    put_shaped(e, out, type, type_is_ranked(type) ? CODE_MEMREF : CODE_UNRANKED_MEMREF,
               memref_space(type));
    if (type_is_ranked(type))
        put_attr(e, out,
                 memref_layout(type) ? memref_layout(type)
                                     : affine_minor_identity(e->ctx, rank, rank));
}

static bool put_float_type(Buffer *out, Type type)
{
    static const FloatKind floats[] = CODED_FLOATS;
    for (size_t i = 0; i < countof(floats); i++)
        if (floats[i] == type_float_kind(type)) {
            put_varint(out, CODE_BF16 + i);
            return true;
        }
    return false;
}

bool write_builtin_type(Encoder *e, Buffer *out, Type type)
{
    switch (type->kind) {
    case TYPE_INTEGER:
        put_varint(out, CODE_INTEGER_TYPE);
        put_varint(out, (uint64_t)type_width(type) << 2 | type_signedness(type));
        return true;
    case TYPE_INDEX: put_varint(out, CODE_INDEX); return true;
    case TYPE_FLOAT: return put_float_type(out, type);
    case TYPE_NONE: put_varint(out, CODE_NONE); return true;
    case TYPE_COMPLEX:
        put_varint(out, CODE_COMPLEX);
        put_type(e, out, type->children[0]);
        return true;
    case TYPE_TUPLE:
        put_varint(out, CODE_TUPLE);
        put_list(e, out, term_children(type), put_type);
        return true;
    case TYPE_FUNCTION:
        put_varint(out, CODE_FUNCTION);
        put_list(e, out, function_inputs(type), put_type);
        put_list(e, out, function_results(type), put_type);
        return true;
    case TYPE_TENSOR:
        put_shaped(e, out, type, type_is_ranked(type) ? CODE_TENSOR : CODE_UNRANKED_TENSOR,
                   tensor_encoding(type));
        return true;
    case TYPE_MEMREF: put_memref(e, out, type); return true;
    case TYPE_VECTOR:
        put_shaped(e, out, type,
                   memchr(vector_scalable(type), true, type_rank(type)) ? CODE_SCALABLE_VECTOR
                                                                        : CODE_VECTOR,
                   NULL);
        return true;
    default: return false;
    }
}

/* Constants */

static void put_scalar(Encoder *e, Buffer *out, Attr scalar)
{
    const uint64_t *words = attr_words(scalar);
    uint32_t width = type_width(attr_type(scalar));
    size_t count = width > 64 ? (width + 63) / 64 : 1;
    put_varint(out, scalar->kind == ATTR_INTEGER ? CODE_INTEGER : CODE_FLOAT);
    put_type(e, out, attr_type(scalar));
    while (count > 1 && !words[count - 1])
        count--;
    if (width > 64)
        put_varint(out, count);
    if (width <= 8)
        put_char(out, width ? (char)words[0] : 0);
    for (size_t i = 0; width > 8 && i < count; i++)
        put_signed(out, (int64_t)words[i]);
}

/* Eight to a byte. A splat has all of one byte. */
static void put_booleans(Buffer *out, Attr dense)
{
    put_varint(out, (dense->size + 7) / 8);
    for (size_t first = 0; first < dense->size; first += 8) {
        unsigned byte = 0;
        for (size_t i = first; i < dense->size && i < first + 8; i++)
            byte |= (unsigned)(dense->data[i] & 1) << i % 8;
        put_char(out, (char)(dense_is_splat(dense) ? -byte : byte));
    }
}

static void put_strings(Encoder *e, Buffer *out, Attr dense)
{
    size_t count = dense_is_splat(dense) ? 1 : (size_t)type_element_count(attr_type(dense));
    for (size_t i = 0; i < count; i++)
        put_string(e, out, dense_at(e->ctx, dense, i));
}

static void put_elements(Encoder *e, Buffer *out, Attr attr, AttrCode code)
{
    put_varint(out, code);
    put_type(e, out, attr->children[0]);
    if (code == CODE_DENSE_RESOURCE)
        put_varint(out, number_of(e, &e->resources, resource_of(attr)));
    if (code == CODE_DENSE_ARRAY || code == CODE_DENSE_STRINGS)
        put_varint(out, (uint64_t)attr->number);
    if (code == CODE_DENSE && type_width(type_element(attr_type(attr))) == 1)
        put_booleans(out, attr);
    else if (code == CODE_DENSE || code == CODE_DENSE_ARRAY)
        put_blob(out, attr_str(attr));
    else if (code == CODE_DENSE_STRINGS)
        put_strings(e, out, attr);
    for (size_t i = 1; i < attr->count; i++) /* the two parts of a sparse one */
        put_attr(e, out, attr->children[i]);
}

/* Other attributes */

static void put_string_attr(Encoder *e, Buffer *out, Attr string)
{
    Type type = attr_type(string);
    put_varint(out, type ? CODE_TYPED_STRING : CODE_STRING);
    put_string(e, out, type ? attr_string(e->ctx, attr_str(string)) : string);
    if (type)
        put_type(e, out, type);
}

static void put_symbol(Encoder *e, Buffer *out, Attr symbol)
{
    put_varint(out, symbol->count > 1 ? CODE_NESTED_SYMBOL : CODE_SYMBOL);
    put_attr(e, out, symbol->children[0]);
    if (symbol->count > 1)
        put_varint(out, symbol->count - 1);
    for (size_t i = 1; i < symbol->count; i++)
        put_attr(e, out, attr_symbol(e->ctx, symbol->children[i]));
}

void write_file_location(Encoder *e, Buffer *out, Attr file, FileRange range)
{
    bool is_plain = range.end_line == range.line && range.end_column == range.column;
    put_varint(out, is_plain ? CODE_POSITION : CODE_RANGE);
    put_attr(e, out, file);
    if (!is_plain)
        put_varint(out, 4);
    uint32_t numbers[] = {range.line, range.column, range.end_line, range.end_column};
    for (size_t i = 0; i < (is_plain ? 2 : 4); i++)
        put_varint(out, numbers[i]);
}

static void put_fused(Encoder *e, Buffer *out, Attr fused)
{
    Attr metadata = fused->children[0];
    put_varint(out, metadata ? CODE_FUSED_WITH_METADATA : CODE_FUSED);
    put_list(e, out, (Attrs){fused->children + 1, fused->count - 1}, put_attr);
    if (metadata)
        put_attr(e, out, metadata);
}

/* The code and then the children. A list has their number before them. */
static void put_parts(Encoder *e, Buffer *out, Attr attr, AttrCode code)
{
    put_varint(out, code);
    if (code == CODE_ARRAY || code == CODE_DICTIONARY)
        put_varint(out, code == CODE_ARRAY ? attr->count : dictionary_count(attr));
    for (size_t i = 0; i < attr->count; i++)
        put_attr(e, out, attr->children[i]);
}

bool write_builtin_attr(Encoder *e, Buffer *out, Attr attr)
{
    switch (attr->kind) {
    case ATTR_UNIT: put_parts(e, out, attr, CODE_UNIT); break;
    case ATTR_INTEGER:
    case ATTR_FLOAT: put_scalar(e, out, attr); break;
    case ATTR_STRING: put_string_attr(e, out, attr); break;
    case ATTR_SYMBOL: put_symbol(e, out, attr); break;
    case ATTR_ARRAY: put_parts(e, out, attr, CODE_ARRAY); break;
    case ATTR_DICTIONARY: put_parts(e, out, attr, CODE_DICTIONARY); break;
    case ATTR_DENSE_ARRAY: put_elements(e, out, attr, CODE_DENSE_ARRAY); break;
    case ATTR_DENSE: put_elements(e, out, attr, CODE_DENSE); break;
    case ATTR_DENSE_STRINGS: put_elements(e, out, attr, CODE_DENSE_STRINGS); break;
    case ATTR_DENSE_RESOURCE: put_elements(e, out, attr, CODE_DENSE_RESOURCE); break;
    case ATTR_SPARSE: put_elements(e, out, attr, CODE_SPARSE); break;
    case ATTR_DISTINCT: put_parts(e, out, attr, CODE_DISTINCT); break;
    case LOC_UNKNOWN: put_parts(e, out, attr, CODE_UNKNOWN); break;
    case LOC_FILE: write_file_location(e, out, attr->children[0], location_range(attr)); break;
    case LOC_NAME: put_parts(e, out, attr, CODE_NAME); break;
    case LOC_CALL_SITE: put_parts(e, out, attr, CODE_CALL_SITE); break;
    case LOC_FUSED: put_fused(e, out, attr); break;
    default:
        if (!attr_is_type(attr))
            return false;
        put_varint(out, CODE_TYPE);
        put_type(e, out, attr);
    }
    return true;
}
