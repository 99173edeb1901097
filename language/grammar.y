/* grammar.y: the grammar of dialect and rule files. It only builds the tree of ast.h.
 *
 * The first token is a marker that says what to read. No keyword is reserved: wherever one does not
 * fit, it is an identifier. */

%name Language
%token_prefix WORD_
%token_type {Word}
%default_type {AstExpr *}
%extra_argument {ParseResult *result}
%stack_size 300

%include {
#include "language/ast.h"

#define YYNOERRORRECOVERY

/* This bounds the recursion of everything that walks the tree. */
enum { LIMIT_SYNTAX_DEPTH = 200 };

/* A list while it is being read. */
#define List(T) struct { T *first, *last; }
#define start(list, node) ((list).first = (list).last = (node))
#define append(list, node) \
    ((list).last = *((list).last ? &(list).last->next : &(list).first) = (node))

/* `any` is any word of the file, which leads to the arena. */
#define new(T, any, ...) \
    ((T *)memcpy(arena_alloc(word_ctx(any)->lasting, sizeof(T)), &(T){__VA_ARGS__}, sizeof(T)))
#define declaration(kind, at, ...) new(AstDeclaration, at, kind, .word = at, __VA_ARGS__)
#define encoding(kind, at, keys, fields, result) \
    declaration(kind, at, .names = keys, .cases = fields ? fields->slots : NULL, .value = result)
#define statement(kind, at, ...) new(AstStatement, at, kind, .word = at, __VA_ARGS__)
#define field(name, ...) new(AstField, name->word, name->word, __VA_ARGS__)
#define group(kind, any, slots) new(AstSlotGroup, any, kind, slots, NULL)
#define slots_statement(kind, at, slots) statement(STMT_SLOTS, at, .group = group(kind, at, slots))
#define leaf(kind, at) new(AstExpr, at, kind, .depth = 1, .word = at, .parts = {NULL})
#define unary(kind, word, a) branch(kind, word, a, NULL, NULL)
#define pair(kind, word, a, b) branch(kind, word, a, b, NULL)

/* The depth of a node that has the list `parts`, and other parts no deeper than `deepest`. */
static inline uint16_t depth_above(const Word *word, int deepest, const AstExpr *parts)
{
    for_each_node(part, parts)
        deepest = part->depth > deepest ? part->depth : deepest;
    if (deepest >= LIMIT_SYNTAX_DEPTH)
        word_fail(*word, "nesting exceeds the limit of %d levels", LIMIT_SYNTAX_DEPTH);
    return deepest + 1;
}

static inline AstExpr *branch(AstKind kind, Word word, AstExpr *a, AstExpr *b, AstExpr *c)
{
    AstExpr *node = new(AstExpr, word, kind, .depth = 1, .word = word, .parts = {a, b, c});
    for (size_t i = 0; i < countof(node->parts); i++)
        node->depth = depth_above(&node->word, node->depth - 1, node->parts[i]);
    return node;
}

static AstExpr *binary(ExprKind operation, Word word, AstExpr *left, AstExpr *right)
{
    AstExpr *node = pair(AST_BINARY, word, left, right);
    node->operation = operation;
    return node;
}

static AstExpr *quoted_name(Word word)
{
    Str name = {word.spelling.data + 1, word.spelling.size - 2};
    if (name.size == 0 || memchr(name.data, '\\', name.size) || memchr(name.data, '\n', name.size))
        word_fail(word, "a name may not be empty, or hold a backslash or a line break");
    word.spelling = name;
    return leaf(AST_NAME, word);
}

/* Makes the name reach to the end of `last`, which follows a dot or a dash. */
static void extend_name(Str *name, Word last)
{
    if (name->data + name->size + 1 != last.spelling.data)
        word_fail(last, "the parts of a name must have only a '%c' between them",
                  name->data[name->size] == '-' ? '-' : '.');
    name->size += 1 + last.spelling.size;
}

static AstTerm *named_term(AstExpr *name, bool parentheses, AstTerm *operands, AstExpr *entries)
{
    int deepest = name->depth;
    for_each_node(operand, operands)
        deepest = operand->depth > deepest ? operand->depth : deepest;
    for_each_node(entry, entries)
        deepest = depth_above(&entry->word, deepest - 1, entry->operand);
    const Word *word = &name->word;
    return new(AstTerm, *word, HEAD_NAME, parentheses, depth_above(word, deepest, NULL), word, word,
               .operands = operands, .entries = entries, .head = name);
}

static AstExpr *marked(AstExpr *node)
{
    node->is_marked = true;
    return node;
}

/* A value of NULL is short for the name itself. */
static AstExpr *entry(AstExpr *name, AstExpr *value)
{
    return unary(AST_ENTRY, name->word, value ? value : marked(name));
}

/* Adds the entries or the type of a new op to its call. */
static AstExpr *making(Word word, AstExpr *call, AstExpr *entries, AstExpr *type)
{
    if (call->kind == AST_MAKE && type && !call->parts[2])
        return branch(AST_MAKE, call->word, call->parts[0], call->parts[1], type);
    if (call->kind != AST_CALL)
        word_fail(word, "'%.*s' may only follow a new op or constant", STR_ARGS(word.spelling));
    return branch(AST_MAKE, call->word, call, entries, type);
}

static AstTerm *expression_term(AstExpr *expr)
{
    return new(AstTerm, expr->word, HEAD_EXPR, false, expr->depth, &expr->word, &expr->word,
               .head = expr);
}

/* A label, a suffix and a type each count as one more level. */
static void wrap_term(AstTerm *term, const Word *whole, const AstExpr *part)
{
    term->whole = whole;
    term->depth = depth_above(whole, term->depth, part);
}
}

