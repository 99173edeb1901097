/* make.c: make any type, attribute or location from its parts.
 *
 * The constructors of ir/terms/ check nothing, so this refuses all that the parser would. */
#include "api/handles.h"
#include "ir/expr/constraint.h"
#include "ir/support/limits.h"
#include "ir/terms/affine.h"
#include "ir/traits/refinement.h"

typedef struct Making {
    const pith_parts *parts;
    Context *ctx;
    Arena *scratch;
    Attrs items;
    Str data;
    Attr made;
} Making;

/* Checks */

static void refuse(const Making *m, const char *problem)
{
    if (problem)
        fail_at(m->ctx, LOC_NONE, "cannot make a type or an attribute: %s", problem);
}

static void require(const Making *m, bool condition, const char *problem)
{
    refuse(m, condition ? NULL : problem);
}

/* The letters are those of the table of makers. */
static const char *item_problem(char sort, Attr item)
{
    switch (sort) {
    case 't': return is_known_type(item) ? NULL : "a type";
    case 'T': return !item || is_known_type(item) ? NULL : "a type or NULL";
    case 'a': return is_attribute(item) ? NULL : "an attribute";
    case 'A': return !item || is_attribute(item) ? NULL : "an attribute or NULL";
    case 'l': return attr_is_location(item) ? NULL : "a location";
    case 'L': return !item || attr_is_location(item) ? NULL : "a location or NULL";
    case 's': return attr_is(item, ATTR_STRING) && !item->count ? NULL : "a string with no type";
    default: return attr_is_affine_expr(item) ? NULL : "an affine expression";
    }
}

static Attr item_at(const Making *m, size_t index)
{
    return index < m->items.count ? m->items.items[index] : NULL;
}

static Attrs items_from(const Making *m, size_t first)
{
    return first < m->items.count ? (Attrs){m->items.items + first, m->items.count - first}
                                  : (Attrs){0};
}

static void require_items(const Making *m, const char *first, const char *rest)
{
    size_t fixed = strlen(first), count = m->items.count > fixed ? m->items.count : fixed;
    require(m, rest || count == fixed, "there are too many items");
    for (size_t i = 0; i < count; i++) {
        const char *wanted = item_problem(i < fixed ? first[i] : *rest, item_at(m, i));
        if (wanted)
            refuse(m, arena_format(m->scratch, "item %zu must be %s", i, wanted));
    }
}

static uint32_t number_up_to(const Making *m, size_t index, int64_t most)
{
    int64_t number = m->parts->numbers[index];
    if (number < 0 || number > most)
        refuse(m, arena_format(m->scratch, "number %zu must be from 0 to %lld", index,
                               (long long)most));
    return (uint32_t)number;
}

static Str given_name(const Making *m)
{
    require(m, m->parts->name, "the name is NULL");
    return str(m->parts->name);
}

static Ints given_sizes(const Making *m)
{
    const pith_parts *parts = m->parts;
    require(m, parts->rank <= LIMIT_LIST && (parts->sizes || !parts->rank),
            "the sizes are NULL, or too many");
    return (Ints){parts->sizes, parts->rank};
}

/* One for each of `count` things. No data means that all are false. */
static const bool *given_flags(const Making *m, size_t count)
{
    require(m, !m->data.size || m->data.size == count, "there must be a byte for each flag");
    bool *flags = arena_array(m->scratch, bool, count);
    for (size_t i = 0; i < m->data.size; i++)
        flags[i] = m->data.data[i];
    return flags;
}

/* Types */

static Attr make_constant(const Making *m)
{
    const Common *all = common(m->ctx);
    switch (m->parts->kind) {
    case PITH_TYPE_INDEX: return all->index;
    case PITH_TYPE_NONE: return all->none;
    case PITH_ATTR_UNIT: return all->unit;
    default: return all->unknown_location;
    }
}

static Type make_integer_type(const Making *m)
{
    return type_integer(m->ctx, number_up_to(m, 0, LIMIT_INTEGER_WIDTH),
                        (Signedness)number_up_to(m, 1, UNSIGNED));
}

static Type make_float_type(const Making *m)
{
    FloatKind kind = 0;
    while (kind < FLOAT_KIND_COUNT && !str_is(given_name(m), float_kind_name(kind)))
        kind++;
    require(m, kind < FLOAT_KIND_COUNT, "there is no such float type");
    return type_float(m->ctx, kind);
}

static Type given_element(const Making *m, TermKind container)
{
    refuse(m, type_problem(container, item_at(m, 0)));
    return item_at(m, 0);
}

