/* types.c: give each tensor the type of its buffer.
 *
 * A loop may feed a tensor another layout than it starts with, so this comes before any rewriting.
 */
#include "passes/bufferize/model.h"

/* After so many rounds, all that is fed from later on may have any layout. */
enum { MOST_ROUNDS = 8 };

static Type with_layout(Context *ctx, Type like, bool is_dynamic, Attr space)
{
    if (!type_is_ranked(like))
        return type_unranked_memref(ctx, type_element(like), space);
    Arena *scratch = scratch_open(ctx);
    int64_t *strides = arena_array(scratch, int64_t, type_rank(like) + 1);
    for (size_t i = 0; i < type_rank(like); i++)
        strides[i] = DYNAMIC;
    Attr layout = is_dynamic ? attr_strided(ctx, (Ints){strides, type_rank(like)}, DYNAMIC) : NULL;
    scratch_close(scratch);
    return type_memref(ctx, type_shape(like), type_element(like), layout, space);
}

Type plain_buffer(Context *ctx, Type buffer)
{
    return with_layout(ctx, buffer, false, memref_space(buffer));
}

Type buffer_type(const Bufferizer *b, Type tensor, LayoutChoice layout, Loc loc)
{
    Attr space =
        b->takes_space_from_encoding && type_is_ranked(tensor) ? tensor_encoding(tensor) : NULL;
    if (space && !attr_is_memory_space(space))
        fail_at(b->ctx, loc, "the encoding of '%s' is no memory space", attr_text(b->ctx, tensor));
    return with_layout(b->ctx, tensor, layout != LAYOUT_IDENTITY, space);
}

/* NULL if it is not known yet. */
static Type type_given(Model *m, const Access *access)
{
    Type type = access->tensor->buffer;
    bool is_new = sees_copied_result(access) || (access->is_copied && !copies_result(access));
    return type && is_new ? plain_buffer(m->ctx, type) : type;
}

/* What the op declares */

static Datum read_slot(Eval *eval, const Slot *slot)
{
    if (slot->kind != SLOT_OPERAND)
        return eval_op_slot(eval, eval->op, slot);
    Span span = op_span(eval->op, slot);
    Datum *operands = (Datum *)eval->subject + span.first;
    return slot->arity >= ARITY_MANY ? datum_list(operands, span.count)
           : span.count              ? *operands
                                     : NO_DATUM;
}

static Type declared_type(Model *m, const Tensor *tensor)
{
    const Op *op = tensor->place->op;
    const TraitUse *use = op_trait(op, TRAIT_BUFFERIZABLE);
    if (tensor->value->is_argument || !use || !use->count)
        return NULL;
    Eval eval = {m->ctx, scratch_open(m->ctx), op, .read_slot = read_slot};
    Datum *operands = eval.subject = (Datum *)datum_values(&eval, op_operands(op)).items;
    for_each_item(access, &tensor->place->accesses)
        operands[use_index((*access)->use)] = datum_attr(type_given(m, *access));
    Datum types = expr_eval(&eval, use->arguments[0].expr);
    bool is_listed = types.kind == DATUM_LIST && tensor->value->index < types.count;
    Type type = datum_type(is_listed ? types.items[tensor->value->index] : types);
    scratch_close(eval.arena);
    return attr_is(type, TYPE_MEMREF) ? type : NULL;
}

/* What it is fed */

static Type joined_type(Model *m, Tensor *tensor, bool is_last_round)
{
    Type first = NULL, own = tensor->value->type;
    for_each_item(feed, &tensor->feeds) {
        Type type = type_given(m, *feed);
        first = first ? first : type;
        if (type && memref_space(type) != memref_space(first))
            fail_at(m->ctx, (*feed)->place->op->loc,
                    "inconsistent memory spaces: this gives '%s' where '%s' is given too",
                    attr_text(m->ctx, type), attr_text(m->ctx, first));
        tensor->has_any_layout |= (type && type != first) || (*feed)->tensor->value->type != own ||
                                  (is_last_round && (*feed)->place->enter > tensor->time);
    }
    return first && tensor->has_any_layout ? with_layout(m->ctx, own, true, memref_space(first))
                                           : first;
}

static Type type_of(Model *m, Tensor *tensor, bool is_last_round)
{
    const Bufferizer *b = m->bufferizer;
    const Value *value = tensor->value;
    const Op *op = tensor->place->op;
    if (!tensor->place->takes_part)
        return buffer_type(b, value->type, b->unknown_layout, value_loc(value));
    const Signature *signature = signature_for(b, op);
    if (signature && op_has(op, TRAIT_CALL))
        return function_results(signature->type).items[value->index];
    if (signature && value->is_argument && block_is_entry(value_block(value)))
        return function_inputs(signature->type).items[value->index];
    Type type = declared_type(m, tensor);
    if (!type)
        type = joined_type(m, tensor, is_last_round);
    return type ? type : buffer_type(b, value->type, LAYOUT_IDENTITY, value_loc(value));
}

static bool is_fed_from_later(const Tensor *tensor)
{
    for_each_item(feed, &tensor->feeds)
        if ((*feed)->place->enter > tensor->time)
            return true;
    return false;
}

void assign_types(Model *m)
{
    bool is_stale = true;
    for (int round = 1; is_stale; round++) {
        bool changed = false, has_loop = false;
        for_each_item(item, &m->tensors) {
            Type type = type_of(m, *item, round >= MOST_ROUNDS);
            changed |= type != (*item)->buffer;
            has_loop |= is_fed_from_later(*item);
            (*item)->buffer = type;
        }
        is_stale = changed && has_loop && round <= MOST_ROUNDS;
    }
}
