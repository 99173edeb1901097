/* interface.c: functions, calls, branches and constants, read through their traits. */
#include "ir/ops/interface.h"

Type function_type(const Op *function)
{
    Type type = op_common_attr(function, NAME_FUNCTION_TYPE);
    return term_def(type) && type->count ? type->children[0] : type;
}

bool function_is_variadic(const Op *function)
{
    Type type = op_common_attr(function, NAME_FUNCTION_TYPE);
    return term_def(type) && type->count > 1 && attr_is_true(type->children[1]);
}

void function_set_type(Context *ctx, Op *function, Type signature)
{
    Type old = op_common_attr(function, NAME_FUNCTION_TYPE), type = signature;
    if (term_def(old)) {
        Arena *scratch = scratch_open(ctx);
        Attr *parameters = arena_copy(scratch, old->children, old->count * sizeof(Attr));
        parameters[0] = signature;
        type = term_with_children(ctx, old, parameters);
        scratch_close(scratch);
    }
    op_set_attr(ctx, function, "function_type", type);
}

Block *function_entry(const Op *function)
{
    assert(function->region_count);
    return op_region(function, 0)->first;
}

OpVec returns_of(Arena *arena, const Op *function)
{
    OpVec returns = {0};
    for_each_block(block, op_region(function, 0))
        if (block->last && op_has(block->last, TRAIT_RETURN_LIKE))
            vec_push(arena, &returns, block->last);
    return returns;
}

Attr function_argument_attrs(const Op *function, size_t index)
{
    Attr all = op_common_attr(function, NAME_ARGUMENT_ATTRS);
    return all && index < all->count ? all->children[index] : NULL;
}

Attr call_callee(const Op *op)
{
    const TraitUse *call = op_trait(op, TRAIT_CALL);
    if (!call || call->arguments[0].slot->kind != SLOT_PROPERTY)
        return NULL;
    Attr callee = op_slot_attr(op, call->arguments[0].slot);
    return attr_is(callee, ATTR_SYMBOL) ? callee : NULL;
}

const Slot *call_argument_slot(const Op *call)
{
    assert(op_has(call, TRAIT_CALL));
    return op_trait(call, TRAIT_CALL)->arguments[1].slot;
}

Values call_arguments(const Op *call)
{
    return op_slot_values(call, call_argument_slot(call));
}

/* The offsets of all lists are worked out together, since a switch may have very many. */
static Span listed_operands(const Op *op, const Slot *slot, Span successors, size_t list)
{
    Attr sizes = op_slot_attr(op, slot->segments);
    Edge *edges = op_edges(op) + successors.first;
    if (!attr_is(sizes, ATTR_DENSE_ARRAY) || int_array_count(sizes) != successors.count)
        return op_nested_span(op, slot, list);
    if (edges[list].sizes != sizes)
        for (uint32_t i = 0, offset = 0; i < successors.count; i++) {
            edges[i].sizes = sizes;
            edges[i].offset = offset;
            offset += (uint32_t)int_array_at(sizes, i);
        }
    Span span = {op_span(op, slot).first + edges[list].offset, (uint32_t)int_array_at(sizes, list)};
    assert(list > MOST_RECHECKED || span.first == op_nested_span(op, slot, list).first);
    return span;
}

const Slot *successor_passed(const OpDef *def, const Slot *operands)
{
    for_each_item(use, &def->trait_uses)
        if (use->kind == TRAIT_BRANCH && use->arguments[1].slot == operands)
            return use->arguments[0].slot;
    return NULL;
}

BranchOperands branch_operands(const Op *op, size_t successor)
{
    for_each_item(use, &op->def->trait_uses) {
        if (use->kind != TRAIT_BRANCH)
            continue;
        Span successors = op_span(op, use->arguments[0].slot);
        const Slot *slot = use->arguments[1].slot;
        size_t list = successor - successors.first;
        if (successor < successors.first || list >= successors.count)
            continue;
        bool nested = slot->arity == ARITY_NESTED;
        return (BranchOperands){
            slot, list, nested ? listed_operands(op, slot, successors, list) : op_span(op, slot)};
    }
    return (BranchOperands){0};
}

