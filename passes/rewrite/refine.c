/* refine.c: carry precise types through the ops and regions of a function, in one sweep.
 *
 * Each op gets the types that its declaration infers, and then the pass's rules, which may compute
 * sizes. A loop is first assumed to keep the types that it starts with. Its body may fold on that
 * assumption, so if it proves wrong, the sweep starts again on a copy that was set aside. */
#include "passes/rewrite/refine.h"
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "ir/traits/inference.h"
#include "ir/traits/refinement.h"
#include "ir/verify/verifier.h"
#include "language/op_class.h"

enum {
    MOST_REGIONS = 64,
    MOST_REWRITES = 10000, /* without moving past an op that was there before */
};

Datum role_of(Refiner *r, const Op *op, RoleKind kind)
{
    const PassDef *pass = r->options->pass;
    for (size_t i = pass->roles.count; i-- > 0;) {
        const Role *role = &pass->roles.items[i];
        if (role->kind != kind || !op_class_has(role->ops, op->def))
            continue;
        Eval eval = {r->ctx, r->rewriter.scratch, op, .symbols = r->environment.symbols,
                     .options = r->environment.options};
        return role->guard ? expr_eval(&eval, role->guard) : datum_bool(true);
    }
    return NO_DATUM;
}

bool has_role(Refiner *r, const Op *op, RoleKind kind)
{
    return datum_holds(role_of(r, op, kind));
}

/* Asking an op with very many regions at each use of a value would take quadratic time. */
static bool has_plain_flow(const Op *op)
{
    if (!op_has(op, TRAIT_ENTERS) || op->region_count > MOST_REGIONS)
        return false;
    for_each_region(region, op)
        if (region->first != region->last)
            return false;
    return op_has_flow(op);
}

/* Values */

static bool span_holds(Span span, const Use *use)
{
    return use_index(use) - span.first < span.count;
}

static bool is_entry_operand(Refiner *r, const Use *use)
{
    FlowEdges edges = flow_entry_edges(r->ctx, r->rewriter.scratch, use->owner, NULL);
    for_each_item(edge, &edges)
        if (span_holds(edge->operands, use))
            return true;
    return false;
}

/* Whether the sweep has yet to pass this operand on, and will then cast it if need be. */
static bool is_passed_on(Refiner *r, const Use *use)
{
    const Op *user = use->owner, *parent = op_parent(user);
    if (map_get(&r->settled, user))
        return false;
    if (op_has(user, TRAIT_RETURN_LIKE) && op_has(parent, TRAIT_FUNCTION))
        return true;
    if (r->in_place)
        return false;
    if (callee_of(r, user))
        return true;
    if (op_leaves_region(user))
        return span_holds(yielded_operands(user), use) && has_plain_flow(parent);
    return has_plain_flow(user) && is_entry_operand(r, use);
}

bool accepts(Refiner *r, const Use *use)
{
    return has_role(r, use->owner, ROLE_REFINE) || is_passed_on(r, use);
}

static bool is_worth_refining(Refiner *r, const Value *value)
{
    for_each_use(use, value)
        if (accepts(r, use))
            return true;
    return !value->uses;
}

const Dialect *casting_dialect(const Refiner *r)
{
    for_each_item(role, &r->options->pass->roles)
        if (role->ops->dialect && dialect_trait(role->ops->dialect, TRAIT_CAST_OP))
            return role->ops->dialect;
    return NULL;
}

static Value *make_cast(Refiner *r, Value *value, Type type)
{
    const Dialect *dialect = casting_dialect(r);
    if (dialect && dialect_can_cast(dialect, value->type, type))
        return rewriter_dialect_cast(&r->rewriter, dialect, value_loc(value), value, type);
    return op_result(rewriter_build(&r->rewriter, "builtin.unrealized_conversion_cast",
                                    value_loc(value), values_listed(value), (Types){&type, 1},
                                    NULL),
                     0);
}

void fit_operand(Refiner *r, Use *use, Type type)
{
    if (use->value->type == type)
        return;
    rewriter_before(&r->rewriter, use->owner);
    rewriter_set_operand(&r->rewriter, use, make_cast(r, use->value, type));
}

