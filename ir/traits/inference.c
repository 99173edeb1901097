/* inference.c: the one evaluation of `infer` statements and of the traits that imply them. */
#include "ir/traits/inference.h"
#include "ir/expr/constraint.h"
#include "ir/expr/meaning.h"
#include "ir/traits/refinement.h"

static Datum inferred(Eval *eval, const Inference *inference)
{
    if (inference->expr)
        return expr_eval(eval, inference->expr);
    Datum source = eval_slot(eval, inference->same_as);
    if (source.kind != DATUM_LIST)
        return source;
    return source.count ? source.items[0] : NO_DATUM;
}

bool infer_types(Eval *eval, const Inference *inference, size_t count, AttrVec *types)
{
    Datum datum = inferred(eval, inference);
    bool is_list = datum.kind == DATUM_LIST;
    if (is_list ? inference->target->arity == ARITY_ONE && datum.count != 1
                : count && !datum_type(datum))
        return false;
    uint32_t before = types->count;
    for (size_t i = 0; i < (is_list ? datum.count : count); i++) {
        Type type = datum_type(is_list ? datum.items[i] : datum);
        if (!type) {
            types->count = before;
            return false;
        }
        vec_push(eval->arena, types, type);
    }
    return true;
}

/* Hints */

/* An item of a hint is a type, or a shape for the elements of `like`. */
static Type hinted_type(Eval *eval, Datum item, Type like)
{
    Ints shape;
    if (item.kind != DATUM_LIST)
        return datum_type(item);
    if (!attr_is(like, TYPE_TENSOR) || !datum_as_ints(eval, item, &shape))
        return NULL;
    for_each_item(size, &shape)
        if (*size < 0 && *size != DYNAMIC)
            return NULL;
    return type_tensor(eval->ctx, shape, type_element(like), NULL);
}

static bool hint_new_results(Eval *eval, AttrVec *types)
{
    const Op *op = eval->op;
    Datum hint = expr_eval(eval, op->def->result_hint);
    Type like = op->operand_count ? op_operand(op, 0)->type : NULL;
    for (size_t i = 0; hint.kind == DATUM_LIST && i < hint.count; i++) {
        Type type = hinted_type(eval, hint.items[i], like);
        if (!type)
            return false;
        vec_push(eval->arena, types, type);
    }
    return types->count;
}

/* The results of a new op */

static Datum read_part(Eval *eval, const Slot *slot)
{
    const AttrVec *known = eval->subject;
    if (slot->kind != SLOT_RESULT)
        return eval_op_slot(eval, eval->op, slot);
    return slot->arity == ARITY_MANY  ? datum_attrs(eval, attrs_of(&known[slot->index]))
           : known[slot->index].count ? datum_attr(known[slot->index].items[0])
                                      : NO_DATUM;
}

static void infer_if_unknown(Eval *eval, const Inference *inference, AttrVec *known)
{
    const Slot *target = inference->target;
    if (target->kind == SLOT_RESULT && !known[target->index].count)
        infer_types(eval, inference, target->arity == ARITY_ONE, &known[target->index]);
}

/* `op` has all but its results. There are two rounds, since the type of one result may follow from
 * that of another. */
static bool infer_results(Arena *arena, const Op *op, AttrVec *known, AttrVec *types)
{
    const Slots *slots = &op->def->layout.of[SLOT_RESULT];
    Eval eval = {arena->ctx, arena, op, .read_slot = read_part, .subject = known};
    for_each_item(slot, slots)
        if (slot->arity == ARITY_ONE && slot->constraint && slot->constraint->only &&
            !known[slot->index].count)
            vec_push(arena, &known[slot->index], slot->constraint->only);
    for (int round = 0; round < 2; round++) {
        for_each_item(inference, &op->def->inferences)
            infer_if_unknown(&eval, inference, known);
        for_each_item(inference, &op->def->compatible_inferences)
            infer_if_unknown(&eval, inference, known);
    }
    for_each_item(slot, slots) {
        if (slot->arity == ARITY_ONE && !known[slot->index].count)
            return false;
        for_each_item(type, &known[slot->index])
            vec_push(arena, types, *type);
    }
    return true;
}

/* Inference reads an op, so it gets one that is thrown away. */
bool infer_new_results(Arena *arena, const OpSpec *spec, AttrVec *known, Types *types)
{
    Context *ctx = arena->ctx;
    Arena *ir = ctx->ir;
    bool uses_hint = spec->def->result_hint;
    for_each_item(slot, &spec->def->layout.of[SLOT_RESULT])
        uses_hint &= !known[slot->index].count;
    AttrVec found = {0};
    ctx->ir = arena;
    Op *draft = op_create(ctx, spec);
    ctx->ir = ir;
    bool is_known = uses_hint ? hint_new_results(&(Eval){ctx, arena, .op = draft}, &found)
                              : infer_results(arena, draft, known, &found);
    op_erase(draft);
    *types = attrs_of(&found);
    return is_known;
}

/* The results of a finished op */

typedef struct Estimate {
    Type type; /* NULL while nothing is known */
    bool is_contradicted;
} Estimate;

/* NULL tells nothing. */
static void narrow(Eval *eval, Estimate *estimate, Type type)
{
    if (!type || estimate->is_contradicted)
        return;
    estimate->type = estimate->type ? type_refined(eval->ctx, estimate->type, type) : type;
    estimate->is_contradicted = !estimate->type;
}

