/* body.c: make, and recognise, the body that the syntax of a structured op leaves out.
 *
 * The dialect file computes a tree of the steps, so what suits which type is decided there.
 * A step is the list `[what, type, operands, detail]`, and docs/linalg.md has the kinds. */
#include "dialects/linalg/structured.h"
#include "ir/support/limits.h"
#include "ir/terms/constant.h"

enum { STEP_WHAT, STEP_TYPE, STEP_OPERANDS, STEP_DETAIL };

typedef struct BodyBuilder {
    Parser *p;
    Block *body;
    const char *position;
    Map made; /* a step that the tree holds twice is made once */
} BodyBuilder;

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

static Datum step_part(Datum step, size_t part)
{
    return step.kind == DATUM_LIST && part < step.count ? step.items[part] : NO_DATUM;
}

static _Noreturn void fail_step(const BodyBuilder *b, Datum step)
{
    Attr message = datum_as_attr(step_part(step, STEP_DETAIL));
    parser_fail(b->p, b->position, "%s",
                attr_is(message, ATTR_STRING) ? message->data : "has a malformed implied body");
}

static bool is_sequence(Datum step)
{
    Datum what = step_part(step, STEP_WHAT);
    return what.kind == DATUM_BOOL && what.number;
}

/* The detail is the op's first property. A plain number takes the type of the result. */
static Attr step_properties(Context *ctx, const OpDef *def, Type type, Datum detail)
{
    const Slots *slots = &def->layout.of[SLOT_PROPERTY];
    Attr value = detail.kind == DATUM_INT ? constant_of_int(ctx, type, detail.number)
                                          : datum_as_attr(detail);
    return value && slots->count ? dictionary_with(ctx, NULL, slots->items->name, value) : NULL;
}

static Value *make_op(const BodyBuilder *b, Datum step, Values operands)
{
    Attr name = datum_as_attr(step_part(step, STEP_WHAT));
    Type type = datum_type(step_part(step, STEP_TYPE));
    if (!attr_is(name, ATTR_STRING) || !type)
        fail_step(b, step);
    OpSpec spec = {op_def_named(b->p->ctx, attr_str(name)), LOC_NONE, operands,
                   .results = {&type, 1}};
    spec.properties = step_properties(b->p->ctx, spec.def, type, step_part(step, STEP_DETAIL));
    Op *op = op_create(b->p->ctx, &spec);
    op_insert(op, b->body, NULL);
    return op_result(op, 0);
}

static Value *make_step(BodyBuilder *b, Datum step, size_t depth);

static Values make_steps(BodyBuilder *b, Datum steps, size_t depth)
{
    size_t count = steps.kind == DATUM_LIST ? steps.count : 0;
    Value **values = arena_array(b->p->scratch, Value *, count);
    for (size_t i = 0; i < count; i++)
        values[i] = make_step(b, steps.items[i], depth + 1);
    return values_array(values, count);
}

static Value *make_step(BodyBuilder *b, Datum step, size_t depth)
{
    Datum what = step_part(step, STEP_WHAT);
    if (what.kind == DATUM_INT && (uint64_t)what.number < b->body->arguments.count)
        return block_argument(b->body, (size_t)what.number);
    if (step.kind != DATUM_LIST || !step.count || depth > LIMIT_NESTING)
        fail_step(b, NO_DATUM);
    Value *value = map_get(&b->made, step.items);
    if (value)
        return value;
    Values operands = make_steps(b, step_part(step, STEP_OPERANDS), depth);
    value = is_sequence(step) && operands.count ? values_at(operands, operands.count - 1)
                                                : make_op(b, step, operands);
    map_put(b->p->scratch, &b->made, step.items, value);
    return value;
}

/* The tree */

/* An op that is being read, or else one that is made. */
typedef struct TreeSubject {
    Context *ctx;
    Arena *scratch;
    const OpDef *def;
    const Draft *draft;
    const Op *op;
} TreeSubject;

/* What a thread caches for all ops with the same tree_key. */
typedef struct Implied {
    Datum tree;
    bool is_summarised;
    Map summaries; /* a set: the summary of each op of the tree */
    Attr yielded;  /* an array of summaries; NULL if the tree is faulty */
} Implied;

