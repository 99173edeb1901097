/* rewrite.c: put the decisions into the IR, and give each op its buffer form.
 *
 * Copies go in first, as ops on tensors. Then each value takes the type of its buffer, with a
 * conversion wherever it meets an op that keeps its tensors. The rules then see ops that have
 * buffers in the place of their tensors, and replace them by valid ones. */
#include "ir/verify/verifier.h"
#include "passes/bufferize/model.h"
#include "passes/rewrite/attempt.h"
#include <stdlib.h>

typedef struct Step {
    Op *op;
    const Place *place; /* NULL for a new op */
    uint64_t order;
} Step;

typedef struct Rewrite {
    Model *model;
    Bufferizer *bufferizer;
    Rewriter rewriter;
    RuleEnvironment environment;
    Attempt attempt;
    Table explained;
    OpVec made;
    Vec(Step) steps; /* the ops that get a buffer form, inner ones first */
    uint32_t time;   /* of the next step */
    OpVec wrappers;  /* the to_tensor ops of the input */
} Rewrite;

static bool apply_rules(Rewrite *w, Op *op)
{
    const OpRules *rules = rules_for(w->rewriter.ctx, w->bufferizer->pass->rules, op->def);
    w->rewriter.ctx->blame = op->loc;
    w->made.count = 0;
    attempt_start(&w->attempt, op, &w->environment);
    bool applied =
        apply_first(&w->attempt, &rules->folds) || apply_first(&w->attempt, &rules->rewrites);
    arena_reset(w->rewriter.scratch);
    return applied;
}

/* What a mask or a list of insertions needs goes before the op that holds them. */
static void insert_before_user(Rewriter *r, Op *user)
{
    while (op_has(op_parent(user), TRAIT_RESTRICTS_OPS))
        user = op_parent(user);
    rewriter_before(r, user);
}

static void insert_after_definition(Rewriter *r, const Value *value)
{
    Op *op = value_op(value);
    if (op)
        rewriter_after(r, op);
    else
        rewriter_at_start(r, value_block(value));
}

static Value *convert(Rewriter *r, const char *name, Value *value, Type type, Loc loc)
{
    return op_result(rewriter_build(r, name, loc, values_listed(value), (Types){&type, 1}, NULL),
                     0);
}

/* Copies */

static void add_step(Rewrite *w, Op *op, const Place *place)
{
    vec_push(w->model->arena, &w->steps,
             (Step){op, place, (uint64_t)w->time << 32 | w->steps.count});
}

static int compare_steps(const void *a, const void *b)
{
    uint64_t first = ((const Step *)a)->order, second = ((const Step *)b)->order;
    return (first > second) - (first < second);
}

/* For a copy whose elements are not needed: a rule at once turns it into an allocation. */
static Op *without_elements(Rewrite *w, Op *copy)
{
    Context *ctx = w->rewriter.ctx;
    Type type = op_result(copy, 0)->type;
    Loc loc = copy->loc;
    op_set_attr(ctx, copy, "sizes_only", common(ctx)->unit);
    if (!apply_rules(w, copy))
        return copy;
    Op *last = w->made.count ? vec_pop(&w->made) : NULL;
    if (!last || last->result_count != 1 || op_result(last, 0)->type != type)
        fail_at(ctx, loc, "this needs a new tensor, and no rule makes one");
    for_each_item(op, &w->made)
        if (has_tensors(*op))
            add_step(w, *op, NULL);
    return last;
}

