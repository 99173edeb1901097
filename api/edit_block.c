/* edit_block.c: edit blocks, their arguments and the types of values for the host. */
#include "api/edit.h"
#include "api/walk.h"
#include "ir/traits/signature.h"

static void require_editable_arguments(const Edit *edit)
{
    require_block(edit, edit->block);
    if (block_is_entry(edit->block))
        require_known_syntax(edit, block_parent(edit->block));
}

static void note_blocks_changed(const Edit *edit, Region *region)
{
    analyses_forget_region(edit->module, region);
    rewriter_modified(edit->rewriter, region->op);
}

static void create_block(Edit *edit)
{
    require_op(edit, edit->region ? edit->region->op : NULL);
    edit->block = block_create(edit->ctx);
    block_insert(edit->block, edit->region, NULL);
    note_blocks_changed(edit, edit->region);
}

pith_block *pith_block_create(pith_module *module, pith_region *region)
{
    Edit edit = {create_block, .region = (Region *)region};
    return run_edit(module, &edit) ? (pith_block *)edit.block : NULL;
}

typedef struct Destination {
    Region *region;
    Block *next;
} Destination;

static void require_destination(const Edit *edit, const Block *block, const Destination *to)
{
    size_t height = 0;
    for_each_op(op, block)
        height = op_height(op) > height ? op_height(op) : height;
    require_room(edit, to->region->op, height);
    const Op *holder = op_ancestor_in(to->region->op, block->region);
    require(edit, !holder || holder->block != block, "a block cannot hold itself");
}

/* Moves the blocks from `first` to `last`. */
static void move_blocks(Edit *edit, Region *from, Block *first, const Block *last)
{
    const Destination *to = edit->details;
    require_op(edit, to->region ? to->region->op : NULL);
    require(edit, !to->next || to->next->region == to->region, "'next' is not in the region");
    require_known_syntax(edit, from->op);
    require_known_syntax(edit, to->region->op);
    BlockVec moved = {0};
    for (Block *block = first; block; block = block == last ? NULL : block->next) {
        require_destination(edit, block, to);
        vec_push(edit->rewriter->scratch, &moved, block);
    }
    for_each_item(block, &moved)
        block_insert(*block, to->region, to->next);
    note_blocks_changed(edit, from);
    note_blocks_changed(edit, to->region);
    for_each_item(block, &moved)
        for_each_op(op, *block)
            rewriter_modified(edit->rewriter, op);
}

static void move_block(Edit *edit)
{
    require_block(edit, edit->block);
    move_blocks(edit, edit->block->region, edit->block, edit->block);
}

bool pith_block_move(pith_module *module, pith_block *block, pith_region *to, pith_block *next)
{
    return run_edit(module, &(Edit){move_block, .block = as_block(block),
                                    .details = &(Destination){(Region *)to, as_block(next)}});
}

static void move_region(Edit *edit)
{
    require_op(edit, edit->region ? edit->region->op : NULL);
    require(edit, edit->region != ((const Destination *)edit->details)->region,
            "a region cannot move into itself");
    move_blocks(edit, edit->region, edit->region->first, edit->region->last);
}

bool pith_region_move(pith_module *module, pith_region *region, pith_region *to, pith_block *next)
{
    return run_edit(module, &(Edit){move_region, .region = (Region *)region,
                                    .details = &(Destination){(Region *)to, as_block(next)}});
}

static void split_block(Edit *edit)
{
    require_inner_op(edit);
    edit->block = rewriter_split_block(edit->rewriter, edit->op);
    note_blocks_changed(edit, edit->block->region);
}

pith_block *pith_block_split(pith_module *module, pith_op *op)
{
    Edit edit = {split_block, .op = as_op(op)};
    return run_edit(module, &edit) ? (pith_block *)edit.block : NULL;
}

static void erase_block(Edit *edit)
{
    require_editable_arguments(edit);
    require_unused_block(edit, edit->block);
    note_blocks_changed(edit, edit->block->region);
    erase_and_redirect(edit->rewriter, NULL, edit->block, edit->root);
}

bool pith_block_erase(pith_module *module, pith_block *block)
{
    return run_edit(module, &(Edit){erase_block, .block = as_block(block)});
}