static Ints given_shape(const Making *m, TermKind container)
{
    Ints shape = given_sizes(m);
    for_each_item(size, &shape)
        require(m, container == TYPE_VECTOR ? *size > 0 : *size >= 0 || *size == DYNAMIC,
                "invalid dimension");
    return shape;
}

static Type make_complex(const Making *m)
{
    return type_complex(m->ctx, given_element(m, TYPE_COMPLEX));
}

static Type make_tuple(const Making *m)
{
    return type_tuple(m->ctx, m->items);
}

static Type make_function(const Making *m)
{
    size_t inputs = number_up_to(m, 0, (int64_t)m->items.count);
    return type_function(m->ctx, (Types){m->items.items, inputs}, items_from(m, inputs));
}

static Type make_tensor(const Making *m)
{
    Type element = given_element(m, TYPE_TENSOR);
    Attr encoding = item_at(m, 1);
    if (m->parts->rank == PITH_UNRANKED) {
        require(m, !encoding, "cannot apply encoding to unranked tensor");
        return type_unranked_tensor(m->ctx, element);
    }
    Type tensor = type_tensor(m->ctx, given_shape(m, TYPE_TENSOR), element, encoding);
    refuse(m, encoding ? bounds_problem(m->scratch, tensor) : NULL);
    return tensor;
}

static Type make_memref(const Making *m)
{
    Type element = given_element(m, TYPE_MEMREF);
    Attr layout = item_at(m, 1), space = item_at(m, 2);
    require(m, !space || attr_is_memory_space(space), "unsupported memory space Attribute");
    if (m->parts->rank == PITH_UNRANKED) {
        require(m, !layout, "cannot have affine map for unranked memref type");
        return type_unranked_memref(m->ctx, element, space);
    }
    Ints shape = given_shape(m, TYPE_MEMREF);
    refuse(m, layout ? layout_problem(m->scratch, layout, shape.count) : NULL);
    return type_memref(m->ctx, shape, element, layout, space);
}

static Type make_vector(const Making *m)
{
    Ints shape = given_shape(m, TYPE_VECTOR);
    return type_vector(m->ctx, shape, given_element(m, TYPE_VECTOR), given_flags(m, shape.count));
}

/* Of dialects */

static const TermDef *named_definition(const Making *m, bool is_type)
{
    Str name = given_name(m);
    const char *dot = strchr(name.data, '.');
    Dialect *dialect = dot ? dialect_named(m->ctx, str_between(name.data, dot)) : NULL;
    const TermDef *def = dialect && dialect->registered
                             ? dialect_term(m->ctx, dialect, str(dot + 1), is_type)
                             : NULL;
    if (!def)
        refuse(m, arena_format(m->scratch, "no dialect declares the %s '%s'",
                               is_type ? "type" : "attribute", name.data));
    return def;
}

static Attr make_declared(const Making *m)
{
    const TermDef *def = named_definition(m, m->parts->kind == PITH_TYPE_DECLARED);
    require(m, m->items.count <= def->layout.all.count, "there are too many items");
    Attr *parameters = arena_array(m->scratch, Attr, def->layout.all.count);
    for_each_item(slot, &def->layout.all) {
        Attr given = item_at(m, slot->number);
        parameters[slot->number] = given ? converted_for(m->scratch, slot, given, LOC_NONE) : NULL;
    }
    return term_checked(m->ctx, def, parameters, LOC_NONE);
}

/* Only the parser knows which bodies would read back, so it is asked. */
static Attr make_opaque(const Making *m)
{
    bool is_type = m->parts->kind == PITH_TYPE_OPAQUE;
    Str name = given_name(m);
    Source source = {.name = str("<text>"),
                     .text = arena_join(m->scratch, str(is_type ? "!" : "#"), name, str("<"),
                                        m->data, str(">"))};
    Attr read = parse_attr_source(m->ctx, &source);
    require(m,
            read->kind == (is_type ? TYPE_OPAQUE : ATTR_OPAQUE) &&
                str_equal(attr_str(read->children[0]), name) && str_equal(attr_str(read), m->data),
            "the dialect is registered, or the text would not read back");
    Type type = item_at(m, 0);
    return type && type->kind != TYPE_NONE ? attr_opaque(m->ctx, name, m->data, type) : read;
}

/* Attributes */

static void require_one_number(const Making *m, Type type)
{
    require(m, m->data.size == element_size(type),
            "the data must be as wide as the type, in whole bytes");
}

