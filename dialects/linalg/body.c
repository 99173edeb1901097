/* body.c: make, and recognise, the body that the syntax of a structured op leaves out.
 *
 * An expression of the dialect file builds it, so what suits which type is decided there. That
 * happens once for all ops with the same properties and element types: each gets a copy of one
 * model, and is compared to it when it is printed. */
#include "dialects/linalg/structured.h"
#include "ir/terms/constant.h"
#include "ir/traits/effect.h"
#include "ir/traits/flow.h"
#include "ir/verify/verifier.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/fold.h"

Block *new_body(Parser *p, Draft *draft, Types operands)
{
    Region *region = region_create(p->ctx);
    Block *body = block_create(p->ctx);
    block_insert(body, region, NULL);
    vec_push(p->scratch, &only_field(draft, SLOT_REGION)->regions, region);
    for_each_item(type, &operands)
        block_add_argument(p->ctx, body, body_type(*type), LOC_NONE);
    return body;
}

/* Summaries
 *
 * A value's summary is an attribute that says how it is computed. So it makes no difference to the
 * comparison if a pass has merged equal ops, or has moved a constant out. */

typedef struct Summariser {
    Context *ctx;
    Arena *scratch;
    Map known; /* the summaries of values */
} Summariser;

static Summariser summariser_for(Context *ctx, Arena *scratch, const Block *body)
{
    Summariser s = {ctx, .scratch = scratch};
    for (size_t i = 0; i < body->arguments.count; i++)
        map_put(scratch, &s.known, block_argument(body, i),
                constant_of_int(ctx, common(ctx)->index, (int64_t)i));
    return s;
}

static Attr summarise_op(Summariser *s, const Op *op);

/* An array, or NULL if a value has no summary. */
static Attr summarise_values(Summariser *s, Values values)
{
    Attr *items = arena_array(s->scratch, Attr, values.count);
    for (size_t i = 0; i < values.count; i++) {
        const Op *source = value_op(values_at(values, i));
        items[i] = map_get(&s->known, values_at(values, i));
        if (!items[i] && source && !source->operand_count && op_has(source, TRAIT_CONSTANT))
            items[i] = summarise_op(s, source);
        if (!items[i])
            return NULL;
    }
    return attr_array(s->ctx, (Attrs){items, values.count});
}

static Attr summarise_op(Summariser *s, const Op *op)
{
    bool is_simple =
        op->result_count == 1 && !op->region_count && !op->successor_count && !op->attributes;
    Attr operands = is_simple ? summarise_values(s, op_operands(op)) : NULL;
    Attr properties = op->properties;
    if (!operands)
        return NULL;
    for_each_item(slot, &op->def->layout.of[SLOT_PROPERTY])
        if (slot->default_value && !dictionary_find(properties, slot->name))
            properties = dictionary_with(s->ctx, properties, slot->name, slot->default_value);
    Attr parts[] = {op->def->name, op_result(op, 0)->type, operands, properties};
    Attr summary = attr_array(s->ctx, (Attrs){parts, countof(parts) - !properties});
    map_put(s->scratch, &s->known, op_result(op, 0), summary);
    return summary;
}

/* The model */

/* What a thread caches for all ops with the same model_key. */
typedef struct Model {
    Region region;
    const char *problem; /* why the op can have no body, or NULL */
    Map summaries;       /* a set: the summary of each op */
    Attr yielded;        /* an array of summaries, or NULL */
} Model;

/* An op that is being read, or else one that is made. */
typedef struct Subject {
    Context *ctx;
    Arena *scratch;
    const OpDef *def;
    const Draft *draft;
    const Op *op;
    bool is_folded; /* the model is wanted as a pass would leave it, with its constants folded */
    Model *model;   /* while it is built */
} Subject;

static Attr property_of(const Subject *subject, const Slot *slot)
{
    if (subject->op)
        return op_slot_attr(subject->op, slot);
    Attr value = dictionary_find(subject->draft->attributes, slot->name);
    value = value ? value : subject->draft->fields[slot->number].attr;
    return value ? value : slot->default_value;
}

static Types operand_types_of(const Subject *subject, const Slot *slot)
{
    if (!subject->op)
        return attrs_of(&subject->draft->fields[slot->number].types);
    return values_types(subject->scratch, op_slot_values(subject->op, slot));
}

/* All that the model depends on: the op's name, its properties, and its operands' element types.
 * NULL stands for an absent property, and ends the operands of a slot. */
static Attr model_key(const Subject *subject)
{
    AttrVec parts = {0};
    vec_reserve(subject->scratch, &parts, 2 * subject->def->layout.all.count + 2);
    if (subject->is_folded)
        vec_push(subject->scratch, &parts, NULL);
    vec_push(subject->scratch, &parts, subject->def->name);
    for_each_item(slot, &subject->def->layout.of[SLOT_PROPERTY])
        vec_push(subject->scratch, &parts, property_of(subject, slot));
    for_each_item(slot, &subject->def->layout.of[SLOT_OPERAND]) {
        Types types = operand_types_of(subject, slot);
        for_each_item(type, &types)
            vec_push(subject->scratch, &parts, body_type(*type));
        vec_push(subject->scratch, &parts, NULL);
    }
    return attr_array(subject->ctx, attrs_of(&parts));
}

