/* edit_op.c: copy, move, erase and change ops for the host. */
#include "api/edit.h"
#include "api/walk.h"
#include "ir/support/limits.h"

static void clone_op(Edit *edit)
{
    require_op(edit, edit->op);
    require_place(edit, op_height(edit->op));
    edit->op = rewriter_clone(edit->rewriter, edit->op, NULL);
    for (Op *op = edit->op; op && edit->module->analyses; op = walk_next(op, edit->op))
        analyses_note_op(edit->module, op);
}

pith_op *pith_op_clone(pith_module *module, const pith_op *op, pith_block *block, pith_op *next)
{
    Edit edit = {clone_op, .op = as_op(op), .block = as_block(block), .next = as_op(next)};
    return run_edit(module, &edit) ? (pith_op *)edit.op : NULL;
}

static void move_op(Edit *edit)
{
    require_inner_op(edit);
    require_place(edit, op_height(edit->op));
    require(edit, !op_contains(edit->op, block_parent(edit->block)), "an op cannot hold itself");
    analyses_forget_op(edit->module, edit->op);
    rewriter_move(edit->rewriter, edit->op, edit->block, edit->next);
    analyses_note_op(edit->module, edit->op);
}

bool pith_op_move(pith_module *module, pith_op *op, pith_block *block, pith_op *next)
{
    return run_edit(
        module, &(Edit){move_op, .op = as_op(op), .block = as_block(block), .next = as_op(next)});
}

static void erase_op(Edit *edit)
{
    if (was_first_inside_erased_op(edit->op))
        return;
    require_inner_op(edit);
    require_no_outside_use(edit, op_results(edit->op));
    require_unused_regions(edit, edit->op);
    analyses_forget_op(edit->module, edit->op);
    erase_and_redirect(edit->rewriter, edit->op, NULL, edit->root);
}

bool pith_op_erase(pith_module *module, pith_op *op)
{
    return run_edit(module, &(Edit){erase_op, .op = as_op(op)});
}

static void replace_op(Edit *edit)
{
    if (was_first_inside_erased_op(edit->op))
        return;
    require_inner_op(edit);
    require(edit, edit->index == edit->op->result_count, "there must be one value for each result");
    require_values(edit, edit->values);
    for (size_t i = 0; i < edit->values.count; i++) {
        const Value *value = values_at(edit->values, i);
        require(edit,
                value_op(value) != edit->op &&
                    !will_be_erased(edit, block_parent(value_block(value))),
                "a replacement would go with the op");
    }
    require_unused_regions(edit, edit->op);
    for (size_t i = 0; i < edit->values.count; i++)
        rewriter_replace_uses(edit->rewriter, op_result(edit->op, i), values_at(edit->values, i));
    analyses_forget_op(edit->module, edit->op);
    erase_and_redirect(edit->rewriter, edit->op, NULL, edit->root);
}

bool pith_op_replace(pith_module *module, pith_op *op, pith_value *const *values, size_t count)
{
    return run_edit(module, &(Edit){replace_op, .op = as_op(op), .index = count,
                                    .values = values_array((Value *const *)values, count)});
}

static void set_operand(Edit *edit)
{
    require_inner_op(edit);
    require_value(edit, edit->value);
    require(edit, edit->index < edit->op->operand_count, "the index is out of range");
    rewriter_set_operand(edit->rewriter, &edit->op->operands[edit->index], edit->value);
}

bool pith_op_set_operand(pith_module *module, pith_op *op, size_t index, pith_value *value)
{
    return run_edit(
        module, &(Edit){set_operand, .op = as_op(op), .index = index, .value = as_value(value)});
}

static bool has_segments(const Op *op)
{
    return op->def->operand_segments || op_has(op, TRAIT_NESTED_SEGMENTS);
}

static void require_sizes(const Edit *edit, const Slot *property, size_t total)
{
    Attr sizes = op_slot_attr(edit->op, property);
    bool is_array = attr_is(sizes, ATTR_DENSE_ARRAY) && type_is_signless(sizes->children[0], 32);
    size_t count = is_array ? int_array_count(sizes) : 0, i = 0;
    while (i < count && (uint64_t)int_array_at(sizes, i) <= total)
        total -= (size_t)int_array_at(sizes, i++);
    require(edit, is_array && i == count && !total, "the op's segment sizes are wrong");
}

/* The edit updates the op's segment sizes, so those must be right. */
static void require_editable_operands(const Edit *edit)
{
    const Op *op = edit->op;
    require_inner_op(edit);
    require_known_syntax(edit, op);
    if (op->def->operand_segments)
        require_sizes(edit, op->def->operand_segments, op->operand_count);
    for_each_item(slot, &op->def->layout.of[SLOT_OPERAND])
        if (slot->segments)
            require_sizes(edit, slot->segments, op_span(op, slot).count);
}

static void grow_segment(const Edit *edit, const Slot *property, size_t index, size_t added)
{
    IntVec sizes = {0};
    Ints old = attr_ints(edit->rewriter->scratch, op_slot_attr(edit->op, property));
    for (size_t i = 0; i < old.count || i <= index; i++)
        vec_push(edit->rewriter->scratch, &sizes, i < old.count ? old.items[i] : 0);
    sizes.items[index] += (int64_t)added;
    op_set_attr(edit->ctx, edit->op, property->name->data,
                attr_int_array(edit->ctx, common(edit->ctx)->i32, ints_of(&sizes)));
}

