/* rewriter.c: edits that tell a listener what they touch.
 *
 * The listener hears of ops in the order that MLIR's does, because that order decides which
 * rewrite the greedy driver tries next, and so what it prints. */
#include "passes/rewrite/rewriter.h"
#include "ir/expr/constraint.h"

void rewriter_before(Rewriter *r, Op *op)
{
    assert(!op_is_erased(op));
    r->block = op->block;
    r->next = op;
}

void rewriter_after(Rewriter *r, Op *op)
{
    assert(!op_is_erased(op));
    r->block = op->block;
    r->next = op->next;
}

void rewriter_at_start(Rewriter *r, Block *block)
{
    r->block = block;
    r->next = block->first;
}

void rewriter_at_end(Rewriter *r, Block *block)
{
    r->block = block;
    r->next = NULL;
}

void rewriter_modified(Rewriter *r, Op *op)
{
    r->changed = true;
    if (r->listener)
        r->listener->touched(r->listener, op);
}

static Op *insert(Rewriter *r, Op *op)
{
    assert(r->block && (!r->next || r->next->block == r->block) && "no insertion point is set");
    op_insert(op, r->block, r->next);
    rewriter_modified(r, op);
    return op;
}

Op *rewriter_create(Rewriter *r, const OpSpec *spec)
{
    return insert(r, op_create(r->ctx, spec));
}

const OpDef *bundled_op(Context *ctx, const char *name)
{
    const OpDef *def = op_def_named(ctx, str(name));
    if (!def->is_bundled)
        fail_at(
            ctx, ctx->blame,
            "this needs '%s' as it is bundled, but a dialect file has changed it or left it out",
            name);
    return def;
}

Op *rewriter_build(Rewriter *r, const char *name, Loc loc, Values operands, Types results,
                   Attr attributes)
{
    const OpDef *def = bundled_op(r->ctx, name);
    const Slots *regions = &def->layout.of[SLOT_REGION];
    OpSpec spec = {def,
                   loc,
                   operands,
                   results,
                   .attributes = attributes,
                   .region_count = regions->count - regions->variable_count};
    return rewriter_create(r, &spec);
}

void rewriter_jump(Rewriter *r, const OpDef *def, Loc loc, Block *target, Values arguments)
{
    rewriter_create(r, &(OpSpec){def, loc, arguments, .successors = &target, .successor_count = 1});
}

Op *rewriter_clone(Rewriter *r, const Op *op, Map *mapping)
{
    Map unused = {0};
    Op *copy = insert(r, op_clone(r->ctx, op, r->scratch, mapping ? mapping : &unused));
    if (r->listener)
        for_each_nested_op(inner, copy)
            rewriter_modified(r, inner);
    return copy;
}

/* A constant op whose result type is not tied to its value may have a less exact shape, or a type
 * of its dialect. */
static bool gives_type(const OpDef *def, Type value_type, Type type)
{
    if (!value_type || value_type == type)
        return true;
    bool tied = def->inferences.count || trait_set_has(&def->traits, TRAIT_TYPES_MATCH);
    return !tied &&
           (type->kind == TYPE_DIALECT || (type_element(value_type) == type_element(type) &&
                                           shapes_compatible(value_type, type)));
}

static bool holds_constant(Context *ctx, const OpDef *def, Attr value, Type type)
{
    const Slots *properties = &def->layout.of[SLOT_PROPERTY];
    const Slots *results = &def->layout.of[SLOT_RESULT];
    if (def->fixed_constant)
        return value == def->fixed_constant &&
               constraint_allows(ctx, results->items[0].constraint, type);
    return properties->count && results->count == 1 && gives_type(def, attr_type(value), type) &&
           constraint_allows(ctx, properties->items[0].constraint, value) &&
           constraint_allows(ctx, results->items[0].constraint, type);
}

const OpDef *constant_op_for(Context *ctx, const Dialect *dialect, Attr value, Type type)
{
    const TraitUse *ops = dialect_trait(dialect, TRAIT_CONSTANT_OPS);
    for (size_t i = 0; ops && i < ops->count; i++) {
        const OpDef *def = op_def_for(ctx, ops->arguments[i].name);
        if (holds_constant(ctx, def, value, type))
            return def;
    }
    return NULL;
}