/* The expression sees each operand as the body does, so ops that differ in shape share a model. */
static Datum read_for_model(Eval *eval, const Slot *slot)
{
    if (slot->kind == SLOT_PROPERTY)
        return datum_attr(property_of(eval->subject, slot));
    if (slot->kind == SLOT_REGION)
        return (Datum){.kind = DATUM_REGION, .region = model_body(eval)->region};
    if (slot->kind != SLOT_OPERAND)
        return NO_DATUM;
    Types types = operand_types_of(eval->subject, slot);
    Datum *items = eval_new_items(eval, types.count + 1);
    for (size_t i = 0; i < types.count; i++)
        items[i] = datum_attr(body_type(types.items[i]));
    return slot->arity >= ARITY_MANY ? datum_list(items, types.count) : items[0];
}

Block *model_body(const Eval *eval)
{
    return ((const Subject *)eval->subject)->model->region.first;
}

/* The first message counts, since later ones follow from the `none` that this gives. */
Datum refuse_body(Eval *eval, const Datum *message)
{
    Model *model = eval->read_slot == read_for_model ? ((Subject *)eval->subject)->model : NULL;
    if (model && !model->problem)
        model->problem = message->attr->data;
    return NO_DATUM;
}

/* A `let` of an op is evaluated at each use, even one that only asks for its type. */
static void erase_unused(Context *ctx, const Block *body)
{
    for (Op *op = body->last, *previous; op; op = previous) {
        previous = op->previous;
        if (op_is_dead(ctx, op))
            op_erase(op);
    }
}

/* NULL, or else what is wrong. */
static const char *fill_model(Subject *subject, Block *body)
{
    Context *ctx = subject->ctx;
    Eval eval = {ctx, subject->scratch, .read_slot = read_for_model, .subject = subject,
                 .read_step = read_step};
    const Expr *expr = trait_expr(subject->def, "ImpliedBody", IMPLIED_YIELDS);
    const char *why = NULL;
    Datum yielded = build_into_block(&eval, expr, body, LOC_NONE, &why);
    ValueVec values = {0};
    for (size_t i = 0; yielded.kind == DATUM_LIST && i < yielded.count; i++)
        if (yielded.items[i].kind == DATUM_VALUE)
            vec_push(subject->scratch, &values, yielded.items[i].value);
    if (yielded.kind != DATUM_LIST || values.count != yielded.count)
        return subject->model->problem
                   ? subject->model->problem
                   : arena_format(ctx->terms, "has a malformed implied body: %s",
                                  why ? why : "it yields something that is no value");
    OpSpec yield = {op_def_for(ctx, attr_string(ctx, str("linalg.yield"))), LOC_NONE,
                    .operands = values_of(&values)};
    op_insert(op_create(ctx, &yield), body, NULL);
    erase_unused(ctx, body);
    return NULL;
}

/* Folds count on a valid op, and nothing has verified the model. */
static void fold_constants(Context *ctx, Arena *scratch, const Block *body)
{
    Rewriter rewriter = {.ctx = ctx, .scratch = scratch};
    for_each_op_safe(op, body) {
        const Attr *constants = operand_constants(scratch, op);
        Folded result;
        if (op->result_count != 1 || !op->operand_count || !constants[0] ||
            !is_well_formed(ctx, op))
            continue;
        if (op_fold(ctx, scratch, rules_of_dialects(ctx), op, constants, &result))
            replace_with_folded(&rewriter, op, &result);
        else
            commute_constants(&rewriter, op, constants);
    }
}

static void summarise_model(const Subject *subject, const Block *body)
{
    Summariser s = summariser_for(subject->ctx, subject->scratch, body);
    for (const Op *op = body->first; op != body->last; op = op->next) {
        Attr summary = summarise_op(&s, op);
        if (!summary)
            return;
        map_add(subject->ctx->terms, &subject->model->summaries, summary);
    }
    subject->model->yielded = summarise_values(&s, op_operands(body->last));
}

static void build_model(Context *ctx, void *data)
{
    Subject *subject = data;
    Model *model = subject->model = arena_new(ctx->terms, Model);
    Block *body = block_create(ctx);
    block_insert(body, &model->region, NULL);
    for_each_item(slot, &subject->def->layout.of[SLOT_OPERAND]) {
        Types types = operand_types_of(subject, slot);
        for_each_item(type, &types)
            block_add_argument(ctx, body, body_type(*type), LOC_NONE);
    }
    model->problem = fill_model(subject, body);
    if (!model->problem && subject->is_folded)
        fold_constants(ctx, subject->scratch, body);
    if (!model->problem)
        summarise_model(subject, body);
}

