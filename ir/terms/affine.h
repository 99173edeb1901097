/* affine.h: affine expressions, and the maps and integer sets that are made of them.
 *
 * An expression is a term whose `number` is its value or position, or else whose two children
 * are its operands. Its constructors simplify as MLIR's do, which decides how it prints. */
#ifndef PITH_IR_TERMS_AFFINE_H
#define PITH_IR_TERMS_AFFINE_H

#include "ir/terms/attr.h"

Attr affine_dim(Context *ctx, uint32_t position);
Attr affine_symbol(Context *ctx, uint32_t position);
Attr affine_constant(Context *ctx, int64_t value);
/* `kind` is one of AFFINE_ADD to AFFINE_CEIL_DIV. Constants that would overflow stay apart. */
Attr affine_binary(Context *ctx, TermKind kind, Attr left, Attr right);
Attr affine_negate(Context *ctx, Attr expr);
Attr affine_subtract(Context *ctx, Attr left, Attr right);
/* With these expressions in place of its dimensions and symbols. */
Attr affine_substitute(Context *ctx, Attr expr, Attrs dims, Attrs symbols);

/* With like terms collected. It is the same wherever the expression is defined. */
Attr affine_simplify(Context *ctx, Attr expr);
/* About how many parts an expression or a map may have after that, up to UINT32_MAX. */
uint32_t affine_flat_size(Attr term);

static inline uint64_t gcd(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static inline bool affine_is_binary(Attr expr)
{
    return expr->kind >= AFFINE_ADD && expr->kind <= AFFINE_CEIL_DIV;
}

static inline bool attr_is_affine_expr(Attr attr)
{
    return attr && attr->kind >= AFFINE_ADD && attr->kind <= AFFINE_SYMBOL;
}

static inline bool affine_is_constant(Attr expr, int64_t value)
{
    return expr->kind == AFFINE_CONSTANT && expr->number == value;
}

/* Made of symbols and constants only. */
bool affine_is_symbolic(Attr expr);
/* Whether the parser would take an expression, a map or a set: one side of each product, and each
 * divisor, has no dimension. */
bool affine_is_valid(Attr term);
/* Whether an expression, a map or a set divides by anything but a positive constant. */
bool affine_may_trap(Attr term);
/* A number that divides every value of the expression. */
uint64_t affine_known_divisor(Attr expr);
/* One operation on numbers. False if it overflows, or its divisor does not suit. */
bool affine_compute(TermKind kind, int64_t a, int64_t b, int64_t *result);
/* False if the result is undefined: it overflows, divides by zero or lacks an input. */
bool affine_evaluate(Attr expr, Ints dims, Ints symbols, int64_t *result);

Attr attr_affine_map(Context *ctx, uint32_t dim_count, uint32_t symbol_count, Attrs results);
/* Each constraint is `== 0` if its flag is set, else `>= 0`. */
Attr attr_integer_set(Context *ctx, uint32_t dim_count, uint32_t symbol_count, Attrs constraints,
                      const bool *equalities);
/* The last `result_count` of `dim_count` dimensions: all of them make the identity. */
Attr affine_minor_identity(Context *ctx, uint32_t dim_count, uint32_t result_count);

/* A map or a set like `model`, with other inputs and expressions. */
Attr affine_remake(Context *ctx, Attr model, uint32_t dim_count, uint32_t symbol_count,
                   Attrs exprs);
/* Of a map or a set. The result has the given numbers of inputs. */
Attr affine_map_substitute(Context *ctx, Attr map, const Attr *inputs, uint32_t dim_count,
                           uint32_t symbol_count);
Attr affine_map_simplify(Context *ctx, Attr map);
/* Sets the flag of each dimension, and then each symbol, that a map or a set uses. */
void affine_mark_inputs(Attr map, bool *is_used);

static inline bool is_map_or_set(Attr attr)
{
    return attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_INTEGER_SET;
}

/* These four take a map or a set. */
static inline uint32_t affine_dim_count(Attr map)
{
    return (uint32_t)map->number;
}

static inline uint32_t affine_symbol_count(Attr map)
{
    return (uint32_t)((uint64_t)map->number >> 32);
}

static inline size_t affine_input_count(Attr map)
{
    return (size_t)affine_dim_count(map) + affine_symbol_count(map);
}

static inline Attrs affine_results(Attr map)
{
    return term_children(map);
}

static inline const bool *integer_set_equalities(Attr set)
{
    return (const bool *)set->data;
}

/* As in MLIR, an identity may have symbols that it does not use. */
bool affine_map_is_identity(Attr map);
bool affine_map_is_minor_identity(Attr map);

#endif
