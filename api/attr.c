/* attr.c: read and make types and attributes. */
#include "api/handles.h"
#include "ir/numbers/float.h"
#include "ir/terms/elements.h"
#include "ir/terms/primitive.h"

pith_kind pith_attr_kind(const pith_attr *attr)
{
    if (!attr)
        return PITH_ABSENT;
    switch (as_attr(attr)->kind) {
    case TYPE_INTEGER: return PITH_TYPE_INTEGER;
    case TYPE_INDEX: return PITH_TYPE_INDEX;
    case TYPE_FLOAT: return PITH_TYPE_FLOAT;
    case TYPE_COMPLEX: return PITH_TYPE_COMPLEX;
    case TYPE_TUPLE: return PITH_TYPE_TUPLE;
    case TYPE_FUNCTION: return PITH_TYPE_FUNCTION;
    case TYPE_TENSOR: return PITH_TYPE_TENSOR;
    case TYPE_MEMREF: return PITH_TYPE_MEMREF;
    case TYPE_VECTOR: return PITH_TYPE_VECTOR;
    case ATTR_UNIT: return PITH_ATTR_UNIT;
    case ATTR_INTEGER: return PITH_ATTR_INTEGER;
    case ATTR_FLOAT: return PITH_ATTR_FLOAT;
    case ATTR_STRING: return PITH_ATTR_STRING;
    case ATTR_SYMBOL: return PITH_ATTR_SYMBOL;
    case ATTR_ARRAY: return PITH_ATTR_ARRAY;
    case ATTR_DICTIONARY: return PITH_ATTR_DICTIONARY;
    case ATTR_DENSE: return PITH_ATTR_DENSE;
    default: return attr_is_type(as_attr(attr)) ? PITH_TYPE_OTHER : PITH_ATTR_OTHER;
    }
}

/* `known` holds the hashes so far, since through aliases one part may occur exponentially often. */
static uint64_t content_hash(Arena *arena, Map *known, Attr attr)
{
    if (!attr || attr_is_location(attr))
        return attr ? 1 : 0;
    if (!(attr->flags & TERM_VARIES) || attr->kind == ATTR_DENSE)
        return hash_mix(2, attr->id);
    const uint64_t *earlier = map_get(known, attr);
    if (earlier)
        return *earlier;
    uint64_t hash = hash_bytes(attr->data, attr->size, attr->kind);
    if (attr->kind == ATTR_DENSE_RESOURCE) {
        const Resource *resource = (const Resource *)(intptr_t)attr->number;
        Str content = resource->blob.data ? resource->blob : attr_str(resource->name);
        hash = hash_bytes(content.data, content.size, hash_mix(hash, resource->alignment));
    } else if (attr->kind != ATTR_DISTINCT) {
        hash = hash_mix(hash, (uint64_t)attr->number);
    }
    for (size_t i = 0; i < attr->count; i++)
        hash = hash_mix(hash, content_hash(arena, known, attr->children[i]));
    map_put(arena, known, attr, arena_copy(arena, &hash, sizeof hash));
    return hash;
}

typedef struct AttrCall {
    Attr attr;
    const char *text;
    size_t size;
    uint64_t number;
} AttrCall;

static Status find_hash(Call *call)
{
    AttrCall *query = call->data;
    query->number = content_hash(call->scratch, &(Map){0}, query->attr);
    return true;
}

uint64_t pith_attr_hash(pith_context *context, const pith_attr *attr)
{
    AttrCall query = {.attr = as_attr(attr)};
    if (!attr || !(query.attr->flags & TERM_VARIES))
        return content_hash(NULL, NULL, query.attr);
    call_in_context(context, find_hash, &query);
    return query.number;
}

static Status find_text(Call *call)
{
    AttrCall *query = call->data;
    query->text = term_text(call->ctx, query->attr).data;
    return true;
}

const char *pith_attr_text(pith_context *context, const pith_attr *attr)
{
    AttrCall query = {.attr = as_attr(attr)};
    return attr && call_in_context(context, find_text, &query) ? query.text : NULL;
}

const pith_type *pith_attr_type(const pith_attr *attr)
{
    return attr ? (const pith_type *)attr_type(as_attr(attr)) : NULL;
}

int64_t pith_attr_int_value(const pith_attr *attr)
{
    return attr_is(as_attr(attr), ATTR_INTEGER) ? attr_int(as_attr(attr)) : 0;
}

double pith_attr_float_value(const pith_attr *attr)
{
    return attr_is(as_attr(attr), ATTR_FLOAT) ? float_to_double(float_of_attr(as_attr(attr))) : 0;
}

static const char *bytes_if(Attr attr, TermKind kind, size_t *size)
{
    if (size)
        *size = attr_is(attr, kind) ? attr->size : 0;
    return attr_is(attr, kind) ? attr->data : NULL;
}

const char *pith_attr_string_value(const pith_attr *attr, size_t *size)
{
    Attr term = as_attr(attr);
    return bytes_if(attr_is(term, ATTR_SYMBOL) ? term->children[term->count - 1] : term,
                    ATTR_STRING, size);
}

const void *pith_attr_dense_data(const pith_attr *attr, size_t *size)
{
    return bytes_if(as_attr(attr), ATTR_DENSE, size);
}