/* The function whose entry block it is, if its signature has as many arguments; else NULL. */
static Op *function_entered_by(const Block *block)
{
    Op *op = block_parent(block);
    if (!op_has(op, TRAIT_FUNCTION) || function_entry(op) != block)
        return NULL;
    Attr type = function_type(op), attrs = op_common_attr(op, NAME_ARGUMENT_ATTRS);
    bool agrees =
        attr_is(type, TYPE_FUNCTION) && function_inputs(type).count == block->arguments.count &&
        (!attrs || (attr_is(attrs, ATTR_ARRAY) && attrs->count == block->arguments.count));
    return agrees ? op : NULL;
}

static Attrs with_one_more(Arena *arena, Attrs list, Attr last)
{
    Attr *items = arena_array(arena, Attr, list.count + 1);
    memcpy(items, list.items, list.count * sizeof *items);
    items[list.count] = last;
    return (Attrs){items, list.count + 1};
}

static void extend_signature(Rewriter *r, Op *function, Type input)
{
    Type type = function_type(function);
    Attr attrs = op_common_attr(function, NAME_ARGUMENT_ATTRS);
    Attr none = common(r->ctx)->empty_dictionary;
    Types inputs = with_one_more(r->scratch, function_inputs(type), input);
    rewriter_set_signature(r, function, type_function(r->ctx, inputs, function_results(type)));
    if (attrs)
        rewriter_set_attr(
            r, function, "arg_attrs",
            attr_array(r->ctx, with_one_more(r->scratch, term_children(attrs), none)));
}

static void add_argument(Edit *edit)
{
    require_editable_arguments(edit);
    require(edit, is_known_type(edit->attr), "the argument's type is no type");
    Op *function = function_entered_by(edit->block);
    if (function)
        extend_signature(edit->rewriter, function, edit->attr);
    edit->value =
        block_add_argument(edit->ctx, edit->block, edit->attr, block_parent(edit->block)->loc);
    rewriter_modified(edit->rewriter, block_parent(edit->block));
}

pith_value *pith_block_add_argument(pith_module *module, pith_block *block, const pith_type *type)
{
    Edit edit = {add_argument, .block = as_block(block), .attr = as_attr(type)};
    return run_edit(module, &edit) ? (pith_value *)edit.value : NULL;
}

static void erase_argument(Edit *edit)
{
    require_editable_arguments(edit);
    const bool *erased = select_index(edit, edit->block->arguments.count);
    require(edit, !block_argument(edit->block, edit->index)->uses, "the argument is still used");
    Op *function = function_entered_by(edit->block);
    if (function)
        function_erase_signature(edit->ctx, function, erased, NULL);
    else
        block_erase_arguments(edit->block, erased);
    rewriter_modified(edit->rewriter, block_parent(edit->block));
}

bool pith_block_erase_argument(pith_module *module, pith_block *block, size_t index)
{
    return run_edit(module, &(Edit){erase_argument, .block = as_block(block), .index = index});
}

static void retype_input(Rewriter *r, Op *function, size_t index, Type input)
{
    Type type = function_type(function);
    Type *children = arena_copy(r->scratch, type->children, type->count * sizeof(Type));
    children[index] = input;
    rewriter_set_signature(r, function, term_with_children(r->ctx, type, children));
}

/* Text of unknown syntax spells the types of what it defines and uses, and would keep the old. */
static void set_type(Edit *edit)
{
    Value *value = edit->value;
    require_value(edit, value);
    require(edit, is_known_type(edit->attr), "the value's type is no type");
    edit->block = value_block(value);
    if (value->is_argument)
        require_editable_arguments(edit);
    else
        require_known_syntax(edit, value_op(value));
    for_each_use(use, value)
        require_known_syntax(edit, use->owner);
    Op *function = value->is_argument ? function_entered_by(edit->block) : NULL;
    if (function)
        retype_input(edit->rewriter, function, value->index, edit->attr);
    value->type = edit->attr;
    rewriter_modified(edit->rewriter,
                      value->is_argument ? block_parent(edit->block) : value_op(value));
    for_each_use(use, value)
        rewriter_modified(edit->rewriter, use->owner);
}

bool pith_value_set_type(pith_module *module, pith_value *value, const pith_type *type)
{
    return run_edit(module, &(Edit){set_type, .value = as_value(value), .attr = as_attr(type)});
}

static void set_argument_loc(Edit *edit)
{
    require_value(edit, edit->value);
    require(edit, edit->value->is_argument, "a result has the location of its op");
    ((Argument *)edit->value)->loc = required_location(edit, edit->attr);
}

bool pith_value_set_loc(pith_module *module, pith_value *value, const pith_attr *location)
{
    return run_edit(module,
                    &(Edit){set_argument_loc, .value = as_value(value), .attr = as_attr(location)});
}
