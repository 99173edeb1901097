/* entries.c: the entries of a dlti attribute, each `key = value` or a whole #dlti.dl_entry. */
#include "dialects/common/directive.h"

static Attr parse_entry(Parser *p)
{
    if (!parser_at_type(p) && !parser_at(p, TOKEN_STRING))
        return parse_attr(p);
    Attr parameters[2] = {parser_at_type(p) ? parse_type(p) : parse_string(p)};
    parser_expect(p, TOKEN_EQUAL);
    parameters[1] = parse_attr(p);
    Dialect *dlti = dialect_named(p->ctx, str("dlti"));
    return attr_declared(p->ctx, dialect_term(p->ctx, dlti, str("dl_entry"), false), parameters);
}

static void parse_entries(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    AttrVec entries = {0};
    if (!parser_at(p, TOKEN_GREATER))
        do
            vec_push(p->scratch, &entries, parse_entry(p));
        while (parser_accept(p, TOKEN_COMMA));
    arguments[0]->attr = attr_array(p->ctx, attrs_of(&entries));
}

static void print_all_entries(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Attrs entries = term_children(arguments[0].attr);
    for (size_t i = 0; i < entries.count; i++) {
        print_comma(p, i);
        print_attr(p, entries.items[i]->children[0]);
        print_text(p, " = ");
        print_attr(p, entries.items[i]->children[1]);
    }
}

const Hook dlti_hooks[] = {
    {"dlti.Entries", TAKES(ARG_PROPERTY), .parse = parse_entries, .print = print_all_entries},
    {0},
};
