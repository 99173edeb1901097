/* check.c: the checks of an op's slots and statements, in MLIR's wording. */
#include "ir/verify/check.h"
#include "ir/traits/inference.h"
#include "ir/traits/refinement.h"

/* Counts */

static ALWAYS_INLINED bool count_fits(const Op *op, SlotKind kind)
{
    const Slots *slots = &op->def->layout.of[kind];
    uint32_t found = op_count_of(op, kind);
    return slots->variable_count ? found >= slots->count - slots->variable_count
                                 : found == slots->count;
}

static Status report_count(Checker *c, SlotKind kind)
{
    /* For no slot, for one, for several, and for variable ones. */
    static const char *const messages[SLOT_KIND_COUNT][4] = {
        [SLOT_OPERAND] = {"requires zero operands", "requires a single operand",
                          "expected %u operands, but found %u",
                          "expected %u or more operands, but found %u"},
        [SLOT_RESULT] = {"requires zero results", "requires one result", "expected %u results",
                         "expected %u or more results"},
        [SLOT_REGION] = {"requires zero regions", "requires one region", "expected %u regions",
                         "expected %u or more regions"},
        [SLOT_SUCCESSOR] = {"requires %u successors but found %u",
                            "requires %u successor but found %u",
                            "requires %u successors but found %u",
                            "requires at least %u successors but found %u"},
    };
    const Slots *slots = &c->op->def->layout.of[kind];
    uint32_t wanted = slots->count - slots->variable_count;
    size_t column = slots->variable_count ? 3 : wanted < 2 ? wanted : 2;
    return op_error(c->ctx, c->op, messages[kind][column], wanted, op_count_of(c->op, kind));
}

static ALWAYS_INLINED Status check_count(Checker *c, SlotKind kind)
{
    return count_fits(c->op, kind) || report_count(c, kind);
}

Status check_counts(Checker *c)
{
    return check_count(c, SLOT_REGION) && check_count(c, SLOT_RESULT) &&
           check_count(c, SLOT_SUCCESSOR) && check_count(c, SLOT_OPERAND);
}

/* Segments */

enum { SIZES_MALFORMED = -1, SIZES_NEGATIVE = -2 };

static int64_t total_size(Attr sizes)
{
    if (!attr_is(sizes, ATTR_DENSE_ARRAY) || !type_is_signless(sizes->children[0], 32))
        return SIZES_MALFORMED;
    int64_t total = 0;
    for (size_t i = 0; i < int_array_count(sizes); i++) {
        if (int_array_at(sizes, i) < 0)
            return SIZES_NEGATIVE;
        total += int_array_at(sizes, i);
    }
    return total;
}

static const char *kind_word(SlotKind kind)
{
    return kind == SLOT_OPERAND ? "operand" : "result";
}

static Status check_total(Checker *c, const Slot *property, const char *word, uint32_t wanted)
{
    Attr sizes = op_slot_attr(c->op, property);
    const char *name = property->name->data;
    int64_t total = total_size(sizes);
    if (total == SIZES_NEGATIVE)
        return op_error(c->ctx, c->op, "'%s' attribute cannot have negative elements", name);
    if (sizes ? total == SIZES_MALFORMED : wanted == 0)
        return op_error(c->ctx, c->op, "requires dense i32 array attribute '%s'", name);
    return total == wanted ||
           op_error(c->ctx, c->op,
                    "%s count (%u) does not match with the total size (%lld) specified in "
                    "attribute '%s'",
                    word, wanted, sizes ? (long long)total : 0, name);
}

/* The first slot for exactly one value whose segment has another size, or NULL. */
static const Slot *misfit_segment(const Slots *slots, Attr sizes)
{
    for_each_item(slot, slots)
        if (slot->arity == ARITY_ONE && int_array_at(sizes, slot->index) != 1)
            return slot;
    return NULL;
}

