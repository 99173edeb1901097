/* npy.c: read and write versions 1 to 3 of the .npy format.
 *
 * A file is a magic string, a version, the size of a header, the header, and the data. The header
 * is a Python dictionary, such as {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }. */
#include "driver/npy.h"
#include "ir/terms/primitive.h"
#include <inttypes.h>

#define MAGIC "\x93NUMPY"
enum { MAGIC_SIZE = sizeof MAGIC - 1, ALIGNMENT = 64 };

/* NumPy's letter for the elements; 0 if it has none. Floats that only ml_dtypes has are saved as
 * plain bytes, `V`. */
static char letter_of(Type element)
{
    uint32_t width = type_width(element);
    if (element->kind == TYPE_COMPLEX)
        return letter_of(element->children[0]) == 'f' && element_size(element) > 4 ? 'c' : 0;
    if (element->kind == TYPE_FLOAT) {
        FloatKind kind = type_float_kind(element);
        return kind == FLOAT_F16 || kind == FLOAT_F32 || kind == FLOAT_F64 ? 'f'
               : width <= 16                                               ? 'V'
                                                                           : 0;
    }
    if (width != 8 && width != 16 && width != 32 && width != 64)
        return width == 1 ? 'b' : 0;
    return type_signedness(element) == UNSIGNED ? 'u' : 'i';
}

bool npy_can_hold(Type element)
{
    return letter_of(element);
}

/* Reading */

typedef struct Header {
    Context *ctx;
    Str file_name;
    const char *text; /* ends in NUL */
    char byte_order, letter;
    uint64_t item_size;
    bool is_column_major;
    IntVec shape;
} Header;

