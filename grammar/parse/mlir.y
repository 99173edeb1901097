// mlir.y: the grammar of MLIR text.
//
// At an op's name the driver hands over to statements.c. That, and an op's format, ask for one
// phrase at a time by pushing a WANT token: a generic op, say, or a type. The first token that cannot
// continue the phrase matches ANY, and is left unconsumed. Any other rule that ends in ANY reports a
// syntax error.

%include {
#include "grammar/parse/reader.h"
#include "ir/terms/affine.h"
#include "ir/support/limits.h"

#define TEXT(token) lexeme_text(token)
#define PUSH(list, item) vec_push(r->scratch, &(list), item)
#define START(list, item) do { memset(&(list), 0, sizeof(list)); PUSH(list, item); } while (0)
#define NO_TERMS ((AttrVec){0})
#define PHRASE(first, value) ((Lexeme){.start = (first).start, .term = (value)})
#define DONE(member, value) (r->result.member = (value), r->event = EVENT_DONE)
#define ALIAS_IN(token) alias_in_loc(str_between((token).start, r->consumed))
#define LOCATE(op, loc) parser_locate_op(&r->parser, op, loc)
#define EXPECTED(wrong, what) fail_before(r, (wrong).start, "expected " what)

#define YYNOERRORRECOVERY 1
// A region takes at most twelve entries and a term eight, and terms nest inside regions.
#define GRAMMAR_DEPTH 40000
_Static_assert(GRAMMAR_DEPTH >= (12 + 8) * LIMIT_NESTING, "the stack must hold the deepest input");
}

%code {
void *grammar_open(Reader *r)
{
    void *grammar = arena_alloc(r->arena, sizeof(yyParser));
    mlir_grammarInit(grammar, r);
    return grammar;
}

void grammar_close(Reader *r)
{
    arena_release(r->arena, r->grammar, sizeof(yyParser));
}
}

%name mlir_grammar
%extra_context { Reader *r }
%token_prefix TOKEN_
%token_type { Lexeme }
%default_type { Attr }
%stack_size GRAMMAR_DEPTH
%stack_overflow { fail_too_deep(r); }
%syntax_error { fail_before(r, TOKEN.start, "encountered unexpected token"); }

%token LPAREN RPAREN LBRACE RBRACE LSQUARE RSQUARE LESS GREATER COMMA COLON EQUAL ARROW QUESTION
       STAR PLUS MINUS BAR SLASH ELLIPSIS.
%token ID INTEGER FLOAT STRING VALUE BLOCK SYMBOL HASH_ID BANG_ID END BAD.
%fallback ID SCALAR AFFINE_MAP AFFINE_SET ARRAY AT CALLSITE CEILDIV COMPLEX DENSE DENSE_RESOURCE
          DISTINCT FALSE FLOORDIV FUSED LOC MEMREF MOD OFFSET SPARSE STRIDED AS_SYMBOL TENSOR TO
          TRUE TUPLE UNIT UNKNOWN VECTOR.
%fallback COLON FIRST_COLON POINT.
%fallback ID CACHED_TYPE CACHED_ENTRY LOC_ALIAS.
%fallback LPAREN CACHED_SIGNATURE CACHED_TYPES.
%fallback LBRACE CACHED_DICTIONARY.
%wildcard ANY.

%left PLUS MINUS.
%left STAR FLOORDIV CEILDIV MOD.


// Phrases

input ::= phrases.
phrases ::= .
phrases ::= phrases WANT_FILE done_file END.
phrases ::= phrases WANT_TYPE done_type ANY.
phrases ::= phrases WANT_ATTR done_attr ANY.
phrases ::= phrases WANT_ATTR_OF_TYPE done_attr_of_type ANY.
phrases ::= phrases WANT_DICTIONARY done_dictionary ANY.
phrases ::= phrases WANT_ENTRY done_entry ANY.
phrases ::= phrases WANT_AFFINE_EXPR done_affine_expr ANY.
phrases ::= phrases WANT_AFFINE_MAP done_affine_map ANY.
phrases ::= phrases WANT_LOC done_loc ANY.
phrases ::= phrases WANT_GENERIC_OP done_generic_op ANY.
phrases ::= phrases WANT_STATEMENT done_statement ANY.
phrases ::= phrases WANT_ALIAS done_alias ANY.

done_file ::= items.                 { r->event = EVENT_DONE; }
done_type ::= type(T).               { DONE(term, T.term); }
done_attr ::= attr(A).               { DONE(term, A); }
done_attr_of_type ::= whole_attr(A). { DONE(term, A); }
done_attr_of_type ::= literal(L).    { DONE(term, make_literal(r, &L, PHRASE(L, r->wanted_type))); }
done_dictionary ::= dictionary(D).   { DONE(term, D); }
done_entry ::= entry(E).             { DONE(term, attr_dictionary(r->ctx, &E.named, 1)); }
done_affine_expr ::= affine_expr(E). { DONE(term, E); }
done_affine_map ::= affine(M).       { DONE(term, affine_of_kind(r, M, ATTR_AFFINE_MAP)); }
done_loc ::= written_loc(L).         { DONE(loc, L); }
done_generic_op ::= generic_op(O).   { DONE(op, O); }
done_statement ::= statement.        { r->event = EVENT_DONE; }
done_alias ::= alias.                { r->event = EVENT_DONE; }

