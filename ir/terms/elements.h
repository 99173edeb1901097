/* elements.h: constants of tensor and vector type. */
#ifndef PITH_IR_TERMS_ELEMENTS_H
#define PITH_IR_TERMS_ELEMENTS_H

#include "ir/terms/attr.h"

/* The blob behind `dense_resource<name>`. It lives as long as the context. */
typedef struct Resource {
    Attr name;
    Str blob; /* `data` is NULL if the input had none */
    uint32_t alignment;
} Resource;

/* Bytes for each element: integers and floats round up to whole bytes, complex has two. */
size_t element_size(Type element);
/* The type of each number in the elements of a shaped type, or NULL if they are strings. */
Type number_part(Type type);
/* `data` holds one element or all of them. Equal elements make a splat. */
Attr attr_dense(Context *ctx, Type type, const void *data, size_t size);
Attr attr_dense_as(Context *ctx, Type type, Str bytes, DataKind kind);
/* From the bytes that MLIR keeps for a static type of numbers; NULL if their count is wrong. */
Attr attr_dense_raw(Context *ctx, Type type, Str bytes, DataKind kind);
Attr attr_dense_resource(Context *ctx, Type type, const Resource *resource);
/* These take one string or all. `ends` says where each ends in the text. */
Attr attr_dense_strings(Context *ctx, Type type, Attrs strings);
Attr attr_dense_text(Context *ctx, Type type, Str text, Ints ends);
/* From one or all elements as integer or float attributes; a complex one is an array of two. */
Attr attr_dense_of(Context *ctx, Type type, Attrs elements);
/* `scalar` itself if the type is not shaped. NULL if the shape is not static. */
Attr attr_splat(Context *ctx, Type type, Attr scalar);

/* These give NULL, or what is wrong with the element type of a dense array, or with the two dense
 * parts of a sparse constant. */
const char *array_element_problem(Arena *arena, Type element);
const char *sparse_problem(Arena *arena, Type type, Attr indices, Attr values);
/* The same for parts that may be any attributes. */
const char *sparse_parts_problem(Arena *arena, Type type, Attr indices, Attr values);

/* For a file that is to hold them all. The host can make two with one name and other contents, and
 * one would be lost. */
UNWINDS void require_distinct_names(Context *ctx, const Resource *const *resources, size_t count);

/* NULL unless it is a `dense_resource`. */
static inline const Resource *resource_of(Attr attr)
{
    return attr_is(attr, ATTR_DENSE_RESOURCE) ? (const Resource *)(intptr_t)attr->number : NULL;
}

static inline bool dense_is_splat(Attr dense)
{
    return dense->number != 0;
}

/* Any index of a splat gives its value. */
Attr dense_at(Context *ctx, Attr dense, size_t index);
/* For strings, with no term made. It does not end in NUL. */
Str dense_string_at(Attr dense, size_t index);
/* Its type and then its one string or all, as terms. They last as long as the context. */
Attrs dense_string_items(Context *ctx, Attr dense);
/* For integer elements: as attr_int. */
int64_t dense_int_at(Attr dense, size_t index);
/* An integer or a float itself, or the value of a splat; otherwise NULL. */
Attr attr_splat_value(Context *ctx, Attr attr);

#endif
