/* lexer.re: MLIR's tokens. The NUL after the text stops every rule, so none checks a bound. */
#include "grammar/parse/reader.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:define:YYMARKER = marker;
    re2c:define:YYCTXMARKER = context_marker;
    re2c:yyfill:enable = 0;
    re2c:flags:bit-vectors = 1;

    blank       = [ \t\r\n];
    comment     = "//" [^\r\n\x00]*;
    digit       = [0-9];
    hex         = [0-9a-fA-F];
    bare_id     = [a-zA-Z_] [a-zA-Z0-9_$.]*;
    suffix_id   = digit+ | [a-zA-Z$._-] [a-zA-Z0-9$._-]*;
    plain_id    = digit+ | [a-zA-Z$_-] [a-zA-Z0-9$_-]*;
    open_string = ["] ([^"\\\n\v\f\x00] | [\\] (["\\nt] | hex hex))*;
    float_type  = "f16" | "bf16" | "tf32" | "f32" | "f64" | "f80" | "f128" | "f8E5M2" | "f8E4M3"
                | "f8E4M3FN" | "f8E5M2FNUZ" | "f8E4M3FNUZ" | "f8E4M3B11FNUZ" | "f8E3M4"
                | "f8E8M0FNU" | "f6E2M3FN" | "f6E3M2FN" | "f4E2M1FN";
*/

static inline void found(Reader *r, TokenKind kind, TokenKind word, const char *start,
                         const char *end)
{
    r->token = (Token){kind, str_between(start, end)};
    r->word = word;
}

static void found_bad(Reader *r, const char *start, const char *position, const char *message)
{
    found(r, TOKEN_BAD, TOKEN_BAD, start, start + 1);
    if (r->bad_token.start)
        return;
    r->bad_token.start = start;
    r->bad_token.position = position;
    r->bad_token.message = message;
}

/* The rule for strings stops at a mistake, or at a NUL, which a string may hold. This goes on from
 * there, and tells the two apart. */
static void finish_string(Reader *r, TokenKind kind, const char *start, const char *cursor)
{
    const char *marker;
    for (;;) {
        const char *at = cursor;
        /*!re2c
            [^"\\\n\v\f\x00] | [\\] (["\\nt] | hex hex) { continue; }
            ["]    { found(r, kind, kind, start, cursor); return; }
            [\\]   { found_bad(r, start, at, "unknown escape in string literal"); return; }
            *      { if (*at == 0 && at != r->end) continue;
                     found_bad(r, start, at, "expected '\"' in string literal"); return; }
        */
    }
}

/* A comment ends with its line, even if it holds a NUL. */
static const char *skip_comment(const Reader *r, const char *cursor)
{
    while (cursor != r->end && *cursor != '\n' && *cursor != '\r')
        cursor++;
    return cursor;
}

/* Past most of the spaces that start a line. A loop would have to guess how many there are. */
static inline const char *skip_indentation(const Reader *r, const char *cursor)
{
    const uint64_t spaces = UINT64_MAX / 0xFF * ' ';
    for (uint64_t word; r->end - cursor >= 8; cursor += 8) {
        memcpy(&word, cursor, sizeof word);
        if (word != spaces)
            return cursor + __builtin_ctzll(word ^ spaces) / 8;
    }
    return cursor;
}

const char *skip_blanks(const Reader *r, const char *cursor)
{
    for (;;) {
        if (*cursor == '\n')
            cursor = skip_indentation(r, cursor + 1);
        else if (*cursor == ' ' || *cursor == '\t' || *cursor == '\r')
            cursor++;
        else if (cursor[0] == '/' && cursor[1] == '/')
            cursor = skip_comment(r, cursor);
        else if (!*cursor && cursor != r->end)
            cursor++; /* a NUL is a blank to `lex` too */
        else
            return cursor;
    }
}

#define WORD(kind, word) do { found(r, TOKEN_##kind, TOKEN_##word, start, cursor); return; } while (0)
#define TOKEN(kind) WORD(kind, kind)
#define KEYWORD(word) WORD(ID, word)
#define BAD(position, message) do { found_bad(r, start, position, message); return; } while (0)

void lex(Reader *r, const char *cursor)
{
    const char *marker;
    for (;;) {
        cursor += *cursor == ' ';
        const char *start = cursor;
        /*!re2c
            "\n"    { cursor = skip_indentation(r, cursor); continue; }
            [ \t\r]+ { continue; }
            comment { cursor = skip_comment(r, cursor); continue; }
            [\x00]  { if (start != r->end) continue;
                      cursor = start; TOKEN(END); }

            "("   { TOKEN(LPAREN); }
            ")"   { TOKEN(RPAREN); }
            "{"   { TOKEN(LBRACE); }
            "}"   { TOKEN(RBRACE); }
            "["   { TOKEN(LSQUARE); }
            "]"   { TOKEN(RSQUARE); }
            "<"   { TOKEN(LESS); }
            ">"   { TOKEN(GREATER); }
            ","   { TOKEN(COMMA); }
            ":"   { TOKEN(COLON); }
            "="   { TOKEN(EQUAL); }
            "->"  { TOKEN(ARROW); }
            "?"   { TOKEN(QUESTION); }
            "*"   { TOKEN(STAR); }
            "+"   { TOKEN(PLUS); }
            "-"   { TOKEN(MINUS); }
            "|"   { TOKEN(BAR); }
            "/"   { TOKEN(SLASH); }
            "..." { TOKEN(ELLIPSIS); }
            "{-#" { TOKEN(METADATA_OPEN); }
            "#-}" { TOKEN(METADATA_CLOSE); }
            ":" blank* ":" { cursor = start + 1; WORD(COLON, FIRST_COLON); }

            digit+ | "0x" hex+                     { TOKEN(INTEGER); }
            digit+ "." digit* ([eE] [+-]? digit+)? { TOKEN(FLOAT); }
            open_string ["]                        { TOKEN(STRING); }
            "@" (bare_id | open_string ["])        { TOKEN(SYMBOL); }
            "\v(]" digit+   { if (r->source.lifted) TOKEN(STAND_IN);
                              BAD(start, "unexpected character"); }
            open_string     { finish_string(r, TOKEN_STRING, start, cursor); return; }
            "@" open_string { finish_string(r, TOKEN_SYMBOL, start, cursor); return; }

            "%" suffix_id { TOKEN(VALUE); }
            "^" suffix_id { TOKEN(BLOCK); }
            "#" plain_id  { if (*cursor != '<') TOKEN(HASH_ID);
                            WORD(HASH_ID, DIALECT_ATTR); }
            "!" plain_id  { if (*cursor != '<') TOKEN(BANG_ID);
                            WORD(BANG_ID, DIALECT_TYPE); }
            "#" suffix_id { WORD(HASH_ID, DIALECT_ATTR); }
            "!" suffix_id { WORD(BANG_ID, DIALECT_TYPE); }

            [su]? "i" digit+ | float_type | "index" | "none" { KEYWORD(SCALAR); }
            "affine_map"     { KEYWORD(AFFINE_MAP); }
            "affine_set"     { KEYWORD(AFFINE_SET); }
            "array"          { KEYWORD(ARRAY); }
            "at"             { KEYWORD(AT); }
            "callsite"       { KEYWORD(CALLSITE); }
            "ceildiv"        { KEYWORD(CEILDIV); }
            "complex"        { KEYWORD(COMPLEX); }
            "dense"          { KEYWORD(DENSE); }
            "dense_resource" { KEYWORD(DENSE_RESOURCE); }
            "distinct"       { KEYWORD(DISTINCT); }
            "false"          { KEYWORD(FALSE); }
            "floordiv"       { KEYWORD(FLOORDIV); }
            "fused"          { KEYWORD(FUSED); }
            "loc"            { KEYWORD(LOC); }
            "memref"         { KEYWORD(MEMREF); }
            "mod"            { KEYWORD(MOD); }
            "offset"         { KEYWORD(OFFSET); }
            "sparse"         { KEYWORD(SPARSE); }
            "strided"        { KEYWORD(STRIDED); }
            "symbol"         { KEYWORD(AS_SYMBOL); }
            "tensor"         { KEYWORD(TENSOR); }
            "to"             { KEYWORD(TO); }
            "true"           { KEYWORD(TRUE); }
            "tuple"          { KEYWORD(TUPLE); }
            "unit"           { KEYWORD(UNIT); }
            "unknown"        { KEYWORD(UNKNOWN); }
            "vector"         { KEYWORD(VECTOR); }
            bare_id          { TOKEN(ID); }

            "@" { BAD(cursor, "@ identifier expected to start with letter or '_'"); }
            "." { BAD(cursor, "expected three consecutive dots for an ellipsis"); }
            "#" { BAD(start, "invalid attribute name"); }
            "%" { BAD(start, "invalid SSA name"); }
            "^" { BAD(start, "invalid block name"); }
            "!" { BAD(start, "invalid type identifier"); }
            *   { BAD(start, "unexpected character"); }
        */
    }
}

const char *match_loc_alias(const char *cursor)
{
    const char *marker;
    /*!re2c
        "loc(#" plain_id ")" { return cursor; }
        *                    { return NULL; }
    */
}

const char *match_point(const char *cursor)
{
    const char *marker;
    /*!re2c
        ":" digit{1,9} ":" digit{1,9} [ ,)\]] { return cursor - 1; }
        *                                     { return NULL; }
    */
}

const char *match_word(const char *cursor)
{
    /*!re2c
        bare_id { return cursor; }
        *       { return NULL; }
    */
}

static inline const char *match_value(const char *cursor)
{
    /*!re2c
        "%" suffix_id { return cursor; }
        *             { return NULL; }
    */
}

const char *match_use(const char *cursor, ValueName *use)
{
    const char *end = match_value(cursor);
    if (!end)
        return NULL;
    *use = (ValueName){str_between(cursor, end), 0};
    if (end[0] != '#' || !is_digit(end[1]))
        return end;
    for (cursor = end + 1; is_digit(*cursor); cursor++)
        use->result = use->result * 10 + (uint32_t)(*cursor - '0');
    return cursor - end <= 10 ? cursor : NULL;
}

const char *match_definition(const char *cursor)
{
    const char *end = match_value(cursor);
    return end && end[0] == ' ' && end[1] == '=' && end[2] == ' ' ? end : NULL;
}
