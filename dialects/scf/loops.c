/* loops.c: the rewrites of loops that count: scf.for, scf.parallel and scf.forall. */
#include "dialects/common/rewrite.h"
#include "ir/terms/constant.h"

/* A bound is a value, or a number in a property of scf.forall. */
typedef struct Bound {
    Value *value;
    int64_t number;
} Bound;

enum { LOWER, UPPER, STEP, BOUND_COUNT };

typedef struct Dimension {
    Bound bounds[BOUND_COUNT];
} Dimension;
typedef Vec(Dimension) Dimensions;

static const char *const number_names[] = {"staticLowerBound", "staticUpperBound", "staticStep"};

static Block *body_of(const Op *loop)
{
    return op_region(loop, 0)->first;
}

static size_t rank_of(const Op *loop)
{
    size_t shared = op_is(loop, "scf.parallel") ? 0 : loop->result_count;
    return body_of(loop)->arguments.count - shared;
}

/* The values that the results start as. */
static Values inits_of(const Op *loop)
{
    return values_from(op_operands(loop), loop->operand_count - loop->result_count);
}

/* All lower bounds come first among the operands, then the upper ones, then the steps. */
static Dimensions dimensions_of(Arena *arena, const Op *loop)
{
    uint32_t rank = (uint32_t)rank_of(loop);
    Dimensions dimensions = {arena_array(arena, Dimension, rank), rank, rank};
    bool has_numbers = op_is(loop, "scf.forall");
    for (size_t kind = LOWER, next = 0; kind < BOUND_COUNT; kind++) {
        Attr numbers = has_numbers ? op_attr(loop, number_names[kind]) : NULL;
        for (size_t i = 0; i < rank; i++) {
            int64_t number = numbers ? int_array_at(numbers, i) : DYNAMIC;
            Value *value = number == DYNAMIC ? op_operand(loop, next++) : NULL;
            dimensions.items[i].bounds[kind] = (Bound){value, number};
        }
    }
    return dimensions;
}

/* For a parallel loop. Its body is left as it is. */
static void set_dimensions(Rewriter *r, Op *loop, const Dimensions *dimensions)
{
    Context *ctx = r->ctx;
    ValueVec operands = {0};
    int64_t sizes[BOUND_COUNT + 1] = {[BOUND_COUNT] = loop->result_count};
    for (size_t kind = LOWER; kind < BOUND_COUNT; kind++) {
        IntVec numbers = {0};
        for_each_item(dimension, dimensions) {
            Bound bound = dimension->bounds[kind];
            vec_push(r->scratch, &numbers, bound.number);
            sizes[kind] += bound.value != NULL;
            if (bound.value)
                vec_push(r->scratch, &operands, bound.value);
        }
        if (op_is(loop, "scf.forall"))
            op_set_attr(ctx, loop, number_names[kind],
                        attr_int_array(ctx, common(ctx)->i64, ints_of(&numbers)));
    }
    values_append(r->scratch, &operands, inits_of(loop));
    op_set_attr(ctx, loop, "operandSegmentSizes",
                attr_int_array(ctx, common(ctx)->i32, (Ints){sizes, countof(sizes)}));
    set_operands(r, loop, values_of(&operands));
}

/* NULL unless it is a constant integer. */
static Attr integer_constant(const Value *value)
{
    Attr constant = value_constant(value);
    return attr_is(constant, ATTR_INTEGER) ? constant : NULL;
}

static Attr bound_constant(Context *ctx, Bound bound)
{
    return bound.value ? integer_constant(bound.value)
                       : attr_integer(ctx, common(ctx)->index, bound.number);
}

static Value *bound_value(Rewriter *r, Bound bound, Loc loc)
{
    return bound.value ? bound.value : build_integer(r, common(r->ctx)->index, bound.number, loc);
}

/* Trip counts */

typedef enum { TRIPS_UNKNOWN, TRIPS_NONE, TRIPS_ONE, TRIPS_SEVERAL } Trips;

