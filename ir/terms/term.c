/* term.c: make terms, and keep their text. */
#include "ir/support/buffer.h"
#include "ir/support/limits.h"
#include "ir/terms/attr.h"
#include "ir/terms/interner.h"
#include <stdatomic.h>

static unsigned booleans_flag(Type shaped)
{
    return type_width(type_element(shaped)) == 1 ? TERM_HAS_BOOLEANS : 0;
}

static unsigned own_flags(Attr term)
{
    switch (term->kind) {
    case ATTR_SYMBOL: return TERM_HAS_SYMBOL;
    case TYPE_OPAQUE:
    case ATTR_OPAQUE: return memchr(term->data, '@', term->size) ? TERM_HAS_SYMBOL : 0;
    case TYPE_TUPLE: return term->count > LONGEST_PLAIN_TUPLE ? TERM_HAS_ALIAS : 0;
    case TYPE_DIALECT:
    case ATTR_DIALECT: return term_header(term)->alias ? TERM_HAS_ALIAS : 0;
    case TYPE_UNKNOWN: return TERM_VARIES;
    case ATTR_VERBATIM: return TERM_HAS_VERBATIM;
    case ATTR_ALIASED:
    case ATTR_AFFINE_MAP:
    case ATTR_INTEGER_SET: return TERM_HAS_ALIAS;
    case ATTR_DISTINCT: return TERM_HAS_ALIAS | TERM_VARIES;
    case ATTR_DENSE: return term->number ? 0 : TERM_VARIES | booleans_flag(term->children[0]);
    case ATTR_DENSE_STRINGS: return term->number ? 0 : TERM_VARIES;
    case ATTR_SPARSE:
    case ATTR_DENSE_RESOURCE: return TERM_VARIES;
    case LOC_FILE: return TERM_HAS_ALIAS | TERM_HAS_POSITION;
    default: return attr_is_location(term) ? TERM_HAS_ALIAS : 0;
    }
}

static inline void take_children(Context *ctx, struct Term *term, const Attr *children)
{
    uint64_t weight = 1 + term->size / sizeof(uint64_t);
    unsigned flags = 0, depth = 0;
    for (size_t i = term->count; i-- > 0;) {
        Attr child = term->children[i] = children[i];
        if (!child)
            continue;
        bool is_metadata = i == 0 && term->kind == LOC_FUSED;
        flags |= child->flags & ~(is_metadata ? TERM_HAS_POSITION : 0);
        depth = child->depth > depth ? child->depth : depth;
        weight += child->weight;
    }
    if (depth >= LIMIT_NESTING)
        fail_at(ctx, ctx->blame, "a type, attribute or location exceeds the nesting limit of %d",
                LIMIT_NESTING);
    term->depth = (uint16_t)(depth + 1);
    term->weight = weight < UINT32_MAX ? (uint32_t)weight : UINT32_MAX;
    term->flags = (uint8_t)(flags | (weight > HEAVY_WEIGHT ? TERM_IS_HEAVY : 0));
}

static inline struct Term *make_term(Context *ctx, const TermKey *key, bool reserved)
{
    size_t head = sizeof(struct Term) + key->count * sizeof(Attr);
    struct Term *term = arena_alloc(ctx->terms, head + (reserved ? 0 : key->size + 1));
    char *data = reserved ? (char *)key->data : (char *)term + head;
    *term = (struct Term){.kind = (uint8_t)key->kind,
                          .count = (uint32_t)key->count,
                          .number = key->number,
                          .data = data,
                          .size = key->size};
    take_children(ctx, term, key->children);
    if (!reserved && key->size == sizeof(uint64_t)) /* a number, whose copy needs no call */
        memcpy(data, key->data, sizeof(uint64_t));
    else if (!reserved && key->size)
        memcpy(data, key->data, key->size);
    data[key->size] = '\0';
    term->flags |= own_flags(term);
    return term;
}

static struct Term *make_with_copy(Context *ctx, const TermKey *key)
{
    return make_term(ctx, key, false);
}

static struct Term *make_in_place(Context *ctx, const TermKey *key)
{
    return make_term(ctx, key, true);
}

Attr term_intern(Context *ctx, const TermKey *key)
{
    return intern(ctx, key, make_with_copy);
}

void *term_reserve_data(Context *ctx, size_t size)
{
    return arena_alloc_packed(ctx->terms, size + 1);
}

Attr term_intern_as(Context *ctx, const TermKey *key, DataKind kind)
{
    Attr term = intern(ctx, key, kind == DATA_TO_COPY ? make_with_copy : make_in_place);
    if (kind == DATA_RESERVED && term->data != key->data)
        arena_release_packed(ctx->terms, (void *)key->data, key->size + 1);
    return term;
}

Attr term_with_children(Context *ctx, Attr term, const Attr *children)
{
    TermKey key = {term->kind, term->number, children, term->count, term->data, term->size};
    return term_intern(ctx, &key);
}

static const TermText *keep_text(Context *ctx, Attr term)
{
    Arena *scratch = scratch_open(ctx);
    Buffer out = buffer_growing(scratch);
    ctx->shared->services.print_attr(ctx, &out, term);
    Str printed = buffer_text(&out);
    TermText *text = arena_alloc(ctx->terms, sizeof(TermText) + printed.size + 1);
    text->size = printed.size;
    memcpy(text->data, printed.data, printed.size + 1);
    scratch_close(scratch);
    atomic_store_explicit(&((struct Term *)term)->text, text, memory_order_release);
    return text;
}

Str term_text(Context *ctx, Attr term)
{
    const TermText *text = atomic_load_explicit(&((struct Term *)term)->text, memory_order_acquire);
    if (unlikely(!text))
        text = keep_text(ctx, term);
    return (Str){text->data, text->size};
}

static Attr leaf(Context *ctx, TermKind kind)
{
    return term_intern(ctx, &(TermKey){.kind = kind});
}

void terms_init(Context *ctx)
{
    interner_init(ctx);
    Type i1 = type_integer(ctx, 1, SIGNLESS);
    *common(ctx) = (Common){
        .i1 = i1,
        .i8 = type_integer(ctx, 8, SIGNLESS),
        .i16 = type_integer(ctx, 16, SIGNLESS),
        .i32 = type_integer(ctx, 32, SIGNLESS),
        .i64 = type_integer(ctx, 64, SIGNLESS),
        .index = leaf(ctx, TYPE_INDEX),
        .f32 = type_float(ctx, FLOAT_F32),
        .f64 = type_float(ctx, FLOAT_F64),
        .none = leaf(ctx, TYPE_NONE),
        .unit = leaf(ctx, ATTR_UNIT),
        .yes = attr_integer(ctx, i1, 1),
        .no = attr_integer(ctx, i1, 0),
        .empty_dictionary = leaf(ctx, ATTR_DICTIONARY),
        .unknown_location = leaf(ctx, LOC_UNKNOWN),
    };
    static const char *const names[COMMON_NAME_COUNT] = {"sym_name", "sym_visibility",
                                                         "function_type", "arg_attrs", "res_attrs"};
    for (size_t i = 0; i < COMMON_NAME_COUNT; i++)
        common(ctx)->names[i] = attr_string(ctx, str(names[i]));
    for (size_t i = 0; i < countof(common(ctx)->first_dims); i++)
        common(ctx)->first_dims[i] = term_intern(ctx, &(TermKey){AFFINE_DIM, .number = (int64_t)i});
}

const char *attr_text(Context *ctx, Attr attr)
{
    return attr ? term_text(ctx, attr).data : "<<NULL>>";
}