Values branch_arguments(const Op *op, size_t successor)
{
    Span span = branch_operands(op, successor).span;
    return values_slice(op_operands(op), span.first, span.count);
}

/* A copy of the sizes in a property, for the caller to change. Empty if the op has no such
 * property. */
static IntVec open_sizes(Arena *arena, const Op *op, const Slot *property)
{
    IntVec sizes = {0};
    Attr old = property ? op_slot_attr(op, property) : NULL;
    for (size_t i = 0; old && i < int_array_count(old); i++)
        vec_push(arena, &sizes, int_array_at(old, i));
    return sizes;
}

static void store_sizes(Context *ctx, Op *op, const Slot *property, IntVec sizes)
{
    if (sizes.count)
        op_set_attr(ctx, op, property->name->data,
                    attr_int_array(ctx, common(ctx)->i32, ints_of(&sizes)));
}

/* Adds one slot's operands to `all`, each list with its extras. Returns the lists' new sizes. */
static IntVec extend_slot(Arena *arena, const Op *op, const Slot *slot, const Values *extra,
                          ValueVec *all)
{
    IntVec sizes = open_sizes(arena, op, slot->segments);
    Span whole = op_span(op, slot);
    size_t next = whole.first;
    for (size_t i = 0; i < op->successor_count; i++) {
        BranchOperands passed = branch_operands(op, i);
        if (passed.slot != slot)
            continue;
        size_t end = passed.span.first + passed.span.count;
        values_append(arena, all, values_slice(op_operands(op), next, end - next));
        values_append(arena, all, extra[i]);
        next = end;
        if (sizes.count)
            sizes.items[passed.list] += extra[i].count;
    }
    values_append(arena, all,
                  values_slice(op_operands(op), next, whole.first + whole.count - next));
    return sizes;
}

void branch_append_arguments(Context *ctx, Op *op, const Values *extra)
{
    Arena *scratch = scratch_open(ctx);
    ValueVec all = {0};
    IntVec slot_sizes = open_sizes(scratch, op, op->def->operand_segments);
    for_each_item(slot, &op->def->layout.of[SLOT_OPERAND]) {
        size_t before = all.count;
        store_sizes(ctx, op, slot->segments, extend_slot(scratch, op, slot, extra, &all));
        if (slot_sizes.count)
            slot_sizes.items[slot->index] = all.count - before;
    }
    store_sizes(ctx, op, op->def->operand_segments, slot_sizes);
    op_set_operands(ctx, op, values_of(&all));
    scratch_close(scratch);
}

Attr op_constant(const Op *op)
{
    if (!op || !op_has(op, TRAIT_CONSTANT) || op_is_altered(op))
        return NULL;
    if (op->def->fixed_constant || !op->def->layout.of[SLOT_PROPERTY].count)
        return op->def->fixed_constant;
    return op_slot_attr(op, op->def->layout.of[SLOT_PROPERTY].items);
}

static bool is_number(Type type)
{
    return type_is_int_or_index(type) || attr_is(type, TYPE_FLOAT);
}

bool constant_suits(Attr constant, const Value *value)
{
    Type held = attr_type(constant), given = value->type;
    if (likely(held == given) || !held)
        return true;
    held = type_element(held), given = type_element(given);
    return held == given || !is_number(held) || !is_number(given);
}

Attr constant_for(const Op *user, const Value *value)
{
    const Op *op = value_op(value);
    Attr constant = op_constant(op);
    if (!constant || (user && user->def->dialect == op->def->dialect))
        return constant;
    return constant_suits(constant, value) ? constant : NULL;
}

Attr value_constant(const Value *value)
{
    return constant_for(NULL, value);
}
