/* builtin_types.c: the functions of expressions that read and build types and attributes. */
#include "ir/expr/hook.h"
#include "ir/support/limits.h"
#include "ir/terms/affine.h"
#include "ir/terms/elements.h"

/* Defines a function of one type or attribute, which the result calls `subject`. */
#define READER(function, result)                                                                   \
    static Datum function(UNUSED Eval *eval, const Datum *arguments)                               \
    {                                                                                              \
        Attr subject = arguments[0].attr;                                                          \
        return result;                                                                             \
    }

READER(real, datum_attr(subject->kind == TYPE_COMPLEX ? subject->children[0] : subject))
READER(shape, type_is_ranked(subject) ? datum_ints(eval, type_shape(subject)) : NO_DATUM)
READER(rank, type_is_ranked(subject) ? datum_int((int64_t)type_rank(subject)) : NO_DATUM)
READER(is_static, datum_bool(type_is_ranked(subject) && type_has_static_shape(subject)))
READER(width, subject->kind <= TYPE_FLOAT ? datum_int(type_width(subject)) : NO_DATUM)
READER(encoding, datum_attr(subject->kind == TYPE_TENSOR ? tensor_encoding(subject) : NULL))
READER(layout, datum_attr(subject->kind == TYPE_MEMREF ? memref_layout(subject) : NULL))
READER(memory_space, datum_attr(subject->kind == TYPE_MEMREF ? memref_space(subject) : NULL))
READER(inputs,
       subject->kind == TYPE_FUNCTION ? datum_attrs(eval, function_inputs(subject)) : NO_DATUM)
READER(dims, is_map_or_set(subject) ? datum_int(affine_dim_count(subject)) : NO_DATUM)
READER(symbols, is_map_or_set(subject) ? datum_int(affine_symbol_count(subject)) : NO_DATUM)
READER(path, subject->kind == ATTR_SYMBOL ? datum_attrs(eval, term_children(subject)) : NO_DATUM)
READER(splat, datum_attr(attr_splat_value(eval->ctx, subject)))

static Datum type_of(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind != DATUM_LIST)
        return datum_attr(datum_type(arguments[0]));
    Datum *types = eval_new_items(eval, arguments[0].count);
    for (size_t i = 0; i < arguments[0].count; i++)
        types[i] = type_of(eval, &arguments[0].items[i]);
    return datum_list(types, arguments[0].count);
}

static Datum element(UNUSED Eval *eval, const Datum *arguments)
{
    if (attr_is(datum_as_attr(arguments[0]), ATTR_DENSE_ARRAY))
        return datum_attr(arguments[0].attr->children[0]);
    return datum_attr(type_element(datum_type(arguments[0])));
}

static Datum kind(Eval *eval, const Datum *arguments)
{
    static const char *const names[TYPE_DIALECT + 1] = {
        [TYPE_INTEGER] = "integer", [TYPE_INDEX] = "index",   [TYPE_FLOAT] = "float",
        [TYPE_COMPLEX] = "complex", [TYPE_TUPLE] = "tuple",   [TYPE_FUNCTION] = "function",
        [TYPE_TENSOR] = "tensor",   [TYPE_MEMREF] = "memref", [TYPE_VECTOR] = "vector",
    };
    const char *name = names[arguments[0].attr->kind];
    return name ? datum_string(eval, str(name)) : NO_DATUM;
}

static const char *const signednesses[] = {"signless", "signed", "unsigned"};

static Datum signedness(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr;
    return type->kind == TYPE_INTEGER ? datum_string(eval, str(signednesses[type_signedness(type)]))
                                      : NO_DATUM;
}

static Datum element_count(UNUSED Eval *eval, const Datum *arguments)
{
    if (!type_is_ranked(arguments[0].attr))
        return NO_DATUM;
    int64_t count = type_element_count(arguments[0].attr);
    return datum_int(count < 0 ? DYNAMIC : count);
}

static Datum scalable(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr;
    Datum *flags = eval_new_items(eval, type_rank(type));
    for (size_t i = 0; i < type_rank(type); i++)
        flags[i] = datum_bool(type->kind == TYPE_VECTOR && vector_scalable(type)[i]);
    return datum_list(flags, type_rank(type));
}

