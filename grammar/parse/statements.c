/* statements.c: read runs of ops without the grammar's rules for statements.
 *
 * Nearly all ops start in one of two ways, with a name or with `%result = `. Matching that takes a
 * fraction of the time of pushing its tokens, and an op from a template needs no token at all. */
#include "grammar/parse/reader.h"

/* The text between two ops in its usual spelling: maybe `loc(#alias)`, maybe `%result = `. */
typedef struct OpGap {
    Str loc, result;
    const char *next_name; /* NULL if the text is anything else, or belongs to another thread */
} OpGap;

static inline OpGap match_op_start(const Reader *r, const char *start)
{
    if (start >= r->stop)
        return (OpGap){0};
    const char *end = match_definition(start);
    if (end)
        return (OpGap){.result = str_between(start, end), end + strlen(" = ")};
    bool is_name = *start == '"' || (is_letter(*start) &&
                                     (*start != 'l' || strncmp(start, "loc", strlen("loc")) != 0));
    return (OpGap){.next_name = is_name ? start : NULL};
}

static inline OpGap match_gap(const Reader *r, const char *at)
{
    const char *loc_end = *at == 'l' ? match_loc_alias(at) : NULL;
    OpGap gap = match_op_start(r, loc_end ? skip_blanks(r, loc_end) : at);
    gap.loc = str_between(at, loc_end ? loc_end : at);
    return gap;
}

/* The lexer must find the same tokens. It runs on a copy, so that the parser stays where it is. */
static void recheck_gap(const Reader *r, const PendingOp *pending, OpGap gap)
{
    Reader copy = *r;
    Parser *p = &copy.parser;
    parser_seek(p, pending->end);
    assert(parser_position(p) == pending->next_token);
    if (gap.loc.size)
        parser_seek(p, gap.loc.data + gap.loc.size);
    if (!gap.result.size) {
        assert(parser_position(p) == gap.next_name);
        return;
    }
    assert(parser_at(p, TOKEN_VALUE) && str_equal(p->token.text, gap.result));
    parser_advance(p);
    assert(parser_at(p, TOKEN_EQUAL) && token_end(&copy) + strlen(" ") == gap.next_name);
}

static inline void finish_pending(Reader *r, const PendingOp *pending, WrittenLoc loc)
{
    parser_locate_op(&r->parser, pending->op, loc);
    if (!pending->only_result.size) {
        finish_op(r, pending->op);
        return;
    }
    op_insert(pending->op, current_block(r), NULL);
    define_values(r, pending->only_result, op_result(pending->op, 0), 1);
    arena_reset(r->scratch);
}

static inline PendingOp pending_from_tokens(Reader *r, const char *name)
{
    if (r->token.text.data != name || r->bad_token.start)
        parser_seek(&r->parser, name);
    Op *op = *name == '"' ? read_generic_op(r) : read_custom_op(r);
    return (PendingOp){op, .end = r->consumed, .next_token = r->token.text.data};
}

/* The name of an op with one result is given to it directly. Other cases may be mistakes, and are
 * left to finish_op. */
static inline PendingOp read_pending(Reader *r, OpGap gap)
{
    const struct Template *template = find_template(r, gap.next_name);
    PendingOp pending =
        template ? op_from_template(r, template) : pending_from_tokens(r, gap.next_name);
    if (pending.op->result_count == 1)
        pending.only_result = gap.result;
    else if (gap.result.size)
        name_results(r, gap.result, NULL);
    return pending;
}

static inline bool has_op_name(OpGap gap)
{
    return gap.next_name && (is_letter(*gap.next_name) || *gap.next_name == '"');
}

/* Finishes `pending` and the ops after it, but for the last, which it returns. */
static inline PendingOp read_on(Reader *r, PendingOp pending)
{
    for (OpGap gap; has_op_name(gap = match_gap(r, pending.next_token));) {
        if (CHECKED)
            recheck_gap(r, &pending, gap);
        finish_pending(r, &pending,
                       gap.loc.size ? location_alias(r, alias_in_loc(gap.loc)) : (WrittenLoc){0});
        pending = read_pending(r, gap);
    }
    if (pending.end != r->consumed)
        parser_seek(&r->parser, pending.end);
    return pending;
}

/* An op of unknown syntax needs the names of its results before it is read. */
static bool may_read_runs(const Reader *r)
{
    return !r->options.allow_unknown_syntax;
}

Op *read_op_run(Reader *r)
{
    PendingOp pending = read_pending(r, (OpGap){.next_name = r->token.text.data});
    if (may_read_runs(r))
        pending = read_on(r, pending);
    if (pending.only_result.size)
        name_results(r, pending.only_result, NULL);
    return pending.op;
}

/* A region can be cut only at an op that the grammar has begun. */
void read_statements(Reader *r)
{
    OpGap gap = match_op_start(r, r->token.text.data);
    if (!has_op_name(gap) || !may_read_runs(r) || r->scope->may_cut) {
        read_phrase(r, TOKEN_WANT_STATEMENT);
        return;
    }
    PendingOp last = read_on(r, read_pending(r, gap));
    finish_pending(r, &last, parse_optional_loc(&r->parser));
}

/* As in MLIR, a mistake inside a region is not blamed on the custom op around it. */
Region *parse_region(Parser *p, const ParameterVec *entry)
{
    Reader *r = reader_of(p);
    if (!parser_accept(p, TOKEN_LBRACE))
        fail_no_region(r, parser_position(p));
    const OpDef *custom_op = r->custom_op;
    r->custom_op = NULL;
    open_region(r, entry);
    while (!parser_accept(p, TOKEN_RBRACE))
        read_statements(r);
    r->custom_op = custom_op;
    return close_region(r);
}
