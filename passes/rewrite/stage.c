/* stage.c: the staging region of a rule: its blocks, labels and regions. */
#include "ir/traits/flow.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"

/* Without a bound, a chain of rewrites would fuse a quadratic number of locations. */
enum { MOST_FUSED = 64 };

void builder_start(Builder *b, Match *m)
{
    *b = (Builder){m, &m->eval, m->eval.ctx, m->eval.arena, m->subject->op, .cursor = &b->first};
    block_insert(&b->first, &b->region, NULL);
    m->builder = b;
    m->eval.has_effects = true;
    m->progress++;
}

Datum builder_fail(Builder *b, const struct Word *part, const char *why)
{
    if (!b->failure)
        match_fails(b->match, part, b->failure = why);
    return NO_DATUM;
}

static Loc fused_location(Builder *b)
{
    const Match *m = b->match;
    if (m->op_count == 1)
        return b->root->loc;
    AttrVec parts = {0};
    for (size_t i = 0, total = 0; i < m->op_count; i++) {
        Attr part = loc_attr(b->ctx, m->ops[i]->loc);
        size_t size = attr_is(part, LOC_FUSED) ? part->count : 1;
        if (i && total + size > MOST_FUSED)
            continue;
        total += size;
        vec_push(b->arena, &parts, part);
    }
    return loc_of_attr(location_fused(b->ctx, attrs_of(&parts), NULL));
}

Loc builder_loc(Builder *b)
{
    if (!b->has_loc)
        b->loc = fused_location(b);
    b->has_loc = true;
    return b->loc;
}

size_t builder_reserve(Builder *b)
{
    eval_spend(b->eval, sizeof(Op));
    vec_push(b->arena, &b->made, NULL);
    return b->made.count - 1;
}

Op *builder_add(Builder *b, Op *op, size_t place)
{
    op_insert(op, b->cursor, NULL);
    return b->made.items[place] = op;
}

/* A staging region has no op, and the outermost op of the IR has no block. */
bool is_staged(const Block *block)
{
    while (block && block_parent(block))
        block = block_parent(block)->block;
    return block != NULL;
}

void builder_discard(Builder *b)
{
    while (b->made.count) {
        Op *op = vec_pop(&b->made);
        if (op && !op_is_erased(op))
            op_erase(op);
    }
    b->match->builder = NULL;
    b->eval->has_effects = false;
}

/* Labels and regions */

static Block *append_block(Builder *b, Block *block)
{
    block_insert(block, b->cursor->region, NULL);
    return b->cursor = block;
}

/* The types that a parameter states. False if they are none. */
static bool stated_types(Builder *b, const Expr *parameter, Types *types)
{
    Datum datum = expr_eval(b->eval, parameter->operands[0]);
    if (!parameter->parameter.is_list)
        datum = datum_list(arena_copy(b->arena, &datum, sizeof datum), 1);
    return datum_as_types(b->eval, datum, types);
}

/* Sets `counts` to how many arguments each parameter stands for, and `types` to their types, with
 * NULL where none is stated. A list with no types takes what is left of `total`. */
static bool lay_out_parameters(Builder *b, const Expr *const *parameters, size_t count,
                               size_t total, size_t *counts, AttrVec *types)
{
    Types *stated = arena_array(b->arena, Types, count);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        if (parameters[i]->count && !stated_types(b, parameters[i], &stated[i]))
            return false;
        known += counts[i] =
            parameters[i]->count ? stated[i].count : !parameters[i]->parameter.is_list;
    }
    for (size_t i = 0; i < count; i++) {
        if (!parameters[i]->count && parameters[i]->parameter.is_list && total > known)
            counts[i] = total - known;
        for (size_t k = 0; k < counts[i]; k++)
            vec_push(b->arena, types, parameters[i]->count ? stated[i].items[k] : NULL);
    }
    return true;
}

static bool give_arguments(Builder *b, Block *block, const AttrVec *types)
{
    bool is_typed = block->predecessors || block->arguments.count;
    if (is_typed && block->arguments.count != types->count)
        return false;
    for (size_t i = 0; i < types->count; i++) {
        Type type = types->items[i];
        if (is_typed ? type && type != block_argument(block, i)->type : !type)
            return false;
        if (!is_typed)
            block_add_argument(b->ctx, block, type, builder_loc(b));
    }
    return true;
}