static Status check_segments(Checker *c, SlotKind kind, const Slot *property)
{
    const Slots *slots = &c->op->def->layout.of[kind];
    Attr sizes = op_slot_attr(c->op, property);
    if (attr_is(sizes, ATTR_DENSE_ARRAY) && int_array_count(sizes) != slots->count)
        return op_error(c->ctx, c->op,
                        "'%s' attribute for specifying %s segments must have %u elements, but got "
                        "%zu",
                        property->name->data, kind_word(kind), slots->count,
                        int_array_count(sizes));
    if (!check_total(c, property, kind_word(kind), op_count_of(c->op, kind)))
        return false;
    const Slot *misfit = misfit_segment(slots, sizes);
    return !misfit || op_error(c->ctx, c->op, "'%s' attribute must give %s '%s' the size 1",
                               property->name->data, kind_word(kind), misfit->name->data);
}

Status check_operand_segments(Checker *c)
{
    return check_segments(c, SLOT_OPERAND, c->op->def->operand_segments);
}

Status check_result_segments(Checker *c)
{
    return check_segments(c, SLOT_RESULT, c->op->def->result_segments);
}

Status check_nested_segments(Checker *c)
{
    const Slot *slot = c->check->trait.arguments[0].slot;
    return check_total(c, slot->segments, slot->name->data, op_span(c->op, slot).count);
}

/* Constraints */

/* Of several missing properties, MLIR names the first in the alphabet. */
static Status check_properties(Checker *c)
{
    const Slot *missing = NULL, *wrong = NULL;
    for_each_item(slot, &c->op->def->layout.of[SLOT_PROPERTY]) {
        Attr attr = op_slot_attr(c->op, slot);
        if (attr && !wrong && !constraint_holds_of(&c->eval, slot->constraint, attr))
            wrong = slot;
        if (!attr && slot->arity == ARITY_ONE &&
            (!missing || str_compare(attr_str(slot->name), attr_str(missing->name)) < 0))
            missing = slot;
    }
    if (missing)
        return op_error(c->ctx, c->op, "requires attribute '%s'", missing->name->data);
    return !wrong || op_error(c->ctx, c->op, "attribute '%s' failed to satisfy constraint: %s",
                              wrong->name->data, wrong->constraint->description->data);
}

static ALWAYS_INLINED Status check_values(Checker *c, const Slot *slot, Values all)
{
    Span span = op_span(c->op, slot);
    if (slot->arity == ARITY_OPTIONAL && span.count > 1)
        return op_error(c->ctx, c->op,
                        "%s group starting at #%u requires 0 or 1 element, but found %u",
                        kind_word(slot->kind), span.first, span.count);
    for (uint32_t i = span.first; i < span.first + span.count; i++) {
        Type type = values_at(all, i)->type;
        if (!constraint_holds_of(&c->eval, slot->constraint, type))
            return op_error(c->ctx, c->op, "%s #%u must be %s%s, but got '%s'",
                            kind_word(slot->kind), i,
                            slot->arity >= ARITY_MANY ? "variadic of " : "",
                            slot->constraint->description->data, attr_text(c->ctx, type));
    }
    return true;
}

Status check_slots(Checker *c)
{
    if (!check_properties(c))
        return false;
    for_each_item(slot, &c->op->def->layout.of[SLOT_OPERAND])
        if (!check_values(c, slot, op_operands(c->op)))
            return false;
    for_each_item(slot, &c->op->def->layout.of[SLOT_RESULT])
        if (!check_values(c, slot, op_results(c->op)))
            return false;
    return true;
}

Status check_region_slots(Checker *c)
{
    c->eval.saw_ir = true;
    for_each_item(slot, &c->op->def->layout.of[SLOT_REGION]) {
        Span span = op_span(c->op, slot);
        for (uint32_t i = span.first; i < span.first + span.count; i++) {
            Datum region = {.kind = DATUM_REGION, .region = op_region(c->op, i)};
            if (!constraint_holds(&c->eval, slot->constraint, region))
                return op_error(c->ctx, c->op, "region #%u ('%s') failed to verify constraint: %s",
                                i, slot->name->data, slot->constraint->description->data);
        }
    }
    return true;
}

