/* members.c: functions for expressions that find a member of an aggregate, or its type. */
#include "dialects/llvm/types.h"
#include "ir/expr/hook.h"

typedef struct Substitution {
    Eval *eval;
    Attr name;
    Type replacement; /* NULL for a reference to the name */
    Map done;
} Substitution;

/* Replaces each struct of that name, whether it is a reference or has a body. */
static Attr substitute(Substitution *s, Attr term)
{
    Context *ctx = s->eval->ctx;
    if (!term || !(term_def(term) || attr_is(term, ATTR_ARRAY) || attr_is(term, TYPE_FUNCTION)))
        return term;
    if (term_is(term, "llvm.struct") && term->children[STRUCT_NAME] == s->name)
        return s->replacement ? s->replacement
                              : term_with_children(ctx, term, (Attr[]){NULL, s->name, NULL, NULL});
    Attr result = map_get(&s->done, term);
    if (result)
        return result;
    Attr *children = arena_array(s->eval->arena, Attr, term->count);
    for (size_t i = 0; i < term->count; i++)
        children[i] = substitute(s, term->children[i]);
    result = term_with_children(ctx, term, children);
    map_put(s->eval->arena, &s->done, term, result);
    return result;
}

static Attr struct_name(Type type)
{
    return term_is(type, "llvm.struct") ? type->children[STRUCT_NAME] : NULL;
}

/* A member that refers to the struct around it gets that struct's body in place of the reference.
 * In that body, the member itself becomes a reference. */
static Type standing_alone(Eval *eval, Type member, Type owner)
{
    Attr name = struct_name(owner);
    if (!name || struct_name(member) == name)
        return name ? owner : member;
    if (struct_name(member))
        owner = substitute(&(Substitution){eval, .name = struct_name(member)}, owner);
    return substitute(&(Substitution){eval, name, .replacement = owner}, member);
}

static Type member_type(Eval *eval, Type type, int64_t index)
{
    if (term_is(type, "llvm.array"))
        return index >= 0 && index < attr_int(type->children[ARRAY_SIZE])
                   ? type->children[ARRAY_ELEMENT]
                   : NULL;
    Attr members = term_is(type, "llvm.struct") ? type->children[STRUCT_MEMBERS] : NULL;
    if (!members || index < 0 || index >= members->count)
        return NULL;
    return standing_alone(eval, members->children[index], type);
}

static Datum member_at(Eval *eval, const Datum *arguments)
{
    Type type = arguments[0].attr;
    Ints position;
    if (!datum_as_ints(eval, arguments[1], &position))
        return NO_DATUM;
    for (size_t i = 0; type && i < position.count; i++)
        type = member_type(eval, type, position.items[i]);
    return datum_attr(type);
}

/* Whether one position leads to the other, or they are the same. */
static bool overlap(Attr a, Ints b)
{
    for (size_t i = 0; i < int_array_count(a) && i < b.count; i++)
        if (int_array_at(a, i) != b.items[i])
            return false;
    return true;
}

/* The aggregate as it was before the latest insertions that have nothing to do with the position.
 * The search is bounded, since in unreachable code an insertion may take its own result. */
static Datum before_insertions(Eval *eval, const Datum *arguments)
{
    enum { LONGEST_SEARCH = 4096 };
    Ints position;
    if (arguments[0].kind != DATUM_VALUE || !datum_as_ints(eval, arguments[1], &position))
        return NO_DATUM;
    eval->saw_ir = true;
    Value *value = arguments[0].value;
    for (size_t steps = 0; steps < LONGEST_SEARCH; steps++) {
        const Op *op = value_op(value);
        Attr written = op_is_bundled(op, "llvm.insertvalue") ? op_attr(op, "position") : NULL;
        if (!attr_is(written, ATTR_DENSE_ARRAY) || !op->operand_count || overlap(written, position))
            return datum_value(value);
        value = op_operand(op, 0);
    }
    return NO_DATUM;
}

const Hook llvm_member_hooks[] = {
    {"llvm.member_at", TAKES(ARG_TYPE, ARG_LIST), .function = member_at},
    {"llvm.before_insertions", TAKES(ARG_ANY, ARG_LIST), .function = before_insertions},
    {0},
};
