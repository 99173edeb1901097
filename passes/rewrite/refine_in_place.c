/* refine_in_place.c: refine every function of a module where it stands, until nothing gains.
 *
 * No function is copied and no op is folded: constants are only deduced, for the declarations of
 * ops to read. Casts and signatures wait for the end, so until then the IR depends on a guess
 * only in its types, and a wrong guess at those of a loop is undone from the list of gains. */
#include "ir/traits/refinement.h"
#include "passes/rewrite/refine.h"
#include <inttypes.h>

UNWINDS static void sweep_region(Refiner *r, Region *region, size_t fresh_from);

/* Functions */

UNWINDS static void sweep_function(Refiner *r, Op *function)
{
    bool is_current = map_get(&r->current, function);
    if (r->depth > MOST_DEPTH || (is_current && map_get(&r->swept, function)) ||
        !map_add(r->arena, &r->active, function))
        return;
    map_add(r->arena, &r->swept, function);
    map_add(r->arena, &r->current, function);
    sweep_region(r, op_region(function, 0), is_current ? r->gains.count : SIZE_MAX);
    map_remove(&r->active, function);
}

static Op *function_around(const Value *value)
{
    Op *op = value->is_argument ? block_parent(value_block(value)) : op_parent(value_op(value));
    while (op && !op_has(op, TRAIT_FUNCTION))
        op = op_parent(op);
    return op;
}

static void undo_gains(Refiner *r, size_t kept)
{
    while (r->gains.count > kept) {
        Gain gain = vec_pop(&r->gains);
        if (gain.old)
            gain.value->type = gain.old;
        else
            map_remove(&r->deduced, gain.value);
        Op *function = function_around(gain.value);
        if (function)
            map_remove(&r->current, function);
    }
}

/* The one op that leaves the region, or NULL. */
static Op *exit_of(const Region *region)
{
    return region_has_one_block(region) ? region->first->last : NULL;
}

/* Feeds */

typedef struct Feed {
    Region *region;
    Datum *sources; /* a value or a type for each argument */
} Feed;
typedef Vec(Feed) Feeds;

static size_t mentions_of(const Refiner *r, const Op *function)
{
    const Callable *callable = call_graph_find(r->graph, function);
    return callable && callable->hidden ? callable->mentions : SIZE_MAX;
}

/* The pairs of a region and its sources that `feed` gives, without those that do not fit. */
static Feeds feeds_in(Refiner *r, Datum pairs)
{
    Feeds feeds = {0};
    for (size_t i = 0; pairs.kind == DATUM_LIST && i < pairs.count; i++) {
        Datum pair = pairs.items[i];
        if (pair.kind != DATUM_LIST || pair.count != 2 || pair.items[0].kind != DATUM_REGION)
            continue;
        Region *region = pair.items[0].region;
        Datum sources = pair.items[1];
        if (region->first && sources.kind == DATUM_LIST &&
            sources.count == region->first->arguments.count)
            vec_push(r->arena, &feeds,
                     (Feed){region, arena_copy(r->arena, sources.items,
                                               sources.count * sizeof *sources.items)});
    }
    return feeds;
}

static void feed_arguments(Refiner *r, const Feed *feed)
{
    size_t before = r->gains.count;
    Values arguments = block_arguments(feed->region->first);
    for (size_t i = 0; i < arguments.count; i++)
        pass_on(r, feed->sources[i], values_at(arguments, i));
    if (r->gains.count != before)
        map_remove(&r->current, feed->region->op);
}

/* A function that others may call too keeps its arguments. */
UNWINDS static void enter_regions(Refiner *r, Op *op, Feeds feeds, size_t fresh_from)
{
    for_each_item(feed, &feeds) {
        Op *owner = feed->region->op;
        if (owner == op || mentions_of(r, owner) == 1)
            feed_arguments(r, feed);
        if (owner != op && op_has(owner, TRAIT_FUNCTION))
            sweep_function(r, owner);
    }
    for_each_region(region, op)
        sweep_region(r, region, fresh_from);
}

/* Loops. The last region that is fed gives the next values. The type of a result holds for its
 * value in every round. */