// A shortcut is one token for a whole phrase: a CACHED one, a LOC_ALIAS for `loc(#name)`, or a POINT
// for `:line:column`. This rule tells the driver that the phrase is wanted here, so that it skips
// the text. Anywhere else the token falls back to the phrase's first token, and the text is read as
// if there were no cache.
shortcut(A) ::= . { A = r->shortcut.term; r->event = EVENT_SHORTCUT; }

// The file

items ::= .
items ::= items op.
items ::= items begin_alias alias.
items ::= items begin_alias HASH_ID HAND_OVER.
items ::= items DIALECT_ATTR(N). {
    fail(r, N.start, "attribute names with a '.' are reserved for dialect-defined names");
}
items ::= items DIALECT_TYPE(N). {
    fail(r, N.start, "type names with a '.' are reserved for dialect-defined names");
}
items ::= items METADATA_OPEN METADATA_CLOSE.
items ::= items METADATA_OPEN sections METADATA_CLOSE.
items ::= items METADATA_OPEN sections ANY(X). { EXPECTED(X, "',' or '#-}'"); }

begin_alias ::= .                { r->event = EVENT_ALIAS; }
alias ::= attr_alias(N) attr(A). { define_alias(r, N, A); }
alias ::= type_alias(N) type(T). { define_alias(r, N, T.term); }
%type attr_alias { Name * }
attr_alias(N) ::= HASH_ID(I) EQUAL. { N = new_alias(r, TEXT(I)); }
attr_alias ::= HASH_ID ANY(X).      { EXPECTED(X, "'=' in attribute alias definition"); }
%type type_alias { Name * }
type_alias(N) ::= BANG_ID(I) EQUAL. { N = new_alias(r, TEXT(I)); }
type_alias ::= BANG_ID ANY(X).      { EXPECTED(X, "'=' in type alias definition"); }

sections ::= section.
sections ::= sections COMMA section.
section ::= section_key colon lbrace RBRACE.
section ::= section_key colon lbrace groups list_rbrace.
section_key ::= ID(K).  { open_resource_section(r, TEXT(K)); }
section_key ::= ANY(X). { fail(r, X.start, "expected identifier key in file metadata dictionary"); }

groups ::= group.
groups ::= groups COMMA group.
group ::= group_key colon lbrace RBRACE.
group ::= group_key colon lbrace resources list_rbrace.
group_key ::= ID|STRING(K). { open_resource_group(r, TEXT(K)); }
group_key ::= ANY(X). { fail(r, X.start, "expected identifier key for 'resource' entry"); }

resources ::= resource.
resources ::= resources COMMA resource.
resource ::= resource_key(K) colon STRING|STAND_IN|TRUE|FALSE(V). { add_resource(r, TEXT(K), TEXT(V)); }
resource ::= resource_key(K) colon ANY(X). {
    fail(r, X.start, "expected string value for key '%.*s'", STR_ARGS(TEXT(K)));
}
%type resource_key { Lexeme }
resource_key(K) ::= ID|STRING(W). { K = W; }
resource_key ::= ANY(X). { fail(r, X.start, "expected identifier key for 'resource' entry"); }

// Ops

op ::= operation(O).                    { finish_op(r, O); }
op ::= result_names EQUAL operation(O). { finish_op(r, O); }
op ::= result_names ANY(X).             { EXPECTED(X, "'=' after SSA name"); }

result_names ::= result_name.
result_names ::= result_names COMMA result_name.
result_names ::= result_names COMMA ANY(X). { EXPECTED(X, "valid ssa identifier"); }
result_name ::= VALUE(V).                   { name_results(r, TEXT(V), NULL); }
result_name ::= VALUE(V) COLON INTEGER(N).  { name_results(r, TEXT(V), &N); }
result_name ::= VALUE COLON ANY(X).         { EXPECTED(X, "integer number of results"); }

%type operation { Op * }
operation(O) ::= begin_op ID|STRING phrases RESULT(R) trailing_loc(L). { LOCATE(O = R.op, L); }
operation ::= ANY(X). { EXPECTED(X, "operation name in quotes"); }
begin_op ::= .        { r->event = EVENT_OP; }

%type generic_op { Op * }
generic_op(O) ::= op_head(P) op_regions op_attributes(A) COLON op_type(T). {
    O = make_generic_op(r, P, A, T);
}
generic_op ::= op_head op_regions op_attributes ANY(X). {
    EXPECTED(X, "':' followed by operation type");
}

