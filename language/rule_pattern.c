/* rule_pattern.c: compile the pattern of a rule. */
#include "language/rule_compiler.h"
#include "language/sort.h"

/* Leaves */

static RuleLeaf variable_leaf(RuleCompiler *c, const AstExpr *name)
{
    if (is_word(name, "_"))
        return (RuleLeaf){.kind = LEAF_ANY};
    const Binding *binding = scope_binding(&c->scope, node_text(name));
    if (!binding || binding->expr->kind != EXPR_VARIABLE)
        return (RuleLeaf){.kind = LEAF_BIND, .variable = add_variable(c, name->word)};
    return (RuleLeaf){.kind = LEAF_SAME, .variable = binding->expr->variable};
}

static bool is_constant_name(const RuleCompiler *c, const AstExpr *name)
{
    Declaration *let = scope_declaration(&c->scope, name, SPACE_OTHER, SPACE_OTHER);
    return predefined_constant(name) ||
           (let && let->kind == DECL_LET && !declaration_syntax(let)->is_function);
}

/* What a pattern asks of a type or an attribute. */
static RuleLeaf pattern_leaf(RuleCompiler *c, const AstExpr *node)
{
    if (node->kind == AST_NAME && scope_binding(&c->scope, node_text(node)))
        return variable_leaf(c, node);
    /* `{index}` binds the property, whatever else its name means. */
    if (node->kind == AST_NAME && node->is_marked) {
        vec_push(c->scratch, &c->must_be_used, node);
        return variable_leaf(c, node);
    }
    if (path_names_constraint(&c->scope, node)) {
        AstExpr instance = {AST_INSTANCE, .word = node->word, .call.name = (AstExpr *)node};
        return (RuleLeaf){LEAF_CONSTRAINT, .constraint = resolve_constraint(&c->scope, &instance)};
    }
    if (node->kind != AST_NAME || is_constant_name(c, node))
        return expression_leaf(c, node);
    if (node_text(node).data[0] != '_')
        vec_push(c->scratch, &c->must_be_used, node);
    return variable_leaf(c, node);
}

/* Trees */

/* Lets the matcher try both orders of a commutative op's operands. A fold whose root has a constant
 * on the right needs only that order, as folding moves constants to the right. */
static void add_choice(RuleCompiler *c, RuleTree *tree, const AstTerm *term)
{
    const AstTerm *left = term->operands, *right = left ? left->next : NULL;
    if (c->is_ordered || !trait_set_has(&tree->def->traits, TRAIT_COMMUTATIVE))
        return;
    if (!right || right->next || has_star(left) || has_star(right))
        return;
    if (c->rule->is_fold && c->body->op_count == 1 && right->kind == HEAD_CONST)
        return;
    if (c->body->choice_count == MOST_CHOICES)
        word_fail(*term->core,
                  "a pattern may have at most %d commutative ops; make the rule 'ordered'",
                  MOST_CHOICES);
    tree->choice = 1u << c->body->choice_count++;
}

static void compile_pattern_operands(RuleCompiler *c, RuleTree *tree, const AstTerm *term)
{
    size_t lists = 0;
    for_each_node(node, term->operands) {
        RuleTree operand = compile_pattern(c, node);
        if (operand.kind == TREE_OP && operand.result == ALL_RESULTS &&
            fixed_result_count(operand.def) > 1)
            word_fail(*node->whole, "'%s' has several results: pick one, as in [0]",
                      operand.def->name->data);
        lists += operand.is_list;
        vec_push(c->arena, &tree->operands, operand);
    }
    tree->has_list = lists != 0;
    const Slots *slots = &tree->def->layout.of[SLOT_OPERAND];
    tree->by_slot = slots->variable_count > 1 && lists && slots->count == tree->operands.count;
    if (lists > 1 && slots->variable_count < 2)
        word_fail(*term->core, "only one of the operands may be a list");
    if (lists > 1)
        check_one_for_each_slot(tree, term);
    if (tree->def != c->root) /* the ops that have a trait differ */
        check_operand_count(tree, term);
}