static bool bind_parameters(Builder *b, Block *block, const Expr *const *parameters, size_t count)
{
    size_t *counts = arena_array(b->arena, size_t, count), first = 0;
    AttrVec types = {0};
    if (!lay_out_parameters(b, parameters, count, block->arguments.count, counts, &types) ||
        !give_arguments(b, block, &types)) {
        builder_fail(b, NULL,
                     "the arguments of a block have no types, or not those that it is given");
        return false;
    }
    for (size_t i = 0; i < count; first += counts[i++]) {
        Datum values =
            datum_values(b->eval, values_slice(block_arguments(block), first, counts[i]));
        b->eval->variables[parameters[i]->parameter.variable] =
            parameters[i]->parameter.is_list ? values : values.items[0];
    }
    return true;
}

static Datum build_label(Builder *b, const Expr *label)
{
    Datum *block = &b->eval->variables[label->variable];
    if (!block->kind)
        return *block = datum_block(block_create(b->ctx));
    append_block(b, block->block);
    return bind_parameters(b, b->cursor, label->operands, label->count) ? *block : NO_DATUM;
}

static Datum build_region(Builder *b, const Expr *expr)
{
    Block *outer = b->cursor;
    Region *region = arena_new(b->arena, Region);
    block_insert(b->cursor = block_create(b->ctx), region, NULL);
    Datum *variables = eval_extend_variables(b->eval, expr->variables.first, expr->variables.count);
    bool is_built = bind_parameters(b, b->cursor, expr->operands, expr->count - 1) &&
                    expr_eval(b->eval, expr->operands[expr->count - 1]).kind;
    b->eval->variables = variables;
    b->cursor = outer;
    vec_push(b->arena, &b->literals, region);
    if (!is_built)
        return builder_fail(b, NULL, "a statement in a region gives 'none'");
    return (Datum){.kind = DATUM_REGION, .region = region};
}

Datum build_expression(Eval *eval, const Expr *expr)
{
    Builder *b = match_of(eval)->builder;
    if (!b || b->failure)
        return NO_DATUM;
    if (expr->kind == EXPR_MAKE)
        return build_tree(b, expr->tree, (Types){0}, true);
    return expr->kind == EXPR_LABEL ? build_label(b, expr) : build_region(b, expr);
}

/* Taking regions */

/* A region can move once, and never into itself. */
static bool take(Builder *b, Region *region, bool copies)
{
    if (!b->root || is_staged(region->op->block) ||
        (region->op != b->root && op_contains(region->op, b->root)))
        builder_fail(b, NULL, "a region lies around the root, or belongs to a new op");
    else if (!copies && map_get(&b->taken, region) == TAKEN_BY_MOVE)
        builder_fail(b, NULL, "a region is moved twice; use 'inline_copy'");
    else if (map_get(&b->taken, region) != TAKEN_BY_MOVE)
        map_put(b->arena, &b->taken, region, copies ? TAKEN_BY_COPY : TAKEN_BY_MOVE);
    return !b->failure;
}

/* The terminator that the syntax of the op may leave out, may be left out here too. */
static void end_implicitly(Builder *b, Region *region)
{
    const TraitUse *use = op_trait(region->op, TRAIT_IMPLICIT_TERMINATOR);
    Block *last = region->last, *cursor = b->cursor;
    if (!use || (last->last && op_might_have(last->last, TRAIT_TERMINATOR)))
        return;
    const OpDef *def = op_def_for(b->ctx, use->arguments[0].name);
    const Slots *regions = &def->layout.of[SLOT_REGION];
    OpSpec spec = {def, builder_loc(b), .region_count = regions->count - regions->variable_count};
    b->cursor = last;
    Op *terminator = builder_add(b, op_create(b->ctx, &spec), builder_reserve(b));
    for_each_region(inner, terminator)
        block_insert(block_create(b->ctx), inner, NULL);
    b->cursor = cursor;
}

bool fill_region(Builder *b, Region *region, Datum source)
{
    if (!source.kind || (source.kind == DATUM_LIST && !source.count))
        return true;
    if (source.kind != DATUM_REGION || (!source.region->op && !source.region->first))
        return builder_fail(b, NULL, "a region is given something else, or used twice").kind;
    if (source.region->op) {
        vec_push(b->arena, &b->moves, (RegionMove){source.region, region});
        return take(b, source.region, false);
    }
    region_move_blocks(source.region, region, NULL);
    end_implicitly(b, region);
    return true;
}

/* Targets */

Block *target_block(Builder *b, Datum target, Values arguments)
{
    bool is_literal = target.kind == DATUM_REGION && !target.region->op && target.region->first;
    Block *block = is_literal                   ? target.region->first
                   : target.kind == DATUM_BLOCK ? target.block
                                                : NULL;
    if (is_literal)
        map_put(b->arena, &b->taken, target.region, TAKEN_BY_MOVE);
    if (block && !block->region && !block->predecessors && !block->arguments.count)
        for (size_t i = 0; i < arguments.count; i++)
            block_add_argument(b->ctx, block, values_at(arguments, i)->type, builder_loc(b));
    bool is_entry = block && !is_literal && block->region && block_is_entry(block);
    bool is_foreign =
        block && block_parent(block) && (!b->root || block->region != op_parent_region(b->root));
    if (!block || is_entry || is_foreign) {
        builder_fail(b, NULL, "a successor is no block that the root could branch to");
        return NULL;
    }
    return block;
}