static Attr property_of(const TreeSubject *subject, const Slot *slot)
{
    if (subject->op)
        return op_slot_attr(subject->op, slot);
    Attr value = dictionary_find(subject->draft->attributes, slot->name);
    value = value ? value : subject->draft->fields[slot->number].attr;
    return value ? value : slot->default_value;
}

static Types operand_types_of(const TreeSubject *subject, const Slot *slot)
{
    if (!subject->op)
        return attrs_of(&subject->draft->fields[slot->number].types);
    return values_types(subject->scratch, op_slot_values(subject->op, slot));
}

/* All that the tree may read: the op's name, its properties, and each operand as the body sees it.
 * NULL stands for an absent property, and ends the operands of a slot. */
static Attr tree_key(const TreeSubject *subject)
{
    AttrVec parts = {0};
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

/* The expression sees each operand as the body does, so ops that differ in shape share a tree. */
static Datum read_for_tree(Eval *eval, const Slot *slot)
{
    if (slot->kind == SLOT_PROPERTY)
        return datum_attr(property_of(eval->subject, slot));
    if (slot->kind != SLOT_OPERAND)
        return NO_DATUM;
    Types types = operand_types_of(eval->subject, slot);
    Datum *items = eval_new_items(eval, types.count + 1);
    for (size_t i = 0; i < types.count; i++)
        items[i] = datum_attr(body_type(types.items[i]));
    return slot->arity >= ARITY_MANY ? datum_list(items, types.count) : items[0];
}

static Datum eval_tree(TreeSubject *subject, Arena *arena)
{
    Eval eval = {subject->ctx, arena, .read_slot = read_for_tree, .subject = subject};
    return expr_eval(&eval, trait_expr(subject->def, "ImpliedBody", IMPLIED_TREE));
}

/* A tree may hold a list many times, so `equal` remembers the lists that have been compared. */
static bool trees_equal(Arena *arena, Map *equal, Datum a, Datum b)
{
    if (a.kind != DATUM_LIST || b.kind != DATUM_LIST)
        return a.kind == b.kind && (!a.kind || a.number == b.number);
    if (a.count != b.count || !a.count || map_get(equal, a.items) == b.items)
        return a.count == b.count;
    for (size_t i = 0; i < a.count; i++)
        if (!trees_equal(arena, equal, a.items[i], b.items[i]))
            return false;
    map_put(arena, equal, a.items, b.items);
    return true;
}

static Implied *implied_for(TreeSubject *subject)
{
    Context *ctx = subject->ctx;
    Attr key = tree_key(subject);
    Implied *implied = map_get(&ctx->memos.implied_bodies, key);
    assert(!implied || trees_equal(subject->scratch, &(Map){0}, implied->tree,
                                   eval_tree(subject, subject->scratch)));
    if (implied)
        return implied;
    context_lock(ctx);
    implied = arena_new(ctx->lasting, Implied);
    implied->tree = eval_tree(subject, ctx->lasting);
    context_unlock(ctx);
    context_remember(ctx, &ctx->memos.implied_bodies, key, implied);
    return implied;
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
    BodyBuilder b = {p, new_body(p, draft, operands), .position = position};
    TreeSubject subject = {p->ctx, p->scratch, draft->def, .draft = draft};
    Values yielded = make_steps(&b, implied_for(&subject)->tree, 0);
    append_terminator(p, b.body, "linalg.yield", yielded, LOC_NONE);
}

/* Recognising a body
 *
 * A value's summary is an attribute that says how it is computed, and a step has one too. So it
 * makes no difference if a pass has merged equal ops, or has moved a constant out. */

typedef struct Summariser {
    Context *ctx;
    Arena *scratch;
    Implied *implied;
    Map known; /* the summaries of steps and of values */
} Summariser;

static Attr summarise_argument(const Summariser *s, size_t index)
{
    return constant_of_int(s->ctx, common(s->ctx)->index, (int64_t)index);
}

/* `operands` is an array of summaries, or NULL for a failure. */
static Attr summarise(const Summariser *s, const OpDef *def, Type type, Attr properties,
                      Attr operands)
{
    if (!operands)
        return NULL;
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY])
        if (slot->default_value && !dictionary_find(properties, slot->name))
            properties = dictionary_with(s->ctx, properties, slot->name, slot->default_value);
    Attr parts[] = {def->name, type, operands, properties};
    return attr_array(s->ctx, (Attrs){parts, countof(parts) - !properties});
}

