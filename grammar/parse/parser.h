/* parser.h: read MLIR text, whole or a phrase at a time.
 *
 * One lemon grammar owns the language. Formats and directives take tokens straight from the
 * lexer, and ask the grammar for each type, attribute and region. Every error is reported and
 * then unwinds, so no function here returns a failure. A position is a pointer into the text. */
#ifndef PITH_GRAMMAR_PARSE_PARSER_H
#define PITH_GRAMMAR_PARSE_PARSER_H

#include "grammar/format/token.h"
#include "ir/ops/definition.h"
#include "ir/ops/module.h"
#include "ir/support/source.h"
#include "ir/terms/elements.h"

typedef struct ParseOptions {
    bool no_implicit_module;
    bool allow_unknown_syntax;
} ParseOptions;

#define BYTECODE_MAGIC "ML\xEFR"

static inline bool is_bytecode(Str text)
{
    return str_starts_with(text, BYTECODE_MAGIC);
}

/* Steps over a byte-order mark. UTF-16 and binary files are reported, and unwind. */
UNWINDS Source source_as_text(Context *ctx, const Source *source);
/* Whether the text is UTF-16, MLIR bytecode or another binary file. */
bool is_foreign_encoding(Str text);

/* Opens a module for the text, and does not verify it. */
UNWINDS Module parse_source(Context *ctx, const Source *source, const ParseOptions *options);
/* For a text with stand-ins. If it fails, it reports nothing. */
bool try_parse_lifted(Context *ctx, const Source *source, const ParseOptions *options,
                      Module *module);
/* One whole type or attribute, such as a literal in a dialect file. */
UNWINDS Attr parse_attr_source(Context *ctx, const Source *source);

/* What a file tells apart by a name or by a number. Threads may share these tables, which last as
 * long as the context, as do the things in them. */
typedef struct Identities {
    Table *resources;
    Map *distinct;
    int64_t origin; /* of those */
} Identities;

/* These make one at its first mention. A later mention does not change `referenced`. */
Resource *resource_named(Context *ctx, Table *resources, Attr name);
Attr distinct_numbered(Context *ctx, const Identities *identities, uint64_t number,
                       Attr referenced);

/* For the reader of bytecode, which builds the same IR under the same rules. */

/* parse_attr_source for one of several texts of a file. */
UNWINDS Attr parse_attr_among(Context *ctx, const Source *source, const Identities *identities);
/* The only op of the region's block, or else a module around its ops. */
UNWINDS Op *root_op(Context *ctx, Region *top, Loc loc, const ParseOptions *options);
/* The properties of a registered op as it holds them. Fails unless each is of the right sort. */
UNWINDS Attr checked_properties(Arena *arena, const OpDef *def, Loc loc, Attr properties);

/* What directives see of the parser. */
typedef struct Parser {
    Context *ctx;
    Arena *scratch; /* lasts until the op being read is made */
    Token token;    /* the next one, not yet consumed */
    /* For the directive of a recursive type: the names being defined, as [innermost, others]. */
    Attr open_names;
} Parser;

Loc parser_loc(Parser *p, const char *position);
/* Inside a custom op, the message follows "custom op 'its.name' " as in MLIR. */
_Noreturn void parser_fail(Parser *p, const char *position, const char *format, ...) PRINTF_LIKE(3);
/* For a missing token: at the end of the one before, and with no prefix. */
_Noreturn void parser_fail_expected(Parser *p, const char *format, ...) PRINTF_LIKE(2);

static inline const char *parser_position(const Parser *p)
{
    return p->token.text.data;
}

static inline bool parser_at(const Parser *p, TokenKind kind)
{
    return p->token.kind == kind;
}

bool parser_at_line_start(const Parser *p);
void parser_advance(Parser *p);
/* Goes on from another place: back after a look ahead, or into the middle of a token. */
void parser_seek(Parser *p, const char *position);
bool parser_accept(Parser *p, TokenKind kind);
void parser_expect(Parser *p, TokenKind kind);

/* A keyword is any bare identifier, even one that the grammar reserves, such as `index`. */
bool parser_at_any_keyword(const Parser *p);
bool parser_at_keyword(const Parser *p, const char *keyword);
bool parser_accept_keyword(Parser *p, const char *keyword);
void parser_expect_keyword(Parser *p, const char *keyword);
Str parse_keyword(Parser *p);

/* Steps through `open item, item close`, which may be empty:
 *     for (bool more = parse_list_open(p, open, close); more; more = parse_list_next(p, close)) */
