/* dialect_term.c: aliases, and the types and attributes of dialects. All start with `!` or `#`. */
#include "grammar/parse/custom.h"
#include "grammar/parse/reader.h"
#include "ir/support/limits.h"

static const char *noun_of(Str name)
{
    return *name.data == '!' ? "type" : "attribute";
}

Name *new_alias(Reader *r, Str text)
{
    Name *name = name_entry(r, &r->aliases, text);
    if (name->alias || (r->main && find_name(r, &r->main->aliases, text)))
        fail(r, text.data, "redefinition of %s alias id '%.*s'", noun_of(text), (int)text.size - 1,
             text.data + 1);
    r->ctx->blame = loc_at(r, text.data);
    return name;
}

void define_alias(Reader *r, Name *name, Attr term)
{
    assert(!name->alias && "the spelling cache relies on an alias keeping its meaning");
    name->alias = term;
    arena_reset(r->scratch);
}

const Name *find_alias(const Reader *r, Str text)
{
    const Name *name = find_name(r, &r->aliases, text);
    if (!name && r->main)
        name = find_name(r, &r->main->aliases, text);
    return name && name->alias ? name : NULL;
}

Attr alias_value(Reader *r, Str text)
{
    const Name *name = find_alias(r, text);
    if (!name)
        fail(r, text.data + text.size, "undefined symbol alias id '%.*s'", (int)text.size - 1,
             text.data + 1);
    return name->alias;
}

static const char *skip_string(Reader *r, const char *quote)
{
    parser_seek(&r->parser, quote);
    if (!parser_at(&r->parser, TOKEN_STRING))
        fail(r, quote, "expected string");
    return token_end(r);
}

static char closer_of(char open)
{
    return open == '<' ? '>' : open == '(' ? ')' : open == '[' ? ']' : '}';
}

const char *skip_dialect_body(Reader *r, const char *start)
{
    assert(*start == '<' || *start == '(' || *start == '[');
    Vec(char) open = {0};
    const char *cursor = start;
    do {
        char c = *cursor++;
        switch (c) {
        case '<':
        case '(':
        case '[':
        case '{':
            if (open.count == LIMIT_NESTING)
                fail_too_deep(r);
            vec_push(r->scratch, &open, c);
            break;
        case '>':
        case ')':
        case ']':
        case '}':
        case '\0':
            if (c != closer_of(vec_last(&open)))
                fail(r, start, "unbalanced '%c' character in pretty dialect name", vec_last(&open));
            open.count--;
            break;
        case '-': cursor += *cursor == '>'; break;
        case '"': cursor = skip_string(r, cursor - 1); break;
        }
    } while (open.count);
    return cursor;
}

/* `!dialect.body` or `!dialect<body>`, taken apart. */
typedef struct DialectSymbol {
    Str whole, dialect, body;
    const char *position; /* for errors */
    bool is_type;
} DialectSymbol;

static DialectSymbol split_symbol(Str head, Str whole)
{
    const char *name = head.data + 1, *head_end = head.data + head.size,
               *end = whole.data + whole.size;
    const char *dot = memchr(name, '.', head.size - 1);
    bool is_type = *head.data == '!';
    if (dot)
        return (DialectSymbol){whole, str_between(name, dot), str_between(dot + 1, end), dot + 1,
                               is_type};
    return (DialectSymbol){whole, str_between(name, head_end), str_between(head_end + 1, end - 1),
                           head.data, is_type};
}

static bool is_dialect_namespace(Str name)
{
    return name.size && !is_digit(*name.data) && *name.data != '$' &&
           !memchr(name.data, '-', name.size);
}

static _Noreturn void fail_unregistered(Reader *r, const DialectSymbol *symbol, Type type)
{
    const char *advice = "created with unregistered dialect. If this is intended, please call "
                         "allowUnregisteredDialects() on the MLIRContext, or use "
                         "-allow-unregistered-dialect with the MLIR opt tool used; --dialect=FILE "
                         "declares a dialect";
    if (symbol->is_type)
        fail(r, symbol->position, "`!%.*s<\"%.*s\">` type %s", STR_ARGS(symbol->dialect),
             STR_ARGS(symbol->body), advice);
    fail(r, symbol->position, "#%.*s<\"%.*s\"> : '%s' attribute %s", STR_ARGS(symbol->dialect),
         STR_ARGS(symbol->body), type ? attr_text(r->ctx, type) : "none", advice);
}