static bool is_trait_root(const RuleCompiler *c)
{
    return c->root && !c->body->op_count;
}

static void compile_op_pattern(RuleCompiler *c, RuleTree *tree, const AstTerm *term)
{
    tree->kind = TREE_OP;
    tree->no_operands = !term->has_parentheses;
    tree->def = is_trait_root(c) ? c->root : resolve_op_name(c, term->head);
    c->body->op_count++;
    note_dialect(c, tree->def);
    add_choice(c, tree, term);
    if (term->has_parentheses)
        compile_pattern_operands(c, tree, term);
    compile_entries(c, tree, term->entries, pattern_leaf);
}

RuleTree compile_pattern(RuleCompiler *c, const AstTerm *term)
{
    RuleTree tree = {.kind = TREE_VALUE, .word = term->core, .result = ALL_RESULTS};
    if (term->label)
        tree.name = variable_leaf(c, term->label);
    if (term->kind == HEAD_CONST) {
        c->matches_constants = true;
        tree.kind = TREE_CONSTANT;
        tree.value = pattern_leaf(c, term->head);
    } else if (is_trait_root(c) || names_an_op(term, term->head)) {
        compile_op_pattern(c, &tree, term);
    } else if (term->head->kind == AST_NAME) {
        tree.value = variable_leaf(c, term->head);
    } else {
        tree.value = expression_leaf(c, term->head);
    }
    if (term->suffix) {
        if (tree.kind != (has_star(term) ? TREE_VALUE : TREE_OP))
            node_fail(term->suffix, "'%.*s' may only follow %s", STR_ARGS(node_text(term->suffix)),
                      has_star(term) ? "a variable" : "an op");
        apply_suffix(c, &tree, term->suffix);
    }
    if (term->type)
        tree.type = pattern_leaf(c, term->type);
    return tree;
}

/* Sorts */

static void describe(RuleCompiler *c, const RuleLeaf *leaf, const Sort *sort)
{
    for (const Binding *binding = c->scope.bindings; binding && leaf->kind == LEAF_BIND;
         binding = binding->outer)
        if (binding->expr->kind == EXPR_VARIABLE && binding->expr->variable == leaf->variable)
            ((Expr *)binding->expr)->sort = sort;
}

/* The sort of the type of an op's one result. */
static const Sort *type_sort(RuleCompiler *c, const RuleTree *tree)
{
    bool has_one =
        tree->kind == TREE_OP && fixed_result_count(tree->def) == 1 && tree->def != c->root;
    if (!has_one)
        return tree->kind == TREE_OP || tree->is_list ? &sort_unknown : &sort_type;
    const Sort *result = sort_of_slot(c->ctx, tree->def->layout.of[SLOT_RESULT].items);
    Sort sort = {sort_type.uses, sort_type.noun, result->layout, .owner = result->owner};
    return arena_copy(c->arena, &sort, sizeof sort);
}

/* Where types are converted, a variable for a value may hold a list. */
void describe_variables(RuleCompiler *c, const RuleTree *tree, const RuleTree *user)
{
    bool is_op = tree->kind == TREE_OP && tree->def != c->root;
    const Sort *value =
        c->converts_types ? &sort_unknown : sort_of_op(c->ctx, is_op ? tree->def : NULL, true);
    bool is_one = user || (is_op && fixed_result_count(tree->def) == 1);
    if (tree->is_list)
        value = sort_of_list(c->ctx, user && user->by_slot ? &sort_unknown : value);
    describe(c, &tree->name, is_one ? value : &sort_unknown);
    describe(c, &tree->value, tree->kind == TREE_CONSTANT ? &sort_attr : value);
    describe(c, &tree->type, type_sort(c, tree));
    for_each_item(entry, &tree->entries)
        describe(c, &entry->value,
                 entry->slot && is_op ? sort_of_slot(c->ctx, entry->slot) : &sort_unknown);
    for_each_item(operand, &tree->operands)
        describe_variables(c, operand, tree);
}