%code {
size_t LanguageSize(void)
{
    return sizeof(yyParser);
}
}

%syntax_error { result->failed = true; }
%stack_overflow { result->failed = result->too_deep = true; }

%token END.
%fallback ID ALIAS AT ATTR CLASS CONST CONSTRAINT DIALECT EARLY EFFECTS ENCODING ENUM EXTEND FLAGS
    FOR FORMAT IF IN INCLUDE INFER IS LATE LET MEANING NAME NOTE OP PASS PLAIN PROPERTY REGION
    REQUIRE SEPARATOR SUCCESSOR SYMBOLS TRAIT TRAITS TYPE TYPES VERIFY WHERE.

%right GIVES.
%right QUESTION COLON.
%left OR.
%left AND.
%left EQUAL UNEQUAL IN IS.
%left LESS AT_MOST GREATER AT_LEAST.
%left BAR.
%left CARET.
%left AMPERSAND.
%left SHIFT_LEFT FIRST_GREATER.
%left PLUS MINUS.
%left STAR SLASH PERCENT.
%left ARROW.
%right NOT TILDE.
%left DOT LSQUARE LPAREN LBRACE.

%start_symbol input
input ::= START_DECLARATIONS declarations(L) END. { result->declarations = L.first; }
input ::= START_RULES rule_items(L) END. { result->rule_items = L.first; }
input ::= START_EXPRESSION expr(E) RBRACE. { result->expr = E; }

/* Declarations */

%type declarations {List(AstDeclaration)}
declarations(L) ::= . { start(L, NULL); }
declarations(L) ::= declarations(L) declaration(D). { append(L, D); }
declarations ::= declarations SEMICOLON.

%type declaration {AstDeclaration *}
declaration(R) ::= DIALECT(W) name(N) body(B).
    { R = declaration(DECL_DIALECT, W, .names = N, .body = B); }
declaration(R) ::= EXTEND(W) name(N) body(B).
    { R = declaration(DECL_EXTEND, W, .names = N, .body = B); }
declaration(R) ::= EXTEND(W) OP full_names(N) body(B).
    { R = declaration(DECL_EXTEND_OP, W, .names = N.first, .body = B); }
declaration(R) ::= INCLUDE(W) name(N) SEMICOLON. { R = declaration(DECL_INCLUDE, W, .names = N); }
declaration(R) ::= INCLUDE(W) QUESTION name(N) SEMICOLON.
    { R = declaration(DECL_INCLUDE, W, .names = N, .is_optional = true); }
declaration(R) ::= OP(W) full_names(N) signature(S) bases(C) body(B).
    { R = declaration(DECL_OP, W, .names = N.first, .signature = S, .bases = C, .body = B); }
declaration(R) ::= CLASS(W) name(N) parameters(P) signature(S) bases(C) body(B).
    { R = declaration(DECL_CLASS, W, .names = N, .parameters = P, .signature = S, .bases = C,
                      .body = B); }
declaration(R) ::= TYPE(W) full_names(N) term_parameters(S) bases(C) body(B).
    { R = declaration(DECL_TYPE, W, .names = N.first, .signature = S, .bases = C, .body = B); }
declaration(R) ::= ATTR(W) full_names(N) term_parameters(S) bases(C) body(B).
    { R = declaration(DECL_ATTR, W, .names = N.first, .signature = S, .bases = C, .body = B); }
declaration(R) ::= ENUM(W) name(N) slot_constraint(T) cases(C) summary(S).
    { R = declaration(DECL_ENUM, W, .names = N, .constraint = T, .cases = C, .summary = S); }