%type op_type { const TypeSignature * }
op_type(T) ::= signature(T).                    { cache_if_repeated(r, T); }
op_type(T) ::= shortcut(A) CACHED_SIGNATURE(S). { T = signature_of(r, PHRASE(S, A)); }
op_type(T) ::= plain_type(P).                   { T = signature_of(r, P); }
op_type ::= ANY(X).                             { EXPECTED(X, "non-function type"); }

op_head(P) ::= op_call.                      { P = NULL; }
op_head(P) ::= op_call LESS attr(A) GREATER. { P = A; }
op_head ::= op_call LESS attr ANY(X).        { EXPECTED(X, "'>' to close properties"); }

op_call ::= op_operands.
op_call ::= op_operands successors RSQUARE.
op_call ::= op_operands successors ANY(X). { EXPECTED(X, "',' or ']'"); }

op_operands ::= op_name OPERANDS.
op_operands ::= op_name LPAREN RPAREN.
op_operands ::= op_name LPAREN operands RPAREN.
op_operands ::= op_name LPAREN operands ANY(X). { EXPECTED(X, "')' to end operand list"); }
op_operands ::= op_name LPAREN ANY(X).          { EXPECTED(X, "')' to end operand list"); }
op_operands ::= op_name ANY(X).                 { EXPECTED(X, "'(' to start operand list"); }
op_name ::= STRING(S).                          { begin_generic_op(r, TEXT(S)); }

operands ::= value(V).                { PUSH(r->op.operands, V); }
operands ::= operands COMMA value(V). { PUSH(r->op.operands, V); }
operands ::= operands COMMA ANY(X).   { EXPECTED(X, "SSA operand"); }
%type value { ValueName }
value(N) ::= VALUE(V).            { N = (ValueName){TEXT(V), 0}; }
value(N) ::= VALUE(V) HASH_ID(H). { N = numbered_value(r, TEXT(V), TEXT(H)); }

successors ::= LSQUARE(L) label(B).          { add_successor(r, TEXT(B), L.start); }
successors ::= successors COMMA(L) label(B). { add_successor(r, TEXT(B), L.start); }
successors ::= LSQUARE RSQUARE(X).           { EXPECTED(X, "list element"); }
%type label { Lexeme }
label(B) ::= BLOCK(W). { B = W; }
label ::= ANY(X). { EXPECTED(X, "block name"); }

op_regions ::= .
op_regions ::= regions RPAREN.
op_regions ::= regions ANY(X).       { EXPECTED(X, "')' to end region list"); }
regions ::= LPAREN region(R).        { PUSH(r->op.regions, R); }
regions ::= regions COMMA region(R). { PUSH(r->op.regions, R); }

op_attributes(A) ::= . { A = NULL; }
op_attributes(A) ::= dictionary(A).

// Regions

%type region { Region * }
region(R) ::= body RBRACE. { R = close_region(r); }
region ::= ANY(X).         { fail_no_region(r, X.start); }

body ::= LBRACE. { open_region(r, NULL); }
body ::= body statement.

statement ::= op.
statement ::= block_head COLON.
statement ::= block_head ANY(X). { EXPECTED(X, "':' after block name"); }

block_head ::= block_name.
block_head ::= block_name LPAREN RPAREN.
block_head ::= block_name LPAREN arguments rparen.
block_name ::= BLOCK(B). { define_block(r, TEXT(B)); }

arguments ::= argument.
arguments ::= arguments COMMA argument.
argument ::= VALUE(V) COLON type(T) trailing_loc(L). { define_argument(r, TEXT(V), T.term, L); }
argument ::= VALUE HASH_ID(X). { fail(r, X.start, "result number not allowed in argument list"); }
argument ::= VALUE ANY(X).     { EXPECTED(X, "':' and type for SSA operand"); }
argument ::= ANY(X).           { EXPECTED(X, "SSA operand"); }

// Types. The driver reads the dimensions, and passes them as one SHAPE.

%type type { Lexeme }
type(T) ::= some_type(T).
type ::= ANY(X). { EXPECTED(X, "non-function type"); }

%type some_type { Lexeme }
some_type(T) ::= plain_type(T).
some_type(T) ::= shortcut(A) CACHED_SIGNATURE(S). { T = PHRASE(S, A); }
some_type(T) ::= signature(S).                    { T = make_function(r, S); }

%type signature { const TypeSignature * }
signature(T) ::= LPAREN(S) types_rparen(I) ARROW plain_type(O). {
    AttrVec result;
    START(result, O.term);
    T = make_signature(r, S.start, attrs_of(&I), attrs_of(&result));
}
signature(T) ::= LPAREN(S) types_rparen(I) ARROW LPAREN types_rparen(O). {
    T = make_signature(r, S.start, attrs_of(&I), attrs_of(&O));
}
signature(T) ::= shortcut CACHED_TYPES. { T = r->cached_types; }
signature ::= LPAREN types_rparen ARROW ANY(X). { EXPECTED(X, "non-function type"); }
signature ::= LPAREN types_rparen ANY(X).       { EXPECTED(X, "'->' in function type"); }

