/* convert.c: between arrays and constants. */
#include "ir/run/array.h"
#include "ir/terms/constant.h"

/* From constants */

Array *array_of_cell(Machine *m, Type element, const Cell *cell)
{
    Array *a = array_new(m, element, (Ints){0});
    array_store(a, 0, cell);
    return a;
}

static Array *array_of_pair(Machine *m, Attr real, Attr imaginary)
{
    Type part = constant_element(real);
    if (!part || attr_is(real, ATTR_DENSE) || real->kind != imaginary->kind ||
        part != attr_type(imaginary) || !type_is_real(part) || part->kind == TYPE_INDEX)
        return NULL;
    Array *a = array_new(m, type_complex(m->ctx, part), (Ints){0});
    memcpy(a->storage->data, real->data, element_size(part));
    memcpy(a->storage->data + element_size(part), imaginary->data, element_size(part));
    return a;
}

static Array *array_of_resource(Machine *m, Attr attr, Type element, Ints shape)
{
    const Resource *resource = (const Resource *)(intptr_t)attr->number;
    size_t count = (size_t)count_elements(m, shape);
    if (!resource->blob.data || resource->blob.size != count * element_size(element))
        machine_stop(m, RUN_UNSUPPORTED, "the resource '%s' has no data of that size",
                     resource->name->data);
    return array_borrow(m, element, shape, resource->blob.data, false);
}

/* If an index comes twice, its first value counts. */
static Array *array_of_sparse(Machine *m, Attr sparse, Type element, Ints shape)
{
    Attr indices = sparse->children[1], values = sparse->children[2];
    if (!attr_is(indices, ATTR_DENSE) || !attr_is(values, ATTR_DENSE))
        return NULL;
    Array *a = array_new(m, element, shape);
    machine_spend(m, a->storage->size / 8 + (uint64_t)type_element_count(attr_type(values)));
    memset(a->storage->data, 0, a->storage->size);
    Arena *scratch = scratch_open(m->ctx);
    int64_t *point = arena_array(scratch, int64_t, a->rank);
    for (size_t i = (size_t)type_element_count(attr_type(values)); i-- > 0;) {
        for (size_t d = 0; d < a->rank; d++)
            point[d] = dense_int_at(indices, i * a->rank + d);
        memcpy(a->storage->data + array_locate(a, point, true),
               values->data + (dense_is_splat(values) ? 0 : i * a->item_size), a->item_size);
    }
    scratch_close(scratch);
    return a;
}

Array *array_of_attr(Machine *m, Attr attr)
{
    if (attr_is(attr, ATTR_ARRAY))
        return attr->count == 2 ? array_of_pair(m, attr->children[0], attr->children[1]) : NULL;
    Type type = attr_is(attr, ATTR_DENSE_ARRAY) ? attr->children[0] : attr_type(attr);
    Type element = type_element(type);
    if (!type_is_number(element) || !is_element_type(element))
        return NULL;
    switch (attr->kind) {
    case ATTR_INTEGER:
    case ATTR_FLOAT: return array_borrow(m, element, (Ints){0}, attr->data, true);
    case ATTR_DENSE_ARRAY:
        return array_borrow(m, element, (Ints){&attr->number, 1}, attr->data, false);
    case ATTR_DENSE:
        return array_borrow(m, element, type_shape(type), attr->data, dense_is_splat(attr));
    case ATTR_DENSE_RESOURCE: return array_of_resource(m, attr, element, type_shape(type));
    case ATTR_SPARSE: return array_of_sparse(m, attr, element, type_shape(type));
    default: return NULL;
    }
}

/* NULL if the type cannot hold it. Integers wrap. */
static Array *array_of_number(Machine *m, Type from, Integer bits, Type to)
{
    Primitive cast = {UNARY_CAST, .result = to, .types = {from}};
    if (!primitive_settle(m->ctx, &cast))
        return NULL;
    Array *a = array_new(m, to, (Ints){0});
    Arena *scratch = scratch_open(m->ctx);
    bool is_defined = primitive_apply(scratch, &cast, &bits, &bits);
    if (is_defined)
        integer_store(bits, a->storage->data);
    scratch_close(scratch);
    return is_defined ? a : array_poison(m, to, (Ints){0});
}

