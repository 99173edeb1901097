/* inspect.c: read ops, regions, blocks and values. Nothing here allocates, so nothing can fail. */
#include "api/handles.h"
#include "ir/verify/check.h"

const char *pith_op_name(const pith_op *op)
{
    return op ? op_name(as_op(op)) : NULL;
}

pith_location pith_op_location(const pith_module *module, const pith_op *op)
{
    return module && op ? public_location(module->context->ctx, as_op(op)->loc)
                        : (pith_location){0};
}

bool pith_module_holds(const pith_module *module, const pith_op *op)
{
    return module && op_contains(module->ir.root, as_op(op));
}

bool pith_op_has_trait(const pith_op *op, const char *trait)
{
    return op && trait && op_def_has_trait_named(as_op(op)->def, str(trait));
}

pith_block *pith_op_block(const pith_op *op)
{
    return op ? (pith_block *)as_op(op)->block : NULL;
}

pith_op *pith_op_parent(const pith_op *op)
{
    return op ? (pith_op *)op_parent(as_op(op)) : NULL;
}

pith_op *pith_op_next(const pith_op *op)
{
    return !op || op_is_erased(as_op(op)) ? NULL : (pith_op *)as_op(op)->next;
}

pith_op *pith_op_previous(const pith_op *op)
{
    return !op || op_is_erased(as_op(op)) ? NULL : (pith_op *)as_op(op)->previous;
}

size_t pith_op_operand_count(const pith_op *op)
{
    return op ? as_op(op)->operand_count : 0;
}

size_t pith_op_result_count(const pith_op *op)
{
    return op ? as_op(op)->result_count : 0;
}

size_t pith_op_region_count(const pith_op *op)
{
    return op ? as_op(op)->region_count : 0;
}

size_t pith_op_successor_count(const pith_op *op)
{
    return op ? as_op(op)->successor_count : 0;
}

pith_value *pith_op_operand(const pith_op *op, size_t index)
{
    return index < pith_op_operand_count(op) ? (pith_value *)op_operand(as_op(op), index) : NULL;
}

pith_value *pith_op_result(const pith_op *op, size_t index)
{
    return index < pith_op_result_count(op) ? (pith_value *)op_result(as_op(op), index) : NULL;
}

pith_region *pith_op_region(const pith_op *op, size_t index)
{
    return index < pith_op_region_count(op) ? (pith_region *)op_region(as_op(op), index) : NULL;
}

pith_block *pith_op_successor(const pith_op *op, size_t index)
{
    return index < pith_op_successor_count(op) ? (pith_block *)op_successor(as_op(op), index)
                                               : NULL;
}

_Static_assert(PITH_OPERANDS + SLOT_SUCCESSOR == PITH_SUCCESSORS &&
                   PITH_OPERANDS + SLOT_PROPERTY == PITH_PROPERTY,
               "kinds of slots are converted by a sum");

pith_span public_span(const Slot *slot, Span span)
{
    if (!slot)
        return (pith_span){0};
    return (pith_span){(pith_slot_kind)(PITH_OPERANDS + slot->kind), slot->arity >= ARITY_MANY,
                       span.first, span.count};
}

pith_span pith_op_slot(const pith_op *op, const char *name)
{
    const Slot *slot = op && name ? layout_find(&as_op(op)->def->layout, str(name)) : NULL;
    if (!slot)
        return (pith_span){0};
    return public_span(slot, slot->kind == SLOT_PROPERTY
                                 ? (Span){0, op_attr(as_op(op), name) != NULL}
                                 : op_span(as_op(op), slot));
}

const pith_attr *pith_op_attr(const pith_op *op, const char *name)
{
    return op && name ? (const pith_attr *)op_attr(as_op(op), name) : NULL;
}

const pith_attr *pith_op_properties(const pith_op *op)
{
    return op ? (const pith_attr *)as_op(op)->properties : NULL;
}

const pith_attr *pith_op_attributes(const pith_op *op)
{
    return op ? (const pith_attr *)as_op(op)->attributes : NULL;
}

pith_op *pith_region_op(const pith_region *region)
{
    return region ? (pith_op *)((const Region *)region)->op : NULL;
}

pith_block *pith_region_first_block(const pith_region *region)
{
    return region ? (pith_block *)((const Region *)region)->first : NULL;
}

pith_block *pith_block_next(const pith_block *block)
{
    return block ? (pith_block *)as_block(block)->next : NULL;
}

pith_op *pith_block_parent(const pith_block *block)
{
    return block ? (pith_op *)block_parent(as_block(block)) : NULL;
}

pith_region *pith_block_region(const pith_block *block)
{
    return block ? (pith_region *)as_block(block)->region : NULL;
}

pith_op *pith_block_first_op(const pith_block *block)
{
    return block ? (pith_op *)as_block(block)->first : NULL;
}

pith_op *pith_block_last_op(const pith_block *block)
{
    return block ? (pith_op *)as_block(block)->last : NULL;
}

pith_op *pith_block_first_predecessor(const pith_block *block)
{
    const Edge *edge = block ? as_block(block)->predecessors : NULL;
    return edge ? (pith_op *)edge->owner : NULL;
}

size_t pith_block_argument_count(const pith_block *block)
{
    return block ? as_block(block)->arguments.count : 0;
}

pith_value *pith_block_argument(const pith_block *block, size_t index)
{
    return index < pith_block_argument_count(block)
               ? (pith_value *)block_argument(as_block(block), index)
               : NULL;
}

const pith_type *pith_value_type(const pith_value *value)
{
    return value ? (const pith_type *)as_value(value)->type : NULL;
}

pith_op *pith_value_op(const pith_value *value)
{
    return value ? (pith_op *)value_op(as_value(value)) : NULL;
}

pith_block *pith_value_block(const pith_value *value)
{
    return value ? (pith_block *)value_block(as_value(value)) : NULL;
}

size_t pith_value_index(const pith_value *value)
{
    return value ? as_value(value)->index : 0;
}

pith_use *pith_value_first_use(const pith_value *value)
{
    return value ? (pith_use *)as_value(value)->uses : NULL;
}

pith_use *pith_use_next(const pith_use *use)
{
    return use ? (pith_use *)((const Use *)use)->next : NULL;
}

pith_op *pith_use_op(const pith_use *use)
{
    return use ? (pith_op *)((const Use *)use)->owner : NULL;
}

size_t pith_use_index(const pith_use *use)
{
    return use ? use_index((const Use *)use) : 0;
}
