/* ast.h: the text of dialect and rule files, their lexer, and their syntax tree. */
#ifndef PITH_LANGUAGE_AST_H
#define PITH_LANGUAGE_AST_H

#include "grammar/parse/parser.h"
#include "ir/expr/expr.h"

/* What all dialect and rule files of a context share. Use it only after library_lock. */
typedef struct Library {
    Context *ctx; /* the fork that holds the lock */
    void *parser; /* lemon's; one is enough, as the grammar's actions parse nothing */
    struct Description *prelude;
    struct Description *hook_needs; /* hooks.dialect; NULL until a user's dialect names a hook */
    Vec(Str) path; /* the folders that are searched for dialects, each ending in a slash */
    const struct Text *naming; /* the file that is being resolved, or NULL */
    struct Batch *batch;       /* the files that are being loaded, or NULL */
    Map warned;                /* the words that have had a warning */
    /* These three are held to limits while a declaration is resolved. */
    uint32_t nesting;   /* declarations that are being resolved, one inside another */
    uint32_t levels;    /* expressions and constraints that are open in all of those */
    uint32_t instances; /* declarations resolved so far on behalf of the outermost one */
} Library;

/* A whole file. It ends in NUL, has no byte-order mark or CR, and lasts as long as the context. */
typedef struct Text {
    Library *library;
    Str name, content;
    bool is_from_user;
    /* A dialect that it names may lie beside it. That is false for a file from the path, whose
     * neighbours are on the path: else it would matter whether the IR or the file names one first.
     */
    bool finds_neighbours;
} Text;

/* A token or a longer piece of a text, and the line where it starts. */
typedef struct Word {
    const Text *text;
    Str spelling;
    uint32_t line;
} Word;

static inline Context *word_ctx(Word word)
{
    Context *ctx = word.text->library->ctx;
    assert(ctx->lock_depth || !ctx->shared->forked);
    return ctx;
}

/* Both of these add the file to `Shared.texts`. Only a user's text is copied. */
UNWINDS Text *text_copy(Library *library, Str name, Str content);
Text *text_keep(Library *library, Str name, Str content);
Word text_whole(const Text *text);

Word word_part(Word word, const char *start, const char *end);
Loc word_loc(Word word);
/* `content` as input for the MLIR parser or the format compiler, whose errors point at `word`. */
Source word_source(Word word, Str content);
_Noreturn void word_fail(Word word, const char *format, ...) PRINTF_LIKE(2);
/* Reports "unknown WHAT 'NAME'", with the name that the suggestion has found. */
_Noreturn void word_fail_unknown(Word word, const char *what, const Suggestion *suggestion);

/* The lexer */

typedef struct Scanner {
    const Text *text;
    const char *next;
    uint32_t line;
} Scanner;

/* Returns one of lemon's WORD_ numbers, or WORD_END at the end of the text. */
UNWINDS int scan_word(Scanner *scanner, Word *word);
/* Skips to the next line that starts with a letter, or to the end. */
void scan_to_unindented_word(Scanner *scanner);
bool is_identifier(Attr string);

/* The tree. A node's `word` is its name, keyword or operator, and is where errors about it point.
 * A field with a plural name is a list, linked by `next`. A part that is left out is NULL. */

#define for_each_node(node, first)                                                                 \
    for (const __typeof__(*(first)) *node = (first); node; node = node->next)
#define node_text(node) ((node)->word.spelling)
#define node_fail(node, ...) word_fail((node)->word, __VA_ARGS__)

