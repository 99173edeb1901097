/* rule_result.c: compile the results of a rule, and the new ops inside expressions.
 *
 * The two notations give the same trees, so one builder serves both. */
#include "ir/expr/meaning.h"
#include "ir/ops/interface.h"
#include "language/rule_compiler.h"

static RuleTree compile_result(RuleCompiler *c, const AstTerm *term, bool is_inner);

static bool has_entry(const RuleTree *tree, const Slot *slot)
{
    for_each_item(entry, &tree->entries)
        if (entry->slot == slot)
            return true;
    return false;
}

static bool has_spread(const RuleTree *tree)
{
    for_each_item(entry, &tree->entries)
        if (!entry->name)
            return true;
    return false;
}

/* The builder fills in the sizes of segments. */
static bool is_segment_sizes(const OpDef *def, const Slot *property)
{
    for_each_item(slot, &def->layout.of[SLOT_OPERAND])
        if (slot->segments == property)
            return true;
    return property == def->operand_segments;
}

static void check_entries(const RuleTree *tree, const AstTerm *term)
{
    const OpDef *def = tree->def;
    for_each_item(entry, &tree->entries) {
        if (entry->slot && entry->slot->kind == SLOT_SUCCESSOR)
            word_fail(*entry->word, "a successor comes after the operands, as in '^next(x)'");
        if (entry->slot && entry->slot->kind == SLOT_REGION && tree->kind == TREE_SELF)
            word_fail(*entry->word, "'self' keeps its regions");
    }
    for_each_item(slot, &def->layout.of[SLOT_PROPERTY])
        if (tree->kind == TREE_OP && slot->arity == ARITY_ONE && !slot->default_value &&
            !is_segment_sizes(def, slot) && !has_entry(tree, slot) && !has_spread(tree))
            word_fail(*term->core, "'%s' needs the property '%s'", def->name->data,
                      slot->name->data);
}

/* A branch takes its own operands, and then a target for each successor. */
static void check_targets(const RuleTree *tree, const AstTerm *term)
{
    const OpDef *def = tree->def;
    size_t wanted = def->layout.of[SLOT_SUCCESSOR].count;
    for_each_item(slot, &def->layout.of[SLOT_OPERAND])
        wanted += !successor_passed(def, slot);
    if (tree->operands.count != wanted)
        word_fail(*term->core, "'%s' takes %zu operands and successors, not %u", def->name->data,
                  wanted, tree->operands.count);
}

/* Lists at the end may be left out. */
static void check_groups(const RuleTree *tree, const AstTerm *term)
{
    const Slots *slots = &tree->def->layout.of[SLOT_OPERAND];
    bool may_be_empty = tree->operands.count <= slots->count;
    for (size_t i = tree->operands.count; i < slots->count; i++)
        may_be_empty &= slots->items[i].arity != ARITY_ONE;
    if (!may_be_empty)
        check_one_for_each_slot(tree, term);
}

static void check_operands(const RuleTree *tree, const AstTerm *term)
{
    if (tree->kind == TREE_OP && tree->def->layout.of[SLOT_SUCCESSOR].count)
        check_targets(tree, term);
    else if (tree->def->operand_segments)
        check_groups(tree, term);
    else
        check_operand_count(tree, term);
}

static bool can_infer(const OpDef *def, const Slot *slot)
{
    for_each_item(inference, &def->inferences)
        if (inference->target == slot)
            return true;
    for_each_item(inference, &def->compatible_inferences)
        if (inference->target == slot)
            return true;
    return def->result_hint || (slot->constraint && slot->constraint->only);
}

/* Inside an expression, a list of results that has no inferred types is empty. */
static void check_inferable(const RuleTree *tree, const AstTerm *term)
{
    bool known = tree->is_in_expression || fixed_result_count(tree->def) >= 0;
    for_each_item(slot, &tree->def->layout.of[SLOT_RESULT])
        known = known && (slot->arity != ARITY_ONE || can_infer(tree->def, slot));
    if (!known)
        word_fail(*term->whole, "the type of '%s' cannot be inferred: write '%s TYPE' after it",
                  tree->def->name->data, tree->is_in_expression ? "->" : ":");
}