size_t pith_attr_count(const pith_attr *attr)
{
    Attr term = as_attr(attr);
    if (attr_is(term, ATTR_ARRAY) || attr_is(term, ATTR_SYMBOL) || attr_is(term, TYPE_TUPLE) ||
        attr_is(term, TYPE_FUNCTION))
        return term->count;
    return attr_is(term, ATTR_DICTIONARY) ? dictionary_count(term) : 0;
}

const pith_attr *pith_attr_item(const pith_attr *attr, size_t index)
{
    Attr term = as_attr(attr);
    if (index >= pith_attr_count(attr))
        return NULL;
    return (const pith_attr *)(attr_is(term, ATTR_DICTIONARY) ? dictionary_at(term, index).value
                                                              : term->children[index]);
}

const char *pith_attr_key(const pith_attr *attr, size_t index)
{
    Attr term = as_attr(attr);
    bool found = attr_is(term, ATTR_DICTIONARY) && index < dictionary_count(term);
    return found ? dictionary_at(term, index).name->data : NULL;
}

unsigned pith_type_width(const pith_type *type)
{
    return type ? type_width(as_attr(type)) : 0;
}

const pith_type *pith_type_element(const pith_type *type)
{
    Type term = as_attr(type);
    bool holds = type_is_shaped(term) || attr_is(term, TYPE_COMPLEX);
    return holds ? (const pith_type *)term->children[0] : NULL;
}

const int64_t *pith_type_shape(const pith_type *type, size_t *rank)
{
    Ints shape = type_shape(as_attr(type));
    if (rank)
        *rank = shape.count;
    return shape.items;
}

size_t pith_type_input_count(const pith_type *function)
{
    return attr_is(as_attr(function), TYPE_FUNCTION) ? function_inputs(as_attr(function)).count : 0;
}

static const pith_attr *make(pith_context *context, CallJob *job, AttrCall query)
{
    return call_in_context(context, job, &query) ? (const pith_attr *)query.attr : NULL;
}

static Status make_from_text(Call *call)
{
    AttrCall *query = call->data;
    require_argument(call, query->text, "text");
    Source source = {.name = str("<text>"), .text = str(query->text)};
    query->attr = parse_attr_source(call->ctx, &source);
    return true;
}

const pith_attr *pith_attr_parse(pith_context *context, const char *text)
{
    const pith_attr *attr = make(context, make_from_text, (AttrCall){.text = text});
    bool is_dictionary = attr ? attr_is(as_attr(attr), ATTR_DICTIONARY)
                              : text && text[strspn(text, " \t\r\n")] == '{';
    if (context && is_dictionary)
        context->last_parse = attr ? PARSE_FINE : PARSE_FAILED_DICTIONARY;
    else if (context && !attr && context->last_parse == PARSE_FINE)
        context->last_parse = PARSE_FAILED;
    return attr;
}

static Status make_integer(Call *call)
{
    AttrCall *query = call->data;
    if (!type_is_int_or_index(query->attr))
        return error_at(call->ctx, LOC_NONE, "pith_attr_int needs an integer or index type");
    query->attr = attr_integer(call->ctx, query->attr, (int64_t)query->number);
    return true;
}

const pith_attr *pith_attr_int(pith_context *context, const pith_type *type, int64_t value)
{
    return make(context, make_integer,
                (AttrCall){.attr = as_attr(type), .number = (uint64_t)value});
}

static Status make_string(Call *call)
{
    AttrCall *query = call->data;
    require_argument(call, query->text || !query->size, "text");
    query->attr = attr_string(call->ctx, (Str){query->text, query->size});
    return true;
}

const pith_attr *pith_attr_string(pith_context *context, const char *text, size_t size)
{
    return make(context, make_string, (AttrCall){.text = text, .size = size});
}

/* Bits above the width would make equal constants differ, so they are cleared. */
static Status make_dense(Call *call)
{
    AttrCall *query = call->data;
    Type type = query->attr, element = type_element(type);
    require_argument(call, type, "type");
    require_argument(call, query->text || !query->size, "data");
    if (!type_has_static_shape(type) || type->kind == TYPE_MEMREF || !type_is_number(element))
        return error_at(call->ctx, LOC_NONE, "pith_attr_dense needs a static shape of numbers");
    size_t one = element_size(element), all;
    if (type_element_count(type) < 0 ||
        __builtin_mul_overflow(type_element_count(type), one, &all) ||
        (query->size != all && (query->size != one || !all)))
        return error_at(call->ctx, LOC_NONE, "pith_attr_dense needs one element or all of them");
    Type real = element->kind == TYPE_COMPLEX ? element->children[0] : element;
    const char *data = query->size ? query->text : "";
    if (type_width(real) % 8) {
        char *copy = arena_copy(call->scratch, data, query->size);
        for (size_t end = element_size(real); end <= query->size; end += element_size(real))
            copy[end - 1] &= (char)((1 << type_width(real) % 8) - 1);
        data = copy;
    }
    query->attr = attr_dense(call->ctx, type, data, query->size);
    return true;
}

const pith_attr *pith_attr_dense(pith_context *context, const pith_type *type, const void *data,
                                 size_t size)
{
    return make(context, make_dense, (AttrCall){.attr = as_attr(type), .text = data, .size = size});
}