Type more_precise(Refiner *r, Type old, Type type)
{
    bool may_change = type && type != old && (old->kind == TYPE_TENSOR || old->kind == TYPE_TUPLE);
    Type refined = may_change ? type_refined(r->ctx, old, type) : NULL;
    return refined != old ? refined : NULL;
}

void cast_back(Refiner *r, Value *value, Type old)
{
    if (value->is_argument)
        rewriter_at_start(&r->rewriter, value_block(value));
    else
        rewriter_after(&r->rewriter, value_op(value));
    Value *cast = NULL;
    /* The cast's own use goes to the front of the list, which the loop has passed. */
    for_each_use_safe(use, value)
        if (!accepts(r, use))
            use_set(use, cast = cast ? cast : make_cast(r, value, old));
}

void refine_value(Refiner *r, Value *value, Type type)
{
    Type old = value->type, refined = more_precise(r, old, type);
    if (!refined)
        return;
    value->type = refined;
    if (r->in_place) {
        vec_push(r->arena, &r->gains, (Gain){value, old});
        return;
    }
    r->rewriter.changed = true;
    cast_back(r, value, old);
}

/* Results that would only be cast back are left alone, unless the op needs the new types. */
bool refine_results(Refiner *r, Op *op, Types types)
{
    bool gains = false, is_worth = false;
    for (size_t i = 0; i < types.count && !is_worth; i++)
        if (more_precise(r, op_result(op, i)->type, types.items[i])) {
            gains = true;
            is_worth = r->in_place || is_worth_refining(r, op_result(op, i));
        }
    if (!gains || (!is_worth && is_well_formed(r->ctx, op)))
        return false;
    for (size_t i = 0; i < types.count; i++)
        refine_value(r, op_result(op, i), types.items[i]);
    return true;
}

bool afford_copy(Refiner *r, const Op *op)
{
    for (const Op *inner = op; inner && r->budget >= 0; inner = walk_next(inner, op))
        r->budget -= 1 + inner->operand_count / 4;
    return r->budget >= 0;
}

/* Edges */

static Op *last_op(const Region *region)
{
    return region_has_one_block(region) ? region->first->last : NULL;
}

static bool returns_from_each(const Op *op, const Region *first, size_t count)
{
    for_each_region(region, op)
        if (!last_op(region) || (region >= first && last_op(region)->operand_count != count))
            return false;
    return true;
}

static bool is_loop(Refiner *r, const Op *op)
{
    if (!has_role(r, op, ROLE_LOOP) || op->operand_count != op->result_count ||
        !returns_from_each(op, op_region(op, op->region_count - 1), op->result_count))
        return false;
    for_each_region(region, op)
        if (region->first->arguments.count != op->result_count)
            return false;
    return true;
}

static bool is_choice(Refiner *r, const Op *op)
{
    return has_role(r, op, ROLE_CHOICE) &&
           returns_from_each(op, op_region(op, 0), op->result_count);
}

/* Values flow from the op itself or from the terminator of a region, which is `source`. */
static FlowEdges edges_from(Refiner *r, Op *op, Op *source)
{
    Arena *arena = r->rewriter.scratch;
    FlowEdges edges = {0};
    if (!source || (op_has(op, TRAIT_ENTERS) && source != op && !op_leaves_region(source)))
        return edges;
    if (op_has(op, TRAIT_ENTERS))
        return source == op ? flow_entry_edges(r->ctx, arena, op, NULL)
                            : flow_exit_edges(r->ctx, arena, source, NULL);
    Span all = {0, op->result_count};
    bool loops = has_role(r, op, ROLE_LOOP);
    if (loops ? source != op && source != last_op(op_region(op, op->region_count - 1))
              : source == op)
        return edges;
    for (Region *region = op_region(op, 0); loops && region != op_region(op, op->region_count);
         region++)
        vec_push(arena, &edges, (FlowEdge){source, region, all, block_arguments(region->first), 0});
    vec_push(arena, &edges, (FlowEdge){source, NULL, all, op_results(op), 0});
    return edges;
}

static FlowEdges all_edges(Refiner *r, Op *op)
{
    FlowEdges edges = edges_from(r, op, op);
    for_each_region(region, op) {
        FlowEdges more = edges_from(r, op, last_op(region));
        for_each_item(edge, &more)
            vec_push(r->rewriter.scratch, &edges, *edge);
    }
    return edges;
}