declaration(R) ::= FLAGS(W) name(N) slot_constraint(T) cases(C) summary(S) separator(P).
    { R = declaration(DECL_FLAGS, W, .names = N, .constraint = T, .cases = C, .summary = S,
                      .separator = P); }
declaration(R) ::= MEANING(W) full_names(N) ASSIGN expr(E) SEMICOLON.
    { R = declaration(DECL_MEANING, W, .names = N.first, .value = E); }
declaration(R) ::= TRAIT(W) name(N) operands(P) body(B).
    { R = declaration(DECL_TRAIT, W, .names = N, .cases = P ? P->slots : NULL, .body = B); }
declaration(R) ::= ENCODING(W) ATTR codes(N) operands(F) value(V) SEMICOLON.
    { R = encoding(DECL_ATTR_ENCODING, W, N.first, F, V); }
declaration(R) ::= ENCODING(W) TYPE codes(N) operands(F) value(V) SEMICOLON.
    { R = encoding(DECL_TYPE_ENCODING, W, N.first, F, V); }
declaration(R) ::= ENCODING(W) OP full_names(N) operands(F) value(V) SEMICOLON.
    { R = encoding(DECL_OP_ENCODING, W, N.first, F, V); }
declaration(R) ::= helper(R).

%type codes {List(AstExpr)}
codes(L) ::= INTEGER(W). { start(L, leaf(AST_NAME, W)); }
codes(L) ::= codes(L) COMMA INTEGER(W). { append(L, leaf(AST_NAME, W)); }

%type helper {AstDeclaration *}
helper(R) ::= CONSTRAINT(W) name(N) parameters(P) ASSIGN constraint(C) where(E) summary(S)
              SEMICOLON.
    { R = declaration(DECL_CONSTRAINT, W, .names = N, .parameters = P, .constraint = C, .value = E,
                      .summary = S); }
helper(R) ::= let(R).

%type let {AstDeclaration *}
let(R) ::= LET(W) name(N) ASSIGN expr(E) SEMICOLON.
    { R = declaration(DECL_LET, W, .names = N, .value = E); }
let(R) ::= LET(W) name(N) LPAREN RPAREN ASSIGN expr(E) SEMICOLON.
    { R = declaration(DECL_LET, W, .is_function = true, .names = N, .value = E); }
let(R) ::= LET(W) name(N) LPAREN names(P) RPAREN ASSIGN expr(E) SEMICOLON.
    { R = declaration(DECL_LET, W, .is_function = true, .names = N, .parameters = P.first,
                      .value = E); }

name(R) ::= ID(W). { R = leaf(AST_NAME, W); }
name(R) ::= STRING(W). { R = quoted_name(W); }
full_name(R) ::= name(R).
full_name(N) ::= full_name(N) DOT ID(W). { extend_name(&node_text(N), W); }

%type names {List(AstExpr)}
names(L) ::= name(N). { start(L, N); }
names(L) ::= names(L) COMMA name(N). { append(L, N); }
%type full_names {List(AstExpr)}
full_names(L) ::= full_name(N). { start(L, N); }
full_names(L) ::= full_names(L) COMMA full_name(N). { append(L, N); }

parameters(R) ::= . { R = NULL; }
parameters(R) ::= LESS names(L) GREATER. { R = L.first; }

%type signature {AstSlotGroup *}
signature(R) ::= operands(O) results(S). { R = O ? O : S; if (O) O->next = S; }
%type operands {AstSlotGroup *}
operands(R) ::= . { R = NULL; }
operands(R) ::= slot_group(R).
%type results {AstSlotGroup *}
results(R) ::= . { R = NULL; }
results(R) ::= ARROW slot_group(G). { R = G; R->kind = SLOT_RESULT; }
%type term_parameters {AstSlotGroup *}
term_parameters(R) ::= . { R = NULL; }
term_parameters(G) ::= slot_group(G). { G->kind = SLOT_PROPERTY; }

%type slot_group {AstSlotGroup *}
slot_group(R) ::= LPAREN(W) RPAREN. { R = group(SLOT_OPERAND, W, NULL); }
slot_group(R) ::= LPAREN(W) slots(L) RPAREN. { R = group(SLOT_OPERAND, W, L.first); }
slot_group(R) ::= LPAREN(W) slots(L) COMMA RPAREN. { R = group(SLOT_OPERAND, W, L.first); }

%type slots {List(AstField)}
slots(L) ::= slot(S). { start(L, S); }
slots(L) ::= slots(L) COMMA slot(S). { append(L, S); }
%type slot {AstField *}
slot(R) ::= name(N) arity(A) slot_constraint(C) value(V).
    { R = field(N, .arity = A, .constraint = C, .value = V); }

