/* accesses.c: for --mem2reg, memset, memcpy and accesses of another type as plain loads and stores.
 *
 * A load or a store of another type becomes a cast, through an integer. If it covers only the first
 * bytes of the variable, that integer is shifted and masked. */
#include "passes/rewrite/accesses.h"
#include "dialects/llvm/build.h"
#include "dialects/llvm/layout.h"
#include "ir/expr/hook.h"

/* Longer integers would make long chains of shifts. */
enum { MOST_BITS = 1 << 16 };
/* No target faults on a misaligned access of at most so many bytes, short of an atomic one. */
enum { HARMLESS_ALIGNMENT = 8 };

typedef struct Site {
    Rewriter *r;
    Op *op;
    Value *address;
    Type type;
} Site;

static bool is_memset(const Op *op)
{
    return op_is_bundled(op, "llvm.intr.memset") || op_is_bundled(op, "llvm.intr.memset.inline");
}

static bool is_memcpy(const Op *op)
{
    return op_is_bundled(op, "llvm.intr.memcpy") || op_is_bundled(op, "llvm.intr.memcpy.inline") ||
           op_is_bundled(op, "llvm.intr.memmove");
}

static bool is_number(Type type)
{
    return attr_is(type, TYPE_INTEGER) || attr_is(type, TYPE_FLOAT);
}

/* 0 if the type cannot be cast to an integer of all its bytes. */
static uint32_t castable_bits(const Op *place, Type type)
{
    TypeLayout layout;
    bool suits = (is_number(type_element(type)) || term_is(type, "llvm.ptr")) &&
                 type_layout(place, type, &layout) && !layout.has_padding &&
                 layout.bits <= MOST_BITS;
    return suits ? (uint32_t)layout.bits : 0;
}

static bool can_cast_part(const Op *place, Type whole, Type part)
{
    uint32_t all = castable_bits(place, whole), some = castable_bits(place, part);
    return some &&
           (term_is(whole, "llvm.ptr") && term_is(part, "llvm.ptr") ? some == all : some <= all);
}

/* NULL for a constant whose value changes on the way from its attribute to its result. */
static Attr constant_length(const Op *op)
{
    const Value *length = op_value(op, "len");
    Attr size = length ? constant_for(op, length) : op_attr(op, "len");
    if (!length || !attr_is(size, ATTR_INTEGER) || constant_suits(size, length))
        return size;
    Integer number = integer_of_attr(size);
    bool is_kept =
        !integer_is_negative(number) && integer_fits(number, type_width(length->type), false);
    return is_kept ? size : NULL;
}

static bool covers_variable(const Op *op, Type type)
{
    Attr size = constant_length(op);
    TypeLayout layout;
    return !attr_is_true(op_attr(op, "isVolatile")) && attr_is(size, ATTR_INTEGER) &&
           type_width(attr_type(size)) <= 64 && type_layout(op, type, &layout) &&
           !layout.has_padding && layout.size == attr_words(size)[0];
}

static bool can_be_plain(UNUSED Context *ctx, const Op *op, const Value *address, Type type)
{
    if (op_is_bundled(op, "llvm.load"))
        return !op_attr(op, "volatile_") && can_cast_part(op, type, op_result(op, 0)->type);
    if (op_is_bundled(op, "llvm.store"))
        return !op_attr(op, "volatile_") && op_value(op, "addr") == address &&
               can_cast_part(op, type, op_value(op, "value")->type);
    return (is_memcpy(op) || (is_memset(op) && is_number(type) && castable_bits(op, type))) &&
           covers_variable(op, type);
}

/* Casts */

static Value *converted(const Site *s, const char *name, Value *value, Type type)
{
    return value->type == type ? value
                               : llvm_value(s->r, name, s->op->loc, values_listed(value), type);
}

static Value *combined(const Site *s, const char *name, Value *a, Value *b)
{
    return llvm_value(s->r, name, s->op->loc, values_listed(a, b), a->type);
}

static Value *shifted(const Site *s, const char *name, Value *value, uint32_t count)
{
    return combined(s, name, value, llvm_integer(s->r, s->op->loc, count, value->type));
}

static Type integer_like(const Site *s, Type type)
{
    return type_integer(s->r->ctx, castable_bits(s->op, type), SIGNLESS);
}

static Value *to_integer(const Site *s, Value *value)
{
    return converted(s, term_is(value->type, "llvm.ptr") ? "llvm.ptrtoint" : "llvm.bitcast", value,
                     integer_like(s, value->type));
}

static Value *from_integer(const Site *s, Value *value, Type type)
{
    return converted(s, term_is(type, "llvm.ptr") ? "llvm.inttoptr" : "llvm.bitcast", value, type);
}

