/* read_builtin.c: decode the builtin types and attributes, and check them as the parser does. */
#include "grammar/bytecode/decoder.h"
#include "ir/support/limits.h"
#include "ir/traits/refinement.h"

static void refuse(const Stream *s, const char *problem)
{
    if (problem)
        stream_fail(s, "%s", problem);
}

static Attrs read_list(Stream *s, Attr (*read)(Stream *s))
{
    size_t count = read_count(s);
    Attr *items = arena_array(s->decoder->scratch, Attr, count);
    for (size_t i = 0; i < count; i++)
        items[i] = read(s);
    return (Attrs){items, count};
}

/* Types */

static Type read_integer_type(Stream *s)
{
    uint64_t packed = read_varint(s);
    if (packed >> 2 > LIMIT_INTEGER_WIDTH || (packed & 3) > UNSIGNED)
        stream_fail(s, "there is no such integer type");
    return type_integer(s->decoder->ctx, (uint32_t)(packed >> 2), (Signedness)(packed & 3));
}

static Type read_function_type(Stream *s)
{
    Types inputs = read_list(s, read_type);
    return type_function(s->decoder->ctx, inputs, read_list(s, read_type));
}

static Ints read_shape(Stream *s, TermKind container)
{
    size_t rank = read_count(s);
    int64_t *sizes = arena_array(s->decoder->scratch, int64_t, rank);
    for (size_t i = 0; i < rank; i++) {
        sizes[i] = read_signed(s);
        if (container == TYPE_VECTOR ? sizes[i] <= 0 : sizes[i] < 0 && sizes[i] != DYNAMIC)
            stream_fail(s, "invalid dimension");
    }
    return (Ints){sizes, rank};
}

static Type read_element(Stream *s, TermKind container)
{
    Type element = read_type(s);
    refuse(s, type_problem(container, element));
    return element;
}

static Type read_tensor(Stream *s, Attr encoding)
{
    Ints shape = read_shape(s, TYPE_TENSOR);
    Type tensor = type_tensor(s->decoder->ctx, shape, read_element(s, TYPE_TENSOR), encoding);
    refuse(s, encoding ? bounds_problem(s->decoder->scratch, tensor) : NULL);
    return tensor;
}

static Attr read_memory_space(Stream *s)
{
    Attr space = read_attr(s);
    if (!attr_is_memory_space(space))
        stream_fail(s, "unsupported memory space Attribute");
    return space;
}

static Type read_memref(Stream *s, Attr space)
{
    Ints shape = read_shape(s, TYPE_MEMREF);
    Type element = read_element(s, TYPE_MEMREF);
    Attr layout = read_attr(s);
    refuse(s, layout_problem(s->decoder->scratch, layout, shape.count));
    return type_memref(s->decoder->ctx, shape, element, layout, space);
}

static Type read_unranked_memref(Stream *s, Attr space)
{
    return type_unranked_memref(s->decoder->ctx, read_element(s, TYPE_MEMREF), space);
}

static Type read_vector(Stream *s, bool is_scalable)
{
    Str flags = is_scalable ? read_blob(s) : (Str){0};
    Ints shape = read_shape(s, TYPE_VECTOR);
    if (is_scalable && flags.size != shape.count)
        stream_fail(s, "a vector needs one flag for each dimension");
    bool *scalable = arena_array(s->decoder->scratch, bool, shape.count);
    for (size_t i = 0; i < flags.size; i++)
        scalable[i] = flags.data[i];
    return type_vector(s->decoder->ctx, shape, read_element(s, TYPE_VECTOR), scalable);
}

static Type float_of_code(Context *ctx, uint64_t code)
{
    static const FloatKind floats[] = CODED_FLOATS;
    static const FloatKind later[] = {
        FLOAT_TF32,       FLOAT_F8E5M2,     FLOAT_F8E4M3,        FLOAT_F8E4M3FN,
        FLOAT_F8E5M2FNUZ, FLOAT_F8E4M3FNUZ, FLOAT_F8E4M3B11FNUZ, FLOAT_F8E3M4,
        FLOAT_F4E2M1FN,   FLOAT_F6E2M3FN,   FLOAT_F6E3M2FN,      FLOAT_F8E8M0FNU,
    };
    if (code - CODE_TF32 < countof(later))
        return type_float(ctx, later[code - CODE_TF32]);
    return code - CODE_BF16 < countof(floats) ? type_float(ctx, floats[code - CODE_BF16]) : NULL;
}