Op *constant_op_create(Context *ctx, const OpDef *def, Attr value, Type type, Loc loc)
{
    const Slot *slot = def->fixed_constant ? NULL : def->layout.of[SLOT_PROPERTY].items;
    Attr properties = slot ? attr_dictionary(ctx, &(NamedAttr){slot->name, value}, 1) : NULL;
    return op_create(ctx, &(OpSpec){def, loc, .results = {&type, 1}, .properties = properties});
}

Op *rewriter_constant_op(Rewriter *r, const OpDef *def, Attr value, Type type, Loc loc)
{
    return insert(r, constant_op_create(r->ctx, def, value, type, loc));
}

bool dialect_can_cast(const Dialect *dialect, Type from, Type to)
{
    return from == to || (dialect_trait(dialect, TRAIT_CAST_OP) && from->kind == TYPE_TENSOR &&
                          to->kind == TYPE_TENSOR);
}

Value *rewriter_dialect_cast(Rewriter *r, const Dialect *dialect, Loc loc, Value *value, Type type)
{
    const TraitUse *cast = dialect_trait(dialect, TRAIT_CAST_OP);
    assert(cast && "ask dialect_can_cast first");
    Eval eval = {.ctx = r->ctx, .arena = r->scratch};
    Attr given = cast->count > 1 ? datum_as_attr(expr_eval(&eval, cast->arguments[1].expr)) : NULL;
    OpSpec spec = {op_def_for(r->ctx, cast->arguments[0].name), loc, values_listed(value),
                   .results = {&type, 1},
                   .attributes = attr_is(given, ATTR_DICTIONARY) ? given : NULL};
    return op_result(rewriter_create(r, &spec), 0);
}

Value *rewriter_cast(Rewriter *r, const Op *call, Value *value, Type type)
{
    return value->type == type
               ? value
               : rewriter_dialect_cast(r, call->def->dialect, call->loc, value, type);
}

void rewriter_set_operand(Rewriter *r, Use *use, Value *value)
{
    assert(value && !op_is_erased(use->owner));
    use_set(use, value);
    rewriter_modified(r, use->owner);
}

void rewriter_set_attr(Rewriter *r, Op *op, const char *name, Attr value)
{
    op_set_attr(r->ctx, op, name, value);
    rewriter_modified(r, op);
}

void rewriter_set_signature(Rewriter *r, Op *function, Type signature)
{
    function_set_type(r->ctx, function, signature);
    rewriter_modified(r, function);
}

void rewriter_replace_uses(Rewriter *r, Value *old, Value *replacement)
{
    while (old != replacement && old->uses)
        rewriter_set_operand(r, old->uses, replacement);
}

void rewriter_replace(Rewriter *r, Op *op, Values replacements)
{
    assert(replacements.count == op->result_count);
    for (size_t i = 0; i < op->result_count; i++)
        rewriter_replace_uses(r, op_result(op, i), values_at(replacements, i));
    rewriter_erase_unchecked(r, op); /* in a graph region, a result may be its own replacement */
}

/* The last op is erased first, so that the listener sees values become unused. */
static void erase_contents(Rewriter *r, Block *block)
{
    while (block->last)
        rewriter_erase_unchecked(r, block->last);
}

static bool is_used_outside_itself(const Op *op)
{
    for (size_t i = 0; i < op->result_count; i++)
        for_each_use(use, op_result(op, i))
            if (!op_contains(op, use->owner))
                return true;
    return false;
}

void rewriter_erase(Rewriter *r, Op *op)
{
    assert(!is_used_outside_itself(op));
    rewriter_erase_unchecked(r, op);
}

void rewriter_erase_unchecked(Rewriter *r, Op *op)
{
    assert(!op_is_erased(op));
    if (r->next == op)
        r->next = op->next;
    if (r->listener) {
        for (size_t i = op->region_count; i-- > 0;)
            for_each_block_reverse(block, op_region(op, i))
                erase_contents(r, block);
        r->listener->erasing(r->listener, op);
    }
    op_erase(op);
    r->changed = true;
}

void rewriter_move(Rewriter *r, Op *op, Block *block, Op *next)
{
    assert(!op_is_erased(op) && (!next || next->block == block));
    op_insert(op, block, next);
    rewriter_modified(r, op);
}

