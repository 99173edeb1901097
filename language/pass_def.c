/* pass_def.c: resolve the statements of a pass, and its rules for types. */
#include "language/rule_file.h"

/* Those before OPTION may have a test. */
static const char *const statements[] = {
    "refine",     "loop",    "choice",    "call",         "feed",         "forward",  "in_place",
    "specialize", "illegal", "legal",     "runs",         "option",       "choices",  "include",
    "first",      "anchor",  "entry",     "alias",        "canonicalize", "top_down", "fold_others",
    "only_rules", "unrolls", "bufferize", "uses_symbols", "by_function"};
enum {
    ILLEGAL = ROLE_SPECIALIZE + 1,
    LEGAL,
    RUNS,
    OPTION,
    CHOICES,
    INCLUDE,
    FIRST,
    ANCHOR,
    ENTRY,
    ALIAS,
    CANONICALIZE,
    TOP_DOWN,
    FOLD_OTHERS,
    ONLY_RULES,
    UNROLLS,
    BUFFERIZE,
    USES_SYMBOLS,
    BY_FUNCTION
};

static size_t kind_of(const AstPassStatement *syntax)
{
    Suggestion suggestion = {.wanted = node_text(syntax)};
    for (size_t kind = 0; kind < countof(statements); kind++)
        if (str_is(suggestion.wanted, statements[kind]))
            return kind;
    for (size_t kind = 0; kind < countof(statements); kind++)
        suggestion_consider(&suggestion, str(statements[kind]));
    word_fail_unknown(syntax->word, "statement", &suggestion);
}

static void check_form(const AstPassStatement *syntax, size_t kind)
{
    if (kind == CHOICES && !syntax->assigns)
        node_fail(syntax, "choices are written as: choices \"name\" = [VALUE, ...];");
    if (syntax->assigns != (kind == OPTION || kind == CHOICES))
        node_fail(syntax, "an option is written as: option \"name\" = DEFAULT \"summary\";");
    if (kind > CHOICES && syntax->value)
        node_fail(syntax->value, "'%s' takes no test", statements[kind]);
    bool takes_one = kind == ANCHOR || kind == ENTRY || kind == ALIAS;
    if (!syntax->items != (kind >= TOP_DOWN) || (takes_one && syntax->items->next))
        node_fail(syntax, "'%s' takes %s", statements[kind],
                  kind >= TOP_DOWN ? "nothing"
                  : kind == ANCHOR ? "one op"
                  : kind == RUNS   ? "a list of passes, in quotes"
                  : takes_one      ? "one name"
                                   : "one name or more");
}

static void add_option(Arena *arena, PassDef *pass, OptionDef option)
{
    for_each_item(earlier, &pass->options)
        if (earlier->name == option.name) {
            *earlier = option;
            return;
        }
    vec_push(arena, &pass->options, option);
}

static void declare_option(const Scope *scope, PassDef *pass, const AstPassStatement *syntax)
{
    Context *ctx = scope_ctx(scope);
    Datum value = compile_constant(scope, syntax->value);
    if (value.kind != DATUM_BOOL && value.kind != DATUM_INT &&
        !attr_is(datum_as_attr(value), ATTR_STRING))
        node_fail(syntax->value, "the default must be a boolean, a number or a string");
    Str summary = syntax->summary ? constant_message(scope, syntax->summary) : str("");
    add_option(ctx->lasting, pass,
               (OptionDef){attr_string(ctx, node_text(syntax->items)), value, summary, NO_DATUM});
}

static void limit_option(const Scope *scope, PassDef *pass, const AstPassStatement *syntax)
{
    Datum choices = compile_constant(scope, syntax->value);
    if (choices.kind != DATUM_LIST || !choices.count)
        node_fail(syntax->value, "expected a list of the values that the option may have");
    for_each_item(option, &pass->options)
        if (str_equal(attr_str(option->name), node_text(syntax->items))) {
            option->choices = choices;
            return;
        }
    node_fail(syntax->items, "the pass has no such option before this");
}

