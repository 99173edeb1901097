/* reader.h: the state of one parse, and the C behind the actions of mlir.y.
 *
 * All of it lives in scratch arenas, so a parse may start inside another and leaves nothing
 * behind but IR and interned terms. */
#ifndef PITH_GRAMMAR_PARSE_READER_H
#define PITH_GRAMMAR_PARSE_READER_H

#include "grammar/parse/names.h"
#include "grammar/parse/parser.h"
#include "ir/terms/elements.h"

/* A value on the grammar's stack: a token, or a phrase with the place where it starts. */
typedef struct Lexeme {
    const char *start;
    union {
        const char *end;
        Attr term;
        Op *op;
        const struct Shape *shape;
    };
} Lexeme;

static inline Str lexeme_text(Lexeme token)
{
    return str_between(token.start, token.end);
}

/* An attribute whose meaning depends on the type that may follow it. */
typedef struct Literal {
    enum {
        LITERAL_NUMBER,
        LITERAL_NEGATIVE,
        LITERAL_STRING,
        LITERAL_DENSE,
        LITERAL_SPARSE,
        LITERAL_RESOURCE,
    } kind;
    const char *start;
    Str text;
} Literal;

/* `(inputs) -> results`. That of a generic op need not be interned as a function type. */
typedef struct TypeSignature {
    const char *start;
    Types inputs, results;
} TypeSignature;

typedef struct Shape {
    IntVec sizes;
    Vec(bool) scalable; /* of a vector only */
    bool unranked;
} Shape;

typedef struct DictionaryEntry {
    NamedAttr named;
    const char *position;
} DictionaryEntry;
typedef Vec(DictionaryEntry) DictionaryEntryVec;

/* A use of a value that comes before its definition. */
typedef struct ForwardRef {
    Argument placeholder;
    const Name *name;
    struct ForwardRef *next; /* of the same name */
    Value *earlier;          /* its definition, if that comes before the chunk of the use */
    const char *position;
    uint32_t result;
    bool resolved;
} ForwardRef;

typedef struct Shadow Shadow;
typedef struct Tentative Tentative;

/* The names that the regions of one op of unknown syntax may have as arguments. */
typedef struct Shadows {
    Vec(Shadow *) all;
    Map names;
} Shadows;

/* What a label meant before a region used it. */
typedef struct HiddenLabel {
    Name *name;
    Name outer;
} HiddenLabel;

typedef struct DeferredLoc {
    Loc *target;
    Name *alias; /* NULL if the target has since been given another location */
} DeferredLoc;

/* The uses of location aliases that were not yet defined when one reader met them. */
typedef struct DeferredLocs {
    NameTable aliases;
    Vec(DeferredLoc) locs;
    const Name *unusable; /* the first alias that is never defined, or is no location */
} DeferredLocs;

typedef struct ResultName {
    Str text;
    uint64_t count;
} ResultName;

/* The parts of the op being read. */
typedef struct OpParts {
    Vec(ResultName) results;
    const OpDef *def;
    const char *start;
    Loc loc;
    ValueNameVec operands;
    BlockVec successors;
    RegionVec regions;
} OpParts;

/* An op that has been made, but is not yet located, named or in its block. */
typedef struct PendingOp {
    Op *op;
    Str only_result; /* its name, if that has not been put in `r->op` */
    const char *end, *next_token;
} PendingOp;

/* A region being read, and the state to restore at its end. */
typedef struct RegionScope {
    struct RegionScope *outer;
    Region *region;
    const char *start;
    bool has_parameters, has_named_entry;
    bool may_cut; /* until read_in_parallel has been tried at its first op */
    uint32_t outer_value_count, outer_label_count;
    Arena *outer_scratch;
    OpParts outer_op;
} RegionScope;

/* The affine map, set or expression being read. */
typedef struct AffineScope {
    const char *start;
    uint64_t number; /* counts up from 1 */
    uint32_t dim_count, symbol_count;
    uint32_t open_negations;
    ValueNameVec *dims, *symbols; /* set if values stand for them */
    Map called_symbols;           /* dimensions that have also been written as `symbol(...)` */
    AttrVec constraints;
    Vec(bool) equalities;
} AffineScope;