/* A model outlasts the module, so it goes where terms do. */
static const Model *model_for(Subject *subject)
{
    Context *ctx = subject->ctx;
    Attr key = model_key(subject);
    const Model *model = memo_recall(ctx, MEMO_IMPLIED_BODY, key);
    if (model)
        return model;
    Arena *ir = ctx->ir;
    ctx->ir = ctx->terms;
    Status is_built = context_protect(ctx, build_model, subject);
    ctx->ir = ir;
    if (!is_built)
        context_unwind(ctx);
    memo_remember(ctx, MEMO_IMPLIED_BODY, key, subject->model);
    return subject->model;
}

void imply_body(Parser *p, Draft *draft, Types operands, const char *position)
{
    const Expr *count = trait_expr(draft->def, "ImpliedBody", IMPLIED_COUNT);
    int64_t wanted;
    if (!count || !datum_as_int(draft_eval(p, draft, count), &wanted))
        parser_fail(p, draft->position, "needs the trait ImpliedBody, with a number of operands");
    if ((uint64_t)wanted != operands.count)
        parser_fail(p, parser_position(p),
                    "[parseNamedStructuredOpRegion] ods-gen generated region expects %lld args, "
                    "got %zu",
                    (long long)wanted, operands.count);
    const Model *model = model_for(&(Subject){p->ctx, p->scratch, draft->def, .draft = draft});
    if (model->problem)
        parser_fail(p, position, "%s", model->problem);
    Region *region = region_create(p->ctx);
    vec_push(p->scratch, &only_field(draft, SLOT_REGION)->regions, region);
    region_clone(p->ctx, &model->region, region);
}

/* Recognising a body */

static bool stands_alike(const Value *value, const Op *user, const Value *other,
                         const Op *other_user)
{
    if (value_block(value) != user->block || value->index != other->index ||
        value->is_argument != other->is_argument)
        return false;
    for (; !value->is_argument && user && user != value_op(value); user = user->previous)
        other_user = other_user->previous;
    return value->is_argument || (user && other_user == value_op(other));
}

static bool is_copy_of_op(const Op *op, const Op *other)
{
    bool is_copy = op->def == other->def && op->properties == other->properties &&
                   !op->attributes && op->operand_count == other->operand_count &&
                   op->result_count == other->result_count && !op->region_count;
    for (size_t i = 0; is_copy && i < op->result_count; i++)
        is_copy = op_result(op, i)->type == op_result(other, i)->type;
    for (size_t i = 0; is_copy && i < op->operand_count; i++)
        is_copy =
            op_operand(op, i) && stands_alike(op_operand(op, i), op, op_operand(other, i), other);
    return is_copy;
}

/* Most bodies are still as they were read, which takes no summaries to see. */
static bool is_copy_of(const Block *body, const Block *model)
{
    const Op *op = body->first, *other = model->first;
    for (; op && other && is_copy_of_op(op, other); op = op->next)
        other = other->next;
    return !op && !other;
}

static bool follows_model(Subject *subject, const Block *body)
{
    const Model *model = model_for(subject);
    if (model->yielded && is_copy_of(body, model->region.first))
        return true;
    Summariser s = summariser_for(subject->ctx, subject->scratch, body);
    for (const Op *op = body->first; op != body->last; op = op->next) {
        Attr summary = summarise_op(&s, op);
        if (!summary || !map_get(&model->summaries, summary))
            return false;
    }
    return model->yielded && summarise_values(&s, op_operands(body->last)) == model->yielded;
}

const Block *plain_body(const Op *op)
{
    const Block *body = op->region_count == 1 ? op_region(op, 0)->first : NULL;
    if (!body || body->next || body->arguments.count != op->operand_count ||
        !op_is(body->last, "linalg.yield") || body->last->attributes)
        return NULL;
    for (size_t i = 0; i < op->operand_count; i++)
        if (block_argument(body, i)->type != body_type(op_operand(op, i)->type))
            return NULL;
    return body;
}

bool has_implied_body(Context *ctx, const Op *op)
{
    const Expr *count = trait_expr(op->def, "ImpliedBody", IMPLIED_COUNT);
    const Block *body = plain_body(op);
    if (!count || !body)
        return false;
    Arena *scratch = scratch_open(ctx);
    int64_t wanted;
    bool same =
        datum_as_int(expr_eval(&(Eval){ctx, scratch, .op = op}, count), &wanted) &&
        wanted == op->operand_count &&
        (follows_model(&(Subject){ctx, scratch, op->def, .op = op}, body) ||
         follows_model(&(Subject){ctx, scratch, op->def, .op = op, .is_folded = true}, body));
    scratch_close(scratch);
    return same;
}

const Hook linalg_body_hooks[] = {
    {"linalg.refuse", TAKES(ARG_STRING), .function = refuse_body},
    {0},
};