static void narrow_slot(Eval *eval, const Inference *inference, Estimate *estimates)
{
    bool copies_result = inference->same_as && inference->same_as->kind == SLOT_RESULT;
    if (inference->target->kind != SLOT_RESULT || copies_result)
        return;
    Span span = op_span(eval->op, inference->target);
    Datum types = inferred(eval, inference);
    for (size_t i = 0; i < span.count; i++)
        narrow(eval, &estimates[span.first + i], inferred_item(types, i));
}

/* NULL unless each operand is a ranked tensor, and they broadcast. */
static Type broadcast_type(Eval *eval, Type element)
{
    Ints shape = {0};
    for (size_t i = 0; i < eval->op->operand_count; i++) {
        Type type = op_operand(eval->op, i)->type;
        IntVec wider = {0};
        if (type->kind != TYPE_TENSOR || !type_is_ranked(type) ||
            !shapes_broadcast(eval->arena, shape, type_shape(type), &wider))
            return NULL;
        shape = ints_of(&wider);
    }
    return type_tensor(eval->ctx, shape, element, NULL);
}

/* A trait about shapes alone leaves a tensor the element type that it has. */
static void narrow_by_traits(Eval *eval, Type declared, Estimate *estimate)
{
    const Op *op = eval->op;
    bool is_tensor = declared->kind == TYPE_TENSOR;
    bool keeps_shape = op_has(op, TRAIT_SAME_SHAPE) || op_has(op, TRAIT_ELEMENTWISE);
    Type element = type_element(declared);
    for (size_t i = 0; i < op->operand_count; i++) {
        Type type = op_operand(op, i)->type;
        if (op_has(op, TRAIT_SAME_TYPE))
            narrow(eval, estimate, type);
        else if (keeps_shape && is_tensor && type->kind == TYPE_TENSOR)
            narrow(eval, estimate, type_with_element(eval->ctx, type, element));
    }
    if (op_has(op, TRAIT_BROADCASTS) && is_tensor && op->operand_count)
        narrow(eval, estimate, broadcast_type(eval, element));
}

static void narrow_by_hint(Eval *eval, Estimate *estimates)
{
    const Op *op = eval->op;
    Datum hint = op->def->result_hint ? expr_eval(eval, op->def->result_hint) : NO_DATUM;
    for (size_t i = 0; hint.kind == DATUM_LIST && i < hint.count && i < op->result_count; i++)
        narrow(eval, &estimates[i], hinted_type(eval, hint.items[i], op_result(op, i)->type));
}

Types infer_result_types(Eval *eval)
{
    const Op *op = eval->op;
    eval->is_inferring = true;
    Estimate *estimates = arena_array(eval->arena, Estimate, op->result_count);
    for_each_item(slot, &op->def->layout.of[SLOT_RESULT]) {
        Span span = op_span(op, slot);
        for (size_t i = 0; slot->constraint && i < span.count; i++)
            narrow(eval, &estimates[span.first + i], slot->constraint->only);
    }
    for_each_item(inference, &op->def->inferences)
        narrow_slot(eval, inference, estimates);
    for_each_item(inference, &op->def->compatible_inferences)
        narrow_slot(eval, inference, estimates);
    narrow_by_hint(eval, estimates);
    Type *types = arena_array(eval->arena, Type, op->result_count);
    for (size_t i = 0; i < op->result_count; i++) {
        narrow_by_traits(eval, op_result(op, i)->type, &estimates[i]);
        types[i] = estimates[i].type;
    }
    return (Types){types, op->result_count};
}

/* inferred(op). Inference does not nest, or a statement that asks about its own op would never end.
 */
static Datum inferred_results(Eval *eval, const Datum *arguments)
{
    if (eval->is_inferring)
        return NO_DATUM;
    eval->saw_ir = true;
    return datum_attrs(eval,
                       infer_result_types(&(Eval){eval->ctx, eval->arena, .op = arguments[0].op}));
}

static Datum refined(Eval *eval, const Datum *arguments)
{
    return datum_attr(type_refined(eval->ctx, arguments[0].attr, arguments[1].attr));
}

static Datum common_to(Eval *eval, const Datum *arguments)
{
    return datum_attr(type_common(eval->ctx, arguments[0].attr, arguments[1].attr));
}

/* Regions */

/* An early check may meet a region that is not verified yet. */
static bool lacks_operand(const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (!op_operand(op, i))
            return true;
    return false;
}

Type op_region_types(Context *ctx, Arena *arena, const Op *op)
{
    Type *types = arena_array(arena, Type, op->region_count);
    for (size_t i = 0; i < op->region_count; i++) {
        const Block *block = op_region(op, i)->first;
        if (!block || block->next || !block->last || lacks_operand(block->last))
            return NULL;
        types[i] = type_function(ctx, values_types(arena, block_arguments(block)),
                                 values_types(arena, op_operands(block->last)));
    }
    return type_tuple(ctx, (Types){types, op->region_count});
}

static Datum region_types(Eval *eval, UNUSED const Datum *arguments)
{
    Type types = eval->region_types;
    eval->saw_ir |= !types;
    if (!types && eval->op)
        types = op_region_types(eval->ctx, eval->arena, eval->op);
    return datum_as_list(eval, datum_attr(types));
}

const RunFunction inference_run_functions[] = {
    {"inferred", TAKES(ARG_OP), .function = inferred_results},
    {"refined", TAKES(ARG_TYPE, ARG_TYPE), .function = refined},
    {"common_type", TAKES(ARG_TYPE, ARG_TYPE), .function = common_to},
    {"region_types", .function = region_types, .reads_region_types = true},
    {0},
};
