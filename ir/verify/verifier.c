/* verifier.c: walk the IR and check its structure, its scopes and its symbol tables.
 *
 * Each op that is isolated from above is a unit: units are checked apart, maybe in parallel, and
 * each reports its first error. One walk does all the work for valid IR. It only notes that some
 * operand is out of scope; a second walk finds the error that MLIR would report first. A large
 * region goes on in shared_region.c.
 *
 * A valid unit keeps a list of its ops that name symbols, so the table around it needs no walk to
 * check those, then or after a pass that left the unit alone. */
#include "ir/verify/verifier.h"
#include "ir/ops/definition.h"
#include "ir/ops/footprint.h"
#include "ir/ops/verbatim.h"
#include "ir/support/buffer.h"
#include "ir/support/limits.h"
#include "ir/support/parallel.h"
#include "ir/verify/scope_check.h"
#include "ir/verify/symbol_check.h"
#include "ir/verify/unit.h"
#include "ir/verify/work.h"

/* The isolated ops directly inside one op, cut into runs that share a Verifier. */
typedef struct Batches {
    OpVec ops;
    size_t count, depth;
    bool trusting;
} Batches;

enum { BATCHES_PER_THREAD = 32, FEWEST_OPS_TO_FETCH = 16 };
enum { OPS_BEFORE_SHARING = THRESHOLD(4000, 4) };

static Status verify_op(Unit *unit, Op *op, size_t depth);

static bool is_unit(const Op *op)
{
    return op->region_count && op_has(op, TRAIT_ISOLATED);
}

static Status run_stage(Verifier *verifier, Op *op, Stage stage)
{
    return !op->def->checks[stage].count || verify_declared(verifier, op, stage);
}

static bool is_in_scope(Unit *unit, const Value *value, const Op *user)
{
    const Block *home = value_block(value);
    const Op *definer = value_op(value);
    if (likely(home == user->block) && (!definer || op_is_before(definer, user)))
        return true;
    const Region *region = home ? home->region : NULL;
    const Op *place = region == user->block->region ? user : map_get(&unit->entered, region);
    return place && value_dominates_from(&unit->dominance, value, user, place);
}

static Status check_operands(Unit *unit, const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        const Value *value = op_operand(op, i);
        if (unlikely(!value))
            return op_plain_error(unit->verifier->ctx, op, "null operand found");
        if (op != unit->root && !is_in_scope(unit, value, op))
            unit->doubtful_scope = true;
    }
    return true;
}

static Status check_region_shapes(Context *ctx, const Op *op)
{
    for_each_region(region, op) {
        if (op_has(op, TRAIT_GRAPH_REGIONS) && region->first != region->last)
            return op_error(ctx, op, "expects graph region #%td to have 0 or 1 blocks",
                            region - op_region(op, 0));
        if (region->first && region->first->predecessors)
            return error_at(ctx, op->loc, "entry block of region may not have predecessors");
    }
    return true;
}

static Status check_known(Context *ctx, const Op *op)
{
    const Dialect *dialect = op->def->dialect;
    if (!dialect->registered)
        return ctx->shared->allow_unregistered_dialects ||
               op_error(ctx, op,
                        "created with unregistered dialect. If this is intended, please use "
                        "--allow-unregistered-dialect");
    return trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS) || op_is_verbatim(op) ||
           op_plain_error(ctx, op,
                          "unregistered operation '%s' found in dialect ('%s') that does not allow "
                          "unknown operations",
                          op_name(op), dialect->name->data);
}

static Status check_block_end(Context *ctx, const Block *block)
{
    const Op *last = block->last;
    for (size_t i = 0; i < block_successor_count(block); i++)
        if (op_successor(last, i)->region != block->region)
            return op_error(ctx, last, "branching to block of a different region");
    if (!block_needs_terminator(block) || (last && op_might_have(last, TRAIT_TERMINATOR)))
        return true;
    if (!last)
        return error_at(ctx, block_parent(block)->loc, "empty block: expect at least a terminator");
    Buffer text = buffer_growing(scratch_open(ctx));
    put_op_for_message(ctx, &text, last);
    op_plain_error(ctx, last, "block with no terminator, has %s", buffer_text(&text).data);
    scratch_close(text.arena);
    return false;
}

