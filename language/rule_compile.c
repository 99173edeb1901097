/* rule_compile.c: check a rule, resolve its names, and number its variables. */
#include "language/rule_compiler.h"
#include "language/sort.h"

/* Families. A rule is compiled from a copy of its syntax, with the names of one row replaced. */

static const AstExpr *meaning_of(const AstExpr *node, const Substitution *substitutions)
{
    for (const Substitution *s = substitutions; s && node->kind == AST_NAME; s = s->next)
        if (str_equal(s->name, node_text(node)))
            return s->meaning;
    return node;
}

/* Replaces the list at `link` by its copy, and notes the names in that. */
static void expand_exprs(RuleCompiler *c, AstExpr **link, const Substitution *substitutions)
{
    for (; *link; link = &(*link)->next) {
        const AstExpr *original = *link, *meaning = meaning_of(original, substitutions);
        AstExpr *copy = *link = arena_copy(c->scratch, meaning, sizeof *copy);
        copy->next = original->next;
        if (copy->kind == AST_NAME)
            vec_push(c->scratch, &c->mentions, node_text(copy));
        /* The name of a member is not a variable, so only its owner is expanded. */
        size_t count = copy->kind == AST_MEMBER ? 1 : countof(copy->parts);
        for (size_t i = 0; i < count; i++)
            expand_exprs(c, &copy->parts[i], meaning == original ? substitutions : NULL);
    }
}

static AstTerm *expand_terms(RuleCompiler *c, const AstTerm *first)
{
    AstTerm *copies = (AstTerm *)first;
    for (AstTerm **link = &copies; *link; link = &(*link)->next) {
        AstTerm *term = *link = arena_copy(c->scratch, *link, sizeof *term);
        expand_exprs(c, &term->label, c->substitutions);
        expand_exprs(c, &term->head, c->substitutions);
        expand_exprs(c, &term->type, c->substitutions);
        term->operands = expand_terms(c, term->operands);
        expand_exprs(c, &term->entries, c->substitutions);
    }
    return copies;
}

/* Rules */

const OpClass *instance_trait(const Description *file, const RuleInstance *instance)
{
    const AstExpr *name = meaning_of(instance->root->head, instance->substitutions);
    return instance->root->kind == HEAD_NAME ? trait_class(file, name) : NULL;
}

Str instance_root(const RuleInstance *instance)
{
    const AstTerm *root = instance->root;
    const AstExpr *name = meaning_of(root->head, instance->substitutions);
    if (root->suffix || !(names_an_op(root, name) || instance->trait) || !op_name_in(name).size)
        word_fail(root->suffix ? root->suffix->word : *root->core,
                  "a pattern must start with an op, such as 'arith.addi(x, y)'");
    return op_name_in(name);
}

/* A misspelt keyword or constraint would be a new variable, and match anything. */
static void expect_used(const RuleCompiler *c, const AstExpr *variable)
{
    size_t count = 0;
    for_each_item(name, &c->mentions)
        count += str_equal(*name, node_text(variable));
    if (count == 1)
        node_fail(variable, "'%.*s' is a new variable that is never used; write '_' for anything",
                  STR_ARGS(node_text(variable)));
}

static void compile_clause(RuleCompiler *c, const AstClause *syntax)
{
    AstExpr *value = syntax->value;
    expand_exprs(c, &value, c->substitutions);
    Clause clause = {compile_expr(&c->scope, value), &syntax->word, .binds = syntax->is_let};
    c->rule->uses_symbols |= clause.expr->uses_symbols;
    if (syntax->is_let)
        clause.variable = add_variable(c, syntax->word);
    if (syntax->is_let && c->is_from_user)
        scope_describe(&c->scope, sort_of(c->ctx, clause.expr));
    vec_push(c->arena, &c->body->clauses, clause);
}