static Attr summarise_step(Summariser *s, Datum step, size_t depth);

static Attr summarise_steps(Summariser *s, Datum steps, size_t depth)
{
    size_t count = steps.kind == DATUM_LIST ? steps.count : 0;
    Attr *items = arena_array(s->scratch, Attr, count);
    for (size_t i = 0; i < count; i++)
        if (!(items[i] = summarise_step(s, steps.items[i], depth + 1)))
            return NULL;
    return attr_array(s->ctx, (Attrs){items, count});
}

static Attr summarise_op_step(Summariser *s, Datum step, Attr operands)
{
    Attr name = datum_as_attr(step_part(step, STEP_WHAT));
    Type type = datum_type(step_part(step, STEP_TYPE));
    if (!attr_is(name, ATTR_STRING) || !type)
        return NULL;
    const OpDef *def = op_def_for(s->ctx, name);
    Attr properties = step_properties(s->ctx, def, type, step_part(step, STEP_DETAIL));
    Attr summary = summarise(s, def, type, properties, operands);
    context_lock(s->ctx);
    map_put(s->ctx->lasting, &s->implied->summaries, summary, (void *)summary);
    context_unlock(s->ctx);
    return summary;
}

static Attr summarise_step(Summariser *s, Datum step, size_t depth)
{
    Datum what = step_part(step, STEP_WHAT);
    if (what.kind == DATUM_INT)
        return summarise_argument(s, (size_t)what.number);
    if (step.kind != DATUM_LIST || !step.count || depth > LIMIT_NESTING)
        return NULL;
    Attr summary = map_get(&s->known, step.items);
    if (summary)
        return summary;
    Attr operands = summarise_steps(s, step_part(step, STEP_OPERANDS), depth);
    if (!operands)
        return NULL;
    summary = is_sequence(step) && operands->count ? operands->children[operands->count - 1]
                                                   : summarise_op_step(s, step, operands);
    map_put(s->scratch, &s->known, step.items, (void *)summary);
    return summary;
}

static Attr summarise_op(const Summariser *s, const Op *op);

static Attr summarise_operands(const Summariser *s, const Op *op)
{
    Attr *items = arena_array(s->scratch, Attr, op->operand_count);
    for (size_t i = 0; i < op->operand_count; i++) {
        const Op *source = value_op(op_operand(op, i));
        items[i] = map_get(&s->known, op_operand(op, i));
        if (!items[i] && source && !source->operand_count && op_has(source, TRAIT_CONSTANT))
            items[i] = summarise_op(s, source);
        if (!items[i])
            return NULL;
    }
    return attr_array(s->ctx, (Attrs){items, op->operand_count});
}

static Attr summarise_op(const Summariser *s, const Op *op)
{
    if (op->result_count != 1 || op->region_count || op->successor_count || op->attributes)
        return NULL;
    return summarise(s, op->def, op_result(op, 0)->type, op->properties, summarise_operands(s, op));
}

static bool follows_tree(Summariser *s, const Block *body)
{
    if (!s->implied->is_summarised)
        s->implied->yielded = summarise_steps(s, s->implied->tree, 0);
    s->implied->is_summarised = true;
    for (size_t i = 0; i < body->arguments.count; i++)
        map_put(s->scratch, &s->known, block_argument(body, i), (void *)summarise_argument(s, i));
    for (const Op *op = body->first; op != body->last; op = op->next) {
        Attr summary = summarise_op(s, op);
        if (!summary || !map_get(&s->implied->summaries, summary))
            return false;
        map_put(s->scratch, &s->known, op_result(op, 0), (void *)summary);
    }
    return s->implied->yielded && summarise_operands(s, body->last) == s->implied->yielded;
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
    bool same = datum_as_int(expr_eval(&(Eval){ctx, scratch, .op = op}, count), &wanted) &&
                wanted == op->operand_count;
    if (same) {
        TreeSubject subject = {ctx, scratch, op->def, .op = op};
        same = follows_tree(&(Summariser){ctx, scratch, .implied = implied_for(&subject)}, body);
    }
    scratch_close(scratch);
    return same;
}
