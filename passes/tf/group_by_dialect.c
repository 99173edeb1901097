/* group_by_dialect.c: outline each run of ops of one dialect into a function of its own.
 *
 * The functions are numbered as TensorFlow numbers them: every run takes a number, even the empty
 * one that a block starts with, and a run takes it after the regions of the op that ends it. */
#include "ir/ops/verbatim.h"
#include "ir/traits/effect.h"
#include "passes/tf/outline.h"

typedef struct Grouper {
    Pass *pass;
    const Dialect *func, *glue, *ml_program;
    unsigned counter;
    Map traced; /* the ops that compute the indices of an op with TracesIndices */
} Grouper;

/* From `first` up to, but without, `end`. */
typedef struct OpRange {
    Op *first, *end;
} OpRange;

/* Whether ops of `dialect` stay where they are. `owner` is the dialect of the op around them, or
 * NULL at the top of a function. */
static bool is_kept(const Grouper *grouper, const Dialect *dialect, const Dialect *owner)
{
    if (dialect == grouper->func)
        return true;
    return owner ? dialect == owner : dialect == grouper->glue || dialect == grouper->ml_program;
}

/* In a graph or in unreachable code, an op may use what comes after it. A function may not. */
static bool uses_later_value(const Op *op)
{
    for (const Op *user = op; user; user = walk_next(user, op))
        for (size_t i = 0; i < user->operand_count; i++) {
            const Op *definer = value_op(op_operand(user, i));
            if (definer && definer->block == op->block && !op_is_before(definer, op))
                return true;
        }
    return false;
}

/* At the top of an affine scope any index is valid, even the result of a call, so the trace ends
 * there. It goes on if `always` is set. */
static void trace(Grouper *grouper, const Value *value, bool always, OpVec *pending)
{
    Op *definer = value_op(value);
    if (definer && (always || !op_declared_trait(op_parent(definer), "AffineScope")) &&
        map_add(grouper->pass->scratch, &grouper->traced, definer))
        vec_push(grouper->pass->scratch, pending, definer);
}

/* The affine verifier may trace the size of a view to allocations and constants anywhere in the
 * function, so that whole function is left alone. */
static void keep_surroundings(Grouper *grouper, const Op *op)
{
    while (op && !op_declared_trait(op, "AffineScope"))
        op = op_parent(op);
    if (op)
        map_add(grouper->pass->scratch, &grouper->traced, op);
}

/* The affine verifier follows a dim op to its constant dimension, and to where its buffer is
 * made. */
static void trace_input(Grouper *grouper, const Value *value, OpVec *pending)
{
    const Op *definer = value_op(value);
    bool is_constant = definer && op_has(definer, TRAIT_CONSTANT);
    trace(grouper, value, is_constant || !attr_is(value->type, TYPE_INDEX), pending);
}

static void trace_indices(Grouper *grouper, const Op *user)
{
    OpVec pending = {0};
    for (size_t i = 0; i < user->operand_count; i++)
        if (attr_is(op_operand(user, i)->type, TYPE_INDEX))
            trace(grouper, op_operand(user, i), false, &pending);
    while (pending.count) {
        const Op *op = vec_pop(&pending);
        if (op->result_count && attr_is(op_result(op, 0)->type, TYPE_MEMREF))
            keep_surroundings(grouper, op);
        for (size_t i = 0; i < op->operand_count; i++)
            trace_input(grouper, op_operand(op, i), &pending);
    }
}

/* The types of an op of unknown syntax may not be known, so no signature could name them. */
static bool holds_unknown_syntax(const Op *op)
{
    for (const Op *inner = op; inner; inner = walk_next(inner, op))
        if (op_is_verbatim(inner))
            return true;
    return false;
}

/* Whether the op cannot be outlined. One that allocates on the stack cannot, since that memory
 * would be gone when the new function returns. */
static bool must_stay(const Grouper *grouper, const Op *op)
{
    return op_has(op, TRAIT_TERMINATOR) || op_has(op, TRAIT_HAS_PARENT) || op->successor_count ||
           (!op->next && block_needs_terminator(op->block)) ||
           (op_has(op_parent(op), TRAIT_SYMBOL_TABLE) && symbol_possible_name(op)) ||
           map_get(&grouper->traced, op) || op_may_grow_stack(op) || uses_later_value(op) ||
           holds_unknown_syntax(op);
}