void add_contents(Contents *sum, const Contents *part)
{
    sum->op_count += part->op_count;
    sum->defining_op_count += part->defining_op_count;
    sum->entry_arguments += part->entry_arguments;
    sum->other_arguments += part->other_arguments;
    sum->may_hold_alias |= part->may_hold_alias;
}

static void count_arguments(Unit *unit, const Block *block)
{
    Contents *contents = &unit->contents;
    *(block_is_entry(block) ? &contents->entry_arguments : &contents->other_arguments) +=
        written_arguments(block).count;
    contents->may_hold_alias |= values_may_hold_alias(block_arguments(block));
}

/* This comes after the op's checks, which may add an attribute. */
static void note_aliases(Unit *unit, const Op *op)
{
    if (!unit->contents.may_hold_alias && term_flags_seen(unit->verifier->ctx) & TERM_HAS_ALIAS)
        unit->contents.may_hold_alias = op_may_bring_alias(op);
}

static ALWAYS_INLINED Status verify_in_block(Unit *unit, Level *level, Op *op)
{
    if (unlikely(op->successor_count && op->next))
        return op_plain_error(unit->verifier->ctx, op,
                              "operation with block successors must terminate its parent block");
    unit->contents.op_count++;
    unit->contents.defining_op_count += op->result_count != 0;
    if (unlikely(is_unit(op) || op->def->checks[STAGE_SYMBOLS].count))
        vec_push(unit->dominance.arena, &unit->symbol_users, op);
    if (!is_unit(op))
        return verify_op(unit, op, level->depth);
    if (unit->trusting && op_verified(op))
        add_contents(&unit->contents, &op_verified(op)->contents);
    else
        vec_push(unit->dominance.arena, &level->units, op);
    return check_operands(unit, op);
}

Status verify_ops(Unit *unit, Level *level, Place *at, const Op *end)
{
    for (; at->block; *at = start_of(at->block->next)) {
        for (Op *op = at->op; op; op = op_step(op)) {
            if (unlikely(op == end || unit->checked_count >= level->pause)) {
                at->op = op;
                return true;
            }
            if (!verify_in_block(unit, level, op))
                return false;
        }
        if (at->block->arguments.count)
            count_arguments(unit, at->block);
        if (!check_block_end(unit->verifier->ctx, at->block))
            return false;
    }
    return true;
}

/* Nothing tells a region's size before it is walked, so a large one shows by the work so far. */
static Status verify_region(Unit *unit, Level *level, const Region *region)
{
    Place at = start_of(region->first);
    level->pause = unit->checked_count + OPS_BEFORE_SHARING;
    if (!verify_ops(unit, level, &at, NULL))
        return false;
    level->pause = SIZE_MAX;
    return !at.block || verify_rest_on_threads(unit, level, at) ||
           verify_ops(unit, level, &at, NULL);
}

/* `old` is used again if it is large enough. */
static Verified *keep_users(Context *ctx, const OpVec *users, Verified *old)
{
    Verified *kept = old && old->count >= users->count
                         ? old
                         : arena_alloc(ctx->ir, sizeof *kept + users->count * sizeof(Op *));
    kept->count = users->count;
    for (size_t i = 0; i < users->count; i++)
        kept->items[i] = users->items[i];
    return kept;
}

static Status verify_unit(Verifier *verifier, Op *root, bool trusting, size_t depth)
{
    Unit unit = {verifier, root, .trusting = trusting};
    Region *body = is_unit(root) ? op_region(root, 0) : &(Region){0};
    Verified *old = body->verified;
    body->verified = NULL;
    Verifier outer = *verifier;
    verifier->notes = (Map){0};
    verifier->notes_arena = unit.dominance.arena = scratch_open(verifier->ctx);
    bool valid = verify_op(&unit, root, depth) &&
                 (!unit.doubtful_scope || check_dominance(&unit.dominance, root));
    if (valid && body->op) {
        body->verified = keep_users(verifier->ctx, &unit.symbol_users, old);
        body->verified->contents = unit.contents;
        if (unit.contents.op_count >= FEWEST_OPS_TO_FETCH && !op_has(root, TRAIT_SYMBOL_TABLE))
            footprint_record(verifier->ctx, root);
    }
    scratch_close(unit.dominance.arena);
    *verifier = outer;
    return valid;
}

static Status verify_run(Verifier *verifier, const Batches *batches, size_t index)
{
    bool valid = true;
    size_t end = batches->ops.count * (index + 1) / batches->count;
    for (size_t i = batches->ops.count * index / batches->count; i < end; i++) {
        footprint_fetch(batches->ops.items[i]);
        valid &= verify_unit(verifier, batches->ops.items[i], batches->trusting, batches->depth);
    }
    return valid;
}

