/* cf_format.c: the targets of a switch, one a line: `default: ^a(%x : i32),` then `42: ^b`. */
#include "dialects/common/phrases.h"
#include "ir/terms/elements.h"

enum { FLAG, DEFAULT, DEFAULT_OPERANDS, DEFAULT_TYPES, VALUES, CASES, CASE_OPERANDS, CASE_TYPES };

static void parse_targets(Parser *p, Draft *draft, Field *const *arguments)
{
    Type type = arguments[FLAG]->types.count ? arguments[FLAG]->types.items[0] : NULL;
    if (!type_is_int_or_index(type))
        parser_fail(p, draft->position, "expected the flag to be an integer");
    parser_expect_keyword(p, "default");
    parser_expect(p, TOKEN_COLON);
    parse_branch_target(p, arguments[DEFAULT], arguments[DEFAULT_OPERANDS]);
    AttrVec values = {0};
    while (parser_accept(p, TOKEN_COMMA)) {
        vec_push(p->scratch, &values, parse_wrapping_integer(p, type));
        parser_expect(p, TOKEN_COLON);
        parse_branch_target(p, arguments[CASES], arguments[CASE_OPERANDS]);
    }
    if (!values.count)
        return;
    Type vector = type_vector(p->ctx, (Ints){&(int64_t){values.count}, 1}, type, NULL);
    arguments[VALUES]->attr = attr_dense_of(p->ctx, vector, attrs_of(&values));
}

static void print_targets(Printer *p, const Op *op, const Part *arguments)
{
    print_text(p, "  default: ");
    print_branch_target(p, op_successor(op, arguments[DEFAULT].span.first),
                        arguments[DEFAULT_OPERANDS].values);
    Span cases = arguments[CASES].span;
    Attr sizes = cases.count ? op_slot_attr(op, arguments[CASE_OPERANDS].slot->segments) : NULL;
    for (size_t i = 0, first = 0; i < cases.count; i++) {
        size_t count = (size_t)int_array_at(sizes, i);
        put_char(p->out, ',');
        print_newline(p);
        print_text(p, "  ");
        print_integer_as(p, dense_at(p->ctx, arguments[VALUES].attr, i), UNSIGNED);
        print_text(p, ": ");
        print_branch_target(p, op_successor(op, cases.first + i),
                            values_slice(arguments[CASE_OPERANDS].values, first, count));
        first += count;
    }
    if (arguments[VALUES].attr)
        print_newline(p);
}

const Hook cf_syntax_hooks[] = {
    {"cf.SwitchTargets",
     TAKES(ARG_TYPES, ARG_SUCCESSORS, ARG_OPERANDS, ARG_TYPES, ARG_PROPERTY, ARG_SUCCESSORS,
           ARG_OPERANDS, ARG_TYPES),
     .parse = parse_targets, .print = print_targets},
    {0},
};