bool parse_list_open(Parser *p, TokenKind open, TokenKind close);
bool parse_list_next(Parser *p, TokenKind close);
/* The same, with errors such as "expected ']' in <what>". */
bool parse_list_open_in(Parser *p, TokenKind open, TokenKind close, const char *what);
bool parse_list_next_in(Parser *p, TokenKind close, const char *what);

bool parser_at_integer(const Parser *p);
int64_t parse_integer(Parser *p);
Attr parse_string(Parser *p);
/* The string that starts at `quote`, anywhere in the text. The parser stays where it is. */
Attr parser_string_at(Parser *p, const char *quote);
/* `@name`, as a string. */
Attr parse_symbol_name(Parser *p);
/* `2x?x3`, maybe empty. */
IntVec parse_dimensions(Parser *p);

bool parser_at_type(const Parser *p);
bool parser_at_attr(const Parser *p);
Type parse_type(Parser *p);
/* Appends one or more, between commas. */
void parse_types(Parser *p, AttrVec *types);
/* Appends what follows an arrow: one type, or a list in parentheses. */
void parse_result_types(Parser *p, AttrVec *types);
Attr parse_attr(Parser *p);
/* Reads no `: type` after the attribute, and takes `type` for it. */
Attr parse_attr_of_type(Parser *p, Type type);
/* NULL if no `{` follows. */
Attr parse_optional_dictionary(Parser *p);
/* The same after the keyword `attributes`. */
Attr parse_optional_attributes(Parser *p);

/* What follows the name of a dialect's type or attribute, as text with holes for the aliases in it.
 * NULL if nothing does. Where the name is left out, that is one bracket. */
Attr parse_unknown_body(Parser *p);

static inline bool parser_at_unknown_body(const Parser *p)
{
    return parser_at(p, TOKEN_LESS) || parser_at(p, TOKEN_LSQUARE) || parser_at(p, TOKEN_LPAREN);
}

/* A use of a value, before its type is known. */
typedef struct ValueName {
    Str text;        /* with its `%` */
    uint32_t result; /* the number after `#` */
} ValueName;
typedef Vec(ValueName) ValueNameVec;

ValueName parse_value_name(Parser *p);
/* Appends none or more, between commas. */
void parse_value_names(Parser *p, ValueNameVec *names);
/* The value, or a placeholder until its definition is read. */
Value *parser_resolve(Parser *p, ValueName use, Type type);

/* `(d0) -> (d0)`, with no `affine_map<>` around it. */
Attr parse_affine_map(Parser *p);
/* The inside of `[%i + 1, symbol(%n)]` with its brackets, as a map over the names in it. The
 * dimensions are appended before the symbols. */
Attr parse_affine_map_of_values(Parser *p, TokenKind open, TokenKind close, ValueNameVec *names);
/* One such expression. Each name is appended to its list unless it is in one already. */
Attr parse_affine_expr_of_values(Parser *p, ValueNameVec *dims, ValueNameVec *symbols);

/* `<{...}>` with only properties that the op declares, or NULL if there is no `<`. */
Attr parse_optional_properties(Parser *p, const OpDef *def);

/* What a trailing `loc(...)` said: a location, an alias that is defined later, or nothing. */
typedef struct WrittenLoc {
    Attr location;
    struct Name *alias;
} WrittenLoc;

WrittenLoc parse_optional_loc(Parser *p);
/* These two give a written location to an op or an argument. An empty one changes nothing. */
void parser_locate_op(Parser *p, Op *op, WrittenLoc loc);
void parser_locate_argument(Parser *p, Value *argument, WrittenLoc loc);

/* An entry block argument that is named before its region, or a result in a signature. */
typedef struct Parameter {
    ValueName name; /* empty if it has none */
    Type type;
    Attr attributes;
    WrittenLoc loc;
} Parameter;
typedef Vec(Parameter) ParameterVec;

/* `%name`, then `: type` if asked, then maybe `loc(...)`. */
Parameter parse_parameter(Parser *p, bool with_type);

typedef struct Signature {
    ParameterVec inputs, results;
    bool is_variadic; /* the inputs end in `...` */
    bool has_arrow;
} Signature;

/* `(%a: i32 {attributes}, ...) -> (i32 {attributes})`. All inputs have names, or none has. */
Signature parse_signature(Parser *p, bool may_be_variadic);

/* `{...}`. `entry` may be NULL. A region `{}` without parameters has no block. */
Region *parse_region(Parser *p, const ParameterVec *entry);
Block *parse_successor(Parser *p);
/* A generic op with no result names, appended to `block`. */
Op *parse_generic_op(Parser *p, Block *block);
/* Gives `op` the location of `from`, even if that is an alias that is defined later. */
void parser_share_loc(Parser *p, Op *op, const Op *from);

#endif
