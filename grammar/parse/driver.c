/* driver.c: feed tokens to the grammar, and call C for what the grammar cannot read.
 *
 * The grammar is not reentrant, so its actions never call the driver. An action sets `r->event`,
 * and the driver acts on that once the push has returned. */
#include "grammar/parse/number.h"
#include "grammar/parse/reader.h"

static inline void push(Reader *r, TokenKind kind, Lexeme lexeme)
{
    mlir_grammar(r->grammar, kind, lexeme);
}

static inline void push_token(Reader *r, TokenKind kind)
{
    push(r, kind, (Lexeme){.start = r->token.text.data, .end = token_end(r)});
}

static void push_marker(Reader *r, TokenKind kind)
{
    push(r, kind, (Lexeme){.start = r->token.text.data});
}

static void push_result(Reader *r, Attr term)
{
    push(r, TOKEN_RESULT, (Lexeme){.start = r->token.text.data, .term = term});
}

static inline TokenKind cached_or_token(Reader *r, TokenKind kind, const Spelling *hit)
{
    if (!hit)
        return r->word;
    r->shortcut = (Shortcut){hit->term, r->token.text.data + hit->size};
    return kind;
}

static TokenKind look_at_signature(Reader *r, const char *start)
{
    const Spelling *hit = lookup_signature(r, start);
    if (hit)
        return cached_or_token(r, TOKEN_CACHED_SIGNATURE, hit);
    r->shortcut = (Shortcut){.end = lookup_types(r, start)};
    if (CHECKED && r->shortcut.end)
        r->shortcut.term = type_function(r->ctx, r->cached_types->inputs, r->cached_types->results);
    return r->shortcut.end ? TOKEN_CACHED_TYPES : TOKEN_LPAREN;
}

/* The next token's kind, or that of a shortcut for the phrase that starts there: see mlir.y. */
static ALWAYS_INLINED TokenKind look_ahead(Reader *r)
{
    const char *start = r->token.text.data;
    switch (r->word) {
    case TOKEN_TENSOR:
    case TOKEN_MEMREF:
    case TOKEN_VECTOR:
        return cached_or_token(r, TOKEN_CACHED_TYPE, lookup_bracketed(r, start, '>'));
    case TOKEN_LBRACE:
        if (start[1] == '\n') /* it nearly always opens a region */
            return TOKEN_LBRACE;
        return cached_or_token(r, TOKEN_CACHED_DICTIONARY, lookup_bracketed(r, start, '}'));
    case TOKEN_LPAREN: return follows_colon(r, start) ? look_at_signature(r, start) : TOKEN_LPAREN;
    case TOKEN_LOC:
        r->shortcut = (Shortcut){.end = match_loc_alias(start)};
        return r->shortcut.end ? TOKEN_LOC_ALIAS : TOKEN_LOC;
    case TOKEN_COLON:
        if (start[1] == ' ')
            return TOKEN_COLON;
        r->shortcut = (Shortcut){.end = match_point(start)};
        return r->shortcut.end ? TOKEN_POINT : TOKEN_COLON;
    case TOKEN_ID:
        if (token_end(r)[0] != ' ' || token_end(r)[1] != '=')
            return TOKEN_ID;
        return cached_or_token(r, TOKEN_CACHED_ENTRY, lookup_entry(r, start));
    default: return r->word;
    }
}

/* Moves past the phrase of the last shortcut, and returns its term. */
static inline Attr take_shortcut(Reader *r)
{
    Shortcut shortcut = r->shortcut;
    assert(shortcut.end > r->token.text.data);
    if (CHECKED && shortcut.term)
        recheck_spelling(r, str_between(r->token.text.data, shortcut.end), shortcut.term);
    parser_seek(&r->parser, shortcut.end);
    return shortcut.term;
}

static void push_elements(Reader *r)
{
    const char *body = token_end(r);
    const char *close = skip_elements(&r->parser, body);
    push(r, TOKEN_ELEMENTS, (Lexeme){.start = body, .end = close});
    parser_seek(&r->parser, close + 1);
}

/* Reads what follows `keyword` and its `<` where that is not made of tokens. */
static void read_bracketed(Reader *r, TokenKind keyword)
{
    const char *start = r->token.text.data;
    switch (keyword) {
    case TOKEN_TENSOR:
    case TOKEN_MEMREF:
    case TOKEN_VECTOR:
        push(r, TOKEN_SHAPE, (Lexeme){.start = start, .shape = read_shape(r, keyword)});
        break;
    case TOKEN_DENSE:
    case TOKEN_SPARSE: push_elements(r); break;
    case TOKEN_ARRAY:
        push_marker(r, TOKEN_HAND_OVER);
        advance(r);
        push_result(r, parse_dense_array(&r->parser));
        break;
    }
}