/* `c`, if the upper bound is `lower + c` and that cannot wrap. */
static Attr added_to_lower(const Dimension *dimension, bool is_signed)
{
    enum { NO_SIGNED_WRAP = 1, NO_UNSIGNED_WRAP = 2 };
    const Value *upper = dimension->bounds[UPPER].value;
    const Op *sum = upper ? value_op(upper) : NULL;
    if (!op_is_bundled(sum, "arith.addi") || op_operand(sum, 0) != dimension->bounds[LOWER].value)
        return NULL;
    Attr overflow = op_attr(sum, "overflowFlags");
    int64_t wanted = is_signed ? NO_SIGNED_WRAP : NO_UNSIGNED_WRAP;
    bool exact = overflow && attr_int(overflow->children[0]) & wanted;
    return exact ? integer_constant(op_operand(sum, 1)) : NULL;
}

static bool is_positive(Integer a, bool is_signed)
{
    return !integer_is_zero(a) && !(is_signed && integer_is_negative(a));
}

static Trips count_trips(Rewriter *r, const Dimension *dimension, bool is_signed)
{
    const Bound *bounds = dimension->bounds;
    if (bounds[LOWER].value && bounds[LOWER].value == bounds[UPPER].value)
        return TRIPS_NONE;
    /* A step that is not positive is undefined, and MLIR takes it for a loop that does not run. */
    Attr step = bound_constant(r->ctx, bounds[STEP]);
    if (step && !is_positive(integer_of_attr(step), is_signed))
        return TRIPS_NONE;
    Attr lower = bound_constant(r->ctx, bounds[LOWER]),
         upper = bound_constant(r->ctx, bounds[UPPER]);
    if (!lower && (upper = added_to_lower(dimension, is_signed)))
        lower = attr_integer(r->ctx, attr_type(upper), 0);
    if (!lower || !upper)
        return TRIPS_UNKNOWN;
    Integer from = integer_of_attr(lower), to = integer_of_attr(upper);
    if (integer_compare(to, from, is_signed) <= 0)
        return TRIPS_NONE;
    if (!step)
        return TRIPS_UNKNOWN;
    Integer distance = integer_subtract(r->scratch, to, from);
    return integer_compare(distance, integer_of_attr(step), false) <= 0 ? TRIPS_ONE : TRIPS_SEVERAL;
}

/* scf.for */

static bool only_yields_outer_values(const Block *body)
{
    for (size_t i = 0; i < body->first->operand_count; i++)
        if (value_block(op_operand(body->first, i)) == body)
            return false;
    return body->first == body->last;
}

static bool simplify_short_loop(Rewriter *r, Op *loop)
{
    Trips trips =
        count_trips(r, dimensions_of(r->scratch, loop).items, !op_attr(loop, "unsignedCmp"));
    Block *body = body_of(loop);
    if (trips == TRIPS_NONE) {
        rewriter_replace(r, loop, inits_of(loop));
    } else if (trips == TRIPS_ONE) {
        ValueVec arguments = {0};
        vec_push(r->scratch, &arguments, op_operand(loop, LOWER));
        values_append(r->scratch, &arguments, inits_of(loop));
        replace_with_block(r, loop, body, values_of(&arguments));
    } else if (trips == TRIPS_SEVERAL && only_yields_outer_values(body)) {
        rewriter_replace(r, loop, values_slice(op_operands(body->last), 0, loop->result_count));
    }
    return op_is_erased(loop);
}

/* Tensors that lose static sizes on their way into a loop */

static bool is_as_static(Type source, Type result)
{
    if (!type_is_ranked(source) || !type_is_ranked(result) ||
        tensor_encoding(source) != tensor_encoding(result))
        return false;
    for (size_t i = 0; i < type_rank(source); i++)
        if (type_shape(source).items[i] == DYNAMIC && type_shape(result).items[i] != DYNAMIC)
            return false;
    return true;
}

/* The source of a cast that only forgets sizes, or NULL. */
static Value *before_cast(const Value *value)
{
    if (!op_is_bundled(value_op(value), "tensor.cast"))
        return NULL;
    Value *source = op_operand(value_op(value), 0);
    return source->type != value->type && is_as_static(source->type, value->type) ? source : NULL;
}

static Value *build_cast(Rewriter *r, Value *value, Type type, Loc loc)
{
    return build_value(r, "tensor.cast", values_listed(value), type, loc);
}

/* Whether the use is the `dest` of an op in the terminator of an scf.forall. */
static bool is_update(const Op *loop, const Use *use)
{
    const Op *op = use->owner;
    return op_parent(op) == body_of(loop)->last && op_value(op, "dest") == use->value;
}

