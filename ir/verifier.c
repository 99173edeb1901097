/* verifier.c: walk the IR and check its structure, its scopes and its symbol tables.
 *
 * Each op that is isolated from above is a unit: units are checked apart, maybe side by side, and
 * each reports its first error. One walk does all the work for valid IR. It only notes that some
 * operand is out of scope; a second walk finds the error that MLIR would report first. */
#include "ir/verifier.h"
#include "ir/buffer.h"
#include "ir/definition.h"
#include "ir/dominance.h"
#include "ir/hook.h"
#include "ir/limits.h"
#include "ir/parallel.h"
#include "ir/scope_check.h"
#include "ir/verbatim.h"

typedef struct Unit {
    Verifier *verifier;
    Op *root;
    Dominance dominance;
    Map entered; /* for each region around the op being checked, the op there that holds it */
    bool shallow;
    bool doubtful_scope;
    bool has_symbol_users;
} Unit;

/* The isolated ops directly inside one op, cut into runs that share a Verifier. */
typedef struct Batches {
    OpVec ops;
    size_t count, depth;
    bool *has_symbol_users;
} Batches;

enum { BATCHES_PER_THREAD = 8 };

static bool verify_op(Unit *unit, Op *op, size_t depth);

static bool is_unit(const Op *op)
{
    return op->region_count && op_has(op, TRAIT_ISOLATED);
}

static bool run_stage(Verifier *verifier, Op *op, Stage stage)
{
    bool valid = verify_declared(verifier, op, stage);
    arena_reset(verifier->scratch);
    return valid;
}

static bool check_operands(Unit *unit, const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        const Value *value = op_operand(op, i);
        if (unlikely(!value))
            return op_plain_error(unit->verifier->ctx, op, "null operand found");
        const Op *definer = value_op(value);
        if (op == unit->root ||
            (value_block(value) == op->block && (!definer || op_is_before(definer, op))))
            continue;
        const Region *home = value_block(value) ? value_block(value)->region : NULL;
        const Op *place = home == op->block->region ? op : map_get(&unit->entered, home);
        if (!place || !value_dominates_from(&unit->dominance, value, op, place))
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
        if (unlikely(op->successor_count && op->next))
            return op_plain_error(
                ctx, op, "operation with block successors must terminate its parent block");
        if (!is_unit(op)) {
            if (!verify_op(unit, op, depth))
                return false;
        } else if (!check_operands(unit, op)) {
            return false;
        } else if (!unit->shallow) {
            vec_push(unit->dominance.arena, units, op);
        }
    }
    return check_block_end(ctx, block);
}

static bool verify_unit(Verifier *verifier, Unit *unit, size_t depth)
{
    unit->verifier = verifier;
    Verifier outer = *verifier;
    verifier->notes = (Map){0};
    verifier->notes_arena = unit->dominance.arena = scratch_open(verifier->ctx);
    bool valid = verify_op(unit, unit->root, depth) &&
                 (!unit->doubtful_scope || check_dominance(&unit->dominance, unit->root));
    scratch_close(unit->dominance.arena);
    *verifier = outer;
    return valid;
}

