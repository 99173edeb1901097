/* verbatim.c: read an op of unknown syntax as text with holes. docs/unknown-syntax.md has the
 * rules.
 *
 * Nothing marks the end of such an op, or says which names it defines, so this relies on how
 * MLIR's printers lay ops out. Where the layout leaves a doubt, it is an error. */
#include "ir/verbatim.h"
#include "grammar/parse/reader.h"
#include "ir/buffer.h"
#include "ir/limits.h"

typedef struct Text {
    Buffer bytes;
    AttrVec terms;
} Text;

/* A value's name in the text, whose meaning waits for what follows it. */
typedef struct Mention {
    ValueName name;
    size_t offset; /* in `pending` */
} Mention;

typedef struct Verbatim {
    Reader *r;
    Str name;
    size_t indent;
    uint32_t depth; /* of brackets, apart from `<`, which need not be one */
    Text pending;   /* since the last region, with no holes for values yet */
    Vec(Mention) mentions;
    Buffer text;
    ValueNameVec operands;
    BlockVec successors;
    RegionVec regions;
} Verbatim;

static void put_hole(Buffer *out, HoleKind kind)
{
    put_char(out, HOLE);
    put_char(out, (char)kind);
}

static void put_source(Reader *r, Text *text, Str source)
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

/* Opaque terms would have no alias, and those that refer to one another can be vast without. */
static Attr keeping_alias(Reader *r, Str alias, Attr term)
{
    if (term->kind != ATTR_OPAQUE && term->kind != TYPE_OPAQUE)
        return term;
    Str stem = {alias.data + 1, alias.size - 1};
    while (stem.size > 1 && is_digit(stem.data[stem.size - 1]))
        stem.size--;
    return attr_aliased(r->ctx, stem, term);
}

static void copy_term(Reader *r, Text *text)
{
    Token first = r->token;
    Attr term = parse_attr(&r->parser);
    if (first.kind == TOKEN_HASH_ID || first.kind == TOKEN_BANG_ID)
        term = keeping_alias(r, first.text, term);
    vec_push(r->scratch, &text->terms, term);
    put_hole(&text->bytes, HOLE_TERM);
}

/* In a body, a name that is no alias may be the dialect's own notation. */
static bool at_term_in_body(Reader *r)
{
    bool is_alias = r->word == TOKEN_HASH_ID || r->word == TOKEN_BANG_ID;
    return at_term(r) && (!is_alias || find_alias(r, r->token.text));
}

static void copy_body(Reader *r, Text *text, Str body)
{
    const char *copied = body.data, *end = body.data + body.size;
    for (parser_seek(&r->parser, copied); r->token.text.data < end;) {
        if (!at_term_in_body(r)) {
            parser_seek(&r->parser, token_end(r));
            continue;
        }
        put_source(r, text,
                   without_carriage_returns(r->scratch, str_between(copied, r->token.text.data)));
        copy_term(r, text);
        copied = r->consumed;
    }
    if (copied < end)
        put_source(r, text, without_carriage_returns(r->scratch, str_between(copied, end)));
}

Attr with_holes_in_body(Reader *r, Attr opaque, Str body)
{
    Text text = {.bytes = buffer_growing(r->scratch)};
    copy_body(r, &text, body);
    if (!text.terms.count)
        return opaque;
    Attr holes = attr_verbatim(r->ctx, buffer_text(&text.bytes), attrs_of(&text.terms));
    return opaque_with_holes(r->ctx, opaque, holes);
}

static void copy_dialect_symbol(Reader *r, Text *text)
{
    const char *open = token_end(r);
    put_str(&text->bytes, r->token.text);
    const char *end = *open == '<' ? skip_dialect_body(r, open) : open;
    copy_body(r, text, str_between(open, end));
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
    return start == text || start[-1] == '\n' ? position - start : -1;
}

static bool at_line_start(const Reader *r)
{
    return memchr(r->consumed, '\n', (size_t)(r->token.text.data - r->consumed)) != NULL;
}

/* The first byte of the token after the next. */
static char byte_after_token(const Reader *r)
{
    return *skip_blanks(r, token_end(r));
}

/* It looks no further than the line, so that a long list of operands is not read again and again.
 */