%type properties {List(AstField)}
properties(L) ::= property(P). { start(L, P); }
properties(L) ::= properties(L) COMMA property(P). { append(L, P); }

%type property {AstField *}
property(R) ::= slot(R).
property(R) ::= name(N) NOT slot_constraint(C) value(V).
    { R = field(N, .arity = ARITY_OPTIONAL, .is_expected = true, .constraint = C, .value = V); }

%type arity {Arity}
arity(R) ::= . { R = ARITY_ONE; }
arity(R) ::= QUESTION. { R = ARITY_OPTIONAL; }
arity(R) ::= STAR. { R = ARITY_MANY; }
arity(R) ::= STAR STAR. { R = ARITY_NESTED; }

slot_constraint(R) ::= . { R = NULL; }
slot_constraint(R) ::= COLON constraint(C). { R = C; }
value(R) ::= . { R = NULL; }
value(R) ::= ASSIGN expr(E). { R = E; }
where(R) ::= . { R = NULL; }
where(R) ::= WHERE expr(E). { R = E; }
separator(R) ::= . { R = NULL; }
separator(R) ::= SEPARATOR STRING(W). { R = leaf(AST_STRING, W); }

bases(R) ::= . { R = NULL; }
bases(R) ::= COLON instances(L). { R = L.first; }
%type instances {List(AstExpr)}
instances(L) ::= instance(C). { start(L, C); }
instances(L) ::= instances(L) COMMA instance(C). { append(L, C); }

%type cases {AstField *}
cases(R) ::= LBRACE case_list(L) RBRACE. { R = L.first; }
cases(R) ::= LBRACE case_list(L) COMMA RBRACE. { R = L.first; }
%type case_list {List(AstField)}
case_list(L) ::= name(N) value(V). { start(L, field(N, .value = V)); }
case_list(L) ::= case_list(L) COMMA name(N) value(V). { append(L, field(N, .value = V)); }

summary(R) ::= . { R = NULL; }
summary(R) ::= strings(L). { R = L.first; }
%type strings {List(AstExpr)}
strings(L) ::= STRING(W). { start(L, leaf(AST_STRING, W)); }
strings(L) ::= strings(L) STRING(W). { append(L, leaf(AST_STRING, W)); }

/* Statements */

%type body {AstStatement *}
body(R) ::= SEMICOLON. { R = NULL; }
body(R) ::= LBRACE statements(L) RBRACE. { R = L.first; }

%type statements {List(AstStatement)}
statements(L) ::= . { start(L, NULL); }
statements(L) ::= statements(L) statement(S) SEMICOLON. { append(L, S); }
statements(L) ::= statements(L) let(D). { append(L, statement(STMT_LET, D->word, .let = D)); }

%type statement {AstStatement *}
statement(R) ::= PROPERTY(W) properties(L). { R = slots_statement(SLOT_PROPERTY, W, L.first); }
statement(R) ::= REGION(W) slots(L). { R = slots_statement(SLOT_REGION, W, L.first); }
statement(R) ::= SUCCESSOR(W) slots(L). { R = slots_statement(SLOT_SUCCESSOR, W, L.first); }
statement(R) ::= TRAITS(W) exprs(L). { R = statement(STMT_TRAITS, W, .items = L.first); }
statement(R) ::= EFFECTS(W) effects(L). { R = statement(STMT_EFFECTS, W, .items = L.first); }
statement(R) ::= FORMAT(W) strings(L). { R = statement(STMT_FORMAT, W, .items = L.first); }
statement(R) ::= INFER(W) name(N) ASSIGN expr(E) summary(S).
    { R = statement(STMT_INFER, W, .name = N, .value = E, .message.strings = S); }
statement(R) ::= INFER(W) name(K) name(N) ASSIGN expr(E).
    { R = statement(STMT_INFER_COMPATIBLE, W, .items = K, .name = N, .value = E); }
statement(R) ::= NAME(W) name(N) value(V).
    { R = statement(STMT_NAME_HINT, W, .name = N, .value = V); }
statement(R) ::= ALIAS(W) name(N). { R = statement(STMT_ALIAS, W, .name = N); }
statement(R) ::= ALIAS(W). { R = statement(STMT_ALIAS, W, .name = NULL); }
statement(R) ::= VERIFY(W) verify_option(O) path(N).
    { R = statement(STMT_VERIFY, W, .options = O, .name = N); }
statement(R) ::= REQUIRE(W) options(O) expr(E) message(M) note(N) each(L).
    { R = statement(STMT_REQUIRE, W, .options = O, .value = E, .message = M, .note = N,
                    .loop = L); }