static Attr make_scalar(const Making *m)
{
    Type type = item_at(m, 0);
    require(m,
            m->parts->kind == PITH_ATTR_FLOAT ? type->kind == TYPE_FLOAT
                                              : type_is_int_or_index(type),
            "the type is not of this kind of number");
    require_one_number(m, type);
    uint64_t *words = arena_array(m->scratch, uint64_t, m->data.size / sizeof *words + 1);
    return attr_scalar(m->ctx, type, memcpy(words, m->data.data, m->data.size));
}

static Attr make_string(const Making *m)
{
    Type type = item_at(m, 0);
    return type && type->kind != TYPE_NONE ? attr_typed_string(m->ctx, m->data, type)
                                           : attr_string(m->ctx, m->data);
}

static Attr make_symbol(const Making *m)
{
    return attr_nested_symbol(m->ctx, m->items);
}

static Attr make_array(const Making *m)
{
    return attr_array(m->ctx, m->items);
}

static Attr make_dictionary(const Making *m)
{
    size_t count = m->items.count / 2;
    require(m, m->items.count % 2 == 0, "the last name has no value");
    NamedAttr *entries = arena_array(m->scratch, NamedAttr, count);
    for (size_t i = 0; i < count; i++) {
        entries[i] = (NamedAttr){item_at(m, 2 * i), item_at(m, 2 * i + 1)};
        require(m, !item_problem('s', entries[i].name) && entries[i].name->size,
                "a name must be a string that is not empty");
    }
    Attr dictionary = attr_dictionary(m->ctx, entries, count);
    for (size_t i = 1; i < count; i++)
        if (entries[i].name == entries[i - 1].name)
            refuse(m, arena_format(m->scratch, "the name '%s' comes twice", entries[i].name->data));
    return dictionary;
}

static Attr make_strided(const Making *m)
{
    return attr_strided(m->ctx, given_sizes(m), m->parts->numbers[0]);
}

static Attr make_distinct(const Making *m)
{
    return attr_distinct(m->ctx, item_at(m, 0));
}

/* Elements */

/* Bits above the width would make equal constants differ, so they are cleared. */
static const char *clean_data(const Making *m, Type number)
{
    if (type_width(number) % 8 == 0)
        return m->data.data;
    char *copy = arena_copy(m->scratch, m->data.data, m->data.size);
    for (size_t end = element_size(number); end <= m->data.size; end += element_size(number))
        copy[end - 1] &= (char)((1 << type_width(number) % 8) - 1);
    return copy;
}

static Type static_type(const Making *m)
{
    Type type = item_at(m, 0);
    require(m, type_is_shaped(type) && type_element_count(type) >= 0,
            "elements need a type of static shape");
    return type;
}

static void require_one_or_all(const Making *m, Type type, size_t one, size_t given)
{
    size_t all;
    require(m,
            !__builtin_mul_overflow(type_element_count(type), one, &all) &&
                (given == all || (given == one && all)),
            "there must be one element or all of them");
}

Str checked_elements(Arena *arena, Type type, Str data)
{
    const Making *m =
        &(Making){.ctx = arena->ctx, .scratch = arena, .items = {&type, 1}, .data = data};
    Type number = number_part(type);
    require(m, number, "the elements must be numbers");
    if (type_is_shaped(type))
        require_one_or_all(m, static_type(m), element_size(type_element(type)), data.size);
    else
        require_one_number(m, type);
    return (Str){clean_data(m, number), data.size};
}

static Attr make_dense(const Making *m)
{
    Type type = static_type(m);
    return attr_dense(m->ctx, type, checked_elements(m->scratch, type, m->data).data, m->data.size);
}

static Attr make_dense_strings(const Making *m)
{
    Type type = static_type(m);
    require(m, !number_part(type), "strings cannot be the elements of a type of numbers");
    require_one_or_all(m, type, 1, m->items.count - 1);
    return attr_dense_strings(m->ctx, type, items_from(m, 1));
}

static Attr make_dense_array(const Making *m)
{
    Type element = item_at(m, 0);
    refuse(m, array_element_problem(m->scratch, element));
    size_t one = element_size(element);
    require(m, one && m->data.size % one == 0, "the data must be whole elements");
    return term_intern(m->ctx, &(TermKey){ATTR_DENSE_ARRAY, (int64_t)(m->data.size / one), &element,
                                          1, clean_data(m, element), m->data.size});
}

