/* body.c: make the body that the syntax of a structured op leaves out.
 *
 * The dialect file computes a tree of the steps, so what suits which type is decided there.
 * A step is the list `[what, type, operands, detail]`, and docs/linalg.md has the kinds. */
#include "dialects/linalg/structured.h"
#include "ir/constant.h"
#include "ir/limits.h"

enum { STEP_WHAT, STEP_TYPE, STEP_OPERANDS, STEP_DETAIL };

typedef struct Builder {
    Parser *p;
    Block *body;
    const char *position;
    Map made; /* a step that the tree holds twice is made once */
} Builder;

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

void end_body(Parser *p, Block *body, Values yielded, Loc loc)
{
    OpSpec spec = {op_def_named(p->ctx, str("linalg.yield")), loc, .operands = yielded};
    op_insert(op_create(p->ctx, &spec), body, NULL);
}

static Datum step_part(Datum step, size_t part)
{
    return step.kind == DATUM_LIST && part < step.count ? step.items[part] : NO_DATUM;
}

static _Noreturn void fail_step(const Builder *b, Datum step)
{
    Attr message = datum_as_attr(step_part(step, STEP_DETAIL));
    parser_fail(b->p, b->position, "%s",
                attr_is(message, ATTR_STRING) ? message->data : "has a malformed implied body");
}

/* The detail is the op's first property. A plain number takes the type of the result. */
static Attr step_properties(const Builder *b, const OpDef *def, Type type, Datum detail)
{
    Context *ctx = b->p->ctx;
    const Slots *slots = &def->layout.of[SLOT_PROPERTY];
    Attr value = detail.kind == DATUM_INT ? constant_of_int(ctx, type, detail.number)
                                          : datum_as_attr(detail);
    return value && slots->count ? dictionary_with(ctx, NULL, slots->items->name, value) : NULL;
}

static Value *make_op(const Builder *b, Datum step, Values operands)
{
    Attr name = datum_as_attr(step_part(step, STEP_WHAT));
    Type type = datum_type(step_part(step, STEP_TYPE));
    if (!attr_is(name, ATTR_STRING) || !type)
        fail_step(b, step);
    OpSpec spec = {op_def_named(b->p->ctx, attr_str(name)), LOC_NONE, operands,
                   .results = {&type, 1}};
    spec.properties = step_properties(b, spec.def, type, step_part(step, STEP_DETAIL));
    Op *op = op_create(b->p->ctx, &spec);
    op_insert(op, b->body, NULL);
    return op_result(op, 0);
}

static Value *make_step(Builder *b, Datum step, size_t depth);

static Values make_steps(Builder *b, Datum steps, size_t depth)
{
    size_t count = steps.kind == DATUM_LIST ? steps.count : 0;
    Value **values = arena_array(b->p->scratch, Value *, count);
    for (size_t i = 0; i < count; i++)
        values[i] = make_step(b, steps.items[i], depth + 1);
    return values_array(values, count);
}

static Value *make_step(Builder *b, Datum step, size_t depth)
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
    bool is_sequence = what.kind == DATUM_BOOL && what.number && operands.count;
    value = is_sequence ? values_at(operands, operands.count - 1) : make_op(b, step, operands);
    map_put(b->p->scratch, &b->made, step.items, value);
    return value;
}

/* All that the tree may depend on. */
static Attr tree_key(Parser *p, const Draft *draft, const Block *body)
{
    AttrVec parts = {0};
    vec_push(p->scratch, &parts, draft->def->name);
    for_each_item(slot, &draft->layout->of[SLOT_PROPERTY]) {
        Attr value = dictionary_find(draft->attributes, slot->name);
        value = value ? value : draft->fields[slot->number].attr;
        vec_push(p->scratch, &parts, value ? value : common(p->ctx)->none);
    }
    for_each_item(argument, &body->arguments)
        vec_push(p->scratch, &parts, (*argument)->type);
    return attr_array(p->ctx, attrs_of(&parts));
}

typedef struct TreeSubject {
    Parser *p;
    Draft *draft;
} TreeSubject;

/* The expression sees each operand as the body does, so ops that differ in shape share a tree. */
static Datum read_for_tree(Eval *eval, const Slot *slot)
{
    const TreeSubject *subject = eval->subject;
    if (slot->kind == SLOT_PROPERTY)
        return draft_eval(subject->p, subject->draft, &(Expr){.kind = EXPR_SLOT, .slot = slot});
    if (slot->kind != SLOT_OPERAND)
        return NO_DATUM;
    const AttrVec *types = &subject->draft->fields[slot->number].types;
    Datum *items = eval_new_items(eval, types->count + 1);
    for (size_t i = 0; i < types->count; i++)
        items[i] = datum_attr(body_type(types->items[i]));
    return slot->arity >= ARITY_MANY ? datum_list(items, types->count) : items[0];
}

static Datum implied_tree(Parser *p, Draft *draft, const Block *body)
{
    Attr key = tree_key(p, draft, body);
    Datum *tree = context_recall(p->ctx, key);
    if (tree)
        return *tree;
    context_lock(p->ctx);
    Eval eval = {p->ctx, p->ctx->lasting, .read_slot = read_for_tree,
                 .subject = &(TreeSubject){p, draft}};
    tree = eval_new_items(&eval, 1);
    *tree = expr_eval(&eval, trait_expr(draft->def, TRAIT_IMPLIED_BODY, IMPLIED_TREE));
    context_unlock(p->ctx);
    context_remember(p->ctx, key, tree);
    return *tree;
}

void imply_body(Parser *p, Draft *draft, Types operands, const char *position)
{
    const Expr *count = trait_expr(draft->def, TRAIT_IMPLIED_BODY, IMPLIED_COUNT);
    int64_t wanted;
    if (!count || !datum_as_int(draft_eval(p, draft, count), &wanted))
        parser_fail(p, draft->position, "needs the trait ImpliedBody, with a number of operands");
    if ((uint64_t)wanted != operands.count)
        parser_fail(p, parser_position(p),
                    "[parseNamedStructuredOpRegion] ods-gen generated region expects %lld args, "
                    "got %zu",
                    (long long)wanted, operands.count);
    Builder b = {p, new_body(p, draft, operands), .position = position};
    end_body(p, b.body, make_steps(&b, implied_tree(p, draft, b.body), 0), LOC_NONE);
}
