/* layout.c: the sizes and alignments of types, with MLIR's defaults for what is not stated. */
#include "dialects/llvm/layout.h"
#include "dialects/llvm/types.h"
#include "ir/terms/elements.h"

enum { ENTRY_KEY, ENTRY_VALUE };
enum { LARGEST_TYPE = 1 << 20 }; /* in parts, since a type is walked as it is written out */
#define LARGEST_SIZE ((uint64_t)1 << 56)

typedef struct Target {
    const Op *place;
    uint64_t wide_alignment; /* of an integer of 64 bits or more, unless an entry says */
} Target;

static Attrs entries_of(const Op *op)
{
    Attr spec = dictionary_get(op->attributes, "dlti.dl_spec");
    return term_is(spec, "dlti.dl_spec") ? term_children(spec->children[0]) : (Attrs){0};
}

Attr layout_entry(const Op *place, const char *name)
{
    for (; place; place = op_parent(place)) {
        Attrs entries = entries_of(place);
        for_each_item(entry, &entries)
            if (attr_is_text((*entry)->children[ENTRY_KEY], name))
                return (*entry)->children[ENTRY_VALUE];
    }
    return NULL;
}

/* How well the entry for `key` suits the type: the higher the better, and 0 for not at all. An
 * integer takes the narrowest entry that is wide enough, or else the widest. */
static uint64_t suitability(Attr key, Type type)
{
    if (key == type)
        return UINT64_MAX;
    if (attr_is(key, TYPE_INTEGER) && attr_is(type, TYPE_INTEGER))
        return type_width(key) < type_width(type) ? type_width(key) : UINT32_MAX - type_width(key);
    if (term_is(key, "llvm.ptr") && term_is(type, "llvm.ptr"))
        return !attr_int(key->children[0]);
    return term_is(key, "llvm.struct") && term_is(type, "llvm.struct");
}

/* That item of the entry for the type, which counts bits, in bytes. 0 if there is none. */
static uint64_t stated_bytes(const Op *place, Type type, size_t index)
{
    Attr best = NULL;
    for (uint64_t highest = 0; place; place = op_parent(place)) {
        Attrs entries = entries_of(place);
        for_each_item(entry, &entries)
            if (suitability((*entry)->children[ENTRY_KEY], type) > highest) {
                highest = suitability((*entry)->children[ENTRY_KEY], type);
                best = (*entry)->children[ENTRY_VALUE];
            }
    }
    bool has_item = attr_is(best, ATTR_DENSE) &&
                    type_is_signless(type_element(attr_type(best)), 64) &&
                    type_element_count(attr_type(best)) > (int64_t)index;
    return has_item ? (uint32_t)dense_int_at(best, index) / 8 : 0;
}

static uint64_t either(uint64_t stated, uint64_t usual)
{
    return stated ? stated : usual;
}

static uint64_t rounded_up(uint64_t size, uint64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static uint64_t power_of_two_from(uint64_t least)
{
    return least > 1 ? (uint64_t)1 << bit_length(least - 1) : 1;
}

static bool lay_out(const Target *target, Type type, TypeLayout *layout);

static TypeLayout number_layout(const Target *target, Type type)
{
    uint64_t bits = type_width(type), size = (bits + 7) / 8;
    bool is_wide = attr_is(type, TYPE_INTEGER) && bits >= 64;
    uint64_t usual = is_wide ? target->wide_alignment : power_of_two_from(size);
    return (TypeLayout){bits, size, either(stated_bytes(target->place, type, 0), usual), bits % 8};
}

static bool lay_out_repeated(const Target *target, Type element, uint64_t count, bool is_vector,
                             TypeLayout *layout)
{
    TypeLayout one;
    if (!lay_out(target, element, &one))
        return false;
    uint64_t stride = is_vector ? one.size : rounded_up(one.size, one.alignment);
    if (count > LARGEST_SIZE / either(stride, 1) || (is_vector && one.has_padding))
        return false;
    uint64_t size = stride * (is_vector ? power_of_two_from(count) : count);
    *layout = (TypeLayout){8 * size, size, is_vector ? power_of_two_from(size) : one.alignment,
                           one.has_padding || size != count * one.size};
    return true;
}

static bool lay_out_struct(const Target *target, Type type, TypeLayout *layout)
{
    bool is_packed = type->children[STRUCT_PACKED], has_padding = false;
    uint64_t size = 0, used = 0, alignment = 1;
    Attrs members = term_children(type->children[STRUCT_MEMBERS]);
    for_each_item(member, &members) {
        TypeLayout one;
        if (!lay_out(target, *member, &one) || size > LARGEST_SIZE)
            return false;
        size =
            rounded_up(size, is_packed ? 1 : one.alignment) + rounded_up(one.size, one.alignment);
        used += one.size;
        has_padding |= one.has_padding;
        if (!is_packed && one.alignment > alignment)
            alignment = one.alignment;
    }
    size = rounded_up(size, alignment);
    uint64_t least = is_packed ? 1 : stated_bytes(target->place, type, 0);
    *layout = (TypeLayout){8 * size, size, least > alignment ? least : alignment,
                           has_padding || size != used};
    return true;
}

static bool lay_out(const Target *target, Type type, TypeLayout *layout)
{
    if (attr_is(type, TYPE_INTEGER) || attr_is(type, TYPE_FLOAT)) {
        *layout = number_layout(target, type);
        return true;
    }
    if (term_is(type, "llvm.ptr")) {
        uint64_t size = either(stated_bytes(target->place, type, 0), 8);
        *layout =
            (TypeLayout){8 * size, size, either(stated_bytes(target->place, type, 1), 8), false};
        return true;
    }
    if (attr_is(type, TYPE_VECTOR))
        return type_rank(type) == 1 && !vector_scalable(type)[0] &&
               lay_out_repeated(target, type_element(type), (uint64_t)type_shape(type).items[0],
                                true, layout);
    if (term_is(type, "llvm.array"))
        return lay_out_repeated(target, type->children[ARRAY_ELEMENT],
                                (uint64_t)attr_int(type->children[ARRAY_SIZE]), false, layout);
    return term_is(type, "llvm.struct") && type->children[STRUCT_MEMBERS] &&
           lay_out_struct(target, type, layout);
}

/* MLIR takes an i64 to be aligned to 4 bytes, and 64-bit targets align it to 8. */
bool type_layout(const Op *place, Type type, TypeLayout *layout)
{
    TypeLayout other;
    return type->weight <= LARGEST_TYPE && lay_out(&(Target){place, 4}, type, layout) &&
           lay_out(&(Target){place, 8}, type, &other) && layout->size == other.size;
}
