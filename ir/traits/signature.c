/* signature.c: erase inputs and outputs, and update the attributes that list or number them.
 *
 * A dialect names such attributes in its traits. An attribute belongs to the dialect in front of
 * its first dot, or else to that of its op. */
#include "ir/traits/signature.h"
#include "ir/expr/expr.h"
#include "ir/support/buffer.h"

/* Which of an op's inputs, or of its outputs, are erased. */
typedef struct Erasure {
    const bool *flags;      /* NULL if none does */
    size_t first, count;    /* a call may have other operands before its arguments */
    const uint32_t *before; /* for each position, and for the end: how many before it are erased */
} Erasure;

typedef struct Renumbering {
    Context *ctx;
    Arena *arena;
    const Dialect *dialect; /* of the op */
    Erasure inputs, outputs;
} Renumbering;

/* Lists */

static Attrs attrs_without(Arena *arena, Attrs all, const bool *erased)
{
    AttrVec kept = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!erased || !erased[i])
            vec_push(arena, &kept, all.items[i]);
    return attrs_of(&kept);
}

static Attr array_without(Renumbering *r, Attr array, Erasure gone)
{
    if (array->count != gone.count)
        return array;
    return attr_array(r->ctx, attrs_without(r->arena, term_children(array), gone.flags));
}

static Attr names_without(Renumbering *r, Attr text, Erasure gone)
{
    Buffer kept = buffer_growing(r->arena);
    size_t count = 0, kept_count = 0;
    for (const char *at = text->data, *end = at + text->size; at <= end; count++) {
        const char *comma = memchr(at, ',', (size_t)(end - at));
        Str name = str_between(at, comma ? comma : end);
        if (count < gone.count && !gone.flags[count]) {
            put_text(&kept, kept_count++ ? "," : "");
            put_str(&kept, name);
        }
        at += name.size + 1;
    }
    return count == gone.count ? attr_string(r->ctx, buffer_text(&kept)) : text;
}

/* Nothing checks the length of such a list, and one that does not fit is left as it is. */
static Attr list_without(Renumbering *r, Attr list, Erasure gone)
{
    if (attr_is(list, ATTR_ARRAY))
        return array_without(r, list, gone);
    if (attr_is(list, ATTR_STRING))
        return names_without(r, list, gone);
    if (!attr_is(list, ATTR_DIALECT) || list->count != 1)
        return list;
    return term_with_children(r->ctx, list, (Attr[]){list_without(r, list->children[0], gone)});
}

/* Numbers */

/* NULL if the input or output that it numbers is erased. */
static Attr shifted(Renumbering *r, Attr number, Erasure gone)
{
    if (!attr_is(number, ATTR_INTEGER) || attr_int(number) < (int64_t)gone.first)
        return number;
    size_t position = (size_t)attr_int(number) - gone.first;
    if (position < gone.count && gone.flags[position])
        return NULL;
    size_t shift = gone.before[position < gone.count ? position : gone.count];
    return attr_integer(r->ctx, attr_type(number), attr_int(number) - (int64_t)shift);
}

static Attr numbers_without(Renumbering *r, Attr numbers, Erasure gone)
{
    if (!attr_is(numbers, ATTR_ARRAY))
        return shifted(r, numbers, gone);
    AttrVec kept = {0};
    for (size_t i = 0; i < numbers->count; i++) {
        Attr number = shifted(r, numbers->children[i], gone);
        if (number)
            vec_push(r->arena, &kept, number);
    }
    return attr_array(r->ctx, attrs_of(&kept));
}

/* Dictionaries */

static bool trait_names(const TraitUse *use, Str name)
{
    for (size_t i = 0; use && i < use->count; i++) {
        const Expr *expr = use->arguments[i].expr;
        if (expr->kind == EXPR_CONSTANT && attr_is_text(datum_as_attr(expr->constant), name.data))
            return true;
    }
    return false;
}

static Attr renumber_dictionary(Renumbering *r, Attr dictionary, Str prefix);