static Status verify_batch(Context *ctx, void *batches, size_t index)
{
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    bool valid = verify_run(&verifier, batches, index);
    scratch_close(verifier.scratch);
    return valid;
}

static Status verify_units(Unit *unit, const Op *parent, const Level *level)
{
    Context *ctx = unit->verifier->ctx;
    size_t work = work_to_share(ctx, parent, level->units.items, level->units.count);
    size_t width = parallel_width(ctx, level->units.count, work);
    Batches batches = {level->units, width > 1 ? width * BATCHES_PER_THREAD : 1, level->depth,
                       unit->trusting};
    return width > 1 ? parallel_for(ctx, batches.count, work, verify_batch, &batches)
                     : verify_run(unit->verifier, &batches, 0);
}

/* The users from `first` on are inside the op. An op of unknown syntax may be a table too. */
static Status settle_symbols(Unit *unit, const Op *op, uint32_t first)
{
    OpVec *users = &unit->symbol_users;
    uint32_t count = users->count - first;
    if (op_has(op, TRAIT_SYMBOL_TABLE) || op_is_verbatim(op))
        users->count = first;
    return !op_has(op, TRAIT_SYMBOL_TABLE) ||
           check_symbol_table(unit->verifier, op, count ? users->items + first : NULL, count);
}

void note_entered(Unit *unit, const Op *op, bool entered)
{
    if (op != unit->root)
        map_put(unit->dominance.arena, &unit->entered, op->block->region, entered ? op : NULL);
}

static Status verify_regions(Unit *unit, Op *op, size_t depth)
{
    Context *ctx = unit->verifier->ctx;
    if (depth >= LIMIT_NESTING)
        return error_at(ctx, op->loc, "regions exceed the nesting limit of %d", LIMIT_NESTING);
    if (!check_region_shapes(ctx, op))
        return false;
    Level level = {.depth = depth + 1};
    uint32_t first_user = unit->symbol_users.count;
    note_entered(unit, op, true);
    for_each_region(region, op)
        if (!verify_region(unit, &level, region))
            return false;
    note_entered(unit, op, false);
    if (level.units.count && !verify_units(unit, op, &level))
        return false;
    for_each_item(inner, &level.units)
        add_contents(&unit->contents, &op_verified(*inner)->contents);
    if (unit->doubtful_scope && is_unit(op) && !check_isolation(ctx, op))
        return false;
    return settle_symbols(unit, op, first_user);
}

static Status verify_op(Unit *unit, Op *op, size_t depth)
{
    Verifier *verifier = unit->verifier;
    const OpDef *def = op->def;
    verifier->ctx->blame = op->loc;
    unit->checked_count++;
    if (!check_operands(unit, op) || (def->registered && !run_stage(verifier, op, STAGE_OP)))
        return false;
    if (op->region_count && !verify_regions(unit, op, depth))
        return false;
    if (!(def->registered ? run_stage(verifier, op, STAGE_REGIONS)
                          : check_known(verifier->ctx, op)))
        return false;
    note_aliases(unit, op);
    return true;
}

static Status verify_root(Context *ctx, Op *root, bool trusting)
{
    size_t depth = 0;
    for (const Op *outer = op_parent(root); outer; outer = op_parent(outer))
        depth++;
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    bool valid = verify_unit(&verifier, root, trusting, depth);
    scratch_close(verifier.scratch);
    return valid;
}

Status verify(Context *ctx, Op *root)
{
    return verify_root(ctx, root, false);
}

UNWINDS static void verify_or_unwind(Context *ctx, void *op)
{
    if (!verify(ctx, op))
        context_unwind(ctx);
}

bool verifies(Context *ctx, Op *op)
{
    size_t failed_allocations = ctx->failed_allocations;
    bool valid = protect_quietly(ctx, verify_or_unwind, op);
    if (ctx->failed_allocations != failed_allocations)
        fail_out_of_memory(ctx);
    return valid;
}

Status verify_changed(Context *ctx, Op *root)
{
    return verify_root(ctx, root, true);
}

void verifier_forget(Op *op, const Op *root)
{
    for (; op && op != root; op = op_parent(op))
        if (op->region_count)
            op_region(op, 0)->verified = NULL;
}