void place_target_regions(Builder *b)
{
    size_t kept = 0;
    for_each_item(region, &b->literals) {
        if (map_get(&b->taken, *region))
            region_move_blocks(*region, b->cursor->region, NULL);
        else if ((*region)->first)
            b->literals.items[kept++] = *region;
    }
    b->literals.count = (uint32_t)kept;
}

/* Inlining */

static bool is_exit(const Block *block)
{
    if (!block->last || !op_might_have(block->last, TRAIT_TERMINATOR))
        return true;
    return !block->last->successor_count &&
           (region_has_one_block(block->region) || op_leaves_region(block->last));
}

/* One that is an argument of the entry block stands for the value that takes its place. */
static Datum exit_values(Builder *b, const Op *terminator, const Block *entry,
                         const ValueVec *arguments)
{
    Datum values = datum_values(b->eval, terminator ? op_operands(terminator) : (Values){0});
    Converter *converter = environment_of(b->match)->converter;
    Datum *items = (Datum *)values.items;
    for (size_t i = 0; i < values.count && arguments->count == entry->arguments.count; i++)
        if (items[i].value->is_argument && value_block(items[i].value) == entry)
            items[i].value = arguments->items[items[i].value->index];
    return converter ? converted_datum(converter, b->eval, values) : values;
}

static void join_here(Builder *b, Block *block, ValueVec arguments, bool drops_terminator)
{
    vec_push(b->arena, &b->joins,
             (Join){block, arguments, drops_terminator, b->cursor->region == &b->region});
}

/* The blocks of a copy are staged already, and those of the IR get stand-ins. */
static void stage_block(Builder *b, Block *block, bool is_copy)
{
    eval_spend(b->eval, sizeof(Block));
    if (!is_copy)
        vec_push(b->arena, &b->stand_ins, (StandIn){block_create(b->ctx), block});
    append_block(b, is_copy ? block : vec_last(&b->stand_ins).stand_in);
}

static BlockVec blocks_to_inline(Builder *b, Region *region, bool copies)
{
    Region *copy = arena_new(b->arena, Region);
    BlockVec blocks = {0};
    if (copies)
        region_clone(b->ctx, region, copy);
    for_each_block(block, copies ? copy : region) {
        vec_push(b->arena, &blocks, block);
        for (Op *top = copies ? block->first : NULL; top; top = top->next)
            for (Op *op = top; op; op = walk_next(op, top)) {
                size_t place = builder_reserve(b);
                b->made.items[place] = op;
            }
    }
    return blocks;
}

Datum builder_inline(Builder *b, Region *region, ValueVec arguments, Datum leave, bool copies)
{
    if (!region->first || !region->op)
        return builder_fail(b, NULL, "an empty or new region cannot be inlined");
    if (!can_replace(b, block_arguments(region->first), values_of(&arguments)))
        return builder_fail(b, NULL,
                            "a region is inlined with other types than its arguments have");
    if (!take(b, region, copies))
        return NO_DATUM;
    BlockVec blocks = blocks_to_inline(b, region, copies);
    const Block *original = region->first;
    Block *after = NULL;
    Datum values = datum_list(NULL, 0);
    for (size_t i = 0; i < blocks.count; i++, original = original->next) {
        Block *block = blocks.items[i];
        stage_block(b, block, copies);
        if (i == 0)
            join_here(b, block, arguments, false);
        if (!is_exit(original))
            continue;
        if (after && !leave.kind)
            return builder_fail(b, NULL, "a region has several exits, and no function for them");
        const Op *terminator =
            block->last && op_might_have(block->last, TRAIT_TERMINATOR) ? block->last : NULL;
        after = append_block(b, block_create(b->ctx));
        join_here(b, after, (ValueVec){0}, terminator != NULL);
        values = exit_values(b, terminator, blocks.items[0], &arguments);
        if (leave.kind && !eval_call(b->eval, leave, &values, 1).kind)
            return builder_fail(b, NULL, "the function for the exits of a region gives 'none'");
    }
    if (!after && !leave.kind)
        return builder_fail(b, NULL, "a region has no exit");
    b->cursor = leave.kind ? append_block(b, block_create(b->ctx)) : after;
    if (leave.kind)
        join_here(b, b->cursor, (ValueVec){0}, false);
    return leave.kind ? datum_list(NULL, 0) : values;
}
