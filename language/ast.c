/* ast.c: run the parser of dialect and rule files, and report errors at their words. */
#include "language/ast.h"
#include "ir/support/buffer.h"
#include "language/grammar.h"

/* Lemon makes no header for these. */
size_t LanguageSize(void);
void LanguageInit(void *parser);
void Language(void *parser, int kind, Word word, ParseResult *result);

/* The %stack_size of grammar.y. */
enum { LIMIT_OPEN_PHRASES = 300 };

/* Texts and positions */

Text *text_keep(Library *library, Str name, Str content)
{
    assert(content.data[content.size] == '\0');
    Context *ctx = library->ctx;
    Text *text = arena_new(ctx->lasting, Text);
    *text = (Text){library, arena_copy_str(ctx->lasting, name), content, .is_from_user = false};
    table_put(ctx->lasting, &ctx->shared->texts, name, &text->content);
    return text;
}

Text *text_copy(Library *library, Str name, Str content)
{
    Context *ctx = library->ctx;
    content = source_as_text(ctx, &(Source){.name = name, .text = content}).text;
    char *clean = arena_alloc(ctx->lasting, content.size + 1), *end = clean;
    for (size_t i = 0; i < content.size; i++)
        if (content.data[i] != '\r' || i + 1 == content.size || content.data[i + 1] != '\n')
            *end++ = content.data[i] == '\r' ? '\n' : content.data[i];
    *end = '\0';
    Text *text = text_keep(library, name, str_between(clean, end));
    text->is_from_user = true;
    text->finds_neighbours = !str_starts_with(name, "<"); /* such as <stdin> */
    return text;
}

Word text_whole(const Text *text)
{
    return (Word){text, text->content, 1};
}

Word word_part(Word word, const char *start, const char *end)
{
    assert(word.spelling.data <= start && start <= end);
    for (const char *c = word.spelling.data; c < start; c++)
        word.line += *c == '\n';
    word.spelling = str_between(start, end);
    return word;
}

static uint32_t word_column(Word word)
{
    const char *start = word.text->content.data;
    const char *newline = memrchr(start, '\n', (size_t)(word.spelling.data - start));
    return (uint32_t)(word.spelling.data - (newline ? newline + 1 : start)) + 1;
}

Loc word_loc(Word word)
{
    Context *ctx = word_ctx(word);
    return loc_position(ctx, source_file(ctx, word.text->name), word.line, word_column(word));
}

Source word_source(Word word, Str content)
{
    return (Source){word.text->name, content, word.line, .column = word_column(word)};
}

void word_fail(Word word, const char *format, ...)
{
    WITH_ARGUMENTS(vreport(word_ctx(word), SEVERITY_ERROR, word_loc(word), format, arguments));
    context_unwind(word_ctx(word));
}

void word_fail_unknown(Word word, const char *what, const Suggestion *suggestion)
{
    word_fail(word, "unknown %s '%.*s'%s", what, STR_ARGS(suggestion->wanted),
              suggestion_text(scratch_open(word_ctx(word)), suggestion));
}

size_t node_count(const AstExpr *first)
{
    size_t count = 0;
    for_each_node(node, first)
        count++;
    return count;
}

AstExpr *name_as_path(Arena *arena, const AstExpr *name)
{
    AstExpr *path = arena_copy(arena, name, sizeof *name);
    Str text = node_text(name);
    const char *dot = name->kind == AST_NAME ? memrchr(text.data, '.', text.size) : NULL;
    path->next = NULL;
    if (!dot)
        return path;
    AstExpr owner = {AST_NAME, .word = word_part(name->word, text.data, dot)};
    AstExpr last = {AST_NAME, .word = word_part(name->word, dot + 1, text.data + text.size)};
    *path = (AstExpr){AST_MEMBER, .word = owner.word,
                      .member = {name_as_path(arena, &owner), name_as_path(arena, &last)}};
    return path;
}

/* Parsing */

typedef struct Run {
    Word span;
    int start; /* the WORD_START_ token that says what to read */
    void *parser;
    ParseResult result;
    Word word; /* the last one given to the parser */
} Run;