/* Goes past the token, which the grammar has taken. */
static inline void consume(Reader *r)
{
    TokenKind word = r->word;
    if (unlikely(word == TOKEN_DIALECT_TYPE || word == TOKEN_DIALECT_ATTR)) {
        push_marker(r, TOKEN_HAND_OVER);
        push_result(r, read_dialect_symbol(r, NULL));
        return;
    }
    advance(r);
    if (r->word == TOKEN_LESS)
        read_bracketed(r, word);
}

/* A generic op's `(%a, %b)` is one token, if it has just that spacing. Where no line repeats, this
 * saves about a twentieth of a run. */
static void push_plain_operands(Reader *r)
{
    ValueNameVec operands = {0};
    const char *at = r->token.text.data;
    if (r->word != TOKEN_LPAREN)
        return;
    do {
        ValueName use;
        if (!(at = match_use(at + (operands.count ? strlen(", ") : strlen("(")), &use)))
            return;
        vec_push(r->scratch, &operands, use);
    } while (at[0] == ',' && at[1] == ' ');
    if (*at != ')')
        return;
    r->op.operands = operands;
    push_marker(r, TOKEN_OPERANDS);
    parser_seek(&r->parser, at + 1);
}

/* The grammar has taken an op's name. */
static void hand_over_op(Reader *r)
{
    bool is_in_place = unlikely(r->scope->may_cut) && read_in_parallel(r);
    Op *op = is_in_place ? NULL : read_op_run(r);
    push(r, TOKEN_RESULT, (Lexeme){.start = r->token.text.data, .op = op});
}

static void hand_over_alias(Reader *r)
{
    if (merge_alias_chunk(r))
        push_marker(r, TOKEN_HAND_OVER);
    else
        advance(r);
}

static void feed_until_done(Reader *r)
{
    for (;;) {
        push_token(r, look_ahead(r));
        Event event = r->event;
        if (likely(event == EVENT_NONE)) {
            consume(r);
            continue;
        }
        r->event = EVENT_NONE;
        if (event == EVENT_SHORTCUT)
            take_shortcut(r);
        else if (event == EVENT_DONE)
            return;
        else if (event == EVENT_ALIAS)
            hand_over_alias(r);
        else
            hand_over_op(r);
    }
}

/* As in MLIR, a mistake inside a phrase is not blamed on the custom op around it. */
void read_phrase(Reader *r, TokenKind want)
{
    const OpDef *custom_op = r->custom_op;
    r->custom_op = NULL;
    push_marker(r, want);
    feed_until_done(r);
    r->custom_op = custom_op;
}

/* The grammar may be in the middle of a rule, so a recheck gets a stack of its own. */
static void swap_grammars(Reader *r)
{
    void *spare = r->spare_grammar ? r->spare_grammar : grammar_open(r);
    r->spare_grammar = r->grammar;
    r->grammar = spare;
}

void begin_recheck(Reader *r, const char *start)
{
    assert(!r->is_rechecking);
    swap_grammars(r);
    r->is_rechecking = true;
    parser_seek(&r->parser, start);
}

void end_recheck(Reader *r)
{
    swap_grammars(r);
    r->is_rechecking = false;
}

/* `want` is a type, an attribute or a dictionary. One that is cached needs no grammar. */
static Attr read_term(Reader *r, TokenKind want)
{
    TokenKind kind = look_ahead(r);
    if (kind == TOKEN_CACHED_TYPE || kind == TOKEN_CACHED_SIGNATURE ||
        (kind == TOKEN_CACHED_DICTIONARY && want != TOKEN_WANT_TYPE))
        return take_shortcut(r);
    read_phrase(r, want);
    return r->result.term;
}

Type parse_type(Parser *p)
{
    Reader *r = reader_of(p);
    if (r->word != TOKEN_SCALAR)
        return read_term(r, TOKEN_WANT_TYPE);
    Type scalar = scalar_type(r, r->token.text);
    advance(r);
    return scalar;
}

void parse_types(Parser *p, AttrVec *types)
{
    do
        vec_push(p->scratch, types, parse_type(p));
    while (parser_accept(p, TOKEN_COMMA));
}