typedef struct Spelling {
    const char *text;
    uint32_t size;
    uint16_t tag;      /* more bits of its hash, so that other text is seldom compared */
    bool is_bracketed; /* it ends in a closing bracket, so nothing after it can extend it */
    uint8_t last_miss; /* see has_missed_before */
    Attr term;
} Spelling;

typedef struct CachedOpName {
    Str text; /* with its quotes, if it has any */
    const OpDef *def;
    Attr default_dialect;
    bool is_full; /* so the default dialect does not matter */
} CachedOpName;

typedef struct ResourceGroup {
    Attr name;
    AttrVec entries;
} ResourceGroup;

/* A phrase that the grammar may take as one token. */
typedef struct Shortcut {
    Attr term; /* from the spelling cache; NULL for any other phrase */
    const char *end;
} Shortcut;

/* What an action of the grammar asks of the driver. */
typedef enum {
    EVENT_NONE,
    EVENT_DONE,     /* the phrase that was wanted is in `result` */
    EVENT_SHORTCUT, /* the token was taken as a whole phrase */
    EVENT_OP,
    EVENT_ALIAS,
} Event;

/* The first members are those of Parser, so that directives see them and nothing else. */
typedef struct Reader {
    union {
        Parser parser;
        struct {
            Context *ctx;
            Arena *scratch;
            Token token;
        };
    };
    Arena *arena; /* lasts for the parse */
    Source source;
    ParseOptions options;

    /* Reading in parallel: see chunk.h */
    const struct Reader *main; /* NULL in the main reader */
    const char *stop;          /* an op that starts here or later may belong to another thread */
    bool may_cut;              /* whether regions may be cut into chunks */
    uint32_t cut_attempts;
    struct Chunk *alias_chunk;
    uint32_t alias_count_at_cut;
    bool has_missed_alias; /* a name in an opaque body was kept as text, as it was no alias */

    /* The lexer */
    const char *end;
    const char *consumed; /* the end of the token before `token` */
    TokenKind word;       /* the kind of `token` for the grammar, where each keyword has its own */
    struct {
        const char *start, *position, *message;
    } bad_token; /* the first text that is no token; reported only if the parse fails there */

    /* The driver */
    void *grammar;
    Event event;
    union {
        Attr term;
        Op *op;
        WrittenLoc loc;
    } result;
    const OpDef *custom_op; /* whose name goes before messages, or NULL */
    Attr default_dialect;   /* NULL for none */
    Type wanted_type;
    uint32_t symbol_depth; /* how many dialect types and attributes are being read */
    Str after_mnemonic;    /* the rest of the last of those that was started */
    Shortcut shortcut;
    const TypeSignature *cached_types; /* what the last such shortcut stands for */

    /* The caches */
    Spelling *spellings;
    CachedOpName *op_names;
    uint32_t spelling_mask, op_name_mask;
    struct TemplateCache *templates; /* NULL for a short input, or with unknown syntax */
    const char *last_uncacheable;    /* no text that includes this place may be cached */
    bool is_rechecking;              /* these two serve the checked build: see begin_recheck */
    void *spare_grammar;

    /* The line of the last position that was asked about */
    SourceFile file;
    const char *line_start, *line_end;
    uint32_t line;

    /* Scopes */
    RegionScope *scope;
    uint32_t region_depth;
    OpParts op;
    NameTable values, labels;
    Vec(Name *) defined_values;
    Vec(struct HiddenLabel) hidden_labels;
    Map forwards;
    Map assumed; /* where each name was last taken for an argument: see assume_argument */
    Vec(struct ForwardRef *) all_forwards;
    Map tentatives; /* the latest of each name: see verbatim_parameters.c */
    Vec(Tentative *) all_tentatives;

    /* The file */
    NameTable aliases, affine_names;
    DeferredLocs deferred;
    Vec(DeferredLocs) all_deferred; /* those of merged chunks, and at the end its own */
    Identities identities;
    AffineScope affine;
    Table affine_places;
    bool in_external_resources;
    Vec(ResourceGroup) external_resources;
} Reader;

static inline Reader *reader_of(Parser *p)
{
    return (Reader *)p;
}

static inline const char *token_end(const Reader *r)
{
    return r->token.text.data + r->token.text.size;
}

