/* check_types.c: the checks behind the traits that relate the types of operands and results. */
#include "ir/support/buffer.h"
#include "ir/verify/check.h"

/* Those of the operands, then those of the results unless the trait is about operands alone. */
static Types types_concerned(Checker *c, TraitKind trait)
{
    Op *op = c->op;
    bool operands_only = trait == TRAIT_SAME_OPERAND_TYPES || trait == TRAIT_SAME_OPERAND_SHAPES ||
                         trait == TRAIT_SAME_OPERAND_ELEMENT_TYPES;
    size_t count = op->operand_count + (operands_only ? 0 : op->result_count);
    Type *types = arena_array(c->eval.arena, Type, count);
    for (size_t i = 0; i < count; i++)
        types[i] =
            (i < op->operand_count ? op_operand(op, i) : op_result(op, i - op->operand_count))
                ->type;
    return (Types){types, count};
}

static Status check_not_empty(Checker *c)
{
    TraitKind trait = c->check->trait.kind;
    if (c->op->operand_count == 0)
        return op_error(c->ctx, c->op, "expected 1 or more operands, but found 0");
    return c->op->result_count || trait == TRAIT_SAME_OPERAND_SHAPES ||
           trait == TRAIT_SAME_OPERAND_ELEMENT_TYPES ||
           op_error(c->ctx, c->op, "expected 1 or more results");
}

static Status report_unlike(Checker *c, const char *what, TraitKind trait)
{
    bool operands_only =
        trait == TRAIT_SAME_OPERAND_SHAPES || trait == TRAIT_SAME_OPERAND_ELEMENT_TYPES;
    return op_error(c->ctx, c->op, "requires the same %s for all operands%s", what,
                    operands_only ? "" : " and results");
}

/* Narrows what is known of a shape by another one. False if they disagree. */
static bool merge_shape(int64_t *known, size_t rank, Ints shape)
{
    for (size_t i = 0; i < rank && i < shape.count; i++) {
        if (known[i] == DYNAMIC)
            known[i] = shape.items[i];
        else if (shape.items[i] != DYNAMIC && shape.items[i] != known[i])
            return false;
    }
    return rank == shape.count;
}

static bool any_scalable(Type type)
{
    return type->kind == TYPE_VECTOR && memchr(vector_scalable(type), true, type_rank(type));
}

/* Whether one shape could suit them all at run time. */
static bool all_shapes_compatible(Arena *arena, Types types)
{
    int64_t *known = NULL;
    size_t rank = 0;
    for_each_item(type, &types) {
        if (type_is_shaped(*type) != type_is_shaped(types.items[0]) ||
            any_scalable(*type) != any_scalable(types.items[0]))
            return false;
        if (!type_is_ranked(*type))
            continue;
        if (!known) {
            rank = type_rank(*type);
            known = arena_copy(arena, type_shape(*type).items, rank * sizeof *known);
        }
        if (!merge_shape(known, rank, type_shape(*type)))
            return false;
    }
    return true;
}

/* A type of an unregistered dialect may be a shaped type, of any shape and elements. */
static Types known_types(Checker *c, TraitKind trait)
{
    Types types = types_concerned(c, trait);
    AttrVec known = {0};
    for_each_item(type, &types)
        if ((*type)->kind != TYPE_OPAQUE)
            vec_push(c->eval.arena, &known, *type);
    return attrs_of(&known);
}

static Status check_same_shape(Checker *c)
{
    return all_shapes_compatible(c->eval.arena, known_types(c, c->check->trait.kind)) ||
           report_unlike(c, "shape", c->check->trait.kind);
}

static Status check_same_element_type(Checker *c)
{
    Types types = known_types(c, c->check->trait.kind);
    for_each_item(type, &types)
        if (type_element(*type) != type_element(types.items[0]))
            return report_unlike(c, "element type", c->check->trait.kind);
    return true;
}

static Status check_same_type(Checker *c)
{
    Types types = types_concerned(c, c->check->trait.kind);
    Type wanted = op_result(c->op, 0)->type;
    Attr encoding = wanted->kind == TYPE_TENSOR ? tensor_encoding(wanted) : NULL;
    for_each_item(type, &types) {
        if (type_element(*type) != type_element(wanted) || !shapes_compatible(*type, wanted))
            return report_unlike(c, "type", c->check->trait.kind);
        if (encoding && ((*type)->kind != TYPE_TENSOR || tensor_encoding(*type) != encoding))
            return report_unlike(c, "encoding", c->check->trait.kind);
    }
    return true;
}

