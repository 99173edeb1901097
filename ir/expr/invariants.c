/* invariants.c: keep what the rounds of a long loop would each compute again.
 *
 * `require x == outputs[i] for i, x in results` names a whole list in each round, and `find` scans
 * one. Both would make the check of a wide op quadratic. The IR does not change during a loop, so
 * an expression without free variables is evaluated once, and a searched list is indexed. */
#include "ir/expr/expr.h"

enum { LONG_LIST = THRESHOLD(16, 2) };

Map *eval_enter_loop(Eval *eval, size_t rounds)
{
    if (eval->has_effects)
        return NULL;
    Map *outer = eval->invariants;
    if (!outer && rounds >= LONG_LIST)
        eval->invariants = arena_new(eval->arena, Map);
    return outer;
}

typedef struct Invariant {
    Datum value;
    size_t uses;
} Invariant;

/* It takes a copy of the Eval, so that the work is not counted. */
static bool evaluates_to(Eval eval, const Expr *expr, Datum value)
{
    return datum_equal(&eval, expr_eval(&eval, expr), value);
}

Datum eval_invariant(Eval *eval, const Expr *expr)
{
    Map *invariants = eval->invariants;
    Invariant *known = map_get(invariants, expr);
    eval->invariants = NULL;
    if (known) {
        assert(known->uses > MOST_RECHECKED || evaluates_to(*eval, expr, known->value));
        known->uses++;
    } else {
        known = arena_new(eval->arena, Invariant);
        known->value = expr_eval(eval, expr);
        map_put(eval->arena, invariants, expr, known);
    }
    eval->invariants = invariants;
    return known->value;
}

/* Only numbers from 0 up, such as dimensions, are indexed. Anything else gives NULL. */
static const void *key_of(Datum item)
{
    int64_t number;
    return datum_as_int(item, &number) && number >= 0 ? (void *)((uintptr_t)number + 1) : NULL;
}

typedef struct ListIndex {
    int64_t length;  /* a slice may start where a longer list does */
    Map first_place; /* counted from 1 */
} ListIndex;

static const Map *index_of(Eval *eval, Datum list, int64_t length)
{
    const void *start = list.kind == DATUM_LIST ? (const void *)list.items : list.attr;
    ListIndex *index = map_get(eval->invariants, start);
    if (index && index->length == length)
        return &index->first_place;
    eval_spend(eval, (uint64_t)length * sizeof(Datum));
    index = arena_copy(eval->arena, &(ListIndex){.length = length}, sizeof *index);
    for (size_t place = (size_t)length; place > 0; place--) {
        const void *key = key_of(datum_item(eval, list, place - 1));
        if (key)
            map_put(eval->arena, &index->first_place, key, (void *)place);
    }
    map_put(eval->arena, eval->invariants, start, index);
    return &index->first_place;
}

int64_t datum_find(Eval *eval, Datum list, Datum item)
{
    int64_t length = datum_length(list);
    if (eval->invariants && length >= LONG_LIST && key_of(item))
        return (intptr_t)map_get(index_of(eval, list, length), key_of(item)) - 1;
    for (int64_t i = 0; i < length; i++)
        if (datum_equal(eval, datum_item(eval, list, (size_t)i), item))
            return i;
    return -1;
}