static Attr renumber_attr(Renumbering *r, Str name, Attr value)
{
    if (attr_is(value, ATTR_DICTIONARY))
        return renumber_dictionary(r, value, name);
    const char *dot = memchr(name.data, '.', name.size);
    const Dialect *owner = dot ? dialect_named(r->ctx, str_between(name.data, dot)) : r->dialect;
    if (r->inputs.flags && trait_names(dialect_trait(owner, TRAIT_LISTS_INPUTS), name))
        return list_without(r, value, r->inputs);
    if (r->outputs.flags && trait_names(dialect_trait(owner, TRAIT_LISTS_OUTPUTS), name))
        return list_without(r, value, r->outputs);
    if (r->inputs.flags && trait_names(dialect_trait(owner, TRAIT_NUMBERS_INPUTS), name))
        return numbers_without(r, value, r->inputs);
    if (r->outputs.flags && trait_names(dialect_trait(owner, TRAIT_NUMBERS_OUTPUTS), name))
        return numbers_without(r, value, r->outputs);
    return value;
}

/* An entry of a dictionary that is itself an attribute goes by both names, joined by a dot. */
static Attr renumber_dictionary(Renumbering *r, Attr dictionary, Str prefix)
{
    NamedAttrVec kept = {0};
    for (size_t i = 0; i < dictionary_count(dictionary); i++) {
        NamedAttr entry = dictionary_at(dictionary, i);
        Str name = attr_str(entry.name);
        entry.value = renumber_attr(
            r, prefix.size ? arena_join(r->arena, prefix, str("."), name) : name, entry.value);
        if (entry.value)
            vec_push(r->arena, &kept, entry);
    }
    return attr_dictionary(r->ctx, kept.items, kept.count);
}

/* `name` is arg_attrs or res_attrs. It is removed if only empty dictionaries are left. */
static void renumber_signature_attrs(Renumbering *r, Op *op, const char *name, Erasure gone)
{
    Attr all = op_attr(op, name);
    if (!attr_is(all, ATTR_ARRAY) || all->count != gone.count)
        return;
    AttrVec kept = {0};
    bool any = false;
    for (size_t i = 0; i < all->count; i++) {
        if (gone.flags && gone.flags[i])
            continue;
        Attr own = all->children[i];
        vec_push(r->arena, &kept,
                 attr_is(own, ATTR_DICTIONARY) ? renumber_dictionary(r, own, (Str){0}) : own);
        any |= vec_last(&kept) != common(r->ctx)->empty_dictionary;
    }
    op_set_attr(r->ctx, op, name, any ? attr_array(r->ctx, attrs_of(&kept)) : NULL);
}

static Erasure erasure(Arena *arena, const bool *flags, size_t first, size_t count)
{
    uint32_t *before = arena_array(arena, uint32_t, count + 1);
    for (size_t i = 0; flags && i < count; i++)
        before[i + 1] = before[i] + flags[i];
    return (Erasure){flags, first, count, before};
}

void op_erase_signature_attrs(Context *ctx, Op *op, const bool *inputs, const bool *outputs)
{
    Span taken =
        op_has(op, TRAIT_CALL) ? op_span(op, call_argument_slot(op)) : (Span){0, op->operand_count};
    size_t given = op->result_count;
    if (op_has(op, TRAIT_FUNCTION)) {
        taken = (Span){0, (uint32_t)function_inputs(function_type(op)).count};
        given = function_results(function_type(op)).count;
    }
    Arena *arena = scratch_open(ctx);
    Renumbering r = {ctx, arena, op->def->dialect, erasure(arena, inputs, taken.first, taken.count),
                     erasure(arena, outputs, 0, given)};
    renumber_signature_attrs(&r, op, "arg_attrs", r.inputs);
    renumber_signature_attrs(&r, op, "res_attrs", r.outputs);
    Attr *dictionaries[] = {&op->properties, &op->attributes};
    for (size_t i = 0; i < countof(dictionaries); i++)
        if (attr_is(*dictionaries[i], ATTR_DICTIONARY)) {
            Attr changed = renumber_dictionary(&r, *dictionaries[i], (Str){0});
            *dictionaries[i] = changed->count ? changed : NULL;
        }
    scratch_close(arena);
}

void function_erase_signature(Context *ctx, Op *function, const bool *arguments,
                              const bool *results)
{
    op_erase_signature_attrs(ctx, function, arguments, results);
    Arena *scratch = scratch_open(ctx);
    Type type = function_type(function);
    type = type_function(ctx, attrs_without(scratch, function_inputs(type), arguments),
                         attrs_without(scratch, function_results(type), results));
    function_set_type(ctx, function, type);
    if (arguments && function_entry(function))
        block_erase_arguments(function_entry(function), arguments);
    scratch_close(scratch);
}