static Status check_same_operand_types(Checker *c)
{
    Types types = types_concerned(c, c->check->trait.kind);
    for_each_item(type, &types)
        if (*type != types.items[0])
            return op_error(c->ctx, c->op, "requires all operands to have the same type");
    return true;
}

static bool match(TraitKind trait, Type a, Type b)
{
    switch (trait) {
    case TRAIT_ELEMENT_TYPES_MATCH: return type_element(a) == type_element(b);
    case TRAIT_SHAPES_MATCH: return ints_equal(type_shape(a), type_shape(b));
    case TRAIT_RANKS_MATCH: return type_rank(a) == type_rank(b);
    default: return a == b;
    }
}

static Status report_mismatch(Checker *c, const TraitUse *use)
{
    Datum *names = eval_new_items(&c->eval, use->count);
    for (size_t i = 0; i < use->count; i++)
        names[i] = datum_attr(use->arguments[i].slot->name);
    const char *what = use->kind == TRAIT_ELEMENT_TYPES_MATCH ? "element type"
                       : use->kind == TRAIT_SHAPES_MATCH      ? "shape"
                       : use->kind == TRAIT_RANKS_MATCH       ? "rank"
                                                              : "type";
    return op_error(c->ctx, c->op, "failed to verify that all of {%s} have same %s",
                    datum_text(&c->eval, datum_list(names, use->count)), what);
}

/* The types in a slot. A property has that of its attribute. */
typedef struct SlotTypes {
    Values values;
    Type of_property;
    size_t count;
} SlotTypes;

static ALWAYS_INLINED SlotTypes slot_types(Checker *c, const Slot *slot)
{
    if (slot->kind != SLOT_PROPERTY) {
        Values values = op_slot_values(c->op, slot);
        return (SlotTypes){values, .count = values.count};
    }
    Attr attr = op_slot_attr(c->op, slot);
    Type type = datum_type(datum_attr(attr));
    return (SlotTypes){.of_property = type ? type : common(c->ctx)->none, .count = attr != NULL};
}

static inline Type slot_type_at(const SlotTypes *types, size_t index)
{
    return types->of_property ? types->of_property : values_at(types->values, index)->type;
}

static bool lists_match(Checker *c, const TraitUse *use)
{
    SlotTypes first = slot_types(c, use->arguments[0].slot);
    for (size_t i = 1; i < use->count; i++) {
        SlotTypes types = slot_types(c, use->arguments[i].slot);
        if (types.count != first.count)
            return false;
        for (size_t j = 0; j < types.count; j++)
            if (!match(use->kind, slot_type_at(&first, j), slot_type_at(&types, j)))
                return false;
    }
    return true;
}

static bool items_match(Checker *c, const TraitUse *use)
{
    Type first = NULL;
    for (size_t i = 0; i < use->count; i++) {
        SlotTypes types = slot_types(c, use->arguments[i].slot);
        for (size_t j = 0; j < types.count; j++) {
            Type type = slot_type_at(&types, j);
            if (first && type != first && !match(use->kind, first, type))
                return false;
            first = first ? first : type;
        }
    }
    return true;
}

/* Slots that all have `*` match item by item, and otherwise every item must match. */
static Status check_all_match(Checker *c)
{
    const TraitUse *use = &c->check->trait;
    bool lists = use->count;
    for (size_t i = 0; lists && i < use->count; i++)
        lists = use->arguments[i].slot->arity == ARITY_MANY;
    return (lists ? lists_match : items_match)(c, use) || report_mismatch(c, use);
}

static bool is_mappable(Type type)
{
    return type->kind == TYPE_TENSOR || type->kind == TYPE_VECTOR;
}

static const char *elementwise_problem(Checker *c)
{
    Types types = types_concerned(c, TRAIT_ELEMENTWISE);
    AttrVec mapped = {0};
    size_t operands = 0;
    for (size_t i = 0; i < types.count; i++) {
        if (!is_mappable(types.items[i]))
            continue;
        vec_push(c->eval.arena, &mapped, types.items[i]);
        operands += i < c->op->operand_count;
    }
    size_t results = mapped.count - operands;
    if (mapped.count == 0)
        return NULL;
    if (operands == 0)
        return "if a result is non-scalar, then at least one operand must be non-scalar";
    if (results == 0)
        return "if an operand is non-scalar, then there must be at least one non-scalar result";
    if (results != c->op->result_count)
        return "if an operand is non-scalar, then all results must be non-scalar";
    bool alike = all_shapes_compatible(c->eval.arena, attrs_of(&mapped));
    for_each_item(type, &mapped)
        alike &= (*type)->kind == mapped.items[0]->kind &&
                 type_is_ranked(*type) == type_is_ranked(mapped.items[0]);
    return alike ? NULL : "all non-scalar operands/results must have the same shape and base type";
}