Type read_builtin_type(Stream *s, uint64_t code)
{
    Context *ctx = s->decoder->ctx;
    switch (code) {
    case CODE_INTEGER_TYPE: return read_integer_type(s);
    case CODE_INDEX: return common(ctx)->index;
    case CODE_FUNCTION: return read_function_type(s);
    case CODE_COMPLEX: return type_complex(ctx, read_element(s, TYPE_COMPLEX));
    case CODE_MEMREF: return read_memref(s, NULL);
    case CODE_MEMREF_IN_SPACE: return read_memref(s, read_memory_space(s));
    case CODE_NONE: return common(ctx)->none;
    case CODE_TENSOR: return read_tensor(s, NULL);
    case CODE_ENCODED_TENSOR: return read_tensor(s, read_attr(s));
    case CODE_TUPLE: return type_tuple(ctx, read_list(s, read_type));
    case CODE_UNRANKED_MEMREF: return read_unranked_memref(s, NULL);
    case CODE_UNRANKED_MEMREF_IN_SPACE: return read_unranked_memref(s, read_memory_space(s));
    case CODE_UNRANKED_TENSOR: return type_unranked_tensor(ctx, read_element(s, TYPE_TENSOR));
    case CODE_VECTOR:
    case CODE_SCALABLE_VECTOR: return read_vector(s, code == CODE_SCALABLE_VECTOR);
    default: return float_of_code(ctx, code);
    }
}

/* Constants */

/* Up to 8 bits are a byte, and up to 64 a signed number. More are a list of such numbers. */
Attr read_scalar(Stream *s, Type type)
{
    if (type->kind > TYPE_FLOAT)
        stream_fail(s, "expected the type of a number");
    uint32_t width = type_width(type);
    size_t room = width / 64 + 1, count = width <= 64 ? 1 : read_count(s);
    if (count > room)
        stream_fail(s, "a number has more bits than its type");
    uint64_t *words = arena_array(s->decoder->scratch, uint64_t, room);
    for (size_t i = 0; i < count; i++)
        words[i] = width <= 8 ? read_byte(s) : (uint64_t)read_signed(s);
    return attr_scalar(s->decoder->ctx, type, words);
}

static Type checked_elements_type(const Stream *s, Type type)
{
    if (!type_is_shaped(type) || !type_has_static_shape(type))
        stream_fail(s, "elements need a type of static shape");
    return type;
}

Attr read_raw_elements(Stream *s, Type type)
{
    Str bytes = read_blob(s);
    Attr dense = NULL;
    if (number_part(checked_elements_type(s, type)))
        dense = attr_dense_raw(s->decoder->ctx, type, bytes, DATA_TO_COPY);
    if (!dense)
        stream_fail(s, "%zu bytes are not the elements of '%s'", bytes.size,
                    attr_text(s->decoder->ctx, type));
    return dense;
}

static Attr read_dense_strings(Stream *s)
{
    Type type = checked_elements_type(s, read_type(s));
    if (number_part(type))
        stream_fail(s, "strings cannot be the elements of a type of numbers");
    size_t count = checked_count(s, read_varint(s) ? 1 : (uint64_t)type_element_count(type));
    Attr *strings = arena_array(s->decoder->scratch, Attr, count);
    for (size_t i = 0; i < count; i++)
        strings[i] = read_string(s);
    return attr_dense_strings(s->decoder->ctx, type, (Attrs){strings, count});
}

static Attr read_dense_array(Stream *s)
{
    Type element = read_type(s);
    uint64_t count = read_varint(s);
    Str items = read_blob(s);
    refuse(s, array_element_problem(s->decoder->scratch, element));
    if (count > items.size || count * element_size(element) != items.size)
        stream_fail(s, "an array has the wrong number of bytes");
    for (size_t i = 0; type_width(element) == 1 && i < count; i++)
        if (items.data[i] & ~1)
            stream_fail(s, "expected a boolean");
    return term_intern(s->decoder->ctx, &(TermKey){ATTR_DENSE_ARRAY, (int64_t)count, &element, 1,
                                                   items.data, items.size});
}

static Attr read_sparse(Stream *s)
{
    Type type = checked_elements_type(s, read_type(s));
    Attr indices = read_attr_of_kind(s, ATTR_DENSE, "dense indices"), values = read_attr(s);
    decoder_spend(s, indices->size);
    refuse(s, sparse_parts_problem(s->decoder->scratch, type, indices, values));
    Attr children[] = {type, indices, values};
    return term_intern(s->decoder->ctx,
                       &(TermKey){.kind = ATTR_SPARSE, .children = children, .count = 3});
}

