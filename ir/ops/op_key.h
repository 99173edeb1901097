/* op_key.h: an op's definition, properties, attributes and types, as one hashable key.
 *
 * Most ops of a real program repeat the key of an earlier one. The caches of the parser, the
 * verifier and the printer keep what they have worked out under it. */
#ifndef PITH_IR_OPS_OP_KEY_H
#define PITH_IR_OPS_OP_KEY_H

#include "ir/ops/op.h"

enum { OP_KEY_TYPES = 10 };

typedef struct OpKey {
    const OpDef *def;
    Attr properties, attributes;
    uint64_t counts;          /* see op_key_counts */
    Type types[OP_KEY_TYPES]; /* of the operands, then of the results; the rest is not set */
} OpKey;

static inline bool op_has_key(const Op *op)
{
    return op->operand_count + op->result_count <= OP_KEY_TYPES &&
           (op->region_count | op->successor_count) <= UINT16_MAX;
}

/* 16 bits each: operands, regions, results, successors. */
static inline uint64_t op_key_counts(const Op *op)
{
    assert(op_has_key(op));
    return (op->operand_count | (uint64_t)op->result_count << 32) |
           (op->region_count | (uint64_t)op->successor_count << 32) << 16;
}

/* The operands that invalid IR lacks have the type NULL. */
static inline Type op_key_operand(const Op *op, size_t index)
{
    return likely(op_operand(op, index)) ? op_operand(op, index)->type : NULL;
}

/* `attributes` are the op's own, or whatever a cache depends on in their place. The two functions
 * after this one answer for the same key without making it. */
static inline void op_key(const Op *op, Attr attributes, OpKey *key)
{
    key->def = op->def;
    key->properties = op->properties;
    key->attributes = attributes;
    key->counts = op_key_counts(op);
    for (size_t i = 0; i < op->operand_count; i++)
        key->types[i] = op_key_operand(op, i);
    for (size_t i = 0; i < op->result_count; i++)
        key->types[op->operand_count + i] = op_result(op, i)->type;
}

static ALWAYS_INLINED uint64_t op_key_hash(const Op *op, Attr attributes)
{
    uint64_t sum = (uintptr_t)op->def + 9 * ((uintptr_t)op->properties + 9 * (uintptr_t)attributes);
    for (size_t i = 0; i < op->operand_count; i++)
        sum = 9 * sum + (uintptr_t)op_key_operand(op, i);
    for (size_t i = 0; i < op->result_count; i++)
        sum = 9 * sum + (uintptr_t)op_result(op, i)->type;
    return hash_mix(op->result_count, sum);
}

static ALWAYS_INLINED bool op_key_is(const Op *op, Attr attributes, const OpKey *key)
{
    if (key->def != op->def || key->properties != op->properties || key->attributes != attributes ||
        key->counts != op_key_counts(op))
        return false;
    const Type *type = key->types;
    for (size_t i = 0; i < op->operand_count; i++)
        if (*type++ != op_key_operand(op, i))
            return false;
    for (size_t i = 0; i < op->result_count; i++)
        if (*type++ != op_result(op, i)->type)
            return false;
    return true;
}

static inline size_t op_key_operand_count(const OpKey *key)
{
    return (uint16_t)key->counts;
}

static inline Types op_key_results(const OpKey *key)
{
    return (Types){key->types + op_key_operand_count(key), (uint16_t)(key->counts >> 32)};
}

/* As far as it is set. */
static inline Str op_key_bytes(const OpKey *key)
{
    Types results = op_key_results(key);
    return str_between((const char *)key, (const char *)(results.items + results.count));
}

#endif