static const PassDef *find_pass(const RuleFile *file, Word word, Attr wanted)
{
    for (size_t i = 0; i + 1 < file->passes.count; i++)
        if (file->passes.items[i]->name == wanted && !file->passes.items[i]->extends)
            return file->passes.items[i];
    const PassDef *bundled = bundled_pass_def(word_ctx(word), attr_str(wanted));
    if (!bundled)
        word_fail(word, "'%s' is no earlier pass of this file, and no bundled pass of rules",
                  wanted->data);
    return bundled;
}

/* An earlier pass of the file, or a bundled one. */
static const PassDef *earlier_pass(const RuleFile *file, Word word, Attr wanted)
{
    const PassDef *pass = find_pass(file, word, wanted);
    if (pass->pipeline.count)
        word_fail(word, "'%s' is a pipeline, which has no rules; name it with 'runs'",
                  wanted->data);
    return pass;
}

static Attr quoted(const AstExpr *name, const char *what)
{
    if (name->kind != AST_STRING)
        node_fail(name, "expected the name of a %s, in quotes", what);
    return string_attr(name);
}

static const PassDef *quoted_pass(const RuleFile *file, const AstExpr *name)
{
    return earlier_pass(file, name->word, quoted(name, "pass"));
}

static void add_options(Arena *arena, PassDef *pass, const PassDef *other)
{
    for_each_item(option, &other->options)
        add_option(arena, pass, *option);
}

static void include_pass(Arena *arena, PassDef *pass, const PassDef *other, Word word)
{
    enum { LIMIT_STATEMENTS = 10000 };
    if (pass->legality.count + other->legality.count + pass->types.count + other->types.count +
            pass->canonicalized.count + other->canonicalized.count + pass->roles.count +
            other->roles.count >
        LIMIT_STATEMENTS)
        word_fail(word, "with all that it includes, the pass exceeds the limit of %d statements",
                  LIMIT_STATEMENTS);
    rule_set_include(arena, pass->rules, other->rules);
    add_options(arena, pass, other);
    for_each_item(legality, &other->legality)
        vec_push(arena, &pass->legality, *legality);
    for_each_item(type, &other->types)
        vec_push(arena, &pass->types, *type);
    for_each_item(ops, &other->canonicalized)
        vec_push(arena, &pass->canonicalized, *ops);
    for_each_item(role, &other->roles)
        vec_push(arena, &pass->roles, *role);
    if (!pass->entry)
        pass->entry = other->entry;
    pass->has_only_rules |= other->has_only_rules;
    pass->unrolls |= other->unrolls;
}

static void add_stages(Arena *arena, PassDef *pass, const PassDef *other, Word word)
{
    enum { LIMIT_STAGES = 100 };
    if (pass->stages.count + other->stages.count >= LIMIT_STAGES)
        word_fail(word, "the pass exceeds the limit of %d passes that run first", LIMIT_STAGES);
    for_each_item(stage, &other->stages)
        vec_push(arena, &pass->stages, *stage);
    vec_push(arena, &pass->stages, other);
    add_options(arena, pass, other);
    if (!pass->anchor)
        pass->anchor = other->anchor;
}

static void set_anchor(PassDef *pass, const Description *file, const AstExpr *name)
{
    pass->anchor = resolve_op_class(file, name)->op;
    if (!pass->anchor)
        node_fail(name, "expected the name of an op");
}

