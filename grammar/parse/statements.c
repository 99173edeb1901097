/* statements.c: read runs of ops without the grammar's rules for statements.
 *
 * Nearly all ops start in one of two ways, with a name or with `%result = `. Matching that takes a
 * fraction of the time of pushing its tokens, and an op from a template needs no token at all.
 *
 * An OpGap and a PendingOp are filled in place. A copy would read several fresh stores at once, and
 * so wait until the op that has just been made is in the processor's cache. */
#include "grammar/parse/reader.h"

/* The text between two ops in its usual spelling: maybe `loc(#alias)`, maybe `%result = `. */
typedef struct OpGap {
    Str loc, result;
    const char *next_name;
} OpGap;

/* Sets the gap's `result` and `next_name`. False for any other text, or that of another thread. */
static inline bool match_op_start(const Reader *r, const char *start, OpGap *gap)
{
    if (start >= r->stop)
        return false;
    const char *end = match_definition(start);
    gap->result = str_between(start, end ? end : start);
    gap->next_name = end ? end + strlen(" = ") : start;
    if (!end && *start == 'l' && strncmp(start, "loc", strlen("loc")) == 0)
        return false;
    return is_letter(*gap->next_name) || *gap->next_name == '"';
}

static inline bool match_gap(const Reader *r, const char *at, OpGap *gap)
{
    const char *loc_end = *at == 'l' ? match_loc_alias(at) : NULL;
    gap->loc = str_between(at, loc_end ? loc_end : at);
    return match_op_start(r, loc_end ? skip_blanks(r, loc_end) : at, gap);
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

static inline void op_from_tokens(Reader *r, const char *name, PendingOp *pending)
{
    if (r->token.text.data != name || r->bad_token.start)
        parser_seek(&r->parser, name);
    pending->op = *name == '"' ? read_generic_op(r) : read_custom_op(r);
    pending->end = r->consumed;
    pending->next_token = r->token.text.data;
}

/* The name of an op with one result is given to it directly. Other cases may be mistakes, and are
 * left to finish_op. */
static inline void read_pending(Reader *r, const char *name, Str result, PendingOp *pending)
{
    const struct Template *template = find_template(r, name);
    if (template)
        op_from_template(r, template, pending);
    else
        op_from_tokens(r, name, pending);
    bool has_one_result = pending->op->result_count == 1;
    pending->only_result = (Str){result.data, has_one_result ? result.size : 0};
    if (!has_one_result && result.size)
        name_results(r, result, NULL);
}

/* Finishes `pending` and the ops after it, but for the last, which it leaves there. */
static inline void read_on(Reader *r, PendingOp *pending)
{
    for (OpGap gap; match_gap(r, pending->next_token, &gap);) {
        if (CHECKED)
            recheck_gap(r, pending, gap);
        finish_pending(r, pending,
                       gap.loc.size ? location_alias(r, alias_in_loc(gap.loc)) : (WrittenLoc){0});
        read_pending(r, gap.next_name, gap.result, pending);
    }
    if (pending->end != r->consumed)
        parser_seek(&r->parser, pending->end);
}

/* An op of unknown syntax needs the names of its results before it is read. */
static bool may_read_runs(const Reader *r)
{
    return !r->options.allow_unknown_syntax;
}

Op *read_op_run(Reader *r)
{
    PendingOp pending;
    read_pending(r, r->token.text.data, (Str){0}, &pending);
    if (may_read_runs(r))
        read_on(r, &pending);
    if (pending.only_result.size)
        name_results(r, pending.only_result, NULL);
    return pending.op;
}

/* A region can be cut only at an op that the grammar has begun. */
void read_statements(Reader *r)
{
    OpGap gap;
    if (!match_op_start(r, r->token.text.data, &gap) || !may_read_runs(r) || r->scope->may_cut) {
        read_phrase(r, TOKEN_WANT_STATEMENT);
        return;
    }
    PendingOp last;
    read_pending(r, gap.next_name, gap.result, &last);
    read_on(r, &last);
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