/* What the values that reach each input of one region, or the results, have in common. */
typedef struct Arrivals {
    Type *types; /* NULL until some have come */
} Arrivals;

static size_t region_index(const Op *op, const Region *target)
{
    return (size_t)(target - op_region(op, 0));
}

static void arrive(Refiner *r, Arrivals *arrivals, const FlowEdge *edge)
{
    bool is_first = !arrivals->types;
    if (is_first)
        arrivals->types = arena_array(r->arena, Type, edge->inputs.count + 1);
    for (size_t i = 0; i < edge->inputs.count; i++) {
        Type type = flow_operand(edge, i)->value->type;
        arrivals->types[i] = is_first ? type : type_common(r->ctx, arrivals->types[i], type);
    }
}

static void refine_inputs(Refiner *r, Values inputs, Arrivals arrivals)
{
    for (size_t i = 0; arrivals.types && i < inputs.count; i++)
        refine_value(r, values_at(inputs, i), arrivals.types[i]);
}

/* Whether an input now claims more than is known of a value that reaches it. */
static bool is_overstated(Refiner *r, const FlowEdge *edge, Types declared)
{
    for (size_t i = 0; i < edge->inputs.count; i++) {
        Type input = values_at(edge->inputs, i)->type, given = flow_operand(edge, i)->value->type;
        Type allowed = more_precise(r, declared.items[i], given);
        if (input != declared.items[i] &&
            (!allowed || type_refined(r->ctx, allowed, input) != allowed))
            return true;
    }
    return false;
}

/* Ops with edges */

typedef struct Flow {
    Op *op;
    Arrivals *arrivals; /* for each region; they keep what earlier guesses have shown */
    Types *declared;    /* for each region, the types that its inputs had */
} Flow;

static void send_to_regions(Refiner *r, Flow *flow, Op *source)
{
    FlowEdges edges = edges_from(r, flow->op, source);
    for_each_item(edge, &edges)
        if (edge->target)
            arrive(r, &flow->arrivals[region_index(flow->op, edge->target)], edge);
}

/* Whether some input of a region would gain from what has reached it. */
static bool has_guess(Refiner *r, const Flow *flow)
{
    for (size_t k = 0; k < flow->op->region_count; k++)
        for (size_t i = 0; flow->arrivals[k].types && i < flow->declared[k].count; i++)
            if (more_precise(r, flow->declared[k].items[i], flow->arrivals[k].types[i]))
                return true;
    return false;
}

/* Sweeps each region with the types that have reached it so far. Says whether those hold for all
 * that reaches it in the end. */
static bool try_guess(Refiner *r, Flow *flow)
{
    Op *op = flow->op;
    for_each_region(region, op) {
        refine_inputs(r, flow_inputs(r->ctx, op, region), flow->arrivals[region_index(op, region)]);
        refine_region(r, region);
        send_to_regions(r, flow, last_op(region));
    }
    FlowEdges edges = all_edges(r, op);
    for_each_item(edge, &edges)
        if (edge->target && is_overstated(r, edge, flow->declared[region_index(op, edge->target)]))
            return false;
    return true;
}

static void restore_regions(Refiner *r, Op *op, Op *backup)
{
    for (size_t k = 0; k < op->region_count; k++) {
        if (op_region(op, k)->first)
            rewriter_erase_block(&r->rewriter, op_region(op, k)->first);
        region_move_blocks(op_region(backup, k), op_region(op, k), NULL);
    }
}

/* False, with the regions as they were, if no guess has held. */
static bool refine_by_guessing(Refiner *r, Op *op)
{
    Flow flow = {op, arena_array(r->arena, Arrivals, op->region_count),
                 arena_array(r->arena, Types, op->region_count)};
    for_each_region(region, op)
        flow.declared[region_index(op, region)] =
            values_types(r->arena, flow_inputs(r->ctx, op, region));
    send_to_regions(r, &flow, op);
    bool holds = false;
    for (int i = 0; !holds && i < MOST_GUESSES && has_guess(r, &flow) && afford_copy(r, op); i++) {
        Op *backup = op_clone(r->ctx, op, r->rewriter.scratch, &(Map){0});
        if (!(holds = try_guess(r, &flow)))
            restore_regions(r, op, backup);
        op_erase(backup);
    }
    return holds;
}

