/* token.c: how punctuation is spelt. */
#include "grammar/format/token.h"

static const char *const spellings[TOKEN_ELLIPSIS + 1] = {
    [TOKEN_LPAREN] = "(",   [TOKEN_RPAREN] = ")",  [TOKEN_LBRACE] = "{",     [TOKEN_RBRACE] = "}",
    [TOKEN_LSQUARE] = "[",  [TOKEN_RSQUARE] = "]", [TOKEN_LESS] = "<",       [TOKEN_GREATER] = ">",
    [TOKEN_COMMA] = ",",    [TOKEN_COLON] = ":",   [TOKEN_EQUAL] = "=",      [TOKEN_ARROW] = "->",
    [TOKEN_QUESTION] = "?", [TOKEN_STAR] = "*",    [TOKEN_PLUS] = "+",       [TOKEN_MINUS] = "-",
    [TOKEN_BAR] = "|",      [TOKEN_SLASH] = "/",   [TOKEN_ELLIPSIS] = "...",
};

const char *token_spelling(TokenKind kind)
{
    return kind <= TOKEN_ELLIPSIS ? spellings[kind] : NULL;
}

TokenKind token_kind_of_punctuation(Str spelling)
{
    for (TokenKind kind = TOKEN_LPAREN; spelling.size && kind <= TOKEN_ELLIPSIS; kind++)
        if (*spelling.data == *spellings[kind] && str_is(spelling, spellings[kind]))
            return kind;
    return 0;
}