%type verify_option {unsigned}
verify_option(R) ::= . { R = 0; }
verify_option(R) ::= TYPES. { R = OPTION_TYPES; }
verify_option(R) ::= stage(R).
%type options {unsigned}
options(R) ::= . { R = 0; }
options(R) ::= options(L) PLAIN. { R = L | OPTION_PLAIN; }
options(R) ::= options(L) stage(S). { R = L | S; }
%type stage {unsigned}
stage(R) ::= EARLY. { R = OPTION_EARLY; }
stage(R) ::= LATE. { R = OPTION_LATE; }
stage(R) ::= SYMBOLS. { R = OPTION_SYMBOLS; }

%type message {AstMessage}
message(R) ::= strings(L). { R = (AstMessage){L.first, NULL}; }
message(R) ::= strings(L) AT expr(E). { R = (AstMessage){L.first, E}; }
%type note {AstMessage}
note(R) ::= . { R = (AstMessage){0}; }
note(R) ::= NOTE message(M). { R = M; }
each(R) ::= . { R = NULL; }
each(R) ::= loop(R).

%type effects {List(AstExpr)}
effects(L) ::= effect(E). { start(L, E); }
effects(L) ::= effects(L) COMMA effect(E). { append(L, E); }
effect(R) ::= expr(E) guard(G). { R = branch(AST_EFFECT, E->word, E, NULL, G); }
guard(R) ::= . { R = NULL; }
guard(R) ::= IF expr(E). { R = E; }

/* Rules */

%type rule_items {List(AstRuleItem)}
rule_items(L) ::= . { start(L, NULL); }
rule_items(L) ::= rule_items(L) helper(H). { append(L, new(AstRuleItem, H->word, .helper = H)); }
rule_items(L) ::= rule_items(L) rule_head(N) COLON(W) terms(P) clauses(C) outcome(O) families(F)
                  SEMICOLON. {
    AstRule *rule = new(AstRule, W, N.last->word, .words = N.first, .patterns = P.first,
                        .clauses = C.first, .results = O, .families = F.first);
    append(L, new(AstRuleItem, W, .rule = rule));
}
rule_items(L) ::= rule_items(L) INCLUDE(W) name(N) SEMICOLON.
    { append(L, new(AstRuleItem, W, .include = N)); }
rule_items(L) ::= rule_items(L) TYPE(W) ID(N) COLON constraint(C) guard(G) GIVES expr(E) SEMICOLON.
    { append(L, new(AstRuleItem, W, .type = new(AstTypeRule, W, N, C, G, E))); }
rule_items(L) ::= rule_items(L) PASS(W) dashed_name(N) summary(S) pass_body(B).
    { append(L, new(AstRuleItem, W, .pass = new(AstPass, W, N->word, S, B, NULL))); }
rule_items(L) ::= rule_items(L) words(K) PASS(W) dashed_name(N) summary(S) pass_body(B).
    { append(L, new(AstRuleItem, W, .pass = new(AstPass, W, N->word, S, B, K.first))); }

dashed_name(R) ::= name(R).
dashed_name(N) ::= dashed_name(N) MINUS ID|INTEGER(W). { extend_name(&node_text(N), W); }

%type pass_body {AstPassStatement *}
pass_body(R) ::= SEMICOLON. { R = NULL; }
pass_body(R) ::= LBRACE pass_statements(L) RBRACE. { R = L.first; }
%type pass_statements {List(AstPassStatement)}
pass_statements(L) ::= . { start(L, NULL); }
pass_statements(L) ::= pass_statements(L) ID(W) optional_exprs(I) guard(G) SEMICOLON.
    { append(L, new(AstPassStatement, W, W, .items = I, .value = G)); }
pass_statements(L) ::= pass_statements(L) ID(W) STRING(N) ASSIGN expr(E) summary(S) SEMICOLON. {
    append(L, new(AstPassStatement, W, W, .items = quoted_name(N), .value = E, .summary = S,
                  .assigns = true));
}

%type words {List(AstExpr)}
words(L) ::= name(N). { start(L, N); }
words(L) ::= words(L) name(N). { append(L, N); }
/* A rule may have the name of what starts another item. */
%type rule_head {List(AstExpr)}
rule_head(L) ::= words(L).
rule_head(L) ::= INCLUDE(W). { start(L, leaf(AST_NAME, W)); }
rule_head(L) ::= PASS(W). { start(L, leaf(AST_NAME, W)); }
rule_head(L) ::= words(L) PASS(W). { append(L, leaf(AST_NAME, W)); }
rule_head(L) ::= TYPE(W). { start(L, leaf(AST_NAME, W)); }

