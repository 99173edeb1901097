/* constraint.c: test what a slot holds, and build what it wants from plain data. */
#include "ir/expr/constraint.h"
#include "ir/terms/affine.h"
#include "ir/terms/elements.h"

static bool tests_subject(const Expr *test)
{
    return test->count == 1 && test->operands[0]->kind == EXPR_VARIABLE;
}

static uint64_t sure_kinds(const Expr *test)
{
    uint64_t kinds = test->kind == EXPR_AND ? UINT64_MAX : 0;
    if (test->kind == EXPR_KIND && tests_subject(test))
        return test->kinds;
    if (test->kind == EXPR_IS && tests_subject(test))
        return test->constraint->sure_kinds;
    for (size_t i = 0; test->kind == EXPR_AND && i < test->count; i++)
        kinds &= sure_kinds(test->operands[i]);
    for (size_t i = 0; test->kind == EXPR_OR && i < test->count; i++)
        kinds |= sure_kinds(test->operands[i]);
    return kinds;
}

void constraint_set_test(Constraint *constraint, const Expr *test)
{
    constraint->test = test;
    constraint->sure_kinds = test ? sure_kinds(test) : UINT64_MAX;
}

/* Threads that kept writing would contend for the cache line. So an entry is taken over only now
 * and then, which is soon enough for a term that repeats. */
static void note_allowed(Context *ctx, const Constraint *constraint, Attr attr)
{
    enum { MISSES_PER_WRITE = 31 };
    _Atomic uint32_t *place = place_among_allowed(constraint, attr);
    if (!atomic_load_explicit(place, memory_order_relaxed) ||
        ++ctx->memos.constraint_misses % MISSES_PER_WRITE == 0)
        atomic_store_explicit(place, attr->id + 1, memory_order_relaxed);
}

bool constraint_holds(Eval *eval, const Constraint *constraint, Datum datum)
{
    if (!constraint || !constraint->test)
        return true;
    if (datum.kind == DATUM_VALUE)
        datum = datum_attr(datum.value->type);
    Attr attr = datum_as_attr(datum);
    if (attr && !constraint_allows_kind(constraint, attr))
        return false;
    bool is_hit = attr && constraint_surely_allows(constraint, attr);
    if (is_hit && !CHECKED)
        return true;
    Datum *outer = eval->variables;
    eval->variables = &datum;
    bool holds = expr_holds(eval, constraint->test);
    eval->variables = outer;
    assert(holds || !is_hit);
    if (holds && attr && !is_hit)
        note_allowed(eval->ctx, constraint, attr);
    return holds;
}

bool constraint_allows(Context *ctx, const Constraint *constraint, Attr attr)
{
    if (!constraint || (attr && constraint_surely_allows(constraint, attr) && !CHECKED))
        return true;
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx)};
    bool allowed = constraint_holds(&eval, constraint, datum_attr(attr));
    scratch_close(eval.arena);
    return allowed;
}

bool constraint_allows_sort(Context *ctx, const Constraint *constraint, Attr attr)
{
    switch (constraint ? constraint->form : FORM_ANY) {
    case FORM_TYPE: return attr_is_type(attr);
    case FORM_TYPED:
        if (type_is_signless(constraint->type, 1))
            return attr_is_bool(attr);
        return attr->kind == (constraint->type->kind == TYPE_FLOAT ? ATTR_FLOAT : ATTR_INTEGER);
    case FORM_DENSE_ARRAY:
        return attr->kind == ATTR_DENSE_ARRAY && attr->children[0] == constraint->type;
    case FORM_ENUM: return constraint_allows(ctx, constraint, attr);
    case FORM_DECLARED: return term_def(attr) == constraint->def;
    default: return constraint_allows_kind(constraint, attr);
    }
}

static Attr convert_number(Context *ctx, Type type, Datum datum)
{
    if (!type)
        type = datum.kind == DATUM_BOOL ? common(ctx)->i1 : common(ctx)->i64;
    return type_is_int_or_index(type) ? attr_integer(ctx, type, datum.number) : NULL;
}

