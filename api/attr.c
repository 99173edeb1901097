/* attr.c: read and make the common types and attributes. parts.c and make.c deal with all kinds. */
#include "api/handles.h"
#include "ir/expr/constraint.h"
#include "ir/terms/elements.h"
#include "language/dialect.h"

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
    uint64_t hash =
        hash_bytes(attr->data, attr->kind == ATTR_DISTINCT ? 0 : attr->size, attr->kind);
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
    const char *name, *text;
    size_t size;
    uint64_t number;
    double real;
    Loc loc;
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
    if (term_def(term))
        return index < term->count ? term_def(term)->layout.all.items[index].name->data : NULL;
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

void remember_outcome(pith_context *context, bool is_made, bool is_dictionary)
{
    if (context && is_dictionary)
        context->last_parse = is_made ? PARSE_FINE : PARSE_FAILED_DICTIONARY;
    else if (context && !is_made && context->last_parse == PARSE_FINE)
        context->last_parse = PARSE_FAILED;
}

const pith_attr *pith_attr_parse(pith_context *context, const char *text)
{
    const pith_attr *attr = make(context, make_from_text, (AttrCall){.text = text});
    bool is_dictionary = attr ? attr_is(as_attr(attr), ATTR_DICTIONARY)
                              : text && text[strspn(text, " \t\r\n")] == '{';
    remember_outcome(context, attr, is_dictionary);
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

static Status make_float(Call *call)
{
    AttrCall *query = call->data;
    if (!attr_is(query->attr, TYPE_FLOAT))
        return error_at(call->ctx, LOC_NONE, "pith_attr_float needs a float type");
    Uint128 bits = float_bits(float_from_double(type_float_kind(query->attr), query->real));
    query->attr =
        attr_scalar(call->ctx, query->attr, (uint64_t[]){(uint64_t)bits, (uint64_t)(bits >> 64)});
    return true;
}

const pith_attr *pith_attr_float(pith_context *context, const pith_type *type, double value)
{
    return make(context, make_float, (AttrCall){.attr = as_attr(type), .real = value});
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

const pith_attr *pith_attr_dense(pith_context *context, const pith_type *type, const void *data,
                                 size_t size)
{
    return pith_attr_make(context, &(pith_parts){PITH_ATTR_DENSE, .items = &type, .count = 1,
                                                 .data = data, .size = size});
}

/* Enums */

static const Constraint *require_enum(const Call *call, const char *name)
{
    require_argument(call, name, "name");
    const Constraint *constraint = enum_named(call->ctx, str(name));
    if (!constraint)
        fail_at(call->ctx, LOC_NONE, "there is no enum '%s'", name);
    return constraint;
}

static Status make_enum(Call *call)
{
    AttrCall *query = call->data;
    const EnumDef *def = require_enum(call, query->name)->enumeration;
    require_argument(call, query->text, "keyword");
    if (!enum_add_text(def, str(query->text), &query->number))
        return error_at(call->ctx, LOC_NONE, "the enum '%s' has no '%s'", query->name, query->text);
    query->attr = attr_scalar(call->ctx, def->type, &query->number);
    return true;
}

const pith_attr *pith_attr_enum(pith_context *context, const char *name, const char *keyword)
{
    return make(context, make_enum, (AttrCall){.name = name, .text = keyword});
}

static Status find_keyword(Call *call)
{
    AttrCall *query = call->data;
    const Constraint *constraint = require_enum(call, query->name);
    if (!constraint_allows(call->ctx, constraint, query->attr))
        return error_at(call->ctx, LOC_NONE, "'%s' is no value of the enum '%s'",
                        attr_text(call->ctx, query->attr), query->name);
    uint64_t bits = attr_words(query->attr)[0];
    const EnumCase *item = enum_case_of(constraint->enumeration, bits);
    Buffer flags = buffer_growing(call->scratch);
    if (!item)
        put_enum_flags(&flags, constraint->enumeration, bits);
    query->text = (item ? item->name : attr_string(call->ctx, buffer_text(&flags)))->data;
    return true;
}

const char *pith_attr_keyword(pith_context *context, const char *name, const pith_attr *attr)
{
    AttrCall query = {.attr = as_attr(attr), .name = name};
    return attr && call_in_context(context, find_keyword, &query) ? query.text : NULL;
}

/* Locations */

static Status make_location(Call *call)
{
    AttrCall *query = call->data;
    query->attr = loc_attr(call->ctx, query->loc);
    return true;
}

const pith_attr *pith_op_loc(pith_module *module, const pith_op *op)
{
    return op ? make(pith_module_context(module), make_location, (AttrCall){.loc = as_op(op)->loc})
              : NULL;
}

const pith_attr *pith_value_loc(pith_module *module, const pith_value *value)
{
    return value ? make(pith_module_context(module), make_location,
                        (AttrCall){.loc = value_loc(as_value(value))})
                 : NULL;
}