/* Statements */

static Status report_incompatible(Checker *c, Datum inferred, Values values)
{
    Eval *eval = &c->eval;
    return op_error(c->ctx, c->op,
                    "inferred type(s) %s are incompatible with %s type(s) of operation %s",
                    datum_text(eval, inferred),
                    c->check->inference.target->kind == SLOT_RESULT ? "return" : "operand",
                    datum_text(eval, datum_values(eval, values)));
}

Status check_inference(Checker *c)
{
    Eval *eval = &c->eval;
    const Slot *target = c->check->inference.target;
    Values values = op_slot_values(c->op, target);
    if (target->arity == ARITY_OPTIONAL && values.count == 0)
        return true;
    AttrVec types = {0};
    if (infer_types(eval, &c->check->inference, values.count, &types) &&
        values_have_types(values, attrs_of(&types)))
        return true;
    Datum inferred = expr_eval(eval, c->check->inference.expr);
    if (c->check->summary)
        return op_error(c->ctx, c->op, "failed to verify that %s",
                        datum_text(eval, expr_eval(eval, c->check->summary)));
    if (!inferred.kind)
        return op_error(c->ctx, c->op, "failed to infer returned types");
    return report_incompatible(c, inferred, values);
}

Status check_compatible(Checker *c)
{
    const Slot *target = c->check->inference.target;
    Values values = op_slot_values(c->op, target);
    if (target->arity == ARITY_OPTIONAL && values.count == 0)
        return true;
    Datum inferred = expr_eval(&c->eval, c->check->inference.expr);
    bool fits = inferred.kind != DATUM_LIST || inferred.count == values.count;
    for (size_t i = 0; fits && i < values.count; i++) {
        Type type = inferred_item(inferred, i);
        fits = !type || types_compatible(type, values_at(values, i)->type);
    }
    return fits || report_incompatible(c, inferred, values);
}

static const Op *place_of(Checker *c, const Expr *place)
{
    Datum datum = place ? expr_eval(&c->eval, place) : NO_DATUM;
    return datum.kind == DATUM_OP ? datum.op : c->op;
}

/* Where types never repeat, properties often do, and some clauses read nothing else. */
static bool clause_holds(Checker *c, const Requirement *clause)
{
    if (clause->test->reads_more || (clause->list && clause->list->reads_more))
        return requirement_holds(&c->eval, clause);
    struct PassedClause *all = c->ctx->memos.passed_clauses;
    struct PassedClause *last =
        &all[hash_mix(0, (uintptr_t)clause) % countof(c->ctx->memos.passed_clauses)];
    bool is_hit = last->clause == clause && last->properties == c->op->properties;
    if (is_hit && !CHECKED)
        return true;
    bool holds = requirement_holds(&c->eval, clause);
    assert(holds || !is_hit);
    if (holds && !c->eval.saw_ir)
        *last = (struct PassedClause){clause, c->op->properties};
    return holds;
}

Status check_requirement(Checker *c)
{
    const Requirement *requirement = c->check->requirement;
    if (clause_holds(c, requirement))
        return true;
    const char *message = datum_text(&c->eval, expr_eval(&c->eval, requirement->message));
    const Op *place = place_of(c, requirement->place);
    (requirement->plain ? op_plain_error : op_error)(c->ctx, place, "%s", message);
    if (requirement->note)
        note_at(c->ctx, place_of(c, requirement->note_place)->loc, "%s",
                datum_text(&c->eval, expr_eval(&c->eval, requirement->note)));
    return false;
}

Status check_hook_on_types(Checker *c)
{
    return calling(c->ctx, c->check->hook)->verify(c->verifier, c->op);
}

Status check_hook(Checker *c)
{
    c->eval.saw_ir = true;
    return check_hook_on_types(c);
}
