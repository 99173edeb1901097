/* check_structure.c: the checks behind the traits about regions, symbols and control flow. */
#include "ir/ops/interface.h"
#include "ir/ops/symbol.h"
#include "ir/traits/flow.h"
#include "ir/verify/check.h"

/* Returns the op, and notes that the check's verdict must not be cached. */
static Op *inspect(Checker *c)
{
    c->eval.saw_ir = true;
    return c->op;
}

static Status check_terminator(Checker *c)
{
    Op *op = inspect(c);
    return (op->block && !op->next) ||
           op_error(c->ctx, op, "must be the last operation in the parent block");
}

static Status check_single_block(Checker *c)
{
    Op *op = inspect(c);
    for (uint32_t i = 0; i < op->region_count; i++) {
        Region *region = op_region(op, i);
        if (region->first != region->last)
            return op_error(c->ctx, op, "expects region #%u to have 0 or 1 blocks", i);
        if (region->first && !region->first->first && !op_has(op, TRAIT_NO_TERMINATOR))
            return op_error(c->ctx, op, "expects a non-empty block");
    }
    return true;
}

static Status check_implicit_terminator(Checker *c)
{
    Attr wanted = c->check->trait.arguments[0].name;
    const Op *op = inspect(c);
    for_each_region(region, op) {
        Op *last = region->first ? region->first->last : NULL;
        if (!last || last->def->name == wanted)
            continue;
        op_error(c->ctx, op, "expects regions to end with '%s', found '%s'", wanted->data,
                 op_name(last));
        return note_at(c->ctx, op->loc,
                       "in custom textual format, the absence of terminator implies '%s'",
                       wanted->data);
    }
    return true;
}

static Status check_no_region_arguments(Checker *c)
{
    Op *op = inspect(c);
    for (uint32_t i = 0; i < op->region_count; i++) {
        Block *entry = op_region(op, i)->first;
        if (!entry || entry->arguments.count == 0)
            continue;
        if (op->region_count > 1)
            return op_error(c->ctx, op, "region #%u should have no arguments", i);
        return op_error(c->ctx, op, "region should have no arguments");
    }
    return true;
}

static Status check_parent(Checker *c)
{
    const TraitUse *use = &c->check->trait;
    Op *parent = op_parent(inspect(c));
    if (parent && symbol_table_is_partial(parent)) /* it stands in for the real one */
        return true;
    for (size_t i = 0; parent && i < use->count; i++)
        if (parent->def->name == use->arguments[i].name)
            return true;
    Datum *names = eval_new_items(&c->eval, use->count);
    for (size_t i = 0; i < use->count; i++)
        names[i] = datum_attr(use->arguments[i].name);
    return op_error(c->ctx, c->op, "expects parent op %s'%s'",
                    use->count > 1 ? "to be one of " : "",
                    datum_text(&c->eval, datum_list(names, use->count)));
}

static Status check_equal_segments(Checker *c)
{
    bool operands = c->check->trait.kind == TRAIT_EQUAL_OPERAND_SEGMENTS;
    const Slots *slots = &c->op->def->layout.of[operands ? SLOT_OPERAND : SLOT_RESULT];
    uint32_t total = operands ? c->op->operand_count : c->op->result_count;
    uint32_t shared = total - (slots->count - slots->variable_count);
    return !slots->variable_count || shared % slots->variable_count == 0 ||
           op_error(c->ctx, c->op, "requires variadic %s of equal size",
                    operands ? "operands" : "results");
}

/* Symbols and functions */

static Status check_visibility(Checker *c, Attr visibility)
{
    if (visibility->kind != ATTR_STRING)
        return op_error(c->ctx, c->op,
                        "requires visibility attribute 'sym_visibility' to be a string attribute, "
                        "but got %s",
                        attr_text(c->ctx, visibility));
    return attr_is_text(visibility, "public") || attr_is_text(visibility, "private") ||
           attr_is_text(visibility, "nested") ||
           op_error(c->ctx, c->op,
                    "visibility expected to be one of [\"public\", \"private\", \"nested\"], but "
                    "got %s",
                    attr_text(c->ctx, visibility));
}

/* An op whose name is optional is no symbol without it. */
static Status check_symbol(Checker *c)
{
    Op *op = inspect(c), *parent = op_parent(op);
    Attr name = op_common_attr(op, NAME_SYMBOL), visibility = op_common_attr(op, NAME_VISIBILITY);
    if (!name && !op_has(op, TRAIT_DISCARDABLE_NAME))
        return true;
    if (!attr_is(name, ATTR_STRING))
        return op_error(c->ctx, op, "requires string attribute 'sym_name'");
    if (visibility && !check_visibility(c, visibility))
        return false;
    if (op_has(op, TRAIT_FUNCTION) && !function_entry(op) &&
        !op_has(op, TRAIT_PUBLIC_DECLARATIONS) && symbol_visibility(op) == VISIBILITY_PUBLIC)
        return op_error(c->ctx, op, "symbol declaration cannot have public visibility");
    return !parent || op_might_have(parent, TRAIT_SYMBOL_TABLE) ||
           op_error(c->ctx, op, "symbol's parent must have the SymbolTable trait");
}