Str without_carriage_returns(Arena *arena, Str text)
{
    if (!memchr(text.data, '\r', text.size))
        return text;
    char *start = arena_alloc(arena, text.size), *out = start;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] != '\r' || text.data[i + 1] != '\n')
            *out++ = text.data[i];
    return str_between(start, out);
}

static Attr opaque_term(Reader *r, const DialectSymbol *symbol, Type type)
{
    Str body = without_carriage_returns(r->scratch, symbol->body);
    return symbol->is_type ? type_opaque(r->ctx, symbol->dialect, body)
                           : attr_opaque(r->ctx, symbol->dialect, body, type);
}

static Attr make_opaque(Reader *r, const DialectSymbol *symbol, Type type)
{
    if (!is_dialect_namespace(symbol->dialect))
        fail(r, symbol->position, "invalid dialect namespace '%.*s'", STR_ARGS(symbol->dialect));
    if (!r->ctx->shared->allow_unregistered_dialects)
        fail_unregistered(r, symbol, type);
    Attr opaque = opaque_term(r, symbol, type);
    return r->options.allow_unknown_syntax ? with_holes_in_body(r, opaque, symbol->body) : opaque;
}

static Attr read_registered(Reader *r, const DialectSymbol *symbol, Dialect *dialect, Type type)
{
    Parser *p = &r->parser;
    parser_seek(p, symbol->body.data);
    bool may_be_unknown =
        dialect_trait(dialect, symbol->is_type ? TRAIT_UNKNOWN_TYPES : TRAIT_UNKNOWN_ATTRS);
    Str name = may_be_unknown && !parser_at_any_keyword(p) ? str("") : parse_keyword(p);
    const TermDef *def = dialect_term(r->ctx, dialect, name, symbol->is_type);
    if (!def && may_be_unknown)
        return with_holes_in_body(r, opaque_term(r, symbol, type), symbol->body);
    if (!def && symbol->is_type && dialect_trait(dialect, TRAIT_NAMES_UNKNOWN_TYPES))
        fail(r, name.data, "unknown %s type: %.*s", dialect->name->data, STR_ARGS(name));
    if (!def)
        fail(r, name.data, "unknown %s `%.*s` in dialect `%s`",
             symbol->is_type ? " type" : "attribute", STR_ARGS(name), dialect->name->data);
    r->after_mnemonic = str_between(name.data + name.size, symbol->body.data + symbol->body.size);
    Attr term = format_parse_term(p, def, type, 0);
    if (parser_position(p) < symbol->body.data + symbol->body.size)
        fail(r, parser_position(p), "unexpected text after the %s '%s.%s'", noun_of(symbol->whole),
             dialect->name->data, def->name->data);
    return term;
}

/* The parser is just past the body, since the `: type` that the body may depend on comes there. */
static Attr read_uncached_symbol(Reader *r, DialectSymbol symbol, Type type)
{
    Parser *p = &r->parser;
    const OpDef *custom_op = r->custom_op;
    r->custom_op = NULL;
    r->symbol_depth++;
    if (!type && !symbol.is_type && parser_accept(p, TOKEN_COLON))
        type = parse_type(p);
    const char *after = r->consumed;
    Dialect *dialect = dialect_named(r->ctx, symbol.dialect);
    Attr term = dialect->registered ? read_registered(r, &symbol, dialect, type)
                                    : make_opaque(r, &symbol, type);
    r->symbol_depth--;
    r->custom_op = custom_op;
    /* A format may read past the symbol, as in `#dialect.name <1>`. */
    if (!type && r->consumed <= after)
        cache_exact(r, symbol.whole, term);
    parser_seek(p, after);
    return term;
}

Attr read_dialect_symbol(Reader *r, Type type)
{
    Parser *p = &r->parser;
    if (r->symbol_depth == LIMIT_NESTING)
        fail_too_deep(r);
    Str head = r->token.text;
    const char *end = *token_end(r) == '<' ? skip_dialect_body(r, token_end(r)) : token_end(r);
    Str whole = str_between(head.data, end);
    parser_seek(p, end);
    bool may_go_on = parser_at(p, TOKEN_LESS) || (*head.data == '#' && parser_at(p, TOKEN_COLON));
    const Spelling *hit = type || may_go_on ? NULL : lookup_exact(r, whole);
    if (!hit)
        return read_uncached_symbol(r, split_symbol(head, whole), type);
    if (CHECKED)
        recheck_spelling(r, whole, hit->term);
    return hit->term;
}
