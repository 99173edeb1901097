/* verbatim.c: read an op of unknown syntax as text with holes. docs/unknown-syntax.md has the
 * rules.
 *
 * Nothing marks the end of such an op, or says which names it defines, so this relies on how
 * MLIR's printers lay ops out. Where the layout leaves a doubt, it is an error. */
#include "ir/ops/verbatim.h"
#include "grammar/parse/reader.h"
#include "ir/support/buffer.h"
#include "ir/support/limits.h"

typedef struct VerbatimText {
    Buffer bytes;
    AttrVec terms;
} VerbatimText;

/* A value's name in the text, whose meaning waits for what follows it. */
typedef struct Mention {
    ValueName name;
    size_t offset;     /* in `pending` */
    bool is_parameter; /* it is written like one */
} Mention;

typedef struct Verbatim {
    Reader *r;
    Str name;
    size_t indent;
    uint32_t depth;       /* of brackets, apart from `<`, which need not be one */
    VerbatimText pending; /* since the last region, with no holes for values yet */
    bool names_symbol;    /* so far */
    Vec(Mention) mentions;
    Buffer text;
    Vec(Mention) operands;
    Shadows shadows;
    BlockVec successors;
    RegionVec regions;
} Verbatim;

static void put_hole(Buffer *out, HoleKind kind)
{
    put_char(out, HOLE);
    put_char(out, (char)kind);
}

static void put_source(Reader *r, VerbatimText *text, Str source)
{
    const char *hole = memchr(source.data, HOLE, source.size);
    if (hole)
        fail(r, hole, "unexpected character");
    put_str(&text->bytes, source);
}

/* Terms */

/* Whether the token starts something that the printer may spell in another way. */
static bool at_term(Reader *r)
{
    switch (r->word) {
    case TOKEN_SYMBOL:
    case TOKEN_HASH_ID:
    case TOKEN_BANG_ID: return true;
    case TOKEN_DISTINCT: return *token_end(r) == '[';
    case TOKEN_DENSE_RESOURCE: return *token_end(r) == '<';
    default: return false;
    }
}

/* The printer gives opaque terms no alias of its own. They keep the one from the input, since terms
 * that refer to one another can be vast when written out. */