static Status check_signature_attrs(Checker *c, CommonName property, const char *word, size_t count)
{
    Attr list = op_common_attr(c->op, property);
    if (!attr_is(list, ATTR_ARRAY))
        return true;
    if (list->count != count)
        return op_error(c->ctx, c->op,
                        "expects %s attribute array to have the same number of elements as the "
                        "number of function %ss, got %u, but expected %zu",
                        word, word, list->count, count);
    for (size_t i = 0; i < count; i++) {
        Attr entries = list->children[i];
        if (entries->kind != ATTR_DICTIONARY)
            return op_error(c->ctx, c->op,
                            "expects %s attribute dictionary to be a DictionaryAttr, but got `%s`",
                            word, attr_text(c->ctx, entries));
        for (size_t j = 0; j < dictionary_count(entries); j++) {
            Attr name = dictionary_at(entries, j).name;
            if (!memchr(name->data, '.', name->size))
                return op_error(c->ctx, c->op, "%ss may only have dialect attributes", word);
        }
    }
    return true;
}

static Status check_function_attrs(Checker *c)
{
    Type type = function_type(c->op);
    if (!attr_is(type, TYPE_FUNCTION))
        return op_error(c->ctx, c->op, "requires 'function_type' attribute of function type");
    return check_signature_attrs(c, NAME_ARGUMENT_ATTRS, "argument", function_inputs(type).count) &&
           check_signature_attrs(c, NAME_RESULT_ATTRS, "result", function_results(type).count);
}

static Status check_function_body(Checker *c)
{
    Block *entry = function_entry(inspect(c));
    Types inputs = function_inputs(function_type(c->op));
    bool may_have_more = op_has(c->op, TRAIT_LOCAL_ARGUMENTS);
    if (entry && (entry->arguments.count < inputs.count ||
                  (entry->arguments.count > inputs.count && !may_have_more)))
        return op_error(c->ctx, c->op,
                        "entry block must have %zu arguments to match function signature",
                        inputs.count);
    for (size_t i = 0; entry && i < inputs.count; i++)
        if (block_argument(entry, i)->type != inputs.items[i])
            return op_error(c->ctx, c->op,
                            "type of entry block argument #%zu('%s') must match the type of the "
                            "corresponding argument in function signature('%s')",
                            i, attr_text(c->ctx, block_argument(entry, i)->type),
                            attr_text(c->ctx, inputs.items[i]));
    return true;
}

/* Branches */

static Status check_edge(Checker *c, uint32_t successor, Span passed)
{
    Block *target = op_successor(c->op, successor);
    if (passed.count != target->arguments.count)
        return op_plain_error(c->ctx, c->op,
                              "branch has %u operands for successor #%u, but target block has %u",
                              passed.count, successor, target->arguments.count);
    for (uint32_t i = 0; i < passed.count; i++)
        if (op_operand(c->op, passed.first + i)->type != block_argument(target, i)->type)
            return op_plain_error(
                c->ctx, c->op, "type mismatch for bb argument #%u of successor #%u", i, successor);
    return true;
}

static Status check_branch(Checker *c)
{
    const Slot *operands = c->check->trait.arguments[1].slot;
    Span targets = op_span(inspect(c), c->check->trait.arguments[0].slot);
    bool nested = operands->arity == ARITY_NESTED;
    size_t lists = nested ? int_array_count(op_slot_attr(c->op, operands->segments)) : 0;
    if (nested && lists != targets.count)
        return op_error(c->ctx, c->op, "has %zu lists of '%s' for %u successors", lists,
                        operands->name->data, targets.count);
    for (uint32_t i = targets.first; i < targets.first + targets.count; i++)
        if (!check_edge(c, i, nested ? branch_operands(c->op, i).span : op_span(c->op, operands)))
            return false;
    return true;
}

/* One run covers all edges, however many times the op has the trait. */
static Status check_flow(Checker *c)
{
    return c->check->trait.arguments != op_trait(c->op, TRAIT_ENTERS)->arguments ||
           verify_flow(c->ctx, c->eval.arena, inspect(c));
}

const TraitCheck structure_trait_checks[] = {
    {TRAIT_OPERAND_SEGMENTS, STEP_COUNTS, check_operand_segments},
    {TRAIT_RESULT_SEGMENTS, STEP_COUNTS, check_result_segments},
    {TRAIT_EQUAL_OPERAND_SEGMENTS, STEP_COUNTS, check_equal_segments},
    {TRAIT_EQUAL_RESULT_SEGMENTS, STEP_COUNTS, check_equal_segments},
    {TRAIT_NESTED_SEGMENTS, STEP_STRUCTURE, check_nested_segments},
    {TRAIT_SINGLE_BLOCK, STEP_STRUCTURE, check_single_block},
    {TRAIT_NO_REGION_ARGUMENTS, STEP_STRUCTURE, check_no_region_arguments},
    {TRAIT_HAS_PARENT, STEP_STRUCTURE, check_parent},
    {TRAIT_TERMINATOR, STEP_TRAITS, check_terminator},
    {TRAIT_SYMBOL, STEP_TRAITS, check_symbol},
    {TRAIT_FUNCTION, STEP_TRAITS, check_function_attrs},
    {TRAIT_FUNCTION, STEP_TRAITS, check_function_body},
    {TRAIT_BRANCH, STEP_TRAITS, check_branch},
    {TRAIT_ENTERS, STEP_LATE, check_flow},
    {TRAIT_IMPLICIT_TERMINATOR, STEP_LATE, check_implicit_terminator},
    {0},
};