static Datum results(Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind == DATUM_OP)
        return datum_values(eval, op_results(arguments[0].op));
    if (arguments[0].kind == DATUM_ATTR && is_map_or_set(arguments[0].attr))
        return datum_attrs(eval, affine_results(arguments[0].attr));
    Type type = datum_type(arguments[0]);
    return attr_is(type, TYPE_FUNCTION) ? datum_attrs(eval, function_results(type)) : NO_DATUM;
}

static void collect_leaves(Eval *eval, Type type, AttrVec *found)
{
    eval_spend(eval, sizeof type);
    if (type->kind != TYPE_TUPLE)
        vec_push(eval->arena, found, type);
    else
        for (size_t i = 0; i < type->count; i++)
            collect_leaves(eval, type->children[i], found);
}

static Datum leaves(Eval *eval, const Datum *arguments)
{
    AttrVec found = {0};
    collect_leaves(eval, arguments[0].attr, &found);
    return datum_attrs(eval, attrs_of(&found));
}

/* For each result of a map, its number if it is of the variant's kind. */
static Datum numbers_of_kind(Eval *eval, const Datum *arguments)
{
    Attr map = arguments[0].attr;
    if (!is_map_or_set(map))
        return NO_DATUM;
    Datum *items = eval_new_items(eval, map->count);
    for (size_t i = 0; i < map->count; i++)
        if (map->children[i]->kind == eval->variant)
            items[i] = datum_int(map->children[i]->number);
    return datum_list(items, map->count);
}

static Datum may_trap(UNUSED Eval *eval, const Datum *arguments)
{
    Attr map = arguments[0].attr;
    return is_map_or_set(map) ? datum_bool(affine_may_trap(map)) : NO_DATUM;
}

static Datum keys(Eval *eval, const Datum *arguments)
{
    if (arguments[0].attr->kind != ATTR_DICTIONARY)
        return NO_DATUM;
    size_t count = dictionary_count(arguments[0].attr);
    Datum *names = eval_new_items(eval, count);
    for (size_t i = 0; i < count; i++)
        names[i] = datum_attr(dictionary_at(arguments[0].attr, i).name);
    return datum_list(names, count);
}

/* Building. What would be an invalid type gives `none`. */

static bool as_shape(Eval *eval, TermKind container, Datum list, Ints *sizes)
{
    if (!datum_as_ints(eval, list, sizes))
        return false;
    for_each_item(size, sizes)
        if (container == TYPE_VECTOR ? *size <= 0 : *size < 0 && *size != DYNAMIC)
            return false;
    return true;
}

static Datum with_element(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr, item = arguments[1].attr;
    if (type_is_shaped(type) && type_problem(type->kind, item))
        return NO_DATUM;
    return datum_attr(type_with_element(eval->ctx, type, item));
}

static Datum with_shape(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr;
    Ints sizes;
    if (!type_is_shaped(type) || !as_shape(eval, type->kind, arguments[1], &sizes))
        return NO_DATUM;
    return datum_attr(type_with_shape(eval->ctx, type, sizes));
}

static Datum integer(Eval *eval, const Datum *arguments)
{
    uint64_t bits = (uint64_t)arguments[0].number;
    for (size_t i = 0; bits <= LIMIT_INTEGER_WIDTH && i < countof(signednesses); i++)
        if (!arguments[1].kind || attr_is_text(arguments[1].attr, signednesses[i]))
            return datum_attr(type_integer(eval->ctx, (uint32_t)bits, (Signedness)i));
    return NO_DATUM;
}

READER(complex_of,
       datum_attr(type_problem(TYPE_COMPLEX, subject) ? NULL : type_complex(eval->ctx, subject)))

static Datum tuple(Eval *eval, const Datum *arguments)
{
    Types types;
    if (!datum_as_types(eval, arguments[0], &types))
        return NO_DATUM;
    return datum_attr(type_tuple(eval->ctx, types));
}

static Datum function(Eval *eval, const Datum *arguments)
{
    Types from, to;
    if (!datum_as_types(eval, arguments[0], &from) || !datum_as_types(eval, arguments[1], &to))
        return NO_DATUM;
    return datum_attr(type_function(eval->ctx, from, to));
}