/* Which list of a `**` slot has the operand before `edit->index`. */
static size_t list_before(const Edit *edit, const Slot *slot)
{
    Ints sizes = attr_ints(edit->rewriter->scratch, op_slot_attr(edit->op, slot->segments));
    size_t list = 0;
    for (int64_t end = 0;
         list + 1 < sizes.count && (end += sizes.items[list]) < (int64_t)edit->index;)
        list++;
    return list;
}

static void insert_operands(Edit *edit)
{
    const pith_slot *given = edit->details;
    Op *op = edit->op;
    require_editable_operands(edit);
    require(edit, given && given->count <= LIMIT_LIST - op->operand_count,
            "the slot is NULL or too long");
    Values values = values_array((Value *const *)given->values, given->count);
    require_values(edit, values);
    const Slot *slot = given->name ? layout_find(&op->def->layout, str(given->name)) : NULL;
    require(edit, slot ? slot->kind == SLOT_OPERAND : !given->name, "the op has no such operands");
    require(edit, slot || !has_segments(op), "the op has segments, so the slot needs its name");
    Span span = slot ? op_span(op, slot) : (Span){0, op->operand_count};
    require(edit, edit->index <= span.count, "the index is out of range");
    if (slot && slot->segments)
        grow_segment(edit, slot->segments, list_before(edit, slot), values.count);
    if (slot && op->def->operand_segments)
        grow_segment(edit, op->def->operand_segments, slot->index, values.count);
    op_insert_operands(edit->ctx, op, span.first + edit->index, values);
    rewriter_modified(edit->rewriter, op);
}

bool pith_op_insert_operands(pith_module *module, pith_op *op, size_t index, const pith_slot *slot)
{
    return run_edit(module,
                    &(Edit){insert_operands, .op = as_op(op), .index = index, .details = slot});
}

static void erase_operand(Edit *edit)
{
    require_editable_operands(edit);
    rewriter_erase_operands(edit->rewriter, edit->op, select_index(edit, edit->op->operand_count));
}

bool pith_op_erase_operand(pith_module *module, pith_op *op, size_t index)
{
    return run_edit(module, &(Edit){erase_operand, .op = as_op(op), .index = index});
}

static void set_successor(Edit *edit)
{
    require_inner_op(edit);
    require_block(edit, edit->block);
    require(edit, edit->index < edit->op->successor_count, "the index is out of range");
    analyses_forget_op(edit->module, edit->op);
    edge_set(&op_edges(edit->op)[edit->index], edit->block);
    analyses_note_op(edit->module, edit->op);
    rewriter_modified(edit->rewriter, edit->op);
}

bool pith_op_set_successor(pith_module *module, pith_op *op, size_t index, pith_block *block)
{
    return run_edit(
        module, &(Edit){set_successor, .op = as_op(op), .index = index, .block = as_block(block)});
}

/* Sets the attribute, or erases it if `edit->attr` is NULL. */
static void change_attr(Edit *edit)
{
    require_op(edit, edit->op);
    require(edit, edit->name && *edit->name, "the attribute has no name");
    Op *op = edit->op;
    require_known_syntax(edit, op);
    analyses_forget_op(edit->module, op);
    if (!op->def->registered && attr_is(op->properties, ATTR_DICTIONARY) &&
        dictionary_get(op->properties, edit->name)) {
        Attr name = attr_string(edit->ctx, str(edit->name));
        op->properties = dictionary_with(edit->ctx, op->properties, name, edit->attr);
        op->properties = dictionary_count(op->properties) ? op->properties : NULL;
    } else {
        op_set_attr(edit->ctx, op, edit->name, edit->attr);
    }
    analyses_note_op(edit->module, op);
    rewriter_modified(edit->rewriter, op);
}

static void set_attr(Edit *edit)
{
    require(edit, is_attribute(edit->attr), "the attribute is NULL, or an affine expression");
    change_attr(edit);
}

bool pith_op_set_attr(pith_module *module, pith_op *op, const char *name, const pith_attr *value)
{
    return run_edit(module,
                    &(Edit){set_attr, .op = as_op(op), .name = name, .attr = as_attr(value)});
}

bool pith_op_erase_attr(pith_module *module, pith_op *op, const char *name)
{
    return run_edit(module, &(Edit){change_attr, .op = as_op(op), .name = name});
}

static void set_loc(Edit *edit)
{
    require_op(edit, edit->op);
    edit->op->loc = required_location(edit, edit->attr);
}

bool pith_op_set_loc(pith_module *module, pith_op *op, const pith_attr *location)
{
    return run_edit(module, &(Edit){set_loc, .op = as_op(op), .attr = as_attr(location)});
}

static void replace_uses(Edit *edit)
{
    require_values(edit, values_listed(edit->value, edit->replacement));
    rewriter_replace_uses(edit->rewriter, edit->value, edit->replacement);
}

bool pith_value_replace_uses(pith_module *module, pith_value *value, pith_value *replacement)
{
    return run_edit(module, &(Edit){replace_uses, .value = as_value(value),
                                    .replacement = as_value(replacement)});
}
