/* lexer.re: the words of dialect and rule files. */
#include "language/ast.h"
#include "language/grammar.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:define:YYMARKER = marker;
    re2c:define:YYCTXMARKER = context_marker;
    re2c:yyfill:enable = 0;
    re2c:flags:bit-vectors = 1;

    comment = "//" [^\n\x00]*;
    escape = "\\" [^\x00];
    string = ["] ([^"\\\x00] | escape)* ["] | ['] ([^'\\\n\x00] | escape)* ['];
    literal = "`" [^`\x00]* "`";
    digits = [0-9]+;
    exponent = [eE] [+-]? digits;
*/

static uint32_t count_lines(const unsigned char *start, const unsigned char *end)
{
    uint32_t count = 0;
    while ((start = memchr(start, '\n', (size_t)(end - start))))
        count++, start++;
    return count;
}

enum { BLANK = -1, UNFINISHED = -2, STRAY = -3 };

static int scan(const unsigned char **next)
{
    const unsigned char *cursor = *next, *marker, *context_marker;
#define FOUND(kind) return *next = cursor, kind
    /*!re2c
        [ \t\r] | "\n" | comment { FOUND(BLANK); }
        "\x00" { return WORD_END; }

        "alias" { FOUND(WORD_ALIAS); }
        "at" { FOUND(WORD_AT); }
        "attr" { FOUND(WORD_ATTR); }
        "class" { FOUND(WORD_CLASS); }
        "const" { FOUND(WORD_CONST); }
        "constraint" { FOUND(WORD_CONSTRAINT); }
        "dialect" { FOUND(WORD_DIALECT); }
        "early" { FOUND(WORD_EARLY); }
        "effects" { FOUND(WORD_EFFECTS); }
        "encoding" { FOUND(WORD_ENCODING); }
        "enum" { FOUND(WORD_ENUM); }
        "extend" { FOUND(WORD_EXTEND); }
        "flags" { FOUND(WORD_FLAGS); }
        "for" { FOUND(WORD_FOR); }
        "format" { FOUND(WORD_FORMAT); }
        "if" { FOUND(WORD_IF); }
        "in" { FOUND(WORD_IN); }
        "include" { FOUND(WORD_INCLUDE); }
        "infer" { FOUND(WORD_INFER); }
        "is" { FOUND(WORD_IS); }
        "late" { FOUND(WORD_LATE); }
        "let" { FOUND(WORD_LET); }
        "meaning" { FOUND(WORD_MEANING); }
        "name" { FOUND(WORD_NAME); }
        "note" { FOUND(WORD_NOTE); }
        "op" { FOUND(WORD_OP); }
        "pass" { FOUND(WORD_PASS); }
        "plain" { FOUND(WORD_PLAIN); }
        "property" { FOUND(WORD_PROPERTY); }
        "region" { FOUND(WORD_REGION); }
        "require" { FOUND(WORD_REQUIRE); }
        "separator" { FOUND(WORD_SEPARATOR); }
        "successor" { FOUND(WORD_SUCCESSOR); }
        "symbols" { FOUND(WORD_SYMBOLS); }
        "trait" { FOUND(WORD_TRAIT); }
        "traits" { FOUND(WORD_TRAITS); }
        "type" { FOUND(WORD_TYPE); }
        "types" { FOUND(WORD_TYPES); }
        "verify" { FOUND(WORD_VERIFY); }
        "where" { FOUND(WORD_WHERE); }
        // Before a bracket, `symbols` is a function or a slot, and not the option of `require`.
        "symbols" / [([] { FOUND(WORD_ID); }
        [A-Za-z_] [A-Za-z0-9_]* { FOUND(WORD_ID); }

        digits | "0x" [0-9a-fA-F]+ { FOUND(WORD_INTEGER); }
        digits "." digits exponent? { FOUND(WORD_FLOAT); }
        string { FOUND(WORD_STRING); }
        literal { FOUND(WORD_LITERAL); }
        ["'`] { FOUND(UNFINISHED); }

        "(" { FOUND(WORD_LPAREN); }
        ")" { FOUND(WORD_RPAREN); }
        "[" { FOUND(WORD_LSQUARE); }
        "]" { FOUND(WORD_RSQUARE); }
        "{" { FOUND(WORD_LBRACE); }
        "}" { FOUND(WORD_RBRACE); }
        "," { FOUND(WORD_COMMA); }
        ";" { FOUND(WORD_SEMICOLON); }
        ":" { FOUND(WORD_COLON); }
        "." { FOUND(WORD_DOT); }
        "?" { FOUND(WORD_QUESTION); }
        "#" { FOUND(WORD_HASH); }
        "=" { FOUND(WORD_ASSIGN); }
        "=>" { FOUND(WORD_GIVES); }
        "@" { FOUND(WORD_AT_SIGN); }
        "->" { FOUND(WORD_ARROW); }
        "==" { FOUND(WORD_EQUAL); }
        "!=" { FOUND(WORD_UNEQUAL); }
        "<" { FOUND(WORD_LESS); }
        "<=" { FOUND(WORD_AT_MOST); }
        ">" { FOUND(WORD_GREATER); }
        ">=" { FOUND(WORD_AT_LEAST); }
        "<<" { FOUND(WORD_SHIFT_LEFT); }
        // Half of a shift, or the end of inner arguments as in `A<B<C>>`.
        ">" / ">" { FOUND(WORD_FIRST_GREATER); }
        "&&" { FOUND(WORD_AND); }
        "||" { FOUND(WORD_OR); }
        "!" { FOUND(WORD_NOT); }
        "&" { FOUND(WORD_AMPERSAND); }
        "|" { FOUND(WORD_BAR); }
        "^" { FOUND(WORD_CARET); }
        "~" { FOUND(WORD_TILDE); }
        "+" { FOUND(WORD_PLUS); }
        "-" { FOUND(WORD_MINUS); }
        "*" { FOUND(WORD_STAR); }
        "/" { FOUND(WORD_SLASH); }
        "%" { FOUND(WORD_PERCENT); }
        * { FOUND(STRAY); }
    */
#undef FOUND
}

int scan_word(Scanner *scanner, Word *word)
{
    const unsigned char *start, *next = (const unsigned char *)scanner->next;
    int kind;
    do {
        while (*next == ' ')
            next++;
        start = next;
        kind = scan(&next);
        scanner->line += *start == '\n';
    } while (kind == BLANK);
    scanner->next = (const char *)next;
    *word = (Word){scanner->text, str_between((const char *)start, scanner->next), scanner->line};
    if (kind == WORD_STRING || kind == WORD_LITERAL)
        scanner->line += count_lines(start, next);
    if (kind == UNFINISHED)
        word_fail(*word, "this %c is never closed", *start);
    const Str *content = &scanner->text->content;
    if (kind == STRAY || (kind == WORD_END && scanner->next != content->data + content->size))
        word_fail(*word, "unexpected character");
    return kind;
}

void scan_to_unindented_word(Scanner *scanner)
{
    const char *at = scanner->next;
    do {
        at = strchrnul(at, '\n');
        scanner->line += *at == '\n';
    } while (*at && !is_letter(*++at));
    scanner->next = at;
}

bool is_identifier(Attr string)
{
    const unsigned char *cursor = (const unsigned char *)string->data;
    /*!re2c
        [A-Za-z_] [A-Za-z0-9_]* { return (const char *)cursor == string->data + string->size; }
        * { return false; }
    */
}
