/* memory.c: the strides of memrefs, and the syntax of prefetches. */
#include "dialects/common/directive.h"
#include "ir/terms/strides.h"

static Datum strides_of(Eval *eval, const Datum *arguments)
{
    Strides layout;
    if (!memref_strides(eval->arena, datum_type(arguments[0]), &layout))
        return datum_attr(NULL);
    return datum_ints(eval, layout.strides);
}

static Datum offset_of(Eval *eval, const Datum *arguments)
{
    Strides layout;
    bool strided = memref_strides(eval->arena, datum_type(arguments[0]), &layout);
    return strided ? datum_int(layout.offset) : datum_attr(NULL);
}

/* custom<Prefetch>($isWrite, $localityHint, $isDataCache): `read, locality<3>, data` */

static void parse_prefetch(Parser *p, Draft *draft, Field *const *fields)
{
    Str access = parse_keyword(p);
    parser_expect(p, TOKEN_COMMA);
    parser_expect_keyword(p, "locality");
    parser_expect(p, TOKEN_LESS);
    fields[1]->attr = parse_in_form(p, draft, fields[1]->slot);
    parser_expect(p, TOKEN_GREATER);
    parser_expect(p, TOKEN_COMMA);
    Str cache = parse_keyword(p);
    if (!str_is(access, "read") && !str_is(access, "write"))
        parser_fail(p, draft->position, "rw specifier has to be 'read' or 'write'");
    if (!str_is(cache, "data") && !str_is(cache, "instr"))
        parser_fail(p, draft->position, "cache type has to be 'data' or 'instr'");
    fields[0]->attr = attr_bool(p->ctx, str_is(access, "write"));
    fields[2]->attr = attr_bool(p->ctx, str_is(cache, "data"));
}

static void print_prefetch(Printer *p, const Op *op, const Part *parts)
{
    print_text(p, attr_is_true(parts[0].attr) ? "write, locality<" : "read, locality<");
    print_in_form(p, op, parts[1].slot, parts[1].attr);
    print_text(p, attr_is_true(parts[2].attr) ? ">, data" : ">, instr");
}

const Hook memory_hooks[] = {
    {"strides", TAKES(ARG_ANY), .function = strides_of},
    {"offset", TAKES(ARG_ANY), .function = offset_of},
    {"Prefetch", TAKES(ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY), .parse = parse_prefetch,
     .print = print_prefetch},
    {0},
};
