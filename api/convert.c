/* convert.c: turn the plain numbers, keywords and arrays of the host into what a slot wants.
 *
 * It is the conversion that rules get, except that a number which does not fit is an error. */
#include "api/handles.h"
#include "ir/expr/constraint.h"
#include "ir/terms/constant.h"

static Datum plain_datum(Eval *eval, Attr attr)
{
    if (attr_is_bool(attr))
        return datum_bool(attr_is_true(attr));
    if (attr->kind == ATTR_INTEGER && attr_type(attr) == common(eval->ctx)->i64)
        return datum_int(attr_int(attr));
    if (attr->kind != ATTR_ARRAY)
        return datum_attr(attr);
    Datum *items = eval_new_items(eval, attr->count);
    for (size_t i = 0; i < attr->count; i++)
        items[i] = plain_datum(eval, attr->children[i]);
    return datum_list(items, attr->count);
}

static bool keeps_numbers(Eval *eval, Datum given, Datum made)
{
    Attr attr = datum_as_attr(made);
    if (given.kind != DATUM_INT && given.kind != DATUM_LIST)
        return true;
    if (term_def(attr))
        return keeps_numbers(eval, given, datum_attr(attr->children[0]));
    if (given.kind == DATUM_INT)
        return datum_equal(eval, given, made);
    for (size_t i = 0; i < given.count; i++)
        if (!keeps_numbers(eval, given.items[i], datum_item(eval, made, i)))
            return false;
    return true;
}

static Attr convert(Eval *eval, const Constraint *constraint, Attr given)
{
    bool is_number = given->kind == ATTR_INTEGER || given->kind == ATTR_FLOAT;
    if (is_number && constraint->form == FORM_TYPED && attr_is(constraint->type, TYPE_FLOAT))
        return constant_cast(eval->ctx, given, constraint->type, 0);
    Datum plain = plain_datum(eval, given);
    Attr made = constraint_convert(eval, constraint, plain);
    return made && keeps_numbers(eval, plain, datum_attr(made)) ? made : NULL;
}

Attr converted_for(Arena *arena, const Slot *slot, Attr given, Loc loc)
{
    Context *ctx = arena->ctx;
    const Constraint *constraint = slot->constraint;
    if (constraint_allows(ctx, constraint, given))
        return given;
    if (constraint->form == FORM_UNIT && given == common(ctx)->no)
        return NULL;
    Attr made = convert(&(Eval){ctx, .arena = arena}, constraint, given);
    if (!made || !constraint_allows(ctx, constraint, made))
        fail_at(ctx, loc, "'%s' must be %s, but got '%s'", slot->name->data,
                constraint->description->data, attr_text(ctx, given));
    return made;
}
