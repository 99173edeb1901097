/* match.c: match a rule's pattern and clauses against an op.
 *
 * Each commutative op in a pattern is a choice of two orders. A match runs with all choices fixed,
 * and after a failure the last choice that it reached is changed, like an odometer. */
#include "passes/rewrite/match.h"
#include "ir/terms/constant.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"

bool match_fails(Match *m, const struct Word *part, const char *why)
{
    RuleFailure *failure = m->subject->failure;
    if (unlikely(failure) && (!failure->why || m->progress > failure->progress))
        *failure = (RuleFailure){m->rule, part, why, m->progress};
    return false;
}

/* Leaves */

/* `1 : i32` and `1 : i64` are equal as numbers, but not the same. */
static bool is_same(Eval *eval, Datum a, Datum b)
{
    if (a.kind == b.kind && (a.kind == DATUM_ATTR || a.kind == DATUM_VALUE))
        return a.attr == b.attr;
    return datum_equal(eval, a, b);
}

static bool has_value(Eval *eval, Attr found, const RuleLeaf *leaf, Datum wanted)
{
    Type element = constant_element(found);
    if (wanted.kind == DATUM_INT)
        return constant_is_int(eval->ctx, found, wanted.number);
    if (wanted.kind == DATUM_BOOL)
        return type_is_signless(element, 1) && constant_is_int(eval->ctx, found, wanted.number);
    Attr attr = datum_as_attr(wanted);
    if (leaf->is_float && attr_is(element, TYPE_FLOAT))
        attr = constant_cast(eval->ctx, attr, element, 0);
    return attr && (attr == found || attr == attr_splat_value(eval->ctx, found));
}

static bool equals_expr(Eval *eval, const RuleLeaf *leaf, Datum found)
{
    Datum wanted = expr_eval(eval, leaf->expr);
    Attr attr = datum_as_attr(found);
    if (wanted.kind != DATUM_LIST && attr && constant_element(attr))
        return has_value(eval, attr, leaf, wanted);
    return is_same(eval, found, wanted);
}

static bool match_leaf(Match *m, const RuleLeaf *leaf, Datum found)
{
    switch (leaf->kind) {
    case LEAF_ANY: return true;
    case LEAF_BIND: m->eval.variables[leaf->variable] = found; return true;
    case LEAF_SAME: return is_same(&m->eval, m->eval.variables[leaf->variable], found);
    case LEAF_EXPR: return equals_expr(&m->eval, leaf, found);
    default: return constraint_holds(&m->eval, leaf->constraint, found);
    }
}

/* The leaf sees a list if `is_list`, and otherwise the only value. */
static bool match_values(Match *m, const RuleLeaf *leaf, Values values, bool is_list)
{
    if (leaf->kind == LEAF_ANY)
        return true;
    return match_leaf(m, leaf,
                      is_list ? datum_values(&m->eval, values) : datum_value(values_at(values, 0)));
}

/* In a conversion, a variable for an operand stands for what that has been converted to. */
static bool match_operand_values(Match *m, const RuleLeaf *leaf, Values values, bool is_list)
{
    Converter *converter = environment_of(m)->converter;
    if (likely(!converter) || leaf->kind == LEAF_ANY)
        return match_values(m, leaf, values, is_list);
    return match_leaf(m, leaf,
                      converted_datum(converter, &m->eval,
                                      is_list ? datum_values(&m->eval, values)
                                              : datum_value(values_at(values, 0))));
}

static bool match_types(Match *m, const RuleLeaf *leaf, Values values, bool is_list)
{
    if (leaf->kind == LEAF_ANY)
        return true;
    return match_leaf(m, leaf,
                      is_list ? datum_attrs(&m->eval, values_types(m->eval.arena, values))
                              : datum_attr(values_at(values, 0)->type));
}

/* Trees */

static bool match_op(Match *m, const RuleTree *tree, Op *op);

static bool match_constant(Match *m, const RuleTree *tree, const Op *user, size_t index)
{
    const Value *value = op_operand(user, index);
    Attr constant =
        user == m->subject->op ? m->subject->constants[index] : constant_for(user, value);
    if (constant && value_op(value))
        m->constant_dialect = value_op(value)->def->dialect;
    if (!constant)
        return match_fails(m, tree->word, "this operand is no constant");
    return match_leaf(m, &tree->value, datum_attr(constant)) ||
           match_fails(m, tree->word, "the constant is another");
}

static bool match_producer(Match *m, const RuleTree *tree, const Value *value)
{
    Op *op = value_op(value);
    if (!op || op->def != tree->def)
        return match_fails(m, tree->word, "no such op defines this operand");
    bool is_result =
        tree->result == ALL_RESULTS ? op->result_count == 1 : tree->result == (int32_t)value->index;
    if (!is_result)
        return match_fails(m, tree->word, "the operand is another result of this op");
    if (!match_op(m, tree, op))
        return false;
    m->ops[m->op_count++] = op;
    return true;
}