static bool is_short(const RuleTree *tree)
{
    return tree->operands.count < tree->def->layout.of[SLOT_OPERAND].count;
}

static RuleTree compile_new_op(RuleCompiler *c, const AstTerm *term, bool is_self)
{
    RuleTree tree = {.kind = is_self ? TREE_SELF : TREE_OP,
                     .word = term->core,
                     .is_in_expression = !c->rule,
                     .result = ALL_RESULTS,
                     .no_operands = is_self && !term->has_parentheses,
                     .def = is_self ? c->body->pattern.def : resolve_op_name(c, term->head)};
    if (!is_self && c->rule && c->rule->is_fold)
        word_fail(*term->core, "a fold may only give values that exist and constants");
    note_dialect(c, tree.def);
    for_each_node(node, term->operands) {
        vec_push(c->arena, &tree.operands, compile_result(c, node, true));
        const RuleTree *operand = &vec_last(&tree.operands);
        /* Any expression may give a list, but too many operands are more likely a mistake. */
        tree.has_list |= operand->is_list || (!c->rule && operand->kind == TREE_VALUE &&
                                              !node->next && is_short(&tree));
    }
    compile_entries(c, &tree, term->entries, expression_leaf);
    if (!tree.no_operands)
        check_operands(&tree, term);
    check_entries(&tree, term);
    return tree;
}

/* Calls among the results. A name is that of a function if there is one, and no such op. */

static bool calls_function(const RuleCompiler *c, const AstTerm *term)
{
    if (term->kind != HEAD_NAME || !term->has_parentheses || term->entries)
        return false;
    Str name = path_text(term->head);
    const Declaration *let = scope_declaration(&c->scope, term->head, SPACE_OTHER, SPACE_OTHER);
    if (!name.size || names_declared_op(&c->scope, term->head))
        return false;
    return (let && let->kind == DECL_LET) || hook_find(c->ctx, HOOK_FUNCTION, NULL, name) ||
           run_function_find(c->ctx, NULL, name);
}

static AstExpr *call_of(RuleCompiler *c, const AstTerm *term);

static AstExpr *new_node(RuleCompiler *c, AstExpr node)
{
    node.next = NULL;
    return arena_copy(c->scratch, &node, sizeof node);
}

/* The same as an expression. */
static AstExpr *expr_of_term(RuleCompiler *c, const AstTerm *term)
{
    if (term->label || (term->suffix && !has_star(term)))
        word_fail(*term->whole, "the argument of a function has no label or index; use a block");
    if (term->kind == HEAD_EXPR || (term->kind == HEAD_NAME && !term->has_parentheses))
        return term->kind == HEAD_EXPR ? new_node(c, *term->head)
                                       : name_as_path(c->scratch, term->head);
    AstExpr *call = call_of(c, term);
    if (!term->entries && !term->type)
        return call;
    return new_node(
        c, (AstExpr){AST_MAKE, .word = call->word, .parts = {call, term->entries, term->type}});
}

static AstExpr *call_of(RuleCompiler *c, const AstTerm *term)
{
    AstExpr call = {AST_CALL, .word = *term->core}, **link = &call.call.arguments;
    if (term->kind == HEAD_CONST) {
        call.call.name = new_node(c, (AstExpr){AST_NAME, .word = *term->core});
        *link = new_node(c, *term->head);
        return new_node(c, call);
    }
    call.call.name = name_as_path(c->scratch, term->head);
    for_each_node(operand, term->operands)
        link = &(*link = expr_of_term(c, operand))->next;
    return new_node(c, call);
}

/* A result without its label, suffix and type. */
static RuleTree compile_result_core(RuleCompiler *c, const AstTerm *term)
{
    if (term->kind == HEAD_NAME && c->rule &&
        (is_word(term->head, "self") || (is_word(term->head, "erase") && !term->has_parentheses)))
        word_fail(*term->core, "'%.*s' must be the whole result", STR_ARGS(node_text(term->head)));
    if (c->rule && calls_function(c, term))
        return compile_result_core(
            c, &(AstTerm){HEAD_EXPR, .core = term->core, .head = call_of(c, term)});
    if (names_an_op(term, term->head))
        return compile_new_op(c, term, false);
    if (term->kind == HEAD_CONST && !c->first_constant)
        c->first_constant = term;
    return (RuleTree){.kind = term->kind == HEAD_CONST ? TREE_CONSTANT : TREE_VALUE,
                      .word = term->core,
                      .is_in_expression = !c->rule,
                      .result = ALL_RESULTS,
                      .value = expression_leaf(c, term->head)};
}