/* False unless all are floats of that type. */
static bool as_float_words(Eval *eval, Type type, Datum list, Ints *bits)
{
    int64_t *words = arena_array(eval->arena, int64_t, list.count);
    for (size_t i = 0; i < list.count; i++) {
        Attr item = datum_as_attr(list.items[i]);
        if (!attr_is(item, ATTR_FLOAT) || attr_type(item) != type || type_width(type) > 64)
            return false;
        words[i] = (int64_t)attr_words(item)[0];
    }
    *bits = (Ints){words, list.count};
    return true;
}

static Attr convert_list(Eval *eval, const Constraint *constraint, Datum list)
{
    if (constraint->dense_array)
        constraint = constraint->dense_array;
    if (constraint->form == FORM_DENSE_ARRAY) {
        Type type = constraint->type;
        Ints numbers;
        bool suits = type_is_int_or_index(type) ? datum_as_ints(eval, list, &numbers)
                                                : as_float_words(eval, type, list, &numbers);
        return suits ? attr_int_array(eval->ctx, type, numbers) : NULL;
    }
    Attr *items = arena_array(eval->arena, Attr, list.count);
    eval_spend(eval, list.count);
    for (size_t i = 0; i < list.count; i++)
        if (!(items[i] = constraint_convert(eval, constraint->item, list.items[i])))
            return NULL;
    return attr_array(eval->ctx, (Attrs){items, list.count});
}

static Attr convert_record(Eval *eval, Datum record)
{
    Attr dictionary = common(eval->ctx)->empty_dictionary;
    eval_spend(eval, (uint64_t)record.count * record.count);
    for (size_t i = 0; i < record.count; i++) {
        Datum field = record.items[2 * i + 1];
        Attr value = constraint_convert(eval, NULL, field);
        if (field.kind && !value)
            return NULL;
        dictionary = dictionary_with(eval->ctx, dictionary, record.items[2 * i].attr, value);
    }
    return dictionary ? dictionary : common(eval->ctx)->empty_dictionary;
}

/* If the constraint wants a dialect's attribute that only wraps one plain value, that parameter. */
static const Slot *wrapped_slot(const Constraint *constraint)
{
    if (constraint->form != FORM_DECLARED || constraint->def->layout.all.count != 1)
        return NULL;
    const Slot *slot = constraint->def->layout.all.items;
    return slot->constraint && slot->constraint->form == FORM_DECLARED ? NULL : slot;
}

Attr constraint_convert(Eval *eval, const Constraint *constraint, Datum datum)
{
    static const Constraint anything;
    if (!constraint)
        constraint = &anything;
    Attr attr = datum.kind == DATUM_VALUE ? datum.value->type : datum_as_attr(datum);
    if (attr_is_affine_expr(attr)) /* it can stand only in a map or a set */
        return NULL;
    if (wrapped_slot(constraint) && term_def(attr) != constraint->def)
        return term_build(eval, constraint->def, &datum);
    if (constraint->form == FORM_ENUM && attr_is(attr, ATTR_STRING)) {
        uint64_t value = 0;
        bool is_known = enum_add_text(constraint->enumeration, attr_str(attr), &value);
        return is_known ? attr_scalar(eval->ctx, constraint->type, &value) : NULL;
    }
    if (constraint->form == FORM_UNIT && datum.kind == DATUM_BOOL)
        return datum.number ? common(eval->ctx)->unit : NULL;
    if (datum.kind == DATUM_INT || datum.kind == DATUM_BOOL)
        return convert_number(eval->ctx, constraint->type, datum);
    if (datum.kind == DATUM_RECORD)
        return convert_record(eval, datum);
    return datum.kind == DATUM_LIST ? convert_list(eval, constraint, datum) : attr;
}