_Noreturn static void fail_reading(const Header *header, const char *why)
{
    fail_at(header->ctx, LOC_NONE, "cannot read '%.*s': %s", STR_ARGS(header->file_name), why);
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

static const char *require_entry(const Header *header, const char *key)
{
    const char *at = strstr(header->text, key);
    if (!at || *(at = skip_spaces(at + strlen(key) + (at[strlen(key)] != 0))) != ':')
        fail_reading(header, "its header is damaged");
    return skip_spaces(at + 1);
}

static uint64_t require_number(const Header *header, const char **at)
{
    enum { MOST_DIGITS = 18 };
    size_t digits = strspn(*at, "0123456789");
    uint64_t number = 0;
    if (!digits || digits > MOST_DIGITS)
        fail_reading(header, "its header is damaged, or its elements are no numbers");
    while (digits--)
        number = number * 10 + digit_value(*(*at)++);
    return number;
}

UNWINDS static void read_entries(Arena *arena, Header *header)
{
    const char *at = require_entry(header, "descr");
    if (strnlen(at, 3) < 3 || !strchr("'\"", at[0]))
        fail_reading(header, "its elements are no numbers");
    header->byte_order = at[1];
    header->letter = at[2];
    at += 3;
    header->item_size = require_number(header, &at);
    header->is_column_major = *require_entry(header, "fortran_order") == 'T';
    at = require_entry(header, "shape");
    if (*at != '(')
        fail_reading(header, "its header is damaged");
    for (at = skip_spaces(at + 1); *at != ')'; at += strspn(at, "L, "))
        vec_push(arena, &header->shape, (int64_t)require_number(header, &at));
}

/* Returns the data. */
UNWINDS static Str read_header(Arena *arena, Str bytes, Header *header)
{
    if (bytes.size < MAGIC_SIZE + 6 || memcmp(bytes.data, MAGIC, MAGIC_SIZE) != 0)
        fail_reading(header, "it is no .npy file");
    unsigned version = (unsigned char)bytes.data[MAGIC_SIZE];
    if (version < 1 || version > 3)
        fail_reading(header, "its version is unknown");
    size_t field = version == 1 ? 2 : 4, start = MAGIC_SIZE + 2 + field;
    uint32_t size = 0;
    memcpy(&size, bytes.data + MAGIC_SIZE + 2, field);
    if (size > bytes.size - start)
        fail_reading(header, "it ends inside its header");
    header->text = arena_copy_str(arena, (Str){bytes.data + start, size}).data;
    read_entries(arena, header);
    return (Str){bytes.data + start + size, bytes.size - start - size};
}

/* Where element `index` of the row-major order lies in the file's. */
static size_t place_in_file(const Header *header, size_t index)
{
    size_t place = 0;
    if (!header->is_column_major)
        return index;
    for (size_t d = header->shape.count; d-- > 0; index /= (size_t)header->shape.items[d])
        place = place * (size_t)header->shape.items[d] + index % (size_t)header->shape.items[d];
    return place;
}

/* In row-major order and little-endian, with no bit set above the width. */
static const char *normalized(Arena *arena, const Header *header, Str data, Type element)
{
    size_t size = header->item_size, part = header->letter == 'c' ? size / 2 : size;
    size_t swap = header->byte_order == '>' ? part - 1 : 0;
    uint32_t width = number_width(element);
    if (!header->is_column_major && !swap && width >= 8)
        return data.data;
    char *copy = arena_alloc(arena, data.size);
    for (size_t i = 0; i < data.size / size; i++) {
        const char *item = data.data + place_in_file(header, i) * size;
        for (size_t k = 0; k < size; k++)
            copy[i * size + k] = item[k ^ swap];
        if (width < 8)
            copy[i] = (char)(width == 1 ? copy[i] != 0 : copy[i] & ((1 << width) - 1));
    }
    return copy;
}

static bool holds_elements(const Header *header, Type element)
{
    char wanted = letter_of(element);
    bool either_sign = wanted == 'i' && type_signedness(element) == SIGNLESS;
    return wanted && header->item_size == element_size(element) &&
           (header->letter == wanted || (either_sign && header->letter == 'u'));
}

Attr npy_read(Arena *arena, const Source *file, Type type)
{
    Context *ctx = arena->ctx;
    Header header = {ctx, .file_name = file->name};
    Str data = read_header(arena, file->text, &header);
    Type element = type_element(type);
    if (!holds_elements(&header, element))
        fail_reading(&header,
                     arena_format(arena, "its elements are '%c%" PRIu64 "', not '%s'",
                                  header.letter, header.item_size, attr_text(ctx, element)));
    Type tensor = type_tensor(ctx, ints_of(&header.shape), element, NULL);
    int64_t count = type_element_count(tensor);
    if (count < 0 || data.size % header.item_size ||
        data.size / header.item_size != (uint64_t)count)
        fail_reading(&header, "its size does not match its shape");
    Attr dense = attr_dense(ctx, tensor, normalized(arena, &header, data, element), data.size);
    return type_is_shaped(type) || header.shape.count ? dense : dense_at(ctx, dense, 0);
}

/* Writing */

static void write_header(Buffer *out, Type element, Ints shape)
{
    Buffer text = buffer_growing(out->arena);
    char letter = letter_of(element);
    size_t size = element_size(element);
    put_format(&text, "{'descr': '%c%c%zu', 'fortran_order': False, 'shape': (",
               size == 1 ? '|' : '<', letter, size);
    for (size_t d = 0; d < shape.count; d++)
        put_format(&text, "%s%" PRId64, d ? ", " : "", shape.items[d]);
    put_text(&text, shape.count == 1 ? ",), }" : "), }");
    size_t length = buffer_text(&text).size, field = length < UINT16_MAX - ALIGNMENT ? 2 : 4;
    size_t padding = ALIGNMENT - 1 - (MAGIC_SIZE + 2 + field + length) % ALIGNMENT;
    uint32_t total = (uint32_t)(length + padding + 1);
    put_text(out, MAGIC);
    put_bytes(out, field == 2 ? "\1" : "\2", 2);
    put_bytes(out, (const char *)&total, field);
    put_str(out, buffer_text(&text));
    put_spaces(out, padding);
    put_char(out, '\n');
}

void npy_write(Buffer *out, Attr constant)
{
    Context *ctx = out->arena->ctx;
    if (!attr_is(constant, ATTR_DENSE)) {
        Type element = attr_is(constant, ATTR_ARRAY)
                           ? type_complex(ctx, attr_type(constant->children[0]))
                           : attr_type(constant);
        constant =
            attr_dense_of(ctx, type_tensor(ctx, (Ints){0}, element, NULL), (Attrs){&constant, 1});
    }
    Type type = attr_type(constant);
    write_header(out, type_element(type), type_shape(type));
    for (int64_t i = dense_is_splat(constant) ? type_element_count(type) : 1; i > 0; i--)
        put_bytes(out, constant->data, constant->size);
}