/* Gives the argument another type, and its users a cast back to the old one. */
static void retype_argument(Rewriter *r, const Op *loop, Value *argument, Type type)
{
    Value *cast = build_cast(r, argument, argument->type, loop->loc);
    argument->type = type;
    for_each_use_safe(use, argument)
        if (use->owner != value_op(cast) && !is_update(loop, use))
            rewriter_set_operand(r, use, cast);
}

static bool choose_casts(Rewriter *r, const Op *loop, ValueVec *operands)
{
    bool any = false;
    for (size_t i = 0; i < loop->result_count; i++) {
        Value *source = before_cast(values_at(inits_of(loop), i));
        if (!source)
            continue;
        if (!any)
            values_append(r->scratch, operands, op_operands(loop));
        operands->items[operands->count - loop->result_count + i] = source;
        any = true;
    }
    return any;
}

static bool move_casts_into_loop(Rewriter *r, Op *old)
{
    ValueVec operands = {0}, results = {0};
    if (!choose_casts(r, old, &operands))
        return false;
    Values inits = values_from(values_of(&operands), operands.count - old->result_count);
    Op *loop = remake_op(r, old, values_of(&operands), values_types(r->scratch, inits));
    Op *first = body_of(loop)->first;
    values_append(r->scratch, &results, op_results(loop));
    for (size_t i = 0; i < loop->result_count; i++) {
        Type type = op_result(loop, i)->type, old_type = op_result(old, i)->type;
        if (type == old_type)
            continue;
        rewriter_before(r, first);
        retype_argument(r, loop, block_argument(body_of(loop), rank_of(loop) + i), type);
        rewriter_before(r, old);
        results.items[i] = build_cast(r, results.items[i], old_type, loop->loc);
    }
    rewriter_replace(r, old, values_of(&results));
    return true;
}

/* Parallel loops */

static bool fold_constant_bounds(Rewriter *r, Op *loop)
{
    Dimensions dimensions = dimensions_of(r->scratch, loop);
    bool changed = false;
    for_each_item(dimension, &dimensions)
        for (Bound *bound = dimension->bounds; bound < dimension->bounds + BOUND_COUNT; bound++) {
            Attr constant = bound->value ? bound_constant(r->ctx, *bound) : NULL;
            if (!constant || attr_int(constant) == DYNAMIC)
                continue;
            *bound = (Bound){NULL, attr_int(constant)};
            changed = true;
        }
    if (changed)
        set_dimensions(r, loop, &dimensions);
    return changed;
}

static OpVec updates_of(Arena *arena, const Op *loop, const Value *output)
{
    OpVec updates = {0};
    for_each_use(use, output)
        if (is_update(loop, use))
            vec_push(arena, &updates, use->owner);
    return updates;
}

/* An output that nothing writes, or that nothing reads after the loop, is replaced with its initial
 * value. */
static bool drop_idle_outputs(Rewriter *r, Op *loop)
{
    size_t rank = rank_of(loop), count = loop->result_count, bounds = loop->operand_count - count;
    bool *arguments = arena_array(r->scratch, bool, rank + count), *idle = arguments + rank;
    bool *operands = arena_array(r->scratch, bool, loop->operand_count);
    for (size_t i = 0; i < count; i++) {
        Value *output = block_argument(body_of(loop), rank + i);
        OpVec updates = updates_of(r->scratch, loop, output);
        if (updates.count && op_result(loop, i)->uses)
            continue;
        idle[i] = operands[bounds + i] = true;
        for_each_item(update, &updates)
            if (!op_is_erased(*update))
                rewriter_erase(r, *update);
        rewriter_replace_uses(r, output, op_operand(loop, bounds + i));
        rewriter_replace_uses(r, op_result(loop, i), op_operand(loop, bounds + i));
    }
    if (!memchr(idle, true, count))
        return false;
    block_erase_arguments(body_of(loop), arguments);
    rewriter_erase_operands(r, loop, operands);
    rewriter_erase_results(r, loop, idle);
    return true;
}

/* The one iteration's values are reduced with the initial ones. */
static void inline_reductions(Rewriter *r, Op *loop, const Op *reduce, Value **results)
{
    for (size_t i = 0; i < loop->result_count; i++) {
        Block *block = op_region(reduce, i)->first;
        Op *last = block->last;
        rewriter_inline_block(r, block, loop->block, loop,
                              values_listed(results[i], op_operand(reduce, i)));
        results[i] = op_operand(last, 0);
        rewriter_erase(r, last);
    }
}