void parse_result_types(Parser *p, AttrVec *types)
{
    if (!parser_accept(p, TOKEN_LPAREN)) {
        vec_push(p->scratch, types, parse_type(p));
    } else if (!parser_accept(p, TOKEN_RPAREN)) {
        parse_types(p, types);
        parser_expect(p, TOKEN_RPAREN);
    }
}

/* The commonest attribute that seldom repeats is a constant such as `5 : i32`. It takes five tokens
 * of the grammar, and has no part that needs one. NULL, with nothing read, for anything else. */
static Attr read_typed_number(Reader *r)
{
    Str number = r->token.text;
    const char *consumed = r->consumed;
    if ((r->word != TOKEN_INTEGER && r->word != TOKEN_FLOAT) ||
        !str_starts_with(str_between(token_end(r), r->end), " : ") || r->bad_token.start)
        return NULL;
    parser_seek(&r->parser, token_end(r) + strlen(" : "));
    if (r->word != TOKEN_SCALAR) {
        parser_seek(&r->parser, consumed);
        return NULL;
    }
    const OpDef *custom_op = r->custom_op;
    r->custom_op = NULL;
    Type type = parse_type(&r->parser);
    Attr attr = read_number(&r->parser, number, false, type, parser_position(&r->parser));
    r->custom_op = custom_op;
    return attr;
}

Attr parse_attr(Parser *p)
{
    Attr number = read_typed_number(reader_of(p));
    return number ? number : read_term(reader_of(p), TOKEN_WANT_ATTR);
}

Attr parse_affine_map(Parser *p)
{
    read_phrase(reader_of(p), TOKEN_WANT_AFFINE_MAP);
    return reader_of(p)->result.term;
}

/* An alias or a dialect's attribute brings a type of its own, which must be the wanted one. */
static Attr read_symbol_of_type(Reader *r, Type type)
{
    Attr attr =
        r->word == TOKEN_DIALECT_ATTR ? read_dialect_symbol(r, type) : parse_attr(&r->parser);
    Type actual = attr_type(attr);
    if (actual && actual != type)
        fail(r, r->token.text.data,
             "attribute type different than expected: expected '%s', but got '%s'",
             attr_text(r->ctx, type), attr_text(r->ctx, actual));
    return attr;
}

Attr parse_attr_of_type(Parser *p, Type type)
{
    Reader *r = reader_of(p);
    if (!type)
        return parse_attr(p);
    if (parser_at(p, TOKEN_HASH_ID))
        return read_symbol_of_type(r, type);
    r->wanted_type = type;
    return read_term(r, TOKEN_WANT_ATTR_OF_TYPE);
}

Attr parse_optional_dictionary(Parser *p)
{
    return parser_at(p, TOKEN_LBRACE) ? read_term(reader_of(p), TOKEN_WANT_DICTIONARY) : NULL;
}

Attr parse_optional_attributes(Parser *p)
{
    if (!parser_accept_keyword(p, "attributes"))
        return NULL;
    if (!parser_at(p, TOKEN_LBRACE))
        parser_fail_expected(p, "expected '{' in attribute dictionary");
    return parse_optional_dictionary(p);
}

WrittenLoc parse_optional_loc(Parser *p)
{
    Reader *r = reader_of(p);
    if (r->word != TOKEN_LOC)
        return (WrittenLoc){0};
    const char *start = parser_position(p), *end = match_loc_alias(start);
    if (end) {
        parser_seek(p, end);
        return location_alias(r, alias_in_loc(str_between(start, end)));
    }
    read_phrase(r, TOKEN_WANT_LOC);
    return r->result.loc;
}

Op *read_generic_op(Reader *r)
{
    if (r->word != TOKEN_STRING)
        parser_fail_expected(&r->parser, "expected operation name in quotes");
    OpParts outer = r->op;
    const OpDef *custom_op = r->custom_op;
    r->op = (OpParts){0};
    r->custom_op = NULL;
    push_marker(r, TOKEN_WANT_GENERIC_OP);
    push_token(r, r->word);
    advance(r);
    push_plain_operands(r);
    feed_until_done(r);
    r->op = outer;
    r->custom_op = custom_op;
    return r->result.op;
}

Op *parse_generic_op(Parser *p, Block *block)
{
    Op *op = read_generic_op(reader_of(p));
    parser_locate_op(p, op, parse_optional_loc(p));
    op_insert(op, block, NULL);
    return op;
}