/* Whether `: ` comes just before, as it does before the type of an op. */
static inline bool follows_colon(const Reader *r, const char *position)
{
    return position - r->source.text.data >= 2 && position[-2] == ':' && position[-1] == ' ';
}

/* At an op's name: where the op starts, with the names of its results. */
static inline const char *op_text_start(const Reader *r)
{
    return r->op.results.count ? r->op.results.items[0].text.data : r->token.text.data;
}

/* The end of a line's text, or else the start of a ` loc(...)` there with no bracket inside. */
static inline const char *before_trailing_loc(const char *start, const char *end)
{
    const char *open = end[-1] == ')' ? memrchr(start, '(', (size_t)(end - start)) : NULL;
    return open && open - start > 4 && memcmp(open - 4, " loc", 4) == 0 ? open - 4 : end;
}

static inline const char *next_line(const char *at, const char *end)
{
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    return newline ? newline + 1 : end;
}

/* lexer.re. Makes the first token from `cursor` on the next one. */
void lex(Reader *r, const char *cursor);
/* Past blanks and comments. */
const char *skip_blanks(const Reader *r, const char *cursor);

/* The end of `loc(#alias)`, spelt with no blanks; or NULL. */
const char *match_loc_alias(const char *cursor);
/* Likewise for `:line:column`, if the numbers are short. */
const char *match_point(const char *cursor);

/* These return the end of a bare name, of a use of a value, and of the name in `%name = `. */
const char *match_word(const char *cursor);
const char *match_use(const char *cursor, ValueName *use);
const char *match_definition(const char *cursor);

static inline Str alias_in_loc(Str loc)
{
    return str_between(loc.data + strlen("loc("), loc.data + loc.size - strlen(")"));
}

static inline void advance(Reader *r)
{
    r->consumed = token_end(r);
    lex(r, r->consumed);
}

/* mlir.y */
void *grammar_open(Reader *r);
/* For a reader that stays after it has read its text, since the grammar's stack is large. */
void grammar_close(Reader *r);
void mlir_grammar(void *grammar, TokenKind kind, Lexeme lexeme);

/* driver.c. Reads the phrase that `want` names into `r->result`. */
void read_phrase(Reader *r, TokenKind want);
/* From the op's name up to its location. The op is in no block yet. */
Op *read_generic_op(Reader *r);
/* Between these two, the checked build reads the text of a cache hit again from `start`, without
 * the spelling cache. The parser stays where that reading ends. */
void begin_recheck(Reader *r, const char *start);
void end_recheck(Reader *r);

/* source.c */
void open_reader(Reader *r, Context *ctx, Source source, const ParseOptions *options);

/* chunk.c */
bool may_read_in_parallel(const Reader *r);
/* At the name of a region's first op: true if that op and more have now been read. */
bool read_in_parallel(Reader *r);

/* trailing_aliases.c. At an alias's definition: true if that one and more have now been read. */
bool merge_alias_chunk(Reader *r);

/* position.c */
uint32_t count_lines(const char *at, const char *end);
void enter_line(Reader *r, const char *start, uint32_t number);
/* Positions are asked for nearly in order, so lines are counted from the last one. */
void move_to_line(Reader *r, const char *position);
Loc loc_at(Reader *r, const char *position);
_Noreturn void fail(Reader *r, const char *position, const char *format, ...) PRINTF_LIKE(3);
/* Reports at the end of what comes before `wrong`. */
_Noreturn void fail_before(Reader *r, const char *wrong, const char *format, ...) PRINTF_LIKE(3);
/* The error is `format`, at `position`. */
_Noreturn void fail_with_note(Reader *r, const char *note_position, const char *note,
                              const char *position, const char *format, ...) PRINTF_LIKE(5);
_Noreturn void fail_too_deep(Reader *r);

/* tokens.c */
/* False if a decimal or hexadecimal token does not fit. */
bool integer_value(Str token, uint64_t *value);
/* The text of a string token or of a bare name. It may be in the scratch arena. */
Str unquoted(Reader *r, Str token);
Attr name_attr(Reader *r, Str token);
Attr symbol_attr(Reader *r, Str token);
ValueName numbered_value(Reader *r, Str name, Str number);

/* names.c. Makes the entry if it is new. `text` must last for the parse. */
Name *name_entry(Reader *r, NameTable *names, Str text);
/* NULL if there is no entry. */
Name *find_name(const Reader *r, const NameTable *names, Str text);

