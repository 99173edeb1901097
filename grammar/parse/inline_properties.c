/* inline_properties.c: read the properties that MLIR, after release 22, no longer puts in an op's
 * `attr-dict`.
 *
 * It writes them just before that, in a spelling that differs from op to op. Each spelling is read
 * for every op, and they print in the dictionary as release 22 has them:
 *
 *     alignment = 64    offsets = [0], sizes = [2]    alignment(16)    fastmath<fast>
 *     <alignment = 4, nontemporal> */
#include "grammar/format/format.h"
#include "grammar/parse/custom.h"

/* The property that the next word names, if the format has no place for it. */
static const Slot *property_at(const Parser *p, const Draft *draft)
{
    if (!parser_at_any_keyword(p))
        return NULL;
    for_each_item(slot, &draft->layout->of[SLOT_PROPERTY])
        if (str_equal(p->token.text, attr_str(slot->name)))
            return format_shows(draft->def->format, slot) ? NULL : slot;
    return NULL;
}

/* A bare list would take the comma before the next property. */
static Attr read_value(Parser *p, const Draft *draft, const Slot *slot)
{
    bool is_short = slot_form(slot) != FORM_LIST && at_form(p, slot->constraint);
    return is_short ? parse_in_form(p, draft, slot) : parse_attr(p);
}

/* False, with nothing consumed, if no property is next. */
static bool read_clause(Parser *p, Draft *draft, bool is_bracketed)
{
    const char *position = parser_position(p);
    const Slot *slot = property_at(p, draft);
    if (!slot)
        return false;
    Attr value = NULL;
    parser_advance(p);
    if (parser_accept(p, TOKEN_EQUAL) ||
        (parser_at(p, TOKEN_LESS) && slot_form(slot) == FORM_DECLARED)) {
        value = read_value(p, draft, slot);
    } else if (parser_accept(p, TOKEN_LPAREN)) {
        value = read_value(p, draft, slot);
        parser_expect(p, TOKEN_RPAREN);
    } else if (is_bracketed) {
        value = common(p->ctx)->unit;
    } else {
        parser_seek(p, position);
        return false;
    }
    if (draft->fields[slot->number].attr)
        parser_fail(p, position, "'%s' is given twice", slot->name->data);
    draft->fields[slot->number].attr = value;
    return true;
}

static bool read_clauses(Parser *p, Draft *draft, bool is_bracketed)
{
    if (!read_clause(p, draft, is_bracketed))
        return false;
    for (;;) {
        const char *position = parser_position(p);
        bool has_comma = parser_accept(p, TOKEN_COMMA);
        if (read_clause(p, draft, is_bracketed))
            continue;
        if (has_comma)
            parser_seek(p, position);
        return true;
    }
}

void read_inline_properties(Parser *p, Draft *draft)
{
    const char *position = parser_position(p);
    if (!parser_accept(p, TOKEN_LESS))
        read_clauses(p, draft, false);
    else if (read_clauses(p, draft, true))
        parser_expect(p, TOKEN_GREATER);
    else
        parser_seek(p, position);
}
