/* verifier.c: walk the IR and check its structure, its scopes and its symbol tables.
 *
 * Each op that is isolated from above is a unit: units are checked apart, maybe side by side, and
 * each reports its first error. One walk does all the work for valid IR. It only notes that some
 * operand is out of scope; a second walk finds the error that MLIR would report first.
 *
 * A valid unit keeps a list of its ops that name symbols, so the table around it needs no walk to
 * check those, then or after a pass that left the unit alone. */
#include "ir/verifier.h"
#include "ir/buffer.h"
#include "ir/definition.h"
#include "ir/dominance.h"
#include "ir/limits.h"
#include "ir/parallel.h"
#include "ir/scope_check.h"
#include "ir/symbol_check.h"
#include "ir/verbatim.h"

typedef struct Unit {
    Verifier *verifier;
    Op *root;
    Dominance dominance;
    Map entered; /* for each region around the op being checked, the op there that holds it */
    OpVec symbol_users; /* so far, and the units, which may hold more */
    bool trusting;
    bool doubtful_scope;
} Unit;

/* The isolated ops directly inside one op, cut into runs that share a Verifier. */
typedef struct Batches {
    OpVec ops;
    size_t count, depth;
    bool trusting;
} Batches;

enum { BATCHES_PER_THREAD = 32 };

static bool verify_op(Unit *unit, Op *op, size_t depth);

static bool is_unit(const Op *op)
{
    return op->region_count && op_has(op, TRAIT_ISOLATED);
}

static bool run_stage(Verifier *verifier, Op *op, Stage stage)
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

static bool check_operands(Unit *unit, const Op *op)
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

static bool check_region_shapes(Context *ctx, const Op *op)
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

static bool check_known(Context *ctx, const Op *op)
{
    const Dialect *dialect = op->def->dialect;
    if (!dialect->registered)
        return ctx->shared->allow_unregistered_dialects ||
               op_error(ctx, op,
                        "created with unregistered dialect. If this is intended, please use "
                        "--allow-unregistered-dialect");
    return trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS) ||
           op_plain_error(ctx, op,
                          "unregistered operation '%s' found in dialect ('%s') that does not allow "
                          "unknown operations",
                          op_name(op), dialect->name->data);
}

static bool check_block_end(Context *ctx, const Block *block)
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
    ctx->shared->services.print_op(ctx, &text, last);
    op_plain_error(ctx, last, "block with no terminator, has %s", buffer_text(&text).data);
    scratch_close(text.arena);
    return false;
}

/* Leaves the units in the block for later, in `units`. */
static bool verify_block(Unit *unit, Block *block, size_t depth, OpVec *units)
{
    Context *ctx = unit->verifier->ctx;
    for_each_op(op, block) {
        prefetch_ops_after(op);
        if (unlikely(op->successor_count && op->next))
            return op_plain_error(
                ctx, op, "operation with block successors must terminate its parent block");
        if (unlikely(is_unit(op) || op->def->checks[STAGE_SYMBOLS].count))
            vec_push(unit->dominance.arena, &unit->symbol_users, op);
        if (!is_unit(op)) {
            if (!verify_op(unit, op, depth))
                return false;
        } else if (!check_operands(unit, op)) {
            return false;
        } else if (!unit->trusting || !op_region(op, 0)->verified) {
            vec_push(unit->dominance.arena, units, op);
        }
    }
    return check_block_end(ctx, block);
}

/* `old` is used again if it is large enough. */
static SymbolUsers *keep_users(Context *ctx, const OpVec *users, SymbolUsers *old)
{
    SymbolUsers *kept = old && old->count >= users->count
                            ? old
                            : arena_alloc(ctx->ir, sizeof *kept + users->count * sizeof(Op *));
    kept->count = users->count;
    for (size_t i = 0; i < users->count; i++)
        kept->items[i] = users->items[i];
    return kept;
}

static bool verify_unit(Verifier *verifier, Unit *unit, size_t depth)
{
    Region *body = is_unit(unit->root) ? op_region(unit->root, 0) : &(Region){0};
    SymbolUsers *old = body->verified;
    body->verified = NULL;
    unit->verifier = verifier;
    Verifier outer = *verifier;
    verifier->notes = (Map){0};
    verifier->notes_arena = unit->dominance.arena = scratch_open(verifier->ctx);
    bool valid = verify_op(unit, unit->root, depth) &&
                 (!unit->doubtful_scope || check_dominance(&unit->dominance, unit->root));
    if (valid && body->op)
        body->verified = keep_users(verifier->ctx, &unit->symbol_users, old);
    scratch_close(unit->dominance.arena);
    *verifier = outer;
    return valid;
}