static void add_statement(const RuleFile *file, PassDef *pass, const AstPassStatement *syntax)
{
    Scope scope = {.description = file->description};
    Arena *arena = scope_ctx(&scope)->lasting;
    size_t kind = kind_of(syntax);
    check_form(syntax, kind);
    if (pass->extends && kind != LEGAL && kind != ILLEGAL)
        node_fail(syntax, "an extension of a pass can state only 'legal' and 'illegal'");
    pass->has_only_rules |= kind == ONLY_RULES;
    pass->bufferizes |= kind == BUFFERIZE;
    pass->top_down |= kind == TOP_DOWN;
    pass->folds_others |= kind == FOLD_OTHERS;
    pass->unrolls |= kind == UNROLLS;
    pass->rules->uses_symbols |= kind == USES_SYMBOLS;
    pass->by_function |= kind == BY_FUNCTION && !pass->is_from_user;
    if (kind == OPTION || kind == CHOICES) {
        (kind == OPTION ? declare_option : limit_option)(&scope, pass, syntax);
        return;
    }
    if (kind != RUNS)
        scope_add_self(&scope);
    const Expr *guard = compile_expr(&scope, syntax->value);
    for_each_node(name, syntax->items) {
        if (kind == INCLUDE)
            include_pass(arena, pass, quoted_pass(file, name), name->word);
        else if (kind == FIRST)
            add_stages(arena, pass, quoted_pass(file, name), name->word);
        else if (kind == ANCHOR)
            set_anchor(pass, file->description, name);
        else if (kind == ENTRY)
            pass->entry = quoted(name, "function");
        else if (kind == ALIAS)
            pass->other_name = quoted(name, "pass");
        else if (kind == RUNS)
            vec_push(arena, &pass->pipeline,
                     (PipelinePart){compile_expr(&scope, name), guard, word_loc(name->word)});
        else if (kind < ILLEGAL)
            vec_push(arena, &pass->roles,
                     (Role){(RoleKind)kind, resolve_op_class(file->description, name), guard});
        else if (kind == CANONICALIZE)
            vec_push(arena, &pass->canonicalized, resolve_op_class(file->description, name));
        else
            vec_push(arena, &pass->legality,
                     (Legality){resolve_op_class(file->description, name), guard, kind == LEGAL});
    }
}

static void read_words(const RuleFile *file, PassDef *pass, const AstPass *syntax)
{
    const AstExpr *word = syntax->words;
    pass->has_flag = !word;
    if (!word || (!word->next && str_is(node_text(word), "private")))
        return;
    if (word->next || !str_is(node_text(word), "extend"))
        node_fail(word, "expected 'pass', 'private pass' or 'extend pass'");
    pass->extends = earlier_pass(file, syntax->word, pass->name);
    add_options(word_ctx(syntax->word)->lasting, pass, pass->extends);
}

static void check_suits_pipeline(const AstPassStatement *syntax)
{
    size_t kind = kind_of(syntax);
    if (kind != RUNS && kind != OPTION && kind != CHOICES && kind != ANCHOR && kind != ALIAS)
        node_fail(syntax, "a pass with 'runs' cannot state '%s'", statements[kind]);
}

void resolve_pass(const RuleFile *file, PassDef *pass, const AstPass *syntax)
{
    Scope scope = {.description = file->description};
    pass->summary = syntax->summary ? constant_message(&scope, syntax->summary) : str("");
    read_words(file, pass, syntax);
    for_each_node(statement, syntax->statements)
        add_statement(file, pass, statement);
    if (pass->pipeline.count)
        for_each_node(statement, syntax->statements)
            check_suits_pipeline(statement);
    if (!is_refinement(pass) && !pass->bufferizes)
        return;
    if (pass->legality.count)
        word_fail(syntax->word, "a pass that %s cannot also be a conversion",
                  pass->bufferizes ? "bufferizes" : "refines types");
    if (!pass->anchor)
        pass->anchor = op_def_named(scope_ctx(&scope), str("builtin.module"));
}

TypeRule compile_type_rule(const Description *file, const AstTypeRule *syntax)
{
    Scope scope = {.description = file};
    const Constraint *constraint = resolve_constraint(&scope, syntax->constraint);
    if (!constraint_is_on_types(constraint))
        node_fail(syntax->constraint, "expected a constraint on types, but this is %s",
                  constraint->description->data);
    scope_add_variable(&scope, node_text(syntax));
    const Expr *guard = compile_expr(&scope, syntax->guard);
    return (TypeRule){constraint, guard, compile_expr(&scope, syntax->value),
                      word_loc(syntax->word)};
}

bool pass_uses_symbols(const PassDef *pass)
{
    for_each_item(entry, &pass->legality)
        if (entry->guard && entry->guard->uses_symbols)
            return true;
    for_each_item(rule, &pass->types)
        if (rule->value->uses_symbols || (rule->guard && rule->guard->uses_symbols))
            return true;
    return rules_use_symbols(pass->rules);
}