static Type next_type(Refiner *r, const Op *loop, Feeds feeds, size_t index)
{
    const Op *exit = exit_of(vec_last(&feeds).region);
    if (!exit || index >= exit->operand_count || index >= loop->result_count)
        return NULL;
    Type type = op_operand(exit, index)->type;
    Type both = type_refined(r->ctx, type, op_result(loop, index)->type);
    return both ? both : type;
}

/* Weakens the sources to what the next values bear out. Says whether the arguments claim no more.
 */
static bool widen_sources(Refiner *r, const Op *loop, Feeds feeds, const Types *declared)
{
    bool holds = true;
    for (size_t k = 0; k < feeds.count; k++)
        for (size_t i = 0; i < declared[k].count; i++) {
            Feed *feed = &feeds.items[k];
            Type wider =
                type_common(r->ctx, datum_type(feed->sources[i]), next_type(r, loop, feeds, i));
            Type allowed = more_precise(r, declared[k].items[i], wider);
            Type assumed = block_argument(feed->region->first, i)->type;
            holds &= assumed == (allowed ? allowed : declared[k].items[i]);
            feed->sources[i] = datum_attr(wider);
        }
    return holds;
}

UNWINDS static void enter_loop(Refiner *r, Op *loop, Feeds feeds, size_t fresh_from)
{
    size_t kept = r->gains.count;
    Types *declared = arena_array(r->arena, Types, feeds.count);
    for (size_t k = 0; k < feeds.count; k++) {
        Feed *feed = &feeds.items[k];
        declared[k] = values_types(r->arena, block_arguments(feed->region->first));
        /* A constant holds only in the first round. */
        for (size_t i = 0; i < declared[k].count; i++)
            feed->sources[i] = datum_attr(datum_type(feed->sources[i]));
    }
    for (int guess = 0; guess < MOST_GUESSES && r->budget > 0; guess++) {
        int64_t visits = r->visits;
        enter_regions(r, loop, feeds, fresh_from);
        if (widen_sources(r, loop, feeds, declared))
            return;
        r->budget -= r->visits - visits;
        undo_gains(r, kept);
    }
    for_each_item(feed, &feeds)
        memset(feed->sources, 0, feed->region->first->arguments.count * sizeof *feed->sources);
    enter_regions(r, loop, feeds, fresh_from);
}

/* Calls */

static bool calls_agree(Refiner *r, const Callable *callee, Values given)
{
    for_each_item(call, &callee->calls) {
        if (!has_role(r, *call, ROLE_REFINE))
            return false;
        for (size_t i = 0; i < given.count; i++)
            if (values_at(call_arguments(*call), i)->type != values_at(given, i)->type)
                return false;
    }
    return true;
}

/* The last of a function's calls speaks for them all. */
static void feed_callee(Refiner *r, const Op *call, const Callable *callee)
{
    Values given = call_arguments(call);
    if (!callable_has_only_known_calls(callee) || vec_last(&callee->calls) != call ||
        !calls_agree(r, callee, given))
        return;
    Feed feed = {op_region(callee->op, 0), arena_array(r->rewriter.scratch, Datum, given.count)};
    for (size_t i = 0; i < given.count; i++)
        feed.sources[i] = callee->calls.count == 1 ? datum_value(values_at(given, i))
                                                   : datum_attr(values_at(given, i)->type);
    feed_arguments(r, &feed);
}

static void take_results(Refiner *r, Op *call, const Callable *callee)
{
    Op *exit = exit_of(op_region(callee->op, 0));
    Types declared = function_results(function_type(callee->op));
    bool may_gain = has_role(r, call, ROLE_REFINE) || !map_get(&r->frozen, callee);
    for (size_t i = 0; may_gain && i < call->result_count && i < declared.count; i++)
        if (exit && i < exit->operand_count)
            pass_on(r, datum_value(op_operand(exit, i)), op_result(call, i));
        else
            refine_value(r, op_result(call, i), declared.items[i]);
}

/* The sweep */

static void refine_op(Refiner *r, Op *op)
{
    Datum sources = role_of(r, op, ROLE_FORWARD);
    for (size_t i = 0; sources.kind == DATUM_LIST && i < sources.count && i < op->result_count; i++)
        pass_on(r, sources.items[i], op_result(op, i));
    commute_deduced(r, op);
    refine_by_declaration(r, op);
    if (!sources.kind)
        deduce_by_folds(r, op);
}