/* cache.c. A hit lasts until the next insertion. */
void caches_open(Reader *r);
/* A power of two near `wanted`, so that a short input has little to clear. */
uint32_t cache_slots(size_t wanted, uint32_t most);
/* For a phrase that starts at `start` and ends in `closer`. It is cached just after it is read. */
const Spelling *lookup_bracketed(const Reader *r, const char *start, char closer);
void cache_bracketed(Reader *r, const char *start, char closer, Attr term);
/* For a phrase whose end is known. */
const Spelling *lookup_exact(const Reader *r, Str text);
void cache_exact(Reader *r, Str text, Attr term);
/* Whether this text was also the last one asked about at its slot. */
bool has_missed_before(Reader *r, Str text);
/* For a function type that ends its line, apart from a location. */
const Spelling *lookup_signature(const Reader *r, const char *start);
/* For `(a, b) -> c`, spelt so, where each type is cached. Returns its end or NULL, and sets
 * `cached_types`. */
const char *lookup_types(Reader *r, const char *start);
/* For `name = value` in a dictionary. Its term is a dictionary of that entry alone. */
const Spelling *lookup_entry(const Reader *r, const char *start);
void cache_entry(Reader *r, DictionaryEntry entry);
/* For the checked build. It leaves the parser just past `text`. */
void recheck_spelling(Reader *r, Str text, Attr cached);

/* template.c */
void templates_open(Reader *r);
/* NULL if the line of the op whose name is at `start` has none. */
const struct Template *find_template(Reader *r, const char *start);
/* For the line that find_template has just found. The parser does not move. */
void op_from_template(Reader *r, const struct Template *template, PendingOp *pending);
/* For the op that has just been read up to its location, and whose name is at `start`. */
void cache_template(Reader *r, const Op *op, const char *start);

/* statements.c */
/* At an op's name: reads it, and the ops after it while they need nothing from the grammar. Returns
 * the last, which the grammar must locate and finish. All before it are finished. */
Op *read_op_run(Reader *r);
/* Reads a block's label, or at least one op. */
void read_statements(Reader *r);

/* scope.c */
/* NULL unless its definition has been read. */
Value *defined_value(Reader *r, ValueName use);
_Noreturn void fail_no_region(Reader *r, const char *position);
/* `entry` has the arguments that were written before the region, and may be NULL. */
void open_region(Reader *r, const ParameterVec *entry);
Region *close_region(Reader *r);
Block *current_block(Reader *r);
/* The label's entry, with a block of this region that is in no region until it is defined. */
Name *local_label(Reader *r, Str text);
/* The same, but a label that is new there stands for this block, unless that is NULL. */
Name *adopt_label(Reader *r, Str text, Block *block);
void define_block(Reader *r, Str label);
void define_argument(Reader *r, Str name, Type type, WrittenLoc loc);
void define_values(Reader *r, Str text, Value *first, uint32_t count);
void check_values_defined(Reader *r);
/* Whether the name is neither defined nor used yet, and has no `#number` here. */
bool may_be_new_name(const Name *name, ValueName use);
/* For a name before a region of an op of unknown syntax: true if it can only be an argument. */
bool assume_argument(Reader *r, ValueName use);

/* op.c */
void name_results(Reader *r, Str name, const Lexeme *count);
void begin_generic_op(Reader *r, Str name);
void add_successor(Reader *r, Str label, const char *list);
Op *make_generic_op(Reader *r, Attr properties, Attr attributes, const TypeSignature *type);
Op *create_with_regions(Reader *r, const OpSpec *spec, const RegionVec *regions);
/* `name` is a string token for a generic op, and a bare name for a custom one. */
const OpDef *find_op(Reader *r, Str name);
bool may_have_unknown_syntax(const OpDef *def);
Op *read_custom_op(Reader *r);
uint64_t named_result_count(const Reader *r);
/* Names the op's results and appends it to the block. NULL stands for ops that read_in_parallel
 * has put in place. */
void finish_op(Reader *r, Op *op);