static Attr make_resource(const Making *m)
{
    require(m, type_is_shaped(item_at(m, 0)), "`dense_resource` expected a shaped type");
    Resource resource = {attr_string(m->ctx, given_name(m)),
                         .alignment = number_up_to(m, 0, UINT32_MAX)};
    require(m, !(resource.alignment & (resource.alignment - 1)),
            "the alignment must be a power of 2");
    if (m->parts->data) {
        resource.blob =
            (Str){memcpy(term_reserve_data(m->ctx, m->data.size), m->data.data, m->data.size),
                  m->data.size};
        resource.alignment += !resource.alignment;
    }
    return attr_dense_resource(m->ctx, item_at(m, 0),
                               arena_copy(m->ctx->terms, &resource, sizeof resource));
}

static Attr make_sparse(const Making *m)
{
    refuse(m, sparse_parts_problem(m->scratch, static_type(m), item_at(m, 1), item_at(m, 2)));
    return term_intern(m->ctx, &(TermKey){ATTR_SPARSE, .children = m->items.items, .count = 3});
}

/* Affine expressions */

static void require_inputs(const Making *m, Map *seen, Attr expr)
{
    if (expr->kind == AFFINE_DIM || expr->kind == AFFINE_SYMBOL)
        require(m, expr->number < m->parts->numbers[expr->kind == AFFINE_SYMBOL],
                "an expression has a dimension or a symbol that is not declared");
    for (size_t i = 0; i < expr->count; i++)
        if (map_add(m->scratch, seen, expr->children[i]))
            require_inputs(m, seen, expr->children[i]);
}

static Attr make_map_or_set(const Making *m)
{
    uint32_t dims = number_up_to(m, 0, LIMIT_LIST), symbols = number_up_to(m, 1, LIMIT_LIST);
    Map seen = {0};
    for_each_item(expr, &m->items)
        require_inputs(m, &seen, *expr);
    if (m->parts->kind == PITH_ATTR_AFFINE_MAP)
        return attr_affine_map(m->ctx, dims, symbols, m->items);
    return attr_integer_set(m->ctx, dims, symbols, m->items, given_flags(m, m->items.count));
}

static Attr make_affine_binary(const Making *m)
{
    _Static_assert(PITH_AFFINE_CEIL_DIV - PITH_AFFINE_ADD == AFFINE_CEIL_DIV - AFFINE_ADD,
                   "the kinds are in one order");
    TermKind kind = (TermKind)(AFFINE_ADD + (m->parts->kind - PITH_AFFINE_ADD));
    Attr left = item_at(m, 0), right = item_at(m, 1);
    require(m, (uint64_t)left->weight + right->weight <= LIMIT_EXPANSION,
            "the expression is too large");
    require(m,
            kind == AFFINE_ADD || affine_is_symbolic(right) ||
                (kind == AFFINE_MUL && affine_is_symbolic(left)),
            "a divisor, and one side of a product, must have no dimension");
    return affine_binary(m->ctx, kind, left, right);
}

static Attr make_affine_leaf(const Making *m)
{
    if (m->parts->kind == PITH_AFFINE_CONSTANT)
        return affine_constant(m->ctx, m->parts->numbers[0]);
    return (m->parts->kind == PITH_AFFINE_DIM ? affine_dim : affine_symbol)(
        m->ctx, number_up_to(m, 0, LIMIT_LIST));
}

/* Locations */

static Attr make_file_location(const Making *m)
{
    uint32_t n[4];
    for (size_t i = 0; i < countof(n); i++)
        n[i] = number_up_to(m, i, UINT32_MAX);
    FileRange range = {n[0], n[1], n[2] ? n[2] : n[0], n[2] || n[3] ? n[3] : n[1]};
    return location_file(m->ctx, attr_string(m->ctx, given_name(m)), range);
}

static Attr make_name_location(const Making *m)
{
    Attr child = item_at(m, 0) ? item_at(m, 0) : common(m->ctx)->unknown_location;
    return location_name(m->ctx, attr_string(m->ctx, given_name(m)), child);
}

static Attr make_call_site(const Making *m)
{
    return location_call_site(m->ctx, item_at(m, 0), item_at(m, 1));
}

static Attr make_fused(const Making *m)
{
    return location_fused(m->ctx, items_from(m, 1), item_at(m, 0));
}

/* `first` has a letter for each item that there must be, and `rest` one for any that may follow: a
 * type, an attribute, a location, a string or an expression. A capital allows NULL. */
