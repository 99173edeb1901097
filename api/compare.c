/* compare.c: find the differences between two attributes that pith_print_outlines does not show. */
#include "api/handles.h"
#include "ir/terms/elements.h"

typedef struct Comparison {
    Attr sides[2];
    pith_difference_handler *handler;
    void *user;
    Call *call;
    Buffer place; /* the keys and indices that lead to the present pair */
    Table seen;   /* pairs, so that one that recurs through aliases is compared once */
} Comparison;

/* The text, after the path to the current pair. */
static const char *at_place(Comparison *c, const char *text)
{
    return arena_join(c->call->scratch, buffer_text(&c->place), str(text)).data;
}

static void report_difference(Comparison *c, const pith_difference *difference)
{
    float_restore(&c->call->context->host_floats);
    c->handler(difference, c->user);
    float_enter_default();
}

static void report_texts(Comparison *c, const char *first, const char *second)
{
    report_difference(c, &(pith_difference){.texts = {at_place(c, first), at_place(c, second)}});
}

/* Elements */

/* The contents of a constant. Strings are interned, so their pointers serve as their bytes. */
typedef struct Elements {
    Attr constant;
    const char *data; /* NULL if the constant has no bytes, or not as many as its type needs */
    size_t size, stride;
} Elements;

static Elements elements_of(Context *ctx, Attr constant)
{
    Type type = attr_type(constant);
    const Resource *resource = resource_of(constant);
    bool has_strings = constant->kind == ATTR_DENSE_STRINGS;
    size_t size = has_strings ? sizeof(Attr) : element_size(type_element(type));
    if (!resource)
        return (Elements){constant,
                          has_strings ? (const char *)(dense_string_items(ctx, constant).items + 1)
                                      : constant->data,
                          size, dense_is_splat(constant) ? 0 : size};
    bool fits = size && type_has_static_shape(type) && resource->blob.size % size == 0 &&
                resource->blob.size / size == (size_t)type_element_count(type);
    return (Elements){constant, fits ? resource->blob.data : NULL, size, size};
}

static void put_indices(Buffer *out, Ints shape, size_t index)
{
    size_t *indices = arena_array(out->arena, size_t, shape.count);
    for (size_t i = shape.count; i--; index /= (size_t)shape.items[i])
        indices[i] = index % (size_t)shape.items[i];
    for (size_t i = 0; i < shape.count; i++)
        put_format(out, "%s%zu%s", i ? ", " : "[", indices[i], i + 1 < shape.count ? "" : "]");
}

static const char *describe_element(Call *call, Elements elements, size_t index, size_t count)
{
    Attr constant = elements.constant;
    Type type = attr_type(constant);
    /* An element of a blob is read through a splat of it. */
    if (resource_of(constant))
        constant =
            attr_dense(call->ctx, type, elements.data + index * elements.size, elements.size);
    Buffer out = buffer_growing(call->scratch);
    put_indices(&out, type_shape(type), index);
    put_format(&out, " = %s", attr_text(call->ctx, dense_at(call->ctx, constant, index)));
    if (count > 1)
        put_format(&out, ", the first of %zu that differ", count);
    return buffer_text(&out).data;
}

/* False if no element differs. */
static bool compare_elements(Comparison *c, Elements a, Elements b)
{
    size_t first = 0, count = 0;
    for (size_t i = (size_t)type_element_count(attr_type(a.constant)); i--;) {
        if (memcmp(a.data + i * a.stride, b.data + i * b.stride, a.size) != 0) {
            first = i;
            count++;
        }
    }
    if (count)
        report_texts(c, describe_element(c->call, a, first, count),
                     describe_element(c->call, b, first, count));
    return count;
}

/* Blobs that cannot be reported apart by their elements */

static const char *describe_blob(Arena *arena, const Resource *resource, size_t offset)
{
    if (!resource->blob.data)
        return " has no blob";
    const char *text = arena_format(arena, " has %zu bytes, aligned to %u", resource->blob.size,
                                    resource->alignment);
    if (offset == resource->blob.size)
        return text;
    return arena_format(arena, "%s; byte %zu = 0x%02X", text, offset,
                        (unsigned char)resource->blob.data[offset]);
}

static void compare_blobs(Comparison *c, const Resource *a, const Resource *b)
{
    size_t same = 0;
    while (same < a->blob.size && same < b->blob.size && a->blob.data[same] == b->blob.data[same])
        same++;
    const char *first = describe_blob(c->call->scratch, a, same);
    const char *second = describe_blob(c->call->scratch, b, same);
    if (strcmp(first, second) != 0)
        report_difference(c, &(pith_difference){{at_place(c, first), at_place(c, second)},
                                                .lacks_blob = !a->blob.data || !b->blob.data});
}

/* The walk */

static bool is_constant(Attr attr)
{
    return attr->kind == ATTR_DENSE || attr->kind == ATTR_DENSE_STRINGS || resource_of(attr);
}

