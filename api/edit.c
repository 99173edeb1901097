/* edit.c: how an edit starts, and the checks that edits share. */
#include "api/edit.h"
#include "ir/ops/verbatim.h"
#include "ir/support/limits.h"

static Status enter_edit(Call *call)
{
    Edit *edit = call->data;
    pith_module *module = edit->module = call->module;
    edit->ctx = call->ctx;
    edit->root = module->ir.root;
    edit->rewriter = &(Rewriter){.ctx = call->ctx, .scratch = call->scratch};
    if (module->role != MODULE_OWNED) {
        require(edit, module->rewriter, "of all hooks, only a rewrite may edit");
        module->rewriter->changed = true;
        edit->rewriter->listener = module->rewriter->listener;
    }
    /* A driver that listens may evaluate the effects of an op. */
    if (edit->rewriter->listener)
        enter_own_floats(module->context);
    module->verified = false;
    edit->apply(edit);
    return true;
}

Status run_edit(pith_module *module, Edit *edit)
{
    if (!module)
        return false;
    edit->follows_failed_parse = module->context->last_parse != PARSE_FINE;
    module->context->last_parse = PARSE_FINE;
    const Context *ctx = module->context->ctx;
    size_t failed_allocations = ctx->failed_allocations;
    if (call_in_host_floats(module, enter_edit, edit))
        return true;
    module->is_spoiled |= ctx->failed_allocations != failed_allocations;
    analyses_drop(module);
    return false;
}

/* Checks */

void refuse_edit(const Edit *edit, const char *problem)
{
    fail_at(edit->ctx, edit->op ? edit->op->loc : LOC_NONE, "cannot edit: %s", problem);
}

size_t require_op(const Edit *edit, const Op *op)
{
    size_t depth = 0;
    for (; op && op != edit->root; op = op_parent(op))
        depth++;
    require(edit, op, "an op, block or value is NULL, erased or not in this module");
    return depth;
}

void require_inner_op(const Edit *edit)
{
    require(edit, require_op(edit, edit->op), "the root cannot be moved, replaced or erased");
}

size_t require_block(const Edit *edit, const Block *block)
{
    return require_op(edit, block_parent(block));
}

void require_known_syntax(const Edit *edit, const Op *op)
{
    require(edit, !op_is_verbatim(op), "the op's syntax is not known, so its text cannot change");
}

void require_value(const Edit *edit, const Value *value)
{
    require_block(edit, value ? value_block(value) : NULL);
    const ValueVec *arguments = &value_block(value)->arguments;
    require(edit,
            !value->is_argument ||
                (value->index < arguments->count && arguments->items[value->index] == value),
            "the block argument has been erased");
}

void require_values(const Edit *edit, Values values)
{
    require(edit, values.first || !values.count, "the list of values is NULL");
    for (size_t i = 0; i < values.count; i++)
        require_value(edit, values_at(values, i));
}

size_t op_height(const Op *op)
{
    size_t height = 0;
    for_each_region(region, op)
        for_each_block(block, region)
            for_each_op(inner, block) {
                size_t below = op_height(inner);
                height = below > height ? below : height;
            }
    return height + (op->region_count > 0);
}

void require_room(const Edit *edit, const Op *owner, size_t height)
{
    /* The root is a level too. */
    if (require_op(edit, owner) + height + 1 > LIMIT_NESTING)
        fail_at(edit->ctx, owner->loc, "regions exceed the nesting limit of %d", LIMIT_NESTING);
}

void require_place(const Edit *edit, size_t height)
{
    require_room(edit, block_parent(edit->block), height);
    require(edit, !edit->next || edit->next->block == edit->block, "'next' is not in the block");
    edit->rewriter->block = edit->block;
    edit->rewriter->next = edit->next;
}

bool will_be_erased(const Edit *edit, const Op *op)
{
    while (op && (edit->block ? op->block != edit->block : op != edit->op))
        op = op_parent(op);
    return op;
}

void require_no_outside_use(const Edit *edit, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        for_each_use(use, values_at(values, i))
            require(edit, will_be_erased(edit, use->owner), "a value that would go is still used");
}

void require_unused_block(const Edit *edit, const Block *block)
{
    for_each_predecessor(edge, block)
        require(edit, will_be_erased(edit, edge->owner),
                "a block that would go is still a successor");
    require_no_outside_use(edit, block_arguments(block));
    for_each_op(op, block) {
        require_no_outside_use(edit, op_results(op));
        require_unused_regions(edit, op);
    }
}

void require_unused_regions(const Edit *edit, const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region)
            require_unused_block(edit, block);
}

bool *select_index(const Edit *edit, size_t count)
{
    require(edit, edit->index < count, "the index is out of range");
    bool *flags = arena_array(edit->rewriter->scratch, bool, count);
    flags[edit->index] = true;
    return flags;
}

Loc required_location(const Edit *edit, Attr location)
{
    require(edit, attr_is_location(location), "the location is no location");
    return loc_of_attr(location);
}
