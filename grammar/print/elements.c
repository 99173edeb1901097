/* elements.c: dense and sparse elements, dense arrays and resource blobs, as text. */
#include "grammar/print/number.h"
#include "ir/numbers/hex.h"

static bool exceeds(Attr dense, int64_t limit)
{
    return limit >= 0 && !dense_is_splat(dense) &&
           (uint64_t)type_element_count(dense->children[0]) > (uint64_t)limit;
}

/* One-bit elements go eight to a byte. */
static void put_packed_hex(Buffer *out, const char *booleans, size_t count)
{
    uint8_t packed[256];
    for (size_t start = 0; start < count; start += 8 * sizeof packed) {
        size_t batch = count - start < 8 * sizeof packed ? count - start : 8 * sizeof packed;
        memset(packed, 0, sizeof packed);
        for (size_t i = 0; i < batch; i++)
            packed[i / 8] |= (uint8_t)(booleans[start + i] << i % 8);
        put_hex(out, packed, (batch + 7) / 8);
    }
}

static void print_hex_elements(Printer *p, Attr dense)
{
    print_text(p, "\"0x");
    if (type_width(type_element(dense->children[0])) == 1 && !p->byte_booleans)
        put_packed_hex(p->out, dense->data, dense->size);
    else
        put_hex(p->out, dense->data, dense->size);
    put_char(p->out, '"');
}

/* A position among the elements of a dense attribute. */
typedef struct ElementCursor {
    Printer *printer;
    Attr dense;
    NumberType type;
    bool is_complex;
    size_t next; /* the index of a string or number; a complex element has two numbers */
} ElementCursor;

static void print_next_number(ElementCursor *cursor)
{
    put_number(cursor->printer->out, &cursor->type,
               cursor->dense->data + cursor->next++ * cursor->type.size);
}

static void print_next_element(ElementCursor *cursor)
{
    Printer *p = cursor->printer;
    if (attr_is(cursor->dense, ATTR_DENSE_STRINGS)) {
        print_quoted(p, dense_string_at(cursor->dense, cursor->next++));
    } else if (cursor->is_complex) {
        put_char(p->out, '(');
        print_next_number(cursor);
        put_char(p->out, ',');
        print_next_number(cursor);
        put_char(p->out, ')');
    } else {
        print_next_number(cursor);
    }
}

static void put_repeated(Buffer *out, char c, size_t count)
{
    while (count--)
        put_char(out, c);
}

/* An array of indices tracks the open lists. Recursion is unsafe, as nothing bounds the rank. */
static void print_lists(ElementCursor *cursor, Ints shape)
{
    Printer *p = cursor->printer;
    int64_t *index = arena_array(p->scratch, int64_t, shape.count);
    for (size_t open = 0;;) {
        put_repeated(p->out, '[', shape.count - open);
        print_next_element(cursor);
        for (open = shape.count; open && ++index[open - 1] == shape.items[open - 1]; open--)
            index[open - 1] = 0;
        put_repeated(p->out, ']', shape.count - open);
        if (!open)
            return;
        print_text(p, ", ");
    }
}

static void print_literal(Printer *p, Attr dense, bool allow_hex)
{
    Type type = dense->children[0], element = type_element(type);
    bool is_complex = attr_is(element, TYPE_COMPLEX);
    ElementCursor cursor = {
        p, dense, number_type(p->ctx, is_complex ? element->children[0] : element), is_complex, 0};
    if (dense_is_splat(dense))
        print_next_element(&cursor);
    else if (allow_hex && attr_is(dense, ATTR_DENSE) &&
             exceeds(dense, p->options.hex_elements_above))
        print_hex_elements(p, dense);
    else if (type_element_count(type) > 0)
        print_lists(&cursor, type_shape(type));
}

static void print_sparse(Printer *p, Attr indices, Attr values)
{
    print_text(p, "sparse<");
    if (type_element_count(indices->children[0]) != 0) {
        print_literal(p, indices, false);
        print_text(p, ", ");
        print_literal(p, values, true);
    }
    put_char(p->out, '>');
}

void print_elements(Printer *p, Attr elements)
{
    int64_t limit = p->options.elide_elements_above;
    bool is_sparse = attr_is(elements, ATTR_SPARSE);
    Attr first = is_sparse ? elements->children[1] : elements;
    if (exceeds(first, limit) || (is_sparse && exceeds(elements->children[2], limit))) {
        print_text(p, "dense_resource<__elided__>");
    } else if (is_sparse) {
        print_sparse(p, elements->children[1], elements->children[2]);
    } else {
        print_text(p, "dense<");
        print_literal(p, elements, true);
        put_char(p->out, '>');
    }
}

void print_dense_array_items(Printer *p, Attr array)
{
    NumberType type = number_type(p->ctx, array->children[0]);
    for (size_t i = 0; i < int_array_count(array); i++) {
        print_comma(p, i);
        put_number(p->out, &type, array->data + i * type.size);
    }
}

void print_dense_array(Printer *p, Attr array)
{
    print_text(p, "array<");
    print_type(p, array->children[0]);
    if (int_array_count(array))
        print_text(p, ": ");
    print_dense_array_items(p, array);
    put_char(p->out, '>');
}

void print_resource_blob(Buffer *out, const Resource *resource)
{
    put_text(out, "\"0x");
    put_hex(out, &resource->alignment, sizeof resource->alignment);
    put_hex(out, resource->blob.data, resource->blob.size);
    put_char(out, '"');
}

void print_resource_string(Context *ctx, Buffer *out, Attr string)
{
    Str text = term_text(ctx, string);
    if (str_starts_with(text, "\"0x")) {
        put_text(out, "\"\\30");
        text = str_between(text.data + 2, text.data + text.size);
    }
    put_str(out, text);
}