/* Whether pith_print_outlines leaves out the constant's contents. */
static bool is_left_out(Attr constant)
{
    return resource_of(constant) || (!dense_is_splat(constant) &&
                                     type_element_count(attr_type(constant)) > OUTLINE_ELEMENTS);
}

static void compare_constants(Comparison *c, Attr a, Attr b)
{
    if (a == b || attr_type(a) != attr_type(b))
        return;
    Elements first = elements_of(c->call->ctx, a), second = elements_of(c->call->ctx, b);
    bool reported = first.data && second.data &&
                    (a->kind == ATTR_DENSE_STRINGS) == (b->kind == ATTR_DENSE_STRINGS) &&
                    compare_elements(c, first, second);
    if (!reported && resource_of(a) && resource_of(b))
        compare_blobs(c, resource_of(a), resource_of(b));
}

static void compare(Comparison *c, Attr a, Attr b);

static void compare_part(Comparison *c, const char *step, Attr a, Attr b)
{
    size_t size = buffer_text(&c->place).size;
    put_text(&c->place, step);
    compare(c, a, b);
    c->place.next = c->place.start + size;
}

static void compare_entries(Comparison *c, Attr a, Attr b)
{
    const char *dot = buffer_text(&c->place).size ? "." : "";
    for (size_t i = 0; i < dictionary_count(a); i++) {
        NamedAttr entry = dictionary_at(a, i);
        compare_part(c, arena_join(c->call->scratch, str(dot), attr_str(entry.name)).data,
                     entry.value, dictionary_find(b, entry.name));
    }
}

static void compare_children(Comparison *c, Attr a, Attr b)
{
    for (size_t i = 0; i < a->count && i < b->count; i++)
        compare_part(c, a->kind == ATTR_ARRAY ? arena_format(c->call->scratch, "[%zu]", i) : "",
                     a->children[i], b->children[i]);
}

static bool is_left_out_sparse(Attr sparse)
{
    return is_left_out(sparse->children[1]) || is_left_out(sparse->children[2]);
}

/* A sparse constant is left out whole, with the types of its indices and values. */
static void compare_sparse_part(Comparison *c, const char *step, Attr a, Attr b)
{
    Call *call = c->call;
    size_t size = buffer_text(&c->place).size;
    put_text(&c->place, step);
    if (attr_type(a) == attr_type(b))
        compare_constants(c, a, b);
    else
        report_texts(c, arena_format(call->scratch, " : %s", attr_text(call->ctx, attr_type(a))),
                     arena_format(call->scratch, " : %s", attr_text(call->ctx, attr_type(b))));
    c->place.next = c->place.start + size;
}

/* As for pith_attr_hash, what is in a location does not count. */
static bool may_hide_differences(Attr a, Attr b)
{
    return a && b && (a->flags | b->flags) & TERM_VARIES && !attr_is_location(a);
}

static bool is_new_pair(Comparison *c, Attr a, Attr b)
{
    Attr pair[] = {a, b};
    void **seen = table_slot(c->call->scratch, &c->seen, bytes_of(pair));
    bool is_new = !*seen;
    *seen = c;
    return is_new;
}

static void compare(Comparison *c, Attr a, Attr b)
{
    if (!may_hide_differences(a, b) || !is_new_pair(c, a, b))
        return;
    if (is_constant(a) && is_constant(b)) {
        if (is_left_out(a) || is_left_out(b))
            compare_constants(c, a, b);
        compare(c, attr_type(a), attr_type(b));
    } else if (a->kind == ATTR_SPARSE && b->kind == ATTR_SPARSE) {
        if (is_left_out_sparse(a) || is_left_out_sparse(b)) {
            compare_sparse_part(c, ".indices", a->children[1], b->children[1]);
            compare_sparse_part(c, ".values", a->children[2], b->children[2]);
        }
        compare(c, attr_type(a), attr_type(b));
    } else if (a->kind == ATTR_DICTIONARY && b->kind == ATTR_DICTIONARY) {
        compare_entries(c, a, b);
    } else if (a->kind == b->kind) {
        if (a->kind == ATTR_DISTINCT)
            report_difference(
                c, &(pith_difference){{at_place(c, ""), at_place(c, "")},
                                      .distinct = {(const pith_attr *)a, (const pith_attr *)b}});
        compare_children(c, a, b);
    }
}

static Status run_comparison(Call *call)
{
    Comparison *c = call->data;
    require_argument(call, c->handler, "handler");
    c->call = call;
    c->place = buffer_growing(call->scratch);
    compare(c, c->sides[0], c->sides[1]);
    return true;
}

bool pith_attr_compare(pith_context *context, const pith_attr *a, const pith_attr *b,
                       pith_difference_handler *handler, void *user)
{
    /* This is asked for each op of a module, and most have nothing to leave out. */
    if (context && !may_hide_differences(as_attr(a), as_attr(b)))
        return true;
    return call_in_context(context, run_comparison,
                           &(Comparison){{as_attr(a), as_attr(b)}, handler, .user = user});
}
