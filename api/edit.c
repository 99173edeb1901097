/* edit.c: change IR on behalf of the host.
 *
 * A pass of pith's own is trusted to keep lists and uses whole. The host is not: each edit first
 * checks what would otherwise corrupt memory later, and leaves the rest to the verifier. */
#include "api/handles.h"
#include "api/walk.h"
#include "ir/ops/verbatim.h"
#include "ir/support/limits.h"
#include "ir/traits/signature.h"
#include "ir/verify/verifier.h"

/* The arguments of any edit. An edit that makes an op, block or value returns it in that field. */
typedef struct Edit {
    UNWINDS void (*apply)(struct Edit *edit);
    Context *ctx;
    Rewriter *rewriter;
    const Op *root;
    Op *op, *next;
    Block *block;
    Region *region;
    Value *value, *replacement;
    Values values;
    size_t index;
    const char *name;
    Attr attr;
    const pith_op_spec *spec;
    bool follows_failed_parse;
} Edit;

static Status enter_edit(Call *call)
{
    Edit *edit = call->data;
    pith_module *module = call->module;
    edit->ctx = call->ctx;
    edit->root = module->ir.root;
    edit->rewriter = &(Rewriter){.ctx = call->ctx, .scratch = call->scratch};
    module->verified = false;
    if (module->pass_rewriter)
        module->pass_rewriter->changed = true;
    edit->apply(edit);
    return true;
}

static Status run_edit(pith_module *module, Edit *edit)
{
    if (!module)
        return false;
    edit->follows_failed_parse = module->context->last_parse != PARSE_FINE;
    module->context->last_parse = PARSE_FINE;
    return call_in_module(module, enter_edit, edit);
}

/* Checks */

static void require(const Edit *edit, bool condition, const char *problem)
{
    if (!condition)
        fail_at(edit->ctx, edit->op ? edit->op->loc : LOC_NONE, "cannot edit: %s", problem);
}

/* Requires the op to be the root or inside it. Returns how many ops lie around it. */
static size_t require_op(const Edit *edit, const Op *op)
{
    size_t depth = 0;
    for (; op && op != edit->root; op = op_parent(op))
        depth++;
    require(edit, op, "an op, block or value is NULL, erased or not in this module");
    return depth;
}

static void require_inner_op(const Edit *edit)
{
    require(edit, require_op(edit, edit->op), "the root cannot be moved, replaced or erased");
}

static size_t require_block(const Edit *edit, const Block *block)
{
    return require_op(edit, block_parent(block));
}

/* The text of an op of unknown syntax has a hole for each operand and entry argument, and no place
 * for anything new. */
static void require_known_syntax(const Edit *edit, const Op *op)
{
    require(edit, !op_is_verbatim(op), "the op's syntax is not known, so its text cannot change");
}

static void require_editable_arguments(const Edit *edit)
{
    require_block(edit, edit->block);
    if (block_is_entry(edit->block))
        require_known_syntax(edit, block_parent(edit->block));
}

static void require_value(const Edit *edit, const Value *value)
{
    require_block(edit, value ? value_block(value) : NULL);
    const ValueVec *arguments = &value_block(value)->arguments;
    require(edit,
            !value->is_argument ||
                (value->index < arguments->count && arguments->items[value->index] == value),
            "the block argument has been erased");
}

static void require_values(const Edit *edit, Values values)
{
    require(edit, values.first || !values.count, "the list of values is NULL");
    for (size_t i = 0; i < values.count; i++)
        require_value(edit, values_at(values, i));
}

/* How many levels of regions the op holds. */
static size_t op_height(const Op *op)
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

/* Requires that an op of that height can go before `next` in `block`, and points the rewriter
 * there. */
static void require_place(const Edit *edit, size_t height)
{
    size_t depth = require_block(edit, edit->block);
    require(edit, !edit->next || edit->next->block == edit->block, "'next' is not in the block");
    /* The root is a level too. */
    if (depth + height + 1 > LIMIT_NESTING)
        fail_at(edit->ctx, block_parent(edit->block)->loc, "regions exceed the nesting limit of %d",
                LIMIT_NESTING);
    edit->rewriter->block = edit->block;
    edit->rewriter->next = edit->next;
}

/* Whether the op is in what the edit erases: its block if it has one, else its op. */
static bool will_be_erased(const Edit *edit, const Op *op)
{
    while (op && (edit->block ? op->block != edit->block : op != edit->op))
        op = op_parent(op);
    return op;
}

static void require_no_outside_use(const Edit *edit, Values values)
{
    for (size_t i = 0; i < values.count; i++)
        for_each_use(use, values_at(values, i))
            require(edit, will_be_erased(edit, use->owner), "a value that would go is still used");
}

static void require_unused_regions(const Edit *edit, const Op *op);

static void require_unused_block(const Edit *edit, const Block *block)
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

static void require_unused_regions(const Edit *edit, const Op *op)
{
    for_each_region(region, op)
        for_each_block(block, region)
            require_unused_block(edit, block);
}

/* `count` flags, of which only that at `edit->index` is set. */
UNWINDS static bool *select_index(const Edit *edit, size_t count)
{
    require(edit, edit->index < count, "the index is out of range");
    bool *flags = arena_array(edit->rewriter->scratch, bool, count);
    flags[edit->index] = true;
    return flags;
}

