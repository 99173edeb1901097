/* inlining.c: inline affine ops, and into them, only where dimensions and symbols stay valid.
 *
 * At the top of a function every index is a symbol. In a loop, the same ops may compute neither. */
#include "passes/rewrite/inlining.h"
#include "dialects/affine/scope.h"
#include "ir/expr/hook.h"
#include "ir/ops/interface.h"
#include "ir/terms/affine.h"
#include "ir/traits/effect.h"

static bool allows_op(UNUSED Context *ctx, const Op *op, const Op *call, UNUSED bool copied)
{
    const Op *parent = op_parent(call);
    return op_declared_trait(parent, "AffineScope") || parent->def->dialect == op->def->dialect;
}

static bool is_access(const Op *op)
{
    return op_is_bundled(op, "affine.load") || op_is_bundled(op, "affine.store") ||
           op_is_bundled(op, "affine.vector_load") || op_is_bundled(op, "affine.vector_store");
}

static size_t dims_of(const Op *op)
{
    return affine_dim_count(op_attr(op, "map"));
}

/* As in MLIR, an access with a computed index prevents inlining, even if it would stay valid. */
static bool access_stays_valid(const RoleSearch *search, const Op *op)
{
    Values indices = op_values(op, "indices");
    for (size_t i = 0; i < indices.count; i++) {
        const Op *definer = value_op(values_at(indices, i));
        if ((definer && !op_constant(definer) && !is_dim_op(definer)) ||
            affine_role(search, values_at(indices, i)) < (i < dims_of(op) ? ROLE_DIM : ROLE_SYMBOL))
            return false;
    }
    return true;
}

static bool is_symbol_of_apply(const Use *use)
{
    return op_is_bundled(use->owner, "affine.apply") && use_index(use) >= dims_of(use->owner);
}

static bool op_stays_valid(const RoleSearch *search, const Op *op)
{
    if (is_access(op))
        return access_stays_valid(search, op);
    for (size_t i = 0; i < op->operand_count; i++)
        if (is_symbol_of_apply(&op->operands[i]) &&
            affine_role(search, op_operand(op, i)) == ROLE_DIM)
            return false;
    return !op_has(op, TRAIT_TRACES_INDICES);
}

static bool results_stay_valid(const RoleSearch *search, const Op *call, const Op *exit)
{
    for (size_t i = 0; i < call->result_count; i++)
        for_each_use(use, op_result(call, i))
            if (is_symbol_of_apply(use) && affine_role(search, op_operand(exit, i)) == ROLE_DIM)
                return false;
    return true;
}

/* Other effects would hide the loop's accesses from an analysis of its dependences. */
static bool has_only_affine_effects(Context *ctx, const Block *body)
{
    for_each_op(op, body) {
        bool only_inherits = op_has(op, TRAIT_RECURSIVE_EFFECTS) && !op->def->effects.count;
        if (!is_access(op) && (only_inherits || op_effects(ctx, op)))
            return false;
    }
    return true;
}

/* The callee has one block: an affine op allows no more, which the inliner has checked. */
static bool accepts_body(Context *ctx, const Op *call, const Op *callee, Verifier *caller)
{
    const Block *body = function_entry(callee);
    if (!has_only_affine_effects(ctx, body))
        return false;
    Arena *arena = scratch_open(ctx);
    Verifier verifier = {.ctx = ctx, .scratch = arena, .notes_arena = arena};
    RoleSearch search = {&verifier, callee, call_arguments(call), .caller = caller};
    bool valid = results_stay_valid(&search, call, body->last);
    for_each_nested_op(op, callee)
        valid = valid && op_stays_valid(&search, op);
    scratch_close(arena);
    return valid;
}

static const Inlining rules = {.accepts_body = accepts_body, .allows_op = allows_op};

const Hook affine_inlining_hooks[] = {
    {"affine.inlining", .inlining = &rules, .former_name = "affine_inlining"},
    {0},
};
