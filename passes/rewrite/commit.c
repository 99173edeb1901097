/* commit.c: put what a rule has built into the IR. */
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"

typedef struct Commit {
    Builder *b;
    Rewriter *r;
    Converter *converter;
    Map replaced; /* a list of values that was made earlier may hold one that has gone since */
    OpVec moved;
} Commit;

/* Values */

bool can_replace(const Builder *b, Values old, Values values)
{
    Converter *converter = environment_of(b->match)->converter;
    return converter ? converter_can_replace(converter, old, values)
                     : values_have_types(values, values_types(b->arena, old));
}

static Values current_values(Commit *c, const ValueVec *list)
{
    for_each_item(value, list)
        for (Value *next; (next = map_get(&c->replaced, *value));)
            *value = next;
    return values_of(list);
}

static void replace_values(Commit *c, Values old, const ValueVec *list)
{
    Values values = current_values(c, list);
    bool may_be_read = c->b->joins.count || c->b->edits.count;
    for (size_t i = 0; may_be_read && old.count == values.count && i < old.count; i++) {
        Value *from = values_at(old, i), *to = values_at(values, i);
        if (from->type == to->type && from != to && !map_get(&c->replaced, to))
            map_put(c->b->arena, &c->replaced, from, to);
    }
    /* A rule that edits other ops counts on the old uses being gone. */
    bool is_urgent = c->b->edits.count && values_have_types(values, values_types(c->b->arena, old));
    if (c->converter && !is_urgent) {
        converter_replace(c->converter, old, values);
        return;
    }
    for (size_t i = 0; i < old.count; i++)
        rewriter_replace_uses(c->r, values_at(old, i), values_at(values, i));
}

static void erase_replaced(Commit *c, Op *op)
{
    if (c->converter)
        converter_erase(c->converter, op);
    else
        rewriter_erase_unchecked(c->r,
                                 op); /* in a graph region, a result may be its own replacement */
}

/* Blocks */

static void convert_arguments(Commit *c, Block *block)
{
    if (c->converter)
        converter_convert_block(c->converter, block);
}

static void take_regions(Commit *c)
{
    for_each_item(move, &c->b->moves) {
        rewriter_move_blocks(c->r, move->from, move->to, NULL);
        const Types *signature = map_get(&c->b->signatures, move->from);
        if (signature && move->to->first)
            converter_retype_block(c->converter, move->to->first, signature);
        for (Block *block = signature ? NULL : move->to->first; block; block = block->next)
            convert_arguments(c, block);
    }
    for_each_item(pair, &c->b->stand_ins) {
        block_insert(pair->block, pair->stand_in->region, pair->stand_in);
        block_detach(pair->stand_in);
        if (pair->block->predecessors)
            convert_arguments(c, pair->block);
        for_each_op(op, pair->block)
            vec_push(c->b->arena, &c->moved, op);
    }
}

/* A new branch that passes converted values converts the arguments that take them. */
static void convert_targets(Commit *c, const Op *branch)
{
    for (size_t i = 0; i < branch->successor_count && op_has(branch, TRAIT_BRANCH); i++) {
        Block *target = op_successor(branch, i);
        if (!values_have_types(branch_arguments(branch, i),
                               values_types(c->b->arena, block_arguments(target))))
            convert_arguments(c, target);
    }
}

static void join_blocks(Commit *c, const Join *join)
{
    Block *block = join->block, *into = block->previous;
    if (join->drops_terminator)
        rewriter_erase_unchecked(c->r, into->last);
    replace_values(c, block_arguments(block), &join->arguments);
    ops_move_tail(block->first, into, NULL);
    block_detach(block);
    if (c->b->cursor == block)
        c->b->cursor = into;
}

/* `to` takes the arguments and the predecessors of `from`. */
static void move_header(Block *from, Block *to)
{
    assert(!to->arguments.count && !to->predecessors);
    to->arguments = from->arguments;
    from->arguments = (ValueVec){0};
    for_each_item(argument, &to->arguments)
        ((Argument *)*argument)->block = to;
    block_replace_uses(from, to);
}

/* Whether fewer ops come before it in its block than from it on. It looks at no more than those. */
static bool is_near_start(const Op *op)
{
    const Op *before = op->previous, *after = op;
    for (; before && after; before = before->previous)
        after = after->next;
    return !before;
}

/* Cuts the root's block in two before the root, by moving the shorter part. Returns the first. */
static Block *split_at_root(Builder *b)
{
    Block *block = b->root->block, *other = block_create(b->ctx);
    if (!is_near_start(b->root)) {
        block_insert(other, block->region, block->next);
        ops_move_tail(b->root, other, NULL);
        return block;
    }
    block_insert(other, block->region, block);
    move_header(block, other);
    while (block->first != b->root)
        op_insert(block->first, other, NULL);
    return other;
}