%type types_rparen { AttrVec }
types_rparen(L) ::= RPAREN. { L = NO_TERMS; }
types_rparen(L) ::= types(L) RPAREN.
types_rparen ::= types ANY(X). { EXPECTED(X, "')'"); }
%type types { AttrVec }
types(L) ::= type(T).                { START(L, T.term); }
types(L) ::= types(L) COMMA type(T). { PUSH(L, T.term); }

%type plain_type { Lexeme }
plain_type(T) ::= shortcut(A) CACHED_TYPE(S). { T = PHRASE(S, A); }
plain_type(T) ::= SCALAR(S).  { T = PHRASE(S, scalar_type(r, TEXT(S))); }
plain_type(T) ::= BANG_ID(S). { T = PHRASE(S, alias_value(r, TEXT(S))); }
plain_type(T) ::= DIALECT_TYPE(S) HAND_OVER phrases RESULT(R). { T = PHRASE(S, R.term); }

plain_type(T) ::= COMPLEX(S) LESS type(E) GREATER. { T = make_complex(r, S.start, E); }
plain_type ::= COMPLEX LESS type ANY(X).           { EXPECTED(X, "'>' in complex type"); }
plain_type ::= COMPLEX ANY(X).                     { EXPECTED(X, "'<' in complex type"); }

plain_type(T) ::= TUPLE(S) LESS GREATER.          { T = PHRASE(S, type_tuple(r->ctx, (Types){0})); }
plain_type(T) ::= TUPLE(S) LESS types(L) GREATER. { T = PHRASE(S, type_tuple(r->ctx, attrs_of(&L))); }
plain_type ::= TUPLE LESS types ANY(X).           { EXPECTED(X, "'>' in tuple type"); }
plain_type ::= TUPLE ANY(X).                      { EXPECTED(X, "'<' in tuple type"); }

plain_type(T) ::= TENSOR(S) SHAPE(D) type(E) encoding(N) GREATER. {
    T = make_tensor(r, S.start, D.shape, E, N);
}
plain_type ::= TENSOR SHAPE type encoding ANY(X). { EXPECTED(X, "'>' in tensor type"); }
plain_type ::= TENSOR ANY(X).                     { EXPECTED(X, "'<' in tensor type"); }
encoding(N) ::= .                                 { N = NULL; }
encoding(N) ::= COMMA attr(A).                    { N = A; }

plain_type(T) ::= VECTOR(S) SHAPE(D) type(E) GREATER. { T = make_vector(r, S.start, D.shape, E); }
plain_type ::= VECTOR SHAPE type ANY(X).              { EXPECTED(X, "'>' in vector type"); }
plain_type ::= VECTOR ANY(X).                         { EXPECTED(X, "'<' in vector type"); }

plain_type(T) ::= MEMREF(S) SHAPE(D) type(E) GREATER. {
    T = make_memref(r, S.start, D.shape, E, (Attrs){0});
}
plain_type(T) ::= MEMREF(S) SHAPE(D) type(E) COMMA attrs(L) GREATER. {
    T = make_memref(r, S.start, D.shape, E, attrs_of(&L));
}
plain_type ::= MEMREF SHAPE type COMMA attrs ANY(X). { EXPECTED(X, "',' or '>'"); }
plain_type ::= MEMREF SHAPE type COMMA GREATER(X).   { EXPECTED(X, "list element"); }
plain_type ::= MEMREF SHAPE type ANY(X).             { EXPECTED(X, "',' or '>' in memref type"); }
plain_type ::= MEMREF ANY(X).                        { EXPECTED(X, "'<' in memref type"); }

// Attributes. The driver steps over ELEMENTS, which are read once their type is known.

attr(A) ::= whole_attr(A).
attr(A) ::= literal(L).               { A = make_literal(r, &L, PHRASE(L, NULL)); }
attr(A) ::= literal(L) COLON type(T). { A = make_literal(r, &L, T); }
%type attrs { AttrVec }
attrs(L) ::= attr(A).                { START(L, A); }
attrs(L) ::= attrs(L) COMMA attr(A). { PUSH(L, A); }

