/* rule_parts.c: the names, leaves and entries of both patterns and results. */
#include "language/dialect.h"
#include "language/rule_compiler.h"

/* Names */

Str op_name_in(const AstExpr *name)
{
    return name->kind == AST_STRING ? attr_str(string_attr(name)) : path_text(name);
}

bool names_an_op(const AstTerm *term, const AstExpr *name)
{
    if (term->kind != HEAD_NAME)
        return false;
    Str text = op_name_in(name);
    return term->has_parentheses || term->entries ||
           (text.size && memchr(text.data, '.', text.size));
}

const OpDef *resolve_op_name(RuleCompiler *c, const AstExpr *name)
{
    Str text = op_name_in(name);
    if (!text.size)
        node_fail(name, "expected the name of an op");
    const OpDef *def = op_def_named(c->ctx, text);
    const Dialect *dialect = def->dialect;
    if (def->registered || trait_set_has(&dialect->traits, TRAIT_UNKNOWN_OPS) ||
        (!c->is_from_user && dialect->is_from_file) ||
        (!dialect->registered && (!c->is_from_user || c->ctx->shared->allow_unregistered_dialects)))
        return def;
    Suggestion suggestion = suggest_op(c->ctx, c->arena, text);
    if (dialect->registered || suggestion.best.size)
        word_fail_unknown(name->word, "op", &suggestion);
    return def;
}

void note_dialect(RuleCompiler *c, const OpDef *def)
{
    if (c->body && dialect_trait(def->dialect, TRAIT_CONSTANT_OPS))
        vec_push(c->arena, &c->body->dialects, def->dialect);
}

uint32_t add_variable(RuleCompiler *c, Word name)
{
    if (scope_binding(&c->scope, name.spelling))
        word_fail(name, "'%.*s' already has a meaning", STR_ARGS(name.spelling));
    return scope_add_variable(&c->scope, name.spelling);
}

/* Leaves */

/* Whether it is a literal, or a list, type or attribute that is built only of literals. */
static bool is_fixed(const Expr *expr)
{
    for (size_t i = 0; i < expr->count; i++)
        if (!is_fixed(expr->operands[i]))
            return false;
    return expr->kind == EXPR_CONSTANT || expr->kind == EXPR_BUILD || expr->kind == EXPR_LIST;
}

RuleLeaf expression_leaf(RuleCompiler *c, const AstExpr *node)
{
    const AstExpr *number = node->kind == AST_NEGATE ? node->operand : node;
    RuleLeaf leaf = {.kind = LEAF_EXPR, .expr = compile_expr(&c->scope, node)};
    if (leaf.expr->kind != EXPR_CONSTANT && is_fixed(leaf.expr))
        leaf.expr = expr_constant(node->word, evaluate_constant(node->word, leaf.expr));
    leaf.is_float = number->kind == AST_FLOAT;
    if (c->rule)
        c->rule->uses_symbols |= leaf.expr->uses_symbols;
    return leaf;
}

/* The attribute that a keyword, such as `eq` for a predicate, stands for in this property. NULL if
 * the node is no keyword: then converting it fails, or only wraps the word as a string. */
static Attr keyword_value(RuleCompiler *c, const Slot *slot, const AstExpr *node)
{
    bool is_string = node->kind == AST_STRING;
    bool is_free_name = node->kind == AST_NAME && !scope_binding(&c->scope, node_text(node));
    if (!slot || (!is_string && !is_free_name))
        return NULL;
    Eval eval = {.ctx = c->ctx, .arena = c->arena};
    Attr word = is_string ? string_attr(node) : attr_string(c->ctx, node_text(node));
    Attr value = constraint_convert(&eval, slot->constraint, datum_attr(word));
    const Slot *inner = term_def(value) ? term_def(value)->layout.all.items : NULL;
    return value == word || (inner && !is_string && value->children[0] == word) ? NULL : value;
}