static Value *make_copy(Rewrite *w, const Access *access, Tensor *original)
{
    Context *ctx = w->rewriter.ctx;
    Value *value = original->value;
    Loc loc = access->place->op->loc;
    if (!type_is_ranked(value->type))
        fail_at(ctx, loc, "this needs a copy of an unranked tensor, which cannot be made");
    Attr sizes = attr_int_array(ctx, common(ctx)->i32, (Ints){(int64_t[]){0, 1, 0}, 3});
    Attr entries = dictionary_with(ctx, NULL, attr_string(ctx, str("operandSegmentSizes")), sizes);
    Op *copy = rewriter_build(&w->rewriter, "bufferization.alloc_tensor", loc, values_listed(value),
                              (Types){&value->type, 1}, entries);
    if (!access->reads || access->tensor->is_undefined)
        copy = without_elements(w, copy);
    add_step(w, copy, NULL);
    Tensor *tensor = tensor_of(w->model, op_result(copy, 0));
    tensor->buffer = plain_buffer(ctx, original->buffer);
    vec_push(w->model->arena, &w->model->tensors, tensor);
    return tensor->value;
}

static void insert_copies(Rewrite *w, const Place *place, Map *copied_results)
{
    const Access *view = NULL;
    w->time = place->enter;
    for_each_item(item, &place->accesses) {
        const Access *access = *item;
        if (sees_copied_result(access))
            use_set(access->use, map_get(copied_results, access->tensor));
        view = copies_result(access) ? access : view;
        if (!place->takes_part || !access->is_copied || copies_result(access))
            continue;
        insert_before_user(&w->rewriter, place->op);
        use_set(access->use, make_copy(w, access, tensor_of(w->model, access->use->value)));
    }
    w->time = place->leave;
    if (place->takes_part && op_is_bundled(place->op, "bufferization.to_tensor"))
        vec_push(w->model->arena, &w->wrappers, place->op);
    else if (place->takes_part && has_tensors(place->op))
        add_step(w, place->op, place);
    if (view) {
        rewriter_after(&w->rewriter, place->op);
        map_put(w->model->arena, copied_results, view->alias, make_copy(w, view, view->alias));
    }
}

/* The seams with ops that keep their tensors */

static bool is_return(const Op *op)
{
    return op_has(op, TRAIT_RETURN_LIKE) && op_has(op_parent(op), TRAIT_FUNCTION);
}

static bool stays_tensor(const Tensor *tensor)
{
    const Place *place = tensor->place;
    return place && (!place->takes_part || op_is_bundled(place->op, "bufferization.to_tensor"));
}

/* MLIR's order is kept: each goes before the earlier ones, and a destination is asked for first.
 * The ops that convert anyway need none. */
static void take_buffers(Rewrite *w, Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++) {
        Use *use = &op->operands[op_has(op, TRAIT_INSERTS) ? op->operand_count - 1 - i : i];
        const Tensor *tensor = is_tensor(use->value->type) ? tensor_of(w->model, use->value) : NULL;
        if (!tensor || !stays_tensor(tensor))
            continue;
        if (tensor->place->takes_part) {
            use_set(use, op_operand(tensor->place->op, 0));
        } else if (!is_return(op) && !op_is_bundled(op, "bufferization.to_buffer")) {
            insert_after_definition(&w->rewriter, use->value);
            use_set(use, convert(&w->rewriter, "bufferization.to_buffer", use->value,
                                 tensor->buffer, value_loc(use->value)));
        }
    }
}

static void become_buffer(Rewrite *w, const Tensor *tensor)
{
    Value *value = tensor->value, *wrapped = NULL;
    for_each_use_safe(use, value) {
        if (takes_part(w->bufferizer, use->owner))
            continue;
        if (!wrapped) {
            insert_after_definition(&w->rewriter, value);
            wrapped = convert(&w->rewriter, "bufferization.to_tensor", value, value->type,
                              value_loc(value));
        }
        use_set(use, wrapped);
    }
    value->type = tensor->buffer;
}

/* Buffer forms */