Array *array_of_datum(Machine *m, Datum datum, Type element)
{
    const Common *types = common(m->ctx);
    if (datum.kind == DATUM_RUNTIME) {
        Array *a = (Array *)datum.runtime;
        if (a == m->poison && type_is_number(element))
            return array_poison(m, element, (Ints){0});
        return a->storage ? a : NULL;
    }
    if (datum.kind == DATUM_INT || datum.kind == DATUM_BOOL)
        return array_of_number(m, types->i64, integer_signed(NULL, 64, datum.number),
                               element                   ? element
                               : datum.kind == DATUM_INT ? types->i64
                                                         : types->i1);
    Attr attr = datum_as_attr(datum);
    if (attr_is(attr, ATTR_FLOAT) && element && element != attr_type(attr))
        return array_of_number(m, attr_type(attr), integer_of_attr(attr), element);
    return attr ? array_of_attr(m, attr) : NULL;
}

Array *expect_array(Machine *m, Datum datum, Type element)
{
    Array *a = array_of_datum(m, datum, element);
    if (a)
        return a;
    if (datum.kind == DATUM_RUNTIME && datum.runtime == &m->poison->value)
        machine_stop(m, RUN_UNDEFINED, "an operand is poison");
    machine_stop(m, RUN_UNSUPPORTED, "it is not defined on such operands");
}

/* To constants */

Type type_of_constant(const Array *a, Type type)
{
    if (!type_is_shaped(type) || type->kind == TYPE_VECTOR)
        return type;
    return type_tensor(a->machine->ctx, array_sizes(a), array_element(a), NULL);
}

static Attr number_at(const Array *a, int64_t at)
{
    Context *ctx = a->machine->ctx;
    Attr one = attr_dense(ctx, type_tensor(ctx, (Ints){0}, array_element(a), NULL),
                          a->storage->data + at, a->item_size);
    return dense_at(ctx, one, 0);
}

Attr array_to_attr(Array *a, Type type)
{
    if (array_has_poison(a))
        return NULL;
    if (!type_is_number(array_element(a)))
        machine_stop(a->machine, RUN_UNSUPPORTED, "no constant has the type '%s'",
                     attr_text(a->machine->ctx, type));
    a = array_packed(a);
    size_t size = (size_t)array_check(a) * a->item_size;
    if (!type_is_shaped(type))
        return number_at(a, array_start(a));
    return attr_dense(a->machine->ctx, type_of_constant(a, type),
                      size ? a->storage->data + array_start(a) : "", size);
}

/* As it stands inside `dense<...>`. */
static void put_element(Buffer *out, const Array *a, int64_t at)
{
    if (array_is_poison_at(a, at) || !type_is_number(array_element(a))) {
        put_text(out, array_is_poison_at(a, at) ? "poison" : "...");
        return;
    }
    Attr number = number_at(a, at);
    Attrs parts = attr_is(number, ATTR_ARRAY) ? term_children(number) : (Attrs){&number, 1};
    for (size_t i = 0; i < parts.count; i++) {
        const char *text = attr_text(a->machine->ctx, parts.items[i]);
        put_text(out, parts.count == 1 ? "" : i ? "," : "(");
        put_bytes(out, text, strcspn(text, " "));
    }
    put_text(out, parts.count == 1 ? "" : ")");
}

/* The dimensions that start, or end, at an element in row-major order. */
static void put_brackets(Buffer *out, const Array *a, int64_t index, char bracket)
{
    for (size_t d = a->rank; d-- > 0 && index % a->sizes[d] == 0; index /= a->sizes[d])
        put_char(out, bracket);
}

const char *array_text(Arena *arena, Array *a, Type type, int64_t most)
{
    Buffer out = buffer_growing(arena);
    a = array_packed(a);
    int64_t count = array_check(a);
    put_text(&out, type_is_shaped(type) ? "dense<" : "");
    for (int64_t i = 0; i < count && i < most; i++) {
        put_text(&out, i ? ", " : "");
        put_brackets(&out, a, i, '[');
        put_element(&out, a, array_start(a) + i * (int64_t)a->item_size);
        put_brackets(&out, a, i + 1, ']');
    }
    put_text(&out, count > most ? ", ..." : "");
    put_format(&out, "%s : %s", type_is_shaped(type) ? ">" : "",
               attr_text(arena->ctx, type_is_shaped(type) ? type_of_constant(a, type) : type));
    return buffer_text(&out).data;
}