static void compile_body(RuleCompiler *c, const RuleInstance *instance)
{
    const AstRule *syntax = instance->syntax;
    if (syntax->patterns->next)
        word_fail(*syntax->patterns->next->whole,
                  "a rule has one pattern; use 'for' to cover several ops");
    if (!syntax->results)
        node_fail(syntax, "this rule has no '=>' and no result");
    RuleBody *body = c->body = arena_new(c->arena, RuleBody);
    body->is_in_pass = instance->is_in_pass;
    body->skips_altered = instance->skips_altered;
    c->scope.is_in_family = c->substitutions != NULL;
    scope_add_self(&c->scope);
    Scope outside = c->scope;
    body->pattern = compile_pattern(c, expand_terms(c, syntax->patterns));
    if (c->is_from_user) {
        scope_describe(&outside, sort_of_op(c->ctx, c->root ? NULL : body->pattern.def, false));
        describe_variables(c, &body->pattern, NULL);
    }
    assert(body->pattern.kind == TREE_OP); /* instance_root has refused all else */
    body->pattern_variable_count = c->scope.variable_count;
    for_each_node(clause, syntax->clauses)
        compile_clause(c, clause);
    compile_results(c, expand_terms(c, syntax->results));
    for_each_item(variable, &c->must_be_used)
        expect_used(c, *variable);
    body->variable_count = c->scope.variable_count;
    body->is_from_user = c->is_from_user;
    c->rule->body = body;
    c->rule->needs[0] = operand_mask_needed(&body->pattern, false);
    c->rule->needs[1] = operand_mask_needed(&body->pattern, body->pattern.choice != 0);
}

/* A hook assumes the shape of its op, so a user may only attach it where the bundled rules do. */
static bool is_written_for(Context *ctx, const Hook *hook, const OpDef *def)
{
    const OpRules *rules = rules_for(ctx, rules_of_bundled_dialects(ctx), def);
    for_each_item(rule, &rules->folds)
        if ((*rule)->hook == hook)
            return true;
    for_each_item(rule, &rules->rewrites)
        if ((*rule)->hook == hook)
            return true;
    return false;
}

static void compile_hook(RuleCompiler *c, const AstRule *syntax, const AstTerm *root)
{
    if (!is_undecorated(root) || root->has_parentheses || root->entries || syntax->clauses ||
        syntax->results)
        word_fail(*root->whole, "a hook takes only the names of ops");
    const OpDef *def =
        c->root ? c->root : resolve_op_name(c, meaning_of(root->head, c->substitutions));
    Str name = node_text(syntax);
    const Hook *hook = c->rule->hook = hook_find(c->ctx, HOOK_RULE, def->dialect, name);
    if (!hook)
        node_fail(syntax, "no fold or rewrite in C is called '%.*s'", STR_ARGS(name));
    if (c->is_from_user && !hook->for_any_op && !is_written_for(c->ctx, hook, def))
        word_fail(*root->core, "the hook '%s' is not written for '%s'", hook->name,
                  def->name->data);
    c->rule->gives_values = hook->fold != NULL;
    c->rule->is_fold |= c->rule->gives_values;
}

const Rule *compile_rule(const Description *file, const RuleInstance *instance, const OpDef *root)
{
    const AstRule *syntax = instance->syntax;
    Context *ctx = word_ctx(syntax->word);
    Rule *rule = arena_new(ctx->lasting, Rule);
    RuleCompiler c = {.ctx = ctx,
                      .arena = ctx->lasting,
                      .scratch = scratch_open(ctx),
                      .scope = {.description = file},
                      .substitutions = instance->substitutions,
                      .rule = rule,
                      .root = instance->trait ? root : NULL,
                      .is_from_user = file->is_from_user,
                      .converts_types = instance->converts_types};
    bool is_hook = false;
    for (const AstExpr *word = syntax->words; word->next; word = word->next) {
        if (is_word(word, "fold"))
            rule->is_fold = true;
        else if (is_word(word, "ordered"))
            c.is_ordered = true;
        else if (is_word(word, "maskable"))
            rule->is_maskable = rule->is_fold = true;
        else if (is_word(word, "deferred"))
            rule->is_deferred = true;
        else if (is_word(word, "hook"))
            is_hook = true;
        else
            node_fail(
                word,
                "only 'fold', 'ordered', 'maskable', 'deferred' and 'hook' may come before the "
                "name of a rule");
    }
    rule->name = attr_string(ctx, node_text(syntax));
    rule->loc = word_loc(syntax->word);
    if (is_hook)
        compile_hook(&c, syntax, instance->root);
    else
        compile_body(&c, instance);
    if (rule->is_maskable && (is_hook || rule->body->results.items->kind != TREE_SELF))
        node_fail(syntax, "the result of a 'maskable' rule must be 'self'");
    scratch_close(c.scratch);
    return rule;
}