static Datum tensor(Eval *eval, const Datum *arguments)
{
    Type item = arguments[1].attr;
    Ints sizes;
    Attr encoding = datum_as_attr(arguments[2]);
    if (type_problem(TYPE_TENSOR, item) || attr_is_affine_expr(encoding))
        return NO_DATUM;
    if (!arguments[0].kind)
        return datum_attr(type_unranked_tensor(eval->ctx, item));
    if (!as_shape(eval, TYPE_TENSOR, arguments[0], &sizes))
        return NO_DATUM;
    return datum_attr(type_tensor(eval->ctx, sizes, item, encoding));
}

static Datum memref(Eval *eval, const Datum *arguments)
{
    Type item = arguments[1].attr;
    Attr layout = datum_as_attr(arguments[2]), space = datum_as_attr(arguments[3]);
    Ints sizes;
    if (type_problem(TYPE_MEMREF, item) || (space && !attr_is_memory_space(space)))
        return NO_DATUM;
    if (!arguments[0].kind)
        return datum_attr(type_unranked_memref(eval->ctx, item, space));
    if (!as_shape(eval, TYPE_MEMREF, arguments[0], &sizes) ||
        (layout && layout_problem(eval->arena, layout, sizes.count)))
        return NO_DATUM;
    return datum_attr(type_memref(eval->ctx, sizes, item, layout, space));
}

static Datum strided(Eval *eval, const Datum *arguments)
{
    Ints strides;
    if (!datum_as_ints(eval, arguments[0], &strides))
        return NO_DATUM;
    return datum_attr(attr_strided(eval->ctx, strides, arguments[1].number));
}

static Attr constant_or_symbol(Context *ctx, int64_t size, uint32_t *symbol_count)
{
    return size == DYNAMIC ? affine_symbol(ctx, (*symbol_count)++) : affine_constant(ctx, size);
}

static Datum linear_map(Eval *eval, const Datum *arguments)
{
    Context *ctx = eval->ctx;
    Ints strides;
    if (!datum_as_ints(eval, arguments[0], &strides) || strides.count >= LIMIT_NESTING)
        return NO_DATUM;
    uint32_t symbols = 0;
    Attr sum = constant_or_symbol(ctx, arguments[1].number, &symbols);
    for (uint32_t i = 0; i < strides.count; i++) {
        Attr stride = constant_or_symbol(ctx, strides.items[i], &symbols);
        sum = affine_binary(ctx, AFFINE_ADD, sum,
                            affine_binary(ctx, AFFINE_MUL, affine_dim(ctx, i), stride));
    }
    return datum_attr(attr_affine_map(ctx, (uint32_t)strides.count, symbols, (Attrs){&sum, 1}));
}

static Datum vector(Eval *eval, const Datum *arguments)
{
    Ints sizes;
    if (type_problem(TYPE_VECTOR, arguments[1].attr) ||
        !as_shape(eval, TYPE_VECTOR, arguments[0], &sizes))
        return NO_DATUM;
    bool *flags = arena_array(eval->arena, bool, sizes.count);
    for (size_t i = 0; i < sizes.count && i < arguments[2].count; i++)
        flags[i] = datum_holds(arguments[2].items[i]);
    return datum_attr(type_vector(eval->ctx, sizes, arguments[1].attr, flags));
}

/* Shapes */

/* A size, a list of sizes, or a ranked type. */
static bool as_sizes(Eval *eval, Datum datum, Ints *sizes)
{
    int64_t size;
    if (datum_as_int(datum, &size))
        return datum_as_ints(eval, datum_list(&datum, 1), sizes);
    if (datum_length(datum) >= 0)
        return datum_as_ints(eval, datum, sizes);
    *sizes = type_shape(datum_type(datum));
    return type_is_ranked(datum_type(datum));
}

static bool is_unranked(Datum datum)
{
    Type type = datum_type(datum);
    return type_is_shaped(type) && !type_is_ranked(type);
}

static bool stands_for_type(Datum datum)
{
    return datum.kind == DATUM_VALUE || attr_is_type(datum_as_attr(datum));
}