static const struct {
    Attr (*make)(const Making *m);
    const char *first, *rest;
} makers[] = {
    [PITH_TYPE_INTEGER] = {make_integer_type, "", NULL},
    [PITH_TYPE_INDEX] = {make_constant, "", NULL},
    [PITH_TYPE_FLOAT] = {make_float_type, "", NULL},
    [PITH_TYPE_COMPLEX] = {make_complex, "t", NULL},
    [PITH_TYPE_TUPLE] = {make_tuple, "", "t"},
    [PITH_TYPE_FUNCTION] = {make_function, "", "t"},
    [PITH_TYPE_TENSOR] = {make_tensor, "tA", NULL},
    [PITH_TYPE_MEMREF] = {make_memref, "tAA", NULL},
    [PITH_TYPE_VECTOR] = {make_vector, "t", NULL},
    [PITH_TYPE_NONE] = {make_constant, "", NULL},
    [PITH_TYPE_DECLARED] = {make_declared, "", "A"},
    [PITH_TYPE_OPAQUE] = {make_opaque, "", NULL},
    [PITH_ATTR_UNIT] = {make_constant, "", NULL},
    [PITH_ATTR_INTEGER] = {make_scalar, "t", NULL},
    [PITH_ATTR_FLOAT] = {make_scalar, "t", NULL},
    [PITH_ATTR_STRING] = {make_string, "T", NULL},
    [PITH_ATTR_SYMBOL] = {make_symbol, "s", "s"},
    [PITH_ATTR_ARRAY] = {make_array, "", "a"},
    [PITH_ATTR_DICTIONARY] = {make_dictionary, "", "a"},
    [PITH_ATTR_DENSE] = {make_dense, "t", NULL},
    [PITH_ATTR_DECLARED] = {make_declared, "", "A"},
    [PITH_ATTR_OPAQUE] = {make_opaque, "T", NULL},
    [PITH_ATTR_DENSE_ARRAY] = {make_dense_array, "t", NULL},
    [PITH_ATTR_DENSE_STRINGS] = {make_dense_strings, "t", "s"},
    [PITH_ATTR_DENSE_RESOURCE] = {make_resource, "t", NULL},
    [PITH_ATTR_SPARSE] = {make_sparse, "taa", NULL},
    [PITH_ATTR_STRIDED] = {make_strided, "", NULL},
    [PITH_ATTR_AFFINE_MAP] = {make_map_or_set, "", "e"},
    [PITH_ATTR_INTEGER_SET] = {make_map_or_set, "e", "e"},
    [PITH_ATTR_DISTINCT] = {make_distinct, "a", NULL},
    [PITH_LOC_UNKNOWN] = {make_constant, "", NULL},
    [PITH_LOC_FILE] = {make_file_location, "", NULL},
    [PITH_LOC_NAME] = {make_name_location, "L", NULL},
    [PITH_LOC_CALL_SITE] = {make_call_site, "ll", NULL},
    [PITH_LOC_FUSED] = {make_fused, "A", "l"},
    [PITH_AFFINE_ADD] = {make_affine_binary, "ee", NULL},
    [PITH_AFFINE_MUL] = {make_affine_binary, "ee", NULL},
    [PITH_AFFINE_MOD] = {make_affine_binary, "ee", NULL},
    [PITH_AFFINE_FLOOR_DIV] = {make_affine_binary, "ee", NULL},
    [PITH_AFFINE_CEIL_DIV] = {make_affine_binary, "ee", NULL},
    [PITH_AFFINE_CONSTANT] = {make_affine_leaf, "", NULL},
    [PITH_AFFINE_DIM] = {make_affine_leaf, "", NULL},
    [PITH_AFFINE_SYMBOL] = {make_affine_leaf, "", NULL},
};

static Status make(Call *call)
{
    Making *m = call->data;
    const pith_parts *parts = m->parts;
    require_argument(call, parts, "parts");
    require_argument(call, parts->items || !parts->count, "items");
    require_argument(call, parts->data || !parts->size, "data");
    *m = (Making){parts,
                  call->ctx,
                  call->scratch,
                  {(const Attr *)parts->items, parts->count},
                  {parts->size ? parts->data : "", parts->size},
                  NULL};
    require(m, (size_t)parts->kind < countof(makers) && makers[parts->kind].make,
            "nothing of this kind can be made");
    require(m, parts->count <= LIMIT_LIST, "there are too many items");
    require_items(m, makers[parts->kind].first, makers[parts->kind].rest);
    m->made = makers[parts->kind].make(m);
    return true;
}

const pith_attr *pith_attr_make(pith_context *context, const pith_parts *parts)
{
    Making m = {.parts = parts};
    call_in_context(context, make, &m);
    remember_outcome(context, m.made, parts && parts->kind == PITH_ATTR_DICTIONARY);
    return (const pith_attr *)m.made;
}