static Value *reinterpreted(const Site *s, Value *value, Type type)
{
    if (term_is(value->type, "llvm.ptr") && term_is(type, "llvm.ptr"))
        return converted(s, "llvm.addrspacecast", value, type);
    return from_integer(s, to_integer(s, value), type);
}

/* Parts */

static Value *load(const Site *s, Value *address)
{
    return llvm_value(s->r, "llvm.load", s->op->loc, values_listed(address), s->type);
}

static Op *store(const Site *s, Value *value, Value *address)
{
    return llvm_statement(s->r, "llvm.store", s->op->loc, values_listed(value, address));
}

/* The number of bits below the first bytes of the variable, when they hold a `part`. */
static uint32_t bits_below(const Site *s, Type part)
{
    bool is_big_endian = attr_is_text(layout_entry(s->op, "dlti.endianness"), "big");
    return is_big_endian ? castable_bits(s->op, s->type) - castable_bits(s->op, part) : 0;
}

static Value *read_part(const Site *s, Type part)
{
    Value *whole = load(s, s->address);
    if (integer_like(s, part) == integer_like(s, s->type))
        return reinterpreted(s, whole, part);
    Value *bits = to_integer(s, whole);
    if (bits_below(s, part))
        bits = shifted(s, "llvm.lshr", bits, bits_below(s, part));
    return from_integer(s, converted(s, "llvm.trunc", bits, integer_like(s, part)), part);
}

static Attr mask_around(const Site *s, Type part)
{
    Arena *arena = s->r->scratch;
    Integer ones = integer_signed(arena, castable_bits(s->op, part), -1);
    Integer wide = integer_resize(arena, ones, castable_bits(s->op, s->type), false);
    return attr_of_bits(s->r->ctx, integer_like(s, s->type),
                        integer_not(arena, integer_shift_left(arena, wide, bits_below(s, part))));
}

static Value *with_part(const Site *s, Value *part)
{
    if (integer_like(s, part->type) == integer_like(s, s->type))
        return reinterpreted(s, part, s->type);
    Value *old = to_integer(s, load(s, s->address));
    Value *bits = converted(s, "llvm.zext", to_integer(s, part), old->type);
    if (bits_below(s, part->type))
        bits = shifted(s, "llvm.shl", bits, bits_below(s, part->type));
    Value *mask = llvm_constant(s->r, s->op->loc, mask_around(s, part->type), old->type);
    Value *kept = combined(s, "llvm.and", old, mask);
    return from_integer(s, combined(s, "llvm.or", kept, bits), s->type);
}

/* Intrinsics */

static Value *repeated_byte(const Site *s, Value *byte)
{
    Type type = integer_like(s, s->type);
    uint32_t width = type_width(type);
    Attr constant = constant_for(s->op, byte);
    if (attr_is(constant, ATTR_INTEGER)) {
        uint64_t *words = arena_array(s->r->scratch, uint64_t, words_for(width));
        memset(words, (uint8_t)attr_int(constant), width / 8);
        return llvm_constant(s->r, s->op->loc, attr_scalar(s->r->ctx, type, words), type);
    }
    Value *bits = converted(s, "llvm.zext", byte, type);
    for (uint32_t filled = 8; filled < width; filled *= 2)
        bits = combined(s, "llvm.or", bits, shifted(s, "llvm.shl", bits, filled));
    return bits;
}

/* A memcpy promises no alignment of its other end. */
static void copy(const Site *s)
{
    Value *from = op_value(s->op, "src"), *value = load(s, from);
    Op *write = store(s, value, op_value(s->op, "dst"));
    TypeLayout layout;
    if (type_layout(s->op, s->type, &layout) && layout.alignment > HARMLESS_ALIGNMENT)
        rewriter_set_attr(s->r, from == s->address ? write : value_op(value), "alignment",
                          attr_integer(s->r->ctx, common(s->r->ctx)->i64, 1));
}

static void make_plain(Rewriter *r, Op *op, Value *address, Type type)
{
    const Site *s = &(Site){r, op, address, type};
    if (is_memcpy(op))
        copy(s);
    else if (is_memset(op))
        store(s, from_integer(s, repeated_byte(s, op_value(op, "val")), type), address);
    else if (op->result_count)
        rewriter_replace_uses(r, op_result(op, 0), read_part(s, op_result(op, 0)->type));
    else
        store(s, with_part(s, op_value(op, "value")), address);
}

static const Accesses accesses = {can_be_plain, make_plain};

const Hook llvm_access_hooks[] = {
    {"llvm.accesses", .accesses = &accesses},
    {0},
};