/* Each parallel insertion becomes a plain one, into what the ones before it made. */
static void inline_updates(Rewriter *r, Op *loop, const Op *terminator, Value **results)
{
    size_t rank = rank_of(loop);
    for_each_op(update, op_region(terminator, 0)->first) {
        Value **result = &results[op_operand(update, 1)->index - rank];
        ValueVec operands = {0};
        values_append(r->scratch, &operands, op_operands(update));
        operands.items[1] = *result;
        OpSpec spec = {bundled_op(r->ctx, "tensor.insert_slice"),
                       loop->loc,
                       values_of(&operands),
                       {&(*result)->type, 1},
                       .properties = update->properties};
        *result = op_result(rewriter_create(r, &spec), 0);
    }
}

static bool has_known_updates(const Op *loop)
{
    if (op_is(loop, "scf.forall"))
        for_each_op(update, op_region(body_of(loop)->last, 0)->first)
            if (!op_is_bundled(update, "tensor.parallel_insert_slice"))
                return false;
    return true;
}

/* For a loop that runs once, and whose indices have been replaced. */
static void inline_iteration(Rewriter *r, Op *loop)
{
    Block *body = body_of(loop);
    ValueVec results = {0};
    values_append(r->scratch, &results, inits_of(loop));
    while (body->first != body->last)
        rewriter_move(r, body->first, loop->block, loop);
    if (op_is(loop, "scf.parallel"))
        inline_reductions(r, loop, body->last, results.items);
    else
        inline_updates(r, loop, body->last, results.items);
    for (size_t i = rank_of(loop); i < body->arguments.count; i++)
        rewriter_replace_uses(r, block_argument(body, i),
                              values_at(inits_of(loop), i - rank_of(loop)));
    rewriter_replace(r, loop, values_of(&results));
}

static bool fix_single_indices(Rewriter *r, Op *loop)
{
    Dimensions dimensions = dimensions_of(r->scratch, loop);
    bool changed = false;
    for (size_t i = 0; i < dimensions.count; i++) {
        Value *index = block_argument(body_of(loop), i);
        if (!index->uses || count_trips(r, &dimensions.items[i], true) != TRIPS_ONE)
            continue;
        rewriter_replace_uses(r, index,
                              bound_value(r, dimensions.items[i].bounds[LOWER], loop->loc));
        changed = true;
    }
    return changed;
}

/* Dimensions that are mapped to devices stay. */
static bool drop_short_dimensions(Rewriter *r, Op *loop)
{
    Attr mapping = op_is(loop, "scf.forall") ? op_attr(loop, "mapping") : NULL;
    if (mapping && mapping->count)
        return false;
    Dimensions dimensions = dimensions_of(r->scratch, loop), kept = {0};
    bool *dropped = arena_array(r->scratch, bool, body_of(loop)->arguments.count);
    for (size_t i = 0; i < dimensions.count; i++) {
        Trips trips = count_trips(r, &dimensions.items[i], true);
        if (trips == TRIPS_NONE) {
            rewriter_replace(r, loop, inits_of(loop));
            return true;
        }
        dropped[i] = trips == TRIPS_ONE;
        if (!dropped[i])
            vec_push(r->scratch, &kept, dimensions.items[i]);
    }
    if (kept.count ? kept.count == dimensions.count : !has_known_updates(loop))
        return false;
    fix_single_indices(r, loop);
    if (kept.count) {
        block_erase_arguments(body_of(loop), dropped);
        set_dimensions(r, loop, &kept);
    } else {
        inline_iteration(r, loop);
    }
    return true;
}

const Hook scf_loop_hooks[] = {
    {"scf.simplify_short_loop", .rewrite = simplify_short_loop},
    {"scf.move_casts_into_loop", .rewrite = move_casts_into_loop},
    {"scf.fold_constant_bounds", .rewrite = fold_constant_bounds},
    {"scf.drop_idle_outputs", .rewrite = drop_idle_outputs},
    {"scf.drop_short_dimensions", .rewrite = drop_short_dimensions},
    {"scf.fix_single_indices", .rewrite = fix_single_indices},
    {0},
};