/* Beside each kind: the member of the union that it uses. */
typedef enum __attribute__((packed)) {
    AST_NAME,
    AST_INTEGER,
    AST_FLOAT,
    AST_STRING,        /* spelt with its quotes */
    AST_LITERAL,       /* MLIR text, spelt with its backquotes */
    AST_LIST,          /* items */
    AST_ROW,           /* items: `(a, b)` in a rule's `for` */
    AST_NOT,           /* operand */
    AST_NEGATE,        /* operand */
    AST_COMPLEMENT,    /* operand */
    AST_BINARY,        /* binary */
    AST_IS,            /* binary, with a constraint on the right */
    AST_CHOICE,        /* parts: `test ? then : else` */
    AST_SLICE,         /* parts: `list[from:to]` */
    AST_MEMBER,        /* member */
    AST_CALL,          /* call */
    AST_LOOP,          /* loop */
    AST_COMPREHENSION, /* guarded */
    AST_EFFECT,        /* guarded, with no loop */
    AST_RECORD,        /* items, which are entries */
    AST_ENTRY,         /* operand: `word = operand`; `is_marked` with `?` */
    AST_SPREAD,        /* operand: `..operand` among entries */
    AST_LAMBDA,        /* binary: `|left| right` */
    AST_BLOCK,         /* items: expressions and the next two */
    AST_LET,           /* operand: `let word = operand` */
    AST_LABEL,         /* call: `^name(arguments):`, which are parameters */
    AST_TARGET,        /* call: the same without the colon */
    AST_REGION,        /* binary: `^(left) right`, which are parameters and a block */
    AST_PARAMETER,     /* binary: `left: right`; `is_marked` with `*` */
    AST_MAKE,          /* parts: `call {entries} -> type` */
    /* The rest can only be constraints. */
    AST_ALTERNATIVES, /* items: `A | B` */
    AST_INSTANCE,     /* call: `Name` or `Name<arguments>` */
    AST_ATTR_NAME,    /* operand: `#name` */
} AstKind;

/* A name, an expression or a constraint. */
typedef struct AstExpr {
    AstKind kind;
    bool is_marked; /* of a name: it is the value of an entry that has no `=` */
    uint16_t depth;
    ExprKind operation; /* of an AST_BINARY */
    Word word;
    struct AstExpr *next;
    union {
        struct AstExpr *parts[3]; /* of any kind, in the order of the text */
        struct AstExpr *operand, *items;
        struct {
            struct AstExpr *left, *right;
        } binary;
        struct {
            struct AstExpr *owner, *name;
        } member;
        struct {
            struct AstExpr *name, *arguments;
        } call;
        struct {
            struct AstExpr *names, *over; /* `over` is a list of rows in a rule's `for` */
        } loop;
        struct {
            struct AstExpr *value, *loop, *guard;
        } guarded;
    };
} AstExpr;

size_t node_count(const AstExpr *first);
/* A copy, in which the parts of a name such as `a.b.c` are members. */
AstExpr *name_as_path(Arena *arena, const AstExpr *name);

/* Many things may be written with or without arguments. These two read both forms. */
static inline const AstExpr *name_of(const AstExpr *node)
{
    return node->kind == AST_CALL || node->kind == AST_INSTANCE ? node->call.name : node;
}

static inline const AstExpr *arguments_of(const AstExpr *node)
{
    return name_of(node) != node ? node->call.arguments : NULL;
}

/* `name*: constraint = value`. Also a case of an enum. */
typedef struct AstField {
    Word word;
    struct AstField *next;
    Arity arity;
    bool is_expected; /* it has the mark `!` */
    AstExpr *constraint, *value;
} AstField;

typedef struct AstSlotGroup {
    SlotKind kind;
    AstField *slots;
    struct AstSlotGroup *next;
} AstSlotGroup;

/* `"text" "more" at place` */
typedef struct AstMessage {
    AstExpr *strings, *place;
} AstMessage;

/* Beside each kind: the fields that it uses. */
typedef enum {
    STMT_SLOTS,            /* group */
    STMT_LET,              /* let */
    STMT_TRAITS,           /* items */
    STMT_EFFECTS,          /* items */
    STMT_FORMAT,           /* items, which are strings */
    STMT_INFER,            /* name = value, message */
    STMT_INFER_COMPATIBLE, /* items, the word `compatible` or `hint`; name = value */
    STMT_NAME_HINT,        /* name = value */
    STMT_ALIAS,            /* name */
    STMT_VERIFY,           /* options, name */
    STMT_REQUIRE,          /* options, value, message, note, loop */
} StatementKind;

enum { OPTION_PLAIN = 1, OPTION_EARLY = 2, OPTION_LATE = 4, OPTION_SYMBOLS = 8, OPTION_TYPES = 16 };

typedef struct AstStatement {
    StatementKind kind;
    unsigned options;
    Word word;
    struct AstStatement *next;
    AstSlotGroup *group;
    struct AstDeclaration *let;
    AstExpr *items, *name, *value, *loop;
    AstMessage message, note;
} AstStatement;