%type literal { Literal }
literal(L) ::= INTEGER|FLOAT(N).          { L = (Literal){LITERAL_NUMBER, N.start, TEXT(N)}; }
literal(L) ::= MINUS(S) INTEGER|FLOAT(N). { L = (Literal){LITERAL_NEGATIVE, S.start, TEXT(N)}; }
literal(L) ::= STRING(S).                 { L = (Literal){LITERAL_STRING, S.start, TEXT(S)}; }
literal(L) ::= DENSE(S) ELEMENTS(E).      { L = (Literal){LITERAL_DENSE, S.start, TEXT(E)}; }
literal(L) ::= SPARSE(S) ELEMENTS(E).     { L = (Literal){LITERAL_SPARSE, S.start, TEXT(E)}; }
literal(L) ::= DENSE_RESOURCE(S) LESS resource_key(K) greater. {
    L = (Literal){LITERAL_RESOURCE, S.start, TEXT(K)};
}
literal ::= MINUS ANY(X).          { EXPECTED(X, "constant integer or floating point value"); }
literal ::= DENSE ANY(X).          { EXPECTED(X, "'<' after 'dense'"); }
literal ::= SPARSE ANY(X).         { fail_before(r, X.start, "Expected '<' after 'sparse'"); }
literal ::= DENSE_RESOURCE ANY(X). { EXPECTED(X, "'<' after 'dense_resource'"); }

whole_attr(A) ::= dictionary(A).
whole_attr(A) ::= some_type(T). { A = T.term; }
whole_attr(A) ::= TRUE.         { A = common(r->ctx)->yes; }
whole_attr(A) ::= FALSE.        { A = common(r->ctx)->no; }
whole_attr(A) ::= UNIT.         { A = common(r->ctx)->unit; }
whole_attr(A) ::= symbols(L).   { A = attr_nested_symbol(r->ctx, attrs_of(&L)); }
whole_attr(A) ::= HASH_ID(S).   { A = alias_value(r, TEXT(S)); }
whole_attr(A) ::= dialect_attr(A).
whole_attr ::= ANY(X).          { EXPECTED(X, "attribute value"); }
dialect_attr(A) ::= DIALECT_ATTR HAND_OVER phrases RESULT(R). { A = R.term; }

%type symbols { AttrVec }
symbols(L) ::= SYMBOL(S).                              { START(L, symbol_attr(r, TEXT(S))); }
symbols(L) ::= symbols(L) FIRST_COLON COLON SYMBOL(S). { PUSH(L, symbol_attr(r, TEXT(S))); }
symbols ::= symbols FIRST_COLON COLON ANY(X). {
    fail(r, X.start, "expected nested symbol reference identifier");
}

whole_attr(A) ::= LSQUARE RSQUARE.          { A = attr_array(r->ctx, (Attrs){0}); }
whole_attr(A) ::= LSQUARE attrs(L) RSQUARE. { A = attr_array(r->ctx, attrs_of(&L)); }
whole_attr ::= LSQUARE attrs ANY(X).        { EXPECTED(X, "',' or ']'"); }

whole_attr(A) ::= ARRAY HAND_OVER phrases RESULT(R). { A = R.term; }
whole_attr ::= ARRAY ANY(X).                         { EXPECTED(X, "'<' after 'array'"); }

dictionary(D) ::= shortcut(D) CACHED_DICTIONARY.
dictionary(D) ::= LBRACE RBRACE.               { D = common(r->ctx)->empty_dictionary; }
dictionary(D) ::= LBRACE(S) entries(L) RBRACE. { D = make_dictionary(r, S.start, &L); }
dictionary ::= LBRACE entries ANY(X).          { EXPECTED(X, "'}' in attribute dictionary"); }
%type entries { DictionaryEntryVec }
entries(L) ::= entry(E).                  { START(L, E); }
entries(L) ::= entries(L) COMMA entry(E). { PUSH(L, E); }
%type entry { DictionaryEntry }
entry(E) ::= ID|STRING(K).               { E = make_entry(r, TEXT(K), common(r->ctx)->unit); }
entry(E) ::= ID|STRING(K) EQUAL attr(A). { E = make_entry(r, TEXT(K), A); cache_entry(r, E); }
entry(E) ::= shortcut(D) CACHED_ENTRY(K). { E = (DictionaryEntry){dictionary_at(D, 0), K.start}; }
entry ::= ANY(X).                        { EXPECTED(X, "attribute name"); }