static Datum compatible(Eval *eval, const Datum *arguments)
{
    if (stands_for_type(arguments[0]) && stands_for_type(arguments[1]))
        return datum_bool(shapes_compatible(datum_type(arguments[0]), datum_type(arguments[1])));
    if (is_unranked(arguments[0]) || is_unranked(arguments[1]))
        return datum_bool(true);
    Ints a, b;
    if (!as_sizes(eval, arguments[0], &a) || !as_sizes(eval, arguments[1], &b))
        return NO_DATUM;
    for (size_t i = 0; i < a.count && i < b.count; i++)
        if (a.items[i] != b.items[i] && a.items[i] != DYNAMIC && b.items[i] != DYNAMIC)
            return datum_bool(false);
    return datum_bool(a.count == b.count);
}

static Datum broadcast(Eval *eval, const Datum *arguments)
{
    Ints a, b;
    IntVec sizes = {0};
    if (!as_sizes(eval, arguments[0], &a) || !as_sizes(eval, arguments[1], &b) ||
        !shapes_broadcast(eval->arena, a, b, &sizes))
        return NO_DATUM;
    return datum_ints(eval, ints_of(&sizes));
}

const Hook builtin_type_hooks[] = {
    {"type", TAKES(ARG_ANY_TYPED), .function = type_of},
    {"kind", TAKES(ARG_TYPE), .function = kind},
    {"element", TAKES(ARG_ANY_TYPED), .function = element},
    {"real", TAKES(ARG_TYPE), .function = real},
    {"shape", TAKES(ARG_TYPE), .function = shape},
    {"rank", TAKES(ARG_TYPE), .function = rank},
    {"element_count", TAKES(ARG_TYPE), .function = element_count},
    {"is_static", TAKES(ARG_TYPE), .function = is_static},
    {"scalable", TAKES(ARG_TYPE), .function = scalable},
    {"width", TAKES(ARG_TYPE), .function = width},
    {"signedness", TAKES(ARG_TYPE), .function = signedness},
    {"encoding", TAKES(ARG_TYPE), .function = encoding},
    {"layout", TAKES(ARG_TYPE), .function = layout},
    {"memory_space", TAKES(ARG_TYPE), .function = memory_space},
    {"inputs", TAKES(ARG_TYPE), .function = inputs},
    {"results", TAKES(ARG_ANY_TYPED), .function = results},
    {"leaves", TAKES(ARG_TYPE), .function = leaves},
    {"with_element", TAKES(ARG_TYPE, ARG_TYPE), .function = with_element},
    {"with_shape", TAKES(ARG_TYPE, ARG_LIST), .function = with_shape},
    {"integer", TAKES(ARG_INT, ARG_STRING | ARG_OPTIONAL), .function = integer},
    {"complex", TAKES(ARG_TYPE), .function = complex_of},
    {"tuple", TAKES(ARG_LIST), .function = tuple},
    {"function", TAKES(ARG_LIST, ARG_LIST), .function = function},
    {"tensor", TAKES(ARG_LIST | ARG_OPTIONAL, ARG_TYPE, ARG_ATTR | ARG_OPTIONAL),
     .function = tensor},
    {"memref",
     TAKES(ARG_LIST | ARG_OPTIONAL, ARG_TYPE, ARG_ATTR | ARG_OPTIONAL, ARG_ATTR | ARG_OPTIONAL),
     .function = memref},
    {"strided", TAKES(ARG_LIST, ARG_INT), .function = strided},
    {"linear_map", TAKES(ARG_LIST, ARG_INT), .function = linear_map},
    {"vector", TAKES(ARG_LIST, ARG_TYPE, ARG_LIST | ARG_OPTIONAL), .function = vector},
    {"compatible", TAKES(ARG_ANY_TYPED, ARG_ANY_TYPED), .function = compatible},
    {"broadcast", TAKES(ARG_ANY_TYPED, ARG_ANY_TYPED), .function = broadcast},
    {"dims", TAKES(ARG_ATTR), .function = dims},
    {"symbols", TAKES(ARG_ATTR), .function = symbols},
    {"positions", TAKES(ARG_ATTR), .function = numbers_of_kind, .variant = AFFINE_DIM},
    {"constants", TAKES(ARG_ATTR), .function = numbers_of_kind, .variant = AFFINE_CONSTANT},
    {"may_trap", TAKES(ARG_ATTR), .function = may_trap},
    {"path", TAKES(ARG_ATTR), .function = path},
    {"keys", TAKES(ARG_ATTR), .function = keys},
    {"splat", TAKES(ARG_ATTR), .function = splat},
    {0},
};
