/* build.c: apply a rule that has matched: replace, update or erase its root, or fold it. */
#include "ir/verify/verifier.h"
#include "passes/analysis/equivalence.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"
#include "passes/rewrite/refine.h"

/* Results */

/* An op that declares how many results it has takes just so many of the types. */
static Types types_for(const RuleTree *tree, Types all, size_t first, bool is_only)
{
    size_t left = first < all.count ? all.count - first : 0, count = is_only ? left : 1;
    const Slots *slots = tree->kind == TREE_OP ? &tree->def->layout.of[SLOT_RESULT] : NULL;
    if (slots && tree->def->registered && !slots->variable_count)
        count = slots->count;
    return left ? (Types){all.items + first, count < left ? count : left} : (Types){0};
}

static Types wanted_types(Builder *b)
{
    Types types = values_types(b->arena, op_results(b->root));
    Converter *converter = environment_of(b->match)->converter;
    return converter ? converted_types(converter, b->arena, types) : types;
}

static bool splits_block(const Builder *b)
{
    size_t count = 0;
    for (const Block *block = b->first.next; block; block = block->next)
        count++;
    for_each_item(join, &b->joins)
        count -= join->is_outermost;
    return count;
}

/* Whether nothing that the rule has built would be left dangling, or out of place. */
static bool is_complete(Builder *b)
{
    for_each_item(region, &b->literals)
        if ((*region)->first)
            builder_fail(b, NULL, "a region is written that no op takes");
    const Op *parent = b->root && splits_block(b) ? op_parent(b->root) : NULL;
    if (parent && op_has(parent, TRAIT_SINGLE_BLOCK))
        builder_fail(b, NULL, "the rule makes blocks, but the region around it can hold only one");
    return !b->failure && rule_may_take_regions(b);
}

static bool replace_root(Builder *b, Rewriter *r)
{
    const RuleBody *body = b->match->body;
    Types types = wanted_types(b);
    ValueVec values = {0};
    for_each_item(tree, &body->results) {
        Types wanted = types_for(tree, types, values.count, body->results.count == 1);
        Datum datum = build_tree(b, tree, wanted, false);
        if (!append_values(b, &values, tree, datum, wanted.count ? wanted.items[0] : NULL))
            return false;
    }
    if (!can_replace(b, op_results(b->root), values_of(&values)))
        builder_fail(b, body->results.items->word, "this does not give the types that it replaces");
    if (!b->failure && !rule_may_drop_root(b->match))
        builder_fail(b, body->pattern.word,
                     "the rule would drop this op's successors, or effects in its regions");
    if (!is_complete(b))
        return false;
    builder_commit(b, r, &values);
    return true;
}

/* An update that changes nothing does not count as a rewrite, or the rule would fire forever. */
static bool update_root(Builder *b, Rewriter *r, const RuleTree *tree)
{
    Op *op = b->root, before = *op;
    Types types = values_types(b->arena, op_results(op));
    OpParts parts = {0};
    if ((!tree->no_operands && !build_operands(b, tree, types, &parts)) ||
        !build_entries(b, tree, types, &parts) || !is_complete(b))
        return false;
    const Slots *slots = &op->def->layout.of[SLOT_OPERAND];
    bool has_operands =
        !tree->no_operands && !values_equal(op_operands(op), values_of(&parts.operands));
    if (has_operands && op->def->registered && !suits_slots(slots, parts.operands.count))
        return builder_fail(b, tree->word, "this op is given the wrong number of operands").kind;
    for_each_item(entry, &parts.entries)
        op_set_attr(b->ctx, op, entry->name->data, entry->value);
    if (has_operands)
        op_set_operands(b->ctx, op, values_of(&parts.operands));
    else if (op->properties == before.properties && op->attributes == before.attributes)
        return builder_fail(b, tree->word, "this changes nothing").kind;
    builder_commit(b, r, NULL);
    rewriter_modified(r, op);
    return true;
}

/* For a block that ends in `self`. */
static bool edit_around_root(Builder *b, Rewriter *r, const RuleTree *block)
{
    if (!build_tree(b, block, (Types){0}, false).kind || !is_complete(b))
        return builder_fail(b, block->word, "this gives 'none'").kind;
    if (!b->edits.count && !b->declarations.count)
        return builder_fail(b, block->word, "this replaces and erases nothing").kind;
    builder_commit(b, r, NULL);
    rewriter_modified(r, b->root);
    return true;
}

/* `self : TYPES`. Ops that the expression makes only serve to infer types, and are dropped. */
static bool refine_root(Builder *b, const RuleTree *tree)
{
    Refiner *refiner = environment_of(b->match)->refiner;
    Datum given = refiner ? expr_eval(b->eval, tree->type.expr) : NO_DATUM;
    Datum list = given.kind == DATUM_LIST ? given : datum_list(&given, 1);
    Types types;
    if (b->failure || !datum_as_types(b->eval, list, &types) ||
        types.count != b->root->result_count)
        return builder_fail(b, tree->word, "this gives no type for each result").kind;
    builder_discard(b);
    return refine_results(refiner, b->root, types) ||
           builder_fail(b, tree->word, "this makes no type more precise").kind;
}

static bool erase_root(Builder *b, Rewriter *r)
{
    const struct Word *root = b->match->body->pattern.word;
    if (op_has_uses(b->root))
        return builder_fail(b, root, "a result of this op is used").kind;
    if (!rule_may_drop_root(b->match))
        return builder_fail(b, root,
                            "the rule would drop this op's successors, or effects in its regions")
            .kind;
    rewriter_erase(r, b->root);
    return true;
}