/* Gives the parser the words before `stop`, until it refuses one or an embedded expression ends. */
static void feed(Run *run, const char *stop)
{
    Scanner scanner = {run->span.text, run->span.spelling.data, run->span.line};
    run->result = (ParseResult){0};
    LanguageInit(run->parser);
    Language(run->parser, run->start, run->span, &run->result);
    while (!run->result.failed) {
        int kind = scan_word(&scanner, &run->word);
        if (run->word.spelling.data >= stop)
            return;
        Language(run->parser, kind, run->word, &run->result);
        if (kind == WORD_RBRACE && run->start == WORD_START_EXPRESSION)
            return;
    }
}

/* Whether a word of this kind would fit where the parse failed. Lemon cannot list the tokens that
 * it expects, so the text is parsed again up to that place. */
static bool would_fit(const Run *failed, int kind)
{
    Run run = *failed;
    feed(&run, failed->word.spelling.data);
    Language(run.parser, kind, failed->word, &run.result);
    return !run.result.failed;
}

static const char *expectation(const Run *failed, Arena *arena)
{
    static const struct {
        int kind;
        const char *name;
    } candidates[] = {
        {WORD_SEMICOLON, "';'"},   {WORD_COMMA, "','"},   {WORD_COLON, "':'"},
        {WORD_ASSIGN, "'='"},      {WORD_LBRACE, "'{'"},  {WORD_RBRACE, "'}'"},
        {WORD_RPAREN, "')'"},      {WORD_RSQUARE, "']'"}, {WORD_GIVES, "'=>'"},
        {WORD_STRING, "a string"},
    };
    if (would_fit(failed, WORD_TILDE))
        return "an expression";
    if (would_fit(failed, WORD_ID))
        return "a name";
    if (would_fit(failed, WORD_REQUIRE))
        return "a statement or '}'";
    if (would_fit(failed, WORD_CONSTRAINT))
        return "a declaration";
    Buffer out = buffer_growing(arena);
    /* The grammar lets the entries of a new op follow any expression. */
    int unlikely_kind = would_fit(failed, WORD_PLUS) ? WORD_LBRACE : 0;
    for (size_t i = 0; i < countof(candidates); i++)
        if (candidates[i].kind != unlikely_kind && would_fit(failed, candidates[i].kind))
            put_format(&out, "%s%s", out.next != out.start ? " or " : "", candidates[i].name);
    return out.next != out.start ? buffer_text(&out).data : "something else";
}

static _Noreturn void report_failure(const Run *run, Arena *arena)
{
    if (run->result.too_deep)
        word_fail(run->word,
                  "nesting exceeds the limit of %d open brackets, operators and operands",
                  LIMIT_OPEN_PHRASES);
    const char *expected = expectation(run, arena);
    if (run->start == WORD_START_EXPRESSION)
        word_fail(run->word, "expected %s in the expression after '{'; a plain brace is '\\{'",
                  expected);
    Str found = run->word.spelling;
    if (found.size == 0)
        word_fail(run->word, "expected %s, but the file ends", expected);
    if (found.size > 40 || memchr(found.data, '\n', found.size))
        word_fail(run->word, "expected %s", expected);
    const char *advice = str_is(found, "!")
                             ? "; name a declared type without it, or put MLIR text in backquotes"
                             : "";
    word_fail(run->word, "expected %s, but found '%.*s'%s", expected, STR_ARGS(found), advice);
}

static Run parse(Word span, int start)
{
    Library *library = span.text->library;
    if (!library->parser)
        library->parser = arena_alloc(library->ctx->lasting, LanguageSize());
    Run run = {.span = span, .start = start, .parser = library->parser};
    const char *stop = span.spelling.data + span.spelling.size;
    feed(&run, stop);
    if (!run.result.failed && run.word.spelling.data >= stop)
        Language(run.parser, WORD_END, run.word, &run.result);
    if (run.result.failed)
        report_failure(&run, scratch_open(library->ctx));
    Language(run.parser, 0, run.word, &run.result);
    return run;
}

const AstDeclaration *parse_declarations(Word span)
{
    return parse(span, WORD_START_DECLARATIONS).result.declarations;
}

const AstRuleItem *parse_rule_items(Word span)
{
    return parse(span, WORD_START_RULES).result.rule_items;
}

const AstExpr *parse_embedded_expr(Word span, const char **end)
{
    Run run = parse(span, WORD_START_EXPRESSION);
    *end = run.word.spelling.data + 1;
    return run.result.expr;
}