static Attr keeping_alias(Reader *r, Str alias, Attr term)
{
    if (term->kind != ATTR_OPAQUE && term->kind != TYPE_OPAQUE)
        return term;
    Str stem = {alias.data + 1, alias.size - 1};
    while (stem.size > 1 && is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return attr_aliased(r->ctx, stem, term);
}

static void put_term(Reader *r, VerbatimText *text, Attr term)
{
    vec_push(r->scratch, &text->terms, term);
    put_hole(&text->bytes, HOLE_TERM);
}

static void copy_term(Reader *r, VerbatimText *text)
{
    Token first = r->token;
    Attr term = parse_attr(&r->parser);
    if (first.kind == TOKEN_HASH_ID || first.kind == TOKEN_BANG_ID)
        term = keeping_alias(r, first.text, term);
    put_term(r, text, term);
}

/* In the body of a dialect's term, a `#name` that is no alias may be the dialect's own notation. */
static bool at_term_in_body(Reader *r)
{
    bool is_alias = r->word == TOKEN_HASH_ID || r->word == TOKEN_BANG_ID;
    if (!is_alias || find_alias(r, r->token.text))
        return at_term(r);
    r->last_uncacheable = r->token.text.data; /* it may be defined as an alias further on */
    r->has_missed_alias = true;
    return false;
}

/* The `(` after `loc`, or NULL if the token is something else. */
static const char *location_bracket(const Reader *r)
{
    const char *open = r->word == TOKEN_LOC ? skip_blanks(r, token_end(r)) : NULL;
    return open && *open == '(' ? open : NULL;
}

/* A dialect may have a `loc(...)` of its own, which starts otherwise or holds values. */
static bool at_location(Reader *r)
{
    const char *open = location_bracket(r), *consumed = r->consumed, *start = r->token.text.data;
    if (!open)
        return false;
    parser_seek(&r->parser, open + 1);
    bool found = r->word == TOKEN_STRING || r->word == TOKEN_CALLSITE || r->word == TOKEN_FUSED ||
                 parser_at(&r->parser, TOKEN_HASH_ID);
    const char *end = found ? skip_dialect_body(r, open) : open;
    for (parser_seek(&r->parser, open); found && r->token.text.data < end;) {
        found = r->word != TOKEN_VALUE && r->word != TOKEN_BLOCK;
        parser_seek(&r->parser, token_end(r));
    }
    parser_seek(&r->parser, start);
    r->consumed = consumed;
    return found;
}

static void copy_body(Reader *r, VerbatimText *text, Str body, bool in_location);

/* The location stays text, since a dialect may have kinds of location that pith cannot read. */
static void copy_location(Reader *r, VerbatimText *text)
{
    const char *start = r->token.text.data, *end = skip_dialect_body(r, location_bracket(r));
    VerbatimText location = {.bytes = buffer_growing(r->scratch)};
    copy_body(r, &location, str_between(start, end), true);
    put_term(r, text,
             verbatim_location(r->ctx, buffer_text(&location.bytes), attrs_of(&location.terms)));
    parser_seek(&r->parser, end);
}

static void copy_body(Reader *r, VerbatimText *text, Str body, bool in_location)
{
    const char *copied = body.data, *end = body.data + body.size;
    for (parser_seek(&r->parser, copied); r->token.text.data < end;) {
        bool is_location = !in_location && at_location(r);
        if (!is_location && !at_term_in_body(r)) {
            parser_seek(&r->parser, token_end(r));
            continue;
        }
        put_source(r, text,
                   without_carriage_returns(r->scratch, str_between(copied, r->token.text.data)));
        (is_location ? copy_location : copy_term)(r, text);
        copied = r->consumed;
    }
    if (copied < end)
        put_source(r, text, without_carriage_returns(r->scratch, str_between(copied, end)));
}

Attr with_holes_in_body(Reader *r, Attr opaque, Str body)
{
    VerbatimText text = {.bytes = buffer_growing(r->scratch)};
    copy_body(r, &text, body, false);
    if (!text.terms.count)
        return opaque;
    Attr holes = attr_verbatim(r->ctx, buffer_text(&text.bytes), attrs_of(&text.terms));
    return opaque_with_holes(r->ctx, opaque, holes);
}

Attr parse_unknown_body(Parser *p)
{
    Reader *r = reader_of(p);
    Str body = r->after_mnemonic;
    const char *start = parser_position(p);
    if (body.data != r->consumed) {
        if (!parser_at_unknown_body(p))
            parser_fail_expected(p, "expected '<'");
        body = str_between(start, skip_dialect_body(r, start));
    }
    if (start >= body.data + body.size)
        return NULL;
    VerbatimText text = {.bytes = buffer_growing(r->scratch)};
    copy_body(r, &text, body, false);
    parser_seek(p, body.data + body.size);
    return attr_verbatim(r->ctx, buffer_text(&text.bytes), attrs_of(&text.terms));
}

static void copy_dialect_symbol(Reader *r, VerbatimText *text)
{
    const char *open = token_end(r);
    put_str(&text->bytes, r->token.text);
    const char *end = *open == '<' ? skip_dialect_body(r, open) : open;
    copy_body(r, text, str_between(open, end), false);
    parser_seek(&r->parser, end);
}

/* Layout */

static _Noreturn void fail_unclear_end(Verbatim *v, const char *position, const char *reason)
{
    fail(v->r, position, "cannot tell where '%.*s' ends, as its syntax is not known: %s",
         STR_ARGS(v->name), reason);
}

/* The blanks before `position` on its line, or -1 if something else is there too. */
static ptrdiff_t indentation(const Reader *r, const char *position)
{
    const char *start = position, *text = r->source.text.data;
    while (start > text && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return start == text || start[-1] == '\n' || start[-1] == '\r' ? position - start : -1;
}

bool parser_at_line_start(const Parser *p)
{
    const Reader *r = reader_of((Parser *)p);
    size_t gap = (size_t)(r->token.text.data - r->consumed);
    return memchr(r->consumed, '\n', gap) || memchr(r->consumed, '\r', gap);
}

/* The first byte of the token after `r->token`. */
static char byte_after_token(const Reader *r)
{
    return *skip_blanks(r, token_end(r));
}

/* Whether `%a, %b:2 =` comes next. It stops at the end of the line, so that a list of operands over
 * many lines is not scanned again from each of them. */
static bool at_results(Reader *r)
{
    const char *consumed = r->consumed;
    while (parser_accept(&r->parser, TOKEN_VALUE)) {
        if (parser_accept(&r->parser, TOKEN_COLON))
            parser_accept(&r->parser, TOKEN_INTEGER);
        if (!parser_accept(&r->parser, TOKEN_COMMA) || parser_at_line_start(&r->parser))
            break;
    }
    bool found = parser_at(&r->parser, TOKEN_EQUAL);
    parser_seek(&r->parser, consumed);
    return found;
}

/* Whether the word starts a builtin type or attribute, such as an alias may have been printed as.
 */
static bool at_builtin_term(const Reader *r)
{
    switch (r->word) {
    case TOKEN_ID: return false;
    case TOKEN_SCALAR:
    case TOKEN_TRUE:
    case TOKEN_FALSE:
    case TOKEN_UNIT: return true;
    default: return *token_end(r) == '<' || *token_end(r) == '[';
    }
}

/* A bare word can name an op only of the default dialect. */
static bool at_op_name(Reader *r)
{
    if (memchr(r->token.text.data, '.', r->token.text.size))
        return true;
    const OpDef *def = find_op(r, r->token.text);
    return def->registered || (may_have_unknown_syntax(def) && !at_builtin_term(r));
}

/* Whether the token could start what comes after an op. */
static bool at_next_item(Reader *r)
{
    switch (r->token.kind) {
    case TOKEN_VALUE: return at_results(r);
    case TOKEN_STRING: return byte_after_token(r) == '(';
    case TOKEN_ID: return r->word != TOKEN_LOC && at_op_name(r);
    case TOKEN_HASH_ID:
    case TOKEN_BANG_ID: return byte_after_token(r) == '=';
    case TOKEN_BLOCK:
    case TOKEN_RBRACE:
    case TOKEN_METADATA_OPEN:
    case TOKEN_END: return true;
    default: return false;
    }
}

static bool at_end_of_op(Verbatim *v)
{
    Reader *r = v->r;
    const char *position = r->token.text.data;
    if (parser_at(&r->parser, TOKEN_END) && v->depth)
        fail_unclear_end(v, v->name.data, "a bracket in it is not closed");
    if (parser_at(&r->parser, TOKEN_END))
        return true;
    if (v->depth || !parser_at_line_start(&r->parser) || !at_next_item(r))
        return false;
    if (indentation(r, position) > (ptrdiff_t)v->indent && !parser_at(&r->parser, TOKEN_RBRACE))
        fail_unclear_end(v, position,
                         "this line is indented like a part of it, but starts like another op");
    return true;
}

/* Copies the space before the token. Comments are dropped, and a new line keeps its indentation
 * relative to the op. */
static void copy_gap(Verbatim *v)
{
    Reader *r = v->r;
    if (!parser_at_line_start(&r->parser)) {
        put_spaces(&v->pending.bytes, (size_t)(r->token.text.data - r->consumed));
        return;
    }
    ptrdiff_t deeper = indentation(r, r->token.text.data) - (ptrdiff_t)v->indent;
    put_hole(&v->pending.bytes, HOLE_NEWLINE);
    put_spaces(&v->pending.bytes, deeper > 0 ? (size_t)deeper : 0);
}

static bool may_name_op(const Reader *r)
{
    if (r->word == TOKEN_STRING)
        return byte_after_token(r) == '(';
    return r->token.kind == TOKEN_ID && !at_builtin_term(r);
}

/* `name =`, `name,` or `name:`, as in a dictionary or a list of cases. */
static bool at_entry(const Reader *r)
{
    bool is_key = *token_end(r) == ':' && !memchr(r->token.text.data, '.', r->token.text.size);
    return is_key || byte_after_token(r) == '=' || byte_after_token(r) == ',';
}

/* Whether an op, a block or the end of a region comes next. It moves the parser. */
static bool starts_region(Reader *r)
{
    if (r->word == TOKEN_BLOCK)
        return byte_after_token(r) == ':' || byte_after_token(r) == '(';
    if (r->word != TOKEN_VALUE)
        return r->word == TOKEN_RBRACE || (may_name_op(r) && !at_entry(r));
    while (r->word == TOKEN_VALUE || r->word == TOKEN_COMMA || r->word == TOKEN_COLON ||
           r->word == TOKEN_INTEGER)
        advance(r);
    return parser_accept(&r->parser, TOKEN_EQUAL) && may_name_op(r);
}

/* A `{` that ends its line may also open a dictionary, or a list of the dialect's own. */
static bool at_region(Reader *r)
{
    const char *consumed = r->consumed;
    advance(r);
    bool found = parser_at_line_start(&r->parser) && starts_region(r);
    parser_seek(&r->parser, consumed);
    return found;
}

/* Whether `loc(...)` comes next, and is the last of the op. */
static bool at_trailing_loc(Verbatim *v)
{
    Reader *r = v->r;
    if (v->depth || !location_bracket(r))
        return false;
    const char *consumed = r->consumed;
    parser_seek(&r->parser, skip_dialect_body(r, location_bracket(r)));
    bool is_last = at_end_of_op(v);
    parser_seek(&r->parser, consumed);
    return is_last;
}

/* Values */

/* The index of the parameter of that name, which is added if it is new. */
static uint32_t parameter_index(Reader *r, ParameterVec *parameters, Map *indices, ValueName name)
{
    void **index = map_slot(r->scratch, indices, name_entry(r, &r->values, name.text));
    if (!*index) {
        vec_push(r->scratch, parameters, (Parameter){.name = name, .type = type_unknown(r->ctx)});
        *index = (void *)(uintptr_t)parameters->count;
    }
    return (uint32_t)(uintptr_t)*index - 1;
}

/* Appends the pending text to the op's, with holes for its values. If a region follows, a name that
 * means nothing yet becomes one of its `parameters`, and any other may be shadowed in it. */
static void flush_pending(Verbatim *v, ParameterVec *parameters)
{
    Reader *r = v->r;
    Str pending = buffer_text(&v->pending.bytes);
    Map indices = {0};
    size_t copied = 0;
    for_each_item(mention, &v->mentions) {
        put_bytes(&v->text, pending.data + copied, mention->offset - copied);
        copied = mention->offset;
        if (parameters && assume_argument(r, mention->name)) {
            put_hole(&v->text, HOLE_ARGUMENT);
            put_unsigned(&v->text, parameter_index(r, parameters, &indices, mention->name));
            put_char(&v->text, ';');
        } else {
            put_hole(&v->text, HOLE_OPERAND);
            if (parameters)
                begin_shadow(r, &v->shadows, mention->name, v->operands.count);
            vec_push(r->scratch, &v->operands, *mention);
        }
    }
    put_bytes(&v->text, pending.data + copied, pending.size - copied);
    v->pending.bytes.next = v->pending.bytes.start;
    v->mentions.count = 0;
}

/* A result number touches its name. After a blank, `#` starts an attribute. */
static void copy_value(Verbatim *v)
{
    Reader *r = v->r;
    bool has_type = *token_end(r) == ':' || (v->names_symbol && byte_after_token(r) == ':');
    Mention mention = {
        {r->token.text, 0}, buffer_text(&v->pending.bytes).size, v->depth && has_type};
    if (*token_end(r) == '#')
        mention.name = parse_value_name(&r->parser);
    else
        advance(r);
    vec_push(r->scratch, &v->mentions, mention);
}

static void copy_region(Verbatim *v, const OpDef *def)
{
    Reader *r = v->r;
    ParameterVec parameters = {0};
    flush_pending(v, &parameters);
    put_hole(&v->text, HOLE_REGION);
    Attr outer_default = r->default_dialect;
    r->default_dialect = def->dialect->name;
    vec_push(r->scratch, &v->regions, parse_region(&r->parser, &parameters));
    r->default_dialect = outer_default;
}

static void count_bracket(Verbatim *v)
{
    TokenKind kind = v->r->token.kind;
    if (kind == TOKEN_LPAREN || kind == TOKEN_LSQUARE || kind == TOKEN_LBRACE)
        v->depth++;
    else if ((kind == TOKEN_RPAREN || kind == TOKEN_RSQUARE || kind == TOKEN_RBRACE) && !v->depth--)
        fail_unclear_end(v, v->r->token.text.data,
                         "it must end its line, and open each bracket that it closes");
}

static void copy_token(Verbatim *v)
{
    Reader *r = v->r;
    if (parser_at(&r->parser, TOKEN_BAD) && *r->token.text.data == '"')
        fail(r, r->token.text.data, "expected string");
    if (parser_at(&r->parser, TOKEN_BAD) && (unsigned char)*r->token.text.data < ' ')
        fail(r, r->token.text.data, "unexpected character");
    count_bracket(v);
    put_source(r, &v->pending, r->token.text);
    parser_seek(&r->parser, token_end(r));
}

static void copy_phrase(Verbatim *v, const OpDef *def)
{
    Reader *r = v->r;
    if (r->word == TOKEN_VALUE) {
        copy_value(v);
    } else if (r->word == TOKEN_BLOCK) {
        vec_push(r->scratch, &v->successors, parse_successor(&r->parser));
        put_hole(&v->pending.bytes, HOLE_SUCCESSOR);
    } else if (r->word == TOKEN_LBRACE && at_region(r)) {
        copy_region(v, def);
    } else if (r->word == TOKEN_DIALECT_ATTR || r->word == TOKEN_DIALECT_TYPE) {
        copy_dialect_symbol(r, &v->pending);
    } else if (at_location(r)) {
        copy_location(r, &v->pending);
    } else if (at_term(r)) {
        v->names_symbol |= r->word == TOKEN_SYMBOL;
        copy_term(r, &v->pending);
    } else {
        copy_token(v);
    }
}

/* The op */

static Types unknown_result_types(Reader *r, const char *position)
{
    uint64_t count = named_result_count(r);
    if (count > LIMIT_UNTYPED_RESULTS)
        fail(r, position, "an op of unknown syntax is limited to %d results",
             LIMIT_UNTYPED_RESULTS);
    Type *types = arena_array(r->scratch, Type, count);
    for (size_t i = 0; i < count; i++)
        types[i] = type_unknown(r->ctx);
    return (Types){types, count};
}

static Value *resolve_operand(Verbatim *v, const Mention *mention)
{
    Reader *r = v->r;
    Value *tentative = tentative_operand(r, mention->name, v->name.data, mention->is_parameter);
    return tentative ? tentative : parser_resolve(&r->parser, mention->name, type_unknown(r->ctx));
}

static Op *make_op(Verbatim *v, const OpDef *def, Loc loc)
{
    Reader *r = v->r;
    end_shadows(&v->shadows);
    ValueVec operands = {0};
    for_each_item(mention, &v->operands)
        vec_push(r->scratch, &operands, resolve_operand(v, mention));
    OpSpec spec = {
        .def = def,
        .loc = loc,
        .operands = values_of(&operands),
        .results = unknown_result_types(r, v->name.data),
        .successors = v->successors.items,
        .successor_count = v->successors.count,
        .region_count = v->regions.count,
    };
    Op *op = create_with_regions(r, &spec, &v->regions);
    if (op->region_count)
        vec_push(r->scratch, &v->pending.terms, add_shadow_arguments(r, op, &v->shadows));
    op->properties = attr_verbatim(r->ctx, buffer_text(&v->text), attrs_of(&v->pending.terms));
    return op;
}

Op *read_verbatim_op(Reader *r, const OpDef *def)
{
    Verbatim v = {
        .r = r,
        .name = r->token.text,
        .pending.bytes = buffer_growing(r->scratch),
        .text = buffer_growing(r->scratch),
    };
    Loc loc = loc_at(r, v.name.data);
    ptrdiff_t indent = indentation(r, op_text_start(r));
    if (indent < 0)
        fail_unclear_end(&v, v.name.data, "it must start its line");
    v.indent = (size_t)indent;
    copy_token(&v);
    while (!at_end_of_op(&v) && !at_trailing_loc(&v)) {
        copy_gap(&v);
        copy_phrase(&v, def);
    }
    flush_pending(&v, NULL);
    return make_op(&v, def, loc);
}