/* As an op, `v.name` would have no type to give an operand. */
static bool is_member(const RuleCompiler *c, const AstTerm *term)
{
    if (term->kind != HEAD_NAME || term->has_parentheses || term->entries || term->type)
        return false;
    Str name = path_text(term->head);
    const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
    return dot && scope_binding(&c->scope, str_between(name.data, dot)) &&
           !names_declared_op(&c->scope, term->head);
}

static RuleTree compile_result(RuleCompiler *c, const AstTerm *term, bool is_inner)
{
    AstTerm member = *term;
    if (is_inner && is_member(c, term)) {
        member.kind = HEAD_EXPR;
        member.head = name_as_path(c->scratch, term->head);
        term = &member;
    }
    RuleLeaf type = term->type ? expression_leaf(c, term->type) : (RuleLeaf){0};
    RuleTree tree = compile_result_core(c, term);
    if (term->suffix)
        apply_suffix(c, &tree, term->suffix);
    if (term->label)
        tree.name = (RuleLeaf){.kind = LEAF_BIND, .variable = add_variable(c, term->label->word)};
    if (term->type && tree.kind == TREE_VALUE)
        word_fail(*term->whole, "only a new op or constant can be given a type");
    if (!term->type && tree.kind == TREE_OP && (is_inner || tree.result != ALL_RESULTS))
        check_inferable(&tree, term);
    tree.is_list |=
        tree.kind == TREE_OP && tree.result == ALL_RESULTS && fixed_result_count(tree.def) > 1;
    tree.type = type;
    return tree;
}

/* A variable or an expression may turn out to be a list, and then the count is not known yet. */
static void check_result_count(const RuleCompiler *c, const AstTerm *first)
{
    const RuleBody *body = c->body;
    int64_t wanted = fixed_result_count(body->pattern.def), count = 0;
    for_each_item(tree, &body->results) {
        bool is_whole_op = tree->kind == TREE_OP && tree->result == ALL_RESULTS;
        int64_t given = is_whole_op ? fixed_result_count(tree->def) : 1;
        bool is_variable = tree->kind == TREE_VALUE && tree->value.expr->kind == EXPR_VARIABLE;
        if (given < 0 ||
            (tree->kind == TREE_VALUE && (tree->is_list || wanted != 1 || !is_variable)))
            return;
        count += given;
    }
    if (wanted >= 0 && count != wanted && !c->root && !c->converts_types)
        word_fail(*first->whole, "'%s' has %d result%s, but the rule gives %d",
                  body->pattern.def->name->data, (int)wanted, wanted == 1 ? "" : "s", (int)count);
}

static bool is_block_of_self(const AstExpr *node)
{
    const AstExpr *last = node && node->kind == AST_BLOCK ? node->items : NULL;
    while (last && last->next)
        last = last->next;
    return last && is_word(last, "self");
}

static bool is_typed_self(const AstTerm *term)
{
    return term->kind == HEAD_NAME && is_word(term->head, "self") && term->type && !term->next &&
           !term->label && !term->suffix && !term->has_parentheses && !term->entries;
}

