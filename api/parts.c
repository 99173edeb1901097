/* parts.c: take any type, attribute or location apart. make.c is the reverse. */
#include "api/handles.h"
#include "ir/terms/affine.h"
#include "ir/terms/elements.h"

static const pith_kind kinds[] = {
    [TYPE_INTEGER] = PITH_TYPE_INTEGER,
    [TYPE_INDEX] = PITH_TYPE_INDEX,
    [TYPE_FLOAT] = PITH_TYPE_FLOAT,
    [TYPE_NONE] = PITH_TYPE_NONE,
    [TYPE_COMPLEX] = PITH_TYPE_COMPLEX,
    [TYPE_TUPLE] = PITH_TYPE_TUPLE,
    [TYPE_FUNCTION] = PITH_TYPE_FUNCTION,
    [TYPE_TENSOR] = PITH_TYPE_TENSOR,
    [TYPE_MEMREF] = PITH_TYPE_MEMREF,
    [TYPE_VECTOR] = PITH_TYPE_VECTOR,
    [TYPE_UNKNOWN] = PITH_TYPE_OTHER,
    [TYPE_OPAQUE] = PITH_TYPE_OPAQUE,
    [TYPE_DIALECT] = PITH_TYPE_DECLARED,
    [ATTR_UNIT] = PITH_ATTR_UNIT,
    [ATTR_INTEGER] = PITH_ATTR_INTEGER,
    [ATTR_FLOAT] = PITH_ATTR_FLOAT,
    [ATTR_STRING] = PITH_ATTR_STRING,
    [ATTR_SYMBOL] = PITH_ATTR_SYMBOL,
    [ATTR_ARRAY] = PITH_ATTR_ARRAY,
    [ATTR_DICTIONARY] = PITH_ATTR_DICTIONARY,
    [ATTR_DENSE_ARRAY] = PITH_ATTR_DENSE_ARRAY,
    [ATTR_DENSE] = PITH_ATTR_DENSE,
    [ATTR_DENSE_STRINGS] = PITH_ATTR_DENSE_STRINGS,
    [ATTR_DENSE_RESOURCE] = PITH_ATTR_DENSE_RESOURCE,
    [ATTR_SPARSE] = PITH_ATTR_SPARSE,
    [ATTR_STRIDED] = PITH_ATTR_STRIDED,
    [ATTR_AFFINE_MAP] = PITH_ATTR_AFFINE_MAP,
    [ATTR_INTEGER_SET] = PITH_ATTR_INTEGER_SET,
    [ATTR_DISTINCT] = PITH_ATTR_DISTINCT,
    [ATTR_OPAQUE] = PITH_ATTR_OPAQUE,
    [ATTR_VERBATIM] = PITH_ATTR_OTHER,
    [ATTR_ALIASED] = PITH_ATTR_OTHER,
    [ATTR_DIALECT] = PITH_ATTR_DECLARED,
    [LOC_UNKNOWN] = PITH_LOC_UNKNOWN,
    [LOC_FILE] = PITH_LOC_FILE,
    [LOC_NAME] = PITH_LOC_NAME,
    [LOC_CALL_SITE] = PITH_LOC_CALL_SITE,
    [LOC_FUSED] = PITH_LOC_FUSED,
    [AFFINE_ADD] = PITH_AFFINE_ADD,
    [AFFINE_MUL] = PITH_AFFINE_MUL,
    [AFFINE_MOD] = PITH_AFFINE_MOD,
    [AFFINE_FLOOR_DIV] = PITH_AFFINE_FLOOR_DIV,
    [AFFINE_CEIL_DIV] = PITH_AFFINE_CEIL_DIV,
    [AFFINE_CONSTANT] = PITH_AFFINE_CONSTANT,
    [AFFINE_DIM] = PITH_AFFINE_DIM,
    [AFFINE_SYMBOL] = PITH_AFFINE_SYMBOL,
};

pith_kind pith_attr_kind(const pith_attr *attr)
{
    pith_kind kind = attr ? kinds[as_attr(attr)->kind] : PITH_ABSENT;
    if (kind <= PITH_ATTR_OTHER)
        return kind;
    return attr_is_type(as_attr(attr)) ? PITH_TYPE_OTHER : PITH_ATTR_OTHER;
}