static Attr read_dense_resource(Stream *s)
{
    Decoder *d = s->decoder;
    Type type = read_type(s);
    if (!type_is_shaped(type))
        stream_fail(s, "`dense_resource` expected a shaped type");
    size_t index = checked_index(s, read_varint(s), d->resources.count, "resource");
    return attr_dense_resource(d->ctx, type, d->resources.items[index]);
}

/* Names */

static Attr read_name(Stream *s)
{
    Attr name = read_attr_of_kind(s, ATTR_STRING, "a string");
    if (attr_type(name) && attr_type(name)->kind != TYPE_NONE)
        stream_fail(s, "expected a string with no type");
    return name;
}

static Attr read_typed_string(Stream *s)
{
    Attr text = read_string(s);
    Type type = read_type(s);
    decoder_spend(s, text->size);
    return type->kind == TYPE_NONE ? text
                                   : attr_typed_string(s->decoder->ctx, attr_str(text), type);
}

static Attr read_dictionary(Stream *s)
{
    size_t count = read_count(s);
    NamedAttr *entries = arena_array(s->decoder->scratch, NamedAttr, count);
    for (size_t i = 0; i < count; i++) {
        entries[i].name = read_name(s);
        entries[i].value = read_attr(s);
    }
    Attr dictionary = attr_dictionary(s->decoder->ctx, entries, count);
    for (size_t i = 0; i < count; i++)
        if (!entries[i].name->size || (i && entries[i].name == entries[i - 1].name))
            stream_fail(s, "the key '%s' is empty or comes twice", entries[i].name->data);
    return dictionary;
}

static Attr read_nested_symbol(Stream *s)
{
    AttrVec names = {0};
    vec_push(s->decoder->scratch, &names, read_name(s));
    for (size_t count = read_count(s); count > 0; count--)
        vec_push(s->decoder->scratch, &names,
                 read_attr_of_kind(s, ATTR_SYMBOL, "a symbol")->children[0]);
    return attr_nested_symbol(s->decoder->ctx, attrs_of(&names));
}

/* Locations */

/* A range has a count of numbers. Three are a line and two columns. */
static Attr read_file_location(Stream *s, bool is_range)
{
    Attr file = read_name(s);
    size_t count = is_range ? checked_index(s, read_varint(s), 5, "kind of range") : 2;
    uint32_t n[4] = {0};
    for (size_t i = 0; i < count; i++)
        n[i] = (uint32_t)read_varint(s);
    FileRange range = {n[0], n[1], count == 4 ? n[2] : n[0], count > 2 ? n[count - 1] : n[1]};
    return location_file(s->decoder->ctx, file, range);
}

static Attr read_fused(Stream *s, bool has_metadata)
{
    Attrs parts = read_list(s, read_location);
    for_each_item(part, &parts)
        decoder_spend(s, (*part)->count);
    return location_fused(s->decoder->ctx, parts, has_metadata ? read_attr(s) : NULL);
}

Attr read_builtin_attr(Stream *s, uint64_t code)
{
    Context *ctx = s->decoder->ctx;
    Attr first;
    switch (code) {
    case CODE_ARRAY: return attr_array(ctx, read_list(s, read_attr));
    case CODE_DICTIONARY: return read_dictionary(s);
    case CODE_STRING: return read_string(s);
    case CODE_TYPED_STRING: return read_typed_string(s);
    case CODE_SYMBOL: return attr_symbol(ctx, read_name(s));
    case CODE_NESTED_SYMBOL: return read_nested_symbol(s);
    case CODE_TYPE: return read_type(s);
    case CODE_UNIT: return common(ctx)->unit;
    case CODE_INTEGER:
    case CODE_FLOAT: return read_scalar(s, read_type(s));
    case CODE_CALL_SITE:
        first = read_location(s);
        return location_call_site(ctx, first, read_location(s));
    case CODE_POSITION:
    case CODE_RANGE: return read_file_location(s, code == CODE_RANGE);
    case CODE_FUSED:
    case CODE_FUSED_WITH_METADATA: return read_fused(s, code == CODE_FUSED_WITH_METADATA);
    case CODE_NAME: first = read_name(s); return location_name(ctx, first, read_location(s));
    case CODE_UNKNOWN: return common(ctx)->unknown_location;
    case CODE_DENSE_RESOURCE: return read_dense_resource(s);
    case CODE_DENSE_ARRAY: return read_dense_array(s);
    case CODE_DENSE: return read_raw_elements(s, read_type(s));
    case CODE_DENSE_STRINGS: return read_dense_strings(s);
    case CODE_SPARSE: return read_sparse(s);
    case CODE_DISTINCT: return attr_distinct(ctx, read_attr(s));
    default: return NULL;
    }
}