whole_attr(A) ::= STRIDED LESS lsquare strides(L) GREATER. {
    A = attr_strided(r->ctx, ints_of(&L), 0);
}
whole_attr(A) ::= STRIDED LESS lsquare strides(L) COMMA offset stride(O) greater. {
    A = attr_strided(r->ctx, ints_of(&L), O);
}
whole_attr ::= STRIDED LESS lsquare strides ANY(X). { EXPECTED(X, "','"); }
whole_attr ::= STRIDED ANY(X).                      { EXPECTED(X, "'<' after 'strided'"); }
offset ::= OFFSET COLON.
offset ::= OFFSET ANY(X). { EXPECTED(X, "':' after 'offset'"); }
offset ::= ANY(X).        { EXPECTED(X, "'offset' after comma"); }
%type strides { IntVec }
strides(L) ::= RSQUARE. { L = (IntVec){0}; }
strides(L) ::= some_strides(L) RSQUARE.
strides ::= some_strides ANY(X). { EXPECTED(X, "']'"); }
%type some_strides { IntVec }
some_strides(L) ::= stride(S).                       { START(L, S); }
some_strides(L) ::= some_strides(L) COMMA stride(S). { PUSH(L, S); }
%type stride { int64_t }
stride(S) ::= QUESTION.            { S = DYNAMIC; }
stride(S) ::= INTEGER(N).          { S = stride_value(r, N.start, TEXT(N)); }
stride(S) ::= MINUS(M) INTEGER(N). { S = -stride_value(r, M.start, TEXT(N)); }
stride ::= MINUS(X) ANY.           { fail(r, X.start, "expected a 64-bit signed integer or '?'"); }
stride ::= ANY(X).                 { fail(r, X.start, "expected a 64-bit signed integer or '?'"); }

whole_attr(A) ::= DISTINCT(S) distinct_id(N) GREATER. {
    A = make_distinct(r, TEXT(N), S.start, common(r->ctx)->unit);
}
whole_attr(A) ::= DISTINCT(S) distinct_id(N) attr(R) GREATER. {
    A = make_distinct(r, TEXT(N), S.start, R);
}
whole_attr ::= DISTINCT distinct_id attr ANY(X). { EXPECTED(X, "'>' to close distinct attribute"); }
%type distinct_id { Lexeme }
distinct_id(N) ::= LSQUARE INTEGER(I) RSQUARE LESS. { N = I; }
distinct_id ::= LSQUARE INTEGER RSQUARE ANY(X).     { EXPECTED(X, "'<' after distinct ID"); }
distinct_id ::= LSQUARE INTEGER ANY(X).             { EXPECTED(X, "']' to close distinct ID"); }
distinct_id ::= LSQUARE ANY(X).                     { EXPECTED(X, "distinct ID"); }
distinct_id ::= ANY(X).                             { EXPECTED(X, "'[' after 'distinct'"); }

// Affine maps and sets

whole_attr(A) ::= AFFINE_MAP LESS affine(M) GREATER. { A = affine_of_kind(r, M, ATTR_AFFINE_MAP); }
whole_attr(A) ::= AFFINE_SET LESS affine(M) GREATER. { A = affine_of_kind(r, M, ATTR_INTEGER_SET); }
whole_attr ::= AFFINE_MAP LESS affine ANY(X). { EXPECTED(X, "'>' in affine map"); }
whole_attr ::= AFFINE_SET LESS affine ANY(X). { EXPECTED(X, "'>' in integer set"); }
whole_attr ::= AFFINE_MAP ANY(X).             { EXPECTED(X, "'<' in affine map"); }
whole_attr ::= AFFINE_SET ANY(X).             { EXPECTED(X, "'<' in integer set"); }

affine(M) ::= inputs ARROW LPAREN RPAREN.                 { M = make_affine_map(r, (Attrs){0}); }
affine(M) ::= inputs ARROW LPAREN affine_exprs(L) RPAREN. { M = make_affine_map(r, attrs_of(&L)); }
affine(M) ::= inputs COLON LPAREN RPAREN.                 { M = make_integer_set(r); }
affine(M) ::= inputs COLON LPAREN constraints RPAREN.     { M = make_integer_set(r); }
affine ::= inputs ARROW LPAREN affine_exprs ANY(X). { EXPECTED(X, "')' in affine map range"); }
affine ::= inputs ARROW ANY(X).                     { EXPECTED(X, "'(' in affine map range"); }
affine ::= inputs COLON LPAREN constraints ANY(X). { EXPECTED(X, "')' in integer set constraint list"); }
affine ::= inputs COLON ANY(X).                    { EXPECTED(X, "'(' in integer set constraint list"); }
affine ::= inputs ANY(X).                          { EXPECTED(X, "'->' or ':'"); }

inputs ::= dims.
inputs ::= dims LSQUARE RSQUARE.
inputs ::= dims LSQUARE symbol_names RSQUARE.
inputs ::= dims LSQUARE symbol_names ANY(X). { EXPECTED(X, "']' in symbol list"); }
dims ::= begin_affine RPAREN.
dims ::= begin_affine dim_names RPAREN.
dims ::= begin_affine dim_names ANY(X). { EXPECTED(X, "')' in dimensional identifier list"); }
begin_affine ::= LPAREN(S).             { begin_affine(r, S.start); }
begin_affine ::= ANY(X).                { EXPECTED(X, "'(' in dimensional identifier list"); }