/* The first parameter that is missing or breaks its constraint, or NULL. */
static const Slot *bad_parameter(Eval *eval, Attr term)
{
    for_each_item(slot, &term_def(term)->layout.all) {
        Attr parameter = term->children[slot->index];
        if (parameter ? !constraint_holds(eval, slot->constraint, datum_attr(parameter))
                      : slot->arity == ARITY_ONE)
            return slot;
    }
    return NULL;
}

static bool suits_directives(const Eval *outer, Attr term)
{
    Eval eval = {outer->ctx, outer->arena, .term = term};
    for_each_item(requirement, &term_def(term)->requirements)
        if ((*requirement)->guards_hook && !requirement_holds(&eval, *requirement))
            return false;
    return true;
}

Attr term_build(Eval *eval, const TermDef *def, const Datum *parameters)
{
    Attr *children = arena_array(eval->arena, Attr, def->layout.all.count);
    for_each_item(slot, &def->layout.all) {
        Datum given = parameters[slot->index];
        if (given.kind)
            children[slot->index] = constraint_convert(eval, slot->constraint, given);
        else if (slot->arity == ARITY_ONE)
            children[slot->index] = slot->default_value;
    }
    Attr term = attr_declared(eval->ctx, def, children);
    return bad_parameter(eval, term) || !suits_directives(eval, term) ? NULL : term;
}

static Status check_term(Eval *eval, Attr term, Loc loc)
{
    const Slot *bad = bad_parameter(eval, term);
    if (bad)
        return error_at(eval->ctx, loc, "failed to verify '%s': %s", bad->name->data,
                        bad->constraint ? bad->constraint->description->data : "any attribute");
    for_each_item(requirement, &term_def(term)->requirements)
        if (!requirement_holds(eval, *requirement))
            return error_at(eval->ctx, loc, "%s",
                            datum_text(eval, expr_eval(eval, (*requirement)->message)));
    return true;
}

Attr term_as_read(Context *ctx, Attr term)
{
    for_each_item(use, &term_def(term)->trait_uses) {
        if (use->kind != TRAIT_READS_AS)
            continue;
        Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .term = term};
        Datum other = expr_eval(&eval, use->arguments[0].expr);
        scratch_close(eval.arena);
        if (other.kind == DATUM_ATTR && attr_is_type(other.attr) == attr_is_type(term))
            return other.attr;
    }
    return term;
}

Status verify_term(Context *ctx, Attr term, Loc loc)
{
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .term = term};
    bool valid = check_term(&eval, term, loc);
    scratch_close(eval.arena);
    return valid;
}

/* A default is always filled in, so that a term is the same whether or not its text has it. */
static Attr parameter_value(Context *ctx, const TermDef *def, const Slot *slot, Attr written)
{
    if (written || slot_may_be_omitted(slot))
        return written ? written : slot->default_value;
    if (slot == def->type_slot)
        return common(ctx)->none;
    return slot->constraint && slot->constraint->form == FORM_LIST ? attr_array(ctx, (Attrs){0})
                                                                   : NULL;
}

Attr term_checked(Context *ctx, const TermDef *def, Attr *parameters, Loc loc)
{
    for_each_item(slot, &def->layout.all)
        parameters[slot->number] = parameter_value(ctx, def, slot, parameters[slot->number]);
    Attr term = attr_declared(ctx, def, parameters);
    if (!verify_term(ctx, term, loc))
        context_unwind(ctx);
    return term_as_read(ctx, term);
}

bool requirement_holds(Eval *eval, const Requirement *requirement)
{
    if (!requirement->list)
        return expr_holds(eval, requirement->test);
    Datum list = datum_as_list(eval, expr_eval(eval, requirement->list));
    eval_spend(eval, (uint64_t)list.count * requirement->test->weight);
    eval->variables = eval_new_items(eval, 2);
    Map *invariants = eval_enter_loop(eval, list.count);
    bool holds = true;
    for (uint32_t i = 0; holds && i < list.count; i++) {
        eval->variables[0] = datum_int(i);
        eval->variables[1] = list.items[i];
        holds = expr_holds(eval, requirement->test);
    }
    eval->invariants = invariants;
    return holds;
}
