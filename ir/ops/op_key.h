/* op_key.h: an op's definition, properties, attributes and types, as one hashable key.
 *
 * Most ops of a real program repeat the key of an earlier one. The caches of the parser, the
 * verifier and the printer keep what they have worked out under it. */
#ifndef PITH_IR_OPS_OP_KEY_H
#define PITH_IR_OPS_OP_KEY_H

#include "ir/ops/op.h"

enum { OP_KEY_HEAD = 4, OP_KEY_TYPES = 10 };

typedef union OpKey {
    struct {
        const OpDef *def;
        Attr properties, attributes;
        uint64_t counts;          /* 16 bits each: operands, results, regions, successors */
        Type types[OP_KEY_TYPES]; /* of the operands, then of the results; the rest is not set */
    };
    uint64_t words[OP_KEY_HEAD + OP_KEY_TYPES];
} OpKey;

_Static_assert(sizeof(Type) == sizeof(uint64_t), "each pointer of a key is one of its words");

/* False if the op has too many parts. The operands that invalid IR lacks have the type NULL. */
static inline bool op_key(const Op *op, OpKey *key)
{
    if (op->operand_count + op->result_count > OP_KEY_TYPES ||
        (op->region_count | op->successor_count) > UINT16_MAX)
        return false;
    key->def = op->def;
    key->properties = op->properties;
    key->attributes = op->attributes;
    key->counts = op->operand_count | op->result_count << 16 | (uint64_t)op->region_count << 32 |
                  (uint64_t)op->successor_count << 48;
    Type *type = key->types;
    for (const Use *use = op->operands, *end = use + op->operand_count; use < end; use++)
        *type++ = use->value ? use->value->type : NULL;
    for (size_t i = 0; i < op->result_count; i++)
        *type++ = op_result(op, i)->type;
    return true;
}

static inline size_t op_key_operand_count(const OpKey *key)
{
    return (uint16_t)key->counts;
}

static inline Types op_key_results(const OpKey *key)
{
    return (Types){key->types + op_key_operand_count(key), (uint16_t)(key->counts >> 16)};
}

/* How many of its words are set. */
static inline size_t op_key_size(const OpKey *key)
{
    return OP_KEY_HEAD + op_key_operand_count(key) + op_key_results(key).count;
}

static inline Str op_key_bytes(const OpKey *key)
{
    return (Str){(const char *)key, op_key_size(key) * sizeof *key->words};
}

static inline uint64_t op_key_hash(const OpKey *key)
{
    uint64_t sum = key->words[0] + 33 * (key->words[1] + 33 * (key->words[2] + 33 * key->words[3]));
    for (size_t i = OP_KEY_HEAD, size = op_key_size(key); i < size; i++)
        sum = 33 * sum + key->words[i];
    return hash_mix(0, sum);
}

static inline void op_key_copy(OpKey *to, const OpKey *from)
{
    for (size_t i = 0, size = op_key_size(from); i < size; i++)
        to->words[i] = from->words[i];
}

static inline bool op_keys_equal(const OpKey *a, const OpKey *b)
{
    uint64_t difference = 0;
    for (size_t i = 0; i < OP_KEY_HEAD; i++)
        difference |= a->words[i] ^ b->words[i];
    for (size_t i = OP_KEY_HEAD, size = op_key_size(a); !difference && i < size; i++)
        difference = a->words[i] ^ b->words[i];
    return !difference;
}

#endif