/* type.c */
Type scalar_type(Reader *r, Str word);
/* From the `<` after `container` to the element type. */
const Shape *read_shape(Reader *r, TokenKind container);
Lexeme make_complex(Reader *r, const char *start, Lexeme element);
const TypeSignature *make_signature(Reader *r, const char *start, Types inputs, Types results);
const TypeSignature *signature_of(Reader *r, Lexeme type);
Lexeme make_function(Reader *r, const TypeSignature *signature);
void cache_if_repeated(Reader *r, const TypeSignature *signature);
Lexeme make_tensor(Reader *r, const char *start, const Shape *shape, Lexeme element, Attr encoding);
Lexeme make_vector(Reader *r, const char *start, const Shape *shape, Lexeme element);
Lexeme make_memref(Reader *r, const char *start, const Shape *shape, Lexeme element, Attrs rest);

/* attr.c. A literal's type may be NULL. */
Attr make_literal(Reader *r, const Literal *literal, Lexeme type);
DictionaryEntry make_entry(Reader *r, Str key, Attr value);
Attr make_dictionary(Reader *r, const char *start, const DictionaryEntryVec *entries);
int64_t stride_value(Reader *r, const char *start, Str token);
Attr make_distinct(Reader *r, Str id, const char *position, Attr referenced);

/* affine.c */
void begin_affine(Reader *r, const char *start);
void declare_affine_name(Reader *r, Str text, TermKind kind);
Attr affine_name(Reader *r, Str text);
Attr affine_value(Reader *r, ValueName name, TermKind kind);
Attr affine_literal(Reader *r, Str token);
Attr end_negation(Reader *r, Attr operand);
Attr affine_product(Reader *r, TermKind kind, Attr left, Lexeme sign, Attr right);
void add_constraint(Reader *r, Attr larger, Attr smaller, bool is_equality);
Attr make_affine_map(Reader *r, Attrs results);
Attr make_integer_set(Reader *r);
Attr affine_of_kind(Reader *r, Attr structure, TermKind kind);

/* location.c */
uint32_t position_number(Reader *r, Lexeme token, const char *what);
/* For what match_point has found. */
FileRange point_at(const char *colon);
Attr as_location(Reader *r, Attr attr);
WrittenLoc location_alias(Reader *r, Str name);
void resolve_deferred_locs(Reader *r);

/* dialect_term.c */
Name *new_alias(Reader *r, Str text);
void define_alias(Reader *r, Name *name, Attr term);
/* NULL if it is not defined yet. */
const Name *find_alias(const Reader *r, Str text);
Attr alias_value(Reader *r, Str text);
/* From `!dialect.name` or `#dialect.name`. An attribute with no `: type` takes `type`. */
Attr read_dialect_symbol(Reader *r, Type type);
/* Just after the `>` that matches the `<` at `start`, or likewise for another bracket. */
const char *skip_dialect_body(Reader *r, const char *start);
/* CRLF reads as LF does. */
Str without_carriage_returns(Arena *arena, Str text);

/* verbatim.c */
Op *read_verbatim_op(Reader *r, const OpDef *def);
/* The opaque term, with the aliases in its body resolved, as the printer may rename them. */
Attr with_holes_in_body(Reader *r, Attr opaque, Str body);

/* verbatim_shadows.c. `use` is that operand of an op of unknown syntax, and a region follows. */
void begin_shadow(Reader *r, Shadows *shadows, ValueName use, uint32_t operand);
/* After the op's last region: the names have their outer meaning again. */
void end_shadows(const Shadows *shadows);
/* Returns the lists that belong at the end of the op's text. */
Attr add_shadow_arguments(Reader *r, Op *op, const Shadows *shadows);

/* verbatim_parameters.c. A placeholder if the name means nothing yet, and is written like a
 * parameter here or earlier in the op; otherwise NULL. */
Value *tentative_operand(Reader *r, ValueName use, const char *op_start, bool is_parameter);
/* For a name that has just been defined. */
void resolve_tentatives(Reader *r, const Name *name);
/* Call it after check_values_defined. */
void finish_declarations(Reader *r);

/* resource.c */
Attr make_resource_elements(Reader *r, const Literal *literal, Lexeme type);
void open_resource_section(Reader *r, Str key);
void open_resource_group(Reader *r, Str key);
void add_resource(Reader *r, Str key, Str value);
Attr external_resources(Reader *r);

#endif
