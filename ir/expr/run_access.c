/* run_access.c: the expressions that read a slot, a member or items of a list. */
#include "ir/expr/builtin_affine.h"
#include "ir/expr/runners.h"
#include "ir/terms/affine.h"

/* Slots */

static Datum nested_values(Eval *eval, const Op *op, const Slot *slot)
{
    Datum all = datum_values(eval, op_slot_values(op, slot));
    Ints sizes;
    if (!datum_as_ints(eval, datum_attr(op_slot_attr(op, slot->segments)), &sizes))
        return NO_DATUM;
    Datum *lists = eval_new_items(eval, sizes.count);
    size_t first = 0;
    for (size_t i = 0; i < sizes.count; i++) {
        if ((uint64_t)sizes.items[i] > all.count - first)
            return NO_DATUM;
        lists[i] = datum_list(all.items + first, (size_t)sizes.items[i]);
        first += lists[i].count;
    }
    return datum_list(lists, sizes.count);
}

Datum eval_op_slot(Eval *eval, const Op *op, const Slot *slot)
{
    if (slot->kind == SLOT_PROPERTY)
        return datum_attr(op_slot_attr(op, slot));
    if (slot->arity == ARITY_NESTED)
        return nested_values(eval, op, slot);
    Span span = op_span(op, slot);
    if (slot->arity != ARITY_MANY && span.count == 0)
        return NO_DATUM;
    if (slot->kind == SLOT_REGION || slot->kind == SLOT_SUCCESSOR) {
        eval->saw_ir = true;
        if (slot->kind == SLOT_REGION && slot->arity != ARITY_MANY)
            return (Datum){.kind = DATUM_REGION, .region = op_region(op, span.first)};
        Datum parts = datum_parts(eval, op, slot->kind, span);
        return slot->arity == ARITY_MANY ? parts : parts.items[0];
    }
    Values all = slot->kind == SLOT_OPERAND ? op_operands(op) : op_results(op);
    if (slot->arity == ARITY_MANY)
        return datum_values(eval, values_slice(all, span.first, span.count));
    return datum_value(values_at(all, span.first));
}

static Datum term_slot(Attr term, const Slot *slot)
{
    Attr parameter = term->children[slot->index];
    return datum_attr(parameter ? parameter : slot->default_value);
}

Datum eval_slot(Eval *eval, const Slot *slot)
{
    if (eval->term)
        return term_slot(eval->term, slot);
    if (eval->read_slot)
        return eval->read_slot(eval, slot);
    return eval->op ? eval_op_slot(eval, eval->op, slot) : NO_DATUM;
}

static Datum run_slot(Eval *eval, const Expr *expr)
{
    return eval_slot(eval, expr->slot);
}

NOT_INLINED static Datum read_and_recall(Eval *eval, const Slot *slot)
{
    Datum datum = eval_slot(eval, slot);
    if (eval->recall) {
        eval->recall->slots[slot->number] = datum;
        eval->known_slots |= 1u << slot->number;
    }
    return datum;
}

static Datum run_recalled_slot(Eval *eval, const Expr *expr)
{
    uint32_t number = expr->slot->number;
    return eval->known_slots >> number & 1 ? eval->recall->slots[number]
                                           : read_and_recall(eval, expr->slot);
}

static Datum run_self(Eval *eval, UNUSED const Expr *expr)
{
    if (eval->term)
        return datum_attr(eval->term);
    eval->saw_ir = true;
    return datum_op(eval->op);
}

/* Members and items */

static Datum op_member(Eval *eval, const Op *op, Attr name)
{
    const Slot *slot = layout_slot(&op->def->layout, name);
    return slot ? eval_op_slot(eval, op, slot) : datum_attr(op_find_attr(op, name));
}

static Datum member(Eval *eval, Datum owner, Attr name)
{
    if (owner.kind == DATUM_OP)
        return op_member(eval, owner.op, name);
    if (owner.kind == DATUM_RECORD)
        return record_field(owner, name);
    Attr attr = owner.kind == DATUM_VALUE ? owner.value->type : datum_as_attr(owner);
    if (attr_is(attr, ATTR_DICTIONARY))
        return datum_attr(dictionary_find(attr, name));
    if (attr_is_affine_expr(attr))
        return affine_member(eval, attr, name);
    const TermDef *def = term_def(attr);
    const Slot *slot = def ? layout_slot(&def->layout, name) : NULL;
    return slot ? term_slot(attr, slot) : NO_DATUM;
}

NOT_INLINED static Datum item_at(Eval *eval, Datum list, Datum position)
{
    if (attr_is(datum_as_attr(position), ATTR_STRING))
        return member(eval, list, position.attr);
    if (list.kind == DATUM_VALUE && eval->read_step && position.number == 1)
        return datum_attr(list.value->type);
    int64_t index, length = datum_length(list);
    if (!datum_as_int(position, &index) || index >= length || index < -length)
        return NO_DATUM;
    return datum_item(eval, list, (size_t)(index < 0 ? index + length : index));
}

static size_t clamp_index(int64_t index, int64_t length)
{
    if (index < 0)
        index += length;
    return (size_t)(index < 0 ? 0 : index > length ? length : index);
}

static Datum run_member(Eval *eval, const Expr *expr)
{
    return member(eval, operand_of(eval, expr, 0), expr->operands[1]->constant.attr);
}

static Datum run_index(Eval *eval, const Expr *expr)
{
    Datum list = operand_of(eval, expr, 0), position = operand_of(eval, expr, 1);
    if (list.kind == DATUM_LIST && position.kind == DATUM_INT &&
        (uint64_t)position.number < list.count)
        return list.items[position.number];
    Ints numbers = list.kind == DATUM_ATTR ? attr_plain_ints(list.attr) : (Ints){0};
    if (position.kind == DATUM_INT && (uint64_t)position.number < numbers.count)
        return datum_int(numbers.items[position.number]);
    return item_at(eval, list, position);
}

static Datum run_slice(Eval *eval, const Expr *expr)
{
    const Datum *operands = eval_operands(eval, expr);
    Datum list = datum_as_list(eval, operands[0]);
    int64_t from, to;
    if (!list.kind || !datum_as_int(operands[1], &from) || !datum_as_int(operands[2], &to))
        return NO_DATUM;
    size_t first = clamp_index(from, list.count), end = clamp_index(to, list.count);
    return first < end ? datum_list(list.items + first, end - first) : datum_list(NULL, 0);
}

ExprRunner *runner_of_access(const Expr *expr)
{
    const Expr *key = expr->kind == EXPR_INDEX ? expr->operands[1] : NULL;
    switch (expr->kind) {
    case EXPR_SELF: return run_self;
    /* Reading a region or a successor must be seen each time: see `saw_ir`. */
    case EXPR_SLOT:
        return expr->slot->kind <= SLOT_PROPERTY && expr->slot->number < RECALLED_SLOTS
                   ? run_recalled_slot
                   : run_slot;
    case EXPR_INDEX:
        return key->kind == EXPR_CONSTANT && attr_is(datum_as_attr(key->constant), ATTR_STRING)
                   ? run_member
                   : run_index;
    case EXPR_SLICE: return run_slice;
    default: return NULL;
    }
}