/* An op that takes no more precise operands wants the same types at both ends of an edge. */
static void fit_edge(Refiner *r, const Op *op, const FlowEdge *edge)
{
    if (has_role(r, op, ROLE_REFINE))
        return;
    for (size_t i = 0; i < edge->inputs.count; i++)
        fit_operand(r, flow_operand(edge, i), values_at(edge->inputs, i)->type);
}

/* An operand that goes both to a region and to the results is fitted to the region first. */
static void settle_edges(Refiner *r, Op *op)
{
    FlowEdges edges = all_edges(r, op);
    Arrivals results = {0};
    for_each_item(edge, &edges) {
        map_add(r->arena, &r->settled, edge->source);
        if (edge->target)
            fit_edge(r, op, edge);
    }
    for_each_item(edge, &edges)
        if (!edge->target)
            arrive(r, &results, edge);
    refine_inputs(r, flow_inputs(r->ctx, op, NULL), results);
    for_each_item(edge, &edges)
        if (!edge->target)
            fit_edge(r, op, edge);
}

/* The sweep */

/* Says whether edges, and not the declaration, give the types of the op's results. */
static bool refine_regions(Refiner *r, Op *op)
{
    bool has_edges =
        op_has(op, TRAIT_ENTERS) ? has_plain_flow(op) : is_loop(r, op) || is_choice(r, op);
    if (!has_edges || !refine_by_guessing(r, op))
        for_each_region(region, op)
            refine_region(r, region);
    if (has_edges)
        settle_edges(r, op);
    return has_edges;
}

/* The elements of a dialect's type may have subtypes. */
static bool may_gain(const Op *op)
{
    for (size_t i = 0; i < op->result_count; i++) {
        Type type = op_result(op, i)->type;
        if (type->kind == TYPE_TUPLE ||
            (type->kind == TYPE_TENSOR &&
             (!type_has_static_shape(type) || term_def(type_element(type)))))
            return true;
    }
    return false;
}

void refine_by_declaration(Refiner *r, Op *op)
{
    Eval eval = {r->ctx, r->rewriter.scratch, op, .deduced = &r->deduced};
    if (may_gain(op))
        refine_results(r, op, infer_result_types(&eval));
}

/* The regions and the callee of an op are entered once, however often rules change it. */
static void propagate(Refiner *r, Op *op)
{
    Op *callee = callee_of(r, op);
    if ((callee || op->region_count) && !map_add(r->arena, &r->settled, op))
        return;
    if (callee)
        refine_call(r, op, callee);
    else if (op_has(op, TRAIT_SYMBOL) || (op->region_count && refine_regions(r, op)))
        return;
    else
        refine_by_declaration(r, op);
}

static const Rule *apply_rules(Refiner *r, Op *op)
{
    if (op_is_masked(op))
        return NULL;
    attempt_start(&r->attempt, op, &r->environment);
    const OpRules *own = rules_for(r->ctx, r->options->rules, op->def);
    const Rule *rule = apply_first(&r->attempt, &own->folds);
    if (!rule)
        rule =
            apply_first(&r->attempt, &rules_for(r->ctx, rules_of_dialects(r->ctx), op->def)->folds);
    return rule ? rule : apply_first(&r->attempt, &own->rewrites);
}

/* What a rule makes stands before its root, so the sweep goes back to that. */
static void refine_block(Refiner *r, Block *block)
{
    size_t rewrites = 0;
    const Op *ahead = NULL; /* the op that followed when `rewrites` was last 0 */
    for (Op *op = block->first; op;) {
        if (!rewrites || op == ahead) {
            rewrites = 0;
            ahead = op->next;
        }
        Op *previous = op->previous;
        arena_reset(r->rewriter.scratch);
        r->ctx->blame = op->loc;
        propagate(r, op);
        const Rule *rule = op_is_erased(op) ? NULL : apply_rules(r, op);
        if (rule && ++rewrites > MOST_REWRITES)
            fail_at(r->ctx, op->loc, "rules do not settle: '%s'", rule->name->data);
        if (rule || op_is_erased(op))
            op = previous && previous->block == block && !op_is_erased(previous) ? previous->next
                                                                                 : block->first;
        else
            op = op->next;
    }
}

void refine_region(Refiner *r, Region *region)
{
    r->depth++;
    for_each_block(block, region)
        refine_block(r, block);
    r->depth--;
}