/* The properties, with each size in `segments` made the sum of as many `counts`. */
static Attr resized_segments(Rewriter *r, Attr properties, const Slot *segments,
                             const size_t *counts)
{
    Attr sizes = segments && counts ? dictionary_find(properties, segments->name) : NULL;
    if (!sizes)
        return properties;
    size_t count = int_array_count(sizes);
    int64_t *resized = arena_array(r->scratch, int64_t, count);
    for (size_t i = 0; i < count; i++)
        for (int64_t left = int_array_at(sizes, i); left > 0; left--)
            resized[i] += (int64_t)*counts++;
    return dictionary_with(r->ctx, properties, segments->name,
                           attr_int_array(r->ctx, sizes->children[0], (Ints){resized, count}));
}

Attr resized_properties(Rewriter *r, const Op *op, const size_t *inputs, const size_t *outputs)
{
    Attr properties = resized_segments(r, op->properties, op->def->operand_segments, inputs);
    for_each_item(slot, &op->def->layout.of[SLOT_OPERAND])
        if (slot->arity == ARITY_NESTED && inputs)
            properties =
                resized_segments(r, properties, slot->segments, inputs + op_span(op, slot).first);
    return resized_segments(r, properties, op->def->result_segments, outputs);
}

static size_t *kept_counts(Rewriter *r, const bool *erased, size_t count)
{
    size_t *counts = arena_array(r->scratch, size_t, count + 1);
    for (size_t i = 0; i < count; i++)
        counts[i] = !erased[i];
    return counts;
}

void rewriter_erase_operands(Rewriter *r, Op *op, const bool *erased)
{
    Attr properties = resized_properties(r, op, kept_counts(r, erased, op->operand_count), NULL);
    ValueVec kept = {0};
    for (size_t i = 0; i < op->operand_count; i++)
        if (!erased[i])
            vec_push(r->scratch, &kept, op_operand(op, i));
    op_set_operands(r->ctx, op, values_of(&kept));
    op->properties = properties;
    rewriter_modified(r, op);
}

Op *rewriter_remake(Rewriter *r, Op *op, const OpSpec *spec)
{
    rewriter_before(r, op);
    assert(spec->region_count == op->region_count);
    Op *remade = rewriter_create(r, spec);
    for (size_t i = 0; i < op->region_count; i++)
        rewriter_move_blocks(r, op_region(op, i), op_region(remade, i), NULL);
    return remade;
}

Op *rewriter_erase_results(Rewriter *r, Op *op, const bool *erased)
{
    AttrVec types = {0};
    for (size_t i = 0; i < op->result_count; i++)
        if (!erased[i])
            vec_push(r->scratch, &types, op_result(op, i)->type);
    OpSpec spec = op_spec(r->scratch, op);
    spec.results = attrs_of(&types);
    spec.properties = resized_properties(r, op, NULL, kept_counts(r, erased, op->result_count));

    Op *smaller = rewriter_remake(r, op, &spec);
    for (size_t i = 0, kept = 0; i < op->result_count; i++)
        if (!erased[i])
            rewriter_replace_uses(r, op_result(op, i), op_result(smaller, kept++));
    rewriter_erase_unchecked(r, op); /* as in rewriter_replace */
    return smaller;
}

void rewriter_move_blocks(Rewriter *r, Region *from, Region *to, Block *next)
{
    region_move_blocks(from, to, next);
    r->changed = true;
}

void rewriter_erase_block(Rewriter *r, Block *block)
{
    if (r->listener)
        erase_contents(r, block);
    block_erase(block);
    r->changed = true;
}

void rewriter_inline_block(Rewriter *r, Block *source, Block *block, Op *next, Values arguments)
{
    assert(source != block && arguments.count >= source->arguments.count);
    for (size_t i = 0; i < source->arguments.count; i++)
        rewriter_replace_uses(r, block_argument(source, i), values_at(arguments, i));
    while (source->first)
        rewriter_move(r, source->first, block, next);
    rewriter_erase_block(r, source);
}

Block *rewriter_split_block(Rewriter *r, Op *first)
{
    Block *head = first->block, *tail = block_create(r->ctx);
    block_insert(tail, head->region, head->next);
    ops_move_tail(first, tail, NULL);
    for_each_op_reverse(op, tail)
        rewriter_modified(r, op);
    return tail;
}
