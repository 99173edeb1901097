/* seams.c: keep what has replaced each value, and put casts where old and new values meet.
 *
 * As in MLIR, a cast goes right after the value that it takes, so later casts come first. One that
 * a rule needs has the location of the op that is being converted. */
#include "passes/analysis/equivalence.h"
#include "passes/rewrite/converter.h"

enum { LIMIT_REPLACEMENT_DEPTH = 200 };

static void erase(Converter *c, Op *op)
{
    if (c->ctx->shared->may_recycle_ops && is_recyclable(op))
        vec_push(c->arena, &c->erased, op);
    op_erase(op);
}

/* Casts */

static Op *cast_create(Converter *c, Loc loc, Values from, Types to)
{
    if (!c->cast)
        c->cast = bundled_op(c->ctx, "builtin.unrealized_conversion_cast");
    return op_create(c->ctx, &(OpSpec){c->cast, loc, from, .results = to});
}

static Op *cast_before(Converter *c, Block *block, Op *next, Op *cast)
{
    op_insert(cast, block, next);
    vec_push(c->seam_arena, &c->seams.casts, cast);
    return cast;
}

static Op *cast_after(Converter *c, const Value *value, Op *cast)
{
    Block *block = value_block(value);
    return cast_before(c, block, value_op(value) ? value_op(value)->next : block->first, cast);
}

/* The last of them to be defined, if they all lie in one block; otherwise NULL. */
static const Value *last_defined(Values values)
{
    const Value *last = values.count ? values_at(values, 0) : NULL;
    for (size_t i = 1; i < values.count; i++) {
        const Value *value = values_at(values, i);
        if (value_block(value) != value_block(last))
            return NULL;
        if (value_op(value) && (!value_op(last) || op_is_before(value_op(last), value_op(value))))
            last = value;
    }
    return last && value_block(last) ? last : NULL;
}

void drop_unused_casts(Converter *c, size_t kept)
{
    OpVec *casts = &c->seams.casts;
    for (size_t i = casts->count; i-- > kept;)
        if (!op_is_erased(casts->items[i]) && !is_retired(casts->items[i]) &&
            !op_has_uses(casts->items[i]))
            erase(c, casts->items[i]);
}

/* Replacing */

Op *holder_of(Converter *c, Values values)
{
    Arena *ir = c->ctx->ir;
    c->ctx->ir = c->seam_arena;
    Op *holder = cast_create(c, LOC_NONE, values, (Types){0});
    c->ctx->ir = ir;
    return holder;
}

static Op *replacement_of(const Converter *c, const Value *value)
{
    return map_get(&c->seams.replacements, value);
}

bool is_replaced(const Converter *c, const Value *value)
{
    return replacement_of(c, value);
}

static bool keeps_type(const Value *old, Values values)
{
    return values.count == 1 && values_at(values, 0)->type == old->type;
}

/* Follows the replacements that keep the type. Returns the holder of one that does not, or NULL. */
static Op *skip_same_types(const Converter *c, Value **value)
{
    Op *holder;
    while ((holder = replacement_of(c, *value)) && keeps_type(*value, op_operands(holder)))
        *value = op_operand(holder, 0);
    return holder;
}

Value *current_value(const Converter *c, Value *value)
{
    skip_same_types(c, &value);
    return value;
}

/* A fold could not read an op that has lost its regions. */
static bool stays_in_sight(const Converter *c, const Value *old)
{
    return c->pass->folds_others && value_op(old) && !value_op(old)->region_count;
}

void converter_replace_value(Converter *c, Value *old, Values values)
{
    Value *same = keeps_type(old, values) ? current_value(c, values_at(values, 0)) : NULL;
    if (!old->uses || same == old || is_replaced(c, old))
        return;
    if (same && !stays_in_sight(c, old)) {
        value_replace_uses(old, same);
        return;
    }
    map_put(c->seam_arena, &c->seams.replacements, old,
            holder_of(c, same ? values_listed(same) : values));
    vec_push(c->seam_arena, &c->seams.replaced, old);
}

void converter_erase(Converter *c, Op *op)
{
    bool is_needed = false;
    for (size_t i = 0; i < op->result_count && !is_needed; i++)
        is_needed = is_replaced(c, op_result(op, i));
    if (!is_needed || op->successor_count) {
        erase(c, op);
        return;
    }
    Block *block = op->block;
    for_each_region(region, op)
        while (region->last)
            block_erase(region->last);
    op_detach(op);
    op->block = block;
    vec_push(c->seam_arena, &c->seams.retired, op);
}

/* Looking up */

static const Op *cast_early(Converter *c, Value *value)
{
    Op **cast = (Op **)map_slot(c->seam_arena, &c->seams.early_casts, value);
    if (!*cast || op_is_erased(*cast) || is_retired(*cast))
        *cast = cast_after(
            c, value,
            cast_create(c, c->ctx->blame, values_listed(value), converted_type(c, value->type)));
    return *cast;
}

static bool is_in_parts(Converter *c, const Value *old, const Op *holder)
{
    return old->is_argument &&
           !values_have_types(op_operands(holder), converted_type(c, old->type));
}

/* An argument that has been cut into parts is put together when it is first needed. */
static Value *packed(Converter *c, Value *old, Op *holder)
{
    Op *cast = cast_create(c, c->ctx->blame, op_operands(holder), (Types){&old->type, 1});
    cast_after(c, holder->operand_count ? op_operand(holder, 0) : old, cast);
    vec_push(c->seam_arena, &c->seams.packings, cast);
    op_erase(holder);
    map_put(c->seam_arena, &c->seams.replacements, old, holder_of(c, op_results(cast)));
    return op_result(cast, 0);
}

