/* source.c: parse a whole text, and find or make its root op. */
#include "grammar/parse/lifted.h"
#include "grammar/parse/log.h"
#include "grammar/parse/reader.h"
#include "ir/ops/symbol.h"

static bool is_utf16(Str text)
{
    if (str_starts_with(text, "\xFF\xFE") || str_starts_with(text, "\xFE\xFF"))
        return true;
    /* Without a byte-order mark, every other byte of ASCII is NUL. */
    return text.size >= 4 && !text.data[0] != !text.data[1] && !text.data[0] == !text.data[2] &&
           !text.data[1] == !text.data[3];
}

/* Looks for a control character that no terminal uses. A string, a comment or a dialect's own text
 * may hold any byte, so the search ends where one begins, unless a NUL has raised doubt by then. */
static bool is_binary(Str text)
{
    enum { MOST_BYTES = 256, ESCAPE = 27 };
    bool saw_nul = false;
    for (size_t i = 0; i < text.size && i < MOST_BYTES; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (!saw_nul && (c == '"' || c == '/' || (c == '<' && i)))
            return false;
        if (c && c < ' ' && (c < '\a' || c > '\r') && c != ESCAPE)
            return true;
        saw_nul |= !c;
    }
    return false;
}

bool is_foreign_encoding(Str text)
{
    return is_utf16(text) || is_bytecode(text) || is_binary(text);
}

static _Noreturn void fail_at_start(Context *ctx, const Source *source, const char *message)
{
    uint32_t line = source->line ? source->line : 1;
    fail_at(ctx, loc_position(ctx, source_file(ctx, source->name), line, 1), "%s", message);
}

Source source_as_text(Context *ctx, const Source *source)
{
    Source text = *source;
    if (str_starts_with(text.text, "\xEF\xBB\xBF"))
        text.text = (Str){text.text.data + 3, text.text.size - 3};
    else if (is_utf16(text.text))
        fail_at_start(ctx, source,
                      "the input is UTF-16, but must be UTF-8; convert it with "
                      "'iconv -f UTF-16 -t UTF-8'");
    else if (is_bytecode(text.text))
        fail_at_start(ctx, source, "the input is MLIR bytecode, but must be text");
    else if (is_binary(text.text))
        fail_at_start(
            ctx, source,
            memmem(text.text.data, text.text.size, BYTECODE_MAGIC, strlen(BYTECODE_MAGIC))
                ? "the input is a binary file with MLIR bytecode inside; unwrap that first"
                : "the input is a binary file, and neither text nor MLIR bytecode");
    return text;
}

void open_reader(Reader *r, Context *ctx, Source source, const ParseOptions *options)
{
    const char *text = source.text.data;
    assert(text[source.text.size] == '\0');
    *r = (Reader){
        .source = source,
        .options = *options,
        .stop = text + source.text.size,
        .end = text + source.text.size,
        .file = source_file(ctx, source.name),
    };
    enter_line(r, text, source.line ? source.line : 1);
    r->ctx = ctx;
    r->scratch = r->arena = scratch_open(ctx);
    r->identities = (Identities){arena_new(r->arena, Table), arena_new(r->arena, Map),
                                 new_distinct_origin(ctx)};
    r->grammar = grammar_open(r);
    caches_open(r);
    parser_seek(&r->parser, text);
}

Op *root_op(Context *ctx, Region *top, Loc loc, const ParseOptions *options)
{
    const OpDef *module = op_def_named(ctx, str("builtin.module"));
    Op *first = top->first->first;
    if (first && !first->next && (first->def == module || options->no_implicit_module)) {
        op_detach(first);
        return first;
    }
    if (options->no_implicit_module) {
        size_t count = 0;
        for_each_op(op, top->first)
            count++;
        fail_at(ctx, loc, "source must contain a single top-level operation, found: %zu", count);
    }
    Op *root = op_create(ctx, &(OpSpec){.def = module, .loc = loc, .region_count = 1});
    region_move_blocks(top, op_region(root, 0), NULL);
    return root;
}

/* The module that is put around the dump of one op lacks that op's neighbours. */
static bool is_around_dump(const Reader *r, const Op *root, const Op *first)
{
    return first && first != root && !first->next && starts_with_banner(r->source.text);
}

Module parse_source(Context *ctx, const Source *source, const ParseOptions *options)
{
    Module module = module_open(ctx);
    Reader reader, *r = &reader;
    open_reader(r, ctx, source_as_text(ctx, source), options);
    r->may_cut = may_read_in_parallel(r);
    r->default_dialect = attr_string(ctx, str("builtin"));
    ctx->blame = loc_at(r, r->source.text.data);
    open_region(r, NULL);
    current_block(r);
    read_phrase(r, TOKEN_WANT_FILE);
    check_values_defined(r);
    finish_declarations(r);
    resolve_deferred_locs(r);
    Region *top = close_region(r);
    const Op *first = top->first->first;
    module.root =
        root_op(ctx, top, loc_position(ctx, r->file, r->source.line, r->source.column), options);
    if (is_around_dump(r, module.root, first))
        op_set_attr(ctx, module.root, PARTIAL_TABLE, common(ctx)->unit);
    module.external_resources = external_resources(r);
    scratch_close(r->arena);
    return module;
}

typedef struct LiftedParse {
    const Source *source;
    const ParseOptions *options;
    Module module;
} LiftedParse;

static void parse_lifted(Context *ctx, void *data)
{
    LiftedParse *parse = data;
    parse->module = parse_source(ctx, parse->source, parse->options);
}

/* Unknown syntax would keep a stand-in as text. */
bool try_parse_lifted(Context *ctx, const Source *source, const ParseOptions *options,
                      Module *module)
{
    LiftedParse parse = {source, .options = options};
    bool is_read = !options->allow_unknown_syntax && protect_quietly(ctx, parse_lifted, &parse);
    *module = parse.module;
    return is_read;
}

Attr parse_attr_source(Context *ctx, const Source *source)
{
    return parse_attr_among(ctx, source, NULL);
}

Attr parse_attr_among(Context *ctx, const Source *source, const Identities *identities)
{
    Reader reader, *r = &reader;
    open_reader(r, ctx, *source, &(ParseOptions){0});
    if (identities)
        r->identities = *identities;
    Attr attr = parse_attr(&r->parser);
    if (!parser_at(&r->parser, TOKEN_END))
        fail(r, r->token.text.data, "found trailing characters: '%s'", r->token.text.data);
    scratch_close(r->arena);
    return attr;
}