/* In a conversion the regions of a new op may still hold what is to be converted. */
static Status verify_made(Builder *b, Op *op)
{
    Verifier verifier = {.ctx = b->ctx, .scratch = scratch_open(b->ctx)};
    bool is_whole = op->region_count && !environment_of(b->match)->converter;
    Status is_valid = is_whole ? verify_blocks_end(b->ctx, op) &&
                                     verify_declared(&verifier, op, STAGE_OP) &&
                                     verify_declared(&verifier, op, STAGE_REGIONS)
                               : verify_declared(&verifier, op, STAGE_OP);
    scratch_close(verifier.scratch);
    return is_valid;
}

static void require_valid(Builder *b, Op *op)
{
    if (!op || op_is_erased(op) || verify_made(b, op))
        return;
    note_at(b->ctx, b->match->rule->loc, "made by the rule '%s'", b->match->rule->name->data);
    context_unwind(b->ctx);
}

static bool apply(Match *m, const Rule *rule, void *rewriter)
{
    const RuleTree *first = rule->body->results.items;
    Builder b;
    builder_start(&b, m);
    bool done;
    switch (first->kind) {
    case TREE_ERASE: done = erase_root(&b, rewriter); break;
    case TREE_SELF:
        done = first->type.expr ? refine_root(&b, first) : update_root(&b, rewriter, first);
        break;
    default:
        done = rule->body->keeps_root ? edit_around_root(&b, rewriter, first)
                                      : replace_root(&b, rewriter);
    }
    if (!done) {
        builder_discard(&b);
    } else if (rule->body->is_from_user) {
        for_each_item(op, &b.made)
            require_valid(&b, *op);
        if (first->kind == TREE_SELF)
            require_valid(&b, b.root);
    }
    return done;
}

static bool try_rewrite(Rewriter *r, const Rule *rule, const RuleSubject *subject)
{
    if (!rule->hook)
        return rule_match(r->ctx, r->scratch, rule, subject, apply, r);
    rewriter_before(r, subject->op);
    return calling(r->ctx, rule->hook)->rewrite(r, subject->op);
}

bool rule_rewrite(Rewriter *r, const Rule *rule, const RuleSubject *subject)
{
    assert(!rule->gives_values);
    if (!CHECKED)
        return try_rewrite(r, rule, subject);
    bool changed_before = r->changed;
    r->changed = false;
    bool applied = try_rewrite(r, rule, subject);
    assert((applied || !r->changed) && "a rewrite that does not apply must change nothing");
    r->changed |= changed_before;
    return applied;
}

/* Outside a rule */

Datum build_into_block(const Eval *eval, const Expr *expr, Block *block, Loc loc, const char **why)
{
    static const RuleBody no_body;
    Match m = {*eval, .body = &no_body, .subject = &(RuleSubject){0}};
    m.eval.build = build_expression;
    Builder b;
    builder_start(&b, &m);
    b.loc = loc;
    b.has_loc = true;
    Datum result = expr_eval(&m.eval, expr);
    if (b.first.next || b.edits.count || !is_complete(&b))
        builder_fail(&b, NULL, "this can only make ops in one block");
    if (!result.kind || b.failure) {
        *why = b.failure ? b.failure : "this gives 'none'";
        builder_discard(&b);
        return NO_DATUM;
    }
    ops_move_tail(b.first.first, block, NULL);
    return result;
}

/* Folds */

typedef struct Folding {
    const Match *match;
    Folded *results;
    size_t count;
} Folding;

static bool give_values(Folding *folding, const RuleTree *tree, Datum datum)
{
    const Op *op = folding->match->subject->op;
    if (datum.kind == DATUM_LIST) {
        for (size_t i = 0; i < datum.count; i++)
            if (!give_values(folding, tree, datum.items[i]))
                return false;
        return true;
    }
    if (datum.kind != DATUM_VALUE || folding->count == op->result_count ||
        datum.value->type != op_result(op, folding->count)->type ||
        !rule_may_use(folding->match, tree, datum.value))
        return false;
    folding->results[folding->count++] = (Folded){.value = datum.value};
    return true;
}

/* A list gives a constant for each of several results. */
static bool give_constant(Folding *folding, const RuleLeaf *leaf, Datum datum)
{
    const Op *op = folding->match->subject->op;
    if (datum.kind == DATUM_LIST) {
        for (size_t i = 0; i < datum.count; i++)
            if (!give_constant(folding, leaf, datum.items[i]))
                return false;
        return true;
    }
    if (folding->count == op->result_count)
        return false;
    Type type = op_result(op, folding->count)->type;
    Attr constant = constant_value(folding->match->eval.ctx, leaf->is_float, datum, type);
    folding->results[folding->count++] = (Folded){.constant = constant};
    return constant != NULL;
}

static bool give_results(Match *m, const Rule *rule, void *results)
{
    const Op *op = m->subject->op;
    Folding folding = {m, results, 0};
    m->progress++;
    for_each_item(tree, &rule->body->results)
        if (tree->kind == TREE_CONSTANT
                ? !give_constant(&folding, &tree->value, expr_eval(&m->eval, tree->value.expr))
                : !give_values(&folding, tree, expr_eval(&m->eval, tree->value.expr)))
            return match_fails(m, tree->word, "this gives nothing that suits the result");
    return folding.count == op->result_count && rule_may_drop_root(m);
}

bool rule_fold(Context *ctx, Arena *arena, const Rule *rule, const RuleSubject *subject,
               Folded *results)
{
    assert(rule->gives_values);
    if (!rule->hook)
        return rule_match(ctx, arena, rule, subject, give_results, results);
    return !op_is_altered(subject->op) &&
           calling(ctx, rule->hook)->fold(ctx, subject->op, subject->constants, results);
}