%type clauses {List(AstClause)}
clauses(L) ::= . { start(L, NULL); }
clauses(L) ::= clauses(L) IF(W) expr(E). { append(L, new(AstClause, W, W, .value = E)); }
clauses(L) ::= clauses(L) LET ID(W) ASSIGN expr(E).
    { append(L, new(AstClause, W, W, .is_let = true, .value = E)); }

%type outcome {AstTerm *}
outcome(R) ::= . { R = NULL; }
outcome(R) ::= GIVES terms(L). { R = L.first; }

%type families {List(AstExpr)}
families(L) ::= . { start(L, NULL); }
families(L) ::= families(L) FOR(W) names(N) IN rows(S).
    { append(L, pair(AST_LOOP, W, N.first, S.first)); }
%type rows {List(AstExpr)}
rows(L) ::= row(X). { start(L, X); }
rows(L) ::= rows(L) COMMA row(X). { append(L, X); }
row(R) ::= expr(R).
row(R) ::= LPAREN(W) expr(E) COMMA exprs(L) RPAREN. { E->next = L.first; R = unary(AST_ROW, W, E); }

%type terms {List(AstTerm)}
terms(L) ::= term(T). { start(L, T); }
terms(L) ::= terms(L) COMMA term(T). { append(L, T); }
%type term {AstTerm *}
term(T) ::= labelled(T).
term(T) ::= labelled(T) COLON expr(E). { T->type = E; wrap_term(T, T->whole, E); }
%type labelled {AstTerm *}
labelled(T) ::= suffixed(T).
labelled(R) ::= ID(W) AT_SIGN suffixed(T).
    { R = T; R->label = leaf(AST_NAME, W); wrap_term(R, &R->label->word, NULL); }
%type suffixed {AstTerm *}
suffixed(T) ::= primary(T).
suffixed(T) ::= primary(T) suffix(S). { T->suffix = S; wrap_term(T, &S->word, NULL); }
%type suffix {AstSuffix *}
suffix(R) ::= STAR(W). { R = new(AstSuffix, W, W, NULL); }
suffix(R) ::= LSQUARE(W) INTEGER(N) RSQUARE. { R = new(AstSuffix, W, W, leaf(AST_INTEGER, N)); }

%type primary {AstTerm *}
primary(R) ::= CONST(W) LPAREN expr(E) RPAREN. {
    const Word *keyword = arena_copy(word_ctx(W)->lasting, &W, sizeof W);
    R = new(AstTerm, W, HEAD_CONST, false, depth_above(keyword, 0, E), keyword, keyword, .head = E);
}
primary(R) ::= LPAREN expr(E) RPAREN. { R = expression_term(E); }
primary(R) ::= block(E). { R = expression_term(E); }
primary(R) ::= list(E). { R = expression_term(E); }
primary(R) ::= full_name(N) entries(E). { R = named_term(N, false, NULL, E); }
primary(R) ::= full_name(N) LPAREN RPAREN entries(E). { R = named_term(N, true, NULL, E); }
primary(R) ::= full_name(N) LPAREN terms(L) RPAREN entries(E).
    { R = named_term(N, true, L.first, E); }

entries(R) ::= . { R = NULL; }
entries(R) ::= LBRACE entry_list(L) RBRACE. { R = L.first; }
%type entry_list {List(AstExpr)}
entry_list(L) ::= entry(E). { start(L, E); }
entry_list(L) ::= entry_list(L) COMMA entry(E). { append(L, E); }
entry(R) ::= full_name(N) value(V). { R = entry(N, V); }
entry(R) ::= full_name(N) QUESTION value(V). { R = marked(entry(N, V)); }
entry(R) ::= DOT(W) DOT expr(E). { R = unary(AST_SPREAD, W, E); }

/* Constraints. After `is`, one reaches as far to the right as it can. */

constraint(R) ::= alternatives(L). [IS]
    { R = L.first == L.last ? L.first : unary(AST_ALTERNATIVES, L.first->word, L.first); }
%type alternatives {List(AstExpr)}
alternatives(L) ::= alternative(C). { start(L, C); }
alternatives(L) ::= alternatives(L) BAR alternative(C). { append(L, C); }

alternative(R) ::= instance(R).
alternative(R) ::= LITERAL(W). { R = leaf(AST_LITERAL, W); }
alternative(R) ::= HASH(W) path(P). [IS] { R = unary(AST_ATTR_NAME, W, P); }
alternative(R) ::= LPAREN constraint(C) RPAREN. { R = C; }

instance(R) ::= path(P). [IS] { R = unary(AST_INSTANCE, P->word, P); }
instance(R) ::= path(P) LESS arguments(L) GREATER|FIRST_GREATER.
    { R = pair(AST_INSTANCE, P->word, P, L.first); }