Values converted_value(Converter *c, Value **value)
{
    Op *holder = skip_same_types(c, value);
    if (holder && is_in_parts(c, *value, holder)) {
        *value = packed(c, *value, holder);
    } else if (holder) {
        for (size_t i = 0; i < holder->operand_count; i++)
            use_set(&holder->operands[i], current_value(c, op_operand(holder, i)));
        return op_operands(holder);
    }
    if (type_stays(c, (*value)->type))
        return values_array(value, 1);
    return converted_type(c, (*value)->type).count ? op_results(cast_early(c, *value))
                                                   : (Values){0};
}

void cast_operands(Converter *c, const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (!type_stays(c, op_operand(op, i)->type))
            converted_value(c, &(Value *){op_operand(op, i)});
}

/* Closing */

/* The values that the holder's have come to, through all further replacements. False if one has
 * been erased, or if they lead in a circle. */
static bool append_final(Converter *c, const Op *holder, ValueVec *values, unsigned depth)
{
    for (size_t i = 0; i < holder->operand_count; i++) {
        Value *value = op_operand(holder, i);
        const Op *next = value ? replacement_of(c, value) : NULL;
        if (!value || depth == LIMIT_REPLACEMENT_DEPTH ||
            (next && !append_final(c, next, values, depth + 1)))
            return false;
        if (!next)
            vec_push(c->seam_arena, values, value);
    }
    return true;
}

UNWINDS static void fail_to_cast(const Converter *c, const Value *old)
{
    fail_at(c->ctx, value_loc(old),
            "the rules replace this value in a way that leaves no place for a cast");
}

static void cast_for_each_user(Converter *c, Value *old, Values values)
{
    while (old->uses) {
        Op *user = old->uses->owner;
        if (!user->block)
            fail_to_cast(c, old);
        Op *cast = cast_create(c, value_loc(old), values, (Types){&old->type, 1});
        use_set(old->uses, op_result(cast_before(c, user->block, user, cast), 0));
    }
}

/* Casts of the same values to other types form a chain, as in MLIR. NULL if it lacks the type. */
static Op *cast_in_chain(Op *last, Type type)
{
    for (unsigned i = 0; last && i < LIMIT_REPLACEMENT_DEPTH; i++, last = previous_cast(last))
        if (last->result_count == 1 && op_result(last, 0)->type == type)
            return last;
    return NULL;
}

/* One cast serves all users if there is a plain place for it. `chains` has the latest cast of each
 * single value, which also serves other old values that have become the same. */
static void cast_for_users(Converter *c, Map *chains, Value *old, Values values)
{
    const Value *last = last_defined(values);
    if (!last) {
        cast_for_each_user(c, old, values);
        return;
    }
    Op *latest = values.count == 1 ? map_get(chains, last) : NULL;
    Op *cast = cast_in_chain(latest, old->type);
    if (!cast) {
        cast = cast_create(c, value_loc(old), latest ? op_results(latest) : values,
                           (Types){&old->type, 1});
        cast_after(c, latest ? op_result(latest, 0) : last, cast);
        if (values.count == 1)
            map_put(c->seam_arena, chains, last, cast);
        if (is_in_parts(c, old, cast))
            vec_push(c->seam_arena, &c->seams.packings, cast);
    }
    value_replace_uses(old, op_result(cast, 0));
}

/* Leaves in `replaced` the values whose types change. */
static void replace_same_types(Converter *c)
{
    size_t kept = 0;
    for_each_item(old, &c->seams.replaced) {
        Op *holder = replacement_of(c, *old);
        if (keeps_type(*old, op_operands(holder))) {
            value_replace_uses(*old, current_value(c, *old));
            op_erase(holder);
        } else {
            c->seams.replaced.items[kept++] = *old;
        }
    }
    c->seams.replaced.count = (uint32_t)kept;
}

static void replace_other_types(Converter *c)
{
    const ValueVec *replaced = &c->seams.replaced;
    ValueVec *finals = arena_array(c->seam_arena, ValueVec, replaced->count);
    Map chains = {0};
    for (size_t i = 0; i < replaced->count; i++)
        if (replaced->items[i]->uses &&
            !append_final(c, replacement_of(c, replaced->items[i]), &finals[i], 0))
            fail_to_cast(c, replaced->items[i]);
    for_each_item(old, replaced)
        op_erase(replacement_of(c, *old));
    for (size_t i = 0; i < replaced->count; i++)
        if (replaced->items[i]->uses)
            cast_for_users(c, &chains, replaced->items[i], values_of(&finals[i]));
}

/* A cast that only undoes those before it gives way to the values that they started from. */
static void bypass_round_trip(Converter *c, Op *cast)
{
    Types types = values_types(c->seam_arena, op_results(cast));
    const Op *first = cast;
    for (unsigned i = 0; first && i < LIMIT_REPLACEMENT_DEPTH; i++) {
        if (values_have_types(op_operands(first), types)) {
            for (size_t k = 0; k < cast->result_count; k++)
                if (op_operand(first, k) != op_result(cast, k))
                    value_replace_uses(op_result(cast, k), op_operand(first, k));
            return;
        }
        first = previous_cast(first);
    }
}

/* An early cast may use a cast that is made later, so unused ones go in two sweeps. */
void close_seams(Converter *c)
{
    for_each_item(op, &c->seams.retired) {
        (*op)->block = NULL;
        erase(c, *op);
    }
    drop_unused_casts(c, 0);
    replace_same_types(c);
    replace_other_types(c);
    for_each_item(cast, &c->seams.casts)
        if (!op_is_erased(*cast))
            bypass_round_trip(c, *cast);
    drop_unused_casts(c, 0);
    drop_unused_casts(c, 0);
    c->seams = (Seams){.casts = c->seams.casts, .packings = c->seams.packings};
}