/* What follows from an op's operands alone is known already if nothing has gained since there were
 * `fresh_from` gains. Rules may look anywhere, so they are always tried. */
UNWINDS static void visit(Refiner *r, Op *op, size_t fresh_from)
{
    const Callable *callee = op_has(op, TRAIT_CALL) ? call_graph_callee(r->graph, op) : NULL;
    if (callee) {
        feed_callee(r, op, callee);
        sweep_function(r, callee->op);
        take_results(r, op, callee);
    }
    if (op->region_count || op_mentions_symbols(op)) {
        Feeds feeds = feeds_in(r, role_of(r, op, ROLE_FEED));
        if (feeds.count && has_role(r, op, ROLE_LOOP))
            enter_loop(r, op, feeds, fresh_from);
        else
            enter_regions(r, op, feeds, fresh_from);
    }
    const RuleVec *rules = &rules_for(r->ctx, r->options->rules, op->def)->rewrites;
    bool is_stale = r->gains.count != fresh_from;
    if (!op->result_count || (!is_stale && !rules->count) || !has_role(r, op, ROLE_REFINE))
        return;
    if (is_stale)
        refine_op(r, op);
    if (rules->count) {
        attempt_start(&r->attempt, op, &r->environment);
        apply_first(&r->attempt, rules);
    }
}

static void sweep_region(Refiner *r, Region *region, size_t fresh_from)
{
    r->depth++;
    for_each_block(block, region)
        for_each_op_safe(op, block) {
            arena_reset(r->rewriter.scratch);
            r->ctx->blame = op->loc;
            r->visits++;
            if (!op_has(op, TRAIT_SYMBOL))
                visit(r, op, fresh_from);
        }
    r->depth--;
}

UNWINDS static bool sweep_module(Refiner *r)
{
    size_t before = r->gains.count;
    r->swept = (Map){0};
    for_each_item(callable, &r->graph->all)
        sweep_function(r, (*callable)->op);
    return r->gains.count != before;
}

/* A function keeps its results if an op that needs exact types names it, unless that is a call
 * which can follow its one exit. */
static void find_frozen(Refiner *r)
{
    for_each_nested_op(op, r->graph->root) {
        if (!op_mentions_symbols(op) || has_role(r, op, ROLE_REFINE))
            continue;
        CallableVec named = {0};
        call_graph_references(r->graph, r->rewriter.scratch, op, &named);
        for_each_item(function, &named)
            if (!op_has(op, TRAIT_CALL) || *function != call_graph_callee(r->graph, op) ||
                !exit_of(op_region((*function)->op, 0)))
                map_add(r->arena, &r->frozen, *function);
    }
}

/* What the module itself feeds is the user's word, so it holds for a public function too. */
static Status feed_entries(Refiner *r)
{
    Op *module = r->graph->root;
    Datum given = role_of(r, module, ROLE_FEED);
    if (attr_is(datum_as_attr(given), ATTR_STRING))
        return error_at(r->ctx, module->loc, "%s", given.attr->data);
    Feeds feeds = feeds_in(r, given);
    for_each_item(feed, &feeds) {
        const Callable *function = call_graph_find(r->graph, feed->region->op);
        if (!function || function->mentions)
            return error_at(r->ctx, feed->region->op->loc,
                            "only a function that no op names can be given new argument types");
        feed_arguments(r, feed);
    }
    return true;
}

Status refine_in_place(Refiner *r, Datum sweeps)
{
    int64_t most;
    if (!datum_as_int(sweeps, &most) || sweeps.kind == DATUM_BOOL)
        return true;
    r->in_place = true;
    find_frozen(r);
    if (!feed_entries(r))
        return false;
    bool has_settled = false;
    for (int64_t i = 0; i < most && !has_settled; i++)
        has_settled = !sweep_module(r);
    settle_gains(r);
    return has_settled ||
           error_at(r->ctx, r->graph->root->loc,
                    "shape inference pass did not reach convergence after %" PRId64, most);
}