path(R) ::= ID(W). { R = leaf(AST_NAME, W); }
path(R) ::= path(P) DOT name(N). { R = pair(AST_MEMBER, P->word, P, N); }

%type arguments {List(AstExpr)}
arguments(L) ::= argument(A). { start(L, A); }
arguments(L) ::= arguments(L) COMMA argument(A). { append(L, A); }
argument(R) ::= constraint(R).
argument(R) ::= constant(R).
argument(R) ::= MINUS(W) INTEGER(N). { R = unary(AST_NEGATE, W, leaf(AST_INTEGER, N)); }

/* Expressions */

constant(R) ::= INTEGER(W). { R = leaf(AST_INTEGER, W); }
constant(R) ::= FLOAT(W). { R = leaf(AST_FLOAT, W); }
constant(R) ::= STRING(W). { R = leaf(AST_STRING, W); }
constant(R) ::= list(R).
list(R) ::= LSQUARE(W) optional_exprs(L) RSQUARE. { R = unary(AST_LIST, W, L); }
list(R) ::= LSQUARE(W) expr(E) loop(L) guard(G) RSQUARE.
    { R = branch(AST_COMPREHENSION, W, E, L, G); }

expr(R) ::= constant(R).
expr(R) ::= ID(W). { R = leaf(AST_NAME, W); }
expr(R) ::= LITERAL(W). { R = leaf(AST_LITERAL, W); }
expr(R) ::= LPAREN expr(E) RPAREN. { R = E; }
expr(R) ::= expr(E) DOT name(N). { R = pair(AST_MEMBER, E->word, E, N); }
expr(R) ::= expr(E) LPAREN optional_exprs(L) RPAREN. { R = pair(AST_CALL, E->word, E, L); }
expr(R) ::= expr(E) LSQUARE(W) expr(I) RSQUARE. { R = binary(EXPR_INDEX, W, E, I); }
expr(R) ::= expr(E) LSQUARE(W) bound(I) COLON bound(J) RSQUARE.
    { R = branch(AST_SLICE, W, E, I, J); }
expr(R) ::= NOT(W) expr(E). { R = unary(AST_NOT, W, E); }
expr(R) ::= TILDE(W) expr(E). { R = unary(AST_COMPLEMENT, W, E); }
expr(R) ::= MINUS(W) expr(E). [NOT] { R = unary(AST_NEGATE, W, E); }
expr(R) ::= expr(A) STAR(W) expr(B). { R = binary(EXPR_MULTIPLY, W, A, B); }
expr(R) ::= expr(A) SLASH(W) expr(B). { R = binary(EXPR_DIVIDE, W, A, B); }
expr(R) ::= expr(A) PERCENT(W) expr(B). { R = binary(EXPR_REMAINDER, W, A, B); }
expr(R) ::= expr(A) PLUS(W) expr(B). { R = binary(EXPR_ADD, W, A, B); }
expr(R) ::= expr(A) MINUS(W) expr(B). { R = binary(EXPR_SUBTRACT, W, A, B); }
expr(R) ::= expr(A) SHIFT_LEFT(W) expr(B). { R = binary(EXPR_SHIFT_LEFT, W, A, B); }
expr(R) ::= expr(A) FIRST_GREATER(W) GREATER expr(B). { R = binary(EXPR_SHIFT_RIGHT, W, A, B); }
expr(R) ::= expr(A) AMPERSAND(W) expr(B). { R = binary(EXPR_BIT_AND, W, A, B); }
expr(R) ::= expr(A) CARET(W) expr(B). { R = binary(EXPR_BIT_XOR, W, A, B); }
expr(R) ::= expr(A) BAR(W) expr(B). { R = binary(EXPR_BIT_OR, W, A, B); }
expr(R) ::= expr(A) LESS(W) expr(B). { R = binary(EXPR_LESS, W, A, B); }
expr(R) ::= expr(A) AT_MOST(W) expr(B). { R = binary(EXPR_AT_MOST, W, A, B); }
expr(R) ::= expr(A) GREATER(W) expr(B). { R = binary(EXPR_GREATER, W, A, B); }
expr(R) ::= expr(A) AT_LEAST(W) expr(B). { R = binary(EXPR_AT_LEAST, W, A, B); }
expr(R) ::= expr(A) EQUAL(W) expr(B). { R = binary(EXPR_EQUAL, W, A, B); }
expr(R) ::= expr(A) UNEQUAL(W) expr(B). { R = binary(EXPR_UNEQUAL, W, A, B); }
expr(R) ::= expr(A) IN(W) expr(B). { R = binary(EXPR_IN, W, A, B); }
expr(R) ::= expr(A) IS(W) constraint(C). { R = pair(AST_IS, W, A, C); }
expr(R) ::= expr(A) AND(W) expr(B). { R = binary(EXPR_AND, W, A, B); }
expr(R) ::= expr(A) OR(W) expr(B). { R = binary(EXPR_OR, W, A, B); }
expr(R) ::= expr(A) QUESTION(W) expr(B) COLON expr(C). { R = branch(AST_CHOICE, W, A, B, C); }
expr(R) ::= BAR(W) names(L) BAR expr(E). [GIVES] { R = pair(AST_LAMBDA, W, L.first, E); }
expr(R) ::= OR(W) expr(E). [GIVES] { R = pair(AST_LAMBDA, W, NULL, E); }
expr(R) ::= LBRACE(W) fields(L) RBRACE. { R = unary(AST_RECORD, W, L.first); }
expr(R) ::= block(R).