/* Beside each kind: the fields that it uses besides `names`. */
typedef enum {
    DECL_DIALECT = 1, /* body */
    DECL_EXTEND,      /* body */
    DECL_EXTEND_OP,   /* body */
    DECL_INCLUDE,
    DECL_OP,         /* signature, bases, body */
    DECL_TYPE,       /* signature, bases, body */
    DECL_ATTR,       /* signature, bases, body */
    DECL_CLASS,      /* parameters, signature, bases, body */
    DECL_ENUM,       /* constraint, which is the storage type; cases, summary */
    DECL_FLAGS,      /* the same, and separator */
    DECL_CONSTRAINT, /* parameters, constraint, value, which is the `where` test; summary */
    DECL_LET,        /* is_function, parameters, value */
    DECL_MEANING,    /* value */
    DECL_TRAIT,      /* cases, which are its parameters; body */
    /* These are in the order of EncodingKind. Each has cases, which are its fields; value. */
    DECL_ATTR_ENCODING,
    DECL_TYPE_ENCODING,
    DECL_OP_ENCODING,
} DeclarationKind;

typedef struct AstDeclaration {
    DeclarationKind kind;
    bool is_function; /* it has a parameter list, which may be empty */
    bool is_optional; /* `include?` */
    Word word;
    struct AstDeclaration *next;
    AstExpr *names, *parameters, *bases;
    AstSlotGroup *signature;
    AstStatement *body;
    AstField *cases;
    AstExpr *constraint, *value, *summary, *separator;
} AstDeclaration;

/* `*` after a term, or `[index]`. */
typedef struct AstSuffix {
    Word word;
    AstExpr *index;
} AstSuffix;

/* A pattern or a result of a rule: `label @ head(operands) {entries} suffix : type`. */
typedef struct AstTerm {
    enum {
        HEAD_NAME,  /* an op or a variable; only this kind has operands and entries */
        HEAD_CONST, /* `const(head)` */
        HEAD_EXPR,  /* `(head)`, or a block */
    } kind;
    bool has_parentheses; /* around its operands */
    uint16_t depth;
    const Word *core, *whole; /* for errors about it without and with its label and suffix */
    struct AstTerm *next, *operands;
    AstExpr *entries, *label, *head, *type;
    AstSuffix *suffix;
} AstTerm;

/* `if value`, or `let word = value`. */
typedef struct AstClause {
    Word word;
    struct AstClause *next;
    bool is_let;
    AstExpr *value;
} AstClause;

/* `words: patterns clauses => results families;` */
typedef struct AstRule {
    Word word;      /* its name */
    AstExpr *words; /* modifiers such as `fold`, and then its name */
    AstTerm *patterns, *results;
    AstClause *clauses;
    AstExpr *families; /* an AST_LOOP for each `for` */
} AstRule;

/* `word items if value;`, or `word "items" = value "summary";` */
typedef struct AstPassStatement {
    Word word;
    struct AstPassStatement *next;
    AstExpr *items, *value, *summary;
    bool assigns;
} AstPassStatement;

typedef struct AstPass {
    Word word; /* its name */
    AstExpr *summary;
    AstPassStatement *statements;
    AstExpr *words; /* before `pass` */
} AstPass;

/* `type word: constraint if guard => value;` */
typedef struct AstTypeRule {
    Word word;
    AstExpr *constraint, *guard, *value;
} AstTypeRule;

/* One thing in a rule file. One field is set. */
typedef struct AstRuleItem {
    AstRule *rule;
    AstDeclaration *helper; /* a `let` or a `constraint` */
    AstPass *pass;
    AstTypeRule *type;
    AstExpr *include;
    struct AstRuleItem *next;
} AstRuleItem;

/* The parser. Trees live in `ctx->lasting`. */

UNWINDS const AstDeclaration *parse_declarations(Word span);
UNWINDS const AstRuleItem *parse_rule_items(Word span);
/* The expression at the start of `span`, up to a `}`. `*end` is set to just after that. */
UNWINDS const AstExpr *parse_embedded_expr(Word span, const char **end);

/* What grammar.y hands back to ast.c. */
typedef struct ParseResult {
    const AstDeclaration *declarations;
    const AstRuleItem *rule_items;
    const AstExpr *expr;
    bool failed, too_deep;
} ParseResult;

#endif