static bool at_results(Reader *r)
{
    const char *consumed = r->consumed;
    while (parser_accept(&r->parser, TOKEN_VALUE)) {
        if (parser_accept(&r->parser, TOKEN_COLON))
            parser_accept(&r->parser, TOKEN_INTEGER);
        if (!parser_accept(&r->parser, TOKEN_COMMA) || at_line_start(r))
            break;
    }
    bool found = parser_at(&r->parser, TOKEN_EQUAL);
    parser_seek(&r->parser, consumed);
    return found;
}

/* A bare word can name an op only of the default dialect. */
static bool at_op_name(Reader *r)
{
    if (memchr(r->token.text.data, '.', r->token.text.size))
        return true;
    const OpDef *def = find_custom_op(r, r->token.text);
    return def->registered || may_have_unknown_syntax(def);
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
    if (v->depth || !at_line_start(r) || !at_next_item(r))
        return false;
    if (indentation(r, position) > (ptrdiff_t)v->indent && !parser_at(&r->parser, TOKEN_RBRACE))
        fail_unclear_end(v, position,
                         "this line is indented like a part of it, but starts like another op");
    return true;
}

/* Comments go. A new line keeps its indentation relative to the op. */
static void copy_gap(Verbatim *v)
{
    Reader *r = v->r;
    if (!at_line_start(r)) {
        put_spaces(&v->pending.bytes, (size_t)(r->token.text.data - r->consumed));
        return;
    }
    ptrdiff_t deeper = indentation(r, r->token.text.data) - (ptrdiff_t)v->indent;
    put_hole(&v->pending.bytes, HOLE_NEWLINE);
    put_spaces(&v->pending.bytes, deeper > 0 ? (size_t)deeper : 0);
}

/* A `{` that ends its line opens a region, unless `name =` or `name,` comes next. */
static bool at_region(Reader *r)
{
    const char *consumed = r->consumed;
    advance(r);
    bool ends_line = at_line_start(r);
    bool at_name = parser_at(&r->parser, TOKEN_ID) || parser_at(&r->parser, TOKEN_STRING);
    bool at_entry = at_name && (byte_after_token(r) == '=' || byte_after_token(r) == ',');
    parser_seek(&r->parser, consumed);
    return ends_line && !at_entry;
}

/* Whether `loc(...)` comes next, and is the last of the op. */
static bool at_trailing_loc(Verbatim *v)
{
    Reader *r = v->r;
    if (r->word != TOKEN_LOC || v->depth || *token_end(r) != '(')
        return false;
    const char *consumed = r->consumed;
    parser_seek(&r->parser, skip_dialect_body(r, token_end(r)));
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

/* Moves the pending text over, with holes for its values. If a region follows, a name that
 * means nothing yet is one of its `parameters`. */
static void settle_mentions(Verbatim *v, ParameterVec *parameters)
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
            vec_push(r->scratch, &v->operands, mention->name);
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
    Mention mention = {{r->token.text, 0}, buffer_text(&v->pending.bytes).size};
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
    settle_mentions(v, &parameters);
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
    } else if (at_term(r)) {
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

static Op *make_op(Verbatim *v, const OpDef *def, Loc loc)
{
    Reader *r = v->r;
    ValueVec operands = {0};
    for_each_item(name, &v->operands)
        vec_push(r->scratch, &operands, parser_resolve(&r->parser, *name, type_unknown(r->ctx)));
    OpSpec spec = {
        .def = def,
        .loc = loc,
        .operands = values_of(&operands),
        .results = unknown_result_types(r, v->name.data),
        .properties = attr_verbatim(r->ctx, buffer_text(&v->text), attrs_of(&v->pending.terms)),
        .successors = v->successors.items,
        .successor_count = v->successors.count,
        .region_count = v->regions.count,
    };
    return create_with_regions(r, &spec, &v->regions);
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
    ptrdiff_t indent =
        indentation(r, r->op.results.count ? r->op.results.items[0].text.data : v.name.data);
    if (indent < 0)
        fail_unclear_end(&v, v.name.data, "it must start its line");
    v.indent = (size_t)indent;
    copy_token(&v);
    while (!at_end_of_op(&v) && !at_trailing_loc(&v)) {
        copy_gap(&v);
        copy_phrase(&v, def);
    }
    settle_mentions(&v, NULL);
    return make_op(&v, def, loc);
}