static void set_data(pith_parts *parts, const void *data, size_t size)
{
    parts->data = data;
    parts->size = size;
}

static void set_items(pith_parts *parts, Attrs items)
{
    parts->items = (const pith_attr *const *)items.items;
    parts->count = items.count;
}

/* For a term whose first child is its name. */
static void take_name(pith_parts *parts)
{
    parts->name = as_attr(*parts->items++)->data;
    parts->count--;
}

static void take_shape(pith_parts *parts, Type type)
{
    parts->sizes = type_shape(type).items;
    parts->rank = type_is_ranked(type) ? type_rank(type) : PITH_UNRANKED;
    if (type->kind == TYPE_VECTOR)
        set_data(parts, vector_scalable(type), parts->rank);
}

static void take_range(pith_parts *parts, FileRange range)
{
    memcpy(parts->numbers, (int64_t[]){range.line, range.column, range.end_line, range.end_column},
           sizeof parts->numbers);
}

static void take_resource(pith_parts *parts, const Resource *resource)
{
    parts->name = resource->name->data;
    parts->numbers[0] = resource->alignment;
    set_data(parts, resource->blob.data, resource->blob.size);
}

static const char *full_name(const Call *call, const TermDef *def)
{
    Str name =
        arena_join(call->scratch, attr_str(def->dialect->name), str("."), attr_str(def->name));
    return attr_string(call->ctx, name)->data;
}

static void take_apart(const Call *call, Attr term, pith_parts *parts)
{
    switch (term->kind) {
    case TYPE_INTEGER:
        parts->numbers[0] = type_width(term);
        parts->numbers[1] = type_signedness(term);
        break;
    case TYPE_FLOAT: parts->name = float_kind_name(type_float_kind(term)); break;
    case TYPE_TENSOR:
    case TYPE_MEMREF:
    case TYPE_VECTOR: take_shape(parts, term); break;
    case TYPE_DIALECT:
    case ATTR_DIALECT: parts->name = full_name(call, term_def(term)); break;
    case TYPE_OPAQUE:
    case ATTR_OPAQUE:
        take_name(parts);
        parts->count = term->kind == ATTR_OPAQUE;
        set_data(parts, term->data, term->size);
        break;
    case ATTR_INTEGER:
    case ATTR_FLOAT: set_data(parts, term->data, element_size(attr_type(term))); break;
    case ATTR_STRING:
    case ATTR_DENSE:
    case ATTR_DENSE_ARRAY: set_data(parts, term->data, term->size); break;
    case ATTR_DENSE_STRINGS: set_items(parts, dense_string_items(call->ctx, term)); break;
    case ATTR_DENSE_RESOURCE: take_resource(parts, resource_of(term)); break;
    case ATTR_STRIDED:
        parts->sizes = strided_strides(term).items;
        parts->rank = strided_strides(term).count;
        parts->numbers[0] = term->number;
        break;
    case ATTR_AFFINE_MAP:
    case ATTR_INTEGER_SET:
        parts->numbers[0] = affine_dim_count(term);
        parts->numbers[1] = affine_symbol_count(term);
        set_data(parts, term->data, term->size);
        break;
    case LOC_FILE: take_range(parts, location_range(term)); /* fall through */
    case LOC_NAME: take_name(parts); break;
    case TYPE_FUNCTION:
    case AFFINE_CONSTANT:
    case AFFINE_DIM:
    case AFFINE_SYMBOL: parts->numbers[0] = term->number; break;
    case TYPE_UNKNOWN:
    case ATTR_VERBATIM:
    case ATTR_ALIASED: parts->count = 0; break;
    default: break;
    }
}

typedef struct Taking {
    Attr term;
    pith_parts *parts;
} Taking;

static Status find_parts(Call *call)
{
    const Taking *taking = call->data;
    Attr term = taking->term;
    require_argument(call, term, "attr");
    require_argument(call, taking->parts, "parts");
    *taking->parts = (pith_parts){.kind = kinds[term->kind]};
    set_items(taking->parts, term_children(term));
    take_apart(call, term, taking->parts);
    return true;
}

bool pith_attr_parts(pith_context *context, const pith_attr *attr, pith_parts *parts)
{
    if (parts)
        *parts = (pith_parts){0};
    return call_in_context(context, find_parts, &(Taking){as_attr(attr), parts});
}
