/* invariants.c: keep what the rounds of a long loop would each compute again.
 *
 * `require x == outputs[i] for i, x in results` names a whole list in each round, and `find` scans
 * one. Both would make the check of a wide op quadratic. The IR does not change during a loop, so
 * an expression without free variables is evaluated once, a long list such as `shape(t)` is made
 * once for each argument, and a searched list is indexed. */
#include "ir/expr/hook.h"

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

/* The work is not counted. No two functions are equal. */
static bool evaluates_to(Eval *eval, const Expr *expr, Datum value)
{
    uint64_t work = eval->work;
    bool is_same = value.kind == DATUM_FUNCTION || datum_equal(eval, expr_eval(eval, expr), value);
    eval->work = work;
    return is_same;
}

Datum eval_invariant(Eval *eval, const Expr *expr)
{
    Map *invariants = eval->invariants;
    Invariant *known = map_get(invariants, expr);
    eval->invariants = NULL;
    if (known) {
        assert(known->uses > MOST_RECHECKED || evaluates_to(eval, expr, known->value));
        known->uses++;
    } else {
        known = arena_new(eval->arena, Invariant);
        known->value = expr_eval(eval, expr);
        map_put(eval->arena, invariants, expr, known);
    }
    eval->invariants = invariants;
    return known->value;
}

/* What a hook gave for one argument. */
typedef struct Listing {
    const Hook *hook;
    Datum list;
    struct Listing *next;
} Listing;

Datum eval_listing(Eval *eval, const Hook *hook, const Datum *argument)
{
    assert(argument->kind >= DATUM_ATTR && argument->kind <= DATUM_BLOCK);
    /* The argument's own address may be the key of an index. */
    const void *key = (const char *)argument->attr + 1;
    Listing *first = map_get(eval->invariants, key);
    for (const Listing *known = first; known; known = known->next)
        if (known->hook == hook)
            return known->list;
    Datum list = calling(eval->ctx, hook)->function(eval, argument);
    if (list.kind == DATUM_LIST && list.count >= LONG_LIST)
        map_put(eval->arena, eval->invariants, key,
                arena_copy(eval->arena, &(Listing){hook, list, first}, sizeof(Listing)));
    return list;
}

/* Only values, and numbers from 0 up such as dimensions, are indexed. Anything else gives NULL. */
static const void *key_of(Datum item)
{
    int64_t number;
    if (item.kind == DATUM_VALUE)
        return item.value;
    return datum_as_int(item, &number) && number >= 0 ? (void *)(2 * (uintptr_t)number + 1) : NULL;
}

typedef struct ListIndex {
    int64_t length;  /* a slice may start where a longer list does */
    Map first_place; /* counted from 1 */
    bool has_others; /* items with no key, such as types, which a value may equal */
} ListIndex;

static const ListIndex *index_of(Eval *eval, Datum list, int64_t length)
{
    const void *start = list.kind == DATUM_LIST ? (const void *)list.items : list.attr;
    ListIndex *index = map_get(eval->invariants, start);
    if (index && index->length == length)
        return index;
    eval_spend(eval, (uint64_t)length * sizeof(Datum));
    index = arena_copy(eval->arena, &(ListIndex){.length = length}, sizeof *index);
    for (size_t place = (size_t)length; place > 0; place--) {
        const void *key = key_of(datum_item(eval, list, place - 1));
        if (key)
            map_put(eval->arena, &index->first_place, key, (void *)place);
        index->has_others |= !key;
    }
    map_put(eval->arena, eval->invariants, start, index);
    return index;
}

int64_t datum_find(Eval *eval, Datum list, Datum item)
{
    int64_t length = datum_length(list);
    const ListIndex *index = eval->invariants && length >= LONG_LIST && key_of(item)
                                 ? index_of(eval, list, length)
                                 : NULL;
    if (index && !(index->has_others && item.kind == DATUM_VALUE))
        return (intptr_t)map_get(&index->first_place, key_of(item)) - 1;
    int64_t i = 0;
    while (i < length &&
           !datum_equal(eval,
                        list.kind == DATUM_LIST ? list.items[i] : datum_item(eval, list, (size_t)i),
                        item))
        i++;
    eval_spend(eval, (uint64_t)i);
    return i < length ? i : -1;
}