/* The first staged block goes on from what is before the root, and the root from the cursor's. The
 * other blocks keep their order around that one. */
static void splice_before_root(Builder *b)
{
    if (b->cursor != &b->first) {
        ops_move_tail(b->first.first, split_at_root(b), NULL);
        move_header(b->cursor, b->root->block);
        while (b->first.next != b->cursor)
            block_insert(b->first.next, op_parent_region(b->root), b->root->block);
    }
    while (b->cursor->next)
        block_insert(b->region.last, op_parent_region(b->root), b->root->block->next);
    ops_move_tail(b->cursor->first, b->root->block, b->root);
}

/* Other edits */

static void place_declarations(Commit *c)
{
    const RuleEnvironment *environment = environment_of(c->b->match);
    for_each_item(symbol, &c->b->declarations) {
        Block *table = op_region(symbol_scope(c->b->root), 0)->first;
        op_insert(*symbol, table, table->first);
        symbols_add(environment->symbols, *symbol);
    }
}

/* A new symbol may have taken the name of one that the rule has replaced. */
static void index_symbols(Commit *c)
{
    Symbols *symbols = environment_of(c->b->match)->symbols;
    for_each_item(op, &c->b->made)
        if (symbols && *op && op_has(*op, TRAIT_SYMBOL) && !op_is_erased(*op) && symbol_name(*op) &&
            op_has(op_parent(*op), TRAIT_SYMBOL_TABLE))
            symbols_add(symbols, *op);
}

static void make_edit(Commit *c, const Edit *edit)
{
    if (op_is_erased(edit->op) || is_retired(edit->op))
        return;
    if (edit->only) {
        replace_values(c, values_array(&edit->only, 1), &edit->values);
        return;
    }
    if (!edit->erases)
        replace_values(c, op_results(edit->op), &edit->values);
    else if (op_has_uses(edit->op))
        fail_at(c->b->ctx, edit->op->loc, "the rule '%s' erases this '%s', which is still used",
                c->b->match->rule->name->data, op_name(edit->op));
    erase_replaced(c, edit->op);
}

static void annotate(Commit *c, const Annotation *annotation)
{
    for (size_t i = 0; i < dictionary_count(annotation->attributes); i++)
        rewriter_set_attr(c->r, annotation->op, dictionary_at(annotation->attributes, i).name->data,
                          dictionary_at(annotation->attributes, i).value);
}

static void announce(Commit *c)
{
    const RuleEnvironment *environment = environment_of(c->b->match);
    for_each_item(op, &c->b->made) {
        if (!*op || op_is_erased(*op))
            continue;
        if (!c->b->match->rule->is_deferred || (*op)->block == c->b->root->block)
            rewriter_modified(c->r, *op);
        if (c->converter)
            convert_targets(c, *op);
        if (environment->made)
            vec_push(environment->arena, environment->made, *op);
    }
    for_each_item(op, &c->moved)
        if (!op_is_erased(*op))
            rewriter_modified(c->r, *op);
}

void builder_commit(Builder *b, Rewriter *r, const ValueVec *values)
{
    Commit c = {b, r, .converter = environment_of(b->match)->converter};
    Listener *listener = r->listener;
    /* A listener could not place an op that is still staged. */
    r->listener = NULL;
    take_regions(&c);
    for_each_item(join, &b->joins)
        join_blocks(&c, join);
    for_each_item(placement, &b->placements)
        op_insert(placement->op, placement->next->block, placement->next);
    splice_before_root(b);
    for_each_item(block, &b->last_blocks)
        if ((*block)->region && !block_is_entry(*block))
            block_insert(*block, (*block)->region, NULL);
    place_declarations(&c);
    r->listener = listener;
    announce(&c);
    for_each_item(annotation, &b->annotations)
        if (!op_is_erased(annotation->op))
            annotate(&c, annotation);
    for_each_item(edit, &b->edits)
        if (!edit->erases)
            make_edit(&c, edit);
    if (values) {
        replace_values(&c, op_results(b->root), values);
        erase_replaced(&c, b->root);
    }
    for_each_item(edit, &b->edits)
        if (edit->erases)
            make_edit(&c, edit);
    for (size_t i = b->unwanted.count; i-- > 0;)
        if (!op_is_erased(b->unwanted.items[i]) && !op_has_uses(b->unwanted.items[i]))
            rewriter_erase(r, b->unwanted.items[i]);
    index_symbols(&c);
    r->changed = true;
}