static bool verify_run(Verifier *verifier, const Batches *batches, size_t index)
{
    bool valid = true;
    size_t end = batches->ops.count * (index + 1) / batches->count;
    for (size_t i = batches->ops.count * index / batches->count; i < end; i++) {
        Unit unit = {.root = batches->ops.items[i], .trusting = batches->trusting};
        valid &= verify_unit(verifier, &unit, batches->depth);
    }
    return valid;
}

static bool verify_batch(Context *ctx, void *batches, size_t index)
{
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    bool valid = verify_run(&verifier, batches, index);
    scratch_close(verifier.scratch);
    return valid;
}

static bool verify_units(Unit *unit, const Op *parent, Batches *batches)
{
    Context *ctx = unit->verifier->ctx;
    size_t work = parent->block ? 0 : module_work(ctx);
    size_t width = parallel_width(ctx, batches->ops.count, work);
    batches->count = width > 1 ? width * BATCHES_PER_THREAD : 1;
    return width > 1 ? parallel_for(ctx, batches->count, work, verify_batch, batches)
                     : verify_run(unit->verifier, batches, 0);
}

/* The users from `first` on are inside the op. An op of unknown syntax may be a table too. */
static bool settle_symbols(Unit *unit, const Op *op, uint32_t first)
{
    OpVec *users = &unit->symbol_users;
    uint32_t count = users->count - first;
    if (op_has(op, TRAIT_SYMBOL_TABLE) || op_is_verbatim(op))
        users->count = first;
    return !op_has(op, TRAIT_SYMBOL_TABLE) ||
           check_symbol_table(unit->verifier, op, count ? users->items + first : NULL, count);
}

static void note_entered(Unit *unit, const Op *op, bool entered)
{
    if (op != unit->root)
        map_put(unit->dominance.arena, &unit->entered, op->block->region, entered ? op : NULL);
}

static bool verify_regions(Unit *unit, Op *op, size_t depth)
{
    Context *ctx = unit->verifier->ctx;
    if (depth >= LIMIT_NESTING)
        return error_at(ctx, op->loc, "regions exceed the nesting limit of %d", LIMIT_NESTING);
    if (!check_region_shapes(ctx, op))
        return false;
    Batches units = {.depth = depth + 1, .trusting = unit->trusting};
    uint32_t first_user = unit->symbol_users.count;
    note_entered(unit, op, true);
    for_each_region(region, op)
        for_each_block(block, region)
            if (!verify_block(unit, block, depth + 1, &units.ops))
                return false;
    note_entered(unit, op, false);
    if (units.ops.count && !verify_units(unit, op, &units))
        return false;
    if (unit->doubtful_scope && is_unit(op) && !check_isolation(ctx, op))
        return false;
    return settle_symbols(unit, op, first_user);
}

static bool verify_op(Unit *unit, Op *op, size_t depth)
{
    Verifier *verifier = unit->verifier;
    const OpDef *def = op->def;
    verifier->ctx->blame = op->loc;
    if (!check_operands(unit, op) || (def->registered && !run_stage(verifier, op, STAGE_OP)))
        return false;
    if (op->region_count && !verify_regions(unit, op, depth))
        return false;
    return def->registered ? run_stage(verifier, op, STAGE_REGIONS)
                           : check_known(verifier->ctx, op);
}

static bool verify_root(Context *ctx, Op *root, bool trusting)
{
    size_t depth = 0;
    for (const Op *outer = op_parent(root); outer; outer = op_parent(outer))
        depth++;
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    bool valid = verify_unit(&verifier, &(Unit){.root = root, .trusting = trusting}, depth);
    scratch_close(verifier.scratch);
    return valid;
}

bool verify(Context *ctx, Op *root)
{
    return verify_root(ctx, root, false);
}

bool verify_changed(Context *ctx, Op *root)
{
    return verify_root(ctx, root, true);
}

void verifier_forget(Op *op, const Op *root)
{
    for (; op && op != root; op = op_parent(op))
        if (op->region_count)
            op_region(op, 0)->verified = NULL;
}