dim_names ::= bare_id(N).                       { declare_affine_name(r, TEXT(N), AFFINE_DIM); }
dim_names ::= dim_names COMMA bare_id(N).       { declare_affine_name(r, TEXT(N), AFFINE_DIM); }
symbol_names ::= bare_id(N).                    { declare_affine_name(r, TEXT(N), AFFINE_SYMBOL); }
symbol_names ::= symbol_names COMMA bare_id(N). { declare_affine_name(r, TEXT(N), AFFINE_SYMBOL); }
%type bare_id { Lexeme }
bare_id(N) ::= ID(W). { N = W; }
bare_id ::= ANY(X). { EXPECTED(X, "bare identifier"); }

constraints ::= constraint.
constraints ::= constraints COMMA constraint.
constraint ::= affine_expr(A) GREATER EQUAL affine_expr(B). { add_constraint(r, A, B, false); }
constraint ::= affine_expr(A) LESS EQUAL affine_expr(B).    { add_constraint(r, B, A, false); }
constraint ::= affine_expr(A) EQUAL EQUAL affine_expr(B).   { add_constraint(r, A, B, true); }
constraint ::= affine_expr not_a_comparison(X). {
    fail(r, X.start, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
}
%type not_a_comparison { Lexeme }
not_a_comparison(X) ::= ANY(Y).         { X = Y; }
not_a_comparison(X) ::= GREATER ANY(Y). { X = Y; }
not_a_comparison(X) ::= LESS ANY(Y).    { X = Y; }
not_a_comparison(X) ::= EQUAL ANY(Y).   { X = Y; }

%type affine_exprs { AttrVec }
affine_exprs(L) ::= affine_expr(E).                       { START(L, E); }
affine_exprs(L) ::= affine_exprs(L) COMMA affine_expr(E). { PUSH(L, E); }

affine_expr(E) ::= sum(E).
affine_expr ::= PLUS|STAR(X). { fail(r, X.start, "missing left operand of binary operator"); }
affine_expr ::= ANY(X).       { fail(r, X.start, "expected affine expression"); }

sum(E) ::= factor(E).
sum(E) ::= sum(A) PLUS sum(B).        { E = affine_binary(r->ctx, AFFINE_ADD, A, B); }
sum(E) ::= sum(A) MINUS sum(B).       { E = affine_subtract(r->ctx, A, B); }
sum(E) ::= sum(A) STAR(S) sum(B).     { E = affine_product(r, AFFINE_MUL, A, S, B); }
sum(E) ::= sum(A) FLOORDIV(S) sum(B). { E = affine_product(r, AFFINE_FLOOR_DIV, A, S, B); }
sum(E) ::= sum(A) CEILDIV(S) sum(B).  { E = affine_product(r, AFFINE_CEIL_DIV, A, S, B); }
sum(E) ::= sum(A) MOD(S) sum(B).      { E = affine_product(r, AFFINE_MOD, A, S, B); }
sum ::= sum PLUS no_operand.
sum ::= sum MINUS no_operand.
sum ::= sum STAR no_operand.
sum ::= sum FLOORDIV no_operand.
sum ::= sum CEILDIV no_operand.
sum ::= sum MOD no_operand.
no_operand ::= ANY(X). { fail(r, X.start, "missing right operand of binary operator"); }

factor(E) ::= ID(N).                            { E = affine_name(r, TEXT(N)); }
factor(E) ::= INTEGER(N).                       { E = affine_literal(r, TEXT(N)); }
factor(E) ::= value(V).                         { E = affine_value(r, V, AFFINE_DIM); }
factor(E) ::= AS_SYMBOL LPAREN value(V) RPAREN. { E = affine_value(r, V, AFFINE_SYMBOL); }
factor(E) ::= negation factor(A).               { E = end_negation(r, A); }
factor(E) ::= LPAREN affine_expr(A) rparen.     { E = A; }
factor ::= AS_SYMBOL LPAREN value ANY(X).       { EXPECTED(X, "')' at end of SSA symbol"); }
factor ::= AS_SYMBOL LPAREN ANY(X).             { EXPECTED(X, "ssa identifier"); }
factor ::= AS_SYMBOL ANY(X).                    { EXPECTED(X, "'(' at start of SSA symbol"); }
factor ::= negation ANY(X).  { fail(r, X.start, "expected affine expression"); }
factor ::= LPAREN RPAREN(X). { fail(r, X.start, "no expression inside parentheses"); }
negation ::= MINUS.          { r->affine.open_negations++; }

// Locations

whole_attr(A) ::= LOC LPAREN location(L) RPAREN. { A = L; }
whole_attr(A) ::= shortcut LOC_ALIAS(S).         { A = as_location(r, alias_value(r, ALIAS_IN(S))); }
whole_attr ::= LOC LPAREN location ANY(X).       { EXPECTED(X, "')' in inline location"); }
whole_attr ::= LOC ANY(X).                       { EXPECTED(X, "'(' in inline location"); }

%type trailing_loc { WrittenLoc }
trailing_loc(W) ::= . { W = (WrittenLoc){0}; }
trailing_loc(W) ::= written_loc(W).
%type written_loc { WrittenLoc }
written_loc(W) ::= shortcut LOC_ALIAS(S).               { W = location_alias(r, ALIAS_IN(S)); }
written_loc(W) ::= LOC LPAREN HASH_ID(N) RPAREN.        { W = location_alias(r, TEXT(N)); }
written_loc(W) ::= LOC LPAREN spelt_location(L) RPAREN. { W = (WrittenLoc){.location = L}; }
written_loc ::= LOC LPAREN HASH_ID ANY(X).              { EXPECTED(X, "')' in location"); }
written_loc ::= LOC LPAREN spelt_location ANY(X).       { EXPECTED(X, "')' in location"); }
written_loc ::= LOC ANY(X).                             { EXPECTED(X, "'(' in location"); }

location(L) ::= spelt_location(L).
location(L) ::= HASH_ID(N). { L = as_location(r, alias_value(r, TEXT(N))); }
%type locations { AttrVec }
locations(L) ::= location(A).                    { START(L, A); }
locations(L) ::= locations(L) COMMA location(A). { PUSH(L, A); }

spelt_location(L) ::= UNKNOWN.         { L = common(r->ctx)->unknown_location; }
spelt_location(L) ::= dialect_attr(A). { L = as_location(r, A); }
spelt_location ::= ANY(X).             { EXPECTED(X, "location instance"); }

spelt_location(L) ::= STRING(N). {
    L = location_name(r->ctx, name_attr(r, TEXT(N)), common(r->ctx)->unknown_location);
}
spelt_location(L) ::= STRING(N) LPAREN location(C) RPAREN. {
    L = location_name(r->ctx, name_attr(r, TEXT(N)), C);
}
spelt_location ::= STRING LPAREN location ANY(X). { EXPECTED(X, "')' after child location of NameLoc"); }

spelt_location(L) ::= STRING(N) range(R). { L = location_file(r->ctx, name_attr(r, TEXT(N)), R); }
%type range { FileRange }
range(R) ::= point(R).
range(R) ::= COLON line(A).                       { R = (FileRange){A, 0, A, 0}; }
range(R) ::= point(R) TO COLON column(D).         { R.end_column = D; }
range(R) ::= point(R) TO line(C) COLON column(D). { R.end_line = C, R.end_column = D; }
range ::= point TO line ANY(X). { EXPECTED(X, "either integer or `:` post `to` in FileLineColRange"); }
%type point { FileRange }
point(R) ::= COLON line(A) COLON column(B). { R = (FileRange){A, B, A, B}; }
point(R) ::= shortcut POINT(S).             { R = point_at(S.start); }
%type line { uint32_t }
line(N) ::= ANY(I).   { N = position_number(r, I, "line"); }
%type column { uint32_t }
column(N) ::= ANY(I). { N = position_number(r, I, "column"); }

spelt_location(L) ::= CALLSITE LPAREN location(A) AT location(B) RPAREN. {
    L = location_call_site(r->ctx, A, B);
}
spelt_location ::= CALLSITE LPAREN location AT location ANY(X). { EXPECTED(X, "')' in callsite location"); }
spelt_location ::= CALLSITE LPAREN location ANY(X). { EXPECTED(X, "'at' in callsite location"); }
spelt_location ::= CALLSITE ANY(X).                 { EXPECTED(X, "'(' in callsite location"); }

spelt_location(L) ::= fused(M) LSQUARE RSQUARE. { L = location_fused(r->ctx, (Attrs){0}, M); }
spelt_location(L) ::= fused(M) LSQUARE locations(P) RSQUARE. {
    L = location_fused(r->ctx, attrs_of(&P), M);
}
spelt_location ::= fused LSQUARE locations ANY(X). { EXPECTED(X, "']' in fused location"); }
spelt_location ::= fused ANY(X).                   { EXPECTED(X, "'[' in fused location"); }
fused(M) ::= FUSED.                      { M = NULL; }
fused(M) ::= FUSED LESS attr(A) GREATER. { M = A; }
fused ::= FUSED LESS attr ANY(X).        { EXPECTED(X, "'>' after fused location metadata"); }

// Punctuation whose absence gets the same message everywhere

colon ::= COLON.
colon ::= ANY(X).       { EXPECTED(X, "':'"); }
greater ::= GREATER.
greater ::= ANY(X).     { EXPECTED(X, "'>'"); }
lbrace ::= LBRACE.
lbrace ::= ANY(X).      { EXPECTED(X, "'{'"); }
list_rbrace ::= RBRACE.
list_rbrace ::= ANY(X). { EXPECTED(X, "',' or '}'"); }
lsquare ::= LSQUARE.
lsquare ::= ANY(X).     { EXPECTED(X, "'['"); }
rparen ::= RPAREN.
rparen ::= ANY(X).      { EXPECTED(X, "')'"); }