/* In a SavedModel only exported functions may be public. */
static Op *add_function(Pass *pass, Op *table, const Op *first, unsigned number)
{
    Context *ctx = pass->ctx;
    Attr dialect = first->def->dialect->name;
    Str wanted = str(arena_format(pass->scratch, "%s%u", dialect->data, number));
    rewriter_at_end(pass->rewriter, op_region(table, 0)->first);
    if (block_needs_terminator(pass->rewriter->block))
        rewriter_before(pass->rewriter, pass->rewriter->block->last);
    Op *function =
        outline_begin(pass, symbols_free_name(pass_symbols(pass), table, wanted), first->loc);
    op_set_attr(ctx, function, "dialect", dialect);
    if (op_attr(table, "tf_saved_model.semantics"))
        symbol_set_visibility(ctx, function, VISIBILITY_PRIVATE);
    block_insert(block_create(ctx), op_region(function, 0), NULL);
    return function;
}

static void call_in_place(Pass *pass, Op *function)
{
    ValueVec inputs = captured_values(pass->scratch, function);
    ValueVec outputs = escaping_values(pass->scratch, function_entry(function));
    outline_add_inputs(pass, function, values_of(&inputs));
    Op *call = rewriter_build(pass->rewriter, "func.call", function->loc, values_of(&inputs),
                              values_types(pass->scratch, values_of(&outputs)), NULL);
    op_set_attr(pass->ctx, call, "callee", attr_symbol(pass->ctx, symbol_name(function)));
    replace_escaping(pass->rewriter, values_of(&outputs), op_results(call));
    outline_end(pass, function, values_of(&outputs), function->loc);
}

static void outline(Pass *pass, Op *table, OpRange run, unsigned number)
{
    Block *block = run.first->block;
    Op *function = add_function(pass, table, run.first, number);
    Op *end = !run.end && function->block == block ? function : run.end;
    while (run.first != end) {
        Op *op = run.first;
        run.first = op->next;
        rewriter_move(pass->rewriter, op, function_entry(function), NULL);
    }
    pass->rewriter->block = block;
    pass->rewriter->next = end;
    call_in_place(pass, function);
}

/* Ops that must stay cut the run into pieces. Where no symbol resolves, nothing is outlined. */
static void close_run(Grouper *grouper, const Op *root, OpRange run, const Dialect *owner)
{
    if (run.first && is_kept(grouper, run.first->def->dialect, owner))
        return;
    unsigned number = grouper->counter++;
    Op *table = run.first ? symbol_scope(run.first) : NULL;
    if (!table || !op_has(table, TRAIT_SYMBOL_TABLE) || !op_contains(root, table))
        return;
    for (Op *op = run.first; op != run.end;) {
        OpRange piece = {op, op};
        while (piece.end != run.end && !must_stay(grouper, piece.end))
            piece.end = piece.end->next;
        op = piece.end == run.end ? run.end : piece.end->next;
        if (piece.first != piece.end)
            outline(grouper->pass, table, piece, number);
    }
}

static bool is_grouped_function(const Op *op)
{
    return op_is_bundled(op, "func.func") && op_attr(op, "dialect");
}

static void group_regions(Grouper *grouper, const Op *root, Op *parent, const Dialect *owner)
{
    for_each_region(region, parent)
        for_each_block(block, region) {
            Op *first = NULL;
            for_each_op(op, block) {
                if (op->region_count && !is_grouped_function(op) &&
                    !op_has(op, TRAIT_RESTRICTS_OPS))
                    group_regions(grouper, root, op, op->def->dialect);
                if (!first || op->def->dialect != first->def->dialect) {
                    close_run(grouper, root, (OpRange){first, op}, owner);
                    first = op;
                }
            }
            close_run(grouper, root, (OpRange){first, NULL}, owner);
        }
}

static Status run(Pass *pass, Op *root)
{
    Grouper grouper = {.pass = pass,
                       .func = dialect_named(pass->ctx, str("func")),
                       .glue = dialect_named(pass->ctx, str("glue")),
                       .ml_program = dialect_named(pass->ctx, str("ml_program"))};
    OpVec functions = {0};
    for_each_nested_op_post(op, root)
        if (op_is_bundled(op, "func.func") && !is_grouped_function(op) &&
            !map_get(&grouper.traced, op))
            vec_push(pass->scratch, &functions, op);
        else if (op_has(op, TRAIT_TRACES_INDICES))
            trace_indices(&grouper, op);
    for_each_item(function, &functions)
        group_regions(&grouper, root, *function, NULL);
    return true;
}

const PassInfo pass_group_by_dialect = {
    .name = "group-by-dialect",
    .other_name = "tf-group-by-dialect",
    .title = "GroupByDialectPass",
    .summary = "Outline each run of ops of one dialect into a function",
    .anchor = "builtin.module",
    .run = run,
};
