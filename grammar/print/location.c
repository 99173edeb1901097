/* location.c: locations, in the form that is read back or in the pretty form that is not. */
#include "grammar/print/state.h"

static void spell_bare(Printer *p, Attr location);

static bool is_pretty(const Printer *p)
{
    return p->options.pretty_debug_info;
}

void print_inner_location(Printer *p, Attr location)
{
    if (!(is_pretty(p) ? print_any_alias(p, location) : print_alias(p, location)))
        spell_bare(p, location);
}

static void print_after_colon(Printer *p, uint32_t number)
{
    put_char(p->out, ':');
    put_unsigned(p->out, number);
}

static bool is_position(Attr location)
{
    return loc_is_position(loc_of_attr(location));
}

static void spell_bare_position(Printer *p, Position at)
{
    if (is_pretty(p))
        put_str(p->out, attr_str(at.file));
    else
        print_stored(p, at.file);
    print_after_colon(p, at.line);
    print_after_colon(p, at.column);
}

static void spell_file(Printer *p, Attr location)
{
    FileRange range = location_range(location);
    spell_bare_position(p, (Position){location->children[0], range.line, range.column});
    if (is_position(location))
        return;
    print_text(p, " to ");
    if (range.end_line != range.line)
        put_unsigned(p->out, range.end_line);
    print_after_colon(p, range.end_column);
}

static void spell_name(Printer *p, Attr location)
{
    print_quoted(p, attr_str(location->children[0]));
    if (location->children[1]->kind == LOC_UNKNOWN)
        return;
    put_char(p->out, '(');
    print_inner_location(p, location->children[1]);
    put_char(p->out, ')');
}

static void spell_call_site(Printer *p, Attr location)
{
    Attr callee = location->children[0], caller = location->children[1];
    if (!is_pretty(p))
        print_text(p, "callsite(");
    print_inner_location(p, callee);
    if (is_pretty(p) && !(callee->kind == LOC_NAME && is_position(caller)))
        put_char(p->out, '\n');
    print_text(p, " at ");
    print_inner_location(p, caller);
    if (!is_pretty(p))
        put_char(p->out, ')');
}

static void spell_fused(Printer *p, Attr location)
{
    if (!is_pretty(p))
        print_text(p, "fused");
    if (location->children[0]) {
        put_char(p->out, '<');
        print_attr(p, location->children[0]);
        put_char(p->out, '>');
    }
    put_char(p->out, '[');
    for (size_t i = 1; i < location->count; i++) {
        print_comma(p, i - 1);
        print_inner_location(p, location->children[i]);
    }
    put_char(p->out, ']');
}

static void spell_bare(Printer *p, Attr location)
{
    if (location->kind == LOC_FILE)
        spell_file(p, location);
    else if (location->kind == LOC_NAME)
        spell_name(p, location);
    else if (location->kind == LOC_CALL_SITE)
        spell_call_site(p, location);
    else if (location->kind == LOC_FUSED)
        spell_fused(p, location);
    else
        print_text(p, is_pretty(p) ? "[unknown]" : "unknown");
}

void spell_location(Printer *p, Attr location)
{
    if (!is_pretty(p))
        print_text(p, "loc(");
    spell_bare(p, location);
    if (!is_pretty(p))
        put_char(p->out, ')');
}

void spell_position(Printer *p, Position at)
{
    print_text(p, is_pretty(p) ? "" : "loc(");
    spell_bare_position(p, at);
    print_text(p, is_pretty(p) ? "" : ")");
}

void print_argument_location(Printer *p, Loc loc)
{
    if (!p->options.debug_info)
        return;
    put_char(p->out, ' ');
    Position at;
    if (loc_is_packed(loc) && loc_find_position(p->ctx, loc, &at))
        spell_position(p, at);
    else
        spell_term(p, loc_attr(p->ctx, loc), TYPE_ALWAYS);
}

void print_op_location(Printer *p, Loc loc)
{
    if (!p->options.debug_info)
        return;
    if (!state_of(p)->aliases || is_pretty(p)) {
        print_argument_location(p, loc);
        return;
    }
    print_text(p, " loc(");
    if (!print_location_alias(p, loc))
        spell_bare(p, loc_attr(p->ctx, loc));
    put_char(p->out, ')');
}