static Status check_elementwise(Checker *c)
{
    const char *problem = elementwise_problem(c);
    return !problem || op_error(c->ctx, c->op, "%s", problem);
}

static const char *shape_text(Arena *arena, Ints shape)
{
    Buffer out = buffer_growing(arena);
    for (size_t i = 0; i < shape.count; i++) {
        put_text(&out, i ? "x" : "");
        if (shape.items[i] == DYNAMIC)
            put_char(&out, '?');
        else
            put_int(&out, shape.items[i]);
    }
    return buffer_text(&out).data;
}

/* Unranked operands may add dimensions in front, so only the last ones of a result are known. */
static Status check_broadcast_result(Checker *c, Type result, Ints wanted)
{
    Ints shape = type_shape(result), tail = shape;
    if (tail.count > wanted.count)
        tail = (Ints){shape.items + shape.count - wanted.count, wanted.count};
    Arena *arena = c->eval.arena;
    int64_t *known = arena_array(arena, int64_t, wanted.count);
    for (size_t i = 0; i < wanted.count; i++)
        known[i] = wanted.items[i];
    return merge_shape(known, wanted.count, tail) ||
           op_error(c->ctx, c->op,
                    "result type '%s' not broadcast compatible with broadcasted operands's shapes "
                    "'%s'",
                    shape_text(arena, shape), shape_text(arena, wanted));
}

static Status check_broadcast(Checker *c)
{
    Types types = types_concerned(c, c->check->trait.kind);
    unsigned kinds = 0;
    for_each_item(type, &types)
        kinds |= 1u << (*type)->kind;
    if (kinds >> TYPE_TENSOR & kinds >> TYPE_VECTOR & 1)
        return op_plain_error(c->ctx, c->op, "cannot broadcast vector with tensor");
    Ints shape = {0};
    bool known = false;
    for (size_t i = 0; i < types.count; i++) {
        IntVec wider = {0};
        if (!type_is_ranked(types.items[i]))
            continue;
        if (i >= c->op->operand_count) {
            if (known && !check_broadcast_result(c, types.items[i], shape))
                return false;
        } else if (shapes_broadcast(c->eval.arena, shape, type_shape(types.items[i]), &wider)) {
            shape = ints_of(&wider);
            known = true;
        } else {
            return op_error(c->ctx, c->op, "operands don't have broadcast-compatible shapes");
        }
    }
    return true;
}

const TraitCheck type_trait_checks[] = {
    {TRAIT_TYPES_MATCH, STEP_EARLY, check_all_match},
    {TRAIT_ELEMENT_TYPES_MATCH, STEP_EARLY, check_all_match},
    {TRAIT_SHAPES_MATCH, STEP_EARLY, check_all_match},
    {TRAIT_RANKS_MATCH, STEP_EARLY, check_all_match},
    {TRAIT_SAME_TYPE, STEP_TRAITS, check_not_empty},
    {TRAIT_SAME_TYPE, STEP_TRAITS, check_same_type},
    {TRAIT_SAME_OPERAND_TYPES, STEP_TRAITS, check_same_operand_types},
    {TRAIT_SAME_SHAPE, STEP_TRAITS, check_not_empty},
    {TRAIT_SAME_SHAPE, STEP_TRAITS, check_same_shape},
    {TRAIT_SAME_OPERAND_SHAPES, STEP_TRAITS, check_not_empty},
    {TRAIT_SAME_OPERAND_SHAPES, STEP_TRAITS, check_same_shape},
    {TRAIT_SAME_ELEMENT_TYPE, STEP_TRAITS, check_not_empty},
    {TRAIT_SAME_ELEMENT_TYPE, STEP_TRAITS, check_same_element_type},
    {TRAIT_SAME_OPERAND_ELEMENT_TYPES, STEP_TRAITS, check_not_empty},
    {TRAIT_SAME_OPERAND_ELEMENT_TYPES, STEP_TRAITS, check_same_element_type},
    {TRAIT_ELEMENTWISE, STEP_TRAITS, check_elementwise},
    {TRAIT_BROADCASTS, STEP_TRAITS, check_broadcast},
    {0},
};