/* The span has one operand, unless the tree is a list. */
static bool match_span(Match *m, const RuleTree *tree, const Op *user, Span span)
{
    Values values = {VALUES_OPERANDS, span.count, user->operands + span.first};
    m->progress++;
    if (tree->name.kind && !match_operand_values(m, &tree->name, values, tree->is_list))
        return match_fails(m, tree->word, "the operand is another value");
    bool matches;
    switch (tree->kind) {
    case TREE_VALUE:
        matches = match_operand_values(m, &tree->value, values, tree->is_list) ||
                  match_fails(m, tree->word, "the operand is another value");
        break;
    case TREE_CONSTANT: matches = match_constant(m, tree, user, span.first); break;
    default: matches = match_producer(m, tree, op_operand(user, span.first));
    }
    return matches && (!tree->type.kind || match_types(m, &tree->type, values, tree->is_list) ||
                       match_fails(m, tree->word, "the operand has another type"));
}

static bool match_slots(Match *m, const RuleTree *tree, const Op *op)
{
    for (size_t i = 0; i < tree->operands.count; i++) {
        const RuleTree *operand = &tree->operands.items[i];
        Span span = op_span(op, &op->def->layout.of[SLOT_OPERAND].items[i]);
        if (!operand->is_list && span.count != 1)
            return match_fails(m, operand->word, "the op does not have just one operand here");
        if (!match_span(m, operand, op, span))
            return false;
    }
    return true;
}

static bool match_operands(Match *m, const RuleTree *tree, const Op *op)
{
    if (tree->by_slot)
        return match_slots(m, tree, op);
    uint32_t singles = tree->operands.count - tree->has_list, next = 0;
    if (tree->has_list ? op->operand_count < singles : op->operand_count != singles)
        return match_fails(m, tree->word, "the op has another number of operands");
    uint32_t swapped = (m->swaps & tree->choice) != 0;
    if (tree->choice)
        m->reached = tree->choice;
    for_each_item(operand, &tree->operands) {
        Span span = {next ^ swapped, operand->is_list ? op->operand_count - singles : 1};
        if (!match_span(m, operand, op, span))
            return false;
        next += span.count;
    }
    return true;
}

static bool match_op(Match *m, const RuleTree *tree, Op *op)
{
    if (op_is_altered(op) && m->body->skips_altered)
        return false;
    if (!tree->no_operands && !match_operands(m, tree, op))
        return false;
    for_each_item(entry, &tree->entries) {
        Datum value = entry->slot ? eval_op_slot(&m->eval, op, entry->slot)
                                  : datum_attr(op_find_attr(op, entry->name));
        m->progress++;
        if (!value.kind && !entry->optional)
            return match_fails(m, entry->word, "the op lacks this");
        if (!match_leaf(m, &entry->value, value))
            return match_fails(m, entry->word, "the op has another value for this");
    }
    return true;
}

static bool match_root(Match *m, const RuleBody *body)
{
    Op *op = m->subject->op;
    const RuleTree *tree = &body->pattern;
    bool is_list = op->result_count != 1;
    m->ops[0] = op;
    m->op_count = 1;
    m->reached = m->progress = 0;
    if (!match_values(m, &tree->name, op_results(op), is_list) || !match_op(m, tree, op))
        return false;
    m->progress++;
    if (!match_types(m, &tree->type, op_results(op), is_list))
        return match_fails(m, tree->word, "the result has another type");
    for_each_item(clause, &body->clauses) {
        Datum datum = expr_eval(&m->eval, clause->expr);
        m->progress++;
        if (clause->binds ? !datum.kind : !datum_holds(datum))
            return match_fails(m, clause->word,
                               datum.kind ? "this test is false" : "this gives 'none'");
        if (clause->binds)
            m->eval.variables[clause->variable] = datum;
    }
    return true;
}

/* Swaps the last choice reached that is not yet swapped, and resets those after it. Each choice is
 * a bit, in the order that a match reaches them. False once all orders have been tried. */
static bool next_choice(Match *m)
{
    uint32_t choice = m->reached;
    while (m->swaps & choice)
        choice >>= 1;
    m->swaps = (m->swaps & (choice - 1)) | choice;
    return choice != 0;
}

bool rule_match(Context *ctx, Arena *arena, const Rule *rule, const RuleSubject *subject,
                MatchAction *action, void *data)
{
    const RuleBody *body = rule->body;
    Datum *variables = arena_alloc(arena, body->variable_count * sizeof(Datum));
    Symbols *symbols = subject->environment ? subject->environment->symbols : NULL;
    Match m = {.eval = {ctx, arena, subject->op, .variables = variables, .symbols = symbols,
                        .build = build_expression},
               .rule = rule,
               .body = body,
               .subject = subject,
               .ops = arena_alloc(arena, body->op_count * sizeof(Op *))};
    do {
        if (match_root(&m, body) && action(&m, rule, data))
            return true;
    } while (next_choice(&m));
    return false;
}