void compile_results(RuleCompiler *c, const AstTerm *first)
{
    RuleBody *body = c->body;
    bool is_whole = is_undecorated(first) && !first->next;
    if (is_whole && is_word(first->head, "self")) {
        vec_push(c->arena, &body->results, compile_new_op(c, first, true));
        body->keeps_root = true;
    } else if (!first->next && is_block_of_self(first->head)) {
        vec_push(c->arena, &body->results, compile_result(c, first, false));
        body->keeps_root = true;
    } else if (is_typed_self(first)) {
        RuleTree tree = compile_new_op(c, first, true);
        tree.type = expression_leaf(c, first->type);
        vec_push(c->arena, &body->results, tree);
        body->keeps_root = true;
    } else if (is_whole && is_word(first->head, "erase") && !first->has_parentheses) {
        vec_push(c->arena, &body->results, (RuleTree){.kind = TREE_ERASE});
    } else {
        c->rule->gives_values = c->rule->is_fold;
        for_each_node(term, first) {
            vec_push(c->arena, &body->results, compile_result(c, term, false));
            c->rule->gives_values &= !term->label && vec_last(&body->results).result == ALL_RESULTS;
        }
        check_result_count(c, first);
    }
    /* A root that is a trait brings the dialect of each op that has it. */
    if (c->first_constant && !c->matches_constants && !body->dialects.count && !body->is_in_pass &&
        !c->root)
        word_fail(*c->first_constant->core,
                  "no dialect in this rule makes constants: name the op instead, "
                  "as in 'arith.constant {value = 0}'");
}

/* New ops inside expressions */

bool names_declared_op(const Scope *scope, const AstExpr *path)
{
    Str name = path_text(path);
    return name.size && memchr(name.data, '.', name.size) &&
           scope_declaration(scope, path, SPACE_OPS, SPACE_OPS);
}

static bool is_constant_call(const AstExpr *node)
{
    const AstExpr *call = node->kind == AST_MAKE ? node->parts[0] : node;
    return call->kind == AST_CALL && is_word(call->call.name, "const");
}

/* Only a constant is left to the op that uses it, which may tell its type. */
static AstTerm *term_of_expr(RuleCompiler *c, const AstExpr *node, bool is_operand)
{
    const Word *word = lasting_word(c, node->word);
    AstTerm *term = arena_new(c->scratch, AstTerm), **link = &term->operands;
    *term = (AstTerm){HEAD_EXPR, .core = word, .whole = word, .head = (AstExpr *)node};
    if (is_operand && !is_constant_call(node))
        return term;
    const AstExpr *call = node->kind == AST_MAKE ? node->parts[0] : node;
    term->entries = node->kind == AST_MAKE ? node->parts[1] : NULL;
    term->type = node->kind == AST_MAKE ? node->parts[2] : NULL;
    term->has_parentheses = true;
    term->kind = is_constant_call(node) ? HEAD_CONST : HEAD_NAME;
    term->head = term->kind == HEAD_CONST ? call->call.arguments : call->call.name;
    if (term->kind == HEAD_CONST && (term->entries || node_count(term->head) != 1))
        node_fail(call, "'const' takes one value, and no entries");
    if (term->kind == HEAD_NAME)
        for_each_node(operand, call->call.arguments)
            link = &(*link = term_of_expr(c, operand, true))->next;
    return term;
}

typedef Vec(const Expr *) ExprVec;

static void collect_expressions(Arena *arena, const RuleTree *tree, ExprVec *found)
{
    if (tree->value.expr)
        vec_push(arena, found, tree->value.expr);
    if (tree->type.expr)
        vec_push(arena, found, tree->type.expr);
    for_each_item(operand, &tree->operands)
        collect_expressions(arena, operand, found);
    for_each_item(entry, &tree->entries)
        vec_push(arena, found, entry->value.expr);
}

const Expr *compile_making(const Scope *scope, const AstExpr *node)
{
    Context *ctx = scope_ctx(scope);
    const Description *file = scope->description;
    RuleCompiler c = {ctx, ctx->lasting, scratch_open(ctx), *scope,
                      .is_from_user =
                          file->dialect ? file->dialect->is_from_file : file->is_from_user};
    const AstTerm *term = term_of_expr(&c, node, false);
    if (term->kind == HEAD_NAME && is_word(term->head, "self"))
        node_fail(node, "'self' must be the whole result");
    RuleTree tree = compile_result(&c, term, true);
    ExprVec inside = {0};
    collect_expressions(c.scratch, &tree, &inside);
    Expr model = {EXPR_MAKE, .count = inside.count,
                  .tree = arena_copy(c.arena, &tree, sizeof tree)};
    const Expr *expr = expr_new(node->word, model, inside.items);
    scratch_close(c.scratch);
    return expr;
}