/* NULL if the op takes any type there. */
static Type wanted_type(const Rewrite *w, const Access *access)
{
    const Op *op = access->place->op;
    size_t index = use_index(access->use);
    if (is_return(op))
        return function_results(signature_for(w->bufferizer, op_parent(op))->type).items[index];
    Span arguments = op_has(op, TRAIT_CALL) ? op_span(op, call_argument_slot(op)) : (Span){0};
    if (index - arguments.first < arguments.count)
        return function_inputs(signature_for(w->bufferizer, op)->type)
            .items[index - arguments.first];
    return access->target && access->target->feeds.count > 1 ? access->target->buffer : NULL;
}

/* The rule for to_buffer makes a cast where that is sure to work, and otherwise a copy. */
static void cast_operands(Rewrite *w, const Place *place)
{
    for_each_item(access, &place->accesses) {
        Use *use = (*access)->use;
        Type type = wanted_type(w, *access);
        if (!type || type == use->value->type)
            continue;
        bool is_buffer = !is_tensor(use->value->type);
        insert_before_user(&w->rewriter, place->op);
        use_set(use,
                convert(&w->rewriter, "bufferization.to_buffer", use->value, type, place->op->loc));
        Op *cast = value_op(use->value);
        if (is_buffer && !apply_rules(w, cast))
            fail_at(w->rewriter.ctx, cast->loc, "a buffer of the type '%s' cannot be made a '%s'",
                    attr_text(w->rewriter.ctx, op_operand(cast, 0)->type),
                    attr_text(w->rewriter.ctx, type));
    }
}

static Op *drop_updated_results(Rewrite *w, const Place *place)
{
    Op *op = place->op;
    bool *is_dropped = arena_array(w->rewriter.scratch, bool, op->result_count + 1), drops = false;
    for_each_item(access, &place->accesses)
        if ((*access)->writes && (*access)->alias) {
            Value *result = (*access)->alias->value;
            rewriter_replace_uses(&w->rewriter, result, (*access)->use->value);
            drops = is_dropped[result->index] = true;
        }
    return drops ? rewriter_erase_results(&w->rewriter, op, is_dropped) : op;
}

static void give_buffer_form(Rewrite *w, Step step)
{
    Op *op = step.op;
    if (step.place)
        cast_operands(w, step.place);
    if (apply_rules(w, op))
        return;
    if (op_has(op, TRAIT_UPDATES) && step.place)
        op = drop_updated_results(w, step.place);
    bool passes_on = op->region_count || op_has(op, TRAIT_TERMINATOR) || op_has(op, TRAIT_CALL);
    if (!passes_on && !is_well_formed(w->rewriter.ctx, op) && !rules_are_held_back(w->rewriter.ctx))
        fail_at(w->rewriter.ctx, op->loc,
                "op was not bufferized: no rule applies to this '%s', and it cannot take buffers",
                op_name(op));
}

void rewrite_on_buffers(Model *m)
{
    Bufferizer *b = m->bufferizer;
    Rewrite w = {m, b, .rewriter = {.ctx = m->ctx, .scratch = scratch_open(m->ctx)}};
    w.environment = (RuleEnvironment){b->rewriter->symbols, b->root, b->options, .made = &w.made,
                                      .arena = m->arena};
    w.attempt = (Attempt){&w.rewriter, .explained = &w.explained, .arena = m->arena};
    Map copied_results = {0};
    for_each_item(place, &m->places)
        insert_copies(&w, *place, &copied_results);
    if (w.steps.count)
        qsort(w.steps.items, w.steps.count, sizeof(Step), compare_steps);
    for_each_item(step, &w.steps)
        take_buffers(&w, step->op);
    for_each_item(tensor, &m->tensors)
        if (!stays_tensor(*tensor))
            become_buffer(&w, *tensor);
    for_each_item(step, &w.steps)
        give_buffer_form(&w, *step);
    for_each_item(wrapper, &w.wrappers)
        if (!op_has_uses(*wrapper))
            rewriter_erase(&w.rewriter, *wrapper);
    b->rewriter->changed |= w.rewriter.changed || w.steps.count;
    scratch_close(w.rewriter.scratch);
}
