/* builtin_lists.c: the functions of expressions that work on lists, numbers and strings. */
#include "ir/expr/hook.h"
#include "ir/support/buffer.h"
#include <stdlib.h>

static int64_t block_count(const Region *region)
{
    int64_t count = 0;
    for_each_block(block, region)
        count++;
    return count;
}

static Datum length(UNUSED Eval *eval, const Datum *arguments)
{
    if (arguments[0].kind == DATUM_REGION)
        return datum_int(block_count(arguments[0].region));
    Attr attr = datum_as_attr(arguments[0]);
    if (attr_is(attr, ATTR_STRING))
        return datum_int((int64_t)attr->size);
    if (attr_is(attr, ATTR_DICTIONARY) || !arguments[0].kind)
        return datum_int((int64_t)dictionary_count(attr));
    int64_t count = datum_length(arguments[0]);
    return count < 0 ? NO_DATUM : datum_int(count);
}

/* How many items equal `wanted`, or hold if that is `none`. */
static int64_t count_items(Eval *eval, Datum list, Datum wanted)
{
    int64_t count = 0;
    eval_spend(eval, list.count);
    for_each_item(item, &list)
        count += wanted.kind ? datum_equal(eval, *item, wanted) : datum_holds(*item);
    return count;
}

static Datum count(Eval *eval, const Datum *arguments)
{
    return datum_int(count_items(eval, arguments[0], arguments[1]));
}

static Datum all(Eval *eval, const Datum *arguments)
{
    return datum_bool(count_items(eval, arguments[0], NO_DATUM) == arguments[0].count);
}

static Datum any(Eval *eval, const Datum *arguments)
{
    return datum_bool(count_items(eval, arguments[0], NO_DATUM) > 0);
}

static Datum find(Eval *eval, const Datum *arguments)
{
    int64_t index = datum_find(eval, arguments[0], arguments[1]);
    return index < 0 ? NO_DATUM : datum_int(index);
}

static Datum same(Eval *eval, const Datum *arguments)
{
    eval_spend(eval, arguments[0].count);
    for_each_item(item, &arguments[0])
        if (!datum_equal(eval, *item, arguments[0].items[0]))
            return datum_bool(false);
    return datum_bool(true);
}