/* NULL for an attribute that the op does not declare. That is allowed, but a name close to that of
 * a slot is likely a typo, and gets a warning. */
static const Slot *find_entry_slot(RuleCompiler *c, const OpDef *def, const AstExpr *entry)
{
    Suggestion suggestion = {.wanted = node_text(entry)};
    for_each_item(slot, &def->layout.all) {
        if (slot->kind < SLOT_PROPERTY)
            continue;
        if (str_equal(attr_str(slot->name), node_text(entry)))
            return slot;
        if (c->is_from_user)
            suggestion_consider(&suggestion, attr_str(slot->name));
    }
    if (suggestion.best.size && def != c->root)
        report(c->ctx, SEVERITY_WARNING, word_loc(entry->word), "'%s' has no property '%.*s'%s",
               def->name->data, STR_ARGS(node_text(entry)), suggestion_text(c->arena, &suggestion));
    return NULL;
}

const Word *lasting_word(RuleCompiler *c, Word word)
{
    return arena_copy(c->arena, &word, sizeof word);
}

void compile_entries(RuleCompiler *c, RuleTree *tree, const AstExpr *entries,
                     RuleLeaf (*compile_leaf)(RuleCompiler *, const AstExpr *))
{
    for_each_node(node, entries) {
        const AstExpr *value = node->operand;
        RuleEntry entry = {.word = lasting_word(c, node->word), .optional = node->is_marked};
        if (node->kind == AST_SPREAD && compile_leaf != expression_leaf)
            node_fail(node, "a pattern ignores other attributes, and needs no '..'");
        if (node->kind == AST_ENTRY) {
            entry.name = attr_string(c->ctx, node_text(node));
            entry.slot = find_entry_slot(c, tree->def, node);
        }
        bool is_property = entry.slot && entry.slot->kind == SLOT_PROPERTY;
        Attr keyword =
            is_property && !value->is_marked ? keyword_value(c, entry.slot, value) : NULL;
        if (keyword)
            entry.value =
                (RuleLeaf){LEAF_EXPR, .expr = expr_constant(node->word, datum_attr(keyword))};
        else
            entry.value = compile_leaf(c, value);
        entry.optional |= !keyword && is_word(value, "none");
        vec_push(c->arena, &tree->entries, entry);
    }
}

/* Numbers of operands and results */

void check_operand_count(const RuleTree *tree, const AstTerm *term)
{
    const Slots *slots = &tree->def->layout.of[SLOT_OPERAND];
    size_t fixed = slots->count - slots->variable_count, count = tree->operands.count;
    if (!tree->def->registered || tree->has_list || count == fixed ||
        (slots->variable_count && count > fixed))
        return;
    word_fail(*term->core, "'%s' has %s%zu operand%s, not %zu", tree->def->name->data,
              slots->variable_count ? "at least " : "", fixed, fixed == 1 ? "" : "s", count);
}

void check_one_for_each_slot(const RuleTree *tree, const AstTerm *term)
{
    uint32_t count = tree->def->layout.of[SLOT_OPERAND].count;
    if (tree->operands.count != count)
        word_fail(*term->core, "'%s' has %u groups of operands, and each needs one term",
                  tree->def->name->data, count);
}

int64_t fixed_result_count(const OpDef *def)
{
    const Slots *slots = &def->layout.of[SLOT_RESULT];
    return def->registered && !slots->variable_count ? (int64_t)slots->count : -1;
}

void apply_suffix(RuleCompiler *c, RuleTree *tree, const AstSuffix *suffix)
{
    tree->is_list = !suffix->index;
    if (tree->is_list)
        return;
    int64_t index = compile_constant(&c->scope, suffix->index).number;
    int64_t count = tree->kind == TREE_OP ? fixed_result_count(tree->def) : -1;
    if (index < 0 || index >= (count < 0 ? INT32_MAX : count))
        node_fail(suffix->index, "there is no such result");
    tree->result = (int32_t)index;
}