/* Ops */

static void require_spec(const Edit *edit, const pith_op_spec *spec)
{
    require(edit, spec && spec->name && *spec->name, "the op has no name");
    require(edit,
            spec->operand_count <= LIMIT_LIST && spec->result_count <= LIMIT_LIST &&
                spec->successor_count <= LIMIT_LIST && spec->region_count <= LIMIT_LIST,
            "a count exceeds the limit on lists");
    require(edit,
            (spec->result_types || !spec->result_count) &&
                (spec->successors || !spec->successor_count),
            "a list of types or blocks is NULL");
    require(edit, spec->attributes || !edit->follows_failed_parse,
            "the attributes are NULL after a failed pith_attr_parse");
    require(edit, !spec->attributes || attr_is(as_attr(spec->attributes), ATTR_DICTIONARY),
            "the attributes are not a dictionary");
    for (size_t i = 0; i < spec->result_count; i++)
        require(edit, attr_is_type(as_attr(spec->result_types[i])), "a result type is no type");
    for (size_t i = 0; i < spec->successor_count; i++)
        require_block(edit, as_block(spec->successors[i]));
}

static void create_op(Edit *edit)
{
    const pith_op_spec *spec = edit->spec;
    require_spec(edit, spec);
    edit->values = values_array((Value *const *)spec->operands, spec->operand_count);
    require_values(edit, edit->values);
    require_place(edit, spec->region_count > 0);
    Attr attributes = as_attr(spec->attributes);
    OpSpec made = {.def = op_def_named(edit->ctx, str(spec->name)),
                   .loc = spec->location_of ? as_op(spec->location_of)->loc : LOC_NONE,
                   .operands = edit->values,
                   .results = {(const Type *)spec->result_types, spec->result_count},
                   .attributes = dictionary_count(attributes) ? attributes : NULL,
                   .successors = (Block *const *)spec->successors,
                   .successor_count = spec->successor_count,
                   .region_count = spec->region_count};
    edit->op = rewriter_create(edit->rewriter, &made);
}

pith_op *pith_op_create(pith_module *module, const pith_op_spec *spec, pith_block *block,
                        pith_op *next)
{
    Edit edit = {create_op, .spec = spec, .block = as_block(block), .next = as_op(next)};
    return run_edit(module, &edit) ? (pith_op *)edit.op : NULL;
}

static void clone_op(Edit *edit)
{
    require_op(edit, edit->op);
    require_place(edit, op_height(edit->op));
    edit->op = rewriter_clone(edit->rewriter, edit->op, NULL);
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
    rewriter_move(edit->rewriter, edit->op, edit->block, edit->next);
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

/* Erasing an operand updates the op's segment sizes, so those are verified first. */
static void erase_operand(Edit *edit)
{
    require_inner_op(edit);
    require_known_syntax(edit, edit->op);
    Verifier verifier = {.ctx = edit->ctx, .scratch = edit->rewriter->scratch};
    bool has_segments = edit->op->def->operand_segments || op_has(edit->op, TRAIT_NESTED_SEGMENTS);
    if (has_segments && !verify_declared(&verifier, edit->op, STAGE_OP))
        context_unwind(edit->ctx);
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
    edge_set(&op_edges(edit->op)[edit->index], edit->block);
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
    if (!op->def->registered && attr_is(op->properties, ATTR_DICTIONARY) &&
        dictionary_get(op->properties, edit->name)) {
        Attr name = attr_string(edit->ctx, str(edit->name));
        op->properties = dictionary_with(edit->ctx, op->properties, name, edit->attr);
        op->properties = dictionary_count(op->properties) ? op->properties : NULL;
    } else {
        rewriter_set_attr(edit->rewriter, op, edit->name, edit->attr);
    }
}

static void set_attr(Edit *edit)
{
    require(edit, edit->attr, "the attribute is NULL");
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

/* Blocks */

static void create_block(Edit *edit)
{
    require_op(edit, edit->region ? edit->region->op : NULL);
    edit->block = block_create(edit->ctx);
    block_insert(edit->block, edit->region, NULL);
}

pith_block *pith_block_create(pith_module *module, pith_region *region)
{
    Edit edit = {create_block, .region = (Region *)region};
    return run_edit(module, &edit) ? (pith_block *)edit.block : NULL;
}

static void erase_block(Edit *edit)
{
    require_editable_arguments(edit);
    require_unused_block(edit, edit->block);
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
    Attr type = function_type(op), attrs = op_attr(op, "arg_attrs");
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
    Attr attrs = op_attr(function, "arg_attrs"), none = common(r->ctx)->empty_dictionary;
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
    require(edit, attr_is_type(edit->attr) && edit->attr->kind != TYPE_UNKNOWN,
            "the argument's type is no type");
    Op *function = function_entered_by(edit->block);
    if (function)
        extend_signature(edit->rewriter, function, edit->attr);
    edit->value =
        block_add_argument(edit->ctx, edit->block, edit->attr, block_parent(edit->block)->loc);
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
}

bool pith_block_erase_argument(pith_module *module, pith_block *block, size_t index)
{
    return run_edit(module, &(Edit){erase_argument, .block = as_block(block), .index = index});
}