static int compare_ints(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static bool sort_ints(Eval *eval, Datum list, Ints *numbers)
{
    if (!datum_as_ints(eval, list, numbers))
        return false;
    size_t in_order = 1;
    while (in_order < numbers->count && numbers->items[in_order - 1] <= numbers->items[in_order])
        in_order++;
    if (in_order < numbers->count)
        qsort((int64_t *)numbers->items, numbers->count, sizeof(int64_t), compare_ints);
    return true;
}

typedef struct SortKey {
    Ints numbers;
    size_t position;
} SortKey;

static int compare_keys(const void *left, const void *right)
{
    const SortKey *a = left, *b = right;
    for (size_t i = 0; i < a->numbers.count && i < b->numbers.count; i++)
        if (a->numbers.items[i] != b->numbers.items[i])
            return a->numbers.items[i] < b->numbers.items[i] ? -1 : 1;
    if (a->numbers.count != b->numbers.count)
        return a->numbers.count < b->numbers.count ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

static Datum sorted_by_keys(Eval *eval, Datum list, Datum given)
{
    if (given.count != list.count)
        return NO_DATUM;
    SortKey *keys = arena_array(eval->arena, SortKey, list.count + 1);
    for (size_t i = 0; i < list.count; i++) {
        const Datum *key = &given.items[i];
        keys[i].position = i;
        if (!datum_as_ints(eval, key->kind == DATUM_LIST ? *key : datum_list(key, 1),
                           &keys[i].numbers))
            return NO_DATUM;
    }
    qsort(keys, list.count, sizeof(SortKey), compare_keys);
    Datum *items = eval_new_items(eval, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list.items[keys[i].position];
    return datum_list(items, list.count);
}

/* sorted(list, keys?) */
static Datum sorted(Eval *eval, const Datum *arguments)
{
    if (arguments[1].kind)
        return sorted_by_keys(eval, arguments[0], arguments[1]);
    Ints numbers;
    return sort_ints(eval, arguments[0], &numbers) ? datum_ints(eval, numbers) : NO_DATUM;
}

static Datum unique(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0];
    Ints numbers;
    bool in_order = sort_ints(eval, list, &numbers);
    for (size_t i = 1; i < list.count; i++) {
        if (in_order ? numbers.items[i] == numbers.items[i - 1]
                     : find(eval, (Datum[]){datum_list(list.items, i), list.items[i]}).kind != 0)
            return datum_bool(false);
    }
    return datum_bool(true);
}

static Datum accumulate(Eval *eval, const Datum *arguments)
{
    bool multiply = eval->variant == EXPR_MULTIPLY;
    Ints numbers;
    if (!datum_as_ints(eval, arguments[0], &numbers))
        return NO_DATUM;
    int64_t total = multiply;
    bool overflowed = false;
    for_each_item(number, &numbers) {
        if (*number == DYNAMIC)
            return datum_int(DYNAMIC);
        overflowed |= multiply ? __builtin_mul_overflow(total, *number, &total)
                               : __builtin_add_overflow(total, *number, &total);
    }
    return overflowed ? NO_DATUM : datum_int(total);
}

static Datum extreme(Eval *eval, const Datum *arguments)
{
    Ints numbers;
    Datum list = arguments[1].kind ? datum_list(arguments, 2) : arguments[0];
    if (!sort_ints(eval, list, &numbers) || numbers.count == 0)
        return NO_DATUM;
    return datum_int(numbers.items[eval->variant == EXPR_GREATER ? numbers.count - 1 : 0]);
}

static Datum absolute(UNUSED Eval *eval, const Datum *arguments)
{
    int64_t number = arguments[0].number;
    return number == INT64_MIN ? NO_DATUM : datum_int(number < 0 ? -number : number);
}

static Datum range(Eval *eval, const Datum *arguments)
{
    int64_t from = arguments[1].kind ? arguments[0].number : 0;
    int64_t to = arguments[arguments[1].kind ? 1 : 0].number;
    size_t size = from < to ? (uint64_t)to - (uint64_t)from : 0;
    Datum *items = eval_new_items(eval, size);
    for (size_t i = 0; i < size; i++)
        items[i] = datum_int(from + (int64_t)i);
    return datum_list(items, size);
}

static Datum repeat(Eval *eval, const Datum *arguments)
{
    size_t size = arguments[1].number > 0 ? (size_t)arguments[1].number : 0;
    Datum *items = eval_new_items(eval, size);
    for (size_t i = 0; i < size; i++)
        items[i] = arguments[0];
    return datum_list(items, size);
}

static Datum reverse(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0], *items = eval_new_items(eval, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list.items[list.count - 1 - i];
    return datum_list(items, list.count);
}

/* An item that is no list stays, and `none` goes: so optional slots can be gathered. */
static Datum flatten(Eval *eval, const Datum *arguments)
{
    Vec(Datum) items = {0};
    for_each_item(item, &arguments[0]) {
        Datum inner = attr_is_type(datum_as_attr(*item)) ? NO_DATUM : datum_as_list(eval, *item);
        if (!inner.kind)
            inner = datum_list(item, item->kind != DATUM_NONE);
        eval_spend(eval, inner.count * sizeof(Datum));
        for_each_item(part, &inner)
            vec_push(eval->arena, &items, *part);
    }
    return datum_list(items.items, items.count);
}

static Datum pick(Eval *eval, const Datum *arguments)
{
    Ints indices;
    if (!datum_as_ints(eval, arguments[1], &indices))
        return NO_DATUM;
    Datum *items = eval_new_items(eval, indices.count);
    for (size_t i = 0; i < indices.count; i++) {
        if ((uint64_t)indices.items[i] >= arguments[0].count)
            return NO_DATUM;
        items[i] = arguments[0].items[indices.items[i]];
    }
    return datum_list(items, indices.count);
}

/* with_items(list, indices, items) undoes `pick`. */
static Datum with_items(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0];
    Ints indices;
    if (!datum_as_ints(eval, arguments[1], &indices) || indices.count != arguments[2].count)
        return NO_DATUM;
    Datum *items = eval_new_items(eval, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list.items[i];
    for (size_t i = 0; i < indices.count; i++) {
        if ((uint64_t)indices.items[i] >= list.count)
            return NO_DATUM;
        items[indices.items[i]] = arguments[2].items[i];
    }
    return datum_list(items, list.count);
}

static Datum drop(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0];
    Ints indices;
    if (!datum_as_ints(eval, arguments[1], &indices))
        return NO_DATUM;
    bool *dropped = arena_array(eval->arena, bool, list.count);
    for_each_item(index, &indices)
        if ((uint64_t)*index < list.count)
            dropped[*index] = true;
    Datum *items = eval_new_items(eval, list.count);
    size_t kept = 0;
    for (size_t i = 0; i < list.count; i++)
        if (!dropped[i])
            items[kept++] = list.items[i];
    return datum_list(items, kept);
}

/* Matching each item as early as possible never spoils a later match, so one pass decides. */
static Datum drops_to(Eval *eval, const Datum *arguments)
{
    Datum list = arguments[0], kept = arguments[1], droppable = arguments[2];
    size_t matched = 0;
    eval_spend(eval, list.count);
    for (size_t i = 0; i < list.count; i++) {
        if (matched < kept.count && datum_equal(eval, list.items[i], kept.items[matched]))
            matched++;
        else if (i >= droppable.count || !datum_holds(droppable.items[i]))
            return datum_bool(false);
    }
    return datum_bool(matched == kept.count);
}

static Datum text(Eval *eval, const Datum *arguments)
{
    Buffer out = buffer_growing(eval->arena);
    put_datum(eval, &out, arguments[0], false);
    return datum_string(eval, buffer_text(&out));
}

static Datum join(Eval *eval, const Datum *arguments)
{
    Buffer out = buffer_growing(eval->arena);
    for (size_t i = 0; i < arguments[0].count; i++) {
        if (i)
            put_datum(eval, &out, arguments[1], false);
        put_datum(eval, &out, arguments[0].items[i], false);
    }
    return datum_string(eval, buffer_text(&out));
}

static Datum starts_with(UNUSED Eval *eval, const Datum *arguments)
{
    return datum_bool(str_starts_with(attr_str(arguments[0].attr), arguments[1].attr->data));
}

const Hook builtin_list_hooks[] = {
    {"len", TAKES(ARG_ANY_TYPED), .function = length},
    {"all", TAKES(ARG_LIST), .function = all},
    {"any", TAKES(ARG_LIST), .function = any},
    {"count", TAKES(ARG_LIST, ARG_ANY_TYPED | ARG_OPTIONAL), .function = count},
    {"find", TAKES(ARG_ANY_TYPED, ARG_ANY_TYPED), .function = find},
    {"same", TAKES(ARG_LIST), .function = same},
    {"unique", TAKES(ARG_LIST), .function = unique},
    {"sorted", TAKES(ARG_LIST, ARG_LIST | ARG_OPTIONAL), .function = sorted},
    {"sum", TAKES(ARG_LIST), .function = accumulate, .variant = EXPR_ADD},
    {"product", TAKES(ARG_LIST), .function = accumulate, .variant = EXPR_MULTIPLY},
    {"min", TAKES(ARG_ANY_TYPED, ARG_INT | ARG_OPTIONAL), .function = extreme,
     .variant = EXPR_LESS},
    {"max", TAKES(ARG_ANY_TYPED, ARG_INT | ARG_OPTIONAL), .function = extreme,
     .variant = EXPR_GREATER},
    {"abs", TAKES(ARG_INT), .function = absolute},
    {"range", TAKES(ARG_INT, ARG_INT | ARG_OPTIONAL), .function = range},
    {"repeat", TAKES(ARG_ANY_TYPED, ARG_INT), .function = repeat},
    {"reverse", TAKES(ARG_LIST), .function = reverse},
    {"flatten", TAKES(ARG_LIST), .function = flatten},
    {"pick", TAKES(ARG_LIST, ARG_LIST), .function = pick},
    {"with_items", TAKES(ARG_LIST, ARG_LIST, ARG_LIST), .function = with_items},
    {"drop", TAKES(ARG_LIST, ARG_LIST), .function = drop},
    {"drops_to", TAKES(ARG_LIST, ARG_LIST, ARG_LIST), .function = drops_to},
    {"text", TAKES(ARG_ANY_TYPED), .function = text},
    {"join", TAKES(ARG_LIST, ARG_STRING), .function = join},
    {"starts_with", TAKES(ARG_STRING, ARG_STRING), .function = starts_with},
    {0},
};