%type fields {List(AstExpr)}
fields(L) ::= ID(N) ASSIGN expr(E). { start(L, unary(AST_ENTRY, N, E)); }
fields(L) ::= fields(L) COMMA ID(N) ASSIGN expr(E). { append(L, unary(AST_ENTRY, N, E)); }
fields(L) ::= fields(L) COMMA ID(N). { append(L, unary(AST_ENTRY, N, leaf(AST_NAME, N))); }

/* A block that ends in `;` or a label gives an empty list. */
block(R) ::= LBRACE(W) steps(L) expr(E) RBRACE. { append(L, E); R = unary(AST_BLOCK, W, L.first); }
block(R) ::= LBRACE(W) expr(E) RBRACE. { R = unary(AST_BLOCK, W, E); }
block(R) ::= LBRACE(W) steps(L) RBRACE(X).
    { append(L, unary(AST_LIST, X, NULL)); R = unary(AST_BLOCK, W, L.first); }
block(R) ::= LBRACE(W) RBRACE(X). { R = unary(AST_BLOCK, W, unary(AST_LIST, X, NULL)); }
%type steps {List(AstExpr)}
steps(L) ::= step(S). { start(L, S); }
steps(L) ::= steps(L) step(S). { append(L, S); }
step(R) ::= expr(R) SEMICOLON.
step(R) ::= LET ID(W) ASSIGN expr(E) SEMICOLON. { R = unary(AST_LET, W, E); }
step(R) ::= target(R) COLON. { R->kind = AST_LABEL; }

/* Building */

expr(R) ::= expr(E) LBRACE(W) entry_list(L) RBRACE. { R = making(W, E, L.first, NULL); }
expr(R) ::= expr(E) ARROW(W) expr(T). { R = making(W, E, NULL, T); }
expr(R) ::= target(R). [GIVES]
expr(R) ::= CARET(W) block(B). { R = pair(AST_REGION, W, NULL, B); }
expr(R) ::= CARET(W) LPAREN block_parameters(L) RPAREN block(B).
    { R = pair(AST_REGION, W, L.first, B); }

target(R) ::= CARET ID(W). [NOT] { R = unary(AST_TARGET, W, leaf(AST_NAME, W)); }
target(R) ::= CARET ID(W) LPAREN block_parameters(L) RPAREN.
    { R = pair(AST_TARGET, W, leaf(AST_NAME, W), L.first); }

%type block_parameters {List(AstExpr)}
block_parameters(L) ::= block_parameter(P). { start(L, P); }
block_parameters(L) ::= block_parameters(L) COMMA block_parameter(P). { append(L, P); }
block_parameter(R) ::= expr(E) parameter_type(T). { R = pair(AST_PARAMETER, E->word, E, T); }
block_parameter(R) ::= expr(E) STAR parameter_type(T).
    { R = marked(pair(AST_PARAMETER, E->word, E, T)); }
parameter_type(R) ::= . { R = NULL; }
parameter_type(R) ::= COLON expr(E). { R = E; }

bound(R) ::= . { R = NULL; }
bound(R) ::= expr(R).

loop(R) ::= FOR(W) ID(X) IN expr(E). [QUESTION] { R = pair(AST_LOOP, W, leaf(AST_NAME, X), E); }
loop(R) ::= FOR(W) ID(I) COMMA ID(X) IN expr(E). [QUESTION] {
    R = pair(AST_LOOP, W, leaf(AST_NAME, I), E);
    R->loop.names->next = leaf(AST_NAME, X);
}

optional_exprs(R) ::= . { R = NULL; }
optional_exprs(R) ::= exprs(L). { R = L.first; }
%type exprs {List(AstExpr)}
exprs(L) ::= expr(E). { start(L, E); }
exprs(L) ::= exprs(L) COMMA expr(E). { append(L, E); }