static bool verify_run(Verifier *verifier, const Batches *batches, size_t index)
{
    bool valid = true;
    size_t end = batches->ops.count * (index + 1) / batches->count;
    for (size_t i = batches->ops.count * index / batches->count; i < end; i++) {
        Unit unit = {.root = batches->ops.items[i]};
        valid &= verify_unit(verifier, &unit, batches->depth);
        batches->has_symbol_users[i] = unit.has_symbol_users;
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

/* Records in `batches` which units have ops that name symbols. */
static bool verify_units(Unit *unit, const Op *parent, Batches *batches)
{
    Context *ctx = unit->verifier->ctx;
    size_t work = parent->block ? 0 : module_work(ctx);
    size_t width = parallel_width(ctx, batches->ops.count, work);
    batches->count = width > 1 ? width * BATCHES_PER_THREAD : 1;
    batches->has_symbol_users = arena_array(unit->dominance.arena, bool, batches->ops.count);
    bool valid = width > 1 ? parallel_for(ctx, batches->count, work, verify_batch, batches)
                           : verify_run(unit->verifier, batches, 0);
    for (size_t i = 0; i < batches->ops.count; i++)
        unit->has_symbol_users |= batches->has_symbol_users[i];
    return valid;
}

static bool check_unique_names(Verifier *verifier, const Op *table)
{
    Context *ctx = verifier->ctx;
    if (table->region_count != 1 || !region_has_one_block(op_region(table, 0)))
        return op_error(ctx, table, "Operations with a 'SymbolTable' must have exactly one %s",
                        table->region_count != 1 ? "region" : "block");
    for_each_op(op, op_region(table, 0)->first) {
        Attr name = symbol_name(op);
        const Op *first = name ? symbols_find(verifier->symbols, table, name) : op;
        if (first != op)
            return op_plain_error(ctx, op, "redefinition of symbol named '%s'", name->data) ||
                   note_at(ctx, first->loc, "see existing symbol definition here");
    }
    return true;
}

/* Units that are known to have no symbol users are not entered. */
static bool check_symbol_users(Verifier *verifier, const Op *table, const Batches *units)
{
    size_t next_unit = 0;
    for (Op *op = walk_next(table, table); op;) {
        if (op->def->checks[STAGE_SYMBOLS].count && !run_stage(verifier, op, STAGE_SYMBOLS))
            return false;
        /* An op of unknown syntax may be a table too. */
        bool skip = op_has(op, TRAIT_SYMBOL_TABLE) || op_is_verbatim(op);
        if (next_unit < units->ops.count && op == units->ops.items[next_unit])
            skip |= !units->has_symbol_users[next_unit++];
        op = skip ? walk_skip(op, table) : walk_next(op, table);
    }
    return true;
}

/* A unit attribute such as `dialect.marker` puts a table under the rules of that dialect. */
static bool check_markers(Verifier *verifier, const Op *table)
{
    for (size_t i = 0; i < dictionary_count(table->attributes); i++) {
        NamedAttr entry = dictionary_at(table->attributes, i);
        const char *dot = strchr(entry.name->data, '.');
        if (!dot || !attr_is(entry.value, ATTR_UNIT))
            continue;
        const Dialect *dialect = dialect_named(verifier->ctx, str_between(entry.name->data, dot));
        const TraitUse *check = dialect_trait(dialect, TRAIT_CHECKS_MARKED_TABLES);
        if (check && !check->arguments[0].hook->verify(verifier, (Op *)table))
            return false;
    }
    return true;
}

static bool verify_table(Verifier *verifier, const Op *table, const Batches *units)
{
    Symbols symbols = {.arena = scratch_open(verifier->ctx)};
    verifier->symbols = &symbols;
    bool valid = check_unique_names(verifier, table) && check_markers(verifier, table) &&
                 check_symbol_users(verifier, table, units);
    verifier->symbols = NULL;
    scratch_close(symbols.arena);
    return valid;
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
    Batches units = {.depth = depth + 1};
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
    return !op_has(op, TRAIT_SYMBOL_TABLE) || verify_table(unit->verifier, op, &units);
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
    if (!def->registered)
        return check_known(verifier->ctx, op);
    unit->has_symbol_users |= def->checks[STAGE_SYMBOLS].count != 0;
    return !def->checks[STAGE_REGIONS].count || run_stage(verifier, op, STAGE_REGIONS);
}

static bool verify_root(Context *ctx, Op *root, bool shallow)
{
    size_t depth = 0;
    for (const Op *outer = op_parent(root); outer; outer = op_parent(outer))
        depth++;
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    bool valid = verify_unit(&verifier, &(Unit){.root = root, .shallow = shallow}, depth);
    scratch_close(verifier.scratch);
    return valid;
}

bool verify(Context *ctx, Op *root)
{
    return verify_root(ctx, root, false);
}

bool verify_shallow(Context *ctx, Op *root)
{
    return verify_root(ctx, root, true);
}
